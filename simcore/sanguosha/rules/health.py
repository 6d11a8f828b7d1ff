"""Damage, HP loss, recovery, dying and death."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.sanguosha.cards import PEACH, bit
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game, name_of
from simcore.sanguosha.happenings import Damage
from simcore.sanguosha.rules.asking import in_chosen_order
from simcore.sanguosha.rules.responses import ask_response
from simcore.sanguosha.rules.zones import clear_cards, strip_dead
from simcore.sanguosha.skill import (
    AFTER_DAMAGE,
    BARS_PEACH,
    BEFORE_DAMAGE,
    BEFORE_DEALING,
    BOOST_DAMAGE,
    RESCUE,
)
from simcore.sanguosha.topic import RESCUING


def recover(game: Game, who: Character, amount: i64 = 1) -> None:
    amount = min(amount, who.lost_hp())
    if amount > 0 and who.alive:
        who.hp += amount
        if game.logging:
            game.log("recover", target=who.name, amount=amount, hp=who.hp)


def lose_hp(game: Game, who: Character, amount: i64 = 1) -> None:
    """失去体力: no source, no damage skills, no killer."""
    if not who.alive:
        return
    who.hp -= amount
    if game.logging:
        game.log("hp_loss", target=who.name, amount=amount, hp=who.hp)
    if who.hp <= 0:
        _fall(game, who, None)


def lose_max_hp(game: Game, who: Character) -> None:
    who.max_hp -= 1
    who.hp = min(who.hp, who.max_hp)
    if game.logging:
        game.log("max_hp", target=who.name, max_hp=who.max_hp, hp=who.hp)
    if who.max_hp <= 0:
        who.max_hp = 1  # so that a mode which brings it back has something to restore
        _die(game, who, None)


def hurt(game: Game, source: Character | None, victim: Character, amount: i64 = 1) -> None:
    """Damage that no card causes."""
    deal(game, Damage(source, victim, amount))


def _living_source(damage: Damage) -> Character | None:
    source = damage.source
    if source is not None and (not source.alive or source.is_objective):
        damage.source = None
    return damage.source


def _apply_modifiers(game: Game, damage: Damage) -> None:
    source = _living_source(damage)
    if source is not None and damage.by_user:
        for character in game.living:
            if character.hooks & BOOST_DAMAGE:
                for skill in character.skills:
                    skill.boost_damage(game, character, damage)
        if source.hooks & BEFORE_DEALING:
            for skill in source.skills:
                if not damage.prevented:
                    skill.before_dealing(game, source, damage)
    victim = damage.victim
    if victim.hooks & BEFORE_DAMAGE:
        for skill in in_chosen_order(game, victim, BEFORE_DAMAGE):
            if not damage.prevented and victim.alive:
                skill.before_damage(game, victim, damage)


def deal(game: Game, damage: Damage) -> None:
    victim = damage.victim
    if not victim.alive or damage.amount <= 0:
        return
    game.descend()
    outer = game.damage
    game.damage = damage
    _apply_modifiers(game, damage)
    if not damage.prevented and damage.amount > 0 and victim.alive:
        source = _living_source(damage)
        victim.hp -= damage.amount
        if game.logging:
            game.log(
                "damage",
                actor=name_of(source),
                target=victim.name,
                amount=damage.amount,
                hp=victim.hp,
            )
        game.mode.on_damage(game, damage)
        if victim.hp <= 0:
            _fall(game, victim, source)
        if victim.alive and victim.hooks & AFTER_DAMAGE:
            for skill in in_chosen_order(game, victim, AFTER_DAMAGE):
                if victim.alive:
                    _living_source(damage)
                    skill.after_damage(game, victim, damage)
    game.damage = outer
    game.depth -= 1


def _fall(game: Game, victim: Character, source: Character | None) -> None:
    if victim.is_objective:
        victim.alive = False
        victim.hp = 0
        game.mode.on_objective_destroyed(game, victim, source)
        game.list_objectives()
        return
    if game.logging:
        game.log("dying", actor=victim.name)
    for rescuer in game.living:
        _offer_rescue(game, rescuer, victim)
        if victim.hp > 0 or not victim.alive:
            return
    _die(game, victim, source)


def _offer_rescue(game: Game, rescuer: Character, dying: Character) -> None:
    _offer_peaches(game, rescuer, dying)
    if dying.hp <= 0 and rescuer.hooks & RESCUE and rescuer.alive:
        hp_before = dying.hp
        for skill in rescuer.skills:
            if dying.hp <= 0:
                skill.rescue(game, rescuer, dying)
        if dying.hp > hp_before:
            _offer_peaches(game, rescuer, dying)


def _peach_is_barred(game: Game, user: Character, dying: Character) -> bool:
    player = game.current
    if player is not None and player.alive and player.hooks & BARS_PEACH:
        for skill in player.skills:
            if skill.bars_peach(game, player, user, dying):
                return True
    return False


def _offer_peaches(game: Game, rescuer: Character, dying: Character) -> None:
    if _peach_is_barred(game, rescuer, dying):
        return
    while dying.hp <= 0 and dying.alive and rescuer.alive:
        play = ask_response(game, rescuer, PEACH, RESCUING, dying, True)
        if play is None:
            if rescuer.side == dying.side:
                rescuer.lacks |= bit(PEACH)
            return
        recover(game, dying)
        clear_cards(game, play.cards)


def _die(game: Game, victim: Character, source: Character | None) -> None:
    victim.alive = False
    victim.hp = 0
    game.bereaved_sides |= bit(victim.side)
    if game.outcome.first_blood < 0:
        game.outcome.first_blood = 1 - victim.side
    game.reseat()
    killer = source if source is not None and source.alive else None
    game.mode.on_death(game, victim, killer)
    strip_dead(game, victim)
    for skill in victim.own_skills:
        if skill.ends_at_death:
            victim.lose_skill(skill)
    game.mode.after_death(game, victim, killer)
