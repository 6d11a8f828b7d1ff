"""What the sheets of a new workbook say, in the words of one language."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from scenarios.content.rows import shipped_rows
from scenarios.content.tables import NAME_FIELDS, Table, id_for, with_names
from scenarios.contract.mode import flat_cells
from scenarios.contract.registry import get_mode
from scenarios.description import Text, Value
from scenarios.errors import InputError
from scenarios.files.fields import Field
from scenarios.language import Lang, tr
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from scenarios.settings.bots import bot_names, names_a_file
from scenarios.settings.keys import CLOCK_FIELDS, Keys, keys_of, split_key
from scenarios.settings.listing import Setting, rule_settings
from scenarios.settings.loading import load
from scenarios.settings.starter import SOURCES
from scenarios.settings.workbook import EXTENDS

Cell = str | int | float | None


@dataclass(frozen=True)
class SettingRow:
    name: str
    value: Cell
    notes: Sequence[str] = ()  # its meaning, what it accepts, its source
    choices: Sequence[str] = ()
    is_number: bool = False


def yes_and_no(lang: Lang) -> list[str]:
    return ["是", "否"] if lang == "zh" else ["yes", "no"]


def cell_for(value: Value, names: Vocabulary | None, lang: Lang) -> Cell:
    if isinstance(value, bool):
        return yes_and_no(lang)[not value]
    if isinstance(value, list):
        words = [names.best_chinese(word) if names and lang == "zh" else word for word in value]
        return ("、" if lang == "zh" else ", ").join(words)
    return names.in_language(value, lang) if names and value and isinstance(value, str) else value


def _named(keys: Keys, key: str, chinese: str, lang: Lang) -> str:
    with suppress(InputError):
        if lang == "zh" and str(keys.parse(split_key(chinese))) == key:
            return chinese
    return key


def _rule_row(scenario: Scenario, setting: Setting, inherited: Value, lang: Lang) -> SettingRow:
    keys = keys_of(get_mode(scenario.mode))
    rule = keys.rules[setting.key.rpartition(".")[2]]
    names, table = rule.words, rule.about.names
    if isinstance(setting.value, list) and table:
        names = keys.tables[table].names(scenario.content[table])
    value = cell_for(setting.value, names, lang)
    if value in (None, "") and setting.value != inherited:
        value = "[]" if setting.value == [] else Text(en="unset", zh="无")(lang)
    choices = [rule.words.in_language(word, lang) for word in rule.words.items]
    return SettingRow(
        _named(keys, setting.key, setting.label.zh.replace("：", "."), lang),
        value,
        (setting.meaning(lang), setting.accepts(lang), SOURCES[setting.source](lang)),
        yes_and_no(lang) if bool in rule.types else choices,
        bool({int, float} & rule.types),
    )


def _bot_rows(scenario: Scenario, lang: Lang) -> Iterator[SettingRow]:
    keys = keys_of(get_mode(scenario.mode))
    names = bot_names(keys.mode, scenario.styles)

    def name(bot: str) -> str:  # a weights file becomes a style, so that the workbook stands alone
        return id_for(bot) if names_a_file(bot) else names.in_language(bot, lang)

    for player, bot in scenario.bots.items():
        key = _named(keys, f"bots.{player}", f"机器人.{keys.players.label(player).zh}", lang)
        yield SettingRow(key, name(bot.name), [tr("Who plays.")], [*map(name, names.items)])
    for style_id, style in scenario.styles.items():
        if style.tables is not None:
            raise InputError(
                tr("{} has learned tables, which only a weights file can hold.", style_id)
            )
        fields = style.model_dump(exclude_none=True) | {"base": name(style.base)}
        for key, value in flat_cells(fields).items():
            yield SettingRow(f"styles.{name(style_id)}.{key}", value, is_number=key != "base")


def setting_rows(scenario: Scenario, preset: str, lang: Lang) -> list[SettingRow]:
    keys, inherited = keys_of(get_mode(scenario.mode)), load(preset)
    rows = [
        SettingRow(EXTENDS(lang), preset, [tr("The game that this one changes.")]),
        SettingRow(_named(keys, "title", "标题", lang), scenario.title, [tr("Heads its reports.")]),
    ]
    rows += [
        _rule_row(scenario, each, inherited.rules.get(each.key), lang)
        for each in rule_settings(scenario)
    ]
    rows += _bot_rows(scenario, lang)
    for field in CLOCK_FIELDS:
        if (value := getattr(scenario.clock, field.id)) or field.kind == "float":
            key = _named(keys, f"clock.{field.id}", f"计时.{field.label.zh}", lang)
            notes = tr("Minutes are estimated from this."), field.accepts()(lang)
            rows.append(SettingRow(key, value, notes, is_number=True))
    return rows


def shown_fields(table: Table, scenario: Scenario, lang: Lang) -> list[Field]:
    """The reader's own name for a row comes first. The other two go last, if they say more."""
    rows: list[Row] = scenario.content.get(table.id, [])
    fields = [f for f in table.fields_in(scenario.content) if not rows or f.id in rows[0]]
    if not table.has_names:
        return fields
    names, rest = fields[: len(NAME_FIELDS)], fields[len(NAME_FIELDS) :]
    own = names.pop(2 if lang == "zh" else 1)
    known, blank = table.names(shipped_rows(table)), {field.id: "" for field in names}
    with suppress(InputError):
        if all(with_names(row | blank, known) == row for row in rows):
            return [own, *rest]
    return [own, *rest, *names]
