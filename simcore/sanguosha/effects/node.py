"""The base class of each kind of node. An operand that a text leaves out is one of these."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from simcore.sanguosha.cards import ANY_SUIT, NO_CARDS, Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import ANY_KIND, bit
from simcore.sanguosha.moments import DEATH, GAME_START, PILED, ROUND_END, ROUND_START

if TYPE_CHECKING:
    from simcore.sanguosha.catalogue import Catalogue
    from simcore.sanguosha.effects.written import Written

# What a node, or any node within it, depends on.
ON_HANDLED: Final = 1 << 0  # the cards, or their number, of an earlier step
ON_FACES: Final = 1 << 1  # which cards those were
ON_CHANCE: Final = 1 << 2  # a judgement, a pindian or cards turned up
ON_JUDGED: Final = 1 << 3
ON_DEEDS: Final = 1 << 4
ON_CHOICES: Final = 1 << 5
ON_RANGE: Final = 1 << 6  # what equipment can change
ON_STATE: Final = 1 << 7  # more than who sits where
ON_HANDS: Final = 1 << 8  # which cards are in a hand
ON_X: Final = 1 << 9

# A node's scope: whom it may be about, besides the living characters.
OBJECTIVES: Final = 1 << 0
FALLEN: Final = 1 << 1


class Node:
    """`effects.build` fills in the operands, and then calls `prepare`."""

    who: Who
    whom: Who
    amount: Amount
    most: Amount
    cards: Cards
    kind: CardTest
    test: Test
    quality: Quality

    def __init__(self) -> None:
        self.op = ""
        self.given: list[str] = []  # the operands that its text has, flags among them
        self.has_test = False
        self.word = ""
        self.name = ""
        self.span = ""
        self.number: i64 = 0
        self.zones: list[str] = []
        self.made: Play | None = None
        self.parts: list[Node] = []
        self.children: list[Node] = []  # every node directly within it
        self.depends: i64 = 0
        self.scope: i64 = 0

    def prepare(self, catalogue: Catalogue) -> None: ...

    def descendants(self) -> list[Node]:
        """Itself first."""
        found: list[Node] = [self]
        for child in self.children:
            found.extend(child.descendants())
        return found


class Who(Node):
    """A set of characters. This one is empty."""

    def __init__(self) -> None:
        super().__init__()
        self.is_owner = False
        self.is_open = False  # it means any character with a quality, and no one in particular

    def seats(self, frame: Frame) -> i64:
        return 0

    def has(self, frame: Frame, character: Character) -> bool:
        return self.seats(frame) & character.bit != 0

    def one(self, frame: Frame) -> Character | None:
        return frame.first_of(self.seats(frame))


class Quality(Node):
    """Of `frame.it`. Everyone has this one."""

    def fits(self, frame: Frame, it: Character) -> bool:
        return True

    def of(self, frame: Frame, character: Character) -> bool:
        outer = frame.it
        frame.it = character
        fits = self.fits(frame, character)
        frame.it = outer
        return fits


class Amount(Node):
    def value(self, frame: Frame) -> i64:
        return 0

    def count(self, frame: Frame) -> i64:
        return max(self.value(frame), 0)


class CardTest(Node):
    """Every card passes this one. Whatever passes is within `kinds` and `suits`."""

    def __init__(self) -> None:
        super().__init__()
        self.kinds: i64 = ANY_KIND
        self.suits: i64 = ANY_SUIT
        self.is_plain = True  # it asks no more than that

    def may_pass(self, play: Play) -> bool:
        if not self.kinds & bit(play.kind):
            return False
        return self.suits == ANY_SUIT or (play.suits != 0 and play.suits & ~self.suits == 0)

    def passes(self, frame: Frame, play: Play) -> bool:
        return self.may_pass(play) and (self.is_plain or self.fits(frame, play))

    def fits(self, frame: Frame, play: Play) -> bool:
        return True


class Cards(Node):
    def all(self, frame: Frame) -> list[Card]:
        """Not to be changed."""
        return NO_CARDS

    def size(self, frame: Frame) -> i64:
        return len(self.all(frame))

    def faces(self, frame: Frame) -> list[Play]:
        """As a test sees them."""
        return [card.as_printed for card in self.all(frame)]

    def movable(self, frame: Frame) -> list[Card]:
        """Those that a step can still do something with."""
        return self.all(frame)

    def suffice(self, frame: Frame, step: Step) -> bool:
        return len(step.admitted(frame, self.movable(frame))) > 0

    def take(self, frame: Frame, step: Step) -> list[Card]:
        """Those that the step acts on, asking its subject if there is a choice."""
        return step.admitted(frame, self.movable(frame)).copy()

    def can_be_declined(self, frame: Frame) -> bool:
        return False


class Test(Node):
    def holds(self, frame: Frame) -> bool:
        return True


class Step(Node):
    """Something that `who` does. Steps are linked into blocks."""

    def __init__(self) -> None:
        super().__init__()
        self.next: Step | None = None
        self.parent: Step | None = None  # the step whose block it is in
        self.body: Step | None = None
        self.otherwise: Step | None = None
        self.ways: list[Step] = []
        self.abilities: list[Written] = []
        self.is_cost = False
        self.is_kept = False  # a later step asks for its cards, after others have been handled
        self.supports: list[Step] = []  # of a cost: the steps that its cards may be needed for
        self.later_depends: i64 = 0  # what the steps after it depend on
        self.opinion: object = None  # for bots
        # What a verb says of itself.
        self.is_deed = True  # carrying it out is a use of the skill
        self.is_picky = False  # nobody may be chosen for it unless it `can` be done
        self.runs_rest = False  # it runs the steps after it itself
        self.suits_objectives = False

    def can(self, frame: Frame, who: Character) -> bool:
        """Whether it can be done in full."""
        return True

    def apply(self, frame: Frame, who: Character) -> bool:
        """Do as much as can be done. False if that is nothing, or if it is declined."""
        raise NotImplementedError

    def asks_first(self, frame: Frame, who: Character) -> bool:
        """Whether it opens with a question to `who` which could as well be declined."""
        return self.who.one(frame) is who and self.cards.can_be_declined(frame)

    def admitted(self, frame: Frame, cards: list[Card]) -> list[Card]:
        """Those that it could act on."""
        return cards

    def admits_all(self, frame: Frame, owner: Character) -> bool:
        """Whether it is sure that `admitted` would keep every card of this character's."""
        return False

    def stands_without(self, frame: Frame) -> bool:
        """Whether it is still legal once `frame.spent` is gone."""
        return True

    def is_able(self, frame: Frame, who: Character) -> bool:
        if not who.is_standing():
            return who is frame.owner and frame.event is not None and frame.event.moment == DEATH
        return self.suits_objectives or not who.is_objective

    def can_be_done_by(self, frame: Frame, who: Character) -> bool:
        outer = frame.actor
        frame.actor = who
        can = self.is_able(frame, who) and self.can(frame, who)
        frame.actor = outer
        return can

    def is_possible(self, frame: Frame) -> bool:
        """With the costs after it, if it is one."""
        return self.is_possible_alone(frame) and self.leaves_costs_possible(frame)

    def leaves_costs_possible(self, frame: Frame) -> bool:
        following = self.next
        return following is None or not following.is_cost or following.is_possible(frame)

    def is_possible_alone(self, frame: Frame) -> bool:
        """For all who are named; or, for "everyone who", for any of them."""
        seats = self.who.seats(frame)
        if seats & (seats - 1) == 0:
            who = frame.first_of(seats)
            return who is not None and self.can_be_done_by(frame, who)
        is_open = self.who.is_open
        for each in frame.game.characters:
            if seats & each.bit and self.can_be_done_by(frame, each) == is_open:
                return is_open
        return not is_open

    def run(self, frame: Frame) -> bool:
        seats = self.who.seats(frame)
        if seats & (seats - 1) == 0:
            who = frame.first_of(seats)
            return who is not None and self._run_for(frame, who)
        is_done = False
        x = frame.x
        for each in frame.each_of(seats):
            if self.body is not None or self.ways:
                if not frame.game.may_go_on(frame.owner, frame.ability):
                    break
            if frame.ability.plan.x_is_personal:
                frame.x = x
            is_done = self._run_for(frame, each) or is_done
        return is_done

    def _run_for(self, frame: Frame, who: Character) -> bool:
        if not self.is_able(frame, who):
            return False
        outer = frame.actor
        frame.actor = who
        is_done = self.apply(frame, who)
        frame.actor = outer
        return is_done


