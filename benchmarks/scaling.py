"""The command line at scale: two workers against one, peak memory, start-up, and `search`."""

import argparse
import contextlib
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from simcore.build import COMPILED

# The runner and the reports see one row a game however long it was, so the memory test plays
# the shortest games that fill every column.
SHORT_GAMES = ["dota", "--set", "max_rounds=1", "--set", "team_size=1"]
SEARCHED_GAMES = {"dota": 6, "3v3": 20, "xiaoyaoyou": 10}


def balancesim(*arguments: str) -> tuple[float, float]:
    """Seconds, and the peak resident megabytes of any one of its processes."""
    with tempfile.TemporaryDirectory() as folder, Path(folder, "output").open("w+b") as output:
        started = time.perf_counter()
        command = [sys.executable, "-m", "balancesim", *arguments]
        process = psutil.Popen(command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL)
        peak = 0
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, *(_peak_bytes(member) for member in family))
            with contextlib.suppress(psutil.TimeoutExpired):
                process.wait(0.25)
        elapsed = time.perf_counter() - started
        output.seek(0)
        if process.returncode or ("--json" in arguments and not json.load(output)["compiled"]):
            raise SystemExit(f"`balancesim {' '.join(arguments)}` failed, or ran uncompiled")
    return elapsed, peak / 1e6


def _peak_bytes(process: psutil.Process) -> int:
    """Linux keeps the true peak; elsewhere sampling may miss a short one."""
    with contextlib.suppress(OSError, StopIteration):
        lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        return 1024 * int(next(line for line in lines if line.startswith("VmHWM")).split()[1])
    return int(process.memory_info().rss)


def start_up() -> None:
    for arguments in (["--help"], ["run", "dota", "--games", "100", "--json"]):
        best = min(balancesim(*arguments)[0] for _ in range(5))
        print(f"balancesim {' '.join(arguments)}: {best:.2f} s")


def workers(games: str) -> None:
    run = ["run", "dota", "--games", games, "--json", "--jobs"]
    pairs = [[balancesim(*run, jobs)[0] for jobs in ("1", "2")] for _ in range(3)]
    least, middle, most = sorted(one / two for one, two in pairs)
    print(f"Two workers against one, {games} games: {middle:.2f} ({least:.2f} to {most:.2f})")


def search() -> None:
    """A run of one scripted game gives the start-up, which is taken off."""
    for scenario, games in SEARCHED_GAMES.items():
        run = ["run", scenario, "--json", "--jobs", "1", "--games"]
        idle = balancesim(*run, "1")[0]
        scripted = (balancesim(*run, str(1000 * games))[0] - idle) / 1000
        searched = balancesim(*run, str(games), "--set", "bots.all=search")[0] - idle
        print(f"{scenario}: `search` in every seat costs {searched / scripted:,.0f} scripted games")


def memory(sizes: list[str]) -> None:
    for games in sizes:
        options = ["--games", games, "--jobs", "2", "--json", "--report", "report.pdf"]
        seconds, peak = balancesim("run", *SHORT_GAMES, *options)
        print(f"Peak memory, {games} games and their report: {peak:.0f} MB ({seconds:.0f} s)")


def main() -> None:
    parts = ["start-up", "workers", "memory", "search"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--worker-games", default="150k")
    parser.add_argument("--memory-games", nargs="+", default=["1e6", "1e7"])
    options = parser.parse_args()
    if not COMPILED:
        raise SystemExit("This needs the compiled build: run `make benchmark`.")
    wanted = options.only or parts
    if "start-up" in wanted:
        start_up()
    if "workers" in wanted:
        workers(options.worker_games)
    if "memory" in wanted:
        memory(options.memory_games)
    if "search" in wanted:
        search()


if __name__ == "__main__":
    main()
