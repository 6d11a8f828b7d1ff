"""The abilities that card text makes which simply hold: conversions and standing rules."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.errors import UnplayableError
from simcore.sanguosha import moments
from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.cards import NO_CARDS, Card, Play, holds
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.amounts import bounded
from simcore.sanguosha.effects.card_sets import Zone
from simcore.sanguosha.effects.card_tests import suits_named
from simcore.sanguosha.effects.frame import Frame, Memory
from simcore.sanguosha.effects.node import OBJECTIVES, ON_STATE, ON_X, Amount, Step
from simcore.sanguosha.effects.picking import Pick
from simcore.sanguosha.effects.written import Plan, Written
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import bit
from simcore.sanguosha.rules.using import AT_ANY_DISTANCE, WITHIN_RANGE

PAYING: Final = Step()  # what a frame is `asking` for when a conversion takes its cards


@final
class Conversion(Written):
    def __init__(self, skill: Skill, key: i64, plan: Plan, memory: Memory | None) -> None:
        super().__init__(skill, key, plan, memory)
        made = plan.made
        pick = plan.cards
        zone = pick.cards
        if made is None or not isinstance(pick, Pick) or not isinstance(zone, Zone):
            raise UnplayableError("a conversion takes cards of one's own hand, equipment or pile")
        self.pick = pick
        self.zone = zone
        self.play = Play(made.row, NO_CARDS, 0, self)
        self.play.element = made.element
        self.play.anywhere = "anywhere" in plan.given
        self.converts_to = bit(made.kind)
        self.converts_cards = pick.amount.number
        self.converts_for_use = plan.word != "play"
        self.converts_for_play = plan.word != "use"
        self.needs_frame = (
            plan.has_test or not zone.kind.is_plain or zone.in_pile or pick.trait >= 0
        )

    def begun(self, memory: Memory) -> Written:
        return Conversion(self.skill, self.key, self.plan, memory)

    def convertible(self, game: Game, owner: Character, hand: list[Card]) -> list[Card]:
        cards = NO_CARDS
        if self.needs_frame:
            frame = self.new_frame(game, owner)
            if not self.plan.test.holds(frame):
                return NO_CARDS
            fitting = self.zone.held_by(frame, owner, hand)
            cards = [card for card in fitting if self._is_changed(owner, card)]
            return self.pick.alike(frame, cards) if self.pick.trait >= 0 else cards
        if self.zone.in_hand:
            cards = self._with_fitting(owner, hand, cards)
        if self.zone.in_equipment:
            cards = self._with_fitting(owner, owner.equipment, cards)
        return cards

    def _with_fitting(self, owner: Character, among: list[Card], cards: list[Card]) -> list[Card]:
        kind = self.zone.kind
        for card in among:
            if kind.may_pass(owner.reads(card)) and self._is_changed(owner, card):
                if cards is NO_CARDS:
                    cards = []
                cards.append(card)
        return cards

    def _is_changed(self, owner: Character, card: Card) -> bool:
        """A card is not converted to what it is already, nor equipment by its own skill."""
        if card.kind != self.play.kind:
            return card.skill is not self.skill or not holds(owner.equipment, card)
        if self.converts_cards > 1 or self.play.anywhere or not holds(owner.hand, card):
            return True
        return card.as_printed.element != self.play.element

    def pay(self, game: Game, owner: Character, about: Character, among: list[Card]) -> list[Card]:
        return self.pick.choose_among(self.new_frame(game, owner), PAYING, among, about)


_MEASURES: Final = {
    "slash_limit": moments.SLASH_LIMIT,
    "hand_limit": moments.HAND_SIZE,
    "reach": moments.REACH,
    "distance": moments.DISTANCE,
    "card_range": moments.CARD_RANGE,
    "extra_targets": moments.EXTRA_TARGETS,
    "cannot": moments.CANNOT_USE | moments.CANNOT_PLAY,
    "cannot_discard": moments.CANNOT_DISCARD,
    "no_target": moments.NO_TARGET,
    "immune": moments.IMMUNE,
    "unanswerable": moments.UNANSWERABLE,
    "ignores_armour": moments.PIERCING,
    "guarded": moments.GUARDED,
    "suit_as": moments.SUIT,
    "respawn_wait": moments.RESPAWN_WAIT,
    "no_return": moments.NO_RETURN,
    "kill_reward": moments.KILL_REWARD,
    "skills_off": 0,
}
RULE_OPS: Final = list(_MEASURES)
_SUMS: Final = (
    moments.SLASH_LIMIT
    | moments.HAND_SIZE
    | moments.REACH
    | moments.DISTANCE
    | moments.RESPAWN_WAIT
    | moments.KILL_REWARD
)
_NARROWER: Final = {
    "use": moments.CANNOT_USE,
    "play": moments.CANNOT_PLAY,
    "nullification": moments.UNNULLIFIABLE,
}


def _constant(amount: Amount) -> i64:
    """Its value if it is a plain number of either sign, or else 0."""
    if amount.op == "minus" and all(part.op == "number" for part in amount.parts):
        return amount.parts[0].number - amount.parts[1].number
    return amount.number if amount.op in ("number", "unlimited") else i64(0)


@final
class Rule(Written):
    """The commonest are folded into figures that the rules read without asking."""

    def __init__(self, skill: Skill, key: i64, plan: Plan, memory: Memory | None) -> None:
        super().__init__(skill, key, plan, memory)
        self.measure: i64 = _NARROWER.get(plan.word, _MEASURES[plan.op])
        self.is_own = plan.who.is_owner or (plan.is_lasting and not plan.who.is_open)
        self.is_own = self.is_own or plan.op == "skills_off"  # it works only on its holder
        self.has_whom = "whom" in plan.given
        self.has_kind = "kind" in plan.given
        self.bars = plan.kind.kinds
        self.sets = plan.word == "set"
        self.constant = _constant(plan.amount)
        is_standing = not plan.has_test and not self.sets and self.constant != 0
        self.is_simple = self.is_own and not self.has_whom and not plan.has_test
        if self.measure == moments.SUIT:
            self.read_from = suits_named(plan.word)
            self.read_as = suits_named(plan.name)
        if is_standing and self.is_simple and self.measure == moments.SLASH_LIMIT:
            self.extra_slashes = self.constant
        elif is_standing and self.is_simple and self.measure == moments.DISTANCE:
            self.closes_distance = -self.constant
        elif is_standing and self.measure == moments.DISTANCE and self._is_settled_by_seating():
            self.overrules = moments.COVER
        elif self.is_own:
            self.rules = self.measure
        else:
            self.overrules = self.measure

    def _is_settled_by_seating(self) -> bool:
        plan = self.plan
        if plan.is_lasting or self.skill.from_equipment or not self.has_whom or plan.whom.scope:
            return False
        return not plan.depends & (ON_STATE | ON_X)

    def begun(self, memory: Memory) -> Written:
        return Rule(self.skill, self.key, self.plan, memory)

    def holders(self, frame: Frame) -> i64:
        return self.plan.who.seats(frame) if self.is_own else frame.owner.bit

    def adjust(
        self,
        game: Game,
        owner: Character,
        who: Character,
        other: Character | None,
        play: Play,
        value: i64,
    ) -> i64:
        plan = self.plan
        if self.has_kind and not plan.kind.may_pass(play):
            return value
        if self.is_simple and plan.kind.is_plain and (self.constant or not plan.amount.op):
            return self._changed(value, self.constant, other)
        if game.measuring & self.measure:  # a rule that asks about its own measure
            return value
        frame = self.new_frame(game, owner)
        frame.subject = who.bit
        frame.party = i64(0) if other is None else other.bit
        frame.spent = play.worn
        game.measuring |= self.measure
        if self._concerns(frame, who, other, play):
            value = self._changed(value, plan.amount.value(frame), other)
        game.measuring &= ~self.measure
        return value

    def _concerns(self, frame: Frame, who: Character, other: Character | None, play: Play) -> bool:
        plan = self.plan
        if not plan.test.holds(frame):
            return False
        if not self.is_own:
            if (who.is_objective and not plan.who.scope & OBJECTIVES) or not plan.who.has(
                frame, who
            ):
                return False
        if self.has_whom and not (other is None and self.measure == moments.EXTRA_TARGETS):
            if other is None or not plan.whom.has(frame, other):
                return False
        return not self.has_kind or plan.kind.passes(frame, play)

    def _changed(self, value: i64, amount: i64, other: Character | None) -> i64:
        if self.measure & _SUMS:
            return amount if self.sets else bounded(value + amount)
        if self.measure == moments.CARD_RANGE:
            return max(value, amount)
        if self.measure == moments.EXTRA_TARGETS:
            return (
                amount if other is None else i64(AT_ANY_DISTANCE if self.has_whom else WITHIN_RANGE)
            )
        return 1

    def cover(self, game: Game, owner: Character) -> None:
        frame = self.new_frame(game, owner)
        for start in frame.each_of(self.plan.who.seats(frame)):
            frame.subject = start.bit
            for end in frame.each_of(self.plan.whom.seats(frame)):
                if not end.cover:
                    end.cover = [0] * len(game.characters)
                end.cover[start.seat] += self.constant

    def read_suit(self, suit: i64) -> i64:
        return self.read_as if self.measure == moments.SUIT and suit & self.read_from else suit

    def silences(self, other: Ability) -> bool:
        return self.measure == 0 and (self.plan.word == "all" or not other.is_locked)
