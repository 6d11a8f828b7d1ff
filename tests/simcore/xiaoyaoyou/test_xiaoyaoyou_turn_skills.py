from simcore.xiaoyaoyou import strategy as ask
from simcore.xiaoyaoyou.content import FIRE, THUNDER, WATER
from xiaoyaoyou_table import Table, ids


def test_shuangjian_wears_two_weapons_but_not_three():
    t = Table(a="zhaolinger", hands="modaotianzha wuchenjian caihuan")
    assert t.play("modaotianzha", by=t.a1).play("wuchenjian", by=t.a1).a1.power == 6
    assert ids(t.play("caihuan", by=t.a1).a1.equipment) == ["caihuan", "wuchenjian"]


def test_mengshe_transforms_when_one_enemy_has_three_pets():
    t = Table(b="zhaolinger").at(b1=4)
    t.keeping(t.a1, "yeling").keeping(t.a2, "feifei").keeping(t.c1, "yanyue")
    assert (t.win(t.c1).b1.hero.id, t.win().b1.hero.id) == ("zhaolinger", "zhaolinger_mengshe")
    assert (t.b1.hp, t.b1.power) == (4, 4)


def test_bianshen_changes_back():
    t = Table(b="zhaolinger_mengshe")
    t.keeping(t.a1, "goumang feifei xuangui")
    assert t.play("redraw_burst").b1.hero.id == "zhaolinger"


def test_guilingjing_gives_a_card_away():
    t = Table(a="anu", hands="toudao")
    assert t.play("guilingjing", on=t.c1).hand(t.c) == ["toudao"]


def test_wangushitian_needs_an_empty_hand():
    assert Table(a="anu", hands="toudao").draw_phase().hps == [5, 8, 8, 8, 8, 8]
    t = Table(a="anu").draw_phase()
    assert (t.hps, t.sizes) == ([5, 7, 7, 7, 7, 7], [2, 0, 0])


def test_jujue_cancels_with_any_special_card():
    t = Table(b="sumei", hands=("tianleipo", "dongmingbaojing"))
    t.b.says(ask.TO_CANCEL, "dongmingbaojing")
    assert t.play("tianleipo", on=t.b1).b1.hp == 6


def test_yuanlingguixinshu_heals_for_a_skill_card():
    t = Table(a="shenqishuang", hands="toudao yingu").at(b1=1)
    assert t.play("yuanlingguixinshu", on=t.b1).b1.hp == 3
    assert not t.can("yuanlingguixinshu")


def test_lashoucuihua_hurts_each_woman_once_a_turn():
    t = Table(a="konglin")
    assert t.play("lashoucuihua", on=t.b2).hps == [9, 8, 8, 7, 8, 8]
    assert [t.can("lashoucuihua", on=each) for each in (t.b1, t.b2, t.c2)] == [False, False, True]


def test_shengmingxianji_turns_death_into_the_demon_lord():
    t = Table(a="konglin", hands="toudao")
    t.keeping(t.a1, "yeling").hurt(t.a1, 10)
    assert (t.a1.hero.id, t.a1.hp, t.sizes[0], t.scores[0]) == ("mozun", 5, 1, 2)
    assert not t.hurt(t.a1, 5).a1.alive


def test_xushidaifa_draws_at_the_start_of_the_turn():
    assert Table(a="mozun").turn().sizes[0] == 2


def test_benghuai_costs_hp_at_the_end_of_the_turn():
    assert Table(a="mozun").turn().turn().a1.hp == 4


def test_zhuida_chains_while_cards_are_paid():
    t = Table(c="tangxuejian", hands=("", "", "toudao caihuan"))
    t.c.says(ask.TO_PURSUE, True, True, True)
    assert (t.hurt(t.b1, 2).b1.hp, t.sizes[2]) == (4, 0)


def test_juedou_fights_two_in_turn_and_costs_more_each_time():
    t = Table(a="chonglou", hands=("toudao caihuan", "yingu")).dice(5, 2, 3, 3)
    t.a.says(ask.TO_DUEL, t.c1)
    t.b.says(ask.TO_WARD, "yingu")
    assert t.play("juedou", on=t.b1).hps == [10, 8, 5, 8, 6, 8]
    assert (t.sizes[0], t.can("juedou")) == (1, False)


