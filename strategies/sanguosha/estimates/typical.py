"""Ordinary cards, tables and rates, which stand in for what a bot cannot know."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.sanguosha import kinds
from simcore.sanguosha.cards import CLUB, DIAMOND, HEART, SPADE, Card, Play
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import FEMALE, MALE, NO_STRATEGY, Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.mode import Mode

_Face = tuple[i64, i64, i64]  # kind, suit and rank


def _card(kind: i64, suit: i64, rank: i64) -> Card:
    card = Card(kinds.KINDS[kind].id, kinds.KINDS[kind], suit, rank)
    card.reach = 3
    return card


# Any four in a row have a suit each, and the whole is mixed much as a deck is.
_DOZEN: Final[list[_Face]] = [
    (kinds.SLASH, SPADE, 7),
    (kinds.JINK, HEART, 2),
    (kinds.DISMANTLEMENT, CLUB, 4),
    (kinds.MINUS_HORSE, DIAMOND, 13),
    (kinds.DUEL, SPADE, 1),
    (kinds.PEACH, HEART, 9),
    (kinds.SLASH, CLUB, 10),
    (kinds.JINK, DIAMOND, 6),
    (kinds.WEAPON, SPADE, 5),
    (kinds.SLASH, HEART, 11),
    (kinds.NULLIFICATION, CLUB, 12),
    (kinds.SLASH, DIAMOND, 8),
]
_WORN: Final[list[_Face]] = [(kinds.WEAPON, SPADE, 5), (kinds.PLUS_HORSE, HEART, 13)]


def _cards(faces: list[_Face]) -> list[Card]:
    return [_card(kind, suit, rank) for kind, suit, rank in faces]


UNKNOWN_CARDS: Final = _cards(_DOZEN * 2)  # for the draw pile
UNKNOWN_HAND: Final = _cards(_DOZEN * 2)
IN_THE_PILE: Final = -1  # as a card's number
for _unknown in UNKNOWN_CARDS:
    _unknown.number = IN_THE_PILE

# How many a character uses or plays in a hundred rounds.
_USES: Final = {
    kinds.SLASH: 80,
    kinds.JINK: 40,
    kinds.PEACH: 22,
    kinds.DISMANTLEMENT: 14,
    kinds.SNATCH: 11,
    kinds.EX_NIHILO: 10,
    kinds.DUEL: 7,
    kinds.COLLATERAL: 3,
    kinds.NULLIFICATION: 9,
    kinds.SAVAGE_ASSAULT: 7,
    kinds.ARCHERY_ATTACK: 3,
    kinds.GOD_SALVATION: 2,
    kinds.AMAZING_GRACE: 4,
    kinds.INDULGENCE: 7,
    kinds.SUPPLY_SHORTAGE: 3,
    kinds.LIGHTNING: 1,
    kinds.WEAPON: 18,
    kinds.ARMOUR: 7,
    kinds.PLUS_HORSE: 7,
    kinds.MINUS_HORSE: 7,
}
PLAYS: Final[list[Play]] = [
    _card(kind, suit, 7).as_printed for kind in _USES for suit in (SPADE, HEART, CLUB, DIAMOND)
]


def uses_of(play: Play) -> i64:
    """Of one of `PLAYS`, in four hundred rounds."""
    return _USES[play.kind]


# The owner's HP of 4, hand size and pieces of equipment; the others' are the next rows.
_STATES: Final = [(3, 4, 1), (2, 2, 0), (4, 5, 2), (3, 3, 1), (1, 0, 1), (2, 3, 0)]
TABLES: Final = 5
EMPTY_HANDED: Final = 4  # the one table at which the owner has no hand


class _Ordinary(Mode):
    def has_return(self) -> bool:
        return True


def ordinary_table(catalogue: Catalogue, number: i64) -> Game:
    """Three against three, with no skills. The owner has the first seat, and enemies beside it."""
    characters: list[Character] = []
    for seat in range(i64(6)):
        state = number if seat == 0 else (number + seat) % 5
        hp, held, worn = _STATES[i64(5) if seat > 0 and state == EMPTY_HANDED else state]
        who = Character(str(seat), seat, seat % 2, NO_STRATEGY)
        gender: i64 = FEMALE if (seat + number) % 4 == 3 else MALE
        who.become(
            General("", seat, ["wei", "shu", "wu", "qun"][(seat + number) % 4], gender, 4, [])
        )
        who.alive = True
        who.hp = hp
        first = (3 * seat + 5 * number) % 12
        who.set_hand(_cards((_DOZEN * 2)[first : first + held]))
        who.equipment = _cards(_WORN[:worn])
        who.refresh()
        characters.append(who)
    game = Game(catalogue, _Ordinary([], []), characters, Rng(0, 0, 0), Rng(0, 0, 0))
    game.draw_pile = UNKNOWN_CARDS * 4
    game.outcome.rounds = 3
    game.reseat()
    return game


def is_ordinary(game: Game) -> bool:
    return isinstance(game.mode, _Ordinary)
