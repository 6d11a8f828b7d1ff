"""Search judges the bots: what do they throw away, and where?"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from reports.charts import Chart, Intervals, Row
from reports.decisions.bots import audited
from reports.document import Block, Cell, Command, Decision, Table
from reports.inputs import StudyGames
from reports.stats.estimates import Estimate, around
from reports.stats.losses import CERTAIN, Loss, Losses, clearly_above
from reports.studies.base import BaseStory
from reports.words import Words
from scenarios.description import Text

_MOST_NAMED = 3
_MOST_SKILLS = 15
_MOST_BLUNDERS = 5


@dataclass(frozen=True)
class Blunder:
    game: int
    round: int
    said: Text
    lost: Estimate


class Story(BaseStory):
    shows_health = False

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        self.losses = Losses(self.points[0])

    @cached_property
    def blunders(self) -> list[Blunder]:
        found = [
            Blunder(
                each["game"],
                each["audit_round"],
                Text(**each["said"]),
                around(each["audit_gain"] / CERTAIN, each["audit_error"] / CERTAIN, each["deals"]),
            )
            for each in self.study.details.get("worst", [])
        ]
        clear = [each for each in found if each.lost.low > 0]
        return sorted(clear, key=lambda each: -each.lost.value)[:_MOST_BLUNDERS]

    @cached_property
    def misplayed(self) -> list[Loss]:
        skills = self.losses.by_skill
        clear = clearly_above([each.lost for each in skills], 0)
        return [each for each, is_clear in zip(skills, clear, strict=True) if is_clear]

    def _replay(self, blunder: Blunder) -> str:
        return self.study.playing_command("replay", self.study.folder, "--game", blunder.game)

    def json(self) -> dict[str, Any]:
        def listed(losses: list[Loss]) -> list[dict[str, Any]]:
            return [{"id": e.name.id, "loss": e.lost.json(), "found": e.findings} for e in losses]

        worst = [
            {"game": e.game, "round": e.round, "loss": e.lost.json(), "what": e.said.en}
            | {"replay": self._replay(e)}
            for e in self.blunders
        ]
        return {
            "loss": self.losses.total.lost.json(),
            "decisions": round(self.losses.decisions, 6),
            "by_kind": listed(self.losses.by_kind),
            "by_skill": listed(self.losses.by_skill),
            "misplayed": [each.name.id for each in self.misplayed],
            "worst": worst,
        }

    def question(self, w: Words) -> str:
        return w("What do the bots throw away?", "机器人在哪里打得不好？")

    def _named(self, w: Words, losses: list[Loss]) -> str:
        return w("; ", "；").join(
            w.of(each.name) + w(", ", "，") + w.estimate(each.lost, "points")
            for each in losses[:_MOST_NAMED]
        )

    def decision(self, w: Words) -> Decision:
        return audited(w, self)

    def findings(self, w: Words) -> list[str]:
        total, count = self.losses.total.lost, f"{self.losses.decisions:,.0f}"
        if not total.low > 0:
            return [
                w(
                    "Search found no clear loss. More --games may show one.",
                    "搜索没有发现明确的损失。增加 --games 或许能发现。",
                )
            ]
        lost = w.estimate(total, "points")
        kinds = self._named(w, [each for each in self.losses.by_kind if each.lost.low > 0])
        skills = self._named(w, self.misplayed)
        return [
            w(
                f"Over its {count} decisions in a game, a side throws away at least {lost} of its "
                "chance of winning.",
                f"一方每局约做 {count} 次决策，合计至少损失 {lost}的胜率。",
            ),
            w(f"The largest losses: {kinds}.", f"损失最大的是：{kinds}。") if kinds else "",
            w(
                f"Skills that are played worst, in a game of their owner's: {skills}. The owners "
                "are stronger than these bots make them look.",
                f"用得最差的技能（按拥有者每局计）：{skills}。其拥有者比机器人打出来的更强。",
            )
            if skills
            else "",
            *(
                w(
                    f"The worst single decision cost {w.estimate(each.lost, 'points')}: ",
                    f"最严重的一次失误损失 {w.estimate(each.lost, 'points')}：",
                )
                + self._replay(each)
                for each in self.blunders[:1]
            ),
        ]

    def _chart(self, w: Words, name: str, title: str, losses: list[Loss]) -> Chart:
        rows = [
            Row(w.of(e.name), e.lost, strong=e.lost.low > 0, note=w.number(e.lost.value, "points"))
            for e in losses
        ]
        label = w("Games in 100 lost by it", "每百局因此少赢的局数")
        caption = w(
            "Bars show how far luck could move a figure. A hollow marker may be luck.",
            "横线表示运气可能造成的误差。空心点可能只是运气。",
        )
        return Chart(
            name, title, [Intervals("", label, rows, "points", 0)] if rows else [], caption
        )

    def headline(self, w: Words) -> Chart:
        title = w("Where a side loses", "一方的损失在哪里")
        return self._chart(w, "kinds", title, self.losses.by_kind)

    def _table(self, w: Words, title: str, head: str, losses: list[Loss], note: str = "") -> Table:
        rows = [
            [Cell(w.of(each.name)), w.cell(each.lost, "points"), Cell(f"{each.findings:,}")]
            for each in losses
        ]
        header = [head, w("Points lost", "损失（百分点）"), w("Mistakes found", "发现的失误")]
        return Table(title, header, rows, "l", note)

    def tables(self, w: Words) -> list[Table]:
        skills_note = w(
            "In a game of one who has the skill. The largest of many figures are partly luck.",
            "按拥有该技能者的每局计。众多数字中最大的几个含有运气成分。",
        )
        worst = [
            [Cell(str(e.game)), Cell(str(e.round)), Cell(w.of(e.said)), w.cell(e.lost, "points")]
            for e in self.blunders
        ]
        header = [w("Game", "对局"), w("Round", "轮次"), w("What", "经过"), w("Points", "百分点")]
        again = w(
            "Each was priced again, on fresh deals of all that the player could not see.",
            "每项都重新估算过：该玩家看不到的牌全部重发。",
        )
        kinds, skills = self.losses.by_kind, self.losses.by_skill[:_MOST_SKILLS]
        return [
            self._table(w, w("By kind of decision", "按决策类别"), w("Decision", "决策"), kinds),
            self._table(w, w("By skill", "按技能"), w("Skill", "技能"), skills, skills_note),
            Table(w("The worst decisions", "最严重的失误"), header, worst, "rrlr", again),
        ]

    def evidence(self, w: Words) -> list[Block]:
        kinds, skills, worst = self.tables(w)
        title = w("Skills that lose most", "损失最大的技能")
        commands = [
            Command(w(f"Replay game {e.game}", f"回放第 {e.game} 局"), self._replay(e))
            for e in self.blunders
        ]
        chart = self._chart(w, "skills", title, self.losses.by_skill[:_MOST_SKILLS])
        return [kinds, skills, chart, worst, *commands]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "Search, seeing only what the player could, looks for a better answer. What that "
                "gains is then measured on fresh deals, so the luck that made it look best counts "
                "for nothing. Mistakes that search misses are not counted: each figure is a floor.",
                "搜索只凭该玩家可见的信息寻找更好的打法，再在新的牌序下测量其收益，"
                "因此不含“碰巧显得最好”的成分。搜索没发现的失误不计在内，所以各数值都是下限。",
            ),
            w(
                "Both sides lose alike, so the losses do not favour either. A skill's does matter: "
                "its owner's rating is too low by about that much.",
                "各方的损失相同，因此不偏向任何一方。技能的损失则不同：其拥有者的评分大约偏低这么多。",
            ),
        ]
