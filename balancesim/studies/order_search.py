"""Narrowing all pick orders down to a few: by forecasts, then by a race of games. Internal."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Final

from balancesim.studies.study import LEARNING
from reports.stats.estimates import Estimate
from scenarios.learning import Forecaster
from scenarios.pick_orders import complexity, even_orders

# Drafts for each order still in the field, after each pass. A pass keeps the best quarter.
_PASSES: Final = (16, 64, 256, 1024)
_FAIREST_RACED: Final = 6
_SIMPLE_RACED: Final = 6
_SIMPLE_FINALISTS: Final = 3
# A simple order is raced if its forecast is no further from even than this.
_PLAUSIBLE: Final = 0.04
# A race looks three times at a dozen orders, so it drops one only on 99% intervals.
_CAUTION: Final = 1.32


@dataclass(frozen=True)
class Shortlist:
    orders: int  # that were scored
    forecasts: dict[str, float]  # the first picker's win rate by order in letters, fairest first


def _unbeaten_for_simplicity(fairest_first: Iterable[str]) -> list[str]:
    """Those with no order that is both fairer and as simple. The simplest is last."""
    kept: list[str] = []
    for order in fairest_first:
        if not kept or complexity(order) < complexity(kept[-1]):
            kept.append(order)
    return kept


def shortlist(forecast: Forecaster, picks: int, seed: int) -> Shortlist:
    """All orders meet the same drafts, which are not those of any game that is measured."""
    field = list(even_orders(picks))
    totals = dict.fromkeys(field, 0.0)
    done = 0
    for drafts in _PASSES:
        if done:
            kept = field[: max(len(field) // 4, _FAIREST_RACED)]
            field = list(dict.fromkeys(kept + _unbeaten_for_simplicity(field)))
        for order in field:
            totals[order] += math.fsum(
                forecast(order, seed, range(LEARNING + done, LEARNING + drafts))
            )
        done = drafts
        rates = {order: totals[order] / drafts for order in field}
        field.sort(key=lambda order: (round(abs(rates[order] - 0.5), 9), complexity(order)))
    simple = [o for o in _unbeaten_for_simplicity(field) if abs(rates[o] - 0.5) <= _PLAUSIBLE]
    raced = {*field[:_FAIREST_RACED], *simple[-_SIMPLE_RACED:]}
    return Shortlist(len(totals), {order: rates[order] for order in field if order in raced})


def race(
    candidates: int, games: int, measure: Callable[[list[int], int], list[Estimate]]
) -> list[int]:
    """The candidates that are not clearly further from even than another, the nearest first."""
    field = list(range(candidates))
    for size in sorted({math.ceil(games / 4), math.ceil(games / 2), games}):
        rates = dict(zip(field, measure(field, size), strict=True))
        if not all(rate.bounded for rate in rates.values()):
            continue
        gaps = {each: abs(rate.value - 0.5) for each, rate in rates.items()}
        doubts = {each: _CAUTION * rate.half_width for each, rate in rates.items()}
        to_beat = min(gaps[each] + doubts[each] for each in field)
        field = [each for each in field if gaps[each] - doubts[each] <= to_beat]
        field.sort(key=lambda each: (round(gaps[each], 9), each))
    return field


def finalists(survivors: list[str]) -> list[str]:
    """The race's winner, then the simplest survivors that are simpler than it."""
    winner = survivors[0]
    simpler = [order for order in survivors if complexity(order) < complexity(winner)]
    return [winner, *sorted(simpler, key=complexity)[:_SIMPLE_FINALISTS]]
