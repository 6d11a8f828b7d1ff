"""What each knob of a grid is worth, with the other knobs held equal.

The points' means are fitted with one term for each level of each knob. On a full grid this gives
plain averages; where the grid has holes, it keeps one knob from taking credit for another.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from reports.points import Point
from reports.stats.contrasts import Direction, Floats, contrasts, directions
from reports.stats.estimates import Estimate, holm
from scenarios.description import Value

# A number with more levels than this is fitted as a straight line, and gets no margins.
_MOST_LEVELS = 40
# A margin that leaves the straight line by this share of the margins' range is worth a word.
_BEND = 0.1


@dataclass(frozen=True)
class Knob:
    key: str
    levels: list[Value]  # ascending for numbers, else in the order given

    @property
    def numbers(self) -> list[float]:
        """The levels, if all are numbers."""
        found = [x for x in self.levels if isinstance(x, int | float) and not isinstance(x, bool)]
        return list(found) if len(found) == len(self.levels) else []

    @property
    def step(self) -> float:
        """The rise to speak of: 1, unless the whole range is less, as a mistake rate's is."""
        numbers = self.numbers
        span = round(numbers[-1] - numbers[0], 12) if numbers else 1
        return 1.0 if span >= 1 or span <= 0 else 10.0 ** math.floor(math.log10(span))

    def level_of(self, point: Point) -> int:
        return self.levels.index(point.settings.get(self.key))


@dataclass(frozen=True)
class Effect:
    """Of one more of a number, or of one level against the knob's first."""

    knob: Knob
    level: int | None  # None for a number's slope
    estimates: dict[str, Estimate]  # by metric; unknown if the grid cannot tell knobs apart
    verdicts: dict[str, Direction]
    bent: frozenset[str]  # the metrics that clearly do not follow the slope's straight line


@dataclass(frozen=True)
class Worth:
    effects: list[Effect]
    margins: dict[str, list[dict[str, Estimate]]]  # by knob, then level, then metric


def knobs_of(points: Sequence[Point]) -> list[Knob]:
    """The settings that differ between the points."""
    knobs = []
    for key in dict.fromkeys(key for point in points for key in point.settings):
        values = [point.settings.get(key) for point in points]
        knob = Knob(key, list({repr(value): value for value in values}.values()))
        if len(knob.levels) > 1:
            knobs.append(Knob(key, [*sorted(set(knob.numbers))]) if knob.numbers else knob)
    return knobs


def worth(points: Sequence[Point], knobs: Sequence[Knob], metrics: Sequence[str]) -> Worth:
    """Effects and margins. A metric is fitted on the points at which it has an interval."""
    subjects = [
        (knob, level)
        for knob in knobs
        for level in ([None] if knob.numbers else range(1, len(knob.levels)))
    ]
    margins = [(knob, level) for knob in knobs if _by_level(knob) for level in _levels(knob)]
    bends = [knob for knob in knobs if _may_bend(knob) for _ in _levels(knob)]
    found: list[dict[str, Estimate]] = [
        dict.fromkeys(metrics, Estimate()) for _ in [*subjects, *margins, *bends]
    ]
    measured: dict[tuple[int, ...], list[str]] = {}
    for metric in metrics:
        where = tuple(index for index, point in enumerate(points) if point[metric].games > 1)
        measured.setdefault(where, []).append(metric)
    for where, together in measured.items():
        if where and knobs:
            used = [points[index] for index in where]
            rows = contrasts(used, together, _weights(used, knobs))
            for estimates, row in zip(found, rows, strict=True):
                estimates.update(row)

    by_knob: dict[str, list[dict[str, Estimate]]] = {}
    for (knob, _), row in zip(margins, found[len(subjects) :], strict=False):
        by_knob.setdefault(knob.key, []).append(row)
    bent = _bent(bends, found[len(subjects) + len(margins) :], by_knob)
    verdicts = iter(directions([row[m] for row in found[: len(subjects)] for m in metrics]))
    effects = [
        Effect(
            knob,
            level,
            row,
            {metric: next(verdicts) for metric in metrics},
            frozenset(metric for metric in metrics if (knob.key, metric) in bent),
        )
        for (knob, level), row in zip(subjects, found, strict=False)
    ]
    return Worth(effects, by_knob)


