from simcore.xiaoyaoyou import strategy as ask
from xiaoyaoyou_table import Table, ids


def losses(monster, won):
    """The HP that each character loses with a1 triggering, a2 supporting and b1 hindering."""
    t = Table(monsters=monster).at(a1=6, a2=6, b1=6, b2=6, c1=6, c2=6)
    (t.win if won else t.lose)(t.a1, t.a2, t.b1)
    return [6 - hp for hp in t.hps]


def both(monster):
    return losses(monster, True), losses(monster, False)


def as_pet(monster):
    t = Table()
    t.keeping(t.a1, monster)
    return t.a1.power - 3, t.a1.hit - 3, t.scores[0]


def test_qianbeibuzui_swaps_hands_and_taps():
    t = Table(hands=("toudao", "yingu caihuan"), monsters="qianbeibuzui")
    t.lose(t.a1, None, t.b1)
    assert (t.hand(t.b), t.sizes[0], t.a1.player.tapped) == (["toudao"], 2, True)
    assert as_pet("qianbeibuzui") == (1, 0, 4)


def test_wudushou_poisons_enemies_and_scores_eight():
    assert both("wudushou") == ([0, 0, 3, 1, 1, 1], [2, 0, 0, 0, 0, 0])
    t = Table(monsters="wudushou")
    assert t.wearing(t.a1, "caihuan").lose().a1.equipment == []
    assert as_pet("wudushou") == (0, 0, 8)


def test_sheyaonan_bites_the_loser():
    assert both("sheyaonan") == ([0, 0, 4, 0, 0, 0], [4, 0, 0, 0, 0, 0])


def test_shuimoshou_lets_the_winner_plunder():
    assert both("shuimoshou") == ([0, 0, 1, 1, 1, 1], [2, 0, 0, 0, 0, 0])
    t = Table(monsters="shuimoshou shuimoshou")
    assert t.wearing(t.b1, "caihuan").win(t.a1, None, t.b1).hand(t.a) == ["caihuan"]
    assert t.lose(t.a1, None, t.c1).hand(t.c) == ["caihuan"]
    assert as_pet("shuimoshou") == (1, 1, 7)


def test_yanyue_burns_the_loser():
    assert both("yanyue") == ([0, 0, 2, 0, 0, 0], [3, 0, 0, 0, 0, 0])
    assert as_pet("yanyue") == (1, 0, 4)


def test_feifei_bursts_for_its_owners_side():
    assert both("feifei") == ([0, 0, 3, 0, 0, 0], [3, 0, 0, 0, 0, 0])
    t = Table()
    t.keeping(t.c1, "feifei").c.will("power_burst")
    assert (t.fight(), t.scores) == ((3, 8), [0, 0, 0])


def test_huyaonv_turns_the_trigger_on_the_supporter():
    assert both("huyaonv") == ([0, 2, 3, 0, 0, 0], [3, 5, 0, 0, 0, 0])
    assert as_pet("huyaonv") == (2, 0, 6)


def test_rongyanshouwang_burns_everyone():
    assert both("rongyanshouwang") == ([2, 2, 4, 4, 4, 4], [4, 4, 2, 2, 2, 2])
    assert as_pet("rongyanshouwang") == (2, 0, 10)


def test_jiliangyinzhe_heals_whom_the_trigger_chooses():
    t = Table(monsters="jiliangyinzhe").at(c2=1)
    t.a.says(ask.TO_HEAL, t.c2)
    assert (t.win().c2.hp, losses("jiliangyinzhe", False)) == (3, [3, 0, 0, 0, 0, 0])


def test_chiguiwang_strengthens_the_supporter_and_strips_the_loser():
    t = Table(a="man yuntianhe", monsters="chiguiwang")
    assert t.wearing(t.a1, "caihuan tayunxue").fight(t.a1, t.a2) == (7, 8)
    assert (t.a1.hp, t.a1.equipment, t.sizes[0]) == (6, [], 2)
    t = Table(monsters="chiguiwang", hand_limit=9)
    assert (t.win().sizes[0], t.draw_phase().sizes[0]) == (2, 5)


