"""Weighted sums of points' means, with intervals that allow for shared game numbers.

Game 17 has the same line-up and deck at every point, so its results move together. Each game
number is one cluster: its deviations are summed over the points before they are squared.
For two points with the same games, this is the paired t interval, with room for a long tail.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reports.columns import USABLE
from reports.points import Point
from reports.stats.estimates import UNSEEN_COUNT, Estimate, holm, skewed

Floats = NDArray[np.float64]
Direction = Literal["higher", "lower", "no clear difference"]

# Numbers held at once: game numbers are taken in blocks, so that memory stays flat.
BLOCK_CELLS = 8_000_000
_BLOCK_GAMES = 500_000


@dataclass(frozen=True)
class Difference:
    point: int  # a position in the list that was compared
    metric: str
    estimate: Estimate
    verdict: Direction

    def json(self) -> dict[str, Any]:
        head = {"point": self.point, "metric": self.metric}
        return {**head, **self.estimate.json(), "verdict": self.verdict}


def differences(points: Sequence[Point], metrics: Sequence[str], base: int = 0) -> list[Difference]:
    """Every other point less the base, paired by game number and judged together."""
    others = [index for index in range(len(points)) if index != base]
    weights = np.zeros((len(others), len(points)))
    weights[range(len(others)), others] = 1
    weights[:, base] = -1
    rows = contrasts(points, metrics, weights)
    found = [
        (index, metric, row[metric])
        for index, row in zip(others, rows, strict=True)
        for metric in metrics
    ]
    verdicts = directions([estimate for _, _, estimate in found])
    return [Difference(*each, verdict) for each, verdict in zip(found, verdicts, strict=True)]


def directions(estimates: Sequence[Estimate]) -> list[Direction]:
    """Which differences are clear of zero, by Holm's correction."""
    clear = holm([estimate.p_value(0.0) for estimate in estimates])
    return [
        "no clear difference" if not stands else "higher" if estimate.value > 0 else "lower"
        for estimate, stands in zip(estimates, clear, strict=True)
    ]


def contrasts(
    points: Sequence[Point], metrics: Sequence[str], weights: Floats
) -> list[dict[str, Estimate]]:
    """For each row of `weights` (a column a point), each metric's weighted sum of means."""
    if len(weights) == 0:
        return []
    means = np.array([[point[metric].value for metric in metrics] for point in points])
    games = np.array([[point[metric].games for metric in metrics] for point in points])
    moments = _clustered_moments(points, metrics, weights, means, games)
    events = [_event(points, metric) for metric in metrics]
    results = []
    for row, variances, thirds in zip(weights, *moments, strict=True):
        used = np.flatnonzero(row)
        results.append(
            {
                metric: _estimate(
                    row[used],
                    means[used, column],
                    games[used, column],
                    (float(variances[column]), float(thirds[column])),
                    events[column],
                )
                for column, metric in enumerate(metrics)
            }
        )
    return results


def _event(points: Sequence[Point], metric: str) -> float:
    """What a change does to a game that it touches: it may make of it any other game."""
    if points[0].metrics[metric].unit in ("rate", "points"):
        return 1.0
    spreads = (p[metric].error * math.sqrt(p[metric].games) for p in points if p[metric].bounded)
    return max([UNSEEN_COUNT, *spreads])


def _estimate(
    weights: Floats,
    means: Floats,
    games: NDArray[np.int64],
    moments: tuple[float, float],
    event: float,
) -> Estimate:
    if len(games) == 0 or games.min() == 0:
        return Estimate()
    value = math.fsum(weights * means)
    if abs(value) < 1e-10 * float(np.abs(weights * means).sum()):
        value = 0.0  # rounding must not pass for an effect where the games are identical
    unseen = event * float(np.abs(weights / games).max())
    return skewed(value, *moments, int(games.min()), unseen)


def _clustered_moments(
    points: Sequence[Point],
    metrics: Sequence[str],
    weights: Floats,
    means: Floats,
    games: NDArray[np.int64],
) -> tuple[Floats, Floats]:
    """Each sum's variance and third moment."""
    variances, thirds = np.zeros((2, len(weights), len(metrics)))
    scales = 1 / np.sqrt(np.maximum(games * (games - 1.0), 1))
    size = max(1, min(_BLOCK_GAMES, BLOCK_CELLS // variances.size))
    spans = [point.game_numbers for point in points]
    blocks = {
        block
        for span in set(spans)
        if span
        for block in range(span.start // size, span[-1] // size + 1)
    }
    for block in sorted(blocks):
        start = block * size
        stop = min(start + size, max(span.stop for span in spans))
        sums = np.zeros((len(weights), len(metrics), stop - start))
        for index, point in enumerate(points):
            rows = np.flatnonzero(weights[:, index])
            if len(rows) and spans[index].start < stop and start < spans[index].stop:
                scores = _scores(point, metrics, start, stop)
                deviations = np.nan_to_num((scores - means[index, :, None]), copy=False)
                deviations *= scales[index, :, None]
                for row in rows:
                    sums[row] += weights[row, index] * deviations
        variances += np.einsum("cmg,cmg->cm", sums, sums)
        thirds += np.einsum("cmg,cmg,cmg->cm", sums, sums, sums)
    return variances, thirds


def _scores(point: Point, metrics: Sequence[str], start: int, stop: int) -> Floats:
    """A row a metric and a column a game number; NaN where the game does not count."""
    chosen = [point.metrics[metric] for metric in metrics]
    table = (
        point.source.games.filter(pl.col("game") >= start, pl.col("game") < stop, USABLE)
        .select("game", *((m.score.cast(pl.Float64) / m.divisor).alias(m.id) for m in chosen))
        .collect(engine="streaming")
    )
    scores = np.full((len(metrics), stop - start), np.nan)
    scores[:, table["game"].to_numpy() - start] = table.drop("game").to_numpy().T
    return scores
