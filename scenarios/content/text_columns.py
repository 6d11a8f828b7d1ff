"""A column of an ordinary table whose cells are card texts, such as a monster's victory."""

from collections.abc import Mapping
from dataclasses import dataclass

from scenarios.content.rows import shipped_rows
from scenarios.content.tables import NAME_FIELDS, Table, id_for, row_name
from scenarios.content.texts import TEXT, Content, RuleValues, TextTable, text_fields
from scenarios.description import Text
from scenarios.errors import InputError
from scenarios.files.fields import Field
from scenarios.language import tr
from scenarios.names import Vocabulary
from scenarios.scenario import Row


@dataclass(frozen=True, eq=False, kw_only=True)
class TextColumn(TextTable):
    """Seen as a table of texts. Its typed rows are the cells that differ from the shipped ones."""

    host: Table
    column: Field
    fields: tuple[Field, ...] = text_fields()
    examples: tuple[tuple[str, Row], ...] = ()
    notes: tuple[Text, ...] = ()

    def cells(self, content: Content) -> dict[str, str]:
        """The texts, by their rows' ids."""
        cells = {str(row["id"]): row.get(self.column.id) for row in content[self.host.id]}
        return {row_id: str(cell) for row_id, cell in cells.items() if cell}

    def built_in_names(self) -> Vocabulary:
        return self.host.names(shipped_rows(self.host))

    def built_in_texts(self, rules: RuleValues) -> Mapping[str, str]:
        return self.cells({self.host.id: shipped_rows(self.host)})

    def typed_in(self, content: Content) -> list[Row]:
        cells, shipped = self.cells(content), self.built_in_texts({})
        return [
            {field.id: row[field.id] for field in NAME_FIELDS} | {TEXT.id: cells[row_id]}
            for row in content[self.host.id]
            if (row_id := str(row["id"])) in cells and cells[row_id] != shipped.get(row_id)
        ]

    def row_named(self, content: Content, name: str) -> str:
        """The id of a row that has this text."""
        names = self.host.names(content[self.host.id])
        row_id = names.find(id_for(name)) or names.resolve(name)
        if row_id not in self.cells(content):
            raise InputError(
                tr("{} has no text in its {}, so no numbers", row_id, self.column.label)
            )
        return row_id

    def as_kept(self, content: Content, row: Row) -> tuple[Table, Row]:
        own = next(each for each in content[self.host.id] if each["id"] == row["id"])
        return self.host, own | {self.column.id: row[TEXT.id]}

    @property
    def is_whole_row(self) -> bool:
        """Whether a row has this one text, and so lends it its name."""
        return self.column.id == TEXT.id

    def text_id(self, row_id: str) -> str:
        return f"{self.host.id}.{row_id}" + ("" if self.is_whole_row else f".{self.column.id}")

    def key(self, row_id: str, field: str) -> str:
        is_cell = field == TEXT.id and not self.is_whole_row
        return self.text_id(row_id) + ("" if is_cell else f".{field}")

    def counter_of(self, row_id: str) -> str:
        return f"{self.counter}.{row_id}" + ("" if self.is_whole_row else f":{self.column.id}")

    def label(self, row: Row) -> Text:
        name, own = row_name(row).label, self.column.label
        return (
            name
            if self.is_whole_row
            else Text(en=f"{name.en}, {own.en}", zh=f"{name.zh}的{own.zh}")
        )
