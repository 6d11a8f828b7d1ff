"""A report's summary as rich text."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table as RichTable
from rich.text import Text

from reports.document import Cell, Summary, Table
from reports.render.text import printable

_STYLES = {
    "plain": "",
    "good": "green",
    "warn": "yellow",
    "bad": "red",
    "muted": "dim",
    "strong": "bold",
}
_GAP = 2


@dataclass(frozen=True)
class TerminalSummary:
    """The answer comes last, where the eye rests when the command ends."""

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
        yield _bullets(summary.answer, "•", "")
        if summary.alerts:
            yield _bullets(summary.alerts, "!", "bold yellow")
        yield Text()
        yield from (_text(caveat, "dim") for caveat in summary.caveats)


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _bullets(lines: Sequence[str], mark: str, style: str) -> RichTable:
    grid = RichTable.grid(padding=(0, 1))
    grid.add_column()
    grid.add_column(overflow="fold")
    for line in lines:
        grid.add_row(_text(mark, style), _text(line, style))
    return grid


def _fitted(table: Table, width: int) -> RenderResult:
    """Intervals go beside their figures if there is room, else under them; no figure is cut."""
    columns = range(len(table.header))
    texts = [max(cell_len(row[c].text) for row in table.rows) for c in columns]
    details = [max(cell_len(row[c].detail) for row in table.rows) for c in columns]
    heads = [max(map(_unbreakable, head.split()), default=0) for head in table.header]
    beside = [max(heads[c], texts[c] + (details[c] and details[c] + 1)) for c in columns]
    inline = sum(beside) + _GAP * len(beside) <= width
    under = [max(heads[c], texts[c], details[c]) for c in columns]
    tight = not inline and sum(under) + _GAP * len(under) > width
    rich = RichTable(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        pad_edge=False,
        padding=(0, 0 if tight else 1, 0, 0),
        header_style="dim",
    )
    for c, align in zip(columns, table.alignments, strict=True):
        # Left to itself, rich narrows every column alike and folds the figures.
        fixed = align == "right"
        least = (beside if inline else under)[c]
        roomy = sum(max(cell_len(h), b) + _GAP for h, b in zip(table.header, beside, strict=True))
        rich.add_column(
            _text(table.header[c]),
            justify="left" if align == "left" else "right",
            overflow="fold",
            width=least if fixed and roomy > width else None,
        )
    for index, row in enumerate(table.rows):
        cells = [_cell(row[c], details[c] if inline else None) for c in columns]
        rich.add_row(*cells, style="bold" if index in table.highlight else None)
    yield rich


def _unbreakable(word: str) -> int:
    """Chinese has no spaces, and may break anywhere."""
    return cell_len(word) if word.isascii() else min(cell_len(word), 6)


def _cell(cell: Cell, detail_width: int | None) -> Text:
    text = Text.assemble(_text(cell.text, _STYLES[cell.tone]))
    if detail_width:
        # Non-breaking spaces, because rich strips plain ones from a right-aligned line's end.
        padding = "\u00a0" * (detail_width - cell_len(cell.detail))
        text.append(" ").append(_text(padding + cell.detail, "dim"))
    elif cell.detail:
        text.append("\n").append(_text(cell.detail, "dim"))
    return text
