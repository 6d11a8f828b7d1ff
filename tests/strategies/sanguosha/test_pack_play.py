"""`scripted` plays the packs' cards and skills as a club player would."""

from contextlib import suppress

import pytest

from sanguosha_table import Table, chain, seat
from scenarios.contract.registry import get_mode
from simcore.errors import GameOver
from simcore.sanguosha.rules.health import hurt
from simcore.sanguosha.rules.turn import begin_turn, step
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.weights import Weights


@pytest.fixture(params=["dota", "3v3"])
def bot(request):
    return Scripted(Weights(get_mode(request.param).numbers()))


def seat_all(table, bot):
    for each in table.seats:
        each.character.strategy = bot


def play(table, bot, whole_turn=False):
    """The first seat's play phase or turn. Returns the cards and skills that it used."""
    player = table.seats[0]
    seat_all(table, bot)
    with suppress(GameOver):
        if whole_turn:
            begin_turn(table.game, player.character)
        else:
            player.enter_play_phase()
        while player.is_playing:
            step(table.game)
    return [
        event.get("card") or event["skill"]
        for event in table.game.events
        if event["event"] in ("use", "skill") and event["actor"] == player.name
    ]


def test_it_drinks_before_a_slash_that_will_hit(bot):
    table = Table(a=seat(hand="slash analeptic"), b=seat())
    play(table, bot)
    assert table.b.hp == 2


@pytest.mark.parametrize(
    ("hand", "armour"),
    [("analeptic", ""), ("analeptic slash", "silver_lion"), ("analeptic slash", "vine")],
)
def test_it_does_not_drink_in_vain(bot, hand, armour):
    table = Table(a=seat(hp=2, hand=f"{hand} duel:club:2 jink jink"), b=seat(wears=armour))
    assert "analeptic" not in play(table, bot)


@pytest.mark.parametrize(("general", "card"), [(None, "analeptic"), ("dongzhuo", "duel:spade")])
def test_it_drinks_to_save_itself(bot, general, card):
    table = Table(a=seat(general, hp=1, hand=card), b=seat())
    seat_all(table, bot)
    hurt(table.game, None, table.a.character)
    assert table.a.hp == 1


def test_it_keeps_an_analeptic_at_1_hp(bot):
    table = Table(a=seat(hp=1, hand="analeptic snatch"), b=seat())
    play(table, bot)
    assert table.a.hand == ["analeptic"]


def test_it_chains_enemies_and_then_burns_them(bot):
    table = Table(a=seat(hand="slash fire_slash iron_chain"), b=seat(), c=seat(), d=seat(side=0))
    play(table, bot)
    assert table.hps == [4, 3, 3, 4]


def test_it_sends_no_element_down_a_chain_of_allies(bot):
    ally = seat(side=0)
    table = Table(a=seat(hand="fire_slash slash"), b=seat(), c=ally, d=ally)
    chain(table.b, table.c, table.d)
    play(table, bot)
    assert table.hps == [4, 3, 4, 4]


def test_it_unchains_allies_and_recasts_a_chain_that_has_no_use(bot):
    table = Table(
        a=seat(hand="iron_chain iron_chain", wears="vine"),
        b=seat(),
        c=seat(side=0, wears="vine"),
        top="jink",
    )
    chain(*table.seats)
    play(table, bot)
    assert [each.chained for each in table.seats] == [False, True, False]
    assert table.a.hand == ["jink"]


@pytest.mark.parametrize(
    ("hand", "weapon", "hps"),
    [("slash", "", [4, 4, 3]), ("fire_slash", "", [4, 2, 4]), ("slash", "fan", [4, 2, 4])],
)
def test_it_brings_only_fire_against_the_vine(bot, hand, weapon, hps):
    table = Table(a=seat(hand=hand, wears=weapon), b=seat(wears="vine"), c=seat())
    play(table, bot)
    assert table.hps == hps


@pytest.mark.parametrize(
    ("others", "is_used"),
    [("", False), ("jink:spade jink:heart jink:club jink:diamond", True)],
)
def test_it_makes_a_fire_attack_only_with_suits_in_hand(bot, others, is_used):
    table = Table(
        a=seat(hand=f"fire_attack {others}"), b=seat(side=0), c=seat(hand="jink"), d=seat(side=0)
    )
    assert ("fire_attack" in play(table, bot)) == is_used
    assert table.c.hp == 4 - is_used


def test_it_wears_the_silver_lion(bot):
    table = Table(a=seat(hand="silver_lion"), b=seat())
    play(table, bot)
    assert table.a.wears == ["silver_lion"]


@pytest.mark.parametrize(("held", "digs_in"), [(0, True), (4, False)])
def test_jushou_is_for_an_empty_hand(bot, held, digs_in):
    table = Table(a=seat("caoren", hand="jink " * held), b=seat())
    play(table, bot)
    assert table.a.face_down == digs_in


def test_fangzhu_wakes_an_ally_before_it_turns_an_enemy(bot):
    table = Table(a=seat("caopi"), b=seat(), c=seat(side=0))
    table.c.character.face_down = True
    seat_all(table, bot)
    hurt(table.game, None, table.a.character)
    assert (table.b.face_down, table.c.face_down) == (False, False)
    table.a.character.hp = 3
    hurt(table.game, None, table.a.character)
    assert (table.b.face_down, table.c.face_down) == (True, False)


