"""Worker processes on this machine, through joblib. Internal."""

import os
import signal
import sys
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from typing import Final, Protocol, TypeVar

from balancesim.errors import warn
from balancesim.runner.worker import Chunk, Played, play_chunk, start_worker
from scenarios.language import tr

T = TypeVar("T")
R = TypeVar("R")

_SAFE_PATH: Final = "PYTHONSAFEPATH"


class WorkerLostError(Exception):
    """A worker died, and the chunks under way are gone."""


class Pool(Protocol):
    @property
    def workers(self) -> int: ...

    def play(self, chunks: Iterator[Chunk]) -> Generator[Played]:
        """Results in any order. Closing the generator abandons the chunks under way."""


class LocalPool:
    def __init__(self, jobs: int | None) -> None:
        from joblib import cpu_count

        cores: int = cpu_count()
        self.workers = min(jobs or cores, max(8, 2 * cores))
        if jobs is not None and jobs > self.workers:
            warn(
                tr(
                    "There are {} usable cores, so --jobs {} is cut to {}.",
                    cores,
                    jobs,
                    self.workers,
                )
            )

    def play(self, chunks: Iterator[Chunk]) -> Generator[Played]:
        with _children_skip_current_folder():  # throughout, as joblib may replace a worker
            yield from self._each(play_chunk, chunks, "generator_unordered")

    def map(self, work: Callable[[T], R], jobs: Iterable[T]) -> list[R]:
        """For other work than games to store. The results are in order."""
        with _children_skip_current_folder():
            return list(self._each(work, jobs, "generator"))

    def _each(self, work: Callable[[T], R], jobs: Iterable[T], order: str) -> Generator[R]:
        from joblib import Parallel, delayed
        from joblib.externals.loky import BrokenProcessPool

        parallel = Parallel(
            n_jobs=self.workers,
            backend="loky",
            return_as=order,
            batch_size=1,
            max_nbytes=None,
            initializer=start_worker,
            initargs=(os.getpid(), list(sys.path)),  # workers are reused while these are the same
        )
        results = None
        try:
            with _children_start_deaf():
                results = parallel(delayed(work)(job) for job in jobs)
            for result in results:  # noqa: UP028 - `yield from` would close it, with a warning
                yield result
        except BrokenProcessPool as error:
            raise WorkerLostError from error
        finally:
            if results is not None:
                with warnings.catch_warnings(action="ignore"):
                    results.close()  # kills the workers, if any are still busy


@contextmanager
def _children_skip_current_folder() -> Iterator[None]:
    """Workers and resource trackers start by `python -m` or `-c`, which look there first."""
    before = os.environ.get(_SAFE_PATH)
    os.environ[_SAFE_PATH] = "1"
    try:
        yield
    finally:
        if before is None:
            os.environ.pop(_SAFE_PATH, None)
        else:
            os.environ[_SAFE_PATH] = before


@contextmanager
def _children_start_deaf() -> Iterator[None]:
    """Hold Ctrl-C back from new workers, which would print a traceback while they start."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    from multiprocessing import resource_tracker

    from joblib.externals.loky.backend import resource_tracker as loky_tracker

    # Starting either helper process would lift the mask again.
    resource_tracker.ensure_running()
    loky_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
