"""`balancesim tune`. Internal."""

from typing import Annotated, Any

import balancesim
from balancesim.cli.shared import ScenarioArgument, VaryOption, WhereOption, option, study_command

TargetOption = Annotated[
    list[str] | None,
    option(
        "--target",
        "AIM",
        'minutes=60 (within 5%), win_rate.red=0.48..0.52 or "minutes.p90<=100". Repeatable.',
    ),
]
ToOption = Annotated[
    str | None,
    option("--to", "FILE.toml", "Where to write the winner. [default: in the run folder]"),
]
_FOR = "A scenario, or settings such as team_size=3, that the values must serve. Repeatable."


@study_command
def command(
    scenario: ScenarioArgument,
    vary: VaryOption = None,
    target: TargetOption = None,
    where: WhereOption = None,
    tables: Annotated[list[str] | None, option("--for", "TABLE", _FOR)] = None,
    to: ToOption = None,
    **options: Any,
) -> "balancesim.Result":
    """Which values should I print on the cards?

    Races every combination of the varied values toward the targets, measures the winner on
    --games fresh games, and writes it as a scenario file.
    """
    return balancesim.tune(
        scenario, vary or (), target or (), where=where or (), tables=tables or (), to=to, **options
    )
