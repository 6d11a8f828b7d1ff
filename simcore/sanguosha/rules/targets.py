"""Distance, range, and who may be the target of what."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    ACTIVATION,
    AMAZING_GRACE,
    ARCHERY_ATTACK,
    COLLATERAL,
    DISMANTLEMENT,
    DUEL,
    INDULGENCE,
    LIGHTNING,
    MINUS_HORSE,
    SAVAGE_ASSAULT,
    SLASH,
    SNATCH,
    SUPPLY_SHORTAGE,
    WEAPON,
    Card,
    Play,
    bit,
    holds,
    is_trick,
    virtual,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.mode import UNREACHABLE
from simcore.sanguosha.skill import FORBIDS, TRICK_REACH

ANY_SLASH: Final = virtual(SLASH, None)
_AIMED: Final = (
    1 << SLASH
    | 1 << DISMANTLEMENT
    | 1 << SNATCH
    | 1 << DUEL
    | 1 << COLLATERAL
    | 1 << INDULGENCE
    | 1 << SUPPLY_SHORTAGE
)


def distance(game: Game, start: Character, end: Character, spent: Card | None) -> i64:
    """`spent` is an equipped card given up for this very action, which so does not help it."""
    closing = start.closing
    if spent is not None and spent.kind == MINUS_HORSE:
        closing -= 1
    if end.is_objective:
        return game.mode.objective_distance(game, start, end, closing)
    steps = start.ring_place - end.ring_place
    if steps < 0:
        steps = -steps
    ring: i64 = len(game.living)
    total = min(steps, ring - steps) - closing + end.remoteness
    if start.side != end.side:
        total += end.cover
    return max(total, 1)


def in_range(game: Game, attacker: Character, target: Character, spent: Card | None) -> bool:
    reach = i64(1) if spent is not None and spent.kind == WEAPON else attacker.reach
    return distance(game, attacker, target, spent) <= reach


def is_forbidden(game: Game, target: Character, play: Play) -> bool:
    return target.hooks & FORBIDS != 0 and _a_skill_forbids(game, target, play)


def _a_skill_forbids(game: Game, target: Character, play: Play) -> bool:
    for skill in target.skills:
        if skill.forbids(game, target, play):
            return True
    return False


def may_attack(game: Game, user: Character, target: Character, play: Play) -> bool:
    """Whether a Slash or Duel may target it, at any distance."""
    if target is user or not target.alive or is_forbidden(game, target, play):
        return False
    return not target.is_objective or distance(game, user, target, None) != UNREACHABLE


def may_slash(game: Game, user: Character, target: Character, play: Play) -> bool:
    return (
        target is not user
        and target.alive
        and in_range(game, user, target, play.worn)
        and not is_forbidden(game, target, play)
    )


def everyone_attackable(game: Game, user: Character, play: Play) -> list[Character]:
    return [each for each in game.living + game.objectives if may_attack(game, user, each, play)]


def collateral_victims(
    game: Game, user: Character, holder: Character, play: Play
) -> list[Character]:
    hand = user.hand
    if user.hooks & FORBIDS:  # legality is tested as if the card had left the hand
        user.set_hand([card for card in hand if not holds(play.cards, card)])
    victims = [each for each in game.living if may_slash(game, holder, each, ANY_SLASH)]
    if user.hand is not hand:
        user.set_hand(hand)
    return victims


def _within_trick_reach(game: Game, user: Character, target: Character, play: Play) -> bool:
    reach: i64 = 1
    if user.hooks & TRICK_REACH:
        for skill in user.skills:
            reach = max(reach, skill.trick_reach(play.kind))
    return distance(game, user, target, play.worn) <= reach


def needs_target(play: Play) -> bool:
    """Whether its user names a target, as against a card whose targets are given."""
    if play.kind == ACTIVATION:
        return play.skill is not None and play.skill.needs_target
    return bit(play.kind) & _AIMED != 0


def can_target(game: Game, user: Character, play: Play, target: Character) -> bool:
    """For a play that `needs_target`."""
    kind = play.kind
    if kind == SLASH:
        return may_slash(game, user, target, play)
    if kind == DUEL:
        return may_attack(game, user, target, play)
    if kind == ACTIVATION:
        return target.alive and play.skill is not None and play.skill.can_aim_at(game, user, target)
    if target is user or target.is_objective or not target.alive:
        return False
    if is_forbidden(game, target, play):
        return False
    if kind == DISMANTLEMENT or kind == SNATCH:
        if not target.has_cards() and not target.delayed:
            return False
        return kind == DISMANTLEMENT or _within_trick_reach(game, user, target, play)
    if kind == COLLATERAL:
        return target.weapon is not None and len(collateral_victims(game, user, target, play)) > 0
    if target.awaits(kind):
        return False
    return kind == INDULGENCE or _within_trick_reach(game, user, target, play)


def is_mass_trick(kind: i64) -> bool:
    return SAVAGE_ASSAULT <= kind <= AMAZING_GRACE


def _is_in_mass_trick(game: Game, user: Character, play: Play, who: Character) -> bool:
    if who is user and (play.kind == SAVAGE_ASSAULT or play.kind == ARCHERY_ATTACK):
        return False
    return not is_forbidden(game, who, play)


def given_targets(game: Game, user: Character, play: Play) -> list[Character]:
    """The targets of a card whose user names none, counter-clockwise from the user."""
    if is_mass_trick(play.kind):
        return [each for each in game.living if _is_in_mass_trick(game, user, play, each)]
    return [user]


def can_use_unaimed(game: Game, user: Character, play: Play) -> bool:
    """For a play that does not `needs_target`."""
    kind = play.kind
    if not is_trick(kind):
        return True
    if is_mass_trick(kind):
        for each in game.living:
            if _is_in_mass_trick(game, user, play, each):
                return True
        return False
    return not is_forbidden(game, user, play) and not (kind == LIGHTNING and user.awaits(kind))


def is_legal(game: Game, user: Character, move: Move) -> bool:
    target = move.target
    if not needs_target(move.play):
        return target is None and can_use_unaimed(game, user, move.play)
    return (
        target is not None
        and game.characters[target.seat] is target
        and can_target(game, user, move.play, target)
    )


def legal_moves(game: Game, user: Character, plays: list[Play]) -> list[Move]:
    moves: list[Move] = []
    for play in plays:
        if needs_target(play):
            for target in game.characters:
                if can_target(game, user, play, target):
                    moves.append(Move(play, target))
        elif can_use_unaimed(game, user, play):
            moves.append(Move(play, None))
    return moves
