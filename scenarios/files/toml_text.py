"""TOML as people type it, with the line on which each key stands."""

import json
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scenarios.errors import Problem, refuse
from scenarios.files.entry import Entry
from scenarios.files.text import file_error, read_text
from scenarios.language import tr
from scenarios.names import plain

_MAX_SYNTAX_ERRORS = 10
_MAX_DOTS = 200  # tomllib takes quadratic time over one dotted key
_PIECE = re.compile(
    r"""(?P<kept>\"\"\"[\s\S]*?\"\"\"|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')"""
    r"""|(?P<comment>[#＃].*)"""
    r"""|[“”＂"](?P<double>[^“”＂"\n]*)[“”＂"]|[‘’＇](?P<single>[^‘’＇\n]*)[‘’＇]"""
    r"""|(?P<bare>[^"'#＃“”＂‘’＇\s]+)|(?P<space>[^\S\n]+)"""
)
_WORD = re.compile(r"(?<![\w-])[^\W\d][\w-]*")
_HEADING = re.compile(r"\s*\[([^\[\]=#]+)\]\s*(#.*)?$")
_ASSIGNMENT = re.compile(r"([^=#\[]{1,300})=")


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _mend_word(word: re.Match[str]) -> str:
    return word[0].lower() if word[0].lower() in ("true", "false") else _quote(word[0])


def _mend_piece(piece: re.Match[str]) -> str:
    match piece.lastgroup:
        case "kept":
            return piece[0]
        case "comment":
            return ""
        case "space":
            return " "
        case "bare":
            return _WORD.sub(_mend_word, plain(piece[0]))
    return _quote(piece["double"] or piece["single"] or "")


def _mended(text: str) -> str:
    """Outside strings: full-width forms and curly quotes made plain, and bare words quoted."""
    return _PIECE.sub(_mend_piece, text)


def _parse(path: Path, text: str, problems: list[Problem]) -> tuple[dict[str, Any], list[str]]:
    """Passes over a broken `key = value` line, so that later mistakes are found too."""
    written = text.split("\n")
    try:
        return tomllib.loads(text), written
    except tomllib.TOMLDecodeError:
        lines = _mended(text).split("\n")
    while True:
        try:
            return tomllib.loads("\n".join(lines)), lines
        except tomllib.TOMLDecodeError as error:
            cause, _, place = str(error).rpartition(" (at ")
        found = re.match(r"line (\d+)", place)
        number = int(found[1]) if found else len(text.rstrip().split("\n"))
        line = lines[number - 1]
        if "\\" in line:
            hint = tr("write a path with / or in 'single quotes'")
        elif "overwrite" in cause or "twice" in cause:
            hint = tr("give each key and each [heading] once")
        else:
            hint = tr('write [heading], key = 4 or key = "text"')
        shown = written[number - 1].strip()[:80]
        problems.append(
            Problem(tr("cannot read `{}` ({}); {}", shown, cause, hint), "", str(path), number)
        )
        if "=" not in line or "[" in line or len(problems) >= _MAX_SYNTAX_ERRORS:
            refuse(problems)
        lines[number - 1] = ""


def _parts(key: str) -> tuple[str, ...]:
    return tuple(part.strip(" \t\"'") for part in key.split("."))


def _key_lines(lines: list[str]) -> dict[tuple[str, ...], int]:
    found: dict[tuple[str, ...], int] = {}
    heading: tuple[str, ...] = ()
    for number, line in enumerate(lines, 1):
        if match := _HEADING.match(line):
            heading = _parts(match[1])
            found.setdefault(heading, number)
        elif match := _ASSIGNMENT.match(line):
            found.setdefault(heading + _parts(match[1]), number)
    return found


def _leaves(table: dict[str, Any], above: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _leaves(value, above + _parts(key))
        else:
            yield above + _parts(key), value


def read_entries(path: Path, problems: list[Problem]) -> list[Entry]:
    """Each `key = value` of the file. Lines that cannot be read are added to `problems`."""
    text = read_text(path)
    try:
        if re.search(rf"(\.[\w\"' -]{{1,50}}){{{_MAX_DOTS}}}", text):
            raise RecursionError
        document, lines = _parse(path, text, problems)
        leaves = list(_leaves(document, ()))
    except (RecursionError, ValueError) as error:
        if type(error) not in (RecursionError, ValueError):
            raise
        raise file_error(
            path, tr("something in it is nested too deep, or a number too long")
        ) from None
    numbers = _key_lines(lines)
    entries = []
    for key, value in leaves:
        line = next((numbers[key[:n]] for n in range(len(key), 0, -1) if key[:n] in numbers), 0)
        entries.append(Entry(key, value, str(path), line, path.parent))
    return entries
