"""Giving a scenario the values that its mode learns from games. Internal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from balancesim.errors import warn
from balancesim.fingerprints import point_document
from balancesim.store.cache import cache_folder, hash_of, read_cached, write_cached
from balancesim.store.manifest import Sample
from balancesim.store.run import StoredRun
from balancesim.studies.game_numbers import LEARNING
from reports.columns import USABLE
from scenarios.contract.learning import Columns, Learned, Learner
from scenarios.contract.registry import get_mode
from scenarios.description import Text
from scenarios.language import tr
from scenarios.modes.playing import play_batch
from scenarios.scenario import Scenario

DEFAULT_LEARN_GAMES: Final = 100_000
_BLOCK_GAMES: Final = 50_000
_PROBE_GAMES: Final = 20
_TRIAL_GAMES: Final = 1_000
_MOST_UPSETS: Final = 10  # in a trial; they move a value by less than its own noise


def _learner_for(scenario: Scenario) -> Learner | None:
    learner = get_mode(scenario.mode).learner()
    return learner if learner and learner.is_needed(scenario) else None


def _name(lesson: Scenario, seed: int) -> str:
    return hash_of([lesson.model_dump_json(), seed])


class Teacher:
    """Values come from the package, the run folder, the cache or a stage of games, in that order.

    They depend on the scenario alone, so a point of any study plays as a `run` of it does. Where
    they came from leaves no trace in a study's results. Nor does the study's seed: lessons have
    seeds of their own, so that one lesson serves every run.
    """

    def __init__(
        self, run: StoredRun, play: Callable[[Sequence[Sample]], None], tell: Callable[[Text], None]
    ) -> None:
        self._run = run
        self._play = play
        self._tell = tell
        self._known: dict[str, Learned] = {}
        self._trials: dict[str, NDArray[np.int32]] = {}
        self._told_once: set[Text] = set()
        self._announced: dict[str, Text] = {}  # each lesson's place in its series
        self._asked_games = run.manifest.terms.learn_games
        self._games = self._asked_games or DEFAULT_LEARN_GAMES

    def taught(self, scenario: Scenario, seed: int) -> Scenario:
        values: Learned = {}
        if learner := _learner_for(scenario):
            lesson = self._lesson(learner, scenario)
            name = _name(lesson, seed)
            if name not in self._known:
                shipped = self._shipped(learner, lesson, seed)
                self._known[name] = shipped or self._values(learner, lesson, seed)
            values = self._known[name]
        return scenario.model_copy(update={"learned": values})

    def announce(self, scenarios: Iterable[Scenario]) -> None:
        """Many lessons can take far longer than the study itself, so say it before the first."""
        names: dict[str, None] = {}
        for scenario in scenarios:
            if learner := _learner_for(scenario):
                lesson = self._lesson(learner, scenario)
                name = _name(lesson, 0)
                if name not in self._known and not self._shipped(learner, lesson, 0):
                    names[name] = None
        if (count := len(names)) < 2:
            return
        for place, name in enumerate(names, 1):
            self._announced[name] = Text(
                en=f" That is {place:,} of {count:,}.", zh=f"这是第 {place:,} 组，共 {count:,} 组。"
            )
        self._tell(
            Text(
                en=f"{count:,} variants play differently, so each needs drafters' values of its "
                f"own: {count * self._games:,} games in all, less any that are cached. A smaller "
                "--learn-games is quicker, and drafts less well.",
                zh=f"有 {count:,} 个方案的对局各不相同，须分别学习选将估值：共 "
                f"{count * self._games:,} 局（已缓存的除外）。调小 --learn-games 可以更快，"
                "但选将水平会下降。",
            )
        )

    def _lesson(self, learner: Learner, scenario: Scenario) -> Scenario:
        """Its own or, if the same sides win nearly all their games, the plainer one."""
        lesson = learner.lesson(scenario)
        plainer = learner.plainer(lesson)
        if plainer == lesson or self._games < 10 * _TRIAL_GAMES:
            return lesson
        upsets = np.count_nonzero(self._winners(lesson) != self._winners(plainer))
        return plainer if upsets <= _MOST_UPSETS else lesson

    def _winners(self, lesson: Scenario) -> NDArray[np.int32]:
        name = _name(lesson, 0)
        if name not in self._trials:
            trial = play_batch(lesson, 0, LEARNING, LEARNING + _TRIAL_GAMES)
            self._trials[name] = trial.columns["winners"].copy()
        return self._trials[name]

    def _shipped(self, learner: Learner, lesson: Scenario, seed: int) -> Learned | None:
        return learner.shipped(lesson) if seed == 0 and self._asked_games is None else None

    def _tell_once(self, message: Text) -> None:
        if message not in self._told_once:
            self._told_once.add(message)
            self._tell(message)

    def _values(self, learner: Learner, lesson: Scenario, seed: int) -> Learned:
        manifest, games = self._run.manifest, self._games
        document = point_document(lesson, {})
        # Numbered even if no game is played, so that later points' numbers never depend on that.
        point = self._run.points.add(document, {}, "Games to learn from")
        sample = Sample(point, seed, LEARNING, LEARNING + games)
        # A few games show what no version number does, such as an edited bot.
        probe = play_batch(lesson, seed, LEARNING, LEARNING + _PROBE_GAMES).columns
        results = {name: column.tolist() for name, column in probe.items()}
        key = hash_of([document["scenario"], document["fingerprint"], seed, games, results])
        if key not in manifest.lessons:
            manifest.lessons[key] = self._cached(key, games) or self._learn(
                learner, lesson, sample, key
            )
        manifest.planned = [each for each in manifest.planned if each.point != point]
        return manifest.lessons[key]

    def _cached(self, key: str, games: int) -> Learned | None:
        values = read_cached(key)
        if values is not None:
            self._tell_once(
                Text(
                    en=f"Using the drafters' values learned earlier from {games:,} games (cached).",
                    zh=f"使用此前从 {games:,} 局中学到的选将估值（来自缓存）。",
                )
            )
        return values

    def _learn(self, learner: Learner, lesson: Scenario, sample: Sample, key: str) -> Learned:
        place = self._announced.get(_name(lesson, sample.seed), Text(en="", zh=""))
        self._tell(
            Text(
                en=f"Learning the drafters' values anew from {sample.games:,} games "
                f"(--learn-games).{place.en}",
                zh=f"正在用 {sample.games:,} 局重新学习选将估值（--learn-games）。{place.zh}",
            )
        )
        self._play([sample])
        values = learner.fit(lesson, sample.seed, lambda: self._blocks(sample))
        if broken := self._run.index.broken(sample):
            # Not cached, so that the next run warns too.
            why = next(iter(self._run.index.errors(sample).values()))
            warn(
                tr(
                    "{:,} of the {:,} games to learn from broke. The first: {}",
                    broken,
                    sample.games,
                    why,
                )
            )
        elif write_cached(key, values):
            folder = cache_folder()
            self._tell_once(Text(en=f"They are cached in {folder}.", zh=f"估值已缓存于 {folder}。"))
        return values

    def _blocks(self, sample: Sample) -> Iterator[Columns]:
        for start in range(sample.start, sample.stop, _BLOCK_GAMES):
            block = sample._replace(start=start, stop=min(start + _BLOCK_GAMES, sample.stop))
            table = self._run.frame(block).filter(USABLE).drop("game").collect()
            yield {column.name: column.cast(int).to_numpy() for column in table}
