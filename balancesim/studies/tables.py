"""`tune --for`: the tables that one setting must serve. Internal."""

import os
from collections.abc import Mapping, Sequence

from balancesim.errors import InputError
from balancesim.options import PathLike
from balancesim.studies.compare import variant_point, variant_text
from balancesim.studies.launch import Launch
from scenarios.errors import located, quoted
from scenarios.language import tr
from scenarios.names import plain
from scenarios.scenario import Scenario

# A preset or a file; or settings, as "team_size=2 npc_count=0" or {"team_size": 2}
Served = PathLike | Mapping[str, object]

MAX_TABLES = 8


def table_name(table: Served) -> str:
    return variant_text(table) if isinstance(table, Mapping) else os.fspath(table)


def served_tables(launch: Launch, source: PathLike, given: Sequence[Served]) -> dict[str, Scenario]:
    """By name. One alone is set beside the scenario as it is."""
    base = launch.load(source)
    found = {os.fspath(source): base} if len(given) < 2 else {}
    with located(source="--for"):
        if len(given) > MAX_TABLES:
            raise InputError(tr("give at most {}", MAX_TABLES))
        for table in given:
            name = table_name(table)
            if name in found:
                raise InputError(tr("{} is there twice; give another table", quoted(name)))
            if isinstance(table, Mapping) or ("=" in plain(name) and not os.path.exists(name)):
                found[name] = variant_point(base, name, "--for").scenario
            else:
                found[name] = launch.load(table)
            if found[name].mode != base.mode:
                raise InputError(
                    tr("{} is played as {}, and not as {}", name, found[name].mode, base.mode)
                )
    return found
