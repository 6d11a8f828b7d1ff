"""What one run of a text knows and remembers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou.battle import Battle
from simcore.xiaoyaoyou.content import PLAIN, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.texts.nodes import Selector

if TYPE_CHECKING:
    from simcore.xiaoyaoyou.texts.step import Step

_NOBODY: Final[list[Character]] = []
_NO_NOTES: Final[dict[int, int]] = {}


@final
@mypyc_attr(free_list_len=1)
class Frame:
    """`you` is a skill's owner, an event's actor, or a monster's trigger."""

    def __init__(self, game: Game, battle: Battle, you: Character) -> None:
        self.game: Final = game
        self.battle: Final = battle
        self.you: Final = you
        self.subject = you
        self.it = you
        self.those = _NOBODY
        self.own: Monster | None = None  # the monster whose text it is, or the pet just gained
        self.element: i64 = PLAIN  # of damage that names none
        self.is_rule = False
        self.size: i64 = 0
        self.die: i64 = 0
        self.handled: i64 = 0  # cards, by the last step that discarded, took or gave any
        self.notes = _NO_NOTES  # by character, its share of those; below 0, the letters
        self.aimed: Selector | None = None  # a choice that is already made, as `aim`
        self.aim = you
        # While `game.asking`: the step that asks, and the choice that it is making.
        self.step: Step | None = None
        self.choosing: Selector | None = None

    def monster(self) -> Monster:
        own = self.own
        return self.battle.monster if own is None else own

    def note(self, key: i64, value: i64) -> None:
        """Notes are replaced, so copies can share them."""
        self.notes = self.notes.copy()
        self.notes[key] = value

    def count_cards(self, character: Character, count: i64) -> None:
        self.handled += count
        self.note(character.number, self.notes.get(character.number, 0) + count)

    def forget_cards(self) -> None:
        self.handled = 0
        if self.notes:
            self.notes = {key: value for key, value in self.notes.items() if key < 0}

    def copy(self) -> Frame:
        twin = Frame(self.game, self.battle, self.you)
        twin.subject = self.subject
        twin.it = self.it
        twin.those = self.those
        twin.own = self.own
        twin.element = self.element
        twin.size = self.size
        twin.die = self.die
        twin.handled = self.handled
        twin.notes = self.notes
        twin.aimed = self.aimed
        twin.aim = self.aim
        return twin
