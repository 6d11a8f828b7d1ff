"""Estimates of the verbs that change a character."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.outcome import NO_SIDE
from simcore.sanguosha.ability import Skill
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.node import Step, Who
from simcore.sanguosha.effects.steps import characters as steps
from strategies.sanguosha.attacks import elemental_damage_value, taken_by
from strategies.sanguosha.card_play import DUELLING, HEALING
from strategies.sanguosha.estimates.cards import token_worth
from strategies.sanguosha.estimates.typical import is_ordinary
from strategies.sanguosha.estimates.walk import Estimate, Look, block_worth, worth_with_hp
from strategies.sanguosha.leanings import WITH_TEXT, worth_of_aim
from strategies.sanguosha.stakes import (
    MOST_POINTS,
    hp_harm,
    life_worth,
    loss_value,
    objective_value,
    recovery_worth,
)
from strategies.sanguosha.traits import profile_of_skill
from strategies.sanguosha.weights import CARD, share

_ROUNDS_AHEAD: Final = 2  # over which a skill is reckoned


@final
class Recovers(Estimate):
    def stage(self, step: Step) -> i64:
        return HEALING

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        points = cast(steps.Recover, step).points(look.frame, who)
        if who.is_objective and who.side != NO_SIDE:
            return look.signed(who, points * look.w.tower)
        if who.is_objective:
            return -share(70 * points, look.w.npc)
        return look.signed(who, recovery_worth(look.w, look.game, look.me, who, points))


def _wear(look: Look, objective: Character, points: i64) -> i64:
    """Of HP that an objective loses. Nobody is rewarded for an NPC that dies so."""
    if objective.side == NO_SIDE or points <= 0:
        return 0
    return objective_value(look.w, look.game, look.me, look.me, objective, points)


@final
class LosesHp(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        if who.is_objective:
            return _wear(look, who, look.amount(step))
        harm = hp_harm(look.w, look.game, look.me, who, look.amount(step))
        return loss_value(look.w, look.me, who, harm)

    def onward(self, look: Look, step: Step) -> i64:
        return self.by_itself(look, step) + _worth_after_loss(look, step, step.who)


def _worth_after_loss(look: Look, step: Step, losers: Who) -> i64:
    """Of the later steps, at the lower HP: the dying draw nothing, and the weak keep less."""
    loser = losers.one(look.frame)
    if loser is None or losers.seats(look.frame) != loser.bit or loser.is_objective:
        return block_worth(look, step.next)
    return worth_with_hp(look, step.next, loser, -min(look.amount(step), max(loser.hp, 0)))


@final
class ChangesMaxHp(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        change = max(min(cast(steps.ChangeMaxHp, step).change(look.frame), 9), -MOST_POINTS)
        if who.is_objective:
            return _wear(look, who, who.hp - who.max_hp - change)
        if who.max_hp + change <= 0:
            return loss_value(look.w, look.me, who, life_worth(look.w, look.game, who))
        cut = max(who.hp - who.max_hp - change, 0)
        harm = hp_harm(look.w, look.game, look.me, who, cut) - 45 * change
        return loss_value(look.w, look.me, who, harm)


@final
class Dies(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        if who.is_objective:
            return _wear(look, who, who.hp)
        harm = life_worth(look.w, look.game, who) + look.w.hp * min(who.hp - 1, MOST_POINTS)
        return loss_value(look.w, look.me, who, harm)


def elemental_value(
    look: Look, source: Character | None, victim: Character, amount: i64, element: i64
) -> i64:
    """Damage, with what a chain would carry to others."""
    return elemental_damage_value(look.w, look.game, look.me, source, victim, amount, element)


@final
class Hurts(Estimate):
    def stage(self, step: Step) -> i64:
        return DUELLING

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        hurt = cast(steps.Hurt, step)
        source = who if hurt.has_source and not who.is_objective else None
        total: i64 = 0
        for victim in look.frame.each_of(hurt.victims(look.frame, who)):
            if victim.is_standing():
                amount = taken_by(look.game, source, victim, look.amount(step), hurt.element)
                value = elemental_value(look, source, victim, amount, hurt.element)
                total += worth_of_aim(look.w, look.game, look.me, WITH_TEXT, victim, value)
        return total

    def onward(self, look: Look, step: Step) -> i64:
        victims = step.whom if cast(steps.Hurt, step).has_source else step.who
        return self.by_itself(look, step) + _worth_after_loss(look, step, victims)


@final
class Marks(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        if cast(steps.Mark, step).adds:
            return token_worth(look, who, step.name) * min(look.amount(step), 5)
        lost = min(look.amount(step), who.marks.get(step.name, 0))
        return look.signed(look.frame.owner, -CARD // 2 * lost)


def _skill_worth(look: Look, skill: Skill) -> i64:
    """While skills are being rated, another's rating is not asked for: they may give each other."""
    strength = i64(150) if is_ordinary(look.game) else profile_of_skill(skill).strength
    return _ROUNDS_AHEAD * strength


@final
class GainsSkill(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        skill = cast(steps.GainSkill, step).skill(look.frame)
        return i64(0) if skill in who.skills else look.signed(who, _skill_worth(look, skill))


@final
class LosesSkill(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        if is_ordinary(look.game):
            return look.signed(who, -_ROUNDS_AHEAD * (150 if step.name else 300))
        total: i64 = 0
        for skill in cast(steps.LoseSkill, step).lost(who):
            total -= _skill_worth(look, skill)
        return look.signed(who, total)
