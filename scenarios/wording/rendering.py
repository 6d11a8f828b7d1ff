"""One phrase in words, from the first row of the table that fits it."""

import re
from dataclasses import dataclass, replace
from typing import Any

from scenarios.language import Lang
from scenarios.wording.lexicon import Names
from scenarios.wording.numerals import TIMES, in_words
from scenarios.wording.patterns import Agreement, Choice, Literally, Piece, Row, Slot, matches
from scenarios.wording.tree import YOU, node, number, spelling
from scenarios.wording.words import conjugated, with_s

_COUNTING = ("n", "k", "how_many", "quantity", "n_cards", "points")
_EACH = {"zh": "各", "en": " each "}
_FULL_WIDTH = str.maketrans({",": "，"})
_HALF_WIDTH = str.maketrans({"（": "(", "）": ")"})


@dataclass(frozen=True)
class Grammar:
    """What English words must agree with."""

    third_person: bool = False
    plural: bool = False
    figures: bool = False


class Renderer:
    def __init__(self, lang: Lang, names: Names) -> None:
        self.lang, self.names, self.table = lang, names, names.dialect.table
        self._known: dict[tuple[str, str, Grammar], str | None] = {}
        self._under_way: set[tuple[str, str]] = set()

    def clause(self, category: str, value: Any) -> str:
        text = self.phrase(category, value, Grammar())
        if text is None:
            raise ValueError(f"no phrase says {spelling(value)}")
        return tidied(text, self.lang)

    def phrase(self, category: str, value: Any, grammar: Grammar) -> str | None:
        if category not in self.table:
            return self._name(category, value, grammar)
        key = category, spelling(value)
        if key in self._under_way:
            return None
        if (known := self._known.get((*key, grammar))) is not None:
            return known
        self._under_way.add(key)
        inner = replace(grammar, figures=category == "k" or (grammar.figures and category == "n"))
        if category == "term" or (category == "n" and value["op"] != "number"):
            inner = replace(grammar, figures=True)
        texts = (self._by_row(row, value, inner) for row in self.table[category] if row.printed)
        found = next((text for text in texts if text is not None), None)
        self._under_way.remove(key)
        self._known[*key, grammar] = found
        return found

    def _name(self, category: str, value: Any, grammar: Grammar) -> str | None:
        zh = self.lang == "zh"
        if category == "numeral_times":
            return next((word for word, times in TIMES.items() if times == value), None)
        if category == "numeral":
            if grammar.figures:
                return str(value)
            return "a" if value == 1 and not zh else in_words(value, self.lang)
        if not isinstance(value, str):
            return None
        if category == "card_name":
            name = self.names.card_name(value, self.lang)
            return f"【{name}】" if zh else with_s(name) if grammar.plural else name
        return f"“{value}”" if zh else f'"{value}"'

    def _by_row(self, row: Row, value: Any, grammar: Grammar) -> str | None:
        found = []
        for values in matches(row.template, value):
            said = self._choice(row.patterns[self.lang], values, grammar, frozenset(values))
            if said is not None:
                found.append(said[0])
        return min(found, key=len, default=None)

    def _choice(
        self, choice: Choice, values: dict[str, Any], grammar: Grammar, wanted: frozenset[str]
    ) -> tuple[str, Grammar] | None:
        if choice.need == "optional" and not wanted:
            return "", grammar
        # A way that would have to say "any card" for a missing slot comes last.
        for way in sorted(choice.ways, key=lambda way: _lacks_slot(way, values)):
            if wanted <= Choice((way,)).slots and (said := self._way(way, values, grammar)):
                return said
        return ("", grammar) if choice.need == "printed" and not wanted else None

    def _way(
        self, way: tuple[Piece, ...], values: dict[str, Any], grammar: Grammar
    ) -> tuple[str, Grammar] | None:
        texts: list[str] = []
        last: Any = None
        for piece in way:
            if isinstance(piece, Literally):
                texts.append(inflected(piece.text, grammar))
            elif piece == Agreement("e"):
                texts.append(_EACH[self.lang] if last and _is_several(last) else "")
            elif isinstance(piece, Agreement):
                is_one_other = piece.mark == "^" and last != YOU and not _is_several(last)
                grammar = agreeing(piece.mark, is_one_other, grammar)
            elif isinstance(piece, Slot):
                last = values.get(piece.name, node("any"))
                text = self.phrase(piece.category, last, grammar)
                if text is None:
                    return None
                texts.append(text)
                if piece.category in _COUNTING:
                    grammar = replace(grammar, plural=_is_many(last))
            else:
                said = self._choice(piece, values, grammar, piece.slots & frozenset(values))
                if said is None:
                    return None
                texts.append(said[0])
                last = values.get("who") if "who" in piece.slots else last
                grammar = said[1]
        return "".join(texts), grammar


def _lacks_slot(way: tuple[Piece, ...], values: dict[str, Any]) -> bool:
    return any(isinstance(piece, Slot) and piece.name not in values for piece in way)


def _is_several(subject: Any) -> bool:
    if subject["op"] == "choose":
        return _is_many(subject["how"])
    several = ("all", "both", "seen", "revealed", "handled")
    return subject["op"] in several or bool(subject.get("plural"))


def _is_many(count: Any) -> bool:
    while count["op"] in ("marked", "alike_in", "totalling"):
        count = count["how"]
    if count["op"] == "some":
        count = (
            count["amount"]
            if count.get("most", node("unlimited"))["op"] == "unlimited"
            else count["most"]
        )
    return bool(count != number(1))


def agreeing(mark: str, is_one_other: bool, grammar: Grammar) -> Grammar:
    """`is_one_other`: whether the latest slot holds one character, who is not "you"."""
    if mark in "*1":
        return replace(grammar, plural=mark == "*")
    if mark == "^":
        return replace(grammar, third_person=is_one_other)
    return replace(grammar, third_person=mark == "%" and not grammar.plural)


def inflected(text: str, grammar: Grammar) -> str:
    text = re.sub(r"(\w+)~", lambda verb: conjugated(verb[1], grammar.third_person), text)
    return re.sub(r"(\w+)#", lambda noun: with_s(noun[1]) if grammar.plural else noun[1], text)


_ARTICLES = (
    (r"\b(at least|up to|exactly|only) a\b", r"\1 one"),
    (r"\ba (to|of|time|or more|fewer)\b", r"one \1"),
    (r"\ba other\b", "one other"),
    (r"\ba (?=[aeioAEIO]|un(?!it))", "an "),
    (r"s's\b", "s'"),
    (r"\+ (?=\w)", "+"),
    (r"(?<= )- (?=\w)", "-"),
)


def tidied(text: str, lang: Lang) -> str:
    if lang == "zh":
        return text.translate(_FULL_WIDTH)
    text = " ".join(text.translate(_HALF_WIDTH).split())
    text = re.sub(r" (?='s\b|[,)])|(?<=\() ", "", text)
    for pattern, better in _ARTICLES:
        text = re.sub(pattern, better, text)
    return text
