"""Writes scenario files and weights files. Neither is ever written over another file."""

import json
import os
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import JsonValue

from scenarios.contract.registry import get_mode
from scenarios.description import Value
from scenarios.errors import refuse
from scenarios.files.text import user_path, write_new
from scenarios.scenario import Scenario
from scenarios.settings.bots import WEIGHTS_FORMAT, names_a_file
from scenarios.settings.changes import entries
from scenarios.settings.editor import Editor
from scenarios.settings.keys import split_key
from scenarios.settings.loading import PRESETS, find_source, read_editor


def toml_line(path: tuple[str, ...], value: Value) -> str:
    """TOML has no null, so an unset value is the word."""
    key = ".".join(tomlkit.key(part).as_string() for part in path)
    # JSON's escapes are TOML 1.0's, but for DEL; tomlkit's follow a later TOML.
    text = json.dumps("unset" if value is None else value, ensure_ascii=False)
    return f"{key} = {text}".replace("\x7f", "\\u007f")


def comment_lines(text: str) -> list[str]:
    printable = ("".join(c for c in line if c.isprintable()) for line in text.splitlines())
    return [f"# {line}".rstrip() for line in printable]


def _seen_from(folder: Path, target: Path) -> str:
    try:
        return Path(os.path.relpath(target.resolve(), folder.resolve())).as_posix()
    except ValueError:  # another drive
        return target.resolve().as_posix()


def _extends(folder: Path, source: str | Path) -> str:
    path = find_source(source)
    if path.parent == PRESETS:
        return path.stem
    relative = _seen_from(folder, path)
    return relative if path.suffix else f"./{relative}"


def _sections(editor: Editor, settings: Mapping[str, Value], folder: Path) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {"": []}
    for name, value in settings.items():
        path = split_key(name)
        key = editor.keys.parse(path)
        section = key.section
        is_weights = section in ("bots", "styles") and names_a_file(str(value))
        if section == "content" or is_weights:
            value = _seen_from(folder, user_path(str(value), Path()))
        path = ("rules", *path) if section == "rules" else path
        heading = "" if section == "title" else path[0]
        lines = sections.setdefault(heading, [])
        if section == "number":
            sentence = comment_lines(editor.tables.texts(key.table).text(key.owner))
            lines += [line for line in sentence if line not in lines]
            path = (*path[:2], "_".join(path[2:]))
        lines.append(toml_line(path[1:] or path, value))
    return sections


def write_scenario(
    path: Path, source: str | Path, settings: Mapping[str, object], comment: str = ""
) -> None:
    """A file that loads as `load(source, settings)` does, wherever it is then run from."""
    editor = read_editor(source)
    canonical = editor.apply(entries(settings, "--set"))
    refuse(editor.problems)
    lines = [*comment_lines(comment), toml_line(("extends",), _extends(path.parent, source))]
    for heading, assignments in _sections(editor, canonical, path.parent).items():
        lines += ["", f"[{heading}]", *assignments] if heading else assignments
    write_new({path: "\n".join([*lines, ""]).encode()})


def write_weights(
    path: Path,
    scenario: Scenario,
    weights: Mapping[str, float],
    notes: Mapping[str, JsonValue] | None = None,
    tables: Mapping[str, float] | None = None,
) -> None:
    """A file that a scenario can name as a bot. Its name must end in `.json`."""
    game = get_mode(scenario.mode).game
    document = {"format": WEIGHTS_FORMAT, "game": game, **(notes or {}), "weights": dict(weights)}
    text = json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False)
    if tables is not None:
        text = (
            text.removesuffix("\n}") + f',\n  "tables": {_tables_json(_nested(tables), "  ")}\n}}'
        )
    write_new({path: f"{text}\n".encode()})


def _nested(cells: Mapping[str, float]) -> dict[str, Any]:
    tables: dict[str, Any] = {}
    for name, value in cells.items():
        *outer, column = name.split(".")
        reduce(lambda part, key: part.setdefault(key, {}), outer, tables)[column] = value
    return tables


def _tables_json(part: object, indent: str) -> str:
    """With each row on one line."""
    if not isinstance(part, dict) or not any(isinstance(each, dict) for each in part.values()):
        return json.dumps(part, allow_nan=False)
    inner = indent + "  "
    lines = [f'{inner}"{name}": {_tables_json(each, inner)}' for name, each in part.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
