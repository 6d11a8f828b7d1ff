"""How long a game took, as people write it down."""

import re
from typing import Final, Literal, NamedTuple

from scenarios.errors import InputError, quoted
from scenarios.files.values import NUMERALS
from scenarios.language import tr
from scenarios.names import wording

MAX_MINUTES: Final = 12 * 60

# No game takes 10 hours, and hardly any under 5 minutes. In between, 7:30 could be either.
_MOST_HOURS: Final = 4
_FEWEST_MINUTES: Final = 10
_NUMBER: Final = r"(\d+(?:\.\d*)?|\.\d+)"
_WITH_UNITS: Final = re.compile(
    rf"(?:{_NUMBER}个?(半)?(?:hours?|hrs?|h|小时|钟头|时)(半)?)?"
    rf"(?:{_NUMBER}(minutes?|mins?|m|分钟|分|')?)??"
    rf'(?:{_NUMBER}(?:seconds?|secs?|s|秒钟?|"))?',
    re.ASCII,
)


class Duration(NamedTuple):
    minutes: float
    form: Literal["bare", "units", "h:mm", "mm:ss"]


Unit = Literal["", "hours", "seconds", "h:mm", "mm:ss"]


def unit_in(heading: str) -> Unit:
    """What a heading such as 时长（小时） says of the figures under it."""
    units: dict[Unit, str] = {
        "h:mm": r"\bh+:m+\b(?!:)|时:分(?!:)",
        "mm:ss": r"(?<!:)\bm+:s+\b|(?<!:)分钟?:秒",
        "hours": r"[(\[](?:in )?(?:hours?|hrs?|h|小?时)[)\]]",
        "seconds": r"[(\[](?:in )?(?:seconds?|secs?|s|秒)[)\]]",
    }
    return next((unit for unit, form in units.items() if re.search(form, wording(heading))), "")


def read_duration(cell: str, unit: Unit = "") -> Duration:
    found = parse_duration(cell, unit)
    if found is None:
        raise InputError(tr("cannot read {}; write 90, 90 min, 1h30 or 1:30", quoted(cell)))
    if not 0 < found.minutes <= MAX_MINUTES:
        raise InputError(
            tr(
                "{} is {:,g} minutes; a game takes more than 0 and at most {}, so write it in "
                "minutes, such as 45",
                quoted(cell),
                found.minutes,
                MAX_MINUTES,
            )
        )
    return found


def parse_duration(cell: str, unit: Unit = "") -> Duration | None:
    """Of any size."""
    if len(cell) > 60 or re.search(r"\d\s+\d", text := wording(cell)):
        return None
    text = re.sub("^[一两二三](?=个?半?(?:小时|钟头))", lambda n: NUMERALS[n[0]], text)
    text = re.sub(r"^(?:~|约|大约|about|ca\.)|左右$|(?<=[a-z])\.$|\s", "", text)
    text = re.sub(r"(?<=\d),(?=\d{1,2}(?!\d))", ".", text.replace("半小时", "半h", 1))
    if re.fullmatch(rf"\+?{_NUMBER}(?:e[+-]?\d\d?)?", text, re.ASCII):
        if unit in ("hours", "seconds"):
            return Duration(float(text) * 60 if unit == "hours" else float(text) / 60, "units")
        return Duration(float(text), "bare")
    if clock := re.fullmatch(r"(\d+):([0-5]\d)(?::([0-5]\d))?", text, re.ASCII):
        first, second = int(clock[1]), int(clock[2])
        # A spreadsheet saves a typed 45:30 as 45:30:00.
        if clock[3] and (clock[3] != "00" or (first < _FEWEST_MINUTES and unit != "mm:ss")):
            return Duration(60 * first + second + int(clock[3]) / 60, "units")
        if unit:
            in_hours = unit in ("hours", "h:mm")
            return Duration(60 * first + second if in_hours else first + second / 60, "units")
        if first <= _MOST_HOURS:
            return Duration(60 * first + second, "h:mm")
        if first >= _FEWEST_MINUTES:
            return Duration(first + second / 60, "mm:ss")
        raise InputError(
            tr(
                "{} could be hours or minutes; write {}h{} or {}m{}s",
                quoted(cell),
                first,
                second,
                first,
                second,
            )
        )
    parts = _WITH_UNITS.fullmatch("0半h" if text == "半h" else text)
    if parts is None or not text:
        return None
    hours, half, half_after, minutes, _, seconds = parts.groups()
    total = 60 * float(hours or 0) + 30 * bool(half or half_after) + float(minutes or 0)
    return Duration(total + float(seconds or 0) / 60, "units")
