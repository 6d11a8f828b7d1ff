"""Charts as matplotlib figures and image files. No global matplotlib setting is changed."""

import base64
import io
import itertools
import math
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text

from reports.charts import Chart, HeatMap, Histogram, Intervals, Lines, Plot
from reports.render import fonts, palette, plots
from reports.render.text import map_strings, strings_in
from reports.render.wrapping import wrapped

WIDTH = 6.9  # inches: the text's width on an A4 page
_BARE_HEIGHT = 1.8
_SIDE_ROOM = 0.08  # inches: other typesetters set a label a little wider, and would clip it

_STYLE: dict[str, Any] = {
    "font.size": 8,
    "text.color": palette.INK,
    "text.parse_math": False,
    "text.hinting": "no_hinting",  # so that a label measures as wide as a PDF sets it
    "axes.titlesize": 9,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.labelcolor": palette.MUTED,
    "axes.edgecolor": "#aab2bb",
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "grid.color": palette.GRID,
    "grid.linewidth": 0.6,
    "xtick.color": "#aab2bb",
    "xtick.labelcolor": palette.MUTED,
    "ytick.labelcolor": palette.MUTED,
    "xtick.major.size": 2.5,
    "ytick.major.size": 0,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "balancesim",
}
_CUT_NAME = re.compile(r"font-family: 'Report Sans \w+'")


@cache
def _font_folder() -> tempfile.TemporaryDirectory[str]:
    """Lasts as long as the process, because a figure reads its font whenever it is drawn."""
    return tempfile.TemporaryDirectory(prefix="balancesim-fonts-", ignore_cleanup_errors=True)


@contextmanager
def _style(text: str = "") -> Iterator[None]:
    family = fonts.cut_name(text)
    for weight in (fonts.REGULAR, fonts.BOLD):
        path = Path(_font_folder().name) / f"{family} {weight}.ttf"
        if not path.exists():
            path.write_bytes(fonts.cut(text, weight))
            fontManager.addfont(path)
    with matplotlib.style.context(["default", _STYLE | {"font.family": family}]):
        yield


def draw(chart: Chart, titled: bool = False, inches: float = WIDTH) -> Figure:
    """With `titled`, the figure carries its own title and caption, to stand alone."""
    chart = map_strings(chart, fonts.drawable)
    columns = min(chart.columns, len(chart.plots))
    width = inches / columns
    rows = [chart.plots[start : start + columns] for start in range(0, len(chart.plots), columns)]
    # A row that has the same x axes as the next one leaves their labels to it.
    bare = [_same_x(row, below) for row, below in itertools.pairwise(rows)] + [False]
    heights = [
        _BARE_HEIGHT if is_bare else max(_height(plot, width, len(rows)) for plot in row)
        for row, is_bare in zip(rows, bare, strict=True)
    ]
    caption = wrapped(chart.caption, inches - 0.2, 6) if titled else ""
    top = 0.35 if titled else 0.0
    has_legend = any(isinstance(plot, Lines | HeatMap) and plot.marks for plot in chart.plots)
    total = sum(heights) + 0.2 * has_legend + top + 0.15 * len(caption.splitlines())
    with _style("".join(strings_in(chart)) + plots.KEY_BRACKETS):
        layout = ConstrainedLayoutEngine(w_pad=_SIDE_ROOM, wspace=0.03, hspace=0.08)
        figure = Figure((inches, total), layout=layout)
        grid = figure.add_gridspec(len(rows), columns, height_ratios=None if any(bare) else heights)
        for y, row in enumerate(rows):
            first: Axes | None = None
            for x, plot in enumerate(row):
                axes = figure.add_subplot(grid[y, x], sharey=first if chart.share_y else None)
                first = first or axes
                _draw_plot(axes, plot, width, heights[y])
                if bare[y]:
                    axes.tick_params(labelbottom=False)
                    axes.set_xlabel("")
        _legend(figure, above=titled)
        if titled:
            title = wrapped(chart.title, inches * 0.7, 2)
            figure.suptitle(title, x=0.01, ha="left", fontsize=11, fontweight="bold")
            figure.supxlabel(caption, x=0.01, ha="left", fontsize=8, color=palette.MUTED)
        # Ticks are made on first drawing, and must be made while this style holds.
        figure.draw_without_rendering()
        figure.set_layout_engine("none")
    return figure


