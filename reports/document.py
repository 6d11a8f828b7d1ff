"""What a report says, in one language, before it is set as terminal text, PDF or HTML.

Every string is plain text: no renderer reads markup in it.
"""

from dataclasses import dataclass, field
from typing import Literal

from reports.charts import Chart
from scenarios.description import Lang

Tone = Literal["plain", "good", "warn", "bad", "muted", "strong"]


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""  # in small print, such as an interval
    tone: Tone = "plain"


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[Cell]]
    align: str = "l"  # "l" or "r" for each column; columns past its end are "r"
    note: str = ""
    highlight: frozenset[int] = frozenset()  # rows
    spare: frozenset[int] = frozenset()  # columns that a narrow terminal may leave out

    @property
    def crowded(self) -> bool:
        """Whether a page has room for details only under their figures, not beside them."""
        widths = [
            max(len(row[column].text) + len(row[column].detail) for row in self.rows)
            for column in range(len(self.header))
        ]
        return sum(min(width, 30) + 3 for width in widths) > 100

    @property
    def alignments(self) -> list[str]:
        letters = self.align.ljust(len(self.header), "r")[: len(self.header)]
        return ["left" if letter == "l" else "right" for letter in letters]


@dataclass(frozen=True)
class Paragraph:
    text: str
    tone: Tone = "plain"  # "warn" sets it in a box


@dataclass(frozen=True)
class Bullets:
    items: list[str]
    title: str = ""


@dataclass(frozen=True)
class Command:
    purpose: str
    line: str


Block = Table | Paragraph | Bullets | Command | Chart


def is_empty(block: Block) -> bool:
    match block:
        case Table():
            return not block.rows
        case Bullets():
            return not block.items
        case Chart():
            return not block.plots
        case Paragraph():
            return not block.text
        case Command():
            return not block.line


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list[Block]


@dataclass(frozen=True)
class Tile:
    """A key figure, in large print."""

    label: str
    figure: str
    detail: str = ""
    tone: Tone = "plain"


@dataclass(frozen=True)
class Summary:
    """The top of page one, and most of the terminal's text."""

    lang: Lang
    title: str
    subtitle: str
    question: str
    alerts: list[str]  # a partial run, broken games
    answer: list[str]
    caveats: list[str]


@dataclass(frozen=True)
class Document:
    summary: Summary
    tiles: list[Tile]
    headline: Chart | None
    sections: list[Section] = field(default_factory=list)

    @property
    def charts(self) -> list[Chart]:
        blocks = [self.headline, *(block for each in self.sections for block in each.blocks)]
        return [block for block in blocks if isinstance(block, Chart)]
