"""Writing to streams that may be narrow in encoding, or closed. Internal."""

import codecs
import errno
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Final, TextIO

from balancesim.errors import RunError
from scenarios.errors import Problem
from scenarios.language import tr

if TYPE_CHECKING:
    from rich.console import RenderableType

_PIPED_WIDTH: Final = 110
_STAND_INS: Final = {
    **dict.fromkeys("–—−─━", "-"),
    **dict.fromkeys("•·", "*"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("‘’", "'"),
    **{"±": "+/-", "×": "x", "≤": "<=", "≥": ">=", "→": "->", "…": "...", "│": "|"},
    **{"♠": "S", "♥": "H", "♣": "C", "♦": "D"},
}
_CONTROL: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")

warnings_told: Final[list[dict[str, object]]] = []  # by this command, for its JSON


def prepare_streams() -> None:
    codecs.register_error("balancesim", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="balancesim")


def write(text: str) -> None:
    with _standard_output():
        print(text, end="", flush=True)


@contextmanager
def _standard_output() -> Iterator[None]:
    """A reader who has had enough, such as `head`, is no error. A full disk is."""
    try:
        yield
    except OSError as error:
        _silence(sys.stdout)
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
            raise RunError(tr("The output could not be written: {}.", error)) from error


def write_json(*values: object) -> None:
    """One value a line. It is ASCII unless the stream is UTF-8, so that nothing is lost."""
    escaped = codecs.lookup(getattr(sys.stdout, "encoding", None) or "ascii").name != "utf-8"
    write("".join(json.dumps(v, ensure_ascii=escaped, allow_nan=False) + "\n" for v in values))


def show(renderable: "RenderableType", wrap: bool = True) -> None:
    from rich.console import Console

    console = Console(markup=False, emoji=False, highlight=False, force_jupyter=False)
    if not console.is_terminal and "COLUMNS" not in os.environ:
        console.width = _PIPED_WIDTH
    if console.legacy_windows and console.is_terminal:
        console.print(renderable, soft_wrap=not wrap, crop=False)  # it takes no escape codes
        return
    with _standard_output(), console.capture() as capture:
        console.print(renderable, soft_wrap=not wrap, crop=False)
    write(re.sub(r" +$", "", capture.get(), flags=re.MULTILINE))


def tell(message: str) -> None:
    """To standard error."""
    if sys.stderr is None:
        return
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)


def tell_warning(warning: Warning | str) -> None:
    """One about the input is told once, since a table may be read twice."""
    problem = getattr(warning, "problem", None)
    entry = (problem or Problem(str(warning))).json()
    if not (problem and entry in warnings_told):
        warnings_told.append(entry)
        tell(tr("Warning: {}", warning))


def printable(text: str) -> str:
    """Users' text, without the control codes that would command a terminal."""
    return _CONTROL.sub("\ufffd", text)


def _silence(stream: TextIO) -> None:
    """Or Python would fail again as it flushes the stream on exit."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_nearest_ascii, error.object[error.start : error.end])), error.end


def _nearest_ascii(character: str) -> str:
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    width = 2 if unicodedata.east_asian_width(character) in "WF" else 1  # keeps tables in line
    return _STAND_INS.get(character) or plain or "?" * width
