"""Tables whose rows are card texts. A scenario keeps only the rows that its user typed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Final

from scenarios import wording
from scenarios.content.tables import NAME_FIELDS, Table, row_name
from scenarios.description import CardFacts, Text, Value
from scenarios.errors import InputError, Problem
from scenarios.files.fields import Field
from scenarios.language import Lang, tr
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from scenarios.wording import Names, Reading, Tree

RuleValues = Mapping[str, Value]  # some rules choose among a built-in text's wordings
Content = Mapping[str, list[Row]]  # a scenario's tables

TEXT: Final = Field(
    "text",
    Text(en="text", zh="描述"),
    "text",
    headers=("description", "effect", "效果", "文本", "技能描述", "技能效果", "技能说明"),
    loose_headers=("desc", "skill text", "skill description", "说明", "内容", "技能介绍"),
)

_read = lru_cache(maxsize=4096)(wording.read)


def text_fields(*name_headers: str) -> tuple[Field, ...]:
    id_field, english, chinese = NAME_FIELDS
    chinese = replace(chinese, headers=(*chinese.headers, *name_headers), loose_headers=("中文",))
    return id_field, english, chinese, TEXT


def language_of(text: str) -> Lang:
    """An English text may still name a pile or a skill in Chinese."""
    return "zh" if len(re.findall("[一-鿿]", text)) > len(re.findall("[A-Za-z]+", text)) else "en"


def is_number_field(field: str) -> bool:
    return bool(re.fullmatch("n[0-9]{1,4}", field))


@dataclass(frozen=True)
class Number:
    field: str  # "n1"
    value: int
    clause: str  # with the field in the number's place: "你可以摸[n1]张牌"


@dataclass(frozen=True, eq=False, kw_only=True)
class TextTable(Table, ABC):
    """A row with a built-in text's id rewrites it. `ID.n1` and so on are a text's numbers."""

    counter: str  # what its rows' uses are counted as: "skill", in "skill.yiji"
    examples: tuple[tuple[str, Row], ...]  # for `init`: rows' ids and settings
    notes: tuple[Text, ...]  # one above each example; {table} is the table's id

    @abstractmethod
    def built_in_names(self) -> Vocabulary: ...

    @abstractmethod
    def built_in_texts(self, rules: RuleValues) -> Mapping[str, str]:
        """By id. What is written in Python has none."""

    @abstractmethod
    def built_in_readings(self, rules: RuleValues) -> Mapping[str, Reading]: ...

    @abstractmethod
    def lexicon(self, content: Content) -> Names:
        """All that a text may name, with what these tables have typed."""

    @abstractmethod
    def unplayable(self, texts: "Texts", trees: Mapping[str, Tree]) -> dict[str, str]:
        """Why the engine cannot play some of these typed trees, by id."""

    @abstractmethod
    def in_play(self, scenario: Scenario) -> set[str]:
        """The ids, built-in or typed, that can come up in the scenario's games."""

    def typed_in(self, content: Content) -> list[Row]:
        return content.get(self.id, [])

    def as_kept(self, content: Content, row: Row) -> tuple[Table, Row]:
        """The table and the row in which a scenario holds this text."""
        return self, row

    def text_id(self, row_id: str) -> str:
        return f"{self.id}.{row_id}"

    def key(self, row_id: str, field: str) -> str:
        return f"{self.text_id(row_id)}.{field}"

    def counter_of(self, row_id: str) -> str:
        return f"{self.counter}.{row_id}"

    def label(self, row: Row) -> Text:
        return row_name(row).label

    def read(self, text: str, names: Names, own_name: str) -> Reading:
        return _read(text, names, own_name)

    def read_row(self, row: Row, text: str, names: Names) -> Reading:
        if not text:
            raise InputError(
                tr("{} has no text; give it one as {}.{}.text", row["id"], self.id, row["id"])
            )
        return self.read(text, names, row_name(row).label(language_of(text)))

    def facts(self, row: Row, scenario: Scenario) -> CardFacts | None:
        return None

    def doubts(self, scenario: Scenario) -> Iterator[Problem]:
        """Of rows that can be played, but may not be what their writer meant."""
        return iter(())

    def say(self, tree: Tree, lang: Lang, names: Names) -> str:
        return wording.say(tree, lang, names)

    def names(self, rows: list[Row]) -> Vocabulary:
        return self.built_in_names().extended(map(row_name, rows))

    def trees(self, scenario: Scenario) -> dict[str, Tree]:
        """Of the typed rows, by id."""
        return {row_id: each.tree for row_id, each in scenario.texts.get(self.id, {}).items()}

    def of(self, scenario: Scenario) -> "Texts":
        return Texts(self, scenario.content, scenario.rules)


