"""What each member of the roster adds to its side's chance of winning.

A side's score is fitted as its seat's own worth, plus its members' effects, less an even part of
its opponents'. Every game fills the same places, so the seat's term covers the roles too. The
errors are HC3, with a game as the cluster. Two passes keep only sums, never the games.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np

from reports.points import Point
from reports.stats.contrasts import Floats
from reports.stats.estimates import Estimate, around, holm
from reports.stats.lineups import FEWEST_APPEARANCES, UNSEEN_UPSET, Integers, lineups
from scenarios.description import Description, Named

Placing = Literal["too strong", "too weak", "in line", "unsettled"]

_HIGHEST_LEVERAGE = 0.99


def ratings(point: Point) -> list[Estimate]:
    """For each member, the gain in score over the average of those who could replace it."""
    return _Regression(point, [0] * len(point.description.slots)).effects()[0]


def roles(description: Description) -> list[Named]:
    """Empty unless there are several to tell apart."""
    found = {slot.role.id: slot.role for slot in description.slots if slot.role}
    return list(found.values()) if len({slot.role for slot in description.slots}) > 1 else []


def ratings_by_role(point: Point) -> dict[str, list[Estimate]]:
    """Each against an average replacement in that role."""
    ids = [role.id for role in roles(point.description)]
    if not ids:
        return {}
    groups = [ids.index(s.role.id) if s.role else len(ids) for s in point.description.slots]
    return dict(zip(ids, _Regression(point, groups).effects(), strict=False))


def placings(effects: Sequence[Estimate], margin: float) -> list[Placing]:
    """To be out of line, an effect must be beyond the margin after Holm's correction."""
    beyond = holm([each.p_value(min(max(each.value, -margin), margin)) for each in effects])
    return [
        ("too strong" if effect.value > 0 else "too weak")
        if out
        else ("in line" if effect.inside(-margin, margin) else "unsettled")
        for effect, out in zip(effects, beyond, strict=True)
    ]


def outliers(effects: Sequence[Estimate], margin: float) -> list[int]:
    """Positions in the roster, the furthest from even first."""
    found = [n for n, placing in enumerate(placings(effects, margin)) if placing.startswith("too")]
    return sorted(found, key=lambda member: -abs(effects[member].value))


class _Regression:
    """A term for each member in each group of slots, then one for each side, then a blank."""

    def __init__(self, point: Point, groups: Sequence[int]) -> None:
        description = point.description
        self._point = point
        self._roster = len(description.roster)
        self._sides = len(description.sides)
        self._offsets = np.array(groups) * self._roster
        self._members = (max(groups) + 1) * self._roster
        self._blank = self._members + self._sides
        self._size = self._blank + 1
        owners = np.array([*(slot.side for slot in description.slots), *range(self._sides)])
        # What a place's term adds to each side's score: a row a side.
        own = np.arange(self._sides)[:, None] == owners
        self._signs: Floats = np.where(own, 1.0, -1 / (self._sides - 1))
        self._overlaps = (self._signs.T @ self._signs).ravel()

    def effects(self) -> list[list[Estimate]]:
        """By group, then by member."""
        gram, moments, seen = self._sums()
        inverse = np.asarray(np.linalg.pinv(gram, rcond=1e-10, hermitian=True), dtype=np.float64)
        fitted = inverse @ moments
        contrasts = self._contrasts(seen)
        weights = contrasts @ inverse
        variances = ((weights @ self._scatter(inverse, fitted)) * weights).sum(axis=1)
        # Members who always play together, say, cannot be told apart.
        misses = np.abs(weights @ gram - contrasts).max(axis=1)
        found = []
        for term, games in enumerate(seen.sum(axis=0).tolist()):
            if misses[term] < 1e-6 and contrasts[term].any() and games >= FEWEST_APPEARANCES:
                error = max(max(variances[term], 0) ** 0.5, UNSEEN_UPSET / games)
                found.append(around(float(contrasts[term] @ fitted), float(error), games))
            else:
                found.append(Estimate(games=games))
        return [found[at : at + self._roster] for at in range(0, self._members, self._roster)]

    def _blocks(self) -> Iterator[tuple[Integers, Integers, Floats]]:
        """Each game's terms, their pairs as cells of a flat matrix, and its scores."""
        for _, members, scores in lineups(self._point):
            seats = np.tile(self._members + np.arange(self._sides), (len(members), 1))
            terms = np.hstack([np.where(members < 0, self._blank, members + self._offsets), seats])
            cells = terms[:, :, None] * self._size + terms[:, None, :]
            yield terms, cells.reshape(len(terms), len(self._overlaps)), scores

    def _sums(self) -> tuple[Floats, Floats, Integers]:
        """The normal equations, and how often each term stood in each slot."""
        gram, moments = np.zeros(self._size**2), np.zeros(self._size)
        seen = np.zeros((len(self._offsets), self._size), dtype=np.int64)
        for terms, cells, scores in self._blocks():
            gram += np.bincount(cells.ravel(), np.tile(self._overlaps, len(cells)), gram.size)
            moments += np.bincount(terms.ravel(), (scores @ self._signs).ravel(), self._size)
            for slot, counts in enumerate(seen):
                counts += np.bincount(terms[:, slot], minlength=self._size)
        square = gram.reshape(self._size, self._size)
        square[self._blank] = square[:, self._blank] = moments[self._blank] = 0
        return square, moments, seen[:, : self._members]

    def _scatter(self, inverse: Floats, fitted: Floats) -> Floats:
        """The middle of the sandwich."""
        scatter = np.zeros(self._size**2)
        for terms, cells, scores in self._blocks():
            leverage = inverse.ravel()[cells] @ self._overlaps / (self._sides - 1)
            residuals = scores - fitted[terms] @ self._signs.T
            pulls = residuals @ self._signs / (1 - leverage.clip(0, _HIGHEST_LEVERAGE))[:, None]
            products = pulls[:, :, None] * pulls[:, None, :]
            scatter += np.bincount(cells.ravel(), products.ravel(), scatter.size)
        return scatter.reshape(self._size, self._size)

    def _contrasts(self, seen: Integers) -> Floats:
        """Each term less the mean of its rivals: in a kingdom war, those of its own kingdom."""
        pools = np.arange(self._members)
        for slot in seen > 0:
            if slot.any():
                pools[np.isin(pools, pools[slot])] = pools[slot].min()
        rivals = (pools[:, None] == pools) * seen.sum(axis=0)
        np.fill_diagonal(rivals, 0)
        totals = rivals.sum(axis=1, keepdims=True)
        contrasts = np.zeros((self._members, self._size))
        contrasts[:, : self._members] = (np.eye(self._members) - rivals / totals.clip(1)) * (
            totals > 0
        )
        return contrasts
