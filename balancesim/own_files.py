"""Telling the reports, charts and exports that any release wrote from the user's files. Internal.

Format 1 stamped none of them, so each kind is known by its shape. One that Excel or a PDF editor
has saved again has lost that shape, and counts as the user's.
"""

import re
import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Final

import polars as pl

from balancesim.errors import InputError
from reports.render.stamp import is_stamped
from scenarios.errors import Problem, refuse
from scenarios.language import tr

_HEAD: Final = 1 << 16
_LARGEST_PAGE: Final = 1 << 28
_GAME_COLUMNS: Final = ",game,winner,reason,rounds,turns,minutes,"
_LAST_COLUMNS: Final = ",halfway_leader,lead_changes,turns_sat_out"
# 1,380 pixels wide, and no chunk before the resolution, where any other program signs its name.
_PNG: Final = re.compile(rb"\x89PNG.{8}IHDR\0\0\x05\x64.{17}pHYs\0\0\x1e\xc2.{13}IDAT", re.DOTALL)


def refuse_to_replace(paths: Sequence[Path], overwrite: bool, source: str = "") -> None:
    why = tr(
        "is already there, and is not a file as balancesim wrote it. It is left as it is: "
        "choose another name, or replace it with --overwrite"
    )
    if not overwrite:
        refuse([Problem(f"{path} {why}", source=source) for path in paths if _is_users(path)])


def _is_users(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        if not path.is_file():
            return True
        # Nothing is lost with an empty file, such as a script's temporary one.
        return path.stat().st_size > 0 and not _RECOGNISERS[path.suffix.lower()](path)
    except OSError as error:
        raise InputError(tr("{} is already there, and cannot be read: {}", path, error)) from error
    except (zipfile.BadZipFile, KeyError, RuntimeError, pl.exceptions.PolarsError):
        return True


def _start(path: Path, size: int = _LARGEST_PAGE) -> bytes:
    with path.open("rb") as file:
        return file.read(min(size, path.stat().st_size))


def _is_pdf(path: Path) -> bool:
    content = _start(path)
    marks = (b"<xmp:CreatorTool>Typst", b"/CreationDate(D:19700101000000Z)", b"+NotoSansCJKsc")
    return all(mark in content for mark in marks) and content.count(b"%%EOF") == 1


def _is_html(path: Path) -> bool:
    content = _start(path)
    return content.startswith(b"<!doctype html>\n") and b'<main class="balancesim">' in content


def _is_svg(path: Path) -> bool:
    content = _start(path)
    return content.startswith(b"<svg ") and b"<style>@font-face{font-family:'Noto Sans" in content


def _is_png(path: Path) -> bool:
    return _PNG.match(_start(path, _HEAD)) is not None or is_stamped(_start(path))


def _is_header(line: str) -> bool:
    return line.startswith("point,") and _GAME_COLUMNS in line and line.endswith(_LAST_COLUMNS)


def _is_csv(path: Path) -> bool:
    """Excel would have ended the line with a carriage return."""
    line = _start(path, _HEAD).partition(b"\n")[0].decode(errors="replace")
    return line.startswith("\ufeff") and _is_header(line[1:])


def _is_parquet(path: Path) -> bool:
    with path.open("rb") as file:
        return _is_header(",".join(pl.read_parquet_schema(file)))


def _is_xlsx(path: Path) -> bool:
    """Excel would have moved the text out of the cells, into a table of shared strings."""
    with zipfile.ZipFile(path) as book, book.open("xl/worksheets/sheet1.xml") as sheet:
        row = sheet.read(_HEAD).decode(errors="replace").partition("</row>")[0]
        parts = set(book.namelist())
    untouched = not parts & {"xl/sharedStrings.xml", "xl/worksheets/sheet2.xml"}
    return untouched and _is_header(",".join(re.findall("<is><t>(.*?)</t>", row)))


_RECOGNISERS: Final[dict[str, Callable[[Path], bool]]] = {
    ".pdf": _is_pdf,
    ".html": _is_html,
    ".svg": _is_svg,
    ".png": _is_png,
    ".csv": _is_csv,
    ".parquet": _is_parquet,
    ".xlsx": _is_xlsx,
}
