"""The choice of a move in the play phase, for search."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.outcome import Event
from simcore.rng import Rng
from simcore.sanguosha.cards import Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.kinds import ACTIVATION, DISMANTLEMENT, SNATCH
from simcore.sanguosha.rules.targets import legal_moves
from simcore.sanguosha.strategy import Strategy
from simcore.sanguosha.topic import Topic
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.prices import move_price
from strategies.sanguosha.questions import TableQuestion, is_like, play_label
from strategies.sanguosha.relay import Relay
from strategies.sanguosha.scripted import stage_of
from strategies.sanguosha.weights import Weights
from strategies.search.question import DECLINED, Answer
from strategies.tables import Tables

PLAY_PHASE: Final = Topic("play_phase")
# An answer is a play's place, then its target's seat or one of these.
_NO_TARGET: Final = -1
ABSTAINING: Final = -2  # from every such play, for the rest of the phase


def _is_of_a_sort(one: Play, other: Play) -> bool:
    return one.kind == other.kind and (one.kind != ACTIVATION or one.ability is other.ability)


def _is_plausible(me: Character, move: Move) -> bool:
    """Leaves out attacks on allies, to spend the budget on moves that may be best."""
    target = move.target
    if target is None or not is_friend(me, target) or move.play.kind == ACTIVATION:
        return True
    if move.play.row.usage is not None:
        return True
    return len(target.delayed) > 0 and DISMANTLEMENT <= move.play.kind <= SNATCH


@final
class Abstainer(Relay):
    def __init__(self, bot: Strategy, play: Play, phase_serial: i64) -> None:
        self.bot = bot
        self.play = play
        self.phase_serial = phase_serial

    def answerer(self) -> Strategy:
        return self.bot

    def choose_move(self, game: Game, me: Character, plays: list[Play]) -> Move | None:
        if game.phase_serial == self.phase_serial:
            plays = [play for play in plays if not _is_of_a_sort(play, self.play)]
        else:
            me.strategy = self.bot
        return self.bot.choose_move(game, me, plays)


@final
class WhichMove(TableQuestion):
    def __init__(self, bot: Strategy, game: Game, me: Character, plays: list[Play]) -> None:
        super().__init__(bot, game, me, PLAY_PHASE, me)
        self.plays = plays
        self.own: Move | None = None  # with its bookmark

    def _answer_of(self, move: Move | None) -> Answer:
        if move is None:
            return DECLINED
        return [
            self.plays.index(move.play),
            _NO_TARGET if move.target is None else move.target.seat,
        ]

    def _target(self, answer: Answer) -> Character | None:
        return self.game.characters[answer[1]] if answer[1] >= 0 else None

    def move(self, answer: Answer) -> Move | None:
        if answer == self._answer_of(self.own):
            return self.own
        return Move(self.plays[answer[0]], self._target(answer)) if answer else None

    def own_answer(self) -> Answer:
        self.own = self.bot.choose_move(self.game, self.me, self.plays)
        return self._answer_of(self.own)

    def _moves(self, usual: Answer) -> list[Answer]:
        """The usual one first, if there is one."""
        found = [usual] if usual else []
        for move in legal_moves(self.game, self.me, self.plays):
            answer = self._answer_of(move)
            is_new = _is_plausible(self.me, move)
            for each in found:
                is_new = is_new and not (
                    each[1] == answer[1] and is_like(self.plays[each[0]], move.play)
                )
            if is_new:
                found.append(answer)
        return found

    def rivals(self, usual: Answer) -> list[Answer]:
        return [DECLINED, *self._moves(usual)[1:]] if usual else self._moves(usual)

    def lesson(self, usual: Answer, rng: Rng) -> list[Answer]:
        """One sort of play that has had its turn to be weighed: on each target, or not at all."""
        moves = self._moves(usual)
        last = stage_of(self.plays[usual[0]]) if usual else i64(99)
        weighed = [play for play in self.plays if stage_of(play) <= last]
        if not weighed:
            return []
        play = self.plays[usual[0]] if usual and rng.below(2) else rng.pick(weighed)
        alike = [move for move in moves if _is_of_a_sort(self.plays[move[0]], play)]
        return [*alike, [self.plays.index(play), ABSTAINING]]

    def prices(self, judge: Tables, answers: list[Answer]) -> list[i64]:
        return [self.price(cast(Weights, judge), answer) for answer in answers]

    def price(self, w: Weights, answer: Answer) -> i64:
        if not answer or answer[1] == ABSTAINING:
            return 0
        return move_price(w, self.game, self.me, self.plays[answer[0]], self._target(answer))

    def kind(self, usual: Answer, better: Answer) -> str:
        if not usual or not better:
            return "overplaying" if usual else "holding_back"
        is_same_play = _is_of_a_sort(self.plays[usual[0]], self.plays[better[0]])
        return "target" if is_same_play else "order"

    def skill(self, answer: Answer) -> str:
        ability = self.plays[answer[0]].ability if answer else None
        return "" if ability is None else ability.id

    def label(self, answer: Answer) -> Event:
        if not answer:
            return {}
        target = self._target(answer)
        return play_label(self.plays[answer[0]]) | ({"target": target.name} if target else {})
