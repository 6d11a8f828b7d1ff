"""Xiaoyaoyou's phrases and their meaning, as the parser takes them."""

from collections.abc import Iterator
from typing import Final

from scenarios.language import Lang, later, tr
from scenarios.modes.xiaoyaoyou.wording import clauses, guide, nouns, shorthand
from scenarios.modes.xiaoyaoyou.wording.binding import bound
from scenarios.modes.xiaoyaoyou.wording.lexicon import Lexicon
from scenarios.modes.xiaoyaoyou.wording.unbinding import clauses_of
from scenarios.wording.binding import Setting
from scenarios.wording.dialect import Dialect
from scenarios.wording.drafts import Item
from scenarios.wording.lexicon import Names
from scenarios.wording.tree import Tree, mentions
from scenarios.wording.words import words_of

# What other games have: its name, and the words for it.
_LACKED: Final = {
    later("killers, as damage has no dealer; write 当一名角色阵亡后 (after a character dies)"): (
        "杀死 击杀 造成伤害后 kill killer"
    ),
    later("text that changes maximum HP; set bonus_hp, or seat3.bonus_hp"): "体力上限+ 体力上限-",
    later("teams; name a seat, as in 2号位 (seat 2)"): "红方 蓝方 暖色 冷色 后手 red blue team",
    later("Slash, Jink or Peach"): "杀 桃 slash jink peach",
    later("towers or cities"): "塔 城 tower city",
    later("judgements or 拼点"): "判定 拼点 judge judgement pindian",
    later("distance or range"): "距离 攻击范围 distance range",
    later("suits or colours"): "花色 红色 黑色 suit colour",
    later("tricks"): "锦囊 trick",
    later("kingdoms"): "势力 kingdom",
    later("generals or commanders"): "武将 主帅 主公 general commander",
    later("respawning"): "复活 重生 重整 respawn",
}


def _lacks() -> Iterator[tuple[tuple[str, ...], str]]:
    for name, words in _LACKED.items():
        for word in words.split():
            yield words_of(word), tr("Xiaoyaoyou has no {}", name)


def _meaning(items: list[Item], setting: Setting) -> Tree:
    assert isinstance(setting.names, Lexicon)
    kind = setting.names.kind
    if kind == "any":
        kind = "skill" if not mentions([item.said for item in items], "adopt") else "outcome"
    return bound(items, kind)


def _clauses(tree: Tree, lang: Lang, names: Names) -> list[Item]:
    assert isinstance(names, Lexicon)
    return clauses_of(tree, names.kind)


XIAOYAOYOU: Final = Dialect(
    "book-xiaoyaoyou",
    clauses.PHRASES | nouns.PHRASES | shorthand.PHRASES,
    guide,
    _meaning,
    _clauses,
    dict(_lacks()),
)
