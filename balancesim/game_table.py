"""The games of a study's points as one table, with names in place of numbers. Internal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Final

import polars as pl

from balancesim.commandline import value_text
from balancesim.store.run import StoredRun
from balancesim.store.streams import scan_in_turn
from reports.columns import export_frame
from reports.inputs import PointGames
from scenarios.description import Value

_ROWS_AT_ONCE: Final = 30_000


class GameTable:
    """It is read piece by piece: one query over thousands of points would not fit in memory."""

    def __init__(self, run: StoredRun, points: Sequence[PointGames]) -> None:
        self._index = run.index
        self._samples = run.outline().points
        self._points = points
        numbers = range(len(points))
        self._groups = [list(group) for _, group in groupby(numbers, key=self._meaning)]
        # A point may have seats, and so columns, that another lacks.
        schemas = [export_frame(points[group[0]]).collect_schema() for group in self._groups]
        widest_first = sorted(schemas, key=len, reverse=True)
        results = {name: dtype for schema in widest_first for name, dtype in schema.items()}
        self._labels = pl.DataFrame(_labels(points, {"point", *results}))
        self.schema = pl.Schema({**self._labels.schema, **results})
        self.height = sum(map(self._index.count, self._samples))

    def pieces(self) -> Iterator[pl.DataFrame]:
        """In point and game order; at least one, if only for its columns."""
        yield self.schema.to_frame()
        for group in self._groups:
            for stored in self._stored_pieces(group):
                named = export_frame(replace(self._points[group[0]], games=stored.lazy())).collect()
                piece = self._labels[stored["point"]].hstack(named)
                yield pl.concat([self.schema.to_frame(), piece], how="diagonal_relaxed")

    def scan(self) -> pl.LazyFrame:
        return scan_in_turn(lambda _: (piece.lazy() for piece in self.pieces()), self.schema)

    def _meaning(self, point: int) -> object:
        """All that `export_frame` reads. Neighbours that agree in it are named in one go."""
        about = self._points[point].description
        roster = [member.id for member in about.roster]
        return about.sides, about.reasons, about.slots, about.columns, about.clock, roster

    def _stored_pieces(self, group: list[int]) -> Iterator[pl.DataFrame]:
        waiting: list[pl.DataFrame] = []
        rows = 0
        for point in group:
            for scan in self._index.scans(self._samples[point]):
                waiting.append(scan.with_columns(point=pl.lit(point, pl.Int32)).collect())
                rows += waiting[-1].height
                # A slice keeps the whole row group that it was cut from in memory.
                if rows >= _ROWS_AT_ONCE or len(waiting) >= 64:
                    yield pl.concat(waiting, rechunk=True)
                    waiting, rows = [], 0
        if waiting:
            yield pl.concat(waiting, rechunk=True)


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
