"""Estimates of the verbs that use a card, or change one that is being used, or its damage."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from simcore.sanguosha.cards import ELEMENT_IDS, PLAIN, Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.node import Step
from simcore.sanguosha.effects.steps import meddling
from simcore.sanguosha.effects.steps.meddling import pending_damage, use_of
from simcore.sanguosha.effects.steps.using import UseAs, UseCard, UseOwn, demand_of
from simcore.sanguosha.happenings import Event
from simcore.sanguosha.kinds import DUEL, JINK, NULLIFICATION, PEACH, SLASH
from simcore.sanguosha.rules.targets import ANY_SLASH
from strategies.sanguosha.attacks import card_damage, slash_value, taken_by
from strategies.sanguosha.card_play import DUELLING
from strategies.sanguosha.effects import effect_value, use_value
from strategies.sanguosha.estimates.characters import elemental_value
from strategies.sanguosha.estimates.moving import Moves
from strategies.sanguosha.estimates.walk import (
    NO_VALUE,
    Estimate,
    Look,
    block_worth,
    worth_of_declining,
    worth_with_hp,
)
from strategies.sanguosha.leanings import WITH_TEXT, worth_of_aim
from strategies.sanguosha.odds import chance_of
from strategies.sanguosha.stakes import damage_value, hp_harm, loss_value, recovery_worth
from strategies.sanguosha.weights import CARD, share
from strategies.sanguosha.worth import cheapest_play, play_cost


def _answer_value(look: Look, demand: Event) -> i64:
    """Of meeting a demand without a card of one's own."""
    w = look.w
    game = look.game
    who = demand.who
    kind = i64(JINK) if demand.play is None else demand.play.kind
    about = demand.other or who
    use = demand.use
    if kind == PEACH:
        return look.signed(about, recovery_worth(w, game, look.me, about, 1))
    if kind == NULLIFICATION and use is not None:
        value = effect_value(w, game, look.me, use.user, use.play, about)
        return value if use.cancelled else -value
    has_one = chance_of(look.w, game, look.me, who, kind)
    spared = share(hp_harm(w, game, look.me, who, 1), 100 - has_one)
    return look.signed(who, share(w.jink if kind == JINK else w.slash, has_one) + spared)


def _played_value(look: Look, who: Character, play: Play, targets: list[Character]) -> i64:
    demand = demand_of(look.frame)
    if demand is not None:
        return _answer_value(look, demand)
    if look.steps_left < 100:  # a card's text may use that card again
        return 0
    look.steps_left -= 20
    total: i64 = 0
    for target in targets:
        if play.kind == SLASH:
            value = slash_value(look.w, look.game, look.me, who, play, target)
        else:
            value = use_value(look.w, look.game, look.me, who, play, target)
        if play.kind == SLASH or play.kind == DUEL:
            value = worth_of_aim(look.w, look.game, look.me, WITH_TEXT, target, value)
        total += value
    return total


@final
class UsesAs(Moves):
    def stage(self, step: Step) -> i64:
        return DUELLING

    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        using = cast(UseAs, step)
        if card is None:
            play = using.play_to_try(look.frame, who)
        else:
            play = using.play_of(look.frame, who, [card])
        value = _played_value(look, who, play, using.targets(look.frame, who, play))
        return value // max(step.cards.amount.count(look.frame), 1)

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        if cast(UseAs, step).has_cards:
            return super().worth(look, step, who)
        return self.believed(look, self.arrival(look, step, who, None))

    def onward(self, look: Look, step: Step) -> i64:
        if cast(UseAs, step).has_cards:
            return super().onward(look, step)
        return self.alone(look, step) + block_worth(look, step.next)


