"""Advice on the skills of Wu."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    ACTIVATION,
    DUEL,
    HEART,
    INDULGENCE,
    PEACH,
    SLASH,
    SUIT_IDS,
    WEAPON,
    Card,
    Play,
    bit,
    suit_id,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kind_counts import count_kind
from simcore.sanguosha.rules.targets import ANY_SLASH
from strategies.sanguosha.advice.base import Rated
from strategies.sanguosha.advice.cards import plain_slash_value
from strategies.sanguosha.attacks import best_slash
from strategies.sanguosha.card_play import DRAWING, RALLYING, SHEDDING
from strategies.sanguosha.odds import known_count, visible_hand
from strategies.sanguosha.stakes import (
    GAME_WON,
    damage_value,
    gain_value,
    healing_worth,
    hp_harm,
)
from strategies.sanguosha.transfers import hand_strip_value
from strategies.sanguosha.weights import CARD, Weights, share
from strategies.sanguosha.worth import (
    cheapest,
    hand_worth,
    least_cost,
    loss_of_equipped,
    overflow,
    total_cost,
)

_FRESH_CARD: Final = 105


@final
class Zhiheng(Rated):
    """Once all else is played, trades whatever is worse than a fresh card."""

    def set_up(self) -> None:
        self.stage = SHEDDING

    def _unwanted(self, w: Weights, game: Game, me: Character) -> list[Card]:
        cards = [card for card in me.equipment if loss_of_equipped(w, game, me, card) < 60]
        kept: list[Card] = []
        for card in me.hand:
            if hand_worth(w, me, card, count_kind(kept, card.kind)) < _FRESH_CARD:
                cards.append(card)
            else:
                kept.append(card)
        return cards + cheapest(w, game, me, kept, max(len(kept) - me.hand_limit(), 0))

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        return 40 * len(self._unwanted(w, game, me))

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
        return self._unwanted(w, game, me) or cheapest(w, game, me, options, 1)


@final
class Keji(Rated):
    """A Slash costs the hoard, so it waits for a good blow or a volley."""

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        if play.kind != SLASH or game.slashed_in_play_phase:
            return 0
        volley = max(min(owner.in_hand(SLASH), owner.slash_limit), 1)
        hoard = owner.hand_size() - volley - owner.hand_limit()
        if hoard <= 0 or hoard > 16:  # a hoard that large starves the table
            return 0
        return -45 * min(hoard, 6) // volley


@final
class Kurou(Rated):
    def set_up(self) -> None:
        self.stage = DRAWING

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        peaches = me.in_hand(PEACH)
        if me.hp + peaches <= 1 or len(game.draw_pile) + len(game.discard_pile) < 12:
            return 0
        gain: i64 = 2 * CARD - 25 * overflow(me) - (60 if me.hp <= 2 else 0)
        if game.slashes_counted < me.slash_limit:
            blow = best_slash(w, game, me, ANY_SLASH, 0).value
            if me.slash_limit > 2:
                if blow > w.slash and known_count(game, me, me, SLASH) > 0:
                    return 0  # first see what the Slashes in hand achieve
                gain = 150 + blow * 2 // 3
            elif known_count(game, me, me, SLASH) == 0:
                gain += blow // 5
        return gain - share(hp_harm(w, game, me, me, 1), w.own_side)


@final
class Fanjian(Rated):
    """Comes last, when the hand is at its cheapest."""

    def set_up(self) -> None:
        self.stage = SHEDDING

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        return total_cost(w, game, me, me.hand) // me.hand_size()

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        if target.side == me.side:
            return 0
        gift: i64 = 0 if target.is_objective else 60 + 150 * me.in_hand(PEACH) // me.hand_size()
        return share(damage_value(w, game, me, me, target, 1), 75) - gift

    def choose_option(
        self, w: Weights, game: Game, me: Character, about: Character, options: list[str]
    ) -> i64:
        seen = visible_hand(me, about)
        # With nothing to go on, players keep Jinks and Peaches, and most Jinks are ♦.
        return SUIT_IDS.index(suit_id(me.suit_of(seen[0])) if seen else "diamond")


@final
class Liuli(Rated):
    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        return least_cost(w, game, me, me.cards(), 1)

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        here = plain_slash_value(w, game, me, about, me) * 3  # as if she could not pass it on
        return plain_slash_value(w, game, me, about, target) - here


@final
class Jieyin(Rated):
    def set_up(self) -> None:
        self.stage = RALLYING

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        return least_cost(w, game, me, me.hand, 2) - healing_worth(w, me)

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        return gain_value(me, target, healing_worth(w, target))


@final
class Xiaoji(Rated):
    def set_up(self) -> None:
        self.favoured_kinds = bit(ACTIVATION) - bit(WEAPON)  # all equipment
        self.favour = 110


@final
class Yinghun(Rated):
    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        return 70 if owner.hp > 2 else 0

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        swing = me.lost_hp() - 1
        if target.side == me.side:
            usable: i64 = 55 if target.awaits(INDULGENCE) else 95
            return 30 + swing * usable + (10 if target.hp <= 2 or target.is_vital else 0)
        lost = min(swing, target.card_count())
        each: i64 = hand_strip_value(w, me, target) - 15 if target.hand_size() else 90
        return lost * each - 30

    def choose_option(
        self, w: Weights, game: Game, me: Character, about: Character, options: list[str]
    ) -> i64:
        return options.index("draw more" if about.side == me.side else "discard more")


@final
class Tianxiang(Rated):
    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        # Always less than the HP: she may hold no ♥, and must not be talked out of dodging.
        return w.hp * min(owner.hand_size(), 3) // 8

    def set_up(self) -> None:
        self.favoured_suits = HEART
        self.favour = 70

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        damage = game.damage
        spared = hp_harm(w, game, me, me, 1 if damage is None else damage.amount)
        return least_cost(w, game, me, me.hand_cards_in(HEART), 1) - 70 - share(spared, w.own_side)

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        damage = game.damage
        if damage is None:
            return -GAME_WON
        value = damage_value(w, game, me, damage.source, target, damage.amount)
        if damage.amount >= target.hp:
            return value
        drawn = target.lost_hp() + damage.amount  # a card is about half a point of HP
        return value + gain_value(me, target, drawn * w.hp // 2)


@final
class Jiang(Rated):
    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        return CARD if play.kind == DUEL or (play.kind == SLASH and play.is_red()) else 0


@final
class Hunzi(Rated):
    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        return 150 if owner.hp - amount == 1 else 0


@final
class Hongyuan(Rated):
    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        return game.living_on(me.side) > 2 or me.hand_size() >= me.hand_limit()

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        return max(CARD - 5 * target.hand_size() - 5 * target.hp, 1)
