"""Skills, and the abilities that they are made of: the one way to take part in the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.cards import NO_CARDS, NOTHING, Card, Play
from simcore.sanguosha.kinds import ANY_KIND
from simcore.sanguosha.moments import FREE_MOVE, GAME_SPAN, IMMUNE, SELDOM_READ
from simcore.sanguosha.topic import Topic

if TYPE_CHECKING:
    from simcore.sanguosha.character import Character
    from simcore.sanguosha.game import Game
    from simcore.sanguosha.happenings import Event, Use

UNLIMITED: Final = 1_000_000  # and no amount in a text is ever more


@final
class Skill:
    """What a general has, or an equipped card does. All games of a batch share it."""

    def __init__(self, skill_id: str) -> None:
        self.id = skill_id
        self.abilities: list[Ability] = []
        self.grants: list[str] = []  # ids of the skills that it can give
        self.from_equipment = False
        self.is_house_rule = False
        self.for_everyone: list[Ability] = []  # of a house rule: each character has these
        self.is_armour = False
        self.counts_deeds = False  # it, or what it gives, asks what has been done this turn
        self.is_watched = False  # its chances are counted as well as its uses
        self.opinion: object = None  # what bots make of it, once they have looked
        self.eagerness: i64 = 0  # what bots add to the worth of using it, in hundredths of a card
        # Its places among the usage counters.
        self.tally: i64 = 0
        self.chances_tally: i64 = 0
        self.loops_tally: i64 = 0

    def can_fire(self) -> bool:
        """False for standing rules, such as a distance bonus, which have no uses to count."""
        for ability in self.abilities + self.for_everyone:
            if (ability.rules | ability.overrules) & SELDOM_READ:
                return True
            if ability.hears or ability.overhears or ability.converts_to or ability.rules & IMMUNE:
                return True
        return False

    def __repr__(self) -> str:
        return self.id


@mypyc_attr(allow_interpreted_subclasses=True)
class Ability(Topic):
    """One part of a skill. It keeps nothing: what it must count goes in its owner's `notes`.

    The bits say which of its methods the rules call, so that an unheard event costs one branch.
    """

    def __init__(self, skill: Skill, key: i64) -> None:
        super().__init__(skill.id)
        self.skill = skill
        self.key = key  # the first of its keys in `notes`
        self.is_locked = False
        self.is_armour = skill.is_armour
        self.hears: i64 = 0  # moments of its owner's
        self.overhears: i64 = 0  # moments of anyone's
        self.rules: i64 = 0  # measures of its owner's
        self.overrules: i64 = 0  # measures of anyone's
        self.supplies: i64 = ANY_KIND  # what it may provide, if it hears `NEEDS`
        self.bars: i64 = ANY_KIND  # what it may forbid, if it rules on using or playing cards
        # Standing rules that need no asking.
        self.extra_slashes: i64 = 0
        self.closes_distance: i64 = 0
        # A conversion.
        self.converts_to: i64 = 0  # the kind that it makes, as a set
        self.converts_cards: i64 = 1  # if more than 1, they are chosen once the ability is
        self.is_bluff = False  # its one card is chosen last, and must then survive
        self.converts_for_use = True
        self.converts_for_play = True
        # The card that it makes, or its own activation.
        self.play: Play = NOTHING
        self.needs_target = False
        # If it is lasting: until the end of which span, and that span's seat or serial.
        self.span: i64 = GAME_SPAN
        self.span_of: i64 = 0
        self.since_turn: i64 = 0

    def is_active(self) -> bool:
        return self.hears & FREE_MOVE != 0

    def leave(self, game: Game, owner: Character) -> None:
        """Its owner has just lost the skill."""

    # Events.

    def comes_unasked(self) -> bool:
        """For the log: it is locked, or follows from an earlier use."""
        return self.is_locked

    def is_ready(self, game: Game, owner: Character, event: Event) -> bool:
        """Whether `hear` might do anything. Asked only to put several skills in order."""
        return True

    def hear(self, game: Game, owner: Character, event: Event) -> None: ...

    # Standing rules.

    def adjust(
        self,
        game: Game,
        owner: Character,
        who: Character,
        other: Character | None,
        play: Play,
        value: i64,
    ) -> i64:
        """One of its measures, changed. Of a yes or no, anything but 0 is yes."""
        return value

    def cover(self, game: Game, owner: Character) -> None:
        """Add to the `cover` of the living."""

    def read_suit(self, suit: i64) -> i64:
        """What the owner's cards of this suit count as."""
        return suit

    def silences(self, other: Ability) -> bool:
        """Whether, while it lasts, it shuts off that ability of its holder's."""
        return False

    # A move in the play phase, or the use of a card that is written as text.

    def can_activate(self, game: Game, owner: Character) -> bool:
        return True

    def can_aim_at(self, game: Game, owner: Character, play: Play, target: Character) -> bool:
        return False

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        """`target` is the owner unless `needs_target` is set."""

    def aim_card(self, game: Game, use: Use, target: Character) -> None:
        """Give the use all of its targets. `target` is as for `activate`."""

    def take_effect(self, game: Game, use: Use, target: Character) -> None: ...

    # Conversions.

    def convertible(self, game: Game, owner: Character, hand: list[Card]) -> list[Card]:
        """Those that may be its `play`, among these hand cards and the owner's other cards."""
        return NO_CARDS

    def pay(self, game: Game, owner: Character, about: Character, among: list[Card]) -> list[Card]:
        """Ask for the cards of a conversion that takes several, or of a bluff."""
        return NO_CARDS

    def survives(self, game: Game, owner: Character, play: Play, about: Character) -> bool:
        """Whether a bluff works. If so its card is on the table, and if not it is gone."""
        return True


class Sequel:
    """The rest of a skill, which waits for the draw that it has changed."""

    def resume(self) -> None: ...
