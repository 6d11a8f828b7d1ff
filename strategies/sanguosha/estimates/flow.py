"""Estimates of choices of characters, and of the steps that hold other steps."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import count_seats
from simcore.sanguosha.effects.node import Step, is_possible
from simcore.sanguosha.effects.steps.choosing import Choose
from simcore.sanguosha.effects.steps.flow import Options
from simcore.sanguosha.effects.steps.own_card import PlayOwn
from simcore.sanguosha.kinds import SLASH
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.estimates.shapes import TO_FRIENDS, shape_of
from strategies.sanguosha.estimates.walk import (
    NO_VALUE,
    Estimate,
    Look,
    block_worth,
    chance_that,
    worth_of_declining,
)
from strategies.sanguosha.odds import chance_of
from strategies.sanguosha.weights import share

NEVER_ENOUGH: Final = -NO_VALUE


@final
class Bookkeeping(Estimate):
    """A step that only prepares for those after it."""

    def onward(self, look: Look, step: Step) -> i64:
        return block_worth(look, step.next)


@final
class Choosing(Estimate):
    def onward(self, look: Look, step: Step) -> i64:
        choice = cast(Choose, step)
        chooser = step.who.one(look.frame) or look.frame.owner
        options = candidates(look, choice, chooser, 0, False)
        value = best_choice(look, choice, chooser, 0, options, NEVER_ENOUGH)
        return _worth_of(look, choice, 0) if value == NO_VALUE else value

    def pick_character(
        self, look: Look, step: Step, options: list[Character], optional: bool
    ) -> Character | None:
        choice = cast(Choose, step)
        picked = look.frame.choice(step.number)
        is_offer = optional and picked == 0 and choice.least(look.frame) > 0
        declined = worth_of_declining(look, step) if is_offer else i64(NO_VALUE)
        likely = [option for option in options if is_likely(choice, look.me, option)]
        value = best_choice(look, choice, look.me, picked, likely or options, NEVER_ENOUGH)
        seats = look.best_seats & ~picked
        if is_offer and value <= declined:
            return None
        for option in options:
            if seats & option.bit:
                return option
        return None if optional else options[0]


def _worth_of(look: Look, choice: Choose, seats: i64) -> i64:
    look.frame.choose(choice.number, seats)
    return block_worth(look, choice.next)


def is_likely(choice: Choose, chooser: Character, option: Character) -> bool:
    leaning = shape_of(choice).leaning
    return leaning == 0 or (leaning == TO_FRIENDS) == is_friend(chooser, option)


def candidates(
    look: Look, choice: Choose, chooser: Character, picked: i64, must_be_legal: bool
) -> list[Character]:
    """Those worth pricing. One who fits the words but is not legal is priced at nothing."""
    frame = look.frame
    must_be_legal = must_be_legal or choice.has_test
    found: list[Character] = []
    for each in look.game.characters if choice.takes_objectives else look.game.living:
        if not picked & each.bit and is_likely(choice, chooser, each):
            if choice.allows(frame, picked, each) if must_be_legal else choice.may_be(frame, each):
                found.append(each)
    if found or shape_of(choice).leaning == 0 or count_seats(picked) >= choice.least(frame):
        return found
    return choice.options(frame, picked)


def best_choice(
    look: Look,
    choice: Choose,
    chooser: Character,
    picked: i64,
    options: list[Character],
    enough: i64,
) -> i64:
    """Add to those picked whoever helps most, while anyone does, or until it beats `enough`.

    Sets `look.best_seats`.
    """
    frame = look.frame
    least = choice.least(frame)
    most = choice.greatest(frame)
    count = count_seats(picked)
    best = _worth_of(look, choice, picked) if count >= least else i64(NO_VALUE)
    while count < most and options:
        must = count < least
        top = i64(NO_VALUE) if must else best
        seats = picked
        paired: i64 = 0  # those whose every pair has been priced
        for option in options:
            joined = picked | option.bit
            if count + 2 == least == most:  # a pair has its worth only together
                partners = candidates(look, choice, chooser, joined, True)
                partners = [each for each in partners if not paired & each.bit]
                paired |= option.bit
                value = best_choice(look, choice, chooser, joined, partners, enough)
                joined = look.best_seats
            else:
                value = _worth_of(look, choice, joined)
            if value != NO_VALUE and look.prefers(chooser, value, top):
                top = value
                seats = joined
        if seats == picked:
            break
        best = top
        picked = seats
        count = count_seats(picked)
        if count >= most or (count >= least and best > enough):
            break
        options = candidates(look, choice, chooser, picked, False)
    look.best_seats = picked
    return best


@final
class Conditional(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        chance = chance_that(look, step.test)
        worth = share(block_worth(look, step.body), chance) if chance else i64(0)
        if chance < 100:
            worth += share(block_worth(look, step.otherwise), 100 - chance)
        return worth


@final
class Offer(Estimate):
    """Whoever is asked answers for their own side."""

    def alone(self, look: Look, step: Step) -> i64:
        if step.who.seats(look.frame) == 0:
            return block_worth(look, step.otherwise)
        return super().alone(look, step)

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        declined = block_worth(look, step.otherwise)
        able = _chance_of_paying(look, step.body, who)
        if able == 0:
            return declined
        taken = block_worth(look, step.body)
        if not look.prefers(who, taken, declined):
            return declined
        return share(taken, able) + share(declined, 100 - able)

    def confirm(self, look: Look, step: Step) -> bool:
        return block_worth(look, step.body) > worth_of_declining(look, step)


def _chance_of_paying(look: Look, first: Step | None, who: Character) -> i64:
    if first is not None and first.next is None and first.op == "discard":
        if look.drawer == who.bit and who.card_count() + look.drawn > 0:
            return 100
    if not is_possible(look.frame, first):
        return 0
    step = first
    while step is not None and step.is_cost:
        if step.op == "use_own":
            return chance_of(look.w, look.game, look.me, who, SLASH)
        if isinstance(step, PlayOwn):
            return chance_of(look.w, look.game, look.me, who, step.wanted)
        step = step.next
    return 100


@final
class Alternatives(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        best: i64 = NO_VALUE
        for way in cast(Options, step).open_ways(look.frame):
            value = block_worth(look, way)
            if look.prefers(who, value, best):
                best = value
        return i64(0) if best == NO_VALUE else best

    def pick_option(self, look: Look, step: Step, about: Character, words: list[str]) -> i64:
        all_words = cast(Options, step).words
        values = [block_worth(look, step.ways[all_words.index(word)]) for word in words]
        return values.index(max(values))


@final
class ForEach(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        return block_worth(look, step.body)


@final
class Repetition(Estimate):
    def alone(self, look: Look, step: Step) -> i64:
        times = look.amount(step)
        return times * block_worth(look, step.body) if times else i64(0)


@final
class StartingOver(Estimate):
    """Another chance, which can be declined."""

    def alone(self, look: Look, step: Step) -> i64:
        return look.signed(look.frame.owner, 40)
