"""What can be measured in a table of games, and the one pass that measures it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import polars as pl

from reports.columns import DECIDED, USABLE, seconds
from reports.stats.estimates import UNSEEN_COUNT, Estimate, skewed_mean, wilson
from scenarios.description import Column, Description, Text

Unit = Literal["rate", "points", "minutes", "rounds", "count"]  # points: a difference of rates
FAVOURITE_MISS = "favourite_miss"


@dataclass(frozen=True, eq=False)
class Metric:
    """The mean over games of `score / divisor`. A null score leaves the game out.

    Scores are kept whole where they can be, so that sums do not depend on the chunking.
    """

    id: str
    label: Text
    unit: Unit
    score: pl.Expr
    divisor: float = 1.0
    side: int | None = None  # whose colour it takes
    of: Text | None = None  # the name of whoever it rates


def measure(games: pl.LazyFrame, metrics: Sequence[Metric]) -> dict[str, Estimate]:
    """Each metric's estimate by id, over the games that did not break."""
    if not metrics:
        return {}
    scores = games.filter(USABLE).select(
        metric.score.cast(pl.Float64).alias(str(index)) for index, metric in enumerate(metrics)
    )
    sums = scores.select(
        pl.all().count().name.prefix("n"),
        pl.all().sum().name.prefix("sum"),
        (pl.all() * pl.all()).sum().name.prefix("squares"),
        (pl.all() * pl.all() * pl.all()).sum().name.prefix("cubes"),
    )
    row = sums.collect(engine="streaming").row(0)
    return {
        metric.id: _estimate(metric, *row[index :: len(metrics)])
        for index, metric in enumerate(metrics)
    }


def _estimate(metric: Metric, games: int, total: float, squares: float, cubes: float) -> Estimate:
    total, squares = total / metric.divisor, squares / metric.divisor**2
    if metric.unit == "rate":
        return wilson(total, games, squares)
    cubes /= metric.divisor**3
    if metric.unit == "points":
        return skewed_mean(total, squares, cubes, games, 1.0)
    return skewed_mean(total, squares, cubes, games, UNSEEN_COUNT).clipped(0)


def whole_win(description: Description) -> int:
    """A number of parts that any set of winners can share evenly."""
    return math.lcm(*range(1, len(description.sides) + 1))


def win_parts(description: Description, side: int | pl.Expr) -> pl.Expr:
    """A side's parts of a `whole_win`. The side may be a column; where it is -1, null."""
    winners = pl.col("winners").cast(pl.Int32)
    each = whole_win(description) // winners.bitwise_count_ones().cast(pl.Int32).clip(1)
    if isinstance(side, int):
        return ((winners & (1 << side)) != 0).cast(pl.Int32) * each
    won = pl.any_horizontal(
        (side == bit) & ((winners & (1 << bit)) != 0) for bit in range(len(description.sides))
    )
    return pl.when(side >= 0).then(won.cast(pl.Int32) * each)


def win_rates(description: Description) -> list[Metric]:
    """Each side's share of all games."""
    return [
        Metric(
            f"win_rate.{side.id}",
            Text(en=f"{side.label.en} wins", zh=f"{side.label.zh}胜率"),
            "rate",
            win_parts(description, index),
            whole_win(description),
            index,
        )
        for index, side in enumerate(description.sides)
    ]


def decided_shares(description: Description) -> list[Metric]:
    """Each side's share of the games that somebody won."""
    return [
        replace(rate, id=f"share.{side.id}", score=pl.when(DECIDED).then(rate.score))
        for side, rate in zip(description.sides, win_rates(description), strict=True)
    ]


def side_win_rate(description: Description, key: str, label: Text, column: str) -> Metric:
    """The share of decided games won by the side that a column names."""
    parts = pl.when(DECIDED).then(win_parts(description, pl.col(column)))
    return Metric(key, label, "rate", parts, whole_win(description))


def lengths(description: Description) -> list[Metric]:
    return [
        Metric("minutes", Text(en="Minutes", zh="分钟"), "minutes", seconds(description.clock), 60),
        Metric("rounds", Text(en="Rounds", zh="轮数"), "rounds", pl.col("rounds")),
        Metric("turns", Text(en="Player-turns", zh="回合数"), "count", pl.col("turns")),
    ]


def draw_rate() -> Metric:
    return Metric("draw_rate", Text(en="Draws", zh="平局"), "rate", ~DECIDED)


