"""One clause to all of its readings, by lark's Earley parser.

Earley's work grows with the grammar, and a clause needs little of ours. So each clause gets a
grammar of its own: the phrases whose words it has in order, and its own numbers and names.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from lark import Token
from lark.common import LexerConf, ParserConf
from lark.exceptions import UnexpectedInput
from lark.grammar import NonTerminal, Rule, Terminal
from lark.parsers.earley import Parser
from lark.parsers.earley_forest import SymbolNode

from scenarios.language import Lang, tr
from scenarios.wording.cutting import QUOTE
from scenarios.wording.dialect import Dialect
from scenarios.wording.lexicon import Names
from scenarios.wording.numerals import TIMES, numerals_among
from scenarios.wording.patterns import Choice, Literally, Piece, Slot, filled
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import Node, Numeral, spelling

MAX_READINGS = 60  # of any part of a clause
_LONGEST_NAME = 12

Words = tuple[str, ...]
Symbols = tuple[str | Slot, ...]
# For each rule (its category, and its words and slots): the templates that it fills.
Meanings = dict[tuple[str, tuple[Terminal | NonTerminal, ...]], list[tuple[Any, list[str]]]]


def readings(words: Words, lang: Lang, names: Names) -> list[Node]:
    """Shared between calls: copy before changing."""
    return _readings(words, lang, names.dialect, tuple(_names_among(words, names)))


def _names_among(words: Words, names: Names) -> Iterator[tuple[str, Words, str]]:
    for start, word in enumerate(words):
        if word[0] == QUOTE:
            yield "label", (word,), word[1:]
            yield "skill", (word,), word[1:]
        for end in range(start + 1, min(len(words), start + _LONGEST_NAME) + 1):
            part = words[start:end]
            if part in names.card_words:
                yield "card_name", part, names.card_words[part]
            if part in names.skill_words:
                yield "skill", part, names.skill_words[part]


@lru_cache(maxsize=4096)
def _readings(
    words: Words, lang: Lang, dialect: Dialect, named: tuple[tuple[str, Words, str], ...]
) -> list[Node]:
    meanings: Meanings = {}

    def add(category: str, symbols: Symbols, template: Any) -> None:
        body = tuple(
            NonTerminal(each.category) if isinstance(each, Slot) else Terminal(each)
            for each in symbols
        )
        slots = [each.name for each in symbols if isinstance(each, Slot)]
        meanings.setdefault((category, body), []).append((template, slots))

    for category, part, meant in named:
        add(category, part, meant)
    for value, first, last in numerals_among(words):
        add("numeral", words[first:last], value)
    for word in TIMES.keys() & set(words):
        add("numeral_times", (word,), TIMES[word])
    for category, rows in dialect.table.items():
        for row in rows:
            for symbols, _ in _fitting(row.patterns[lang], words, 0):
                if symbols:
                    add(category, symbols, row.template)
    rules = _usable(meanings)
    if not rules:
        return []
    parser = Parser(
        LexerConf([], re),
        ParserConf(rules, {}, ["line"]),
        lambda terminal, token: terminal.name == token.type,
        resolve_ambiguity=False,
        tree_class=None,
    )
    try:
        forest = parser.parse(_Lexer(words), "line")  # type: ignore[no-untyped-call]
    except UnexpectedInput:
        return []
    return _Forest(meanings).values(forest)


class _Lexer:
    def __init__(self, words: Words) -> None:
        self.words = words

    def lex(self, _expected: object) -> Iterator[Token]:
        return (Token(word, word) for word in self.words)


def _fitting(piece: Piece, words: Words, start: int) -> list[tuple[Symbols, int]]:
    """The piece's spellings that fit in order into words[start:], and where each could end."""
    if isinstance(piece, Slot):
        return [((piece,), start + 1)] if start < len(words) else []
    if isinstance(piece, Literally):
        wanted = piece.words
        if not wanted:
            return [((), start)]
        if wanted[0] in words:
            for at in range(start, len(words)):
                if words[at : at + len(wanted)] == wanted:
                    return [(wanted, at + len(wanted))]
        return []
    if not isinstance(piece, Choice):
        return [((), start)]
    found: list[tuple[Symbols, int]] = [] if piece.need == "needed" else [((), start)]
    for way, needed in zip(piece.ways, piece.needed_words, strict=True):
        if not needed.issubset(words):
            continue
        begun: list[tuple[Symbols, int]] = [((), start)]
        for part in way:
            begun = [(a + b, end) for a, at in begun for b, end in _fitting(part, words, at)]
            if not begun:
                break
        found += begun
    return found


def _usable(meanings: Meanings) -> list[Rule]:
    """The rules that can be part of a whole line."""
    needs = {key: {s.name for s in key[1] if not s.is_term} for key in meanings}
    complete: set[str] = set()
    while more := {key[0] for key, wanted in needs.items() if wanted <= complete} - complete:
        complete |= more
    needs = {key: wanted for key, wanted in needs.items() if wanted <= complete}
    reached = {"line"}
    while (
        more := {n for key, wanted in needs.items() if key[0] in reached for n in wanted} - reached
    ):
        reached |= more
    return [Rule(NonTerminal(name), list(body)) for name, body in needs if name in reached]


class _Forest:
    """Works out the values of lark's shared forest, once for each of its nodes."""

    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings
        self.known: dict[int, list[Any]] = {}

    def values(self, symbol: Any) -> list[Any]:
        if id(symbol) not in self.known:
            found: dict[str, Any] = {}
            for packed in symbol.children:
                rule = packed.rule
                for template, slots in self.meanings[rule.origin.name, tuple(rule.expansion)]:
                    for values in self._fillings(packed):
                        value = filled(template, dict(zip(slots, values, strict=True)))
                        if type(value) is int:
                            value = Numeral.spelt(value, symbol.start, symbol.end)
                        found.setdefault(spelling(value), value)
                        if len(found) > MAX_READINGS:
                            raise SenseError(tr("it can be read in too many ways; split it up"))
            self.known[id(symbol)] = [found[key] for key in sorted(found)]
        return self.known[id(symbol)]

    def _fillings(self, packed: Any) -> Iterator[tuple[Any, ...]]:
        lasts: list[tuple[Any, ...]] = [()]
        if isinstance(packed.right, SymbolNode):
            lasts = [(value,) for value in self.values(packed.right)]
        if packed.left is None:
            yield from lasts
            return
        for earlier in packed.left.children:
            for begun in self._fillings(earlier):
                yield from (begun + last for last in lasts)
