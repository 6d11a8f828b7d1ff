"""`balancesim calibrate`. Internal."""

from typing import Annotated, Any

import typer

import balancesim
from balancesim.cli.shared import ScenarioArgument, option, study_command

TableArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAMES.csv", help="A row a real game: minutes, and rounds if counted. CSV or xlsx."
    ),
]
ByOption = Annotated[
    str, option("--by", "games|rounds", "Match the time of a game, or of a round. [default: games]")
]
ToOption = Annotated[
    str | None,
    option("--to", "FILE.toml", "Where to write the scenario. [default: in the run folder]"),
]


@study_command
def command(
    scenario: ScenarioArgument,
    table: TableArgument,
    by: ByOption = "games",
    to: ToOption = None,
    **options: Any,
) -> "balancesim.Result":
    """Make the minutes match our real games.

    Fits the clock to the games that you timed, and writes it into a scenario file.
    """
    return balancesim.calibrate(scenario, table, by=by, to=to, **options)
