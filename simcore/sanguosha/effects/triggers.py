"""The node that says which events an ability is for."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha import moments
from simcore.sanguosha.cards import Card, Play, holds
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import OBJECTIVES, Node
from simcore.sanguosha.happenings import Aim, Event

MOMENTS: Final = {
    "game_start": moments.GAME_START,
    "round_start": moments.ROUND_START,
    "round_end": moments.ROUND_END,
    "turn_start": moments.TURN_START,
    "turn_end": moments.TURN_END,
    "before_phase": moments.BEFORE_PHASE,
    "phase_start": moments.PHASE_START,
    "phase_end": moments.PHASE_END,
    "dealing": moments.DEALING,
    "dealt": moments.DEALT,
    "taking": moments.TAKING,
    "taken": moments.TAKEN,
    "uses": moments.USES,
    "plays": moments.PLAYS,
    "used": moments.USED,
    "played": moments.PLAYED,
    "aiming": moments.AIMING,
    "aimed": moments.AIMED,
    "dodged": moments.DODGED,
    "targeting": moments.TARGETING,
    "targeted": moments.TARGETED,
    "taking_effect": moments.TAKING_EFFECT,
    "needs": moments.NEEDS,
    "dying": moments.DYING,
    "rescue": moments.RESCUE,
    "saved": moments.SAVED,
    "death": moments.DEATH,
    "kill": moments.KILL,
    "judges": moments.JUDGES,
    "judging": moments.JUDGING,
    "judged": moments.JUDGED,
    "loses": moments.LOSES,
    "discards": moments.DISCARDS,
    "piled": moments.PILED,
    "gains": moments.GAINS,
    "recovers": moments.RECOVERS,
    "loses_hp": moments.LOSES_HP,
    "turns_over": moments.TURNS_OVER,
    "pindian": moments.PINDIAN,
    "chained": moments.CHAINED,
    "health": moments.HEALTH,
    "destroyed": moments.DESTROYED,
    "destroys": moments.DESTROYS,
    "returns": moments.RETURNS,
}
OF_A_PHASE: Final = moments.BEFORE_PHASE | moments.PHASE_START | moments.PHASE_END
OF_NOBODY: Final = moments.GAME_START | moments.ROUND_START | moments.ROUND_END | moments.PILED
OF_JUDGEMENTS: Final = moments.JUDGING | moments.JUDGED  # here "a character" may be an objective
OF_CARDS: Final = OF_JUDGEMENTS | moments.LOSES | moments.DISCARDS | moments.GAINS | moments.PILED
OF_TARGETS: Final = moments.AIMING | moments.AIMED
_VITALS: Final = {"hp": moments.OF_HP, "max_hp": moments.OF_MAX_HP, "lost_hp": moments.OF_LOST_HP}
_ALL_PHASES: Final = 0b111111


@final
class Trigger(Node):
    def prepare(self, catalogue: Catalogue) -> None:
        self.moment: i64 = MOMENTS[self.op]
        self.has_word = self.word != ""
        if self.moment & OF_A_PHASE:
            self.has_word = False
            if self.word:
                self.moment <<= moments.PHASE_IDS.index(self.word)
            else:
                self.moment *= _ALL_PHASES
        self.is_each = "each" in self.given
        self.has_whom = "whom" in self.given
        self.is_by_another = "by_another" in self.given
        self.has_kind = "kind" in self.given
        self.is_own = self.who.is_owner and not self.moment & OF_NOBODY

    def may_fit(self, event: Event) -> bool:
        """The quick part of `fits`, which needs no frame."""
        if not self.moment & event.moment:
            return False
        if not self.has_kind or self.moment & OF_CARDS:
            return True
        return event.play is not None and self.kind.may_pass(event.play)

    def fits(self, frame: Frame, event: Event) -> bool:
        """It also tells the frame what the event is about."""
        who = event.who
        other = event.other
        frame.event = event
        frame.aim = event.aim
        frame.subject = who.bit
        frame.party = i64(0) if other is None else other.bit
        frame.size = event.size if event.damage is None else event.damage.amount
        frame.this = event.cards
        if not self.is_own and not self.moment & OF_NOBODY:
            if who.is_objective and self.who.is_open and not self.moment & OF_JUDGEMENTS:
                if not self.who.scope & OBJECTIVES:
                    return False
            if not self.who.has(frame, who):
                return False
        if self.is_by_another and other is None:
            return False
        if self.moment & OF_CARDS:
            if not self._finds_cards(frame, event):
                return False
        else:
            play = frame.play = event.play if event.use is None else _current_play(event)
            if self.has_kind and (play is None or not self.kind.passes(frame, play)):
                return False
        if self.moment & OF_TARGETS:
            if not self._finds_targets(frame, event):
                return False
        elif self.has_whom and (other is None or not self.whom.has(frame, other)):
            return False
        return (not self.has_word or self._word_fits(event)) and self.test.holds(frame)

    def _finds_cards(self, frame: Frame, event: Event) -> bool:
        if self.has_kind or self.has_word or event.play is not None:
            frame.this = [card for card in event.cards if self._counts(frame, event, card)]
        frame.size = len(frame.this)
        return frame.size > 0

    def _counts(self, frame: Frame, event: Event, card: Card) -> bool:
        if event.moment == moments.LOSES:
            if self.has_word:
                if holds(event.others, card) != (self.word == "equipment"):
                    return False
            elif event.play is not None and event.play.row.is_equipment:
                return False  # what is equipped from the hand is still one's own
        face = card.as_printed if event.moment == moments.PILED else event.who.reads(card)
        return self.kind.passes(frame, face)

    def _finds_targets(self, frame: Frame, event: Event) -> bool:
        if event.use is not None:
            for aim in event.use.aims:
                if not aim.cancelled and (not self.has_whom or self.whom.has(frame, aim.target)):
                    frame.party |= aim.target.bit
        return frame.party != 0

    def _word_fits(self, event: Event) -> bool:
        word = self.word
        if event.damage is not None:
            return event.damage.by_user
        if event.moment == moments.HEALTH:
            return event.size & _VITALS[word] != 0
        if event.moment == moments.TURNS_OVER:
            return event.who.face_down == (word == "down")
        if word == "last_hand" or word == "won" or word == "use" or word == "own":
            return event.flag
        return not event.flag or not (word == "not_won" or word == "play" or word == "answer")

    def times(self, frame: Frame) -> i64:
        if not self.is_each:
            return 1
        return i64(len(_aims_at_party(frame))) if self.moment & OF_TARGETS else frame.size

    def narrow(self, frame: Frame, whole: Frame, place: i64) -> None:
        """Make the frame about one of the points, cards or targets that `whole` is about."""
        frame.size = 1
        if self.moment & OF_TARGETS:
            frame.aim = aim = _aims_at_party(whole)[place]
            frame.party = aim.target.bit
        elif self.moment & OF_CARDS:
            frame.this = [whole.this[place]]
        else:
            frame.party = whole.party


def _aims_at_party(frame: Frame) -> list[Aim]:
    """Whoever is targeted twice has two."""
    use = None if frame.event is None else frame.event.use
    return [] if use is None else [aim for aim in use.aims if frame.party & aim.target.bit]


def _current_play(event: Event) -> Play | None:
    """An earlier ability may have changed its element."""
    use = event.use
    return event.play if use is None or event.moment == moments.NEEDS else use.play
