"""What do these knobs do? Internal."""

import os
from collections.abc import Sequence
from typing import Unpack

from pydantic import Field

from balancesim.commandline import repeated
from balancesim.options import Options, PathLike, listed
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.focusing import focused
from balancesim.studies.grids import Vary, grid_points, todays_values
from balancesim.studies.launch import Launch
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import Study
from balancesim.studies.target_options import parse_measures
from scenarios.description import Value
from scenarios.errors import located
from scenarios.settings.describing import describe


class Sweep(Study):
    kind = "sweep"
    measures: Sequence[str] = ()  # besides length and wins
    today: dict[str, Value] = Field(default_factory=dict)  # of the settings that are varied

    def conduct(self, session: Session) -> Outline:
        details = {"measures": list(self.measures), "today": self.today}
        return session.measure(
            session.points, outline=lambda samples: Outline(points=samples, details=details)
        )


def sweep(
    scenario: PathLike,
    vary: Vary,
    *,
    where: Sequence[str] = (),
    measure: Sequence[str] = (),
    **options: Unpack[Options],
) -> Result:
    """Play every combination of the values in `vary` that the comparisons in `where` allow.

    `measure` adds figures that a target could name, such as "rating.guojia" or "comeback_rate".
    """
    launch = Launch(options)
    loaded = launch.load(scenario)
    points, arguments = grid_points(loaded, vary, where)
    refuse_too_many(len(points) * (launch.terms.games or 0))
    texts = [str(each) for each in listed(measure)]
    with located(source="--measure"):
        points = focused(points, texts)
    measures = parse_measures(texts, (describe(point.scenario) for point in points))
    study = Sweep(measures=measures, today=todays_values(loaded, points))
    own = [os.fspath(scenario), *arguments, *repeated("--measure", texts)]
    return launch.start(study, points, own)
