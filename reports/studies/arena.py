"""Bots against bots: how good are they?"""

import math
from functools import cached_property, partial
from itertools import pairwise, permutations
from typing import Any

from reports.charts import Chart, HeatMap, Intervals, Row
from reports.claims import Claim
from reports.decisions.bots import best_bot
from reports.document import Block, Cell, Decision, Table, Tone
from reports.points import Point
from reports.sections.matches import match_claim, method_note, standing_word
from reports.sections.tables import points_table
from reports.stats.matches import Record, Standing, record, seatings, standings
from reports.studies.base import BaseStory
from reports.words import Words, shared_places

Pair = tuple[int, int]  # a bot and its opponent, as positions in `Story.bots`

_MOST_MATCH_SENTENCES = 4
_MOST_BOTS_FOR_A_MATRIX_TABLE = 6
_MOST_ROWS_CHARTED = 36


class Story(BaseStory):
    shows_health = False

    @cached_property
    def bots(self) -> list[str]:
        return list(self.study.details["bots"])

    @cached_property
    def sides(self) -> int:
        return len(self.points[0].description.sides)

    @cached_property
    def _numbers(self) -> dict[Pair, list[int]]:
        at = {tuple(seating): n for n, seating in enumerate(self.study.details["seatings"])}
        return {
            (bot, other): [at[seating] for seating in seatings(bot, other, self.sides)]
            for bot, other in permutations(range(len(self.bots)), 2)
        }

    def _seats(self, pair: Pair) -> list[tuple[Point, int]]:
        return [(self.points[number], side) for side, number in enumerate(self._numbers[pair])]

    @cached_property
    def records(self) -> dict[Pair, Record]:
        return {pair: record(self._seats(pair)) for pair in self._numbers}

    @cached_property
    def overall(self) -> list[Record]:
        """Each bot against all the others."""
        return [
            record([seat for pair in self._numbers if pair[0] == bot for seat in self._seats(pair)])
            for bot in range(len(self.bots))
        ]

    @cached_property
    def ranking(self) -> list[int]:
        scores = [each.score.value if each.score.known else 0 for each in self.overall]
        return sorted(range(len(self.bots)), key=lambda bot: -scores[bot])

    @cached_property
    def _distinct(self) -> list[Pair]:
        """In ranking order. With two sides, a match read the other way tells nothing new."""
        rank = self.ranking.index
        pairs = permutations(self.ranking, 2)
        return [(a, b) for a, b in pairs if self.sides > 2 or rank(a) < rank(b)]

    @cached_property
    def verdicts(self) -> dict[Pair, Standing]:
        judged = standings([self.records[pair] for pair in self._distinct])
        found = dict(zip(self._distinct, judged, strict=True))
        mirror: dict[Standing, Standing] = {"better": "worse", "worse": "better"}
        return {(b, a): mirror.get(each, each) for (a, b), each in found.items()} | found

    def _near_ties(self, bot: int) -> list[int]:
        """Those that head-to-head play does not tell from it."""
        return [
            other
            for other in self.ranking
            if other != bot
            and self.verdicts[bot, other] == self.verdicts[other, bot] == "no clear difference"
        ]

    def json(self) -> dict[str, Any]:
        matches = [
            {"bot": self.bots[a], "against": self.bots[b], **found.json()}
            | {"verdict": self.verdicts[a, b]}
            for (a, b), found in self.records.items()
        ]
        ranking = [
            {"bot": self.bots[bot], **self.overall[bot].json()}
            | {"near_ties": [self.bots[each] for each in self._near_ties(bot)]}
            for bot in self.ranking
        ]
        return {"matches": matches, "ranking": ranking}

    def claims(self) -> list[Claim]:
        return [
            match_claim(
                f"{self.bots[a]} against {self.bots[b]}",
                partial(self._quoted, (a, b)),
                self._numbers[a, b],
                self.verdicts[a, b],
                self.study.margin,
            )
            for a, b in pairwise(self.ranking)
        ]

    def name(self, w: Words, bot: int) -> str:
        descriptions = (point.description for point in self.points)
        name = self.bots[bot]
        return w.choice(next(d for d in descriptions if name in d.bots.values()), "bots.", name)

    def _quoted(self, pair: Pair, w: Words) -> tuple[str, str]:
        return f"“{self.name(w, pair[0])}”", f"“{self.name(w, pair[1])}”"

    def question(self, w: Words) -> str:
        return w("How good are the bots?", "各机器人的水平如何？")

    def decision(self, w: Words) -> Decision:
        return best_bot(w, self)

    def findings(self, w: Words) -> list[str]:
        if not all(each.score.known for each in self.overall):
            return [
                w(
                    "Too few deals have been played on every side to rank the bots.",
                    "各方都轮换过的开局太少，还无法给机器人排名。",
                )
            ]
        neighbours = list(pairwise(self.ranking))
        matches = [self._match_finding(w, pair) for pair in neighbours[:_MOST_MATCH_SENTENCES]]
        if len(self.bots) > 2:
            return [self._ranking_finding(w), *matches, self._upsets_finding(w)]
        return [self._match_finding(w, pair) for pair in self._distinct]

    def _ranking_finding(self, w: Words) -> str:
        order = w(", ", "、").join(f"“{self.name(w, bot)}”" for bot in self.ranking)
        steps = [self.verdicts[pair] == "better" for pair in pairwise(self.ranking)]
        top, *ties = (
            f"“{self.name(w, bot)}”" for bot in (self.ranking[0], *self._near_ties(self.ranking[0]))
        )
        tied = w.listed(ties)
        return w.sentences(
            w(f"By measured score, best first: {order}.", f"按测得的得分率从高到低：{order}。"),
            w("Each clearly beats the next.", "每一个都明显强于下一个。")
            if all(steps)
            else w(
                f"Of the {len(steps)} steps in that order, head-to-head play bears out "
                f"{sum(steps)}.",
                f"相邻的 {len(steps)} 组中，直接交手能确认先后的有 {sum(steps)} 组。",
            ),
            w(f"It does not tell {top} from {tied}.", f"{top}与{tied}难分高下。") if ties else "",
        )

    def _match_finding(self, w: Words, pair: Pair) -> str:
        (bot, other), found = self._quoted(pair, w), self.records[pair]
        head = {
            "better": w(f"{bot} beats {other}", f"{bot}强于{other}"),
            "worse": w(f"{bot} loses to {other}", f"{bot}弱于{other}"),
            "no clear difference": w(
                f"No clear difference between {bot} and {other}", f"{bot}与{other}无明显差别"
            ),
        }[self.verdicts[pair]]
        wins, draws = w.estimate(found.wins, "rate"), w.estimate(found.draws, "rate")
        even, others = w.percent(found.even), self.sides - 1
        rate = w(f"{bot} wins {wins} of their games", f"{bot}的胜率为 {wins}")
        if self.sides > 2:
            rate = w(
                f"alone against {others} of the other, {bot} wins {wins}, where {even} is even",
                f"{bot}独对 {others} 名对手时的胜率为 {wins}，均势为 {even}",
            )
        drawn = w(f"; {draws} are drawn", f"；平局占 {draws}") if found.draws.value else ""
        return w(f"{head}: {rate}{drawn}.", f"{head}：{rate}{drawn}。")

    def _upsets_finding(self, w: Words) -> str:
        rank = self.ranking.index
        upsets = [
            w("{} beats {}", "{}胜过{}").format(*self._quoted((a, b), w))
            for (a, b), verdict in self.verdicts.items()
            if verdict == "better" and rank(a) > rank(b)
        ]
        named = w.listed(upsets, 3)
        return w(f"Against that order, {named}.", f"与排名相反的是：{named}。") if upsets else ""

    def _intervals(self, w: Words, title: str, rows: list[Row]) -> Intervals:
        return Intervals(title, w("Score", "得分率"), rows, "rate", reference=1 / self.sides)

    def _match_rows(self, w: Words) -> list[Row]:
        return [
            Row(
                w("{} against {}", "{} 对 {}").format(self.name(w, a), self.name(w, b)),
                self.records[a, b].score,
                strong=self.verdicts[a, b] != "no clear difference",
            )
            for a, b in self._distinct
            if self.records[a, b].score.known
        ]

    def headline(self, w: Words) -> Chart:
        names = [self.name(w, bot) for bot in self.ranking]
        wins = [
            [math.nan if a == b else self.records[a, b].wins.value for b in self.ranking]
            for a in self.ranking
        ]
        matrix = HeatMap(
            w("Win rate of the row's bot", "该行机器人的胜率"),
            w("Opponent", "对手"),
            "",
            names,
            names,
            wins,
            "rate",
            centre=1 / self.sides,
            least_span=0.1,
            digits=shared_places((each.wins for each in self.records.values()), "rate"),
        )
        rows = [
            Row(name, self.overall[b].score) for name, b in zip(names, self.ranking, strict=True)
        ]
        overall = self._intervals(w, w("Against all the others", "对阵其余全部"), rows)
        caption = w(
            "Bars show how far luck could move a figure. The dashed line is even.",
            "横线表示运气可能造成的误差，虚线为均势。",
        )
        return Chart(
            "arena", w("Each bot against each", "机器人两两对战"), [matrix, overall], caption
        )

    def _matrix_table(self, w: Words) -> Table:
        def cell(a: int, b: int) -> Cell:
            if a == b:
                return Cell("")
            clear = self.verdicts[a, b] == "better"
            return w.cell(self.records[a, b].wins, "rate", tone="strong" if clear else "plain")

        rows = [
            [Cell(self.name(w, a), tone="strong"), *(cell(a, b) for b in self.ranking)]
            for a in self.ranking
        ]
        header = [w("Bot", "机器人")] + [w("against ", "对 ") + row[0].text for row in rows]
        note = w(
            "Shares of all games, with 95% intervals. Bold: clearly the better bot.",
            "占全部对局的比例及其 95% 置信区间。粗体表示明显更强。",
        )
        shown = rows if len(rows) <= _MOST_BOTS_FOR_A_MATRIX_TABLE else []
        return Table(w("Win rates", "胜率矩阵"), header, shown, note=note)

    def _matches_table(self, w: Words) -> Table:
        rows = []
        for a, b in self._distinct:
            found, verdict = self.records[a, b], self.verdicts[a, b]
            tone: Tone = "muted" if verdict == "no clear difference" else "strong"
            rows.append(
                [
                    Cell(self.name(w, a)),
                    Cell(self.name(w, b)),
                    *(w.cell(rate, "rate") for rate in (found.wins, found.draws, found.score)),
                    Cell(standing_word(w, verdict), tone=tone),
                ]
            )
        header = [
            w("Bot", "机器人"),
            w("Opponent", "对手"),
            w("Wins", "胜率"),
            w("Draws", "平局"),
            w("Score", "得分率"),
            w("Verdict", "结论"),
        ]
        note = method_note(w, self.sides)
        return Table(w("Every match", "各组对战"), header, rows, "llrrrl", note)

    def tables(self, w: Words) -> list[Table]:
        return [self._matrix_table(w), self._matches_table(w)]

    def evidence(self, w: Words) -> list[Block]:
        rows = self._match_rows(w)
        plots = [self._intervals(w, "", rows)] if 1 < len(rows) <= _MOST_ROWS_CHARTED else []
        caption = w("A hollow marker is not clear of even.", "空心标记表示与均势无明显差别。")
        chart = Chart("matches", w("Head to head", "直接交手"), plots, caption)
        return [*self.tables(w), chart, points_table(w, self.points, self.fairness)]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "The ranking is by score against the bots entered, and another field could "
                "change it. A variant is one way of seating two bots, so its fairness verdict "
                "mixes their skill with the seats' worth.",
                "排名依据的是对阵本次参赛机器人的得分率，换一批对手可能不同。"
                "每个方案是两个机器人的一种坐法，其公平性结论同时包含水平与座位的影响。",
            )
        ]
