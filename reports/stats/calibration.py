"""Fitting the clock to real games, and checking their rounds against simulated ones."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean
from typing import Final, Literal

import numpy as np
import polars as pl

from reports.columns import USABLE, minutes
from reports.points import Point
from reports.stats.estimates import Estimate, Z, around, mean, t_critical

Basis = Literal["games", "rounds"]

# A few real games may happen to be alike. The simulated spread counts as this many more.
_BORROWED_GAMES: Final = 4


def mean_of(values: Sequence[float]) -> Estimate:
    """With the interval of a positive, skewed quantity: so many times larger or smaller."""
    found = mean(math.fsum(values), math.fsum(x * x for x in values), len(values))
    if not found.bounded:
        return found
    skewed = _times_or_over(found.value, found.half_width / found.value, found.games)
    return replace(skewed, error=found.error)


def factor_by_games(real_minutes: Sequence[float], simulated: Point) -> Estimate:
    """What the clock is multiplied by, for a simulated game to take as long as a real one."""
    real, ours, count = mean_of(real_minutes), simulated["minutes"], len(real_minutes)
    own = float(np.var(real_minutes, ddof=1)) / real.value**2
    borrowed = ours.games * (ours.error / ours.value) ** 2 if ours.bounded else own
    freedom = count - 1 + _BORROWED_GAMES
    pooled = ((count - 1) * own + _BORROWED_GAMES * borrowed) / freedom
    reach = max(t_critical(count - 1) * math.sqrt(own), t_critical(freedom) * math.sqrt(pooled))
    return _factor(real.value / ours.value, reach / math.sqrt(count), count, ours)


def factor_by_rounds(
    real_minutes: Sequence[float], real_rounds: Sequence[int], simulated: Point
) -> Estimate:
    """The same, against simulated games of as many rounds as each real one."""
    table = (
        simulated.source.games.filter(USABLE)
        .group_by(pl.col("rounds").clip(1))
        .agg(minutes(simulated.description.clock).mean())
        .collect(engine="streaming")
        .sort("rounds")
    )
    lengths = table["rounds"].to_numpy()
    # Beyond the simulated lengths, a round takes what it does at the nearest of them.
    expected = np.interp(real_rounds, lengths, table["minutes"].to_numpy() / lengths) * real_rounds
    count, factor = len(real_minutes), fmean(real_minutes) / float(expected.mean())
    scatter = float(np.std(np.array(real_minutes) - factor * expected, ddof=1))
    reach = t_critical(count - 1) * scatter / math.sqrt(count) / fmean(real_minutes)
    return _factor(factor, reach, count, simulated["minutes"])


def rounds_gap(real_rounds: Sequence[int], simulated: Point) -> Estimate:
    """Real less simulated mean rounds. If the two are alike, they vary as the simulated do."""
    ours = simulated["rounds"]
    error = ours.error * math.sqrt(1 + ours.games / len(real_rounds))
    return around(fmean(real_rounds) - ours.value, error, ours.games)


def _factor(value: float, reach: float, games: int, simulated: Estimate) -> Estimate:
    if not simulated.bounded:
        return Estimate(value, games=games)
    return _times_or_over(value, math.hypot(reach, Z * simulated.error / simulated.value), games)


def _times_or_over(value: float, reach: float, games: int) -> Estimate:
    return Estimate(value, value * math.exp(-reach), value * math.exp(reach), games)
