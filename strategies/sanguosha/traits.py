"""Finds the advice on a topic, and sums up what a character's abilities mean for play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.character import Character
from simcore.sanguosha.topic import Topic

if TYPE_CHECKING:
    from strategies.sanguosha.advice.base import Advice

PIERCES_ARMOUR: Final = 1 << 0
NEEDS_TWO_JINKS: Final = 1 << 1
NEEDS_TWO_SLASHES: Final = 1 << 2
HALF_UNDODGEABLE: Final = 1 << 3
HALF_DODGES: Final = 1 << 4
PASSES_SLASH_ON: Final = 1 << 5
LIKES_EMPTY_HAND: Final = 1 << 6
LIKES_LOSING_EQUIPMENT: Final = 1 << 7
KEEPS_WHOLE_HAND: Final = 1 << 8
ARRANGES_JUDGEMENT: Final = 1 << 9
PUNISHES_DODGE: Final = 1 << 10
CHANGES_DAMAGE_DEALT: Final = 1 << 11
CHANGES_DAMAGE_TAKEN: Final = 1 << 12
KINDLES: Final = 1 << 13  # it can give its Slash an element
HINDERS_SOME: Final = 1 << 14  # some Slashes by it or on it are harder to dodge
TAXES_SLASH: Final = 1 << 15  # a Slash on it costs its user a card more
GAINS_BY_DODGING: Final = 1 << 16
BLUFFS: Final = 1 << 17


@final
class Page:
    """Holds one `Advice`. Compiled code tells a final class from `object` much faster."""

    def __init__(self, advice: Advice) -> None:
        self.advice = advice


class Adviser:
    """Writes the advice on a topic that has none yet."""

    def advise(self, topic: Topic) -> Advice:
        raise NotImplementedError


_ADVISERS: Final[list[Adviser]] = []  # the one there is needs this module, so it comes later


def appoint(adviser: Adviser) -> None:
    _ADVISERS.append(adviser)


def set_advice(topic: Topic, advice: Advice) -> None:
    topic.opinion = Page(advice)


def page_on(topic: Topic) -> Page:
    page = topic.opinion
    if not isinstance(page, Page):
        page = topic.opinion = Page(_ADVISERS[0].advise(topic))
    return page


def advice_on(topic: Topic) -> Advice:
    return page_on(topic).advice


@final
class Profile:
    """Some abilities, summed up."""

    def __init__(self, abilities: list[Ability]) -> None:
        pages = [page_on(ability) for ability in abilities]
        self.use_bonus_pages = [page for page in pages if page.advice.has_use_bonus]
        self.payback_pages = [page for page in pages if page.advice.has_payback]
        self.favouring_pages = [page for page in pages if page.advice.favour != 0]
        self.flags: i64 = 0
        self.strength: i64 = 0
        self.threat: i64 = 0
        self.play_phase: i64 = 0
        self.extra_slashes: i64 = 0
        self.revenge: i64 = 0
        self.converts_to: i64 = 0
        self.is_helper = False  # in its turn it can do something for an ally
        for ability in abilities:
            advice = advice_on(ability)
            self.flags |= advice.flags
            self.strength += advice.strength
            self.threat += advice.threat
            self.revenge += advice.revenge
            self.converts_to |= ability.converts_to
            self.is_helper = self.is_helper or (advice.helps_target and ability.is_active())
            self.play_phase += advice.play_phase
            self.extra_slashes += ability.extra_slashes


def profile_of(character: Character) -> Profile:
    """Without its equipment."""
    profile = character.summary
    if not isinstance(profile, Profile):
        profile = character.summary = Profile(character.own_abilities)
    return profile


def profile_of_skill(skill: Skill) -> Profile:
    profile = skill.opinion
    if not isinstance(profile, Profile):
        profile = skill.opinion = Profile(skill.abilities)
    return profile


def own_flags(character: Character) -> i64:
    return profile_of(character).flags


def flags_of(character: Character) -> i64:
    """With those of its equipment."""
    if character.traits < 0:
        character.traits = _all_flags(character)
    return character.traits


def _all_flags(character: Character) -> i64:
    flags = own_flags(character)
    for card in character.equipment:
        skill = card.skill
        if skill is not None:
            flags |= profile_of_skill(skill).flags
    return flags
