"""Tables of points' main figures."""

from collections.abc import Sequence
from dataclasses import replace

from reports.document import Cell, Table
from reports.points import PERCENTILES, Point
from reports.sections.findings import minutes_at, verdict_cell
from reports.sections.round_cap import often_capped
from reports.stats.fairness import Fairness
from reports.stats.knobs import knobs_of
from reports.words import Words

_MOST_KNOB_COLUMNS = 4


def length_cell(w: Words, point: Point, metric: str) -> Cell:
    cell = w.cell(point[metric], point.metrics[metric].unit)
    return replace(cell, text=f"≥{cell.text}") if often_capped(point) else cell


def points_table(
    w: Words,
    points: Sequence[Point],
    fairness: Sequence[Fairness],
    highlight: frozenset[int] = frozenset(),
) -> Table:
    """A row a point: its settings, length, win rates and verdict."""
    description = points[0].description
    keys = [knob.key for knob in knobs_of(points)]
    by_name = any(point.source.name for point in points) or not 0 < len(keys) <= _MOST_KNOB_COLUMNS
    names = [w("Variant", "方案")] if by_name else [w.setting(description, key) for key in keys]
    rates = [f"win_rate.{side.id}" for side in description.sides]
    if any(point["draw_rate"].value > 0 for point in points):
        rates.append("draw_rate")
    rows = []
    for point, judged in zip(points, fairness, strict=True):
        values = [w.choice(point.description, key, point.settings.get(key)) for key in keys]
        settings = [w.point(point)] if by_name else values
        spread = minutes_at(w, point, 10) + w("–", "～") + minutes_at(w, point, 90)
        rows.append(
            [
                Cell(str(point.number), tone="muted"),
                *(Cell(setting, tone="plain" if by_name else "strong") for setting in settings),
                length_cell(w, point, "minutes"),
                Cell(spread if point.usable else ""),
                length_cell(w, point, "rounds"),
                *(w.cell(point[rate], "rate") for rate in rates),
                verdict_cell(w, point, judged) if point.usable else Cell(w("No games", "无对局")),
            ]
        )
    header = [
        "#",
        *names,
        w("Minutes", "分钟"),
        w("8 in 10 games", "八成对局"),
        w("Rounds", "轮数"),
        *(w.title(points[0].metrics[rate].label) for rate in rates),
        w("Verdict", "结论"),
    ]
    note = w.sentences(
        w("Ranges beside a figure are 95% intervals.", "数值旁的范围是 95% 置信区间。"),
        w("≥ marks a lower bound: games hit the round cap.", "≥ 表示下限：有对局打到轮数上限。")
        if any(map(often_capped, points))
        else "",
    )
    align = "r" + ("l" if by_name else "r" * len(keys)) + "r" * (3 + len(rates)) + "l"
    spread_column = len(names) + 2
    second_side = [spread_column + 3] if len(description.sides) == 2 else []
    spare = frozenset([spread_column, *second_side])
    return Table(w("Every variant", "各方案一览"), header, rows, align, note, highlight, spare)


def results_table(w: Words, point: Point) -> Table:
    description = point.description
    rows = [
        [Cell(w.title(side)), w.cell(point[f"win_rate.{side.id}"], "rate"), w.cell(share, "rate")]
        for side, share in zip(description.sides, point.shares, strict=True)
    ]
    rows.append([Cell(w("Draw", "平局")), w.cell(point["draw_rate"], "rate"), Cell("")])
    header = [
        w("Winner", "胜方"),
        w("Of all games", "占全部对局"),
        w("Of decided games", "占分出胜负的对局"),
    ]
    return Table(w("Who wins", "胜负"), header, rows)


def lengths_table(w: Words, point: Point) -> Table:
    rows = [
        [
            Cell(w.of(point.metrics[metric].label)),
            length_cell(w, point, metric),
            *(
                Cell(w.number(point.distribution(metric).percentile(rank), "count", digits=0))
                for rank in (0, *PERCENTILES, 100)
            ),
        ]
        for metric in ("minutes", "rounds", "turns")
    ]
    header = [
        w("Measure", "单位"),
        w("Mean", "平均"),
        w("Shortest", "最短"),
        w("10%", "10% 分位"),
        w("Median", "中位数"),
        w("90%", "90% 分位"),
        w("Longest", "最长"),
    ]
    return Table(w("How long it takes", "对局时长"), header, rows)


def endings_table(w: Words, point: Point) -> Table:
    counts = point.reasons
    rows = [
        [
            Cell(w.title(reason)),
            Cell(f"{counts[reason.id]:,}"),
            w.cell(point.reason_rate(reason.id), "rate"),
        ]
        for reason in point.description.reasons
        if reason.id in counts
    ]
    header = [w("Ending", "结束方式"), w("Games", "局数"), w("Share", "占比")]
    return Table(w("How it ends", "如何结束"), header, rows)
