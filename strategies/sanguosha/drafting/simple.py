"""The two lower rungs of the drafters' ladder: `random` and `greedy`."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.sanguosha.character import General
from simcore.sanguosha.modes.draft import LINEUP_SIZE, Draft, Drafter, some_of
from strategies.sanguosha.drafting.values import Values, seated


@final
class RandomDrafter(Drafter):
    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def picks_first(self, draft: Draft, side: i64) -> bool:
        return self.rng.below(2) == 0

    def pick(self, draft: Draft, side: i64) -> General:
        return self.rng.pick(draft.available)

    def line_up(self, draft: Draft, side: i64) -> list[General]:
        return some_of(draft.picks[side], LINEUP_SIZE, self.rng)

    def moves_first(self, draft: Draft, side: i64) -> bool:
        return self.rng.below(2) == 0


@final
class GreedyDrafter(Drafter):
    """Takes the best general left and fields its three best. It knows nothing of pairs."""

    def __init__(self, values: Values) -> None:
        self.values = values

    def picks_first(self, draft: Draft, side: i64) -> bool:
        """Whether the first picker's three best would be the better, if both were greedy."""
        ranked = self.values.ranked(draft.available)[2 * draft.bans :]  # the bans take the best
        edge: i64 = 0
        firsts: i64 = 0
        seconds: i64 = 0
        for picker in draft.order:
            overall = ranked[firsts + seconds].overall
            if picker == 0:
                edge += overall if firsts < LINEUP_SIZE else i64(0)
                firsts += 1
            else:
                edge -= overall if seconds < LINEUP_SIZE else i64(0)
                seconds += 1
        return edge >= 0

    def ban(self, draft: Draft, side: i64) -> General:
        """The first picker spares the best general, for itself."""
        return self.values.ranked(draft.available)[1 if side == draft.first_picker else 0].general

    def pick(self, draft: Draft, side: i64) -> General:
        ratings = self.values.ratings
        best = ratings[draft.available[0].number]
        for general in draft.available:
            if ratings[general.number].overall > best.overall:
                best = ratings[general.number]
        return best.general

    def line_up(self, draft: Draft, side: i64) -> list[General]:
        ranked = self.values.ranked(draft.picks[side])
        return seated(ranked[0], ranked[1], ranked[2])

    def moves_first(self, draft: Draft, side: i64) -> bool:
        return self.values.first_move >= 0
