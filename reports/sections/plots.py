"""Plots of points' lengths and win rates."""

import math
from collections.abc import Sequence
from typing import Final

import numpy as np

from reports.charts import Chart, Histogram, Intervals, Role, Row
from reports.points import Point
from reports.stats.estimates import Estimate
from reports.words import Words

LONG_GAME: Final = 90  # the percentile: one game in ten is longer
ROLES: Final[tuple[Role, Role]] = ("today", "advised")
_MOST_BARS = 36


def role_label(w: Words, role: Role, name: str = "") -> str:
    word = {"": "", "today": w("Today", "现在"), "advised": w("Advised", "建议")}[role]
    return w(": ", "：").join(filter(None, (word, name)))


def role_row(w: Words, role: Role, name: str, estimate: Estimate) -> Row:
    return Row(role_label(w, role, name), estimate, role=role)


def roles_of(today: Point | None, advised: Point | None) -> dict[int, Role]:
    """By the points' numbers."""
    return {p.number: role for p, role in zip((today, advised), ROLES, strict=True) if p}


def in_line_label(w: Words) -> str:
    return w("grey is in line", "灰色带内算正常")


def fair_label(w: Words) -> str:
    return w("grey is fair", "灰色带内算公平")


def luck_caption(w: Words) -> str:
    return w("A thin bar shows how far luck could move a figure.", "细线表示运气可能造成的误差。")


def spread_caption(w: Words) -> str:
    return w(
        "Eight games in ten end within the wide, pale bar.", "十局里有八局的用时落在浅色粗条内。"
    )


def spread_plot(w: Words, shown: Sequence[tuple[str, Point, Role]]) -> Intervals:
    rows = []
    for label, point, role in shown:
        low, high = map(point.distribution("minutes").percentile, (100 - LONG_GAME, LONG_GAME))
        note = f"{low:,.0f}{w('–', '～')}{high:,.0f}"
        rows.append(Row(label, Estimate(point["minutes"].value, low, high), note=note, role=role))
    return Intervals(
        w("How long games take, in minutes", "每局用时的范围（分钟）"),
        "",
        rows,
        "minutes",
        spans=True,
    )


def even_band(point: Point, margin: float) -> tuple[float, tuple[float, float]]:
    """The even share, and the range around it that counts as fair."""
    even = 1 / len(point.description.sides)
    return even, (even - margin, even + margin)


def overview_chart(w: Words, point: Point, margin: float) -> Chart:
    shares = [shares_plot(w, [point], margin)]
    return Chart(
        "overview",
        w("Who wins, and how long it takes", "胜率与时长"),
        [*(shares if point.shares[0].known else []), length_plot(w, point)],
        w(
            "A thin bar shows how far luck could move a figure. "
            "The darker columns hold the middle eight games in ten.",
            "细线表示运气可能造成的误差。深色柱是居中的八成对局。",
        ),
    )


def shares_plot(w: Words, points: Sequence[Point], margin: float) -> Intervals:
    """Shares of decided games against the even line. Of several two-sided points, one side's."""
    sides = points[0].description.sides
    title = w("Share of decided games", "胜率（不计平局）")
    if len(points) == 1:
        rows = [Row(w.title(side), points[0].shares[i], i) for i, side in enumerate(sides)]
    elif len(sides) == 2:
        rows = [Row(w.point(point), point.shares[0], 0) for point in points]
        side = w.title(sides[0])
        title = w(f"{side}'s share of decided games", f"{side}胜率（不计平局）")
    else:
        rows = [
            Row(f"{w.point(point)} · {w.of(side)}", point.shares[index], index)
            for point in points
            for index, side in enumerate(sides)
        ]
    return Intervals(
        title, "", rows, "rate", *even_band(points[0], margin), band_label=fair_label(w)
    )


def length_plot(w: Words, point: Point, metric: str = "minutes") -> Histogram:
    lengths = point.distribution(metric)
    # A rare marathon must not squeeze the rest into one bar: the last bar holds the tail.
    low, high = lengths.percentile(0), lengths.percentile(99.8)
    bars = min(_MOST_BARS, max(6, round(2 * math.sqrt(lengths.games))))
    step = _round_step((high - low) / bars, whole=metric != "minutes")
    edges = np.arange(math.floor(low / step), math.floor(high / step) + 2) * step
    counts, _ = np.histogram(np.minimum(lengths.values, high), edges, weights=lengths.counts)
    shift = 0.0 if metric == "minutes" else 0.5  # centres a bar on its whole number
    mean = point[metric].value
    long = lengths.percentile(LONG_GAME)
    marks = [(mean, w(f"average {mean:,.0f}", f"平均 {mean:,.0f}"))]
    marks += [(long, w(f"1 in 10 over {long:,.0f}", f"十局有一局超过 {long:,.0f}"))] * (long > mean)
    return Histogram(
        w("Length of a game", "每局时长"),
        w("Minutes, estimated", "分钟（估计）")
        if metric == "minutes"
        else w.of(point.metrics[metric].label),
        w("Share of games", "对局占比"),
        (edges - shift).tolist(),
        (counts / lengths.games).tolist(),
        marks,
        (lengths.percentile(10), lengths.percentile(90)),
    )


def _round_step(least: float, whole: bool) -> float:
    if least <= 0 or (whole and least <= 1):
        return 1.0
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 3, 5, 10) if power * factor >= least)
