"""The bots that search: `search` at every decision, and `expert` at the close and weighty ones."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.rng import Rng
from strategies.position import CERTAIN
from strategies.search.question import UNPRICED, Answer, Question, Settler
from strategies.search.race import MOST_RIVALS, better_answer, some_of
from strategies.search.tape import Tape
from strategies.tables import Tables

SEARCHING_KINDS: Final = ["search", "expert"]  # their games must be taped
# So that no turn stalls, the rest of one with so many decisions is played as `scripted` would.
_MOST_IN_A_TURN: Final = 120
_EXPERT_RIVALS: Final = 2
_CLOSE: Final = 150  # in hundredths of a card, or of a point
_DECIDED: Final = CERTAIN // 12


@final
class Searcher(Settler):
    def __init__(self, judge: Tables, playouts: i64, turns: i64, is_choosy: bool, rng: Rng) -> None:
        self.judge = judge
        self.playouts = playouts  # a decision
        self.turns = turns  # after the present one; 0: to the end of the game
        self.is_choosy = is_choosy
        self.rng = rng
        self.turn: i64 = 0
        self.decisions: i64 = 0  # in that turn

    def clone(self) -> Settler | None:
        return Searcher(self.judge, self.playouts, self.turns, self.is_choosy, self.rng.clone())

    def settle(self, question: Question) -> Answer:
        usual = question.own_answer()
        tape = question.tape()
        if tape is None or self._is_stalling(tape):
            return usual
        rivals = question.rivals(usual)
        if self.is_choosy and rivals:
            rivals = self._close_rivals(question, usual, rivals)
        if not rivals:
            return usual
        fork = tape.fork(question, self.judge)
        if self.is_choosy:
            chance = fork.play_out(usual, self.rng.word(), -1, True)
            if not _DECIDED < chance < CERTAIN - _DECIDED:
                return usual
        rivals = some_of(rivals, MOST_RIVALS, self.rng)
        better = better_answer(fork, usual, rivals, self.playouts, self.turns, self.rng)
        return usual if better is None else better

    def _is_stalling(self, tape: Tape) -> bool:
        turn = tape.position.outcome.turns
        self.decisions = self.decisions + 1 if turn == self.turn else i64(1)
        self.turn = turn
        return self.decisions > _MOST_IN_A_TURN

    def _close_rivals(
        self, question: Question, usual: Answer, rivals: list[Answer]
    ) -> list[Answer]:
        prices = question.prices(self.judge, [usual, *rivals])
        own = prices.pop(0)
        if own == UNPRICED:
            return some_of(rivals, _EXPERT_RIVALS, self.rng)
        close: list[Answer] = []
        while len(close) < _EXPERT_RIVALS and max(prices) > own - _CLOSE:
            place = prices.index(max(prices))
            close.append(rivals[place])
            prices[place] = UNPRICED
        return close
