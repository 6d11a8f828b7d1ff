"""Worked cases of skills. Those that need the 3v3 mode are with its tests."""

import pytest

from sanguosha_table import FILLER, DotaTable, Table, seat


def test_ruling_19_jianxiong_takes_physical_cards_only():
    t = Table(a=seat("xiahouyuan", hand="jink peach", wears="spear"), b=seat("caocao"))
    t.a.will(shensu=t.b)
    t.a.starts_turn()
    assert (t.b.hp, t.b.hand) == (3, [])
    t.a.uses("by spear", on=t.b)
    assert t.b.hand == ["jink", "peach"]


def test_ruling_20_jianxiong_takes_the_lightning():
    t = Table(a=seat("caocao", awaits="lightning"), b=seat(), top="slash:spade:7")
    t.a.starts_turn()
    assert (t.a.hp, t.a.hand[0], t.discards) == (1, "lightning", ["slash"])


def test_ruling_21_a_dead_users_card_deals_damage_with_no_source():
    t = Table(
        a=seat(hand="archery_attack", wears="chitu", hp=1), b=seat("xiahoudun"), c=seat("simayi")
    )
    t.a.uses("archery_attack")
    assert t.events("damage", "actor", "target") == [("a", "b"), ("b", "a"), (None, "c")]
    assert "fankui" not in t.c.asked


def test_ruling_22_each_retrial_has_one_chance():
    judges = {"b": seat("simayi", hand="slash slash"), "c": seat("zhugejin", hand="peach", side=0)}
    t = Table(a=seat(awaits="indulgence"), **judges, top="chitu:heart:5", as_in_3v3=True)
    t.b.will(guicai="slash:spade")
    t.c.will(huanshi="peach:heart")
    t.a.starts_turn()
    assert (t.a.is_playing, t.b.asked, t.c.hand) == (True, ["guicai"], [FILLER])


@pytest.mark.parametrize("saved", [True, False])
def test_ruling_23_dying_comes_before_yiji(saved):
    t = Table(a=seat("guojia", hp=2), b=seat(hand="peach"))
    t.b.will(rescuing="peach" if saved else None)
    t.a.suffers(2)
    assert (t.questions[0], len(t.a.hand), bool(t.a.asked)) == (("b", "rescuing"), 4 * saved, saved)


def test_ruling_24_ganglie_cannot_be_paid_with_equipment():
    t = Table(a=seat(hand="slash jink", wears="axe chitu"), b=seat("xiahoudun"), top="jink:diamond")
    t.a.uses("slash", on=t.b)
    assert (t.a.hp, t.a.card_count(), t.a.asked) == (3, 3, [])


def test_ruling_25_the_3v3_ganglie_picks_an_enemy_though_an_ally_hurt_him():
    enemies = {name: seat(hand="slash") for name in "cde"}
    t = Table(
        a=seat("xiahoudun"),
        b=seat(side=0),
        **enemies,
        f=seat(side=0, hand="savage_assault"),
        as_in_3v3=True,
    )
    t.a.will(ganglie_3v3=t.d)
    t.f.uses("savage_assault")
    assert (t.a.offered["ganglie_3v3"], t.a.distance_to(t.d)) == (list("cde"), 3)
    assert t.events("damage", "actor", "target")[1] == ("a", "d")


def test_ruling_26_luoshen_takes_the_replacement_and_goes_on():
    t = Table(a=seat("zhenji"), b=seat("simayi", hand="slash:club:7"), top="jink:diamond:3 peach")
    t.b.will(guicai="slash")
    t.a.starts_turn()
    assert (t.a.hand[0], t.discards) == ("slash", ["jink", "peach"])


def test_ruling_27_shensu_leaves_indulgence_waiting_and_cannot_skip_a_skipped_phase():
    t = Table(a=seat("xiahouyuan", hand="axe", awaits="indulgence"), b=seat())
    t.a.will(shensu=[t.b, None])
    t.a.starts_turn()
    assert (t.a.hand, t.a.is_playing, t.a.awaits) == (["axe"], True, ["indulgence"])
    t.a.ends_turn()
    t.questions.clear()
    t.a.starts_turn()
    assert (t.a.is_playing, t.a.asked) == (False, ["shensu"])


def test_ruling_28_a_shensu_slash_has_no_colour_and_is_not_counted():
    t = Table(
        a=seat("xiahouyuan", hand="slash"), **{n: seat(wears="renwang_shield") for n in "bcdef"}
    )
    t.a.will(shensu=t.d)
    t.a.starts_turn()
    assert (t.d.hp, t.a.can_use("slash")) == (3, True)


def test_ruling_29_duanliang_cannot_ride_the_horse_that_it_spends():
    t = Table(
        a=seat("xuhuang", hand="slash:spade duel:spade", wears="dayuan"),
        **{n: seat() for n in "bcdef"},
    )
    assert "d" in t.a.targets("slash by duanliang")
    assert t.a.targets("dayuan by duanliang") == list("bcef")
    assert not t.a.can_use("duel by duanliang")


