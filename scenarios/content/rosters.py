"""The skills of a roster's rows, with the texts that the roster gives them in its own cells."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from scenarios.content.skill_cells import Cutter, Piece
from scenarios.content.tables import row_name, with_names
from scenarios.content.texts import TEXT, Texts
from scenarios.errors import InputError, Problem, collecting, notice, quoted
from scenarios.files.fields import Field
from scenarios.files.reader import Scan, is_failed_formula
from scenarios.files.sheets import Line, cell_at
from scenarios.language import tr
from scenarios.names import wording
from scenarios.scenario import Row

_MOST_NAMED = 12


@dataclass(frozen=True)
class TypedRow:
    row: Row
    line: int


@dataclass
class _Mention:
    name: str  # empty for a text that is the row's own
    text: str
    line: int
    rewrites: bool = False  # name and text share a cell; a description beside a name only explains


def same_words(one: object, other: object) -> bool:
    return len({re.sub(r"\s|\.$", "", wording(str(text))) for text in (one, other)}) == 1


class RosterSkills:
    """Reads one file. `texts` are those that the scenario has so far."""

    def __init__(self, path: Path, field: Field, texts: Texts) -> None:
        assert field.vocabulary
        self.path, self.texts = path, texts
        self.known = field.vocabulary().extended(map(row_name, texts.typed))
        self.column, self.field = field, replace(field, vocabulary=lambda: self.known)
        self.cutter = Cutter(self.known, texts.lexicon)
        self.found: dict[str, TypedRow] = {}
        self.problems: list[Problem] = []
        self._unread: dict[str, int] = {}  # descriptions that change nothing, with their lines

    def read(self, scan: Scan, owners: dict[int, Row]) -> dict[int, Row]:
        """The rows, which are given by their lines, with their skills."""
        mentions: dict[int, list[_Mention]] = {}
        for lines in scan.groups:
            line = lines[0][0]
            with self._at(line):
                mentions[line] = list(self._mentions(scan, lines, owners.get(line)))
        self._define([each for of_row in mentions.values() for each in of_row if each.text])
        names = self.known.extended(row_name(each.row) for each in self.found.values())
        field = replace(self.field, vocabulary=lambda: names)
        rows: dict[int, Row] = {}
        for line, of_row in mentions.items():
            with self._at(line):
                skills = field.read([each.name for each in of_row if each.name])
                rows |= {line: owners[line] | {field.id: skills}} if line in owners else {}
        self._notice_unread()
        return rows

    def _at(self, line: int) -> AbstractContextManager[None]:
        return collecting(self.problems, self.field.id, str(self.path), line)

    def _names(self, listed: str) -> list[str]:
        words = self.field.split(listed)
        is_phrase = len(words) > 1 and re.fullmatch("[A-Za-z' ]+", listed)
        return [listed] if is_phrase and not any(map(self.cutter.is_known, words)) else words

    def _mentions(self, scan: Scan, lines: list[Line], owner: Row | None) -> Iterator[_Mention]:
        header = scan.header
        naming, describing = header.columns_of(self.column), list(header.descriptions)
        if len(naming) == len(describing):
            groups = [([one], [other]) for one, other in zip(naming, describing, strict=True)]
        else:
            groups = [(naming, describing)]
        seen: set[tuple[int, int]] = set()

        def cells(line: int, row: list[str], columns: Sequence[int]) -> Iterator[str]:
            for column in columns:
                first = header.sheet.merged.get((line, column), (line, column))
                if first not in seen and first[1] in (*naming, *describing):
                    seen.add(first)
                    is_own = first == (line, column)
                    cell = cell_at(row, column) if is_own else header.sheet.shown(*first)
                    if cell and not is_failed_formula(cell):  # the scan has told of that
                        yield cell

        found: list[_Mention] = []
        for names_at, texts_at in groups:
            named: list[_Mention] = []
            for line, row in lines:
                new = self._named(list(cells(line, row, names_at)), line)
                named = new or named
                found += new
                self._describe(named, list(cells(line, row, texts_at)), line)
        own = [each for each in found if not each.name]
        for number, mention in enumerate(own if owner else [], 1):
            assert owner
            mention.name = self._own_skill(owner, mention, str(number) * (len(own) > 1))
        yield from (each for each in found if each.name)

    def _named(self, cells: list[str], line: int) -> list[_Mention]:
        found: list[_Mention] = []
        for piece in (piece for cell in cells for piece in self.cutter.pieces(cell)):
            waits = bool(found) and not found[-1].text
            if not piece.text:
                found += [_Mention(name, "", line) for name in self._names(piece.name)]
            elif waits and (not piece.name or same_words(found[-1].name, piece.name)):
                found[-1].text = piece.text
            else:
                found.append(_Mention(piece.name, piece.text, line, rewrites=True))
        return found

    def _describe(self, named: list[_Mention], cells: list[str], line: int) -> None:
        """Give the descriptions to the names beside them."""
        loose: list[str] = []
        for piece in (piece for cell in cells for piece in self._described(cell)):
            meant = [each for each in named if self._is_same(each.name, piece.name)]
            if not piece.name:
                loose.append(piece.text)
            elif meant and not meant[0].text:
                meant[0].text = piece.text
            elif not meant:
                self._unread.setdefault(piece.name, line)
        waiting = [each for each in named if each.name and not each.text]
        if len(waiting) == 1:
            loose = ["\n".join(loose)] if loose else []
        elif len(loose) != len(waiting):
            loose = [part for text in loose for part in text.splitlines() if part.strip()]
        if len(loose) == len(waiting):
            for mention, text in zip(waiting, loose, strict=True):
                mention.text = text
        elif loose and (new := [each for each in waiting if not self.cutter.is_known(each.name)]):
            raise InputError(
                tr(
                    "it is not clear which description is that of {}; write each on a line of "
                    "its own, as {}：…",
                    new[0].name,
                    new[0].name,
                )
            )
        elif loose:
            self._unread.setdefault("、".join(e.name for e in named) or quoted(loose[0]), line)

    def _described(self, cell: str) -> list[Piece]:
        pieces = self.cutter.pieces(cell)
        if any(piece.text for piece in pieces):
            return [piece for piece in pieces if piece.text]
        return [] if self.cutter.is_known(cell) else [Piece(text=cell)]

    def _is_same(self, one: str, other: str) -> bool:
        ids = [self.known.find(name) or wording(name) for name in (one, other)]
        return bool(other) and ids[0] == ids[1]

    def _own_skill(self, owner: Row, mention: _Mention, number: str) -> str:
        """A text with no name is named after whoever has it."""
        row: Row = {
            "id": f"{owner['id']}_skill{number}",
            "name_en": f"{owner['name_en']}'s skill {number}".strip(),
            "name_zh": f"{owner['name_zh']}的技能{number}",
            TEXT.id: mention.text,
        }
        self.found[str(row["id"])] = TypedRow(row, mention.line)
        mention.text = ""
        return str(row["id"])

    def _define(self, mentions: list[_Mention]) -> None:
        built_in: list[tuple[str, _Mention]] = []
        spellings: dict[str, str] = {}
        for mention in mentions:
            with self._at(mention.line):
                skill = self.known.find(mention.name)
                if skill and self.texts.built_in_row(skill):
                    built_in.append((skill, mention))
                else:
                    name = spellings.setdefault(wording(mention.name), mention.name)
                    self._add(self.texts.row(skill) if skill else self._new_row(name), mention)
        typed = self.texts.typed + [each.row for each in self.found.values()]
        texts = replace(self.texts, content={**self.texts.content, self.texts.table.id: typed})
        for skill, mention in built_in:
            with self._at(mention.line):
                self._meet_built_in(texts, skill, mention)

    def _new_row(self, name: str) -> Row:
        if self.texts.names.find(name):
            raise InputError(
                tr("{} is built in, and cannot be had here; give yours another name", name)
            )
        return with_names({"id": "", "name_en": "", "name_zh": name}, self.known)

    def _add(self, row: Row, mention: _Mention) -> None:
        new = TypedRow(row | {TEXT.id: mention.text}, mention.line)
        first = self.found.setdefault(str(row["id"]), new)
        if not same_words(first.row[TEXT.id], mention.text):
            raise InputError(
                tr(
                    "{} has another text on line {}; make them the same, or give one of them "
                    "another name",
                    mention.name,
                    first.line,
                )
            )

    def _meet_built_in(self, texts: Texts, skill: str, mention: _Mention) -> None:
        """Only a text in the name's own cell rewrites it, and only if it says something else."""
        try:
            tree = texts.reading(skill, mention.text).tree
        except InputError as error:
            if mention.rewrites:
                advice = tr("For the built-in {}, write its name alone", mention.name)
                raise InputError(Problem(tr("{}. {}", error, advice), texts.key(skill))) from None
            tree = None
        with suppress(InputError):
            if tree == texts.reading(skill).tree:
                return
        if not mention.rewrites:
            self._unread.setdefault(mention.name, mention.line)
            return
        self._add(texts.row(skill), mention)
        notice(
            tr(
                "{} is built in, and this text does not read as its own does. It is played as "
                "typed here, for all who have it. For the built-in, write its name alone.",
                mention.name,
            ),
            self.path,
            mention.line,
        )

    def _notice_unread(self) -> None:
        if self._unread:
            names = list(self._unread)
            more = tr(" and {} more", len(names) - _MOST_NAMED) if len(names) > _MOST_NAMED else ""
            notice(
                tr(
                    "the description of {}{} is not played. A row has the skills that its "
                    "column {} names, and a built-in one keeps its own text. To rewrite one, "
                    "put NAME：TEXT in that column. A heading that starts with # is passed "
                    "over without this warning.",
                    ", ".join(names[:_MOST_NAMED]),
                    more,
                    self.field.id,
                ),
                self.path,
                min(self._unread.values()),
            )
