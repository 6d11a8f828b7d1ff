"""Choosing patches, by turns of measuring and of asking the model. Internal."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Final

import numpy as np

from balancesim.patching.knobs import Knob, Patch
from balancesim.patching.model import Model
from reports.stats.estimates import Estimate

Move = tuple[Knob, int]

_FIRST_TRIALS: Final = 8
_ROUNDS: Final = 3
_SPARES: Final = 4  # changes beyond those wanted, which each round also tries
_LONG_STEP: Final = 0.75  # the share of its gain for which a step of more than 1 counts
_MOST_COMBINED: Final = 3
_MOST_TRIED: Final = 5  # for one member, in a round
_MOST_OFFERED: Final = 3


@dataclass(frozen=True)
class Trial:
    ratings: Mapping[int, Estimate]
    silenced: frozenset[str] = frozenset()  # skills that were then hardly ever used


Measurer = Callable[[Sequence[Patch]], Sequence[Trial]]


class _Search:
    def __init__(self, knobs: Sequence[Knob], members: int, measure: Measurer) -> None:
        self.model = Model(knobs, members)
        self.moves = [(knob, value) for knob in knobs for value in knob.reach]
        self.tried: list[Patch] = []
        self._measure = measure

    def play(self, patches: Sequence[Patch]) -> None:
        for patch, trial in zip(patches, self._measure(patches), strict=True):
            self.model.observe(patch, trial.ratings)
            self.tried.append(patch)
            for knob, value in patch.items():
                if knob.is_text and knob.part in trial.silenced:
                    self._forbid(knob, value)

    def _forbid(self, knob: Knob, value: int) -> None:
        """That value, and any further the same way."""
        way = value - knob.value
        self.moves = [(k, v) for k, v in self.moves if k != knob or (v - value) * way < 0]

    def first_steps(self, owner: int) -> list[Move]:
        """More HP, power or hit is better; a number in a text may be a cost."""
        is_strong = self.model.ratings({})[owner] > 0
        return [
            (knob, value)
            for knob, value in self.moves
            if owner in knob.owners
            and abs(value - knob.value) == 1
            and (knob.is_text or (value < knob.value) == is_strong)
        ]


def _greedy(model: Model, moves: Iterable[Move], most: int, margin: float) -> Patch:
    """Each change is the one expected to take most off the variance. Doubt counts against it."""
    patch: dict[Knob, int] = {}
    effects = {move: model.effect(*move) for move in moves}
    while len(patch) < most:
        now = model.ratings(patch)
        now -= now.mean()
        gains = {}
        for (knob, value), (effect, doubt) in effects.items():
            own = now[list(knob.owners)]
            if knob not in patch and np.abs(own).max() > margin:
                gain = float((own**2 - (own + effect) ** 2 - doubt).sum())
                gains[knob, value] = gain * (1 if abs(value - knob.value) == 1 else _LONG_STEP)
        if max(gains.values(), default=0) < margin**2:
            break
        knob, value = max(gains, key=gains.__getitem__)
        patch[knob] = value
    return patch


def _first_trials(search: _Search, members: Sequence[int]) -> list[Patch]:
    """Each gives every one of these members another of its changes."""
    steps = [own for member in members if (own := search.first_steps(member))]
    count = max([_FIRST_TRIALS, *map(len, steps)]) if steps else 0
    return [
        dict(own[(trial + at) % len(own)] for at, own in enumerate(steps)) for trial in range(count)
    ]


def narrow(
    knobs: Sequence[Knob], unchanged: Trial, measure: Measurer, most: int, margin: float
) -> tuple[Patch, list[float]]:
    """At most so many changes; and the spread expected with none, the first, the first two…"""
    count = len(unchanged.ratings)
    search = _Search(knobs, count, measure)
    model = search.model
    model.observe({}, unchanged.ratings)
    furthest = np.argsort(-np.abs(model.ratings({})), kind="stable").tolist()
    movable = [each for each in furthest if search.first_steps(each)]
    # The others stay as they are, and show how far the field has moved.
    search.play(_first_trials(search, movable[: min(most + _SPARES, max(3 * count // 4, 1))]))
    for _ in range(_ROUNDS):
        best = _greedy(model, search.moves, most + _SPARES, margin)
        others = [move for move in search.moves if move not in best.items()]
        second = _greedy(model, others, most + _SPARES, margin)
        search.play([patch for patch in (best, second) if patch])
    seen = {move for patch in search.tried for move in patch.items()}
    chosen = list(_greedy(model, (m for m in search.moves if m in seen), most, margin).items())
    spreads = [float(model.ratings(dict(chosen[:size])).std()) for size in range(len(chosen) + 1)]
    return dict(chosen), spreads


def _size(patch: Patch) -> int:
    return sum(abs(value - knob.value) for knob, value in patch.items())


def _combined(moves: Sequence[Move]) -> Iterator[Patch]:
    values: dict[Knob, list[int]] = {}
    for knob, value in moves:
        values.setdefault(knob, []).append(value)
    for size in range(1, _MOST_COMBINED + 1):
        for knobs in combinations(values, size):
            for chosen in product(*(values[knob] for knob in knobs)):
                yield dict(zip(knobs, chosen, strict=True))


def mend(
    knobs: Sequence[Knob], unchanged: Trial, members: int, measure: Measurer, margin: float
) -> list[Patch]:
    """For the one member who is rated: the smallest patches that bring it in line, or nearest."""
    [member] = unchanged.ratings
    search = _Search(knobs, members, measure)
    model = search.model
    model.observe({}, unchanged.ratings)
    search.play([{knob: value} for knob, value in search.moves if abs(value - knob.value) == 1])

    def ranked(patches: Iterable[Patch]) -> list[Patch]:
        start = float(model.ratings({})[member])
        effects = {move: model.effect(*move) for move in search.moves}
        found = []
        for patch in patches:
            shift, doubt = map(sum, zip(*map(effects.__getitem__, patch.items()), strict=True))
            miss = math.sqrt((start + shift) ** 2 + doubt / 4)
            if miss < abs(start) - margin / 2:
                # Beyond the margin, a further step must bring it nearer by half of that.
                cost = max(miss, margin) + _size(patch) * margin / 2
                found.append(((miss > margin, cost, miss), patch))
        return [patch for _, patch in sorted(found, key=lambda each: each[0])]

    for _ in range(_ROUNDS - 1):
        # A step too far may be taken back a little with another knob, but not with a big one.
        start = float(model.ratings({})[member])
        useful = [
            (knob, value)
            for knob, value in search.moves
            if model.effect(knob, value)[0] * start < 0 or abs(value - knob.value) == 1
        ]
        best = ranked(_combined(useful))[:_MOST_TRIED]
        search.play([patch for patch in best if patch not in search.tried])
    allowed = [p for p in search.tried if all(move in search.moves for move in p.items())]
    return ranked(allowed)[:_MOST_OFFERED]
