"""`strength --focus`: is this one fair, and what would make it so? Internal."""

from contextlib import suppress
from typing import Any, Final

from balancesim.errors import InputError
from balancesim.patching.knobs import knobs_of, notes, playable
from balancesim.patching.search import mend
from balancesim.patching.trials import Trials, patched_point
from balancesim.store.manifest import Outline, Sample
from balancesim.studies.game_numbers import CONFIRMING
from balancesim.studies.session import Session
from scenarios.description import Value
from scenarios.settings.grid import make_point

DEFAULT_GAMES: Final = 5_000  # enough for ±1.5 points
_BOLDNESS: Final = 2  # a new general may be further out than a printed one
_CONFIRMING_SIZE: Final = 3  # times `--games`: an offer must be shown to be inside the margin


def looked_into(session: Session, outline: Outline, member_id: str, mends: bool) -> Outline:
    """The rating has been measured. Adds what its parts are worth, and offers of change."""
    [sample] = outline.points
    scenario, description = session.scenario(sample.point), session.description(sample.point)
    place = [each.id for each in description.roster].index(member_id)
    parts, without = _parts(session, sample, place)
    trials = Trials(session, sample, [place], sample.games)
    patches = []
    if mends and abs(trials.unchanged.ratings[place].value) > session.terms.margin:
        knobs = playable(scenario, knobs_of(scenario, description, [place], _BOLDNESS))
        patches = mend(
            knobs, trials.unchanged, len(description.roster), trials, session.terms.margin
        )
    points = [sample.point, *(patched_point(session, scenario, patch) for patch in patches)]
    fresh, *offers = session.samples(points, _CONFIRMING_SIZE * sample.games, CONFIRMING)
    details = {"parts": parts, "offers": [notes(scenario, description, p) for p in patches]}
    outline = Outline(
        points=[sample],
        supporting={"parts": without, "fresh": [fresh], "offers": offers},
        details=outline.details | details | {"mends_sought": mends},
    )
    session.show(outline)
    session.play(outline.samples())
    return outline


def _parts(session: Session, sample: Sample, place: int) -> tuple[list[Any], list[Sample]]:
    """Without each skill, and with 1 HP less."""
    member = session.description(sample.point).roster[place]
    losses: dict[str, dict[str, Value]] = {
        skill.id: {f"{member.key}.mute": skill.id} for skill in member.skills
    }
    losses[""] = {f"{member.key}.hp": member.hp - 1}
    points = {}
    for skill, settings in losses.items():
        with suppress(InputError):  # such as 0 HP
            point = make_point(session.scenario(sample.point), settings)
            points[skill] = session.add(point.scenario, point.settings)
    return list(points), session.samples(points.values(), sample.games)
