"""Advice on any move that is written as text, from its steps."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import CARD_STEP, Move
from simcore.xiaoyaoyou.battle import TRIGGER_SIDE
from simcore.xiaoyaoyou.content import Card
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import can_aim
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.texts.abilities import Ability, Activated, Conversion
from simcore.xiaoyaoyou.texts.card_verbs import Discard
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.nodes import ALL, YOU
from simcore.xiaoyaoyou.texts.queries import members
from simcore.xiaoyaoyou.texts.step import Step
from simcore.xiaoyaoyou.texts.verbs import Modify
from strategies.xiaoyaoyou.advice import Advice, Boost
from strategies.xiaoyaoyou.estimates import forfeit, steps_worth, swing
from strategies.xiaoyaoyou.gist import Gist, typical
from strategies.xiaoyaoyou.mind import Mind, clamp
from strategies.xiaoyaoyou.tables import ONCE


def scarcity(ability: Ability, usual_worth: i64, mind: Mind) -> i64:
    """What using up a once-a-game skill gives up: a better moment may come."""
    if ability.span != "game":
        return 0
    return mind.times(ONCE + 1, max(usual_worth, 0) * mind.weights.card * mind.future // 15000)


@final
class TextAdvice(Advice):
    def __init__(self, skill: Activated) -> None:
        super().__init__(skill)
        self.skill = skill
        self.usual_worth = Gist(skill.steps, {}, 100).worth()
        # What costs nothing and depends on the hand is best once the cards have been played.
        self.waits = "hand" in skill.ops and not skill.steps[0].harms and skill.choice is None
        self.needs_forfeit = False  # it pays only with cards that are about to be lost anyway
        verbs = [step.verb for step in skill.steps]
        if verbs == ["discard", "draw"] and skill.ops.isdisjoint(["letter", "same", "all", "both"]):
            paid, drawn = skill.steps[0], skill.steps[1]
            is_loss = paid.who.code == YOU and paid.amount.value > drawn.amount.value > 0
            self.needs_forfeit = is_loss
        # The steps before the first choice come to the same for every target.
        self.before: list[Step] = []
        self.after = skill.steps
        while len(self.after) > 1 and self.after[0].ops.isdisjoint(["choose", "roll"]):
            self.before.append(self.after[0])
            self.after = self.after[1:]

    def is_timely(self, game: Game, mind: Mind) -> bool:
        return not self.needs_forfeit or self.skill.eagerness > 0 or forfeit(game, mind) > 0

    def propose(self, game: Game, mind: Mind, user: Character, card: Card | None) -> None:
        if self.waits and mind.best > 0:
            return
        skill = self.skill
        choice = skill.choice
        f = Frame(game, game.battle, user)
        start = steps_worth(self.before, f, mind) - scarcity(skill, self.usual_worth, mind)
        start += skill.eagerness
        for target in [user] if choice is None else members(choice, f):
            if target.alive and skill.is_fresh(game, user, target):
                aimed = f.copy()
                aimed.aimed = choice
                aimed.aim = target
                value = start + steps_worth(self.after, aimed, mind)
                if value > mind.best and skill.allows(game, Move(skill, user, None, target, 0)):
                    mind.offer(
                        i64(1) if self.waits and mind.offers is None else value,
                        skill,
                        user,
                        None,
                        target,
                        0,
                    )


@final
class ConversionAdvice(Advice):
    def __init__(self, skill: Conversion, cards: list[Advice]) -> None:
        super().__init__(skill)
        self.skill = skill
        self.cards = cards

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        return -steps_worth([self.skill.cost], Frame(game, game.battle, user), mind)

    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        card = self.cards[option]
        return (
            card.worth(game, mind, user, target, 0)
            if can_aim(card.action, user, target)
            else i64(0)
        )


@final
class TextBoost(Boost):
    """The steps that change the powers are its power, or else its card is; the rest, its cost."""

    def __init__(self, skill: Activated | Conversion, card: Boost | None) -> None:
        super().__init__(skill)
        self.skill: Ability = skill
        self.card = card
        self.takes_the_card = skill.is_battle_card
        self.changes = _changes(skill.steps)
        self.others = [step for step in skill.steps if not _is_change(step)]
        gist = Gist(skill.steps, {}, 100)
        self.usual = gist.margin() // 100
        self.usual_worth = gist.worth()
        first = skill.steps[0]
        self.price: Discard | None = first if isinstance(first, Discard) else None
        self.cards_each = max(typical(first.amount, 0), 1)
        self.repeats = self.price is not None and skill.span == "" and not skill.is_battle_card

    def power(self, game: Game, mind: Mind, user: Character) -> i64:
        card = self.card
        if card is not None:
            return card.power(game, mind, user)
        f = Frame(game, game.battle, user)
        total: i64 = 0
        for step in self.changes:
            for subject in members(step.who, f):
                f.it = subject
                total += swing(step, f, subject)
        return total if game.battle.side_of(user.player) == TRIGGER_SIDE else -total

    def most_power(self, game: Game, mind: Mind, user: Character) -> i64:
        price = self.price
        times = i64(len(price.held(user))) // self.cards_each if price and self.repeats else i64(1)
        return self.power(game, mind, user) * times

    def reserve(self, game: Game, mind: Mind, user: Character) -> i64:
        card = self.card
        power = self.usual if card is None else card.reserve(game, mind, user)
        if self.price is not None:
            times = user.player.hand_size() // self.cards_each
            power *= times if self.repeats else min(times, 1)
        if self.skill.is_spent(game, user) or "burst" in self.skill.ops:
            return 0
        return mind.times(ONCE, power) if self.skill.span == "game" else power

    def is_battle_card(self, card: Card | None) -> bool:
        return self.takes_the_card

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        cost = -steps_worth(self.others, Frame(game, game.battle, user), mind)
        if self.repeats:
            more = clamp((mind.need - 1) // max(self.power(game, mind, user), 1), 0, 8)
            cost += more * max(cost, mind.cards_worth(self.cards_each))
        return cost + scarcity(self.skill, self.usual_worth, mind)


def _is_change(step: Step) -> bool:
    return isinstance(step, Modify) and step.span == "battle" and step.who.code <= ALL


def _changes(steps: list[Step]) -> list[Modify]:
    return [step for step in steps if isinstance(step, Modify) and _is_change(step)]


def advice_on_text(skill: Activated | Conversion, advice: list[Advice]) -> Advice:
    """`advice` has that on the cards, by their numbers."""
    if isinstance(skill, Conversion):
        cards = [advice[card.number] for card in skill.cards]
        first = cards[0]
        return (
            TextBoost(skill, first) if isinstance(first, Boost) else ConversionAdvice(skill, cards)
        )
    is_plain = skill.ops.isdisjoint(["choose", "those", "same", "die"])
    if skill.timing == CARD_STEP and is_plain and len(_changes(skill.steps)) > 0:
        return TextBoost(skill, None)
    return TextAdvice(skill)
