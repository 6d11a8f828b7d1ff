"""Advice on the skills of Shu."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    CLUB,
    DISMANTLEMENT,
    HEART,
    INDULGENCE,
    JINK,
    LIGHTNING,
    PEACH,
    RED,
    SLASH,
    SPADE,
    Card,
    Play,
    bit,
    is_instant_trick,
    pull,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Judgement
from simcore.sanguosha.rules.targets import ANY_SLASH
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.topic import Topic
from strategies.sanguosha.advice.base import Advice, Rated
from strategies.sanguosha.advice.cards import SlashTarget, most_wanted, plain_slash_value
from strategies.sanguosha.attacks import Best, best_slash
from strategies.sanguosha.card_play import RALLYING, SHEDDING, STRIPPING
from strategies.sanguosha.odds import chance_of, known_count
from strategies.sanguosha.stakes import GAME_WON, healing_worth, hp_harm, life_worth
from strategies.sanguosha.transfers import can_attack_someone, gift_worth, strip_value
from strategies.sanguosha.weights import CARD, Weights, share
from strategies.sanguosha.worth import kind_worth, least_cost, spending_cost


@final
class Rende(Rated):
    """Gives one card at a time, each to the ally who gains most by it."""

    def set_up(self) -> None:
        self.stage = SHEDDING

    def activation(self, w: Weights, game: Game, me: Character, skill: Skill) -> Best:
        given = me.turn_note(skill)
        healing: i64 = 0
        if given < 2 <= given + me.hand_size():
            healing = healing_worth(w, me) // (2 - given)
        best = Best(10 - healing)
        for ally in game.living:
            if ally.side == me.side and ally is not me:
                card = self._best_gift(w, game, me, ally)
                best.consider(ally, self._gain(w, game, me, ally, card))
        return best

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        """The last two cards can buy a point of HP, and still serve an ally."""
        is_short = owner.hand_size() == 2 and play.worn is None and play.kind != PEACH
        if is_short and owner is game.current and game.living_on(owner.side) > 1:
            return -healing_worth(w, owner)
        return 0

    def _gain(self, w: Weights, game: Game, me: Character, ally: Character, card: Card) -> i64:
        return gift_worth(w, game, me, ally, card) - spending_cost(w, game, me, card)

    def _best_gift(self, w: Weights, game: Game, me: Character, ally: Character) -> Card:
        pick = me.hand[0]
        most: i64 = -GAME_WON
        for card in me.hand:
            gain = self._gain(w, game, me, ally, card)
            if gain > most:
                most = gain
                pick = card
        return pick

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
        return [self._best_gift(w, game, me, about)]


@final
class Zhongyi(Rated):
    """Waits for a round in which several Slashes are coming."""

    def set_up(self) -> None:
        self.stage = RALLYING

    def extra_damage(self, owner: Character, topic: Topic, user: Character, kind: i64) -> i64:
        return 1 if kind == SLASH and owner.pile and user.side == owner.side else 0

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        waiting = max(260 - 50 * game.outcome.rounds, 40)
        return waiting + least_cost(w, game, me, me.hand_cards_in(RED), 1)

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        own = min(known_count(game, me, me, SLASH) - 1, me.slash_limit - game.slashes_counted)
        value = max(own, 0) * best_slash(w, game, me, ANY_SLASH, 0).value
        for ally in game.living:
            if ally.side == me.side and ally is not me and game.mode.has_turn_left(game, ally):
                if can_attack_someone(game, ally) and not ally.awaits(INDULGENCE):
                    slashes: i64 = 2 if ally.slash_limit > 1 else 1
                    value += slashes * (60 + chance_of(game, me, ally, SLASH) * 2 // 3)
        return value


def _escapes(me: Character, trick: Play, card: Card) -> bool:
    suit = me.suit_of(card)
    if trick.kind == LIGHTNING:
        return suit != SPADE or not 2 <= card.rank <= 9
    return suit == (HEART if trick.kind == INDULGENCE else CLUB)


@final
class Guanxing(Rated):
    """On top: his judgements, his two draws, then what suits the next player. The rest go under."""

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
        if least:
            return options  # the order at the bottom
        left = options.copy()
        top: list[Card] = []
        for trick in me.delayed[::-1]:
            safe = [card for card in left if _escapes(me, trick, card)]
            if not safe:
                return top  # an unseen card has a better chance
            card = self._least_useful(w, me, safe)
            pull(left, card)
            top.append(card)
        for _ in range(min(2, len(left))):
            card = most_wanted(w, game, me, me, left)
            if gift_worth(w, game, me, me, card) < 75:
                return top
            pull(left, card)
            top.append(card)
        following = game.mode.next_player(game)
        helps = following is not None and following.side == me.side
        return top + [c for c in left if (kind_worth(w, me, c.kind, 0) > CARD) == helps]

    def _least_useful(self, w: Weights, me: Character, cards: list[Card]) -> Card:
        pick = cards[0]
        for card in cards:
            if kind_worth(w, me, card.kind, 0) < kind_worth(w, me, pick.kind, 0):
                pick = card
        return pick


@final
class EmptyHand(Rated):
    """空城 and 连营: using the last hand card pays."""

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        return 90 if owner.hand_size() == 1 and play.worn is None else 0


@final
class Longdan(Rated):
    def set_up(self) -> None:
        self.favoured_kinds = bit(SLASH)
        self.favour = 45


@final
class Jiuzhu(Rated):
    def payment_value(self, w: Weights, game: Game, me: Character, about: Character) -> i64:
        if about.hp < 0 and not about.is_vital:
            return -GAME_WON
        return life_worth(w, game, about) - hp_harm(w, game, me, me, 1)


@final
class Tieqi(Rated):
    def match_worth(self, w: Weights, game: Game, me: Character, judgement: Judgement) -> i64:
        target = judgement.affected
        return -share(hp_harm(w, game, me, target, 1) - w.burn, chance_of(game, me, target, JINK))


@final
class Jizhi(Rated):
    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        return CARD if is_instant_trick(play.kind) else 0

    def set_up(self) -> None:
        self.favoured_kinds = bit(INDULGENCE) - bit(DISMANTLEMENT)  # the instant tricks
        self.favour = 70


@final
class Tiaoxin(SlashTarget):
    def set_up(self) -> None:
        self.stage = STRIPPING
        self.strength = 160
        self.play_phase = 40

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        if target.side == me.side or not target.has_cards():
            return 0
        obeys = chance_of(game, me, target, SLASH)
        struck = plain_slash_value(w, game, me, target, me) + w.burn
        return share(struck, obeys) + share(strip_value(w, game, me, target, False), 100 - obeys)

    def refusal_cost(self, w: Weights, game: Game, me: Character) -> i64:
        return w.strip


@final
class Zhiji(Advice):
    def set_up(self) -> None:
        self.strength = 90

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        return 90 if owner.hand_size() == 1 and play.worn is None and owner.hp > 1 else 0

    def choose_option(
        self, w: Weights, game: Game, me: Character, about: Character, options: list[str]
    ) -> i64:
        return options.index("recover" if me.hp <= 2 and me.lost_hp() > 1 else "draw")
