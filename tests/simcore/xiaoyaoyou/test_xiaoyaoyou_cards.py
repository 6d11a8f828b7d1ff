from simcore.xiaoyaoyou import strategy as ask
from xiaoyaoyou_table import Table, ids


def test_shuerguo_lets_any_player_draw_two():
    t = Table(hands="shuerguo")
    assert t.play("shuerguo", on=t.b1).sizes == [0, 2, 0]


def test_toudao_takes_a_card_from_another_hand():
    t = Table(hands=("toudao", "yingu"))
    assert not t.can("toudao", on=t.c1)
    assert t.play("toudao", on=t.b1).hand(t.a) == ["yingu"]


def test_tongqianbiao_destroys_a_chosen_item_or_a_blind_card():
    t = Table(hands=("tongqianbiao tongqianbiao", "yingu"))
    t.wearing(t.b1, "caihuan").a.says(ask.TO_DESTROY, "caihuan")
    assert (t.play("tongqianbiao", on=t.b1).b1.equipment, t.sizes) == ([], [1, 1, 0])
    assert t.play("tongqianbiao", on=t.b1).sizes == [0, 0, 0]


def test_tianleipo_deals_two():
    t = Table(hands="tianleipo")
    assert t.play("tianleipo", on=t.c2).hps == [8, 8, 8, 8, 8, 6]


def test_wuqichaoyuan_heals_allies_or_is_pawned_past_a_cancel():
    t = Table(hands=("wuqichaoyuan wuqichaoyuan", "bingxinjue")).at(a1=3, a2=7, b1=3)
    assert t.play("wuqichaoyuan").hps == [4, 8, 3, 8, 8, 8]
    t.b.says(ask.TO_CANCEL, "bingxinjue")
    assert (t.stacked("yingu").play("pawn").hand(t.a), t.sizes[1]) == (["yingu"], 1)


def test_kuicetianji_reorders_the_top_two_and_spoils_what_others_saw():
    t = Table(hands="kuicetianji", monsters="yeling feifei")
    t.game.players[1].foresight = 1
    t.a.says(ask.TO_PUT_ON_TOP, "feifei")
    assert t.play("kuicetianji").top == "feifei"
    assert [player.foresight for player in t.game.players] == [2, 0, 0]


def test_tianxuanwuyin_helps_either_side_from_any_seat():
    t = Table(hands=("", "", "tianxuanwuyin"))
    t.c.will("tianxuanwuyin", option=0)
    assert t.fight() == (5, 5)


def test_jincanwang_needs_a_participant_who_landed():
    t = Table(a="man chonglou", hands="jincanwang")
    t.a.will("jincanwang", by=t.a2)
    assert t.fight(t.a1, t.a2) == (3, 5)
    assert t.fight(t.a2) == (8, 5)


def test_tiangangzhanqi_doubles_gear_and_early_bonuses_only():
    t = Table(a="wangxiaohu", hands="tiangangzhanqi").dice(3)
    t.wearing(t.a1, "modaotianzha").keeping(t.a1, "feifei")
    t.a.will("power_burst").will("tiangangzhanqi")
    assert t.fight() == ((2 + 2 + 3) * 2 + 3, 5)


def test_jinchantuoqiao_ends_the_battle_with_no_effects():
    t = Table(hands="jinchantuoqiao", monsters="sheyaonan")
    t.a.will("jinchantuoqiao")
    assert (t.fight(), t.a1.hp, ids(t.game.monster_discards)) == (None, 8, ["sheyaonan"])


def test_bingxinjue_cancels_a_card_and_can_be_cancelled():
    t = Table(hands=("tianleipo tianleipo", "bingxinjue bingxinjue", "bingxinjue"))
    t.b.says(ask.TO_CANCEL, "bingxinjue")
    assert t.play("tianleipo", on=t.b1).b1.hp == 8
    t.b.says(ask.TO_CANCEL, "bingxinjue")
    t.c.says(ask.TO_CANCEL, "bingxinjue")
    assert t.play("tianleipo", on=t.b1).b1.hp == 6


