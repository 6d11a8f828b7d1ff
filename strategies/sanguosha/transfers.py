"""The value of taking a card from someone, or giving one to an ally."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.sanguosha.cards import Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import (
    ACTIVATION,
    INDULGENCE,
    JINK,
    LIGHTNING,
    NULLIFICATION,
    PEACH,
    SLASH,
    WEAPON,
)
from simcore.sanguosha.rules.targets import in_range
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.odds import seen_in_hand, visible_hand
from strategies.sanguosha.stakes import gain_value, is_besieging, lightning_harm, pending_harm
from strategies.sanguosha.tables import STRIPPING_HAND, TO_PLAY
from strategies.sanguosha.traits import LIKES_EMPTY_HAND, own_flags, profile_of
from strategies.sanguosha.weights import Weights, share
from strategies.sanguosha.worth import hand_worth, loss_of_equipped


def _exposure(w: Weights, who: Character) -> i64:
    """Percent by which a character's cards matter more, as they stand between it and death."""
    weakness = w.when(who.hp <= 2, STRIPPING_HAND + 3 + max(who.hp, 1))
    return 100 + weakness + w.when(who.is_vital, STRIPPING_HAND + 6)


def hand_strip_value(w: Weights, me: Character, who: Character) -> i64:
    """`who` losing a random hand card; it must have one."""
    size = who.hand_size()
    if size == 1 and own_flags(who) & LIKES_EMPTY_HAND:
        return gain_value(me, who, -10)
    harm = w.strip
    if size <= 2:
        harm += w.at(STRIPPING_HAND + (0 if size == 1 else 1))
    else:
        harm += w.at(STRIPPING_HAND + 2) * min(size - 3, 8)
    harm += seen_in_hand(me, who, PEACH) * 100 // size
    harm += profile_of(who).threat // 2
    return gain_value(me, who, -share(harm, _exposure(w, who)))


def equipment_strip_value(w: Weights, game: Game, me: Character, who: Character, card: Card) -> i64:
    harm = loss_of_equipped(w, game, who, card)
    if card.kind != WEAPON and harm > 0:
        harm = share(harm, _exposure(w, who))
    return gain_value(me, who, -harm)


def delayed_strip_value(w: Weights, game: Game, me: Character, who: Character, play: Play) -> i64:
    if play.kind == LIGHTNING:
        return gain_value(me, who, lightning_harm(w, game, me, who) // 2)
    return gain_value(me, who, pending_harm(w, game, me, who, play))


def face_up_strip_value(w: Weights, game: Game, me: Character, who: Character, card: Card) -> i64:
    for play in who.delayed:
        if play.cards[0] is card:
            return delayed_strip_value(w, game, me, who, play)
    return equipment_strip_value(w, game, me, who, card)


def strip_value(w: Weights, game: Game, me: Character, who: Character, delayed_too: bool) -> i64:
    """`who` losing the card that suits `me` best."""
    best = hand_strip_value(w, me, who) if who.hand_size() else i64(-1000)
    for card in who.equipment:
        best = max(best, equipment_strip_value(w, game, me, who, card))
    if delayed_too:
        for play in who.delayed:
            best = max(best, delayed_strip_value(w, game, me, who, play))
    return best


def can_attack_someone(game: Game, who: Character) -> bool:
    for other in game.living:
        if not is_friend(who, other) and in_range(game, who, other, None):
            return True
    return is_besieging(game, who)


def gift_worth(w: Weights, game: Game, me: Character, ally: Character, card: Card) -> i64:
    """What a card that it does not yet hold would be worth to an ally, or to `me`."""
    kind = card.kind
    copies = seen_in_hand(me, ally, kind)
    if kind == SLASH or kind == JINK:
        copies += (ally.hand_size() - len(visible_hand(me, ally)) + 1) // 3
    worth = hand_worth(w, ally, card, copies)
    if kind < ACTIVATION and (
        ally is game.current or (ally is not me and game.mode.has_turn_left(game, ally))
    ):
        worth += w.at(TO_PLAY + kind) // (1 + copies)
    if kind == JINK or kind == PEACH:
        return share(worth, _exposure(w, ally))
    if kind != NULLIFICATION and ally.awaits(INDULGENCE):
        return worth // 3
    if kind == SLASH:
        if is_besieging(game, ally):
            return share(worth, 170)
        return share(worth, 115 if can_attack_someone(game, ally) else 55)
    return worth
