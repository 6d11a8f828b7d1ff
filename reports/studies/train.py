"""Fitting a bot's weights: did it help?"""

from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from reports.charts import Chart, Intervals, Lines, Plot, Row, Series
from reports.claims import Claim
from reports.decisions.bots import trained
from reports.document import Block, Cell, Command, Decision, Table
from reports.sections.matches import match_claim, method_note
from reports.sections.plots import luck_caption
from reports.stats.estimates import Rate
from reports.stats.matches import Record, Standing, record, standings
from reports.studies.base import BaseStory
from reports.words import Words


class Story(BaseStory):
    """The points are the final check's or, until there is one, a candidate's."""

    shows_health = False

    @cached_property
    def weights(self) -> dict[str, float]:
        """Empty until the last generation is played."""
        return dict(self.study.details.get("weights", {}))

    @cached_property
    def check(self) -> Record | None:
        found = record([(point, side) for side, point in enumerate(self.points)])
        return found if self.weights and found.score.known else None

    @cached_property
    def verdict(self) -> Standing:
        return standings([self.check])[0] if self.check else "no clear difference"

    @cached_property
    def progress(self) -> list[Rate]:
        return [Rate(**each) for each in self.study.details["progress"]]

    @property
    def file(self) -> str | None:
        details = self.study.details
        own = str(Path(self.study.folder, details["file"])) if "file" in details else None
        return details.get("copy") or own

    def json(self) -> dict[str, Any]:
        return {
            "against": self.study.details["bot"],
            "check": self.check and self.check.json() | {"verdict": self.verdict},
            "better": self.verdict == "better",
            "weights": self.weights or None,
            "weights_file": self.file,
            "generations": [score.json() for score in self.progress],
        }

    def claims(self) -> list[Claim]:
        numbers = range(len(self.points))
        claim = match_claim("trained", self.names, numbers, self.verdict, self.study.margin)
        return [claim] if self.check else []

    def names(self, w: Words) -> tuple[str, str]:
        start = w.choice(self.points[0].description, "bots.", self.study.details["bot"])
        return w("the trained bot", "训练后的机器人"), f"“{start}”"

    def question(self, w: Words) -> str:
        start = self.names(w)[1]
        return w(f"Does training make {start} a better player?", f"训练能让{start}打得更好吗？")

    def decision(self, w: Words) -> Decision:
        return trained(w, self)

    def findings(self, w: Words) -> list[str]:
        details = self.study.details
        if self.check is None:
            done, planned = len(self.progress), details["generations"]
            return [
                w(
                    f"No checked result yet: {done} of {planned} generations are complete.",
                    f"尚无经过检验的结果：计划训练 {planned} 代，已完成 {done} 代。",
                )
            ]
        generations, population = details["generations"], details["population"]
        count, deals = len(details["fitted"]), details["trial_games"]
        effort = w(
            f"Weights fitted: {count}. Generations: {generations}, each of {population} "
            f"candidates on {deals:,} deals. The check used none of those deals.",
            f"共拟合 {count} 项权重：训练 {generations} 代，每代 {population} 个候选，"
            f"各打 {deals:,} 种开局。检验所用的开局均未参与训练。",
        )
        return [self._check_finding(w, self.check), effort, self._file_finding(w)]

    def _check_finding(self, w: Words, check: Record) -> str:
        start = self.names(w)[1]
        head = {
            "better": w(f"The trained bot is better than {start}", f"训练后的机器人强于{start}"),
            "worse": w(f"The trained bot is worse than {start}", f"训练后的机器人弱于{start}"),
            "no clear difference": w(
                f"The trained bot is not shown to be better than {start}",
                f"未能证明训练后的机器人强于{start}",
            ),
        }[self.verdict]
        score, even = w.estimate(check.score, "rate"), w.percent(check.even)
        deals = check.score.games
        return w(
            f"{head}: it scores {score} on {deals:,} fresh deals, where {even} is even.",
            f"{head}：在 {deals:,} 种新开局上得分率为 {score}，均势为 {even}。",
        )

    def _file_finding(self, w: Words) -> str:
        if self.file is None:
            return ""
        advice = (
            w("Name that file as a scenario's bot.", "在方案中把该文件指定为机器人即可使用。")
            if self.verdict == "better"
            else w(
                "Keep the starting bot, or train again with more --trial-games.",
                "建议沿用原来的机器人，或加大 --trial-games 重新训练。",
            )
        )
        where = w(f"The weights are in {self.file}.", f"权重已写入 {self.file}。")
        return w.sentences(where, advice)

    def headline(self, w: Words) -> Chart:
        even = 1 / len(self.points)
        plots: list[Plot] = []
        if self.check:
            clear = self.verdict != "no clear difference"
            rows = [Row(w("Trained", "训练后"), self.check.score, strong=clear)]
            title = w("The check, on fresh deals", "在新开局上的检验")
            plots.append(
                Intervals(
                    title, w("Wins", "胜率"), rows, "rate", even, reach=(even - 0.1, even + 0.1)
                )
            )
        start = self.names(w)[1]
        return Chart("training", w(f"Against {start}", f"对阵{start}"), plots, luck_caption(w))

    def _progress_chart(self, w: Words) -> Chart:
        numbers, even = range(1, len(self.progress) + 1), 1 / len(self.points)
        line = Lines(
            "", w("Generation", "第几代"), numbers, [Series("", self.progress)], "rate", even
        )
        plots = [line] * (sum(score.known for score in self.progress) > 1)
        caption = w(
            "Bars show how far luck could move a figure. "
            "The dashed line is even. Candidates are scattered on purpose, so "
            "they tend to score less than their centre, which is the bot that is checked.",
            "横线表示运气可能造成的误差，虚线为均势。候选的权重是有意打散的，"
            "得分通常低于它们的中心；接受检验的正是这个中心。",
        )
        return Chart(
            "generations", w("Candidates' mean score", "各代候选的平均得分率"), plots, caption
        )

    def tables(self, w: Words) -> list[Table]:
        start = self.study.details["start"]
        fitted = self.study.details["fitted"] if self.weights else []
        factors = {name: self.weights[name] / start[name] for name in fitted}
        rows = [
            [
                Cell(name),
                Cell(w.value(start[name])),
                Cell(w.value(self.weights[name]), tone="strong"),
                Cell(f"×{factors[name]:.2f}"),
            ]
            for name in sorted(fitted, key=lambda name: -max(factors[name], 1 / factors[name]))
        ]
        header = [
            w("Weight", "权重"),
            w("Before", "训练前"),
            w("After", "训练后"),
            w("Factor", "倍数"),
        ]
        note = w(
            "Names are as in the weights file and --weight. Only the whole set was checked. "
            "A weight that matters little drifts by chance.",
            "名称与权重文件及 --weight 中的写法一致。"
            "检验针对的是整组权重。影响不大的权重会随机漂移，单项变化不足为据。",
        )
        return [Table(w("The weights", "权重变化"), header, rows, note=note)]

    def evidence(self, w: Words) -> list[Block]:
        command = self.study.command
        rules = [
            word
            for flag, value in pairwise(command)
            if flag == "--set" and not value.startswith("bots.")
            for word in (flag, value)
        ]
        use = self.study.playing_command(
            "run", command[1], *rules, "--set", f"bots.all={self.file}"
        )
        purpose = w("Play with the trained bot", "使用训练后的机器人")
        return [
            self._progress_chart(w),
            *self.tables(w),
            Command(purpose, use if self.file else ""),
        ]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            method_note(w, len(self.points)),
            w(
                "The bot was fitted to this scenario and this opponent. “balancesim arena” shows "
                "how it does against others.",
                "这组权重只针对本方案和这一个对手。对阵其他机器人的表现可用 arena 命令检验。",
            ),
        ]
