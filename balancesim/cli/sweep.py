"""`balancesim sweep`. Internal."""

from typing import Annotated, Any

import balancesim
from balancesim.cli.shared import ScenarioArgument, VaryOption, WhereOption, option, study_command

_MEASURE = "A further figure to follow, such as rating.guojia or comeback_rate. Repeatable."


@study_command
def command(
    scenario: ScenarioArgument,
    vary: VaryOption = None,
    where: WhereOption = None,
    measure: Annotated[list[str] | None, option("--measure", "NAME", _MEASURE)] = None,
    **options: Any,
) -> "balancesim.Result":
    """What do these knobs do?

    Plays every combination of the varied values, all on the same line-ups and opening decks.
    """
    return balancesim.sweep(
        scenario, vary or (), where=where or (), measure=measure or (), **options
    )
