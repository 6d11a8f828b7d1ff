"""What the views are made of. Users' words enter as `Text`, never as markup. Internal."""

from collections.abc import Iterable

from rich import box
from rich.table import Table
from rich.text import Text

from balancesim.cli.output import printable


def text(words: object, style: str = "") -> Text:
    return Text(printable(str(words)), style=style)


def heading(words: str) -> Text:
    return text(f"\n{words}", "bold")


def table(*headers: str) -> Table:
    """Its first column holds names to type, which are never cut or wrapped."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, header_style="dim", collapse_padding=True)
    for position, header in enumerate(headers):
        made.add_column(text(header), no_wrap=position == 0, overflow="fold")
    return made


def bullets(items: Iterable[str]) -> Table:
    made = Table.grid(padding=(0, 1))
    made.add_column()
    made.add_column(overflow="fold")
    for item in items:
        made.add_row(" -", text(item))
    return made
