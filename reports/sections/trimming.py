"""Charts of long lists, cut to fit a page."""

import math
from dataclasses import replace
from typing import Final

from rich.cells import cell_len

from reports.charts import Chart, Intervals, Plot
from reports.words import Words

_MOST_SINGLED_OUT: Final = 3
_ROWS_A_PAGE: Final = 36
_LONG_NAME: Final = 24  # in cells: it may take two lines
_MOST_ROWS: Final = 4 * _ROWS_A_PAGE


def _longest(chart: Chart) -> int:
    return max((len(plot.rows) for plot in chart.plots if isinstance(plot, Intervals)), default=0)


def with_ends_only(w: Words, chart: Chart, most: int) -> Chart:
    """Rows that are singled out stay too."""

    def cut(plot: Plot) -> Plot:
        if not isinstance(plot, Intervals) or len(plot.rows) <= most:
            return plot
        half = most // 2
        kept = [row for row in plot.rows[half:-half] if row.role][:_MOST_SINGLED_OUT]
        return replace(plot, rows=[*plot.rows[:half], *kept, *plot.rows[-half:]])

    if (count := _longest(chart)) <= most:
        return chart
    note = w(f"Only the two ends of the list of {count} are drawn.", f"共 {count} 项，只画出两端。")
    return replace(chart, plots=[*map(cut, chart.plots)], caption=w.sentences(chart.caption, note))


def paged(w: Words, chart: Chart) -> list[Chart]:
    """The parts of a long list share their axis."""
    chart = with_ends_only(w, chart, _MOST_ROWS)
    has_long_names = any(
        cell_len(row.label) > _LONG_NAME
        for plot in chart.plots
        if isinstance(plot, Intervals)
        for row in plot.rows
    )
    pages = math.ceil(_longest(chart) * (1.5 if has_long_names else 1) / _ROWS_A_PAGE)
    if pages <= 1:
        return [chart]
    size = math.ceil(_longest(chart) / pages)

    def part(plot: Intervals, page: int) -> Intervals:
        ends = [x for row in plot.rows for x in (row.estimate.low, row.estimate.high)]
        ends = [*(x for x in ends if math.isfinite(x)), *(plot.reach or ())]
        reach = (min(ends), max(ends)) if ends else None
        return replace(plot, rows=plot.rows[page * size : (page + 1) * size], reach=reach)

    lists = [plot for plot in chart.plots if isinstance(plot, Intervals)]
    return [
        replace(
            chart,
            name=chart.name + f"-{page + 1}" * bool(page),
            title=f"{chart.title} ({page + 1}/{pages})",
            plots=[found for plot in lists if (found := part(plot, page)).rows],
        )
        for page in range(pages)
    ]
