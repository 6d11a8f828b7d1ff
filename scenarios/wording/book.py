"""The phrase book: every phrase of the table, with a whole text that uses it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from scenarios.description import Data
from scenarios.language import Lang
from scenarios.wording.dialect import Dialect
from scenarios.wording.guide import COLUMNS
from scenarios.wording.hints import Way, shown, ways_in
from scenarios.wording.lexicon import Names
from scenarios.wording.patterns import Agreement, Literally, Piece, Slot
from scenarios.wording.reading import read
from scenarios.wording.refusals import TextError
from scenarios.wording.rendering import Grammar, agreeing, inflected, tidied


class Phrase(Data):
    pattern: str  # with its slots named, as in 摸〈数〉张牌
    example: str  # a whole text that reads


class Section(Data):
    title: str
    phrases: tuple[Phrase, ...]


class PhraseBook(Data):
    lang: Lang
    rules: tuple[str, ...]
    sections: tuple[Section, ...]

    def markdown(self, names: Names) -> str:
        lines = [names.dialect.guide.PREFACE(self.lang), "", *(f"- {rule}" for rule in self.rules)]
        for section in self.sections:
            lines += ["", f"## {section.title}", "", COLUMNS(self.lang), "|---|---|"]
            lines += [f"| {each.pattern} | {each.example} |" for each in section.phrases]
        return "\n".join(lines) + "\n"


def stored_at(lang: Lang, names: Names) -> Path:
    return Path(__file__).with_name(f"{names.dialect.book}-{lang}.json")


def phrase_book(lang: Lang, names: Names) -> PhraseBook:
    """As `scripts/phrase_books.py` last composed it. Its examples name only shipped cards."""
    return PhraseBook.model_validate_json(stored_at(lang, names).read_bytes())


def composed(lang: Lang, names: Names) -> PhraseBook:
    """Takes some seconds, since it reads every example."""
    dialect, sections = names.dialect, []
    for title, categories in dialect.guide.SECTIONS:
        phrases: dict[str, str] = {}
        for category, way in ways_in(lang, dialect, categories):
            if example := next(_examples(category, way, lang, names), None):
                phrases.setdefault(shown(way, lang, dialect), example)
        found = tuple(Phrase(pattern=key, example=text) for key, text in phrases.items())
        sections.append(Section(title=title(lang), phrases=found))
    rules = tuple(rule(lang) for rule in dialect.guide.SCOPE_RULES)
    return PhraseBook(lang=lang, rules=rules, sections=tuple(sections))


class _Sampler:
    """Fills a pattern's slots. Each attempt takes other samples, and the last fills them all."""

    ATTEMPTS = 4

    def __init__(self, lang: Lang, dialect: Dialect, attempt: int) -> None:
        self.lang, self.slots, self.attempt = lang, dialect.guide.SLOTS, attempt
        self.filled: list[str] = []
        self.grammar = Grammar()
        self.latest = ""  # of the samples

    def way(self, way: Way) -> str:
        return "".join(map(self._piece, way))

    def _piece(self, piece: Piece) -> str:
        if isinstance(piece, Literally):
            return inflected(piece.text, self.grammar)
        if isinstance(piece, Agreement):
            if piece.mark != "e":
                is_one_other = self.latest.startswith(("a ", "an ", "another ", "the ", "that "))
                self.grammar = agreeing(piece.mark, is_one_other, self.grammar)
            return ""
        if isinstance(piece, Slot):
            samples = self.slots[piece.category].samples(self.lang).split("|")
            text = samples[(self.attempt + self.filled.count(piece.category)) % len(samples)]
            self.filled.append(piece.category)
            self.latest = text
            if piece.category in ("n", "k", "how_many", "n_cards", "quantity"):
                self.grammar = replace(self.grammar, plural=text not in ("a", "1"))
            return text
        wanted = "quantity" in piece.slots or (piece.slots and self.attempt == self.ATTEMPTS - 1)
        return self.way(piece.ways[0]) if wanted or piece.need != "optional" else ""


def _examples(category: str, way: Way, lang: Lang, names: Names) -> Iterator[str]:
    dialect, contexts = names.dialect, names.dialect.guide.CONTEXTS
    instances = (_Sampler(lang, dialect, attempt).way(way) for attempt in range(_Sampler.ATTEMPTS))
    for instance in dict.fromkeys(tidied(each, lang) for each in instances):
        for carrier in dialect.guide.CARRIERS[category]:
            sentence = carrier(lang).replace("…", instance)
            for context in contexts if "¶" in sentence else contexts[:1]:
                text = sentence.replace("¶", context(lang))
                reader = replace(names, ownerless=True) if text[0] == "§" else names
                text = text.removeprefix("§")
                text = text[0].upper() + text[1:]
                try:
                    read(text, reader, "", as_card=reader is names)
                except TextError as error:
                    if error.is_unknown:
                        break
                else:
                    yield text
