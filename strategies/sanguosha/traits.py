"""Finds the advice on a topic, and sums up what a character's skills mean for play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from simcore.sanguosha.character import Character
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.topic import Topic, topic_number

if TYPE_CHECKING:
    from strategies.sanguosha.advice.base import Advice

PIERCES_ARMOUR: Final = 1 << 0
NEEDS_TWO_JINKS: Final = 1 << 1
HALF_UNDODGEABLE: Final = 1 << 2
HALF_DODGES: Final = 1 << 3
BLOCKS_BLACK: Final = 1 << 4
PASSES_SLASH_ON: Final = 1 << 5
LIKES_EMPTY_HAND: Final = 1 << 6
LIKES_LOSING_EQUIPMENT: Final = 1 << 7
KEEPS_WHOLE_HAND: Final = 1 << 8
ARRANGES_JUDGEMENT: Final = 1 << 9
PUNISHES_DODGE: Final = 1 << 10


@final
class Page:
    """Holds one `Advice`. Compiled code reads a final class from a list much faster."""

    def __init__(self, advice: Advice) -> None:
        self.advice = advice


# By topic number, with the advice for unknown topics last.
_PAGES: Final[list[Page]] = []


def set_plain_advice(advice: Advice) -> None:
    _PAGES.append(Page(advice))


def set_advice(topic_id: str, advice: Advice) -> None:
    number = topic_number(topic_id)
    while len(_PAGES) <= number + 1:
        _PAGES.append(_PAGES[-1])
    _PAGES[number] = Page(advice)


def _page(topic: Topic) -> Page:
    return _PAGES[min(topic.number, i64(len(_PAGES)) - 1)]


def advice_on(topic: Topic) -> Advice:
    return _page(topic).advice


@final
class Profile:
    """A character's own skills, summed up."""

    def __init__(self, skills: list[Skill]) -> None:
        self.pages = [_page(skill) for skill in skills]
        self.use_bonus_pages = [page for page in self.pages if page.advice.has_use_bonus]
        self.flags: i64 = 0
        self.threat: i64 = 0
        self.play_phase: i64 = 0
        self.favours_cards = False
        self.has_many_slashes = False
        for skill in skills:
            advice = advice_on(skill)
            self.flags |= advice.flags
            self.threat += advice.threat
            self.play_phase += advice.play_phase
            self.favours_cards = self.favours_cards or advice.favour != 0
            self.has_many_slashes = self.has_many_slashes or skill.extra_slashes > 2


def profile_of(character: Character) -> Profile:
    profile = character.summary
    return profile if isinstance(profile, Profile) else _new_profile(character)


def _new_profile(character: Character) -> Profile:
    profile = Profile(character.own_skills)
    character.summary = profile
    return profile


def own_flags(character: Character) -> i64:
    return profile_of(character).flags


def flags_of(character: Character) -> i64:
    """With those of its weapon and armour."""
    flags = own_flags(character)
    weapon = character.weapon
    if weapon is not None and weapon.skill is not None:
        flags |= advice_on(weapon.skill).flags
    armour = character.armour
    if armour is not None and armour.skill is not None:
        flags |= advice_on(armour.skill).flags
    return flags
