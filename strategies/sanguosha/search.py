"""The yardstick bot: it tries its candidate moves on tables dealt anew."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.rng import Rng
from simcore.sanguosha.cards import ACTIVATION, DISMANTLEMENT, SNATCH, Play, bit
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.modes.dota import Dota
from simcore.sanguosha.rules.targets import legal_moves
from simcore.sanguosha.rules.turn import play_move, step
from simcore.sanguosha.strategy import Strategy
from strategies.sanguosha.relay import Relay
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.stakes import point_worth
from strategies.sanguosha.weights import CARD, Weights
from strategies.sanguosha.worth import equipped_worth, hand_worth

_WIN: Final = 40 * CARD
_MOST_CANDIDATES: Final = 12


def standing(w: Weights, game: Game, side: i64) -> i64:
    """How far ahead a side is, in hundredths of a card, when a play-out stops."""
    outcome = game.outcome
    if outcome.over:
        return 0 if outcome.winners == 0 else _WIN if outcome.winners & bit(side) else -_WIN
    total: i64 = 0
    mode = game.mode
    for character in game.characters:
        if not character.is_objective:
            worth = _character_worth(w, game, character)
            total += worth if character.side == side else -worth
    if isinstance(mode, Dota):
        total += w.tower * (
            mode.structure_hp_left(game, side) - mode.structure_hp_left(game, 1 - side)
        )
    return max(min(total, _WIN - CARD), CARD - _WIN)


def _character_worth(w: Weights, game: Game, who: Character) -> i64:
    mode = game.mode
    if not who.alive:
        if not isinstance(mode, Dota):
            return -w.kill
        # It comes back whole, having missed turns and left its structure open.
        waiting = mode.return_round(who) - game.outcome.rounds
        return w.hp * who.max_hp + 2 * CARD - (w.kill + w.opening) * max(waiting, 1) // 6
    worth: i64 = 0
    for point in range(1, who.hp + 1):
        worth += point_worth(w, who, point)
    for card in who.hand:
        worth += hand_worth(w, who, card, 1)
    for card in who.equipment:
        worth += equipped_worth(w, game, who, card)
    return worth - 130 * len(who.delayed)


@final
class Candidate:
    """A move, and how its play-outs went against those of scripted's move."""

    def __init__(self, move: Move | None) -> None:
        self.move = move
        self.deals: i64 = 0
        self.lead: i64 = 0
        self.lead_squared: i64 = 0

    def record(self, lead: i64) -> None:
        self.deals += 1
        self.lead += lead
        self.lead_squared += lead * lead

    def is_clearly_ahead(self) -> bool:
        """By about one standard error."""
        return self.lead > 0 and self.lead * self.lead > self.lead_squared


def _is_same(first: Move | None, second: Move | None) -> bool:
    """Whether the two differ at most in which copy of a card they use."""
    if first is None or second is None:
        return first is second
    one = first.play
    other = second.play
    if first.target is not second.target or one.kind != other.kind or one.skill is not other.skill:
        return False
    return not one.cards or one.cards[0].id == other.cards[0].id


@final
class Search(Relay):
    """Searches in the play phase; all else it answers as `scripted`.

    The budget is spent by successive halving: all candidates meet the same deals, and the
    worse half is dropped after each pass.
    """

    def __init__(self, scripted: Scripted, playouts: i64, playout_turns: i64, rng: Rng) -> None:
        self.scripted = scripted
        self.playouts = playouts
        self.playout_turns = playout_turns  # 0: to the end of the game
        self.rng = rng

    def clone(self) -> Strategy:
        return Search(self.scripted, self.playouts, self.playout_turns, self.rng.clone())

    def answerer(self) -> Strategy:
        return self.scripted

    def choose_move(self, game: Game, me: Character, plays: list[Play]) -> Move | None:
        usual = self.scripted.choose_move(game, me, plays)
        rivals = self._rivals(game, me, plays, usual)
        passes: i64 = len(rivals).bit_length()
        budget = self.playouts
        while rivals:
            deals = max(budget // passes // (len(rivals) + 1), 1)
            budget -= deals * (len(rivals) + 1)
            passes -= 1
            for _ in range(deals):
                table = self._deal(game, me)
                baseline = self._play_out(table, me, usual)
                for rival in rivals:
                    rival.record(self._play_out(table, me, rival.move) - baseline)
            rivals.sort(key=lambda rival: -rival.lead)
            if passes == 0:
                return rivals[0].move if rivals[0].is_clearly_ahead() else usual
            rivals = rivals[: len(rivals) // 2]
        return usual

    def _rivals(
        self, game: Game, me: Character, plays: list[Play], usual: Move | None
    ) -> list[Candidate]:
        moves = legal_moves(game, me, plays)
        self.rng.shuffle(moves)
        rivals: list[Candidate] = [] if usual is None else [Candidate(None)]
        for move in moves:
            if len(rivals) < _MOST_CANDIDATES and _is_plausible(me, move):
                if not _is_same(move, usual) and not any(_is_same(move, r.move) for r in rivals):
                    rivals.append(Candidate(move))
        return rivals

    def _deal(self, game: Game, me: Character) -> Game:
        table = game.clone(self.scripted)
        table.redeal(table.characters[me.seat], self.rng)
        return table

    def _play_out(self, table: Game, me: Character, move: Move | None) -> i64:
        repr(None)  # compiled code notices Ctrl-C only in calls like this one
        game = table.clone()
        last_turn = game.outcome.turns + self.playout_turns
        if move is not None and move.target is not None:
            move = Move(move.play, game.characters[move.target.seat])
        try:
            play_move(game, game.characters[me.seat], move)
            while (
                game.current is not None
                or not self.playout_turns > 0
                or game.outcome.turns < last_turn
            ):
                step(game)
        except GameOver:
            pass
        return standing(self.scripted.w, game, me.side)


def _is_plausible(me: Character, move: Move) -> bool:
    """Leaves out attacks on allies, to spend the budget on moves that may be best."""
    target = move.target
    if target is None or target.side != me.side or move.play.kind == ACTIVATION:
        return True
    return len(target.delayed) > 0 and DISMANTLEMENT <= move.play.kind <= SNATCH
