"""What each change does to its owners' ratings, learned from games with many at once. Internal.

A rating is its member's own, plus a slope for each step of a knob in each direction, plus a bend
for each value beyond the first step. All are shrunk toward 0, so that a lucky one is not believed.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

import numpy as np

from balancesim.patching.knobs import Knob, Patch
from reports.stats.contrasts import Floats
from reports.stats.estimates import Estimate

# How far each kind of term is likely to be from 0.
_OWN: Final = 0.5
_SLOPE: Final = 0.08
_BEND: Final = 0.03


class Model:
    def __init__(self, knobs: Sequence[Knob], members: int) -> None:
        self._members = members
        self._terms: dict[tuple[Knob, int], int] = {}
        leeways = [_OWN] * members
        for knob in knobs:
            for value in knob.reach:
                self._terms[knob, value] = len(leeways)
                leeways.append(_SLOPE if abs(value - knob.value) == 1 else _BEND)
        self._information = np.diag(np.array(leeways) ** -2.0)
        self._moments = np.zeros(len(leeways))
        self._solve()

    def _solve(self) -> None:
        self._covariance = np.linalg.inv(self._information)
        self._fitted = self._covariance @ self._moments

    def _amounts(self, knob: Knob, value: int) -> Iterator[tuple[int, int]]:
        steps = abs(value - knob.value)
        yield self._terms[knob, knob.value + (value - knob.value) // steps], steps
        if steps > 1:
            yield self._terms[knob, value], 1

    def _design(self, patch: Patch) -> Floats:
        rows = np.eye(self._members, len(self._moments))
        for knob, value in patch.items():
            for term, amount in self._amounts(knob, value):
                rows[list(knob.owners), term] += amount
        return rows

    def observe(self, patch: Patch, ratings: Mapping[int, Estimate]) -> None:
        """Ratings are against the field, which a patch moves. So of several, only gaps count."""
        known = {member: each for member, each in ratings.items() if each.bounded}
        if not known:
            return
        rows = self._design(patch)[list(known)]
        values = np.array([each.value for each in known.values()])
        weights = np.array([each.error**-2 for each in known.values()])
        if len(ratings) > 1:
            rows = rows - np.average(rows, axis=0, weights=weights)
        self._information += rows.T @ (rows * weights[:, None])
        self._moments += rows.T @ (values * weights)
        self._solve()

    def ratings(self, patch: Patch) -> Floats:
        return self._design(patch) @ self._fitted

    def effect(self, knob: Knob, value: int) -> tuple[float, float]:
        """On each owner's rating; and the variance of that."""
        terms, amounts = map(list, zip(*self._amounts(knob, value), strict=True))
        covariance = self._covariance[np.ix_(terms, terms)]
        return float(self._fitted[terms] @ amounts), float(amounts @ covariance @ amounts)
