"""Gathering what `balancesim fit` learns from: positions, and decisions judged by play-outs."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.watcher import Watcher
from strategies.position import CERTAIN, Onlooker, Position, Sheet
from strategies.search.question import UNPRICED, Answer, Question
from strategies.search.tape import VOID, Fork, Listener, Tape
from strategies.tables import BLOCK, Tables

CELL_STEP: Final = 20  # by which a cell is moved, to see what it does to a price
_MOST_ANSWERS: Final = 4
_CLOSE: Final = 150  # an answer so far behind the best is tried half as often
_DECIDED: Final = CERTAIN // 25


@final
class _Sampler(Watcher):
    def __init__(self, pupil: PositionPupil, position: Position) -> None:
        self.pupil = pupil
        self.position = position
        self.turn: i64 = -1

    def before_step(self) -> None:
        position = self.position
        if position.outcome.turns != self.turn and position.is_between_turns():
            self.turn = position.outcome.turns
            self.pupil.glance(position)


@final
class PositionPupil(Onlooker):
    """Each row is a side's features, or the spread's; the first number says if it is in play."""

    def __init__(self, judge: Tables, first_cell: i64, rate: float, rng: Rng) -> None:
        self.judge = judge
        self.first_cell = first_cell
        self.rate = rate
        self.rng = rng
        self.rows: list[list[i64]] = []

    def sit(self, position: Position) -> None:
        position.watch(_Sampler(self, position))

    def glance(self, position: Position) -> None:
        if not self.rng.chance(self.rate):
            return
        zero: i64 = 0
        for side in range(position.sides + 1):
            amounts = [zero] * len(self.judge.cells)
            sheet = Sheet(self.judge, amounts)
            is_in = True
            if side < position.sides:
                is_in = position.note_side(sheet, side)
            else:
                position.note_spread(sheet)
            amounts[self.first_cell - 1] = 1 if is_in else 0
            self.rows.append(amounts[self.first_cell - 1 :])


@final
class ChoicePupil(Listener):
    """Plays out the answers between which the bot wavers, and notes what each price rests on.

    `nudged` are the judge with each of its weights a little higher. They count as further cells.
    """

    def __init__(
        self, judge: Tables, nudged: list[Tables], rate: float, deals: i64, turns: i64, rng: Rng
    ) -> None:
        self.judge = judge
        self.nudged = nudged
        for tables in [judge, *nudged]:
            tables.is_learning = True
        self.rate = rate
        self.deals = deals
        self.turns = turns
        self.rng = rng
        self.topics: list[str] = []
        self.decisions: list[i64] = []  # for each: its answers, the chance before, the spread
        self.answers: list[i64] = []  # for each: its price, and its mean chance
        self.slopes: list[i64] = []  # an answer's number, a cell, and the change in its price

    def sit(self, position: Position) -> None:
        position.taped().listener = self

    def hear(self, question: Question, answer: Answer, tape: Tape) -> None:
        if not self.rng.chance(self.rate):
            return
        chance = tape.position.chance(self.judge, question.side)
        if not _DECIDED < chance < CERTAIN - _DECIDED:
            return
        answers = self._contenders(question, question.lesson(answer, self.rng))
        if len(answers) < 2:
            return
        totals = self._played_out(tape.fork(question, self.judge), answers)
        if totals:
            self.topics.append(question.topic)
            self.decisions.extend([len(answers), chance, tape.position.spread(self.judge)])
            self._note(question, answers, totals)

    def _contenders(self, question: Question, answers: list[Answer]) -> list[Answer]:
        if len(answers) < 2:
            return answers
        self.rng.shuffle(answers)
        prices = question.prices(self.judge, answers)
        best = max(prices)
        first: i64 = prices.index(best)
        chosen = [answers[first]]
        for place in range(i64(len(answers))):
            if place != first and prices[place] != UNPRICED and len(chosen) < _MOST_ANSWERS:
                gap = min(best - prices[place], 4 * _CLOSE)
                if self.rng.below(_CLOSE * _CLOSE + gap * gap) < _CLOSE * _CLOSE:
                    chosen.append(answers[place])
        return chosen

    def _played_out(self, fork: Fork, answers: list[Answer]) -> list[i64]:
        totals = [i64(0) for _answer in answers]
        for _deal in range(self.deals):
            deal = self.rng.word()
            for place in range(i64(len(answers))):
                chance = fork.play_out(answers[place], deal, self.turns, False)
                if chance == VOID:
                    return []
                totals[place] += chance
        return totals

    def _note(self, question: Question, answers: list[Answer], totals: list[i64]) -> None:
        judge = self.judge
        judge.is_traced = True
        judge.blocks_read = 0
        prices = question.prices(judge, answers)
        judge.is_traced = False
        for cell in range(i64(len(judge.cells))):
            if judge.blocks_read >> cell // BLOCK & 1:
                judge.cells[cell] += CELL_STEP
                self._note_slopes(cell, prices, question.prices(judge, answers))
                judge.cells[cell] -= CELL_STEP
        for place in range(i64(len(self.nudged))):
            moved = question.prices(self.nudged[place], answers)
            self._note_slopes(len(judge.cells) + place, prices, moved)
        for place in range(i64(len(answers))):
            self.answers.extend([prices[place], totals[place] // self.deals])

    def _note_slopes(self, cell: i64, prices: list[i64], moved: list[i64]) -> None:
        first: i64 = len(self.answers) // 2
        for place in range(i64(len(prices))):
            if moved[place] != prices[place] and moved[place] != UNPRICED:
                self.slopes.extend([first + place, cell, moved[place] - prices[place]])
