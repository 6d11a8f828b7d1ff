"""Judging one decision of a game, drawn at random, for what its answer threw away."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from simcore.outcome import Event
from simcore.rng import Rng
from strategies.position import Position
from strategies.search.question import Answer, Question
from strategies.search.race import MOST_RIVALS, better_answer, gain_of, some_of
from strategies.search.tape import Fork, Listener, Tape
from strategies.tables import Tables

_SKILL_ODDS: Final = 2  # skills are many, so a decision about one is drawn this much more often


@final
class Case:
    """A decision, with all that can be said of it only while it is open."""

    def __init__(self, question: Question, usual: Answer, rivals: list[Answer], fork: Fork) -> None:
        self.fork = fork
        self.usual = usual
        self.rivals = rivals
        self.kinds = [question.kind(usual, rival) for rival in rivals]
        self.skills = [question.skill(rival) or question.skill(usual) for rival in rivals]
        self.asked = question.asked()
        self.labels = [question.label(answer) for answer in [*rivals, usual]]
        self.odds: i64 = 1
        self.round: i64 = 0
        self.logged: i64 = 0  # events before it


@final
class Finding:
    def __init__(self, stands_for: i64) -> None:
        self.stands_for = stands_for  # hundredths of the game's decisions
        self.kind = ""  # nothing, if search agrees
        self.skill = ""
        self.round: i64 = 0
        self.gain: i64 = 0  # of search's answer, out of `CERTAIN`
        self.error: i64 = 0  # the standard error of that
        self.event: Event | None = None  # for the log
        self.logged: i64 = 0  # events before it


@final
class Auditor(Listener):
    """With `skills`, it draws only among the decisions about one of those."""

    def __init__(self, judge: Tables, skills: set[str], rng: Rng) -> None:
        self.judge = judge
        self.skills = skills
        self.rng = rng
        self.case: Case | None = None
        self.all_odds: i64 = 0

    def sit(self, position: Position) -> None:
        position.taped().listener = self

    def _odds(self, question: Question, answers: list[Answer]) -> i64:
        for answer in answers:
            skill = question.skill(answer)
            if skill in self.skills if self.skills else skill != "":
                return _SKILL_ODDS
        return 0 if self.skills else 1

    def hear(self, question: Question, answer: Answer, tape: Tape) -> None:
        rivals = question.rivals(answer)
        odds = self._odds(question, [answer, *rivals]) if rivals else i64(0)
        self.all_odds += odds
        if odds and self.rng.below(self.all_odds) < odds:
            rivals = some_of(rivals, MOST_RIVALS, self.rng)
            case = self.case = Case(question, answer, rivals, tape.fork(question, self.judge))
            case.odds = odds
            case.round = tape.position.outcome.rounds
            case.logged = len(tape.position.log() or [])

    def finding(self, playouts: i64, turns: i64, deals: i64, is_blind: bool) -> Finding:
        """Once the game is over. Search picks an answer, and `deals` fresh deals then price it.

        Those look twice as far, so that a flaw in the worth of a position is not simply confirmed.
        """
        case = self.case
        if case is None:
            return Finding(0)
        found = Finding(100 * self.all_odds // case.odds)
        found.round = case.round
        better = better_answer(case.fork, case.usual, case.rivals, playouts, turns, self.rng)
        if better is None:
            return found
        place: i64 = case.rivals.index(better)
        found.kind = case.kinds[place]
        found.skill = case.skills[place]
        tried = gain_of(
            case.fork,
            case.usual,
            better,
            deals,
            2 * turns,
            is_blind,
            Rng(self.rng.word(), deals, 0),
        )
        count = max(tried.deals, 1)
        found.gain = tried.lead // count
        scatter = max(tried.squares - tried.lead * found.gain, 0) // max(count - 1, 1)
        found.error = int(math.sqrt(float(scatter // count)))
        found.event = {"round": case.round, "event": "audit", **case.asked}
        found.event |= {"did": case.labels[-1], "better": case.labels[place]}
        found.logged = case.logged
        return found
