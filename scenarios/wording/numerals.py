"""Numbers in words and in figures, both ways."""

import re
from collections.abc import Iterator, Sequence

from scenarios.language import Lang

_DIGITS = "零一二三四五六七八九"
_UNITS = {"十": 10, "百": 100, "千": 1000}
_HAN_NUMERAL = re.compile(f"[{_DIGITS}两十百千万]+")
_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip
_ENGLISH = {word: value for value, word in enumerate(_SMALL)} | {"a": 1}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 1_000_000}
TIMES = {"once": 1, "twice": 2}


def in_words(value: int, lang: Lang) -> str:
    """As before a measure word or a noun; in figures where words would be long."""
    if lang == "en":
        return _SMALL[value] if 0 <= value < len(_SMALL) else str(value)
    return "两" if value == 2 else _han(value) if 0 <= value < 100 else str(value)


def _han(value: int) -> str:
    """The one full spelling, such as 一千零五."""
    if value < 10:
        return _DIGITS[value]
    name, unit = next(u for u in (("万", 10_000), *reversed(_UNITS.items())) if value >= u[1])
    head, rest = divmod(value, unit)
    if value < 20:
        return "十" + _DIGITS[rest] * bool(rest)
    tail = "零" * (rest < unit // 10) + "一" * (10 <= rest < 20) + _han(rest) if rest else ""
    return _han(head) + name + tail


def _han_value(text: str) -> int | None:
    text = text.replace("两", "二")
    total = section = digit = 0
    for char in text:
        if char == "万":
            total, section, digit = (section + digit) * 10_000, 0, 0
        elif char in _UNITS:
            section, digit = section + (digit or 1) * _UNITS[char], 0
        else:
            digit = _DIGITS.index(char)
    value = total + section + digit
    # 一两 and 一百二 are not read as 2 and 102.
    return value if _han(value) == text else None


def numerals_among(words: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """Each number's value, its first word, and the word after its last."""
    letters = "".join(word if len(word) == 1 else " " for word in words)
    for run in _HAN_NUMERAL.finditer(letters):
        if (han := _han_value(run[0])) is not None:
            yield han, run.start(), run.end()
    for at, word in enumerate(words):
        figures = word.replace(",", "")
        value = int(figures) if figures.isdecimal() else _ENGLISH.get(word)
        if value is not None:
            yield value, at, at + 1
            if at + 1 < len(words) and words[at + 1] in _SCALES:
                yield value * _SCALES[words[at + 1]], at, at + 2
