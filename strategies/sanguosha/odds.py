"""Guessing at hands from what a seat may know. The only module that looks into another's hand."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.cards import Card
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kind_counts import count_in, count_kind
from simcore.sanguosha.kinds import ACTIVATION, FIRST_WRITTEN_KIND, PEACH, bit
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.tables import UNSEEN
from strategies.sanguosha.traits import BLUFFS, own_flags
from strategies.sanguosha.weights import Weights

_MILLION: Final = 1_000_000


def visible_hand(me: Character, who: Character) -> list[Card]:
    return who.hand if me.sees(who) else who.shown


def seen_in_hand(me: Character, who: Character, kind: i64) -> i64:
    """Cards printed as this kind that `me` knows to be in that hand."""
    return who.in_hand(kind) if me.sees(who) else count_kind(who.shown, kind)


def known_count(game: Game, me: Character, who: Character, kind: i64) -> i64:
    """Cards that `me` knows `who` could give as this kind."""
    count = seen_in_hand(me, who, kind)
    if who.converts_to & bit(kind):
        for ability in who.abilities:
            if ability.converts_to & bit(kind) and ability.converts_cards == 1:
                if not ability.is_bluff:
                    count += len(ability.convertible(game, who, visible_hand(me, who)))
    return count


def _percent_a_card(w: Weights, who: Character, kind: i64) -> i64:
    converts = who.converts_to & bit(kind) != 0 and not own_flags(who) & BLUFFS
    if kind > PEACH:
        return 58 if converts else 7
    sifted: i64 = 2 if who.turns_begun == 0 else 1 if who.hand_size() >= who.hp else 0
    return max(min(w.at(UNSEEN + 4 * kind + (i64(3) if converts else sifted)), 95), 1)


def chance_of(
    w: Weights, game: Game, me: Character, who: Character, kind: i64, needed: i64 = 1
) -> i64:
    """The chance, in percent, that `who` can give so many cards of this kind."""
    needed -= known_count(game, me, who, kind)
    if needed <= 0:
        return 100
    unseen: i64 = min(who.hand_size() - len(visible_hand(me, who)), 16)
    if unseen < needed or who.lacks & bit(kind):
        return 0
    hit = _percent_a_card(w, who, kind)
    term: i64 = _MILLION
    for _card in range(unseen):
        term = term * (100 - hit) // 100
    too_few = term
    for found in range(1, needed):
        term = term * (unseen - found + 1) * hit // (found * (100 - hit))
        too_few += term
    return 100 - too_few // 10_000


def rescue_chance(w: Weights, game: Game, me: Character, victim: Character, needed: i64) -> i64:
    """The chance that the victim's side has the Peaches, or the victim its own remedies."""
    if count_in(victim.hand_counts, ACTIVATION) or victim.converts_to >> FIRST_WRITTEN_KIND:
        for row in game.catalogue.rescuing_kinds:
            needed -= known_count(game, me, victim, row.number)
    none: i64 = 100
    for ally in game.living:
        if is_friend(victim, ally):
            needed -= known_count(game, me, ally, PEACH)
            if not me.sees(ally) and not ally.lacks & bit(PEACH):
                miss = 100 - _percent_a_card(w, ally, PEACH)
                for _card in range(ally.hand_size() - len(ally.shown)):
                    none = none * miss // 100
    return i64(100) if needed <= 0 else (100 - none) // (needed * needed)
