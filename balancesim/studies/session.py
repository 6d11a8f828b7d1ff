"""What a study plays its games through. Internal."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Final

from balancesim.errors import InputError, warn
from balancesim.fingerprints import playable_scenario, point_document
from balancesim.runner.runner import Runner
from balancesim.store.games import merged
from balancesim.store.manifest import Outline, Sample
from balancesim.store.run import StoredRun
from balancesim.studies.game_numbers import MEASURING
from balancesim.studies.lessons import Teacher
from reports.inputs import PointGames
from reports.precision import widest_half_width
from scenarios.contract.registry import get_mode
from scenarios.description import Description, Text, Value
from scenarios.language import tr
from scenarios.limits import MAX_GAMES
from scenarios.scenario import Scenario

_FIRST_BOUNDARY: Final = 200
_Z: Final = 1.96


class Session:
    """Points are numbers, given out by `add`; the study's first ones are in `points`."""

    def __init__(self, run: StoredRun, runner: Runner, claim_folder: Callable[[], Path]) -> None:
        self._run = run
        self._runner = runner
        self._claim_folder = claim_folder
        self._games_expected = 0
        self.terms = run.manifest.terms
        self._teacher = Teacher(run, self._play, runner.tell)

    @cached_property
    def points(self) -> list[int]:
        """Any values that their games need are learned first, as a stage."""
        given = self._run.manifest.given
        if get_mode(self.description(given[0]).mode.id).learner() is None:
            return list(given)
        self.foresee(map(self.scenario, given))
        return [
            self.add(self.scenario(point), self.settings(point), self._run.points[point].name)
            for point in given
        ]

    @property
    def folder(self) -> Path:
        """Made at the first need, so that a study refused before its first game leaves none."""
        return self._claim_folder()

    def foresee(self, scenarios: Iterable[Scenario]) -> None:
        """Say what learning will cost, before these are added one by one."""
        self._teacher.announce(scenarios)

    def add(
        self, scenario: Scenario, settings: dict[str, Value], name: str = "", lesson_seed: int = 0
    ) -> int:
        """A further point. Adding the same again gives the same number, and so the same games.

        It gets the learned values that a `run` of it would have, whatever it came with.
        """
        return self._number(self._teacher.taught(scenario, lesson_seed), settings, name)

    def add_trial(self, scenario: Scenario, settings: dict[str, Value]) -> int:
        """A taught point with other bots in its seats, where only their gap matters.

        It keeps its values unless `--learn-each` is given: they suit its rules, and both sides
        draft by them.
        """
        if self.terms.learn_each:
            return self.add(scenario, settings)
        return self._number(scenario, settings, "")

    def _number(self, scenario: Scenario, settings: dict[str, Value], name: str) -> int:
        return self._run.points.add(point_document(scenario, settings), settings, name)

    def scenario(self, point: int) -> Scenario:
        return playable_scenario(self._run, point)

    def description(self, point: int) -> Description:
        return self._run.points.description(point)

    def settings(self, point: int) -> dict[str, Value]:
        return self._run.points[point].settings

    def samples(
        self, points: Iterable[int], games: int, start: int = MEASURING, seed: int | None = None
    ) -> list[Sample]:
        """The same game numbers at each point, by default on the study's seed."""
        seed = self.terms.seed if seed is None else seed
        return [Sample(point, seed, start, start + games) for point in points]

    def play(self, samples: Sequence[Sample]) -> list[PointGames]:
        """One stage. Only games not yet stored are played, so a race may ask for more and more."""
        self._play(samples)
        return [self._run.point_games(sample) for sample in samples]

    def games(self, sample: Sample) -> PointGames:
        """The games of a sample that has been played."""
        return self._run.point_games(sample)

    def games_played(self) -> int:
        """In all stages so far."""
        return self._run.games_played()

    def expect(self, games: int) -> None:
        """Tell the progress bar how many games all stages together are likely to take."""
        self._games_expected = games

    def tell(self, message: Text) -> None:
        """Say on standard error what a long step without games is doing."""
        self._runner.tell(message)

    def show(self, outline: Outline) -> None:
        """Say what a report should show if the run is stopped in the stages to come."""
        self._run.manifest.outline = outline

    def measure(
        self,
        points: Sequence[int],
        start: int = MEASURING,
        outline: Callable[[list[Sample]], Outline] = lambda samples: Outline(points=samples),
    ) -> Outline:
        """Play `--games` at each point, or until `--precision` is reached at all of them."""
        precision, before = self.terms.precision, self._run.games_planned()
        if precision is None:
            most = self.terms.games or 0
            boundaries: Iterable[int] = [most]
        else:
            at_even_odds = math.ceil((_Z / 2 / precision) ** 2)
            # Far beyond what any interval needs: reached only if most games break.
            most = self.terms.games or 4 * at_even_odds
            refuse_too_many(min(most, at_even_odds) * len(points))
            boundaries = precision_boundaries(most)
        for games in boundaries:
            samples = self.samples(points, games, start)
            self.show(outline(samples))
            self._play(samples)
            if precision is not None:
                width = next((w for w in self._half_widths(samples) if w > precision), None)
                if width is None:
                    break
                self.expect(before + len(points) * min(most, int(games * (width / precision) ** 2)))
        else:
            if precision is not None:
                warn(tr("--precision {} was not reached in {:,} games a point.", precision, most))
        return outline(samples)

    def _half_widths(self, samples: Iterable[Sample]) -> Iterator[float]:
        for sample in samples:
            yield widest_half_width(self._run.frame(sample), self.description(sample.point))

    def _play(self, samples: Sequence[Sample]) -> None:
        run, stage = self._run, merged(samples)
        run.manifest.planned = merged([*run.manifest.planned, *stage])
        refuse_too_many(run.games_planned())
        if any(run.index.missing(sample) for sample in stage):
            run.manifest.write(self.folder)
            self._runner.play(stage, max(self._games_expected, run.games_planned()))


def precision_boundaries(most: int) -> Iterator[int]:
    """Where `--precision` looks at the intervals: in steps of about a fifth, at round numbers."""
    games = _FIRST_BOUNDARY
    while games < most:
        yield games
        games += max(1, games // (5 * _FIRST_BOUNDARY)) * _FIRST_BOUNDARY
    yield most


def refuse_too_many(games: int) -> None:
    if games > MAX_GAMES:
        raise InputError(
            tr(
                "That comes to {:,} games, and the limit is {:,}. Ask for fewer points, fewer "
                "--games or less --precision.",
                games,
                MAX_GAMES,
            )
        )
