"""Playing the patches that a search asks about. Internal."""

from collections.abc import Sequence
from typing import Final

from balancesim.patching.knobs import Patch, settings_of
from balancesim.patching.search import Trial
from balancesim.store.manifest import Sample
from balancesim.studies.game_numbers import RACING
from balancesim.studies.session import Session
from reports.inputs import PointGames
from reports.points import Point
from reports.stats.ratings import ratings
from scenarios.scenario import Scenario
from scenarios.settings.grid import make_point

_GAMES_APART: Final = 10**9  # each trial has deals of its own, so that their luck averages out
_LEAST_USE: Final = 0.25  # of its uses, that a changed skill must keep
_FEWEST_USES: Final = 20  # expected, for their lack to mean anything


def patched_point(session: Session, scenario: Scenario, patch: Patch) -> int:
    point = make_point(scenario, settings_of(patch))
    return session.add(point.scenario, point.settings)


class Trials:
    """Of `members`' ratings, against the `unchanged` games."""

    def __init__(
        self, session: Session, unchanged: Sample, members: Sequence[int], games: int
    ) -> None:
        self._session = session
        self._scenario = session.scenario(unchanged.point)
        self._members = members
        self._games = games
        self._played = 0
        [first] = session.play([unchanged])
        self._expected_uses = {k: n * games / unchanged.games for k, n in first.usage.items()}
        self.unchanged = Trial(self._trial(first).ratings)

    def _trial(self, games: PointGames) -> Trial:
        effects = ratings(Point(games))
        silenced = frozenset(
            counter.removeprefix("skill.")
            for counter, uses in self._expected_uses.items()
            if uses >= _FEWEST_USES and games.usage.get(counter, 0) < _LEAST_USE * uses
        )
        return Trial({member: effects[member] for member in self._members}, silenced)

    def __call__(self, patches: Sequence[Patch]) -> list[Trial]:
        session, samples = self._session, []
        for patch in patches:
            self._played += 1
            point = patched_point(session, self._scenario, patch)
            samples += session.samples([point], self._games, RACING + self._played * _GAMES_APART)
        return [self._trial(games) for games in session.play(samples)]
