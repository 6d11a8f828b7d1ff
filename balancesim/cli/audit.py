"""`balancesim audit`. Internal."""

from typing import Annotated, Any

import balancesim
from balancesim.cli.shared import STUDY_OPTIONS, ScenarioArgument, option, study_command

_PLAYOUTS = "Play-outs with which search judges a decision. [default: 100]"


def _audit(
    scenario: ScenarioArgument,
    playouts: Annotated[str | None, option("--playouts", "N", _PLAYOUTS)] = None,
    **options: Any,
) -> "balancesim.Result":
    """What do the bots throw away?

    Search judges one decision of each game (4,000 by default). The losses are added up by kind of
    decision and by skill, and the worst are shown.
    """
    return balancesim.audit(scenario, playouts=playouts, **options)


command = study_command(_audit, [name for name in STUDY_OPTIONS if name != "precision"])
