"""Player-turns a second on one core, against OpenSpiel's Hearts and our uncompiled build.

Each figure is a whole `balancesim.run` with the default bots: games played, written to a run
folder and summarised. A machine's speed drifts, so each ratio is between measurements made one
after the other, and the table gives the median and range of several. Compare ratios, not rates.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.table import Table

import balancesim
import simcore
import strategies
from simcore.build import COMPILED

SCENARIOS = ("dota", "3v3", "xiaoyaoyou")


def turns_a_second(scenario: str, seconds: float) -> float:
    """Doubles as the warm-up: the size grows until one run takes about `seconds`."""
    games = 20
    while True:
        with tempfile.TemporaryDirectory() as folder:
            started = time.perf_counter()
            result = balancesim.run(
                scenario, games=games, jobs=1, out=Path(folder, "run"), progress=False
            )
            turns = result.json()["points"][0]["turns"]["value"] * games
            elapsed = time.perf_counter() - started
        if elapsed > 0.7 * seconds and games > 20:
            return float(turns / elapsed)
        games = max(round(games * min(seconds / elapsed, 20)), games + 1)


def hearts_decisions_a_second(seconds: float) -> float:
    import pyspiel

    game = pyspiel.load_game("hearts")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    played, elapsed = [], 0.0
    while elapsed < seconds:
        states = [game.new_initial_state() for _ in range(500)]
        started = time.perf_counter()
        for seed, state in enumerate(states, start=len(played)):
            pyspiel.evaluate_bots(state, bots, seed)
        elapsed += time.perf_counter() - started
        # Deals are chance, not decisions. A game has 52 cards played, and 12 passed or none.
        played += [state.move_number() - 53 for state in states]
    decisions = sum(step.player >= 0 for step in states[-1].full_history())
    if decisions != played[-1]:
        raise SystemExit("this OpenSpiel counts the moves of Hearts in another way")
    return sum(played) / elapsed


def measure_apart(scenario: str, seconds: float, sources: Path | None) -> float:
    """In a process of its own; with `sources`, on the plain Python found there."""
    environment = dict(os.environ)
    if sources is not None:
        environment["PYTHONPATH"] = str(sources)
    command = [sys.executable, __file__, "--child", scenario, "--seconds", str(seconds)]
    output = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout
    compiled, rate = json.loads(output)
    if compiled != (sources is None):
        raise SystemExit("the wrong build ran")
    return float(rate)


def copy_sources(folder: Path) -> Path:
    for package in (simcore, strategies):
        binaries = shutil.ignore_patterns("*.so", "*.pyd")
        shutil.copytree(package.__path__[0], folder / package.__name__, ignore=binaries)
    return folder


def spread(ours: list[float], theirs: list[float], digits: int) -> str:
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    return f"{median(ratios):.{digits}f} ({min(ratios):.{digits}f} to {max(ratios):.{digits}f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=4, help="for each measurement")
    parser.add_argument("--repeats", type=int, default=7)
    parser.add_argument("--child", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.child:
        warnings.simplefilter("ignore", balancesim.RunWarning)
        print(json.dumps([COMPILED, turns_a_second(options.child, options.seconds)]))
        return
    if not COMPILED:
        raise SystemExit("This needs the compiled build: run `make benchmark`.")

    hearts, fast, slow = ({name: list[float]() for name in SCENARIOS} for _ in range(3))
    with tempfile.TemporaryDirectory() as folder:
        sources = copy_sources(Path(folder))
        for _ in range(options.repeats):
            for name in SCENARIOS:
                slow[name].append(measure_apart(name, options.seconds, sources))
                fast[name].append(measure_apart(name, options.seconds, None))
                hearts[name].append(hearts_decisions_a_second(options.seconds))

    table = Table("Game", "Compiled", "Against uncompiled", "Against Hearts")
    table.title = "Player-turns a second, one core"
    yardstick = median(rate for rates in hearts.values() for rate in rates)
    table.caption = f"Hearts: {yardstick:,.0f} random decisions a second"
    for name in SCENARIOS:
        ratios = spread(fast[name], slow[name], 0), spread(fast[name], hearts[name], 3)
        table.add_row(name, f"{median(fast[name]):,.0f}", *ratios)
    Console().print(table)


if __name__ == "__main__":
    main()
