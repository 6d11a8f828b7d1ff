"""Reads a table as people save it, or says exactly why it cannot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from scenarios.errors import InputError, Problem, collecting, notice, quoted, refuse
from scenarios.files.fields import Field
from scenarios.files.headers import TITLE_LINES, Header, find_header
from scenarios.files.sheets import Line, cell_at, read_sheets
from scenarios.files.text import file_error
from scenarios.files.totals import is_summary_formula, is_summary_label, is_total_label
from scenarios.files.values import number_in
from scenarios.files.workbooks import UNSAVED_FORMULA, column_letters
from scenarios.language import tr
from scenarios.names import folded, plain
from scenarios.scenario import Row


@dataclass(frozen=True)
class Record:
    line: int
    values: Row  # every field
    cells: list[str]  # as written, read or not


@dataclass(frozen=True)
class Scan:
    header: Header
    records: list[Record]  # the rows that are right
    problems: list[Problem]  # what is wrong with the others
    groups: list[list[Line]]  # the lines of each row, right or wrong


def is_failed_formula(cell: str) -> bool:
    errors = r"#(REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|SPILL!)"
    return cell == UNSAVED_FORMULA or bool(re.fullmatch(errors, cell))


def _read_cell(field: Field, cell: str, delimiter: str) -> str:
    if cell == UNSAVED_FORMULA:
        raise InputError(
            tr("its formula has no saved value; open the file in a spreadsheet and save")
        )
    if is_failed_formula(cell):
        raise InputError(tr("its formula gives the error {}; mend it", cell))
    if field.kind not in ("int", "float") or not delimiter:
        return cell
    text = plain(cell)
    if re.fullmatch(r"[1-9]\d{0,2}[., ]\d{3}", text):
        thousands = int(re.sub(r"\D", "", text))
        if field.high is None or thousands <= field.high:
            fraction = f"{thousands / 1000:.2f}".rstrip("0").rstrip(".")
            raise InputError(
                tr("{} can be read two ways; write {} or {}", quoted(cell), thousands, fraction)
            )
    return text.replace(",", ".") if re.fullmatch(r"\d+,\d+", text) else cell  # a decimal comma


def _cells_of(header: Header, field: Field, rows: list[Line]) -> list[str]:
    """What one record has for a field. A merged cell holds for all that it covers."""
    found = {}
    for line, cells in rows:
        for column in header.columns_of(field):
            first = header.sheet.merged.get((line, column), (line, column))
            cell = cell_at(cells, column) if first == (line, column) else header.sheet.shown(*first)
            if cell and field.adds_up and first[0] < rows[0][0]:
                raise InputError(
                    tr(
                        "{} is merged down from line {}: does it hold for each row, or for all "
                        "of them together? Unmerge it, and give each row its own",
                        quoted(cell),
                        first[0],
                    )
                )
            beside = header.columns.get(first[1])
            if cell and (beside is field or (beside and beside.kind == field.kind == "int")):
                found[first] = _read_cell(field, cell, header.sheet.delimiter)
    return list(found.values())


def _retyped(header: Header, cells: list[str]) -> list[str]:
    """A row that was typed with full-width commas. Those within a card text are its own."""
    texts = [at for at, field in header.columns.items() if field.texts]
    if not header.sheet.delimiter or len(cells) > min(texts, default=header.width - 1):
        return cells
    retyped = [part.strip() for cell in cells for part in re.split("[，；]", cell)]
    return retyped if len(retyped) == header.width else cells


def _read_record(header: Header, fields: Sequence[Field], rows: list[Line]) -> Record:
    line, cells = rows[0]
    width = header.width
    for number, written in rows:
        for column in (at for at in range(width, len(written)) if written[at]):
            message = tr(
                "{} is under no header; name its column, or write a list in one cell, with "
                "spaces between its items",
                quoted(written[column]),
            )
            cell = f"{column_letters(column)}{number}" if header.sheet.name else ""
            raise InputError(Problem(message, cell=cell))
    if is_total_label(cells[0]):
        raise InputError(
            tr("{} looks like a summary of the other rows; delete it", quoted(cells[0]))
        )
    problems: list[Problem] = []
    row: Row = {field.id: field.blank() for field in fields}
    for field in {field.id: field for _, field in sorted(header.columns.items())}.values():
        with collecting(problems, key=field.id):
            filled = _cells_of(header, field, rows)
            row[field.id] = field.read_cells([] if field.texts else filled)
    refuse(problems)
    return Record(line, row, rows[0][1])


def _is_summary(header: Header, line: int, cells: list[str]) -> bool:
    """A label or a formula says so, and nothing but figures stands in the columns that are read."""
    filled = {at: cell for at, cell in enumerate(cells) if cell}
    read = {at: cell for at, cell in filled.items() if at in header.columns}
    figures = [at for at, cell in read.items() if cell == UNSAVED_FORMULA or cell[0].isdigit()]
    words = [at for at in read if at not in figures and plain(read[at]).strip("-/")]
    if len(words) > 2:
        return False
    if any(is_summary_formula(header.sheet.formulas.get((line, at), "")) for at in figures):
        return len(words) <= 1
    # Beside a game's date, or to the right of its figures, "longest" is a remark.
    leading = [at for at in filled if at < min(figures, default=len(cells))]
    leading = [at for at in leading if folded(filled[at]) not in ("", "/")]
    labels = leading if all(is_summary_label(filled[at]) for at in leading) else []
    labels += [at for at in filled if figures and is_total_label(filled[at])]
    return bool(labels) and all(at in labels for at in words)


def _is_subheading(header: Header, line: int, cells: list[str]) -> bool:
    filled = [at for at, cell in enumerate(cells) if cell]
    covered = [
        at for at in header.columns if header.sheet.merged.get((line, at)) == (line, filled[0])
    ]
    return len(filled) == 1 and len(covered) > 1


def _continues(header: Header, line: int, first_line: int) -> bool:
    """Whether a name is merged down to this line, as over a general with a row for each skill."""
    names = [at for at, field in header.columns.items() if field.names_row]
    tops = [header.sheet.merged.get((line, at), (line, at))[0] for at in names]
    own = [header.sheet.shown(line, at) for at, top in zip(names, tops, strict=True) if top == line]
    return first_line in tops and not any(own)


def _lists_more_texts(header: Header, cells: list[str]) -> bool:
    """A row for each skill, as a merged name leaves it in a CSV: nothing else is read there."""
    read = [field for at, field in header.columns.items() if cell_at(cells, at)]
    described = any(cell_at(cells, at) for at in header.descriptions)
    return bool(read or described) and all(field.texts for field in read)


def _stands_apart(header: Header, line: int, above: list[list[Line]]) -> bool:
    return header.sheet.is_laid_out and line > above[-1][-1][0] + 1


def _is_bare_total(header: Header, cells: list[str], above: list[list[Line]]) -> bool:
    """A figure alone in its row, which names nothing and is the sum of its column."""
    filled = [at for at in header.columns if cell_at(cells, at)]
    if len(filled) != 1 or header.columns[filled[0]].kind != "int" or not above:
        return False
    column = (number_in(cell_at(rows[0][1], filled[0])) or 0 for rows in above)
    return number_in(cells[filled[0]]) == sum(column)


def _grouped(path: Path, header: Header) -> list[list[Line]]:
    """The lines of each record."""
    groups: list[list[Line]] = []
    for line, cells in header.body():
        shown = quoted(" ".join(filter(None, cells)).replace(UNSAVED_FORMULA, "="))
        if groups and _continues(header, line, groups[-1][0][0]):
            groups[-1].append((line, cells))
        elif _is_summary(header, line, cells) or _is_bare_total(header, cells, groups):
            notice(tr("{} sums up other rows, so it is left out.", shown), path, line)
        elif _is_subheading(header, line, cells):
            notice(tr("{} is taken for a subheading, and left out.", shown), path, line)
        elif (
            groups and _lists_more_texts(header, cells) and not _stands_apart(header, line, groups)
        ):
            groups[-1].append((line, cells))
        else:
            groups.append([(line, _retyped(header, cells))])
    return groups


def _notice_rows_above(path: Path, header: Header, fields: Sequence[Field]) -> None:
    """Sorting a sheet can carry its header down among the rows."""
    for line, cells in header.sheet.lines[: header.position]:
        if any(re.fullmatch(r"[\d.:]+", cell_at(cells, at)) for at in header.columns):
            with collecting([]):
                _read_record(header, fields, [(line, cells)])
                notice(tr("this row is above the header, so it is not read."), path, line)


def _notice_empty_counts(path: Path, header: Header, records: list[Record]) -> None:
    """A merged count, once saved as CSV, leaves empty cells below it."""
    for column, field in header.columns.items():
        if field.adds_up and field.default is not None:
            empty = [record.line for record in records if not cell_at(record.cells, column)]
            if 0 < len(empty) < len(records):
                more = tr(" and on {} more lines", len(empty) - 1) if len(empty) > 1 else ""
                message = tr(
                    "{} is empty here{}, and is read as {}.", field.name, more, field.default
                )
                notice(message, path, empty[0])


def scan_table(
    path: Path, fields: Sequence[Field], max_rows: int, sheet_names: Sequence[str] = ()
) -> Scan:
    most = max_rows + TITLE_LINES + 1
    header = find_header(path, read_sheets(path, most), fields, sheet_names)
    if len(header.sheet.lines) - header.position - 1 > max_rows:
        raise file_error(path, tr("it has more than {:,} rows, which is the limit", max_rows))
    records = []
    problems: list[Problem] = []
    groups = _grouped(path, header)
    for rows in groups:
        with collecting(problems, source=str(path), line=rows[0][0]):
            records.append(_read_record(header, fields, rows))
    if header.sheet.fault:
        problems += header.sheet.fault.problems
    _notice_rows_above(path, header, fields)
    _notice_empty_counts(path, header, records)
    return Scan(header, records, [*map(header.in_cell, problems)], groups)
