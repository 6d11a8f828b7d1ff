"""Storing a scenario with all that decides its games, and taking it out again. Internal."""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from balancesim import __version__
from balancesim.errors import InputError
from balancesim.store.run import StoredRun
from scenarios.describing import describe
from scenarios.playing import fingerprint
from scenarios.scenario import Scenario


def point_document(scenario: Scenario, varied: Iterable[str]) -> dict[str, Any]:
    return {
        "scenario": scenario.model_dump(mode="json"),
        "description": describe(scenario, varied).model_dump(mode="json"),
        "fingerprint": {"rules": fingerprint(scenario)},
    }


def playable_scenario(run: StoredRun, point: int) -> Scenario:
    """A stored point's scenario, unless this release would play its games differently."""
    document = run.points.document(point)
    try:
        scenario = Scenario.model_validate(document["scenario"])
        current = fingerprint(scenario)
    except (ValidationError, InputError) as error:
        raise _refusal(run, "its scenario is not one that this release can play") from error
    stored = document["fingerprint"]["rules"]
    if current != stored:
        mode, then, _ = stored.split("/")
        now = current.split("/")[1]
        if then == now:
            raise _refusal(run, "its cards and tables are not the ones that it was played with")
        raise _refusal(
            run, f"the rules or bots of {mode} have changed, from behaviour version {then} to {now}"
        )
    return scenario


def _refusal(run: StoredRun, why: str) -> InputError:
    return InputError(
        f"The games of {run.folder} cannot be played again, as its fingerprint differs: {why}. "
        f"It was made by balancesim {run.manifest.release}, and this is {__version__}. "
        "`report` and `export` still work on it."
    )
