"""Totals and averages that stand among the real games with no label.

A game may equal one by chance, so a row is left out only on a second sign, and never in silence.
"""

import re
from pathlib import Path
from typing import Final, NamedTuple

from scenarios.errors import notice
from scenarios.files.sheets import cell_at
from scenarios.files.totals import summary_kind
from scenarios.language import later, tr

_CLOSING_ROWS: Final = 3  # a total, a mean and a median
_KINDS: Final = {"total": later("total"), "average": later("average")}
_LONGEST_GROUP: Final = 100  # above a subtotal


class Timed(NamedTuple):
    line: int
    minutes: float
    rounds: int  # 0 where they were not counted
    beside: list[str]  # its cells in the columns that are not read, such as a date


def _kind(row: Timed, others: list[Timed]) -> str | None:
    return summary_kind(row.minutes, [other.minutes for other in others])


def _stands_apart(row: Timed, others: list[Timed]) -> bool:
    """It lacks what they all have, such as a date, or has a word where they have numbers."""

    def shape(each: Timed, column: int) -> tuple[bool, bool]:
        cell = cell_at(each.beside, column)
        return bool(cell), bool(re.search(r"\d", cell))

    for column in range(len(others[0].beside)):
        theirs = {shape(other, column) for other in others}
        if len(theirs) == 1 and any(*theirs) and shape(row, column) not in theirs:
            return True
    return False


def _closes(row: Timed, games: list[Timed], later: list[Timed]) -> bool:
    """Whether more than its value marks a row at the table's edge as no game."""
    is_total = _kind(row, games) == "total"
    rounds_too = 0 < row.rounds == sum(game.rounds for game in games)
    if (is_total and (len(games) > 2 or rounds_too)) or _stands_apart(row, games):
        return True
    if any(row.beside) and any(any(game.beside) for game in games):
        return False
    unbroken = games[-1].line - games[0].line == len(games) - 1
    return (
        (unbroken and row.line > games[-1].line + 1)
        or (row.minutes % 1 > 0 and not any(game.minutes % 1 for game in games))
        or any((_kind(each, games) == "total") != is_total for each in later)
    )


def summary_lines(path: Path, rows: list[Timed]) -> set[int]:
    """The lines that are no games."""
    games: list[Timed] = []
    group: list[Timed] = []  # since the last subtotal
    for at, row in enumerate(rows):
        others, later = (games, rows[at + 1 : at + 1 + _CLOSING_ROWS]) if at else (rows[1:], [])
        at_edge = len(later) < _CLOSING_ROWS and all(_kind(each, others) for each in later)
        kind = _kind(row, others) if at_edge else None
        kind = kind if at or kind == "total" else None
        if kind and _closes(row, others, later):
            said = tr(
                "the {} of {} other rows, so it is not counted as a game.",
                _KINDS[kind],
                len(others),
            )
        elif _kind(row, group) == "total" and _stands_apart(row, group):
            said = tr("the total of the {} rows above, so it is not counted as a game.", len(group))
        else:
            if kind and (kind == "total" or not any(row.beside)):
                doubt = tr("It is counted as a game; if it is none, delete it.")
                message = tr(
                    "{:g} minutes is the {} of the other rows. {}", row.minutes, _KINDS[kind], doubt
                )
                notice(message, path, row.line)
            games.append(row)
            group = [*group[-_LONGEST_GROUP:], row]
            continue
        notice(tr("{:g} minutes is {}", row.minutes, said), path, row.line)
        group = []
    return {row.line for row in rows} - {game.line for game in games}