def test_ruling_31_rende_heals_on_the_second_card_only():
    t = Table(a=seat("liubei", hand="jink " * 4, hp=1), b=seat(), c=seat())
    hps = []
    for receiver, gift in [(t.b, "jink"), (t.c, "jink"), (t.b, "jink jink")]:
        t.a.will(rende=gift)
        t.a.activates("rende", on=receiver)
        hps.append(t.a.hp)
    assert hps == [1, 2, 2]


@pytest.mark.parametrize("crossbow", ["crossbow", "crossbow_3v3"])
def test_ruling_32_a_crossbow_cannot_be_the_second_slash_that_it_allows(crossbow):
    t = Table(a=seat("guanyu", hand="slash jink", wears=f"{crossbow}:diamond:1"), b=seat())
    assert t.a.can_use(f"{crossbow} by wusheng")
    t.a.uses("slash", on=t.b)
    assert t.a.can_use("jink by wusheng")
    assert not t.a.can_use(f"{crossbow} by wusheng")


def test_ruling_34_kongcheng_comes_too_late_once_he_is_a_target():
    t = Table(
        a=seat(hand="slash", wears="double_swords", gender="female"),
        b=seat("zhugeliang", hand="peach"),
    )
    t.b.will(double_swords="peach")
    t.a.uses("slash", on=t.b)
    assert t.b.hp == 2


@pytest.mark.parametrize(("weapon", "hp"), [("blade", 3), ("axe", 2)])
def test_ruling_35_kongcheng_stops_the_blade_and_not_the_axe(weapon, hp):
    t = Table(a=seat(hand="slash " * 3, wears=weapon), b=seat("zhugeliang", hand="jink"))
    t.a.will(axe=["slash slash"] if weapon == "axe" else [])
    t.b.will(dodging="jink")
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, t.asked("blade")) == (hp, [])


@pytest.mark.parametrize(("hp", "hps"), [(2, [3, 1, 3, 1]), (1, [3, 0, 3, 1])])
def test_ruling_36_wansha_bars_jijiu_and_not_jiuzhu(hp, hps):
    helpers = {"c": seat("huatuo", hand="jink"), "d": seat("zhaoyun", hand="axe", hp=hp)}
    t = Table(a=seat("jiaxu", hand="slash"), b=seat(hp=1), **helpers, as_in_3v3=True)
    t.d.will(jiuzhu=["axe"] if hp == 2 else [])
    t.a.uses("slash", on=t.b)
    assert (t.hps, t.c.asked, len(t.d.hand)) == (hps, [], 2 - hp)


def test_ruling_37_an_unwounded_zhiji_draws_and_may_use_guanxing_at_once():
    t = Table(a=seat("jiangwei"), b=seat())
    t.a.starts_turn()
    assert (t.a.hp, t.a.max_hp, len(t.a.hand), set(t.a.asked)) == (3, 3, 4, {"guanxing"})


@pytest.mark.parametrize("saved", [True, False])
def test_ruling_38_kurou_at_one_hp_is_dying_before_it_draws(saved):
    t = DotaTable(red1=seat("huanggai", hp=1), red2=seat(hand="peach"), top="peach")
    t.red2.will(rescuing="peach" if saved else None)
    t.red1.activates("kurou")
    assert (t.red1.asked, t.events("draw", "actor")) == ([], ["red1"] * saved)
    assert t.events("retreat", "killer") == ([] if saved else [None])


def test_ruling_39_liuli_with_nobody_to_pass_to():
    t = Table(a=seat(hand="slash"), d=seat("daqiao", wears="blade"), z=seat("zhugeliang"), b=seat())
    t.a.uses("slash", on=t.d)
    assert (t.d.asked, t.d.hp) == ([], 2)


@pytest.mark.parametrize("saved", [True, False])
def test_ruling_40_the_tianxiang_draw_follows_dying(saved):
    blue = {
        "blue1": seat("xiaoqiao", hand="slash:spade"),
        "blue2": seat(hp=1),
        "blue3": seat(hand="peach"),
    }
    t = DotaTable(red1=seat(hand="slash"), **blue)
    t.blue1.will(tianxiang=t.blue2)
    t.blue3.will(rescuing="peach" if saved else None)
    t.red1.uses("slash", on=t.blue1)
    assert (t.blue1.hp, len(t.blue2.hand)) == (3, 3 * saved)
    assert t.events("retreat", "killer") == ([] if saved else ["red1"])