def _bent(
    knobs: Sequence[Knob],
    departures: Sequence[dict[str, Estimate]],
    margins: dict[str, list[dict[str, Estimate]]],
) -> set[tuple[str, str]]:
    """The (knob, metric) pairs with a margin clearly and notably off the straight line."""
    tests = [
        (knob.key, metric, estimate)
        for knob, row in zip(knobs, departures, strict=True)
        for metric, estimate in row.items()
    ]
    bent = set()
    for (key, metric, off), clear in zip(tests, holm([t[2].p_value() for t in tests]), strict=True):
        values = [level[metric].value for level in margins[key] if level[metric].known]
        if clear and abs(off.value) > _BEND * (max(values) - min(values)):
            bent.add((key, metric))
    return bent


def _levels(knob: Knob) -> range:
    return range(len(knob.levels))


def _by_level(knob: Knob) -> bool:
    return not knob.numbers or len(knob.levels) <= _MOST_LEVELS


def _may_bend(knob: Knob) -> bool:
    return _by_level(knob) and len(knob.numbers) > 2


def _weights(points: Sequence[Point], knobs: Sequence[Knob]) -> Floats:
    """The weights on the points' means: the rows of effects, then of margins, then of bends."""
    at = {knob.key: np.array([knob.level_of(point) for point in points]) for knob in knobs}

    def line(knob: Knob) -> Floats:
        values = np.array(knob.numbers, dtype=float)[at[knob.key], None]
        centred: Floats = values - values.mean()
        return centred

    def steps(knob: Knob) -> Floats:
        return np.asarray(at[knob.key][:, None] == np.array(_levels(knob)), dtype=float)

    effects, margins, bends = [], [], []
    for knob in knobs:
        others = np.hstack(
            [np.ones((len(points), 1))]
            + [steps(each) if _by_level(each) else line(each) for each in knobs if each is not knob]
        )
        level = np.eye(len(knob.levels) if _by_level(knob) else 1)
        if knob.numbers:
            effects.append(_solve(line(knob), others, np.ones((1, 1)), average=False))
        else:
            effects.append(_solve(steps(knob), others, level[1:] - level[0], average=False))
        if _by_level(knob):
            margins.append(_solve(steps(knob), others, level, average=True))
        if _may_bend(knob):
            bends.append(_off_line(np.array(knob.numbers), margins[-1]))
    return np.vstack(effects + margins + bends)


def _off_line(levels: Floats, margins: Floats) -> Floats:
    """Weights for how far each margin lies from the straight line through them all."""
    known = margins.any(axis=1)
    off = np.zeros_like(margins)
    if known.sum() > 2:
        line = np.vander(levels[known] - levels.mean(), 2)
        off[known] = margins[known] - line @ np.linalg.pinv(line) @ margins[known]
    return off


def _solve(own: Floats, others: Floats, wanted: Floats, average: bool) -> Floats:
    """Least-squares weights for `wanted` sums of a knob's own terms; zeros if there are none."""
    design = np.hstack([own, others])
    rest = others.mean(axis=0) if average else np.zeros(others.shape[1])
    targets = np.hstack([wanted, np.tile(rest, (len(wanted), 1))])
    weights: Floats = targets @ np.linalg.pinv(design, rcond=1e-10)
    weights[~np.isclose(weights @ design, targets, atol=1e-7).all(axis=1)] = 0
    weights[np.abs(weights) < 1e-10 * np.abs(weights).max(axis=1, keepdims=True)] = 0
    return weights
