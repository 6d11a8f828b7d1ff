"""`init`: a commented scenario file and its content tables, ready to edit."""

import csv
import io
import textwrap
from collections.abc import Sequence
from pathlib import Path

from scenarios.content.tables import id_for
from scenarios.content.texts import TextTable
from scenarios.contract.mode import Mode, deck_of
from scenarios.contract.registry import get_mode
from scenarios.description import Text, Value
from scenarios.files.fields import Field
from scenarios.files.sheets import shielded
from scenarios.files.text import write_new
from scenarios.language import Lang
from scenarios.scenario import Row, Scenario
from scenarios.settings.bots import DEFAULT_BOT, built_in_bots, names_a_file
from scenarios.settings.listing import Setting, rule_settings
from scenarios.settings.loading import base_preset, load
from scenarios.settings.writing import comment_lines, toml_line

_OPENING = Text(
    en="Change what you like: a line that starts with # has no effect until you remove the #.\n"
    "`balancesim check scenario.toml` finds mistakes; `balancesim run scenario.toml` plays it.",
    zh="随意修改：以 # 开头的行不生效，删去 # 即可启用。\n"
    "用 balancesim check scenario.toml 检查错误，用 balancesim run scenario.toml 开始模拟。",
)
SOURCES = {
    "text": Text(en="From the rule text", zh="出自规则原文"),
    "assumed": Text(en="ASSUMED", zh="假定"),
    "house rule": Text(en="A house rule", zh="村规"),
}
_ONE_SIDE = Text(en="For one side: {}.", zh="只改一方：{}。")
_BOTS = Text(
    en="For all, or for a side or seat: {}, or a weights file.",
    zh="可为全部（all）、一方或一个座位指定：{}，或一个权重文件。",
)
_STYLE = Text(
    en="A style of your own. `balancesim show` lists the weights.",
    zh="自定义风格。balancesim show 会列出全部权重。",
)
_CONTENT = Text(
    en="CSV or xlsx files, relative to this one. Add, change or remove rows.",
    zh="CSV 或 xlsx 文件，路径相对于本文件。可以增加、修改或删除行。",
)
_EDIT = Text(en="A small edit needs no table.", zh="小改动不必修改表格。")
_DECK = Text(en="Copies of a card.", zh="某种牌的张数。")
_CLOCK = Text(
    en="Minutes are estimated from these. `balancesim calibrate` fits them to your real games.",
    zh="对局时长由这些数值估算。balancesim calibrate 可按你们的实战记录校准。",
)


def _note(text: str) -> list[str]:
    return comment_lines(textwrap.fill(text, 96))


def _rule_lines(mode: Mode, setting: Setting, inherited: Value, lang: Lang) -> list[str]:
    note = f"{setting.meaning(lang)} [{SOURCES[setting.source](lang)}: {setting.accepts(lang)}]"
    if setting.per_side:
        note += " " + _ONE_SIDE(lang).format(f"{mode.sides[-1].id}.{setting.key}")
    line = toml_line(tuple(setting.key.split(".")), setting.value)
    is_own = setting.value != inherited or ("." in setting.key and setting.value is not None)
    return [*_note(note), line if is_own else f"# {line}", ""]


def _bot_lines(mode: Mode, scenario: Scenario, lang: Lang) -> list[str]:
    def name(bot: str) -> str:  # a weights file becomes a style, so that the folder stands alone
        return id_for(bot) if names_a_file(bot) else bot

    lines = ["[bots]", *_note(_BOTS(lang).format(", ".join(b.id for b in built_in_bots(mode))))]
    lines += [toml_line((player,), name(bot.name)) for player, bot in scenario.bots.items()]
    for style_id, style in scenario.styles.items():
        heading = toml_line(("styles", name(style_id)), 0).removesuffix(" = 0")
        fields = style.model_dump(exclude={"weights"}, exclude_none=True) | {
            "base": name(style.base)
        }
        lines += ["", f"[{heading}]", *(toml_line((key,), value) for key, value in fields.items())]
        lines += [toml_line(("weights", key), value) for key, value in style.weights.items()]
    if not scenario.styles:
        lines += ["", *_note(_STYLE(lang)), "# [styles.mine]", f'# base = "{DEFAULT_BOT}"']
        lines += ["# mistake_rate = 0.05"]
        weights = list(mode.default_weights().items())[:1]
        lines += [f"# {toml_line(('weights', key), value)}" for key, value in weights]
    return lines


