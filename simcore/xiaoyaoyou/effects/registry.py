"""The ids by which rows of data name what their cards do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import Action
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.effect import Effect
from simcore.xiaoyaoyou.effects import (
    battle_skills,
    belongings,
    events,
    hand_cards,
    monster_verbs,
    npc_actions,
    standing_skills,
    triggered_skills,
    turn_skills,
)

Makers = dict[str, Callable[[str], Action]]

CARD_EFFECTS: Final[Makers] = {
    "shuerguo": hand_cards.Shuerguo,
    "toudao": hand_cards.Toudao,
    "tongqianbiao": hand_cards.Tongqianbiao,
    "tianleipo": hand_cards.Tianleipo,
    "wuqichaoyuan": hand_cards.Wuqichaoyuan,
    "kuicetianji": hand_cards.Kuicetianji,
    "tianxuanwuyin": hand_cards.Tianxuanwuyin,
    "jincanwang": hand_cards.Jincanwang,
    "tiangangzhanqi": hand_cards.Tiangangzhanqi,
    "jinchantuoqiao": hand_cards.Jinchantuoqiao,
    "bingxinjue": hand_cards.Bingxinjue,
    "yingu": hand_cards.Yingu,
    "linghuxiandan": hand_cards.Linghuxiandan,
    "dongmingbaojing": hand_cards.Dongmingbaojing,
}
BELONGING_SKILLS: Final[Makers] = {
    "healing_staff": belongings.HealingStaff,
    "reviving_robe": belongings.RevivingRobe,
    "warding_robe": belongings.WardingRobe,
    "dragon_armour": belongings.DragonArmour,
    "ritual_robe": belongings.RitualRobe,
    "cloud_boots": belongings.CloudBoots,
    "power_burst": belongings.PowerBurst,
    "extra_draw": belongings.ExtraDraw,
    "weapon_ban": belongings.WeaponBan,
    "redraw_burst": belongings.RedrawBurst,
    "reviving_burst": belongings.RevivingBurst,
    "stand_in": belongings.StandIn,
}
CHARACTER_SKILLS: Final[Makers] = {
    "xiagurouchang": standing_skills.Xiagurouchang,
    "shuangjian": standing_skills.Shuangjian,
    "nvwa": standing_skills.Nvwa,
    "linjiajianfa": standing_skills.Linjiajianfa,
    "yujianshu": standing_skills.Yujianshu,
    "shuimoshouheti": standing_skills.Shuimoshouheti,
    "jujue": standing_skills.Jujue,
    "xianxiawuqi": standing_skills.Xianxiawuqi,
    "shensheng": standing_skills.Shensheng,
    "shouxialiuqing": standing_skills.Shouxialiuqing,
    "jianglin": standing_skills.Jianglin,
    "zhenfa": standing_skills.Zhenfa,
    "xiongdi": standing_skills.Xiongdi,
    "mingan": standing_skills.Mingan,
    "tianhejian": standing_skills.Tianhejian,
    "yaowang": standing_skills.Yaowang,
    "mengkuilei": standing_skills.Mengkuilei,
    "jianxia": standing_skills.Jianxia,
    "ningbingfenyan": standing_skills.Ningbingfenyan,
    "yuexingzhishu": standing_skills.Yuexingzhishu,
    "biaoxianyu": standing_skills.Biaoxianyu,
    "wufawutian": standing_skills.Wufawutian,
    "feilongtanyunshou": triggered_skills.Feilongtanyunshou,
    "mengshe": triggered_skills.Mengshe,
    "bianshen": triggered_skills.Bianshen,
    "jieruchou": triggered_skills.Jieruchou,
    "wangushitian": triggered_skills.Wangushitian,
    "zuixianwangyuebu": triggered_skills.Zuixianwangyuebu,
    "fahuibuwending": triggered_skills.Fahuibuwending,
    "buqubunao": triggered_skills.Buqubunao,
    "jiaohua": triggered_skills.Jiaohua,
    "shengmingxianji": triggered_skills.Shengmingxianji,
    "xushidaifa": triggered_skills.Xushidaifa,
    "benghuai": triggered_skills.Benghuai,
    "zhuida": triggered_skills.Zhuida,
    "guanai": triggered_skills.Guanai,
    "shelingfazhen": triggered_skills.Shelingfazhen,
    "manheng": triggered_skills.Manheng,
    "daomu": triggered_skills.Daomu,
    "jiebai": triggered_skills.Jiebai,
    "huoli": triggered_skills.Huoli,
    "zhaohuanshuimoshou": battle_skills.Zhaohuanshuimoshou,
    "lianji": battle_skills.Lianji,
    "haosheng": battle_skills.Haosheng,
    "houyisherigong": battle_skills.Houyisherigong,
    "guilingjing": turn_skills.Guilingjing,
    "yuanlingguixinshu": turn_skills.Yuanlingguixinshu,
    "lashoucuihua": turn_skills.Lashoucuihua,
    "juedou": turn_skills.Juedou,
    "zhanbu": turn_skills.Zhanbu,
    "pengren": turn_skills.Pengren,
    "taotie": turn_skills.Taotie,
    "hechengshipin": turn_skills.Hechengshipin,
    "sounangtanbao": turn_skills.Sounangtanbao,
    "jiefujipin": turn_skills.Jiefujipin,
    "zengjian": turn_skills.Zengjian,
    "lianyao": turn_skills.Lianyao,
}
NPC_ACTIONS: Final[Makers] = {
    "jiaru": npc_actions.Jiaru,
    "zhuzhan": npc_actions.Zhuzhan,
    "zhiliao": npc_actions.Zhiliao,
    "xunhua": npc_actions.Xunhua,
    "jiaoyi": npc_actions.Jiaoyi,
    "chuangong": npc_actions.Chuangong,
    "xiulian": npc_actions.Xiulian,
    "xiji": npc_actions.Xiji,
    "daoqie": npc_actions.Daoqie,
}
EVENTS: Final[Makers] = {
    "xianlingdaodexiehou": events.Xianlingdao,
    "shenrujiangjunzhong": events.Jiangjunzhong,
    "zouchushengguxiaowu": events.Shengguxiaowu,
    "chuangdangshilianku": events.Shilianku,
    "xunzhaotianshihuijuan": events.Tianshihuijuan,
    "dajunweishushan": events.Weishushan,
    "jueshimeiweidedansheng": events.Jueshimeiwei,
    "wuchuangshenmozhixi": events.Shenmozhixi,
    "pochujinzhoukongjian": events.Jinzhoukongjian,
    "sanshilunhui": events.Sanshilunhui,
    "shenshuyuxiyao": events.Shenshuyuxiyao,
    "fengyinsuoyaota": events.Suoyaota,
    "baifangshichenxidong": events.Shichenxidong,
    "shufuhuanmingjie": events.Huanmingjie,
}
VERBS: Final[dict[str, Callable[[str, i64, i64], Effect]]] = {
    "hurt": monster_verbs.Hurt,
    "hurt_two": monster_verbs.HurtTwo,
    "hurt_by_power": monster_verbs.HurtByPower,
    "hurt_by_hand": monster_verbs.HurtByHand,
    "heal": monster_verbs.Heal,
    "draw": monster_verbs.Draw,
    "draw_per_equipment": monster_verbs.DrawPerEquipment,
    "redraw": monster_verbs.Redraw,
    "tap": monster_verbs.Tap,
    "swap_hands": monster_verbs.SwapHands,
    "plunder": monster_verbs.Plunder,
    "plundered_by": monster_verbs.PlunderedBy,
    "unequip": monster_verbs.Unequip,
    "unequip_richest": monster_verbs.UnequipRichest,
    "trade_equipment": monster_verbs.TradeEquipment,
    "feast": monster_verbs.Feast,
    "empower": monster_verbs.Empower,
    "enrage": monster_verbs.Enrage,
    "defect": monster_verbs.Defect,
}


def new_catalogue(more_skills: Makers) -> Catalogue:
    """An empty catalogue that knows every shipped id, and those of plugins' skills."""
    makers: Makers = {"wear": hand_cards.Wear, "npc_aid": belongings.NpcAid}
    for group in (
        CARD_EFFECTS,
        BELONGING_SKILLS,
        CHARACTER_SKILLS,
        NPC_ACTIONS,
        EVENTS,
        more_skills,
    ):
        makers.update(group)
    return Catalogue(makers, VERBS)
