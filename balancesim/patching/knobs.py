"""The numbers of a roster that a patch may change, and a change in words. Internal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any, Final

from balancesim.errors import InputError
from scenarios.content.texts import Texts, language_of
from scenarios.description import Description, Named, Text, Value
from scenarios.errors import located
from scenarios.files.values import as_int
from scenarios.names import Vocabulary, named
from scenarios.scenario import Scenario
from scenarios.settings.changes import apply_settings, find_key
from scenarios.settings.describing import all_texts

_FIGURES: Final = {
    "hp": named("hp", "HP", "体力"),
    "power": named("power", "power", "战力"),
    "hit": named("hit", "hit", "命中"),
}
_TEXTS: Final = named("texts", "texts", "技能描述")
_LEAST_HP: Final = 2
_LONGEST_STEP: Final = 2  # of a number in a text; a figure moves by up to a quarter


@dataclass(frozen=True)
class Knob:
    key: str
    value: int
    reach: tuple[int, ...]  # the other values that it may take: each way, the nearest first
    owners: tuple[int, ...]  # positions in the roster
    part: str  # a skill's id, or a figure's: "hp"
    is_text: bool = False


# A knob's new value, in the order of choosing.
Patch = Mapping[Knob, int]


def settings_of(patch: Patch) -> dict[str, Value]:
    return {knob.key: value for knob, value in patch.items()}


def _skill_texts(scenario: Scenario) -> Texts | None:
    return next((each for each in all_texts(scenario) if each.table.id == "skills"), None)


def _can_be_played(scenario: Scenario, key: str, value: int) -> bool:
    try:
        apply_settings(scenario, {key: value})
    except InputError:
        return False
    return True


def playable(scenario: Scenario, knobs: Sequence[Knob]) -> list[Knob]:
    """Each reaches up to the first value that cannot be read or played. This takes seconds."""
    found = []
    for knob in knobs:
        ways = [v for v in knob.reach if v < knob.value], [v for v in knob.reach if v > knob.value]
        is_fine = partial(_can_be_played, scenario, knob.key)
        reach = tuple(value for way in ways for value in takewhile(is_fine, way))
        found += [replace(knob, reach=reach)] * bool(reach)
    return found


def _numbers(
    scenario: Scenario, description: Description, members: Sequence[int]
) -> Iterator[tuple[str, int, tuple[int, ...], str, bool]]:
    roster, texts = description.roster, _skill_texts(scenario)
    for place in members:
        member = roster[place]
        row = next(
            r for r in scenario.content[member.key.partition(".")[0]] if r["id"] == member.id
        )
        for figure in (each for each in _FIGURES if each in row):
            yield f"{member.key}.{figure}", as_int(row[figure]), (place,), figure, False
    for skill in dict.fromkeys(each.id for place in members for each in roster[place].skills):
        owners = tuple(at for at, m in enumerate(roster) if any(s.id == skill for s in m.skills))
        if texts and texts.row(skill).get("text"):
            for number in texts.numbers(skill):
                yield texts.key(skill, number.field), number.value, owners, skill, True


def knobs_of(
    scenario: Scenario, description: Description, members: Sequence[int], boldness: int = 1
) -> list[Knob]:
    """No number goes down to 0, which would leave nothing of its clause."""
    knobs = []
    for key, value, owners, part, is_text in _numbers(scenario, description, members):
        step = boldness * (_LONGEST_STEP if is_text else max(1, round(value / 4)))
        least = max(value - step, _LEAST_HP if part == "hp" else 1)
        reach = (*range(value - 1, least - 1, -1), *range(value + 1, value + step + 1))
        knobs.append(Knob(key, value, reach, owners, part, is_text))
    return knobs


def read_locks(scenario: Scenario, description: Description, names: Sequence[str]) -> list[str]:
    """Each as a key, a member's key, or a knob's `part`; or "texts"."""
    members = [Named(id=each.key, label=each.label) for each in description.roster]
    skills = {skill.id: skill for member in description.roster for skill in member.skills}
    lockable = Vocabulary(
        f"{description.roster_noun.en} or skill",
        [*members, *skills.values(), *_FIGURES.values(), _TEXTS],
        {each.id: each.key for each in description.roster},
    )
    with located(source="--lock"):
        return [
            lockable.find(name)
            or (str(find_key(scenario, name)) if "." in name else lockable.resolve(name))
            for name in names
        ]


def is_locked(knob: Knob, description: Description, locks: Sequence[str]) -> bool:
    """A skill that a locked member has is locked for all who have it."""
    names = {knob.key, knob.part, *(description.roster[owner].key for owner in knob.owners)}
    if knob.is_text:
        names |= {_TEXTS.id, knob.key.rpartition(".")[0] + ".text"}
    return not names.isdisjoint(locks)


def _wording(scenario: Scenario, skill: str) -> Text:
    """As it is written, and as it reads in the other language."""
    texts = _skill_texts(scenario)
    assert texts is not None
    text = texts.text(skill)
    return texts.said(texts.reading(skill).tree).model_copy(update={language_of(text): text})


def _differing(text: Text, other: Text) -> Text:
    def sentences(words: str) -> list[str]:
        return re.split(r"(?<=[。.])(?!\d)", words)

    en, zh = (
        "".join(s for s in sentences(own) if s not in sentences(theirs)).strip() or own
        for own, theirs in ((text.en, other.en), (text.zh, other.zh))
    )
    return Text(en=en, zh=zh)


def notes(scenario: Scenario, description: Description, patch: Patch) -> list[dict[str, Any]]:
    """As `reports.stats.patches.Change` reads them. Each starts from those before it."""
    found = []
    skills = {skill.id: skill for member in description.roster for skill in member.skills}
    for knob, value in patch.items():
        changed = apply_settings(scenario, {knob.key: value})
        before, after = (Text(en=str(each), zh=str(each)) for each in (knob.value, value))
        if knob.is_text:
            old, new = _wording(scenario, knob.part), _wording(changed, knob.part)
            before, after = _differing(old, new), _differing(new, old)
        found.append(
            {
                "key": knob.key,
                "old": knob.value,
                "new": value,
                "owners": list(knob.owners),
                "part": (skills if knob.is_text else _FIGURES)[knob.part].label.model_dump(),
                "is_text": knob.is_text,
                "before": before.model_dump(),
                "after": after.model_dump(),
            }
        )
        scenario = changed
    return found
