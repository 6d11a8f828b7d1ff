"""A mode's own columns, each group shown as its kind asks."""

import polars as pl

from reports.charts import Chart, Intervals, Row
from reports.document import Block, Cell, Table
from reports.points import Point
from reports.stats.distribution import distribution
from reports.stats.estimates import Estimate, wilson
from reports.words import Words
from scenarios.description import Column, Named


def mode_blocks(w: Words, point: Point) -> list[Block]:
    groups: dict[tuple[Named | None, str], list[Column]] = {}
    for column in point.reported_columns:
        form: str = column.kind if column.kind in ("round", "trial") else "figures"
        groups.setdefault((column.group, form), []).append(column)
    blocks: list[Block] = []
    for (group, form), columns in groups.items():
        title = w.title(group) if group else ""
        if form == "round":
            name = f"timeline-{group.id.replace('_', '-')}" if group else "timeline"
            blocks.append(_timeline(w, point, name, title, columns))
        elif form == "trial":
            blocks.append(_trials(w, point, title, columns))
        else:
            blocks.append(_figures(w, point, title, columns))
    return blocks


def _figures(w: Words, point: Point, title: str, columns: list[Column]) -> Table:
    units = {
        "count": w("a game, on average", "每局平均"),
        "flag": w("of games", "对局占比"),
        "side": w("of decided games won by that side", "该方胜率（不计平局）"),
    }
    rows = [
        [
            Cell(w.title(column)),
            w.cell(point.columns[column.id], "count" if column.kind == "count" else "rate"),
            Cell(units[column.kind], tone="muted"),
        ]
        for column in columns
        if point.columns[column.id].known
    ]
    return Table(title, [w("Figure", "指标"), w("Measured", "测得"), ""], rows, "lrl")


def _trials(w: Words, point: Point, title: str, columns: list[Column]) -> Table:
    tried = [(column, point.columns[column.id]) for column in columns]
    rows = [
        [
            Cell(w.title(column)),
            w.cell(wilson(success.games, point.usable), "rate"),
            w.cell(success, "rate"),
        ]
        for column, success in sorted((t for t in tried if t[1].known), key=lambda t: t[1].value)
    ]
    header = ["", w("Games in which it came up", "出现的对局占比"), w("Success rate", "成功率")]
    return Table(title, header, rows)


def _timeline(w: Words, point: Point, name: str, title: str, columns: list[Column]) -> Chart:
    rows = []
    for column in columns:
        value = pl.col(column.id)
        rounds = distribution(point.source.games, pl.when(value > 0).then(value))
        if rounds.games:
            median, low, high = (rounds.percentile(rank) for rank in (50, 10, 90))
            spread = Estimate(median, low, high, rounds.games)
            share = w.number(rounds.games / point.usable, "rate", digits=0)
            note = w(f"in {share} of games", f"{share} 的对局")
            rows.append(Row(w.title(column), spread, column.side, note=note))
    plot = Intervals("", w("Round", "轮次"), rows, "rounds", spans=True)
    caption = w(
        "Of the games in which it happened: the mark is the median round, and the bar holds the "
        "middle eight in ten.",
        "只统计发生了该事件的对局：标记是轮次的中位数，色条覆盖居中的八成对局。",
    )
    return Chart(name, title or w("Timeline", "时间线"), [plot] if rows else [], caption, 1)
