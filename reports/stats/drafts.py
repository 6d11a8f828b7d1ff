"""What games say of a pick order: its edge, the sides' best choices, and who gets picked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final

import numpy as np
import polars as pl

from reports.columns import USABLE
from reports.inputs import PointGames
from reports.points import Point
from reports.stats.estimates import ALPHA, UNSEEN_COUNT, Estimate, holm, skewed_mean, wilson
from reports.stats.fairness import Fairness, judge
from reports.stats.metrics import Metric, decided_shares
from reports.stats.ties import as_near_even
from scenarios.description import Member
from scenarios.modes.pick_orders import complexity

FIRST_PICKER: Final = "first_pick_win_rate"
FIRST_MOVER: Final = "first_move_win_rate"
# The purposes of a draft study's supporting games.
BALANCED: Final = "balanced"
SECOND_SEED: Final = "second_seed"
RACE: Final = "race"
UNEQUAL: Final = ("better_first", "better_second")  # the better player on each side
# Who has the first pick, and who the first move.
CELLS: Final = tuple(product(range(2), range(2)))


def order_of(point: Point) -> str:
    return str(point.settings["pick_order"])


def _cell_id(picker: int, mover: int) -> str:
    return f"cell.{picker}.{mover}"


def balanced_point(source: PointGames, number: int) -> Point:
    """Of games in which coins gave the first pick and the first move."""
    share = decided_shares(source.description)[0]
    cells = [
        Metric(
            _cell_id(picker, mover),
            share.label,
            "rate",
            pl.when(pl.col("first_pick") == picker, pl.col("first_move") == mover).then(
                share.score
            ),
            share.divisor,
        )
        for picker, mover in CELLS
    ]
    return Point(source, number, cells)


def cell(balanced: Point, picker: int, mover: int) -> Estimate:
    """The first side's share of the decided games that began so."""
    return balanced[_cell_id(picker, mover)]


def other_side(rate: Estimate) -> Estimate:
    return wilson((1 - rate.value) * rate.games, rate.games) if rate.known else rate


def judge_rates(rates: Sequence[Estimate], margin: float) -> list[Fairness]:
    """Verdicts on one party's shares against the other's, judged together."""
    return judge([[r, other_side(r)] for r in rates], [rate.games for rate in rates], margin)


@dataclass(frozen=True)
class Choices:
    """The first side settles the first pick, and the second the first move."""

    takes_pick: bool | None  # None: the games cannot tell
    takes_move: bool | None
    picker: int  # if both choose what did better
    mover: int
    share: Estimate  # the first side's, in those games
    fairness: Fairness


def best_choices(balanced: Sequence[Point], margin: float) -> list[Choices]:
    """Between like sides the two edges simply add up, so each is judged on all the games."""
    edges = [point[metric] for point in balanced for metric in (FIRST_PICKER, FIRST_MOVER)]
    clear = holm([edge.p_value(0.5) for edge in edges])
    gains = [not edge.value < 0.5 for edge in edges]
    advice = [gain if stands else None for gain, stands in zip(gains, clear, strict=True)]
    starts = [
        (int(not pick), int(move)) for pick, move in zip(gains[::2], gains[1::2], strict=True)
    ]
    shares = [cell(point, *start) for point, start in zip(balanced, starts, strict=True)]
    return [
        Choices(advice[2 * index], advice[2 * index + 1], *starts[index], shares[index], fairness)
        for index, fairness in enumerate(judge_rates(shares, margin))
    ]


def simplest_as_fair(points: Sequence[Point], best: int) -> int:
    """With no correction for the number of orders, which would make the claim easier."""
    as_fair = as_near_even(points, FIRST_PICKER, best, ALPHA)
    return min([best, *as_fair], key=lambda at: complexity(order_of(points[at])))


@dataclass(frozen=True)
class PickRecord:
    """Of the drafts in which one member was picked."""

    member: Member
    position: Estimate  # counting from 1
    early: int  # the 10th percentile of its position
    late: int  # the 90th
    fielded: Estimate
    led: Estimate


def _counts(point: Point, columns: list[str]) -> np.ndarray:
    """A row a column: how often it held each member of the roster."""
    games = point.source.games.filter(USABLE)
    counts = np.zeros((len(columns), len(point.description.roster)), dtype=np.int64)
    for row, column in enumerate(columns):
        tally = games.filter(pl.col(column) >= 0).group_by(column).len()
        for member, count in tally.collect(engine="streaming").rows():
            counts[row, member] = count
    return counts


def pick_records(point: Point) -> list[PickRecord]:
    """The earliest picks first."""
    description = point.description
    picks = _counts(point, [c.id for c in description.columns if c.group and c.group.id == "picks"])
    seats = _counts(point, [slot.id for slot in description.slots])
    leads = np.array([bool(slot.role and slot.role.id == "leader") for slot in description.slots])
    positions = np.arange(1, len(picks) + 1)
    records = []
    for number, member in enumerate(description.roster):
        counts = picks[:, number]
        if picked := int(counts.sum()):
            early, late = positions[np.searchsorted(counts.cumsum(), [0.1 * picked, 0.9 * picked])]
            total, squares, cubes = (float(counts @ positions**power) for power in (1, 2, 3))
            records.append(
                PickRecord(
                    member,
                    skewed_mean(total, squares, cubes, picked, UNSEEN_COUNT).clipped(1, len(picks)),
                    int(early),
                    int(late),
                    wilson(int(seats[:, number].sum()), picked),
                    wilson(int(seats[leads, number].sum()), picked),
                )
            )
    return sorted(records, key=lambda record: record.position.value)
