"""What it does for a skill's owners to use it more or less eagerly, on the same deals.

Every typed skill is moved at once. Each owner's part in the change of a game's result is then
told from the others' by least squares, so the cost does not grow with the number of skills.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl
from scipy import sparse

from reports.points import Point
from reports.stats.blocks import game_blocks, read_block
from reports.stats.contrasts import Floats
from reports.stats.estimates import Estimate, around
from reports.stats.lineups import FEWEST_APPEARANCES, UNSEEN_UPSET
from reports.stats.metrics import score_parts, whole_win

_BLOCK_GAMES = 50_000


def _changes(
    before: Point, after: Point, skills: Sequence[str], lent: str
) -> Iterator[tuple[sparse.csr_array, Floats]]:
    """For each side of each game: its owners less an even part of the others'; and its gain."""
    description = before.description
    sides, slots = len(description.sides), len(description.slots)
    owned = [[skill.id for skill in member.skills] for member in description.roster]
    owners = sparse.csr_array(np.array([[skill in own for skill in skills] for own in owned]) * 1.0)
    columns = [pl.col(slot.id) for slot in description.slots]
    columns += [score_parts(description, side) for side in range(sides)]
    for block in game_blocks([before, after], _BLOCK_GAMES):
        old, new = read_block(before, block, columns), read_block(after, block, columns)
        _, of_old, of_new = np.intersect1d(old[:, 0], new[:, 0], return_indices=True)
        old, new = old[of_old], new[of_new]
        is_lent = sparse.csr_array(np.array([[skill == lent for skill in skills]]) * 1.0)
        held = [
            owners[old[:, 1 + at]] + sparse.csr_array((old[:, :1] % slots == at) * 1.0) @ is_lent
            for at in range(slots)
        ]
        for side in range(sides):
            signs = [1 if slot.side == side else -1 / (sides - 1) for slot in description.slots]
            gains = (new - old)[:, 1 + slots + side] / whole_win(description)
            yield sum(sign * each for sign, each in zip(signs, held, strict=True)), gains


def gains(before: Point, after: Point, skills: Sequence[str], lent: str = "") -> list[Estimate]:
    """For each skill, in its owner's side's win rate. `lent` goes round the slots."""
    count, sides = len(skills), len(before.description.sides)
    gram, moments, scatter = np.zeros((count, count)), np.zeros(count), np.zeros((count, count))
    seen = np.zeros(count)
    for held, changes in _changes(before, after, skills, lent):
        gram += (held.T @ held).toarray()
        moments += held.T @ changes
        pulls = held * changes[:, None]
        scatter += (pulls.T @ pulls).toarray()
        seen += (held > 0.99).sum(axis=0)
    # Skills that are always dealt together share their gain. A game's rows tell much the same.
    inverse = np.linalg.pinv(gram, hermitian=True)
    errors = np.sqrt(np.diag(inverse @ scatter @ inverse).clip(0) * sides)
    return [
        around(float(gain), max(float(error), UNSEEN_UPSET / games), int(games))
        if games >= FEWEST_APPEARANCES
        else Estimate(games=int(games))
        for gain, error, games in zip(inverse @ moments, errors, seen, strict=True)
    ]
