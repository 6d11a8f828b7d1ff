"""Which standing bans leave least to the draft? Internal."""

from typing import Any, Final

import numpy as np

from balancesim.errors import InputError
from balancesim.studies.game_numbers import CONFIRMING, RACING
from reports.stats.contrasts import Floats
from reports.stats.estimates import mean
from scenarios.contract.registry import get_mode
from scenarios.description import Description
from scenarios.scenario import Scenario
from scenarios.settings.changes import apply_settings

BANNED: Final = "banned"
_DRAFTS: Final = 4_000  # for each candidate; the winner gets five times as many fresh ones


def _edges(scenario: Scenario, banned: list[str], seed: int, numbers: range) -> Floats:
    """How far from even each draft is expected to leave the game."""
    played = apply_settings(scenario, {BANNED: banned}) if banned else scenario
    forecaster = get_mode(scenario.mode).forecaster(
        played.model_copy(update={"learned": scenario.learned})
    )
    assert forecaster is not None
    rates = forecaster(str(scenario.rules["pick_order"]), seed, numbers)
    return np.array([abs(rate - 0.5) for rate in rates])


def advise(
    scenario: Scenario, description: Description, most: int, seed: int
) -> list[dict[str, Any]]:
    """The present list and then each longer one, with its mean edge on fresh drafts."""
    standing = scenario.rules[BANNED]
    lists = [list(standing) if isinstance(standing, list) else []]
    for _ in range(most):
        longer = [[*lists[-1], each.id] for each in description.roster if each.id not in lists[-1]]
        try:
            edges = [
                _edges(scenario, each, seed, range(RACING, RACING + _DRAFTS)) for each in longer
            ]
        except InputError:  # too few are left for a draft
            break
        lists.append(longer[int(np.argmin(np.mean(edges, axis=1)))])
    found = []
    for banned in lists:
        fresh = _edges(scenario, banned, seed, range(CONFIRMING, CONFIRMING + 5 * _DRAFTS))
        edge = mean(float(fresh.sum()), float(fresh @ fresh), len(fresh))
        found.append(
            {BANNED: banned, "edge": edge.value, "error": edge.error, "drafts": len(fresh)}
        )
    return found
