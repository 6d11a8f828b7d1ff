"""The default drafter: it builds the best trio that it can, and spoils the opponent's."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.character import General
from simcore.sanguosha.modes.draft import LINEUP_SIZE, Draft, Drafter
from strategies.sanguosha.drafting.values import Rating, Squad, Values

# The look-ahead is narrow, so that a draft costs a fraction of a game.
_BREADTH: Final = 4  # the best generals left that an imagined pick chooses among
_NO_PLACE: Final = -1
_LOWEST: Final = -(10**12)


@final
class Prospect:
    """A draft as it stands, or as it is imagined. Its sides are those of `Draft.order`."""

    def __init__(self, order: list[i64], left: list[Rating]) -> None:
        self.order = order
        self.left = left  # best first
        self.first = Squad()
        self.second = Squad()

    def position(self) -> i64:
        return self.first.size + self.second.size

    def squad(self, picker: i64) -> Squad:
        return self.first if picker == 0 else self.second

    def has_both_trios(self) -> bool:
        return min(self.first.size, self.second.size) >= LINEUP_SIZE

    def take(self, place: i64) -> None:
        self.squad(self.order[self.position()]).add(self.left.pop(place))

    def favourites(self, breadth: i64) -> tuple[i64, i64, i64]:
        """The places of the three picks that gain and deny most, best first, or `_NO_PLACE`."""
        position = self.position()
        picker = self.order[position]
        own = self.squad(picker)
        rival = self.squad(1 - picker)
        rival_picks_again = False
        while position < len(self.order) and not rival_picks_again:
            rival_picks_again = self.order[position] != picker
            position += 1
        first = second = third = i64(_NO_PLACE)
        most = next_most = third_most = i64(_LOWEST)
        for place in range(min(breadth, i64(len(self.left)))):
            rating = self.left[place]
            appeal = own.value_with(rating)
            if rival_picks_again:
                appeal += rival.value_with(rating)
            if appeal > most:
                first, second, third = place, first, second
                most, next_most, third_most = appeal, most, next_most
            elif appeal > next_most:
                second, third = place, second
                next_most, third_most = appeal, next_most
            elif appeal > third_most:
                third, third_most = place, appeal
        return first, second, third

    def favourite(self, breadth: i64) -> i64:
        return self.favourites(breadth)[0]

    def lead_after(self, place: i64, is_ban: bool, picker: i64) -> i64:
        """How far ahead `picker` would be once both sides had a trio. Later picks seldom play."""
        first, second = self.first, self.second
        as_it_stands = self.left, first.size, first.value, second.size, second.value
        self.left = self.left.copy()
        if is_ban:
            self.left.pop(place)
        else:
            self.take(place)
        while not self.has_both_trios():
            self.take(self.favourite(_BREADTH))
        lead = self.squad(picker).value - self.squad(1 - picker).value
        self.left, first.size, first.value, second.size, second.value = as_it_stands
        return lead

    def best_ban(self, picker: i64) -> i64:
        best: i64 = 0
        most: i64 = _LOWEST
        for place in range(min(2 * LINEUP_SIZE, i64(len(self.left)))):
            lead = self.lead_after(place, True, picker)
            if lead > most:
                most = lead
                best = place
        return best

    def best_pick(self) -> i64:
        if self.has_both_trios():
            return self.favourite(len(self.left))
        best: i64 = 0
        most: i64 = _LOWEST
        for place in self.favourites(2 * _BREADTH):
            if place != _NO_PLACE:
                lead = self.lead_after(place, False, self.order[self.position()])
                if lead > most:
                    most = lead
                    best = place
        return best


@final
class Planner(Drafter):
    """Make one for each game: it follows the draft as it goes."""

    def __init__(self, values: Values) -> None:
        self.values = values
        self.followed: Prospect | None = None
        self.bans_followed: i64 = 0

    def picks_first(self, draft: Draft, side: i64) -> bool:
        """It rehearses the bans and the picks, with itself on both sides."""
        now = self._opening(draft)
        draft.rehearsed = []
        for number in range(2 * draft.bans):
            draft.rehearsed.append(now.left.pop(now.best_ban(number & 1)).general)
        while not now.has_both_trios():
            for picks_before, banner in draft.ban_steps:
                if picks_before == now.position():
                    now.left.pop(now.best_ban(banner))
            place = now.best_pick()
            draft.rehearsed.append(now.left[place].general)
            now.take(place)
        if draft.ban_steps:
            draft.rehearsed = []
        return now.first.value >= now.second.value

    def ban(self, draft: Draft, side: i64) -> General:
        now = self._follow(draft)
        return now.left[now.best_ban(side ^ draft.first_picker)].general

    def pick(self, draft: Draft, side: i64) -> General:
        done = len(draft.banned) + len(draft.picked)
        if done < len(draft.rehearsed) and draft.rehearsed[:done] == draft.banned + draft.picked:
            return draft.rehearsed[done]
        now = self._follow(draft)
        return now.left[now.best_pick()].general

    def line_up(self, draft: Draft, side: i64) -> list[General]:
        return self._follow(draft).squad(side ^ draft.first_picker).best_lineup()

    def moves_first(self, draft: Draft, side: i64) -> bool:
        return self.values.first_move >= 0

    def _opening(self, draft: Draft) -> Prospect:
        left = self.values.ranked(draft.picked + draft.available)
        return Prospect(draft.order, left)

    def _follow(self, draft: Draft) -> Prospect:
        now = self.followed
        if now is None or self.bans_followed != len(draft.banned):
            now = self.followed = self._opening(draft)
            self.bans_followed = len(draft.banned)
        for position in range(now.position(), i64(len(draft.picked))):
            general = draft.picked[position]
            place: i64 = 0
            while now.left[place].general is not general:
                place += 1
            now.take(place)
        return now
