"""A column's whole distribution, in memory that does not grow with the number of games."""

import math
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray

from reports.columns import USABLE
from reports.stats.estimates import Estimate, Z


@dataclass(frozen=True, eq=False)
class Distribution:
    """How many games had each value, and the first game that did."""

    values: NDArray[np.float64]  # ascending
    counts: NDArray[np.int64]
    first_games: NDArray[np.int64]

    @property
    def games(self) -> int:
        return int(self.counts.sum())

    def percentile(self, percent: float) -> float:
        """The least value that this share of the games did not exceed."""
        return float(self.values[self._position(percent)]) if self.games else math.nan

    def percentile_estimate(self, percent: float) -> Estimate:
        """With an interval from the order statistics, if the games reach far enough each way."""
        value = self.percentile(percent)
        if not self.games:
            return Estimate()
        reach = Z * math.sqrt(percent * (100 - percent) / self.games)
        low, high = percent - reach, percent + reach + 100 / self.games
        if low <= 0 or high > 100:
            return Estimate(value, games=self.games)
        low, high = self.percentile(low), self.percentile(high)
        return Estimate(value, low, high, self.games, (high - low) / (2 * Z))

    def game_at(self, percent: float) -> int:
        return int(self.first_games[self._position(percent)])

    def _position(self, percent: float) -> int:
        rank = max(1, math.ceil(self.games * percent / 100))
        return int(np.searchsorted(self.counts.cumsum(), rank))


def distribution(games: pl.LazyFrame, score: pl.Expr, divisor: float = 1.0) -> Distribution:
    """Scores are rounded to whole numbers before they are divided; null scores are left out."""
    table = (
        games.filter(USABLE)
        .select("game", value=score.cast(pl.Float64).round().cast(pl.Int64))
        .drop_nulls()
        .group_by("value")
        .agg(pl.len().cast(pl.Int64), pl.col("game").min().cast(pl.Int64))
        .collect(engine="streaming")
        .sort("value")
    )
    values = table["value"].to_numpy() / divisor
    return Distribution(values, table["len"].to_numpy(), table["game"].to_numpy())
