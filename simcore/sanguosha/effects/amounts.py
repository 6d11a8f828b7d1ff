"""Nodes that give a number. None is ever beyond a million either way."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.sanguosha.ability import UNLIMITED
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects import table_nouns
from simcore.sanguosha.effects.card_tests import TRAITS, trait_of
from simcore.sanguosha.effects.frame import Frame, count_seats
from simcore.sanguosha.effects.node import (
    ON_DEEDS,
    ON_FACES,
    ON_HANDLED,
    ON_HANDS,
    ON_RANGE,
    ON_STATE,
    ON_X,
    Amount,
)
from simcore.sanguosha.happenings import Deed
from simcore.sanguosha.moments import (
    DEALT,
    DISCARDS,
    KILL,
    LOSES,
    PHASE_IDS,
    PLAYS,
    SPAN_IDS,
    TAKEN,
    USES,
)
from simcore.sanguosha.rules.standing import hand_limit, reach_of
from simcore.sanguosha.rules.targets import distance

_X_BITS: Final = 20


def bounded(value: i64) -> i64:
    return max(min(value, UNLIMITED), -UNLIMITED)


@final
class Number(Amount):
    def prepare(self, catalogue: Catalogue) -> None:
        self.number = i64(UNLIMITED) if self.op == "unlimited" else bounded(self.number)

    def value(self, frame: Frame) -> i64:
        return self.number


@final
class X(Amount):
    """`frame.x` has `_X_BITS` for each letter: 0 until it is fixed, and then its value plus 1."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.depends |= ON_X

    def value(self, frame: Frame) -> i64:
        shift = self.number * _X_BITS
        fixed = frame.x >> shift & ((1 << _X_BITS) - 1)
        if fixed:
            return fixed - 1
        value = self.amount.count(frame)
        if frame.is_acting:
            frame.x |= (value + 1) << shift
        return value


class Changing(Amount):
    def prepare(self, catalogue: Catalogue) -> None:
        self.depends |= ON_STATE


class Figure(Changing):
    """A number about one character; 0 if there is none."""

    def value(self, frame: Frame) -> i64:
        who = self.who.one(frame)
        return i64(0) if who is None else bounded(self.of(frame, who))

    def of(self, frame: Frame, who: Character) -> i64:
        raise NotImplementedError


@final
class Hp(Figure):
    def of(self, frame: Frame, who: Character) -> i64:
        return max(who.hp, 0)


@final
class MaxHp(Figure):
    def of(self, frame: Frame, who: Character) -> i64:
        return who.max_hp


@final
class LostHp(Figure):
    def of(self, frame: Frame, who: Character) -> i64:
        return who.lost_hp()


