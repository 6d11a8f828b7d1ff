"""The base class of steps, with the making of their choices; and the steps that hold others."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import Action
from simcore.xiaoyaoyou.content import take_out
from simcore.xiaoyaoyou.rules.asking import confirms, maybe_character, pick_character
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.strategy import TO_HAMPER, TO_TAKE_WAY, TO_USE_TEXT
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.nodes import ALL, BOTH, CHOOSE, THOSE, Query, Selector, Tree, ops_in
from simcore.xiaoyaoyou.texts.queries import amount, distinct, is_true, members, one, qualified

_YOU: Final[Tree] = {"op": "you"}
_NO_TEXT: Final = Action("")
_ONE: Final[Tree] = {"op": "number", "value": 1}


class Step:
    """`who` does it or suffers it. A verb with a second party has `whom`."""

    def __init__(self, tree: Tree) -> None:
        self.verb: str = tree["op"]
        self.word: str = tree.get("word", "")
        self.who = Selector(tree.get("who", _YOU))
        self.whom: Selector | None = Selector(tree["whom"]) if "whom" in tree else None
        self.amount = Query(tree.get("amount", _ONE))
        self.ops = ops_in(tree)
        self.ask: i64 = TO_HAMPER  # what a choice of character is for
        self.consent: i64 = TO_USE_TEXT  # and what one who may do it is asked
        self.harms = False  # whomever is chosen for it
        self.is_cost = False  # so it must be possible in full
        self.is_plain = False  # `ask` and the amount say all that a choice is for
        self.rest: list[Step] = []  # what follows it
        self.text = _NO_TEXT  # the skill or effect that it is a part of
        self.opinion: object = None  # for bots

    def suits(self, f: Frame, subject: Character) -> bool:
        """Whether this character can do it in full."""
        whom = self.whom
        if whom is None:
            return True
        for other in members(whom, f):
            if other.alive and self.reaches(f, subject, other):
                return True
        return False

    def reaches(self, f: Frame, subject: Character, other: Character) -> bool:
        return True

    def stake(self, f: Frame) -> i64:
        """The amount that goes with its questions."""
        return amount(self.amount, f)

    def apply(self, f: Frame) -> None:
        whom = self.whom
        for subject in self.resolve(self.who, f):
            if subject.alive:
                f.it = subject
                if whom is None:
                    self.apply_to(f, subject, subject)
                else:
                    for other in self.resolve(whom, f):
                        if other.alive and subject.alive:
                            self.apply_to(f, subject, other)

    def apply_to(self, f: Frame, subject: Character, other: Character) -> None: ...

    def possible(self, f: Frame) -> bool:
        who = self.who
        if who.code < THOSE:
            subject = f.it = one(who, f)
            return subject.alive and self.suits(f, subject)
        if who.code != BOTH:
            return self._suits_any(who, f)
        for part in who.parts:
            if not self._suits_any(part, f):
                return False
        return True

    def _suits_any(self, who: Selector, f: Frame) -> bool:
        needed: i64 = 1
        count = who.count
        if count is not None and not who.up_to and who is not f.aimed:
            needed = amount(count, f)
        for subject in members(who, f):
            f.it = subject
            if subject.alive and self.suits(f, subject):
                needed -= 1
                if needed <= 0:
                    return True
        return False

    def sole_choice(self) -> Selector | None:
        """The first choice that it makes, if that is of exactly one character."""
        whom = self.whom
        if whom is not None and self.who.code < BOTH:
            return whom.sole_choice()
        return self.who.sole_choice()

    def resolve(self, who: Selector, f: Frame) -> list[Character]:
        if who.code == BOTH:
            return distinct([each for part in who.parts for each in self.resolve(part, f)])
        found = (
            self._choose(who, f) if who.code == CHOOSE and who is not f.aimed else members(who, f)
        )
        if who.code >= ALL:
            f.those = found
        return found

    def options(self, choice: Selector, f: Frame) -> list[Character]:
        subject = one(self.who, f) if self.who.code < BOTH else f.it
        found: list[Character] = []
        for each in qualified(choice, f):
            if each.alive and self.is_cost:
                f.it = subject if choice is self.whom else each
                if self.reaches(f, subject, each) if choice is self.whom else self.suits(f, each):
                    found.append(each)
            elif each.alive:
                found.append(each)
        f.it = subject
        return found

    def _choose(self, choice: Selector, f: Frame) -> list[Character]:
        options = self.options(choice, f)
        count = choice.count
        wanted = i64(1) if count is None else amount(count, f)
        player = chooser(choice, f)
        if not player.alive or (self.is_plain and amount(self.amount, f) <= 0):
            return []
        if len(options) <= wanted and not choice.up_to:
            return options
        chosen: list[Character] = []
        while len(chosen) < wanted and len(options) > 0:
            optional = choice.up_to and (len(chosen) > 0 or not self.is_cost)
            picked = self.pick(choice, f, player, options, optional)
            if picked is None:
                break
            take_out(options, picked)
            chosen.append(picked)
        return chosen

    def pick(
        self, choice: Selector, f: Frame, player: Player, options: list[Character], optional: bool
    ) -> Character | None:
        game = f.game
        stake = self.stake(f)
        if not self.is_plain or self.text.eagerness:
            self.pose(f, choice)
        if optional:
            picked = maybe_character(game, player, self.ask, stake, options)
        else:
            picked = pick_character(game, player, self.ask, stake, options)
        game.asking = None
        return picked

    def pose(self, f: Frame, choice: Selector | None) -> None:
        """Show the bots what the next question is about."""
        f.step = self
        f.choosing = choice
        f.game.asking = f

    def agrees(self, f: Frame, actor: Character, ask: i64, stake: i64) -> bool:
        self.pose(f, None)
        agreed = confirms(f.game, actor.player, ask, actor, stake)
        f.game.asking = None
        return agreed


def chooser(choice: Selector, f: Frame) -> Player:
    by = choice.by
    return (f.you if by is None else one(by, f)).player


def run(steps: list[Step], f: Frame) -> None:
    for step in steps:
        step.apply(f)


def all_possible(steps: list[Step], f: Frame) -> bool:
    for step in steps:
        if not step.possible(f):
            return False
    return True


@final
class If(Step):
    def __init__(self, tree: Tree, body: list[Step], otherwise: list[Step]) -> None:
        super().__init__(tree)
        self.test = Query(tree["test"])
        self.body = body
        self.otherwise = otherwise

    def possible(self, f: Frame) -> bool:
        return len(self.otherwise) > 0 or is_true(self.test, f)

    def apply(self, f: Frame) -> None:
        run(self.body if is_true(self.test, f) else self.otherwise, f)


@final
class May(Step):
    """Each of `who` in turn may take `steps`, if the first of them, the `cost`, are possible."""

    def __init__(self, tree: Tree, steps: list[Step], otherwise: list[Step]) -> None:
        super().__init__(tree)
        self.cost = steps[: len(tree["cost"])]
        self.steps = steps
        self.otherwise = otherwise
        for step in self.cost:
            step.is_cost = True

    def apply(self, f: Frame) -> None:
        for actor in self.resolve(self.who, f):
            if self.who.code >= THOSE:
                f.those = [actor]
            taken = all_possible(self.cost, f) and self.is_taken(f, actor)
            run(self.steps if taken else self.otherwise, f)
            f.aimed = None

    def is_taken(self, f: Frame, actor: Character) -> bool:
        """Where it begins by choosing someone, to choose is to agree."""
        first = self.steps[0]
        choice = first.sole_choice()
        if not actor.player.alive:
            return False
        if choice is None or chooser(choice, f) is not actor.player or len(self.otherwise) > 0:
            f.it = actor
            return self.agrees(f, actor, first.consent, first.stake(f))
        aim = first.pick(choice, f, actor.player, first.options(choice, f), True)
        if aim is None:
            return False
        f.aimed = choice
        f.aim = aim
        return True


@final
class Options(Step):
    """Each of `who` takes one of the ways whose first step is possible."""

    def __init__(self, tree: Tree, ways: list[list[Step]]) -> None:
        super().__init__(tree)
        self.ways = ways

    def open_ways(self, f: Frame, actor: Character) -> list[list[Step]]:
        if self.who.code >= THOSE:
            f.those = [actor]
        return [way for way in self.ways if way[0].possible(f)]

    def suits(self, f: Frame, subject: Character) -> bool:
        return len(self.open_ways(f.copy(), subject)) > 0

    def apply_to(self, f: Frame, subject: Character, other: Character) -> None:
        ways = self.open_ways(f, subject)
        for place in range(i64(len(ways))):
            if place == len(ways) - 1 or self.agrees(f, subject, TO_TAKE_WAY, place):
                run(ways[place], f)
                return