def _same_x(row: Sequence[Plot], below: Sequence[Plot]) -> bool:
    return len(row) == len(below) and all(
        isinstance(a, Lines) and isinstance(b, Lines) and (a.x_label, a.x) == (b.x_label, b.x)
        for a, b in zip(row, below, strict=True)
    )


def _height(plot: Plot, width: float, rows: int) -> float:
    if isinstance(plot, Intervals):
        lines = max((label.count("\n") for label in plots.row_labels(plot, width)), default=0)
        return (
            0.5
            + 0.15 * (len(plots.title(plot, width).splitlines()) + bool(plot.x_label))
            + max(2, len(plot.rows)) * (plots.ROW_HEIGHT + 0.12 * lines)
        )
    if isinstance(plot, HeatMap):
        least, most = (1.9, 3.5) if rows == 1 else (1.2, 2.1)
        return plots.heat_map_frame(plot, width) + min(max(0.3 * len(plot.rows), least), most)
    names = [x for x in plot.x if isinstance(x, str)] if isinstance(plot, Lines) else []
    return (2.8 if rows == 1 else 2.05) + plots.slant_height(names, width - 0.5)


def _draw_plot(axes: Axes, plot: Plot, width: float, height: float) -> None:
    match plot:
        case Lines():
            plots.draw_lines(axes, plot, width)
        case HeatMap():
            plots.draw_heat_map(axes, plot, width, height)
        case Intervals():
            plots.draw_intervals(axes, plot, width)
        case Histogram():
            plots.draw_histogram(axes, plot, width)
    axes.set_title(plots.title(plot, width))


def _legend(figure: Figure, above: bool) -> None:
    """One for the whole figure, outside the plots, where it can cover no data."""
    lines = {
        str(e.get_label()): e for axes in figure.axes for e in (*axes.get_lines(), *axes.patches)
    }
    # Matplotlib names an unlabelled line "_child0".
    named = {
        label: line
        for label, line in lines.items()
        if not re.match(r"$|_child\d+$|_nolegend_$", label)
    }
    if named:
        columns = math.ceil(len(named) / math.ceil(len(named) / 4))
        labels = [wrapped(label, figure.get_figwidth() / columns - 0.6, 2) for label in named]
        place: Any = "outside upper right" if above else "outside lower right"
        figure.legend(list(named.values()), labels, loc=place, ncols=columns)


def svg(figure: Figure, family: str) -> str:
    """The `<svg>` element, its text set in a font family that the caller provides."""
    stream = io.StringIO()
    with _style():
        metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(stream, format="svg", metadata=metadata, dpi=200)
    source = stream.getvalue()
    return _CUT_NAME.sub(f"font-family: '{family}'", source[source.index("<svg") :])


def font_faces(text: str, family: str) -> str:
    """CSS that carries the font for this text."""
    return "".join(
        f"@font-face{{font-family:'{family}';font-weight:{weight};src:url(data:font/woff;base64,"
        f"{base64.b64encode(fonts.cut(text, weight, 'woff')).decode()})}}"
        for weight in (fonts.REGULAR, fonts.BOLD)
    )


def image(figure: Figure, kind: str) -> bytes:
    """A PNG file, or an SVG file that carries its font."""
    if kind == "svg":
        text = "".join(each.get_text() for each in figure.findobj(Text))
        style = f"<style>{font_faces(text, fonts.FAMILY)}</style></svg>"
        return svg(figure, fonts.FAMILY).replace("</svg>", style).encode()
    stream = io.BytesIO()
    with _style():
        figure.savefig(stream, format="png", dpi=200, metadata={"Software": None})
    return stream.getvalue()
