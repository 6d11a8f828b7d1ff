"""With whom, and against whom, one member of the roster does best and worst."""

from dataclasses import dataclass

import numpy as np

from reports.points import Point
from reports.stats.contrasts import Floats
from reports.stats.estimates import Estimate, skewed_mean
from reports.stats.lineups import FEWEST_APPEARANCES, lineups


@dataclass(frozen=True)
class Company:
    member: int
    effect: Estimate  # on the side's score, against all of its games


def _sums(point: Point, member: int, as_partner: bool) -> Floats:
    """For each other member: its games, and the sums of their gains, squares and cubes."""
    description = point.description
    sides = np.array([slot.side for slot in description.slots])
    sums, total, count = np.zeros((4, len(description.roster))), 0.0, 0
    blocks = []
    for _, members, scores in lineups(point):
        games, slots = np.nonzero(members == member)
        own = scores[games, sides[slots]]
        total, count = total + own.sum(), count + len(own)
        others = members[games]
        is_met = ((sides == sides[slots, None]) == as_partner) & (others >= 0) & (others != member)
        met = np.broadcast_to(own[:, None], others.shape)[is_met]
        blocks.append([np.bincount(others[is_met], met**n, sums.shape[1]) for n in range(4)])
    n, first, second, third = sums + np.sum(blocks, axis=0)
    mean = total / max(count, 1)
    squares = second - 2 * mean * first + mean**2 * n
    cubes = third - 3 * mean * second + 3 * mean**2 * first - mean**3 * n
    return np.array([n, first - mean * n, squares, cubes])


def best_and_worst(
    choosing: Point, measuring: Point, member: int, as_partner: bool, most: int
) -> tuple[list[Company], list[Company]]:
    """As some games rank them and others measure them. One that those belie is left out."""
    first, fresh = _sums(choosing, member, as_partner), _sums(measuring, member, as_partner)
    met = np.flatnonzero(np.minimum(first[0], fresh[0]) >= FEWEST_APPEARANCES).tolist()
    met.sort(key=lambda other: -round(first[1, other] / first[0, other], 12))
    shown = min(most, len(met) // 2)

    def measured(others: list[int], sign: int) -> list[Company]:
        found = []
        for other in others[:shown]:
            games, total, squares, cubes = fresh[:, other].tolist()
            found.append(Company(other, skewed_mean(total, squares, cubes, int(games), unseen=1)))
        clear = [each for each in found if each.effect.times(sign).low > 0]
        return sorted(clear, key=lambda each: -sign * each.effect.value)

    return measured(met, 1), measured(met[::-1], -1)
