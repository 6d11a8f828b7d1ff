"""Generals, and the characters who sit at the table."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.cards import Card, Play, pull
from simcore.sanguosha.kind_counts import MANY, count_in, count_kind, counts_of, one_less, one_more
from simcore.sanguosha.kinds import ACTIVATION, ARMOUR, MINUS_HORSE, PLUS_HORSE, WEAPON, bit
from simcore.sanguosha.moments import CANNOT_PLAY, CANNOT_USE, GAME_SPAN, NEEDS, SUIT
from simcore.sanguosha.strategy import Strategy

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
        self.of_cards: list[Ability] = []  # what anyone can do who holds a card that says so

    def __repr__(self) -> str:
        return self.id


NOBODY: Final = General("nobody", -1, "", NO_GENDER, 0, [])
NO_STRATEGY: Final = Strategy()
NO_SKILLS: Final[list[Skill]] = []
NO_ABILITIES: Final[list[Ability]] = []
NO_STEPS: Final[list[int]] = []


@final
class Stacked:
    """A card in one of a general's named piles."""

    def __init__(self, card: Card, pile: str, hidden: bool) -> None:
        self.card = card
        self.pile = pile
        self.hidden = hidden  # from all but the general's player


@final
class Guise:
    """Generals held as a pile; the one that their holder passes for, and the skill borrowed."""

    def __init__(self, forms: list[General], shown: General | None, skill: Skill | None) -> None:
        self.forms = forms
        self.shown = shown
        self.skill = skill


NO_GUISE: Final = Guise([], None, None)


