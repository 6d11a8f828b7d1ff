"""Every built-in skill, by id."""

from __future__ import annotations

from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.skills import equipment, npcs, qun, shu, wei, wu


def general_skills(as_in_3v3: bool = False, jiuzhu_repeats: bool = False) -> list[Skill]:
    return [
        wei.Jianxiong("jianxiong"),
        wei.Fankui("fankui"),
        wei.Guicai("guicai"),
        wei.Ganglie("ganglie"),
        wei.Ganglie3v3("ganglie_3v3"),
        wei.Tuxi("tuxi"),
        wei.Luoyi("luoyi"),
        wei.Tiandu("tiandu"),
        wei.Yiji("yiji"),
        wei.Qingguo("qingguo"),
        wei.Luoshen("luoshen"),
        wei.Shensu("shensu"),
        wei.Duanliang("duanliang"),
        wei.Zhenwei("zhenwei"),
        shu.Rende("rende"),
        shu.Wusheng("wusheng"),
        shu.Zhongyi("zhongyi", as_in_3v3),
        shu.Paoxiao("paoxiao"),
        shu.Guanxing("guanxing"),
        shu.Kongcheng("kongcheng"),
        shu.Longdan("longdan"),
        shu.Jiuzhu("jiuzhu", jiuzhu_repeats),
        shu.Mashu("mashu"),
        shu.Tieqi("tieqi"),
        shu.Jizhi("jizhi"),
        shu.Qicai("qicai"),
        shu.Tiaoxin("tiaoxin"),
        shu.Zhiji("zhiji"),
        wu.Zhiheng("zhiheng"),
        wu.Qixi("qixi"),
        wu.Keji("keji"),
        wu.Kurou("kurou"),
        wu.Yingzi("yingzi"),
        wu.Fanjian("fanjian"),
        wu.Guose("guose"),
        wu.Liuli("liuli"),
        wu.Qianxun("qianxun"),
        wu.Lianying("lianying"),
        wu.Jieyin("jieyin"),
        wu.Xiaoji("xiaoji"),
        wu.Yinghun("yinghun"),
        wu.Tianxiang("tianxiang"),
        wu.Hongyan("hongyan"),
        wu.Jiang("jiang"),
        wu.Hunzi("hunzi"),
        wu.Hongyuan("hongyuan", as_in_3v3),
        wu.Huanshi("huanshi"),
        wu.Mingzhe("mingzhe"),
        qun.Qingnang("qingnang"),
        qun.Jijiu("jijiu"),
        qun.Wushuang("wushuang"),
        qun.Zhanshen("zhanshen"),
        qun.Shenji("shenji"),
        qun.Lijian("lijian"),
        qun.Biyue("biyue"),
        qun.Mengjin("mengjin"),
        qun.Wansha("wansha"),
        qun.Luanwu("luanwu"),
        qun.Weimu("weimu"),
    ]


def equipment_skills() -> list[Skill]:
    return [
        equipment.Crossbow("crossbow"),
        equipment.Crossbow3v3("crossbow_3v3"),
        equipment.DoubleSwords("double_swords"),
        equipment.QinggangSword("qinggang_sword"),
        equipment.IceSword("ice_sword"),
        equipment.Blade("blade"),
        equipment.Spear("spear"),
        equipment.Axe("axe"),
        equipment.Halberd("halberd"),
        equipment.KylinBow("kylin_bow"),
        equipment.EightDiagram("eight_diagram"),
        equipment.RenwangShield("renwang_shield"),
    ]


def npc_skills() -> list[Skill]:
    return [
        npcs.Likui("likui"),
        npcs.Shangyang("shangyang"),
        npcs.HunDiaochan("hun_diaochan"),
        npcs.Mozi("mozi"),
        npcs.Sunwu("sunwu"),
        npcs.Shangzhou("shangzhou"),
        npcs.Sudaji("sudaji"),
        npcs.Mingcheng("mingcheng"),
        npcs.Zhende("zhende"),
        npcs.Moxi("moxi"),
        npcs.MoxiCurse("moxi_curse"),
    ]


def new_catalogue(
    as_in_3v3: bool = False, jiuzhu_repeats: bool = False, extra: list[Skill] | None = None
) -> Catalogue:
    """A catalogue with an empty deck. `as_in_3v3` picks the reading of skills that name sides."""
    skills = general_skills(as_in_3v3, jiuzhu_repeats) + equipment_skills() + npc_skills()
    return Catalogue(skills + (extra or []), equipment.EQUIPMENT)
