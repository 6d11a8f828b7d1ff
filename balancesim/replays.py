"""Playing one game again, event by event. Internal; `balancesim` exports `Replay`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import polars as pl

from balancesim.adapters.active import active_files, using
from balancesim.errors import InputError, RunError
from balancesim.finding import GAMES_LOOKED_AT, Found, find, wanted
from balancesim.fingerprints import checked_scenario
from balancesim.local_code import LocalCodeHidden
from balancesim.options import PathLike
from balancesim.own_files import refuse_to_replace
from balancesim.store.files import write_whole, writing
from balancesim.store.games import merged
from balancesim.store.manifest import Sample
from balancesim.store.run import StoredRun
from balancesim.targets import check_target
from reports.inputs import PointGames
from reports.words import Words
from scenarios.contract.registry import get_mode
from scenarios.description import Value
from scenarios.film import Film
from scenarios.language import Lang, speaking, tr
from scenarios.modes import playing
from scenarios.scenario import Scenario
from scenarios.settings.describing import describe


@dataclass(frozen=True, repr=False)
class Replay:
    """One game. Printing it gives the log."""

    title: str
    settings: dict[str, Value]
    seed: int
    game: int
    events: list[dict[str, Any]]  # what `replay --json` prints
    log: list[str]
    error: str | None  # why the game broke, if it did
    found: str = ""  # why `find` picked it
    _film: Callable[[], Film] | None = field(default=None, compare=False)

    def write(self, to: PathLike, *, overwrite: bool = False) -> Path:
        """Write the game as an .html page to step through."""
        with LocalCodeHidden():
            from reports.render.film import to_page

        path = check_target(to, [".html"])
        refuse_to_replace([path], overwrite)
        assert self._film
        with writing(path):
            write_whole(path, to_page(self._film()).encode())
        return path

    def __str__(self) -> str:
        return "\n".join(self.log)

    def __repr__(self) -> str:
        return f"<balancesim.Replay: game {self.game}, seed {self.seed}, {len(self.events)} events>"


def replay_scenario(scenario: Scenario, seed: int, game: int | str, lang: Lang) -> Replay:
    """`game` is a number, or what to find among the first games."""
    if isinstance(game, int):
        found = Found(game)
    else:
        description = describe(scenario)
        what = wanted(game, description)
        batch = playing.play_batch(scenario, seed, 0, GAMES_LOOKED_AT)
        table = pl.LazyFrame({"game": range(GAMES_LOOKED_AT), **batch.columns})
        found = find(what, PointGames({}, description, table, {}, {}), scenario, seed)
    return _told(scenario, {}, seed, found, playing.replay(scenario, seed, found.game), lang)


def replay_stored(run: StoredRun, game: int | str, point: int, lang: Lang) -> Replay:
    """`game` is a number, or what to find."""
    samples = run.numbered_samples()
    if not 0 <= point < len(samples):
        raise InputError(
            tr("--point: {} has points 0 to {}, not {}.", run.folder, len(samples) - 1, point)
        )
    scenario = checked_scenario(run, samples[point].point)
    if isinstance(game, int):
        found = Found(game)
    else:
        games = run.point_games(samples[point])
        found = find(wanted(game, games.description), games, scenario, samples[point].seed)
    game = found.game
    sample = samples[point]._replace(start=game, stop=game + 1)
    if run.index.missing(sample):
        raise InputError(
            tr(
                "--game: point {} of {} has no game {}. {}",
                point,
                run.folder,
                game,
                _on_offer(run, sample),
            )
        )
    played = playing.replay(scenario, sample.seed, game)
    stored = run.frame(sample).select(pl.exclude("game")).collect().row(0, named=True)
    if differing := [name for name, value in stored.items() if played.row.get(name) != value]:
        raise RunError(
            tr(
                "Game {} did not play out as it is stored: {} differ. The rules or bots have "
                "changed, though their behaviour version has not.",
                game,
                ", ".join(differing[:5]),
            )
        )
    return _told(scenario, run.points[sample.point].settings, sample.seed, found, played, lang)


def _on_offer(run: StoredRun, wanted: Sample) -> str:
    planned = merged(sample for sample in run.manifest.planned if sample[:2] == wanted[:2])
    if any(sample.start <= wanted.start < sample.stop for sample in planned):
        return tr("It is still to be played. To finish the run: {}", run.resume_command())
    return tr(
        "It has games {}.", tr(" and ").join(tr("{} to {}", s.start, s.stop - 1) for s in planned)
    )


def _told(
    scenario: Scenario,
    settings: dict[str, Value],
    seed: int,
    found: Found,
    played: playing.Replay,
    lang: Lang,
) -> Replay:
    mode, plugins = get_mode(scenario.mode), active_files()
    title = scenario.title or mode.name.label(lang)

    def film() -> Film:
        with LocalCodeHidden(for_plugins=bool(plugins)), using(plugins), speaking(lang):
            from scenarios.modes.watching import frames

            told = frames(scenario, seed, found.game, played.events, lang)
            start = next((n for n, (at, _) in enumerate(told) if at >= found.event), 0)
            w, labelled = Words(lang), describe(scenario, settings)
            facts = [tr("Game {}, seed {}", found.game, seed)]
            facts += [
                f"{w.setting(labelled, key)} = {w.choice(labelled, key, value)}"
                for key, value in settings.items()
            ]
            broke = played.error and tr("Game {} broke here: {}", found.game, played.error)
            notes = [note for note in (found.why, broke) if note]
        sides = [side.label(lang) for side in mode.sides]
        return Film(lang, title, " · ".join(facts), sides, [f for _, f in told], start, notes)

    log = playing.narrate(scenario, played.events, lang)
    return Replay(
        title, settings, seed, found.game, played.events, log, played.error, found.why, film
    )
