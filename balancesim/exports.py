"""A table of games as a file. Internal."""

from pathlib import Path
from typing import Any, Final

import polars as pl

from balancesim.errors import InputError
from balancesim.game_table import GameTable
from balancesim.store.files import replacing
from scenarios.language import tr

SUFFIXES: Final = (".csv", ".parquet", ".xlsx")
XLSX_ROWS: Final = 1_048_575  # below the header

_ROW_GROUP: Final = 50_000
# Text that a spreadsheet would take for a formula.
_FORMULA: Final = r"^([=+\-@\t\r＝＋－＠])"


def write_games(table: GameTable, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == ".xlsx" and table.height > XLSX_ROWS:
        raise InputError(
            tr(
                "{:,} games will not fit in an xlsx sheet, which holds {:,}. Export to .csv or "
                ".parquet instead.",
                table.height,
                XLSX_ROWS,
            )
        )
    write = {".csv": _write_csv, ".parquet": _write_parquet, ".xlsx": _write_xlsx}[suffix]
    with replacing(path) as draft:
        write(table, draft)


def _write_parquet(table: GameTable, path: Path) -> None:
    with path.open("wb") as file:
        try:
            table.scan().sink_parquet(file, row_group_size=_ROW_GROUP)
        except pl.exceptions.ComputeError:
            # To polars a full disk is a "transport error". One more write gives the real cause.
            file.write(bytes(1 << 20))
            raise


def _write_csv(table: GameTable, path: Path) -> None:
    """The byte-order mark tells Excel that it is UTF-8; an apostrophe, that a cell is text."""
    tidied = [pl.col(pl.String).str.replace(_FORMULA, "'$1"), pl.col("minutes").round(6)]
    with path.open("wb") as file:
        for number, piece in enumerate(table.pieces()):
            first = number == 0
            piece.with_columns(tidied).write_csv(file, include_bom=first, include_header=first)


def _write_xlsx(table: GameTable, path: Path) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    book = Workbook(path, {"constant_memory": True, "use_zip64": True})
    sheet = book.add_worksheet("games")
    sheet.freeze_panes(1, 0)
    bold = book.add_format({"bold": True})
    whole = book.add_format({"num_format": "0"})  # or a long game number shows as 3E+12
    writers = []
    for column, (name, dtype) in enumerate(table.schema.items()):
        sheet.set_column(column, column, max(12, len(name) + 2), whole if name == "game" else None)
        sheet.write_string(0, column, name, bold)
        writers.append(_cell_writer(sheet, dtype))
    rows = (row for piece in table.pieces() for row in piece.iter_rows())
    for line, row in enumerate(rows, start=1):
        for column, value in enumerate(row):
            if value is not None:
                writers[column](line, column, value)
    try:
        book.close()
    except FileCreateError as error:
        raise error.args[0] from error


def _cell_writer(sheet: Any, dtype: pl.DataType) -> Any:
    """Never `sheet.write`, which would turn text into formulas and links."""
    if dtype == pl.Boolean:
        return sheet.write_boolean
    return sheet.write_number if dtype.is_numeric() else sheet.write_string
