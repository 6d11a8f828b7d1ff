"""What a table of content holds: its columns, and how its rows are named and counted."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from scenarios.description import Named, Text, Value
from scenarios.errors import InputError, Problem, collecting, refuse
from scenarios.limits import MAX_CARDS, MAX_MEMBERS
from scenarios.names import Vocabulary, named
from scenarios.scenario import Row
from scenarios.values import as_bool, as_float, as_int, as_text, as_words, kind_in_words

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

    def blank(self) -> Value:
        if self.default is None and self.kind in ("words", "text"):
            return [] if self.kind == "words" else ""
        return self.default

    def accepts(self) -> Text:
        if self.vocabulary and self.kind == "word":
            words = self.vocabulary().items
            return Text(en=", ".join(words), zh="、".join(words))
        kind = {"text": "str", "word": "str", "words": "list"}.get(self.kind, self.kind)
        return kind_in_words(kind, self.low, self.high)

    def read(self, raw: object) -> Value:
        if raw is None or (isinstance(raw, str) and not raw.strip()):
            if self.optional or self.kind == "words":
                return self.blank()
            raise InputError(f"it is empty; give {self.accepts().en}")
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

    def _read_words(self, raw: object) -> list[str]:
        words = as_words(raw, MAX_WORDS)
        if self.vocabulary is None:
            return words
        vocabulary = self.vocabulary()
        problems: list[Problem] = []
        found: list[str] = []
        for word in words:
            with collecting(problems):
                found.append(vocabulary.resolve(word))
                if found[-1] in found[:-1]:
                    raise InputError(f"{found[-1]} is listed twice; list it once")
        refuse(problems)
        return found


# The first columns of a table whose rows have names. Any one of the three is enough.
NAME_FIELDS = (
    Field("id", Text(en="id", zh="标识"), "text", optional=True, headers=("代号", "拼音")),
    Field(
        "name_en",
        Text(en="English name", zh="英文名"),
        "text",
        optional=True,
        headers=("english", "英文", "英文名称"),
    ),
    Field(
        "name_zh",
        Text(en="Chinese name", zh="名称"),
        "text",
        optional=True,
        headers=("name", "chinese", "名字", "姓名", "中文名", "中文名称"),
    ),
)


@dataclass(frozen=True, eq=False)
class Table:
    """`[content] ID = "file"` replaces it.

    If its fields start with NAME_FIELDS, `[ID.row] field = value` edits or adds a row, and
    `mute = "skill"` takes a word out of the row's `skills` field.
    """

    id: str  # "generals"
    noun: Text  # "general"
    fields: tuple[Field, ...]
    shipped: Path  # a CSV, read as users' are
    max_rows: int = MAX_MEMBERS

    @property
    def has_names(self) -> bool:
        return self.fields[: len(NAME_FIELDS)] == NAME_FIELDS

    def names(self, rows: list[Row]) -> Vocabulary:
        return Vocabulary(self.noun.en, map(row_name, rows))

    def tidy(self, rows: list[Row]) -> list[Row]:
        """A file's rows as the scenario keeps them."""
        return rows


@dataclass(frozen=True, eq=False)
class Deck(Table):
    """The table that `[deck] card = copies` changes: a named row a card, with a `count` field.

    A deck that lists each physical card overrides the three methods.
    """

    max_rows: int = MAX_CARDS

    def cards(self, rows: list[Row]) -> Vocabulary:
        """Every card that may be put in it."""
        return self.names(rows)

    def copies(self, rows: list[Row]) -> dict[str, int]:
        return {str(row["id"]): as_int(row["count"]) for row in rows}

    def with_copies(self, rows: list[Row], card: str, copies: int) -> list[Row]:
        return [row | {"count": copies} if row["id"] == card else row for row in rows]


def row_name(row: Row) -> Named:
    return named(str(row["id"]), str(row["name_en"]), str(row["name_zh"]))


def words_in(row: Row, field: str) -> list[str]:
    words = row.get(field)
    return words if isinstance(words, list) else []
