"""The numbers under a fit, and the two steps that improve them. Internal."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, TypeVar

import numpy as np

from balancesim.adapters.active import active_files
from balancesim.fitting import choices, positions
from balancesim.fitting.gathering import (
    Choices,
    Errand,
    Positions,
    first_position_cell,
    gather_choices,
    gather_positions,
)
from balancesim.runner.pool import LocalPool
from balancesim.studies.game_numbers import LEARNING
from scenarios.contract.registry import get_mode
from scenarios.scenario import Bot, Scenario
from scenarios.settings.bots import DEFAULT_BOT

T = TypeVar("T")

_GAMES_AN_ERRAND: Final = 500
_DECISIONS_AN_ERRAND: Final = 4_000
_HELD_OUT: Final = 10  # one errand of so many checks the position's fit, and has no part in it
# How far a number is likely to be from its start: a cell in cards, a weight as a part of itself.
_CELL_LEEWAY: Final = 0.3
_WEIGHT_LEEWAY: Final = 0.5
_LEAST_WEIGHT: Final = 0.1  # of its start: styles and `train` multiply weights, so none may be 0
_PACE: Final = 0.7
_KEPT: Final = 0.6  # of the evidence of the rounds before, whose bots played otherwise


class Fitting:
    def __init__(
        self, scenarios: Sequence[Scenario], start: Bot, seed: int, pool: LocalPool
    ) -> None:
        self._scenarios = scenarios
        self._seed = seed
        self._pool = pool
        self._mode = mode = get_mode(scenarios[0].mode)
        self._starts = mode.untrained_tables() | mode.fitted_weights()
        self._cells = len(mode.untrained_tables())
        members = {member.id for each in scenarios for member in mode.describe(each).roster}
        self._roster = tuple(sorted(members))
        self._next_game = LEARNING
        self._evidence: choices.Evidence | None = None
        self.numbers = self._starts | mode.numbers(start)

    @property
    def weights(self) -> dict[str, float]:
        return {name: self.numbers[name] for name in self._mode.untrained_weights()}

    @property
    def tables(self) -> dict[str, float]:
        return {name: self.numbers[name] for name in self._mode.untrained_tables()}

    def _gather(self, work: Callable[[Errand], T], wanted: int, each: int) -> list[T]:
        bot = Bot(name=DEFAULT_BOT, kind=DEFAULT_BOT, weights=self.weights, tables=self.tables)
        played = [
            scenario.model_copy(
                update={"bots": {"all": bot}, "random_lineups": True}
            ).model_dump_json()
            for scenario in self._scenarios
        ]
        count = -(-wanted // (each * len(played))) * len(played)
        size = -(-wanted // count)
        errands = [
            Errand(
                played[at % len(played)],
                active_files(),
                self._seed,
                self._next_game + at * size,
                size,
                self._roster,
            )
            for at in range(count)
        ]
        self._next_game += count * size
        return self._pool.map(work, errands)

    def _update(self, numbers: Mapping[str, float]) -> None:
        self.numbers |= {name: round(float(value), 2) + 0.0 for name, value in numbers.items()}

    def fit_position(self, games: int) -> dict[str, float]:
        """Gives how well it foretells games that it was not fitted on."""
        parts: list[Positions] = self._gather(gather_positions, games, _GAMES_AN_ERRAND)
        fresh = self._gather(gather_positions, games // _HELD_OUT + 1, _GAMES_AN_ERRAND)
        names = list(self._starts)[first_position_cell(self._mode) : self._cells]
        cells = positions.fit_positions(
            parts,
            np.array([self.numbers[name] for name in names]),
            np.array([self._starts[name] for name in names]),
            np.array([name.startswith("spread.") for name in names]),
            np.array([name.startswith(self._mode.unit_cells) for name in names]),
        )
        self._update(dict(zip(names, cells, strict=True)))
        return positions.calibration(fresh, cells.round(2))

    def fit_choices(self, decisions: int) -> None:
        parts: list[Choices] = self._gather(gather_choices, decisions, _DECISIONS_AN_ERRAND)
        names = list(self._starts)
        numbers = np.array([self.numbers[name] for name in names])
        starts = np.array(list(self._starts.values()))
        found = choices.evidence(parts, numbers)
        self._evidence = found if self._evidence is None else found.after(self._evidence, _KEPT)
        is_weight = np.arange(len(names)) >= self._cells
        cell_leeway = _CELL_LEEWAY * np.maximum(np.abs(starts), 1)
        leeway = np.where(is_weight, _WEIGHT_LEEWAY * np.abs(starts), cell_leeway)
        fitted = choices.refitted(self._evidence, numbers, starts, leeway, _PACE)
        fitted[is_weight] = np.maximum(fitted, np.maximum(_LEAST_WEIGHT * starts, 0.01))[is_weight]
        moved = np.diag(self._evidence.gram) > 0
        self._update({name: fitted[at] for at, name in enumerate(names) if moved[at]})
