"""`show`: all that a scenario lets one change. Internal."""

from collections.abc import Iterator
from functools import partial

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.padding import Padding

from balancesim.commandline import value_text
from balancesim.views.parts import bullets, heading, table, text
from balancesim.views.texts import text_list, texts_json
from reports.words import Words
from scenarios.contract.registry import get_mode
from scenarios.description import Description, Text, Value
from scenarios.files.fields import Field
from scenarios.language import Lang
from scenarios.scenario import Row
from scenarios.settings.listing import Overview, Setting

_SETTINGS = Text(
    en="Settings (change one with --set KEY=VALUE, try several with --vary KEY=A,B)",
    zh="设置（用 --set 键=值 修改，用 --vary 键=甲,乙 比较）",
)
_SETTING_HEADERS = (
    Text(en="Key", zh="键"),
    Text(en="Value", zh="值"),
    Text(en="Source", zh="来源"),
    Text(en="Meaning", zh="含义"),
)
_SOURCES = {
    "text": (Text(en="rule text", zh="规则原文"), "dim"),
    "assumed": (Text(en="assumed", zh="假定"), "yellow"),
    "house rule": (Text(en="house rule", zh="村规"), "dim"),
}
_DEFAULT = Text(en="(default {})", zh="（默认 {}）")
_ONE_SIDE = Text(en="; for one side, {}", zh="；只改一方用 {}")
_EDITS = Text(en="Changed content", zh="修改过的内容")
_ASSUMED = Text(en="Other assumed rules", zh="其他假定规则")
_BOTS = Text(
    en="Bots (--set bots.all=NAME, or by side)", zh="电脑玩家（--set bots.all=名称，也可只改一方）"
)
_PLAYING = Text(en="Playing now: {}", zh="当前使用：{}")
_WEIGHTS = Text(
    en="The bots' weights (styles.NAME.weights.KEY)", zh="电脑玩家的权重（styles.名称.weights.键）"
)
_TABLE = Text(
    en="{table}: {rows} (--set {table}.ID.COLUMN=VALUE)",
    zh="{noun}：{rows}（--set {table}.标识.列=值）",
)
_TEXTS = Text(
    en="Skills (--set skills.ID.text=TEXT rewrites one; its numbers are settings)",
    zh="技能（--set skills.标识.text=描述 可改写技能；描述中的数字都是设置）",
)
_WORDS = Text(en="Words that the tables accept", zh="表格中可用的词")
_MOST_COLUMNS = 9
_DECK = Text(en="Deck: {} cards (--set deck.CARD=COPIES)", zh="牌堆：{} 张（--set deck.牌名=张数）")


def scenario_sheet(overview: Overview, lang: Lang) -> Group:
    return Group(*_parts(overview, lang))


def scenario_json(overview: Overview, lang: Lang) -> dict[str, object]:
    description = overview.description
    return {
        "format": 1,
        "mode": description.mode.id,
        "title": description.title,
        "sides": [side.id for side in description.sides],
        "settings": {
            setting.key: {
                "value": setting.value,
                "default": setting.default,
                "source": setting.source,
                "meaning": setting.meaning(lang),
                "accepts": _accepted(setting, overview, lang),
            }
            for setting in overview.settings
        },
        "assumptions": {rule.id: rule.label(lang) for rule in description.assumptions},
        "notices": [notice(lang) for notice in description.notices],
        "edits": [edit(lang) for edit in description.edits],
        "bots": description.bots,
        "bot_names": [bot.id for bot in overview.bots],
        "weights": overview.weights,
        "tables": overview.tables,
        "deck": {card.id: card.copies for card in overview.deck},
        "texts": texts_json(overview.texts, lang),
    }


def _parts(overview: Overview, lang: Lang) -> Iterator[RenderableType]:
    description = overview.description
    titles = dict.fromkeys(filter(None, [description.title, description.mode.label(lang)]))
    yield text(" - ".join(titles), "bold")
    yield from (text(notice(lang), "yellow") for notice in description.notices)
    yield heading(_SETTINGS(lang))
    yield _settings(overview, lang)
    if description.edits:
        yield heading(_EDITS(lang))
        yield bullets(edit(lang) for edit in description.edits)
    if description.assumptions:
        yield heading(_ASSUMED(lang))
        yield bullets(assumption.label(lang) for assumption in description.assumptions)
    yield from _tables(overview, lang)
    if overview.texts:
        yield heading(_TEXTS(lang))
        yield text_list(overview.texts, lang)
    if vocabularies := list(_vocabularies(overview, lang)):
        yield heading(_WORDS(lang))
        yield bullets(vocabularies)
    if overview.deck:
        yield heading(_DECK(lang).format(sum(card.copies for card in overview.deck)))
        yield _columns(
            [
                f"{card.id if lang == 'en' else card.label.zh} {card.copies}"
                for card in overview.deck
            ]
        )
    yield from _bots(overview, lang)


