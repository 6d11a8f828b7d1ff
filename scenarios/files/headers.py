"""Finding a table's header, and the field that each column belongs to."""

import difflib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Final

from scenarios.errors import InputError, Problem, located, notice, quoted, refuse
from scenarios.files.fields import Field
from scenarios.files.sheets import Line, Sheet, cell_at
from scenarios.files.text import file_error
from scenarios.files.workbooks import column_letters
from scenarios.language import tr
from scenarios.names import BRACKETS, folded, plain, simplified

TITLE_LINES: Final = 50  # how far down the header may be
_NUMERAL: Final = "[0-9一二三四五六七八九十]{1,2}"
# What sets apart the columns of one field: 技能2, 第二技能, 副技能, second skill, skill B
_ORDINAL: Final = re.compile(
    rf"^(?:第{_NUMERAL}个?|[主副]|其[他它]|额外|更多"
    r"|first|second|third|fourth|1st|2nd|3rd|4th|main|other|extra|more)"
    rf"|(?:\.?{_NUMERAL}|续|[a-d]|i{{1,3}}|continued)$"
)
_NOTES: Final = re.compile("注|说明|描述|介绍|建议|评|note|comment|remark|descr")
_DESCRIPTION: Final = re.compile(
    rf"(技能|skills?|ability)?(?:{_NUMERAL})?的?"
    rf"(?:描述|说明|效果|介绍|文本|内容|详情|texts?|desc(?:riptions?)?|effects?)(?:{_NUMERAL})?"
)
_LONGEST: Final = 100


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    position: int  # in the sheet's lines
    cells: list[str]  # a merged one stands over each of its columns
    columns: dict[int, Field]
    descriptions: tuple[int, ...] = ()  # columns of texts, for the names in a field that has texts

    @property
    def line(self) -> int:
        return self.sheet.lines[self.position][0]

    @property
    def width(self) -> int:
        return 1 + max(*self.columns, *(at for at, cell in enumerate(self.cells) if cell))

    def body(self) -> list[Line]:
        """The lines below it, but for comments and copies of the header."""
        written = self.sheet.lines[self.position][1]
        return [
            (line, cells)
            for line, cells in self.sheet.lines[self.position + 1 :]
            if cells != written and not (cells[0].startswith(("#", "```")) and not any(cells[1:]))
        ]

    def columns_of(self, field: Field) -> list[int]:
        return sorted(column for column, owner in self.columns.items() if owner is field)

    def in_cell(self, problem: Problem) -> Problem:
        """With the cell of a workbook that holds its field, which may end a dotted key."""
        field = problem.key.rpartition(".")[2]
        columns = [at for at, each in self.columns.items() if each.id == field]
        if field == "text" and not columns:  # a roster's own
            columns = [*self.descriptions, *(at for at, each in self.columns.items() if each.texts)]
        if not (columns and problem.line and self.sheet.name):
            return problem
        cell = f"{column_letters(columns[0])}{problem.line}"
        return replace(problem, cell=cell, heading=self.cells[columns[0]])

    def missing(self, fields: Sequence[Field]) -> list[Field]:
        found = {field.id for field in self.columns.values()}
        return [field for field in fields if field.id not in found]

    def name(self, column: int) -> str:
        heading = cell_at(self.cells, column)
        return quoted(heading) if heading else tr("{} (with no heading)", column_letters(column))


@lru_cache(maxsize=4096)
def _key(cell: str) -> str:
    return simplified(folded(cell[:_LONGEST]))


def _headings(field: Field) -> list[str]:
    return [folded(name) for name in (field.id, field.label.en, field.label.zh, *field.headers)]


def _field_under(cell: str, known: dict[str, Field]) -> Field | None:
    if field := known.get(folded(cell[:_LONGEST])) or known.get(_key(cell).strip(BRACKETS)):
        return field
    bare = _key(re.sub(r"\(.*\)|\[.*\]|[*:#]", "", plain(cell[:_LONGEST])))
    return known.get(bare) or known.get(_ORDINAL.sub("", bare))


