"""The base class of skills: every moment at which one can act, as a hook."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.cards import ACTIVATION, NO_KIND, NOTHING, Play, virtual
from simcore.sanguosha.topic import Topic

if TYPE_CHECKING:
    from simcore.sanguosha.cards import Card
    from simcore.sanguosha.character import Character
    from simcore.sanguosha.game import Game
    from simcore.sanguosha.happenings import Aim, Damage, Judgement, Use

# One bit a hook, so that the rules call it only for characters who have it.
AT_TURN_START: Final = 1 << 0
BEFORE_PHASE: Final = 1 << 1
AT_START_PHASE: Final = 1 << 2
AT_DRAW_PHASE: Final = 1 << 3
AFTER_DRAW_PHASE: Final = 1 << 4
AT_FINISH_PHASE: Final = 1 << 5
AT_ROUND_END: Final = 1 << 6
ACTIVATE: Final = 1 << 7
CONVERT: Final = 1 << 8
SUPPLY: Final = 1 << 9
FORBIDS: Final = 1 << 10
TRICK_REACH: Final = 1 << 11
EXTRA_TARGETS: Final = 1 << 12
AFTER_USING: Final = 1 << 13
REDIRECT: Final = 1 << 14
AFTER_AIMING: Final = 1 << 15
AFTER_AIMED_AT: Final = 1 << 16
BLOCKS: Final = 1 << 17
AFTER_DODGED: Final = 1 << 18
BOOST_DAMAGE: Final = 1 << 19
BEFORE_DEALING: Final = 1 << 20
BEFORE_DAMAGE: Final = 1 << 21
AFTER_DAMAGE: Final = 1 << 22
RESCUE: Final = 1 << 23
BARS_PEACH: Final = 1 << 24
RETRY: Final = 1 << 25
AFTER_JUDGEMENT: Final = 1 << 26
READ_SUIT: Final = 1 << 27
AFTER_LOSING: Final = 1 << 28
AFTER_DISCARDING: Final = 1 << 29

_HOOK_BITS: Final = {
    "at_turn_start": AT_TURN_START,
    "before_phase": BEFORE_PHASE,
    "at_start_phase": AT_START_PHASE,
    "at_draw_phase": AT_DRAW_PHASE,
    "after_draw_phase": AFTER_DRAW_PHASE,
    "at_finish_phase": AT_FINISH_PHASE,
    "at_round_end": AT_ROUND_END,
    "activate": ACTIVATE,
    "convert": CONVERT,
    "supply": SUPPLY,
    "forbids": FORBIDS,
    "trick_reach": TRICK_REACH,
    "extra_targets": EXTRA_TARGETS,
    "after_using": AFTER_USING,
    "redirect": REDIRECT,
    "after_aiming": AFTER_AIMING,
    "after_aimed_at": AFTER_AIMED_AT,
    "blocks": BLOCKS,
    "after_dodged": AFTER_DODGED,
    "boost_damage": BOOST_DAMAGE,
    "before_dealing": BEFORE_DEALING,
    "before_damage": BEFORE_DAMAGE,
    "after_damage": AFTER_DAMAGE,
    "rescue": RESCUE,
    "bars_peach": BARS_PEACH,
    "retry": RETRY,
    "after_judgement": AFTER_JUDGEMENT,
    "read_suit": READ_SUIT,
    "after_losing": AFTER_LOSING,
    "after_discarding": AFTER_DISCARDING,
}
_STANDING_HOOKS: Final = FORBIDS | TRICK_REACH | READ_SUIT | BARS_PEACH

UNLIMITED: Final = 1_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Skill(Topic):
    """A general's skill or an equipped card's effect.

    One instance serves every game of a batch, so it keeps nothing: what it must remember goes
    in the owner's `turn_notes` or `game_notes`. A subclass sets its traits in `set_up` and
    overrides the hooks that it needs.
    """

    def __init__(self, skill_id: str) -> None:
        super().__init__(skill_id)
        self.hooks: i64 = 0
        self.tally: i64 = 0  # its place among the usage counters
        self.activation: Play = NOTHING
        self.from_equipment = False
        self.is_armour = False
        self.grants: list[str] = []  # ids of the skills that it can give
        self.ends_at_death = False
        # Standing effects on the owner.
        self.extra_slashes: i64 = 0
        self.closes_distance: i64 = 0
        self.covers_allies: i64 = 0  # added to enemies' distance to the owner's other allies
        self.answers_demanded: i64 = 1  # Slashes that a Duel opponent plays each time
        # For `convert`.
        self.converts_to: i64 = 0  # a set of kinds
        self.converts_equipped = False
        self.converts_any_hand_cards: i64 = 0  # this many, chosen once the skill is
        # For `activate`.
        self.needs_target = False
        self.once_a_turn = False

    def prepare(self) -> None:
        """Called once, by the catalogue."""
        for name, hook in _HOOK_BITS.items():
            if getattr(type(self), name) is not getattr(Skill, name):
                self.hooks |= hook
        self.activation = virtual(ACTIVATION, self)
        self.set_up()

    def set_up(self) -> None:
        """Set the traits that differ from the defaults."""

    def can_fire(self) -> bool:
        """False for a standing effect, such as a distance bonus, which has no uses to count."""
        return self.hooks & ~_STANDING_HOOKS != 0 or self.converts_to != 0

    # The owner's turn.

    def at_turn_start(self, game: Game, owner: Character) -> None: ...

    def before_phase(self, game: Game, owner: Character, phase: i64) -> None:
        """Between phases, unless the coming one is already skipped."""

    def at_start_phase(self, game: Game, owner: Character) -> None: ...

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        """May change `game.cards_to_draw`; at 0 the draw is given up."""

    def after_draw_phase(self, game: Game, owner: Character) -> None: ...

    def at_finish_phase(self, game: Game, owner: Character) -> None: ...

    def at_round_end(self, game: Game, owner: Character) -> None: ...

    # Active skills, offered in the owner's play phase.

    def can_activate(self, game: Game, owner: Character) -> bool:
        return True

    def can_aim_at(self, game: Game, owner: Character, target: Character) -> bool:
        return target is not owner and not target.is_objective

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        """`target` is the owner unless `needs_target` is set."""

    # Using cards.

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        """The kind that the owner may use or play this card as, or NO_KIND."""
        return NO_KIND

    def supply(self, game: Game, owner: Character, kind: i64) -> bool:
        """Answer a demand for a card without one."""
        return False

    def forbids(self, game: Game, owner: Character, play: Play) -> bool:
        """Whether the owner cannot be this card's target."""
        return False

    def trick_reach(self, kind: i64) -> i64:
        """The distance at which the owner may use a trick that is normally limited to 1."""
        return 1

    def extra_targets(self, game: Game, owner: Character, play: Play) -> i64:
        """For a Slash that is still in the owner's hand."""
        return 0

    def after_using(self, game: Game, owner: Character, play: Play, used: bool) -> None:
        """The owner used (`used`) or played a card, which has yet to take effect."""

    def redirect(self, game: Game, owner: Character, use: Use, aim: Aim) -> None:
        """The owner is becoming a Slash's target; may change `aim.target`."""

    def after_aiming(self, game: Game, owner: Character, use: Use) -> None:
        """The targets of the owner's Slash or instant trick are fixed."""

    def after_aimed_at(self, game: Game, owner: Character, use: Use) -> None:
        """The owner is fixed as a target. Once a card."""

    def blocks(self, game: Game, owner: Character, use: Use) -> bool:
        """Whether a Slash or instant trick has no effect on the owner."""
        return False

    def after_dodged(self, game: Game, owner: Character, use: Use, aim: Aim) -> None:
        """The owner's Slash was dodged."""

    # Damage and dying.

    def boost_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        """Anyone's card is about to damage its own target."""

    def before_dealing(self, game: Game, owner: Character, damage: Damage) -> None:
        """The owner's card is about to damage its own target."""

    def before_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        """The owner is about to take damage."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        """The owner took damage and lives."""

    def rescue(self, game: Game, owner: Character, dying: Character) -> None:
        """At the owner's place in the rescue order."""

    def bars_peach(self, game: Game, owner: Character, user: Character, dying: Character) -> bool:
        """Asked of the turn player."""
        return False

    # Judgements.

    def retry(self, game: Game, owner: Character, judgement: Judgement) -> None:
        """Anyone's judgement card is about to take effect."""

    def after_judgement(self, game: Game, owner: Character, card: Card) -> None:
        """The owner's judgement card has taken effect, and is still on the table."""

    def read_suit(self, suit: i64) -> i64:
        """What the owner's cards of this suit count as."""
        return suit

    # Losing cards.

    def after_losing(self, game: Game, owner: Character, from_hand: i64, equipped: i64) -> None:
        """So many cards left the owner's hand and equipment at one moment."""

    def after_discarding(self, game: Game, owner: Character, cards: list[Card]) -> None:
        """These cards of the owner's were discarded, by anyone."""
