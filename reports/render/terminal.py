"""A report's summary as rich text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table as RichTable
from rich.text import Text

from reports.document import Cell, Summary, Table, advised_table, headings
from reports.render.text import printable

_COMMAND = re.compile(r"balancesim (?:run|resume) .*")
_STYLES = {
    "plain": "",
    "good": "green",
    "warn": "yellow",
    "bad": "red",
    "muted": "dim",
    "strong": "bold",
}
_GAP = 2
_WORDS_INLINE, _WORDS_STACKED = 24, 10  # the narrowest that a column of words is wrapped to


@dataclass(frozen=True)
class TerminalSummary:
    """The decision comes last, where the eye rests when the command ends."""

    summary: Summary
    tables: Sequence[Table]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        summary = self.summary
        yield Text.assemble(_text(summary.title, "bold"), "  ", _text(summary.subtitle, "dim"))
        for table in self.tables:
            yield Text()
            if table.title:
                yield _text(table.title, "bold cyan")
            yield from _fitted(table, options.max_width)
            if table.note:
                yield _text(table.note, "dim")
        yield Text()
        yield _text(summary.question, "bold cyan")
        yield from _bullets(summary.answer, "•", "")
        yield from _bullets(summary.alerts, "!", "bold yellow")
        yield Text()
        yield from (_text(caveat, "dim") for caveat in summary.caveats)
        yield Text()
        yield from self._decision()

    def _decision(self) -> RenderResult:
        decision, names = self.summary.decision, headings(self.summary.lang)
        figures = [f"{tile.label}  {tile.figure}" for tile in decision.tiles]
        listed = advised_table(self.summary.lang, decision).rows
        changes = [f"{what.text}  {was.text} → {now.text}" for what, was, now in listed]
        grid = RichTable.grid(padding=(0, 2))
        grid.add_column(no_wrap=True, style="cyan")
        grid.add_column(overflow="fold")
        parts = {
            "advice": [decision.advice, *changes],
            "tiles": [decision.legend, *figures] * bool(figures),
            "sure": [decision.sure],
            "risk": [decision.risk],
        }
        for part, lines in parts.items():
            for at, line in enumerate(filter(None, lines)):
                style = "bold" if line is decision.advice else ""
                grid.add_row(_text("" if at else names[part]), _text(line, style))
        yield grid


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _bullets(lines: Sequence[str], mark: str, style: str) -> RenderResult:
    """A command that ends a line is set apart and never wrapped, so that it can be pasted."""
    for line in lines:
        command = _COMMAND.search(line)
        grid = RichTable.grid(padding=(0, 1))
        grid.add_column()
        grid.add_column(overflow="fold")
        grid.add_row(_text(mark, style), _text(line[: command.start()] if command else line, style))
        yield grid
        if command:
            yield Text(printable(f"  {command[0]}"), style, no_wrap=True, overflow="ignore")


def _fitted(table: Table, width: int) -> RenderResult:
    """Intervals go beside their figures, else under them, else spare columns go, else the table
    is split. No figure is ever cut."""
    every = list(range(len(table.header)))
    needed = [column for column in every if column not in table.spare]
    for columns, inline in ((every, True), (needed, True), (every, False), (needed, False)):
        if _least_width(table, columns, inline) <= width:
            yield _rich_table(table, columns, inline, width)
            return
    part = needed[:2]
    for column in needed[2:]:
        if _least_width(table, [*part, column], inline=False) > width:
            yield _rich_table(table, part, False, width)
            yield Text()
            part = needed[:1]
        part = [*part, column]
    yield _rich_table(table, part, False, width)


def _natural(table: Table, column: int, inline: bool) -> int:
    text = max(cell_len(row[column].text) for row in table.rows)
    detail = _detail_width(table, column)
    heading = max(map(_unbreakable, table.header[column].split()), default=0)
    return max(heading, text + detail + 1 if inline and detail else max(text, detail))


def _detail_width(table: Table, column: int) -> int:
    return max(cell_len(row[column].detail) for row in table.rows)


def _least(table: Table, column: int, inline: bool) -> int:
    """Words may wrap; figures may not."""
    natural = _natural(table, column, inline)
    wraps = table.alignments[column] == "left"
    return min(natural, _WORDS_INLINE if inline else _WORDS_STACKED) if wraps else natural


def _least_width(table: Table, columns: Sequence[int], inline: bool) -> int:
    return sum(_least(table, column, inline) + _GAP for column in columns) - _GAP


def _rich_table(table: Table, columns: Sequence[int], inline: bool, width: int) -> RichTable:
    widths = {column: _least(table, column, inline) for column in columns}
    room = max(0, width - _least_width(table, columns, inline))
    # Room to spare goes first to wrapped cells, then to wrapped headings; the narrowest first.
    for wishes in (
        {column: _natural(table, column, inline) for column in columns},
        {column: cell_len(table.header[column]) for column in columns},
    ):
        while room and (short := [each for each in columns if widths[each] < wishes[each]]):
            widths[min(short, key=widths.__getitem__)] += 1
            room -= 1
    rich = RichTable(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        padding=(0, _GAP - 1, 0, 0),
        header_style="dim",
    )
    for column in columns:
        rich.add_column(
            _text(table.header[column]),
            justify="left" if table.alignments[column] == "left" else "right",
            overflow="fold",
            width=widths[column],
        )
    details = {column: _detail_width(table, column) if inline else 0 for column in columns}
    for index, row in enumerate(table.rows):
        cells = [_cell(row[column], details[column]) for column in columns]
        rich.add_row(*cells, style="bold" if index in table.highlight else None)
    return rich


def _unbreakable(word: str) -> int:
    """Chinese has no spaces, and may break anywhere."""
    return cell_len(word) if word.isascii() else min(cell_len(word), 6)


def _cell(cell: Cell, detail_width: int) -> Text:
    text = Text.assemble(_text(cell.text, _STYLES[cell.tone]))
    if detail_width and cell.detail:
        padding = " " * (detail_width - cell_len(cell.detail))
        text.append(" ").append(_text(padding + cell.detail, "dim"))
    elif cell.detail:
        text.append("\n").append(_text(cell.detail, "dim"))
    return text
