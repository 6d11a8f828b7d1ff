"""`balancesim sweep`. Internal."""

from typing import Any

import balancesim
from balancesim.cli.shared import ScenarioArgument, VaryOption, WhereOption, study_command


@study_command
def command(
    scenario: ScenarioArgument, vary: VaryOption = None, where: WhereOption = None, **options: Any
) -> "balancesim.Result":
    """What do these knobs do?

    Plays every combination of the varied values, all on the same line-ups and opening decks.
    """
    return balancesim.sweep(scenario, vary or (), where=where or (), **options)
