"""What a dotted key refers to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final

from scenarios.content.tables import Table
from scenarios.content.texts import TEXT, TextTable, is_number_field
from scenarios.contract.mode import Mode, deck_of
from scenarios.contract.schema import rules_in
from scenarios.description import HOUSE_RULES, Named, Text
from scenarios.errors import InputError, quoted, suggestion
from scenarios.files.fields import Field
from scenarios.language import tr
from scenarios.names import Vocabulary, folded_key, named, plain
from scenarios.settings.bots import STYLE_FIELDS, weight_name

# In the order in which they take effect: a later one may name what an earlier one adds.
SECTIONS: Final = ("content", "row", "deck", "rules", "number", "styles", "bots", "clock", "title")

MAX_SECONDS: Final = 3600
CLOCK_FIELDS: Final = (
    Field("turn_seconds", Text(en="Seconds a turn", zh="每回合秒数"), "float", 0, MAX_SECONDS),
    Field(
        "action_seconds",
        Text(en="Seconds a card or skill", zh="每次出牌或发动技能的秒数"),
        "float",
        0,
        MAX_SECONDS,
    ),
    Field(
        "response_seconds",
        Text(en="Seconds a response", zh="每次响应的秒数"),
        "float",
        0,
        MAX_SECONDS,
    ),
    Field(
        "calibrated_on",
        Text(en="Real games behind the clock", zh="校准所用的实战局数"),
        "int",
        0,
        1_000_000,
    ),
)
MUTE: Final = named("mute", "muted skill", "禁用技能")
ALL: Final = named("all", "All", "全部")
BASE: Final = named("base", "Base", "基础")
_HOUSE_RULE_WORDS = ("房规", "家规", "自定规则", "自定义规则")
_HEADINGS = (
    named("title", "title", "标题"),
    named("rules", "rules", "规则"),
    named("bots", "bots", "机器人"),
    named("styles", "styles", "风格"),
    named("content", "content", "内容"),
    named("deck", "deck", "牌堆"),
    named("clock", "clock", "计时"),
)


@dataclass(frozen=True)
class Key:
    section: str  # one of SECTIONS
    owner: str = ""  # a rule's or a bot's side or seat, a style, a card, or a row
    field: str = ""  # for a weight, "weights.NAME"; for a text's number, "n1"
    table: Table | None = None

    def __str__(self) -> str:
        if self.section == "number" and isinstance(self.table, TextTable):
            return self.table.key(self.owner, self.field)
        start = self.table.id if self.section == "row" and self.table else self.section
        return ".".join(part for part in (start, self.owner, self.field) if part).removeprefix(
            "rules."
        )


def field_named(fields: Sequence[Field], field_id: str) -> Field:
    return next(field for field in fields if field.id == field_id)


def _field_names(fields: Sequence[Field], *more: Named) -> Vocabulary:
    aliases = {header: field.id for field in fields for header in field.headers}
    return Vocabulary(
        "key", [*(Named(id=f.id, label=f.label) for f in fields), *more], aliases, folded_key
    )


class Keys:
    """The keys that one mode has."""

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.rules = rules_in(mode.rules)
        tables = [*mode.tables, *mode.text_tables]
        self.tables = {table.id: table for table in tables}
        rule_names = [Named(id=rule.id, label=rule.about.label) for rule in self.rules.values()]
        self.rule_names = Vocabulary("key", rule_names, fold=folded_key)
        self.headings = Vocabulary("key", _HEADINGS)
        self.sides = Vocabulary("side", mode.sides)
        self.players = Vocabulary("side or seat", [ALL, *mode.sides, *mode.seat_names])
        self.table_names = Vocabulary(
            "table",
            [Named(id=t.id, label=t.noun) for t in tables],
            dict.fromkeys(_HOUSE_RULE_WORDS if HOUSE_RULES in self.tables else (), HOUSE_RULES),
        )
        self.clock_fields = _field_names(CLOCK_FIELDS)
        self.style_fields = _field_names(STYLE_FIELDS, BASE, named("weights", "weights", "权重"))
        self.row_fields = {
            table.id: _field_names(
                table.fields[1:], *([MUTE] if any(f.id == "skills" for f in table.fields) else [])
            )
            for table in tables
            if table.has_names
        }

    def parse(self, path: Sequence[str]) -> Key:
        """Rows, cards and styles stay as they are named: they depend on the scenario."""
        first, *rest = path
        table = self.table_names.find(first)
        if table and len(rest) > 1 and (number := self._number_in_cell(table, *rest)):
            return number
        if table in self.row_fields and len(rest) == 2:
            return self._cell(self.tables[table], *rest)
        match self.headings.find(first), rest:
            case "title", []:
                return Key("title")
            case "rules", [_, *_]:
                return self._rule(rest)
            case "bots", []:
                return Key("bots", ALL.id)
            case "bots", [player]:
                return Key("bots", self.players.resolve(player))
            case "styles", [style, field] if self.style_fields.resolve(field) != "weights":
                return Key("styles", style, self.style_fields.resolve(field))
            case "styles", [style, field, *name] if (
                name and self.style_fields.resolve(field) == "weights"
            ):
                return Key("styles", style, f"weights.{weight_name(self.mode, '.'.join(name))}")
            case "content", [name]:
                table = self.table_names.resolve(name)
                return Key("content", table, table=self.tables[table])
            case "deck", [card] if deck_of(self.mode):
                return Key("deck", card, table=deck_of(self.mode))
            case "clock", [field]:
                return Key("clock", field=self.clock_fields.resolve(field))
            case None, _ if table is None or (not rest and self.rule_names.find(first)):
                return self._rule(path)
            case heading, _:
                raise InputError(tr("this is no whole key; write {}", self._form(heading, table)))
        raise AssertionError(path)

    def _number_in_cell(self, table: str, row: str, *rest: str) -> Key | None:
        """monsters.ID.victory.n1; or victory_n1, as TOML needs beside a value for victory."""
        name, _, number = plain("_".join(rest)).lower().rpartition("_")
        columns = [each for each in self.mode.text_columns if each.host.id == table]
        if not (columns and is_number_field(number)):
            return None
        field = (
            self.row_fields[table].resolve(name or TEXT.id)
            if name or columns[0].is_whole_row
            else ""
        )
        if column := next((each for each in columns if each.column.id == field), None):
            return Key("number", row, number, column)
        raise InputError(
            tr("say which text's number: {}", ", ".join(c.key(row, number) for c in columns))
        )

    def _cell(self, table: Table, row: str, field: str) -> Key:
        if not isinstance(table, TextTable):
            return Key("row", row, self.row_fields[table.id].resolve(field), table)
        if is_number_field(folded_key(field)):
            return Key("number", row, folded_key(field), table)
        try:
            return Key("row", row, self.row_fields[table.id].resolve(field), table)
        except InputError as error:
            raise InputError(tr("{} (a text's numbers are n1, n2 and so on)", error)) from None

    def _form(self, heading: str | None, table: str | None) -> str:
        if heading is None:
            if table == HOUSE_RULES:
                return tr(
                    "{}.NAME.text, {}.NAME.on, or {}.NAME.n1 for a number", table, table, table
                )
            if isinstance(self.tables.get(table or ""), TextTable):
                return tr("{}.NAME.text, or {}.NAME.n1 for its first number", table, table)
            return f"{table}.NAME.FIELD" if table in self.row_fields else f"content.{table}"
        return {
            "rules": "rules.NAME",
            "bots": tr("bots.all or bots.SIDE"),
            "styles": tr(
                "styles.NAME.base, styles.NAME.mistake_rate or styles.NAME.weights.WEIGHT"
            ),
            "content": "content.TABLE",
            "deck": "deck.CARD",
            "clock": "clock.turn_seconds",
        }.get(heading, heading)

    def _rule(self, path: Sequence[str]) -> Key:
        side = self._side_or_seat(path[0]) if len(path) > 1 else None
        name = self.rule_names.find(path[-1])
        if name is None or len(path) != (2 if side else 1):
            raise InputError(tr("unknown key; {}", self._hint(path)))
        per_side = self.rules[name].about.per_side
        if side and not per_side:
            raise InputError(tr("it is the same for every side; write {} alone", name))
        if side and side in self.mode.seats and not self.rules[name].about.per_seat:
            raise InputError(
                tr("a seat cannot have its own; write {}.{}", self.mode.seats[side], name)
            )
        if not side and per_side == "only":
            raise InputError(tr("each side has its own; write {}.{}", self.mode.sides[0].id, name))
        return Key("rules", side or "", name)

    def _side_or_seat(self, name: str) -> str | None:
        found = self.players.find(name)
        return None if found == ALL.id else found

    def _hint(self, path: Sequence[str]) -> str:
        if self.headings.find(path[-1]) == "title" or path[-1] in ("extends", "mode"):
            return tr("in a file, {} goes at the top, above the first [heading]", path[-1])
        if len(path) > 1 and not self._side_or_seat(path[0]):
            starts = [*self.sides.items, *self.headings.items, *self.row_fields]
            return tr("it cannot start with {}; {}", quoted(path[0]), suggestion(path[0], starts))
        elsewhere = ["title", "extends", *(f"clock.{field.id}" for field in CLOCK_FIELDS)]
        elsewhere += [f"styles.search.{field.id}" for field in STYLE_FIELDS]
        if exact := [key for key in elsewhere if key.endswith(f".{path[-1]}")]:
            return tr("did you mean {}?", exact[0])
        chinese = [rule.about.label.zh for rule in self.rules.values()]
        return suggestion(path[-1], self.rules, [*elsewhere, *chinese])


@cache
def keys_of(mode: Mode) -> Keys:
    return Keys(mode)


def split_key(key: str) -> tuple[str, ...]:
    return tuple(part.strip(" \"'") for part in plain(key).split("."))
