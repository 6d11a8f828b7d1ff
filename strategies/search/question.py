"""One decision, in a form that is the same for every game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from simcore.outcome import Event
from simcore.rng import Rng
from simcore.watcher import Watcher
from strategies.tables import Tables

if TYPE_CHECKING:
    from strategies.search.tape import Tape

# Places among the options, so that it means the same in a clone of the game.
Answer = list[int]
DECLINED: Final[Answer] = []
UNPRICED: Final = -(10**14)


class Question:
    """It is good only while the game waits for its answer."""

    def __init__(self, seat: i64, player: i64, side: i64, topic: str) -> None:
        self.seat = seat
        self.player = player  # seats with one player share their secrets
        self.side = side
        self.topic = topic
        self.least_turns: i64 = 0  # that a play-out needs, to show what an answer does

    def tape(self) -> Tape | None:
        raise NotImplementedError

    def own_answer(self) -> Answer:
        """That of the bot who was asked."""
        raise NotImplementedError

    def rivals(self, usual: Answer) -> list[Answer]:
        """The other answers that are worth trying."""
        raise NotImplementedError

    def prices(self, judge: Tables, answers: list[Answer]) -> list[i64]:
        """As `scripted` with these numbers reckons them, or `UNPRICED` where it goes by rote."""
        return [i64(UNPRICED) for _answer in answers]

    def lesson(self, usual: Answer, rng: Rng) -> list[Answer]:
        """Answers whose prices should differ by as much as their results do."""
        return [usual, *self.rivals(usual)]

    def kind(self, usual: Answer, better: Answer) -> str:
        """What sort of mistake it would be, to give the one answer for the other."""
        raise NotImplementedError

    def skill(self, answer: Answer) -> str:
        """The id of the skill that asks, or that this answer uses; or nothing."""
        raise NotImplementedError

    def asked(self) -> Event:
        """Who is asked what, for the log."""
        raise NotImplementedError

    def label(self, answer: Answer) -> Event:
        """For the log. To decline has no details."""
        raise NotImplementedError


class Settler(Watcher):
    """Stands between a game and a bot, and has the last word on each answer."""

    def settle(self, question: Question) -> Answer:
        raise NotImplementedError

    def clone(self) -> Settler | None:
        """For a cloned game; None if it has no part in one."""
        return None


def other_places(count: i64, optional: bool, usual: Answer) -> list[Answer]:
    """The rivals, where an answer is one of so many options."""
    answers: list[Answer] = [[place] for place in range(int(count))]
    if optional:
        answers.append(DECLINED)
    return [answer for answer in answers if answer != usual]
