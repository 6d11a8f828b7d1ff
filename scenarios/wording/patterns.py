"""The notation of the phrase table.

A row joins a template, which is the node that it makes, to Chinese and English patterns:

    row("draw(amount=n)", "摸{n}张牌", "draw~ {n} card#")

    {n}        a slot, filled by a phrase of the category `n` ({n2} is a second one)
    (a|b)      either; the first is printed. So too for a bare a|b
    [a]        optional, and printed only for the sake of a slot in it
    <a>        optional, but printed
    （a）＜＞   real brackets and signs
    draw~      an English verb, which agrees with the slot before the latest ^
    card#      an English noun, which agrees with the latest number
    ¦! ¦%      from here on: bare verbs; verbs that agree with the nouns
    ¦* ¦1      from here on: plural nouns; singular nouns
    ¦e         prints 各 or "each", if the slot before it is several characters

In a template, bare arguments are the node's parts, a whole number is an amount, and a name that
is no slot is a node without operands.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from scenarios.language import Lang
from scenarios.names import plain
from scenarios.wording.tree import ANY, JOINS, joined, number
from scenarios.wording.words import words_of


@dataclass(frozen=True)
class Slot:
    name: str

    @property
    def category(self) -> str:
        return self.name.rstrip("0123456789")


@dataclass(frozen=True)
class Literally:
    text: str

    @cached_property
    def words(self) -> tuple[str, ...]:
        return words_of(plain(re.sub("[~#【】]", "", self.text)).lower())


@dataclass(frozen=True)
class Agreement:
    mark: str


@dataclass(frozen=True)
class Choice:
    ways: tuple[tuple["Piece", ...], ...]
    need: Literal["needed", "optional", "printed"] = "needed"

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset(name for way in self.ways for name in slots_in(way))

    @cached_property
    def needed_words(self) -> tuple[frozenset[str], ...]:
        """For each way, the words that every spelling of it has."""
        return tuple(
            frozenset(word for piece in way if isinstance(piece, Literally) for word in piece.words)
            for way in self.ways
        )


Piece = Slot | Literally | Agreement | Choice
_ADJECTIVE_ORDER = {"wounded": 0, "not": 1, "gender": 3}
_PIECES = re.compile(r"\{\w+\}|¦.|[()\[\]<>|^]|[^(){}\[\]<>|^¦]+")
_OPENERS: dict[str, Literal["needed", "optional", "printed"]] = {
    "(": "needed",
    "[": "optional",
    "<": "printed",
}


def slots_in(pieces: tuple[Piece, ...]) -> Iterator[str]:
    for piece in pieces:
        if isinstance(piece, Slot):
            yield piece.name
        elif isinstance(piece, Choice):
            yield from piece.slots


def _ways(pieces: Iterator[str]) -> tuple[tuple[Piece, ...], ...]:
    ways: list[list[Piece]] = [[]]
    for text in pieces:
        if text in ")]>":
            break
        if text == "|":
            ways.append([])
        elif text in _OPENERS:
            ways[-1].append(Choice(_ways(pieces), _OPENERS[text]))
        elif text[0] == "{":
            ways[-1].append(Slot(text[1:-1]))
        elif text[0] in "^¦":
            ways[-1].append(Agreement(text[-1]))
        else:
            ways[-1].append(Literally(text))
    return tuple(tuple(way) for way in ways if way)


def _template(source: ast.expr, slots: frozenset[str], key: str = "") -> Any:
    match source:
        case ast.Name(id=name):
            return Slot(name) if name in slots else {"op": name.rstrip("_")}
        case ast.Constant(value=value):
            return number(value) if type(value) is int and key != "value" else value
        case ast.List(elts=items):
            return [_template(item, slots) for item in items]
        case ast.Call(func=ast.Name(id=name), args=parts, keywords=operands):
            made = {str(o.arg): _template(o.value, slots, str(o.arg)) for o in operands}
            if parts:
                made["parts"] = [_template(part, slots) for part in parts]
            return {"op": name.rstrip("_"), **made}
    raise ValueError(f"not a template: {ast.unparse(source)}")


@dataclass(frozen=True, eq=False)
class Row:
    source: str
    zh: str
    en: str
    printed: bool = True  # False: another way to write what an earlier row prints

    @cached_property
    def patterns(self) -> dict[Lang, Choice]:
        return {
            "zh": Choice(_ways(iter(_PIECES.findall(self.zh)))),
            "en": Choice(_ways(iter(_PIECES.findall(self.en)))),
        }

    @cached_property
    def template(self) -> Any:
        slots = frozenset(re.findall(r"\{(\w+)\}", self.zh + self.en))
        return _template(ast.parse(self.source, mode="eval").body, slots)


def row(template: str, zh: str, en: str) -> Row:
    return Row(template, zh, en)


def also(template: str, zh: str, en: str = "") -> Row:
    """A row that is read but never printed."""
    return Row(template, zh, en, printed=False)


def same(category: str) -> Row:
    """Any phrase of another category."""
    return Row(category, f"{{{category}}}", f"{{{category}}}")


def terms(**spellings: tuple[str, str]) -> list[Row]:
    """Rows that each stand for a word."""
    return [Row(repr(word), zh, en) for word, (zh, en) in spellings.items()]


def filled(template: Any, values: Mapping[str, Any]) -> Any:
    """The template's node. An operand whose slot is empty is left out."""
    if isinstance(template, Slot):
        return values.get(template.name)
    if isinstance(template, list):
        return [item for each in template if (item := filled(each, values)) is not None]
    if not isinstance(template, dict):
        return template
    made = {key: filled(each, values) for key, each in template.items()}
    if made["op"] in JOINS:
        return joined(made["op"], made["parts"])
    return {key: value for key, value in made.items() if value is not None and value != ANY}


def matches(template: Any, value: Any) -> Iterator[dict[str, Any]]:
    """Each filling of the template's slots that gives this value."""
    if isinstance(template, Slot):
        yield {} if value is None else {template.name: value}
    elif isinstance(template, list):
        if isinstance(value, list) and len(value) == len(template):
            yield from _all_match(list(zip(template, value, strict=True)))
    elif not isinstance(template, dict):
        if template == value:
            yield {}
    elif isinstance(value, dict):
        if template["op"] in JOINS:
            for halves in _halves(template["op"], value):
                yield from matches(template["parts"], halves)
        elif template["op"] == value["op"] and value.keys() <= template.keys():
            yield from _all_match([(each, value.get(key)) for key, each in template.items()])


def _halves(op: str, value: dict[str, Any]) -> Iterator[list[Any]]:
    if value["op"] != op:
        if op == "and" and value != ANY:
            yield [value, ANY]
        return
    parts = value["parts"]
    if op == "and":
        parts = sorted(parts, key=lambda part: _ADJECTIVE_ORDER.get(part["op"], 2))
    for at in range(len(parts) if op == "and" else 1):
        yield [parts[at], joined(op, parts[:at] + parts[at + 1 :])]


def _all_match(pairs: list[tuple[Any, Any]]) -> Iterator[dict[str, Any]]:
    if not pairs:
        yield {}
        return
    for first in matches(*pairs[0]):
        for rest in _all_match(pairs[1:]):
            if all(rest.get(name, value) == value for name, value in first.items()):
                yield first | rest