@final
class Character:
    """A seat, or an objective: something off the ring that can only be damaged."""

    def __init__(self, name: str, seat: i64, side: i64, strategy: Strategy) -> None:
        self.name = name
        self.seat = seat  # its place in `game.characters`
        self.bit = bit(seat)
        self.side = side
        self.player = seat  # seats with one player see each other's hands
        self.strategy = strategy
        self.opposite_seat = seat  # where a mode has lanes
        self.is_objective = False
        self.is_vital = False  # its side loses with it
        self.general = NOBODY
        self.guise = NO_GUISE
        self.alive = False
        self.in_reserve = False  # a structure that stands behind the one in play
        self.hp: i64 = 0
        self.max_hp: i64 = 0
        self.spared: i64 = 0  # how far below 1 HP a skill lets it live
        self.lingers = False  # it has outlived its latest fall
        self.chained = False
        self.face_down = False

        # The seat's record, over the game.
        self.deaths: i64 = 0
        self.kills: i64 = 0  # of enemies
        self.turns_begun: i64 = 0
        self.turns_at_return: i64 = -1
        self.returned_in: i64 = -1  # the latest round in which it did
        self.hurt_in: i64 = -1
        self.wait: i64 = 0  # in rounds, from its latest death to its return

        self.hand: list[Card] = []  # changed only by the methods that keep `hand_counts`
        self.hand_counts: i64 = 0
        self.equipment: list[Card] = []
        self.delayed: list[Play] = []  # the judgement zone, in the order placed
        self.stacked: list[Stacked] = []
        self.marks: dict[str, int] = {}

        # What anyone at the table could remember.
        self.shown: list[Card] = []  # hand cards that all have seen
        self.lacks: i64 = 0  # kinds it failed to give since it last gained an unseen card

        # These lists are replaced, never changed, so a loop over one survives any effect.
        self.skills = NO_SKILLS
        self.lasting = NO_ABILITIES  # what holds for a time
        self.common = NO_ABILITIES  # what house rules let every character do
        self.notes: dict[int, int] = {}  # what abilities count, by their keys
        self.noted_in: i64 = -1  # the latest count's phase, which spares looking for older ones
        self.bonus_slashes: i64 = 0
        self.bonus_closing: i64 = 0
        self.bonus_hand_limit: i64 = 0

        self.summary: object = None  # what bots make of its abilities, until those change

        # Derived by `refresh`.
        self.own_abilities = NO_ABILITIES  # of its skills, then the lasting ones
        self.abilities = NO_ABILITIES  # and then its equipment's
        self.hears: i64 = 0
        self.overhears: i64 = 0
        self.shared_moments: i64 = 0  # those that several of its skills listen for
        self.rules: i64 = 0
        self.overrules: i64 = 0
        self.converts_to: i64 = 0
        self.supplies: i64 = 0
        self.bars: i64 = 0
        self.traits: i64 = -1  # for bots, once they have worked it out
        self.weapon: Card | None = None
        self.armour: Card | None = None
        self.reach: i64 = 1
        self.closing: i64 = 0  # taken off its distance to others
        self.remoteness: i64 = 0  # added to others' distance to it
        self.slash_limit: i64 = 1
        # Derived by `Game.reseat`.
        self.ring_place: i64 = 0
        self.cover = NO_STEPS  # added to each seat's distance to it, if any is

    def __repr__(self) -> str:
        return self.name

    def become(self, general: General) -> None:
        self.general = general
        self.guise = NO_GUISE
        self.face_down = False
        self.hp = self.max_hp = general.hp
        self.notes.clear()
        self.marks.clear()
        self.lasting = self.outlasting_death()
        self.set_skills(general.skills)

    def outlasting_death(self) -> list[Ability]:
        """What house rules have given the seat for the rest of the game."""
        if not self.lasting:
            return NO_ABILITIES
        return [
            held for held in self.lasting if held.skill.is_house_rule and held.span == GAME_SPAN
        ]

    def gain_skill(self, skill: Skill) -> None:
        if skill not in self.skills:
            self.set_skills([*self.skills, skill])

    def lose_skill(self, skill_id: str) -> None:
        self.set_skills([skill for skill in self.skills if skill.id != skill_id])

    def set_lasting(self, lasting: list[Ability]) -> None:
        self.lasting = lasting
        self.set_skills(self.skills)

    def set_skills(self, skills: list[Skill]) -> None:
        self.skills = skills
        self.summary = None
        abilities: list[Ability] = []
        earlier: i64 = 0
        self.shared_moments = 0
        for skill in skills:
            moments: i64 = 0
            for ability in skill.abilities:
                if not self._is_silenced(ability):
                    abilities.append(ability)
                    moments |= ability.hears | ability.overhears
            self.shared_moments |= earlier & moments
            earlier |= moments
        abilities.extend(self.lasting)
        if self.common:
            abilities.extend(self.common)
        self.own_abilities = abilities
        self.refresh()

    def _is_silenced(self, ability: Ability) -> bool:
        for held in self.lasting:
            if held.silences(ability):
                return True
        return False

    def refresh(self) -> None:
        """Work out again what follows from its abilities and equipment."""
        self.weapon = self.armour = None
        self.reach = 1
        self.closing = self.bonus_closing
        self.remoteness = 0
        abilities = self.own_abilities
        if self.general.of_cards:
            abilities = abilities + self.general.of_cards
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
            skill = card.skill
            if skill is not None:
                abilities = abilities + skill.abilities
        self.abilities = abilities
        self.hears = self.overhears = self.rules = self.overrules = self.converts_to = 0
        self.supplies = self.bars = 0
        self.traits = -1
        self.slash_limit = 1 + self.bonus_slashes
        for ability in abilities:
            self.hears |= ability.hears
            self.overhears |= ability.overhears
            self.rules |= ability.rules
            self.overrules |= ability.overrules
            self.converts_to |= ability.converts_to
            if ability.hears & NEEDS:
                self.supplies |= ability.supplies
            if (ability.rules | ability.overrules) & (CANNOT_USE | CANNOT_PLAY):
                self.bars |= ability.bars
            self.slash_limit += ability.extra_slashes
            self.closing += ability.closes_distance

    def clone(self, strategy: Strategy) -> Character:
        twin = Character(self.name, self.seat, self.side, strategy)
        twin.player = self.player
        twin.opposite_seat = self.opposite_seat
        twin.is_objective = self.is_objective
        twin.is_vital = self.is_vital
        twin.general = self.general
        twin.guise = self.guise
        twin.spared = self.spared
        twin.lingers = self.lingers
        twin.alive = self.alive
        twin.in_reserve = self.in_reserve
        twin.deaths = self.deaths
        twin.kills = self.kills
        twin.turns_begun = self.turns_begun
        twin.turns_at_return = self.turns_at_return
        twin.returned_in = self.returned_in
        twin.hurt_in = self.hurt_in
        twin.wait = self.wait
        twin.common = self.common
        twin.hp = self.hp
        twin.max_hp = self.max_hp
        twin.hand = self.hand.copy()
        twin.hand_counts = self.hand_counts
        twin.equipment = self.equipment.copy()
        twin.delayed = self.delayed.copy()
        twin.stacked = self.stacked.copy()
        twin.marks = self.marks.copy()
        twin.chained = self.chained
        twin.face_down = self.face_down
        twin.shown = self.shown.copy()
        twin.lacks = self.lacks
        twin.skills = self.skills
        twin.lasting = self.lasting
        twin.own_abilities = self.own_abilities
        twin.shared_moments = self.shared_moments
        twin.notes = self.notes.copy()
        twin.noted_in = self.noted_in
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
        is_exact = count == 0 or (count < MANY and kind < ACTIVATION)
        return count if is_exact else count_kind(self.hand, kind)

    def hand_size(self) -> i64:
        return len(self.hand)

    def card_count(self) -> i64:
        return self.hand_size() + len(self.equipment)

    def has_cards(self) -> bool:
        return self.card_count() > 0

    def cards(self) -> list[Card]:
        """Hand and equipment: "a card of X" never means the judgement zone."""
        return self.hand + self.equipment

    def lost_hp(self) -> i64:
        return self.max_hp - max(self.hp, 0)

    def is_standing(self) -> bool:
        """Whether its HP can change."""
        return self.alive or self.in_reserve

    def is_dying(self) -> bool:
        return self.hp <= 0 and self.alive and not self.lingers

    def points_to_live(self) -> i64:
        """What it must recover to outlive its fall."""
        return 1 - self.hp - self.spared

    def likeness(self) -> General:
        """Whose gender and kingdom it has."""
        return self.guise.shown or self.general

    def is_wounded(self) -> bool:
        return self.hp < self.max_hp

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
        if self.rules & SUIT:
            for ability in self.abilities:
                suit = ability.read_suit(suit)
        return suit

    def reads(self, card: Card) -> Play:
        """The card as printed, but for the suit that this character sees in it."""
        if self.rules & SUIT:
            return card.as_printed.remade([card], self.suit_of(card))
        return card.as_printed

    def pile(self, name: str) -> list[Card]:
        return [each.card for each in self.stacked if each.pile == name]

    def unstack(self, card: Card) -> bool:
        for each in self.stacked:
            if each.card is card:
                self.stacked.remove(each)
                return True
        return False
