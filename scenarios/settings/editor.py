"""A scenario while settings are being applied to it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Self

from scenarios.content.packs import PACKS, packs_on
from scenarios.content.rows import shipped_rows
from scenarios.content.tables import id_for
from scenarios.contract.mode import Mode, deck_of
from scenarios.contract.registry import get_mode
from scenarios.description import Value
from scenarios.errors import (
    InputError,
    Problem,
    collecting,
    notice,
    placed,
    quoted,
    refuse,
    suggestion,
)
from scenarios.files.entry import Entry
from scenarios.files.text import user_path
from scenarios.files.values import as_line, as_text, without_unit
from scenarios.language import tr
from scenarios.limits import MAX_CARDS
from scenarios.scenario import ReadText, Scenario, Style
from scenarios.settings import bots
from scenarios.settings.content_editor import ContentEditor, TablesRead
from scenarios.settings.keys import (
    ALL,
    BASE,
    CLOCK_FIELDS,
    MUTE,
    SECTIONS,
    Key,
    field_named,
    keys_of,
)
from scenarios.settings.texts import doubts, read_typed

MAX_TITLE_LENGTH = 200
MAX_PROBLEMS = 500  # past this it is the wrong file, and each further hint costs time


class Editor:
    """Notes each mistake and goes on, so that `finish` can report them all."""

    def __init__(self, base: Scenario, tables_read: TablesRead | None = None) -> None:
        self.base = base
        self.mode = get_mode(base.mode)
        self.keys = keys_of(self.mode)
        self.title = base.title
        self.rules = dict(base.rules)
        self.side_rules = dict(base.side_rules)
        self.bots = {player: bot.name for player, bot in base.bots.items()}
        self.styles = dict(base.styles)
        read = {} if tables_read is None else tables_read
        self.tables = ContentEditor(self.keys, base.content, self.rules, read)
        self.clock = base.clock
        self.problems: list[Problem] = []
        self.refused: list[Key] = []
        self.origins: dict[str, Entry] = {}

    @classmethod
    def of_defaults(cls, mode: Mode) -> Self:
        return cls(
            Scenario(
                mode=mode.name.id,
                rules={rule.id: rule.default for rule in keys_of(mode).rules.values()},
                bots={ALL.id: bots.resolve_bot(mode, {}, bots.DEFAULT_BOT)},
                content={table.id: shipped_rows(table) for table in mode.tables},
                clock=mode.clock,
            )
        )

    def apply(self, entries: Iterable[Entry]) -> dict[str, Value]:
        """One file's or one option's settings. Returns them as they are written canonically."""
        parsed: list[tuple[Key, Entry]] = []
        for entry in entries:
            try:
                parsed.append((self.keys.parse(entry.path), entry))
            except InputError as error:
                self._note(entry, error)
        self._declare_styles(key for key, _ in parsed)
        self.tables.begin(key for key, _ in parsed)
        done: dict[int, tuple[str, Value]] = {}
        earlier: set[str] = set()
        for position in sorted(range(len(parsed)), key=lambda at: self._precedence(parsed[at][0])):
            key, entry = parsed[position]
            try:
                key = self.resolve(key)
                if str(key) in earlier:
                    raise InputError(tr("{} is set twice; keep one", key))
                earlier.add(str(key))
                self.origins[str(key)] = entry
                done[position] = str(key), self._set(key, entry)
            except InputError as error:
                self.refused.append(key)
                if not self.tables.rests_on_unread(key):
                    self._note(entry, error)
        for entry, mistake in self.tables.end():
            self._note(entry, mistake)
        return dict(done[position] for position in sorted(done))

    def _precedence(self, key: Key) -> tuple[bool, int, bool]:
        """Texts come first, so that a roster can name them; packs come before edits to theirs."""
        if key.section == "rules" and key.field == PACKS:
            return True, SECTIONS.index("content"), True
        is_last = key.field in (MUTE.id, "calibrated_on")
        return not self.tables.gives_texts(key), SECTIONS.index(key.section), is_last

    def _note(self, entry: Entry, error: InputError) -> None:
        self.problems += map(entry.place, error.problems)
        if len(self.problems) > MAX_PROBLEMS:
            refuse(self.problems)

    def _declare_styles(self, keys: Iterable[Key]) -> None:
        for key in keys:
            if key.section == "styles" and key.field == BASE.id and (style := id_for(key.owner)):
                known = bots.bot_names(self.mode, self.styles).find(key.owner)
                self.styles |= {} if known else {style: Style(base=bots.DEFAULT_BOT)}

    def resolve(self, key: Key) -> Key:
        """The key with its row, card or style named by id."""
        if key.section == "styles":
            names = bots.bot_names(self.mode, self.styles)
            if style := names.find(key.owner) or names.find(id_for(key.owner)):
                return replace(key, owner=style)
            raise InputError(
                tr(
                    'unknown style {} ({}); a new one needs a base, such as base = "{}"',
                    quoted(key.owner),
                    names.hint(key.owner),
                    bots.DEFAULT_BOT,
                )
            )
        return self.tables.resolve(key.table, key) if key.table else key

    def _set(self, key: Key, entry: Entry) -> Value:
        raw = without_unit(entry.value, key.field)
        if key.section == "rules":
            before = packs_on(self.rules)
            value = self._set_rule(key, raw)
            self.tables.change_packs(before, entry)
            return value
        if key.section == "bots":
            name = self.bots[key.owner] = self.bot_name(raw, entry.folder)
            return name
        if key.section == "styles":
            return self._set_style(key, entry)
        if key.section == "clock":
            value = field_named(CLOCK_FIELDS, key.field).read(raw)
            if value != getattr(self.clock, key.field):
                # A clock changed by hand no longer rests on the real games.
                self.clock = self.clock.model_copy(update={"calibrated_on": 0, key.field: value})
            return value
        if key.table is None:
            self.title = as_line(" ".join(as_text(raw).split()), MAX_TITLE_LENGTH)
            return self.title
        return self.tables.change(key.table, key, replace(entry, value=raw))

    def _set_rule(self, key: Key, raw: object) -> Value:
        rule = self.keys.rules[key.field]
        value = rule.read(raw)
        table = rule.about.names
        if isinstance(value, list) and table and table not in self.tables.unread:
            names = self.keys.tables[table].names(self.tables.content[table])
            problems: list[Problem] = []
            ids = []
            for name in value:
                with collecting(problems):
                    if len(value) == 1 and rule.words.items and not names.find(name):
                        hint = suggestion(name, [*rule.words.items, *names.items])
                        raise InputError(tr("{} will not do; {}", quoted(name), hint))
                    ids.append(names.resolve(name))
            refuse(problems)
            value = ids
        if key.owner:
            self.side_rules[key.owner] = self.side_rules.get(key.owner, {}) | {key.field: value}
        else:
            self.rules[key.field] = value
        return value

    def bot_name(self, raw: object, folder: Path) -> str:
        name = as_text(raw)
        if not bots.names_a_file(name):
            return bots.bot_names(self.mode, self.styles).resolve(name)
        path = user_path(name, folder)
        if name not in self.base.styles:  # a scenario that has it no longer needs the file
            self.styles[name] = bots.read_weights(self.mode, path)
        return name

    def _set_style(self, key: Key, entry: Entry) -> Value:
        style = self.styles.get(key.owner, Style(base=key.owner))
        value: Value
        if key.field == BASE.id:
            value = self.bot_name(entry.value, entry.folder)
            style = style.model_copy(update={"base": value})
            bots.resolve_bot(self.mode, self.styles | {key.owner: style}, key.owner)
        elif key.field.startswith("weights."):
            value = bots.as_weight(entry.value)
            weights = style.weights | {key.field.removeprefix("weights."): value}
            style = style.model_copy(update={"weights": weights})
        else:
            value = field_named(bots.STYLE_FIELDS, key.field).read(
                without_unit(entry.value, key.field)
            )
            style = style.model_copy(update={key.field: value})
        self.styles[key.owner] = style
        return value

    def scenario(self) -> Scenario:
        """As it stands, playable or not."""
        known = self.base.bots if self.styles == self.base.styles else {}
        by_name = {bot.name: bot for bot in known.values()}
        return self.base.model_copy(
            update={
                "title": self.title,
                "rules": self.rules,
                "side_rules": self.side_rules,
                "bots": {
                    player: by_name.get(name) or bots.resolve_bot(self.mode, self.styles, name)
                    for player, name in self.bots.items()
                },
                "styles": self.styles,
                "content": self.tables.content,
                "clock": self.clock,
            }
        )

    def finish(self, source: str) -> Scenario:
        """The playable scenario, or every mistake."""
        problems: list[Problem] = []
        scenario = self.scenario().model_copy(update={"texts": self._read_texts(problems)})
        # A refused row may be half made, and the mode's checks take rows to be whole.
        if not any(key.section in ("content", "row") for key in self.refused):
            problems += _unplayable(self.mode, scenario)
        refused = set(map(str, self.refused))
        self.problems += [
            self._placed(problem, source)
            for problem in problems
            if problem.key not in self.origins or problem.key not in refused
        ]
        refuse(self.problems)
        for table in self.mode.text_tables:
            if scenario.texts.get(table.id) != self.base.texts.get(table.id):
                told = set(doubts(table, self.base))
                for doubt in (each for each in doubts(table, scenario) if each not in told):
                    found = self._placed(doubt, source)
                    notice(found.message, found.source, found.line, found.key)
        return scenario

    def _read_texts(self, problems: list[Problem]) -> dict[str, dict[str, ReadText]]:
        found = {}
        for table in (*self.mode.text_tables, *self.mode.text_columns):
            texts = self.tables.texts(table)
            if not texts.typed:
                continue
            is_same = table.id in self.base.texts and texts.typed == table.of(self.base).typed
            if is_same and texts.lexicon == table.of(self.base).lexicon:
                found[table.id] = self.base.texts[table.id]
            else:
                found[table.id] = read_typed(texts, problems)
        return found

    def _placed(self, problem: Problem, source: str) -> Problem:
        places = self.tables.places
        if problem.key in self.origins and problem.key not in places:
            return self.origins[problem.key].place(problem)
        row = ".".join(problem.key.split(".")[:2])
        file, line = places.get(problem.key) or places.get(row, (source, 0))
        found, header = placed(problem, source=file, line=line), self.tables.headers.get(file)
        return header.in_cell(found) if header and not problem.source else found


def _unplayable(mode: Mode, scenario: Scenario) -> list[Problem]:
    clock = scenario.clock
    problems = []
    if clock.turn_seconds + clock.action_seconds + clock.response_seconds == 0:
        problems.append(
            Problem(tr("no time would pass; make it more than 0"), "clock.turn_seconds")
        )
    if deck := deck_of(mode):
        cards = sum(deck.copies(scenario.content[deck.id]).values())
        if not 0 < cards <= MAX_CARDS:
            return [
                *problems,
                Problem(tr("it has {:,} cards; give 1 to {:,}", cards, MAX_CARDS), "deck"),
            ]
    return problems + mode.check(scenario)
