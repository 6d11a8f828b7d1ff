"""A group's table of the games that they timed."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Final

from scenarios.content.unlabelled_totals import Timed, summary_lines
from scenarios.description import Text
from scenarios.errors import InputError, collecting, refuse
from scenarios.files.durations import Duration, Unit, parse_duration, read_duration, unit_in
from scenarios.files.fields import Field
from scenarios.files.reader import Record, Scan, scan_table
from scenarios.files.text import file_error
from scenarios.files.values import as_int, number_in
from scenarios.language import tr
from scenarios.names import folded, wording

MAX_REAL_GAMES: Final = 10_000
_MAX_ROUNDS: Final = 10_000
_FEWEST_GAMES: Final = 2
_LIKE_HOURS: Final = 5

_FIELDS: Final = (
    Field(
        "minutes",
        Text(en="Minutes", zh="分钟"),
        "text",
        headers=(
            *("minute", "min", "mins", "duration", "length", "play time", "game length"),
            *("分钟数", "时长", "用时", "耗时", "游戏时长", "对局时长"),
        ),
        loose_headers=("总时长", "总用时", "游戏时间", "对局时间", "分"),
        adds_up=True,
    ),
    Field(
        "rounds",
        Text(en="Rounds", zh="轮数"),
        "text",
        optional=True,
        headers=("轮", "总轮数"),
        loose_headers=("number of rounds", "rounds played", "圈数"),
        adds_up=True,
    ),
    Field(
        "turns", Text(en="Turns", zh="回合数"), "text", optional=True, headers=("回合", "总回合数")
    ),
    Field(
        "hours",
        Text(en="Hours", zh="小时"),
        "text",
        optional=True,
        headers=("hour", "时"),
        rare=True,
    ),
    Field(
        "seconds",
        Text(en="Seconds", zh="秒"),
        "text",
        optional=True,
        headers=("sec", "秒数"),
        rare=True,
    ),
)
_NOT_COUNTED: Final = {"", "?", "n/a", "na", "无", "未记", "未记录"}


@dataclass(frozen=True)
class RealGames:
    minutes: list[float]
    rounds: list[int | None]  # None where they were not counted
    remarks: list[str]  # how anything doubtful was read


def read_real_games(path: Path) -> RealGames:
    scan = scan_table(path, _FIELDS, MAX_REAL_GAMES)
    unit = unit_in(scan.header.cells[scan.header.columns_of(_FIELDS[0])[0]])
    games = _games_in(path, scan, unit)
    advice = tr("give the game's length, or delete the row")
    usual = tr("give {}", _FIELDS[0].accepts())
    problems = [replace(p, message=p.message.replace(usual, advice)) for p in scan.problems]
    durations, rounds = [], []
    for record in games:
        with collecting(problems, "minutes", str(path), record.line):
            durations.append(read_duration(_length_text(record), unit))
        with collecting(problems, "rounds", str(path), record.line):
            rounds.append(_read_rounds(str(record.values["rounds"])))
    refuse(sorted(problems, key=lambda problem: problem.line))
    if len(games) < _FEWEST_GAMES:
        raise file_error(
            path,
            tr(
                "it needs at least {} games, one a row, to show how much games vary; it has {}",
                _FEWEST_GAMES,
                len(games),
            ),
        )
    remarks = _check_forms(path, durations)
    if any(record.values["turns"] for record in games):
        remarks.append(
            tr(
                "{}: the column of turns (回合) is not used. If it counts rounds, in each of "
                "which every player has a turn, name it rounds (轮数).",
                path,
            )
        )
    return RealGames([each.minutes for each in durations], rounds, remarks)


def _length_text(record: Record) -> str:
    """Hours and seconds in columns of their own are a part of the length, or repeat it."""
    hours, minutes, seconds = (str(record.values[key]) for key in ("hours", "minutes", "seconds"))
    if not (hours or seconds):
        return minutes
    h, m, s = (number_in(cell or "0") for cell in (hours, minutes, seconds))
    if h is not None and m is not None and s is not None:
        if not (h != h.to_integral_value() or (h and m >= 60) or s >= 60):
            return f"{h:f}h{m:f}m{s:f}s"
        if (not h or abs(60 * h - m) <= 6) and (not s or abs(s / 60 - m) <= 1):
            return minutes
    raise InputError(tr("the columns of hours, minutes and seconds do not agree; keep one of them"))


def _games_in(path: Path, scan: Scan, unit: Unit) -> list[Record]:
    rows = []
    for record in scan.records:
        beside = ["" if at in scan.header.columns else c for at, c in enumerate(record.cells)]
        with collecting([]):  # a length that cannot be read is reported with the other mistakes
            if found := parse_duration(_length_text(record), unit):
                rounds = number_in(str(record.values["rounds"])) or 0
                rows.append(Timed(record.line, found.minutes, int(rounds), beside))
    summaries = summary_lines(path, rows)
    return [record for record in scan.records if record.line not in summaries]


def _read_rounds(cell: str) -> int | None:
    if folded(wording(cell[:40])) in _NOT_COUNTED:
        return None
    text = re.sub(r"\s*(?:rounds?|轮)$|,0{1,2}$", "", wording(cell))
    try:
        return as_int(text, 1, _MAX_ROUNDS)
    except InputError as error:
        raise InputError(tr("{}, or leave it empty", error)) from None


def _check_forms(path: Path, durations: list[Duration]) -> list[str]:
    forms = {each.form for each in durations}
    bare = [each.minutes for each in durations if each.form == "bare"]
    if len(bare) > len(durations) / 2 and (typical := median(bare)) < _LIKE_HOURS:
        raise file_error(
            path,
            tr(
                "a length such as {:g} looks like hours; write the lengths in minutes, or with "
                "their unit: {:g} h, or {:g} min",
                typical,
                typical,
                typical,
            ),
        )
    if {"h:mm", "mm:ss"} <= forms:
        raise file_error(
            path,
            tr(
                "some lengths look like hours:minutes and others like minutes:seconds; write "
                "them in minutes, or as 1h30 and 45m30s"
            ),
        )
    readings = {
        "h:mm": tr("1:30 is read as 90 minutes"),
        "mm:ss": tr("45:30 is read as 45.5 minutes"),
    }
    return [
        tr("{}: a length such as {}.", path, how) for form, how in readings.items() if form in forms
    ]
