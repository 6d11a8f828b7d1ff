"""Who lands, and each side's power (X17)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.xiaoyaoyou.battle import TRIGGER_SIDE
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import NO_ONE, Character
from simcore.xiaoyaoyou.skill import (
    BOOST_FIGHTER,
    BOOST_SIDE,
    EXTRA_HIT,
    EXTRA_POWER,
    ROLE_HIT,
    SURE_SUPPORT,
    Skill,
)

_BOOSTS: Final = BOOST_FIGHTER | BOOST_SIDE | EXTRA_POWER


def hit_against(helper: Character, trigger: Character) -> i64:
    """The hit of one who supports or hinders this trigger."""
    hit = helper.hit
    if helper.hooks & ROLE_HIT:
        for skill in helper.skills:
            hit += skill.role_hit(helper, trigger)
    return hit


def check_hits(game: Game) -> None:
    battle = game.battle
    trigger = battle.trigger
    trigger.landed = True
    trigger.battle_hit = trigger.hit
    _check_hit(game, battle.supporter)
    _check_hit(game, battle.hinderer)
    supporter = battle.supporter
    if trigger.hooks & SURE_SUPPORT and supporter is not NO_ONE and not supporter.landed:
        game.fire(trigger, trigger.skill_with(SURE_SUPPORT))
        supporter.landed = True


def _check_hit(game: Game, helper: Character) -> None:
    if helper is NO_ONE:
        return
    trigger = game.battle.trigger
    helper.battle_hit = hit_against(helper, trigger)
    helper.landed = helper.battle_hit >= game.battle.monster.dodge
    if helper.hooks & (ROLE_HIT | EXTRA_HIT):
        for skill in helper.skills:
            if skill.role_hit(helper, trigger) > 0 or skill.extra_hit(helper) > 0:
                game.fire(helper, skill)


def base_power(game: Game, fighter: Character) -> i64:
    """The part of a participant's power that can be doubled."""
    power = fighter.power + fighter.early_bonus
    if game.hooks & BOOST_FIGHTER:
        for owner in game.living:
            if owner.hooks & BOOST_FIGHTER:
                for skill in owner.skills:
                    if skill.hooks & BOOST_FIGHTER:
                        power += skill.boost_fighter(game, owner, fighter)
    return power


def power_of(game: Game, fighter: Character) -> i64:
    """What a participant adds to its side."""
    if not fighter.landed:
        return 0
    return base_power(game, fighter) * (2 if fighter.doubled else 1) + fighter.late_bonus


def recount(game: Game) -> None:
    battle = game.battle
    battle.attack = (
        battle.attack_bonus + power_of(game, battle.trigger) + power_of(game, battle.supporter)
    )
    battle.defence = battle.defence_bonus + battle.monster.power + power_of(game, battle.hinderer)
    if game.hooks & BOOST_SIDE:
        for owner in game.living:
            if owner.hooks & BOOST_SIDE:
                for skill in owner.skills:
                    if battle.side_of(owner.player) == TRIGGER_SIDE:
                        battle.attack += skill.boost_side(game, owner)
                    else:
                        battle.defence += skill.boost_side(game, owner)


def announce_boosts(game: Game) -> None:
    """Record, once a battle, the standing skills that add power to it."""
    battle = game.battle
    for owner in game.living:
        if owner.hooks & _BOOSTS:
            for skill in owner.skills:
                if skill.hooks & _BOOSTS and (
                    skill.boost_side(game, owner) > 0
                    or _boosts(game, owner, skill, battle.trigger)
                    or _boosts(game, owner, skill, battle.supporter)
                    or _boosts(game, owner, skill, battle.hinderer)
                ):
                    game.fire(owner, skill)


def _boosts(game: Game, owner: Character, skill: Skill, fighter: Character) -> bool:
    return fighter.landed and (
        skill.boost_fighter(game, owner, fighter) > 0
        or (fighter.player is owner.player and skill.extra_power(owner, fighter) > 0)
    )
