"""Generals, and the characters who sit at the table."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import ARMOUR, MINUS_HORSE, PLUS_HORSE, WEAPON, Card, Play, pull
from simcore.sanguosha.kind_counts import MANY, count_in, count_kind, counts_of, one_less, one_more
from simcore.sanguosha.skill import READ_SUIT, Skill
from simcore.sanguosha.strategy import Strategy
from simcore.sanguosha.topic import Topic

NO_GENDER: Final = 0
MALE: Final = 1
FEMALE: Final = 2


@final
class General:
    """A data row: a general, or an NPC's card. `number` is its place in its table."""

    def __init__(
        self, general_id: str, number: i64, kingdom: str, gender: i64, hp: i64, skills: list[Skill]
    ) -> None:
        self.id = general_id
        self.number = number
        self.kingdom = kingdom
        self.gender = gender
        self.hp = hp
        self.skills = skills

    def __repr__(self) -> str:
        return self.id


NOBODY: Final = General("nobody", -1, "", NO_GENDER, 0, [])
NO_STRATEGY: Final = Strategy()
NO_SKILLS: Final[list[Skill]] = []


@final
class Character:
    """A seat, or an objective: something off the ring that can only be damaged."""

    def __init__(self, name: str, seat: i64, side: i64, strategy: Strategy) -> None:
        self.name = name
        self.seat = seat  # its place in `game.characters`
        self.side = side
        self.player = seat  # seats with one player see each other's hands
        self.strategy = strategy
        self.opposite_seat = seat  # where a mode has lanes
        self.is_objective = False
        self.is_vital = False  # its side loses with it
        self.general = NOBODY
        self.alive = False
        self.hp: i64 = 0
        self.max_hp: i64 = 0

        self.hand: list[Card] = []  # changed only by the methods that keep `hand_counts`
        self.hand_counts: i64 = 0
        self.equipment: list[Card] = []
        self.delayed: list[Play] = []  # the judgement zone, in the order placed
        self.pile: list[Card] = []  # cards put on the general
        self.left_empty_handed = False  # by its latest loss of cards, whatever it has drawn since

        # What anyone at the table could remember.
        self.shown: list[Card] = []  # hand cards that all have seen
        self.lacks: i64 = 0  # kinds it failed to give since it last gained an unseen card

        # Lists of skills are replaced, never changed, so a loop over one survives any effect.
        self.own_skills = NO_SKILLS
        self.turn_notes: dict[Topic, int] = {}
        self.game_notes: dict[Skill, int] = {}
        self.bonus_slashes: i64 = 0
        self.bonus_closing: i64 = 0
        self.bonus_hand_limit: i64 = 0

        self.summary: object = None  # what bots make of its own skills, until those change

        # Derived by `refresh`.
        self.skills = NO_SKILLS  # its own, then its equipment's
        self.hooks: i64 = 0
        self.shared_hooks: i64 = 0  # those that several of its own skills have
        self.converts_to: i64 = 0
        self.weapon: Card | None = None
        self.armour: Card | None = None
        self.reach: i64 = 1
        self.closing: i64 = 0  # taken off its distance to others
        self.remoteness: i64 = 0  # added to others' distance to it
        self.slash_limit: i64 = 1
        self.answers_demanded: i64 = 1
        # Derived by `Game.reseat`.
        self.ring_place: i64 = 0
        self.cover: i64 = 0  # added to enemies' distance to it

    def __repr__(self) -> str:
        return self.name

    def become(self, general: General) -> None:
        self.general = general
        self.hp = self.max_hp = general.hp
        self.game_notes.clear()
        self.set_own_skills(general.skills)

    def gain_skill(self, skill: Skill) -> None:
        if skill not in self.own_skills:
            self.set_own_skills([*self.own_skills, skill])

    def lose_skill(self, lost: Skill) -> None:
        self.game_notes.pop(lost, 0)
        self.set_own_skills([skill for skill in self.own_skills if skill is not lost])

    def set_own_skills(self, skills: list[Skill]) -> None:
        self.own_skills = skills
        self.summary = None
        self.refresh()

    def refresh(self) -> None:
        """Work out again what follows from its skills and equipment."""
        self.weapon = self.armour = None
        self.reach = 1
        self.closing = self.bonus_closing
        self.remoteness = 0
        skills = self.own_skills
        for card in self.equipment:
            if card.kind == WEAPON:
                self.weapon = card
                self.reach = card.reach
            elif card.kind == ARMOUR:
                self.armour = card
            elif card.kind == PLUS_HORSE:
                self.remoteness += 1
            elif card.kind == MINUS_HORSE:
                self.closing += 1
            effect = card.skill
            if effect is not None:
                if skills is self.own_skills:
                    skills = skills.copy()
                skills.append(effect)
        self.skills = skills
        self.hooks = self.shared_hooks = self.converts_to = 0
        self.slash_limit = 1 + self.bonus_slashes
        self.answers_demanded = 1
        for skill in skills:
            if not skill.from_equipment:
                self.shared_hooks |= self.hooks & skill.hooks
            self.hooks |= skill.hooks
            self.converts_to |= skill.converts_to
            self.slash_limit += skill.extra_slashes
            self.closing += skill.closes_distance
            self.answers_demanded = max(self.answers_demanded, skill.answers_demanded)

    def clone(self, strategy: Strategy) -> Character:
        twin = Character(self.name, self.seat, self.side, strategy)
        twin.player = self.player
        twin.opposite_seat = self.opposite_seat
        twin.is_objective = self.is_objective
        twin.is_vital = self.is_vital
        twin.general = self.general
        twin.alive = self.alive
        twin.hp = self.hp
        twin.max_hp = self.max_hp
        twin.hand = self.hand.copy()
        twin.hand_counts = self.hand_counts
        twin.equipment = self.equipment.copy()
        twin.delayed = self.delayed.copy()
        twin.pile = self.pile.copy()
        twin.shown = self.shown.copy()
        twin.lacks = self.lacks
        twin.own_skills = self.own_skills
        twin.turn_notes = self.turn_notes.copy()
        twin.game_notes = self.game_notes.copy()
        twin.bonus_slashes = self.bonus_slashes
        twin.bonus_closing = self.bonus_closing
        twin.bonus_hand_limit = self.bonus_hand_limit
        twin.summary = self.summary
        twin.refresh()
        return twin

    def sees(self, other: Character) -> bool:
        return self.player == other.player

    def set_hand(self, cards: list[Card]) -> None:
        self.hand = cards
        self.hand_counts = counts_of(cards)

    def add_to_hand(self, card: Card) -> None:
        self.hand.append(card)
        self.hand_counts = one_more(self.hand_counts, card.kind)

    def pull_from_hand(self, card: Card) -> bool:
        if not pull(self.hand, card):
            return False
        if count_in(self.hand_counts, card.kind) == MANY:
            self.hand_counts = counts_of(self.hand)
        else:
            self.hand_counts = one_less(self.hand_counts, card.kind)
        return True

    def in_hand(self, kind: i64) -> i64:
        """Hand cards printed as this kind."""
        count = count_in(self.hand_counts, kind)
        return count_kind(self.hand, kind) if count == MANY else count

    def hand_size(self) -> i64:
        return len(self.hand)

    def hand_limit(self) -> i64:
        return self.hp + self.bonus_hand_limit

    def card_count(self) -> i64:
        return self.hand_size() + len(self.equipment)

    def has_cards(self) -> bool:
        return self.card_count() > 0

    def cards(self) -> list[Card]:
        """Hand and equipment: "a card of X" never means the judgement zone."""
        return self.hand + self.equipment

    def lost_hp(self) -> i64:
        return self.max_hp - self.hp

    def is_wounded(self) -> bool:
        return self.hp < self.max_hp

    def is_male(self) -> bool:
        return self.general.gender == MALE

    def equipped(self, slot: i64) -> Card | None:
        for card in self.equipment:
            if card.kind == slot:
                return card
        return None

    def awaits(self, kind: i64) -> bool:
        """Whether a delayed trick of this kind lies in its judgement zone."""
        for play in self.delayed:
            if play.kind == kind:
                return True
        return False

    def suit_of(self, card: Card) -> i64:
        suit = card.suit
        if self.hooks & READ_SUIT:
            for skill in self.skills:
                suit = skill.read_suit(suit)
        return suit

    def hand_cards_in(self, suits: i64) -> list[Card]:
        return [card for card in self.hand if self.suit_of(card) & suits]

    def turn_note(self, skill: Topic) -> i64:
        """What a skill has noted since this character's turn began; 0 outside it."""
        return self.turn_notes.get(skill, 0) if len(self.turn_notes) > 0 else 0

    def game_note(self, skill: Skill) -> i64:
        return self.game_notes.get(skill, 0)
