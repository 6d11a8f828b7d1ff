"""Drafting generals: bans, picks and line-ups (C2, C3), and the base class of drafters."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.errors import IllegalChoiceError
from simcore.outcome import NO_SIDE, Event
from simcore.rng import Rng
from simcore.sanguosha.character import General

# A line-up is the left vanguard, the leader and the right vanguard.
LINEUP_SIZE: Final = 3
LEADER: Final = 1


@final
class Draft:
    """All that both sides can see. Sides are 0 and 1. A drafter must change none of that."""

    def __init__(self, shown: list[General], order: list[i64], bans: i64 = 0) -> None:
        self.available = shown
        self.order = order  # for each pick, 0 if it is the first picker's, or else 1
        self.bans = bans  # for each side, before the picks
        self.ban_steps: list[tuple[i64, i64]] = []  # further bans: the picks before each, and whose
        self.first_picker: i64 = NO_SIDE  # until it is settled
        self.banned: list[General] = []
        self.picked: list[General] = []  # by either side, in order
        self.picks: list[list[General]] = [[], []]  # by side
        self.lineups: list[list[General]] = []  # by side, once both are shown
        self.rehearsed: list[General] = []  # for planners: how they would open, bans and all

    def side_at(self, position: i64) -> i64:
        """Who makes the pick at this position, counting from 0."""
        return self.order[position] ^ self.first_picker


@mypyc_attr(allow_interpreted_subclasses=True)
class Drafter:
    """Makes one side's choices before one game. A subclass needs only `pick`."""

    def picks_first(self, draft: Draft, side: i64) -> bool:
        """Whether to take the first pick or give it away, seeing the generals on show."""
        return True

    def ban(self, draft: Draft, side: i64) -> General:
        """One of `draft.available`."""
        return self.pick(draft, side)

    def pick(self, draft: Draft, side: i64) -> General:
        """One of `draft.available`."""
        raise NotImplementedError

    def line_up(self, draft: Draft, side: i64) -> list[General]:
        """Three of `draft.picks[side]`: left vanguard, leader, right vanguard."""
        picks = draft.picks[side]
        return [picks[1], picks[0], picks[2]]

    def moves_first(self, draft: Draft, side: i64) -> bool:
        """Whether to take the first move or give it away, seeing `draft.lineups`."""
        return True


def some_of(generals: list[General], count: i64, rng: Rng) -> list[General]:
    """In random order. From the same stream, a larger count only adds to a smaller one's."""
    drawn = generals.copy()
    total: i64 = len(drawn)
    for place in range(count):
        other = place + rng.below(total - place)
        held = drawn[place]
        drawn[place] = drawn[other]
        drawn[other] = held
    return drawn[:count]


def _place_of(generals: list[General], wanted: General) -> i64:
    place: i64 = 0
    for general in generals:
        if general is wanted:
            return place
        place += 1
    return -1


@final
class Referee:
    """Puts a draft's questions, and refuses illegal answers."""

    def __init__(
        self,
        drafters: list[Drafter],
        side_ids: list[str],
        timeout_rate: float,
        timeouts: Rng,
        events: list[Event] | None,
    ) -> None:
        self.drafters = drafters
        self.side_ids = side_ids
        self.timeout_rate = timeout_rate
        self.timeouts = timeouts
        self.events = events

    def hold_bans(self, draft: Draft) -> None:
        """The sides alternate, starting from the first picker."""
        for number in range(2 * draft.bans):
            self._hold_ban(draft, draft.first_picker ^ (number & 1))

    def _hold_ban(self, draft: Draft, side: i64) -> None:
        late = self._runs_out_of_time()
        general = self._any(draft) if late else self.drafters[side].ban(draft, side)
        self._take(draft, side, general, "ban", late)
        draft.banned.append(general)

    def hold_picks(self, draft: Draft) -> None:
        previous: i64 = NO_SIDE
        late = False
        for position in range(i64(len(draft.order))):
            for picks_before, banner in draft.ban_steps:
                if picks_before == position:
                    self._hold_ban(draft, draft.first_picker ^ banner)
                    previous = NO_SIDE
            side = draft.side_at(position)
            if side != previous:  # a step is one side's run of picks
                late = self._runs_out_of_time()
                previous = side
            general = self._any(draft) if late else self.drafters[side].pick(draft, side)
            self._take(draft, side, general, "pick", late)
            draft.picked.append(general)
            draft.picks[side].append(general)

    def hold_lineups(self, draft: Draft) -> None:
        # Shown together, so that neither side seats its three knowing the other's.
        draft.lineups = [self._lineup(draft, 0), self._lineup(draft, 1)]

    def _lineup(self, draft: Draft, side: i64) -> list[General]:
        picks = draft.picks[side]
        if self._runs_out_of_time():
            events = self.events
            if events is not None:
                events.append({"round": 0, "event": "late_lineup", "side": self.side_ids[side]})
            return some_of(picks, LINEUP_SIZE, self.timeouts)
        answer = self.drafters[side].line_up(draft, side)
        lineup: list[General] = []
        for general in answer:
            if _place_of(picks, general) >= 0 and _place_of(lineup, general) < 0:
                lineup.append(general)
        if len(lineup) != LINEUP_SIZE or len(answer) != LINEUP_SIZE:
            raise self._illegal(side, "line-up", answer)
        return lineup

    def _runs_out_of_time(self) -> bool:
        return self.timeout_rate > 0.0 and self.timeouts.chance(self.timeout_rate)

    def _any(self, draft: Draft) -> General:
        return self.timeouts.pick(draft.available)

    def _take(self, draft: Draft, side: i64, general: General, event: str, late: bool) -> None:
        place = _place_of(draft.available, general)
        if place < 0:
            raise self._illegal(side, event, general)
        draft.available.pop(place)
        events = self.events
        if events is not None:
            who = self.side_ids[side]
            events.append(
                {"round": 0, "event": event, "side": who, "general": general.id, "late": late}
            )

    def _illegal(self, side: i64, question: str, answer: object) -> IllegalChoiceError:
        drafter = f"the drafter of {self.side_ids[side]}"
        return IllegalChoiceError(f"{drafter} gave {answer!r} as its {question}, which is illegal")
