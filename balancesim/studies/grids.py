"""`--vary` and `--where`, for the studies that take them. Internal."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import islice

from balancesim.commandline import repeated, value_text
from balancesim.errors import InputError
from balancesim.options import listed
from balancesim.studies.study import GivenPoint
from scenarios.description import Value
from scenarios.language import tr
from scenarios.limits import MAX_POINTS
from scenarios.scenario import Scenario
from scenarios.settings.changes import find_key, value_at
from scenarios.settings.grid import build_grid
from scenarios.settings.options import is_text_key, parse_vary

# {"tower_hp": range(2, 11, 2)}, {"tower_hp": "2..10:2"} or ["tower_hp=2..10:2"]
Vary = Mapping[str, Iterable[object]] | Sequence[str]


def grid_points(
    scenario: Scenario, vary: Vary, where: Sequence[str]
) -> tuple[list[GivenPoint], list[str]]:
    """A grid's points, and the arguments that make it again."""
    texts = (
        [
            f"{key}={_values_text(values, '|' if is_text_key(key) else ',')}"
            for key, values in vary.items()
        ]
        if isinstance(vary, Mapping)
        else listed(vary)
    )
    if not texts:
        raise InputError(
            tr("Say what to vary, such as --vary tower_hp=2..10 or --vary max_rounds=5,9")
        )
    grid = build_grid(scenario, parse_vary(texts), listed(where))
    points = [GivenPoint(point.scenario, point.settings) for point in grid]
    return points, repeated("--vary", texts) + repeated("--where", listed(where))


def _values_text(values: object, joiner: str) -> str:
    if isinstance(values, range) and len(values) > 2 and values.step > 0:
        return f"{values[0]}..{values[-1]}" + (f":{values.step}" if values.step > 1 else "")
    if isinstance(values, str) or not isinstance(values, Iterable):
        return value_text(values)
    return joiner.join(map(value_text, islice(values, MAX_POINTS + 1)))


def todays_values(scenario: Scenario, points: Iterable[GivenPoint]) -> dict[str, Value]:
    """What the scenario itself has for the settings that the points vary."""
    found = {}
    for key in dict.fromkeys(key for point in points for key in point.settings):
        with suppress(InputError):  # a table's file, or a row that is not there yet
            found[key] = value_at(scenario, find_key(scenario, key))
    return found
