"""The names of Sanguosha's cards, skills, suits and kingdoms."""

import csv
from functools import cache
from pathlib import Path
from typing import Final

from scenarios.contract.registry import ADDITIONS
from scenarios.description import Named
from scenarios.names import Vocabulary, folded, named

GAME: Final = "sanguosha"
FOLDER: Final = Path(__file__).parent

SUIT_SIGNS: Final = {"spade": "♠", "heart": "♥", "club": "♣", "diamond": "♦"}
FACE_RANKS: Final = {1: "A", 11: "J", 12: "Q", 13: "K"}
KINGDOM_LABELS: Final = {
    "wei": ("Wei", "魏"),
    "shu": ("Shu", "蜀"),
    "wu": ("Wu", "吴"),
    "qun": ("Qun", "群"),
    "jin": ("Jin", "晋"),  # these two are for users' generals
    "shen": ("Shen", "神"),
}


def _aliases(**words: str) -> dict[str, str]:
    return {alias: meant for meant, aliases in words.items() for alias in aliases.split()}


SUITS: Final = Vocabulary(
    "suit",
    [
        named("spade", "spades", "黑桃"),
        named("heart", "hearts", "红桃"),
        named("club", "clubs", "梅花"),
        named("diamond", "diamonds", "方块"),
    ],
    _aliases(
        spade="♠ ♤ s", heart="♥ ♡ ❤ h 红心 紅桃 紅心", club="♣ ♧ c 草花", diamond="♦ ♢ d 方片 方塊"
    ),
)
KINGDOMS: Final = Vocabulary(
    "kingdom",
    [named(kingdom, *label) for kingdom, label in KINGDOM_LABELS.items()],
    _aliases(wei="魏国 曹魏", shu="蜀国 蜀汉", wu="吴国 东吴 吳", qun="群雄"),
)
GENDERS: Final = Vocabulary(
    "gender",
    [named("male", "male", "男"), named("female", "female", "女"), named("none", "none", "无")],
    _aliases(male="m 男性", female="f 女性"),
)


def names_in(path: Path) -> list[Named]:
    with path.open(encoding="utf-8", newline="") as file:
        return [named(row["id"], row["name_en"], row["name_zh"]) for row in csv.DictReader(file)]


CARD_ALIASES: Final = _aliases(jink="dodge", qinggang_sword="青钢剑 青虹剑", eight_diagram="八卦")


CARD_FILES: Final = ("cards.csv", "cards-maneuvering.csv")
SKILL_FILES: Final = ("skills.csv", "skills-packs.csv")
ELEMENTAL_SLASHES: Final = {"fire_slash": "fire", "thunder_slash": "thunder"}


@cache
def cards() -> Vocabulary:
    found = [card for file in CARD_FILES for card in names_in(FOLDER / file)]
    return Vocabulary("card", found, CARD_ALIASES)


def _spellings(name: Named) -> set[str]:
    return {folded(word) for word in (name.id, name.label.en, name.label.zh)}


@cache
def _skills(added: tuple[Named, ...], ganglie: str) -> Vocabulary:
    """A name that a plugin shares with one of the packs' skills means the plugin's."""
    shipped = [skill for file in SKILL_FILES for skill in names_in(FOLDER / file)]
    aliases = {word: skill.id for skill in added for word in _spellings(skill)}
    return Vocabulary("skill", [*shipped, *added], {"刚烈": ganglie} | aliases)


def _added_skills() -> tuple[Named, ...]:
    return tuple(addition.name for addition in ADDITIONS[GAME].skills.values())


def skills() -> Vocabulary:
    """Those that a general can have, plugins' too."""
    return _skills(_added_skills(), "ganglie")


def skills_3v3() -> Vocabulary:
    """The same, but 刚烈 means the 3v3 printing."""
    return _skills(_added_skills(), "ganglie_3v3")


UNIT_CELLS: Final = "position_hand."
DECISIONS: Final = (
    named("target", "Whom a card or skill is aimed at", "出牌或技能的目标"),
    named("order", "Which card or skill comes next", "出牌的先后"),
    named("holding_back", "Ending the play phase too soon", "该出的牌没有出"),
    named("overplaying", "Using what it should have kept", "该留的牌没有留"),
    named("skill", "Choices within a skill", "技能中的选择"),
    named("dodging", "Answering an attack", "是否出闪或出杀响应"),
    named("rescuing", "Saving the dying", "是否救濒死角色"),
    named("nullifying", "Nullification", "是否使用无懈可击"),
    named("discarding", "What to discard", "弃哪些牌"),
    named("taking", "Which card to take or destroy", "拿走或拆掉哪张牌"),
    named("unit", "Who moves next", "由谁先行动"),
    named("other", "Other choices", "其他选择"),
)
