"""The cells of a CSV or xlsx file, before any is understood."""

import csv
import io
import os
import re
import unicodedata
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path

from scenarios.errors import InputError, quoted
from scenarios.files.text import decode, file_error, read_bytes
from scenarios.files.workbooks import Place, Worksheet, read_workbook
from scenarios.language import tr

_DELIMITERS = ",;\t，；|"
_FORMULA_START = "=+-@\t\r"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

Line = tuple[int, list[str]]  # its number, and its cells


@dataclass(frozen=True)
class Sheet:
    """One way to read the file: a workbook's sheet, or the text split at one delimiter."""

    lines: list[Line]  # those that are not empty
    name: str = ""
    delimiter: str = ""
    fault: InputError | None = None  # why the lines stop early
    merged: dict[Place, Place] = field(default_factory=dict)  # each covered cell's first cell
    formulas: dict[Place, str] = field(default_factory=dict)
    is_laid_out: bool = False  # by `init`, so that a cell outside its layout is a stray note

    @cached_property
    def _by_number(self) -> dict[int, list[str]]:
        return dict(self.lines)

    def shown(self, line: int, column: int) -> str:
        """What a person sees there, in a merged cell too."""
        line, column = self.merged.get((line, column), (line, column))
        return cell_at(self._by_number.get(line, []), column)


def cell_at(cells: list[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def shielded(text: str) -> str:
    """Text for a CSV cell, which a spreadsheet must not take for a formula."""
    return f"'{text}" if text.lstrip("'")[:1] in tuple(_FORMULA_START) else text


def _cleaned(cell: str) -> str:
    cell = unicodedata.normalize("NFC", cell.replace("\xa0", " "))
    cell = cell.strip().strip("\u200b\u200e\u200f\ufeff").strip()
    if forced_text := re.fullmatch(r'="(.*)"', cell):
        return forced_text[1]
    return cell[1:] if cell == shielded(cell[1:]) != cell[1:] else cell


def _split(path: Path, text: str, delimiter: str, most: int) -> Sheet:
    # A strict reader refuses `"a" ,b`; a lax one swallows the rows after an unclosed quote.
    text = re.sub(rf'"[ \xa0]+(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    lines: list[Line] = []
    number = 1
    try:
        for cells in reader:
            if any(cleaned := [_cleaned(cell) for cell in cells]):
                lines.append((number, cleaned))
            if len(lines) >= most:
                break
            number = reader.line_num + 1
    except csv.Error as error:
        message = tr(
            "a cell cannot be read ({}); close each quote, and double one inside a cell", error
        )
        return Sheet(lines, delimiter=delimiter, fault=file_error(path, message, number))
    return Sheet(lines, delimiter=delimiter)


def _sheet(worksheet: Worksheet, most: int) -> Sheet:
    rows = (
        (number, list(map(_cleaned, row))) for number, row in enumerate(worksheet.rows, 1) if row
    )
    lines = list(islice((line for line in rows if any(line[1])), most))
    width = max((len(cells) for _, cells in lines), default=0)
    numbers = [number for number, _ in lines]
    merged = {
        (line, column): first
        for first, last in worksheet.merges
        for line in numbers[bisect_left(numbers, first[0]) : bisect_right(numbers, last[0])]
        for column in range(first[1], min(last[1] + 1, width))
        if (line, column) != first
    }
    return Sheet(lines, worksheet.name, merged=merged, formulas=worksheet.formulas)


def read_sheets(path: Path, most: int) -> list[Sheet]:
    """Each way to read the file, up to `most` lines of it. The bytes decide, not the suffix.

    A path may go on into a workbook, to name one sheet: `rules.xlsx/Generals`.
    """
    if os.path.isfile(path.parent):
        sheets = read_sheets(path.parent, most)
        if meant := [sheet for sheet in sheets if sheet.name.strip() == path.name.strip()]:
            return [replace(sheet, is_laid_out=True) for sheet in meant]
        raise file_error(path.parent, tr("it has no sheet {}", quoted(path.name)))
    data = read_bytes(path)
    if data.startswith(_OLD_EXCEL):
        raise file_error(path, tr("this is an old or locked Excel file; save it as xlsx or CSV"))
    if data.startswith(b"PK\x03\x04"):
        return [_sheet(worksheet, most) for worksheet in read_workbook(path, data)]
    text = decode(path, data)
    present = [delimiter for delimiter in _DELIMITERS if delimiter in text]
    return [_split(path, text, delimiter, most) for delimiter in present or [","]]
