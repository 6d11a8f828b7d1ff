"""The cells of an xlsx file, as they were typed."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Final
from xml.etree import ElementTree

from scenarios.errors import InputError, quoted
from scenarios.files.text import file_error, too_large
from scenarios.language import tr
from scenarios.limits import MAX_FILE_BYTES

UNSAVED_FORMULA: Final = "\x00formula"  # stands for one that no spreadsheet has yet worked out
_MAX_AREA: Final = 10_000_000  # calamine keeps every cell up to the furthest, empty or not
_DAY_ZERO: Final = datetime(1899, 12, 31)
_LONGEST_TYPED: Final = timedelta(days=10)  # more is a number in a cell formatted for times

Place = tuple[int, int]  # a line from 1, and a column from 0


@dataclass(frozen=True)
class Worksheet:
    name: str
    rows: list[list[str]]
    merges: list[tuple[Place, Place]]  # the first cell and the last
    formulas: dict[Place, str]


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def _place(reference: str) -> Place:
    letters = reference.rstrip("0123456789")
    column = sum((ord(letter) - 64) * 26**at for at, letter in enumerate(reversed(letters.upper())))
    return int(reference[len(letters) :]), column - 1


def _as_typed(value: object) -> str:
    """Excel takes 45:30 for hours and minutes, whichever was meant; so give back 45:30."""
    if isinstance(value, time):
        value = datetime.combine(_DAY_ZERO, value)
    elif isinstance(value, date) and not isinstance(value, datetime):
        value = datetime.combine(value, time()) if value.year == 1900 else value
    if isinstance(value, datetime) and value - _DAY_ZERO < _LONGEST_TYPED:
        value -= _DAY_ZERO
    if isinstance(value, timedelta) and timedelta() <= value < _LONGEST_TYPED:
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _sheet_parts(archive: zipfile.ZipFile) -> Iterator[tuple[str, bytes]]:
    parts = {PurePosixPath(name.replace("\\", "/").lower()): name for name in archive.namelist()}

    def part(path: str) -> bytes:
        return archive.read(parts[PurePosixPath("/xl", path.lower()).relative_to("/")])

    links = ElementTree.fromstring(part("_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in ElementTree.fromstring(part("workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        if link in targets:
            yield sheet.attrib["name"], part(targets[link])


def _beneath(path: Path, name: str, xml: bytes) -> tuple[dict[Place, str], dict[Place, str]]:
    """Formulas, and the cells that calamine gives as empty: errors and unsaved formulas."""
    formulas, faults = {}, {}
    last_line = last_column = line = 0
    for row in ElementTree.fromstring(xml).iterfind("{*}sheetData/{*}row"):
        line, column = int(row.get("r", line + 1)), -1
        for cell in row.iterfind("{*}c"):
            line, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (line, column + 1)
            formula, value = cell.findtext("{*}f"), cell.findtext("{*}v")
            if len(cell):
                last_line, last_column = max(last_line, line), max(last_column, column)
            if formula is not None:
                formulas[line, column] = formula
            if cell.get("t") == "e" and value:
                faults[line, column] = value
            elif formula is not None and not value and cell.get("t") not in ("str", "inlineStr"):
                faults[line, column] = UNSAVED_FORMULA
    if last_line * (last_column + 1) > _MAX_AREA:
        corner = f"{column_letters(last_column)}{last_line}"
        raise file_error(
            path, tr("the sheet {} reaches {}; delete the far cells", quoted(name), corner)
        )
    return formulas, faults


def _worksheets(path: Path, data: bytes) -> Iterator[Worksheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if (size := sum(member.file_size for member in archive.infolist())) > MAX_FILE_BYTES:
            raise too_large(path, size, tr(" once unpacked"))
        beneath = {name: _beneath(path, name, xml) for name, xml in _sheet_parts(archive)}
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for name in (each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet):
        sheet = book.get_sheet_by_name(name)
        rows = [
            list(map(_as_typed, row)) if row.count("") < len(row) else []
            for row in sheet.to_python(skip_empty_area=False)
        ]
        formulas, faults = beneath[name]
        for (line, column), text in faults.items():
            rows += [[] for _ in range(line - len(rows))]
            rows[line - 1] += [""] * (column + 1 - len(rows[line - 1]))
            rows[line - 1][column] = text
        merges = [((a + 1, b), (c + 1, d)) for (a, b), (c, d) in sheet.merged_cell_ranges or []]
        yield Worksheet(name, rows, merges, formulas)


@lru_cache(maxsize=2)  # a scenario asks for one sheet after another
def read_workbook(path: Path, data: bytes) -> list[Worksheet]:
    try:
        return list(_worksheets(path, data))
    except InputError:
        raise
    except Exception:  # the zip, XML and workbook readers each raise their own
        raise file_error(
            path, tr("it is damaged, or no xlsx; save it again as xlsx or CSV")
        ) from None
