"""Randomly dealt line-ups and their results, as arrays."""

from collections.abc import Iterator

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reports.columns import DECIDED
from reports.points import Point
from reports.stats.blocks import game_blocks, read_block
from reports.stats.contrasts import Floats
from reports.stats.metrics import whole_win, win_parts

Integers = NDArray[np.int64]

# Numbers held at once: a game takes one for each pair of slots.
BLOCK_CELLS = 2_000_000
# Fewer games than this say too little of their own spread to give an interval.
FEWEST_APPEARANCES = 20
# An upset that n games never showed may still have a rate of 3/n: 1.5/n a standard error.
UNSEEN_UPSET = 1.5


def lineups(point: Point) -> Iterator[tuple[Integers, Integers, Floats]]:
    """By blocks: game numbers; each slot's member or -1; each side's score less an even one.

    A shared win is split among the winners, and a draw among all.
    """
    description = point.description
    sides, slots = len(description.sides), len(description.slots)
    columns = [
        *(pl.col(slot.id) for slot in description.slots),
        *(win_parts(description, side) for side in range(sides)),
        DECIDED,
    ]
    for block in game_blocks([point], max(1, BLOCK_CELLS // (slots + sides) ** 2)):
        rows = read_block(point, block, columns)
        wins = rows[:, 1 + slots : -1] / whole_win(description)
        yield rows[:, 0], rows[:, 1 : 1 + slots], (wins - 1 / sides) * rows[:, -1:]
