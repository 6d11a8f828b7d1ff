"""The DOTA mode's kingdom war: a seat that retreats comes back as another general."""

from __future__ import annotations

from typing import final

from simcore.sanguosha.character import NO_STRATEGY, Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.modes.start import Start
from simcore.sanguosha.rules.asking import ask_general


def seat_general(
    game: Game, seat: Character, general: General, start: Start, veteran: Character | None = None
) -> None:
    """`veteran` is the general as it last left the table, if it has played."""
    seat.become(general)
    seat.hp = seat.max_hp = start.hp_for(general.hp)
    if veteran is not None:
        seat.max_hp = veteran.max_hp
        seat.guise = veteran.guise
        seat.notes = veteran.notes.copy()
        seat.noted_in = veteran.noted_in
        seat.marks = veteran.marks.copy()
        seat.set_skills(veteran.skills)
    if game.logging:
        game.log("general", actor=seat.name, general=general.id, hp=seat.max_hp)


@final
class Bench:
    """The generals who have played, as they left: an awakening or a spent skill stays so."""

    def __init__(self) -> None:
        self.veterans: dict[General, Character] = {}

    def clone(self) -> Bench:
        twin = Bench()
        twin.veterans = self.veterans.copy()
        return twin

    def replace(self, game: Game, seat: Character, kingdom: list[General], start: Start) -> None:
        seated = [each.general for each in game.characters]
        idle = [general for general in kingdom if general not in seated]
        if not idle:
            return
        fresh = [general for general in idle if general not in self.veterans]
        general = ask_general(game, seat, fresh or idle)
        self.veterans[seat.general] = seat.clone(NO_STRATEGY)
        seat_general(game, seat, general, start, self.veterans.get(general))
        seat.hp = 0
