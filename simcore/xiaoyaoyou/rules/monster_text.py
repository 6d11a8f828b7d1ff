"""Runs a monster's entrance, victory or defeat effects."""

from __future__ import annotations

from simcore.xiaoyaoyou.content import Monster
from simcore.xiaoyaoyou.effect import (
    ALLIES,
    BYSTANDERS,
    CHOSEN,
    CHOSEN_ENEMY,
    ENEMIES,
    EVERYONE,
    HINDERER,
    PARTY,
    SUPPORTER,
    TRIGGER,
    Effect,
)
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import pick_character
from simcore.xiaoyaoyou.seats import NO_ONE, Character


def run_effects(game: Game, monster: Monster, effects: list[Effect]) -> None:
    for effect in effects:
        effect.apply(game, monster, _reached(game, effect))


def _reached(game: Game, effect: Effect) -> list[Character]:
    battle = game.battle
    player = battle.trigger.player
    who = effect.who
    if who == TRIGGER:
        return [battle.trigger]
    if who == SUPPORTER:
        return [] if battle.supporter is NO_ONE else [battle.supporter]
    if who == HINDERER:
        return [] if battle.hinderer is NO_ONE else [battle.hinderer]
    if who == PARTY:
        return [each for each in battle.participants() if each.player is player]
    if who == ALLIES:
        return player.living
    if who == ENEMIES:
        return game.enemies_of(player)
    if who == EVERYONE:
        return game.in_turn_order()
    if who == BYSTANDERS:
        return [each for each in game.in_turn_order() if not battle.involves(each)]
    chooser = player if who == CHOSEN or who == CHOSEN_ENEMY else game.next_seat(player)
    if not chooser.alive:
        return []
    options = game.living if who == CHOSEN else game.enemies_of(player)
    return [pick_character(game, chooser, effect.ask(), effect.amount, options)]
