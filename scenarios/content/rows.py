"""A mode's tables of content, shipped or the user's."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from scenarios.content.rosters import RosterSkills, TypedRow
from scenarios.content.tables import Table, with_names
from scenarios.content.texts import Content, Texts
from scenarios.description import Text
from scenarios.errors import InputError, Problem, collecting, refuse
from scenarios.files.headers import Header
from scenarios.files.reader import scan_table
from scenarios.language import tr
from scenarios.names import Vocabulary, folded
from scenarios.scenario import Row


@dataclass(frozen=True)
class TableFile:
    rows: list[Row]
    lines: dict[str, int]  # of named rows, by id
    texts: list[TypedRow]  # those that a roster has in its own cells
    problems: list[Problem]  # of the rows that are left out
    header: Header


def _read(
    table: Table, path: Path, known: Vocabulary, texts: Texts | None, content: Content
) -> TableFile:
    knowing = zip(table.fields, table.fields_in(content), strict=True)
    fields = [own if texts and own.texts else replace(field, texts="") for own, field in knowing]
    scan = scan_table(path, fields, table.max_rows, (table.id, table.noun.en, table.noun.zh))
    problems = scan.problems
    by_line: dict[int, Row] = {}
    lines: dict[str, int] = {}
    for record in scan.records:
        with collecting(problems, source=str(path), line=record.line):
            row = with_names(record.values, known) if table.has_names else record.values
            if table.has_names:
                first = lines.setdefault(folded(str(row["id"])), record.line)
                if first != record.line and (both := table.merged(by_line[first], row)):
                    by_line[first] = both
                    continue
                if first != record.line:
                    raise InputError(
                        tr(
                            "{} is also on line {}; keep one of the two",
                            Text(en=str(row["id"]), zh=str(row["name_zh"])),
                            first,
                        )
                    )
            by_line[record.line] = row
    typed: list[TypedRow] = []
    if texts:
        skills = RosterSkills(path, next(field for field in fields if field.texts), texts)
        by_line = skills.read(scan, by_line)
        problems += skills.problems
        typed = list(skills.found.values())
    rows = list(by_line.values())
    with collecting(problems, source=str(path)):
        rows = table.tidy(rows)
    problems = sorted(map(scan.header.in_cell, problems), key=lambda problem: problem.line)
    ids = {str(row["id"]): line for line, row in by_line.items() if table.has_names}
    return TableFile(rows, ids, typed, problems, scan.header)


@cache
def shipped_rows(table: Table) -> list[Row]:
    if table.shipped is None:
        return []
    found = _read(table, table.shipped, Vocabulary(table.noun, []), None, {})
    refuse(found.problems)
    return found.rows


def in_order(table: Table, rows: list[Row]) -> list[Row]:
    """Shipped rows as shipped, then the rest by id: sorting a sheet must not change the games."""
    places = {row["id"]: place for place, row in enumerate(shipped_rows(table))}
    return sorted(rows, key=lambda row: (places.get(row["id"], len(places)), str(row["id"])))


def user_table(table: Table, path: Path, texts: Texts | None, content: Content) -> TableFile:
    """`texts` are those that a roster may name, and `content` the scenario's tables so far."""
    if not table.has_names:
        return _read(table, path, Vocabulary(table.noun, []), None, content)
    found = _read(table, path, table.names(shipped_rows(table)), texts, content)
    return replace(found, rows=in_order(table, found.rows))