@final
class UsesCard(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        if card is None:
            return look.signed(who, CARD)
        play = who.reads(card)
        if demand_of(look.frame) is not None:
            return _played_value(look, who, play, [])
        best: i64 = NO_VALUE
        for target in cast(UseCard, step).targets(look.game, who, play):
            value = _played_value(look, who, play, [target])
            if look.prefers(who, value, best):
                best = value
        return i64(0) if best == NO_VALUE else best

    def pick_character(
        self, look: Look, step: Step, options: list[Character], optional: bool
    ) -> Character | None:
        if not look.frame.handled:
            return options[0]
        play = look.me.reads(look.frame.handled[0])
        values = [_played_value(look, look.me, play, [target]) for target in options]
        return options[values.index(max(values))]


@final
class UsesOwn(Estimate):
    def stage(self, step: Step) -> i64:
        return DUELLING

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        victim = step.whom.one(look.frame)
        if victim is None:
            return 0
        if who is not look.me:
            value = slash_value(look.w, look.game, look.me, who, ANY_SLASH, victim)
            return value + loss_value(look.w, look.me, who, look.w.burn)
        plays = cast(UseOwn, step).plays(look.frame, who, victim)
        if not plays:
            return 0
        return self._value(look, cheapest_play(look.w, look.game, who, plays), victim)

    def _value(self, look: Look, play: Play, victim: Character) -> i64:
        me = look.me
        value = slash_value(look.w, look.game, me, me, play, victim)
        return value - play_cost(look.w, look.game, me, play) * 2 // 3

    def pick_play(self, look: Look, step: Step, plays: list[Play]) -> Play | None:
        play = cheapest_play(look.w, look.game, look.me, plays)
        if step.parent is None or step.parent.op != "may" or step.parent.body is not step:
            return play
        value = self._value(look, play, step.whom.one(look.frame) or look.me)
        return (
            play if value + block_worth(look, step.next) > worth_of_declining(look, step) else None
        )


@final
class ChangesDamage(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        change = cast(meddling.ChangeDamage, step)
        damage = pending_damage(look.frame)
        use = use_of(look.frame)
        if damage is not None:
            amount = change.changed(look.frame, damage.amount)
            after = elemental_value(look, damage.source, damage.victim, amount, damage.element)
            return after - _pending_value(look)
        total: i64 = 0
        if use is not None:
            amount = change.changed(look.frame, use.damage)
            for aim in use.aims:
                total += elemental_value(look, use.user, aim.target, amount, PLAIN) // 2
                total -= elemental_value(look, use.user, aim.target, use.damage, PLAIN) // 2
        return total


def _pending_value(look: Look) -> i64:
    damage = pending_damage(look.frame)
    if damage is None:
        return 0
    return elemental_value(look, damage.source, damage.victim, damage.amount, damage.element)


@final
class Transfers(Estimate):
    def onward(self, look: Look, step: Step) -> i64:
        damage = pending_damage(look.frame)
        receiver = step.whom.one(look.frame)
        if damage is None or receiver is None:
            return 0
        amount = taken_by(look.game, damage.source, receiver, damage.amount, damage.element)
        value = elemental_value(look, damage.source, receiver, amount, damage.element)
        value += worth_with_hp(look, step.next, receiver, -min(damage.amount, max(receiver.hp, 0)))
        spared = hp_harm(look.w, look.game, look.me, damage.victim, damage.amount)
        return self.believed(look, value) - loss_value(look.w, look.me, damage.victim, spared)


@final
class BecomesHpLoss(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        damage = pending_damage(look.frame)
        if damage is None or damage.victim.is_objective:
            return 0
        harm = hp_harm(look.w, look.game, look.me, damage.victim, damage.amount)
        return loss_value(look.w, look.me, damage.victim, harm) - _pending_value(look)


def _aim_value(look: Look, target: Character) -> i64:
    use = use_of(look.frame)
    if use is None or look.steps_left < 100:
        return 0
    return effect_value(look.w, look.game, look.me, use.user, use.play, target)


def _hit_value(look: Look, target: Character) -> i64:
    use = use_of(look.frame)
    if use is None:
        return 0
    amount = card_damage(look.game, use.user, use.play, target, use.damage)
    return damage_value(look.w, look.game, look.me, use.user, target, amount)


@final
class Voids(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        event = look.frame.event
        if event is not None and event.use is None:
            return look.signed(event.who, -look.w.hp)
        total: i64 = 0
        for aim in cast(meddling.OnAims, step).aims(look.frame):
            if not aim.void:
                total -= _aim_value(look, aim.target)
        return total


@final
class HindersAnswers(Estimate):
    """`undodgeable`, `answers` and `pierce`: a hit, where there would have been an answer."""

    def alone(self, look: Look, step: Step) -> i64:
        game = look.game
        me = look.me
        use = use_of(look.frame)
        total: i64 = 0
        for aim in cast(meddling.OnAims, step).aims(look.frame):
            target = aim.target
            if use is None or target.is_objective:
                continue
            if step.op == "answers" and cast(meddling.Answers, step).is_of_user(look.frame):
                target = use.user
            answer: i64 = JINK if use.play.kind == SLASH else SLASH
            armoured: i64 = 0 if target.armour is None else 40
            chance = armoured
            if step.op != "pierce":
                chance = max(chance_of(look.w, game, me, target, answer), armoured)
            if step.op == "answers":
                chance -= (
                    chance_of(look.w, game, me, target, answer, max(look.amount(step), 1)) // 2
                )
            burnt = loss_value(
                look.w, me, target, look.w.burn if step.op == "undodgeable" else i64(0)
            )
            total += share(_hit_value(look, target) - burnt, max(chance, 2))
        return total


@final
class Retargets(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        retargeting = cast(meddling.NewTarget, step)
        aim = look.frame.aim
        total: i64 = 0
        for newcomer in retargeting.newcomers(look.frame):
            total += _aim_value(look, newcomer)
        if retargeting.replaces and aim is not None:
            total -= _aim_value(look, aim.target)
        return total


@final
class ForcesHit(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        aim = look.frame.aim
        return i64(0) if aim is None else _hit_value(look, aim.target)


@final
class Uncounts(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        use = use_of(look.frame)
        if use is None or not use.counted or use.user.slash_limit > 2:
            return 0
        return look.signed(
            use.user, share(130, chance_of(look.w, look.game, look.me, use.user, SLASH))
        )


@final
class BecomesSource(Estimate):
    """A kill's reward, now and then."""

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        return look.signed(who, 15)


@final
class BecomesUser(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        use = use_of(look.frame)
        total: i64 = 0
        if use is not None and look.steps_left >= 100 and step.can(look.frame, who):
            for aim in use.aims:
                total += effect_value(look.w, look.game, look.me, who, use.play, aim.target)
                total -= _aim_value(look, aim.target)
        return total


@final
class SetsElement(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        use = use_of(look.frame)
        total = look.signed(look.frame.owner, 1)
        if use is not None:
            changed = use.play.remade(use.play.cards, use.play.suits)
            changed.element = ELEMENT_IDS.index(step.word)
            for aim in use.aims:
                total += effect_value(look.w, look.game, look.me, use.user, changed, aim.target)
                total -= _aim_value(look, aim.target)
        return total
