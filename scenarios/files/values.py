"""Reading one value as people type it, whether in a file, a cell or an option."""

import math
import re
from decimal import Decimal

from scenarios.description import Text
from scenarios.errors import InputError, quoted
from scenarios.language import tr
from scenarios.limits import MAX_MEMBERS
from scenarios.names import BRACKETS, folded, plain, wording

_NUMBER = re.compile(r"[+-]?(\d+(_\d+)*\.?\d*|\.\d+)(e[+-]?\d{1,3})?", re.IGNORECASE | re.ASCII)
_YES = {
    *("true", "yes", "y", "on", "1", "1.0", "√", "✓", "✔", "☑", "✅"),
    *("是", "真", "有", "开", "对", "启用", "开启"),
}
_NO = {
    *("false", "no", "n", "off", "0", "0.0", "×", "✗", "✘"),
    *("否", "假", "无", "关", "不", "没有", "停用", "禁用", "关闭", "不启用"),
}
_NOTHING = {"", "none", "null", "unset", "无", "無"}
NUMERALS = {word: str(n) for n, word in enumerate("零一二三四五六七八九十")} | {"两": "2"}
_LARGEST_SHARE = 2  # a value that goes no higher is a share, and may be given as a percentage
_UNITS = {
    "rounds": "轮|rounds?",
    "turns": "个?回合|turns?",
    "minutes": "分钟?|minutes?|mins?",
    "seconds": "秒钟?|seconds?|secs?|s",
}
_KINDS = {
    "int": ("a whole number", "整数"),
    "float": ("a number", "数"),
    "bool": ("true, false", "是或否"),
    "str": ("text", "文字"),
    "list": ("a list", "一份名单"),
    "NoneType": ("unset", "无（不设置）"),
}


def number_in(text: str) -> Decimal | None:
    text = plain(text)
    return Decimal(text) if len(text) <= 40 and _NUMBER.fullmatch(text) else None


def is_nothing(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and folded(raw) in _NOTHING)


def without_unit(raw: object, key: str) -> object:
    """A figure without the unit that its key names: 3轮 for respawn_rounds."""
    for name, unit in _UNITS.items():
        if name in key.split("_") and isinstance(raw, str):
            found = re.fullmatch(rf"(.{{1,40}}?)\s*(?:{unit})", wording(raw[:60]))
            return found[1] if found else raw
    return raw


def kind_in_words(kind: str, low: float | None = None, high: float | None = None) -> Text:
    """What a value of this kind and range may be."""
    english, chinese = _KINDS[kind]
    if low is not None and high is not None:
        return Text(en=f"{english} from {low:,} to {high:,}", zh=f"{low} 至 {high} 的{chinese}")
    if low is not None:
        return Text(en=f"{english} of {low:,} or more", zh=f"不小于 {low} 的{chinese}")
    if high is not None:
        return Text(en=f"{english} up to {high:,}", zh=f"不大于 {high} 的{chinese}")
    return Text(en=english, zh=chinese)


def _number(raw: object, low: float | None, high: float | None, whole: bool) -> Decimal:
    number = None
    if isinstance(raw, str):
        text = wording(raw[:50]).rstrip("张点个名次份血").removeprefix("×").strip()
        is_share = not whole and high is not None and high <= _LARGEST_SHARE
        if is_share and text.endswith("%") and (percent := number_in(text[:-1])) is not None:
            number = percent / 100
        else:
            number = number_in(NUMERALS.get(text, text))
    elif not isinstance(raw, bool) and isinstance(raw, int | float):
        number = Decimal(raw) if isinstance(raw, int) or math.isfinite(raw) else None
    if (
        number is None
        or abs(number) > 10**30
        or (whole and number != number.to_integral_value())
        or (low is not None and float(number) < low)
        or (high is not None and float(number) > high)
    ):
        wanted = kind_in_words("int" if whole else "float", low, high)
        raise InputError(tr("{} will not do; give {}", quoted(raw), wanted))
    return number


def as_int(raw: object, low: float | None = None, high: float | None = None) -> int:
    return int(_number(raw, low, high, whole=True))


def as_float(raw: object, low: float | None = None, high: float | None = None) -> float:
    return float(_number(raw, low, high, whole=False))


def as_bool(raw: object) -> bool:
    word = wording(str(raw))
    if word not in _YES | _NO:
        raise InputError(tr("{} will not do; give true or false", quoted(raw)))
    return word in _YES


def as_text(raw: object) -> str:
    if isinstance(raw, bool) or not isinstance(raw, str | int | float):
        raise InputError(tr("{} will not do; give a word or text", quoted(raw)))
    text = str(raw).strip()
    if re.search("[\ud800-\udfff]", text):
        raise InputError(tr("{} has bytes that are no text; check the encoding", ascii(text)[:60]))
    return text


def as_line(raw: object, longest: int) -> str:
    """A name or title. A control character could rewrite the terminal that shows it."""
    text = as_text(raw)
    if len(text) > longest or re.search(r"[\x00-\x1f\x7f-\x9f]", text):
        raise InputError(
            tr("{} will not do; give one line of up to {} characters", quoted(text), longest)
        )
    return text


def as_words(raw: object, most: int = MAX_MEMBERS) -> list[str]:
    """A list, or text whose items are set apart by commas, brackets, `+`, `/`, `、` or spaces."""
    words = _words(raw)
    if len(words) > most:
        raise InputError(tr("the list has {:,} items; the limit is {:,}", len(words), most))
    return words


def _words(raw: object) -> list[str]:
    if isinstance(raw, list | tuple):
        return [as_text(item) for item in raw]
    if is_nothing(raw):
        return []
    text = plain(as_text(raw)).removesuffix(".")
    if re.fullmatch(r"\[[^\[\]]*\]", text):
        text = text[1:-1]  # around the whole list
    marks = rf"[,;+/|、\n{re.escape(BRACKETS)}]"
    words = re.split(marks, text) if re.search(marks, text) else text.split()
    return [word for part in words if (word := part.strip(" \t\r\"'"))]
