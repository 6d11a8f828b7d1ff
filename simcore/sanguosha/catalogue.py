"""The cards and skills that a batch of games is played with."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.errors import UnplayableError
from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.cards import PLAIN, SUIT_IDS, Card
from simcore.sanguosha.character import FEMALE, MALE, NO_GENDER, General
from simcore.sanguosha.kinds import KINDS, MAX_KINDS, WEAPON, Kind, bit
from simcore.tally import Tally

KEYS_AN_ABILITY: Final = 8
HOUSE_RULE: Final = "house_rule."  # what the id of one begins with


@final
class Printing:
    """What all copies of a card have in common."""

    def __init__(self, row: Kind, reach: i64, element: i64, tally: i64) -> None:
        self.row = row
        self.reach = reach
        self.element = element
        self.tally = tally


@final
class Catalogue:
    """Makes cards and generals from data rows, and numbers what is counted in `Game.usage`.

    `effects.build` gives it the skills, and the cards that are written as text.
    """

    def __init__(self) -> None:
        self.kinds = KINDS.copy()
        self.printings: dict[str, Printing] = {}
        self.skills: dict[str, Skill] = {}
        self.deck: list[Card] = []
        self.usage_ids: list[str] = []
        self.unread_usage: list[Tally] = []  # shared by the games whose usage nobody wants
        self.rescuing_kinds: list[Kind] = []  # those that the dying may use, besides Peach
        self.in_any_hand: list[Ability] = []  # every kind's `in_hand`
        self.cards_count_deeds = False
        self.house_rules: list[Skill] = []  # in the order in which they apply
        self.keys: i64 = 0
        for row in KINDS[:WEAPON]:
            self.add_printing(row.id, row)

    def _tally(self, usage_id: str) -> i64:
        self.usage_ids.append(usage_id)
        self.unread_usage.append(Tally())
        return len(self.usage_ids) - 1

    def add_printing(self, card_id: str, row: Kind, reach: i64 = 0, element: i64 = PLAIN) -> None:
        self.printings[card_id] = Printing(row, reach, element, self._tally(f"card.{card_id}"))

    def add_kind(self, card_id: str, category: str) -> Kind:
        if len(self.kinds) >= MAX_KINDS:
            raise UnplayableError(
                "there can be {} new basic cards and tricks", MAX_KINDS - len(KINDS)
            )
        row = Kind(len(self.kinds), card_id, category)
        self.kinds.append(row)
        self.add_printing(card_id, row)
        return row

    def new_skill(self, skill_id: str) -> Skill:
        """One with its counters, and no ability yet."""
        skill = Skill(skill_id)
        skill.is_house_rule = skill_id.startswith(HOUSE_RULE)
        if skill.is_house_rule:
            self.house_rules.append(skill)
        skill.tally = self._tally(skill_id if skill.is_house_rule else f"skill.{skill_id}")
        skill.chances_tally = self._tally(f"chance.{skill_id}")
        skill.loops_tally = self._tally(f"loop.{skill_id}")
        self.skills[skill_id] = skill
        return skill

    def new_key(self) -> i64:
        """For an ability's notes."""
        self.keys += KEYS_AN_ABILITY
        return self.keys

    def add_card(self, card_id: str, suit: str, rank: i64) -> Card:
        printing = self.printings[card_id]
        card = Card(card_id, printing.row, bit(SUIT_IDS.index(suit)), rank, printing.element)
        card.reach = printing.reach
        card.tally = printing.tally
        card.number = len(self.deck)
        if printing.row.is_equipment:
            card.skill = self.skills.get(card_id)
        self.deck.append(card)
        return card

    def general(
        self, general_id: str, number: i64, kingdom: str, gender: str, hp: i64, skills: list[str]
    ) -> General:
        """`gender` is "male", "female", or anything else for none."""
        code = MALE if gender == "male" else FEMALE if gender == "female" else NO_GENDER
        general = General(general_id, number, kingdom, code, hp, [self.skills[s] for s in skills])
        general.of_cards = self.in_any_hand
        return general

    def new_usage(self) -> list[Tally]:
        return [Tally() for _ in self.usage_ids]

    def in_deck_order(self, cards: list[Card]) -> list[Card]:
        wanted = [False] * len(self.deck)
        for card in cards:
            wanted[card.number] = True
        return [card for card in self.deck if wanted[card.number]]
