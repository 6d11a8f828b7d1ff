"""Physical cards, and what they are used as."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

if TYPE_CHECKING:
    from simcore.sanguosha.skill import Skill

# Suits are bits, so that a colour or a judgement's condition is a set of them.
NO_SUIT: Final = 0
SPADE: Final = 1
HEART: Final = 2
CLUB: Final = 4
DIAMOND: Final = 8
BLACK: Final = SPADE | CLUB
RED: Final = HEART | DIAMOND
ANY_SUIT: Final = BLACK | RED
SUIT_IDS: Final = ["spade", "heart", "club", "diamond"]  # in the order of their bits

SLASH: Final = 0
JINK: Final = 1
PEACH: Final = 2
DISMANTLEMENT: Final = 3
SNATCH: Final = 4
EX_NIHILO: Final = 5
DUEL: Final = 6
COLLATERAL: Final = 7
NULLIFICATION: Final = 8
SAVAGE_ASSAULT: Final = 9
ARCHERY_ATTACK: Final = 10
GOD_SALVATION: Final = 11
AMAZING_GRACE: Final = 12
INDULGENCE: Final = 13
SUPPLY_SHORTAGE: Final = 14
LIGHTNING: Final = 15
WEAPON: Final = 16
ARMOUR: Final = 17
PLUS_HORSE: Final = 18
MINUS_HORSE: Final = 19
ACTIVATION: Final = 20  # no card: an active skill
NO_KIND: Final = -1

KIND_IDS: Final = [
    "slash",
    "jink",
    "peach",
    "dismantlement",
    "snatch",
    "ex_nihilo",
    "duel",
    "collateral",
    "nullification",
    "savage_assault",
    "archery_attack",
    "god_salvation",
    "amazing_grace",
    "indulgence",
    "supply_shortage",
    "lightning",
]


def is_trick(kind: i64) -> bool:
    return DISMANTLEMENT <= kind <= LIGHTNING


def is_instant_trick(kind: i64) -> bool:
    return DISMANTLEMENT <= kind <= AMAZING_GRACE


def is_delayed_trick(kind: i64) -> bool:
    return INDULGENCE <= kind <= LIGHTNING


def is_equipment(kind: i64) -> bool:
    return WEAPON <= kind <= MINUS_HORSE


def bit(position: i64) -> i64:
    """A kind, phase or side as a member of a set."""
    one: i64 = 1
    return one << position


def suit_id(suit: i64) -> str:
    return SUIT_IDS[int(suit).bit_length() - 1]


@final
class Card:
    """One physical card. It never changes, so all games of a batch and their clones share it."""

    def __init__(
        self, card_id: str, kind: i64, suit: i64, rank: i64, reach: i64, skill: Skill | None
    ) -> None:
        self.id = card_id
        self.kind = kind
        self.suit = suit
        self.rank = rank
        self.reach = reach  # a weapon's attack range
        self.skill = skill  # what it does while equipped
        self.number: i64 = 0  # its place in the deck list
        self.tally: i64 = 0  # its place among the usage counters
        self.as_printed: Play = NOTHING

    def label(self) -> str:
        """As in replays: `slash:spade:7`."""
        return f"{self.id}:{suit_id(self.suit)}:{self.rank}"

    def __repr__(self) -> str:
        return self.label()


@final
class Play:
    """Cards as they are used or played: printed, converted or virtual. Or an active skill."""

    def __init__(
        self,
        kind: i64,
        cards: list[Card],
        suits: i64,
        skill: Skill | None = None,
        worn: Card | None = None,
    ) -> None:
        self.kind = kind
        self.cards = cards
        self.suits = suits  # of all its cards, as their user reads them
        self.skill = skill  # the skill that converts, conjures or is activated
        self.worn = worn  # the equipped card that it spends
        self.memo: i64 = 0  # for bots: something that follows from the kind and skill alone

    def is_red(self) -> bool:
        return self.suits != NO_SUIT and self.suits & BLACK == 0

    def is_black(self) -> bool:
        return self.suits != NO_SUIT and self.suits & RED == 0

    def card_id(self) -> str:
        return self.cards[0].id if is_equipment(self.kind) else KIND_IDS[self.kind]

    def __repr__(self) -> str:
        skill = self.skill
        if skill is None:
            return repr(self.cards[0]) if self.cards else self.card_id()
        return skill.id if self.kind == ACTIVATION else f"{self.card_id()} by {skill.id}"


NOTHING: Final = Play(NO_KIND, [], NO_SUIT)


def virtual(kind: i64, skill: Skill | None) -> Play:
    """视为: a card with no physical card, suit or colour."""
    return Play(kind, [], NO_SUIT, skill)


def labels(cards: list[Card]) -> list[str]:
    return [card.label() for card in cards]


def holds(cards: list[Card], wanted: Card) -> bool:
    """`in` by identity, which compiles to a plain loop."""
    for card in cards:
        if card is wanted:
            return True
    return False


def pull(cards: list[Card], wanted: Card) -> bool:
    """Remove `wanted` if it is there, keeping the order of the rest."""
    position: i64 = 0
    for card in cards:
        if card is wanted:
            cards.pop(position)
            return True
        position += 1
    return False
