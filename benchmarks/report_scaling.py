"""How a report's time and memory grow with the number of games.

    python benchmarks/report_scaling.py [GAMES ...]

Each size is a sweep of made-up games in Parquet shards, reported in a process of its own.
"""

import multiprocessing
import resource
import sys
import tempfile
import time
from pathlib import Path

import polars as pl

from reports.report import Report

sys.path.append(str(Path(__file__).parents[1] / "tests" / "support"))
import made_up

TOWER_HP = (2, 4)
SHARD = 50_000


def write_shards(folder: Path, games: int) -> None:
    for hp in TOWER_HP:
        shard = made_up.games(SHARD, rounds=10 + 2 * hp, noise=hp)
        for start in range(0, games // len(TOWER_HP), SHARD):
            renumbered = shard.with_columns(pl.col("game") + start)
            renumbered.write_parquet(folder / f"{hp}-{start:012}.parquet")


def report(folder: Path) -> tuple[float, float]:
    """Seconds to make the JSON and the PDF, and the peak megabytes."""
    points = [
        made_up.point(settings={"tower_hp": hp}, table=pl.scan_parquet(folder / f"{hp}-*.parquet"))
        for hp in TOWER_HP
    ]
    start = time.perf_counter()
    analysed = Report(made_up.study(points))
    analysed.json()
    analysed.pdf()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    sizes = [int(float(size)) for size in sys.argv[1:]] or [100_000, 1_000_000, 10_000_000]
    first = None
    print(f"{'games':>12} {'seconds':>8} {'ratio':>6} {'peak MB':>8} {'ratio':>6}")
    for games in sizes:
        # A process starts from its parent's peak, so the parent makes no games either.
        with (
            tempfile.TemporaryDirectory() as folder,
            multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool,
        ):
            pool.apply(write_shards, (Path(folder), games))
            seconds, peak = pool.apply(report, (Path(folder),))
        first = first or (seconds, peak)
        slower, larger = seconds / first[0], peak / first[1]
        print(f"{games:12,} {seconds:8.1f} {slower:6.1f} {peak:8.0f} {larger:6.1f}")


if __name__ == "__main__":
    main()