def _header_at(sheet: Sheet, position: int, known: dict[str, Field]) -> Header:
    line, written = sheet.lines[position]
    cells = [sheet.shown(line, column) for column in range(len(written))]
    # A lower tier shares a merged cell with the tier above, whose headings then hold for it too.
    tiered = any(sheet.merged.get((line, at), (line, at))[0] < line for at in range(len(cells)))

    def spanned(column: int) -> bool:
        """By a merged heading of its own group, and not by a title over the whole table."""
        first = sheet.merged.get((line - 1, column)) or sheet.merged.get((line - 1, column + 1))
        return first is not None and 0 < first[1] <= column

    columns = {}
    for column, cell in enumerate(cells):
        above = sheet.shown(line - 1, column) if tiered or spanned(column) else ""
        if field := _field_under(cell, known):
            columns[column] = field
        elif above and not _NOTES.search(_key(cell)) and (field := _field_under(above, known)):
            columns[column], cells[column] = field, cell or above
    return Header(sheet, position, cells, columns)


def _best_header(sheet: Sheet, fields: Sequence[Field]) -> Header | None:
    known = {heading: field for field in fields for heading in _headings(field)}
    best, most = None, 0
    for position in range(min(len(sheet.lines), TITLE_LINES)):
        header = _header_at(sheet, position, known)
        count = len(fields) - len(header.missing(fields))
        is_lower_tier = best is not None and any(
            sheet.merged.get((header.line, at)) == (best.line, at)
            for at in range(len(header.cells))
        )
        if count > most or (is_lower_tier and count == most):
            best, most = header, count
        if count == len(header.cells) > 2 and not sheet.merged:
            break  # nothing but headings
    return best


def _choose(
    path: Path, sheets: list[Sheet], fields: Sequence[Field], sheet_names: Sequence[str]
) -> Header:
    headers = []
    for header in filter(None, (_best_header(sheet, fields) for sheet in sheets)):
        if header.sheet.delimiter and not header.missing(fields):
            return header  # no other delimiter could do better
        headers.append(header)
    if not headers:
        if fault := next((sheet.fault for sheet in sheets if sheet.fault), None):
            raise fault
        wanted = tr(", ").join(tr("{}", field.name) for field in fields)
        raise file_error(path, tr("it has no header; the first row names the columns: {}", wanted))
    whole = [h for h in headers if h.sheet.name and all(f.optional for f in h.missing(fields))]
    meant = [h for h in whole if _key(h.sheet.name) in map(folded, sheet_names)] or whole
    if len(meant) > 1:
        rename = tr(", or name the right one {}", sheet_names[0]) if sheet_names else ""
        names = tr(" and ").join(quoted(header.sheet.name) for header in meant)
        raise file_error(
            path, tr("the sheets {} could each be the table; keep one{}", names, rename)
        )
    return max(meant or headers, key=lambda header: (len(header.columns), len(header.cells)))


def _unread(header: Header) -> dict[int, list[str]]:
    """The filled cells of each column that has some but no field. A # sets a column aside."""
    found: dict[int, list[str]] = {}
    for _, cells in header.body():
        for column, cell in enumerate(cells):
            if cell and column not in header.columns and column not in header.descriptions:
                found.setdefault(column, []).append(cell)
    return {
        at: found[at] for at in sorted(found) if not re.match("[#＃].", cell_at(header.cells, at))
    }


def _suits(field: Field, cells: list[str]) -> bool:
    """Whether most of the cells say something that only such a field would."""
    if field.kind in ("text", "words") and not (field.vocabulary or field.check):
        return False
    sample, good = cells[:20], 0
    for cell in sample:
        try:
            good += field.read(cell) != []
        except InputError:
            continue
    return 2 * good >= len(sample)


def _widened(header: Header, fields: Sequence[Field]) -> Header:
    """With the columns that a person would read too: under a looser name, or running on."""
    columns = dict(header.columns)
    for field in (field for field in fields if field.runs_on):
        notes = [at for at in header.columns_of(field) if _NOTES.search(_key(header.cells[at]))]
        if len(notes) < len(header.columns_of(field)):  # 技能（描述） beside 技能
            columns = {at: owner for at, owner in columns.items() if at not in notes}
    for field in header.missing(fields):
        loose = dict.fromkeys(map(folded, field.loose_headers), field)
        found = [at for at, cell in enumerate(header.cells) if loose and _field_under(cell, loose)]
        columns |= {at: field for at in found if at not in columns}
    for column, cells in ({} if header.sheet.is_laid_out else _unread(header)).items():
        left = columns.get(column - 1)
        if left is None or not left.runs_on or cell_at(header.cells, column):
            continue
        is_prose = any(re.search("[:：，。]|.{20}", cell) for cell in cells)
        if _suits(left, cells) or (left.texts and is_prose and column >= header.width):
            columns[column] = left
    return replace(header, columns=columns)


