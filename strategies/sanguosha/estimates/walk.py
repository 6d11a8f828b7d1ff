"""Pricing a block of steps: the base class of estimates, and what they share."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.cards import NO_CARDS, Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import ON_CHANCE, Step, Test
from simcore.sanguosha.effects.steps.flow import May
from simcore.sanguosha.game import Game
from simcore.sanguosha.moments import GAME_SPAN
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.card_play import SETTLING
from strategies.sanguosha.estimates.shapes import shape_of
from strategies.sanguosha.estimates.typical import UNKNOWN_CARDS
from strategies.sanguosha.stakes import MOST_POINTS, gain_value
from strategies.sanguosha.weights import Weights, share
from strategies.sanguosha.worth import cheapest, cheapest_play

_STEPS_A_WALK: Final = 3000  # after so many, the rest of a text counts for nothing
_CHANCE_OF_HURTING: Final = 55  # percent, for a card that is yet to be used
NO_VALUE: Final = -(10**15)


@final
@mypyc_attr(free_list_len=1)
class Look:
    """One reckoning, in hundredths of a card from the side of `me`. Its frame is a copy."""

    def __init__(self, w: Weights, game: Game, me: Character, frame: Frame) -> None:
        self.w = w
        self.game = game
        self.me = me
        self.frame = frame
        frame.imagined = UNKNOWN_CARDS
        self.steps_left: i64 = _STEPS_A_WALK
        self.win_chance: i64 = 50  # of a pindian that is yet to be held
        self.hand_change: i64 = 0  # of `me`, by the steps so far
        self.spent = NO_CARDS  # its cards that those steps have taken
        self.drawer: i64 = 0  # who has drawn in them
        self.drawn: i64 = 0
        self.trials: dict[Step, int] | None = None  # the gains of lasting effects that it tried on
        self.is_rough = False  # it is enough to know that a move is worth making
        self.paid_step: Step | None = None  # whose price is the same for every candidate
        self.paid: i64 = 0
        # What the latest choice that was priced would be.
        self.best_seats: i64 = 0
        self.best_cards = NO_CARDS

    def signed(self, who: Character, gain: i64) -> i64:
        return gain_value(self.me, who, gain)

    def prefers(self, chooser: Character, value: i64, best: i64) -> bool:
        """Whether the chooser would rather have `value` than `best`."""
        if best == NO_VALUE:
            return True
        return value > best if is_friend(self.me, chooser) else value < best

    def amount(self, step: Step) -> i64:
        return min(step.amount.count(self.frame), MOST_POINTS)

    def branch(self, frame: Frame) -> Look:
        """For another text that this one sets off."""
        look = Look(self.w, self.game, self.me, frame)
        look.steps_left = self.steps_left // 8
        return look


class Estimate:
    """What one verb is worth, and how to answer the questions that it asks."""

    def __init__(self) -> None:
        self.cell: i64 = -1  # of `verbs`, if it has a row there

    def believed(self, look: Look, worth: i64) -> i64:
        return worth if self.cell < 0 else look.w.signed_times(self.cell, worth)

    def by_itself(self, look: Look, step: Step) -> i64:
        """`alone`, as far as it is believed."""
        return self.believed(look, self.alone(look, step))

    def stage(self, step: Step) -> i64:
        """When in the play phase a skill that is for this should be weighed."""
        return SETTLING

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        """Of `who` doing it."""
        raise NotImplementedError

    def alone(self, look: Look, step: Step) -> i64:
        frame = look.frame
        outer = frame.actor
        seats = step.who.seats(frame)
        total: i64 = 0
        if seats & (seats - 1) == 0:
            who = frame.first_of(seats)
            if who is not None and step.is_able(frame, who):
                frame.actor = who
                total = self.worth(look, step, who)
        else:
            for each in frame.each_of(seats):
                if step.is_able(frame, each):
                    frame.actor = each
                    total += self.worth(look, step, each)
        frame.actor = outer
        return total

    def onward(self, look: Look, step: Step) -> i64:
        """With the steps after it. A verb that they depend on overrides this."""
        return self.by_itself(look, step) + block_worth(look, step.next)

    def confirm(self, look: Look, step: Step) -> bool:
        return False

    def pick_character(
        self, look: Look, step: Step, options: list[Character], optional: bool
    ) -> Character | None:
        return options[0]

    def pick_cards(
        self,
        look: Look,
        step: Step,
        about: Character,
        options: list[Card],
        least: i64,
        most: i64,
        optional: bool,
    ) -> list[Card]:
        return cheapest(look.w, look.game, look.me, options, least)

    def pick_card_of(
        self, look: Look, step: Step, owner: Character, face_up: list[Card], hand_too: bool
    ) -> Card | None:
        return None if hand_too else face_up[0]

    def pick_play(self, look: Look, step: Step, plays: list[Play]) -> Play | None:
        return cheapest_play(look.w, look.game, look.me, plays)

    def pick_option(self, look: Look, step: Step, about: Character, words: list[str]) -> i64:
        return 0


ESTIMATES: Final[dict[str, Estimate]] = {}  # `index` fills it in


def estimate_of(step: Step) -> Estimate:
    shape = shape_of(step)
    estimate = shape.estimate
    if estimate is None:
        estimate = shape.estimate = ESTIMATES[step.op]
    return estimate


def block_worth(look: Look, step: Step | None) -> i64:
    """Of this step and those after it."""
    if step is None or look.steps_left <= 0:
        return 0
    look.steps_left -= 1
    return estimate_of(step).onward(look, step)


def worth_with_hp(look: Look, step: Step | None, who: Character, change: i64) -> i64:
    """Of the steps that follow a change in someone's HP."""
    if step is None:
        return 0
    who.hp += change
    worth = block_worth(look, step)
    who.hp -= change
    return worth


def chance_that(look: Look, test: Test) -> i64:
    if not test.depends & ON_CHANCE or look.frame.stakes:
        return 100 if test.op == "done" or test.holds(look.frame) else 0
    if test.op == "won":
        return look.win_chance
    if test.op == "has_hurt":
        return _CHANCE_OF_HURTING
    if test.op == "not":
        return 100 - chance_that(look, cast(Test, test.parts[0]))
    if test.op != "and" and test.op != "or":
        return 100 if test.holds(look.frame) else 0
    product: i64 = 100
    for part in test.parts:
        chance = chance_that(look, cast(Test, part))
        product = share(product, chance if test.op == "and" else 100 - chance)
    return product if test.op == "and" else 100 - product


def reserve(look: Look, typical: i64) -> i64:
    """What a use must beat. A skill that can be used once a game may find a better moment."""
    frame = look.frame
    ability = frame.ability
    floor = -ability.skill.eagerness if frame.owner is look.me else i64(0)
    if ability.plan.limit_span != GAME_SPAN or frame.has_fired or frame.owner.hp <= 1:
        return floor
    if ability.memory is not None:
        return floor
    return floor + share(max(typical, 200), max(130 - 30 * look.game.outcome.rounds, 40))


def worth_of_declining(look: Look, step: Step) -> i64:
    """For a question that opens the cost of a `may`."""
    offer = step if isinstance(step, May) else step.parent
    worth = reserve(look, 0)
    return worth if offer is None else worth + block_worth(look, offer.otherwise)
