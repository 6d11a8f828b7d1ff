"""A grid of settings: what do these knobs do?"""

from collections import Counter
from functools import cached_property
from typing import Any

from reports.charts import Chart
from reports.claims import Claim
from reports.document import Block, Table, Tile
from reports.inputs import StudyGames
from reports.points import Point
from reports.sections import findings, grid, plots, tables
from reports.sections.claims import effect_claims, point_claims
from reports.sections.measures import measure_finding, measures_chart, measures_table
from reports.sections.round_cap import round_cap_note
from reports.sections.worth import effect_finding, worth_table
from reports.stats.effects import Worth, worth
from reports.stats.knobs import Knob, knobs_of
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
    def _focus(self) -> Point:
        for point in self.played:
            defaults = {each.id: each.default for each in point.description.parameters}
            if all(defaults.get(knob.key) == point.settings.get(knob.key) for knob in self.knobs):
                return point
        return self.played[len(self.played) // 2] if self.played else self.points[0]

    @property
    def focus(self) -> Point:
        """The default rules if the grid has them, else the point of middling length."""
        return self._focus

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
                return w(
                    f"What does the house rule “{w.of(rule)}” ({rule.text}) do to the game?",
                    f"村规“{w.of(rule)}”（{rule.text}）对游戏有什么影响？",
                )
        labels = [w.setting(self.points[0].description, key) for key in keys]
        quoted = [f"“{label}”" for label in labels]
        names = w(w.listed(quoted), "".join(quoted))
        names = names or w("these rules", "这套规则")
        verb = "does" if len(keys) == 1 else "do"
        return w(f"What {verb} {names} do to the game?", f"{names}对游戏有什么影响？")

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
        effects = self.worth.effects
        if len(effects) > _MOST_EFFECT_SENTENCES:
            effects = sorted(effects, key=lambda e: min(x.p_value() for x in e.estimates.values()))
        return [
            *(measure_finding(w, self.played, key) for key in self.measures),
            self._range_finding(w),
            *(effect_finding(w, self.focus, effect) for effect in effects[:_MOST_EFFECT_SENTENCES]),
            self._fairness_finding(w),
        ]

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

    def tiles(self, w: Words) -> list[Tile]:
        if len(self.played) == 1:
            return findings.point_tiles(w, self.focus, self.fairness[self.focus.number])
        tiles = []
        for label, point in (
            (w("Shortest variant, minutes", "最短方案（分钟）"), self.played[0]),
            (w("Longest variant, minutes", "最长方案（分钟）"), self.played[-1]),
        ):
            cell = tables.length_cell(w, point, "minutes")
            tiles.append(Tile(label, cell.text, cell.detail))
        verdicts = Counter(self.fairness[point.number].verdict for point in self.played)
        among = w(f"of {len(self.played)} variants", f"共 {len(self.played)} 个方案")
        fair, unfair = verdicts["fair"], verdicts["favours"]
        return [
            *tiles,
            Tile(w("Shown to be fair", "确认公平"), str(fair), among, "good" if fair else "muted"),
            Tile(
                w("Shown to be unfair", "确认失衡"),
                str(unfair),
                among,
                "bad" if unfair else "muted",
            ),
        ]

    @cached_property
    def _shares(self) -> list[str]:
        return grid.telling_shares(self.focus)

    def _margins(self, w: Words) -> list[Chart]:
        return grid.margins_charts(w, self.focus, self.knobs, self.worth, self.study.margin)

    def headline(self, w: Words) -> Chart | None:
        title = w("Length and fairness", "时长与公平性")
        margin = self.study.margin
        if (asked := measures_chart(w, self.points, self.measures, margin)).plots:
            return asked
        if len(self.played) == 1 or not self.knobs:
            return plots.overview_chart(w, self.focus, margin)
        if len(self.knobs) == 1:
            knob = self.knobs[0]
            levels = sorted({knob.level_of(point): point for point in self.points}.items())
            lines = grid.knob_lines(w, self.focus, knob, [point for _, point in levels], margin)
            caption = w(
                "With 95% intervals. The band around the dashed line counts as fair.",
                "已标出 95% 置信区间。虚线两侧的灰色带内视为公平。",
            )
            return Chart("overview", title, lines, caption)
        if len(self.knobs) > 2:
            return next(iter(self._margins(w)), None)
        across, up = grid.arranged(self.knobs)
        fair = [point for point in self.points if self.fairness[point.number].verdict == "fair"]
        maps = [grid.heat_map(w, self.points, across, up, "minutes")]
        maps += [grid.heat_map(w, self.points, across, up, m, marked=fair) for m in self._shares]
        caption = w.sentences(
            w("Outlined cells are shown to be fair.", "加框的方案已确认公平。") if fair else "",
            w("Intervals are in the table of variants.", "置信区间见各方案一览表。"),
        )
        return Chart("overview", title, maps, caption)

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
        if len(self.knobs) > 2 and charts:
            panels = [
                grid.heat_map_panels(w, self.points, self.knobs, metric)
                for metric in ("minutes", *self._shares)
            ]
            charts = charts[1:] + panels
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
