"""What a table of content holds: its columns, and how its rows are named and counted."""

import dataclasses
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from scenarios.description import Named, Text, Value
from scenarios.errors import InputError, quoted
from scenarios.files.fields import Field
from scenarios.files.values import as_int, as_line
from scenarios.language import tr
from scenarios.limits import MAX_CARDS, MAX_MEMBERS
from scenarios.names import Vocabulary, named, plain
from scenarios.scenario import Row

MAX_NAME_LENGTH = 60
_ROW_NOUNS = ("武将", "野将", "角色", "人物", "怪物", "事件")

# The first columns of a table whose rows have names. Any one of the three is enough.
NAME_FIELDS = (
    Field(
        "id",
        Text(en="id", zh="标识"),
        "text",
        optional=True,
        headers=("代号", "拼音"),
        names_row=True,
    ),
    Field(
        "name_en",
        Text(en="English name", zh="英文名"),
        "text",
        optional=True,
        headers=("english", "英文", "英文名称"),
        names_row=True,
    ),
    Field(
        "name_zh",
        Text(en="Chinese name", zh="名称"),
        "text",
        optional=True,
        headers=("name", "chinese", "名字", "姓名", "中文名", "中文名称"),
        loose_headers=(
            *("中文", "general", "character", "monster", "event", "card", "牌名", "卡牌"),
            *(noun + end for noun in _ROW_NOUNS for end in ("", "名", "名称")),
        ),
        names_row=True,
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
    shipped: Path | None = None  # a CSV, read as users' are
    max_rows: int = MAX_MEMBERS
    packs: Mapping[str, Path] = dataclasses.field(default_factory=dict)  # more such CSVs, by pack

    @property
    def has_names(self) -> bool:
        return all(field.names_row for field in self.fields[: len(NAME_FIELDS)])

    def fields_in(self, content: Mapping[str, list[Row]]) -> tuple[Field, ...]:
        """Its fields, knowing the names of the texts that a scenario has typed."""

        def knowing(field: Field) -> Field:
            if not (field.vocabulary and (typed := content.get(field.texts or field.named_in))):
                return field
            names = field.vocabulary().extended(map(row_name, typed))
            return replace(field, vocabulary=lambda: names)

        return tuple(map(knowing, self.fields))

    def names(self, rows: list[Row]) -> Vocabulary:
        return Vocabulary(self.noun, map(row_name, rows))

    def names_in(self, field: Field, rows: list[Row]) -> Vocabulary | None:
        """What a column's cells name."""
        return field.vocabulary() if field.vocabulary else None

    def tidy(self, rows: list[Row]) -> list[Row]:
        """A file's rows as the scenario keeps them."""
        return rows

    def merged(self, first: Row, again: Row) -> Row | None:
        """Two of a file's rows with one name, as one; or None if that is a mistake."""
        return None

    def edited(self, row: Row, field: str, value: Value) -> Row:
        return row | {field: value}

    def needed_by_new_row(self) -> list[str]:
        return [field.id for field in self.fields if not field.optional]

    def hint_for_unknown(self, name: str) -> str:
        """Where a name that is none of its rows' belongs, if that is known."""
        return ""

    def ordered(self, rows: list[Row]) -> list[Row]:
        """Rows that have no names, in the order that the scenario keeps."""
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


def count_field(high: int, headers: tuple[str, ...] = ()) -> Field:
    return Field(
        "count",
        Text(en="copies", zh="张数"),
        "int",
        0,
        high,
        optional=True,
        default=1,
        headers=headers,
        loose_headers=(
            *("quantity", "qty", "amount", "num", "number of", "how many", "cnt"),
            *("数量", "数目", "份数", "个数", "枚数", "牌数", "总数", "张", "几张", "重复"),
        ),
        adds_up=True,
    )


def id_for(name: str) -> str:
    """An id must be usable inside a dotted key and a list."""
    return re.sub(r"[^\w-]+", "_", plain(name).casefold()).strip("_")


def with_names(row: Row, known: Vocabulary) -> Row:
    """Fill in the id and both names from whichever of them the row gives."""
    given_id, english, chinese = (as_line(row[field.id], MAX_NAME_LENGTH) for field in NAME_FIELDS)
    name = given_id or chinese or english
    if not name:
        raise InputError(tr("it has no id or name; give one"))
    if found := known.find(name):
        label = known.label(found)
        return row | {"id": found, "name_en": english or label.en, "name_zh": chinese or label.zh}
    if not id_for(name):
        raise InputError(tr("{} has no letter or digit; give it an id that has", quoted(name)))
    names = {"name_en": english or chinese or name, "name_zh": chinese or english or name}
    return row | {"id": id_for(name)} | names


def row_name(row: Row) -> Named:
    return named(str(row["id"]), str(row["name_en"]), str(row["name_zh"]))


def words_in(row: Row, field: str) -> list[str]:
    words = row.get(field)
    return words if isinstance(words, list) else []
