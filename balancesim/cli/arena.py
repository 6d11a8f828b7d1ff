"""`balancesim arena`. Internal."""

from typing import Annotated, Any

import balancesim
from balancesim.cli.shared import ScenarioArgument, option, study_command

_BOT = "A bot, a style or a weights file. Repeatable. [default: scripted, naive, random]"


@study_command
def command(
    scenario: ScenarioArgument,
    bots: Annotated[list[str] | None, option("--bot", "BOT", _BOT)] = None,
    **options: Any,
) -> "balancesim.Result":
    """How good are the bots?

    Plays each against each, on every side in turn and on the same deals. --games is the deals.
    """
    return balancesim.arena(scenario, bots or (), **options)
