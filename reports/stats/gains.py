"""Whether one point is a better game than another: fairer, or less dull."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

import numpy as np

from reports.points import Point
from reports.stats.contrasts import contrasts
from reports.stats.estimates import ALPHA, NORMAL, Estimate, Z
from reports.stats.fun import faultless_ranges

_LEAST_GAIN: Final = 0.02  # a smaller one may be real, but is no reason to change a rule
_SHORTLIST: Final = 5
_LEAST_LENGTHENING: Final = 0.05
_COSTLY_LENGTHENING: Final = 0.15


@dataclass(frozen=True)
class Gauge:
    """A rate, and the range in which it is no fault."""

    key: str
    low: float
    high: float

    @property
    def is_share(self) -> bool:
        return self.key.startswith("share.")

    def excess(self, point: Point) -> float:
        value = point[self.key].value
        return max(0.0, self.low - value, value - self.high) if point[self.key].known else 0.0

    def badness(self, point: Point) -> float:
        value = point[self.key].value
        if self.is_share:
            return abs(value - (self.low + self.high) / 2)
        return -value if self.low > 0 else value


@dataclass(frozen=True)
class Gain:
    before: Point
    after: Point
    better: list[str]  # the faults that it clearly eases, the largest gain first
    worse: list[str]
    changes: dict[str, Estimate]  # of every gauge, and of the minutes
    passed_over: "Gain | None" = None  # one that leaves less fault, at a price

    @property
    def changes_length(self) -> bool:
        change = self.changes["minutes"]
        least = _LEAST_LENGTHENING * self.before["minutes"].value
        return change.excludes(0) and abs(change.value) >= least

    @property
    def costs_time(self) -> bool:
        return self.changes["minutes"].low > _COSTLY_LENGTHENING * self.before["minutes"].value


def gauges(points: Sequence[Point], margin: float, with_fun: bool = True) -> list[Gauge]:
    """Those that all the points have."""
    sides = points[0].description.sides
    even = 1 / len(sides)
    found = [Gauge(f"share.{side.id}", even - margin, even + margin) for side in sides]
    found = found[:1] if len(sides) == 2 else found
    if with_fun and all(point.fun for point in points):
        is_calibrated = all(point.fun and point.fun.is_calibrated for point in points)
        found += [Gauge(key, *span) for key, span in faultless_ranges(is_calibrated).items()]
    return found


def total_excess(point: Point, by: Sequence[Gauge]) -> float:
    return sum(gauge.excess(point) for gauge in by)


def gain(before: Point, after: Point, by: Sequence[Gauge], among: int = 1) -> Gain:
    """`among` is how many were looked at to pick it. Harm is told at the plain 5% level."""
    keys = ["minutes", *(gauge.key for gauge in by)]
    changes = contrasts([before, after], keys, np.array([[-1.0, 1.0]]))[0]
    z = NORMAL.inv_cdf(1 - ALPHA / 2 / (among * len(by)))
    better, worse = {}, []
    for gauge in by:
        was, now, centre = before[gauge.key], after[gauge.key], (gauge.low + gauge.high) / 2
        eased, error = (
            gauge.badness(before) - gauge.badness(after),
            changes[gauge.key].half_width / Z,
        )
        if gauge.is_share and (was.value - centre) * (now.value - centre) < 0:
            error = (was.half_width + now.half_width) / Z  # on either side of even, errors add up
        if math.isnan(eased + error):
            continue
        if gauge.excess(before) and eased >= max(_LEAST_GAIN, z * error):
            better[gauge.key] = eased
        elif gauge.excess(after) and -eased >= max(_LEAST_GAIN, Z * error):
            worse.append(gauge.key)
    return Gain(before, after, sorted(better, key=lambda key: -better[key]), worse, changes)


def best_gain(
    before: Point, others: Sequence[Point], by: Sequence[Gauge], among: int
) -> Gain | None:
    """The one with least fault left that is clearly better; one at no cost, if any is."""
    shortlist = sorted(others, key=lambda point: total_excess(point, by))[:_SHORTLIST]
    helpful = [found for point in shortlist if (found := gain(before, point, by, among)).better]
    best = min(helpful, key=lambda each: bool(each.worse) + each.costs_time, default=None)
    return best if best is None or best is helpful[0] else replace(best, passed_over=helpful[0])
