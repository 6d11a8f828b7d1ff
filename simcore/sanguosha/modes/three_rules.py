"""The 3v3 commander mode's parameters and seats (C1)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import General
from simcore.sanguosha.modes.start import Start

WARM: Final = 0
COOL: Final = 1
SIDE_IDS: Final = ["warm", "cool"]
REASON_IDS: Final = [
    "leader_killed",
    "time_survivors",
    "time_hp",
    "time_seed",
    "conceded",
    "max_rounds",
    "out_of_cards",
    "by_text",
]

# Besides WARM and COOL: how the first pick, the first move or the higher seed is settled.
BY_CHOICE: Final = 2
BY_CHANCE: Final = 3

# The ring, counter-clockwise.
SEAT_NAMES: Final = [
    "warm_leader",
    "warm_right",
    "cool_left",
    "cool_leader",
    "cool_right",
    "warm_left",
]
# Each seat's place in the two line-ups: warm's left, leader and right, then cool's.
SEAT_SLOTS: Final[list[i64]] = [1, 2, 3, 4, 5, 0]


def leader_seat(side: i64) -> i64:
    return 3 * side


@final
class SideRules:
    """What one side can have a value of its own for."""

    def __init__(
        self,
        *,
        leader_bonus_hp: i64,
        kill_reward_cards: i64,
        lineup: list[General],
    ) -> None:
        self.leader_bonus_hp = leader_bonus_hp
        self.kill_reward_cards = kill_reward_cards
        self.lineup = lineup  # empty if it is drafted


@final
class TimeLimit:
    """In the seconds of the clock model."""

    def __init__(
        self, seconds: float, turn_seconds: float, action_seconds: float, response_seconds: float
    ) -> None:
        self.seconds = seconds  # 0 for no limit
        self.turn_seconds = turn_seconds
        self.action_seconds = action_seconds
        self.response_seconds = response_seconds

    def has_passed(self, turns: i64, actions: i64, responses: i64) -> bool:
        spent = self.turn_seconds * float(turns) + self.action_seconds * float(actions)
        spent += self.response_seconds * float(responses)
        return self.seconds > 0.0 and spent >= self.seconds


@final
class ThreeRules:
    """Shared by all games of a batch. The scenario has checked the values."""

    def __init__(
        self,
        *,
        catalogue: Catalogue,
        pool: list[General],
        sides: list[SideRules],
        starts: list[Start],
        pick_order: list[i64],
        generals_shown: i64,
        bans: i64,
        timeout_rate: float,
        first_pick: i64,
        first_move: i64,
        higher_seed: i64,
        second_move_bonus_cards: i64,
        time_limit: TimeLimit,
        concede: bool,
        max_rounds: i64,
        random_lineups: bool,
    ) -> None:
        self.catalogue = catalogue
        self.pool = pool
        self.sides = sides
        self.starts = starts  # by slot
        self.pick_order = pick_order  # as `Draft.order`
        self.generals_shown = generals_shown
        self.bans = bans
        self.timeout_rate = timeout_rate
        self.first_pick = first_pick
        self.first_move = first_move
        self.higher_seed = higher_seed
        self.second_move_bonus_cards = second_move_bonus_cards
        self.time_limit = time_limit
        self.concede = concede
        self.max_rounds = max_rounds
        self.focus: list[General] = []  # each game of random line-ups deals one of these, in turn
        self.random_lineups = random_lineups
        self.ban_steps: list[tuple[i64, i64]] = []  # as `Draft.ban_steps`
        self.draftable = pool  # those who are not on the standing list of bans
