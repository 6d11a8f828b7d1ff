"""Turning plugins' classes into what the scenarios' registry holds. Internal."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Final, NamedTuple

from balancesim import plugin
from balancesim.adapters import sanguosha_skill, xiaoyaoyou_skill
from balancesim.adapters.calls import Origin
from balancesim.adapters.drafter import PluginDrafter
from balancesim.adapters.loading import origins_in
from balancesim.adapters.plugin_file import PluginFile
from balancesim.adapters.sanguosha_bot import SanguoshaStrategy
from balancesim.adapters.xiaoyaoyou_bot import XiaoyaoyouStrategy
from balancesim.plugin.parts import Part
from scenarios.contract.registry import Addition, Additions, get_mode
from scenarios.description import Named
from scenarios.errors import Problem, collecting, quoted, refuse
from scenarios.language import later, tr
from scenarios.modes.three.rules import built_in_drafters
from scenarios.names import folded, named
from scenarios.settings.bots import built_in_bots


class _Role(NamedTuple):
    game: str
    noun: str
    adapter: Callable[..., Any]  # takes the origin, then what the registry's user passes
    built_in: Callable[[], Iterable[Named]]


def _bots(*modes: str) -> list[Named]:
    return [bot for mode in modes for bot in built_in_bots(get_mode(mode))]


_ROLES: Final[dict[type[Part], _Role]] = {
    plugin.SanguoshaBot: _Role(
        "sanguosha", "bot", SanguoshaStrategy, partial(_bots, "dota", "3v3")
    ),
    plugin.XiaoyaoyouBot: _Role(
        "xiaoyaoyou", "bot", XiaoyaoyouStrategy, partial(_bots, "xiaoyaoyou")
    ),
    plugin.Drafter: _Role("sanguosha", "drafter", PluginDrafter, built_in_drafters),
    plugin.SanguoshaSkill: _Role(
        "sanguosha", "skill", sanguosha_skill.add_skill, sanguosha_skill.built_in
    ),
    plugin.XiaoyaoyouSkill: _Role(
        "xiaoyaoyou", "skill", xiaoyaoyou_skill.PluginSkill, xiaoyaoyou_skill.built_in
    ),
}


def additions_of(files: Iterable[PluginFile]) -> dict[str, Additions]:
    """By game. Call it with no plugin in force, so that only built-in names count as taken."""
    problems: list[Problem] = []
    origins: list[Origin] = []
    for file in files:
        with collecting(problems):
            origins += origins_in(file)
    holders: dict[_Role, dict[str, str]] = {}
    additions: defaultdict[str, Additions] = defaultdict(Additions)
    # By id, so that the order of the files changes nothing.
    for origin in sorted(origins, key=lambda each: each.part.id):
        role, part = _ROLES[origin.base], origin.part
        if role not in holders:
            holders[role] = {
                folded(word): tr("the built-in {}", item.id)
                for item in role.built_in()
                for word in _words(item)
            }
        name = named(part.id, part.name_en or part.id, part.name_zh or part.name_en or part.id)
        with collecting(problems, part.__name__, origin.path, origin.line):
            _claim(
                holders[role],
                name,
                tr("the {} in {}, line {}", later(role.noun), origin.path, origin.line),
            )
            if issubclass(part, plugin.SanguoshaSkill):
                sanguosha_skill.converted_kind(origin)
        added = getattr(additions[role.game], f"{role.noun}s")
        added[part.id] = Addition(name, partial(role.adapter, origin))
    refuse(problems)
    return dict(additions)


def _words(name: Named) -> tuple[str, ...]:
    return name.id, name.label.en, name.label.zh


def _claim(holders: dict[str, str], name: Named, claimant: str) -> None:
    for word in _words(name):
        if holder := holders.get(folded(word)):
            refuse([Problem(tr("{} clashes with {}; choose another name", quoted(word), holder))])
    holders.update({folded(word): claimant for word in _words(name)})
