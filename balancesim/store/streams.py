"""A lazy frame whose pieces are read one after another. Internal.

`pl.concat` reads ahead in all its inputs, and so takes memory that grows with their number.
"""

from collections.abc import Callable, Iterable, Iterator

import polars as pl
from polars.io.plugins import register_io_source

# Given conditions that every wanted row meets, it may leave out pieces with no such row.
Pieces = Callable[[list[pl.Expr]], Iterable[pl.LazyFrame]]


def scan_in_turn(pieces: Pieces, schema: pl.Schema) -> pl.LazyFrame:
    def source(
        columns: list[str] | None, keep: pl.Expr | None, rows: int | None, _size: int | None
    ) -> Iterator[pl.DataFrame]:
        # `rows` counts from the very first, before any is filtered out.
        frames = pieces([] if keep is None or rows is not None else _conditions(keep))
        for frame in frames if rows is None else _first_rows(frames, rows):
            kept = frame if keep is None else frame.filter(keep)
            yield (kept if columns is None else kept.select(columns)).collect()

    return register_io_source(source, schema=schema)


def _first_rows(frames: Iterable[pl.LazyFrame], rows: int) -> Iterator[pl.LazyFrame]:
    for frame in frames:
        head = frame.head(rows).collect()
        yield head.lazy()
        rows -= head.height
        if not rows:
            return


def _conditions(keep: pl.Expr) -> list[pl.Expr]:
    """The parts of `a & b & c`."""
    parts = keep.meta.pop()
    if len(parts) == 2 and any(keep.meta.eq(a & b) for a, b in (parts, parts[::-1])):
        return _conditions(parts[0]) + _conditions(parts[1])
    return [keep]
