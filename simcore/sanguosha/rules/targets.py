"""Distance, range, and who may be the target of what."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.ability import UNLIMITED
from simcore.sanguosha.cards import Card, Play, holds, virtual
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.kinds import (
    ACTIVATION,
    ARCHERY_ATTACK,
    COLLATERAL,
    DISMANTLEMENT,
    DUEL,
    FIRST_WRITTEN_KIND,
    JINK,
    LIGHTNING,
    MINUS_HORSE,
    NULLIFICATION,
    PEACH,
    SAVAGE_ASSAULT,
    SLASH,
    SNATCH,
    SUPPLY_SHORTAGE,
)
from simcore.sanguosha.mode import UNREACHABLE
from simcore.sanguosha.moments import CARD_RANGE, DISTANCE, NO_TARGET, REACH
from simcore.sanguosha.rules.standing import adjusted, applies, reach_of, spending

ANY_SLASH: Final = virtual(SLASH)


def _steps_between(game: Game, start: Character, end: Character) -> i64:
    if start.alive and end.alive:
        return _shorter_way(start.ring_place - end.ring_place, len(game.living))
    return _steps_with_the_dead(game, start, end)


def _steps_with_the_dead(game: Game, start: Character, end: Character) -> i64:
    """One who has just died still has a seat in the ring."""
    seats = sorted({start.seat, end.seat, *[each.seat for each in game.living]})
    return _shorter_way(seats.index(start.seat) - seats.index(end.seat), len(seats))


def _shorter_way(steps: i64, ring: i64) -> i64:
    steps = max(steps, -steps)
    return min(steps, ring - steps)


def distance(game: Game, start: Character, end: Character, spent: Card | None) -> i64:
    """`spent` is a card given up for this very action, which so does not help it."""
    closing = start.closing
    if spent is not None and spent.kind == MINUS_HORSE and holds(start.equipment, spent):
        closing -= 1
    if end.is_objective:
        total = game.mode.objective_distance(game, start, end, closing)
        if total == UNREACHABLE:
            return total
    else:
        total = _steps_between(game, start, end) - closing + end.remoteness
        if end.cover:
            total += end.cover[start.seat]
    if game.rules(start, DISTANCE):
        total = adjusted(game, DISTANCE, start, end, spending(spent), total)
    return max(total, 1)


def in_range(game: Game, attacker: Character, target: Character, spent: Card | None) -> bool:
    if spent is None and not game.rules(attacker, REACH):
        return distance(game, attacker, target, None) <= attacker.reach
    return distance(game, attacker, target, spent) <= reach_of(game, attacker, spent)


def has_range(play: Play) -> bool:
    """Whether its target must be near."""
    kind = play.kind
    return not play.anywhere and (kind == SLASH or kind == SNATCH or kind == SUPPLY_SHORTAGE)


def _is_near_enough(game: Game, user: Character, play: Play, target: Character) -> bool:
    if play.kind == SLASH and in_range(game, user, target, play.worn):
        return True
    limit: i64 = UNLIMITED if play.anywhere else 1
    if game.rules(user, CARD_RANGE):
        limit = adjusted(game, CARD_RANGE, user, target, play, limit)
    if play.kind == SLASH and limit == 1:
        return False
    return distance(game, user, target, play.worn) <= limit


def is_forbidden(game: Game, target: Character, play: Play, user: Character | None) -> bool:
    if not game.rules(target, NO_TARGET):
        return False
    ability = play.ability
    if ability is not None and ability.is_bluff:  # it was face down when it was aimed
        play = ability.play
    return applies(game, NO_TARGET, target, user, play)


def may_attack(game: Game, user: Character, target: Character, play: Play) -> bool:
    """Whether a Slash or Duel may target it, at any distance."""
    if target is user or not target.alive or is_forbidden(game, target, play, user):
        return False
    return not target.is_objective or distance(game, user, target, None) != UNREACHABLE


def may_slash(game: Game, user: Character, target: Character, play: Play) -> bool:
    return (
        target is not user
        and target.alive
        and _is_near_enough(game, user, play, target)
        and not is_forbidden(game, target, play, user)
    )


def collateral_victims(
    game: Game, user: Character, holder: Character, play: Play
) -> list[Character]:
    hand = user.hand
    if game.rules(user, NO_TARGET):  # legality is tested as if the card had left the hand
        user.set_hand([card for card in hand if not holds(play.cards, card)])
    victims = [each for each in game.living if may_slash(game, holder, each, ANY_SLASH)]
    if user.hand is not hand:
        user.set_hand(hand)
    return victims


def needs_target(play: Play) -> bool:
    """Whether its user names a target, as against a card whose targets are given."""
    if play.kind == ACTIVATION:
        return play.ability is not None and play.ability.needs_target
    return play.row.is_aimed


def is_legal_target(game: Game, user: Character, play: Play, target: Character) -> bool:
    """For any card, distance aside. One that is used on oneself may be turned on anyone."""
    kind = play.kind
    if kind == SLASH or kind == DUEL:
        return may_attack(game, user, target, play)
    if not target.alive or is_forbidden(game, target, play, user):
        return False
    usage = play.row.usage
    if usage is not None and usage.needs_target:
        return usage.can_aim_at(game, user, play, target)
    if target.is_objective or (play.row.is_delayed and target.awaits(kind)):
        return False
    if target is user:
        return not play.row.is_aimed and kind != SAVAGE_ASSAULT and kind != ARCHERY_ATTACK
    if kind == DISMANTLEMENT or kind == SNATCH:
        return target.has_cards() or len(target.delayed) > 0
    if kind == COLLATERAL:
        return target.weapon is not None and len(collateral_victims(game, user, target, play)) > 0
    return True


def can_target(game: Game, user: Character, play: Play, target: Character) -> bool:
    """For a play that `needs_target`."""
    kind = play.kind
    if kind == SLASH:
        return may_slash(game, user, target, play)
    if kind == ACTIVATION:
        ability = play.ability
        return target.alive and ability is not None and ability.can_aim_at(game, user, play, target)
    if not is_legal_target(game, user, play, target):
        return False
    return not has_range(play) or _is_near_enough(game, user, play, target)


def given_targets(game: Game, user: Character, play: Play) -> list[Character]:
    """The targets of a built-in card whose user names none, in seat order."""
    if play.row.is_mass:
        return [each for each in game.living if is_legal_target(game, user, play, each)]
    return [user]


def can_use_unaimed(game: Game, user: Character, play: Play) -> bool:
    """For a play that does not `needs_target`."""
    kind = play.kind
    if kind >= FIRST_WRITTEN_KIND:
        usage = play.row.usage
        return usage is not None and usage.can_aim_at(game, user, play, user)
    if play.row.is_mass:
        for each in game.living:
            if is_legal_target(game, user, play, each):
                return True
        return False
    if kind == JINK or kind == NULLIFICATION or (kind == PEACH and not user.is_wounded()):
        return False
    if kind == LIGHTNING and user.awaits(kind):
        return False
    return kind == ACTIVATION or not is_forbidden(game, user, play, user)


def is_usable(game: Game, user: Character, play: Play) -> bool:
    """Whether it has any legal target."""
    if not needs_target(play):
        return can_use_unaimed(game, user, play)
    for target in game.characters:
        if can_target(game, user, play, target):
            return True
    return False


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
