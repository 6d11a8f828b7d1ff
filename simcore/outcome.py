"""What every game records, whatever its mode."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

NO_SIDE: Final = -1

# One line of a replay. It has "round" and "event"; its values are JSON.
Event = dict[str, object]


@final
class Outcome:
    """A game's result and counters, filled in as it is played."""

    def __init__(self) -> None:
        self.over = False
        self.winners: i64 = 0  # one bit a side; none in a draw
        self.reason: i64 = 0  # a position in the mode's list of end reasons
        self.rounds: i64 = 0
        self.turns: i64 = 0
        self.actions: i64 = 0
        self.responses: i64 = 0
        self.first_mover: i64 = NO_SIDE
        self.first_blood: i64 = NO_SIDE
        self.turns_sat_out: i64 = 0
        # Whoever follows the game fills these in once it is over.
        self.halfway_leader: i64 = NO_SIDE
        self.lead_changes: i64 = 0

    def clone(self) -> Outcome:
        twin = Outcome()
        twin.over = self.over
        twin.winners = self.winners
        twin.reason = self.reason
        twin.rounds = self.rounds
        twin.turns = self.turns
        twin.actions = self.actions
        twin.responses = self.responses
        twin.first_mover = self.first_mover
        twin.first_blood = self.first_blood
        twin.turns_sat_out = self.turns_sat_out
        return twin

    def row(self) -> list[i64]:
        """The standard columns, in the order of `scenarios.batch.STANDARD_COLUMNS`."""
        return [
            self.winners,
            self.reason,
            self.rounds,
            self.turns,
            self.actions,
            self.responses,
            self.first_mover,
            self.first_blood,
            self.halfway_leader,
            self.lead_changes,
            self.turns_sat_out,
        ]
