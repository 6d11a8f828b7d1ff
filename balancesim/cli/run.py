"""`balancesim run`. Internal."""

from typing import Any

import balancesim
from balancesim.cli.shared import ScenarioArgument, study_command


@study_command
def command(scenario: ScenarioArgument, **options: Any) -> "balancesim.Result":
    """Is it fair, how long does it take, how does it end?"""
    return balancesim.run(scenario, **options)