def test_shouxialiuqing_spares_only_those_above_one_hp():
    t = Table(a="chonglou", hands="toudao").at(b1=2, c1=1).dice(6, 1, 6, 1)
    t.a.says(ask.TO_DUEL, t.c1)
    assert (t.play("juedou", on=t.b1).b1.hp, t.c1.alive) == (1, False)


def test_zhanbu_keeps_one_of_three_once_a_turn():
    t = Table(a="nangonghuang", hands="toudao yingu", monsters="yeling feifei wisp")
    t.a.says(ask.TO_KEEP_ON_TOP, "feifei")
    assert (t.play("zhanbu").top, ids(t.game.monster_discards)) == ("feifei", ["wisp", "yeling"])
    assert (t.a1.player.foresight, t.can("zhanbu")) == (1, False)


def test_pengren_makes_a_pill_of_two_cards():
    t = Table(a="xingxuan", hands="yingu " * 4).at(a1=1)
    t.a.says(ask.TO_COOK, True)
    assert (t.play("pengren").a1.hp, t.hurt(t.b1, 9).b1.hp, t.sizes[0]) == (3, 2, 0)


def test_xiongdi_is_never_a_move_as_the_hand_is_shared():
    t = Table(a="xingxuan", hands="toudao")
    assert "xiongdi" in ids(t.a1.skills)
    assert not t.can("xiongdi")


def test_taotie_eats_equipment_too():
    t = Table(a="wangpengxu").at(a1=1)
    assert t.wearing(t.a1, "caihuan").play("taotie").a1.hp == 3


def test_hechengshipin_wears_at_most_five():
    t = Table(a="wangpengxu", hands="tianxuanwuyin " * 6)
    while t.can("hechengshipin"):
        t.play("hechengshipin")
    assert (t.a1.power, t.sizes[0]) == (6, 1)


def test_sounangtanbao_plays_any_card_as_either_once():
    t = Table(a="hanlingsha", hands=("yingu", "caihuan"))
    assert t.play("sounangtanbao", on=t.b1).hand(t.a) == ["caihuan"]
    assert not t.can("sounangtanbao", option=1)
    t = Table(a="hanlingsha", hands=("yingu", "caihuan"))
    assert t.play("sounangtanbao", on=t.b1, option=1).sizes == [0, 0, 0]


def test_jiefujipin_discards_only_from_two_cards():
    assert Table(a="hanlingsha").play("jiefujipin").sizes[0] == 1
    assert Table(a="hanlingsha", hands="yingu").play("jiefujipin").sizes[0] == 1


def test_daomu_takes_the_cards_of_the_dead_at_a_price():
    t = Table(a="hanlingsha", hands=("", "toudao"), death_gift_cards=0)
    t.wearing(t.b1, "caihuan").hurt(t.b1, 9).hurt(t.c1, 9)
    assert (t.hand(t.a), t.a1.hp) == (["caihuan", "toudao"], 6)


def test_zengjian_moves_an_item_and_draws_two():
    t = Table(a="murongziying")
    t.wearing(t.a1, "caihuan tayunxue").play("zengjian", on=t.b1)
    assert (t.b1.hit, t.sizes[0], t.can("zengjian", on=t.b1)) == (5, 2, False)


def test_jianxia_keeps_five_cards():
    assert Table(a="man murongziying", hands="tianxuanwuyin " * 6).turn().sizes[0] == 5


def test_ningbingfenyan_ignores_water_and_fire():
    t = Table(a="xuanxiao")
    assert t.hurt(t.a1, 2, WATER).hurt(t.a1, 2, FIRE).hurt(t.a1, 1, THUNDER).a1.hp == 5


def test_wufawutian_plays_only_skill_cards_in_anothers_turn():
    t = Table(c="xiaoman", hands=("", "tianleipo", "tianleipo caihuan"))
    t.b.will("tianleipo", on=t.a2)
    t.c.will("tianleipo", on=t.a1).will("caihuan")
    assert (t.turn().hps[:2], t.hand(t.c)) == ([6, 8], ["caihuan"])


def test_lianyao_can_dig_for_a_pill_while_dying():
    t = Table(a="xiaoman", hands="toudao caihuan").stacked("linghuxiandan")
    t.a.will("lianyao", on=t.a1).says(ask.TO_REVIVE, "linghuxiandan")
    assert (t.hurt(t.a2, 9).a2.hp, t.sizes[0]) == (2, 0)
