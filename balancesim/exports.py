"""A run's games as one table, and as a file. Internal."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Final

import polars as pl

from balancesim.commandline import value_text
from balancesim.errors import InputError, RunError
from balancesim.store.files import replacing
from reports.columns import export_frame
from reports.inputs import PointGames
from scenarios.description import Value

SUFFIXES: Final = (".csv", ".parquet", ".xlsx")
XLSX_ROWS: Final = 1_048_575  # below the header

_ROWS_AT_ONCE: Final = 50_000
# Text that a spreadsheet would take for a formula.
_FORMULA: Final = r"^([=+\-@\t\r＝＋－＠])"


def games_table(points: Sequence[PointGames]) -> pl.LazyFrame:
    return pl.concat(_point_tables(points))


def write_games(points: Sequence[PointGames], rows: int, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == ".xlsx" and rows > XLSX_ROWS:
        raise InputError(
            f"{rows:,} games will not fit in an xlsx sheet, which holds {XLSX_ROWS:,}. "
            "Export to .csv or .parquet instead."
        )
    write = {".csv": _write_csv, ".parquet": _write_parquet, ".xlsx": _write_xlsx}[suffix]
    try:
        with replacing(path) as draft:
            write(games_table(points), draft)
    except (OSError, pl.exceptions.ComputeError) as error:  # polars reports a full disk as either
        raise RunError(f"{path} could not be written: {error}") from error


def _point_tables(points: Sequence[PointGames]) -> Iterator[pl.LazyFrame]:
    """Each point's games, all with the same columns: a point may have seats that another lacks."""
    frames = [export_frame(point) for point in points]
    schemas = [frame.collect_schema() for frame in frames]
    columns: dict[str, pl.DataType] = {}
    for schema in sorted(schemas, key=len, reverse=True):
        for name, dtype in schema.items():
            columns.setdefault(name, pl.String() if isinstance(dtype, pl.Enum) else dtype)
    labels = _labels(points, {"point", *columns})
    for number, (frame, schema) in enumerate(zip(frames, schemas, strict=True)):
        yield frame.select(
            *(pl.lit(label[number], label.dtype).alias(label.name) for label in labels),
            *(
                (pl.col(name) if name in schema else pl.lit(None).alias(name)).cast(dtype)
                for name, dtype in columns.items()
            ),
        )


def _labels(points: Sequence[PointGames], taken: set[str]) -> list[pl.Series]:
    """The columns that say which point a game belongs to, with one row a point."""
    labels = [pl.Series("point", range(len(points)), pl.Int32)]
    if any(point.name for point in points):
        labels.append(pl.Series("point_name", [point.name for point in points]))
    for key in dict.fromkeys(key for point in points for key in point.settings):
        name = f"rules.{key}" if key in taken else key
        labels.append(_setting_column(name, [_value_at(point, key) for point in points]))
    return labels


def _value_at(point: PointGames, key: str) -> Value:
    if key in point.settings:
        return point.settings[key]
    return next((rule.value for rule in point.description.parameters if rule.id == key), None)


def _setting_column(name: str, values: list[Value]) -> pl.Series:
    types = {type(value) for value in values if value is not None}
    if types in ({bool}, {int}):
        return pl.Series(name, values)
    if types and types <= {int, float}:
        return pl.Series(name, values, pl.Float64, strict=False)
    return pl.Series(name, [None if v is None else value_text(v) for v in values], pl.String)


def _write_parquet(table: pl.LazyFrame, path: Path) -> None:
    with path.open("wb") as file:
        table.sink_parquet(file, row_group_size=_ROWS_AT_ONCE)


def _write_csv(table: pl.LazyFrame, path: Path) -> None:
    """The byte-order mark tells Excel that it is UTF-8; an apostrophe, that a cell is text."""
    with path.open("wb") as file:
        as_text = pl.col(pl.String).str.replace(_FORMULA, "'$1")
        table.with_columns(as_text, pl.col("minutes").round(6)).sink_csv(file, include_bom=True)


def _write_xlsx(table: pl.LazyFrame, path: Path) -> None:
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    schema = table.collect_schema()
    book = Workbook(path, {"constant_memory": True, "use_zip64": True})
    sheet = book.add_worksheet("games")
    sheet.freeze_panes(1, 0)
    bold = book.add_format({"bold": True})
    whole = book.add_format({"num_format": "0"})  # or a long game number shows as 3E+12
    writers = []
    for column, (name, dtype) in enumerate(schema.items()):
        sheet.set_column(column, column, max(12, len(name) + 2), whole if name == "game" else None)
        sheet.write_string(0, column, name, bold)
        writers.append(_cell_writer(sheet, dtype))
    rows = (row for rows in table.collect_batches(chunk_size=5_000) for row in rows.iter_rows())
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
