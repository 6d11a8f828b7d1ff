"""A column of a table: its headings, and how its cells are read."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from scenarios.description import Text, Value
from scenarios.errors import InputError, Problem, collecting, quoted, refuse
from scenarios.files.values import as_bool, as_float, as_int, as_text, as_words, kind_in_words
from scenarios.language import tr
from scenarios.names import Vocabulary

MAX_WORDS = 100  # in one cell


@dataclass(frozen=True)
class Field:
    """A column. Its header is its id, either label or one of `headers`."""

    id: str
    label: Text
    kind: Literal["text", "int", "float", "bool", "word", "words"]
    low: float | None = None
    high: float | None = None
    # What a word may be. It is asked for late, so that it can include a plugin's skills.
    vocabulary: Callable[[], Vocabulary] | None = None
    optional: bool = False  # the column may be left out, and its cells empty
    default: Value = None  # for an empty cell; `words` gives [] and `text` gives ""
    headers: tuple[str, ...] = ()
    check: Callable[[str], object] | None = None  # refuses a text that makes no sense
    loose_headers: tuple[str, ...] = ()  # these name it only where no other column does
    joiner: str = ""  # a text that has one may run on over several cells, as `words` may
    adds_up: bool = False  # so a cell merged over rows could be each row's or their total
    names_row: bool = False  # rows under one merged name are one record
    rare: bool = False  # so a heading that is nearly its own is no misspelling
    # The table of the texts that its words name. Its cells may hold such texts too, so
    # `scan_table` leaves them to its caller.
    texts: str = ""
    named_in: str = ""  # a table of texts whose rows it may name too, though it holds no text

    @property
    def runs_on(self) -> bool:
        return self.kind == "words" or bool(self.joiner)

    @property
    def name(self) -> Text:
        """Its heading, as `init` writes it."""
        return Text(en=self.id, zh=self.label.zh)

    def blank(self) -> Value:
        if self.default is None and self.kind in ("words", "text"):
            return [] if self.kind == "words" else ""
        return self.default

    def accepts(self) -> Text:
        if self.vocabulary and self.kind == "word":
            names = self.vocabulary()
            return Text(
                en=", ".join(names.items),
                zh="、".join(names.in_language(word, "zh") for word in names.items),
            )
        kind = {"text": "str", "word": "str", "words": "list"}.get(self.kind, self.kind)
        return kind_in_words(kind, self.low, self.high)

    def read(self, raw: object) -> Value:
        if raw is None or (isinstance(raw, str) and not raw.strip()):
            if self.optional or self.kind == "words":
                return self.blank()
            raise InputError(tr("it is empty; {}", tr("give {}", self.accepts())))
        match self.kind:
            case "int":
                return as_int(raw, self.low, self.high)
            case "float":
                return as_float(raw, self.low, self.high)
            case "bool":
                return as_bool(raw)
            case "words":
                return self._read_words(raw)
        text = as_text(raw)
        if self.check:
            self.check(text)
        return self.vocabulary().resolve(text) if self.vocabulary else text

    def read_cells(self, cells: Sequence[str]) -> Value:
        """From the filled cells that one record has for it, in reading order."""
        if len(set(cells)) > 1 and not self.runs_on:
            raise InputError(
                tr("it is both {}; keep one", tr(" and ").join(map(quoted, cells[:2])))
            )
        if len(cells) > 1 and self.kind == "words":
            return self.read([word for cell in cells for word in self.split(cell)])
        return self.read(self.joiner.join(cells if self.joiner else cells[:1]))

    def split(self, raw: object) -> list[str]:
        is_one_name = isinstance(raw, str) and self.vocabulary and self.vocabulary().find(raw)
        return [str(raw)] if is_one_name else as_words(raw, MAX_WORDS)

    def knows(self, raw: str) -> bool:
        """Whether it is a list of its vocabulary's words. Quicker than a `read` that fails."""
        assert self.vocabulary
        names = self.vocabulary()
        with suppress(InputError):
            return all(names.find(n) for word in self.split(raw) for n in _names_in(word, names))
        return False

    def _read_words(self, raw: object) -> list[str]:
        words = self.split(raw)
        if self.vocabulary is None:
            return words
        vocabulary = self.vocabulary()
        words = [part for word in words for part in _names_in(word, vocabulary)]
        problems: list[Problem] = []
        found: list[str] = []
        for word in words:
            with collecting(problems):
                found.append(vocabulary.resolve(word))
                if found[-1] in found[:-1]:
                    raise InputError(tr("{} is listed twice; list it once", found[-1]))
        refuse(problems)
        return found


def _names_in(word: str, vocabulary: Vocabulary) -> list[str]:
    """A space or a parenthesis is within a name, unless it stands between names."""
    parts = re.findall(r"[^\s()]+", word)
    if len(parts) > 1 and not vocabulary.find(word) and all(map(vocabulary.find, parts)):
        return parts
    return [word]
