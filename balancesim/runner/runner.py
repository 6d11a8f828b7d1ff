"""Plays the games that a run folder lacks, and stores them. Internal."""

import json
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import lru_cache
from typing import Final

from balancesim.errors import RunError, warn
from balancesim.options import Sitting
from balancesim.runner.chunks import ChunkQueue, Pace
from balancesim.runner.cluster import ClusterPool
from balancesim.runner.interrupts import uninterrupted
from balancesim.runner.pool import LocalPool, Pool, WorkerLostError
from balancesim.runner.progress import Progress
from balancesim.runner.worker import Played, play_chunk
from balancesim.store.manifest import Sample
from balancesim.store.run import StoredRun
from balancesim.store.writer import ShardWriter
from scenarios.description import Text
from scenarios.language import later, tr

# Starting workers takes about a second, so less work than this is done in this process.
_WORTH_WORKERS: Final = 1.5
_SURELY_WORTH_WORKERS: Final = 5_000  # games
_DEATHS_IN_ONE_PLACE: Final = 3

UNCOMPILED: Final = later(
    "The engine that plays these games is not compiled. The results are the same, but they "
    "come many times more slowly. To mend it, install a C compiler, run `pip install .` in "
    "balancesim's source folder, and work outside that folder."
)


class Runner:
    def __init__(self, run: StoredRun, sitting: Sitting) -> None:
        self._run = run
        self._jobs = sitting.jobs
        self._cluster = None if sitting.cluster is None else ClusterPool(sitting.cluster)
        self._pool: Pool | None = self._cluster
        self._writer = ShardWriter(run)
        self._progress = Progress(sitting.lang, sitting.progress)
        self._pace = Pace()
        self._scenario_json = lru_cache(maxsize=64)(self._dump_scenario)
        self._seconds_here = 0.0
        self._warned_uncompiled = False

    def play(self, samples: Sequence[Sample], games_expected: int) -> None:
        """Return once every game of these samples, which must not overlap, is in a shard."""
        deaths: list[Sample] = []
        while gaps := self._gaps(samples):
            self._progress.plan(self._run.games_played(), games_expected)
            try:
                self._play_round(gaps)
            except WorkerLostError:
                deaths.append(self._gaps(samples)[0] if self._gaps(samples) else gaps[0])
                self._survive(deaths)

    def tell(self, message: Text) -> None:
        """A line among the progress."""
        self._progress.tell(message)

    def close(self) -> None:
        self._progress.close()
        if self._cluster is not None:
            self._cluster.close()

    def _gaps(self, samples: Sequence[Sample]) -> list[Sample]:
        return [gap for sample in samples for gap in self._run.index.missing(sample)]

    def _play_round(self, gaps: list[Sample]) -> None:
        if self._pool is None and self._wants_workers(sum(gap.games for gap in gaps)):
            pool = LocalPool(self._jobs)
            self._jobs = pool.workers
            self._pool = pool if pool.workers > 1 else None
        workers = 1 if self._pool is None else self._pool.workers
        chunks = ChunkQueue(gaps, self._scenario_json, self._pace, workers)
        results = self._play_here(chunks) if self._pool is None else self._pool.play(chunks)
        try:
            with closing(results):
                for played in results:
                    chunks.note(played)
                    self._keep(played)
        finally:
            with uninterrupted():
                self._writer.flush()

    def _play_here(self, chunks: ChunkQueue) -> Generator[Played]:
        for chunk in chunks:
            played = play_chunk(chunk)
            self._seconds_here += played.seconds
            yield played
            if self._wants_workers(chunks.games_left):
                return

    def _wants_workers(self, games: int) -> bool:
        if self._jobs is not None:
            return self._jobs > 1
        if self._pace.latest is None:
            return games >= _SURELY_WORTH_WORKERS
        return self._seconds_here + games * self._pace.latest > _WORTH_WORKERS

    def _keep(self, played: Played) -> None:
        with uninterrupted():
            if not played.compiled and self._run.manifest.compiled:
                self._run.manifest.compiled = False
                self._run.manifest.write(self._run.path)
            self._writer.add(played.sample.point, played.sample.seed, played.batch)
        if not played.compiled and not self._warned_uncompiled:
            self._warned_uncompiled = True
            warn(tr(UNCOMPILED))
        self._progress.advance(played.batch.stop - played.batch.start)

    def _survive(self, deaths: list[Sample]) -> None:
        """Go on, unless the same games keep killing their worker."""
        place = deaths[-1]
        if sum(death[:3] == place[:3] for death in deaths) >= _DEATHS_IN_ONE_PLACE:
            settings = self._run.points[place.point].settings
            raise RunError(
                tr(
                    "A worker died {} times, at or soon after game {:,}{}. The machine may be "
                    "out of memory, or a game may crash the engine.",
                    _DEATHS_IN_ONE_PLACE,
                    place.start,
                    tr(" of {}", settings) if settings else "",
                )
            )
        warn(tr("A worker died. Its games are being played again."))

    def _dump_scenario(self, point: int) -> str:
        return json.dumps(self._run.points.document(point)["scenario"])
