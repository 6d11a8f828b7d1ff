"""Numbers, names and lists as they are written in one language."""

import math
import re
from collections.abc import Iterable, Sequence

from reports.document import Cell, Tone
from reports.points import Point
from reports.stats.estimates import Estimate
from reports.stats.metrics import Unit
from scenarios.description import Description, Named, Text, Value
from scenarios.language import Lang

UNKNOWN = "–"

_MOST_PLACES = 4
PLACE = "[X]"  # in a setting's label, for the number of a text
_PLACE = re.compile(r"\[(?:n\d+|X)\]")


class Words:
    """`w("Rounds", "轮数")` picks the language; `w.of(label)` does so for a description's text."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def __call__(self, en: str, zh: str) -> str:
        return zh if self.lang == "zh" else en

    def of(self, text: Text | Named) -> str:
        return (text.label if isinstance(text, Named) else text)(self.lang)

    def title(self, text: Text | Named | str) -> str:
        """With a capital, to start a sentence or a cell."""
        words = text if isinstance(text, str) else self.of(text)
        return words[:1].upper() + words[1:]

    def sentence(self, text: Text | Named) -> str:
        words = self.title(text)
        return words if words.endswith(tuple(".。!?！？")) else words + self(".", "。")

    def sentences(self, *parts: str) -> str:
        return self(" ", "").join(part for part in parts if part)

    def listed(self, items: Iterable[str], most: int | None = None) -> str:
        names = list(items)
        if most is not None and len(names) > most:
            shown = self(", ", "、").join(names[:most])
            return self(f"{shown} and {len(names) - most} more", f"{shown}等 {len(names)} 项")
        if self.lang == "zh" or len(names) < 2:
            return "、".join(names)
        return f"{', '.join(names[:-1])} and {names[-1]}"

    def games(self, count: int) -> str:
        return self(f"{count:,} game{'' if count == 1 else 's'}", f"{count:,} 局")

    def number(
        self, value: float, unit: Unit, signed: bool = False, digits: int | None = None
    ) -> str:
        """Rates take a percent sign; other units are left to the sentence or the heading."""
        if not math.isfinite(value):
            return UNKNOWN
        scaled = value * _scale(unit)
        shown = digits if digits is not None else 2 if unit == "count" and abs(scaled) < 10 else 1
        text = f"{abs(scaled):,.{shown}f}"
        if unit == "rate" and 0 < value < 1 and float(text) in (0, 100):
            # Rounding must not turn "seldom" into "never".
            step = 10.0**-shown
            return f"<{step:.{shown}f}%" if value < 0.5 else f">{100 - step:.{shown}f}%"
        sign = "" if not text.strip("0.") else "−" if scaled < 0 else "+" if signed else ""
        return sign + text + ("%" if unit == "rate" else "")

    def percent(self, share: float) -> str:
        return self.number(share, "rate")

    def figure(self, estimate: Estimate, unit: Unit, signed: bool = False) -> str:
        return self.number(estimate.value, unit, signed, places(estimate, unit))

    def interval(self, estimate: Estimate, unit: Unit, signed: bool = False) -> str:
        """Rounded outward, so that the printed interval is never the narrower."""
        # A percentile of games that came out alike has no width, which would read as certainty.
        if not estimate.bounded or estimate.low == estimate.high:
            return ""
        ends = []
        for end, outward in ((estimate.low, math.floor), (estimate.high, math.ceil)):
            digits, scaled = places(estimate, unit), end * _scale(unit)
            if unit != "rate" and estimate.excludes(0):
                # Rounding must not carry an end to zero.
                digits = max(digits, min(_MOST_PLACES, _leading_place(scaled)))
            rounded = outward(round(scaled * 10**digits, 6)) / 10**digits
            ends.append(self.number(rounded / _scale(unit), unit, signed, digits))
        low, high = ends
        between = self(" to ", "～") if signed or estimate.low < 0 else self("–", "～")
        return low.removesuffix("%") + between + high

    def estimate(self, estimate: Estimate, unit: Unit, signed: bool = False) -> str:
        """For a sentence: "61.2 minutes (60.8–61.6)"."""
        noun = {
            "minutes": self(" minutes", " 分钟"),
            "rounds": self(" rounds", " 轮"),
            "points": self(" points", " 个百分点"),
        }.get(unit, "")
        interval = self.interval(estimate, unit, signed)
        bracket = self(f" ({interval})", f"（{interval}）") if interval else ""
        return self.figure(estimate, unit, signed) + noun + bracket

    def cell(
        self, estimate: Estimate, unit: Unit, signed: bool = False, tone: Tone = "plain"
    ) -> Cell:
        figure = self.figure(estimate, unit, signed)
        return Cell(figure, self.interval(estimate, unit, signed), tone)

    def value(self, value: Value) -> str:
        """Names stay as they are typed in a scenario file; `choice` gives their labels."""
        if value is None:
            return self("not set", "未设置")
        if isinstance(value, bool):
            return self("on", "开") if value else self("off", "关")
        if isinstance(value, list):
            return self(", ", "、").join(value) or self("none", "无")
        return f"{value:g}" if isinstance(value, float) else str(value)

    def choice(self, description: Description, key: str, value: Value) -> str:
        """A setting's value, by its label if it has one."""
        labels = description.bot_labels if key.startswith("bots.") else {}
        for parameter in description.parameters:
            if parameter.id == key:
                labels = {each.id: each.label for each in parameter.choices}
        if isinstance(value, list):
            roster = {member.id: self.of(member) for member in description.roster}
            roster |= {word: self.of(label) for word, label in labels.items()}
            return self.value([roster.get(name, name) for name in value])
        if isinstance(value, str) and value in labels:
            return self.of(labels[value])
        return self.value(value)

    def setting(self, description: Description, key: str) -> str:
        """The label of a key as `--set` takes it."""
        labels = {each.id: each.label for each in description.parameters}
        label = (labels | description.setting_labels).get(key)
        return _PLACE.sub(PLACE, self.title(label)) if label else key

    def rule(self, description: Description, key: str, value: Value) -> str:
        """ "Tower HP = 4"; or, for a number in a text, its clause with the number in place."""
        label, said = self.setting(description, key), self.choice(description, key, value)
        for text in description.texts:
            if key == f"{text.id}.on":
                name = self.of(text)
                return (
                    self(f"With {name}", f"启用{name}")
                    if value
                    else self(f"Without {name}", f"不用{name}")
                )
        filled, places = _PLACE.subn(lambda _: said, label)
        return filled if places else f"{label} = {said}"

    def assignment(self, point: Point, key: str) -> str:
        return self.rule(point.description, key, point.settings.get(key))

    def name(self, description: Description, name: str) -> str:
        """A point's name. One that was typed as settings, or is the mode's id, is put in words."""
        rules = {each.id: each.value for each in description.parameters}
        keys = [word.partition("=")[0] for word in name.split()]
        if "=" in name and all(key in rules for key in keys):
            return self(", ", "，").join(self.rule(description, key, rules[key]) for key in keys)
        return self.of(description.mode) if name == description.mode.id else name

    def point(self, point: Point) -> str:
        """Its name, or its settings: "Tower HP = 4, City HP = 7"."""
        settings = self(", ", "，").join(self.assignment(point, key) for key in point.settings)
        description = point.description
        name = self.name(description, point.source.name)
        return name or settings or description.title or self.of(description.mode)

    def points(self, points: Sequence[Point], most: int = 4) -> str:
        """Their names may hold commas, so semicolons part them."""
        names = self("; ", "；").join(map(self.point, points[:most]))
        if len(points) > most:
            names += self(f"; and {len(points) - most:,} more", f" 等 {len(points):,} 个")
        return names


def places(estimate: Estimate, unit: Unit) -> int:
    """The decimals worth printing: the interval reaches fewer than 20 units of the last one."""
    if not estimate.known:
        return 1
    value = estimate.value
    reaches = [x for x in (value - estimate.low, estimate.high - value) if x > 1e-12]
    size = max([abs(value), *reaches]) * _scale(unit)
    useful = 2 if unit == "count" and size < 10 else 1
    if unit != "rate" and size:
        useful = max(useful, min(_MOST_PLACES, _leading_place(size) + 1))
    if not reaches:
        return useful
    return max(0, min(useful, _leading_place(min(reaches) * _scale(unit) / 2)))


def shared_places(estimates: Iterable[Estimate], unit: Unit) -> int:
    """For figures that stand together without their intervals."""
    return min((places(each, unit) for each in estimates if each.known), default=1)


def _leading_place(number: float) -> int:
    """Of its first digit: 0 for units, 1 for tenths."""
    return -math.floor(math.log10(abs(number)))


def _scale(unit: Unit) -> int:
    return 100 if unit in ("rate", "points") else 1
