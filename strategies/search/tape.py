"""Going back to any decision, however deep in an effect it was asked.

A game can be cloned only between steps. So a tape keeps a clone from the start of the step, and
every answer given since. A play-out repeats those in a copy, deals the unseen cards anew when it
reaches the decision, and answers that as it is told.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcore.errors import IllegalChoiceError
from simcore.rng import Rng
from strategies.position import Onlooker, Position
from strategies.search.question import DECLINED, Answer, Question, Settler
from strategies.tables import Tables

VOID: Final = -1  # for a chance: the answer was not possible with the cards dealt anew
_NO_SECRET: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Listener(Onlooker):
    """An onlooker who is told each answer as it is given."""

    def hear(self, question: Question, answer: Answer, tape: Tape) -> None:
        raise NotImplementedError

    def before_step(self) -> None:
        """As for a `Watcher`."""

    def logged(self) -> None:
        """As for a `Watcher`."""


class Tape(Settler):
    """A game's subclass keeps the clone."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.answers: list[Answer] = []
        self.secret_at: i64 = _NO_SECRET
        self.keeper: i64 = 0
        self.listener: Listener | None = None

    def before_step(self) -> None:
        self.answers = []
        self.secret_at = _NO_SECRET
        if self.listener is not None:
            self.listener.before_step()

    def logged(self) -> None:
        if self.listener is not None:
            self.listener.logged()

    def conceal(self, keeper: i64) -> None:
        self.secret_at = len(self.answers)
        self.keeper = keeper
        self.answers.append(DECLINED)

    def disclose(self) -> None:
        self.secret_at = _NO_SECRET

    def settle(self, question: Question) -> Answer:
        answer = question.own_answer()
        listener = self.listener
        if listener is not None:
            listener.hear(question, answer, self)
        self.answers.append(answer)
        return answer

    def before(self, question: Question) -> list[Answer]:
        """What a play-out repeats. Another's face-down cards it must have picked again."""
        is_in_the_dark = self.secret_at != _NO_SECRET and self.keeper != question.player
        return self.answers[: self.secret_at] if is_in_the_dark else self.answers.copy()

    def fork(self, question: Question, judge: Tables) -> Fork:
        """`scripted` plays every seat of its play-outs, by the judge's numbers."""
        raise NotImplementedError


class Fork:
    """A decision that can be tried again and again, also once the game has moved on."""

    def __init__(self, tape: Tape, question: Question) -> None:
        self.before = tape.before(question)
        self.seat = question.seat
        self.side = question.side
        self.topic = question.topic
        self.least_turns = question.least_turns

    def play_out(self, answer: Answer, deal: i64, turns: i64, is_blind: bool) -> i64:
        """The side's chance after so many more turns (0: all; below 0: none), or `VOID`.

        One `deal` gives every answer the same luck. If `is_blind`, it stands in for all that the
        player cannot see; otherwise the hands are the true ones.
        """
        repr(None)  # compiled code notices Ctrl-C only in calls like this one
        trial = self.trial(answer, Rng(deal, 0, 0), is_blind)
        try:
            trial.play_step()
        except (ValueError, LookupError, IllegalChoiceError):  # it rested on a card that has moved
            return VOID
        if not trial.is_answered:
            return VOID
        return trial.play_on(max(turns, self.least_turns) if turns > 0 else turns)

    def trial(self, answer: Answer, rng: Rng, is_blind: bool) -> Trial:
        raise NotImplementedError


class Trial(Settler):
    """One play-out. A game's subclass has the copy, and sits in all of its seats."""

    def __init__(self, fork: Fork, answer: Answer) -> None:
        self.fork = fork
        self.answer = answer
        self.place: i64 = 0
        self.is_answered = False

    def play_step(self) -> None:
        raise NotImplementedError

    def play_on(self, turns: i64) -> i64:
        raise NotImplementedError

    def redeal(self) -> None:
        raise NotImplementedError

    def hand_over(self, question: Question) -> Answer:
        """Leave the rest of the game to `scripted`, and give the answer that is on trial."""
        raise NotImplementedError

    def _is_repeating(self) -> bool:
        repeated: i64 = len(self.fork.before)
        if self.place == repeated:
            self.redeal()
        self.place += 1
        return self.place <= repeated

    def conceal(self, keeper: i64) -> None:
        self._is_repeating()

    def settle(self, question: Question) -> Answer:
        fork = self.fork
        if self._is_repeating():
            return fork.before[self.place - 1]
        if self.is_answered or question.seat != fork.seat or question.topic != fork.topic:
            return question.own_answer()
        self.is_answered = True
        return self.hand_over(question)
