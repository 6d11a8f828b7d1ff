"""Bots, and the questions put to them. Internal; `balancesim.plugin` exports them."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from balancesim.plugin.parts import Part
from balancesim.plugin.views import (
    Card,
    Character,
    SanguoshaCharacter,
    SanguoshaView,
    XiaoyaoyouCharacter,
    XiaoyaoyouView,
)

Who = TypeVar("Who", bound=Character)


@dataclass(frozen=True)
class Option(Generic[Who]):
    """One legal answer."""

    kind: str  # pass, yes, card, hidden_card, action, character, general, monster or word
    id: str = ""  # the card that it counts as; or the action, general, monster or word
    cards: tuple[Card, ...] = ()  # those that it spends or picks
    target: Who | None = None
    skill: str = ""  # the skill that converts the cards
    user: Who | None = None  # Xiaoyaoyou: which of my characters acts
    side: str = ""  # Xiaoyaoyou: the side of the battle that it helps, where there is a choice


@dataclass(frozen=True)
class Question(Generic[Who]):
    kind: str  # general, move, respond, confirm, character, card, monster or word
    topic: str  # the rule or skill that asks
    options: tuple[Option[Who], ...]
    scripted: Option[Who]  # what the scripted bot would answer
    about: Who | None = None
    amount: int = 0  # Xiaoyaoyou: the damage, healing or cards at stake
    chosen: tuple[Card, ...] = ()  # so far, where several cards are asked for one by one

    def find(
        self, kind: str, id: str | None = None, target: Who | None = None
    ) -> list[Option[Who]]:
        """The options of this kind; and with this id and target, if they are given."""
        return [
            option
            for option in self.options
            if option.kind == kind and id in (None, option.id) and target in (None, option.target)
        ]


class SanguoshaBot(Part):
    """Plays one seat for one game, so it may remember things in `self`."""

    def choose(
        self, view: SanguoshaView, question: Question[SanguoshaCharacter]
    ) -> Option[SanguoshaCharacter]:
        """One of `question.options`."""
        return question.scripted


class XiaoyaoyouBot(Part):
    """Plays one seat for one game, so it may remember things in `self`."""

    def choose(
        self, view: XiaoyaoyouView, question: Question[XiaoyaoyouCharacter]
    ) -> Option[XiaoyaoyouCharacter]:
        """One of `question.options`."""
        return question.scripted
