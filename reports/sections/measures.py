"""A sweep's further measures, such as a general's rating."""

from collections.abc import Mapping, Sequence

from reports.charts import Chart, Intervals, Role
from reports.document import Cell, Table
from reports.points import Point
from reports.sections.plots import in_line_label, role_row
from reports.stats.ties import alike
from reports.words import Words

_MOST_CHARTED = 30


def measure_finding(w: Words, played: Sequence[Point], key: str) -> str:
    known = sorted((each for each in played if each[key].known), key=lambda each: each[key].value)
    if not known:
        return ""
    metric = known[0].metrics[key]
    is_rating = metric.unit == "points"

    def at(point: Point) -> str:
        figure, name = w.estimate(point[key], metric.unit, is_rating), w.point(point)
        return w(f"{figure} at {name}", f"{figure}（{name}）")

    label, low, high = w.title(metric.label), at(known[0]), at(known[-1])
    span = w(f"{label} runs from {low} to {high}.", f"{label}最低为 {low}，最高为 {high}。")
    if not is_rating:
        return span
    nearest = min(range(len(known)), key=lambda place: abs(known[place][key].value))
    tied = w.points([known[each] for each in alike([point[key] for point in known], nearest)])
    name = w.point(known[nearest])
    return w.sentences(
        span,
        w(f"Nearest even: {name}.", f"最接近均势的是：{name}。"),
        w(f"About alike: {tied}.", f"与之相近的有：{tied}。") if tied else "",
    )


def measures_table(w: Words, points: Sequence[Point], keys: Sequence[str]) -> Table:
    metrics = [points[0].metrics[key] for key in keys]
    rows = [
        [Cell(w.point(point)), *(w.cell(point[m.id], m.unit, m.unit == "points") for m in metrics)]
        for point in points
        if keys
    ]
    header = [w("Variant", "方案"), *(w.title(metric.label) for metric in metrics)]
    return Table(w("What you asked to measure", "指定的指标"), header, rows)


def measures_chart(
    w: Words, points: Sequence[Point], keys: Sequence[str], margin: float, roles: Mapping[int, Role]
) -> Chart:
    plots = []
    for metric in (points[0].metrics[key] for key in keys if len(points) <= _MOST_CHARTED):
        rows = [
            role_row(w, roles.get(p.number, ""), w.point(p), p[metric.id])
            for p in points
            if p[metric.id].known
        ]
        even = (0.0, (-margin, margin)) if metric.unit == "points" else (None, None)
        label = in_line_label(w) * (metric.unit == "points")
        plots += [
            Intervals(
                w.title(metric.label), "", rows, metric.unit, even[0], even[1], band_label=label
            )
        ] * bool(rows)
    caption = w("Bars show how far luck could move a figure.", "横线表示运气可能造成的误差。")
    return Chart("measures", w("What you asked to measure", "指定的指标"), plots, caption, 1)
