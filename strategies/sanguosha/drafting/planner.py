"""The default drafter: it builds the best trio that it can, and spoils the opponent's."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.character import General
from simcore.sanguosha.modes.draft import LINEUP_SIZE, Draft, Drafter
from strategies.sanguosha.drafting.values import Rating, Squad, Values

# The look-ahead is narrow, so that a draft costs a fraction of a game.
_CANDIDATES: Final = 3  # picks that are played forward
_BREADTH: Final = 4  # the best generals left that an imagined pick chooses among
_LOWEST: Final = -(10**12)


@final
class Prospect:
    """A draft as it stands, or as it is imagined. Its sides are those of `Draft.order`."""

    def __init__(self, order: list[i64], left: list[Rating], first: Squad, second: Squad) -> None:
        self.order = order
        self.left = left  # best first
        self.first = first
        self.second = second

    def copy(self) -> Prospect:
        return Prospect(self.order, self.left.copy(), self.first.copy(), self.second.copy())

    def position(self) -> i64:
        return i64(len(self.first.members)) + len(self.second.members)

    def squad(self, picker: i64) -> Squad:
        return self.first if picker == 0 else self.second

    def has_both_trios(self) -> bool:
        return min(len(self.first.members), len(self.second.members)) >= LINEUP_SIZE

    def take(self, place: i64) -> None:
        self.squad(self.order[self.position()]).add(self.left.pop(place))

    def favourite(self, breadth: i64, passed_over: i64 = 0) -> i64:
        """The place of the pick that gains and denies most, leaving out the bits `passed_over`."""
        position = self.position()
        picker = self.order[position]
        own = self.squad(picker)
        rival = self.squad(1 - picker)
        rival_picks_again = False
        while position < len(self.order) and not rival_picks_again:
            rival_picks_again = self.order[position] != picker
            position += 1
        best: i64 = 0
        most: i64 = _LOWEST
        for place in range(min(breadth, i64(len(self.left)))):
            if passed_over == 0 or (passed_over >> place) & 1 == 0:
                rating = self.left[place]
                appeal = own.value_with(rating)
                if rival_picks_again:
                    appeal += rival.value_with(rating)
                if appeal > most:
                    most = appeal
                    best = place
        return best

    def play_forward(self, picker: i64) -> i64:
        """How far ahead `picker` is once both sides have a trio. Later picks seldom play."""
        while not self.has_both_trios():
            self.take(self.favourite(_BREADTH))
        return self.squad(picker).value - self.squad(1 - picker).value


@final
class Planner(Drafter):
    """Make one for each game: it follows the draft as it goes."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.followed: Prospect | None = None

    def picks_first(self, draft: Draft, side: i64) -> bool:
        return self._opening(draft).play_forward(0) >= 0

    def ban(self, draft: Draft, side: i64) -> General:
        now = self._opening(draft)
        best: i64 = 0
        most: i64 = _LOWEST
        for place in range(2 * LINEUP_SIZE):
            without = now.copy()
            without.left.pop(place)
            lead = without.play_forward(side ^ draft.first_picker)
            if lead > most:
                most = lead
                best = place
        return now.left[best].general

    def pick(self, draft: Draft, side: i64) -> General:
        now = self._follow(draft)
        if now.has_both_trios():
            return now.left[now.favourite(len(now.left))].general
        best: i64 = 0
        most: i64 = _LOWEST
        tried: i64 = 0
        for _candidate in range(min(_CANDIDATES, i64(len(now.left)))):
            place = now.favourite(2 * _BREADTH, tried)
            tried |= 1 << place
            imagined = now.copy()
            imagined.take(place)
            lead = imagined.play_forward(side ^ draft.first_picker)
            if lead > most:
                most = lead
                best = place
        return now.left[best].general

    def line_up(self, draft: Draft, side: i64) -> list[General]:
        return self._follow(draft).squad(side ^ draft.first_picker).best_lineup()

    def moves_first(self, draft: Draft, side: i64) -> bool:
        return self.values.first_move >= 0

    def _opening(self, draft: Draft) -> Prospect:
        left = self.values.ranked(draft.picked + draft.available)
        return Prospect(draft.order, left, Squad([], 0), Squad([], 0))

    def _follow(self, draft: Draft) -> Prospect:
        now = self.followed or self._opening(draft)
        self.followed = now
        for position in range(now.position(), i64(len(draft.picked))):
            general = draft.picked[position]
            place: i64 = 0
            while now.left[place].general is not general:
                place += 1
            now.take(place)
        return now
