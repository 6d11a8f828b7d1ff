"""We timed our real games: make the minutes match our table. Internal."""

import os
from pathlib import Path
from typing import Final, Unpack

import polars as pl

from balancesim.errors import InputError, RunError, warn
from balancesim.options import DEFAULT_GAMES, Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.launch import Launch
from balancesim.studies.scenario_files import ScenarioFile
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from reports.inputs import PointGames
from reports.points import Point
from reports.stats.calibration import Basis, factor_by_games, factor_by_rounds, rounds_gap
from reports.stats.estimates import Estimate
from reports.words import Words
from scenarios.content.real_games import read_real_games
from scenarios.description import Clock, Value
from scenarios.errors import located
from scenarios.language import tr
from scenarios.names import Vocabulary, named
from scenarios.settings.changes import apply_settings
from scenarios.settings.keys import MAX_SECONDS

_SECONDS: Final = ("turn_seconds", "action_seconds", "response_seconds")
# However small the report, the clock that goes into a file should not rest on a handful of games.
_FEWEST_FITTING_GAMES: Final = 200
_BASES: Final = Vocabulary(
    "basis",
    [named("games", "game", "局"), named("rounds", "round", "轮")],
    {"局数": "games", "对局": "games", "轮数": "rounds"},
)


class Calibrate(Study):
    kind = "calibrate"

    minutes: list[float]
    rounds: list[int | None]
    by: Basis
    file: ScenarioFile

    def conduct(self, session: Session) -> Outline:
        games = session.terms.games or DEFAULT_GAMES
        fitting = session.samples(session.points, max(games, _FEWEST_FITTING_GAMES))
        refuse_too_many(fitting[0].games + games)
        session.expect(fitting[0].games + games)
        simulated = Point(session.play(fitting)[0])
        if not simulated["minutes"].value > 0:
            why = next(iter(simulated.source.errors.values()), tr("the clock gives them no time"))
            raise RunError(tr("No simulated game has a length to fit the clock to: {}.", why))
        timed = [m for m, rounds in zip(self.minutes, self.rounds, strict=True) if rounds]
        counted = [rounds for rounds in self.rounds if rounds]
        factors = {"games": factor_by_games(self.minutes, simulated)}
        if len(counted) > 1:
            factors["rounds"] = factor_by_rounds(timed, counted, simulated)
        gap = rounds_gap(counted, simulated) if counted else Estimate()
        factor = factors[self.by]
        settings = _clock_settings(simulated.description.clock, factor)
        scenario = apply_settings(session.scenario(session.points[0]), settings)
        details = {
            "minutes": self.minutes,
            "rounds": self.rounds,
            "by": self.by,
            "factors": {basis: each.json() for basis, each in factors.items()},
            "rounds_gap": gap.json(),
            "clock_before": simulated.description.clock.model_dump(),
        }
        outline = session.measure(
            [session.add(scenario, {})],
            outline=lambda timed_anew: Outline(
                points=timed_anew, supporting={"fit": fitting}, details=details
            ),
        )
        if _plays_otherwise(simulated.source, session.games(outline.points[0])):
            outline.details["clock_changes_play"] = True
            warn(
                tr(
                    "The new clock changes the games themselves, as a time limit does, so the "
                    "simulated minutes may not match yours."
                )
            )
        w = Words("en")
        comment = tr(
            "The clock is fitted to {:,} real games, by balancesim calibrate:\n{} times the "
            "one before (95% interval {}).",
            factor.games,
            w.figure(factor, "count"),
            w.interval(factor, "count"),
        )
        outline.details["scenario_file"] = self.file.write(
            session.folder, settings, scenario, comment
        )
        if gap.excludes(0):
            warn(
                tr(
                    "The rounds disagree: your games took {} {} on average than the simulated "
                    "ones. A clock cannot mend that; check the rules and the bots.",
                    w.figure(gap, "rounds").lstrip("−-"),
                    tr("more") if gap.value > 0 else tr("fewer"),
                )
            )
        return outline


def _plays_otherwise(before: PointGames, after: PointGames) -> bool:
    both = before.games.select("game", "turns").join(after.games.select("game", "turns"), on="game")
    return bool(both.select((pl.col("turns") != pl.col("turns_right")).any()).collect().item())


def _clock_settings(clock: Clock, factor: Estimate) -> dict[str, Value]:
    seconds = {key: float(f"{getattr(clock, key) * factor.value:.4g}") for key in _SECONDS}
    if max(seconds.values()) > MAX_SECONDS:
        raise InputError(
            tr(
                "The real games are {:,.0f} times as long as the simulated ones, which no "
                "clock can explain. Check that the table is of this scenario, and in minutes.",
                factor.value,
            )
        )
    fields = seconds | {"calibrated_on": factor.games}
    return {f"clock.{key}": value for key, value in fields.items()}


def calibrate(
    scenario: PathLike,
    table: PathLike,
    *,
    by: str = "games",
    to: PathLike | None = None,
    **options: Unpack[Options],
) -> Result:
    """Fit the clock to a CSV or xlsx table of real games: their `minutes`, and perhaps `rounds`.

    It is written as a scenario file: `to`, or else calibrated.toml in the run folder.
    """
    launch = Launch(options)
    given = launch.load(scenario)
    with located(source="--by"):
        by = _BASES.resolve(by)
    real = read_real_games(Path(table).expanduser())
    if by == "rounds" and sum(map(bool, real.rounds)) < 2:
        raise InputError(
            tr(
                "--by rounds: {} needs a column rounds (轮数), filled in for at least 2 games; "
                "add it, or leave out --by",
                os.fspath(table),
            )
        )
    study = Calibrate(
        minutes=real.minutes,
        rounds=real.rounds,
        by="rounds" if by == "rounds" else "games",
        file=ScenarioFile.plan(scenario, to, "calibrated.toml", options),
    )
    for remark in real.remarks:
        warn(remark)
    arguments = [os.fspath(scenario), os.fspath(table), *(["--by", by] if by != "games" else [])]
    return launch.start(study, [GivenPoint(given)], arguments)
