"""Fitting how eagerly the bots use each typed skill, before it is rated. Internal."""

from typing import Any, Final

from balancesim.store.manifest import Sample
from balancesim.studies.game_numbers import TUNING
from balancesim.studies.session import Session
from reports.points import Point
from reports.stats.eagerness import gains
from reports.stats.estimates import Estimate
from scenarios.contract.registry import get_mode
from scenarios.description import Text
from scenarios.scenario import Scenario
from scenarios.settings.listing import own_skills

# In cards, or in points of score. A general change that pays is seldom smaller than the first.
LEVELS: Final = (0.75, -0.75, 2.0, -2.0)
_CLEARLY: Final = 2.24  # standard errors: one of the four passes by luck once in twenty times
_MOST_GAMES: Final = 1_500  # at each level
_SEED: Final = 0  # its own, so that a skill is played alike whatever the study's seed


def tuned(session: Session, scenario: Scenario) -> tuple[Scenario, dict[str, Any]]:
    """With the eagerness that wins clearly most, for each skill that has one; and an account."""
    skills = own_skills(scenario) if get_mode(scenario.mode).decisions else {}
    if not skills:
        return scenario, {}
    games = min(session.terms.games or _MOST_GAMES, _MOST_GAMES)
    cost = games * (1 + len(LEVELS))
    session.tell(
        Text(
            en=f"Fitting how eagerly the bots use the typed skills, on {cost:,} games.",
            zh=f"正在用 {cost:,} 局调整机器人发动新技能的积极程度。",
        )
    )
    roster = get_mode(scenario.mode).describe(scenario).roster
    owners = [each.id for each in roster if any(skill.id in skills for skill in each.skills)]
    dealt = scenario.model_copy(update={"random_lineups": True, "focus": owners})
    points = [
        session.add(dealt.model_copy(update={"eagerness": dict.fromkeys(skills, level)}), {})
        for level in (0.0, *LEVELS)
    ]
    samples = [Sample(point, _SEED, TUNING, TUNING + games) for point in points]
    usual, *others = map(Point, session.play(samples))
    found = [gains(usual, other, list(skills), scenario.lent_skill) for other in others]
    chosen = {skill: _best([each[at] for each in found]) for at, skill in enumerate(skills)}
    account = {
        "games": cost,
        "skills": [
            {"id": skill, "name": name.model_dump(), "eagerness": chosen[skill]}
            for skill, name in skills.items()
        ],
    }
    eagerness = {skill: level for skill, level in chosen.items() if level}
    return scenario.model_copy(update={"eagerness": eagerness}), account


def _best(found: list[Estimate]) -> float:
    clear = {
        level: gain.value
        for level, gain in zip(LEVELS, found, strict=True)
        if gain.value > _CLEARLY * gain.error
    }
    return max(clear, key=clear.__getitem__, default=0.0)
