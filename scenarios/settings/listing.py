"""What `list` and `show` print."""

from scenarios.content.house_rules import ON
from scenarios.content.text_columns import TextColumn
from scenarios.content.texts import Number, Texts
from scenarios.contract.mode import deck_of
from scenarios.contract.registry import get_mode
from scenarios.contract.schema import Source
from scenarios.description import CardFacts, Data, Description, Named, Text, Value
from scenarios.files.toml_text import read_entries
from scenarios.scenario import Row, Scenario
from scenarios.settings.bots import bot_names
from scenarios.settings.changes import value_at
from scenarios.settings.describing import all_texts, describe, key_label
from scenarios.settings.keys import ALL, CLOCK_FIELDS, Key, keys_of
from scenarios.settings.loading import PRESETS, preset_names, read_editor

_OPTIONAL = ("may", "active", "convert", "conversion")  # in a tree


class Preset(Data):
    name: str
    mode: Named
    summary: Text


class Setting(Data):
    key: str
    label: Text
    value: Value
    default: Value
    accepts: Text
    source: Source
    meaning: Text
    per_side: bool  # `SIDE.key` gives one side its own value


class Copies(Named):
    copies: int


class CardText(Named):
    """Its id is as in keys: "skills.jianren"."""

    typed_as: Text  # the start of its keys, as a reader would type it: "技能.坚忍"
    text: str
    said: Text | None  # how it was read, if it is typed
    in_english: str = ""  # of a built-in one, whose text is Chinese
    numbers: list[Number]
    on: bool | None = None  # of a house rule or a card
    card: CardFacts | None = None


class Overview(Data):
    description: Description
    settings: list[Setting]  # the rules, then the clock
    bots: list[Named]  # all that can be named
    weights: dict[str, float]  # of the bot for all
    tables: dict[str, list[Row]]  # those whose rows can be edited by name
    deck: list[Copies]
    texts: list[CardText]  # the typed, then the built-in ones that are in play


def presets() -> list[Preset]:
    found = []
    for name in preset_names():
        given = {e.path: str(e.value) for e in read_entries(PRESETS / f"{name}.toml", [])}
        summary = Text(en=given["summary", "en"], zh=given["summary", "zh"])
        found.append(Preset(name=name, mode=read_editor(name).mode.name, summary=summary))
    return found


def rule_settings(scenario: Scenario) -> list[Setting]:
    mode = get_mode(scenario.mode)
    found = []
    for rule in keys_of(mode).rules.values():
        only = rule.about.per_side == "only"
        sides = [s.id for s in mode.sides if only or rule.id in scenario.side_rules.get(s.id, {})]
        sides += [seat for seat in mode.seats if rule.id in scenario.side_rules.get(seat, {})]
        for side in sides if only else ["", *sides]:
            key = Key("rules", side, rule.id)
            found.append(
                Setting(
                    key=str(key),
                    label=key_label(scenario, key),
                    value=value_at(scenario, key),
                    default=rule.default,
                    accepts=rule.accepts(),
                    source=rule.about.source,
                    meaning=rule.about.meaning,
                    per_side=bool(rule.about.per_side) and not side,
                )
            )
    return found


def _clock_settings(scenario: Scenario) -> list[Setting]:
    return [
        Setting(
            key=f"clock.{field.id}",
            label=field.label,
            value=getattr(scenario.clock, field.id),
            default=getattr(get_mode(scenario.mode).clock, field.id),
            accepts=field.accepts(),
            source="house rule" if scenario.clock.calibrated_on else "assumed",
            meaning=Text(en="Part of the estimate of minutes.", zh="用于估算对局时长。"),
            per_side=False,
        )
        for field in CLOCK_FIELDS
        if field.id.endswith("_seconds")
    ]


def _deck(scenario: Scenario) -> list[Copies]:
    deck = deck_of(get_mode(scenario.mode))
    if deck is None:
        return []
    rows = scenario.content[deck.id]
    copies = deck.copies(rows)
    cards = deck.cards(rows).items.values()
    return [Copies(id=card.id, label=card.label, copies=copies.get(card.id, 0)) for card in cards]


def card_text(texts: Texts, row_id: str, scenario: Scenario) -> CardText:
    read = scenario.texts.get(texts.table.id, {}).get(row_id)
    key = texts.table.text_id(row_id)
    chinese = f"{texts.table.noun.zh}.{texts.names.best_chinese(row_id)}"
    return CardText(
        id=key,
        typed_as=Text(en=key, zh=key if isinstance(texts.table, TextColumn) else chinese),
        label=texts.table.label(texts.row(row_id)),
        text=texts.text(row_id),
        said=read.said if read else None,
        numbers=texts.numbers(row_id),
        on=bool(row[ON.id]) if ON.id in (row := texts.row(row_id)) else None,
        card=texts.table.facts(row, scenario),
    )


def typed_texts(scenario: Scenario) -> list[CardText]:
    return [card_text(t, row_id, scenario) for t in all_texts(scenario) for row_id in t.typed_rows]


def _built_in_texts(scenario: Scenario, translates: bool) -> list[CardText]:
    found = []
    for texts in all_texts(scenario):
        shown = texts.table.in_play(scenario) - set(texts.typed_rows)
        ids = [each for each in texts.names.items if each in shown and texts.text(each)]
        for row_id in ids:
            english = texts.in_english(row_id) if translates else ""
            card = card_text(texts, row_id, scenario)
            found.append(card.model_copy(update={"in_english": english}))
    return found


def overview(scenario: Scenario, translates: bool = False) -> Overview:
    """To put the built-in texts into English takes about a second."""
    mode = get_mode(scenario.mode)
    return Overview(
        description=describe(scenario),
        settings=rule_settings(scenario) + _clock_settings(scenario),
        bots=list(bot_names(mode, scenario.styles).items.values()),
        weights=scenario.bots[ALL.id].weights,
        tables={
            table.id: scenario.content[table.id]
            for table in (*mode.tables, *mode.text_tables)
            if table.has_names and table.id in scenario.content
        },
        texts=typed_texts(scenario) + _built_in_texts(scenario, translates),
        deck=_deck(scenario),
    )


def own_skills(scenario: Scenario) -> dict[str, Text]:
    """The names of the typed skills in play that say something new, and leave a choice to make."""
    found = {}
    for texts in all_texts(scenario):
        table = texts.table
        if table.id == "skills" and texts.typed:
            shipped = [each.tree for each in table.built_in_readings(scenario.rules).values()]
            in_play = table.in_play(scenario) | {scenario.lent_skill}
            for skill, tree in table.trees(scenario).items():
                if skill in in_play and tree not in shipped and _is_optional(tree):
                    found[skill] = table.label(texts.row(skill))
    return found


def _is_optional(node: object) -> bool:
    if isinstance(node, dict):
        return node.get("op") in _OPTIONAL or _is_optional(list(node.values()))
    return isinstance(node, list) and any(map(_is_optional, node))
