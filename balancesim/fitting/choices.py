"""Fitting the bot's prices to what its answers turned out to be worth. Internal."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

import numpy as np
from scipy import sparse

from balancesim.fitting.gathering import Choices, Floats

_CLOSE: Final = 1.5  # answers so far behind the best are tried half as often
_FAR: Final = 6.0  # and beyond this they count for less still


@dataclass(frozen=True)
class Evidence:
    """Normal equations for the numbers themselves, so that rounds can be added up."""

    gram: Floats
    moments: Floats
    noise: float  # the variance of one result

    def after(self, earlier: "Evidence", kept: float) -> "Evidence":
        gram, moments = self.gram + kept * earlier.gram, self.moments + kept * earlier.moments
        return Evidence(gram, moments, self.noise)


def evidence(parts: Sequence[Choices], numbers: Floats) -> Evidence:
    """Only the differences within a decision count. Prices are taken as straight near `numbers`."""
    gram, moments = np.zeros((len(numbers), len(numbers))), np.zeros(len(numbers))
    squares = freedom = 0.0
    for part in parts:
        rows = len(part.prices)
        if not rows:
            continue
        members = sparse.csr_array((np.ones(rows), (part.decisions, np.arange(rows))))
        best = np.maximum.reduceat(part.prices, members.indptr[:-1])[part.decisions]
        weights = part.stakes / (1 + ((best - part.prices) / _FAR) ** 4)
        means = sparse.csr_array(members * weights / (members @ weights)[:, None])
        slopes = part.slopes - members.T @ (means @ part.slopes)
        weighed = sparse.csr_array(slopes * weights[:, None])
        gram += (slopes.T @ weighed).toarray()
        misses = part.results - part.prices
        misses -= members.T @ (means @ misses)
        moments += weighed.T @ misses
        squares += float(weights @ misses**2)
        freedom += rows - members.shape[0]
    return Evidence(gram, moments + gram @ numbers, squares / max(freedom, 1))


def refitted(
    found: Evidence, numbers: Floats, prior: Floats, leeway: Floats, pace: float
) -> Floats:
    """`leeway` is how far from the prior each is likely to be.

    Prices bend, so it goes only the share `pace` of the way to the best fit.
    """
    ridge = (found.noise + 1e-9) / leeway**2
    best = np.linalg.solve(found.gram + np.diag(ridge), found.moments + ridge * prior)
    return np.asarray(numbers + pace * (best - numbers))
