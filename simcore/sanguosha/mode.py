"""The base class of modes: who moves when, what a death means, and how the game ends."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from simcore.outcome import NO_SIDE

if TYPE_CHECKING:
    from simcore.rng import Rng
    from simcore.sanguosha.character import Character, General
    from simcore.sanguosha.game import Game
    from simcore.sanguosha.happenings import Damage

UNREACHABLE: Final = 1_000_000_000
_NO_GENERALS: Final[list[General]] = []


class Mode:
    """One game's mode state. It refers to characters by seat, so a clone is a plain copy."""

    def __init__(self, side_ids: list[str], reason_ids: list[str]) -> None:
        self.side_ids = side_ids
        self.reason_ids = reason_ids  # among them "out_of_cards"
        self.generals = _NO_GENERALS  # all that the game could have been played with
        self.chooses_direction = False  # of mass tricks

    def clone(self) -> Mode:
        raise NotImplementedError

    def reseed(self, rng: Rng) -> None:
        """Replace any random stream of the mode's own, so that a clone cannot foresee it."""

    def advance(self, game: Game) -> None:
        """Between turns: begin the next one, or do the next thing that is no turn."""
        raise NotImplementedError

    def row(self, game: Game) -> list[i64]:
        """The finished game's line-up, then the mode's own columns."""
        raise NotImplementedError

    def next_player(self, game: Game) -> Character | None:
        """Who is expected to take the next turn, if that is known. For bots."""
        return None

    def has_turn_left(self, game: Game, character: Character) -> bool:
        """Whether it moves before an effect that lasts a round would end. For bots."""
        return True

    def has_return(self) -> bool:
        """Whether the dead come back. For bots."""
        return False

    def rounds_away(self, game: Game, character: Character) -> i64:
        """Until one who is out of play comes back, if `has_return`. For bots."""
        return 0

    def full_side(self) -> i64:
        """How many characters a side has while the mode keeps refilling it, or 0. For bots."""
        return 0

    def may_besiege(self, game: Game, character: Character) -> bool:
        """Whether it may attack a structure now. For bots."""
        return False

    def bounty(self, objective: Character, side: i64) -> i64:
        """The cards drawn for destroying it, or -1 for a side's structure. For bots."""
        return -1

    def is_last_structure(self, structure: Character) -> bool:
        """Whether its fall ends the game. For bots."""
        return False

    def structure_hp_left(self, game: Game, side: i64) -> i64:
        """Over all of the side's structures. For bots."""
        return 0

    def strike_damage(self, structure: Character) -> i64:
        """What it deals back at the round's end, if anything. For bots."""
        return 0

    def strike_target(self, game: Game, structure: Character) -> Character | None:
        """Whom it would strike as things stand. For bots."""
        return None

    def siege_damage_of(self, attacker: Character) -> i64:
        """Dealt to a structure in this round: the most draws its strike. For bots."""
        return 0

    def side_ahead(self, game: Game) -> i64:
        return NO_SIDE

    def post_of(self, character: Character) -> str:
        """What texts call it, such as "tower" or "leader"; or nothing."""
        return ""

    def seat_number(self, character: Character) -> i64:
        """Within its side, from 1, where seats have numbers."""
        return 0

    def opening_seat(self, game: Game) -> i64:
        """Who takes the game's first turn."""
        return 0

    def usual_wait(self, character: Character) -> i64:
        """From a death to the return, if `has_return`, before any text changes it."""
        return 0

    def usual_kill_reward(self, killer: Character) -> i64:
        return 0

    def after_house_rules(self, game: Game) -> None:
        """End the game, if what they did at one moment has decided it."""

    def ex_nihilo_cards(self, game: Game, user: Character) -> i64:
        return 2

    def objective_distance(
        self, game: Game, attacker: Character, objective: Character, closing: i64
    ) -> i64:
        """UNREACHABLE if no card or skill of the attacker's may target it."""
        return UNREACHABLE

    def on_damage(self, game: Game, damage: Damage) -> None:
        """HP has just been subtracted."""

    def on_objective_destroyed(
        self, game: Game, objective: Character, source: Character | None
    ) -> None: ...

    def on_death(self, game: Game, victim: Character, killer: Character | None) -> None:
        """Before the victim's cards are discarded: log the death, and test for the end."""

    def after_death(self, game: Game, victim: Character, killer: Character | None) -> None:
        """Rewards and penalties."""
