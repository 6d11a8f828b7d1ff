"""`--robust` and `--expert`: a study's headline points again, under other conditions. Internal."""

from collections.abc import Sequence
from typing import Final

from balancesim.store.manifest import Outline, Sample
from balancesim.studies.conditions import Conditions, Trial
from balancesim.studies.session import Session
from reports.claims import Claim
from reports.stats.robustness import Plan
from scenarios.settings.bots import EXPERT

# Each is played again under 10 to 25 conditions.
MOST_REPEATED: Final = 12


def repeat_headline(session: Session, outline: Outline, claims: Sequence[Claim]) -> Outline:
    """The same game numbers are played, so that a difference is the condition's own."""
    numbers: set[int] = set()
    tested = []
    for claim in claims:
        if len(numbers.union(claim.points)) <= MOST_REPEATED:
            numbers.update(claim.points)
            tested.append(claim.id)
    originals = [outline.points[number] for number in sorted(numbers)]
    trials = _trials(session, [sample.point for sample in originals])
    session.foresee(scenario for _, changed in trials for scenario in changed or [])
    tried, skipped = [], []
    samples: list[Sample] = []
    for condition, changed in trials:
        if changed is None:
            skipped.append(condition)
            continue
        tried.append(condition)
        is_setting = condition.kind in ("style", "reading")
        for sample, scenario in zip(originals, changed, strict=True):
            settings = session.settings(sample.point)
            if is_setting:
                point = session.add(scenario, settings | {condition.key: condition.value})
            else:
                point = session.add(scenario, settings, f"{condition.key}: {condition.value}")
            samples.append(sample._replace(point=point))
    plan = Plan(
        claims=tested,
        points=sorted(numbers),
        conditions=tried,
        skipped=skipped,
        is_robust=session.terms.robust,
    )
    extended = Outline(
        points=outline.points,
        supporting=outline.supporting | {"robust": samples},
        details=outline.details | {"robust": plan.model_dump(mode="json")},
    )
    session.show(extended)
    session.play(samples)
    return extended


def _trials(session: Session, points: Sequence[int]) -> list[Trial]:
    if not points:
        return []
    scenarios = [session.scenario(point) for point in points]
    descriptions = [session.description(point) for point in points]
    varied = {key for point in points for key in session.settings(point)}
    conditions = Conditions(scenarios, descriptions, varied)
    trials = list(conditions.trials()) if session.terms.robust else []
    return trials + [conditions.with_bot(EXPERT)] * session.terms.expert
