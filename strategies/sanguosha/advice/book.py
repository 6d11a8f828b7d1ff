"""The advice for every topic.

A rating is a club player's opinion, not a measurement: `strength` (in hundredths of a card, used
to pick among dealt generals or equipment), then `threat` and `play_phase` as in `Traits`.
"""

from __future__ import annotations

from typing import Final

from simcore.sanguosha.cards import BLACK, DIAMOND, INDULGENCE, RED, SUPPLY_SHORTAGE
from strategies.sanguosha.advice import cards, dota, equipment, qun, responses, shu, three, wei, wu
from strategies.sanguosha.advice.base import Advice, Favours, Rated
from strategies.sanguosha.traits import (
    ARRANGES_JUDGEMENT,
    BLOCKS_BLACK,
    HALF_DODGES,
    HALF_UNDODGEABLE,
    KEEPS_WHOLE_HAND,
    LIKES_EMPTY_HAND,
    LIKES_LOSING_EQUIPMENT,
    NEEDS_TWO_JINKS,
    PASSES_SLASH_ON,
    PIERCES_ARMOUR,
    PUNISHES_DODGE,
    set_advice,
)

BOOK: Final[dict[str, Advice]] = {
    # The rules.
    "dodging": responses.Dodging(),
    "mass_attack": responses.MassAttack(),
    "duel": responses.Duelling(),
    "rescuing": responses.Rescuing(),
    "nullifying": responses.Nullifying(),
    "extra_target": cards.SlashTarget(),
    "collateral": cards.Collateral(),
    "amazing_grace": cards.Harvest(),
    "direction": cards.Direction(),
    "indulgence": cards.SkippedPhase(INDULGENCE),
    "supply_shortage": cards.SkippedPhase(SUPPLY_SHORTAGE),
    "lightning": cards.Lightning(),
    # Wei.
    "jianxiong": wei.Jianxiong(140),
    "fankui": wei.Fankui(150),
    "guicai": wei.Retrial(140, 10),
    "ganglie": wei.Ganglie(160),
    "ganglie_3v3": wei.Ganglie3v3(200),
    "tuxi": wei.Tuxi(280, 15),
    "luoyi": wei.Luoyi(140, 0, 20),
    "tiandu": Rated(60),
    "yiji": wei.Yiji(280),
    "qingguo": Favours(BLACK, 35, 100),
    "luoshen": wei.Luoshen(200, 10, 50),
    "shensu": wei.Shensu(),
    "duanliang": Favours(BLACK, 25, 190, 10, 40),
    "zhenwei": Rated(130, 15),
    # Shu.
    "rende": shu.Rende(260, 20, 90),
    "wusheng": Favours(RED, 10, 130, 0, 20),
    "zhongyi": shu.Zhongyi(60),
    "paoxiao": Rated(150, 5, 40),
    "guanxing": shu.Guanxing(190, 5, 0, ARRANGES_JUDGEMENT),
    "kongcheng": shu.EmptyHand(90, 0, 0, LIKES_EMPTY_HAND),
    "longdan": shu.Longdan(140),
    "jiuzhu": shu.Jiuzhu(70, 5),
    "mashu": Rated(70),
    "tieqi": shu.Tieqi(90, 0, 10, HALF_UNDODGEABLE),
    "jizhi": shu.Jizhi(270, 20, 70),
    "qicai": Rated(40),
    "tiaoxin": shu.Tiaoxin(),
    "zhiji": shu.Zhiji(),
    # Wu.
    "zhiheng": wu.Zhiheng(280, 15, 90),
    "qixi": Favours(BLACK, 25, 200, 10, 60),
    "keji": wu.Keji(130, 0, -90, KEEPS_WHOLE_HAND),
    "kurou": wu.Kurou(150, 5, 50),
    "yingzi": Rated(200, 10, 40),
    "fanjian": wu.Fanjian(100, 5, 40),
    "guose": Favours(DIAMOND, 30, 180, 10, 40),
    "liuli": wu.Liuli(110, 0, 0, PASSES_SLASH_ON),
    "qianxun": Rated(70),
    "lianying": shu.EmptyHand(130, 0, 20, LIKES_EMPTY_HAND),
    "jieyin": wu.Jieyin(170, 20, 60),
    "xiaoji": wu.Xiaoji(190, 5, 40, LIKES_LOSING_EQUIPMENT),
    "yinghun": wu.Yinghun(220, 5),
    "tianxiang": wu.Tianxiang(200),
    "hongyan": Rated(80),
    "jiang": wu.Jiang(90, 0, 10),
    "hunzi": wu.Hunzi(130),
    "hongyuan": wu.Hongyuan(150, 15),
    "huanshi": wei.Retrial(70),
    "mingzhe": Favours(RED, 25, 120),
    # Qun.
    "qingnang": qun.Qingnang(170, 20, 80),
    "jijiu": Favours(RED, 90, 210, 25),
    "wushuang": Rated(170, 5, 20, NEEDS_TWO_JINKS),
    "zhanshen": Rated(50),
    "shenji": Rated(80, 5, 20),
    "lijian": qun.Lijian(220, 25, 100),
    "biyue": Rated(160, 5),
    "mengjin": Rated(90, 0, 10, PUNISHES_DODGE),
    "wansha": Rated(80),
    "luanwu": qun.Luanwu(),
    "weimu": Rated(110),
    # Equipment.
    "crossbow": Rated(10),
    "crossbow_3v3": Rated(10),
    "double_swords": equipment.DoubleSwords(35),
    "qinggang_sword": Rated(30, 0, 0, PIERCES_ARMOUR),
    "ice_sword": equipment.IceSword(25),
    "blade": equipment.Blade(),
    "spear": Rated(40),
    "axe": equipment.Axe(60, 0, 0, PUNISHES_DODGE),
    "halberd": Rated(15),
    "kylin_bow": equipment.KylinBow(25),
    "eight_diagram": equipment.EightDiagram(160, 0, 0, HALF_DODGES),
    "renwang_shield": Rated(160, 0, 0, BLOCKS_BLACK),
    # The 3v3 mode.
    "unit": three.Unit(),
    "playing_on": three.PlayingOn(),
    # The DOTA mode.
    "upgrade": dota.Upgrade(),
    "likui": dota.Toll(2, 70),
    "shangyang": dota.Sting(85, 0),
    "hun_diaochan": dota.Sting(25, 0),
    "mozi": dota.Toll(1, 80),
    "sunwu": dota.Sting(15, 25),
    "shangzhou": dota.Sting(0, 3),
    "sudaji": dota.Sting(0, 50),
    "mingcheng": dota.Sting(0, 0),
    "zhende": dota.Zhende(55, 0),
    "moxi": dota.Sting(45, 0),
    "moxi_curse": dota.MoxiCurse(),
}


def open_book() -> None:
    for topic_id, advice in BOOK.items():
        set_advice(topic_id, advice)
