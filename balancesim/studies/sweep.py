"""What do these knobs do? Internal."""

import os
from collections.abc import Sequence
from typing import Unpack

from balancesim.options import Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.grids import Vary, grid_points
from balancesim.studies.launch import Launch
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import Study


class Sweep(Study):
    kind = "sweep"

    def conduct(self, session: Session) -> Outline:
        return session.measure(session.points)


def sweep(
    scenario: PathLike, vary: Vary, *, where: Sequence[str] = (), **options: Unpack[Options]
) -> Result:
    """Play every combination of the values in `vary` that the comparisons in `where` allow."""
    launch = Launch(options)
    points, arguments = grid_points(launch.load(scenario), vary, where)
    refuse_too_many(len(points) * (launch.terms.games or 0))
    return launch.start(Sweep(), points, [os.fspath(scenario), *arguments])