def run_block(frame: Frame, first: Step | None) -> bool:
    """False if a cost was declined, or could not be paid after all."""
    step = first
    while step is not None:
        if not step.is_deed or frame.has_fired or frame.is_offering:
            frame.is_done = step.run(frame)
        elif frame.ability.skill.is_house_rule:
            _run_first_of_a_house_rule(frame, step)
        else:
            frame.ability.fire(frame, frame.concerned(), False)
            frame.is_done = step.run(frame)
        if step.is_cost and not frame.is_done:
            return False
        step = None if step.runs_rest else step.next
    return True


def _run_first_of_a_house_rule(frame: Frame, step: Step) -> None:
    """It counts as a use only if something comes of it. An offer counts once it is taken."""
    moment: i64 = 0 if frame.event is None else frame.event.moment
    about = None if moment & (GAME_START | ROUND_START | ROUND_END | PILED) else frame.concerned()
    if step.op != "may" and step.is_possible_alone(frame):
        frame.ability.fire(frame, about, False)
    frame.is_done = step.run(frame)
    if frame.is_done and not frame.has_fired:  # it could be done only in part
        frame.ability.fire(frame, about, False)


def within(game: Game, scope: i64) -> list[Character]:
    """Not to be changed."""
    if scope == 0:
        return game.living
    found = game.living.copy()
    for each in game.characters:
        if each.is_objective:
            if scope & OBJECTIVES and each is not game.house:
                if each.is_standing() or scope & FALLEN:
                    found.append(each)
        elif scope & FALLEN and not each.alive:
            found.append(each)
    return found


def is_possible(frame: Frame, first: Step | None) -> bool:
    """Whether a block's costs can be paid. Nothing is fixed by asking."""
    if first is None:
        return True
    was_acting = frame.is_acting
    frame.is_acting = False
    possible = first.is_possible(frame)
    frame.is_acting = was_acting
    return possible


def compares(left: i64, sign: i64, right: i64) -> bool:
    return sign & (1 if left < right else 2 if left == right else 4) != 0


SIGNS: Final = {"<": 1, "=": 2, "<=": 3, ">": 4, "!=": 5, ">=": 6}
