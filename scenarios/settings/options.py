"""The syntax of --set, --vary, --variant and counts. What a key means is settled later."""

import re
from collections.abc import Iterable
from decimal import Decimal

from scenarios.description import Value
from scenarios.errors import InputError, Problem, collecting, located, quoted, refuse
from scenarios.files.spans import with_dots
from scenarios.files.values import NUMERALS, number_in
from scenarios.language import later, tr
from scenarios.limits import MAX_GAMES, MAX_POINTS
from scenarios.names import plain, wording

_MULTIPLIERS = {"k": 10**3, "m": 10**6, "w": 10**4, "千": 10**3, "万": 10**4, "亿": 10**8}
_QUOTED = r"""["“”＂][^"“”＂]*["“”＂]|['‘’][^'‘’]*['‘’]"""
_GROUP = rf"{_QUOTED}|[\[［【][^\]］】]*[\]］】]"
_RANGE = re.compile(r"([^:]*?)\.\.([^:]*?)\s*(?:(?::|步长|间隔|每隔|step|by)\s*(.*))?")
_FIGURE = re.compile(r"(.*[\d.])\s*(%|[^\W\d]*)")  # and its unit
# A card text has commas, semicolons and spaces of its own.
_TEXT_KEY = r"[^\s=＝,，;；]+[.．。](?i:text|描述|效果|文本|description)"
_TEXT_SETTING = re.compile(
    rf"({_TEXT_KEY})\s*[=＝]\s*({_QUOTED}(?=[\s,，;；]|$)|.*?(?=[\s,，;；]+[\w.]{{2,}}\s*[=＝]|$))",
    re.DOTALL,
)
_VARY_FORMS = later("write KEY=2..10, KEY=2..10:2 or KEY=3,6")


def _unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if re.fullmatch(_QUOTED, text) else text


def _split(text: str, marks: str) -> list[str]:
    """At the marks that are not inside quotes or brackets."""
    parts = [""]
    for piece in re.findall(rf"{_GROUP}|.", text, re.DOTALL):
        if len(piece) == 1 and piece in marks:
            parts.append("")
        else:
            parts[-1] += piece
    return parts