def _with_descriptions(header: Header, field: Field) -> Header:
    """技能描述 beside 技能; or else a bare 描述; or else a column with no heading to its right."""
    own = header.columns_of(field)
    headings = {
        at: _DESCRIPTION.fullmatch(re.sub(r"[()\[\]]", "", _key(cell)))
        for at, cell in enumerate(header.cells)
        if at in own or at not in header.columns
    }
    found = [at for at, match in headings.items() if match and match[1]]
    found = found or [at for at, match in headings.items() if match]
    if not (found or header.sheet.is_laid_out):
        found = [at for at in _unread(header) if at - 1 in own and not cell_at(header.cells, at)]
    if set(own) <= set(found):
        return header
    columns = {at: owner for at, owner in header.columns.items() if at not in found}
    return replace(header, columns=columns, descriptions=tuple(found))


def _doubled(header: Header, fields: Sequence[Field]) -> Iterator[str]:
    body = header.body()
    for field in (field for field in fields if not field.runs_on):
        columns = header.columns_of(field)
        filled = [at for at in columns if any(cell_at(cells, at) for _, cells in body)]
        if len(filled) > 1:
            one, other = (f"{column_letters(at)} {header.name(at)}" for at in filled[:2])
            yield tr("the columns {} and {} are both {}; keep one", one, other, field.name)


def _lacking(header: Header, fields: Sequence[Field]) -> Iterator[str]:
    extra = [cell for column, cell in enumerate(header.cells) if column not in header.columns]
    for field in header.missing(fields):
        # A misspelt optional column would otherwise pass for an extra one.
        near = [c for c in extra if difflib.get_close_matches(_key(c), _headings(field), 1, 0.8)]
        if near and not field.rare:
            yield tr("unknown column {}; did you mean {}?", quoted(near[0]), field.name)
        elif not field.optional:
            yield tr("there is no column {} ({}); add it", field.id, field.label.zh)


def _likely_field(
    header: Header, fields: Sequence[Field], at: int, cells: list[str]
) -> Field | None:
    """The field that an unread column evidently belongs to."""
    heading = _key(cell_at(header.cells, at))
    if _NOTES.search(heading):
        return None
    missing = header.missing(fields)
    for field in fields:
        names = [*_headings(field), *map(folded, field.loose_headers)]
        alike = len(heading) > 1 and any(name in heading or heading in name for name in names)
        if field.runs_on:
            if _suits(field, cells):
                return field
        elif field in missing and (alike or not heading) and _suits(field, cells):
            is_numbering = len(set(cells)) == len(cells) > 3
            if alike or (field.adds_up and at > max(header.columns) and not is_numbering):
                return field
    return None


def find_header(
    path: Path, sheets: list[Sheet], fields: Sequence[Field], sheet_names: Sequence[str]
) -> Header:
    """Each column that holds data is read, asked about, or named in a warning."""
    header = _widened(_choose(path, sheets, fields, sheet_names), fields)
    for described in (field for field in fields if field.texts):
        header = _with_descriptions(header, described)
    # A cell to the right of the header is a mistake of its row.
    unread = {at: cells for at, cells in _unread(header).items() if at < header.width}
    with located(source=str(path), line=header.line):
        refuse(list(map(Problem, [*_doubled(header, fields), *_lacking(header, fields)])))
        refuse(
            [
                Problem(
                    tr(
                        "does the column {} hold {}? If so, name it {} ({}); if not, name it "
                        "#notes",
                        header.name(at),
                        field.id,
                        field.id,
                        field.label.zh,
                    )
                )
                for at, cells in unread.items()
                if (field := _likely_field(header, fields, at, cells))
            ]
        )
    if unread:
        names = ", ".join(map(header.name, list(unread)[:20]))
        subject = (
            tr("the columns {} are", names) if len(unread) > 1 else tr("the column {} is", names)
        )
        known = tr(", ").join(tr("{0} ({1})", field.id, field.label.zh) for field in fields)
        advice = tr("A heading that starts with # is passed over without this warning.")
        notice(tr("{} not read. The table takes {}. {}", subject, known, advice), path, header.line)
    return header
