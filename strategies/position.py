"""Each side's chance of winning, from a few sums of learned worths.

A side's worth is a sum of features, each times its cell. So is the logarithm of the spread: the
lead that doubles a side's odds, which is smaller the less is left to play.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.outcome import Event, Outcome
from simcore.watcher import Watcher
from strategies.tables import Tables

if TYPE_CHECKING:
    from strategies.search.tape import Tape

CERTAIN: Final = 1_000_000
ONE: Final = 1 << 16
_OUT: Final = -(10**12)


@final
@mypyc_attr(free_list_len=1)
class Sheet:
    """Adds features up. With `amounts` it keeps them too, by cell, for the fit."""

    def __init__(self, tables: Tables, amounts: list[i64] | None = None) -> None:
        self.cells: Final = tables.cells
        self.amounts = amounts
        self.total: i64 = 0  # in ten-thousandths

    def share(self, cell: i64, percent: i64) -> None:
        self.total += self.cells[cell] * percent
        amounts = self.amounts
        if amounts is not None:
            amounts[cell] += percent

    def add(self, cell: i64, count: i64 = 1) -> None:
        if count:
            self.share(cell, 100 * count)

    def take_total(self) -> i64:
        total = self.total
        self.total = 0
        return total


def halved(times: i64) -> i64:
    """A half to this power, which is not below 0. Both are in 65,536ths."""
    part = times % ONE
    near = ONE - (44_014 * part >> 16) + (11_246 * (part * part >> 16) >> 16)
    return near >> min(times // ONE, 20)


def log2_percent(number: i64) -> i64:
    """Straight between the powers of two."""
    power: i64 = 0
    while number >> (power + 1) > 0:
        power += 1
    return 100 * power + (100 * number >> power) - 100 if number > 0 else i64(0)


class Position:
    """A game as an onlooker sees it, hands and all. Each game has a subclass."""

    def __init__(self, outcome: Outcome, sides: i64) -> None:
        self.outcome = outcome
        self.sides = sides

    def is_between_turns(self) -> bool:
        raise NotImplementedError

    def play_until(self, turns: i64) -> None:
        """To the end of that turn of the game. May raise `GameOver`."""
        raise NotImplementedError

    def note_side(self, sheet: Sheet, side: i64) -> bool:
        """False, with nothing noted, if it can no longer win."""
        raise NotImplementedError

    def note_spread(self, sheet: Sheet) -> None:
        raise NotImplementedError

    def watch(self, watcher: Watcher) -> None:
        raise NotImplementedError

    def taped(self) -> Tape:
        """Record every answer from now on, if that is not being done."""
        raise NotImplementedError

    def log(self) -> list[Event] | None:
        raise NotImplementedError

    def spread(self, tables: Tables) -> i64:
        """In ten-thousandths."""
        sheet = Sheet(tables)
        self.note_spread(sheet)
        power = max(min(sheet.total, 100_000), -40_000) * ONE // 10_000
        return (10_000 * halved(-power % ONE) << (16 - -power // ONE)) >> 32

    def chance(self, tables: Tables, side: i64) -> i64:
        """Out of `CERTAIN`. A shared win or a draw is split evenly."""
        if self.outcome.over:
            return _share_of_result(self.outcome.winners or (1 << self.sides) - 1, side)
        return self.chances(tables)[side]

    def chances(self, tables: Tables) -> list[i64]:
        """For each side, in a game that is not over."""
        sheet = Sheet(tables)
        worths: list[i64] = []
        best: i64 = _OUT
        for each in range(self.sides):
            worth = sheet.take_total() if self.note_side(sheet, each) else i64(_OUT)
            worths.append(worth)
            best = max(best, worth)
        spread = self.spread(tables)
        total: i64 = 0
        for each in range(self.sides):
            worths[each] = halved((best - worths[each]) * ONE // spread)
            total += worths[each]
        for each in range(self.sides):
            worths[each] = CERTAIN * worths[each] // total
        return worths


def _share_of_result(winners: i64, side: i64) -> i64:
    return (winners >> side & 1) * CERTAIN // int(winners).bit_count()


@mypyc_attr(allow_interpreted_subclasses=True)
class Onlooker:
    """Follows a game that others play."""

    def sit(self, position: Position) -> None:
        """The game has been dealt, and not begun."""
        raise NotImplementedError
