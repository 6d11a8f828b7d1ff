"""Cards, characters and what a seat can see of them. Internal; `balancesim.plugin` exports them."""

from dataclasses import dataclass, field
from random import Random


@dataclass(frozen=True)
class Card:
    id: str
    # Sanguosha: basic, trick or equipment. Xiaoyaoyou: skill, battle, special, weapon or armour.
    type: str
    suit: str  # spade, heart, club or diamond; empty in Xiaoyaoyou
    rank: int  # 1 to 13; 0 in Xiaoyaoyou
    number: int = field(repr=False)  # tells copies apart; it says nothing of the shuffle

    @property
    def is_red(self) -> bool:
        return self.suit in ("heart", "diamond")

    @property
    def is_black(self) -> bool:
        return self.suit in ("spade", "club")


@dataclass(frozen=True, eq=False, repr=False)
class Character:
    """Two are equal if they stand for the same place at the table."""

    number: int  # its place at the table
    id: str  # its general or hero
    seat: str  # as in replays
    side: str
    gender: str  # male, female, or empty
    alive: bool
    hp: int
    max_hp: int
    hand: tuple[Card, ...]  # only those that the onlooker may know
    hand_size: int
    equipment: tuple[Card, ...]
    skills: tuple[str, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Character) and other.number == self.number

    def __hash__(self) -> int:
        return self.number

    def __repr__(self) -> str:
        return f"<{self.seat}: {self.id}>"


@dataclass(frozen=True, eq=False, repr=False)
class SanguoshaCharacter(Character):
    kingdom: str
    delayed: tuple[str, ...]  # the tricks in its judgement zone
    attack_range: int
    is_objective: bool  # a tower, city or NPC
    is_vital: bool  # its side loses with it


@dataclass(frozen=True)
class SanguoshaView:
    """A copy of what one seat knows at one moment."""

    me: SanguoshaCharacter
    characters: tuple[SanguoshaCharacter, ...]  # the seats, living or not, then the objectives
    in_range: tuple[SanguoshaCharacter, ...]  # those within my attack range
    current: SanguoshaCharacter | None  # whose turn it is
    round: int
    pending: str | None  # the card that is being resolved
    draw_pile_size: int
    discards: tuple[Card, ...]
    rng: Random


@dataclass(frozen=True)
class Monster:
    """A monster, a pet or an NPC card."""

    id: str
    element: str
    power: int
    dodge: int
    score: int
    is_npc: bool


@dataclass(frozen=True, eq=False, repr=False)
class XiaoyaoyouCharacter(Character):
    """Its hand and score are its player's, and its side is its seat."""

    power: int
    hit: int
    pets: tuple[Monster, ...]
    score: int


@dataclass(frozen=True)
class Battle:
    trigger: XiaoyaoyouCharacter
    supporter: XiaoyaoyouCharacter | None
    hinderer: XiaoyaoyouCharacter | None
    monster: Monster | None  # None until it is flipped
    attack: int  # the trigger's side, as last counted
    defence: int


@dataclass(frozen=True)
class XiaoyaoyouView:
    """A copy of what one seat knows at one moment."""

    seat: str
    hand: tuple[Card, ...]
    mine: tuple[XiaoyaoyouCharacter, ...]  # my living characters
    characters: tuple[XiaoyaoyouCharacter, ...]
    current: str  # the seat whose turn it is
    round: int
    battle: Battle | None
    monster_deck_size: int
    foreseen: tuple[Monster, ...]  # the top of the monster deck, as far as I have seen it
    draw_pile_size: int
    discards: tuple[Card, ...]
    rng: Random
