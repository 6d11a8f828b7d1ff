"""Advice on the 3v3 mode's own questions: who moves next, and when to give up."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import (
    ARCHERY_ATTACK,
    DISMANTLEMENT,
    DUEL,
    INDULGENCE,
    PEACH,
    SAVAGE_ASSAULT,
    SLASH,
    SNATCH,
)
from simcore.sanguosha.rules.targets import ANY_SLASH, in_range
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.attacks import best_slash
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.odds import known_count, seen_in_hand
from strategies.sanguosha.stakes import pending_harm
from strategies.sanguosha.tables import LEADER_AGAINST, UNIT_COLUMNS, UNITS
from strategies.sanguosha.traits import profile_of
from strategies.sanguosha.weights import CARD, Weights

_ORDINARY_BLOW: Final = 3 * CARD
_GREATEST_BLOW: Final = 15 * CARD


def _strippers(game: Game, me: Character, who: Character) -> i64:
    return known_count(game, me, who, DISMANTLEMENT) + known_count(game, me, who, SNATCH)


def _can_be_freed(game: Game, me: Character, who: Character) -> bool:
    for ally in game.living:
        if is_friend(who, ally) and ally is not who and game.mode.has_turn_left(game, ally):
            if _strippers(game, me, ally) > 0:
                return True
    return False


def _threats_to(game: Game, who: Character) -> i64:
    count: i64 = 0
    for enemy in game.living:
        if not is_friend(who, enemy) and game.mode.has_turn_left(game, enemy):
            count += 1 if in_range(game, enemy, who, None) else 0
    return count


@final
class Urgency:
    """What is gained if this character moves now: for its unit, and against the other vanguard."""

    def __init__(self, w: Weights, game: Game, me: Character, who: Character) -> None:
        self.w = w
        self.who = who
        self.for_unit: i64 = 0
        self.to_be_first: i64 = 0
        self.column: i64 = 0
        harm: i64 = pending_harm(w, game, me, who, who.delayed[0]) if who.delayed else i64(0)
        blow: i64 = 0
        if known_count(game, me, who, SLASH) > 0:
            blow = min(best_slash(w, game, who, ANY_SLASH, 0).value, _GREATEST_BLOW)
        masses = seen_in_hand(me, who, SAVAGE_ASSAULT) + seen_in_hand(me, who, ARCHERY_ATTACK)
        attacks = seen_in_hand(me, who, DUEL) + seen_in_hand(me, who, INDULGENCE)
        profile = profile_of(who)
        self._add(100 * min(who.hand_size(), 8))
        self._add(100 if who.hp <= 1 else 0)
        self._add(100 if who.hp == 2 else 0)
        self._add(harm)
        self._add(harm if harm > 0 and _can_be_freed(game, me, who) else i64(0))
        self._add(min(blow, _ORDINARY_BLOW))
        self._add(max(blow - _ORDINARY_BLOW, 0))
        self._add(100 * min(_strippers(game, me, who), 2))
        self._add(100 * min(masses, 2))
        self._add(100 if who.is_wounded() and seen_in_hand(me, who, PEACH) > 0 else 0)
        self._add(100 if profile.is_helper else 0)
        self._add(profile.play_phase)
        self._add(100 * min(attacks, 2))
        self._add(100 * _threats_to(game, who) if who.hp <= 2 else i64(0))

    def _add(self, percent: i64) -> None:
        """The next column of `unit`."""
        cell = UNITS + self.column
        self.column += 1
        if self.who.is_vital:
            self.for_unit += self.w.times(cell, percent)
        else:
            self.for_unit += self.w.times(cell + UNIT_COLUMNS, percent)
            self.to_be_first += self.w.times(cell + 2 * UNIT_COLUMNS, percent)


def unit_prices(w: Weights, game: Game, me: Character, options: list[Character]) -> list[i64]:
    """What is gained if each one's unit moves now, with it first, and not after the enemy's."""
    urgencies = [Urgency(w, game, me, who) for who in options]
    waiting: i64 = 0
    for enemy in game.living:
        if not is_friend(me, enemy) and game.mode.has_turn_left(game, enemy):
            waiting |= 1 if enemy.is_vital else 2
    prices: list[i64] = []
    for own in urgencies:
        is_leader = own.who.is_vital
        price = w.at(LEADER_AGAINST + waiting) if is_leader else w.initiative
        for other in urgencies:
            if other.who.is_vital == is_leader:
                price += other.for_unit + own.to_be_first // 2 - other.to_be_first // 2
        prices.append(price)
    return prices


@final
class Unit(Advice):
    def choose_character(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        prices = unit_prices(w, game, me, options)
        return options[prices.index(max(prices))]


@final
class PlayingOn(Advice):
    """Gives up only as a lone leader at 1 HP, with no Peach, against a leader in good health."""

    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        if me.hp > 1 or game.living_on(me.side) > 1 or known_count(game, me, me, PEACH) > 0:
            return True
        for enemy in game.living:
            if enemy.is_vital and not is_friend(me, enemy) and enemy.hp < 3:
                return True
        return game.living_on(1 - me.side) == 1
