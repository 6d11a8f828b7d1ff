"""Fitting the worth of a position to who went on to win. Internal."""

from collections.abc import Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from balancesim.fitting.gathering import Floats, Positions

_STEPS: Final = 15
_RIDGE: Final = 1.0  # toward the start: it settles cells that the games cannot tell apart
_FIXED: Final = 1e9
_LONGEST_STEP: Final = 0.7  # of a cell of the spread, which is a logarithm

Mask = NDArray[np.bool_]


def _logits(features: NDArray[np.float32], cells: Floats) -> tuple[Floats, Floats]:
    """Each side's, and what a unit of worth adds to one."""
    sums = (features @ cells.astype(np.float32)).astype(np.float64)
    sharpness = np.log(2) / 2 ** sums[:, -1:].clip(-4, 10)
    return sums[:, :-1] * sharpness, sharpness


def _chances(logits: Floats, in_play: Mask) -> Floats:
    logits = np.where(in_play, logits, -np.inf)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def _normal_equations(part: Positions, cells: Floats, talents: Floats) -> tuple[Floats, Floats]:
    """For the cells, and after them the talents."""
    logits, sharpness = _logits(part.features, cells)
    logits += part.members @ talents * sharpness
    expected = _chances(logits, part.in_play)
    slopes = part.features[:, :-1] * sharpness[:, :, None]
    slopes -= np.log(2) * logits[:, :, None] * part.features[:, -1:]
    slopes = np.concatenate([slopes, part.members * sharpness[:, :, None]], axis=2)
    slopes -= (slopes * expected[:, :, None]).sum(axis=1, keepdims=True)
    flat = slopes.reshape(-1, slopes.shape[2])
    weighed = flat * np.sqrt(expected).reshape(-1, 1)
    return weighed.T @ weighed, flat.T @ ((part.results - expected) * part.in_play).ravel()


def _step(
    parts: Sequence[Positions],
    numbers: Floats,
    prior: Floats,
    ridge: Floats,
    of_spread: Mask,
    unit: Floats,
) -> Floats:
    """It leaves `unit @ numbers` at 1."""
    information = np.diag(ridge) + _FIXED * np.outer(unit, unit)
    pull = ridge * (prior - numbers) + _FIXED * unit * (1 - unit @ numbers)
    for part in parts:
        more = _normal_equations(part, *np.split(numbers, [len(of_spread)]))
        information, pull = information + more[0], pull + more[1]
    step = np.linalg.solve(information, pull)
    longest = np.abs(step[: len(of_spread)][of_spread]).max()
    return np.asarray(step / max(1, longest / _LONGEST_STEP))


def fit_positions(
    parts: Sequence[Positions], start: Floats, prior: Floats, of_spread: Mask, of_unit: Mask
) -> Floats:
    """By Fisher scoring. On average, the cells `of_unit` add up to 1 for each of the first's count.

    A strong general often has many cards and full HP, which would get the credit for its wins. So
    each general has a talent while the worths are fitted. Those are then dropped, and the spread
    alone is fitted again.
    """
    count, nobody = len(start), np.zeros(parts[0].members.shape[2])
    amounts = np.sum([part.features[:, :-1].sum(axis=(0, 1)) for part in parts], axis=0)
    shares = np.where(of_unit, amounts / amounts[of_unit][0], 0)
    numbers, prior = np.concatenate([start, nobody]), np.concatenate([prior, nobody])
    ridge = np.full(len(numbers), _RIDGE)
    ridge[np.argmax(of_unit)] = _FIXED
    is_worth = np.concatenate([~of_spread & (amounts != 0), nobody == 0])
    for _ in range(_STEPS):
        step = _step(parts, numbers, prior, ridge, of_spread, np.concatenate([shares, nobody]))
        numbers += step
        if np.abs(step).max() < 0.02:
            break
    numbers[count:] = 0
    ridge[is_worth] = _FIXED
    for _ in range(2):
        numbers += _step(
            parts, numbers, np.where(is_worth, numbers, prior), ridge, of_spread, 0 * numbers
        )
    return numbers[:count]


def calibration(parts: Sequence[Positions], cells: Floats) -> dict[str, float]:
    """The share of the results' variance that it explains, and its mean miss over ten bands."""
    expected = np.concatenate(
        [_chances(_logits(part.features, cells)[0], part.in_play)[part.in_play] for part in parts]
    )
    results = np.concatenate([part.results[part.in_play] for part in parts])
    bands = np.minimum(expected * 10, 9).astype(int)
    misses = np.bincount(bands, results - expected)
    return {
        "explained": round(float(1 - np.mean((results - expected) ** 2) / np.var(results)), 4),
        "miscalibration": round(float(np.abs(misses).sum() / len(results)), 4),
    }
