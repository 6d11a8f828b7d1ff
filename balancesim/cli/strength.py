"""`balancesim strength`. Internal."""

from typing import Annotated, Any

import balancesim
from balancesim.cli.shared import ScenarioArgument, option, study_command

_MEND = "Try simple mends on the N furthest outliers; each mend plays --games. [default: 4]"
_AUDIT = "Further games in which search judges how the skills are played. [default: --games / 4]"
_FOCUS = "Spend the games on this one: its rating, its parts, and changes that would make it fair."
_OF = "Rate the cards, monsters or events instead, as chance deals them."


@study_command
def command(
    scenario: ScenarioArgument,
    mend: Annotated[str | None, option("--mend", "N", _MEND)] = None,
    audit: Annotated[str | None, option("--audit", "N", _AUDIT)] = None,
    focus: Annotated[str | None, option("--focus", "NAME", _FOCUS)] = None,
    of: Annotated[str | None, option("--of", "KIND", _OF)] = None,
    **options: Any,
) -> "balancesim.Result":
    """Which generals or characters are too strong or too weak?

    Deals the line-ups at random, and measures what each adds to its side's win rate.
    """
    return balancesim.strength(scenario, mend=mend, audit=audit, focus=focus, of=of, **options)
