"""Phrases as a reader sees them, and those nearest to a clause that was refused."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache, lru_cache
from math import log

from scenarios.language import Lang
from scenarios.names import plain
from scenarios.wording.cutting import QUOTE
from scenarios.wording.dialect import Dialect
from scenarios.wording.lexicon import Names
from scenarios.wording.numerals import TIMES, numerals_among
from scenarios.wording.patterns import Agreement, Choice, Literally, Piece, Slot
from scenarios.wording.rendering import Grammar, inflected, tidied
from scenarios.wording.words import words_of

Way = tuple[Piece, ...]
HINTS = 3
_LEAST_LIKENESS = 1.6


def ways_in(lang: Lang, dialect: Dialect, categories: tuple[str, ...]) -> Iterator[tuple[str, Way]]:
    """Each row's first pattern, unless that only passes another category on."""
    for category in categories:
        for row in dialect.table[category]:
            way = next(iter(row.patterns[lang].ways), ())
            if any(not isinstance(piece, Slot | Agreement) for piece in way) or len(way) > 2:
                yield category, way


def shown(way: Way, lang: Lang, dialect: Dialect) -> str:
    def piece_shown(piece: Piece) -> str:
        if isinstance(piece, Literally):
            return inflected(piece.text, Grammar())
        if isinstance(piece, Slot):
            return f"〈{dialect.guide.SLOTS[piece.category].label(lang)}〉"
        if isinstance(piece, Agreement) or (piece.need == "optional" and not piece.slots):
            return ""
        inner = "".join(map(piece_shown, piece.ways[0]))
        return f"[{inner}]" if piece.need == "optional" else inner

    return tidied("".join(map(piece_shown, way)), lang)


@lru_cache(maxsize=256)
def nearest_phrases(words: tuple[str, ...], lang: Lang, dialect: Dialect) -> tuple[str, ...]:
    def likeness(text: str) -> float:
        own = _own_words(lang, dialect)[text]
        if not set(own) & set(words):
            return 0
        blocks = SequenceMatcher(None, words, own, autojunk=False).get_matching_blocks()
        shared = [word for block in blocks for word in own[block.b : block.b + block.size]]
        pairs = sum(block.size - 1 for block in blocks if block.size)
        return (sum(rarity[word] for word in shared) + pairs) ** 2 / (
            sum(rarity[word] for word in own) + 6
        )

    rarity = _rarity(lang, dialect)
    scores = {text: likeness(text) for text in _own_words(lang, dialect)}
    nearest = sorted(scores, key=scores.__getitem__, reverse=True)[:HINTS]
    least = max(_LEAST_LIKENESS, scores[nearest[0]] / 2)
    return tuple(text for text in nearest if scores[text] >= least)


def strange_words(words: tuple[str, ...], lang: Lang, names: Names) -> list[str]:
    """Those that are in no phrase, number or name."""
    known = _vocabulary(lang, names.dialect).union(*names.card_words, *names.skill_words, TIMES)
    known = known.union(*(words[first:last] for _, first, last in numerals_among(words)))
    return [word for word in words if word not in known and word[0] != QUOTE]


@cache
def _vocabulary(lang: Lang, dialect: Dialect) -> frozenset[str]:
    def words_in(piece: Piece) -> Iterator[str]:
        if isinstance(piece, Literally):
            yield from piece.words
        elif isinstance(piece, Choice):
            yield from (word for way in piece.ways for part in way for word in words_in(part))

    rows = (row for rows in dialect.table.values() for row in rows)
    return frozenset(word for row in rows for word in words_in(row.patterns[lang]))


@cache
def _rarity(lang: Lang, dialect: Dialect) -> dict[str, float]:
    """A word that few phrases have says more of which one was meant."""
    phrases = _own_words(lang, dialect).values()
    counts = Counter(word for words in phrases for word in set(words))
    return {word: log(len(phrases) / count) for word, count in counts.items()}


@cache
def _own_words(lang: Lang, dialect: Dialect) -> dict[str, tuple[str, ...]]:
    """Each phrase, and its words without its slots. Steps come first, and so win ties."""
    categories = [category for _, some in dialect.guide.SECTIONS for category in some]
    categories.sort(key=lambda category: not category.endswith("_act"))
    texts = (shown(way, lang, dialect) for _, way in ways_in(lang, dialect, tuple(categories)))
    found = {
        text: words_of(plain(re.sub(r"〈.*?〉|[][【】]", " ", text)).lower()) for text in texts
    }
    # A bare word such as 摸牌阶段 shows nothing of how to write a clause.
    return {text: words for text, words in found.items() if "〈" in text or len(words) > 4}
