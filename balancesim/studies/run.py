"""Is it fair, how long does it take, how does it end? Internal."""

import os
from typing import Unpack

from balancesim.options import Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.launch import Launch
from balancesim.studies.session import Session
from balancesim.studies.study import GivenPoint, Study


class Run(Study):
    kind = "run"

    def conduct(self, session: Session) -> Outline:
        return session.measure(session.points)


def run(scenario: PathLike, **options: Unpack[Options]) -> Result:
    """Play one scenario: a preset's name, or a TOML file."""
    launch = Launch(options)
    return launch.start(Run(), [GivenPoint(launch.load(scenario))], [os.fspath(scenario)])
