"""Xiaoyaoyou's skills and their verbs. Internal; `balancesim.plugin` exports them."""

from collections.abc import Sequence
from typing import ClassVar, Literal, Protocol

from balancesim.plugin.parts import StatelessPart
from balancesim.plugin.views import Battle, Card
from balancesim.plugin.views import XiaoyaoyouCharacter as Who

Purpose = Literal["hurt", "heal", "draw", "hamper"]


class XiaoyaoyouTable(Protocol):
    """The game, for the length of one hook. Its characters always show their present state."""

    memory: int  # the skill's own number for this owner; 0 at first

    @property
    def round(self) -> int: ...

    @property
    def living(self) -> tuple[Who, ...]:
        """In turn order."""

    @property
    def battle(self) -> Battle | None: ...

    def draw(self, who: Who, count: int = 1) -> None: ...

    def discard(self, who: Who, count: int = 1) -> None:
        """Hand cards of its player's choice."""

    def take_card(self, victim: Who) -> None:
        """The owner's player takes a random hand card."""

    def destroy_card(self, victim: Who) -> None:
        """The owner's player discards an equipped card of its choice, or a random hand card."""

    def damage(self, victim: Who, amount: int = 1, element: str = "") -> None: ...

    def recover(self, who: Who, amount: int = 1) -> None: ...

    def roll(self) -> int:
        """The owner rolls a die."""

    def ask_character(
        self, options: Sequence[Who], to: Purpose, amount: int = 1, *, optional: bool = False
    ) -> Who | None:
        """Ask the owner's player whom to do this to. None if it declines, or there is no option."""


class XiaoyaoyouSkill(StatelessPart):
    """Override the hooks that the skill needs."""

    # Standing modifiers.
    extra_power: ClassVar[int] = 0
    extra_hit: ClassVar[int] = 0

    # For `activate`.
    needs_target: ClassVar[bool] = False
    once_a_turn: ClassVar[bool] = True

    prefers: ClassVar[Literal["enemy", "ally"]] = "enemy"  # a hint for bots

    def at_turn_start(self, table: XiaoyaoyouTable, owner: Who) -> None: ...

    def at_draw_phase(self, table: XiaoyaoyouTable, owner: Who, count: int) -> int:
        """How many cards to draw, in place of `count`."""
        return count

    def at_turn_end(self, table: XiaoyaoyouTable, owner: Who) -> None: ...

    def at_battle_start(self, table: XiaoyaoyouTable, owner: Who) -> None:
        """The owner is the trigger, supporter or hinderer."""

    def after_battle(self, table: XiaoyaoyouTable, owner: Who, trigger_won: bool) -> None:
        """The owner took part in a battle that was won or lost."""

    def after_damage(self, table: XiaoyaoyouTable, owner: Who, amount: int) -> None:
        """The owner took damage and has HP left."""

    def activate(self, table: XiaoyaoyouTable, owner: Who, target: Who) -> None:
        """Makes it a move in the skill phase. `target` is the owner unless `needs_target`."""

    # These only answer: they see what the owner sees, and may use no verb.

    def can_activate(self, table: XiaoyaoyouTable, owner: Who) -> bool:
        return True

    def can_target(self, table: XiaoyaoyouTable, owner: Who, target: Who) -> bool:
        """Among the living characters, the owner included."""
        return target != owner

    def battle_power(self, table: XiaoyaoyouTable, owner: Who) -> int:
        """Power for the side of the owner's player, in any battle."""
        return 0

    def taking_damage(self, owner: Who, amount: int, element: str) -> int:
        """How much the owner takes, from 0 to `amount`."""
        return amount

    def converts(self, owner: Who, card: Card, demand: str) -> bool:
        """Whether this hand card may serve to "cancel" a card, "ward" off damage or "revive"."""
        return False

    def worth(self, table: XiaoyaoyouTable, owner: Who, target: Who) -> float:
        """For bots: what activating it on `target` gains, in cards. They take the best above 0."""
        if target == owner and not self.needs_target:
            return 1.0
        is_preferred = (target.side == owner.side) == (self.prefers == "ally")
        return 1 + 1 / max(target.hp, 1) if is_preferred else -1.0
