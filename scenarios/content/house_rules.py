"""The table of house rules: texts that belong to nobody, each with a switch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from scenarios.content.tables import row_name
from scenarios.content.texts import RuleValues, TextTable, text_fields
from scenarios.description import HOUSE_RULES, Named, Text, Value
from scenarios.errors import InputError
from scenarios.files.fields import Field
from scenarios.language import tr
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from scenarios.wording import Reading, Tree


class _Switch(Field):
    def read_cells(self, cells: Sequence[str]) -> Value:
        """An empty cell is left for `tidy`, which sees the whole column."""
        return super().read_cells(cells) if cells else None


ON: Final = _Switch(
    "on",
    Text(en="in force", zh="启用"),
    "bool",
    optional=True,
    default=True,
    headers=("enabled", "active", "开关", "生效", "是否启用", "是否生效", "采用", "是否采用"),
)
_NAME_HEADERS: Final = (
    "rule",
    "rule name",
    "house rule",
    "规则",
    "规则名",
    "规则名称",
    "村规",
    "房规",
)
_NONE_BUILT_IN: Final = Vocabulary("house rule", [])


def with_switches(rows: list[Row]) -> list[Row]:
    """Beside ticks an empty cell may mean no, and beside crosses yes."""
    empty = [str(row["id"]) for row in rows if row[ON.id] is None]
    if empty and any(row[ON.id] for row in rows):
        raise InputError(
            tr(
                "the column {} ({}) says yes for some rows and nothing for {}; write yes or no "
                "(是 or 否) for each",
                ON.id,
                ON.label.zh,
                ", ".join(empty),
            )
        )
    return [row | {ON.id: row[ON.id] is not False} for row in rows]


@dataclass(frozen=True, eq=False, kw_only=True)
class HouseRuleTable(TextTable):
    """A mode's subclass gives `examples`, `lexicon` and `unplayable`, and may give `read`."""

    id: str = HOUSE_RULES
    noun: Text = Text(en="house rule", zh="村规")  # noqa: RUF009 (it is frozen)
    fields: tuple[Field, ...] = (*text_fields(*_NAME_HEADERS), ON)
    counter: str = "house_rule"
    notes: tuple[Text, ...] = (
        Text(
            en="Type a house rule as a sentence, here or in {table}.csv. To see what it does: "
            "balancesim sweep scenario.toml --vary {table}.NAME.on=false,true",
            zh="用一句话写下村规（写在这里或 {table}.csv 中）。要看它的影响："
            "balancesim sweep scenario.toml --vary {table}.名称.on=false,true",
        ),
    )

    def built_in_names(self) -> Vocabulary:
        return _NONE_BUILT_IN

    def built_in_texts(self, rules: RuleValues) -> Mapping[str, str]:
        return {}

    def built_in_readings(self, rules: RuleValues) -> Mapping[str, Reading]:
        return {}

    def tidy(self, rows: list[Row]) -> list[Row]:
        return with_switches(rows)

    def in_force(self, scenario: Scenario) -> list[Row]:
        return [row for row in scenario.content.get(self.id, []) if row[ON.id]]

    def in_play(self, scenario: Scenario) -> set[str]:
        return {str(row["id"]) for row in self.in_force(scenario)}

    def trees_in_force(self, scenario: Scenario) -> dict[str, Tree]:
        """By their counters, "house_rule.ID", in the order in which they apply."""
        trees, ids = self.trees(scenario), (str(row["id"]) for row in self.in_force(scenario))
        return {f"{self.counter}.{each}": trees[each] for each in ids}

    def counted(self, scenario: Scenario) -> list[Named]:
        """The rules in force, by their counters. Those that can fire go in `usable`."""
        return [
            Named(id=f"{self.counter}.{row['id']}", label=row_name(row).label)
            for row in self.in_force(scenario)
        ]
