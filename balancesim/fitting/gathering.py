"""What a worker gathers for a fit. Internal; it must not import polars."""

from dataclasses import dataclass
from typing import Final

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from balancesim.adapters.active import using
from balancesim.adapters.plugin_file import PluginFile
from scenarios.contract.mode import Mode
from scenarios.contract.registry import get_mode
from scenarios.modes.batch import STANDARD_COLUMNS
from scenarios.scenario import Scenario
from simcore.rng import ONLOOKER_STREAM, Rng
from strategies.position import CERTAIN
from strategies.search.pupils import CELL_STEP, ChoicePupil, PositionPupil

Floats = NDArray[np.float64]

_WINNERS: Final = STANDARD_COLUMNS.index("winners")
_TURNS: Final = STANDARD_COLUMNS.index("turns")
_POSITIONS_A_GAME: Final = 10
_DEALS: Final = 4  # few, since a regression pools many decisions better than it measures one
_SHARE_OF_DECISIONS: Final = 0.5
_WEIGHT_STEP: Final = 0.15


@dataclass(frozen=True)
class Errand:
    scenario: str  # as JSON; its bots have the numbers that are being fitted
    plugins: tuple[PluginFile, ...]
    seed: int
    first_game: int
    wanted: int  # games for positions, or decisions
    roster: tuple[str, ...]  # the ids of all the scenarios' members


@dataclass(frozen=True)
class Positions:
    features: NDArray[np.float32]  # by position, then by side with the spread last, then by cell
    members: NDArray[np.int8]  # by position, side and place in the roster: 1 if that side has it
    in_play: NDArray[np.bool_]  # by position and side
    results: Floats  # likewise: each side's share of the win

    def __len__(self) -> int:
        return len(self.results)


@dataclass(frozen=True)
class Choices:
    """One row for each answer that was tried. Prices and results are in cards, or in points."""

    decisions: NDArray[np.int64]  # the number of each row's decision, from 0 and in order
    prices: Floats
    results: Floats
    stakes: Floats  # how much the game was still open, up to 1
    slopes: sparse.csr_array  # of the prices, by cell and then by weight
    topics: list[str]  # by decision


def first_position_cell(mode: Mode) -> int:
    return next(at for at, name in enumerate(mode.untrained_tables()) if name.startswith("posit"))


def gather_positions(errand: Errand) -> Positions:
    with using(errand.plugins):
        scenario = Scenario.model_validate_json(errand.scenario)
        mode = get_mode(scenario.mode)
        player, sides = mode.player(scenario), len(mode.sides)
        judge, first = player.judge(mode.numbers(scenario.bots["all"])), first_position_cell(mode)
        description = mode.describe(scenario)
        rows, results, lineups = [], [], []
        turns = [player.play(errand.seed, errand.first_game)[_TURNS]]
        for game in range(errand.first_game, errand.first_game + errand.wanted):
            rate = _POSITIONS_A_GAME * len(turns) / max(sum(turns), 1)
            pupil = PositionPupil(judge, first, rate, Rng(errand.seed, game, ONLOOKER_STREAM))
            row = player.play_watched(errand.seed, game, None, pupil)
            turns.append(row[_TURNS])
            winners = np.array([(row[_WINNERS] or -1) >> side & 1 for side in range(sides)])
            lineup = np.zeros((sides, len(errand.roster)), dtype=np.int8)
            for slot, member in zip(description.slots, row[len(STANDARD_COLUMNS) :], strict=False):
                if member >= 0:
                    lineup[slot.side, errand.roster.index(description.roster[member].id)] = 1
            count = len(pupil.rows) // (sides + 1)
            rows += pupil.rows
            results += [winners / winners.sum()] * count
            lineups += [lineup] * count
    table = np.array(rows, dtype=np.float32).reshape(-1, sides + 1, len(judge.cells) - first + 1)
    return Positions(
        table[:, :, 1:] / np.float32(100),
        np.array(lineups).reshape(-1, sides, len(errand.roster)),
        table[:, :sides, 0] > 0,
        np.array(results).reshape(-1, sides),
    )


def gather_choices(errand: Errand) -> Choices:
    with using(errand.plugins):
        scenario = Scenario.model_validate_json(errand.scenario)
        mode = get_mode(scenario.mode)
        player, numbers = mode.player(scenario), mode.numbers(scenario.bots["all"])
        steps = {
            name: round(max(_WEIGHT_STEP * max(abs(numbers[name]), abs(start)), 0.01), 2)
            for name, start in mode.fitted_weights().items()
        }
        nudged = [player.judge(numbers | {n: numbers[n] + step}) for n, step in steps.items()]
        rng = Rng(errand.seed, errand.first_game, ONLOOKER_STREAM)
        judge = player.judge(numbers)
        pupil = ChoicePupil(judge, nudged, _SHARE_OF_DECISIONS, _DEALS, mode.lesson_turns, rng)
        for game in range(errand.first_game, errand.first_game + errand.wanted):
            if len(pupil.topics) >= errand.wanted:
                break
            player.play_watched(errand.seed, game, None, pupil)
    return _choices(pupil, np.array([CELL_STEP / 100] * len(judge.cells) + [*steps.values()]))


def _choices(pupil: ChoicePupil, steps: Floats) -> Choices:
    counts, chances, spreads = np.array(pupil.decisions, dtype=np.int64).reshape(-1, 3).T
    prices, results = np.array(pupil.answers, dtype=np.float64).reshape(-1, 2).T
    rows, cells, changes = np.array(pupil.slopes, dtype=np.int64).reshape(-1, 3).T
    decisions = np.repeat(np.arange(len(counts)), counts)
    openness = (chances / CERTAIN * (1 - chances / CERTAIN))[decisions]
    chance_a_card = openness * np.log(2) / (spreads[decisions] / 10_000)
    slopes = sparse.csr_array(
        (changes / 100 / steps[cells], (rows, cells)), shape=(len(prices), len(steps))
    )
    worths = results / CERTAIN / chance_a_card
    return Choices(decisions, prices / 100, worths, 4 * openness, slopes, pupil.topics)
