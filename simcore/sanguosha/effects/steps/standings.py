"""Verbs that change how the game stands: the wait to return, and winning or losing."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.outcome import NO_SIDE
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import FALLEN, Step
from simcore.sanguosha.kinds import bit


@final
class Wait(Step):
    """Changes the wait of one who is out of play now."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.who.scope |= FALLEN

    def is_able(self, frame: Frame, who: Character) -> bool:
        return not who.alive and not who.is_objective

    def change(self, frame: Frame, who: Character) -> i64:
        wait = who.wait
        return max(self.amount.value(frame) + (i64(0) if self.word == "set" else wait), 1) - wait

    def can(self, frame: Frame, who: Character) -> bool:
        return self.change(frame, who) != 0

    def apply(self, frame: Frame, who: Character) -> bool:
        change = self.change(frame, who)
        game = frame.game
        who.wait += change
        if change != 0 and game.logging:
            back = game.outcome.rounds + max(game.mode.rounds_away(game, who), 0)
            game.log("wait", actor=who.name, returns=back)
        return change != 0


@final
class Decide(Step):
    """`win` and `lose`, for the subject's side. For both sides at once it is a draw."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.who.scope |= FALLEN

    def winners(self, frame: Frame) -> i64:
        sides: i64 = 0
        for each in frame.each_of(self.who.seats(frame)):
            if each.side != NO_SIDE:
                sides |= bit(each.side if self.op == "win" else 1 - each.side)
        return sides

    def is_possible_alone(self, frame: Frame) -> bool:
        return self.winners(frame) != 0

    def run(self, frame: Frame) -> bool:
        sides = self.winners(frame)
        if sides != 0:
            frame.game.end(i64(NO_SIDE) if sides == 0b11 else sides - 1, "by_text")
        return False
