"""`balancesim balance`. Internal."""

from typing import Annotated, Any

import balancesim
from balancesim.cli.shared import STUDY_OPTIONS, ScenarioArgument, option, study_command

_CHANGES = "The most numbers to change. [default: 8]"
_LOCK = "Leave alone a general, a skill, a key, all hp, or all texts. Repeatable."
_TO = "Where to write the patched scenario. [default: in the run folder]"


def _balance(
    scenario: ScenarioArgument,
    changes: Annotated[str | None, option("--changes", "N", _CHANGES)] = None,
    lock: Annotated[list[str] | None, option("--lock", "NAME", _LOCK)] = None,
    to: Annotated[str | None, option("--to", "FILE.toml", _TO)] = None,
    **options: Any,
) -> "balancesim.Result":
    """Which few changes would narrow the whole roster?

    Learns what each HP and each number in a skill is worth, chooses a patch, and confirms it on
    --games fresh games (60,000 by default). In all it plays about twelve times as many.
    """
    return balancesim.balance(scenario, changes=changes, lock=lock or (), to=to, **options)


command = study_command(_balance, [name for name in STUDY_OPTIONS if name != "precision"])
