"""A scenario's tables while settings are being applied to them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from scenarios.content import packs
from scenarios.content.rosters import same_words
from scenarios.content.rows import TableFile, in_order, shipped_rows, user_table
from scenarios.content.tables import Deck, Table, id_for, with_names, words_in
from scenarios.content.text_columns import TextColumn
from scenarios.content.texts import TEXT, RuleValues, Texts, TextTable
from scenarios.description import Value
from scenarios.errors import InputError, notice, quoted, refuse, suggestion
from scenarios.files.entry import Entry
from scenarios.files.headers import Header
from scenarios.files.text import user_path
from scenarios.files.values import as_int, as_text, as_words
from scenarios.language import tr
from scenarios.limits import MAX_CARDS, MAX_TEXT_NUMBER
from scenarios.scenario import Row
from scenarios.settings.keys import MUTE, Key, Keys, field_named

TablesRead = dict[tuple[Table, Path, str], TableFile]  # the last is the texts that it may name


class ContentEditor:
    """For the keys that have a table. `rules` are the editor's own, which it goes on changing."""

    def __init__(
        self, keys: Keys, content: dict[str, list[Row]], rules: RuleValues, tables_read: TablesRead
    ) -> None:
        self.keys, self.rules, self.tables_read = keys, rules, tables_read
        self.content = dict(content)
        self.unread: set[str] = set()  # tables whose file was refused
        # The source and line of rows ("generals.guojia") and of texts ("skills.yiji.text").
        self.places: dict[str, tuple[str, int]] = {}
        self.headers: dict[str, Header] = {}  # by source
        self._fields_given: dict[tuple[Table | None, str], set[str]] = {}
        self._texts_given: set[str] = set()
        self._numbers: dict[Key, dict[str, tuple[int, Entry]]] = {}  # by their text

    def begin(self, keys: Iterable[Key]) -> None:
        """Before one file's or option's settings, since a new row needs several fields at once."""
        self._fields_given, self._texts_given, self._numbers = {}, set(), {}
        for key in (key for key in keys if key.section == "row"):
            self._fields_given.setdefault((key.table, key.owner), set()).add(key.field)

    def end(self) -> Iterator[tuple[Entry, InputError]]:
        """After them: change each text's numbers together, and yield what goes wrong."""
        for text, given in self._numbers.items():
            texts, (_, entry) = self.texts(text.table), given[min(given)]
            try:
                values = {field: value for field, (value, _) in given.items()}
                table, row = texts.table.as_kept(
                    self.content, texts.with_numbers(text.owner, values)
                )
                self._put(table, [row])
                self.places[texts.key(text.owner)] = entry.source, entry.line
            except InputError as error:
                yield entry, error

    def gives_texts(self, key: Key) -> bool:
        fields = self._fields_given.get((key.table, key.owner), set())
        if not isinstance(key.table, TextTable):
            return False
        needed = {field.id for field in key.table.fields if not field.optional}
        return key.section == "content" or (key.section == "row" and bool(needed & fields))

    def rests_on_unread(self, key: Key) -> bool:
        """Whether a mistake in it may only follow from a refused file."""
        if key.section == "number":
            return bool(self.unread)  # any roster may have held the text
        if key.table and any(field.named_in in self.unread for field in key.table.fields):
            return True
        is_edit = key.section != "content" and not self.gives_texts(key)
        return is_edit and key.table is not None and key.table.id in self.unread

    def texts(self, table: Table | None) -> Texts:
        assert isinstance(table, TextTable)
        return Texts(table, dict(self.content), self.rules)

    def resolve(self, table: Table, key: Key) -> Key:
        """The key with its row or card named by id."""
        if key.section == "deck" and isinstance(table, Deck):
            for typed in (self.keys.tables[f.named_in] for f in table.fields if f.named_in):
                if card := typed.names(self.content.get(typed.id, [])).find(key.owner):
                    return Key("row", card, "count", typed)
            return replace(key, owner=table.cards(self.content[table.id]).resolve(key.owner))
        if isinstance(table, TextColumn):
            return replace(key, owner=table.row_named(self.content, key.owner))
        if key.section == "number":
            names = self.texts(table).names
            if not names.find(key.owner) and (hint := table.hint_for_unknown(key.owner)):
                raise InputError(hint)
            return replace(key, owner=names.find(id_for(key.owner)) or names.resolve(key.owner))
        return replace(key, owner=self._row_id(table, key.owner)) if key.section == "row" else key

    def _row_id(self, table: Table, name: str) -> str:
        rows = self.content.get(table.id, [])
        for row_id in (name, id_for(name)):
            if any(row["id"] == row_id for row in rows):
                return row_id
        names = table.names(rows)
        if found := names.find(name):
            return found
        needed = table.needed_by_new_row()
        if not needed or not self._fields_given.get((table, name), set()).issuperset(needed):
            if (pack := packs.pack_with(table, name)) and pack not in packs.packs_on(self.rules):
                raise InputError(
                    tr("{} is in the pack {}; add that to {}", quoted(name), pack, packs.PACKS)
                )
            raise InputError(
                table.hint_for_unknown(name)
                or tr(
                    "unknown {} {} ({}); a new one needs {}",
                    table.noun,
                    quoted(name),
                    names.hint(name),
                    ", ".join(needed),
                )
            )
        blank: Row = {field.id: field.blank() for field in table.fields}
        row = with_names(blank | {"id": name}, table.names(shipped_rows(table)))
        self._put(table, [row])
        return str(row["id"])

    def _put(self, table: Table, rows: list[Row]) -> None:
        """Each in place of the row with its id, or as a new one."""
        by_id = {row["id"]: row for row in (*self.content.get(table.id, []), *rows)}
        if len(by_id) > table.max_rows:
            raise InputError(tr("there would be over {:,} {}, the limit", table.max_rows, table.id))
        if by_id:
            self.content[table.id] = in_order(table, list(by_id.values()))

    def change(self, table: Table, key: Key, entry: Entry) -> Value:
        if key.section == "content":
            return self._set_table(table, entry)
        if key.section == "number":
            return self._set_number(key, entry)
        if key.section == "deck" and isinstance(table, Deck):
            copies = as_int(entry.value, 0, MAX_CARDS)
            self.content[table.id] = table.with_copies(self.content[table.id], key.owner, copies)
            return copies
        if isinstance(table, TextTable):
            self.places.setdefault(f"{table.id}.{key.owner}", (entry.source, entry.line))
            if key.field == TEXT.id:
                self._note_text(str(key), entry.source, entry.line)
            return self._set_cell(table, self.texts(table).row(key.owner), key, entry.value)
        row = next(row for row in self.content[table.id] if row["id"] == key.owner)
        return self._set_cell(table, row, key, entry.value)

    def change_packs(self, before: list[str], entry: Entry) -> None:
        """Make the tables follow the rules, in which the packs `before` were on."""
        now = packs.packs_on(self.rules)
        for table in self.keys.tables.values():
            for pack in table.packs:
                rows = self.content[table.id]
                if pack in before and pack not in now:
                    self.content[table.id] = packs.without_pack(table, rows, pack)
                elif pack in now and pack not in before:
                    self.content[table.id] = packs.with_pack(table, rows, pack)
                    if missing := packs.left_out(table, rows, pack):
                        message = tr(
                            "the table {} has all but {} of the pack {} already, so it is "
                            "played as it is.",
                            table.id,
                            missing,
                            pack,
                        )
                        notice(message, entry.source, entry.line, packs.PACKS)

    def _set_table(self, table: Table, entry: Entry) -> str:
        self.unread.add(table.id)
        name = as_text(entry.value)
        path = user_path(name, entry.folder)
        named = [self.keys.tables[f.texts] for f in table.fields if f.texts in self.keys.tables]
        texts = self.texts(named[0]) if named else None
        source = (
            table,
            path,
            repr([self.content.get(each.id) for each in self.keys.mode.text_tables]),
        )
        if source not in self.tables_read:
            self.tables_read[source] = user_table(table, path, texts, self.content)
        found = self.tables_read[source]
        self.headers[str(path)] = found.header
        if isinstance(table, TextTable):
            self._put(table, found.rows)
            for row_id, line in found.lines.items():
                self._note_text(self.texts(table).key(row_id), path, line)
                self.places[f"{table.id}.{row_id}"] = str(path), line
        else:
            self.content[table.id] = found.rows
            for pack in packs.packs_on(self.rules):
                self.content[table.id] = packs.with_pack(table, self.content[table.id], pack)
            self.places |= {f"{table.id}.{row}": (str(path), at) for row, at in found.lines.items()}
        if texts:
            self._take_texts(texts, found, path)
        refuse(found.problems)  # only now, so that the texts of its other rows are checked too
        self.unread.remove(table.id)
        return name

    def _note_text(self, key: str, source: object, line: int) -> None:
        self._texts_given.add(key)
        self.places[key] = str(source), line

    def _take_texts(self, texts: Texts, roster: TableFile, path: Path) -> None:
        """A roster's own, but for those that the same settings give apart from it."""
        taken = []
        for each in roster.texts:
            row_id = str(each.row["id"])
            if (key := texts.key(row_id)) not in self._texts_given:
                taken.append(each.row)
                self._note_text(key, path, each.line)
            elif not same_words(texts.text(row_id), each.row[TEXT.id]):
                message = tr("it is given elsewhere too, and the text here is not the one played.")
                notice(message, path, each.line, key)
        self._put(texts.table, taken)

    def _set_number(self, key: Key, entry: Entry) -> int:
        value, texts = as_int(entry.value, 0, MAX_TEXT_NUMBER), self.texts(key.table)
        if key.owner in texts.typed_rows:
            try:
                texts.reading(key.owner)
            except InputError:
                return value  # the text itself is reported, once, when all are read
        texts.number(key.owner, key.field)
        self._numbers.setdefault(replace(key, field=""), {})[key.field] = value, entry
        return value

    def _set_cell(self, table: Table, row: Row, key: Key, raw: object) -> Value:
        fields = table.fields_in(self.content)
        if key.field == MUTE.id:
            muted = field_named(fields, "skills").read(as_words(raw))
            skills = words_in(row, "skills")
            assert isinstance(muted, list)
            for skill in muted:
                if skill not in skills:
                    raise InputError(
                        tr("{} has no {}; {}", key.owner, skill, suggestion("", skills))
                    )
            row = row | {"skills": [skill for skill in skills if skill not in muted]}
            value: Value = "+".join(muted) or "none"
        else:
            field = field_named(fields, key.field)
            value = field.read(raw)
            row = table.edited(row, key.field, value)
            if field.names_row:
                row = with_names(row, table.names(shipped_rows(table)))
        self._put(table, [row])
        return value
