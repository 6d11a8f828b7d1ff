"""The parts of a description that are made alike for every mode."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from scenarios.content.house_rules import ON
from scenarios.content.packs import printed_rows
from scenarios.content.tables import Deck, Table, row_name, words_in
from scenarios.content.texts import TEXT, Texts, TextTable
from scenarios.contract.mode import Mode
from scenarios.contract.registry import get_mode
from scenarios.contract.schema import Rule
from scenarios.contract.study_columns import description_of
from scenarios.description import (
    HOUSE_RULES,
    CardFacts,
    Description,
    Member,
    Named,
    Parameter,
    Text,
    TypedText,
    Value,
)
from scenarios.files.fields import Field
from scenarios.files.values import as_int
from scenarios.language import Lang
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from scenarios.settings.bots import STYLE_FIELDS, bot_names, style_names
from scenarios.settings.changes import find_key
from scenarios.settings.keys import ALL, BASE, CLOCK_FIELDS, Key, field_named, keys_of
from scenarios.settings.printed import with_cards


def describe(scenario: Scenario, settings: Iterable[str] = ()) -> Description:
    """`settings` are keys that a study varies, to be labelled."""
    description = description_of(get_mode(scenario.mode), scenario)
    labels = {key: key_label(scenario, find_key(scenario, key)) for key in settings}
    roster = with_cards(description.roster, scenario)
    return description.model_copy(update={"setting_labels": labels, "roster": roster})


def _both(phrase: Callable[[Lang], str]) -> Text:
    return Text(en=phrase("en"), zh=phrase("zh"))


def _of(owner: Text, thing: Text) -> Text:
    return Text(en=f"{owner.en}: {thing.en}", zh=f"{owner.zh}：{thing.zh}")


def key_label(scenario: Scenario, key: Key) -> Text:
    keys = keys_of(get_mode(scenario.mode))
    match key.section:
        case "rules":
            label = keys.rules[key.field].about.label
            return _of(keys.players.label(key.owner), label) if key.owner else label
        case "clock":
            return field_named(CLOCK_FIELDS, key.field).label
        case "bots":
            bot = Text(en="Bot", zh="机器人")
            return bot if key.owner == ALL.id else _of(keys.players.label(key.owner), bot)
        case "styles":
            weight = key.field.removeprefix("weights.")
            labels = {field.id: field.label for field in STYLE_FIELDS} | {BASE.id: BASE.label}
            style = bot_names(keys.mode, scenario.styles).label(key.owner)
            return _of(style, labels.get(key.field, Text(en=weight, zh=weight)))
        case "content" if key.table:
            return Text(en=f"Table of {key.table.id}", zh=f"{key.table.noun.zh}表")
        case "deck" if isinstance(key.table, Deck):
            card = key.table.cards(scenario.content[key.table.id]).label(key.owner)
            return Text(en=f"Copies of {card.en}", zh=f"【{card.zh}】的张数")
        case "number" if isinstance(key.table, TextTable):
            texts = key.table.of(scenario)
            clause = texts.number(key.owner, key.field).clause
            return _of(key.table.label(texts.row(key.owner)), Text(en=clause, zh=clause))
        case "row" if key.table:
            row = key.table.names(scenario.content.get(key.table.id, [])).label(key.owner)
            return _of(row, keys.row_fields[key.table.id].label(key.field))
    return Text(en="Title", zh="标题")


def _parameter(scenario: Scenario, rule: Rule, side: str = "") -> Parameter:
    key = Key("rules", side, rule.id)
    value = scenario.rule(rule.id, side)
    return Parameter(
        id=str(key),
        label=key_label(scenario, key),
        value=value,
        default=rule.default,
        source=rule.about.source,
        meaning=rule.about.meaning,
        other_readings=[] if side else rule.other_readings(value),
        choices=list(rule.words.items.values()),
    )


def parameters(mode: Mode, scenario: Scenario) -> list[Parameter]:
    found = []
    for rule in keys_of(mode).rules.values():
        needed = rule.about.only_with
        if needed and not scenario.rules[needed] and scenario.rules[rule.id] == rule.default:
            continue
        if rule.about.per_side != "only":
            found.append(_parameter(scenario, rule))
        for owner in (*(side.id for side in mode.sides), *mode.seats):
            if rule.id in scenario.side_rules.get(owner, {}):
                found.append(_parameter(scenario, rule, owner))
    return found


def _in_words(field: Field, value: Value, lang: Lang) -> str:
    if value is None or value in ("", []):
        return "无" if lang == "zh" else "none"
    if isinstance(value, bool):
        return "否是"[value] if lang == "zh" else ("no", "yes")[value]
    names = field.vocabulary() if field.vocabulary else Vocabulary("", [])
    words = value if isinstance(value, list) else [str(value)]
    return ("、" if lang == "zh" else ", ").join(names.label(word)(lang) for word in words)


def _row_edit(table: Table, fields: Sequence[Field], old: Row | None, new: Row) -> Text:
    def phrase(lang: Lang) -> str:
        changes = []
        for field in fields[1 if old else 3 :]:
            if old is None or old[field.id] != new[field.id]:
                before = f"{_in_words(field, old[field.id], lang)} → " if old else ""
                changes.append(
                    f"{field.label(lang)} {before}{_in_words(field, new[field.id], lang)}"
                )
        name = row_name(new).label(lang)
        if lang == "zh":
            return f"{'' if old else '新增' + table.noun.zh}{name}：{'；'.join(changes)}"
        return f"{'' if old else f'New {table.noun.en} '}{name}: {'; '.join(changes)}"

    return _both(phrase)


def _named_edits(table: Table, scenario: Scenario) -> list[Text]:
    rows, fields = scenario.content[table.id], table.fields_in(scenario.content)
    shipped = {row["id"]: row for row in printed_rows(table, scenario.rules)}
    found = [
        _row_edit(table, fields, shipped.get(r["id"]), r) for r in rows if shipped.get(r["id"]) != r
    ]
    kept = {row["id"] for row in rows}
    if gone := [row_name(row).label for row in shipped.values() if row["id"] not in kept]:
        english, chinese = ", ".join(n.en for n in gone), "、".join(n.zh for n in gone)
        found.append(Text(en=f"Left out: {english}", zh=f"移除：{chinese}"))
    return found


def _text_edits(texts: Texts, scenario: Scenario) -> list[Text]:
    table, found = texts.table, []
    for row_id, row in texts.typed_rows.items():
        old = texts.built_in_row(row_id)
        if facts := table.facts(row, scenario):
            found.append(_new_card(row, facts))
        elif table.id == HOUSE_RULES:
            found.append(_house_rule(row))
        elif old != row:
            found.append(_row_edit(table, table.fields, old, row))
    return found


def _house_rule(row: Row) -> Text:
    name, text, is_off = row_name(row).label, row[TEXT.id], not row[ON.id]
    return Text(
        en=f"House rule {name.en}{' (off)' * is_off}: {text}",
        zh=f"村规“{name.zh}”{'（未启用）' * is_off}：{text}",
    )


def _new_card(row: Row, facts: CardFacts) -> Text:
    name, text = row_name(row).label, str(row[TEXT.id])
    return Text(
        en=f"New card {name.en}: {facts.summary('en')}" + f"; text {text}" * bool(text),
        zh=f"新增卡牌{name.zh}：{facts.summary('zh')}" + f"；描述 {text}" * bool(text),
    )


def _typed_texts(texts: Texts, scenario: Scenario) -> list[TypedText]:
    table = texts.table
    in_play = table.in_play(scenario) if texts.typed else set()
    return [
        TypedText(
            id=table.text_id(row_id),
            label=table.label(row),
            text=str(row[TEXT.id]),
            said=scenario.texts[table.id][row_id].said,
            counter=table.counter_of(row_id),
            in_play=row_id in in_play,
            card=table.facts(row, scenario),
        )
        for row_id, row in texts.typed_rows.items()
        if row_id in scenario.texts.get(table.id, {})  # an older run kept no readings
    ]


def all_texts(scenario: Scenario) -> list[Texts]:
    mode = get_mode(scenario.mode)
    return [table.of(scenario) for table in (*mode.text_tables, *mode.text_columns)]


def _deck_edits(deck: Deck, shipped: list[Row], rows: list[Row]) -> list[Text]:
    before, after = deck.copies(shipped), deck.copies(rows)
    was, now = (Counter(tuple(row.values()) for row in each) for each in (shipped, rows))
    in_changed_rows = {value for row in now - was for value in row}
    found = []
    for card in deck.cards(rows).items.values():
        old, new = before.get(card.id, 0), after.get(card.id, 0)
        if old != new:
            english, chinese = f"Copies of {card.label.en}", f"【{card.label.zh}】的张数"
            found.append(Text(en=f"{english}: {old} → {new}", zh=f"{chinese}：{old} → {new}"))
        elif card.id in in_changed_rows:
            english, chinese = f"{card.label.en}: other", f"【{card.label.zh}】：改动了"
            found.append(Text(en=f"{english} suits or ranks", zh=f"{chinese}花色或点数"))
    return found


def edits(mode: Mode, scenario: Scenario) -> list[Text]:
    found = [edit for each in mode.text_tables for edit in _text_edits(each.of(scenario), scenario)]
    for table in mode.tables:
        rows = scenario.content[table.id]
        if rows == (shipped := printed_rows(table, scenario.rules)):
            continue
        if table.has_names:
            found += _named_edits(table, scenario)
        elif isinstance(table, Deck):
            found += _deck_edits(table, shipped, rows)
        else:
            found.append(Text(en=f"Other {table.id}", zh=f"自定义的{table.noun.zh}表"))
    return found


def _bots(mode: Mode, scenario: Scenario) -> dict[str, str]:
    found = {side.id: scenario.bot(side.id).name for side in mode.sides}
    for seat, side in mode.seats.items():
        if scenario.bot(side, seat).name != found[side]:
            found[seat] = scenario.bot(side, seat).name
    return found


def shared_fields(mode: Mode, scenario: Scenario) -> dict[str, Any]:
    playing = _bots(mode, scenario)
    names = bot_names(mode, scenario.styles)
    return {
        "mode": mode.name,
        "title": scenario.title,
        "sides": list(mode.sides),
        "parameters": parameters(mode, scenario),
        "edits": edits(mode, scenario),
        "bots": playing,
        "styles": [name for name in style_names(mode) if {name} != set(playing.values())],
        "clock": scenario.clock,
        "bot_labels": {name: names.label(name) for name in names.items},
        "texts": [each for texts in all_texts(scenario) for each in _typed_texts(texts, scenario)],
    }


def members(table: Table, rows: list[Row], scenario: Scenario | None = None) -> list[Member]:
    """Rows that have an `hp` and `skills`, as a roster. A scenario names its typed skills."""
    vocabulary = field_named(
        table.fields_in(scenario.content if scenario else {}), "skills"
    ).vocabulary
    skills = vocabulary() if vocabulary else Vocabulary("skill", [])
    return [
        Member(
            id=str(row["id"]),
            label=row_name(row).label,
            key=f"{table.id}.{row['id']}",
            hp=as_int(row["hp"]),
            skills=[Named(id=s, label=skills.label(s)) for s in words_in(row, "skills")],
        )
        for row in rows
    ]
