"""Is my house rule better than the original?"""

from dataclasses import replace
from functools import cached_property
from typing import Any, Final

from reports.charts import Chart, Intervals, Row
from reports.claims import Claim, Points, region
from reports.decisions import run, variants
from reports.document import Block, Cell, Decision, Table
from reports.points import Point
from reports.sections import findings, plots, tables
from reports.sections.grid import metric_title
from reports.sections.round_cap import round_cap_note
from reports.stats.contrasts import Difference, differences
from reports.stats.estimates import Estimate
from reports.stats.metrics import Unit
from reports.studies.base import BaseStory
from reports.words import Words

_MOST_TOLD: Final = 4
_MOST_TABLES: Final = 6
_MOST_DRAWN: Final = 12
_MOST_CLAIMS: Final = 4
_LENGTHS: Final = ("minutes", "rounds", "turns")


class Story(BaseStory):
    """Every point against point 0."""

    judges_fun = True

    @cached_property
    def metrics(self) -> list[str]:
        shared = [
            key
            for key in self.points[0].metrics
            if all(key in point.metrics for point in self.points) and not key.startswith("share.")
        ]
        return sorted(shared, key=lambda key: key not in _LENGTHS)

    @cached_property
    def differences(self) -> dict[int, dict[str, Difference]]:
        found: dict[int, dict[str, Difference]] = {}
        for each in differences(self.points, self.metrics):
            found.setdefault(each.point, {})[each.metric] = each
        return found

    @property
    def focus(self) -> Point:
        return next((point for point in self.points[1:] if point.usable), super().focus)

    @cached_property
    def pick(self) -> variants.Pick | None:
        played, base = [point for point in self.points if point.usable], self.points[0]
        return variants.pick(played, base if base.usable else None, self.study.margin)

    def json(self) -> dict[str, Any]:
        rows = self.differences.values()
        return {"differences": [each.json() for row in rows for each in row.values()]}

    def claims(self) -> list[Claim]:
        clear = [
            row[metric]
            for row in self.differences.values()
            for metric in ("rounds", *self._win_rates)
            if _is_clear(row[metric])
        ]
        return [self._claim(each) for each in clear[:_MOST_CLAIMS]]

    def _claim(self, difference: Difference) -> Claim:
        number, metric = difference.point, difference.metric

        def figure(w: Words) -> str:
            name, label = w.point(self.points[number]), self._label(w, metric)
            return w(f"{label} with {name}, against the baseline", f"{name}与基准相比的{label}")

        def measure(points: Points) -> Estimate:
            return differences([points[0], points[number]], [metric])[0].estimate

        return Claim(
            f"difference.{number}.{metric}",
            lambda w: figure(w) + w(": ", "") + _verdict(w, difference).text.lower(),
            figure,
            [0, number],
            measure,
            self._unit(metric),
            *region(1 if difference.verdict == "higher" else -1, 0, 0),
            signed=True,
        )

    def question(self, w: Words) -> str:
        base, others = w.point(self.points[0]), len(self.points) - 1
        if others == 1:
            name = w.point(self.points[1])
            return w(
                f"How does “{name}” differ from “{base}”?", f"“{name}”与“{base}”相比有何不同？"
            )
        return w(
            f"How do {others:,} variants differ from “{base}”?",
            f"这 {others:,} 个方案与“{base}”相比有何不同？",
        )

    def decision(self, w: Words) -> Decision:
        if self.pick is None:
            return run.decide(w, self.focus, self.fairness[self.focus.number])
        return variants.decide(w, self.pick, self.today_values)

    def findings(self, w: Words) -> list[str]:
        others = sorted(self.points[1:], key=lambda point: -self._weight(point))
        if len(others) == 1:
            lines = [*self._changes(w, others[0]), self._fairness(w, others[0])]
        else:
            lines = [
                w(f"{w.point(point)}. ", f"【{w.point(point)}】")
                + w.sentences(*self._changes(w, point, brief=True), self._fairness(w, point))
                for point in others[:_MOST_TOLD]
            ]
        if (untold := len(others) - _MOST_TOLD) > 0:
            lines.append(w(f"The table has {untold:,} more.", f"其余 {untold:,} 个方案见表格。"))
        lines.append(round_cap_note(w, self.points))
        if len({_pace(point) for point in self.points}) > 1:
            lines.append(
                w(
                    "The clocks differ, so the minutes would differ even for the same games.",
                    "各方案的计时模型不同，即使对局完全一样，用时也会不同。",
                )
            )
        return lines

    def _weight(self, point: Point) -> float:
        """How much it clearly changes: points of any rate, and the share of the length."""
        row, minutes = self.differences[point.number], self.points[0]["minutes"].value
        return sum(
            abs(each.estimate.value) / (minutes or 1 if key == "minutes" else 1)
            for key, each in row.items()
            if _is_clear(each) and (key == "minutes" or self._unit(key) == "points")
        )

    def _changes(self, w: Words, point: Point, brief: bool = False) -> list[str]:
        row = self.differences[point.number]
        if not row["rounds"].estimate.bounded:
            return [w("Too few games to compare.", "对局太少，无法比较。")]
        if all(each.estimate.value == 0 for each in row.values() if each.estimate.known):
            return [
                w(
                    "Every figure came out exactly the same: the change made no difference to "
                    "these games.",
                    "所有数据完全相同：这项改动对这些对局没有任何影响。",
                )
            ]
        told = {*_LENGTHS, *(key for key in row if key.startswith("win_rate."))}
        rest = [each for key, each in row.items() if key not in told and _is_clear(each)]
        also = w("; ", "；").join(self._change(w, each) for each in rest)
        return [
            self._length(w, row),
            self._wins(w, row),
            w(f"Also clear: {also}.", f"其他明显变化：{also}。") if rest and not brief else "",
        ]

    def _length(self, w: Words, row: dict[str, Difference]) -> str:
        minutes, rounds = (
            w.estimate(row[key].estimate, self._unit(key), signed=True) for key in _LENGTHS[:2]
        )
        verdicts = {row[key].verdict for key in _LENGTHS[:2]} - {"no clear difference"}
        if not verdicts:
            head = w("No clear difference in length", "时长没有明显差别")
        elif len(verdicts) == 2:
            head = w("Minutes and rounds move opposite ways", "用时与轮数的变化方向相反")
        elif not _is_clear(row["minutes"]):
            more = "higher" in verdicts
            head = w(
                f"Games take {'more' if more else 'fewer'} rounds",
                f"轮数更{'多' if more else '少'}",
            )
        elif "higher" in verdicts:
            head = w("Games are longer", "对局更长")
        else:
            head = w("Games are shorter", "对局更短")
        return w(f"{head}: {minutes} and {rounds}.", f"{head}：{minutes}，{rounds}。")

    def _wins(self, w: Words, row: dict[str, Difference]) -> str:
        rates = [each for key, each in row.items() if key.startswith("win_rate.")]
        clear = [each for each in rates if _is_clear(each)]
        shown = w("; ", "；").join(
            self._change(w, each) for each in clear or [row[key] for key in self._win_rates]
        )
        if clear:
            return w(f"Win rates change: {shown}.", f"胜率有变化：{shown}。")
        return w(f"No clear difference in who wins: {shown}.", f"胜率没有明显差别：{shown}。")

    def _change(self, w: Words, difference: Difference) -> str:
        size = w.estimate(difference.estimate, self._unit(difference.metric), signed=True)
        return f"{self._label(w, difference.metric)}{w(', ', ' ')}{size}"

    def _fairness(self, w: Words, point: Point) -> str:
        before, after = (
            findings.verdict(w, each, self.fairness[each.number])
            for each in (self.points[0], point)
        )
        if before == after:
            return w(f"Fairness is “{after}” for both.", f"两者的公平性结论都是“{after}”。")
        return w(
            f"Fairness is “{after}”; for the baseline it is “{before}”.",
            f"公平性结论为“{after}”，基准为“{before}”。",
        )

    @property
    def _win_rates(self) -> list[str]:
        """Of two sides, the second says little that the first does not."""
        rates = [key for key in self.metrics if key.startswith("win_rate.")]
        return rates[:1] if len(rates) == 2 else rates

    def _unit(self, metric: str) -> Unit:
        unit = self.points[0].metrics[metric].unit
        return "points" if unit == "rate" else unit

    def _label(self, w: Words, metric: str) -> str:
        return metric_title(w, self.points[0], metric)

    def _heading(self, w: Words, metric: str) -> str:
        in_points = w(", points", "（百分点）") if self._unit(metric) == "points" else ""
        return self._label(w, metric) + in_points

    def _cell(self, w: Words, difference: Difference) -> Cell:
        cell = w.cell(difference.estimate, self._unit(difference.metric), signed=True)
        return replace(cell, tone="strong") if _is_clear(difference) else cell

    def headline(self, w: Words) -> Chart:
        if self.pick is None:
            return plots.overview_chart(w, self.focus, self.study.margin)
        return variants.chart(w, self.pick, self.points, "side-by-side")

    def _differences_chart(self, w: Words) -> Chart:
        base, shown = self.points[0], self.points[1 : _MOST_DRAWN + 1]

        def row(label: str, point: Point, metric: str) -> Row:
            found = self.differences[point.number][metric]
            size = w.figure(found.estimate, self._unit(metric), signed=True)
            return Row(label, found.estimate, base.metrics[metric].side, _is_clear(found), size)

        if len(shown) == 1:
            rates = [key for key in self.metrics if key.startswith(("win_rate.", "draw_rate"))]
            lengths = [row(self._label(w, key), shown[0], key) for key in _LENGTHS[:2]]
            wins = [row(self._label(w, key), shown[0], key) for key in rates]
            drawn = [
                Intervals(w("Length", "时长"), "", lengths, "count", 0),
                Intervals(w("Results, points", "胜负（百分点）"), "", wins, "points", 0),
            ]
        else:
            drawn = [
                Intervals(
                    self._heading(w, key),
                    "",
                    [row(w.point(point), point, key) for point in shown],
                    self._unit(key),
                    0,
                )
                for key in ("minutes", *self._win_rates)
            ]
        caption = w.sentences(
            w(
                "Bars show how far luck could move a figure. "
                "A solid mark is a clear difference; a hollow one may be luck.",
                "横线表示运气可能造成的误差。实心点表示差别明显，空心点可能只是运气。",
            ),
            w(f"The first {len(shown)} variants are drawn.", f"只画出前 {len(shown)} 个方案。")
            if len(shown) < len(self.points) - 1
            else "",
        )
        name = w.point(base)
        return Chart(
            "differences", w(f"The change from “{name}”", f"相对“{name}”的变化"), drawn, caption
        )

    def tables(self, w: Words) -> list[Table]:
        pair = len(self.points) == 2
        changes = self._pair_table(w, self.points[1]) if pair else self._overview_table(w)
        return [tables.points_table(w, self.points, self.fairness), changes]

    def _pair_table(self, w: Words, point: Point) -> Table:
        base = self.points[0]
        rows = [
            [
                Cell(self._label(w, key)),
                *(Cell(w.figure(each[key], base.metrics[key].unit)) for each in (base, point)),
                self._cell(w, difference),
                _verdict(w, difference),
            ]
            for key, difference in self.differences[point.number].items()
            if difference.estimate.known
        ]
        header = [
            w("Measure", "指标"),
            w("Baseline", "基准"),
            w("Variant", "此方案"),
            w("Difference", "差值"),
            w("Verdict", "结论"),
        ]
        name = w.point(point)
        title = w(f"“{name}” against the baseline", f"“{name}”与基准的比较")
        note = w("Rates differ by percentage points.", "比率的差值以百分点计。")
        return Table(title, header, rows, "lrrrl", note)

    def _overview_table(self, w: Words) -> Table:
        metrics = ["minutes", "rounds", *self._win_rates, "draw_rate"]
        rows = [
            [Cell(w.point(self.points[number])), *(self._cell(w, row[key]) for key in metrics)]
            for number, row in self.differences.items()
        ]
        header = [w("Variant", "方案"), *(self._heading(w, key) for key in metrics)]
        note = w("Bold figures are clear differences.", "粗体表示差别明显。")
        return Table(w("Against the baseline", "与基准的差值"), header, rows, "l", note)

    def evidence(self, w: Words) -> list[Block]:
        several = 2 < len(self.points) <= _MOST_TABLES + 1
        pairs = [self._pair_table(w, point) for point in self.points[1:]] if several else []
        return [*self.tables(w), self._differences_chart(w), *pairs]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "Every variant plays the same game numbers, and a difference is measured game by "
                "game. It can be clear even where the two variants' own intervals overlap.",
                "各方案使用相同编号的对局，差值逐局配对计算。"
                "因此即使两个方案各自的区间有重叠，差别也可能是明显的。",
            ),
            w(
                "“No clear difference” does not mean the same: the interval shows how large a "
                "difference could still be.",
                "“没有明显差别”不等于相同：区间说明了差别最多还可能有多大。",
            ),
        ]


def _is_clear(difference: Difference) -> bool:
    return difference.verdict != "no clear difference"


def _verdict(w: Words, difference: Difference) -> Cell:
    if not _is_clear(difference):
        return Cell(w("No clear difference", "没有明显差别"), tone="muted")
    higher = difference.verdict == "higher"
    return Cell(w("Higher", "更高") if higher else w("Lower", "更低"), tone="strong")


def _pace(point: Point) -> tuple[float, float, float]:
    clock = point.description.clock
    return clock.turn_seconds, clock.action_seconds, clock.response_seconds
