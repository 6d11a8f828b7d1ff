"""Advice on the DOTA mode's NPCs and upgrade marks."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Judgement
from simcore.sanguosha.modes.dota import AGILITY, MIGHT, WIT
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.stakes import danger_to, hp_harm, play_phase_worth
from strategies.sanguosha.weights import Weights, share
from strategies.sanguosha.worth import overflow


class Sting(Advice):
    """An NPC's answer to damage: its cost in cards, and its chance of costing a point of HP."""

    def __init__(self, cards: i64, hp_percent: i64) -> None:
        super().__init__()
        self.cards = cards
        self.hp_percent = hp_percent

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        if source is None:
            return 0
        cards = self.cards // 3 if overflow(source) > 1 else self.cards
        if self.hp_percent == 0:
            return cards
        harm = hp_harm(w, game, source, source, 1)
        if source.hp > 2:
            harm = share(harm, danger_to(game, source))
        return cards + share(harm, self.hp_percent)

    def match_worth(self, w: Weights, game: Game, me: Character, judgement: Judgement) -> i64:
        return -hp_harm(w, game, me, judgement.affected, 1) if self.hp_percent else -self.cards


@final
class Toll(Sting):
    """李逵 and 墨子: hand cards or else a point of HP, which is cheap with cards to spare."""

    def __init__(self, spare_needed: i64, percent: i64) -> None:
        super().__init__(0, percent)
        self.spare_needed = spare_needed

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        if source is None:
            return 0
        if overflow(source) > self.spare_needed:
            return share(50, self.hp_percent)
        return super().payback(w, game, owner, source, amount)


@final
class Zhende(Sting):
    def payment_value(self, w: Weights, game: Game, me: Character, about: Character) -> i64:
        return share(80, w.npc)


@final
class MoxiCurse(Advice):
    def match_worth(self, w: Weights, game: Game, me: Character, judgement: Judgement) -> i64:
        return -play_phase_worth(w, game, judgement.affected)


@final
class Upgrade(Advice):
    """A second Slash first, then reach, then room in the hand."""

    def choose_option(
        self, w: Weights, game: Game, me: Character, about: Character, options: list[str]
    ) -> i64:
        if me.bonus_slashes == 0 and me.slash_limit < 100:
            return MIGHT
        if me.bonus_closing < 1 or (me.bonus_closing < 2 and me.bonus_hand_limit > 0):
            return AGILITY
        return WIT if me.bonus_hand_limit <= me.bonus_slashes + 1 else MIGHT
