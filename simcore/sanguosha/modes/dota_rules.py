"""The DOTA mode's parameters, and the seating that follows from them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import General
from simcore.sanguosha.modes.start import Start

RED_SIDE: Final = 0
BLUE_SIDE: Final = 1
SIDE_IDS: Final = ["red", "blue"]
REASON_IDS: Final = ["city_destroyed", "max_rounds", "out_of_cards", "by_text"]


@final
class SideRules:
    """What one side can have a value of its own for."""

    def __init__(
        self,
        *,
        towers: i64,
        tower_hp: i64,
        city_hp: i64,
        tower_damage: i64,
        city_damage: i64,
        respawn_rounds: i64,
        generals_dealt: i64,
        kill_reward_cards: i64,
        npc_reward_cards: i64,
        seats_per_player: i64,
        kingdom: str | None,
    ) -> None:
        self.towers = towers
        self.tower_hp = tower_hp
        self.city_hp = city_hp
        self.tower_damage = tower_damage
        self.city_damage = city_damage
        self.respawn_rounds = respawn_rounds
        self.generals_dealt = generals_dealt
        self.kill_reward_cards = kill_reward_cards
        self.npc_reward_cards = npc_reward_cards
        self.seats_per_player = seats_per_player
        self.kingdom = kingdom

    def structure_hp(self) -> i64:
        return self.towers * self.tower_hp + self.city_hp


def _snake(team_size: i64) -> list[str]:
    names: list[str] = []
    for number in range(1, team_size + 1):
        pair = [f"red{number}", f"blue{number}"]
        names.extend(pair if number % 2 else pair[::-1])
    return names


def _row(side_id: str, team_size: i64) -> list[str]:
    return [f"{side_id}{number}" for number in range(1, team_size + 1)]


@final
class DotaRules:
    """Shared by all games of a batch. The scenario has checked the values.

    `starts` are given by slot, and kept by seat.
    """

    def __init__(
        self,
        *,
        catalogue: Catalogue,
        pool: list[General],
        npcs: list[General],
        sides: list[SideRules],
        starts: list[Start],
        team_size: i64,
        seating: str,
        turn_order: str,
        retaliation: str,
        npc_count: i64,
        npc_respawn_rounds: i64,
        npc_near: i64,
        npc_far: i64,
        upgrades: bool,
        returns_face_up: bool,
        lost_skills_return: bool,
        max_rounds: i64,
        random_lineups: bool = False,
    ) -> None:
        self.catalogue = catalogue
        self.pool = pool
        self.npcs = npcs
        self.sides = sides
        self.team_size = team_size
        self.retaliation = retaliation
        self.strikes_back = retaliation != "none"
        self.npc_count = npc_count
        self.npc_respawn_rounds = npc_respawn_rounds
        self.npc_near = npc_near
        self.npc_far = npc_far
        self.upgrades = upgrades
        self.returns_face_up = returns_face_up
        self.lost_skills_return = lost_skills_return
        self.max_rounds = max_rounds
        self.focus: list[General] = []  # each game of random line-ups deals one of these, in turn
        self.random_lineups = random_lineups

        reds = _row("red", team_size)
        blues = _row("blue", team_size)
        # The line-up's slots, and the order in which strategies are given.
        self.slot_names = reds + blues
        # A seat's number is its place in this list: the ring, counter-clockwise.
        self.seat_names = reds + blues[::-1] if seating == "rows" else _snake(team_size)
        alternating = [names[place] for place in range(team_size) for names in (reds, blues)]
        order = _snake(team_size) if turn_order == "snake" else alternating
        self.turn_seats: list[i64] = [self.seat_names.index(name) for name in order]
        self.slot_seats: list[i64] = [self.seat_names.index(name) for name in self.slot_names]
        self.opposite_seats: list[i64] = [
            self.slot_seats[(self.slot_names.index(name) + team_size) % (2 * team_size)]
            for name in self.seat_names
        ]
        self.starts = [starts[self.slot_names.index(name)] for name in self.seat_names]
        # Red's structures follow the seats in `game.characters`, then blue's, then the NPCs.
        self.first_structures: list[i64] = [2 * team_size, 2 * team_size + sides[0].towers + 1]
        self.first_npc: i64 = self.first_structures[1] + sides[1].towers + 1

    def structure_names(self, side: i64) -> list[str]:
        side_id = SIDE_IDS[side]
        return [*_row(f"{side_id}_tower", self.sides[side].towers), f"{side_id}_city"]

    def column_ids(self) -> list[str]:
        """The mode's own columns, which follow the line-up in `Dota.row`."""
        structures = self.structure_names(RED_SIDE) + self.structure_names(BLUE_SIDE)
        counts = [f"{side}_{what}" for what in ("retreats", "npc_kills") for side in SIDE_IDS]
        return counts + [f"{name}_fell" for name in structures]
