"""A tournament's format: fair between equals, kind to the better player, and its bans."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from reports.charts import Chart, Intervals, Role, Row
from reports.document import Cell, Table
from reports.inputs import PointGames, StudyGames
from reports.points import Point
from reports.sections.orders import order_name, ties_sentence
from reports.sections.plots import role_label, role_row
from reports.stats.drafts import FIRST_PICKER, UNEQUAL
from reports.stats.estimates import Estimate, around
from reports.stats.matches import record
from reports.stats.patches import gap
from reports.stats.ties import alike
from reports.words import Words

BETTER_DRAFT = "better_draft_win_rate"


def better_players_scores(study: StudyGames) -> list[Estimate]:
    """For each format. An older release's run has none."""
    sides = [study.supporting.get(purpose, []) for purpose in UNEQUAL]
    return [
        record([(Point(games), side) for side, games in enumerate(pair)]).score
        for pair in zip(*sides, strict=True)
    ]


def skill_finding(w: Words, points: Sequence[Point], scores: Sequence[Estimate]) -> str:
    if not scores or not all(each.known for each in scores):
        return ""
    best = max(range(len(scores)), key=lambda place: scores[place].value)
    name, score = order_name(w, points[best]), w.estimate(scores[best], "rate")
    if len(scores) == 1:
        return w(
            f"That is between equals. Against a weaker player, the better one wins {score}.",
            f"以上是水平相当时的结果。对上较弱的对手，较强一方的胜率为 {score}。",
        )
    head = w(
        f"That is between equals. Skill is rewarded most under {name}: the better player "
        f"wins {score}.",
        f"以上是水平相当时的结果。最能体现水平差距的是“{name}”：较强一方的胜率为 {score}。",
    )
    return w.sentences(head, ties_sentence(w, [points[each] for each in alike(scores, best)]))


def formats_chart(
    w: Words,
    points: Sequence[Point],
    scores: Sequence[Estimate],
    margin: float,
    roles: Mapping[int, Role],
) -> Chart:
    side = w.of(points[0].description.sides[0])
    figures = {
        w(f"Between equals, {side} wins", f"水平相当时{side}的胜率"): [p.shares[0] for p in points],
        w("The better player wins", "较强一方的胜率"): scores,
    }
    plots = []
    for (title, rates), band in zip(
        figures.items(), ((0.5 - margin, 0.5 + margin), None), strict=True
    ):
        rows = [
            role_row(w, roles.get(point.number, ""), order_name(w, point), rate)
            for point, rate in zip(points, rates, strict=False)
            if rate.known
        ]
        plots += [Intervals(title, "", rows, "rate", 0.5, band)] * bool(rows)
    caption = w(
        "Bars show how far luck could move a figure. The grey band counts as fair.",
        "横线表示运气可能造成的误差。灰色带内视为公平。",
    )
    return Chart(
        "formats",
        w("Fairness, and the reward for skill", "是否公平，是否看实力"),
        plots,
        caption,
        1,
    )


def formats_table(w: Words, points: Sequence[Point], scores: Sequence[Estimate]) -> Table:
    side = w.of(points[0].description.sides[0])
    rows = [
        [Cell(order_name(w, point), tone="strong")]
        + [w.cell(each, "rate") for each in (point.shares[0], score)]
        + [w.cell(point["minutes"], "minutes")]
        for point, score in zip(points, scores, strict=False)
    ]
    header = [
        w("Format", "赛制"),
        w(f"Equals: {side} wins", f"水平相当：{side}胜率"),
        w("Unequals: the better wins", "水平有别：较强方胜率"),
        w("Minutes", "分钟"),
    ]
    note = w(
        "As played. The better player is the scripted bot with the planner; the weaker is the "
        "casual one, and drafts greedily. They take each side in turn.",
        "按实际赛制。较强方是熟手机器人加谋划选将，较弱方是休闲机器人加贪心选将，双方轮流执两边。",
    )
    return Table(
        w("Fairness, and the reward for skill", "是否公平，是否看实力"), header, rows, note=note
    )


@dataclass(frozen=True)
class BanList:
    banned: list[str]
    edge: Estimate  # how far from even a draft leaves the game, as the drafters reckon
    point: Point  # fresh games, with coins for the first pick and move

    @classmethod
    def of(cls, told: dict[str, Any], games: PointGames) -> "BanList":
        return cls(
            told["banned"], around(told["edge"], told["error"], told["drafts"]), Point(games)
        )

    def json(self) -> dict[str, Any]:
        rates = {key: self.point[key].json() for key in (BETTER_DRAFT, FIRST_PICKER)}
        return {"banned": self.banned, "edge": self.edge.json(), **rates}


def best_bans(lists: Sequence[BanList]) -> BanList:
    """A longer list only if it is clearly better."""
    best = lists[0]
    for each in lists[1:]:
        best = each if gap(best.edge, each.edge).low > 0 else best
    return best


def bans_chart(w: Words, lists: Sequence[BanList]) -> Chart:
    roles: dict[int, Role] = {id(best_bans(lists)): "advised", id(lists[0]): "today"}
    rows = [
        Row(
            role_label(w, role, w.choice(each.point.description, "banned", each.banned)),
            each.edge,
            role=role,
        )
        for each in lists
        for role in [roles.get(id(each), "")]
    ]
    plot = Intervals("", w("More wins in 100 games", "每百局多赢的局数"), rows, "points", 0)
    title = w(
        "A draft's usual edge for one side, by who is banned",
        "禁用不同武将时，选将通常带给一方的优势",
    )
    return Chart("bans", title, [plot], w("As the bots forecast it.", "此为机器人的预测。"))


def bans_finding(w: Words, lists: Sequence[BanList]) -> str:
    if not lists:
        return ""
    now, best = lists[0], best_bans(lists)
    if best is now:
        return w(
            "No further ban clearly leaves less to the draft.",
            "再禁任何武将都不能明显减少选将的影响。",
        )
    names = w.choice(best.point.description, "banned", best.banned[len(now.banned) :])
    before, after = (w.estimate(each.edge, "points") for each in (now, best))
    was, then = (w.estimate(each.point[BETTER_DRAFT], "rate") for each in (now, best))
    return w(
        f"The bans that help most, in order: {names}. The edge that a draft hands one side falls "
        f"from {before} to {after}. In fresh games the better line-up won {was} without them, and "
        f"{then} with them.",
        f"最值得禁用的依次是：{names}。选将带给一方的平均优势由 {before}降为 {after}。"
        f"在新对局中，阵容较好一方的胜率：不禁为 {was}，禁后为 {then}。",
    )


def bans_table(w: Words, lists: Sequence[BanList]) -> Table:
    rows = [
        [
            Cell(w.choice(each.point.description, "banned", each.banned)),
            w.cell(each.edge, "points"),
            *(w.cell(each.point[key], "rate") for key in (BETTER_DRAFT, FIRST_PICKER)),
        ]
        for each in lists
    ]
    header = [
        w("Banned", "禁用"),
        w("A draft's edge, points", "选将带来的优势（百分点）"),
        w("The better line-up wins", "阵容较好方胜率"),
        w("The first picker wins", "先选方胜率"),
    ]
    note = w(
        "Between equals, with the first move balanced. The edge is the drafters' own forecast, on "
        "drafts that had no part in the choice.",
        "双方水平相当，先手均衡。“优势”是选将估值的预测，所用的选将未参与挑选。",
    )
    return Table(w("Standing bans", "常驻禁将"), header, rows, note=note)
