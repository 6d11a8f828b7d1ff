"""Charts of a grid of points: lines for one knob, heat maps for two, small multiples for more."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from reports.charts import Chart, HeatMap, Lines, Mark, Plot, Series
from reports.points import Point
from reports.sections.plots import LONG_GAME, ROLES, even_band, fair_label, role_label
from reports.stats.effects import Worth
from reports.stats.estimates import Estimate
from reports.stats.knobs import Knob
from reports.words import Words, shared_places
from scenarios.description import Value

_MOST_PANELS = 12
_MOST_HEAT_MAP_COLUMNS = 8
_MOST_MARGIN_COLUMNS = 4


def telling_shares(point: Point) -> list[str]:
    """The share metrics worth showing: of two sides, the second only mirrors the first."""
    shares = [f"share.{side.id}" for side in point.description.sides]
    return shares[:1] if len(shares) == 2 else shares


def metric_title(w: Words, point: Point, metric: str) -> str:
    if metric == "minutes":
        return w("Mean minutes, estimated", "平均用时（分钟，估计）")
    if metric == "rounds":
        return w("Mean rounds", "平均轮数")
    label = w.title(point.metrics[metric].label)
    return label + w(", of decided games", "（不计平局）") if metric.startswith("share.") else label


def level_names(w: Words, like: Point, knob: Knob) -> list[str]:
    return [w.choice(like.description, knob.key, level) for level in knob.levels]


def marks(
    w: Words, knobs: Sequence[Knob], today: Mapping[str, Value], advised: Point | None
) -> list[Mark]:
    """For lines along one knob; or for a heat map's two, across and up."""
    found = []
    for role, settings in zip(ROLES, (today, advised.settings if advised else {}), strict=True):
        values = [settings.get(knob.key) for knob in knobs]
        label = role_label(w, role)
        if len(knobs) == 1 and knobs[0].numbers:
            found += [Mark(role, label, x) for x in values if isinstance(x, int | float)]
        elif all(k.key in settings and v in k.levels for k, v in zip(knobs, values, strict=True)):
            places = [knob.levels.index(v) for knob, v in zip(knobs, values, strict=True)]
            found.append(Mark(role, label, places[0], len(knobs[-1].levels) - 1 - places[-1]))
    return found


def knob_lines(
    w: Words,
    like: Point,
    knob: Knob,
    levels: Sequence[Point | dict[str, Estimate]],
    margin: float,
    marked: Sequence[Mark],
) -> tuple[Lines, Lines]:
    """Length and fairness along one knob, from the figures at each of its levels."""
    x = knob.numbers or level_names(w, like, knob)
    label = w.setting(like.description, knob.key)
    sides = like.description.sides
    shares = [
        Series(w.title(sides[side]), [level[metric] for level in levels], side)
        for side, metric in enumerate(telling_shares(like))
    ]
    lengths = [level.distribution("minutes") for level in levels if isinstance(level, Point)]
    spread = [(each.percentile(100 - LONG_GAME), each.percentile(LONG_GAME)) for each in lengths]
    minutes = [Series("", [level["minutes"] for level in levels], spread=spread)]
    title = w("Share of decided games", "胜率（不计平局）")
    return (
        Lines(metric_title(w, like, "minutes"), label, x, minutes, "minutes", marks=marked),
        Lines(title, label, x, shares, "rate", *even_band(like, margin), fair_label(w), marked),
    )


def margins_charts(
    w: Words,
    like: Point,
    knobs: Sequence[Knob],
    worth: Worth,
    margin: float,
    today: Mapping[str, Value],
    advised: Point | None,
) -> list[Chart]:
    """Each knob's lines, averaged over the other knobs, a few knobs to a chart."""
    pairs = [
        knob_lines(w, like, knob, worth.margins[knob.key], margin, marks(w, [knob], today, advised))
        for knob in knobs
        if any(level["minutes"].known for level in worth.margins.get(knob.key, []))
    ]
    charts: list[Chart] = []
    size = math.ceil(len(pairs) / math.ceil(len(pairs) / _MOST_MARGIN_COLUMNS)) if pairs else 1
    for start in range(0, len(pairs), size):
        group = pairs[start : start + size]
        plots = [
            replace(pair[row], title="") if column else pair[row]
            for row in (0, 1)
            for column, pair in enumerate(group)
        ]
        caption = w(
            "Averaged over the other knobs. Shading shows how far luck could move a figure. "
            "The band around the dashed line counts as fair.",
            "已对其他参数取平均，阴影表示运气可能造成的误差。虚线两侧的灰色带内视为公平。",
        )
        name = f"knobs-{len(charts) + 1}" if charts else "knobs"
        title = w("One knob at a time", "逐个参数来看")
        charts.append(Chart(name, title, plots, caption, len(group), share_y=True))
    return charts


def arranged(knobs: Sequence[Knob]) -> list[Knob]:
    """Across, up, then the rest. The longest knob goes across if its cells can hold figures."""
    longest, second, *rest = sorted(knobs, key=lambda knob: -len(knob.levels))
    fits = len(longest.levels) <= _MOST_HEAT_MAP_COLUMNS
    return [longest, second, *rest] if fits else [second, longest, *rest]


def heat_map(
    w: Words,
    points: Sequence[Point],
    across: Knob,
    up: Knob,
    metric: str,
    contours: Sequence[float] = (),
    marked: Sequence[Point] = (),
) -> HeatMap:
    """One metric over two knobs. The points must agree on every other knob."""

    def place(point: Point) -> tuple[int, int]:
        return len(up.levels) - 1 - up.level_of(point), across.level_of(point)

    values = [[math.nan] * len(across.levels) for _ in up.levels]
    for point in points:
        row, column = place(point)
        values[row][column] = point[metric].value
    like = points[0]
    plot = HeatMap(
        metric_title(w, like, metric),
        w.setting(like.description, across.key),
        w.setting(like.description, up.key),
        level_names(w, like, across),
        level_names(w, like, up)[::-1],
        values,
        like.metrics[metric].unit,
        contours=contours,
        marked=[place(point) for point in marked],
        digits=shared_places((point[metric] for point in points), like.metrics[metric].unit),
    )
    side = like.metrics[metric].side
    if side is None:
        return plot
    sides = len(like.description.sides)
    poles = (side, 1 - side if sides == 2 else None)
    return replace(plot, centre=1 / sides, poles=poles, least_span=0.1)


def heat_map_panels(
    w: Words,
    points: Sequence[Point],
    knobs: Sequence[Knob],
    metric: str,
    contours: Sequence[float] = (),
) -> Chart:
    """The two longest knobs as heat maps, one for each mix of the others; empty if too many."""
    across, up, *rest = arranged(knobs)
    groups: dict[tuple[int, ...], list[Point]] = {}
    for point in points:
        groups.setdefault(tuple(knob.level_of(point) for knob in rest), []).append(point)
    known = [point[metric].value for point in points if point[metric].known]
    plots: list[Plot] = []
    if known and len(groups) <= _MOST_PANELS:
        for _, group in sorted(groups.items()):
            title = w(", ", "，").join(w.assignment(group[0], knob.key) for knob in rest)
            plot = heat_map(w, group, across, up, metric, contours)
            plots.append(replace(plot, title=title, limits=(min(known), max(known))))
    columns = 3 if len(plots) > 4 and len(across.levels) <= 6 else 2
    name = "grid-" + metric.replace(".", "-").replace("_", "-")
    return Chart(name, metric_title(w, points[0], metric), plots, columns=columns)
