"""What a report says, in one language, before it is set as terminal text, PDF or HTML.

Every string is plain text: no renderer reads markup in it.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from reports.charts import Chart
from scenarios.language import Lang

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
            max((len(row[column].text) + len(row[column].detail) for row in self.rows), default=0)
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
class Setting:
    label: str
    value: str
    was: str = ""


@dataclass(frozen=True)
class CardFace:
    """A general as its card would read, and the verdict on it."""

    name: str
    facts: str
    skills: list[tuple[str, str]]  # each name, and its text
    verdict: str
    measured: str
    tone: Tone


@dataclass(frozen=True)
class Decision:
    """Page one, in a player's words."""

    advice: str  # what to do
    tone: Tone
    tiles: list[Tile]  # what it changes
    sure: str
    risk: str  # the one assumption that could overturn it
    legend: str = ""  # what the tiles' figures are: "Today → with the change"
    settings: list[Setting] = field(default_factory=list)  # those advised
    faces: list[CardFace] = field(default_factory=list)
    lists_settings: bool = False  # the advice points to them

    def json(self) -> dict[str, Any]:
        figures = [{"label": tile.label, "figure": tile.figure} for tile in self.tiles]
        settings = [vars(each) for each in self.settings]
        words = {"advice": self.advice, "sure": self.sure, "risk": self.risk}
        return words | {"figures": figures, "settings": settings}


@dataclass(frozen=True)
class Summary:
    """Page one, the findings that follow it, and most of the terminal's text."""

    lang: Lang
    title: str
    subtitle: str
    question: str
    alerts: list[str]  # a partial run, broken games
    decision: Decision
    notices: list[str]  # the caveats that page one must carry
    answer: list[str]
    caveats: list[str]


@dataclass(frozen=True)
class Document:
    summary: Summary
    headline: Chart | None
    sections: list[Section] = field(default_factory=list)

    @property
    def charts(self) -> list[Chart]:
        blocks = [self.headline, *(block for each in self.sections for block in each.blocks)]
        return [block for block in blocks if isinstance(block, Chart)]


def headings(lang: Lang) -> dict[str, str]:
    """Of a decision's parts."""
    both = {
        "advice": ("What to do", "建议"),
        "tiles": ("In figures", "关键数字"),
        "sure": ("How sure", "有多大把握"),
        "risk": ("What it assumes", "最要紧的前提"),
        "answer": ("Findings", "详细结论"),
    }
    return {part: words[lang == "zh"] for part, words in both.items()}


def advised_table(lang: Lang, decision: Decision) -> Table:
    """Empty unless the advice points to it."""
    header = ["对象", "现在", "改为"] if lang == "zh" else ["What", "Today", "Change to"]
    rows = [
        [Cell(each.label), Cell(each.was, tone="muted"), Cell(each.value, tone="strong")]
        for each in decision.settings * decision.lists_settings
    ]
    return Table("", header, rows, "lll")
