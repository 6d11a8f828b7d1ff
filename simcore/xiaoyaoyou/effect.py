"""The base class of a monster's entrance, victory and defeat effects."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou.strategy import TO_HAMPER

if TYPE_CHECKING:
    from simcore.xiaoyaoyou.content import Monster
    from simcore.xiaoyaoyou.game import Game
    from simcore.xiaoyaoyou.seats import Character

# Whom an effect reaches. Allies and enemies are the trigger's.
TRIGGER: Final = 0
SUPPORTER: Final = 1
HINDERER: Final = 2
PARTY: Final = 3  # the trigger and the supporter
ALLIES: Final = 4
ENEMIES: Final = 5
EVERYONE: Final = 6
BYSTANDERS: Final = 7
CHOSEN: Final = 8  # by the trigger
CHOSEN_ENEMY: Final = 9  # by the trigger
ENEMY_THEY_CHOOSE: Final = 10
WHO_IDS: Final = [
    "trigger",
    "supporter",
    "hinderer",
    "party",
    "allies",
    "enemies",
    "everyone",
    "bystanders",
    "chosen",
    "chosen_enemy",
    "enemy_they_choose",
]


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect:
    """One clause of a monster's text, written `verb who amount`: "hurt hinderer 3"."""

    def __init__(self, verb: str, who: i64, amount: i64) -> None:
        self.verb = verb
        self.who = who
        self.amount = amount

    def ask(self) -> i64:
        """What a player who chooses its target is told that the choice is for."""
        return TO_HAMPER

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        for target in targets:
            if target.alive:
                self.apply_to(game, monster, target)

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None: ...