def health(description: Description) -> list[Metric]:
    capped = [index for index, reason in enumerate(description.reasons) if reason.capped]
    leader_parts = win_parts(description, pl.col("halfway_leader"))
    sat_out = pl.col("turns_sat_out").cast(pl.Float64)
    return [
        side_win_rate(
            description,
            "first_mover_win_rate",
            Text(en="The first mover wins", zh="先手胜率"),
            "first_mover",
        ),
        side_win_rate(
            description,
            "first_blood_win_rate",
            Text(en="First blood goes on to win", zh="先得手一方的胜率"),
            "first_blood",
        ),
        Metric(
            "comeback_rate",
            Text(en="The halfway leader loses", zh="翻盘率（半程领先却落败）"),
            "rate",
            pl.when(DECIDED).then(leader_parts == 0),
        ),
        Metric(
            "lead_changes",
            Text(en="Lead changes a game", zh="每局领先易手次数"),
            "count",
            pl.col("lead_changes"),
        ),
        Metric(
            "stall_rate",
            Text(en="Games stopped at the round cap", zh="僵局率（打到轮数上限）"),
            "rate",
            pl.col("reason").cast(pl.Int32).is_in(capped) if capped else ~USABLE,
        ),
        Metric(
            "sat_out_share",
            Text(en="Turns that a player sits out", zh="玩家空等的回合占比"),
            "rate",
            sat_out / (sat_out + pl.col("turns")).clip(1),
        ),
        *(_suspense() if _is_followed(description) else []),
    ]


def _is_followed(description: Description) -> bool:
    return any(column.id == "played_after" for column in description.columns)


def _suspense() -> list[Metric]:
    return [
        Metric(
            "decided_round",
            Text(en="The round in which it is decided", zh="胜负已定的轮次"),
            "rounds",
            pl.when(DECIDED).then(pl.col("decided_round")),
        ),
        Metric(
            "played_after_share",
            Text(en="Played after it is decided", zh="垃圾时间占比"),
            "rate",
            pl.when(DECIDED).then(pl.col("played_after")),
            1000,
        ),
    ]


def calibration_checks(description: Description) -> list[Metric]:
    """It is judged as it happens, for a check that looked back from the end would be biased."""
    if not _is_followed(description):
        return []
    whole, side = whole_win(description), pl.col("favourite")
    miss = 1000 * score_parts(description, side) - whole * pl.col("favourite_chance")
    label = Text(en="The favourite's wins, less its forecast", zh="大热方的实际胜率减预测值")
    return [Metric(FAVOURITE_MISS, label, "points", pl.when(side >= 0).then(miss), 1000 * whole)]


def score_parts(description: Description, side: int | pl.Expr) -> pl.Expr:
    """As `win_parts`, with an even part of a draw."""
    even = whole_win(description) // len(description.sides)
    return pl.when(DECIDED).then(win_parts(description, side)).otherwise(even)


def focus_ratings(description: Description) -> list[Metric]:
    """Of those whom chance seated anywhere: their side's score less an even one."""
    whole, members = (
        whole_win(description),
        {m.id: (at, m) for at, m in enumerate(description.roster)},
    )
    found = []
    for turn, (place, member) in enumerate(members[each] for each in description.focus):
        side = pl.coalesce(pl.when(pl.col(s.id) == place).then(s.side) for s in description.slots)
        gain = score_parts(description, side) - whole // len(description.sides)
        is_its_game = side.is_not_null() & (pl.col("game") % len(description.focus) == turn)
        label = Text(en=f"{member.label.en}'s rating", zh=f"{member.label.zh}的评分")
        score = pl.when(is_its_game).then(gain)
        found.append(Metric(f"rating.{member.id}", label, "points", score, whole, of=member.label))
    return found


def keyed_win_rates(description: Description) -> list[Metric]:
    """The win rates that a mode adds to a point's JSON, such as the first picker's."""
    return [
        side_win_rate(description, column.win_rate_key, column.label, column.id)
        for column in description.columns
        if column.win_rate_key
    ]


def standard_metrics(description: Description) -> dict[str, Metric]:
    """What is measured at every point, by id: "minutes", "win_rate.red", "share.red" and so on."""
    metrics = [
        *win_rates(description),
        *decided_shares(description),
        draw_rate(),
        *lengths(description),
        *health(description),
        *keyed_win_rates(description),
        *focus_ratings(description),
    ]
    return {metric.id: metric for metric in metrics}


def column_metric(description: Description, column: Column) -> Metric:
    """A mean for a count, a success rate for a trial, a win rate for a side, else a frequency."""
    value = pl.col(column.id)
    if column.kind == "side":
        return side_win_rate(description, column.id, column.label, column.id)
    if column.kind == "count":
        return Metric(column.id, column.label, "count", value, side=column.side)
    score = pl.when(value > 0).then(value == 2) if column.kind == "trial" else value > 0
    return Metric(column.id, column.label, "rate", score, side=column.side)
