"""`tune --for`: is there one setting that serves several tables?"""

from functools import cached_property
from typing import Any

from reports.charts import Chart
from reports.claims import Claim
from reports.decisions import targets
from reports.decisions.targets import Tried
from reports.document import Cell, Decision, Table
from reports.inputs import StudyGames
from reports.points import Point
from reports.sections.answer_file import scenario_file
from reports.sections.targets import TONES, aim, outcome_word, subject, unit_of
from reports.stats.targets import Target, measure_targets, overall
from reports.studies.base import BaseStory
from reports.words import Words


class Story(BaseStory):
    """Its points are the winner at each table."""

    judges_fun = True

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        self.targets = [Target.model_validate(each) for each in study.details["targets"]]
        self.shared = [Tried.of(point, self.targets) for point in self.points]
        self.outcome = overall([each.outcome for each in self.shared])

    @cached_property
    def own(self) -> list[Tried]:
        """Each table's best, which is looked for only if the winner does not serve all."""
        return self._supporting("own")

    @cached_property
    def as_they_are(self) -> list[Tried]:
        return self._supporting("today")

    @property
    def _needs_own_values(self) -> bool:
        return self.outcome == "missed" and {each.outcome for each in self.own} == {"met"}

    def _supporting(self, purpose: str) -> list[Tried]:
        played = self.study.supporting.get(purpose, [])
        return [Tried.of(Point(games), self.targets) for games in played]

    def json(self) -> dict[str, Any]:
        def figures(each: Tried) -> dict[str, Any]:
            pairs = zip(self.targets, each.estimates, strict=True)
            return {
                "table": each.table,
                "settings": dict(each.point.settings),
                "measured": {target.key: estimate.json() for target, estimate in pairs},
                "outcome": each.outcome,
            }

        return {
            "best": self.focus.json(self.fairness[self.focus.number]),
            "met": self.outcome == "met",
            "outcome": self.outcome,
            "tables": [figures(each) for each in self.shared],
            "best_for_each": [figures(each) for each in self.own],
            "near_ties": [{"settings": each} for each in self.study.details["tied_settings"]],
            "scenario_file": scenario_file(self.study),
        }

    def claims(self) -> list[Claim]:
        return [
            self._claim(place, target)
            for place, served in enumerate(self.shared)
            for target, estimate in zip(self.targets, served.estimates, strict=True)
            if target.outcome(estimate) == "met"
        ]

    def _claim(self, place: int, target: Target) -> Claim:
        like, table = self.focus, self.shared[place].table
        return Claim(
            f"target.{target.key}.{place}",
            lambda w: w(
                f"The target is met at {table} ({subject(w, like, target)})",
                f"在 {table} 下达成目标（{subject(w, like, target)}）",
            ),
            lambda w: subject(w, like, target),
            [place],
            lambda points: measure_targets(points[place].source, [target])[0],
            unit_of(like, target),
            *target.span,
        )

    def question(self, w: Words) -> str:
        count = len(self.shared)
        every = "both" if count == 2 else f"all {count}"
        return w(
            f"Which values serve {every} tables?", f"取什么数值能同时适用于这 {count} 种情况？"
        )

    def _figures(self, w: Words, served: Tried) -> str:
        return w(", ", "，").join(
            f"{subject(w, self.focus, target).lower()} "
            + w.estimate(estimate, unit if unit in ("rate", "points") else "count")
            for target, estimate in zip(self.targets, served.estimates, strict=True)
            if (unit := unit_of(self.focus, target))
        )

    def decision(self, w: Words) -> Decision:
        ties = [
            w(", ", "，").join(w.rule(self.focus.description, *pair) for pair in each.items())
            for each in self.study.details["tied_settings"]
        ]
        found = targets.decide(
            w, self.targets, self.shared, self.as_they_are, self.today_values, ties
        )
        if self._needs_own_values:
            found = targets.decide(
                w, self.targets, self.own, self.as_they_are, self.today_values, []
            )
            return targets.decide_for_each(w, found, self.own, self.today_values)
        return found

    def findings(self, w: Words) -> list[str]:
        name, ties = w.point(self.shared[0].point), len(self.study.details["tied_settings"])
        head = {
            "met": w(f"One setting serves them all: {name}.", f"一套数值即可全部适用：{name}。"),
            "undecided": w(
                f"No setting is confirmed for all. The likeliest is {name}; more --games would "
                "tell.",
                f"尚无方案确认全部适用。最有希望的是{name}，增加 --games 可以判明。",
            ),
            "missed": w(
                f"No setting was found that serves them all. The nearest is {name}.",
                f"没有找到全部适用的方案。最接近的是{name}。",
            ),
        }[self.outcome]
        tied = w(
            f"Others that the race could not tell from it: {ties}.",
            f"另有 {ties} 个候选与它难分高下。",
        )
        return [
            w.sentences(head, tied if ties else ""),
            *(
                w(
                    f"At {w.name(e.point.description, e.table)}: {self._figures(w, e)}. "
                    f"{outcome_word(w, e.outcome)}.",
                    f"{w.name(e.point.description, e.table)}：{self._figures(w, e)}，"
                    f"{outcome_word(w, e.outcome)}。",
                )
                for e in self.shared
            ),
            *(
                w(
                    f"The best for {w.name(e.point.description, e.table)} alone is "
                    f"{w.point(e.point)}: "
                    f"{self._figures(w, e)}. {outcome_word(w, e.outcome)}.",
                    f"只考虑 {w.name(e.point.description, e.table)} 时最好的是{w.point(e.point)}："
                    f"{self._figures(w, e)}，"
                    f"{outcome_word(w, e.outcome)}。",
                )
                for e in self.own
            ),
        ]

    def headline(self, w: Words) -> Chart:
        advised = self.own if self._needs_own_values else self.shared
        return targets.chart(w, self.targets, advised, self.as_they_are)

    def tables(self, w: Words) -> list[Table]:
        like = self.focus
        rows = [
            [
                Cell(w.name(each.point.description, each.table), tone="strong"),
                Cell(w.point(each.point)),
                *(
                    w.cell(e, unit_of(like, t))
                    for t, e in zip(self.targets, each.estimates, strict=True)
                ),
                Cell(outcome_word(w, each.outcome), tone=TONES[each.outcome]),
            ]
            for each in self.shared + self.own
        ]
        aims = [subject(w, like, t) + w(": ", "：") + aim(w, like, t) for t in self.targets]
        header = [w("Table", "局面"), w("Values", "取值"), *aims, w("Verdict", "结论")]
        note = w("The highlighted rows share their values.", "高亮的各行使用同一套数值。")
        align, shared = "ll" + "r" * len(aims) + "l", frozenset(range(len(self.shared)))
        return [Table(w("On fresh games", "在新对局上复测"), header, rows, align, note, shared)]