def test_xingshang_takes_an_allys_cards_too(bot):
    table = Table(a=seat("caopi"), b=seat(), c=seat(side=0, hp=1, hand="jink", wears="dilu"))
    seat_all(table, bot)
    hurt(table.game, None, table.c.character)
    assert table.a.hand == ["jink", "dilu"]


def test_liegong_goes_for_the_hand_that_it_bars(bot):
    table = Table(
        a=seat("huangzhong", hand="slash"), b=seat(hand="jink " * 2), c=seat(hand="jink " * 4)
    )
    play(table, bot)
    assert table.hps == [4, 4, 3]


@pytest.mark.parametrize("general", ["zhangjiao", "liushan"])
def test_it_slashes_another_rather_than_leiji_or_xiangle(bot, general):
    hand = "dilu dilu"
    table = Table(a=seat(hand="slash"), b=seat(general, hand=hand), c=seat(hp=3, hand=hand))
    play(table, bot)
    assert table.hps == [4, 3, 2]


def test_buqu_is_given_just_the_peach_that_parts_two_wounds(bot):
    table = Table(
        a=seat("zhoutai", hp=1, hand="peach peach"),
        b=seat(),
        top="duel:club:9 slash:club:5 jink:heart:5",
    )
    seat_all(table, bot)
    hurt(table.game, None, table.a.character, 3)
    assert (table.a.alive, table.a.hand) == (True, ["peach"])


def test_guhuo_bluffs_for_dear_life_and_does_not_draw_the_deck_when_nobody_can_challenge(bot):
    table = Table(a=seat("yuji", hp=1, hand="dilu"), b=seat(hp=1))
    seat_all(table, bot)
    hurt(table.game, None, table.a.character)
    assert table.a.hp == 1

    table = Table(a=seat("yuji", hand="dilu " * 5), b=seat(side=0))
    assert 0 < sum(card in ("ex_nihilo", "amazing_grace") for card in play(table, bot)) < 15


def test_guhuo_is_challenged_now_and_then_by_one_enemy(bot):
    challenged = []
    for filler in range(20, 60):
        table = Table(a=seat("yuji", hand="peach:heart", hp=2), b=seat(), c=seat(), filler=filler)
        play(table, bot)
        challenged.append(len(table.events("challenge")))
    assert set(challenged) == {0, 1}


def test_tianyi_is_not_risked_on_a_low_card_at_any_table(bot):
    enemy = seat(hp=1, hand="duel:club:9")
    table = Table(
        a=seat("taishici", hand="slash:club:2 slash:club:3"), **dict.fromkeys("bcdefgh", enemy)
    )
    assert play(table, bot)[0] == "slash"


def test_luanji_takes_the_pair_that_it_misses_least(bot):
    hand = "lightning:heart peach:heart dilu:club dilu:club"
    table = Table(a=seat("yuanshao", hand=hand, wears="dilu"), b=seat(), c=seat())
    play(table, bot)
    assert table.events("use", "cards")[0] == ["dilu:club:5"] * 2


@pytest.mark.parametrize(("poorest", "is_used"), [(0, True), (1, False)])
def test_haoshi_feeds_no_enemy(bot, poorest, is_used):
    table = Table(
        a=seat("lusu", hand="jink " * 3),
        b=seat(side=poorest),
        c=seat(hand="jink", side=1 - poorest),
    )
    assert ("haoshi" in play(table, bot, whole_turn=True)) == is_used


def test_guzheng_returns_no_lone_discard_to_an_enemy(bot):
    table = Table(a=seat(hp=1, hand="jink jink"), b=seat("erzhang"))
    play(table, bot)
    assert table.a.hand == ["jink"]


def test_qiaobian_moves_an_indulgence_from_an_ally_to_an_enemy(bot):
    table = Table(
        a=seat("zhanghe", hand="jink"),
        b=seat(),
        c=seat(side=0, awaits="indulgence"),
        top="jink jink",
    )
    play(table, bot, whole_turn=True)
    assert (table.b.awaits, table.c.awaits) == (["indulgence"], [])


def test_fangquan_gives_an_idle_turn_to_an_ally(bot):
    table = Table(a=seat("liushan"), b=seat(), c=seat(side=0), top="jink jink")
    play(table, bot, whole_turn=True)
    assert table.game.extra_turns == [table.c.seat]


def test_huashen_attacks_in_its_turn_and_defends_after_it(bot):
    table = Table(a=seat("zuoci"), b=seat())
    table.leaves_out("zhangfei simayi")
    play(table, bot, whole_turn=True)
    assert table.events("guise", "skill") == ["paoxiao", "fankui"]


def test_fangquan_spares_an_ally_whom_every_turn_costs(bot):
    dongzhuo = seat("dongzhuo", side=0)
    table = Table(a=seat("liushan"), b=seat(), c=dongzhuo, d=seat(side=0), top="jink jink")
    play(table, bot, whole_turn=True)
    assert table.game.extra_turns == [table.d.seat]


def test_zhijian_arms_no_enemy(bot):
    table = Table(a=seat("erzhang", hand="double_swords", wears="kylin_bow"), b=seat())
    play(table, bot)
    assert table.b.wears == []


def test_jiuchi_does_not_drink_what_the_slash_was_to_be_made_of(bot):
    table = Table(a=seat("dongzhuo", hand="dilu:spade dilu:club", wears="spear dilu"), b=seat())
    assert "analeptic" not in play(table, bot)
