"""Finding the candidate nearest the targets, with few games for the hopeless ones."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from reports.stats.estimates import Estimate
from reports.stats.targets import Miss, Target, miss

# Given some candidates and a number of games each, their estimates for every target.
Measurer = Callable[[list[int], int], Sequence[Sequence[Estimate]]]

_FEWEST_GAMES: Final = 50
_FEWEST_FINALISTS: Final = 3
# A race looks often at many candidates, so it drops one only on 99% intervals, not 95% ones.
_CAUTION: Final = 1.32
# A gain of less than this share of a target's leeway is not worth more games.
_INDIFFERENCE: Final = 0.25


@dataclass(frozen=True)
class Race:
    winner: int
    games: list[int]  # that each candidate played
    near_ties: list[int]  # finalists that the games did not tell from the winner, best first
    crowded_out: list[int]  # dropped to save games, and never shown to be worse


def stage_sizes(games: int) -> list[int]:
    """Games a candidate after each stage. They double, up to `games`."""
    sizes = [games]
    while sizes[0] >= 2 * _FEWEST_GAMES:
        sizes.insert(0, math.ceil(sizes[0] / 2))
    return sizes


def budget(candidates: int, games: int) -> int:
    """With the confirmation, a tenth of a full sweep. Small studies need a larger share."""
    tenth = candidates * games // 10 - games
    least = 2 * candidates * stage_sizes(games)[0] + _FEWEST_FINALISTS * games
    return min(candidates * games, max(tenth, least))


def race(candidates: int, targets: Sequence[Target], games: int, measure: Measurer) -> Race:
    """No candidate plays more than `games`, and all together no more than the `budget`."""
    sizes, allowed = stage_sizes(games), budget(candidates, games)
    field = list(range(candidates))
    played = [0] * candidates
    crowded_out: list[int] = []
    wary: dict[int, Miss] = {}
    for stage, size in enumerate(sizes):
        estimates = dict(zip(field, measure(field, size), strict=True))
        for each in field:
            played[each] = size
        usual = {each: miss(targets, estimates[each]) for each in field}
        wary |= {each: miss(targets, estimates[each], _CAUTION) for each in field}
        to_beat = min(wary[each].most for each in field)
        field = [each for each in field if wary[each].least <= to_beat]
        settled = to_beat - min(wary[each].least for each in field) <= _INDIFFERENCE
        if settled or len(field) == 1 or size == games:
            break
        # The finalists' games are set aside, and the stages to come share the rest evenly.
        spare = allowed - sum(played) - _FEWEST_FINALISTS * (games - size)
        room = _FEWEST_FINALISTS + spare // (len(sizes) - stage - 1) // (sizes[stage + 1] - size)
        if allowed < candidates * games:
            # By promise, not by measure: one noisy target must not hide a good fit to the others.
            field.sort(key=lambda each: (usual[each].least, usual[each].measured))
            field, crowded_out = sorted(field[:room]), crowded_out + field[room:]

    def rank(each: int) -> tuple[float, float]:
        """Of those inside the targets, the likeliest to be confirmed; else the nearest."""
        found = usual[each]
        return (0, found.most) if found.measured <= 1 else (found.measured, found.most)

    winner, *others = sorted(field, key=lambda each: (rank(each), usual[each].measured))
    near_ties = [each for each in others if usual[each].least <= usual[winner].most]
    unbeaten = [each for each in sorted(crowded_out) if wary[each].least <= to_beat]
    return Race(winner, played, near_ties, unbeaten)
