"""What `--robust` found, as sentences, JSON, a table and a chart."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from reports.charts import Chart, Intervals, Row
from reports.document import Block, Cell, Paragraph, Table, Tone
from reports.stats.robustness import Check, Condition, Judged, Robustness, Status
from reports.words import Words
from scenarios.description import Description

_MOST_SENTENCES = 3
_MOST_NAMED = 3
_CHARTS_A_FIGURE = 2  # side by side: with a row for each condition, more would not fit a page
_MOST_CHARTED = 12
_INNER_QUOTES = str.maketrans("“”", "‘’")
_TONES: dict[Status, Tone] = {"holds": "good", "depends": "bad", "unsettled": "warn"}


class RobustSection:
    def __init__(self, w: Words, found: Robustness, description: Description) -> None:
        self._w = w
        self._found = found
        self._description = description

    def _names(self, condition: Condition) -> tuple[str, str]:
        """What it changes, and to what."""
        w = self._w
        if condition.labels:
            return w.title(condition.labels[0]), w.of(condition.labels[1])
        if condition.kind == "numbers":
            end = w("low", "都取下限") if condition.value == "low" else w("high", "都取上限")
            return w("All numbers", "全部数值"), end
        return (
            w.setting(self._description, condition.key),
            w.choice(self._description, condition.key, condition.value),
        )

    def _condition(self, condition: Condition) -> str:
        w, (label, value) = self._w, self._names(condition)
        if condition.kind == "style":
            return w(f"{value} bots", f"{value}型机器人")
        if condition.kind != "clock":
            return f"{label} = {value}"
        change = float(str(condition.value)) - 1
        way = w("slower", "慢") if change > 0 else w("faster", "快")
        return w(f"a clock {abs(change):.0%} {way}", f"计时{way} {abs(change):.0%}")

    def _causes(self, judged: Judged, most: int | None = None) -> str:
        """The bots' style and the clock are each one cause, however many of their checks broke."""
        w = self._w
        causes: dict[str, list[str]] = {}
        for check in judged.having("depends"):
            condition = check.condition
            label, value = self._names(condition)
            if condition.kind == "clock":
                causes[w("the clock", "计时快慢")] = []
                continue
            if condition.kind == "style":
                is_skill = condition.value == "expert"
                cause = (
                    w("the bots' skill", "机器人水平")
                    if is_skill
                    else w("the bots' style", "机器人风格")
                )
            elif condition.kind == "numbers":
                cause = w("the assumed numbers together", "全部假定数值的合力")
            elif condition.kind == "table" or type(condition.value) is int:
                cause = w(f"the assumed “{label}”", f"假定的“{label}”")
            else:
                cause = w(f"the reading of “{label}”", f"“{label}”的解读")
            causes.setdefault(cause, []).append(value)
        return w.listed(
            (
                cause + (w(" ({})", "（{}）").format(w.listed(values)) if values else "")
                for cause, values in causes.items()
            ),
            most,
        )

    def _with(self, status: Status) -> list[Judged]:
        return [each for each in self._found.judged if each.status == status]

    def _statements(self, judged: Sequence[Judged]) -> str:
        w = self._w
        said = (w.title(each.claim.says(w)).translate(_INNER_QUOTES) for each in judged)
        return w.listed((f"“{text}”" for text in said), _MOST_NAMED)

    def findings(self) -> list[str]:
        w, depending = self._w, self._with("depends")
        lines = [
            w("{} depends on {}.", "{}取决于{}。").format(self._statements([j]), self._causes(j))
            for j in depending[:_MOST_SENTENCES]
        ]
        groups = (
            (
                depending[_MOST_SENTENCES:],
                w("Also depends on a condition: {}.", "同样依赖条件的还有：{}。"),
            ),
            (self._with("holds"), w("Holds in every check: {}.", "在各项检验下均成立：{}。")),
            (
                self._with("unsettled"),
                w(
                    "Unsettled, neither confirmed nor overturned by these games: {}.",
                    "现有对局既不能确认、也不能推翻：{}。",
                ),
            ),
        )
        return lines + [line.format(self._statements(group)) for group, line in groups if group]

    def risk(self, assumed: str) -> str:
        """For page one: what the checks found, or else the assumption that is left."""
        w, plan = self._w, self._found.plan
        if depending := self._with("depends"):
            claim, causes = self._statements(depending[:1]), self._causes(depending[0], 2)
            return w(
                f"We tried other assumptions, and {claim} depends on {causes}.",
                f"我们试过换用其他假定：{claim}取决于{causes}。",
            )
        if not self._found.judged or not (plan.is_robust or plan.conditions):
            return assumed
        tried = (
            w(
                "Other bots and other readings of the rules overturned nothing.",
                "换用其他机器人和规则解读，都没有推翻结论。",
            )
            if plan.is_robust
            else w("Stronger bots overturned nothing.", "换用更强的机器人也没有推翻结论。")
        )
        return w.sentences(assumed, tried)

    def scope(self, points: int) -> str:
        """What was and was not tried."""
        w, plan = self._w, self._found.plan
        flag = "--robust" if plan.is_robust else "--expert"
        if not self._found.judged:
            return w(
                f"Not checked: this answer has no settled finding of a kind that {flag} repeats.",
                f"尚未检验：本次没有可供 {flag} 复核的明确结论。",
            )
        if not plan.is_robust and not plan.conditions:
            return w(
                "Not checked by --expert: the study itself varies the bots.",
                "未能用 --expert 检验：机器人本身就是研究对象。",
            )
        if not plan.is_robust:
            return w(
                "Checked with the expert bots, on the same deals. Not checked: other styles, other "
                "readings of the rules or another clock (--robust).",
                "已用高手机器人在相同的牌局上检验。尚未检验其他风格、规则解读或计时（--robust）。",
            )
        kinds = Counter(each.kind for each in plan.conditions)
        styles, readings = kinds["style"], kinds["reading"] + kinds["numbers"] + kinds["table"]
        left_out, fixed = len(self._found.left_out), len(self._description.assumptions)
        numbers = w.listed(map(str, plan.points))
        skipped = w.listed(dict.fromkeys(map(self._skipped, plan.skipped)))
        return w.sentences(
            w(
                f"Checked by --robust. Other bot styles: {styles}; other values for the assumed "
                f"rules, numbers and cards: {readings}; and a clock 25% faster and slower, "
                "wherever it bears on a finding.",
                f"已用 --robust 检验：其他机器人风格 {styles} 种，假定的规则、数值和牌表的其他取值 "
                f"{readings} 种；与计时有关的结论另按计时快慢各 25% 检验。",
            ),
            w(
                "The other assumptions have no setting to try, and were kept.",
                "其他假定没有可调的设置，未作改动。",
            )
            if fixed
            else "",
            w(f"Variants repeated: {numbers}.", f"重复运行的方案：{numbers}。")
            if len(plan.points) < points
            else "",
            w(
                f"Not tried, being varied by the study or unplayable here: {skipped}.",
                f"因本身就是研究对象或无法开局而未检验：{skipped}。",
            )
            if skipped
            else "",
            w(f"Findings left unchecked: {left_out}.", f"另有 {left_out} 条结论未检验。")
            if left_out
            else "",
        )

    def _skipped(self, condition: Condition) -> str:
        if condition.kind == "style":
            return self._w("bot styles", "机器人风格")
        is_number = type(condition.value) is int
        return self._names(condition)[0] if is_number else self._condition(condition)

    def json(self) -> dict[str, Any]:
        found = self._found
        return {
            "points": found.plan.points,
            "skipped": [condition.json_fields() for condition in found.plan.skipped],
            "unchecked": [claim.id for claim in found.left_out],
            "claims": [{"claim": j.claim.says(self._w), **j.json()} for j in found.judged],
        }

    def _verdict(self, judged: Judged) -> str:
        w = self._w
        if judged.status == "depends":
            return w("Depends on {}", "取决于{}").format(self._causes(judged))
        if judged.status == "holds":
            return w("Holds", "成立")
        held, checks = len(judged.having("holds")), len(judged.checks)
        return w(f"Unsettled: shown in {held} of {checks}", f"未定：{checks} 项中确认 {held} 项")

    def table(self) -> Table:
        w, rows = self._w, []
        for judged in self._found.judged:
            claim = judged.claim
            known = (check.estimate for check in judged.checks if check.estimate.known)
            found = sorted(known, key=lambda estimate: estimate.value)
            ends = [w.figure(each, claim.unit, claim.signed) for each in found[:1] + found[-1:]]
            rows.append(
                [
                    Cell(w.title(claim.says(w))),
                    w.cell(judged.baseline, claim.unit, claim.signed),
                    Cell(w(" to ", "～").join(ends)),
                    Cell(self._verdict(judged), tone=_TONES[judged.status]),
                ]
            )
        header = [
            w("Finding", "结论"),
            w("As played", "原条件"),
            w("In the checks", "各项检验"),
            w("Verdict", "是否稳健"),
        ]
        title = w("Does it hold under other conditions?", "换个条件，结论还成立吗？")
        return Table(title, header, rows, "lrrl", spare=frozenset([2]))

    def _plot(self, judged: Judged) -> Intervals:
        w, claim = self._w, judged.claim

        def row(check: Check) -> Row:
            label = w.title(self._condition(check.condition))
            return Row(label, check.estimate, strong=check.status == "depends")

        rows = [
            Row(w("As played", "原条件"), judged.baseline, strong=False),
            *map(row, judged.checks),
        ]
        edges = [edge for edge in (claim.low, claim.high) if math.isfinite(edge)]
        reference = edges[0] if len(edges) == 1 else None
        band = (claim.low, claim.high) if len(edges) == 2 else None
        return Intervals(w.title(claim.says(w)), claim.figure(w), rows, claim.unit, reference, band)

    def blocks(self, points: int) -> list[Block]:
        w = self._w
        if not self._found.judged:
            return [Paragraph(self.scope(points), "warn")]
        method = w(
            "A finding holds if every check's interval is inside its range. It depends on a "
            "condition if that clearly moves the figure out of the range. Otherwise it is "
            "unsettled, and more games may decide.",
            "每项检验的区间都落在结论所说的范围内，才算成立；某个条件明显使数值移出该范围，"
            "才算取决于它；其余情况记为未定，增加局数或可判明。",
        )
        caption = w(
            "The band or dashed line marks the finding's range. A filled marker overturns it. "
            "“All numbers” moves the assumed numbers at once, each to that end of its range.",
            "灰色带或虚线标出结论所说的范围。实心标记表示该条件推翻了结论。"
            "“全部数值”指各假定数值同时取其范围的一端。",
        )
        plots = [self._plot(j) for j in self._found.judged[:_MOST_CHARTED] if j.baseline.known]
        charts = [
            Chart(
                f"robust-{n}",
                w("Each check", "各项检验"),
                plots[at : at + _CHARTS_A_FIGURE],
                caption,
            )
            for n, at in enumerate(range(0, len(plots), _CHARTS_A_FIGURE), 1)
        ]
        return [Paragraph(w.sentences(self.scope(points), method)), self.table(), *charts]