def _number(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() else float(number)


def parse_value(text: str) -> Value:
    """A number or a truth value if it is written as one, and otherwise the text."""
    if (number := number_in(text)) is not None and abs(number) < 10**18:
        return _number(number)
    return {"true": True, "false": False}.get(plain(text).lower(), _unquoted(text))


def _assignments(options: Iterable[str], source: str, form: str) -> dict[str, str]:
    found: dict[str, str] = {}
    problems: list[Problem] = []
    for option in options:
        sign = "[=＝]" if re.search("[=＝]", option) else "[:：]"
        key, *value = re.split(sign, _unquoted(option), maxsplit=1)
        key = plain(key)
        if not key or not value:
            problems.append(Problem(tr("cannot read {}; {}", quoted(option), form), source=source))
        elif key in found:
            problems.append(Problem(tr("it is given twice; keep one"), key, source))
        else:
            found[key] = value[0].strip()
    refuse(problems)
    return found


def is_text_key(key: str) -> bool:
    return bool(re.fullmatch(_TEXT_KEY, plain(key)))


def parse_settings(options: Iterable[str], source: str = "--set") -> dict[str, Value]:
    assignments = _assignments(options, source, tr("write KEY=VALUE, such as starting_cards=5"))
    return {
        key: _unquoted(text) if key == "title" else parse_value(text)
        for key, text in assignments.items()
    }


def parse_variant(text: str) -> dict[str, Value]:
    """Several `KEY=VALUE`, set apart by spaces, commas or semicolons."""
    options: list[str] = []
    texts = [f"{key}={value}" for key, value in _TEXT_SETTING.findall(_unquoted(text))]
    rest = _TEXT_SETTING.sub(" ", _unquoted(text))
    tight = re.sub(rf"({_GROUP})|\s*[=＝]\s*", lambda found: found[1] or "=", rest)
    for part in filter(None, _split(tight, " \t\n\u3000\xa0,，;；")):
        if options and "=" not in part and options[-1].partition("=")[0] != "title":
            options[-1] += f",{part}"  # the rest of a list
        else:
            options.append(part)
    return parse_settings(options + texts or [text], "--variant")


def _expand(item: str) -> list[Value]:
    if not item.strip():
        raise InputError(tr("a value is missing; {}", _VARY_FORMS))
    if re.search(rf"[/\\]|^(?:{_GROUP})$", item.strip()):
        return [parse_value(item)]
    dotted = with_dots(item, dashes=False)
    if re.search(r"\.\.|~", plain(item)) or re.match(r"[-+.]?\d.*\.\.[-+.]?\d", dotted):
        return _range(item, dotted)
    return [parse_value(item)]


def figures_in(value: object) -> list[object]:
    """For a key that takes figures: 2-4 and 2 3 4. For another, 8-8 could be a pick order."""
    if isinstance(value, str) and re.match(r"[-+.]?\d", plain(value)):
        if (dotted := with_dots(value)).count("..") == 1:
            return [*_range(value, dotted)]
        if all(number_in(part) is not None for part in value.split()):
            return [*map(parse_value, value.split())]
    return [value]


def _range(item: str, dotted: str) -> list[Value]:
    """Its values keep their unit, such as % or 轮, for the key to judge."""
    span = _RANGE.fullmatch(dotted)
    parts = [_FIGURE.fullmatch(part.strip()) for part in span.groups("1")] if span else []
    figures = [number_in(part[1]) for part in parts if part]
    units = {part[2] for part in parts if part} - {""}
    if span is None or len(figures) < 3 or len(units) > 1:
        raise InputError(tr("cannot read the range {}; {}", quoted(item), _VARY_FORMS))
    start, stop, step = figures
    if start is None or stop is None or step is None:
        raise InputError(tr("cannot read the range {}; {}", quoted(item), _VARY_FORMS))
    if stop < start:
        raise InputError(tr("the range runs backward; write {}..{}", span[2], span[1]))
    if step <= 0:
        raise InputError(tr("the step must be more than 0; {}", _VARY_FORMS))
    if span[3] is None and any(end != end.to_integral_value() for end in (start, stop)):
        raise InputError(
            tr("a range of fractions needs a step, such as {}..{}:0.1", span[1], span[2])
        )
    if (stop - start) / step >= MAX_POINTS:
        raise InputError(
            tr("the range has over {:,} values, the limit; take larger steps", MAX_POINTS)
        )
    values = [_number(start + step * index) for index in range(int((stop - start) / step) + 1)]
    return [f"{value}{''.join(units)}" if units else value for value in values]


def parse_vary(options: Iterable[str]) -> dict[str, list[Value]]:
    """`KEY=` ranges and values, set apart by commas. A list is `a+b+c` or `[a,b,c]`.

    Card texts are set apart by `|`, or by a comma after a full stop.
    """
    axes: dict[str, list[Value]] = {}
    problems: list[Problem] = []
    for key, text in _assignments(options, "--vary", _VARY_FORMS).items():
        with collecting(problems, key, "--vary"):
            values = axes[key] = []
            if is_text_key(key):
                values += map(_unquoted, re.split(r"[|｜]|(?<=[。.\"])\s*[,，]", text))
                continue
            for item in _split(text, ",，、;；"):
                values += _expand(item)
                if len(values) > MAX_POINTS:
                    raise InputError(tr("it has over {:,} values, the limit", MAX_POINTS))
    refuse(problems)
    return axes


def parse_count(
    count: str | int | float, option: str = "--games", low: int = 1, high: int = MAX_GAMES
) -> int:
    """Also `1e6`, `100k`, `2.5m`, `10万`, `1_000_000` and `1,000,000`."""
    text = re.sub(r"\s*(?:[局场盘次]|games?)$", "", wording(str(count)))
    multiplier = _MULTIPLIERS.get(text[-1:], 1)
    text = text[:-1].strip() if multiplier > 1 else text
    if re.fullmatch(r"\d{1,3}([, ]\d{3})+", text):
        text = re.sub("[, ]", "", text)
    number = number_in(NUMERALS.get(text, text))
    with located(source=option):
        if multiplier == 1 and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
            raise InputError(
                tr("{} could be thousands or a fraction; write {}", text, text.replace(".", ""))
            )
        if number is None or not low <= number * multiplier <= high or number * multiplier % 1:
            forms = tr(", such as 5000, 100k or 1e6") if high >= 10**6 else ""
            raise InputError(
                tr(
                    "{} will not do; give a whole number from {:,} to {:,}{}",
                    quoted(count),
                    low,
                    high,
                    forms,
                )
            )
        return int(number * multiplier)
