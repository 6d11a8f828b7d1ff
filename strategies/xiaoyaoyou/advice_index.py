"""Which advice goes with which action."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from simcore.xiaoyaoyou.action import Action
from simcore.xiaoyaoyou.catalogue import Catalogue
from strategies.xiaoyaoyou import battle_advice, turn_advice
from strategies.xiaoyaoyou.advice import Advice

ADVICE: Final[dict[str, Callable[[Action], Advice]]] = {
    "wear": turn_advice.Wear,
    "shuerguo": turn_advice.DrawTwo,
    "toudao": turn_advice.Steal,
    "tongqianbiao": turn_advice.Destroy,
    "tianleipo": turn_advice.Thunder,
    "wuqichaoyuan": turn_advice.HealAllies,
    "kuicetianji": turn_advice.Foresee,
    "linghuxiandan": turn_advice.Pill,
    "tianxuanwuyin": battle_advice.Music,
    "jincanwang": battle_advice.Silkworm,
    "tiangangzhanqi": battle_advice.Aura,
    "jinchantuoqiao": battle_advice.Escape,
    "dongmingbaojing": battle_advice.Mirror,
    "power_burst": battle_advice.PetBurst,
    "redraw_burst": battle_advice.Redraw,
    "npc_aid": battle_advice.NpcAid,
    "zhaohuanshuimoshou": battle_advice.Summon,
    "lianji": battle_advice.Combo,
    "haosheng": battle_advice.Eagerness,
    "houyisherigong": battle_advice.Bow,
    "hechengshipin": battle_advice.Ornament,
    "guilingjing": turn_advice.EmptyHand,
    "yuanlingguixinshu": turn_advice.Soothe,
    "lashoucuihua": turn_advice.Lash,
    "juedou": turn_advice.Duel,
    "zhanbu": turn_advice.Divine,
    "pengren": turn_advice.Pill,
    "taotie": turn_advice.Gorge,
    "sounangtanbao": turn_advice.Rummage,
    "jiefujipin": turn_advice.Sift,
    "zengjian": turn_advice.GiveSword,
    "lianyao": turn_advice.Brew,
    "jiaru": turn_advice.Join,
    "zhuzhan": turn_advice.KeepNpc,
    "zhiliao": turn_advice.Treat,
    "xunhua": turn_advice.Tame,
    "jiaoyi": Advice,  # worth only the battle that it ends
    "chuangong": turn_advice.DrawOne,
    "xiulian": turn_advice.Train,
    "xiji": turn_advice.Ambush,
    "daoqie": turn_advice.Pilfer,
}


def advice_by_tally(catalogue: Catalogue) -> list[Advice]:
    advice = [Advice(Action("none"))] * len(catalogue.counted)
    for action in catalogue.actions:
        advice[action.tally] = ADVICE.get(action.id, Advice)(action)
    return advice
