"""We timed our real games: make the minutes match our table."""

import math
from dataclasses import replace
from typing import Any, Final

from reports.charts import Chart, Histogram
from reports.claims import Claim
from reports.decisions.bots import clock
from reports.document import Block, Cell, Decision, Table
from reports.inputs import StudyGames
from reports.sections import findings, plots, tables
from reports.sections.answer_file import run_command, scenario_file
from reports.sections.claims import calibration_claims
from reports.sections.round_cap import round_cap_note
from reports.stats.calibration import mean_of
from reports.stats.estimates import Estimate, Z
from reports.studies.base import BaseStory
from reports.words import Words

_SECONDS: Final = ("turn_seconds", "action_seconds", "response_seconds")
_MOST_MARKS: Final = 300
_ROUGH: Final = 1.2  # an interval that reaches this many times its value
_GOOD_ENOUGH: Final = 0.1


class Story(BaseStory):
    """Its one point is the scenario with the fitted clock."""

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        details = study.details
        self.minutes: list[float] = details["minutes"]
        self.rounds: list[int] = [rounds for rounds in details["rounds"] if rounds]
        self.by: str = details["by"]
        self.factors = {basis: _estimate(each) for basis, each in details["factors"].items()}
        self.factor = self.factors[self.by]
        self.gap = _estimate(details["rounds_gap"])
        self.before: dict[str, float] = details["clock_before"]
        self.clock_changes_play: bool = details.get("clock_changes_play", False)
        self.clock = self.points[0].description.clock

    @property
    def rounds_disagree(self) -> bool | None:
        return self.gap.excludes(0) if self.gap.bounded else None

    def _seconds(self, key: str) -> Estimate:
        before = self.before[key]
        return Estimate(
            getattr(self.clock, key), before * self.factor.low, before * self.factor.high
        )

    def claims(self) -> list[Claim]:
        return calibration_claims(self.focus, self.rounds, self.gap)

    def json(self) -> dict[str, Any]:
        return {
            "calibration": {
                "by": self.by,
                "real_games": len(self.minutes),
                "real_minutes": mean_of(self.minutes).json(),
                "real_rounds": mean_of(self.rounds).json(),
                "factor": self.factor.json(),
                "clock": {key: self._seconds(key).json() for key in _SECONDS},
                "clock_before": {key: self.before[key] for key in _SECONDS},
                "rounds_difference": self.gap.json(),
                "rounds_disagree": self.rounds_disagree,
                "clock_changes_play": self.clock_changes_play,
            },
            "scenario_file": scenario_file(self.study),
        }

    def question(self, w: Words) -> str:
        return w("How fast does your table play?", "你们实际打得有多快？")

    def decision(self, w: Words) -> Decision:
        return clock(w, self)

    def findings(self, w: Words) -> list[str]:
        command = run_command(self.study)
        return [
            self._fit(w),
            self._match(w),
            w(
                "Warning: the new clock changes the games themselves, as a time limit does, so "
                "these minutes may not match yours. Set the limit that your table plays by, and "
                "calibrate again.",
                "注意：新计时改变了对局本身（例如触发了限时），模拟用时可能与实战对不上。"
                "请把限时设成你们实际采用的，再重新校准。",
            )
            if self.clock_changes_play
            else "",
            self._rounds(w),
            self._other_basis(w),
            w(f"To use this clock: {command}", f"使用这套计时：{command}") if command else "",
        ]

    def _times(self, w: Words, factor: Estimate) -> str:
        figure, interval = w.figure(factor, "count"), w.interval(factor, "count")
        if not interval:
            return w(f"{figure} times", f"{figure} 倍")
        return w(f"{figure} times ({interval})", f"{figure} 倍（{interval}）")

    def _fit(self, w: Words) -> str:
        times, games = self._times(w, self.factor), w.games(self.clock.calibrated_on)
        turn, action, response = (f"{getattr(self.clock, key):.3g}" for key in _SECONDS)
        what = w("a game", "一局") if self.by == "games" else w("a round", "一轮")
        return w.sentences(
            w(
                f"Going by your {games}, {what} takes {times} as long as the old clock said. It "
                f"now allows {turn} seconds a turn, {action} for a card or skill and {response} "
                "for a response.",
                f"按你们的 {games}实战，{what}的用时是原计时的 {times}。现改为每回合 {turn} 秒，"
                f"每次用牌或技能 {action} 秒，每次响应 {response} 秒。",
            ),
            w("The old clock also fits these games.", "原来的计时也与这些对局相符。")
            if self.factor.bounded and not self.factor.excludes(1)
            else "",
            self._roughness(w),
        )

    def _roughness(self, w: Words) -> str:
        if not self.factor.high > _ROUGH * self.factor.value:
            return ""
        count = self.clock.calibrated_on
        # Without the allowance for a small sample, which more games would not need.
        real = mean_of(self.minutes)
        spread = self.focus["minutes"].error * math.sqrt(self.focus.usable)
        variation = max(
            spread / self.focus["minutes"].value, real.error * math.sqrt(count) / real.value
        )
        rough = w("That is rough.", "这个结果还比较粗略。")
        if self.by != "games" or not math.isfinite(variation):
            return rough
        needed = 10 * math.ceil(max((Z * variation / _GOOD_ENOUGH) ** 2, 2 * count) / 10)
        return w(
            f"That is rough: about {w.games(needed)} would fix it to within a tenth.",
            f"这个结果还比较粗略：约需 {w.games(needed)}实战，误差才能缩小到一成以内。",
        )

    def _match(self, w: Words) -> str:
        point, lengths = self.focus, self.focus.distribution("minutes")
        real, ours = (
            w.figure(mean_of(self.minutes), "minutes"),
            w.estimate(point["minutes"], "minutes"),
        )
        inside = sum(lengths.percentile(10) <= x <= lengths.percentile(90) for x in self.minutes)
        low, high = findings.minutes_at(w, point, 10), findings.minutes_at(w, point, 90)
        count = len(self.minutes)
        return w.sentences(
            w(
                f"Your games averaged {real} minutes; by this clock, simulated ones average "
                f"{ours}. Eight in ten of those take {low} to {high} minutes, as did {inside:,} "
                f"of your {count:,}.",
                f"你们平均每局 {real} 分钟；按新计时，模拟对局平均 {ours}，"
                f"八成在 {low}～{high} 分钟之间，你们的 {count:,} 局中有 {inside:,} 局落在此范围。",
            ),
            round_cap_note(w, [point]),
        )

    def _rounds(self, w: Words) -> str:
        if not self.rounds:
            return w(
                "The table has no rounds, so it is not checked that your games run as the "
                "simulated ones do.",
                "表中没有轮数，因此无法检验你们的对局进程是否与模拟的一致。",
            )
        real, gap = w.figure(mean_of(self.rounds), "rounds"), w.estimate(self.gap, "rounds", True)
        figures = w(
            f"yours averaged {real} rounds, {gap} against the simulated games.",
            f"你们平均每局 {real} 轮，与模拟对局相差 {gap}。",
        )
        if not self.rounds_disagree:
            return w("No clear disagreement in rounds: ", "轮数没有明显出入：") + figures
        return w.sentences(
            w("Warning: the rounds disagree: ", "注意：轮数不一致。") + figures,
            w(
                "Your group may play by other rules, or otherwise than the bots. A clock cannot "
                "mend that, so trust other findings for this scenario less.",
                "你们的规则或打法可能与模拟的不同。调整计时无法弥补这一点，"
                "对这套规则的其他结论也应有所保留。",
            ),
        )

    def _other_basis(self, w: Words) -> str:
        if self.by != "games" or "rounds" not in self.factors:
            return ""
        times = self._times(w, self.factors["rounds"])
        return w(
            f"Round for round, your table takes {times} as long as the old clock said. To fit "
            "that pace instead, add --by rounds.",
            f"若逐轮比较，你们的用时是原计时的 {times}。要改按这个节奏校准，请加上 --by rounds。",
        )

    def headline(self, w: Words) -> Chart:
        drawn = [self._against(w, "minutes", self.minutes)]
        if self.rounds:
            drawn.append(self._against(w, "rounds", [*self.rounds]))
        caption = w(
            "Bars are simulated games, darker for the middle eight in ten. Diamonds are yours.",
            "柱形为模拟对局，深色是居中的八成；菱形是你们的实战。",
        )
        title = w("Your games among the simulated ones", "实战与模拟对局的对照")
        return Chart("real-games", title, drawn, caption)

    def _against(self, w: Words, metric: str, real: list[float]) -> Histogram:
        title = w("Minutes, by the new clock", "用时（按新计时）")
        return replace(
            plots.length_plot(w, self.focus, metric),
            title=title if metric == "minutes" else w("Rounds", "轮数"),
            observed=sorted(real)[:: math.ceil(len(real) / _MOST_MARKS)],
        )

    def tables(self, w: Words) -> list[Table]:
        labels = [
            w("A turn", "每回合"),
            w("A card or skill used", "每次用牌或技能"),
            w("A response", "每次响应"),
        ]
        rows = [
            [Cell(label), Cell(f"{self.before[key]:.4g}"), w.cell(self._seconds(key), "count")]
            for label, key in zip(labels, _SECONDS, strict=True)
        ]
        header = [w("Seconds for", "秒数"), w("Before", "原计时"), w("Fitted", "校准后")]
        return [Table(w("The clock", "计时模型"), header, rows)]

    def evidence(self, w: Words) -> list[Block]:
        return [*self.tables(w), tables.lengths_table(w, self.focus)]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "A table of whole games cannot tell slow turns from slow responses, so the "
                "clock's three times are multiplied by one factor.",
                "仅凭整局用时分不清是回合慢还是响应慢，所以三项秒数都乘以同一个倍数。",
            ),
            w(
                "Simulated minutes, here and in later runs, take the fitted clock as exact. The "
                "factor's own interval comes on top of theirs.",
                "本报告和以后运行中的模拟用时都把校准后的计时当作准确值，倍数本身的误差需另外考虑。",
            ),
        ]


def _estimate(stored: dict[str, float | None]) -> Estimate:
    figures = (stored[key] for key in ("value", "low", "high"))
    value, low, high = (math.nan if each is None else each for each in figures)
    return Estimate(value, low, high)
