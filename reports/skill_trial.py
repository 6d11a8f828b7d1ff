"""What one skill is worth: the same deals with it and without it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl

from reports.columns import DECIDED
from reports.inputs import PointGames
from reports.points import Point
from reports.sections.eagerness import tuning_json, tuning_notice
from reports.sections.texts import loop_alerts
from reports.stats.contrasts import contrasts, directions
from reports.stats.estimates import Estimate
from reports.stats.metrics import Metric, whole_win, win_parts
from reports.stats.text_usage import TextUsage, loops, text_usage
from reports.words import Words
from scenarios.description import Description, Text

_SCORE = "borrower_wins"


def _borrower_wins(description: Description) -> Metric:
    """The skill goes round the slots with the game's number. A draw is shared."""
    sides = [slot.side for slot in description.slots]
    side = (pl.col("game") % len(sides)).replace_strict(range(len(sides)), sides)
    whole = whole_win(description)
    parts = pl.when(DECIDED).then(win_parts(description, side))
    score = parts.otherwise(whole // len(description.sides))
    return Metric(_SCORE, Text(en="Its side wins", zh="所在一方的胜率"), "rate", score, whole)


@dataclass(frozen=True)
class Trial:
    key: str  # of the skill: "skills.tried"
    without: PointGames
    lent: PointGames
    tuning: dict[str, Any]

    @cached_property
    def points(self) -> list[Point]:
        metric = _borrower_wins(self.lent.description)
        return [Point(source, extra=[metric]) for source in (self.without, self.lent)]

    @cached_property
    def worth(self) -> Estimate:
        return contrasts(self.points, [_SCORE], np.array([[-1.0, 1.0]]))[0][_SCORE]

    @cached_property
    def usage(self) -> TextUsage:
        return next(usage for usage in text_usage([self.lent]) if usage.text.id == self.key)

    @property
    def errors(self) -> int:
        return sum(point.errors for point in self.points)

    def json(self) -> dict[str, Any]:
        without, lent = (point[_SCORE].json() for point in self.points)
        return {
            "games": self.points[1].games,
            "errors": self.errors,
            "worth": self.worth.json(),
            "verdict": directions([self.worth])[0],
            "win_rate": {"with": lent, "without": without},
            "tuning": tuning_json(self.tuning),
            **self.usage.json(),
            "loops": {name.id: count for name, count in loops([self.lent])},
        }

    def findings(self, w: Words) -> list[str]:
        return [self._worth(w), self._uses(w), *loop_alerts(w, [self.lent]), *self._broken(w)]

    def method(self, w: Words) -> str:
        deals, mode = f"{self.points[1].games:,}", w.of(self.lent.description.mode)
        who = self.lent.description.roster_noun
        method = w(
            f"{deals} random deals of {mode}, each played by bots twice: as dealt, and with this "
            f"skill added to one {who.en}, in each seat in turn. The range is a 95% interval; four "
            "times the --games make it half as wide.",
            f"{mode}，随机发将{deals}次，每次由机器人打两局：一局照常，一局给一名{who.zh}"
            "（各座位轮流）加上此技能。括号内是95%置信区间；--games增至四倍，区间宽度减半。",
        )
        return w.sentences(method, tuning_notice(w, self.tuning))

    def _worth(self, w: Words) -> str:
        if not self.worth.bounded:
            return w("Too few games to say what it is worth.", "对局太少，无法估计它的价值。")
        verdict = {
            "higher": w("It clearly helps", "明显有益"),
            "lower": w("It clearly hurts", "明显有害"),
            "no clear difference": w("No clear effect", "未见明显影响"),
        }[directions([self.worth])[0]]
        worth = w.estimate(self.worth, "points", signed=True)
        return w(
            f"{verdict}: it changes the win rate of its owner's side by {worth}.",
            f"{verdict}：拥有者一方的胜率变化为 {worth}。",
        )

    def _uses(self, w: Words) -> str:
        uses, chances = self.usage.uses, self.usage.chances
        if self.usage.status == "standing":
            return w("It is always on, so it has no uses to count.", "它持续生效，没有发动次数。")
        if self.usage.status == "no chance":
            return w(
                "It was never used: its moment or its condition never came.",
                "从未发动：时机或条件从未满足。",
            )
        if self.usage.status == "never used":
            return w(
                f"It was never used, in {chances:,} chances: the bots saw no gain in it.",
                f"有 {chances:,} 次机会却从未发动：机器人认为发动无益。",
            )
        each = w.number(uses / self.points[1].games, "count")
        return w(
            f"It could be used {chances:,} times, and was used {uses:,} times: {each} a game.",
            f"可发动 {chances:,} 次，实际发动 {uses:,} 次，平均每局 {each} 次。",
        )

    def _broken(self, w: Words) -> list[str]:
        why = [*self.lent.errors.values(), *self.without.errors.values()]
        games = w.games(self.errors)
        return [
            w(
                f"{games} broke, and no figure counts them. The first: {first}",
                f"有 {games}出错，未计入统计。第一局的原因：{first}",
            )
            for first in why[:1]
        ]
