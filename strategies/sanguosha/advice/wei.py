"""Advice on the skills of Wei."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    DUEL,
    INDULGENCE,
    JINK,
    NULLIFICATION,
    SLASH,
    SUPPLY_SHORTAGE,
    Card,
    bit,
    is_equipment,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import JUDGE_PHASE, PLAY_PHASE, Game
from simcore.sanguosha.happenings import Judgement
from simcore.sanguosha.rules.targets import ANY_SLASH
from simcore.sanguosha.topic import Topic
from strategies.sanguosha.advice.base import NOTHING, Rated
from strategies.sanguosha.advice.cards import SlashTarget
from strategies.sanguosha.attacks import best_slash
from strategies.sanguosha.stakes import damage_value, delay_harm, gain_value
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.transfers import gift_worth, hand_strip_value, strip_value
from strategies.sanguosha.weights import CARD, Weights, share
from strategies.sanguosha.worth import (
    cheapest,
    hand_worth,
    least_cost,
    spending_cost,
)


def is_hostile(owner: Character, source: Character | None) -> bool:
    return source is not None and source.side != owner.side and not source.is_objective


@final
class Jianxiong(Rated):
    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        return 0 if source is None else 75


@final
class Fankui(Rated):
    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        return 150 if source is not None and is_hostile(owner, source) and source.has_cards() else 0

    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        return about.side != me.side or strip_value(w, game, me, about, False) > -40


@final
class Retrial(Rated):
    """鬼才 and 缓释: spend the cheapest card that turns the judgement, if that is worth it."""

    def choose_cards(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Card],
        least: i64,
        optional: bool,
    ) -> list[Card]:
        judgement = game.judgement
        if judgement is None or judgement.card is None:
            return NOTHING
        worth = advice_on(judgement.topic).match_worth(w, game, me, judgement)
        value = gain_value(me, judgement.affected, worth)
        matches = judgement.would_match(judgement.card)
        gain = -value if matches else value
        if gain <= 0:
            return NOTHING
        turning = [card for card in options if judgement.would_match(card) != matches]
        cards = cheapest(w, game, me, turning, 1)
        return cards if cards and gain > spending_cost(w, game, me, cards[0]) else NOTHING


@final
class Ganglie(Rated):
    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        if source is None or not is_hostile(owner, source):
            return 0
        return 400 if source.hp == 1 and source.hand_size() < 3 else 120


@final
class Ganglie3v3(Rated):
    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        return 140

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        value = damage_value(w, game, me, me, target, 1)
        return value if target.hand_size() < 2 else min(value, 2 * hand_strip_value(w, me, target))


@final
class Tuxi(Rated):
    """Two stolen cards beat two drawn; one does only if it was a weak enemy's last."""

    def choose_character(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        pick: Character | None = None
        most: i64 = -CARD
        enemies: i64 = 0
        for other in options:
            if other.side != me.side:
                enemies += 1
                value = hand_strip_value(w, me, other)
                if value > most:
                    most = value
                    pick = other
        is_first = about is me
        return None if is_first and enemies < 2 and most < 150 else pick


@final
class Luoyi(Rated):
    def extra_damage(self, owner: Character, topic: Topic, user: Character, kind: i64) -> i64:
        return (
            1 if user is owner and (kind == SLASH or kind == DUEL) and owner.turn_note(topic) else 0
        )

    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        if game.is_skipped(PLAY_PHASE):
            return False
        if me.in_hand(DUEL):
            return True
        return me.in_hand(SLASH) > 0 and best_slash(w, game, me, ANY_SLASH, 0).value > 135

    def set_up(self) -> None:
        self.favoured_kinds = bit(SLASH) | bit(DUEL)
        self.favour = 35


@final
class Yiji(Rated):
    """Hands out the card on top of the table, then the other."""

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        return 170 * amount

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        if target.side != me.side:
            return -CARD
        return gift_worth(w, game, me, target, game.table[-1]) - 4 * target.hand_size()

    def choose_cards(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Card],
        least: i64,
        optional: bool,
    ) -> list[Card]:
        return [options[-1]]


@final
class Luoshen(Rated):
    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        return len(game.draw_pile) + len(game.discard_pile) > 8

    def match_worth(self, w: Weights, game: Game, me: Character, judgement: Judgement) -> i64:
        return 150


@final
class Shensu(SlashTarget):
    def set_up(self) -> None:
        self.strength = 170

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        if game.coming_phase == JUDGE_PHASE:
            cost: i64 = 2 * CARD - (50 if me.hand_size() >= me.hand_limit() else 0)
            for play in me.delayed:
                if play.kind == INDULGENCE or play.kind == SUPPLY_SHORTAGE:
                    cost -= delay_harm(w, game, me, play.kind) * 2 // 3
            return cost
        spare = cheapest(w, game, me, [c for c in me.cards() if is_equipment(c.kind)], 1)
        cost = least_cost(w, game, me, spare, 1)
        for card in me.hand:
            if card is not spare[0] and card.kind != JINK and card.kind != NULLIFICATION:
                cost += share(hand_worth(w, me, card, 0), 55)
        return cost + 40 * max(me.hand_size() - 1 - me.hand_limit(), 0)
