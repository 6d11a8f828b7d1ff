"""Things in the middle of being resolved. None outlives a top-level decision."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from simcore.sanguosha.cards import Card, Play
    from simcore.sanguosha.character import Character
    from simcore.sanguosha.topic import Topic


@final
@mypyc_attr(free_list_len=1)
class Move:
    """A play-phase choice: a card or skill, and its target if the player names one."""

    def __init__(self, play: Play, target: Character | None) -> None:
        self.play = play
        self.target = target

    def __repr__(self) -> str:
        return f"{self.play!r}" if self.target is None else f"{self.play!r} on {self.target!r}"


@final
@mypyc_attr(free_list_len=1)
class Aim:
    """One target of a card, and what skills have changed for that target alone."""

    def __init__(self, target: Character) -> None:
        self.target = target
        self.answers_needed: i64 = 1
        self.undodgeable = False
        self.ignores_armour = False
        self.forced = False  # it hits although it was dodged


@final
@mypyc_attr(free_list_len=1)
class Use:
    """A card being used."""

    def __init__(self, user: Character, play: Play, aims: list[Aim]) -> None:
        self.user = user
        self.play = play
        self.aims = aims
        self.aim: Aim | None = None  # the one being resolved
        self.victim: Character | None = None  # whom Collateral has its target attack
        self.damage: i64 = 1
        self.nullifiable = True
        self.cancelled = False  # as the open Nullification chain stands
        self.delayed = False  # a delayed trick coming due; `user` is its holder
        self.revealed: list[Card] | None = None  # by Amazing Grace


@final
@mypyc_attr(free_list_len=1)
class Damage:
    def __init__(
        self, source: Character | None, victim: Character, amount: i64, play: Play | None = None
    ) -> None:
        self.source = source
        self.victim = victim
        self.amount = amount
        self.play = play  # the causing card
        self.by_user = False  # a card hitting its own target, so the source's modifiers apply
        self.prevented = False


@final
@mypyc_attr(free_list_len=1)
class Judgement:
    """A card turned up for `subject`. It matches if its suit and rank are among those named."""

    def __init__(self, subject: Character, topic: Topic, suits: i64, affected: Character) -> None:
        self.subject = subject
        self.topic = topic
        self.suits = suits
        self.affected = affected  # on whom the consequence falls
        self.lowest_rank: i64 = 1
        self.highest_rank: i64 = 13
        self.kept_on_match = False
        self.card: Card | None = None
        self.suit: i64 = 0  # of the result, as the subject reads it
        self.matched = False

    def would_match(self, card: Card) -> bool:
        return (
            self.subject.suit_of(card) & self.suits != 0
            and self.lowest_rank <= card.rank <= self.highest_rank
        )
