"""Dealing the members of the roster whom a study names in every game. Internal."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Final

from balancesim.errors import InputError
from balancesim.studies.study import GivenPoint
from scenarios.contract.registry import get_mode
from scenarios.description import Description
from scenarios.language import tr
from scenarios.names import Vocabulary, plain
from scenarios.scenario import Scenario
from scenarios.settings.describing import describe

RATING: Final = re.compile(r"\s*(?:rating|评分|强度)\.([^<>=≤≥]+)", re.IGNORECASE)


def member_named(description: Description, name: str) -> str:
    return Vocabulary(description.roster_noun, description.roster).resolve(name.strip())


def dealt_at_random(scenario: Scenario) -> tuple[Scenario, Description]:
    dealt = scenario.model_copy(update={"random_lineups": True})
    description = describe(dealt)
    if not description.slots or len(description.roster) < 2:
        noun = description.roster_noun
        raise InputError(
            tr("There is nobody to compare: the scenario must deal two or more {}s.", noun)
        )
    return dealt, description


def focused(points: Sequence[GivenPoint], measures: Iterable[str]) -> list[GivenPoint]:
    """So that each `rating.NAME` among these measures or targets can be measured."""
    names = [found[1] for text in measures if (found := RATING.match(plain(text)))]
    if not names:
        return list(points)
    found_points = []
    for point in points:
        dealt, description = dealt_at_random(point.scenario)
        if not get_mode(dealt.mode).deals_to_any_side(dealt):
            raise InputError(
                tr(
                    "rating.NAME needs line-ups in which anyone may be on any side, and here "
                    "each side has its own; try `balancesim strength --focus NAME`"
                )
            )
        focus = list(dict.fromkeys(member_named(description, name) for name in names))
        found_points.append(replace(point, scenario=dealt.model_copy(update={"focus": focus})))
    return found_points
