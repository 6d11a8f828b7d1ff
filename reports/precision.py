"""How exact a point's win rates are so far."""

import polars as pl

from reports.stats.metrics import measure, win_rates
from scenarios.description import Description


def widest_half_width(games: pl.LazyFrame, description: Description) -> float:
    """Half the width of the widest win-rate interval; 0.5 while there is no usable game."""
    rates = measure(games, win_rates(description)).values()
    return max(rate.half_width if rate.known else 0.5 for rate in rates)
