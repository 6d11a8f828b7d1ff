"""Verbs that change a character: HP, damage, turning over, chains, marks and skills."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.ability import UNLIMITED, Skill
from simcore.sanguosha.cards import ELEMENT_IDS
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import NO_SKILLS, Character
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import ON_CHANCE, ON_HANDLED, Step
from simcore.sanguosha.happenings import Damage
from simcore.sanguosha.rules import health


@final
class Recover(Step):
    """`recover` and `recover_to`. An objective heals by its own skill, or if it is named."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.suits_objectives = self.who.is_owner
        self.is_up_to = self.op == "recover_to"

    def points(self, frame: Frame, who: Character) -> i64:
        wanted = self.amount.value(frame) - (who.hp if self.is_up_to else i64(0))
        return max(min(wanted, who.max_hp - who.hp), 0)

    def can(self, frame: Frame, who: Character) -> bool:
        if self.amount.depends & (ON_HANDLED | ON_CHANCE):
            return who.is_wounded()
        return self.points(frame, who) > 0

    def apply(self, frame: Frame, who: Character) -> bool:
        points = self.points(frame, who)
        health.recover(frame.game, who, points)
        return points > 0


@final
class LoseHp(Step):
    def can(self, frame: Frame, who: Character) -> bool:
        return who.hp > 0

    def apply(self, frame: Frame, who: Character) -> bool:
        health.lose_hp(frame.game, who, self.amount.count(frame))
        return True


@final
class ChangeMaxHp(Step):
    def change(self, frame: Frame) -> i64:
        return self.amount.count(frame) * (1 if self.op == "raise_max_hp" else -1)

    def apply(self, frame: Frame, who: Character) -> bool:
        if who.is_standing():
            health.change_max_hp(frame.game, who, self.change(frame))
        return True


@final
class Die(Step):
    def apply(self, frame: Frame, who: Character) -> bool:
        health.die(frame.game, who, None)
        return True


@final
class Hurt(Step):
    """`damage`, which its subject deals, and `suffer`, which is from `whom` or has no source."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.suits_objectives = True
        self.has_source = self.op == "damage"
        self.element: i64 = ELEMENT_IDS.index(self.word or "plain")

    def is_able(self, frame: Frame, who: Character) -> bool:
        """One who has died since the skill began still deals its damage, which has no source."""
        is_under_way = frame.has_fired or frame.ability.is_active()
        is_own = self.has_source and who is frame.owner
        return (is_own and is_under_way) or super().is_able(frame, who)

    def source(self, frame: Frame, who: Character) -> Character | None:
        return who if self.has_source else self.whom.one(frame)

    def victims(self, frame: Frame, who: Character) -> i64:
        return self.whom.seats(frame) if self.has_source else who.bit

    def can(self, frame: Frame, who: Character) -> bool:
        victim = frame.first_of(self.victims(frame, who))
        return victim is not None and victim.is_standing()

    def apply(self, frame: Frame, who: Character) -> bool:
        is_done = False
        x = frame.x
        for victim in frame.each_of(self.victims(frame, who)):
            if not victim.is_standing():
                continue
            if frame.ability.plan.x_is_personal and is_done:
                frame.x = x
            is_several = self.has_source and self.whom.seats(frame) != victim.bit
            frame.actor = victim if is_several else who  # "their HP" is each victim's
            amount = self.amount.count(frame)
            frame.actor = who
            play = frame.play if frame.ability.plan.op == "usage" else None
            source = self.source(frame, who)
            damage = Damage(source, victim, amount, play)
            damage.element = self.element
            damage.by_user = (
                play is not None and source is frame.owner and victim.bit == frame.party
            )
            health.deal(frame.game, damage)
            is_done = True
        return is_done


@final
class TurnOver(Step):
    def apply(self, frame: Frame, who: Character) -> bool:
        if who.alive:
            health.turn_over(frame.game, who)
        return True


@final
class Chain(Step):
    """`chain`, `unchain` and `toggle_chain`."""

    def ends_chained(self, who: Character) -> bool:
        return not who.chained if self.op == "toggle_chain" else self.op == "chain"

    def can(self, frame: Frame, who: Character) -> bool:
        return who.chained != self.ends_chained(who)

    def apply(self, frame: Frame, who: Character) -> bool:
        changes = who.alive and self.can(frame, who)
        if changes:
            health.set_chained(frame.game, who, self.ends_chained(who))
        return changes


@final
class Reset(Step):
    def apply(self, frame: Frame, who: Character) -> bool:
        health.set_chained(frame.game, who, False)
        if who.face_down:
            health.turn_over(frame.game, who)
        return True


@final
class Mark(Step):
    """`mark` and `unmark`."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.suits_objectives = True
        self.adds = self.op == "mark"

    def can(self, frame: Frame, who: Character) -> bool:
        return self.adds or who.marks.get(self.name, 0) >= max(self.amount.count(frame), 1)

    def apply(self, frame: Frame, who: Character) -> bool:
        before: i64 = who.marks.get(self.name, 0)
        change = self.amount.count(frame)
        after = min(before + change, UNLIMITED) if self.adds else max(before - change, 0)
        who.marks[self.name] = after
        if frame.game.logging and after != before:
            frame.game.log("marks", actor=who.name, name=self.name, count=after)
        return after != before


@final
class GainSkill(Step):
    def skill(self, frame: Frame) -> Skill:
        return frame.game.catalogue.skills[self.name]

    def can(self, frame: Frame, who: Character) -> bool:
        return self.skill(frame) not in who.skills

    def apply(self, frame: Frame, who: Character) -> bool:
        who.gain_skill(self.skill(frame))
        frame.game.reseat()
        if frame.game.logging:
            frame.game.log("gains_skill", actor=who.name, skill=self.name)
        return True


@final
class LoseSkill(Step):
    """`lose_skill` and `lose_all_skills`."""

    def lost(self, who: Character) -> list[Skill]:
        return [skill for skill in who.skills if not self.name or skill.id == self.name]

    def can(self, frame: Frame, who: Character) -> bool:
        return len(self.lost(who)) > 0

    def apply(self, frame: Frame, who: Character) -> bool:
        lost = self.lost(who)
        who.set_skills([skill for skill in who.skills if skill not in lost] or NO_SKILLS)
        frame.game.reseat()
        if frame.game.logging:
            for skill in lost:
                frame.game.log("loses_skill", actor=who.name, skill=skill.id)
        for skill in lost:
            for ability in skill.abilities:
                ability.leave(frame.game, who)
        return len(lost) > 0
