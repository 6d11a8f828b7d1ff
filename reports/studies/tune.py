"""Which values should I print on the cards?"""

from functools import cached_property, partial
from typing import Any, Final

from reports.charts import Chart
from reports.claims import Claim
from reports.decisions import targets
from reports.decisions.targets import Tried
from reports.document import Block, Decision, Table
from reports.inputs import PointGames, StudyGames
from reports.points import Point
from reports.sections import findings, plots, race, tables
from reports.sections.answer_file import run_command, scenario_file
from reports.sections.claims import missed_claim
from reports.sections.race import Candidate, Field
from reports.sections.round_cap import round_cap_note
from reports.sections.targets import (
    aim,
    subject,
    target_finding,
    targets_table,
    unit_of,
)
from reports.stats.targets import Target, measure_targets, miss, overall
from reports.studies.base import BaseStory
from reports.words import Words

_GAMES_FOR_PERCENTILES: Final = 20


class Story(BaseStory):
    """Its one point is the winner, on fresh games."""

    judges_fun = True

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        self.targets = [Target.model_validate(each) for each in study.details["targets"]]
        self.estimates = measure_targets(study.points[0], self.targets)
        self.outcomes = [t.outcome(e) for t, e in zip(self.targets, self.estimates, strict=True)]
        self.outcome = overall(self.outcomes)

    @cached_property
    def field(self) -> Field:
        details = self.study.details
        # Format 1 listed apart the unbeaten that its race stopped early.
        unbeaten = {*details["near_ties"], *details.get("crowded_out", [])}
        confirmed = miss(self.targets, self.estimates) if self.estimates[0].known else None

        def rival(index: int, source: PointGames) -> Candidate:
            estimates = measure_targets(source, self.targets)
            # The fresh games may show that the winner beat it by luck.
            nearer = confirmed and miss(self.targets, estimates).measured < confirmed.measured
            tied = index in unbeaten or nearer
            return Candidate(Point(source), estimates, "near-tie" if tied else "behind")

        candidates = [
            Candidate(self.focus, self.estimates, "winner")
            if index == details["winner"]
            else rival(index, source)
            for index, source in enumerate(self.study.supporting["race"])
        ]
        return Field(candidates, self.targets, self.today_values)

    @cached_property
    def _tried(self) -> tuple[list[Tried], list[Tried]]:
        """The winner, and the scenario as it stands."""
        today = map(Point, self.study.supporting.get("today", []))
        return [Tried.of(self.focus, self.targets)], [
            Tried.of(p, self.targets) for p in today if p.usable
        ]

    def json(self) -> dict[str, Any]:
        def figures(candidate: Candidate) -> dict[str, Any]:
            pairs = zip(self.targets, candidate.estimates, strict=True)
            return {
                "settings": dict(candidate.point.settings),
                "games": candidate.point.games,
                "standing": candidate.standing,
                "measured": {target.key: estimate.json() for target, estimate in pairs},
            }

        return {
            "best": self.focus.json(self.fairness[0]),
            "met": self.outcome == "met",
            "outcome": self.outcome,
            "targets": [
                {"metric": t.key, "low": t.low, "high": t.high, "measured": e.json(), "outcome": o}
                for t, e, o in zip(self.targets, self.estimates, self.outcomes, strict=True)
            ],
            "near_ties": [figures(each) for each in self.field.near_ties],
            "candidates": [figures(each) for each in self.field.candidates],
            "scenario_file": scenario_file(self.study),
        }

    def claims(self) -> list[Claim]:
        return [
            self._claim(target)
            if outcome == "met"
            else missed_claim(
                self._claim(target), found, partial(aim, like=self.focus, target=target)
            )
            for target, found, outcome in zip(
                self.targets, self.estimates, self.outcomes, strict=True
            )
            if outcome != "undecided"
        ]

    def _claim(self, target: Target) -> Claim:
        like = self.focus
        return Claim(
            f"target.{target.key}",
            lambda w: w(
                f"The target is met ({subject(w, like, target)}, {aim(w, like, target)})",
                f"达成目标（{subject(w, like, target)}：{aim(w, like, target)}）",
            ),
            lambda w: subject(w, like, target),
            [0],
            lambda points: measure_targets(points[0].source, [target])[0],
            unit_of(like, target),
            *target.span,
        )

    def question(self, w: Words) -> str:
        like = self.focus
        names = [w.setting(like.description, key) for key in like.settings]
        knobs = w.listed((f"“{name}”" for name in names), 4)
        plural = "s" if len(self.targets) > 1 else ""
        return w(
            f"Which values of {knobs} meet the target{plural}?", f"{knobs}取多少才能达到目标？"
        )

    def decision(self, w: Words) -> Decision:
        return targets.decide(
            w,
            self.targets,
            *self._tried,
            self.today_values,
            [w.point(each.point) for each in self.field.near_ties],
            self.fairness[0].side is not None,
        )

    def findings(self, w: Words) -> list[str]:
        command = run_command(self.study)
        pairs = zip(self.targets, self.estimates, strict=True)
        return [
            self._advice(w),
            *(target_finding(w, self.focus, target, estimate) for target, estimate in pairs),
            self._prospects(w),
            self._rivals(w),
            w(f"To play it: {command}", f"运行此方案：{command}") if command else "",
        ]

    def _advice(self, w: Words) -> str:
        point, description = self.focus, self.focus.description
        pairs = [
            (w.setting(description, key), w.choice(description, key, value))
            for key, value in point.settings.items()
        ]
        if self.outcome == "met":
            values = w.listed(w(f"{key} to {value}", f"{key}设为 {value}") for key, value in pairs)
            head = w(f"Set {values}: ", f"把{values}：")
        else:
            every = "every" if len(self.targets) > 1 else "the"
            lack = (
                w("No candidate is confirmed.", "尚无候选方案得到确认。")
                if self.outcome == "undecided"
                else w(
                    f"No candidate was found to meet {every} target.",
                    "没有找到能完全达成目标的方案。",
                )
            )
            nearest = (
                w("Among the nearest is", "最接近的方案之一是")
                if self.field.near_ties
                else w("The nearest is", "最接近的是")
            )
            head = lack + w(f" {nearest} {w.point(point)}: ", f"{nearest}：{w.point(point)}。")
        minutes = w.estimate(point["minutes"], "minutes")
        rounds = w.figure(point["rounds"], "rounds")
        clauses = [
            w(
                f"games then last about {minutes} or {rounds} rounds",
                f"这样每局约 {minutes}、{rounds} 轮",
            )
        ]
        if point.usable >= _GAMES_FOR_PERCENTILES:
            low, high = findings.minutes_at(w, point, 10), findings.minutes_at(w, point, 90)
            clauses.append(
                w(
                    f"eight in ten of them {low} to {high} minutes",
                    f"八成对局在 {low}～{high} 分钟之间",
                )
            )
        clauses.append(w("and ", "") + self._fairness_clause(w))
        sentence = head + w(", ", "，").join(clauses) + w(".", "。")
        return w.sentences(sentence, round_cap_note(w, [point]))

    def _fairness_clause(self, w: Words) -> str:
        point, fairness = self.focus, self.fairness[0]
        share = point.shares[fairness.witness]
        if not share.known:
            return w("nobody wins", "没有一局分出胜负")
        side, rate = w.of(point.description.sides[fairness.witness]), w.estimate(share, "rate")
        wins = w(f"wins {rate} of decided games", f"不计平局的胜率为 {rate}")
        if fairness.verdict == "fair":
            nobody = "neither side" if len(point.shares) == 2 else "no side"
            return w(f"{nobody} is favoured: {side} {wins}", f"没有哪一方占优：{side}{wins}")
        if fairness.side is None:
            return w(
                f"fairness is too close to call: {side} {wins}", f"公平性尚难判断：{side}{wins}"
            )
        standing = {
            ("favours", True): w("is favoured", "占优"),
            ("favours", False): w("is at a disadvantage", "处于劣势"),
            ("leans", True): w("has an edge", "偏强"),
            ("leans", False): w("trails", "偏弱"),
        }[fairness.verdict, fairness.side == fairness.witness]
        return w(f"{side} {standing}: it {wins}", f"{side}{standing}：{wins}")

    def _prospects(self, w: Words) -> str:
        """What is left to try, if the winner will not do."""
        if self.outcome != "missed":
            return ""
        unsettled = sum(miss(self.targets, c.estimates).least <= 1 for c in self.field.rivals)
        if unsettled:
            return w(
                f"Other candidates not yet ruled out: {unsettled:,}. More --games would tell.",
                f"另有 {unsettled:,} 个候选尚未被排除，增加 --games 可以判明。",
            )
        point = self.focus
        ends = w.listed(
            w.setting(point.description, knob.key)
            for knob in self.field.knobs
            if knob.numbers and knob.level_of(point) in (0, len(knob.levels) - 1)
        )
        if ends:
            return w(
                f"It lies at the end of the range tried for {ends}: try further, or another rule.",
                f"该方案的{ends}已在所试范围的尽头，可以扩大范围，或改动其他规则。",
            )
        return w(
            "Try finer steps, another rule or a wider target.",
            "可以试试更细的步长、改动其他规则，或放宽目标。",
        )

    def _rivals(self, w: Words) -> str:
        if not self.field.rivals:
            return ""
        ties, count = self.field.near_ties, len(self.field.candidates)
        raced = w(f"{count:,} candidates raced.", f"共有 {count:,} 个候选参加竞速。")
        if not ties:
            return w.sentences(
                raced, w("All the others fell clearly behind.", "其余候选都明显落后。")
            )
        names, winner = w.points([each.point for each in ties]), w.point(self.focus)
        return w.sentences(
            raced,
            w(
                f"The games cannot tell {winner} from its near-ties, any of which may be the "
                f"best: {names}.",
                f"现有对局无法区分{winner}与下列候选，它们难分高下，都可能是最好的：{names}。",
            ),
        )

    def headline(self, w: Words) -> Chart:
        return targets.chart(w, self.targets, *self._tried)

    def tables(self, w: Words) -> list[Table]:
        return [
            targets_table(w, self.focus, self.targets, self.estimates),
            race.rivals_table(w, self.field, brief=True),
        ]

    def evidence(self, w: Words) -> list[Block]:
        charts = [*race.grid_charts(w, self.field), race.leaders_chart(w, self.field)]
        return [
            targets_table(w, self.focus, self.targets, self.estimates),
            race.rivals_table(w, self.field),
            *charts,
            plots.overview_chart(w, self.focus, self.study.margin),
            tables.results_table(w, self.focus),
            tables.lengths_table(w, self.focus),
        ]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "The candidates raced on the same deals. One is behind only if the games show it; "
                "any other is a near-tie, however few games it played. The winner of a race is "
                "partly lucky, so all its figures here come from fresh games.",
                "各候选用相同的牌局竞速。只有对局结果足以证明时才判为落后，否则无论打了多少局都算难分高下。"
                "竞速的胜者多少有运气成分，所以本报告中它的所有数据都来自另打的新对局。",
            ),
            w(
                "A target is met only if the whole interval lies inside it. An interval across "
                "its edge is undecided, and does not count as met.",
                "只有整个区间都落在目标之内才算达成；区间跨过目标边界时为“尚难判断”，不算达成。",
            ),
        ]
