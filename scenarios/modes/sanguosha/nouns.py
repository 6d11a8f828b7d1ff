"""The grammar's nouns that each Sanguosha mode lacks, and those that a scenario's texts use."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from scenarios.content.house_rules import ON
from scenarios.description import HOUSE_RULES, Reason, Text
from scenarios.language import later
from scenarios.scenario import Scenario
from scenarios.wording import Names, Tree
from scenarios.wording.tree import nodes, nouns_of

Absent = tuple[tuple[str, str], ...]


def _absent(causes: dict[str, str]) -> Absent:
    return tuple((noun, why) for nouns, why in causes.items() for noun in nouns.split())


NOT_IN_DOTA: Final = _absent(
    {
        "post": later(
            "DOTA has no commanders (主帅) or vanguards (前锋); they are in 3v3. Its seats "
            "have numbers, as in 1号位 (seat 1)"
        ),
        "side.warm side.cool": later("DOTA's sides are 红方 (red) and 蓝方 (blue)"),
    }
)
NOT_IN_3V3: Final = _absent(
    {
        "objective.tower side.towers": later("3v3 has no towers (塔); they are in DOTA"),
        "objective.city side.city_hp": later("3v3 has no cities (城); they are in DOTA"),
        "objective.structure side.structure_hp": later(
            "3v3 has no towers or cities; they are in DOTA"
        ),
        "objective.npc": later("3v3 has no NPCs (野将); they are in DOTA"),
        "side.red side.blue": later("3v3's sides are 暖色方 (warm) and 冷色方 (cool)"),
        "returns returned the_returned respawn_wait no_return wait": later(
            "nobody returns to play (复活) in 3v3; they do in DOTA"
        ),
        "seat opposite": later(
            "3v3's seats have no numbers or opposites; write 主帅 (commander), "
            "左前锋 (left vanguard) or 右前锋 (right vanguard)"
        ),
    }
)


@lru_cache(maxsize=64)
def in_mode(names: Names, absent: Absent, ownerless: bool = False) -> Names:
    return replace(names, absent=absent, ownerless=ownerless)


def house_trees(scenario: Scenario) -> dict[str, Tree]:
    """Those in force, by their ids in the engine, in the order in which they apply."""
    read = scenario.texts.get(HOUSE_RULES, {})
    ids = sorted(str(row["id"]) for row in scenario.content.get(HOUSE_RULES, []) if row[ON.id])
    return {f"house_rule.{each}": read[each].tree for each in ids if each in read}


def spoken_of(scenario: Scenario) -> set[str]:
    """In typed texts, as an assumption's `when` names them: "text.side.behind"."""
    tables = (read for table, read in scenario.texts.items() if table != HOUSE_RULES)
    trees = [each.tree for read in tables for each in read.values()]
    trees += house_trees(scenario).values()
    return {f"text.{noun}" for each in nodes(trees) for noun in nouns_of(each)}


def with_typed_ending(reasons: list[Reason], scenario: Scenario) -> list[Reason]:
    if not spoken_of(scenario) & {"text.win", "text.lose"}:
        return reasons
    return [
        *reasons,
        Reason(id="by_text", label=Text(en="Decided by a text", zh="由村规或技能判定")),
    ]
