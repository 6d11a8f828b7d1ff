"""Cutting games into chunks by how fast they have turned out to be. Internal."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from typing import Final

from balancesim.adapters.active import active_files
from balancesim.runner.worker import Chunk, Played
from balancesim.store.manifest import Sample

# Handing a chunk over costs about a millisecond.
_CHUNK_SECONDS: Final = 0.4
_SHORTEST_CHUNK: Final = 0.02
_FIRST_CHUNK: Final = 8  # games, while nothing is known


class Pace:
    """Seconds a game, lately: at each point, and at whichever was played last."""

    def __init__(self) -> None:
        self.latest: float | None = None
        self._by_point: dict[int, float] = {}

    def note(self, played: Played) -> None:
        seconds = max(played.seconds / (played.batch.stop - played.batch.start), 1e-6)
        point = played.sample.point
        self.latest = self._by_point[point] = (self._by_point.get(point, seconds) + seconds) / 2

    def at(self, point: int) -> float | None:
        return self._by_point.get(point, self.latest)


class ChunkQueue:
    """An iterator of chunks, which a pool's own thread may draw on."""

    def __init__(
        self, gaps: Iterable[Sample], scenario_json: Callable[[int], str], pace: Pace, workers: int
    ) -> None:
        self._waiting = deque(gaps)
        self._scenario_json = scenario_json
        self._plugins = active_files()
        self._pace = pace
        self._workers = workers
        self._lock = threading.Lock()
        self.games_left = sum(gap.games for gap in self._waiting)

    def __iter__(self) -> "ChunkQueue":
        return self

    def __next__(self) -> Chunk:
        with self._lock:
            if not self._waiting:
                raise StopIteration
            gap = self._waiting.popleft()
            stop = min(gap.stop, gap.start + self._size(gap.point))
            if stop < gap.stop:
                self._waiting.appendleft(gap._replace(start=stop))
            self.games_left -= stop - gap.start
        return Chunk(gap._replace(stop=stop), self._scenario_json(gap.point), self._plugins)

    def note(self, played: Played) -> None:
        """Learn from a finished chunk, and take back the games that it had no time for."""
        rest = played.sample._replace(start=played.batch.stop)
        with self._lock:
            self._pace.note(played)
            if rest.games:
                self._waiting.appendleft(rest)
                self.games_left += rest.games

    def _size(self, point: int) -> int:
        # Chunks shrink towards the end, so that all workers finish together.
        share = self.games_left if self._workers == 1 else self.games_left // (4 * self._workers)
        pace = self._pace.at(point)
        if pace is None:
            return max(1, min(_FIRST_CHUNK, share))
        return max(1, int(min(_CHUNK_SECONDS / pace, max(share, _SHORTEST_CHUNK / pace))))
