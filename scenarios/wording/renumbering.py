"""A typed text with some of its numbers changed, in the style in which they were typed."""

import re
from collections.abc import Mapping

from scenarios.errors import InputError
from scenarios.language import tr
from scenarios.limits import MAX_TEXT_NUMBER
from scenarios.wording.numerals import TIMES, in_words
from scenarios.wording.reading import Quantity, Reading
from scenarios.wording.words import stems, with_s

_NOUNS = "card|character|player|target|time|point|mark|counter|token|slash|jink|peach|ally|enemy"
# A number's noun follows within a few adjectives: "two other male characters".
_NOUN_AFTER = re.compile(
    rf"""(?:\s+(?!(?:of|to|or|and|hp|damage|from|as)\b)[\w"“”-]+){{0,5}}?"""
    rf"""\s+((?:{_NOUNS}|allie|enemie)(?:e?s)?)\b(?!\s+(?:card|character|player))""",
    re.IGNORECASE,
)
_FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def with_numbers(text: str, reading: Reading, values: Mapping[int, int]) -> str:
    """`values` is keyed by position in `reading.numbers`, from 0.

    Read the result to check it: some numbers make no sense, such as a 拼点 with two characters.
    """
    for position, value in values.items():
        if not 0 <= position < len(reading.numbers):
            raise InputError(
                tr("the text has {} numbers, so no n{}", len(reading.numbers), position + 1)
            )
        if not 0 <= value <= MAX_TEXT_NUMBER:
            raise InputError(
                tr("a number in a text is from 0 to {}, not {}", MAX_TEXT_NUMBER, value)
            )
    for position in sorted(values, reverse=True):
        quantity, value = reading.numbers[position], values[position]
        if value != quantity.value:
            change = _in_chinese if reading.lang == "zh" else _in_english
            text = change(text, quantity, value)
    return text


def _figures(typed: str, value: int) -> str:
    return str(value) if typed.isascii() else str(value).translate(_FULL_WIDTH)


def _in_chinese(text: str, quantity: Quantity, value: int) -> str:
    start, end = quantity.span
    typed = text[start:end]
    new = _figures(typed, value) if typed[0].isdecimal() else in_words(value, "zh")
    if value == 2 and (
        text[start - 1 : start] == "第" or text[end : end + 1] not in "张張名个個位次点點枚至到"
    ):
        new = new.replace("两", "二")
    return text[:start] + new + text[end:]


def _in_english(text: str, quantity: Quantity, value: int) -> str:
    start, end = quantity.span
    typed, rest = text[start:end], text[end:]
    if typed.lower() in TIMES:
        new = next(
            (w for w, times in TIMES.items() if times == value), f"{in_words(value, 'en')} times"
        )
    else:
        new = _figures(typed, value) if typed[0].isdecimal() else in_words(value, "en")
        if noun := _NOUN_AFTER.match(rest):
            singular = noun[1][: len(stems(noun[1].lower())[0])]
            singular = singular[:-1] + "y" if noun[1].endswith("ies") else singular
            word = singular if value == 1 else with_s(singular)
            rest = rest[: noun.start(1)] + word + rest[noun.end(1) :]
    return text[:start] + (new.capitalize() if typed[0].isupper() else new) + rest
