"""Xiaoyaoyou's part of a play-out: cloning the table, dealing it anew, and playing on."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.rng import Rng
from simcore.xiaoyaoyou.game import START_STEP
from simcore.xiaoyaoyou.rules.cloning import clone, redeal
from simcore.xiaoyaoyou.rules.turn import advance
from simcore.xiaoyaoyou.strategy import Strategy
from strategies.search.question import Answer, Question
from strategies.search.tape import Fork, Tape, Trial
from strategies.tables import Tables
from strategies.xiaoyaoyou.mind import Mind
from strategies.xiaoyaoyou.position import TablePosition
from strategies.xiaoyaoyou.proxy import Proxy
from strategies.xiaoyaoyou.questions import ABSTAINING, WhichMove
from strategies.xiaoyaoyou.scripted import ScriptedBot

# A play-out is judged as it stands after this many steps: several games with the shipped decks.
_MOST_STEPS: Final = 2_000
_NO_BOTS: Final = [Strategy()] * 3


@final
class Table(TablePosition):
    def taped(self) -> Tape:
        tape = self.game.watcher
        if not isinstance(tape, Tape):
            tape = self.game.watcher = _Tape(self)
            for player in self.game.players:
                player.strategy = Proxy(player.strategy, tape)
        return tape


@final
class _Tape(Tape):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.game = table.game
        self.start = table.game

    def before_step(self) -> None:
        super().before_step()
        self.start = clone(self.game, _NO_BOTS)

    def fork(self, question: Question, judge: Tables) -> Fork:
        return _Fork(self, question, cast(Mind, judge))


@final
class _Fork(Fork):
    def __init__(self, tape: _Tape, question: Question, mind: Mind) -> None:
        super().__init__(tape, question)
        self.start = tape.start
        self.mind = mind

    def trial(self, answer: Answer, rng: Rng, is_blind: bool) -> Trial:
        return _Trial(self, answer, rng, is_blind)


@final
class _Trial(Trial):
    def __init__(self, fork: _Fork, answer: Answer, rng: Rng, is_blind: bool) -> None:
        super().__init__(fork, answer)
        self.scripted = ScriptedBot(fork.mind, 0.0, rng)
        self.rng = rng
        self.is_blind = is_blind
        self.first_turn = fork.start.outcome.turns
        self.game = clone(fork.start, _NO_BOTS)

    def _seat(self, bot: Strategy) -> None:
        for player in self.game.players:
            player.strategy = bot

    def play_step(self) -> None:
        self._seat(Proxy(self.scripted, self))
        try:
            advance(self.game)
        except GameOver:
            pass

    def redeal(self) -> None:
        redeal(self.game, self.game.players[self.fork.seat], self.rng, self.is_blind)

    def hand_over(self, question: Question) -> Answer:
        self._seat(self.scripted)
        answer = self.answer
        if isinstance(question, WhichMove) and answer and answer[1] == ABSTAINING:
            self.scripted.spurn(self.game, question.me, question.moves[answer[0]].action)
            return question.own_answer()
        return answer

    def play_on(self, turns: i64) -> i64:
        game = self.game
        outcome = game.outcome
        try:
            for _step in range(i64(_MOST_STEPS)):
                if outcome.over or turns < 0:
                    break
                if game.step == START_STEP and 0 < turns <= outcome.turns - self.first_turn:
                    break
                advance(game)
        except GameOver:
            pass
        mind = self.scripted.mind
        chance = TablePosition(game, mind.book).chance(mind, self.fork.side)
        game.put_away()
        return chance
