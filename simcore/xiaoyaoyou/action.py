"""Things that a player can do, and the moments at which they can be done."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from simcore.xiaoyaoyou.catalogue import Catalogue
    from simcore.xiaoyaoyou.content import Card
    from simcore.xiaoyaoyou.game import Game
    from simcore.xiaoyaoyou.seats import Character

# Windows: the moments at which a player is asked for a move.
EVENT_WINDOW: Final = 1 << 0
SKILL_PHASE: Final = 1 << 1
OUT_OF_TURN: Final = 1 << 2  # after another player's skill phase
BEFORE_FLIP: Final = 1 << 3
FIGHT_WINDOW: Final = 1 << 4
HINDER_WINDOW: Final = 1 << 5
NPC_WINDOW: Final = 1 << 6
CARD_STEP: Final = 1 << 7
SPARE_MOMENT: Final = 1 << 8  # before a discard phase, a rescue, or a card aimed at the player
ANY_TIME: Final = SKILL_PHASE | OUT_OF_TURN | BEFORE_FLIP | CARD_STEP | SPARE_MOMENT

# What a move aims at. A player is named by its first living character.
AT_NOBODY: Final = 0
AT_CHARACTER: Final = 1
AT_PLAYER: Final = 2

# The demands that a card can answer.
CANCEL: Final = 1
WARD: Final = 2
REVIVE: Final = 4

UNCOUNTED: Final = 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Action:
    """A card's effect, an NPC action, an event or a skill.

    One instance serves every game of a batch, so it keeps no game's state.
    """

    def __init__(self, action_id: str) -> None:
        self.id = action_id
        self.number: i64 = 0  # its place in `catalogue.actions`
        self.tally: i64 = UNCOUNTED  # its place among the usage counters
        self.loops_tally: i64 = UNCOUNTED  # counts the loops of it that a rule cut short
        self.chances_tally: i64 = UNCOUNTED  # counts when a typed text could be used
        self.timing: i64 = 0  # the windows in which it is a move
        self.aims: i64 = AT_NOBODY
        self.aims_at_dead = False
        self.harms = False  # its target
        self.options: i64 = 1  # its variants, such as the two sides of a battle
        self.personal = False  # it matters which of a player's characters plays the card
        self.answers: i64 = 0
        self.eagerness: i64 = 0  # what bots add to the worth of using it, in hundredths of a point

    def __repr__(self) -> str:
        return self.id

    def set_up(self, catalogue: Catalogue) -> None:
        """Set the fields that differ from the defaults. Called once."""

    def can_use(self, game: Game, user: Character) -> bool:
        return True

    def allows(self, game: Game, move: Move) -> bool:
        """Whether the move's target and option are legal, given `can_use`."""
        return True

    def use(self, game: Game, move: Move) -> None: ...


@final
@mypyc_attr(free_list_len=1)
class Move:
    """An action with its user, its card if it has one, its target (else the user) and option."""

    def __init__(
        self, action: Action, user: Character, card: Card | None, target: Character, option: i64
    ) -> None:
        self.action = action
        self.user = user
        self.card = card
        self.target = target
        self.option = option

    def __repr__(self) -> str:
        return f"{self.user!r}: {self.action!r} ({self.card!r}) on {self.target!r}/{self.option}"
