"""Whether the sides share the decided games evenly, give or take a margin."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from reports.stats.estimates import ALPHA, NORMAL, Estimate, Z, holm

Verdict = Literal["fair", "favours", "leans", "too close to call"]

# A share this near the margin's edge would take some hundred million games to place.
_ON_THE_EDGE = 1e-4
# The shares of a handful of games are too wild to plan by.
_FEWEST_GAMES = 100


@dataclass(frozen=True)
class Fairness:
    verdict: Verdict
    side: int | None  # who is ahead, if it favours or leans
    witness: int  # the side furthest from even, whose interval bears the verdict out
    games_needed: int | None  # in all, to settle an open verdict if the shares stay as they are


def judge(
    points: Sequence[Sequence[Estimate]], games: Sequence[int], margin: float
) -> list[Fairness]:
    """A verdict for each point, from its sides' shares of decided games and its number of games.

    The points are judged together: "favours" and "leans" must survive Holm's correction.
    """
    beyond_margin = holm([_p_value(shares, margin) for shares in points])
    uneven = holm([_p_value(shares, 0.0) for shares in points])
    verdicts = []
    for index, shares in enumerate(points):
        even = 1 / len(shares)
        ahead = max(range(len(shares)), key=lambda side: shares[side].value)
        witness = max(range(len(shares)), key=lambda side: abs(shares[side].value - even))
        if len(shares) == 2:
            witness = ahead
        if all(share.inside(even - margin, even + margin) for share in shares):
            verdicts.append(Fairness("fair", None, witness, None))
        elif beyond_margin[index]:
            verdicts.append(Fairness("favours", ahead, witness, None))
        else:
            tests = len(points) * _free_sides(shares)
            needed = _games_needed(shares[witness], even, games[index], margin, tests)
            if uneven[index]:
                verdicts.append(Fairness("leans", ahead, witness, needed))
            else:
                verdicts.append(Fairness("too close to call", None, witness, needed))
    return verdicts


def _free_sides(shares: Sequence[Estimate]) -> int:
    """Two sides' shares mirror each other, and make one test."""
    return 1 if len(shares) == 2 else len(shares)


def _p_value(shares: Sequence[Estimate], margin: float) -> float:
    """Against every side being within `margin` of even."""
    even = 1 / len(shares)
    least = min(
        share.p_value(min(max(share.value, even - margin), even + margin)) for share in shares
    )
    return min(1.0, least * _free_sides(shares))


def _games_needed(
    share: Estimate, even: float, games: int, margin: float, tests: int
) -> int | None:
    beyond = abs(share.value - even) - margin
    if not share.known or abs(beyond) < _ON_THE_EDGE:
        return None
    z = NORMAL.inv_cdf(1 - ALPHA / 2 / (tests if beyond > 0 else 1))
    edge = min(even + margin, 0.5)
    decided = z * z * edge * (1 - edge) / beyond**2
    if margin > 0 and not share.excludes(even):
        # The gap may be luck, so allow also for showing that even shares are fair.
        decided = max(decided, Z * Z * even * (1 - even) / margin**2)
    needed = max(decided * games / share.games, games + 1, _FEWEST_GAMES)
    step = 10 ** max(0, int(math.log10(needed)) - 1)
    return int(math.ceil(needed / step) * step)
