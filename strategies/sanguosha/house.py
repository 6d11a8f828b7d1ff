"""What house rules add to the worth of a blow, a kill or a tower. Values are signed for `me`."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Damage, Event
from simcore.sanguosha.moments import (
    DEALT,
    DEATH,
    DESTROYED,
    DESTROYS,
    KILL,
    KILL_REWARD,
    NO_RETURN,
    RESPAWN_WAIT,
    TAKEN,
)
from simcore.sanguosha.rules.health import damage_event
from simcore.sanguosha.rules.house import ruled
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.weights import CARD, Weights

_ROUND_AWAY: Final = 85
_POINTS_A_SIEGE: Final = 2
_LONGEST_WAIT: Final = 20  # a longer one is reckoned as this, and so is never returning


def waiting_harm(wait: i64, longer: i64) -> i64:
    return _ROUND_AWAY * (min(wait + longer, _LONGEST_WAIT) - min(wait, _LONGEST_WAIT))


def _set_off(w: Weights, game: Game, me: Character, owner: Character | None, event: Event) -> i64:
    if owner is None or not (owner.hears | owner.overhears) & event.moment or game.foreseeing:
        return 0
    game.foreseeing = True
    total: i64 = 0
    for ability in owner.abilities:
        if (ability.hears | ability.overhears) & event.moment:
            total += advice_on(ability).foreseen(w, game, me, owner, ability, event)
    game.foreseeing = False
    return total


def _likely_killer(game: Game, victim: Character) -> Character | None:
    current = game.current
    if current is not None and not is_friend(current, victim):
        return current
    for each in game.living:
        if not is_friend(each, victim):
            return each
    return None


def death_toll(w: Weights, game: Game, me: Character, victim: Character) -> i64:
    """What its side would lose by house rules if it died now, besides the usual."""
    if victim.is_vital or not victim.alive:
        return 0
    mode = game.mode
    killer = _likely_killer(game, victim)
    victim.alive = False
    victim.deaths += 1
    harm: i64 = 0
    earlier_wait = victim.wait
    if mode.has_return():
        usual = mode.usual_wait(victim)
        victim.wait = max(ruled(game, RESPAWN_WAIT, victim, usual, False), 1)
        if ruled(game, NO_RETURN, victim, 0, False):
            victim.wait = _LONGEST_WAIT
        harm += waiting_harm(usual, victim.wait - usual)
    value = _set_off(w, game, me, game.house, Event(DEATH, victim, killer))
    if killer is not None:
        killer.kills += 1
        value += _set_off(w, game, me, game.house, Event(KILL, killer, victim))
        usual = mode.usual_kill_reward(killer)
        harm += CARD * (max(min(ruled(game, KILL_REWARD, killer, usual, False), 20), 0) - usual)
        killer.kills -= 1
    value += _siege_opened(w, game, me, victim)
    victim.wait = earlier_wait
    victim.deaths -= 1
    victim.alive = True
    return harm - value if is_friend(me, victim) else harm + value


def _siege_opened(w: Weights, game: Game, me: Character, victim: Character) -> i64:
    """The share of a structure's spoils that the victim's opposite can then earn."""
    besieger = game.characters[victim.opposite_seat]
    if besieger.alive and game.hears(besieger, DESTROYED | DESTROYS):
        for structure in game.objectives:
            if is_friend(structure, victim):
                whole = spoils(w, game, me, besieger, structure)
                return whole * _POINTS_A_SIEGE // max(structure.hp, _POINTS_A_SIEGE)
    return 0


def spoils(w: Weights, game: Game, me: Character, attacker: Character, objective: Character) -> i64:
    """Of what destroying it would set off, among house rules and the attacker's skills."""
    value: i64 = 0
    for owner in game.with_house([attacker]):
        value += _set_off(w, game, me, owner, Event(DESTROYED, objective, attacker))
        value += _set_off(w, game, me, owner, Event(DESTROYS, attacker, objective))
    return value


def aftermath(
    w: Weights, game: Game, me: Character, source: Character | None, victim: Character, amount: i64
) -> i64:
    """Of the house rules that follow damage."""
    house = game.house
    if house is None or not house.overhears & (DEALT | TAKEN):
        return 0
    damage = Damage(source, victim, amount)
    value: i64 = 0
    if source is not None:
        value += _set_off(w, game, me, house, damage_event(DEALT, source, victim, damage))
    if amount < victim.hp:
        value += _set_off(w, game, me, house, damage_event(TAKEN, victim, source, damage))
    return value
