"""Trying one sentence. Internal; `balancesim` exports `skill` and `SkillTrial`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from rich.console import Console, RenderableType

from balancesim.adapters.active import PluginPaths
from balancesim.options import Options, PathLike
from balancesim.studies.eagerness import tuned
from balancesim.studies.launch import Launch
from balancesim.views.texts import text_json, trial_sheet
from reports.skill_trial import Trial
from reports.words import Words
from scenarios.language import Lang
from scenarios.modes import playing
from scenarios.scenario import Scenario
from scenarios.settings.listing import CardText, typed_texts
from scenarios.settings.trial import trial_scenario

DEFAULT_DEALS: Final = 2_000
_EVENTS_BEFORE: Final = 3
_EVENTS_AFTER: Final = 3


@dataclass(frozen=True, repr=False)
class SkillTrial:
    """One skill, tried. Printing it gives what the command prints."""

    read_as: str  # the text, said back from how it was read
    example: list[str]  # lines of a game in which it fires; none if it never does
    findings: list[str]
    worth: dict[str, float | None]  # "value", "low" and "high": 0.05 is 5 points of win rate
    errors: int  # games that broke
    _json: dict[str, Any]
    _sheet: RenderableType

    def json(self) -> dict[str, Any]:
        """What `--json` prints."""
        return self._json

    def __rich__(self) -> RenderableType:
        return self._sheet

    def __str__(self) -> str:
        console = Console(width=100, color_system=None, force_jupyter=False)
        with console.capture() as capture:
            console.print(self._sheet)
        return capture.get()

    def __repr__(self) -> str:
        return f"<balancesim.SkillTrial: {self.findings[0]}>"


def skill(
    text: str,
    scenario: PathLike = "dota",
    *,
    games: int | float | str | None = None,
    seed: int | str | None = None,
    set: Mapping[str, object] | Sequence[str] | None = None,
    jobs: int | str | None = None,
    lang: str | None = None,
    plugins: PluginPaths = None,  # `balancesim` puts them in force around the call
    progress: bool = True,
) -> SkillTrial:
    """Read a skill's text, show it in a game, and measure its worth. No run folder is kept."""
    options = Options(games=games, seed=seed, set=set, jobs=jobs, lang=lang, progress=progress)
    launch = Launch(options, DEFAULT_DEALS)
    lent = trial_scenario(text, scenario, launch.settings)
    card = next(each for each in typed_texts(lent) if each.id == f"skills.{lent.lent_skill}")
    with launch.scratch() as session:
        lent, tuning = tuned(session, lent)
        points = [
            session.add(lent.model_copy(update={"lent_skill": ""}), {}),
            session.add(lent, {}),
        ]
        without, with_it = session.play(session.samples(points, launch.terms.games or 0))
        trial = Trial(card.id, without, with_it, tuning)
        return _told(trial, card, lent, launch.terms.seed, launch.lang)


def _told(trial: Trial, card: CardText, lent: Scenario, seed: int, lang: Lang) -> SkillTrial:
    w = Words(lang)
    numbers = trial.points[1].game_numbers if trial.usage.uses else range(0)
    example = _example(lent, seed, numbers, lang)
    findings, method = trial.findings(w), trial.method(w)
    head = {"format": 1, "mode": lent.mode, "seed": seed, **text_json(card, lang)}
    words = {"example": example, "findings": findings, "notices": [method]}
    return SkillTrial(
        read_as=trial.usage.text.said(lang),
        example=example,
        findings=findings,
        worth=trial.worth.json(),
        errors=trial.errors,
        _json=head | trial.json() | words,
        _sheet=trial_sheet(card, example, findings, method, lang),
    )


def _example(scenario: Scenario, seed: int, numbers: range, lang: Lang) -> list[str]:
    """The lines around its first use, up to the end of that turn."""
    for game in numbers:
        events = playing.replay(scenario, seed, game).events
        names = (event.get("skill", event.get("action")) for event in events)
        uses = (at for at, name in enumerate(names) if name == scenario.lent_skill)
        if (first := next(uses, None)) is not None:
            turns = (at for at in range(first, len(events)) if events[at]["event"] == "turn")
            stop = min(first + 1 + _EVENTS_AFTER, next(turns, len(events)))
            before = playing.narrate(scenario, events[: max(first - _EVENTS_BEFORE, 0)], lang)
            lines = playing.narrate(scenario, events[:stop], lang)[len(before) :]
            return [line.strip() for line in lines if line]
    return []
