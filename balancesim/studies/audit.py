"""What do the bots throw away? Internal."""

import os
from typing import Any, Final, Unpack

import polars as pl

from balancesim.errors import InputError
from balancesim.options import Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline, Sample
from balancesim.studies.launch import Launch
from balancesim.studies.session import Session
from balancesim.studies.study import GivenPoint, Study
from scenarios import scenario as scenarios
from scenarios.contract.registry import get_mode
from scenarios.description import AUDIT_COLUMNS
from scenarios.language import Lang, tr
from scenarios.modes import playing
from scenarios.scenario import Scenario
from scenarios.settings.options import parse_count

DEFAULT_GAMES: Final = 4_000
DEFAULT_PLAYOUTS: Final = 100
_SUSPECTS: Final = 12
_DEALS_A_PLAYOUT: Final = 3  # on which a suspect is priced again
_LANGUAGES: Final[tuple[Lang, ...]] = ("en", "zh")


class Audit(Study):
    kind = "audit"

    def conduct(self, session: Session) -> Outline:
        outline = session.measure(session.points)
        [sample] = outline.points
        gain = pl.col("audit_gain")
        suspects = session.games(sample).games.filter(gain > 0).top_k(_SUSPECTS, by=[gain, "game"])
        numbers = sorted(suspects.select("game").collect()["game"])
        worst = [_looked_into(session.scenario(sample.point), sample, game) for game in numbers]
        return Outline(points=[sample], details={"worst": worst})


def _looked_into(scenario: Scenario, sample: Sample, game: int) -> dict[str, Any]:
    """It was picked for its price, which may have been luck, or hindsight. So it gets another."""
    assert scenario.audit is not None
    closer = scenario.audit.model_copy(
        update={"deals": _DEALS_A_PLAYOUT * scenario.audit.playouts, "is_blind": True}
    )
    played = playing.replay(scenario.model_copy(update={"audit": closer}), sample.seed, game)
    told = played.events[: [event["event"] for event in played.events].index("audit") + 1]
    said = {lang: playing.narrate(scenario, told, lang)[-1].strip() for lang in _LANGUAGES}
    found = {column: played.row[column] for column in AUDIT_COLUMNS}
    return {"game": game, "deals": closer.deals, "said": said, **found}


def audited(scenario: Scenario, playouts: int, skills: list[str]) -> Scenario:
    mode = get_mode(scenario.mode)
    if not mode.decisions:
        raise InputError(tr("{} cannot be audited: its bots cannot search.", mode.name.label))
    return scenario.model_copy(update={"audit": scenarios.Audit(playouts=playouts, skills=skills)})


def audit(
    scenario: PathLike, *, playouts: int | str | None = None, **options: Unpack[Options]
) -> Result:
    """Let search judge one decision of each game, and add up what the bots lose."""
    launch = Launch(options, DEFAULT_GAMES)
    if launch.terms.precision is not None:
        raise InputError(
            tr("--precision is of win rates, which an audit does not ask; give --games")
        )
    budget = (
        DEFAULT_PLAYOUTS if playouts is None else parse_count(playouts, "--playouts", 2, 10_000)
    )
    arguments = [] if budget == DEFAULT_PLAYOUTS else ["--playouts", str(budget)]
    point = GivenPoint(audited(launch.load(scenario), budget, []))
    return launch.start(Audit(), [point], [os.fspath(scenario), *arguments])
