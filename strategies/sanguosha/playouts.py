"""Sanguosha's part of a play-out: cloning the table, dealing it anew, and playing on."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.rng import Rng
from simcore.sanguosha.cards import NO_CARDS, holds
from simcore.sanguosha.character import NO_STRATEGY
from simcore.sanguosha.rules.turn import step
from strategies.sanguosha.move_question import ABSTAINING, Abstainer, WhichMove
from strategies.sanguosha.position import TablePosition
from strategies.sanguosha.proxy import Proxy
from strategies.sanguosha.questions import TableQuestion
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.weights import Weights
from strategies.search.question import Answer, Question
from strategies.search.tape import Fork, Tape, Trial
from strategies.tables import Tables

_MOST_STEPS: Final = 2000  # after which a play-out is judged as it stands
# Each turn of a play-out starts this much further down the pile, and the skipped cards go under.
# The pile is in random order anyway, and so one extra draw does not change every later one:
# two answers meet much the same luck.
_CARDS_A_TURN: Final = 7
_EVERY_SEAT: Final = -1


@final
class Table(TablePosition):
    def taped(self) -> Tape:
        tape = self.game.watcher
        if not isinstance(tape, Tape):
            tape = self.game.watcher = _Tape(self)
            for character in self.game.characters:
                if not character.is_objective:
                    character.strategy = Proxy(character.strategy, tape)
        return tape


@final
class _Tape(Tape):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.game = table.game
        self.start = table.game

    def before_step(self) -> None:
        super().before_step()
        self.start = self.game.clone(NO_STRATEGY)

    def fork(self, question: Question, judge: Tables) -> Fork:
        return _Fork(self, cast(TableQuestion, question), Scripted(cast(Weights, judge)))


@final
class _Fork(Fork):
    def __init__(self, tape: _Tape, question: TableQuestion, scripted: Scripted) -> None:
        super().__init__(tape, question)
        self.start = tape.start
        self.peeked = question.peeked()
        self.scripted = scripted

    def trial(self, answer: Answer, rng: Rng, is_blind: bool) -> Trial:
        return _Trial(self, answer, rng, self.peeked if is_blind else i64(_EVERY_SEAT))


@final
class _Trial(Trial):
    def __init__(self, fork: _Fork, answer: Answer, rng: Rng, peeked: i64) -> None:
        super().__init__(fork, answer)
        self.scripted = fork.scripted
        self.rng = rng
        self.peeked = peeked
        self.pile = NO_CARDS  # as it was dealt anew
        self.first_turn: i64 = 0
        self.game = fork.start.clone(NO_STRATEGY)

    def play_step(self) -> None:
        game = self.game
        proxy = Proxy(self.scripted, self)
        for character in game.characters:
            character.strategy = proxy
        game.watcher = self
        try:
            step(game)
        except GameOver:
            pass

    def redeal(self) -> None:
        game = self.game
        game.redeal(game.characters[self.fork.seat], self.rng, self.peeked)
        self.pile = game.draw_pile.copy()
        self.first_turn = game.outcome.turns

    def hand_over(self, question: Question) -> Answer:
        game = self.game
        game.watcher = None
        for character in game.characters:
            character.strategy = self.scripted
        answer = self.answer
        if isinstance(question, WhichMove) and answer and answer[1] == ABSTAINING:
            abstainer = Abstainer(self.scripted, question.plays[answer[0]], game.phase_serial)
            question.bot = question.me.strategy = abstainer
            return question.own_answer()
        return answer

    def play_on(self, turns: i64) -> i64:
        game = self.game
        try:
            for _step in range(i64(_MOST_STEPS)):
                if game.outcome.over or turns < 0:
                    break
                if game.current is None:
                    played = game.outcome.turns - self.first_turn
                    if 0 < turns <= played:
                        break
                    self._cut_for_turn(played + 1)
                step(game)
        except GameOver:
            pass
        return TablePosition(game).chance(self.scripted.w, self.fork.side)

    def _cut_for_turn(self, turn: i64) -> None:
        """Cards that someone has put on top stay there."""
        top = len(self.pile) - 1 - _CARDS_A_TURN * turn
        pile = self.game.draw_pile
        cut: i64 = len(pile)
        while top >= 0 and cut > 0 and pile[cut - 1] is not self.pile[top]:
            cut -= 1
        if top >= 0 and 0 < cut < len(pile):
            packet = self.pile[top + 1 :]
            skipped = [card for card in pile[cut:] if holds(packet, card)]
            placed = [card for card in pile[cut:] if not holds(packet, card)]
            if len(placed) <= _CARDS_A_TURN:  # or else the pile has been shuffled
                self.game.draw_pile = skipped + pile[:cut] + placed