def test_duniangzi_feeds_the_winner_or_strips_the_richest():
    t = Table(hands="toudao", monsters="duniangzi").at(a1=1)
    t.wearing(t.a1, "caihuan").a.says(ask.TO_FEAST, "toudao", "caihuan")
    assert (t.win().a1.hp, t.a1.hit) == (5, 5)
    t = Table(monsters="duniangzi")
    t.wearing(t.a1, "caihuan").wearing(t.b1, "mojian tayunxue").wearing(t.c1, "wuchenjian").lose()
    assert [len(each.equipment) for each in (t.a1, t.b1, t.c1)] == [0, 1, 1]


def test_xiejianxian_bans_enemy_weapons():
    assert losses("xiejianxian", False) == [2, 2, 0, 0, 0, 0]
    t = Table(monsters="xiejianxian")
    t.wearing(t.a2, "wuchenjian tayunxue").wearing(t.b1, "tianshezhang wucaixiayi")
    assert (t.win().sizes[0], t.a2.power, t.b1.power, len(t.b1.skills)) == (2, 4, 4, 1)
    assert t.hurt(t.a1, 9).b1.power == 5


def test_yeling_gives_a_card():
    assert Table(monsters="yeling").win().sizes == [1, 0, 0]
    assert losses("yeling", False) == [2, 0, 0, 0, 0, 0]


def test_anxiang_heals_the_winners():
    assert both("anxiang") == ([-2, 0, 0, 0, 0, 0], [0, 0, -2, -2, -2, -2])
    assert as_pet("anxiang") == (1, 0, 4)


def test_goumang_redraws_the_hand():
    assert both("goumang") == ([-2, -2, 0, 0, 0, 0], [2, 2, 0, 0, 0, 0])
    t = Table(hands="toudao", monsters="goumang").stacked("caihuan mojian")
    assert t.lose().hand(t.a) == ["caihuan"]
    assert t.keeping(t.a2, "goumang").play("redraw_burst").hand(t.a) == ["mojian"]


def test_diejing_bursts_to_revive_a_teammate_in_full_but_no_enemy():
    t = Table(monsters="diejing").at(c1=1)
    t.b.says(ask.TO_HEAL, t.c1)
    t.a.says(ask.TO_BURST, True)
    assert (t.win().c1.hp, t.hurt(t.b2, 9).b2.alive, t.scores[0]) == (3, False, 6)
    assert (t.hurt(t.a2, 9).a2.hp, t.scores[0]) == (8, 0)


def test_xuangui_hurts_the_winners():
    assert both("xuangui") == ([3, 3, 0, 0, 0, 0], [0, 0, 3, 0, 0, 0])
    t = Table(monsters="xuangui").at(a1=3)
    assert (t.win().scores[0], ids(t.game.monster_discards)) == (0, ["xuangui"])


def test_xingtian_hurts_bystanders_by_their_hands():
    t = Table(hands=("toudao", "caihuan mojian"), monsters="xingtian")
    assert t.lose(t.a1, None, t.b1).hps == [8, 7, 8, 6, 8, 8]
    assert as_pet("xingtian") == (0, 1, 5)


def test_jinchanguimu_fights_at_seven_and_stands_in():
    assert both("jinchanguimu") == ([0, 0, 1, 1, 1, 1], [2, 2, 0, 0, 0, 0])
    assert Table(monsters="jinchanguimu").fight() == (3, 7)
    t = Table(monsters="sheyaonan")
    t.keeping(t.b1, "jinchanguimu").game.battle.attack_bonus = 20
    assert t.fight(t.a1, None, t.b1.player.helpers[-1]) == (23, 13)
    assert (t.hps, t.scores[1]) == ([8] * 6, 4)


def test_tianguihuang_goes_to_the_first_willing_enemy():
    t = Table(monsters="tianguihuang")
    t.keeping(t.b1, "xuangui").keeping(t.c2, "xingtian").c.says(ask.TO_SWAP_PET, True)
    assert t.lose().scores == [0, 5, 10]
    assert as_pet("tianguihuang") == (2, 1, 10)
