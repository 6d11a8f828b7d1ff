"""Charts as plain data. `render.figures` draws them.

Rates are given as fractions and drawn as percentages. A `side` is a side's position, and fixes
the colour and marker; None takes the neutral ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from reports.stats.estimates import Estimate
from reports.stats.metrics import Unit

Role = Literal["", "today", "advised"]  # singles a value out, in a look of its own


@dataclass(frozen=True)
class Mark:
    """Today's value, or the advised one."""

    role: Role
    label: str
    x: float  # a position, where the axis has names
    y: float = 0.0  # a heat map's row


@dataclass(frozen=True)
class Series:
    label: str  # for the legend; may be empty
    estimates: Sequence[Estimate]  # one for each x; an unknown one leaves a gap
    side: int | None = None
    spread: Sequence[tuple[float, float]] = ()  # of the games at each x, shaded palely


@dataclass(frozen=True)
class Lines:
    """Estimates along one knob: lines with bands for numbers, dots with bars for names."""

    title: str
    x_label: str
    x: Sequence[float] | Sequence[str]
    series: Sequence[Series]
    unit: Unit
    reference: float | None = None  # a dashed line, such as the even share or a target
    band: tuple[float, float] | None = None  # shaded, such as the fair margin
    band_label: str = ""
    marks: Sequence[Mark] = ()


@dataclass(frozen=True)
class HeatMap:
    """A grid or a matrix. The first row is drawn at the top, and NaN leaves a cell blank."""

    title: str
    x_label: str
    y_label: str
    columns: Sequence[str]
    rows: Sequence[str]
    values: Sequence[Sequence[float]]
    unit: Unit
    centre: float | None = None  # colours diverge from this value
    poles: tuple[int, int | None] | None = None  # sides whose colours mean above and below it
    least_span: float = 0.0  # of the colours, each way from the centre, so that noise stays pale
    limits: tuple[float, float] | None = None  # of the colours, to share them between panels
    contours: Sequence[float] = ()  # such as a target
    marked: Sequence[tuple[int, int]] = ()  # (row, column) of cells to outline
    digits: int = 1  # the decimals that every cell's interval supports
    marks: Sequence[Mark] = ()


@dataclass(frozen=True)
class Row:
    label: str
    estimate: Estimate
    side: int | None = None
    strong: bool = True  # False draws a hollow marker: not clear of the reference
    note: str = ""  # at the right edge; the value if empty
    role: Role = ""


@dataclass(frozen=True)
class Intervals:
    """A dot and a bar for each row, top to bottom. The chart grows with the rows."""

    title: str
    x_label: str
    rows: Sequence[Row]
    unit: Unit
    reference: float | None = None
    band: tuple[float, float] | None = None
    spans: bool = False  # thick bars, for a spread of games rather than an interval
    reach: tuple[float, float] | None = None  # of the axis, at least: to share it between plots
    band_label: str = ""


@dataclass(frozen=True)
class Histogram:
    title: str
    x_label: str
    y_label: str
    edges: Sequence[float]
    shares: Sequence[float]  # of games, between each two edges
    marks: Sequence[tuple[float, str]] = ()  # labelled vertical lines
    band: tuple[float, float] | None = None  # bars outside it are paler
    observed: Sequence[float] = ()  # real games, as ticks along the axis


Plot = Lines | HeatMap | Intervals | Histogram


@dataclass(frozen=True)
class Chart:
    name: str  # its file's stem: unique in a report, and never the user's text
    title: str
    plots: Sequence[Plot]
    caption: str = ""
    columns: int = 2  # plots side by side
    share_y: bool = False  # along each row of plots
