"""The candidates of a race, as charts and a table."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, Literal

from reports.charts import Chart, HeatMap, Intervals, Lines, Plot, Row, Series
from reports.document import Cell, Table
from reports.points import Point
from reports.sections.grid import arranged, level_names, marks
from reports.sections.targets import aim, shaded, subject, unit_of
from reports.stats.estimates import Estimate
from reports.stats.knobs import Knob, knobs_of
from reports.stats.targets import Target, miss
from reports.words import Words, shared_places
from scenarios.description import Value

Standing = Literal["winner", "near-tie", "behind"]

_MOST_ROWS: Final = 8
_MOST_TARGET_COLUMNS: Final = 4
_MOST_PLOTS: Final = 4


@dataclass(frozen=True)
class Candidate:
    point: Point
    estimates: list[Estimate]  # for each target; the winner's are from its fresh games
    standing: Standing


class Field:
    """Every candidate, in the grid's order."""

    def __init__(
        self, candidates: Sequence[Candidate], targets: Sequence[Target], today: Mapping[str, Value]
    ) -> None:
        self.today = today
        self.candidates = candidates
        self.targets = targets
        self.winner = next(each for each in candidates if each.standing == "winner")
        self.knobs = knobs_of([each.point for each in candidates])

    @cached_property
    def rivals(self) -> list[Candidate]:
        """The near-ties, then the rest; each the nearest first."""
        return sorted(
            (each for each in self.candidates if each is not self.winner),
            key=lambda c: (c.standing != "near-tie", miss(self.targets, c.estimates).measured),
        )

    @property
    def near_ties(self) -> list[Candidate]:
        return [each for each in self.rivals if each.standing == "near-tie"]

    def slice(self, free: Sequence[Knob]) -> list[Candidate]:
        """Those that agree with the winner on every other knob."""
        held = [knob for knob in self.knobs if knob not in free]
        return [
            each
            for each in self.candidates
            if all(knob.level_of(each.point) == knob.level_of(self.winner.point) for knob in held)
        ]


def grid_charts(w: Words, field: Field) -> list[Chart]:
    """The first has the first target or two; further targets follow, a few to a chart."""
    if not field.knobs:
        return []
    free = arranged(field.knobs)[:2] if len(field.knobs) > 1 else field.knobs
    draw = _heat_map if len(free) == 2 else _lines
    plots = [draw(w, field, free, index) for index in range(len(field.targets))]
    held = w.listed(w.assignment(field.winner.point, k.key) for k in field.knobs if k not in free)
    caption = w.sentences(
        w(
            "Orange lines mark a target's edges, where the grid has them.",
            "橙色线是目标的边界（若在网格范围内）。",
        )
        if len(free) == 2
        else w(
            "Bars show how far luck could move a figure. The grey band is the target.",
            "横线表示运气可能造成的误差，灰色带为目标。",
        ),
        w(
            "Candidates that left the race early played few games, so their figures are rough.",
            "提前淘汰的候选只打了少量对局，数值较粗略。",
        ),
        w(f"Shown at the winner's {held}.", f"其余参数取胜出方案的值：{held}。") if held else "",
    )
    title = w("Where the targets lie", "目标落在哪里")
    groups = [plots[:2], *(plots[n : n + _MOST_PLOTS] for n in range(2, len(plots), _MOST_PLOTS))]
    return [
        Chart(f"targets-{number}" if number > 1 else "targets", title, group, caption)
        for number, group in enumerate(groups, 1)
    ]


