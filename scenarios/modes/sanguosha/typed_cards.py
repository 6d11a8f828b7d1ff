"""The columns of a typed card, and what its row puts in the deck and in the engine."""

from dataclasses import replace
from typing import Final

from scenarios.content.house_rules import ON
from scenarios.content.tables import words_in
from scenarios.content.texts import TEXT, Content, text_fields
from scenarios.description import CARDS, Text, Value
from scenarios.errors import InputError, quoted
from scenarios.files.fields import Field
from scenarios.files.values import as_int, is_nothing
from scenarios.language import tr
from scenarios.modes.sanguosha import copies, horses, words
from scenarios.modes.sanguosha.decks import in_deck_order, resized
from scenarios.names import Vocabulary, folded, named, plain
from scenarios.scenario import Row
from scenarios.wording import Tree

USED_UP: Final = ("basic", "trick", "delayed_trick")  # the other types are equipment
MAX_TYPED_KINDS: Final = 36  # of those: the engine keeps a set of kinds in one number
MAX_RANGE: Final = 99


def _fold_type(name: str) -> str:
    """The sign of a horse counts."""
    return folded(plain(name).replace("−", "-").replace("-1", "minus1")).removesuffix("牌")


TYPES: Final = Vocabulary(
    "type",
    [
        named("basic", "basic card", "基本牌"),
        named("trick", "trick", "锦囊"),
        named("delayed_trick", "delayed trick", "延时锦囊"),
        named("weapon", "weapon", "武器"),
        named("armour", "armour", "防具"),
        named("horse", "horse", "坐骑"),
        named(horses.PLUS, "+1 horse", "+1马"),
        named(horses.MINUS, "-1 horse", "-1马"),
    ],
    {
        alias: meant
        for meant, aliases in {
            "trick": "instant_trick 普通锦囊 即时锦囊 非延时锦囊 非延时类锦囊",
            "delayed_trick": "delayed 延时 延时类锦囊 延迟锦囊",
            "armour": "armor 护甲",
            "horse": "mount 马",
            horses.PLUS: "+1 +1坐骑 坐骑+1 加一马 加1马 防御马 防御坐骑 defensive_horse",
            horses.MINUS: "-1 -1坐骑 坐骑-1 减一马 减1马 进攻马 进攻坐骑 offensive_horse",
        }.items()
        for alias in aliases.split()
    },
    _fold_type,
)


class _Type(Field):
    def read(self, raw: object) -> Value:
        """Also as 装备-武器 or 装备牌（武器）."""
        word = plain(str(raw or ""))
        for start in ("装备牌", "装备", "equipment"):
            if word.casefold().startswith(start):
                rest = word[len(start) :].strip(" ·・/:()")
                word = rest if TYPES.find(rest) else rest.lstrip("-— ")
                if not word:
                    raise InputError(tr("{} will not do; say weapon, armour or horse", quoted(raw)))
                break
        return super().read(word)


class _Blankable(Field):
    """A sheet of several types has a dash where a column does not apply."""

    def read(self, raw: object) -> Value:
        if raw is None or is_nothing(raw) or not plain(str(raw)).strip("-—–/\\ "):
            return self.blank()
        return copies.rank_of(raw) if self.id == "rank" else super().read(raw)


TYPE: Final = _Type(
    "type",
    Text(en="type", zh="类型"),
    "word",
    vocabulary=lambda: TYPES,
    headers=("kind", "category", "card type", "类别", "种类", "牌类", "牌型", "卡牌类型", "分类"),
)
RANGE: Final = _Blankable(
    "range",
    Text(en="attack range", zh="攻击范围"),
    "int",
    1,
    MAX_RANGE,
    optional=True,
    headers=("范围", "攻击距离", "射程", "距离"),
)
COPIES: Final = copies.Copies(
    "copies",
    Text(en="suits and ranks", zh="花色点数"),
    "words",
    optional=True,
    headers=("花色与点数", "花色和点数", "花色/点数", "花色及点数", "牌面", "suit and rank"),
)
SUIT: Final = _Blankable(
    "suit", Text(en="suit", zh="花色"), "word", vocabulary=lambda: words.SUITS, optional=True
)
RANK: Final = _Blankable("rank", Text(en="rank", zh="点数"), "int", optional=True)
COUNT: Final = _Blankable(
    "count",
    Text(en="copies in the deck", zh="张数"),
    "int",
    0,
    copies.MAX_COPIES,
    optional=True,
    headers=("quantity", "qty", "amount", "数量", "份数"),
    adds_up=True,
)
_NAMES: Final = text_fields("card", "card name", "牌名", "卡牌", "卡名", "卡牌名", "卡牌名称")[:-1]
_TEXT: Final = replace(
    TEXT,
    optional=True,
    headers=(*TEXT.headers, "卡牌效果", "卡牌描述", "效果描述", "技能"),
    loose_headers=(
        *TEXT.loose_headers,
        "特效",
        "功能",
        "作用",
        "装备效果",
        "装备技能",
        "武器效果",
        "ability",
    ),
)
_IN_DECK: Final = replace(ON, label=Text(en="in the deck", zh="启用"))
FIELDS: Final = (*_NAMES, TYPE, RANGE, _TEXT, COPIES, SUIT, RANK, COUNT, _IN_DECK)


def listed_copies(row: Row) -> list[str]:
    one = [copies.face(row[SUIT.id], row[RANK.id])] if row[SUIT.id] and row[RANK.id] else []
    return words_in(row, COPIES.id) + one


def copies_of(row: Row, deck: list[Row]) -> list[Row]:
    """Those that the card's row lists and those of the deck's table, made up to its `count`."""
    if not row[ON.id]:
        return []
    count = None if row[COUNT.id] is None else as_int(row[COUNT.id])
    in_table = [each for each in deck if each["card"] == row["id"]]
    faces = listed_copies(row) or ([] if in_table else copies.unnamed(count or 0))
    found = in_table + [
        {"card": row["id"], "suit": suit, "rank": rank}
        for suit, rank in map(copies.suit_and_rank, faces)
    ]
    return in_deck_order(found) if count is None else resized(found, count)


def whole_deck(content: Content) -> list[Row]:
    """The deck as it is played, with the typed cards."""
    deck = content["deck"]
    built_in = words.cards().items
    typed = [copy for row in content.get(CARDS, []) for copy in copies_of(row, deck)]
    return [row for row in deck if row["card"] in built_in] + typed


def for_engine(row: Row, tree: Tree) -> tuple[Row, Tree]:
    """The row as those of the shipped cards are, and the tree that the engine is to run."""
    kind = str(row[TYPE.id])
    if kind == "horse":
        kind = horses.slot_of(tree) if tree else horses.PLUS
    if kind in (horses.PLUS, horses.MINUS):
        tree = horses.beyond_slot(tree, kind)
    kind = "instant_trick" if kind == "trick" else kind
    return {"id": row["id"], "type": kind, "range": row[RANGE.id]}, tree
