"""Sanguosha's skills and their verbs. Internal; `balancesim.plugin` exports them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol

from balancesim.plugin.parts import StatelessPart
from balancesim.plugin.views import Card
from balancesim.plugin.views import SanguoshaCharacter as Who


@dataclass(frozen=True)
class Damage:
    source: Who | None
    victim: Who
    amount: int
    card: str | None  # the id of the card that causes it


class SanguoshaTable(Protocol):
    """The game, for the length of one hook. Its characters always show their present state."""

    memory: int  # the skill's own number for this owner; 0 when a general enters

    @property
    def round(self) -> int: ...

    @property
    def current(self) -> Who | None:
        """Whose turn it is."""

    @property
    def living(self) -> tuple[Who, ...]:
        """In seat order from the turn player, without the objectives."""

    def distance(self, start: Who, end: Who) -> int: ...

    def draw(self, who: Who, count: int = 1) -> None: ...

    def discard(self, who: Who, cards: Sequence[Card]) -> None:
        """From its hand or equipment."""

    def give(self, giver: Who, receiver: Who, cards: Sequence[Card]) -> None: ...

    def take_card(self, victim: Who) -> None:
        """The owner takes an equipped card of its choice, or a random hand card."""

    def destroy_card(self, victim: Who) -> None:
        """Like `take_card`, but the card is discarded."""

    def damage(self, victim: Who, amount: int = 1) -> None:
        """The owner is its source."""

    def lose_hp(self, who: Who, amount: int = 1) -> None: ...

    def recover(self, who: Who, amount: int = 1) -> None: ...

    def judge(self, *suits: str) -> bool:
        """Whether the owner's judgement ends on one of these suits: the result that it wants."""

    def confirm(self, about: Who | None = None) -> bool:
        """Ask the owner whether to use the skill, on itself or on `about`."""

    def ask_character(self, options: Sequence[Who], *, optional: bool = False) -> Who | None:
        """Ask the owner. None if it declines, or there is no option."""

    def ask_cards(
        self, who: Who, options: Sequence[Card], count: int = 1, *, optional: bool = False
    ) -> tuple[Card, ...]:
        """So many of the options. With too few it gives all, or if `optional`, none."""


class SanguoshaSkill(StatelessPart):
    """Override the hooks that the skill needs."""

    # Standing modifiers.
    extra_slashes: ClassVar[int] = 0
    closes_distance: ClassVar[int] = 0

    converts_to: ClassVar[str] = ""  # a basic card or trick; see `converts`
    converts_equipped: ClassVar[bool] = False

    # For `activate`.
    needs_target: ClassVar[bool] = False
    once_a_turn: ClassVar[bool] = True

    # Hints for bots, in cards.
    prefers: ClassVar[Literal["enemy", "ally"]] = "enemy"
    strength: ClassVar[float] = 1.0  # when a general is chosen
    payback: ClassVar[float] = 0.0  # what the owner gets back for each point of damage

    def at_start_phase(self, table: SanguoshaTable, owner: Who) -> None: ...

    def at_draw_phase(self, table: SanguoshaTable, owner: Who, count: int) -> int:
        """How many cards to draw, in place of `count`."""
        return count

    def at_finish_phase(self, table: SanguoshaTable, owner: Who) -> None: ...

    def dealing_damage(self, table: SanguoshaTable, owner: Who, damage: Damage) -> int:
        """How much the owner's card deals to its target."""
        return damage.amount

    def taking_damage(self, table: SanguoshaTable, owner: Who, damage: Damage) -> int:
        """How much the owner takes."""
        return damage.amount

    def after_damage(self, table: SanguoshaTable, owner: Who, damage: Damage) -> None:
        """The owner took damage and lives."""

    def after_using(self, table: SanguoshaTable, owner: Who, card: str) -> None:
        """The owner used or played a card with this id, which has yet to take effect."""

    def after_losing(self, table: SanguoshaTable, owner: Who, hand: int, equipped: int) -> None:
        """So many cards left the owner's hand and equipment at one moment."""

    def activate(self, table: SanguoshaTable, owner: Who, target: Who) -> None:
        """Makes it a move in the play phase. `target` is the owner unless `needs_target`."""

    # These only answer: they see what the owner sees, and may use no verb.

    def can_activate(self, table: SanguoshaTable, owner: Who) -> bool:
        return True

    def can_target(self, table: SanguoshaTable, owner: Who, target: Who) -> bool:
        """Among the living seats, the owner included."""
        return target != owner

    def converts(self, table: SanguoshaTable, owner: Who, card: Card) -> bool:
        """Whether this card of the owner's may count as `converts_to`."""
        return True

    def forbids(self, table: SanguoshaTable, owner: Who, card: str) -> bool:
        """Whether the owner cannot be the target of a card with this id."""
        return False

    def worth(self, table: SanguoshaTable, owner: Who, target: Who) -> float:
        """For bots: what using it on `target` gains, in cards. They take the best above 0."""
        if target == owner and not self.needs_target:
            return 1.0
        is_preferred = (target.side == owner.side) == (self.prefers == "ally")
        return 1 + 1 / max(target.hp, 1) if is_preferred else -1.0
