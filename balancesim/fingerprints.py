"""Storing a scenario with all that decides its games, and taking it out again. Internal."""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from balancesim import __version__
from balancesim.adapters.active import active_files
from balancesim.errors import InputError
from balancesim.store.damage import damaged
from balancesim.store.run import StoredRun
from reports.commands import joined, plugin_options
from scenarios.contract.registry import get_mode
from scenarios.contract.schema import rules_in
from scenarios.language import tr
from scenarios.modes.playing import fingerprint
from scenarios.scenario import Scenario
from scenarios.settings.describing import describe


def _plugin_hashes() -> list[str]:
    return sorted(file.digest for file in active_files())


def point_document(scenario: Scenario, varied: Iterable[str]) -> dict[str, Any]:
    plugins = {"plugins": _plugin_hashes()} if active_files() else {}
    return {
        "scenario": scenario.model_dump(mode="json"),
        "description": describe(scenario, varied).model_dump(mode="json"),
        "fingerprint": {"rules": fingerprint(scenario), **plugins},
    }


def playable_scenario(run: StoredRun, point: int) -> Scenario:
    """A stored point's scenario, unless this release would play its games differently."""
    document = run.points.document(point)
    _refuse_other_plugins(run, document["fingerprint"].get("plugins", []))
    try:
        scenario = Scenario.model_validate(document["scenario"])
        current = fingerprint(scenario)
    except (ValidationError, InputError) as error:
        raise _refusal(run, tr("its scenario is not one that this release can play")) from error
    stored = document["fingerprint"]["rules"]
    if current != stored:
        mode, then, _ = stored.split("/")
        now = current.split("/")[1]
        if then == now:
            raise _refusal(run, tr("its cards and tables are not the ones that it was played with"))
        raise _refusal(
            run,
            tr(
                "the rules or bots of {} have changed, from behaviour version {} to {}",
                mode,
                then,
                now,
            ),
        )
    return scenario


def checked_scenario(run: StoredRun, point: int) -> Scenario:
    """As `playable_scenario`, for a run from disk, whose rules no fingerprint covers."""
    scenario = playable_scenario(run, point)
    schema = get_mode(scenario.mode).rules
    for side in ("", *scenario.side_rules):
        for key, value in schema.of(scenario, side):
            try:
                if type(value) in (int, float):
                    rules_in(schema)[key].read(value)
            except InputError as error:
                raise damaged(run.folder, tr("the rule {}: {}", key, error)) from error
    return scenario


def _refuse_other_plugins(run: StoredRun, stored: list[str]) -> None:
    if _plugin_hashes() == stored:
        return
    if not stored:
        raise InputError(tr("{} was played with no plugin: leave out --plugin.", run.folder))
    others = [file.path for file in active_files() if file.digest not in stored]
    why = (
        tr("{} is not one of them, or has been edited since. ", ", ".join(others)) if others else ""
    )
    raise InputError(
        tr(
            "{} was played with plugins, and needs the same files again: {}. {}`report` and "
            "`export` work without them.",
            run.folder,
            joined(plugin_options(run.manifest.plugins)),
            why,
        )
    )


def _refusal(run: StoredRun, why: str) -> InputError:
    return InputError(
        tr(
            "The games of {} cannot be played again, as its fingerprint differs: {}. It was "
            "made by balancesim {}, and this is {}. `report` and `export` still work on it.",
            run.folder,
            why,
            run.manifest.release,
            __version__,
        )
    )
