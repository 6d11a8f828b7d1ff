"""How a bot fares when it takes each side in turn, on the same game numbers.

The games of one number share their deal, so they make a single observation: their mean.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from reports.columns import DECIDED
from reports.points import Point
from reports.stats.blocks import game_blocks, read_block
from reports.stats.estimates import Rate, holm, wilson
from reports.stats.metrics import whole_win, win_parts

Standing = Literal["better", "worse", "no clear difference"]

BLOCK_GAMES = 500_000


@dataclass(frozen=True)
class Record:
    wins: Rate
    draws: Rate
    score: Rate  # wins, and an even part of each draw: equal bots score `even` whatever the draws
    even: float

    def json(self) -> dict[str, Any]:
        return {
            "win_rate": self.wins.json(),
            "draw_rate": self.draws.json(),
            "score": self.score.json(),
            "deals": self.score.games,
        }


def record(seats: Sequence[tuple[Point, int]]) -> Record:
    """`seats` are points, each with the bot's side there. A deal counts only if it is whole."""
    description = seats[0][0].description
    whole, sides = whole_win(description), len(description.sides)
    deals, totals, squares = 0, np.zeros(3), np.zeros(3)
    for block in game_blocks([point for point, _ in seats], BLOCK_GAMES):
        played, wins, draws = np.zeros((3, len(block)), dtype=np.int64)
        for point, side in seats:
            games, parts, drawn = read_block(
                point, block, [win_parts(description, side), ~DECIDED]
            ).T
            played[games - block.start] += 1
            wins[games - block.start] += parts
            draws[games - block.start] += drawn * whole
        parts = np.array([wins, draws, wins + draws // sides])[:, played == len(seats)]
        deals += parts.shape[1]
        totals += parts.sum(axis=1)
        squares += (parts * parts).sum(axis=1)
    most = whole * len(seats)
    won, drew, scored = (
        wilson(float(total) / most, deals, float(square) / most**2)
        for total, square in zip(totals, squares, strict=True)
    )
    return Record(won, drew, scored, 1 / sides)


def standings(records: Sequence[Record]) -> list[Standing]:
    """Which scores are clear of even, by Holm's correction."""
    clear = holm([each.score.p_value(each.even) for each in records])
    return [
        "no clear difference" if not stands else "better" if r.score.value > r.even else "worse"
        for r, stands in zip(records, clear, strict=True)
    ]


def seatings(bot: int, against: int, sides: int) -> list[tuple[int, ...]]:
    """Who plays each side, as `bot` takes the first, the second and so on."""
    return [tuple(bot if s == own else against for s in range(sides)) for own in range(sides)]