def _heat_map(w: Words, field: Field, free: Sequence[Knob], index: int) -> Plot:
    (across, up), like, target = free, field.winner.point, field.targets[index]

    def place(point: Point) -> tuple[int, int]:
        return len(up.levels) - 1 - up.level_of(point), across.level_of(point)

    values = [[math.nan] * len(across.levels) for _ in up.levels]
    for each in field.slice(free):
        row, column = place(each.point)
        values[row][column] = each.estimates[index].value
    plot = HeatMap(
        _plot_title(w, like, target),
        w.setting(like.description, across.key),
        w.setting(like.description, up.key),
        level_names(w, like, across),
        level_names(w, like, up)[::-1],
        values,
        unit_of(like, target),
        contours=[edge for edge in target.span if math.isfinite(edge)],
        marks=marks(w, [across, up], field.today, like),
        digits=shared_places(
            (c.estimates[index] for c in field.slice(free)), unit_of(like, target)
        ),
    )
    if plot.unit == "rate" and len(plot.contours) == 2:
        return replace(plot, centre=sum(plot.contours) / 2, least_span=0.25)
    return plot


def _lines(w: Words, field: Field, free: Sequence[Knob], index: int) -> Plot:
    knob, like, target = free[0], field.winner.point, field.targets[index]
    ordered = sorted(field.candidates, key=lambda each: knob.level_of(each.point))
    estimates = [each.estimates[index] for each in ordered]
    return Lines(
        _plot_title(w, like, target),
        w.setting(like.description, knob.key),
        knob.numbers or level_names(w, like, knob),
        [Series("", estimates)],
        unit_of(like, target),
        band=shaded(target, estimates),
        band_label=w("grey is the aim", "灰色带为目标"),
        marks=marks(w, free, field.today, like),
    )


def _plot_title(w: Words, like: Point, target: Target) -> str:
    name, wanted = subject(w, like, target), aim(w, like, target)
    return w(f"{name}: aim {wanted}", f"{name}：目标 {wanted}")


def leaders_chart(w: Words, field: Field) -> Chart:
    like, shown = field.winner.point, [field.winner, *field.rivals[: _MOST_ROWS - 1]]
    plots = [
        Intervals(
            _plot_title(w, like, target),
            "",
            [Row(w.point(c.point), c.estimates[index], strong=c is field.winner) for c in shown],
            unit_of(like, target),
            band=shaded(target, [each.estimates[index] for each in shown]),
        )
        for index, target in enumerate(field.targets[:_MOST_PLOTS])
    ]
    caption = w(
        "The winner is the solid dot. A target is met if the whole bar lies in the grey band.",
        "实心点是胜出方案。整条区间落在灰色带内才算达成目标。",
    )
    title = w("The nearest candidates", "最接近目标的候选")
    return Chart("leaders", title, plots, caption, columns=1)


def rivals_table(w: Words, field: Field, brief: bool = False) -> Table:
    """Unless it is brief, it has every near-tie."""
    shown = _MOST_ROWS if brief else max(_MOST_ROWS, len(field.near_ties))
    like, targets = field.winner.point, field.targets[:_MOST_TARGET_COLUMNS]
    standings = {
        "near-tie": Cell(w("Near-tie", "难分高下"), tone="strong"),
        "behind": Cell(w("Behind", "落后"), tone="muted"),
    }
    rows = [
        [
            Cell(w.point(each.point)),
            *(w.cell(each.estimates[n], unit_of(like, t)) for n, t in enumerate(targets)),
            Cell(f"{each.point.games:,}"),
            standings[each.standing],
        ]
        for each in field.rivals[:shown]
    ]
    header = [
        w("Candidate", "候选"),
        *(subject(w, like, target) for target in targets),
        w("Games", "局数"),
        w("In the race", "竞速结果"),
    ]
    note = w(
        "From the race, and not confirmed: the best of many figures flatter their candidates.",
        "数据来自竞速阶段，未经复测：从众多候选中挑出的好成绩往往带有运气成分。",
    )
    if len(field.near_ties) > shown:
        rest = w("The report and --json list every near-tie.", "报告和 --json 列出全部并列的候选。")
        note = w.sentences(note, rest)
    align = "l" + "r" * (len(targets) + 1) + "l"
    return Table(w("The runners-up", "其他较好的候选"), header, rows, align, note)
