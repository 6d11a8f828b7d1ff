"""The names of skills and of the other words that the tables use."""

import csv
from functools import cache
from pathlib import Path
from typing import Final

from scenarios.contract.registry import ADDITIONS
from scenarios.description import Named
from scenarios.names import Vocabulary, named

GAME: Final = "xiaoyaoyou"
FOLDER: Final = Path(__file__).parent

SIDES: Final = (
    named("seat1", "Seat 1", "一号位"),
    named("seat2", "Seat 2", "二号位"),
    named("seat3", "Seat 3", "三号位"),
)
ANYONE: Final = named("any", "any", "任意")  # as an admirer
SEXES: Final = Vocabulary(
    "sex",
    [named("male", "male", "男"), named("female", "female", "女")],
    {"m": "male", "f": "female"},
)
ELEMENTS: Final = Vocabulary(
    "element",
    [
        named(en, en, zh)
        for en, zh in zip(("water", "fire", "thunder", "wind", "earth"), "水火雷风土", strict=True)
    ],
)
CARD_TYPES: Final = Vocabulary(
    "type",
    [
        named("skill", "skill", "技牌"),
        named("battle", "battle", "战牌"),
        named("special", "special", "特殊牌"),
        named("weapon", "weapon", "武器"),
        named("armour", "armour", "防具"),
    ],
    {"armor": "armour"},
)


def _rows(file_name: str) -> list[dict[str, str]]:
    with (FOLDER / file_name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def in_group(group: str) -> tuple[Named, ...]:
    rows = [row for row in _rows("names.csv") if row["group"] == group]
    return tuple(named(row["id"], row["name_en"], row["name_zh"]) for row in rows)


@cache
def _skills(added: tuple[Named, ...]) -> Vocabulary:
    return Vocabulary("skill", [*in_group("character"), *added])


def skills() -> Vocabulary:
    return _skills(tuple(addition.name for addition in ADDITIONS[GAME].skills.values()))


@cache
def pet_skills() -> Vocabulary:
    return Vocabulary("pet skill", in_group("pet"))


@cache
def npc_actions() -> Vocabulary:
    return Vocabulary("NPC action", in_group("npc"))


@cache
def played_cards() -> tuple[Named, ...]:
    """A shipped card's effect has that card's id and name."""
    rows = [row for row in _rows("cards.csv") if row["effect"] == row["id"]]
    return tuple(named(row["id"], row["name_en"], row["name_zh"]) for row in rows)


@cache
def shipped_cells(file_name: str, column: str) -> dict[str, str]:
    """Those that are filled, by their rows' ids."""
    return {row["id"]: row[column] for row in _rows(file_name) if row[column]}


@cache
def card_effects() -> Vocabulary:
    return Vocabulary("effect", [*played_cards(), *in_group("equipment")])


def all_skills() -> Vocabulary:
    others = [name for group in ("equipment", "pet", "kept", "npc") for name in in_group(group)]
    return Vocabulary("skill", [*skills().items.values(), *others])


DECISIONS: Final = (
    named("event", "Whether to flip an event", "是否翻事件"),
    named("skill_phase", "Skill cards, equipment and skills", "技牌、装备和技能"),
    named("fighting", "Whether to fight, and with whom", "是否战斗、由谁出战"),
    named("hindering", "Whether to hinder, and with whom", "是否妨碍、由谁妨碍"),
    named("npc", "What to do with an NPC", "如何处理 NPC"),
    named("card_step", "Battle cards and melee", "战牌和混战"),
    named("cancelling", "Cancelling a card", "是否抵消一张牌"),
    named("protecting", "Warding off damage, and reviving", "免伤和救人"),
    named("discarding", "What to discard", "弃哪些牌"),
    named("effect", "Choices within an effect", "效果中的选择"),
)
