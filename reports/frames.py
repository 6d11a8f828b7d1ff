"""Points' figures as a data frame."""

from collections.abc import Sequence
from typing import Any

import polars as pl

from reports.points import PERCENTILES, Point
from reports.stats.estimates import plain
from reports.stats.fairness import Fairness


def points_frame(points: Sequence[Point], fairness: Sequence[Fairness]) -> pl.DataFrame:
    """A row a point. An estimate takes three columns: `rounds`, `rounds_low`, `rounds_high`."""
    keys = dict.fromkeys(key for point in points for key in point.settings)
    columns = [pl.Series("point", [point.number for point in points])]
    if any(point.source.name for point in points):
        columns.append(pl.Series("name", [point.source.name for point in points]))
    columns += [
        pl.Series(key, [point.settings.get(key) for point in points], strict=False) for key in keys
    ]
    rows = [_figures(point, judged) for point, judged in zip(points, fairness, strict=True)]
    types = {"games": pl.Int64, "errors": pl.Int64, "verdict": pl.String, "side": pl.String}
    schema = {name: types.get(name, pl.Float64) for name in rows[0]}
    return pl.DataFrame(columns).hstack(pl.DataFrame(rows, schema))


def _figures(point: Point, fairness: Fairness) -> dict[str, Any]:
    row: dict[str, Any] = {
        "games": point.games,
        "errors": point.errors,
        "verdict": fairness.verdict,
        "side": None if fairness.side is None else point.description.sides[fairness.side].id,
    }
    for metric in point.metrics:
        name, estimate = metric.replace(".", "_"), point[metric].json()
        row |= {name: estimate["value"]} | {
            f"{name}_{end}": estimate[end] for end in ("low", "high")
        }
        if metric in ("minutes", "rounds", "turns"):
            spread = point.distribution(metric)
            row |= {f"{name}_p{rank}": plain(spread.percentile(rank)) for rank in PERCENTILES}
    return row
