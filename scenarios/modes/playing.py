"""Playing a scenario's games."""

import hashlib
import json
from array import array
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from scenarios.contract.mode import Event, Mode, Player
from scenarios.contract.registry import ADDITIONS, Addition, get_mode
from scenarios.contract.study_columns import description_of
from scenarios.description import Description
from scenarios.language import Lang
from scenarios.modes.batch import BROKEN, STANDARD_COLUMNS, Batch
from scenarios.scenario import Scenario


@dataclass(frozen=True)
class Replay:
    events: list[Event]  # up to the break, in a game that broke
    row: dict[str, int]
    error: str | None


@dataclass(frozen=True)
class _Setup:
    player: Player
    columns: list[str]
    usable: list[str]

    def play(
        self, seed: int, game: int, events: list[Event] | None
    ) -> tuple[list[int], str | None]:
        try:
            row = list(self.player.play(seed, game, events))
            if len(row) != len(self.columns):
                raise ValueError(f"the game gave {len(row)} columns, not {len(self.columns)}")
        except Exception as error:
            broken = [BROKEN if column == "reason" else 0 for column in self.columns]
            return broken, f"{type(error).__name__}: {error}"
        return row, None


@lru_cache(maxsize=32)
def _cached_setup(scenario_json: str, _additions: tuple[Addition, ...]) -> _Setup:
    scenario = Scenario.model_validate_json(scenario_json)
    mode = get_mode(scenario.mode)
    description = description_of(mode, scenario)
    own = [column.id for column in (*description.slots, *description.columns)]
    usable = [item.id for item in description.usable]
    return _Setup(_player(mode, scenario, description), [*STANDARD_COLUMNS, *own], usable)


def _player(mode: Mode, scenario: Scenario, description: Description) -> Player:
    if scenario.audit is None:
        return mode.player(scenario)
    from scenarios.modes.auditing import AuditedPlayer  # it imports the engine

    return AuditedPlayer(mode, scenario, scenario.audit, description)


def _setup(scenario: Scenario) -> _Setup:
    # A notebook may load a plugin again after editing it.
    added = ADDITIONS[get_mode(scenario.mode).game]
    additions = (*added.bots.values(), *added.drafters.values(), *added.skills.values())
    return _cached_setup(scenario.model_dump_json(), additions)


def play_batch(scenario: Scenario, seed: int, start: int, stop: int) -> Batch:
    """Games `start` up to `stop`. One that raises becomes a BROKEN row, with its message."""
    setup = _setup(scenario)
    setup.player.take_usage()  # left by a replay, or by an interrupted batch
    rows = array("i")
    errors = {}
    for game in range(start, stop):
        row, error = setup.play(seed, game, None)
        rows.fromlist(row)
        if error is not None:
            errors[game] = error
    table = np.array(rows, dtype=np.int32).reshape(-1, len(setup.columns)).T.copy()
    usage = dict.fromkeys(setup.usable, 0)
    usage |= {key: count for key, count in setup.player.take_usage().items() if count}
    return Batch(start, stop, dict(zip(setup.columns, table, strict=True)), usage, errors)


def replay(scenario: Scenario, seed: int, game: int) -> Replay:
    setup = _setup(scenario)
    events: list[Event] = []
    row, error = setup.play(seed, game, events)
    return Replay(events, dict(zip(setup.columns, row, strict=True)), error)


def narrate(scenario: Scenario, events: list[Event], lang: Lang = "en") -> list[str]:
    """The lines of a game log. They hold users' names: print them as plain text."""
    return get_mode(scenario.mode).narrate(scenario, events, lang)


def fingerprint(scenario: Scenario) -> str:
    """`mode/behaviour version/content hash`. While it stays the same, so do the games."""
    trees = {
        f"{table}.{row_id}": each.tree
        for table, texts in scenario.texts.items()
        for row_id, each in texts.items()
    }
    content = json.dumps({**scenario.content, **trees}, sort_keys=True).encode()
    version = get_mode(scenario.mode).version
    return f"{scenario.mode}/{version}/{hashlib.sha256(content).hexdigest()[:16]}"
