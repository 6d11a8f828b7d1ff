"""What a tuned game should be like, and how far a measured one is from that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from reports.inputs import PointGames
from reports.stats.distribution import distribution
from reports.stats.estimates import Estimate
from reports.stats.metrics import Metric, column_metric, measure, standard_metrics
from scenarios.description import Data, Description

Outcome = Literal["met", "undecided", "missed"]


class Target(Data):
    """A range for a metric's mean, or for one of its percentiles."""

    metric: str
    percentile: float | None = None
    low: float | None = None
    high: float | None = None
    # The distance from an edge at which the target is met as well as it can be: half the width
    # of a range. It puts the misses of minutes and of rates on one scale.
    leeway: float

    @property
    def key(self) -> str:
        return self.metric if self.percentile is None else f"{self.metric}.p{self.percentile:g}"

    @property
    def span(self) -> tuple[float, float]:
        return (
            -math.inf if self.low is None else self.low,
            math.inf if self.high is None else self.high,
        )

    def outcome(self, estimate: Estimate) -> Outcome:
        low, high = self.span
        if estimate.inside(low, high):
            return "met"
        return "missed" if estimate.high < low or estimate.low > high else "undecided"

    def distance(self, least: float, most: float) -> float:
        """Of the best value from `least` to `most`: 0 is ideal, and 1 is on the target's edge."""
        low, high = self.span
        return max(0.0, 1 + max(low - most, least - high) / self.leeway)

    def games_needed(self, estimate: Estimate) -> int | None:
        """To bring the interval clear of the nearest edge, if the value stays as it is."""
        gap = min(abs(estimate.value - edge) for edge in self.span)
        if not estimate.bounded or gap < self.leeway / 100:
            return None
        reach = max(estimate.value - estimate.low, estimate.high - estimate.value)
        needed = max(estimate.games * (reach / gap) ** 2, estimate.games + 1)
        step = 10 ** max(0, int(math.log10(needed)) - 1)
        return int(math.ceil(needed / step) * step)


@dataclass(frozen=True)
class Miss:
    """How far a candidate is from all the targets. Up to 1, it is inside every one."""

    least: float
    measured: float
    most: float


def miss(targets: Sequence[Target], estimates: Sequence[Estimate], stretch: float = 1.0) -> Miss:
    """With each interval made `stretch` times as wide. What no game measured is infinitely far."""
    if not all(estimate.known for estimate in estimates):
        return Miss(math.inf, math.inf, math.inf)
    least, measured, most = [], [], []
    for target, estimate in zip(targets, estimates, strict=True):
        value = estimate.value
        measured.append(target.distance(value, value))
        if estimate.bounded:
            low = value - stretch * (value - estimate.low)
            high = value + stretch * (estimate.high - value)
            least.append(target.distance(low, high))
            most.append(max(target.distance(low, low), target.distance(high, high)))
        else:
            least.append(0.0)
            most.append(math.inf)
    return Miss(_together(least), _together(measured), _together(most))


def _together(distances: Sequence[float]) -> float:
    """Inside all targets the tightest counts; outside, every excess does."""
    return min(1.0, max(distances)) + sum(max(0.0, each - 1) for each in distances)


def overall(outcomes: Sequence[Outcome]) -> Outcome:
    return "missed" if "missed" in outcomes else "undecided" if "undecided" in outcomes else "met"


def target_metrics(description: Description) -> dict[str, Metric]:
    """All that a target may name, the mode's own columns too."""
    own = {
        column.id: column_metric(description, column)
        for column in description.columns
        if column.reported and column.kind != "member"
    }
    standard = standard_metrics(description)
    return standard | {key: metric for key, metric in own.items() if key not in standard}


def measure_targets(point: PointGames, targets: Sequence[Target]) -> list[Estimate]:
    metrics = target_metrics(point.description)
    wanted = dict.fromkeys(each.metric for each in targets if each.percentile is None)
    means = measure(point.games, [metrics[key] for key in wanted])
    estimates = []
    for target in targets:
        if target.percentile is None:
            estimates.append(means[target.metric])
        else:
            metric = metrics[target.metric]
            spread = distribution(point.games, metric.score, metric.divisor)
            estimates.append(spread.percentile_estimate(target.percentile))
    return estimates
