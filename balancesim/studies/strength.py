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
from balancesim.studies.focus import DEFAULT_GAMES as FOCUS_GAMES
from balancesim.studies.focus import looked_into
from balancesim.studies.focusing import dealt_at_random, member_named
from balancesim.studies.game_numbers import AUDITING, CONFIRMING
from balancesim.studies.launch import Launch
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from reports.points import Point
from reports.stats.ratings import outliers, ratings
from scenarios.contract.registry import get_mode
from scenarios.description import CARDS, Member, Value
from scenarios.errors import located, quoted
from scenarios.language import tr
from scenarios.limits import MAX_GAMES
from scenarios.names import Vocabulary
from scenarios.scenario import Scenario
from scenarios.settings.grid import make_point
from scenarios.settings.options import parse_count

DEFAULT_MENDED: Final = 4
MAX_MENDED: Final = 100
_PILE_GAMES: Final = 100_000  # one card does far less than one general
_PILE_WORDS: Final = dict.fromkeys(("牌", "卡牌", "手牌"), CARDS)
_AUDIT_PLAYOUTS: Final = 48
_GAMES_AN_AUDIT: Final = 4  # by default, one game is audited for so many that are rated
_MOST_AUDITED: Final = 10_000


class Strength(Study):
    kind = "strength"
    mended: int  # the most outliers to try mends on
    audited: int = 0  # games in which search judges a decision about a skill
    focus: str = ""  # a member's id

    def conduct(self, session: Session) -> Outline:
        scenario, tuning = tuned(session, session.scenario(session.points[0]))
        details: dict[str, Any] = {"tuning": tuning} if tuning else {}
        if self.focus:
            details |= {"story": "focus", "focus": self.focus}
        elif scenario.pile:
            details |= {"story": "piles"}
        outline = session.measure(
            [session.add(scenario, {})],
            outline=lambda samples: Outline(points=samples, details=details),
        )
        if scenario.pile:
            return outline
        if self.focus:
            outline = looked_into(session, outline, self.focus, self.mended > 0)
        else:
            outline = self._with_mends(session, outline)
        return self._with_audit(session, outline)

    def _with_audit(self, session: Session, outline: Outline) -> Outline:
        [sample] = outline.points
        roster = session.description(sample.point).roster
        members = [member for member in roster if self.focus in ("", member.id)]
        skills = sorted({skill.id for member in members for skill in member.skills})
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


def _pile_named(scenario: Scenario, name: str) -> str:
    piles = [pile for pile in get_mode(scenario.mode).piles(scenario) if pile.items and pile.sides]
    with located(source="--of"):
        found = Vocabulary("kind", piles, _PILE_WORDS).find(str(name))
        if found is None or found not in [pile.id for pile in piles]:
            has = ", ".join(pile.id for pile in piles) or tr("nothing but its roster")
            raise InputError(tr("{} cannot be rated here; this scenario has {}", quoted(name), has))
    return found


def strength(
    scenario: PathLike,
    *,
    mend: int | str | None = None,
    audit: int | str | None = None,
    focus: str | None = None,
    of: str | None = None,
    **options: Unpack[Options],
) -> Result:
    """Rate the roster on random line-ups, and try simple mends on the `mend` furthest outliers.

    In `audit` further games, search judges how well the skills are played. With `focus`, every
    game is spent on that one member. With `of`, "cards", "monsters" or "events" are rated instead.
    """
    games = FOCUS_GAMES if focus is not None else DEFAULT_GAMES if of is None else _PILE_GAMES
    launch = Launch(options, games)
    mended = DEFAULT_MENDED if mend is None else parse_count(mend, "--mend", 0, MAX_MENDED)
    dealt, description = dealt_at_random(launch.load(scenario))
    if of is not None:
        if (focus, mend, audit) != (None, None, None):
            raise InputError(
                tr("--focus, --mend and --audit are for the roster; leave out them or --of")
            )
        pile = _pile_named(dealt, of)
        point = GivenPoint(dealt.model_copy(update={"pile": pile}))
        return launch.start(Strength(mended=0), [point], [os.fspath(scenario), "--of", pile])
    most_mends = sorted((1 + len(member.skills) for member in description.roster), reverse=True)
    refuse_too_many((launch.terms.games or 0) * (1 + bool(mended) + sum(most_mends[:mended])))
    arguments = [] if mended == DEFAULT_MENDED else ["--mend", str(mended)]
    judged = min((launch.terms.games or games) // _GAMES_AN_AUDIT, _MOST_AUDITED)
    if audit is not None:
        judged = parse_count(audit, "--audit", 0, MAX_GAMES)
        arguments += ["--audit", str(judged)]
    mode, member = get_mode(dealt.mode), ""
    if focus is not None:
        with located(source="--focus"):
            member = member_named(description, str(focus))
        arguments += ["--focus", member]
        dealt = dealt.model_copy(update={"focus": [member] * mode.deals_to_any_side(dealt)})
    study = Strength(mended=mended, audited=judged if mode.decisions else 0, focus=member)
    return launch.start(study, [GivenPoint(dealt)], [os.fspath(scenario), *arguments])