def _text_lines(table: TextTable, lang: Lang) -> list[str]:
    lines = []
    for note, (row_id, row) in zip(table.notes, table.examples, strict=True):
        lines += ["", *_note(note(lang).format(table=table.id)), f"# [{table.id}.{row_id}]"]
        lines += [f"# {toml_line((key,), value)}" for key, value in row.items()]
    return lines


def _content_lines(mode: Mode, scenario: Scenario, lang: Lang) -> list[str]:
    lines = ["[content]", *_note(_CONTENT(lang))]
    lines += [
        toml_line((table.id,), f"{table.id}.csv") for table in (*mode.tables, *mode.text_tables)
    ]
    for table in mode.tables:
        if table.has_names and (rows := scenario.content[table.id]) and "hp" in rows[0]:
            lines += ["", *_note(_EDIT(lang)), f"# [{table.id}.{rows[0]['id']}]"]
            lines += [f"# hp = {rows[0]['hp']}"]
            break
    lines += [line for table in mode.text_tables for line in _text_lines(table, lang)]
    if deck := deck_of(mode):
        card, copies = next(iter(deck.copies(scenario.content[deck.id]).items()))
        lines += ["", "[deck]", *_note(_DECK(lang)), f"# {toml_line((card,), copies)}"]
    return lines


def _scenario_text(scenario: Scenario, preset: str, lang: Lang) -> str:
    mode = get_mode(scenario.mode)
    inherited = load(preset)
    lines = [*comment_lines(_OPENING(lang)), "", toml_line(("extends",), preset)]
    lines += [toml_line(("title",), scenario.title), "", "[rules]"]
    for setting in rule_settings(scenario):
        lines += _rule_lines(mode, setting, inherited.rules.get(setting.key), lang)
    lines += [*_bot_lines(mode, scenario, lang), "", *_content_lines(mode, scenario, lang)]
    lines += ["", "[clock]", *_note(_CLOCK(lang))]
    clock = scenario.clock.model_dump(exclude_defaults=True)
    lines += [toml_line((key,), value) for key, value in clock.items()]
    return "\n".join([*lines, ""])


def _cell(field: Field, value: Value, lang: Lang) -> str:
    if not isinstance(value, str | list):
        return "" if value is None else str(value).lower()
    words = value if isinstance(value, list) else [value]
    if lang == "zh" and field.vocabulary:
        names = field.vocabulary()
        words = [names.best_chinese(word) for word in words]
    return shielded(" ".join(words))


def table_text(fields: Sequence[Field], rows: list[Row], lang: Lang = "en") -> str:
    fields = [field for field in fields if not rows or field.id in rows[0]]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(field.label.zh if lang == "zh" else field.id for field in fields)
    writer.writerows([_cell(field, row[field.id], lang) for field in fields] for row in rows)
    return text.getvalue()


def init(source: str | Path, folder: Path, lang: Lang = "en") -> list[Path]:
    """Write files that play as `source` does. The scenario file is the first of them."""
    scenario = load(source)
    files = {folder / "scenario.toml": _scenario_text(scenario, base_preset(source), lang).encode()}
    mode = get_mode(scenario.mode)
    for table in (*mode.tables, *mode.text_tables):
        # Excel needs the byte-order mark to show Chinese.
        text = table_text(
            table.fields_in(scenario.content), scenario.content.get(table.id, []), lang
        )
        files[folder / f"{table.id}.csv"] = text.encode("utf-8-sig")
    write_new(files)
    return list(files)