@dataclass(frozen=True)
class Texts:
    """One table's texts, built-in and typed, under a scenario's rules."""

    table: TextTable
    content: Content
    rules: RuleValues

    @cached_property
    def typed(self) -> list[Row]:
        return self.table.typed_in(self.content)

    @cached_property
    def typed_rows(self) -> dict[str, Row]:
        return {str(row["id"]): row for row in self.typed}

    @cached_property
    def names(self) -> Vocabulary:
        return self.table.names(self.typed)

    @cached_property
    def lexicon(self) -> Names:
        return self.table.lexicon(self.content)

    def built_in_row(self, row_id: str) -> Row | None:
        name = self.table.built_in_names().items.get(row_id)
        text = self.table.built_in_texts(self.rules).get(row_id, "")
        if name is None:
            return None
        return {"id": row_id, "name_en": name.label.en, "name_zh": name.label.zh, TEXT.id: text}

    def row(self, row_id: str) -> Row:
        return self.typed_rows.get(row_id) or self.built_in_row(row_id) or {}

    def text(self, row_id: str) -> str:
        return str(self.row(row_id)[TEXT.id])

    def key(self, row_id: str, field: str = TEXT.id) -> str:
        return self.table.key(row_id, field)

    def reading(self, row_id: str, text: str | None = None) -> Reading:
        """Of the row's text, or of another in its place."""
        text = self.text(row_id) if text is None else text
        if text and text == self.table.built_in_texts(self.rules).get(row_id):
            return self.table.built_in_readings(self.rules)[row_id]
        return self.table.read_row(self.row(row_id), text, self.lexicon)

    def said(self, tree: Tree) -> Text:
        english, chinese = (self.table.say(tree, lang, self.lexicon) for lang in ("en", "zh"))
        return Text(en=english, zh=chinese)

    def in_english(self, row_id: str) -> str:
        return self.table.say(self.reading(row_id).tree, "en", self.lexicon)

    def numbers(self, row_id: str) -> list[Number]:
        text, found = self.text(row_id), []
        for position, number in enumerate(self.reading(row_id).numbers, 1):
            start, end = number.span
            first = text.rfind(number.clause, 0, start + len(number.clause))
            clause = f"{text[first:start]}[n{position}]{text[end : first + len(number.clause)]}"
            found.append(Number(f"n{position}", number.value, " ".join(clause.split())))
        return found

    def number(self, row_id: str, field: str) -> Number:
        numbers = self.numbers(row_id)
        if found := next((number for number in numbers if number.field == field), None):
            return found
        listed = "; ".join(f"{number.clause} ({number.value})" for number in numbers)
        has = (
            tr("its numbers are {}", listed)
            if numbers
            else tr("it has none: {}", self.text(row_id))
        )
        raise InputError(tr("the text of {} has no number {}; {}", row_id, field, has))

    def with_numbers(self, row_id: str, values: Mapping[str, int]) -> Row:
        """All at once, since "one to two" may not pass through "three to two"."""
        changes = {int(field[1:]) - 1: value for field, value in values.items()}
        text = wording.with_numbers(self.text(row_id), self.reading(row_id), changes)
        return self.row(row_id) | {TEXT.id: text}