def _settings(overview: Overview, lang: Lang) -> RenderableType:
    listing = table(*(header(lang) for header in _SETTING_HEADERS))
    listing.columns[1].max_width = 18
    listing.columns[2].no_wrap = True
    for setting in overview.settings:
        said = partial(_value, overview.description, setting.key, lang)
        value = text(said(setting.value), "bold")
        if setting.value != setting.default:
            value.stylize("magenta")
            value.append(text("\n" + _DEFAULT(lang).format(said(setting.default)), "dim"))
        source, style = _SOURCES[setting.source]
        meaning = text(setting.meaning(lang))
        meaning.append(text(f"\n{_accepted(setting, overview, lang)}", "dim"))
        name = text(setting.key, "cyan")
        if lang == "zh":
            name = text(setting.label.zh.replace("：", "."), "cyan") + text(
                f"\n{setting.key}", "dim"
            )
        listing.add_row(name, value, text(source(lang), style), meaning)
    return listing


def _value(description: Description, key: str, lang: Lang, value: Value) -> str:
    if lang == "zh":
        return Words(lang).choice(description, key, value)
    if isinstance(value, list):
        return ", ".join(value) or "[]"
    return "unset" if value is None else value_text(value).removesuffix(".0")


def _accepted(setting: Setting, overview: Overview, lang: Lang) -> str:
    accepted = setting.accepts(lang)
    if setting.per_side:
        accepted += _ONE_SIDE(lang).format(f"{overview.description.sides[-1].id}.{setting.key}")
    return accepted


def _tables(overview: Overview, lang: Lang) -> Iterator[RenderableType]:
    for content in get_mode(overview.description.mode.id).tables:
        if rows := overview.tables.get(content.id):
            other_name = "name_zh" if lang == "en" else "name_en"
            fields = [
                f for f in content.fields_in(overview.tables) if f.id in {*rows[0]} - {other_name}
            ]
            words = {"table": content.id, "noun": content.noun(lang), "rows": len(rows)}
            yield heading(_TABLE(lang).format(**words))
            yield _rows(fields, rows, lang)


def _rows(fields: list[Field], rows: list[Row], lang: Lang) -> RenderableType:
    """In a wide table the optional fields share a column, or words would break across lines."""
    shared = [f for f in fields[2:] if f.optional] if len(fields) > _MOST_COLUMNS else []
    own = [field for field in fields if field not in shared]
    listing = table(*(_header(field, lang) for field in own), *([""] if shared else []))
    if shared:
        listing.columns[1].max_width = 12
    for row in rows:
        cells = [_cell(field, row[field.id], lang) for field in own]
        if shared:
            given = [field for field in shared if row[field.id] != field.blank()]
            lines = (f"{_header(f, lang)}: {_cell(f, row[f.id], lang)}" for f in given)
            cells.append("\n".join(lines))
        listing.add_row(text(cells[0], "cyan"), *map(text, cells[1:]))
    return listing


def _header(field: Field, lang: Lang) -> str:
    return field.id if lang == "en" else field.label.zh


def _vocabularies(overview: Overview, lang: Lang) -> Iterator[str]:
    for content in get_mode(overview.description.mode.id).tables:
        for field in content.fields_in(overview.tables):
            if content.has_names and field.vocabulary:
                names = field.vocabulary()
                chinese = map(names.best_chinese, names.items)
                words = ", ".join(names.items if lang == "en" else chinese)
                yield f"{content.id}.ID.{field.id}: {words}"


def _cell(field: Field, value: Value, lang: Lang) -> str:
    if not isinstance(value, str | list):
        return "" if value is None else value_text(value)
    words = value if isinstance(value, list) else [value]
    if lang == "zh" and field.vocabulary:
        words = [field.vocabulary().label(word).zh for word in words]
    return (", " if lang == "en" else "、").join(words)


def _bots(overview: Overview, lang: Lang) -> Iterator[RenderableType]:
    names = (dict.fromkeys([bot.id, bot.label(lang)]) for bot in overview.bots)
    playing = (f"{player}={name}" for player, name in overview.description.bots.items())
    yield heading(_BOTS(lang))
    yield _columns([" ".join(both) for both in names])
    yield text(" " + _PLAYING(lang).format(", ".join(playing)), "dim")
    if overview.weights:
        yield heading(_WEIGHTS(lang))
        yield _columns([f"{name} {weight:g}" for name, weight in overview.weights.items()])


def _columns(items: list[str]) -> RenderableType:
    return Padding(Columns(map(text, items), padding=(0, 3), column_first=True), (0, 1))
