"""Moves the shipped bot's numbers toward winning whole games, and writes them into this checkout.

    python scripts/polish_bot.py dota --team-size 2 4 --rounds 6 --games 150000

`balancesim fit` looks a few turns ahead, and so misjudges what pays later. Here every number is
shaken at once, one way for one side and the other way for its rival. A number moves only if the
side on which it was higher clearly won more, or less. Run it on a compiled build.
"""

import argparse
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from balancesim.runner.pool import LocalPool
from scenarios.contract.registry import get_mode
from scenarios.modes.xiaoyaoyou.player import XiaoyaoyouPlayer
from scenarios.scenario import Scenario
from scenarios.settings.loading import load
from scenarios.settings.writing import write_weights
from strategies.sanguosha.bots import BotMaker as SanguoshaMaker
from strategies.xiaoyaoyou.bots import BotMaker as XiaoyaoyouMaker

MODES = Path(__file__).parents[1] / "scenarios" / "modes"
FOLDERS = {"dota": "dota", "3v3": "three", "xiaoyaoyou": "xiaoyaoyou"}
# No choice reads a position's cells. The rest suit the other mode, keep every character in play,
# or keep a game moving: to hang back from the towers wins a little more.
HELD = {
    "dota": "position|spread|unit|.*leader|.*yet_to_move|objective.structure",
    "3v3": "position|spread|pick|objective|siege|.*(objective|besieging|opposite)$",
    "xiaoyaoyou": "position|spread|pick_whim|pick_skill",
}
DEALS = 6  # for each shake, from every side
LUCK = 1.0  # standard errors, of which nothing is made
STRIDE = 0.2  # of a shake, for each further one. Many numbers overlap, so more would overshoot.
MEMORY = 0.7  # what is written is a running mean, in which the luck of single rounds cancels

Numbers = dict[str, float]
Array = NDArray[np.float64]


@dataclass(frozen=True)
class Trial:
    scenario: Scenario
    numbers: Numbers
    steps: Numbers  # of those that are shaken
    seed: int
    shakes: int


def _maker(player: Any, numbers: Numbers) -> Callable[..., object]:
    if isinstance(player, XiaoyaoyouPlayer):
        return XiaoyaoyouMaker(player.catalogue, True, "scripted", numbers, 0.0, 0, 0).make
    return SanguoshaMaker("scripted", numbers).make


def play(trial: Trial) -> tuple[Array, Array]:
    """Each shake's signs, and the wins that they gained over their opposites."""
    mode = get_mode(trial.scenario.mode)
    player: Any = mode.player(trial.scenario)
    seating = player if isinstance(player, XiaoyaoyouPlayer) else player.seating
    sides, seats = len(mode.sides), len(seating.makers)
    signs = np.random.default_rng(trial.seed).choice([-1.0, 1.0], (trial.shakes, len(trial.steps)))
    middle = np.array([trial.numbers[name] for name in trial.steps])
    unshaken = _maker(player, trial.numbers)
    gains = np.zeros(trial.shakes)
    for shake, moves in enumerate(signs * list(trial.steps.values())):
        up, down = (
            _maker(player, trial.numbers | dict(zip(trial.steps, each.tolist(), strict=True)))
            for each in (middle + moves, middle - moves)
        )
        for side in range(sides):
            rival = (side + 1) % sides
            by_side = {side: up, rival: down}
            seating.makers = [by_side.get(at * sides // seats, unshaken) for at in range(seats)]
            for game in range(shake * DEALS, (shake + 1) * DEALS):
                winners = player.play(trial.seed, game)[0]
                gains[shake] += (winners >> side & 1) - (winners >> rival & 1)
    return signs, gains


def step_of(name: str, value: float) -> float:
    """A weight keeps its sign."""
    return min(0.07 + 0.15 * abs(value), 0.6) if "." in name else max(0.15 * abs(value), 0.01)


def polished(
    scenarios: list[Scenario], numbers: Numbers, held: str, games: int, seed: int
) -> Numbers:
    steps = {key: step_of(key, value) for key, value in numbers.items() if not re.match(held, key)}
    workers = os.cpu_count() or 1
    sides = len(get_mode(scenarios[0].mode).sides)
    shakes = games // (len(scenarios) * workers * sides * DEALS)
    trials = [
        Trial(scenario, numbers, steps, seed * 1000 + place, shakes)
        for place, scenario in enumerate(each for each in scenarios for _ in range(workers))
    ]
    signs, gains = map(np.concatenate, zip(*LocalPool(workers).map(play, trials), strict=True))
    standard_errors = gains @ signs / np.linalg.norm(gains)
    sizes = np.sign(standard_errors) * np.clip(np.abs(standard_errors) - LUCK, 0, 4) * STRIDE
    return numbers | {
        name: numbers[name] + float(size) * step
        for (name, step), size in zip(steps.items(), sizes, strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Polish the shipped bot on whole games.")
    parser.add_argument("mode", choices=FOLDERS)
    parser.add_argument("--team-size", type=int, nargs="+", default=[2, 4], help="in DOTA")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--games", type=int, default=150_000, help="a round")
    parser.add_argument("--hold", default="$", help="a pattern of further numbers to leave")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    mode = get_mode(options.mode)
    variants: list[dict[str, object]] = [{"drafter": "random"} if options.mode == "3v3" else {}]
    if options.mode == "dota":
        variants = [{"team_size": size} for size in options.team_size]
    scenarios = [load(options.mode, each) for each in variants]
    numbers = mean = mode.untrained_tables() | mode.numbers()
    held = f"{HELD[options.mode]}|{options.hold}"
    target = MODES / FOLDERS[options.mode] / "trained.json"
    for seed in range(options.seed, options.seed + options.rounds):
        numbers = polished(scenarios, numbers, held, options.games, seed)
        mean = {name: MEMORY * mean[name] + (1 - MEMORY) * numbers[name] for name in numbers}
        weights = {name: round(mean[name], 2) for name in mode.untrained_weights()}
        tables = {name: round(mean[name], 2) for name in mode.untrained_tables()}
        draft = target.with_name("polished.json")
        write_weights(draft, scenarios[0], weights, None, tables)
        draft.replace(target)
        print(f"Wrote {target}", flush=True)


if __name__ == "__main__":
    main()
