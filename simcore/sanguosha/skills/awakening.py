"""What the awakening skills (觉醒技) share."""

from __future__ import annotations

from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.rules.health import lose_max_hp
from simcore.sanguosha.skill import Skill


def awaken(game: Game, owner: Character, skill: Skill) -> None:
    """Trade the skill, which fires once a game, and 1 max HP for the skills that it grants."""
    owner.lose_skill(skill)
    for granted in skill.grants:
        owner.gain_skill(game.catalogue.skills[granted])
    game.reseat()
    lose_max_hp(game, owner)