def test_ruling_41_her_spade_judgements_are_hearts():
    a = seat("xiaoqiao", wears="eight_diagram", awaits="indulgence lightning supply_shortage")
    t = Table(a=a, b=seat(hand="slash"), top="jueying:spade:5 " * 4)
    t.a.starts_turn()
    assert (t.a.is_playing, t.a.hand, t.b.awaits) == (True, [], ["lightning"])
    t.b.uses("slash", on=t.a)
    assert t.a.hp == 3


@pytest.mark.parametrize(("max_hp", "x"), [(4, 2), (5, 3)])
def test_ruling_42_hunzi_gives_its_skills_for_the_same_turn(max_hp, x):
    t = Table(a=seat("sunce", hp=1, max_hp=max_hp), b=seat())
    t.a.will(yinghun=[t.b, "draw more"])
    t.a.starts_turn()
    assert (t.a.hp, t.a.max_hp, len(t.a.hand), len(t.b.hand)) == (1, max_hp - 1, 3, x - 1)


@pytest.mark.parametrize(
    ("card", "asked"),
    [
        ("duel:spade", ["jiang", "duel"]),
        ("slash:heart", ["jiang", "dodging"]),
        ("slash:spade", []),
        ("", []),
    ],
)
def test_ruling_43_jiang_draws_before_he_must_answer(card, asked):
    t = Table(
        a=seat("xiahouyuan", hand=card), b=seat("sunce"), top="slash" if "duel" in card else "jink"
    )
    if card:
        t.a.uses(card, on=t.b)
    else:
        t.a.will(shensu=t.b)
        t.a.starts_turn()
    assert (t.b.asked, t.b.hp) == (asked, 3)


@pytest.mark.parametrize(
    ("card", "hand", "wears", "drawn"),
    [
        ("slash", "jink", "", 1),
        ("dismantlement", "", "chitu", 1),
        ("snatch", "peach", "", 0),
        ("slash", "", "eight_diagram", 0),
    ],
)
def test_ruling_44_mingzhe_counts_only_his_own_red_cards_used_or_discarded(
    card, hand, wears, drawn
):
    t = Table(a=seat(hand=card), b=seat("zhugejin", hand=hand, wears=wears), top="peach")
    t.b.will(dodging=["jink"] if hand == "jink" else [])
    t.a.uses(card, on=t.b)
    assert (len(t.b.hand), t.b.hp) == (drawn, 3)


@pytest.mark.parametrize(("hand", "hp"), [("", 3), ("jink", 4)])
def test_ruling_45_eight_diagram_judges_once_for_each_jink(hand, hp):
    t = Table(a=seat("lvbu", hand="slash"), b=seat(hand=hand, wears="eight_diagram"), top="peach")
    t.b.will(dodging=hand.split())
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, len(t.events("judge"))) == (hp, 2)


def test_ruling_47_lijian_can_make_an_empty_city_only_the_challenger():
    t = Table(
        d=seat("diaochan", hand="jink"), a=seat(hand="slash nullification"), z=seat("zhugeliang")
    )
    assert t.d.targets("by lijian") == ["a"]
    t.a.will(duel="slash")
    t.d.activates("lijian", on=t.a)
    assert (t.events("damage", "actor", "target"), t.asked("nullifying")) == ([("a", "z")], [])


@pytest.mark.parametrize(
    ("general", "play", "stopped"),
    [
        (None, "savage_assault", True),
        ("xiaoqiao", "savage_assault", False),
        ("ganning", "slash by qixi", True),
        ("xuhuang", "slash by duanliang", True),
        ("daqiao", "jink by guose", False),
        ("diaochan", "by lijian", False),
        (None, "collateral", False),
    ],
)
def test_ruling_48_what_weimu_stops(general, play, stopped):
    a = seat(general, hand="savage_assault:spade slash:spade jink:diamond collateral:club")
    t = Table(a=a, b=seat(hand="slash", wears="axe"), j=seat("jiaxu", hand="peach"))
    if play == "collateral":
        t.a.will(collateral=t.j)
        t.b.will(collateral="slash")
    if play in ("savage_assault", "collateral"):
        t.a.uses(play, on=t.b if play == "collateral" else None)
        assert t.j.is_wounded() != stopped
    else:
        assert t.a.targets(play) == (["b"] if stopped else ["b", "j"])


def test_ruling_49_luanwu_costs_hp_when_the_nearest_is_out_of_range():
    t = Table(j=seat("jiaxu", wears="jueying"), a=seat(hand="slash"), b=seat(wears="jueying"))
    t.j.activates("luanwu")
    assert (t.a.hp, t.a.asked, t.events("damage")) == (3, [], [])


def test_ruling_50_mengjin_comes_before_the_axe():
    t = Table(a=seat("pangde", hand="slash duel duel", wears="axe"), b=seat(hand="jink peach"))
    t.b.will(dodging="jink")
    t.a.will(axe="duel duel")
    t.a.uses("slash", on=t.b)
    assert (t.a.asked, t.b.hand, t.b.hp) == (["mengjin", "axe"], [], 3)
