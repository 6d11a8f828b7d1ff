"""Reading a point's games a block at a time, so that memory stays flat."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reports.columns import USABLE
from reports.points import Point


def game_blocks(points: Sequence[Point], size: int) -> Iterator[range]:
    """The game numbers that all of the points have reached."""
    start = max(point.game_numbers.start for point in points)
    stop = min(point.game_numbers.stop for point in points)
    return (range(first, min(first + size, stop)) for first in range(start, stop, size))


def read_block(point: Point, block: range, columns: Sequence[pl.Expr]) -> NDArray[np.int64]:
    """A row for each unbroken game: its number, then the columns."""
    game = pl.col("game")
    chosen = (each.cast(pl.Int64).alias(str(n)) for n, each in enumerate([game, *columns]))
    table = point.source.games.filter(game >= block.start, game < block.stop, USABLE)
    return table.select(chosen).collect(engine="streaming").to_numpy()
