"""The one writer of a run folder. Internal."""

import itertools
import os
import time
from pathlib import Path
from typing import Final

from filelock import FileLock, Timeout

from balancesim.errors import InputError
from balancesim.store.damage import damaged
from balancesim.store.files import UNFINISHED, why_not_written
from balancesim.store.run import SHARDS, StoredRun
from balancesim.store.shards import write_shard
from scenarios.language import tr
from scenarios.modes.batch import Batch

RUNS: Final = Path("runs")

_LOCK: Final = ".lock"
# Together these bound the parent's memory and the size of a shard's footer.
_MOST_ROWS: Final = 65_536
_MOST_POINTS: Final = 64
# A shard is written after a tenth of the time so far, within these bounds. A kill then costs
# little, and a long run still makes few files.
_SHORTEST_WAIT: Final = 1.0
_LONGEST_WAIT: Final = 60.0


def refuse_unless_free(folder: Path) -> None:
    """Check, without making it, that a new run could go in this folder."""
    try:
        if folder.is_dir() and any(not _is_litter(path) for path in folder.iterdir()):
            raise InputError(
                tr(
                    "{} is not empty, and a run is never overwritten. Choose another --out, or "
                    "go on with an earlier run by `balancesim resume`.",
                    folder,
                )
            )
        nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    except OSError as error:
        raise InputError(tr("{} cannot hold a run: {}.", folder, error)) from error
    if not nearest.is_dir():
        raise InputError(tr("{} cannot hold a run: {} is a file.", folder, nearest))
    if not os.access(nearest, os.W_OK):
        raise InputError(tr("{} cannot hold a run: {} is not writable.", folder, nearest))


def make_folder(wanted: Path | None, label: str) -> Path:
    """Make the folder that was asked for, or else a new one under runs/."""
    try:
        if wanted is not None:
            wanted.mkdir(parents=True, exist_ok=True)
            return wanted
        RUNS.mkdir(exist_ok=True)
        stem = f"{time.strftime('%Y%m%d-%H%M%S')}-{label}"
        attempts = itertools.count(2)
        folder = RUNS / stem
        while not _made(folder):
            folder = RUNS / f"{stem}-{next(attempts)}"
        return folder
    except OSError as error:
        raise InputError(
            tr(
                "{} cannot be made: {}. Choose another place with --out.",
                wanted or RUNS,
                error,
            )
        ) from error


def lock_folder(folder: Path) -> FileLock:
    """Take the folder's lock, which the system frees if this process dies."""
    _refuse_ways_out(folder)
    lock = FileLock(folder.absolute() / _LOCK, blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(tr("{} is being written by another balancesim process.", folder)) from None
    except OSError as error:
        raise InputError(tr("{} cannot be written: {}.", folder, why_not_written(error))) from error
    return lock


def _refuse_ways_out(folder: Path) -> None:
    """Whatever is written through a link lands outside the folder."""
    for name, is_right in ((_LOCK, Path.is_file), (SHARDS, Path.is_dir)):
        path = folder / name
        # Windows' junctions are no symlinks, but they resolve as those do.
        if path.is_symlink() or path.resolve() != folder.resolve() / name:
            raise InputError(tr("{} is a link, and a run writes only in its own folder.", path))
        if path.exists() and not is_right(path):
            raise damaged(
                folder, tr("{} is not a {}", name, tr("file") if name == _LOCK else tr("folder"))
            )


def remove_litter(run: StoredRun) -> None:
    """Remove damaged shards, and what a killed writer left half written."""
    drafts = [*run.path.glob(f".*{UNFINISHED}"), *run.shards.glob(f".*{UNFINISHED}")]
    for path in drafts + run.index.damaged:
        if path.is_symlink() or not path.is_dir():
            path.unlink()
    run.index.damaged.clear()


class ShardWriter:
    """Gathers batches and writes them out now and then."""

    def __init__(self, run: StoredRun) -> None:
        self._run = run
        self._waiting: list[tuple[int, int, Batch]] = []
        self._points: set[int] = set()
        self._rows = 0
        self._began = self._written = time.monotonic()

    def add(self, point: int, seed: int, batch: Batch) -> None:
        self._waiting.append((point, seed, batch))
        self._points.add(point)
        self._rows += batch.stop - batch.start
        now = time.monotonic()
        wait = min(max((now - self._began) / 10, _SHORTEST_WAIT), _LONGEST_WAIT)
        full = self._rows >= _MOST_ROWS or len(self._points) >= _MOST_POINTS
        if full or now - self._written >= wait:
            self.flush()

    def flush(self) -> None:
        waiting, self._waiting, self._points, self._rows = self._waiting, [], set(), 0
        if waiting:
            index, folder = self._run.index, self._run.shards
            folder.mkdir(exist_ok=True)
            index.next_shard += 1
            index.add(write_shard(folder, index.next_shard - 1, self._run.manifest.id, waiting))
        self._written = time.monotonic()


def _is_litter(path: Path) -> bool:
    return path.name == _LOCK or path.name.endswith(UNFINISHED)


def _made(folder: Path) -> bool:
    try:
        folder.mkdir()
    except FileExistsError:
        return False
    return True
