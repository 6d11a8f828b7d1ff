"""Changing a scenario by dotted keys, and reading it by them."""

from collections.abc import Mapping

from scenarios.content.packs import printed_rows
from scenarios.content.tables import Deck, words_in
from scenarios.content.texts import TextTable
from scenarios.contract.registry import get_mode
from scenarios.description import Value
from scenarios.errors import InputError, located
from scenarios.files.entry import Entry
from scenarios.language import tr
from scenarios.scenario import Scenario
from scenarios.settings.bots import resolve_bot
from scenarios.settings.editor import Editor
from scenarios.settings.keys import ALL, BASE, MUTE, Key, split_key


def entries(settings: Mapping[str, object], source: str) -> list[Entry]:
    return [Entry(split_key(key), value, source) for key, value in settings.items()]


def apply_settings(
    scenario: Scenario, settings: Mapping[str, object], source: str = "--set"
) -> Scenario:
    editor = Editor(scenario)
    editor.apply(entries(settings, source))
    return editor.finish(source)


def with_bots(scenario: Scenario, bots: Mapping[str, str], source: str = "--bot") -> Scenario:
    """Only these bots, by "all", side or seat; the scenario's bot for all plays any other seat."""
    editor = Editor(scenario)
    editor.bots = {ALL.id: editor.bots[ALL.id]}
    editor.apply(entries({f"bots.{player}": name for player, name in bots.items()}, source))
    return editor.finish(source)


def find_key(scenario: Scenario, key: str) -> Key:
    editor = Editor(scenario)
    with located(key=key):
        return editor.resolve(editor.keys.parse(split_key(key)))


def value_at(scenario: Scenario, key: Key) -> Value:
    match key.section:
        case "title":
            return scenario.title
        case "rules":
            side = get_mode(scenario.mode).seats.get(key.owner, key.owner)
            return scenario.rule(key.field, side, key.owner)
        case "clock":
            seconds: float = getattr(scenario.clock, key.field)
            return seconds
        case "bots":
            side = get_mode(scenario.mode).seats.get(key.owner, key.owner)
            return scenario.bot(side, key.owner).name
        case "styles":
            return _style_value(scenario, key)
        case "deck" if isinstance(key.table, Deck):
            return key.table.copies(scenario.content[key.table.id]).get(key.owner, 0)
        case "number" if isinstance(key.table, TextTable):
            return key.table.of(scenario).number(key.owner, key.field).value
        case "row" if isinstance(key.table, TextTable):
            return key.table.of(scenario).row(key.owner)[key.field]
        case "row" if key.table:
            row = next(row for row in scenario.content[key.table.id] if row["id"] == key.owner)
            if key.field != MUTE.id:
                return row[key.field]
            shipped = printed_rows(key.table, scenario.rules)
            printed = next((r for r in shipped if r["id"] == key.owner), row)
            muted = [s for s in words_in(printed, "skills") if s not in words_in(row, "skills")]
            return "+".join(muted) or "none"
    raise InputError(tr("{} has no value to read: a scenario keeps the table, not its file", key))


def _style_value(scenario: Scenario, key: Key) -> Value:
    if key.field == BASE.id:
        return scenario.styles[key.owner].base if key.owner in scenario.styles else key.owner
    bot = resolve_bot(get_mode(scenario.mode), scenario.styles, key.owner)
    if key.field.startswith("weights."):
        return bot.weights[key.field.removeprefix("weights.")]
    number: float = getattr(bot, key.field)
    return number
