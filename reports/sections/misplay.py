"""Which ratings are only lower bounds, because the bots play those skills badly."""

from typing import Any

from reports.inputs import StudyGames
from reports.points import Point
from reports.stats.estimates import Estimate
from reports.stats.losses import Losses
from reports.words import Words

_MARK = " ↑"
_MOST_NAMED = 4


class Misplay:
    """A loss counts if it is clear of zero, and measured as larger than the margin.

    The mark only advises caution, so it is not corrected for the size of the roster.
    """

    def __init__(self, study: StudyGames) -> None:
        self._roster = study.points[0].description.roster
        audited = [Point(games) for games in study.supporting.get("audit", [])]
        self.losses = [Estimate()] * len(self._roster)
        if audited and audited[0].usable:
            self.losses = Losses(audited[0]).by_member
        found = [
            at for at, loss in enumerate(self.losses) if loss.low > 0 and loss.value > study.margin
        ]
        self.members = sorted(found, key=lambda member: -self.losses[member].value)

    def json(self, member: int) -> dict[str, Any]:
        return {"lower_bound": member in self.members, "thrown_away": self.losses[member].json()}

    def mark(self, member: int) -> str:
        return _MARK * (member in self.members)

    def note(self, w: Words) -> str:
        note = w(
            "↑: a lower bound, since the bots play its skills badly.",
            "↑：机器人用不好其技能，此数值只是下限。",
        )
        return note if self.members else ""

    def finding(self, w: Words) -> str:
        names = w.listed(
            (
                w.of(self._roster[member])
                + w(" (about {})", "（约 {}）").format(w.figure(self.losses[member], "points"))
                for member in self.members
            ),
            _MOST_NAMED,
        )
        finding = w(
            f"Stronger than rated (↑), by the points that the bots throw away with their skills: "
            f"{names}. Do not strengthen these on this evidence alone.",
            f"实际比评分更强（↑），括号内是机器人因技能用得不好而损失的百分点：{names}。"
            "若因评分低而想加强，不宜只凭本结果。",
        )
        return finding if self.members else ""
