"""Whether a claim survives other bots, other readings of the rules and another clock."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Literal

from reports.claims import Claim, Points
from reports.inputs import StudyGames
from reports.points import Point
from reports.stats.estimates import Estimate, Z, around, holm, plain
from scenarios.description import Clock, Data, Text, Value

Status = Literal["holds", "depends", "unsettled"]

CLOCK_FACTORS: Final = (0.75, 1.25)


class Condition(Data):
    """One change to all the repeated points."""

    kind: Literal["style", "reading", "numbers", "table", "clock"]
    key: str  # "bots.all", a rule's id, "numbers", a table's column ("npcs.hp"), or "clock"
    value: Value  # for all the numbers, "low" or "high"; for the clock, what multiplies its seconds
    labels: tuple[Text, Text] | None = None  # of a table's column, and of this reading of it

    def json_fields(self) -> dict[str, Any]:
        return self.model_dump(exclude={"labels"})


class Plan(Data):
    """The games of `conditions` are the study's supporting "robust", a point after a point."""

    claims: list[str]
    points: list[int]
    conditions: list[Condition]
    skipped: list[Condition]  # the study itself varies them, or they cannot be played
    is_robust: bool = True  # or else only the expert bots were tried


@dataclass(frozen=True)
class Check:
    condition: Condition
    estimate: Estimate
    status: Status


@dataclass(frozen=True)
class Judged:
    claim: Claim
    baseline: Estimate
    checks: list[Check]

    @property
    def status(self) -> Status:
        if self.having("depends"):
            return "depends"
        shown = self.baseline.inside(self.claim.low, self.claim.high)
        return "holds" if shown and self.checks and not self.having("unsettled") else "unsettled"

    def having(self, status: Status) -> list[Check]:
        return [check for check in self.checks if check.status == status]

    def json(self) -> dict[str, Any]:
        return {
            "id": self.claim.id,
            "verdict": self.status,
            "depends_on": [check.condition.json_fields() for check in self.having("depends")],
            "range": [plain(self.claim.low), plain(self.claim.high)],
            "baseline": self.baseline.json(),
            "checks": [
                {**c.condition.json_fields(), "measured": c.estimate.json(), "verdict": c.status}
                for c in self.checks
            ],
        }


@dataclass(frozen=True)
class Robustness:
    plan: Plan
    judged: list[Judged]
    left_out: list[Claim]  # they would have taken too many points


def robustness(study: StudyGames, points: Sequence[Point], claims: Sequence[Claim]) -> Robustness:
    plan = Plan.model_validate(study.details["robust"])
    games = iter(study.supporting.get("robust", []))
    trials: list[tuple[Condition, Points]] = [
        (condition, {number: Point(next(games), number) for number in plan.points})
        for condition in plan.conditions
    ]
    clock_is_played = any(condition.kind == "clock" for condition in plan.conditions)
    trials += [
        (
            Condition(kind="clock", key="clock", value=factor),
            {number: _retimed(points[number], factor) for number in plan.points},
        )
        for factor in (CLOCK_FACTORS if plan.is_robust and not clock_is_played else ())
    ]
    tested = [c for c in claims if c.id in plan.claims and set(c.points) <= set(plan.points)]
    left_out = [claim for claim in claims if claim not in tested]
    judged = judge_claims(tested, dict(enumerate(points)), trials, clock_is_played)
    return Robustness(plan, judged, left_out)


def judge_claims(
    claims: Sequence[Claim],
    baseline: Points,
    trials: Sequence[tuple[Condition, Points]],
    clock_is_played: bool = False,
) -> list[Judged]:
    """All checks are judged together, by Holm's correction."""
    bases = [claim.measure(baseline) for claim in claims]
    found = [
        (index, condition, claim.measure(played))
        for index, claim in enumerate(claims)
        for condition, played in trials
        if _bears_on(claim, condition, clock_is_played)
        and not _drops_its_subject(claim, baseline, played)
    ]
    broken = holm([_p_value(claims[index], bases[index], each) for index, _, each in found])
    judged = [Judged(claim, base, []) for claim, base in zip(claims, bases, strict=True)]
    for (index, condition, estimate), breaks in zip(found, broken, strict=True):
        holds = estimate.inside(claims[index].low, claims[index].high)
        status: Status = "depends" if breaks else "holds" if holds else "unsettled"
        judged[index].checks.append(Check(condition, estimate, status))
    return judged


def _bears_on(claim: Claim, condition: Condition, clock_is_played: bool) -> bool:
    timed = clock_is_played or claim.unit == "minutes"
    return condition.kind != "clock" or (timed and not claim.sets_clock)


def _drops_its_subject(claim: Claim, baseline: Points, played: Points) -> bool:
    """A claim about a member of the roster has that id, and a pool without it tests nothing."""
    if claim.unit != "points":
        return False
    before, after = (
        {member.id for member in points[claim.points[0]].description.roster}
        for points in (baseline, played)
    )
    return claim.id in before - after


def _p_value(claim: Claim, base: Estimate, estimate: Estimate) -> float:
    """Small only if the figure has left the claim's range, and has moved as well.

    The second test keeps a claim that was luck to begin with from being blamed on a condition.
    It takes the two figures as independent, which shared deals make cautious.
    """
    if not (estimate.bounded and base.bounded):
        return 1.0
    estimate, base = _with_error(estimate), _with_error(base)
    outside = estimate.p_value(min(max(estimate.value, claim.low), claim.high))
    error = math.hypot(_widest_error(estimate), _widest_error(base))
    moved = around(estimate.value - base.value, error, min(estimate.games, base.games))
    return max(outside, moved.p_value(0.0))


def _with_error(estimate: Estimate) -> Estimate:
    """A percentile's interval comes from ranks, and has no standard error."""
    return (
        replace(estimate, error=_widest_error(estimate)) if math.isnan(estimate.error) else estimate
    )


def _widest_error(estimate: Estimate) -> float:
    """From the interval, since a rate of 0 or 1 has a standard error of 0."""
    return max(estimate.high - estimate.value, estimate.value - estimate.low) / Z


def scaled_clock(clock: Clock, factor: float) -> Clock:
    return Clock(
        turn_seconds=clock.turn_seconds * factor,
        action_seconds=clock.action_seconds * factor,
        response_seconds=clock.response_seconds * factor,
    )


def _retimed(point: Point, factor: float) -> Point:
    scaled = scaled_clock(point.description.clock, factor)
    description = point.description.model_copy(update={"clock": scaled})
    return Point(replace(point.source, description=description), point.number)
