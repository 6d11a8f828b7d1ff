"""Draws each kind of plot on a matplotlib axes. `width` is the plot's room, in inches."""

import math
from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.colors import Colormap, LinearSegmentedColormap, Normalize
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, MaxNLocator
from rich.cells import cell_len

from reports.charts import HeatMap, Histogram, Intervals, Lines, Plot
from reports.render import palette
from reports.render.wrapping import CELLS_AN_INCH, wrapped
from reports.stats.metrics import Unit
from reports.words import Words

ROW_HEIGHT = 0.2
KEY_BRACKETS = "（）"  # which `title` adds to a Chinese one
_SLANTED = 1.2  # inches: the longest slanted label
_BOLD_TITLE = 0.87  # as many characters as of 8-point text

_LEAST_REACH = 0.05  # of a rate's axis, each way from even
_LEAST_COLOUR_RANGE = 0.2  # of the largest value
_NUMBERS = Words("en")


def row_labels(plot: Intervals, width: float) -> list[str]:
    return [wrapped(row.label, width * 0.42, 2) for row in plot.rows]


def _keyed(title: str, key: str) -> str:
    if not (title and key):
        return title or key[:1].upper() + key[1:]
    return f"{title} ({key})" if key.isascii() else title + key.join(KEY_BRACKETS)


def title(plot: Plot, width: float) -> str:
    """A title starts over the plot's area, so it has the room that the row labels leave."""
    labels = 0.0
    if isinstance(plot, Intervals | HeatMap):
        names = [row if isinstance(row, str) else row.label for row in plot.rows]
        labels = min(max(map(cell_len, names), default=0) / CELLS_AN_INCH, width * 0.42)
    return wrapped(
        _keyed(plot.title, getattr(plot, "band_label", "")), (width - labels - 0.5) * _BOLD_TITLE
    )


