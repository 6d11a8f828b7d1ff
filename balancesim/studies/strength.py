"""Which generals or characters are too strong or too weak? Internal."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Final, Unpack

from balancesim.errors import InputError
from balancesim.options import DEFAULT_GAMES, Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.audit import audited
from balancesim.studies.eagerness import tuned
from balancesim.studies.game_numbers import AUDITING, CONFIRMING
from balancesim.studies.launch import Launch
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from reports.points import Point
from reports.stats.ratings import outliers, ratings
from scenarios.contract.registry import get_mode
from scenarios.description import Member, Value
from scenarios.limits import MAX_GAMES
from scenarios.settings.describing import describe
from scenarios.settings.grid import make_point
from scenarios.settings.options import parse_count

DEFAULT_MENDED: Final = 4
MAX_MENDED: Final = 100
_AUDIT_PLAYOUTS: Final = 48
_GAMES_AN_AUDIT: Final = 4  # by default, one game is audited for so many that are rated
_MOST_AUDITED: Final = 10_000


class Strength(Study):
    kind = "strength"
    mended: int  # the most outliers to try mends on
    audited: int = 0  # games in which search judges a decision about a skill

    def conduct(self, session: Session) -> Outline:
        scenario, tuning = tuned(session, session.scenario(session.points[0]))
        details = {"tuning": tuning} if tuning else {}
        outline = session.measure(
            [session.add(scenario, {})],
            outline=lambda samples: Outline(points=samples, details=details),
        )
        return self._with_audit(session, self._with_mends(session, outline))

    def _with_audit(self, session: Session, outline: Outline) -> Outline:
        [sample] = outline.points
        roster = session.description(sample.point).roster
        skills = sorted({skill.id for member in roster for skill in member.skills})
        if not self.audited or not skills:
            return outline
        judged = audited(session.scenario(sample.point), _AUDIT_PLAYOUTS, skills)
        samples = session.samples([session.add(judged, {})], self.audited, AUDITING)
        outline = outline.model_copy(update={"supporting": outline.supporting | {"audit": samples}})
        session.show(outline)
        session.play(samples)
        return outline

    def _with_mends(self, session: Session, outline: Outline) -> Outline:
        [sample] = outline.points
        scenario, roster = session.scenario(sample.point), session.description(sample.point).roster
        effects = ratings(Point(session.games(sample)))
        plans, points = [], []
        for member in outliers(effects, session.terms.margin)[: self.mended]:
            for plan, settings in _mends(roster[member], effects[member].value > 0):
                with suppress(InputError):  # such as 0 HP
                    mended = make_point(scenario, settings)
                    points.append(session.add(mended.scenario, mended.settings))
                    plans.append({"member": member, **plan})
        if not points:
            return outline
        unmended, *mends = session.samples([sample.point, *points], sample.games, CONFIRMING)
        outline = Outline(
            points=[sample],
            supporting={"unmended": [unmended], "mends": mends},
            details=outline.details | {"mends": plans},
        )
        session.show(outline)
        session.play([unmended, *mends])
        return outline


def _mends(member: Member, strong: bool) -> Iterator[tuple[dict[str, Any], dict[str, Value]]]:
    """Muting is tried on the weak too: a skill may have a cost, or be misplayed."""
    hp = member.hp + (-1 if strong else 1)
    yield {"hp": hp}, {f"{member.key}.hp": hp}
    for skill in member.skills:
        yield {"muted": skill.id}, {f"{member.key}.mute": skill.id}


def strength(
    scenario: PathLike,
    *,
    mend: int | str | None = None,
    audit: int | str | None = None,
    **options: Unpack[Options],
) -> Result:
    """Rate the roster on random line-ups, and try simple mends on the `mend` furthest outliers.

    In `audit` further games, search judges how well the skills are played.
    """
    launch = Launch(options)
    mended = DEFAULT_MENDED if mend is None else parse_count(mend, "--mend", 0, MAX_MENDED)
    dealt = launch.load(scenario).model_copy(update={"random_lineups": True})
    description = describe(dealt)
    if not description.slots or len(description.roster) < 2:
        noun = description.roster_noun.en
        raise InputError(f"There is nobody to compare: the scenario must deal two or more {noun}s.")
    most_mends = sorted((1 + len(member.skills) for member in description.roster), reverse=True)
    refuse_too_many((launch.terms.games or 0) * (1 + bool(mended) + sum(most_mends[:mended])))
    arguments = [] if mended == DEFAULT_MENDED else ["--mend", str(mended)]
    judged = min((launch.terms.games or DEFAULT_GAMES) // _GAMES_AN_AUDIT, _MOST_AUDITED)
    if audit is not None:
        judged = parse_count(audit, "--audit", 0, MAX_GAMES)
        arguments += ["--audit", str(judged)]
    study = Strength(mended=mended, audited=judged if get_mode(dealt.mode).decisions else 0)
    return launch.start(study, [GivenPoint(dealt)], [os.fspath(scenario), *arguments])
