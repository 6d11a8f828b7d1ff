"""`balancesim compare`. Internal."""

from typing import Annotated, Any

import typer

import balancesim
from balancesim.cli.shared import option, study_command

ScenariosArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="SCENARIO...", help="Presets or scenario files. The first is the baseline."
    ),
]
VariantOption = Annotated[
    list[str] | None,
    option("--variant", "CHANGES", 'The first, changed: "tower_hp=4 city_hp=7". Repeatable.'),
]


@study_command
def command(
    scenarios: ScenariosArgument, variant: VariantOption = None, **options: Any
) -> "balancesim.Result":
    """Is my house rule better than the original?

    Plays each on the same line-ups and opening decks, and says which differences are clear.
    """
    return balancesim.compare(*scenarios, variant=variant or (), **options)
