"""What anyone knows about a skill: how it changes the worth of things for and against its owner."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.cards import Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.topic import Topic, topic_number
from strategies.sanguosha.weights import Weights

PIERCES_ARMOUR: Final = 1 << 0
NEEDS_TWO_JINKS: Final = 1 << 1
HALF_UNDODGEABLE: Final = 1 << 2
HALF_DODGES: Final = 1 << 3
BLOCKS_BLACK: Final = 1 << 4
PASSES_SLASH_ON: Final = 1 << 5
LIKES_EMPTY_HAND: Final = 1 << 6
LIKES_LOSING_EQUIPMENT: Final = 1 << 7
KEEPS_WHOLE_HAND: Final = 1 << 8
ARRANGES_JUDGEMENT: Final = 1 << 9
PUNISHES_DODGE: Final = 1 << 10


@mypyc_attr(allow_interpreted_subclasses=True)
class Traits:
    def __init__(self) -> None:
        self.flags: i64 = 0
        self.strength: i64 = 100  # in choosing a general, or for equipment, what it adds
        self.threat: i64 = 0  # percent by which its owner is a better target
        self.play_phase: i64 = 0  # what its owner loses with a play phase
        self.set_up()

    def set_up(self) -> None:
        """Set what differs from the defaults."""

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        """What the owner's side gets back when the owner survives damage."""
        return 0

    def extra_damage(self, owner: Character, topic: Topic, user: Character, kind: i64) -> i64:
        """What the owner adds to a card of this kind used by `user`."""
        return 0

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        """What the owner gains, or loses, merely by using this card."""
        return 0

    def card_bonus(self, owner: Character, card: Card) -> i64:
        """How much more this hand card is worth to the owner than to others."""
        return 0


_PLAIN: Final = Traits()
_BY_TOPIC: Final[list[Traits]] = []


def set_traits(topic_id: str, traits: Traits) -> None:
    number = topic_number(topic_id)
    while len(_BY_TOPIC) <= number:
        _BY_TOPIC.append(_PLAIN)
    _BY_TOPIC[number] = traits


def traits_of(topic: Topic) -> Traits:
    return _BY_TOPIC[topic.number] if topic.number < len(_BY_TOPIC) else _PLAIN


def flags_of(character: Character) -> i64:
    flags: i64 = 0
    for skill in character.skills:
        flags |= traits_of(skill).flags
    return flags
