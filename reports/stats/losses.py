"""The chance of winning that the bots throw away, from games in which one decision was judged.

That decision was drawn with known odds, so its loss times the number that it stands for is an
unbiased estimate of the whole game's. The loss itself was measured on deals that had no part in
choosing the better answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import polars as pl

from reports.columns import USABLE
from reports.points import Point
from reports.stats.estimates import Estimate, holm, skewed_mean
from scenarios.description import Member, Named

CERTAIN = 1_000_000  # as `audit_gain` counts
_FEWEST_FINDINGS = 3  # for an interval
_LOSS = pl.col("audit_weight").cast(pl.Float64) / 100 * pl.col("audit_gain") / CERTAIN


@dataclass(frozen=True)
class Loss:
    name: Named
    lost: Estimate  # in a game
    findings: int  # judged decisions at which search found a better answer


class Losses:
    def __init__(self, point: Point) -> None:
        self._point = point
        self._description = point.description

    @cached_property
    def _sums(self) -> pl.DataFrame:
        games = self._point.source.games.filter(USABLE, pl.col("audit_kind") >= 0)
        powers = [(_LOSS**power).sum().alias(f"power_{power}") for power in (1, 2, 3)]
        sums = games.group_by("audit_kind", "audit_skill").agg(pl.len(), *powers)
        return sums.sort("audit_kind", "audit_skill").collect(engine="streaming")

    def _loss(self, name: Named, chosen: pl.Expr, each_game: float) -> Loss:
        """`each_game` is how many there are in a game of those who share it."""
        count, total, squares, cubes = self._sums.filter(chosen).sum().row(0)[2:]
        lost = skewed_mean(total, squares, cubes, self._point.usable, 0.0)
        if count < _FEWEST_FINDINGS:
            lost = Estimate(lost.value, games=lost.games)
        return Loss(name, lost.times(1 / each_game) if each_game else Estimate(), count)

    @cached_property
    def decisions(self) -> float:
        """Those with a real choice that a side makes in a game, on average."""
        mean = self._point.source.games.filter(USABLE).select(pl.col("audit_weight").mean())
        return float(mean.collect().item() or 0) / 100 / len(self._description.sides)

    @cached_property
    def total(self) -> Loss:
        """Of one side."""
        return self._loss(self._description.mode, pl.lit(True), len(self._description.sides))

    @cached_property
    def by_kind(self) -> list[Loss]:
        """Of one side, the largest first. A kind at which nothing was found is left out."""
        sides = len(self._description.sides)
        return _largest_first(
            [
                self._loss(kind, pl.col("audit_kind") == place, sides)
                for place, kind in enumerate(self._description.decisions)
            ]
        )

    @cached_property
    def _appearances(self) -> dict[int, float]:
        """Of each member of the roster, in a game."""
        slots = [slot.id for slot in self._description.slots]
        dealt = self._point.source.games.filter(USABLE).select(slots).unpivot()
        counts = dealt.group_by("value").len().collect(engine="streaming").rows()
        return {member: count / self._point.usable for member, count in counts}

    def _of_skills(self, skills: Sequence[Named]) -> pl.Expr:
        counters = {f"skill.{skill.id}" for skill in skills}
        usable = enumerate(self._description.usable)
        return pl.col("audit_skill").is_in([place for place, each in usable if each.id in counters])

    def _holders(self, skill: Named) -> float:
        roster = enumerate(self._description.roster)
        return sum(self._appearances.get(at, 0) for at, each in roster if _has(each, skill))

    @cached_property
    def by_skill(self) -> list[Loss]:
        """In a game of one who has it; for a skill that comes with a card, in any game."""
        found = []
        for counter in self._description.usable:
            if counter.id.startswith("skill."):
                skill = Named(id=counter.id.removeprefix("skill."), label=counter.label)
                found.append(self._loss(skill, self._of_skills([skill]), self._holders(skill) or 1))
        return _largest_first(found)

    @cached_property
    def by_member(self) -> list[Estimate]:
        """What each loses with its skills. One that several have is shared out among them."""
        return [
            self._loss(member, self._of_skills(member.skills), self._most_holders(member)).lost
            for member in self._description.roster
        ]

    def _most_holders(self, member: Member) -> float:
        return max(map(self._holders, member.skills), default=0)


def _has(member: Member, skill: Named) -> bool:
    return any(each.id == skill.id for each in member.skills)


def _largest_first(losses: list[Loss]) -> list[Loss]:
    found = [loss for loss in losses if loss.findings and loss.lost.known]
    return sorted(found, key=lambda loss: -round(loss.lost.value, 12))


def clearly_above(losses: Sequence[Estimate], least: float) -> list[bool]:
    """After Holm's correction."""
    return holm([each.p_value(least) if each.value > least else 1.0 for each in losses])
