from simcore.xiaoyaoyou import strategy as ask
from xiaoyaoyou_table import Table, ids


def meet(t, action, on=None):
    t.a.will(action, on)
    assert t.fight() is None
    return t


def test_jiaru_replaces_an_ally_who_keeps_what_the_newcomer_can_wear():
    t = Table(a="zhaolinger", hands="toudao yingu", monsters="npc_chonglou")
    meet(t.wearing(t.a1, "caihuan mojian").keeping(t.a1, "yeling"), "jiaru", t.a1)
    assert (t.a1.hero.id, t.a1.hp, t.sizes[0]) == ("chonglou", 4, 0)
    assert (len(t.a1.equipment), t.scores[0]) == (1, 2)


def test_jiaru_can_replace_the_dead_but_not_double_the_living():
    t = Table(b="mozun", monsters="npc_konglin npc_anu")
    meet(t.hurt(t.a2, 9), "jiaru", t.a2)
    assert (t.a2.hero.id, t.a2.alive, t.a2.hp) == ("anu", True, 4)


def test_zhuzhan_keeps_the_npc_for_a_later_battle():
    t = meet(Table(monsters="npc_anu"), "zhuzhan")
    t.a.will("npc_aid", option=1)
    assert (t.fight(t.b1), t.a1.npcs) == ((3, 6), [])


def test_zhiliao_heals_one():
    t = Table(monsters="npc_zixuan").at(b2=2)
    assert meet(t, "zhiliao", t.b2).b2.hp == 3


def test_xunhua_moves_a_pet_and_swaps_on_a_clash():
    t = Table(monsters="npc_liumengli")
    meet(t.keeping(t.b1, "yeling").keeping(t.b2, "anxiang"), "xunhua", t.b1)
    assert (ids(t.b1.pets), ids(t.b2.pets), t.b1.power) == (["anxiang"], ["yeling"], 4)


def test_jiaoyi_moves_no_card_but_counts_as_a_battle():
    t = meet(Table(hands="toudao", monsters="npc_linyueru"), "jiaoyi")
    assert (t.sizes, t.draw_phase().sizes) == ([1, 0, 0], [3, 0, 0])


def test_chuangong_draws_one():
    assert meet(Table(monsters="npc_mozun"), "chuangong").sizes == [1, 0, 0]


def test_xiulian_costs_hp_and_gives_a_card():
    t = Table(monsters="npc_wangxiaohu")
    assert (meet(t, "xiulian", t.c1).sizes, t.a1.hp) == ([0, 0, 1], 7)


def test_xiji_deals_one():
    t = Table(monsters="npc_sumei")
    assert meet(t, "xiji", t.b2).b2.hp == 7


def test_daoqie_destroys_a_hand_card():
    t = Table(hands=("", "yingu"), monsters="npc_xiaoman")
    assert meet(t, "daoqie", t.b1).sizes == [0, 0, 0]


def test_xianlingdaodexiehou_depends_on_the_actors_sex():
    t = Table().event("xianlingdaodexiehou")
    assert (t.a1.hp, t.sizes[0]) == (7, 1)
    t.wearing(t.a2, "tayunxue caihuan").a.says(ask.TO_THUNDER, t.b1)
    assert (t.event("xianlingdaodexiehou", t.a2).b1.hp, ids(t.a2.equipment)) == (6, ["caihuan"])


def test_shenrujiangjunzhong_rewards_each_character_with_no_pet():
    t = Table()
    assert t.keeping(t.b1, "yeling").event("shenrujiangjunzhong").sizes == [2, 1, 2]


def test_zouchushengguxiaowu_feeds_the_player_and_one_enemy():
    t = Table()
    t.a.says(ask.TO_DRAW, t.c1)
    assert t.event("zouchushengguxiaowu").sizes == [2, 0, 2]


def test_chuangdangshilianku_is_shared_out_by_turns_enemies_first():
    t = Table().stacked("caihuan mojian toudao yingu")
    t.b.says(ask.TO_HAND_OUT, "yingu").says(ask.TO_DRAW, t.b1, t.c1)
    t.event("chuangdangshilianku")
    assert t.logged("give") == ["seat2", "seat1", "seat2", "seat1"]
    assert (t.hand(t.b), t.sizes) == (["yingu"], [2, 1, 1])


def test_xunzhaotianshihuijuan_helps_the_badly_hurt():
    assert Table().at(a1=4, b1=3, b2=1).event("xunzhaotianshihuijuan").sizes == [0, 2, 0]


def test_dajunweishushan_taxes_the_strongest_unless_all_are_equal():
    assert Table().event("dajunweishushan").sizes == [0, 0, 0]
    t = Table(b="chonglou", c="xiaoman", hands=("", "toudao yingu caihuan"))
    assert t.event("dajunweishushan").sizes == [0, 1, 2]


def test_jueshimeiweidedansheng_counts_the_opponent_with_most_pets():
    t = Table().at(a1=1)
    t.keeping(t.b1, "yeling").keeping(t.b2, "feifei").keeping(t.c1, "xuangui")
    assert t.event("jueshimeiweidedansheng").a1.hp == 3


def test_wuchuangshenmozhixi_taps_only_a_sole_largest_hand():
    assert Table(hands=("yingu", "yingu")).event("wuchuangshenmozhixi").logged("tapped") == []
    assert Table(hands=("", "yingu")).event("wuchuangshenmozhixi").logged("tapped") == ["seat2"]


def test_pochujinzhoukongjian_drops_an_ally_to_one_despite_armour():
    t = Table()
    t.wearing(t.a2, "longhunzhankai").a.says(ask.TO_DROP_TO_ONE, t.a2)
    assert (t.event("pochujinzhoukongjian").hps[:2], t.sizes) == ([8, 1], [1, 0, 0])


def test_sanshilunhui_sets_every_hand_to_three():
    assert Table(hands=("yingu " * 4, "toudao")).event("sanshilunhui").sizes == [3, 3, 3]


def test_shenshuyuxiyao_heals_all_of_the_lowest():
    assert Table().at(a1=3, b1=2, c2=2).event("shenshuyuxiyao").hps == [3, 8, 4, 8, 8, 4]


def test_fengyinsuoyaota_charges_for_the_actors_pets():
    t = Table(hands="yingu " * 3)
    t.keeping(t.a1, "yeling feifei").keeping(t.a2, "xuangui")
    assert t.event("fengyinsuoyaota").sizes[0] == 2


def test_baifangshichenxidong_trades_the_hand_for_two():
    t = Table(hands="yingu " * 3).stacked("caihuan mojian")
    assert t.event("baifangshichenxidong").hand(t.a) == ["caihuan", "mojian"]


def test_shufuhuanmingjie_hurts_by_pets():
    t = Table()
    t.keeping(t.a1, "yeling feifei").keeping(t.c2, "xuangui")
    assert t.event("shufuhuanmingjie").hps == [6, 8, 8, 8, 8, 7]
