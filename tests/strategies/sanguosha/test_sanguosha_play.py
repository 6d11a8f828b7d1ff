"""`scripted`, with the weights that each mode ships, does what any club player would."""

import pytest

from bot_tables import bot_for, play
from sanguosha_table import DotaTable, Table, seat
from simcore.sanguosha.rules.health import hurt
from strategies.sanguosha.weights import DEFAULT_WEIGHTS, STYLES


@pytest.fixture(params=["dota", "3v3"])
def bot(request):
    return bot_for(request.param)


def test_styles_change_only_weights_that_exist():
    assert {name for style in STYLES.values() for name in style} <= set(DEFAULT_WEIGHTS)


def test_it_finishes_the_weaker_enemy(bot):
    table = Table(a=seat(hand="slash"), b=seat(), c=seat(hp=1))
    play(table, table.a, bot)
    assert (table.b.hp, table.c.alive) == (4, False)


def test_it_never_slashes_an_ally(bot):
    table = Table(a=seat(hand="slash"), b=seat(side=0, hp=1), c=seat(), d=seat(side=0))
    assert play(table, table.a, bot) == []


def test_it_draws_then_strips_then_strikes(bot):
    table = Table(a=seat(hand="slash dismantlement ex_nihilo"), b=seat(hand="jink", hp=1))
    used = [card for card in play(table, table.a, bot) if card != "dilu"]
    assert used == ["ex_nihilo", "dismantlement", "slash"]
    assert not table.b.alive


def test_it_takes_up_a_weapon_to_reach_an_enemy(bot):
    table = Table(a=seat(hand="slash blade"), b=seat(side=0), c=seat(hp=1), d=seat(side=0))
    assert play(table, table.a, bot) == ["blade", "slash"]


def test_it_wastes_no_black_slash_on_a_renwang_shield(bot):
    table = Table(a=seat(hand="slash:spade slash:heart"), b=seat(wears="renwang_shield", hp=2))
    play(table, table.a, bot)
    assert (table.b.hp, [card.suit for card in table.a.character.hand]) == (1, [1])


def test_it_saves_an_ally_and_lets_an_enemy_die(bot):
    for side, survives in ((1, True), (0, False)):
        table = Table(a=seat(hand="slash"), b=seat(hp=1), c=seat(hand="peach", side=side))
        play(table, table.a, bot)
        assert table.b.alive is survives


def test_it_dodges_a_fatal_slash(bot):
    table = Table(a=seat(hand="slash slash", wears="crossbow"), b=seat(hand="jink jink", hp=1))
    play(table, table.a, bot)
    assert (table.b.hp, table.b.hand) == (1, [])


def test_it_keeps_a_lone_jink_against_wushuang(bot):
    table = Table(a=seat("lvbu", hand="slash"), b=seat(hand="jink", hp=2))
    play(table, table.a, bot)
    assert (table.b.hp, table.b.hand) == (1, ["jink"])


def test_it_lifts_an_indulgence_off_an_ally(bot):
    ally = seat(side=0, awaits="indulgence", hand="slash slash peach jink duel")
    table = Table(a=seat(hand="dismantlement"), b=ally, c=seat(hand="jink jink jink"))
    play(table, table.a, bot)
    assert table.b.awaits == []


def test_it_nullifies_a_fatal_duel_on_an_ally(bot):
    table = Table(a=seat(hand="duel"), b=seat(hp=1), c=seat(hand="nullification slash slash"))
    play(table, table.a, bot)
    assert table.events("nullified", "target") == ["b"]


def test_it_holds_a_mass_attack_that_would_kill_only_allies(bot):
    table = Table(a=seat(hand="savage_assault"), b=seat(side=0, hp=1), c=seat())
    assert play(table, table.a, bot) == []


def test_liubei_gives_two_cards_to_recover(bot):
    table = Table(
        a=seat("liubei", hand="slash duel", hp=1), b=seat(side=0), c=seat(), d=seat(side=0)
    )
    table.c.character.set_hand(table.make("slash slash slash slash slash"))
    play(table, table.a, bot)
    assert (table.a.hp, table.a.hand, table.c.hand) == (2, [], ["slash"] * 5)


def test_zhugeliang_arranges_to_escape_an_indulgence(bot):
    top = "slash:spade jink:heart"
    table = Table(a=seat("zhugeliang", awaits="indulgence"), b=seat(), top=top)
    play(table, table.a, bot, whole_turn=True)
    assert table.events("skip", "phase") == []


