"""The base class of modes: all that the rest of the program needs to know of one."""

import json
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from scenarios.content.tables import Deck, Table
from scenarios.content.text_columns import TextColumn
from scenarios.content.texts import TextTable
from scenarios.contract.commentary import Commentator
from scenarios.contract.commentary import Event as Event
from scenarios.contract.learning import Forecaster, Learner
from scenarios.contract.readings import TableReading
from scenarios.contract.schema import Rules
from scenarios.description import Clock, Description, Named, Pile
from scenarios.errors import Problem
from scenarios.language import Lang
from scenarios.scenario import Bot, Scenario

if TYPE_CHECKING:
    from strategies.position import Onlooker
    from strategies.tables import Tables


@cache
def _trained(module: str) -> dict[str, Any]:
    path = Path(sys.modules[module].__file__ or "").with_name("trained.json")
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def flat_cells(tables: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Nested as in a weights file, to "table.row.column"."""
    cells: dict[str, Any] = {}
    for name, part in tables.items():
        is_table = isinstance(part, dict)
        cells |= flat_cells(part, f"{prefix}{name}.") if is_table else {prefix + name: part}
    return cells


class Player(ABC):
    """Plays one scenario's games. It is made once a worker, and no game may leave a trace in it."""

    @abstractmethod
    def play(self, seed: int, game: int, events: list[Event] | None = None) -> Sequence[int]:
        """The game's row: the standard columns, the description's slots, then its columns.

        With `events`, log the game into that list, also if it then raises.
        """

    @abstractmethod
    def take_usage(self) -> dict[str, int]:
        """How often each card and skill fired since the last call."""

    def play_watched(
        self, seed: int, game: int, events: list[Event] | None, onlooker: "Onlooker"
    ) -> Sequence[int]:
        """As `play`, for a mode that has `decisions`."""
        raise NotImplementedError

    def judge(self, numbers: dict[str, float]) -> "Tables":
        """What `scripted` would judge by, with these weights and cells."""
        raise NotImplementedError


class Mode(ABC):
    """Import the engine inside `player`: `show` and `check` should not wait for it."""

    name: ClassVar[Named]
    game: ClassVar[str]  # its package in `strategies`
    # Raise it whenever the rules or the bots play any game differently.
    version: ClassVar[int]
    sides: ClassVar[Sequence[Named]]
    seats: ClassVar[Mapping[str, str]] = {}  # each seat's side, if a side has several
    seat_names: ClassVar[Sequence[Named]] = ()  # of those seats
    rules: ClassVar[type[Rules]]
    tables: ClassVar[Sequence[Table]]  # at most one is a `Deck`
    text_tables: ClassVar[Sequence[TextTable]] = ()
    text_columns: ClassVar[Sequence[TextColumn]] = ()  # of `tables`
    clock: ClassVar[Clock] = Clock(turn_seconds=15, action_seconds=8, response_seconds=4)
    bot_kinds: ClassVar[Sequence[str]] = ("random", "naive", "scripted", "expert", "search")
    playout_turns: ClassVar[int] = 0  # `search` scores a play-out after so many; 0: at the end
    lesson_turns: ClassVar[int] = (
        0  # the same for `fit`, which wants many play-outs and little noise
    )
    decisions: ClassVar[Sequence[Named]] = ()  # the kinds of mistake that `audit` tells apart
    unit_cells: ClassVar[str] = ""  # how the cells begin in which a position's others are reckoned
    # The game's weights and styles that decide nothing in this mode.
    idle_weights: ClassVar[Sequence[str]] = ()
    idle_styles: ClassVar[Sequence[str]] = ()

    def untrained_weights(self) -> dict[str, float]:
        weights = import_module(f"strategies.{self.game}.weights").DEFAULT_WEIGHTS
        return {name: value for name, value in weights.items() if name not in self.idle_weights}

    def default_weights(self) -> dict[str, float]:
        """Those of `scripted`: as `balancesim fit` wrote them beside the mode, if it has."""
        trained: dict[str, float] = _trained(type(self).__module__).get("weights", {})
        return self.untrained_weights() | trained

    def fitted_weights(self) -> dict[str, float]:
        """Those that `fit` may change, as they start. No play-out judges a choice of generals."""
        weights = self.untrained_weights()
        return {name: start for name, start in weights.items() if not name.startswith("pick_")}

    def untrained_tables(self) -> dict[str, float]:
        """Every cell, in the order of the game's layout."""
        if not self.decisions:
            return {}
        starts: dict[str, float] = import_module(f"strategies.{self.game}.tables").LAYOUT.starts
        return starts

    def numbers(self, bot: Bot | None = None) -> dict[str, float]:
        """Its weights and learned cells, or those of `scripted`, as an engine takes them."""
        tables = None if bot is None else bot.tables
        if tables is None:
            tables = flat_cells(_trained(type(self).__module__).get("tables", {}))
        return (self.default_weights() if bot is None else bot.weights) | tables

    def styles(self) -> dict[str, dict[str, float]]:
        """Named changes to the weights of `scripted`."""
        untrained, trained = self.untrained_weights(), self.default_weights()
        factors = {name: trained[name] / start if start else 1 for name, start in untrained.items()}
        styles = import_module(f"strategies.{self.game}.weights").STYLES
        return {
            name: {key: round(value * factors[key], 4) for key, value in style.items()}
            for name, style in styles.items()
            if name not in self.idle_styles
        } | {"untrained": untrained}

    def table_readings(self, scenario: Scenario) -> list[TableReading]:
        """What `--robust` tries where a table's contents are assumed."""
        return []

    def piles(self, scenario: Scenario) -> Sequence[Pile]:
        """What `strength --of` can rate. With `scenario.pile`, a game's row ends in the deal."""
        return []

    def deals_to_any_side(self, scenario: Scenario) -> bool:
        """Whether chance may put any member of the roster on any side, as `focus` needs."""
        return True

    def clock_decides_games(self, scenario: Scenario) -> bool:
        """As under a time limit. Otherwise the clock only turns a finished game into minutes."""
        return False

    def learner(self) -> Learner | None:
        """For a mode whose games depend on values that are learned from other games."""
        return None

    def forecaster(self, scenario: Scenario) -> Forecaster | None:
        """For a scenario with a draft, which the `draft` study can then examine.

        It must have the rules `pick_order`, `first_pick`, `first_move` and, for each side,
        `drafter`; the side columns `first_pick` and `first_move`; and a group of columns "picks".
        """
        return None

    def commentator(self, scenario: Scenario, lang: Lang) -> Commentator:
        """For a mode that has `decisions`, whose games can then be watched."""
        raise NotImplementedError

    @abstractmethod
    def check(self, scenario: Scenario) -> list[Problem]:
        """Why it cannot be played, though each value is in range. Runs at every point of a grid."""

    @abstractmethod
    def describe(self, scenario: Scenario) -> Description:
        """`scenarios.settings.describing.shared_fields` fills in what is alike for all modes."""

    @abstractmethod
    def player(self, scenario: Scenario) -> Player: ...

    @abstractmethod
    def narrate(self, scenario: Scenario, events: list[Event], lang: Lang) -> list[str]:
        """A replay as the lines of a game log."""


def deck_of(mode: Mode) -> Deck | None:
    return next((table for table in mode.tables if isinstance(table, Deck)), None)
