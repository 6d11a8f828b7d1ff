"""Makes a side's drafter for each game."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.sanguosha.modes.draft import Drafter
from simcore.sanguosha.modes.three_setup import DRAFTER_STREAM
from strategies.sanguosha.drafting.planner import Planner
from strategies.sanguosha.drafting.simple import GreedyDrafter, RandomDrafter
from strategies.sanguosha.drafting.values import Values


def drafter_rng(seed: i64, game: i64, side: i64) -> Rng:
    return Rng(seed, game, DRAFTER_STREAM + side)


def make_drafter(kind: str, values: Values, seed: i64, game: i64, side: i64) -> Drafter:
    if kind == "planner":
        return Planner(values)
    if kind == "greedy":
        return GreedyDrafter(values)
    if kind == "random":
        return RandomDrafter(drafter_rng(seed, game, side))
    raise ValueError(f"no drafter is called {kind!r}")