def test_bingxinjue_never_stops_equipment():
    t = Table(hands=("caihuan", "bingxinjue"))
    t.b.says(ask.TO_CANCEL, "bingxinjue")
    assert (t.play("caihuan", by=t.a1).a1.hit, t.sizes[1]) == (5, 1)


def test_yingu_cancels_one_instance_of_damage():
    t = Table(hands="yingu")
    t.a.says(ask.TO_WARD, "yingu")
    assert (t.hurt(t.a2, 5).a2.hp, t.hurt(t.a2, 5).a2.hp) == (8, 3)


def test_linghuxiandan_heals_oneself_or_revives_anyone():
    t = Table(hands=("linghuxiandan", "linghuxiandan")).at(a1=3)
    assert t.play("linghuxiandan", by=t.a1).a1.hp == 5
    t.b.says(ask.TO_REVIVE, "linghuxiandan")
    assert t.hurt(t.a1, 9).a1.hp == 2


def test_dongmingbaojing_shows_the_top_card_before_a_flip_or_a_melee():
    t = Table(hands=("dongmingbaojing", "dongmingbaojing"), monsters="yeling wisp feifei")
    t.b.will("dongmingbaojing", on=t.c1)
    assert t.turn().logged("look") == ["seat3"]
    t.a.will("dongmingbaojing", on=t.a1)
    t.fight()
    assert t.logged("look", "monsters") == [["yeling"], ["feifei"]]


def figures_with(card):
    t = Table(hands=card)
    t.play(card, by=t.a1)
    return t.a1.power - 3, t.a1.hit - 3


def test_modaotianzha_gives_power():
    assert figures_with("modaotianzha") == (2, 0)


def test_wuchenjian_gives_power_and_hit():
    assert figures_with("wuchenjian") == (1, 1)


def test_caihuan_gives_hit():
    assert figures_with("caihuan") == (0, 2)


def test_tianshezhang_adds_to_heals_and_revivals_but_not_admirers():
    t = Table(a="linyueru lixiaoyao", hands="linghuxiandan")
    t.wearing(t.a1, "tianshezhang").a.says(ask.TO_REVIVE, "linghuxiandan")
    assert (t.hurt(t.a1, 9).a1.hp, t.hurt(t.a1, 9).a1.hp) == (3, 1)
    assert figures_with("tianshezhang") == (1, 0)


def test_mojian_can_be_pawned_from_its_slot():
    t = Table()
    assert (t.wearing(t.a1, "mojian").play("pawn").sizes[0], t.a1.equipment) == (2, [])
    assert figures_with("mojian") == (0, 1)


def test_wucaixiayi_bursts_to_revive_and_its_power_lasts_out_the_battle():
    t = Table(monsters="rongyanshouwang").at(a1=2)
    t.wearing(t.a1, "wucaixiayi").a.says(ask.TO_BURST, True)
    t.game.battle.attack_bonus = 10
    assert (t.fight(), t.a1.hp, t.a1.equipment) == ((14, 10), 2, [])


def test_qiankundaopao_stops_only_skill_cards():
    t = Table(hands="tianleipo")
    t.wearing(t.b1, "qiankundaopao")
    assert (t.play("tianleipo", on=t.b1).b1.hp, t.hurt(t.b1, 2).b1.hp) == (8, 6)
    assert figures_with("qiankundaopao") == (1, 0)


def test_longhunzhankai_takes_one_off_each_instance():
    t = Table()
    t.wearing(t.a1, "longhunzhankai")
    assert (t.hurt(t.a1, 1).a1.hp, t.hurt(t.a1, 3).a1.hp) == (8, 6)


def test_tiandijifu_makes_any_card_a_ward_for_its_wearer():
    t = Table(hands="toudao")
    t.wearing(t.a1, "tiandijifu").a.says(ask.TO_WARD, "toudao")
    assert t.hurt(t.a2, 2).hurt(t.a1, 2).hps[:2] == [8, 6]


def test_tayunxue_bursts_to_cancel_damage_and_heal():
    t = Table().at(a1=4)
    t.wearing(t.a1, "tayunxue").a.says(ask.TO_AVOID, True)
    assert (t.hurt(t.a1, 4).a1.hp, t.a1.equipment) == (5, [])
    assert figures_with("tayunxue") == (0, 1)
