"""How good are the bots? Internal."""

import os
from collections.abc import Sequence
from itertools import permutations
from typing import Final, Unpack

from balancesim.commandline import repeated
from balancesim.errors import InputError
from balancesim.options import Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.launch import Launch
from balancesim.studies.seating import bot_named, seated
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import Study
from reports.stats.matches import seatings
from scenarios.contract.registry import get_mode
from scenarios.errors import quoted
from scenarios.language import tr

DEFAULT_BOTS: Final = ("scripted", "naive", "random")
MAX_BOTS: Final = 12


class Arena(Study):
    kind = "arena"
    bots: list[str]
    seatings: list[tuple[int, ...]]  # for each point, each side's position in `bots`

    def conduct(self, session: Session) -> Outline:
        details = self.model_dump(mode="json")
        return session.measure(
            session.points, outline=lambda samples: Outline(points=samples, details=details)
        )


def arena(scenario: PathLike, bots: Sequence[PathLike] = (), **options: Unpack[Options]) -> Result:
    """Play each bot (a name, a style or a weights file) against each, on every side in turn."""
    launch = Launch(options)
    loaded = launch.load(scenario)
    given = [bots] if isinstance(bots, str | os.PathLike) else list(bots) or DEFAULT_BOTS
    if not 2 <= len(given) <= MAX_BOTS:
        raise InputError(
            tr(
                "--bot: an arena takes 2 to {} bots, not {}; give, say, --bot scripted --bot "
                "random",
                MAX_BOTS,
                len(given),
            )
        )
    names: list[str] = []
    for each in given:
        loaded, bot = bot_named(loaded, os.fspath(each))
        if bot.name in names:
            raise InputError(tr("--bot: {} is given twice; keep one", quoted(bot.name)))
        names.append(bot.name)
    sides = len(get_mode(loaded.mode).sides)
    pairs = permutations(range(len(names)), 2)
    tables = list(dict.fromkeys(each for a, b in pairs for each in seatings(a, b, sides)))
    refuse_too_many(len(tables) * (launch.terms.games or 0))
    return launch.start(
        Arena(bots=names, seatings=tables),
        [seated(loaded, [names[bot] for bot in table]) for table in tables],
        [os.fspath(scenario), *repeated("--bot", names)],
    )
