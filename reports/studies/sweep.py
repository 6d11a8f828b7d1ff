"""A grid of settings: what do these knobs do?"""

from collections import Counter
from dataclasses import replace
from functools import cached_property
from typing import Any

from reports.charts import Chart
from reports.claims import Claim
from reports.decisions import run, variants
from reports.document import Block, Decision, Table
from reports.inputs import StudyGames
from reports.points import Point
from reports.sections import findings, grid, plots, tables
from reports.sections.claims import effect_claims, point_claims
from reports.sections.measures import measure_finding, measures_chart, measures_table
from reports.sections.round_cap import round_cap_note
from reports.sections.worth import effect_finding, worth_table
from reports.stats.effects import Worth, worth
from reports.stats.knobs import Effect, Knob, knobs_of
from reports.stats.targets import target_metrics
from reports.stats.ties import alike
from reports.studies.base import BaseStory
from reports.words import Words

_MOST_EFFECT_SENTENCES = 4
_MOST_NAMED = 3


class Story(BaseStory):
    judges_fun = True

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        self.measures: list[str] = study.details.get("measures", [])
        for point in self.points if self.measures else []:
            offered = target_metrics(point.description)
            point.metrics |= {key: offered[key] for key in self.measures}

    @cached_property
    def knobs(self) -> list[Knob]:
        return knobs_of(self.points)

    @cached_property
    def played(self) -> list[Point]:
        """The points with games, shortest first."""
        return sorted((p for p in self.points if p.usable), key=lambda p: p["minutes"].value)

    @cached_property
    def metrics(self) -> list[str]:
        draws = ["draw_rate"] if any(p["draw_rate"].value > 0 for p in self.played) else []
        usual = ["minutes", "rounds", *grid.telling_shares(self.points[0]), *draws]
        return list(dict.fromkeys(usual + self.measures))

    @cached_property
    def worth(self) -> Worth:
        return worth(self.points, self.knobs, self.metrics)

    @cached_property
    def pick(self) -> variants.Pick | None:
        return variants.pick(self.played, self.today, self.study.margin)

    @property
    def _advised(self) -> Point | None:
        return self.pick.advised if self.pick and not self.measures else None

    @property
    def focus(self) -> Point:
        """Today's rules if the grid has them, else the point of middling length."""
        return self.today or (self.played[len(self.played) // 2] if self.played else self.points[0])

    def json(self) -> dict[str, Any]:
        effects = [
            {
                "knob": effect.knob.key,
                "level": None if effect.level is None else effect.knob.levels[effect.level],
                "against": None if effect.level is None else effect.knob.levels[0],
                "metric": metric,
                **estimate.json(),
                "verdict": effect.verdicts[metric],
                "bent": metric in effect.bent,
                "stretches": [
                    {"from": each.start, "to": each.end, **each.estimates[metric].json()}
                    for each in (effect.stretches if metric in effect.bent else ())
                ],
            }
            for effect in self.worth.effects
            for metric, estimate in effect.estimates.items()
        ]
        margins = [
            {"knob": knob.key, "level": level, "metric": metric, **estimate.json()}
            for knob in self.knobs
            for level, row in zip(knob.levels, self.worth.margins.get(knob.key, []), strict=False)
            for metric, estimate in row.items()
        ]
        measures = {key: [point[key].json() for point in self.points] for key in self.measures}
        return {"effects": effects, "margins": margins, "measures": measures}

    def claims(self) -> list[Claim]:
        if len(self.played) == 1:
            return point_claims(self.focus, self.fairness[self.focus.number], self.study.margin)
        return effect_claims(self.played, self.focus, self.worth.effects, self.study.margin)

    def question(self, w: Words) -> str:
        keys = [knob.key for knob in self.knobs] or list(self.points[0].settings)
        for rule in self.points[0].description.texts:
            if rule.is_house_rule and keys == [f"{rule.id}.on"]:
                text = rule.text.rstrip("。.")
                return w(
                    f"What does the house rule “{w.of(rule)}” ({text}) do to the game?",
                    f"村规“{w.of(rule)}”（{text}）对游戏有什么影响？",
                )
        labels = [w.setting(self.points[0].description, key) for key in keys]
        quoted = [f"“{label}”" for label in labels]
        names = w(w.listed(quoted), "".join(quoted))
        names = names or w("these rules", "这套规则")
        verb = "does" if len(keys) == 1 else "do"
        return w(f"What {verb} {names} do to the game?", f"{names}对游戏有什么影响？")

    def decision(self, w: Words) -> Decision:
        if by_measure := self._by_measure(w):
            return by_measure[0]
        if self.pick is None:
            return run.decide(w, self.focus, self.fairness[self.focus.number])
        return variants.decide(w, self.pick, self.today_values)

    def _by_measure(self, w: Words) -> tuple[Decision, Point | None] | None:
        for key in self.measures[:1]:
            known = [point for point in self.played if point[key].bounded]
            if len(known) > 1:
                today = self.today if self.today in known else None
                return variants.decide_by_measure(
                    w, known, key, today, self.today_values, self.study.margin
                )
        return None

    def findings(self, w: Words) -> list[str]:
        if len(self.played) == 1:
            point, judged = self.focus, self.fairness[self.focus.number]
            return [
                w(
                    f"Only one variant has games: {w.point(point)}.",
                    f"只有一个方案有对局：{w.point(point)}。",
                ),
                findings.fairness_finding(w, point, judged, self.study.margin),
                findings.length_finding(w, point),
            ]
        effects = sorted(self.worth.effects, key=lambda effect: -self._weight(effect))
        effects = [effect for effect in effects if self._weight(effect)] or effects[:1]
        return [
            *(measure_finding(w, self.played, key) for key in self.measures),
            *(effect_finding(w, self.focus, effect) for effect in effects[:_MOST_EFFECT_SENTENCES]),
            self._range_finding(w),
            self._fairness_finding(w),
        ]

    def _weight(self, effect: Effect) -> float:
        """How much it clearly changes over its range: points of a rate, or shares of a length."""
        numbers = effect.knob.numbers
        span = numbers[-1] - numbers[0] if effect.level is None else 1
        return sum(
            abs(estimate.value)
            * span
            / (self.focus[key].value or 1 if key in ("minutes", "rounds") else 1)
            for key, estimate in effect.estimates.items()
            if effect.verdicts[key] != "no clear difference" or key in effect.bent
        )

    def _range_finding(self, w: Words) -> str:
        short, long = self.played[0], self.played[-1]
        low, high = (w.estimate(point["minutes"], "minutes") for point in (short, long))
        return w.sentences(
            w(
                f"Measured mean length runs from {low} at {w.point(short)} "
                f"to {high} at {w.point(long)}.",
                f"测得的平均用时最短为 {low}，此时{w.point(short)}；"
                f"最长为 {high}，此时{w.point(long)}。",
            ),
            self._alike(w),
            round_cap_note(w, self.played),
        )

    def _alike(self, w: Words) -> str:
        """The shortest and the longest are partly luck."""
        lengths = [point["minutes"] for point in self.played]
        short, long = (len(alike(lengths, end)) for end in (0, len(lengths) - 1))
        said = w(
            f"Others about as short: {short}; as long: {long}.",
            f"与最短者相近的另有 {short} 个，与最长者相近的 {long} 个。",
        )
        return said if short or long else ""

    def _fairness_finding(self, w: Words) -> str:
        judged = [self.fairness[point.number] for point in self.played]
        verdicts = Counter(findings.verdict(w, p, self.fairness[p.number]) for p in self.played)
        tally = w.listed(
            w(f"“{verdict}” for {count}", f"{count} 个“{verdict}”")
            for verdict, count in verdicts.most_common()
        )
        needed = sorted(each.games_needed for each in judged if each.games_needed)
        settle = ""
        if needed:
            games = w.games(needed[len(needed) // 2])
            settle = w(
                f"At these rates, about {games} a variant would settle half or more of the open "
                "verdicts.",
                f"照此胜率，每个方案约需 {games}，至少半数未定的方案才能有结论。",
            )
        head = w(
            f"Of the {len(judged)} variants played, the verdict is {tally}.",
            f"已测的 {len(judged)} 个方案中，{tally}。",
        )
        if len(verdicts) == 1:
            (verdict,) = verdicts
            head = w(
                f"The verdict on all {len(judged)} variants is “{verdict}”.",
                f"全部 {len(judged)} 个方案的结论都是“{verdict}”。",
            )
        return w.sentences(head, self._named_fair(w), settle)

    def _named_fair(self, w: Words) -> str:
        fair = [p for p in self.points if self.fairness[p.number].verdict == "fair"]
        if not 0 < len(fair) <= _MOST_NAMED or len(fair) == len(self.played):
            return ""
        names = w.points(fair)
        return w(f"Shown to be fair: {names}.", f"确认公平的是：{names}。")

    @cached_property
    def _shares(self) -> list[str]:
        return grid.telling_shares(self.focus)

    def _margins(self, w: Words) -> list[Chart]:
        return grid.margins_charts(
            w,
            self.focus,
            self.knobs,
            self.worth,
            self.study.margin,
            self.today_values,
            self._advised,
        )

    def headline(self, w: Words) -> Chart | None:
        _, advised = self._by_measure(w) or (None, None)
        roles = plots.roles_of(self.today, advised)
        if (asked := measures_chart(w, self.points, self.measures, self.study.margin, roles)).plots:
            return asked
        if self.pick is None or not self.knobs:
            return plots.overview_chart(w, self.focus, self.study.margin)
        if self._shows_pick:
            return variants.chart(w, self.pick, self.points, "side-by-side")
        return self._overview(w)

    @property
    def _shows_pick(self) -> bool:
        """The grid's own chart has length and fairness, for one knob or two."""
        better = self.pick.found.better if self.pick else []
        return len(self.knobs) > 2 or any(not key.startswith("share.") for key in better[:1])

    def _overview(self, w: Words) -> Chart:
        title, margin = w("Length and fairness", "时长与公平性"), self.study.margin
        free = grid.arranged(self.knobs) if len(self.knobs) > 1 else self.knobs
        marks = grid.marks(w, free, self.today_values, self._advised)
        if len(free) == 1:
            levels = sorted({free[0].level_of(point): point for point in self.points}.items())
            lines = grid.knob_lines(w, self.focus, free[0], [p for _, p in levels], margin, marks)
            luck = w(
                "Dark shading, or a thin bar, shows how far luck could move a figure.",
                "深色阴影或细线表示运气可能造成的误差。",
            )
            return Chart("overview", title, lines, w.sentences(plots.spread_caption(w), luck))
        fair = [point for point in self.points if self.fairness[point.number].verdict == "fair"]
        maps = [grid.heat_map(w, self.points, free[0], free[1], "minutes")]
        maps += [
            grid.heat_map(w, self.points, free[0], free[1], m, marked=fair) for m in self._shares
        ]
        caption = w(
            "Cells outlined in black are shown to be fair.", "加黑框的方案已确认公平。"
        ) * bool(fair)
        return Chart("overview", title, [replace(each, marks=marks) for each in maps], caption)

    def tables(self, w: Words) -> list[Table]:
        return [
            measures_table(w, self.points, self.measures),
            tables.points_table(w, self.points, self.fairness),
            worth_table(w, self.focus, self.worth.effects),
        ]

    def evidence(self, w: Words) -> list[Block]:
        charts: list[Chart] = []
        if len(self.knobs) > 1 and len(self.played) > 1:
            charts = self._margins(w)
        if len(self.knobs) > 2 and self.pick:
            panels = [
                grid.heat_map_panels(w, self.points, self.knobs, metric)
                for metric in ("minutes", *self._shares)
            ]
            charts += panels
        elif self.knobs and self.pick and (self._shows_pick or self.measures):
            charts.insert(0, self._overview(w))
        return [
            measures_table(w, self.points, self.measures),
            worth_table(w, self.focus, self.worth.effects),
            *charts,
            tables.points_table(w, self.points, self.fairness),
        ]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "Every variant plays the same game numbers, so a change is measured on like "
                "games. Where a knob's line bends, its worth is given stretch by stretch.",
                "各方案使用相同的对局编号，比较的是同样的开局。参数的作用不成直线时，分段给出。",
            )
        ]
