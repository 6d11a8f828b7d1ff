"""`balancesim draft`. Internal."""

from typing import Annotated, Any

import typer

import balancesim
from balancesim.cli.shared import ScenarioArgument, VaryOption, WhereOption, option, study_command

_ORDER = (
    "A pick order: 1-2-2-2-2-2-2-2-1, ABBAABBAABBAABBA, official, alternate, pairs or thue-morse. "
    "Repeatable. [default: the scenario's, and the named ones]"
)
_SEARCH = "Look among all orders that give both sides the same number of picks."
_BANS = "Advise up to N standing bans: those that leave least to the draft."


@study_command
def command(
    scenario: ScenarioArgument,
    orders: Annotated[list[str] | None, option("--order", "ORDER", _ORDER)] = None,
    search: Annotated[bool, typer.Option("--search", help=_SEARCH)] = False,
    vary: VaryOption = None,
    where: WhereOption = None,
    suggest_bans: Annotated[str | None, option("--suggest-bans", "N", _BANS)] = None,
    **options: Any,
) -> "balancesim.Result":
    """Which pick order is fairest?

    Plays each order on the same generals and decks: as played, with the first pick and the first
    move tossed for, with each other drafter, and between unequal players. --games is the size of
    each of those.
    """
    return balancesim.draft(
        scenario,
        orders or (),
        search=search,
        vary=vary or (),
        where=where or (),
        suggest_bans=suggest_bans,
        **options,
    )