def test_guojia_gives_his_cards_to_his_own_side(bot):
    table = Table(a=seat(), b=seat("guojia"), c=seat(hp=1), top="peach jink")
    table.b.character.strategy = bot
    hurt(table.game, table.a.character, table.b.character)
    assert (table.a.hand, sorted(table.b.hand + table.c.hand)) == ([], ["jink", "peach"])


def test_diaochan_sets_two_enemies_on_each_other(bot):
    table = Table(a=seat("diaochan", hand="lightning"), b=seat(), c=seat(hp=1), d=seat(side=0))
    play(table, table.a, bot)
    assert table.events("damage", "actor", "target") == [("b", "c")]


def test_ganning_keeps_his_only_slash_for_the_kill(bot):
    table = Table(a=seat("ganning", hand="slash:club"), b=seat(hp=2), c=seat(hand="jink"))
    assert play(table, table.a, bot) == ["slash"]


def test_huanggai_does_not_whip_himself_to_death(bot):
    table = Table(a=seat("huanggai", wears="crossbow"), b=seat(hp=1))
    assert "kurou" in play(table, table.a, bot)
    assert table.a.alive


@pytest.mark.parametrize("hand", ["", "crossbow indulgence dismantlement"])
@pytest.mark.parametrize("ally_holds", ["", "jink jink jink jink"])
def test_nobody_pays_its_last_hp_for_cards_that_it_would_not_live_to_draw(bot, hand, ally_holds):
    huanggai = seat("huanggai", hp=1, hand=hand)
    table = Table(a=huanggai, b=seat(), c=seat(side=0, hand=ally_holds), d=seat(side=1))
    assert "kurou" not in play(table, table.a, bot)


def test_a_wounded_character_eats_its_spare_peach(bot):
    table = Table(a=seat(hp=2, hand="peach peach"), b=seat())
    assert "peach" in play(table, table.a, bot)


def test_sunshangxiang_cycles_her_equipment(bot):
    table = Table(a=seat("sunshangxiang", hand="ice_sword", wears="axe"), b=seat(), top="jink jink")
    assert play(table, table.a, bot) == ["ice_sword", "xiaoji"]


def test_xiaoqiao_turns_damage_on_a_dying_enemy(bot):
    table = Table(a=seat(hand="duel", hp=1), b=seat("xiaoqiao", hand="lightning:spade", hp=1))
    play(table, table.a, bot)
    assert (table.a.alive, table.b.hp) == (False, 1)


def test_xiaoqiao_dodges_when_she_has_no_heart_to_pass_the_damage_on(bot):
    table = Table(a=seat(hand="slash"), b=seat("xiaoqiao", hand="jink:diamond dilu dilu", hp=2))
    play(table, table.a, bot)
    assert (table.a.hand, table.b.hp) == ([], 2)


def test_sunjian_gives_cards_to_an_ally(bot):
    table = Table(a=seat("sunjian", hp=1), b=seat(), c=seat(side=0))
    play(table, table.a, bot, whole_turn=True)
    assert len(table.c.hand) == 2


def test_jiaxu_unleashes_luanwu_on_helpless_enemies(bot):
    table = Table(a=seat("jiaxu"), b=seat(hp=1), c=seat(hp=1))
    assert play(table, table.a, bot) == ["luanwu"]


def test_simayi_turns_lightning_on_an_enemy(bot):
    table = Table(a=seat(awaits="lightning"), b=seat("simayi", hand="slash:spade:7"), top="jink")
    play(table, table.a, bot, whole_turn=True)
    assert table.a.hp == 1


def test_it_takes_the_city_before_any_kill():
    table = DotaTable({"towers": 0, "city_hp": 1}, red1=seat(hand="slash"), blue2=seat(hp=1))
    table.blue1.falls()
    play(table, table.red1, bot_for("dota"))
    assert table.ending == ("red", "city_destroyed")


def test_a_side_that_holds_the_field_presses_the_city():
    table = DotaTable({"towers": 0}, red1=seat(hand="slash", max_hp=3))
    for enemy in (table.blue1, table.blue2, table.blue3, table.blue4):
        enemy.falls()
    play(table, table.red1, bot_for("dota"))
    assert table.blue_city.hp == 9


def test_it_does_not_die_for_one_blow_at_a_tower():
    table = DotaTable(red1=seat(hand="slash", hp=1), blue2=seat(wears="dilu"))
    table.blue1.falls()
    assert play(table, table.red1, bot_for("dota")) == []


def test_it_finishes_an_npc_with_a_slash_that_reaches_no_enemy():
    table = DotaTable(npcs="likui", red2=seat(hand="slash"))
    table.npc1.character.hp = 1
    play(table, table.red2, bot_for("dota"))
    assert not table.npc1.alive
