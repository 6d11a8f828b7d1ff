"""The steps that every used card shares."""

from __future__ import annotations

from simcore.sanguosha.cards import Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Aim, Use
from simcore.sanguosha.rules.plays import hand_in, log_play
from simcore.sanguosha.rules.zones import clear_cards
from simcore.sanguosha.skill import AFTER_AIMED_AT, AFTER_AIMING, BLOCKS


def begin_use(game: Game, use: Use) -> Use | None:
    """Put the card on the table. Returns the use that it interrupts, for `end_use`."""
    game.descend()
    if use.play.cards:
        game.outcome.actions += 1  # a virtual card's time is its skill's
    if game.logging:
        log_play(game, "use", use.user, use.play, [aim.target for aim in use.aims])
    outer = game.use
    game.use = use
    hand_in(game, use.user, use.play, True)
    return outer


def end_use(game: Game, use: Use, outer: Use | None) -> None:
    clear_cards(game, use.play.cards)
    game.use = outer
    game.depth -= 1


def use_on(user: Character, play: Play, target: Character) -> Use:
    return Use(user, play, [Aim(target)])


def fix_targets(game: Game, use: Use) -> None:
    """Fire the user's skills for all targets, then each target's."""
    user = use.user
    if user.hooks & AFTER_AIMING:
        for skill in user.skills:
            if user.alive:
                skill.after_aiming(game, user, use)
    previous: Character | None = None
    for aim in use.aims:
        target = aim.target
        if target.hooks & AFTER_AIMED_AT and target.alive and target is not previous:
            for skill in target.skills:
                skill.after_aimed_at(game, target, use)
        previous = target


def has_effect(game: Game, use: Use, aim: Aim) -> bool:
    """Make `aim` the one being resolved, and tell whether the card can affect its target."""
    use.aim = aim
    target = aim.target
    if not target.alive:
        return False
    if target.hooks & BLOCKS:
        for skill in target.skills:
            if not (aim.ignores_armour and skill.is_armour) and skill.blocks(game, target, use):
                game.fire(target, skill)
                return False
    return True
