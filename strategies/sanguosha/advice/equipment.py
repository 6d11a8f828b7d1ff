"""Advice on weapons and armour."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.cards import JINK, PLUS_HORSE, SLASH
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Judgement
from strategies.sanguosha.advice.base import Rated
from strategies.sanguosha.advice.cards import SlashTarget
from strategies.sanguosha.attacks import card_damage
from strategies.sanguosha.odds import chance_of
from strategies.sanguosha.stakes import damage_value, hp_harm
from strategies.sanguosha.transfers import equipment_strip_value, strip_value
from strategies.sanguosha.weights import CARD, Weights, share


@final
class DoubleSwords(Rated):
    def payment_value(self, w: Weights, game: Game, me: Character, about: Character) -> i64:
        return 0 if about.side == me.side else share(CARD, 85)


@final
class IceSword(Rated):
    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        amount = 1 if game.damage is None else game.damage.amount
        stripped = strip_value(w, game, me, about, False)
        if about.card_count() > 1:
            stripped += share(stripped, 65)
        return stripped > damage_value(w, game, me, me, about, amount)


@final
class Blade(SlashTarget):
    def set_up(self) -> None:
        self.strength = 35


@final
class Axe(Rated):
    def payment_value(self, w: Weights, game: Game, me: Character, about: Character) -> i64:
        return damage_value(w, game, me, me, about, card_damage(game, me, SLASH))


@final
class KylinBow(Rated):
    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        for card in about.equipment:
            if card.kind >= PLUS_HORSE and equipment_strip_value(w, game, me, about, card) > 0:
                return True
        return False


@final
class EightDiagram(Rated):
    def match_worth(self, w: Weights, game: Game, me: Character, judgement: Judgement) -> i64:
        wearer = judgement.affected
        has_jink = chance_of(game, me, wearer, JINK)
        return share(w.jink, has_jink) + share(hp_harm(w, game, me, wearer, 1), 100 - has_jink)
