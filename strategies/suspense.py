"""Following who is likely to win, for the measures of whether a game stays open."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.outcome import NO_SIDE
from strategies.position import CERTAIN, Position
from strategies.tables import Tables

# `scenarios/contract/suspense.py` says these in words.
_AHEAD_BY: Final = CERTAIN // 5
_AS_GOOD_AS_WON: Final = CERTAIN * 9 // 10
_PER_MILLE: Final = CERTAIN // 1000


@final
class Suspense:
    """Glances at a game between turns. The leader is the side that was last clearly ahead."""

    def __init__(self) -> None:
        self.turns: list[i64] = []  # of each glance
        self.ahead: list[i64] = []  # likewise: a side, or NO_SIDE
        self.sure: i64 = NO_SIDE  # the side that has had the game as good as won, since:
        self.sure_turn: i64 = 0
        self.sure_round: i64 = 0
        self.favourite: i64 = NO_SIDE  # the first that ever had
        self.favourite_chance: i64 = 0

    def note(self, chances: list[i64], turns: i64, rounds: i64) -> None:
        side: i64 = 0
        second: i64 = 0
        for other in range(1, i64(len(chances))):
            second = max(second, min(chances[side], chances[other]))
            if chances[other] > chances[side]:
                side = other
        self.turns.append(turns)
        self.ahead.append(side if chances[side] - second >= _AHEAD_BY else i64(NO_SIDE))
        if chances[side] < _AS_GOOD_AS_WON:
            self.sure = NO_SIDE
        elif side != self.sure:
            self.sure = side
            self.sure_turn = turns
            self.sure_round = rounds
            if self.favourite == NO_SIDE:
                self.favourite = side
                self.favourite_chance = chances[side]

    def halfway_leader(self, turns: i64) -> i64:
        leader: i64 = NO_SIDE
        for glance in range(i64(len(self.turns))):
            if 2 * self.turns[glance] <= turns:
                leader = self.ahead[glance]
        return leader

    def lead_changes(self, winner: i64) -> i64:
        """A level spell is no change. To win from behind is one."""
        changes: i64 = 0
        last: i64 = NO_SIDE
        for leader in [*self.ahead, winner]:
            if leader != NO_SIDE:
                if last != NO_SIDE and leader != last:
                    changes += 1
                last = leader
        return changes

    def row(self, winner: i64, turns: i64, rounds: i64) -> list[i64]:
        """In the order of `scenarios.contract.suspense.SUSPENSE_COLUMNS`."""
        was_foregone = winner != NO_SIDE and self.sure == winner
        return [
            self.sure_round if was_foregone else rounds,
            1000 * (turns - self.sure_turn) // max(turns, 1) if was_foregone else i64(0),
            self.favourite,
            self.favourite_chance // _PER_MILLE,
        ]


def play_to_the_end(position: Position, judge: Tables, stride: i64) -> list[i64]:
    """With a glance every `stride` turns. Fills in the outcome's lead, and gives the columns."""
    outcome = position.outcome
    suspense = Suspense()
    try:
        while not outcome.over:
            position.play_until(outcome.turns + stride)
            if not outcome.over:
                suspense.note(position.chances(judge), outcome.turns, outcome.rounds)
    except GameOver:
        pass
    winner: i64 = NO_SIDE
    for side in range(position.sides):
        if outcome.winners == 1 << side:
            winner = side
    outcome.halfway_leader = suspense.halfway_leader(outcome.turns)
    outcome.lead_changes = suspense.lead_changes(winner)
    return suspense.row(winner, outcome.turns, outcome.rounds)