def _scale(axis: Axis, unit: Unit, ticks: int = 5) -> None:
    factor = 100 if unit in ("rate", "points") else 1
    suffix = "%" if unit == "rate" else ""
    axis.set_major_locator(MaxNLocator(ticks, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(
        FuncFormatter(lambda x, _: f"{round(x * factor, 6) + 0:,g}{suffix}".replace("-", "−"))
    )


def _all_numbers(labels: Sequence[str]) -> bool:
    return all(label.lstrip("-").replace(".", "").isdigit() for label in labels)


def slant_height(labels: Sequence[str], inches: float) -> float:
    """The further height that labels along the bottom take if they must be slanted."""
    longest = max((cell_len(label) for label in labels), default=0)
    if _all_numbers(labels) or (longest + 2) * len(labels) <= inches * CELLS_AN_INCH:
        return 0.0
    return min(longest / CELLS_AN_INCH, _SLANTED) * 0.8


def _name_ticks(axis: Axis, labels: Sequence[str], inches: float) -> None:
    """Labels along the bottom: numbers are thinned to fit, and names are slanted."""
    longest = max(cell_len(label) for label in labels) + 2
    crowding = longest * len(labels) / (inches * CELLS_AN_INCH)
    if crowding <= 1 or _all_numbers(labels):
        step = math.ceil(crowding)
        axis.set_ticks(range(0, len(labels), step), labels[::step])
        return
    step = math.ceil(len(labels) / (inches * 7))
    slanted = [wrapped(label, _SLANTED, 1) for label in labels[::step]]
    places = range(0, len(labels), step)
    axis.set_ticks(places, slanted, rotation=50, ha="right", rotation_mode="anchor")


def _honest_reach(plot: Lines | Intervals) -> list[float]:
    """What the axis must take in, so that a trifle does not fill it."""
    if plot.unit in ("minutes", "rounds"):
        return [0.0]
    if plot.unit in ("rate", "points") and plot.reference is not None:
        return [plot.reference - _LEAST_REACH, plot.reference + _LEAST_REACH] if plot.band else []
    return []


def draw_lines(axes: Axes, plot: Lines, width: float) -> None:
    names = [x for x in plot.x if isinstance(x, str)]
    x = np.arange(len(names), dtype=float) if names else np.array(plot.x, dtype=float)
    if plot.band:
        axes.axhspan(*plot.band, color=palette.BAND, linewidth=0, zorder=0)
    for mark in plot.marks:
        colour, _, line = palette.ROLES[mark.role]
        axes.axvline(mark.x, color=colour, linestyle=line, linewidth=1.3, label=mark.label)
    if plot.reference is not None:
        axes.axhline(plot.reference, color=palette.MUTED, linewidth=0.7, linestyle=(0, (4, 3)))
    for index, series in enumerate(plot.series):
        colour, marker, line = palette.look(series.side)
        if series.side is None and len(plot.series) > 1:
            _, marker, line = palette.look(index)
        value, low, high = np.array([(e.value, e.low, e.high) for e in series.estimates]).T
        if plot.unit == "rate":
            low, high = low.clip(0, 1), high.clip(0, 1)
        # Several bands would run together, so several series stand side by side with bars.
        has_bars = bool(names) or (len(plot.series) > 1 and len(x) <= 25)
        step = np.diff(x).min() if len(x) > 1 else 1
        at = x + (index - (len(plot.series) - 1) / 2) * 0.14 * step * has_bars
        if series.spread and names:
            axes.vlines(at, *np.array(series.spread).T, color=colour, alpha=0.15, linewidth=12)
        elif series.spread:
            axes.fill_between(at, *np.array(series.spread).T, color=colour, alpha=0.1, linewidth=0)
        if has_bars:
            axes.vlines(at, low, high, color=colour, linewidth=1.4)
        else:
            axes.fill_between(at, low, high, color=colour, alpha=0.25, linewidth=0)
        axes.plot(
            at,
            value,
            color=colour,
            linestyle="none" if names else line,
            linewidth=1.4,
            marker=marker,
            markersize=4 if len(x) <= 25 else 1.5,
            label=series.label,
        )
    ticks = np.union1d(x, [mark.x for mark in plot.marks])
    if names:
        _name_ticks(axes.xaxis, names, width - 0.5)
        axes.set_xlim(-0.5, len(names) - 0.5)
    elif len(ticks) > 1 and np.diff(ticks).min() / np.ptp(ticks) * (width - 0.7) > 0.065 * len(
        f"{ticks[-1]:g}."
    ):
        axes.set_xticks(ticks, [f"{each:g}" for each in ticks])
    else:
        axes.xaxis.set_major_locator(MaxNLocator(int(width * 2), integer=bool((x % 1 == 0).all())))
    axes.update_datalim([(x[0], y) for y in _honest_reach(plot)], updatex=False)
    axes.autoscale(axis="y")
    _scale(axes.yaxis, plot.unit)
    axes.grid(axis="y")
    axes.set_xlabel(wrapped(plot.x_label, width - 0.4))


def _colours(plot: HeatMap, known: Sequence[float]) -> tuple[Colormap, Normalize]:
    low, high = plot.limits or (min(known, default=0), max(known, default=1))
    if plot.centre is None:
        low = min(low, high - _LEAST_COLOUR_RANGE * abs(high))
        return LinearSegmentedColormap.from_list("", palette.SEQUENTIAL), Normalize(low, high)
    below, above = palette.DIVERGING
    if plot.poles:
        over, under = plot.poles
        above = palette.look(over).colour
        below = below if under is None else palette.look(under).colour
    span = max(plot.least_span, high - plot.centre, plot.centre - low) or 1
    colours = LinearSegmentedColormap.from_list("", [below, "#f7f7f5", above])
    return colours, Normalize(plot.centre - span, plot.centre + span)


def heat_map_frame(plot: HeatMap, width: float) -> float:
    """The height that titles and labels take from the cells, at most."""
    extra_lines = (title(plot, width) + wrapped(plot.x_label, width * 0.6)).count("\n")
    return 0.7 + 0.15 * extra_lines + slant_height(plot.columns, width * 0.6)


def draw_heat_map(axes: Axes, plot: HeatMap, width: float, height: float) -> None:
    values = np.array(plot.values, dtype=float)
    rows, columns = values.shape
    known = values[np.isfinite(values)].tolist()
    colours, norm = _colours(plot, known)
    mesh = axes.pcolormesh(
        np.arange(columns + 1) - 0.5,
        np.arange(rows + 1) - 0.5,
        np.ma.masked_invalid(values),
        cmap=colours,
        norm=norm,
        edgecolors="white",
        linewidth=0.6 if max(rows, columns) <= 25 else 0,
        rasterized=values.size > 1000,
    )
    row_height = (height - heat_map_frame(plot, width)) / rows
    labels = [wrapped(label, width * 0.3, 2 if row_height > 0.28 else 1) for label in plot.rows]
    inner = width - 0.45 - max(cell_len(x.split("\n")[0]) for x in labels) / CELLS_AN_INCH
    if not _write_values(axes, plot, colours, norm, inner / columns, row_height):
        bar = axes.figure.colorbar(mesh, ax=axes, fraction=0.05, pad=0.02)
        bar.outline.set_visible(False)
        _scale(bar.ax.yaxis, plot.unit)
        inner -= 0.5
    levels = sorted(x for x in set(plot.contours) if known and min(known) < x < max(known))
    if levels and min(rows, columns) > 1:
        masked = np.ma.masked_invalid(values)
        axes.contour(masked, levels=levels, colors="#e69f00", linewidths=1.6, linestyles="-")
    for row, column in plot.marked:
        corner = (column - 0.45, row - 0.45)
        for edge, thickness in (("white", 3), (palette.INK, 1.2)):  # so that dark cells show it
            axes.add_patch(Rectangle(corner, 0.9, 0.9, fill=False, ec=edge, lw=thickness, zorder=2))
    for mark in plot.marks:
        colour, _, line = palette.ROLES[mark.role]
        outline = ((mark.x - 0.47, mark.y - 0.47), 0.94, 0.94)
        axes.add_patch(Rectangle(*outline, fill=False, ec="white", lw=3.4, zorder=3))
        axes.add_patch(
            Rectangle(*outline, fill=False, ec=colour, ls=line, lw=1.8, zorder=4, label=mark.label)
        )
    _name_ticks(axes.xaxis, plot.columns, inner)
    step = math.ceil(0.125 / row_height)
    axes.set_yticks(range(0, rows, step), labels[::step])
    axes.set_ylim(rows - 0.5, -0.5)
    axes.set_xlabel(wrapped(plot.x_label, inner))
    axes.set_ylabel(wrapped(plot.y_label, row_height * rows + 0.3))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0)


def _write_values(
    axes: Axes, plot: HeatMap, colours: Colormap, norm: Normalize, width: float, height: float
) -> bool:
    """Writes each cell's value in it, as exactly as the cell has room for, if it has room."""
    cells = [
        (row, column, value)
        for row, values in enumerate(plot.values)
        for column, value in enumerate(values)
        if math.isfinite(value)
    ]
    for digits, size in ((plot.digits, 7.5), (0, 7.5), (0, 6.0)):
        texts = [_NUMBERS.number(value, plot.unit, digits=digits) for _, _, value in cells]
        longest = max((len(text) + 0.7 * text.count("%") for text in texts), default=0)
        if (longest + 0.8) * size * 0.55 / 72 <= width and size * 1.3 / 72 <= height:
            for (row, column, value), text in zip(cells, texts, strict=True):
                red, green, blue, _ = colours(float(norm(value)))
                ink = "white" if 0.3 * red + 0.59 * green + 0.11 * blue < 0.55 else palette.INK
                axes.text(column, row, text, ha="center", va="center", color=ink, fontsize=size)
            return True
    return False


def draw_intervals(axes: Axes, plot: Intervals, width: float) -> None:
    if plot.band:
        axes.axvspan(*plot.band, color=palette.BAND, linewidth=0, zorder=0)
    if plot.reference is not None:
        axes.axvline(plot.reference, color=palette.MUTED, linewidth=0.7, linestyle=(0, (4, 3)))
    for y, row in enumerate(plot.rows):
        colour, marker, _ = palette.ROLES.get(row.role) or palette.look(row.side)
        estimate = row.estimate
        axes.plot(
            [estimate.low, estimate.high],
            [y, y],
            color=colour,
            linewidth=7 if plot.spans else 1.6,
            alpha=0.35 if plot.spans else 1,
            solid_capstyle="round",
        )
        face = colour if row.strong else "white"
        axes.plot(
            estimate.value,
            y,
            marker,
            color=colour,
            markerfacecolor=face,
            markersize=5,
            clip_on=False,
            in_layout=False,
        )
        axes.annotate(
            row.note or _NUMBERS.figure(estimate, plot.unit, signed=plot.unit == "points"),
            (1, y),
            xycoords=("axes fraction", "data"),
            xytext=(5, 0),
            textcoords="offset points",
            va="center",
            color=palette.MUTED if row.note else palette.INK,
        )
    axes.set_yticks(range(len(plot.rows)), row_labels(plot, width), color=palette.INK)
    axes.set_ylim(len(plot.rows) - 0.4, -0.6)
    axes.update_datalim([(x, 0) for x in (*(plot.reach or ()), *_honest_reach(plot))])
    axes.use_sticky_edges = False
    axes.margins(x=0.08)
    is_never_negative = plot.unit in ("minutes", "rounds", "rate") and axes.dataLim.x0 >= 0
    if is_never_negative and axes.get_xlim()[0] < 0:
        axes.set_xlim(left=0)
    _scale(axes.xaxis, plot.unit, max(3, round(width * 1.2)))
    axes.grid(axis="x")
    axes.tick_params(axis="y", length=0)
    axes.set_xlabel(wrapped(plot.x_label, width * 0.6))


def draw_histogram(axes: Axes, plot: Histogram, width: float) -> None:
    edges = np.array(plot.edges)
    low, high = plot.band or (-math.inf, math.inf)
    inside = (edges[1:] > low) & (edges[:-1] <= high)
    axes.bar(
        edges[:-1],
        plot.shares,
        np.diff(edges),
        align="edge",
        color=[palette.NEUTRAL.colour if each else "#b4bfca" for each in inside],
        edgecolor="white",
        linewidth=0.4,
    )
    axes.set_ylim(0, max(plot.shares) * (1.06 + 0.14 * len(plot.marks)))
    on_left = any(
        x > edges[0] + (0.95 - cell_len(label) / CELLS_AN_INCH / (width - 0.7)) * np.ptp(edges)
        for x, label in plot.marks
    )
    for index, (x, label) in enumerate(sorted(plot.marks, reverse=on_left)):
        # Each line ends at its label, which passes over the lower lines.
        axes.axvline(x, ymax=1 - 0.105 * index, color="#e69f00", linewidth=1.2)
        axes.annotate(
            label,
            (x, 1 - 0.105 * index),
            xycoords=("data", "axes fraction"),
            xytext=(-3 if on_left else 3, 0),
            textcoords="offset points",
            ha="right" if on_left else "left",
            va="top",
            bbox={"facecolor": "white", "edgecolor": "none", "pad": 0.5},
        )
    if plot.observed:
        floor = [0.05] * len(plot.observed)
        axes.plot(
            plot.observed,
            floor,
            "D",
            color="#e69f00",
            markeredgecolor=palette.INK,
            markersize=4.5,
            transform=axes.get_xaxis_transform(),
        )
    _scale(axes.xaxis, "count", round(width * 2))
    _scale(axes.yaxis, "rate", 4)
    axes.grid(axis="y")
    axes.set_xlabel(plot.x_label)
    axes.set_ylabel(plot.y_label)
