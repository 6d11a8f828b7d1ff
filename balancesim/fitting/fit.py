"""`balancesim fit`: learning, checking and writing a bot's weights and tables. Internal."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, Unpack

from balancesim.errors import InputError
from balancesim.fitting.rounds import Fitting
from balancesim.options import Options, PathLike
from balancesim.runner.pool import LocalPool
from balancesim.studies.game_numbers import CONFIRMING
from balancesim.studies.grids import grid_points
from balancesim.studies.launch import Launch
from balancesim.studies.seating import bot_named, match, refuse_untrainable
from balancesim.studies.session import Session
from balancesim.targets import new_weights_file
from reports.points import Point
from reports.stats.matches import Record, record, standings
from scenarios.contract.registry import get_mode
from scenarios.description import Text
from scenarios.language import tr
from scenarios.scenario import Scenario, Style
from scenarios.settings.bots import DEFAULT_BOT
from scenarios.settings.keys import ALL
from scenarios.settings.options import parse_count
from scenarios.settings.writing import write_weights

DEFAULT_ROUNDS: Final = 6
DEFAULT_DECISIONS: Final = 100_000
DEFAULT_POSITION_GAMES: Final = 30_000


@dataclass(frozen=True)
class Fitted:
    file: str
    against: str
    check: Record
    position: dict[str, float]

    def notes(self) -> dict[str, Any]:
        verdict = standings([self.check])[0]
        check = {"against": self.against, **self.check.json(), "verdict": verdict}
        return {"check": check, "position": self.position}


def _count(given: str | None, option: str, default: int, least: int) -> int:
    return default if given is None else parse_count(given, option, least, 10**7)


def _scenarios(launch: Launch, sources: Sequence[PathLike], vary: Sequence[str]) -> list[Scenario]:
    loaded = [launch.load(source) for source in sources]
    mode = get_mode(loaded[0].mode)
    if any(each.mode != loaded[0].mode for each in loaded):
        raise InputError(tr("The scenarios of one fit must be of one mode."))
    if not mode.decisions:
        raise InputError(tr("The bots of {} have no tables to fit.", mode.name.label))
    if not vary:
        return loaded
    return [point.scenario for each in loaded for point in grid_points(each, vary, ())[0]]


def fit(
    sources: Sequence[PathLike],
    to: PathLike,
    vary: Sequence[str],
    bot: str | None,
    sizes: tuple[str | None, str | None, str | None],
    **options: Unpack[Options],
) -> Fitted:
    """`sizes` are --rounds, --decisions and --position-games. The first scenario is checked on."""
    launch, path = Launch(options), new_weights_file(to, None)
    rounds = _count(sizes[0], "--rounds", DEFAULT_ROUNDS, 1)
    decisions = _count(sizes[1], "--decisions", DEFAULT_DECISIONS, 10)
    games = _count(sizes[2], "--position-games", DEFAULT_POSITION_GAMES, 10)
    scenarios = _scenarios(launch, sources, vary)
    first, start = bot_named(scenarios[0], bot or scenarios[0].bots[ALL.id].name)
    refuse_untrainable(first, start)
    fitting = Fitting(scenarios, start, launch.terms.seed, LocalPool(launch.jobs))
    with launch.scratch() as session:
        position = _learn(session, fitting, rounds, decisions, games)
        style = Style(base=DEFAULT_BOT, weights=fitting.weights, tables=fitting.tables)
        points = match(session.add, first, style, start.name)
        played = session.play(session.samples(points, launch.terms.games or 0, CONFIRMING))
        check = record([(Point(each), side) for side, each in enumerate(played)])
    fitted = Fitted(os.fspath(to), start.name, check, position)
    write_weights(path, first, fitting.weights, fitted.notes(), fitting.tables)
    return fitted


def _learn(
    session: Session, fitting: Fitting, rounds: int, decisions: int, games: int
) -> dict[str, float]:
    """A position is worth what the bots make of it, so it is fitted again as they improve."""
    position: dict[str, float] = {}
    for done in range(rounds):
        if done in (0, rounds // 2):
            session.tell(Text(en="Fitting the worth of a position.", zh="正在拟合局面的估值。"))
            position = fitting.fit_position(games)
        session.tell(
            Text(
                en=f"Round {done + 1} of {rounds}: judging {decisions:,} decisions.",
                zh=f"第 {done + 1} 轮（共 {rounds} 轮）：正在评判 {decisions:,} 次决策。",
            )
        )
        fitting.fit_choices(decisions)
    return position
