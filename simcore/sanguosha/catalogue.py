"""The cards and skills that a batch of games is played with."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.cards import ARMOUR, KIND_IDS, SUIT_IDS, Card, Play, bit
from simcore.sanguosha.character import FEMALE, MALE, NO_GENDER, General
from simcore.sanguosha.skill import Skill
from simcore.tally import Tally


@final
class Catalogue:
    """Makes cards and generals from data rows, and numbers what is counted in `Game.usage`."""

    def __init__(self, skills: list[Skill], equipment: dict[str, tuple[int, int]]) -> None:
        """`equipment` gives each equipment card's slot and attack range."""
        self.equipment = equipment
        self.deck: list[Card] = []
        self.usage_ids = [f"card.{card_id}" for card_id in KIND_IDS + list(equipment)]
        self.skills: dict[str, Skill] = {}
        for skill in skills:
            skill.prepare()
            skill.tally = len(self.usage_ids)
            if skill.id in equipment:
                skill.from_equipment = True
                skill.is_armour = equipment[skill.id][0] == ARMOUR
            self.usage_ids.append(f"skill.{skill.id}")
            self.skills[skill.id] = skill
        self.unread_usage = self.new_usage()  # shared by the games whose usage nobody wants

    def add_card(self, card_id: str, suit: str, rank: i64) -> Card:
        suit_bit = bit(SUIT_IDS.index(suit))
        if card_id in self.equipment:
            slot, reach = self.equipment[card_id]
            card = Card(card_id, slot, suit_bit, rank, reach, self.skills.get(card_id))
        else:
            card = Card(card_id, KIND_IDS.index(card_id), suit_bit, rank, 0, None)
        card.number = len(self.deck)
        card.tally = self.usage_ids.index(f"card.{card_id}")
        card.as_printed = Play(card.kind, [card], suit_bit)
        self.deck.append(card)
        return card

    def general(
        self, general_id: str, number: i64, kingdom: str, gender: str, hp: i64, skills: list[str]
    ) -> General:
        """`gender` is "male", "female", or anything else for none."""
        code = MALE if gender == "male" else FEMALE if gender == "female" else NO_GENDER
        return General(general_id, number, kingdom, code, hp, [self.skills[s] for s in skills])

    def new_usage(self) -> list[Tally]:
        return [Tally() for _ in self.usage_ids]

    def in_deck_order(self, cards: list[Card]) -> list[Card]:
        wanted = [False] * len(self.deck)
        for card in cards:
            wanted[card.number] = True
        return [card for card in self.deck if wanted[card.number]]
