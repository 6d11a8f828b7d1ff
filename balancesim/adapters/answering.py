"""Putting a question to a plugin's bot, whatever the game. Internal."""

import copy
import reprlib
from collections.abc import Sequence
from random import Random
from typing import Any, Final, TypeVar

from balancesim.adapters.calls import Origin
from balancesim.plugin import Option, Question
from simcore.rng import Rng

T = TypeVar("T")
Offer = tuple[Option[Any], T]  # what the plugin sees, and what the engine is then told

PASS: Final[Option[Any]] = Option("pass")
YES_OR_NO: Final[list[Offer[bool]]] = [(Option("yes"), True), (PASS, False)]


def seeded(rng: Rng) -> Random:
    return Random(int(rng.word()) << 32 | int(rng.word()))


def or_pass(offers: Sequence[Offer[T]], optional: bool = True) -> list[Offer[T | None]]:
    return [*offers, (PASS, None)] if optional else [*offers]


class Answerer:
    def __init__(self, origin: Origin, rng: Rng) -> None:
        self.origin = origin
        self.bot = origin.make()
        self.rng = seeded(rng)

    def clone(self) -> "Answerer":
        twin = copy.copy(self)
        twin.bot, twin.rng = copy.deepcopy((self.bot, self.rng))
        return twin

    def ask(
        self, view: object, kind: str, topic: str, offers: Sequence[Offer[T]], usual: T, **more: Any
    ) -> T:
        """`usual` is the scripted bot's answer, which is among the offers."""
        if len(offers) == 1:
            return offers[0][1]
        options = tuple(option for option, _ in offers)
        scripted = next(option for option, answer in offers if answer == usual)

        def read(chosen: object) -> T:
            for option, answer in offers:
                if option is chosen:
                    return answer
            if chosen in options:
                return offers[options.index(chosen)][1]
            raise ValueError(
                f"{reprlib.repr(chosen)} is not among the options of the question "
                f"{kind} ({topic}); return one of question.options"
            )

        question = Question(kind, topic, options, scripted, **more)
        return self.origin.call(self.bot, "choose", read, view, question)
