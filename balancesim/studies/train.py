"""Fit the scripted bot's weights to a scenario. Internal."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Final, Unpack

from balancesim.commandline import repeated
from balancesim.errors import InputError, warn
from balancesim.options import Options, PathLike, listed
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.evolution import Evolution
from balancesim.studies.game_numbers import CONFIRMING, LEARNING
from balancesim.studies.launch import Launch
from balancesim.studies.seating import bot_named, match, refuse_untrainable
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from balancesim.targets import new_weights_file
from reports.points import Point
from reports.stats.matches import record, standings
from scenarios.contract.registry import get_mode
from scenarios.description import Value
from scenarios.errors import located, quoted
from scenarios.files.text import write_new
from scenarios.files.values import as_float
from scenarios.language import tr
from scenarios.scenario import Bot, Scenario, Style
from scenarios.settings.bots import DEFAULT_BOT, weight_name
from scenarios.settings.keys import ALL
from scenarios.settings.options import parse_count
from scenarios.settings.writing import write_weights

WEIGHTS_FILE: Final = "weights.json"
DEFAULT_GENERATIONS: Final = 25
DEFAULT_POPULATION: Final = 16
DEFAULT_TRIAL_GAMES: Final = 400
DEFAULT_STEP: Final = 0.3
MAX_CANDIDATES: Final = 10_000


class Train(Study):
    kind = "train"
    bot: str  # the start, and every candidate's opponent
    start: dict[str, float]  # all of its weights
    tables: dict[str, float] | None = None  # its own, which are kept as they are
    fitted: list[str]
    generations: int
    population: int
    trial_games: int
    step: float
    to: str | None

    def conduct(self, session: Session) -> Outline:
        scenario = session.scenario(session.points[0])
        sides = len(get_mode(scenario.mode).sides)
        trials = self.generations * self.population * self.trial_games
        session.expect(sides * (trials + (session.terms.games or 0)))
        search = Evolution(
            {name: self.start[name] for name in self.fitted},
            self.population,
            self.step,
            session.terms.seed,
        )
        progress: list[dict[str, Any]] = []
        for _ in range(self.generations):
            progress.append(self._generation(session, scenario, search, progress))
        weights = self.start | search.mean
        details = self._details(progress) | {"weights": weights}
        outline = session.measure(
            self._match(session.add, scenario, weights),
            CONFIRMING,
            lambda samples: Outline(points=samples, details=details),
        )
        checked = record([(Point(session.games(s)), side) for side, s in enumerate(outline.points)])
        notes = {"against": self.bot, **checked.json(), "verdict": standings([checked])[0]}
        path = session.folder / WEIGHTS_FILE
        path.unlink(missing_ok=True)  # a resumed run's own, whose check may have grown
        write_weights(path, scenario, weights, {"check": notes}, self.tables)
        files = {"file": WEIGHTS_FILE, "copy": self._copy(path)}
        return outline.model_copy(update={"details": details | files})

    def _details(self, progress: list[dict[str, Any]]) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude={"to", "tables"}) | {"progress": list(progress)}

    def _generation(
        self, session: Session, scenario: Scenario, search: Evolution, done: list[dict[str, Any]]
    ) -> dict[str, Any]:
        """Plays one, on games of its own, and gives its candidates' pooled score."""
        first = LEARNING + len(done) * self.trial_games
        matches = [
            session.samples(
                self._match(session.add_trial, scenario, self.start | c), self.trial_games, first
            )
            for c in search.candidates()
        ]
        session.show(Outline(points=matches[0], details=self._details(done)))
        session.play([sample for match in matches for sample in match])
        seats = [
            [(Point(session.games(sample)), side) for side, sample in enumerate(match)]
            for match in matches
        ]
        scores = [record(each).score for each in seats]
        search.tell([score.value if score.known else 0.0 for score in scores])
        pooled = record([seat for each in seats for seat in each]).score
        return asdict(pooled) if pooled.known else {}

    def _match(
        self,
        add: Callable[[Scenario, dict[str, Value]], int],
        scenario: Scenario,
        weights: Mapping[str, float],
    ) -> list[int]:
        style = Style(base=DEFAULT_BOT, weights=dict(weights), tables=self.tables)
        return match(add, scenario, style, self.bot)

    def _copy(self, path: Path) -> str | None:
        if self.to is None:
            return None
        target, content = Path(self.to), path.read_bytes()
        try:
            if not (target.is_file() and target.read_bytes() == content):
                write_new({target: content})
        except (InputError, OSError) as error:
            warn(tr("--to: {}. The weights are in {}.", error, path))
            return None
        return self.to


def train(
    scenario: PathLike,
    *,
    bot: PathLike | None = None,
    weights: Sequence[str] = (),
    generations: int | str | None = None,
    population: int | str | None = None,
    trial_games: int | str | None = None,
    step: float | str | None = None,
    to: PathLike | None = None,
    **options: Unpack[Options],
) -> Result:
    """Fit `bot`'s weights (all, or those named) by self-play, and check them on `games` deals."""
    launch = Launch(options)
    loaded = launch.load(scenario)
    loaded, start = bot_named(loaded, loaded.bots[ALL.id].name if bot is None else os.fspath(bot))
    refuse_untrainable(loaded, start)
    with located(source="--step"):
        size = DEFAULT_STEP if step is None else as_float(step, 0.01, 2)
    study = Train(
        bot=start.name,
        start=start.weights,
        tables=start.tables,
        fitted=_fitted(loaded, start, listed(weights)),
        generations=_count(generations, "--generations", DEFAULT_GENERATIONS, 1, 1_000),
        population=_count(population, "--population", DEFAULT_POPULATION, 4, 200),
        trial_games=_count(trial_games, "--trial-games", DEFAULT_TRIAL_GAMES, 1, 10**7),
        step=size,
        to=None if to is None else str(new_weights_file(to, options.get("out"))),
    )
    candidates = study.generations * study.population
    if candidates > MAX_CANDIDATES:
        raise InputError(
            tr(
                "That comes to {:,} candidates, and the limit is {:,}. Ask for fewer "
                "--generations or a smaller --population.",
                candidates,
                MAX_CANDIDATES,
            )
        )
    deals = candidates * study.trial_games + (launch.terms.games or 0)
    refuse_too_many(deals * len(get_mode(loaded.mode).sides))
    arguments = [
        *(os.fspath(scenario), "--bot", study.bot),
        *repeated("--weight", study.fitted if weights else ()),
        *("--generations", str(study.generations), "--population", str(study.population)),
        *("--trial-games", str(study.trial_games), "--step", str(study.step)),
    ]
    return launch.start(study, [GivenPoint(loaded)], arguments)


def _count(given: int | str | None, option: str, default: int, low: int, high: int) -> int:
    return default if given is None else parse_count(given, option, low, high)


def _fitted(scenario: Scenario, bot: Bot, wanted: list[str]) -> list[str]:
    with located(source="--weight"):
        named = {weight_name(get_mode(scenario.mode), name) for name in wanted}
        fitted = [n for n, value in bot.weights.items() if value and (n in named or not named)]
        if zeros := sorted(named - set(fitted)) if fitted or named else list(bot.weights):
            raise InputError(
                tr(
                    "training multiplies weights, and {} is 0 in {}; start from a bot in which "
                    "it is not",
                    ", ".join(zeros),
                    quoted(bot.name),
                )
            )
    return fitted