class Derived(Figure):
    """One that standing rules change. Within such a rule it is read without any of them."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.depends |= ON_STATE | ON_RANGE


@final
class Keeps(Derived):
    def of(self, frame: Frame, who: Character) -> i64:
        return hand_limit(frame.game, who)


@final
class Reach(Derived):
    def of(self, frame: Frame, who: Character) -> i64:
        return reach_of(frame.game, who, frame.spent)


@final
class Distance(Derived):
    def of(self, frame: Frame, who: Character) -> i64:
        end = self.whom.one(frame)
        if end is who:
            return 0
        if end is None or who.is_objective:
            return UNLIMITED
        damage = None if frame.event is None else frame.event.damage
        if damage is not None and damage.source is who and damage.victim is end:
            if damage.distance >= 0:  # the victim may have left the ring since
                return damage.distance
        return distance(frame.game, who, end, frame.spent)


@final
class Marks(Figure):
    def of(self, frame: Frame, who: Character) -> i64:
        return who.marks.get(self.name, 0)


_DEEDS: Final = {
    "used": USES,
    "played": PLAYS,
    "used_or_played": USES | PLAYS,
    "used_on_others": USES,
    "dealt": DEALT,
    "taken": TAKEN,
    "hits": TAKEN,
    "discarded": DISCARDS,
    "lost": LOSES,
    "kills": KILL,
}


@final
class Tally(Figure):
    def prepare(self, catalogue: Catalogue) -> None:
        self.depends |= ON_STATE | ON_DEEDS
        self.moments: i64 = _DEEDS[self.word]
        self.counts_times = self.word == "hits"
        self.only_on_others = self.word == "used_on_others"
        self.only_this_phase = self.span == "phase"
        self.phase: i64 = PHASE_IDS.index(self.span) if self.span in PHASE_IDS else -1
        self.has_kind = "kind" in self.given

    def of(self, frame: Frame, who: Character) -> i64:
        total: i64 = 0
        for deed in frame.game.deeds:
            if deed.moment & self.moments and deed.seat == who.seat and self._counts(frame, deed):
                total += i64(1) if self.counts_times else deed.size
        return total

    def _counts(self, frame: Frame, deed: Deed) -> bool:
        if self.only_this_phase and deed.phase_serial != frame.game.phase_serial:
            return False
        if (self.phase >= 0 and deed.phase != self.phase) or (
            self.only_on_others and not deed.on_others
        ):
            return False
        play = deed.play
        return not self.has_kind or (play is not None and self.kind.passes(frame, play))


@final
class Count(Changing):
    def value(self, frame: Frame) -> i64:
        return self.cards.size(frame)


@final
class Heads(Changing):
    def value(self, frame: Frame) -> i64:
        return count_seats(self.who.seats(frame))


@final
class Kingdoms(Changing):
    def value(self, frame: Frame) -> i64:
        return len({each.likeness().kingdom for each in frame.game.living} - {""})


class OfFaces(Amount):
    def prepare(self, catalogue: Catalogue) -> None:
        self.depends |= ON_STATE | ON_FACES
        if "hand" in self.cards.zones:
            self.depends |= ON_HANDS


@final
class Rank(OfFaces):
    def value(self, frame: Frame) -> i64:
        total: i64 = 0
        for card in self.cards.all(frame):
            total += card.rank
        return total


@final
class Variety(OfFaces):
    def value(self, frame: Frame) -> i64:
        trait: i64 = TRAITS.index(self.word)
        return len({trait_of(face, trait) for face in self.cards.faces(frame)} - {0})


@final
class Round(Changing):
    def value(self, frame: Frame) -> i64:
        return frame.game.outcome.rounds


@final
class Size(Changing):
    def value(self, frame: Frame) -> i64:
        return bounded(frame.size)


@final
class Same(Amount):
    def prepare(self, catalogue: Catalogue) -> None:
        self.depends |= ON_HANDLED

    def value(self, frame: Frame) -> i64:
        return frame.handled_count


@final
class Uses(Amount):
    def prepare(self, catalogue: Catalogue) -> None:
        self.depends |= ON_STATE
        self.number = SPAN_IDS.index(self.span)

    def value(self, frame: Frame) -> i64:
        return max(frame.ability.uses(frame, self.number) - (1 if frame.has_fired else 0), 0)


class Folded(Amount):
    """Its parts, combined from the left."""

    def value(self, frame: Frame) -> i64:
        total = cast(Amount, self.parts[0]).value(frame)
        for place in range(1, i64(len(self.parts))):
            total = bounded(self.combine(total, cast(Amount, self.parts[place]).value(frame)))
        return total

    def combine(self, left: i64, right: i64) -> i64:
        raise NotImplementedError


@final
class Sum(Folded):
    def combine(self, left: i64, right: i64) -> i64:
        return left + right


@final
class Minus(Folded):
    def combine(self, left: i64, right: i64) -> i64:
        return left - right


@final
class Gap(Folded):
    def combine(self, left: i64, right: i64) -> i64:
        return max(left - right, right - left)


@final
class Times(Folded):
    def combine(self, left: i64, right: i64) -> i64:
        return left * right


@final
class Quotient(Folded):
    def combine(self, left: i64, right: i64) -> i64:
        return left // right if right else i64(0)


@final
class LeastOf(Folded):
    def combine(self, left: i64, right: i64) -> i64:
        return min(left, right)


@final
class MostOf(Folded):
    def combine(self, left: i64, right: i64) -> i64:
        return max(left, right)


@final
class Half(Amount):
    def value(self, frame: Frame) -> i64:
        return (self.amount.value(frame) + (1 if self.word == "up" else 0)) // 2


@final
class Spread(Amount):
    def value(self, frame: Frame) -> i64:
        outer = frame.it
        least: i64 = UNLIMITED
        most: i64 = -UNLIMITED
        for each in frame.each_of(self.who.seats(frame)):
            frame.it = each
            value = self.amount.value(frame)
            least = min(least, value)
            most = max(most, value)
        frame.it = outer
        return max(bounded(most - least), 0)


AMOUNTS: Final[dict[str, type[Amount]]] = {
    "number": Number,
    "unlimited": Number,
    "x": X,
    "hp": Hp,
    "max_hp": MaxHp,
    "lost_hp": LostHp,
    "keeps": Keeps,
    "reach": Reach,
    "distance": Distance,
    "marks": Marks,
    "tally": Tally,
    "count": Count,
    "heads": Heads,
    "kingdoms": Kingdoms,
    "rank": Rank,
    "variety": Variety,
    "round": Round,
    "size": Size,
    "same": Same,
    "uses": Uses,
    "sum": Sum,
    "minus": Minus,
    "gap": Gap,
    "times": Times,
    "least_of": LeastOf,
    "most_of": MostOf,
    "half": Half,
    "spread": Spread,
    "quotient": Quotient,
    "deaths": table_nouns.Record,
    "kills": table_nouns.Record,
    "summed": table_nouns.Summed,
}
