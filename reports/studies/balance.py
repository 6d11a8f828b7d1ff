"""Which few changes would narrow the whole roster?"""

from functools import cached_property
from typing import Any, Final

from reports.charts import Chart, Intervals, Lines, Row, Series
from reports.claims import Claim, Points
from reports.decisions.ratings import patch
from reports.document import Block, Cell, Decision, Table
from reports.inputs import StudyGames
from reports.points import Point
from reports.sections.answer_file import run_command, scenario_file
from reports.sections.patches import changed, owners, part_name, placing_cell
from reports.sections.plots import ROLES, in_line_label
from reports.stats.estimates import Estimate, plain
from reports.stats.patches import Change, gap, spread
from reports.stats.ratings import outliers, placings, ratings
from reports.studies.base import BaseStory
from reports.words import Words

_MOST_NAMED: Final = 3


class Story(BaseStory):
    """Its points are the roster before and after, on fresh games."""

    shows_health = False

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        self.description = self.points[0].description
        self.changes = [Change(**each) for each in study.details["changes"]]
        self.before, self.after = map(ratings, self.points)
        self.spreads = spread(self.before), spread(self.after)
        self.is_narrower = gap(*self.spreads).low > 0

    @cached_property
    def curve(self) -> dict[int, Estimate]:
        """The spread that was measured, by the number of changes."""
        partly = [spread(ratings(Point(games))) for games in self.study.supporting["curve"]]
        between = dict(zip(self.study.details["curve_sizes"], partly, strict=True))
        return {0: self.spreads[0]} | between | {len(self.changes): self.spreads[1]}

    @cached_property
    def rated(self) -> list[int]:
        """Strongest first, as they were."""
        known = [at for at, each in enumerate(self.before) if each.known and self.after[at].known]
        return sorted(known, key=lambda member: -round(self.before[member].value, 12))

    def json(self) -> dict[str, Any]:
        roster, (before, after) = self.description.roster, self.spreads
        return {
            "changes": [change.as_json(self.description) for change in self.changes],
            "spread": {"before": before.json(), "after": after.json()},
            "narrower": self.is_narrower,
            "curve": [
                {"changes": size, "expected": plain(expected)}
                | {"measured": self.curve[size].json() if size in self.curve else None}
                for size, expected in enumerate(self.study.details["expected_spreads"])
            ],
            "ratings": [
                {
                    "id": roster[at].id,
                    "before": self.before[at].json(),
                    "after": self.after[at].json(),
                }
                for at in self.rated
            ],
            "scenario_file": scenario_file(self.study),
        }

    def claims(self) -> list[Claim]:
        def measure(played: Points) -> Estimate:
            return gap(spread(ratings(played[0])), spread(ratings(played[1])))

        claim = Claim(
            "narrower",
            lambda w: w("The patch narrows the roster", "这些改动缩小了强弱差距"),
            lambda w: w("Points off the spread", "标准差减少（百分点）"),
            [0, 1],
            measure,
            "points",
            0,
            float("inf"),
        )
        return [claim] * self.is_narrower

    def question(self, w: Words) -> str:
        noun = w.of(self.description.roster_noun)
        return w(
            f"Which few changes would bring the {noun}s closest?",
            f"改哪几处最能缩小{noun}间的强弱差距？",
        )

    def decision(self, w: Words) -> Decision:
        return patch(w, self)

    def findings(self, w: Words) -> list[str]:
        command = run_command(self.study)
        if not self.spreads[1].known:
            return [w("Too few games to rate the roster.", "对局太少，无法评分。")]
        first = w("; ", "；").join(
            owners(w, self.description, change) + w(": ", "：") + changed(w, change)
            for change in self.changes[:_MOST_NAMED]
        )
        return [
            self._spread_finding(w),
            w(f"The first: {first}.", f"最重要的几处：{first}。") if first else "",
            self._left_finding(w),
            w(f"To play it: {command}", f"运行此方案：{command}") if command and first else "",
        ]

    def _spread_finding(self, w: Words) -> str:
        before, after = (w.estimate(each, "points") for each in self.spreads)
        count = len(self.changes)
        if not count:
            return w(
                f"The ratings' standard deviation is {before}, and no small change was found that "
                "would narrow it.",
                f"评分的标准差为 {before}，没有找到能缩小它的小改动。",
            )
        return w.sentences(
            w(
                f"With {count} change{'s' * (count > 1)}, the ratings' standard deviation goes "
                f"from {before} to {after}, on fresh games.",
                f"改动 {count} 处之后，评分的标准差由 {before}变为 {after}（在新对局上测量）。",
            ),
            "" if self.is_narrower else w("That gain may be luck.", "这点改善可能只是偶然。"),
            w("No further small change would help much.", "再作小改动已无明显帮助。")
            if count < self.study.details["allowed"]
            else "",
        )

    def _left_finding(self, w: Words) -> str:
        names = w.listed(
            (
                f"{w.of(self.description.roster[at])} {w.estimate(self.after[at], 'points', True)}"
                for at in outliers(self.after, self.study.margin)
            ),
            _MOST_NAMED,
        )
        return w(f"Still out of line: {names}.", f"仍然失衡的有：{names}。") if names else ""

    def headline(self, w: Words) -> Chart:
        margin, shown = self.study.margin, self.rated
        ends = [end for at in shown for end in self._ends(at)]
        touched = {owner for change in self.changes for owner in change.owners}
        plots = [
            Intervals(
                title,
                w("More wins in 100 games", "每百局多赢的局数"),
                [
                    Row(
                        w.of(self.description.roster[at]),
                        effects[at],
                        strong=at in far,
                        role=role if at in touched else "",
                    )
                    for at in shown
                ],
                "points",
                0,
                (-margin, margin),
                reach=(min(ends), max(ends)),
                band_label=in_line_label(w),
            )
            for title, effects, role in zip(
                (w("Before", "改动前"), w("After", "改动后")),
                (self.before, self.after),
                ROLES,
                strict=True,
            )
            for far in [outliers(effects, margin)]
            if shown
        ]
        caption = w(
            "Bars show how far luck could move a figure. "
            "Squares and diamonds are those that are changed. "
            "A hollow marker is not shown to be out of line.",
            "横线表示运气可能造成的误差。方形和菱形为被改动者；空心点还不能确认失衡。",
        )
        return Chart("ratings", w("Before and after", "改动前后"), plots, caption)

    def _ends(self, member: int) -> list[float]:
        return [
            end
            for each in (self.before, self.after)
            for end in (each[member].low, each[member].high)
        ]

    def _why(self, w: Words, change: Change) -> str:
        owner = max(change.owners, key=lambda at: abs(self.before[at].value))
        before, after = (
            w.figure(each[owner], "points", True) for each in (self.before, self.after)
        )
        if any(owner in each.owners for each in self.changes[: self.changes.index(change)]):
            return w(f"Adjusts the change above; now {after}", f"配合上面的改动；现为 {after}")
        if self.before[owner].value > 0:
            return w(f"Too strong at {before}; now {after}", f"原为 {before}，过强；现为 {after}")
        return w(f"Too weak at {before}; now {after}", f"原为 {before}，过弱；现为 {after}")

    def tables(self, w: Words) -> list[Table]:
        rows = [
            [
                Cell(owners(w, self.description, change), tone="strong"),
                Cell(part_name(w, change)),
                Cell(w.of(change.before), tone="muted"),
                Cell(w.of(change.after)),
                Cell(self._why(w, change)),
            ]
            for change in self.changes
        ]
        header = [
            w("Who", "对象"),
            w("What", "项目"),
            w("Before", "改动前"),
            w("After", "改动后"),
            w("Why", "原因"),
        ]
        note = w(
            "The most useful first. Ratings are in points of win rate, with the whole patch.",
            "按作用大小排列。评分以胜率的百分点计，“现为”指全部改动生效之后。",
        )
        return [Table(w("Patch notes", "更新公告"), header, rows, "lllll", note)]

    def _curve_chart(self, w: Words) -> Chart:
        expected = self.study.details["expected_spreads"]
        curves = {
            w("On fresh games", "新对局实测"): self.curve,
            w("As the search expected", "搜索时的预计"): dict(enumerate(map(Estimate, expected))),
        }
        plots = [
            Lines(
                title,
                w("Changes", "改动数"),
                list(at),
                [Series("", list(at.values()))],
                "points",
                0,
            )
            for title, at in curves.items()
            if self.changes and self.spreads[1].known
        ]
        caption = w(
            "The ratings' standard deviation in points, taking the patch notes from the top.",
            "按更新公告的顺序逐条采用时，评分的标准差（百分点）。",
        )
        name = w("The spread left, by the number of changes", "改动数与剩余的差距")
        return Chart("curve", name, plots, caption, share_y=True)

    def evidence(self, w: Words) -> list[Block]:
        verdicts = placings(self.after, self.study.margin)
        rows = [
            [
                Cell(w.of(self.description.roster[at]), tone="strong"),
                *(w.cell(each[at], "points", True) for each in (self.before, self.after)),
                placing_cell(w, verdicts[at]),
            ]
            for at in self.rated
        ]
        header = [
            w("Who", "对象"),
            w("Before", "改动前"),
            w("After", "改动后"),
            w("Verdict", "结论"),
        ]
        table = Table(w("Ratings, in points", "评分（百分点）"), header, rows, "lrrl")
        return [*self.tables(w), self._curve_chart(w), table]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "Chance dealt every line-up. The patch was chosen on some games and is measured "
                "here on others. It suits these bots: before you strengthen one whom good players "
                "rate highly, run `strength`, which marks those that the bots play badly.",
                "阵容全部随机分配。改动用一批对局选出，再用另一批测量。它针对的是机器人的水平："
                "若要加强高手看好的角色，请先运行 strength，它会标出机器人用不好的角色。",
            )
        ]
