"""One point's figures, each computed when it is first asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import polars as pl

from reports.inputs import PointGames
from reports.stats.distribution import Distribution, distribution
from reports.stats.estimates import Estimate, plain, wilson
from reports.stats.fairness import Fairness, judge
from reports.stats.fun import Fun, judge_fun
from reports.stats.metrics import (
    Metric,
    calibration_checks,
    column_metric,
    health,
    measure,
    standard_metrics,
)
from reports.stats.text_usage import loops, text_usage
from scenarios.description import Column, Named
from scenarios.modes.batch import BROKEN

PERCENTILES = (10, 50, 90)


@dataclass(frozen=True)
class _Tally:
    by_reason: dict[int, int]
    numbers: range
    first_movers: set[int]


class Point:
    """`point["minutes"]` is an estimate; the keys are those of `standard_metrics` and `extra`."""

    def __init__(self, source: PointGames, number: int = 0, extra: Sequence[Metric] = ()) -> None:
        self.source = source
        self.number = number  # as `replay --point` takes it
        self.settings = source.settings
        self.description = source.description
        self.metrics = standard_metrics(source.description) | {each.id: each for each in extra}
        self._distributions: dict[str, Distribution] = {}

    def __getitem__(self, metric: str) -> Estimate:
        return self._estimates[metric]

    @cached_property
    def _estimates(self) -> dict[str, Estimate]:
        return measure(
            self.source.games, [*self.metrics.values(), *calibration_checks(self.description)]
        )

    @cached_property
    def fun(self) -> Fun | None:
        return judge_fun(self._estimates)

    @cached_property
    def _tally(self) -> _Tally:
        game = pl.col("game")
        rows = (
            self.source.games.group_by("reason", "first_mover")
            .agg(pl.len(), first=game.min(), last=game.max())
            .collect(engine="streaming")
            .rows()
        )
        by_reason: dict[int, int] = {}
        for reason, _, games, _, _ in rows:
            by_reason[reason] = by_reason.get(reason, 0) + games
        first = min((row[3] for row in rows), default=0)
        last = max((row[4] for row in rows), default=-1)
        movers = {row[1] for row in rows if row[0] != BROKEN and row[1] >= 0}
        return _Tally(by_reason, range(first, last + 1), movers)

    @property
    def games(self) -> int:
        """Broken games too."""
        return sum(self._tally.by_reason.values())

    @property
    def errors(self) -> int:
        return self._tally.by_reason.get(BROKEN, 0)

    @property
    def usable(self) -> int:
        return self.games - self.errors

    @property
    def game_numbers(self) -> range:
        return self._tally.numbers

    @property
    def first_movers(self) -> set[int]:
        return self._tally.first_movers

    @property
    def reasons(self) -> dict[str, int]:
        """Games by end reason, for the reasons that came up."""
        counts = self._tally.by_reason
        reasons = enumerate(self.description.reasons)
        return {reason.id: counts[index] for index, reason in reasons if index in counts}

    def reason_rate(self, reason: str) -> Estimate:
        return wilson(self.reasons.get(reason, 0), self.usable)

    @property
    def capped(self) -> int:
        """Games that the round cap stopped. With any, the mean length is a lower bound."""
        reasons = self.reasons
        return sum(reasons.get(each.id, 0) for each in self.description.reasons if each.capped)

    @property
    def shares(self) -> list[Estimate]:
        """Each side's share of the decided games."""
        return [self[f"share.{side.id}"] for side in self.description.sides]

    def distribution(self, metric: str) -> Distribution:
        if metric not in self._distributions:
            found = self.metrics[metric]
            self._distributions[metric] = distribution(
                self.source.games, found.score, found.divisor
            )
        return self._distributions[metric]

    @property
    def examples(self) -> dict[str, int]:
        """The numbers of a typical game, the shortest and the longest."""
        lengths = self.distribution("minutes")
        ranks = {"typical": 50, "shortest": 0, "longest": 100}
        return {name: lengths.game_at(rank) for name, rank in ranks.items() if lengths.games}

    @cached_property
    def columns(self) -> dict[str, Estimate]:
        """The mode's own reported columns, as `column_metric` measures them."""
        metrics = [column_metric(self.description, column) for column in self.reported_columns]
        return measure(self.source.games, metrics)

    @property
    def reported_columns(self) -> list[Column]:
        columns = self.description.columns
        return [column for column in columns if column.reported and column.kind != "member"]

    @property
    def never_used(self) -> list[Named]:
        return [each for each in self.description.usable if not self.source.usage.get(each.id)]

    def json(self, fairness: Fairness) -> dict[str, Any]:
        description = self.description
        sides = [side.id for side in description.sides]
        keys = [column.win_rate_key for column in description.columns if column.win_rate_key]
        return {
            **({"name": self.source.name} if self.source.name else {}),
            "settings": dict(self.settings),
            "games": self.games,
            "errors": self.errors,
            "win_rate": {side: self[f"win_rate.{side}"].json() for side in sides},
            "draw_rate": self["draw_rate"].json(),
            **{length: self._length_json(length) for length in ("rounds", "turns", "minutes")},
            "fairness": {
                "verdict": fairness.verdict,
                "side": None if fairness.side is None else sides[fairness.side],
                "games_needed": fairness.games_needed,
                "share": {side: self[f"share.{side}"].json() for side in sides},
            },
            "reasons": self.reasons,
            **{key: self[key].json() for key in keys},
            "capped": self.capped,
            "health": {metric.id: self[metric.id].json() for metric in health(description)},
            "fun": self.fun and self.fun.json(),
            "columns": {key: estimate.json() for key, estimate in self.columns.items()},
            "never_used": [each.id for each in self.never_used],
            "texts": {usage.text.id: usage.json() for usage in text_usage([self.source])},
            "loops": {name.id: count for name, count in loops([self.source])},
            "examples": self.examples,
            "broken_games": {str(game): why for game, why in sorted(self.source.errors.items())},
        }

    def _length_json(self, metric: str) -> dict[str, float | None]:
        spread = self.distribution(metric)
        percentiles = {f"p{rank}": plain(spread.percentile(rank)) for rank in PERCENTILES}
        return self[metric].json() | percentiles


def judge_points(points: list[Point], margin: float) -> list[Fairness]:
    """The fairness of points that are shown together."""
    return judge([point.shares for point in points], [point.usable for point in points], margin)
