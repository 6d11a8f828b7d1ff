"""What the learned tables add to the worth of using a card, of a target, and of an answer."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha import kinds
from simcore.sanguosha.cards import Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.rules.targets import in_range
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.odds import known_count
from strategies.sanguosha.tables import (
    AIMING,
    AIMING_COLUMNS,
    ANSWERING,
    ANSWERING_COLUMNS,
    OBJECTIVE_COLUMNS,
    OBJECTIVES,
    USING,
    USING_COLUMNS,
)
from strategies.sanguosha.traits import profile_of
from strategies.sanguosha.weights import Weights
from strategies.sanguosha.worth import overflow

# The rows of `aiming`.
WITH_SLASH: Final = 0
WITH_DUEL: Final = 1
WITH_STRIP: Final = 2
WITH_DELAYED: Final = 3
WITH_TEXT: Final = 4

# The rows of `answering`.
TO_SLASH: Final = 0
TO_MASS_ATTACK: Final = 1
TO_DUEL: Final = 2
TO_DYING: Final = 3
TO_HARM: Final = 4
TO_STRIP: Final = 5
TO_DELAYED: Final = 6
TO_BOON: Final = 7

# The row of `using`, for each built-in kind of card.
_USING_ROWS: Final[list[i64]] = [0, 0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 8, 9, 10, 10, 11, 12, 13, 14, 14]
_WRITTEN: Final = 15
# To hang back from the towers wins a little more, and makes a game that nobody would sit through.
_PATIENT_ROUNDS: Final = 15
_HURRY_A_ROUND: Final = 8


def worth_of_use(w: Weights, game: Game, me: Character, play: Play, effect: i64, cost: i64) -> i64:
    kind = play.kind
    row = USING + USING_COLUMNS * (_USING_ROWS[kind] if kind < kinds.ACTIVATION else i64(_WRITTEN))
    worth = (w.times(row, effect) if effect > 0 else effect) - w.times(row + 1, cost)
    worth += w.at(row + 2) + w.when(overflow(game, me) > 0, row + 3) + w.when(me.hp <= 2, row + 4)
    return worth + w.when(me.is_vital, row + 5) + w.when(play.ability is not None, row + 6)


def worth_of_aim(
    w: Weights, game: Game, me: Character, card: i64, target: Character, effect: i64
) -> i64:
    """Of a card that is aimed at an enemy. No leaning makes a useless card useful."""
    if effect <= 0 or is_friend(me, target):
        return effect
    row = AIMING + AIMING_COLUMNS * card
    if target.is_objective:
        return effect + w.at(row + 15) + _leaning_to_objective(w, game, me, target)
    hp = max(target.hp, 1)
    hand = target.hand_size()
    profile = profile_of(target)
    worth = effect + w.when(hp <= 3, row + hp - 1) + w.when(hand != 3, row + 3 + min(hand, 3))
    if target.is_vital:
        worth += w.at(row + 7) + w.when(hp <= 2, row + 8)
    worth += w.when(target.armour is not None, row + 9)
    worth += w.when(game.mode.has_turn_left(game, target), row + 10)
    worth += w.times(row + 11, profile.strength) + w.when(len(profile.payback_pages) > 0, row + 12)
    worth += w.when(game.mode.may_besiege(game, target), row + 13)
    worth += w.when(target.seat == me.opposite_seat, row + 14)
    if card != WITH_DELAYED and hp <= 3:
        blows = _blows_to_follow(game, me, card, target)
        needed = hp if card == WITH_STRIP else hp - 1
        worth += w.times(row + 16, min(blows, 100 * hp))
        if needed > 0 and blows >= 100 * needed:
            worth += w.at(row + (18 if target.is_vital else 17))
    return worth


def _leaning_to_objective(w: Weights, game: Game, me: Character, target: Character) -> i64:
    mode = game.mode
    lead = game.living_on(me.side) - game.living_on(1 - me.side)
    is_npc = mode.bounty(target, me.side) >= 0
    row = OBJECTIVES + (0 if is_npc else OBJECTIVE_COLUMNS)
    worth = w.at(row) + w.when(target.hp <= 1, row + 1) + w.when(me.hp <= 2, row + 2)
    worth += w.when(me.hp <= 1, row + 3) + w.times(row + 4, 100 * max(min(lead, 2), -2))
    worth += w.when(game.living_on(1 - me.side) == 0, row + 5)
    worth += w.when(overflow(game, me) > 0, row + 6) + w.when(mode.full_side() <= 2, row + 7)
    if is_npc:
        return worth
    if mode.siege_damage_of(me) > 0:
        worth += w.at(row + 8)
    else:
        worth += w.when(mode.rounds_away(game, game.characters[me.opposite_seat]) <= 1, row + 9)
    overtime = game.outcome.rounds - _PATIENT_ROUNDS
    return worth + (_HURRY_A_ROUND * overtime if overtime > 0 and not w.is_learning else i64(0))


def _blows_to_follow(game: Game, me: Character, card: i64, target: Character) -> i64:
    """In percent: the other Slashes and attacking tricks that its side has for this target."""
    blows: i64 = -100 if card <= WITH_DUEL else 0
    for ally in game.living:
        if is_friend(me, ally) and (ally is game.current or game.mode.has_turn_left(game, ally)):
            left = ally.slash_limit - (game.slashes_counted if ally is game.current else i64(0))
            if left > 0 and in_range(game, ally, target, None):
                known = min(known_count(game, me, ally, kinds.SLASH), left)
                blows += 100 * known or (i64(50 if ally is not game.current else 0))
            if me.sees(ally):
                blows += 100 * (ally.in_hand(kinds.DUEL) + ally.in_hand(kinds.SAVAGE_ASSAULT))
                blows += 100 * ally.in_hand(kinds.ARCHERY_ATTACK)
    return max(blows, 0)


def worth_of_answer(
    w: Weights, me: Character, to: i64, about: Character, play: Play, effect: i64, cost: i64
) -> i64:
    """`about` is whose fate it decides."""
    if effect <= 0:
        return min(effect - cost, 0)
    row = ANSWERING + ANSWERING_COLUMNS * to
    worth = w.times(row, effect) - w.times(row + 1, cost) + w.at(row + 2)
    worth += w.when(about.hp == 1, row + 3) + w.when(about.hp == 2, row + 4)
    worth += w.when(about.is_vital, row + 5) + w.when(me.in_hand(play.kind) > 1, row + 6)
    return worth + w.when(play.ability is not None, row + 7)
