"""The bots play, hold, discard and answer typed cards, from their text alone."""

import pytest

from sanguosha_table import Table, seat
from scenarios.contract.registry import get_mode
from simcore.sanguosha.rules.turn import begin_turn, step
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.weights import Weights

CARDS = {
    "gold": ("trick", "摸四张牌"),
    "dud": ("trick", "你失去1点体力。"),
    "zap": ("trick", "对一名其他角色造成2点伤害。"),
    "levy": ("trick", "对一名其他己方角色使用。目标角色失去1点体力，然后你摸十张牌。"),
    "balm": ("basic", "令一名角色回复2点体力。"),
    "volley": ("trick", "所有其他角色须打出一张【闪】，否则受到1点伤害。"),
    "trap": ("delayed_trick", "对一名角色使用。若判定结果不为红桃，其跳过摸牌阶段和出牌阶段。"),
    "gag": ("delayed_trick", "对一名角色使用。其本回合不能使用牌。"),
    "boon": ("delayed_trick", "对一名角色使用。若判定结果不为黑桃，其摸四张牌。"),
    "parry": ("basic", "抵消一张【杀】，然后摸一张牌。"),
    "pill": ("basic", "对一名处于濒死状态的角色使用。其回复2点体力。"),
    "maul": ("weapon", "当你使用【杀】对目标角色造成伤害时，此伤害+1。", 2),
    "stick": ("weapon", "", 2),
    "cursed": ("weapon", "锁定技，结束阶段，你失去1点体力。", 2),
    "mail": ("armour", "当你受到伤害后，你摸一张牌。"),
    "purse": ("armour", "当你失去此牌后，你摸两张牌。"),
}


@pytest.fixture(params=["dota", "3v3"])
def table_of(request):
    def make(**seats):
        table = Table(cards=CARDS, **seats)
        for each in table.seats:
            each.character.strategy = Scripted(Weights(get_mode(request.param).numbers()))
        return table

    return make


def turn(table):
    """Plays the first seat's play phase, and returns its typed cards and their targets."""
    table.a.enter_play_phase()
    while table.a.is_playing:
        step(table.game)
    used = table.events("use", "actor", "card", "targets")
    return [(card, *targets) for actor, card, targets in used if actor == "a" and card in CARDS]


@pytest.mark.parametrize(
    ("card", "target"),
    [("gold", "a"), ("zap", "c"), ("balm", "b"), ("trap", "c"), ("gag", "c"), ("mail", "a")],
)
def test_help_goes_to_its_side_and_harm_to_the_other(table_of, card, target):
    table = table_of(a=seat(hand=card), b=seat(side=0, hp=1), c=seat(hp=3, hand="slash slash"))
    assert turn(table) == [(card, target)]


def test_a_card_that_can_only_hurt_an_ally_is_used_when_it_pays(table_of):
    table = table_of(a=seat(hand="levy"), b=seat(side=0, max_hp=6), c=seat())
    assert turn(table) == [("levy", "b")]


def test_it_puts_on_what_pays_when_it_is_lost(table_of):
    assert turn(table_of(a=seat(hand="purse"), b=seat())) == [("purse", "a")]


def test_an_allys_boon_is_no_reason_to_rob_them(table_of):
    table = table_of(
        a=seat(hand="snatch jink jink", hp=1), b=seat(side=0, awaits="boon", wears="stick")
    )
    turn(table)
    assert (table.b.awaits, table.b.wears) == (["boon"], ["stick"])


def test_a_delayed_boon_goes_to_its_own_side(table_of):
    table = table_of(a=seat(hand="boon"), b=seat(), c=seat(side=0))
    assert turn(table) in ([("boon", "a")], [("boon", "c")])


@pytest.mark.parametrize("card", ["dud", "cursed", "parry"])
def test_it_does_not_use_what_gains_nothing(table_of, card):
    assert turn(table_of(a=seat(hand=f"{card} slash"), b=seat())) == []


def test_it_keeps_the_better_card_at_its_hand_limit(table_of):
    table = table_of(a=seat(hand="dud parry slash", hp=1), b=seat(side=0))
    turn(table)
    assert table.a.hand == ["parry"]


@pytest.mark.parametrize(
    ("worn", "held"), [("stick", "maul"), ("maul", "stick"), ("cursed", "maul")]
)
def test_it_ends_up_with_the_better_weapon(table_of, worn, held):
    table = table_of(a=seat(wears=worn, hand=f"{held} slash"), b=seat())
    turn(table)
    assert (table.a.wears, table.b.hp) == (["maul"], 2)


@pytest.mark.parametrize(("top", "pick"), [("dud gold", "gold"), ("cursed maul", "maul")])
def test_it_picks_the_better_card_from_a_harvest(table_of, top, pick):
    table = table_of(a=seat(hand="amazing_grace jink jink", hp=1), b=seat(side=0), top=top)
    turn(table)
    assert table.events("gain", "actor", "cards")[0] == ("a", [f"{pick}:spade:7"])


@pytest.mark.parametrize("card", ["zap", "gold"])
def test_it_nullifies_an_enemys_trick(table_of, card):
    table = table_of(a=seat(hand=card), b=seat(hand="nullification jink", hp=3))
    turn(table)
    assert table.events("nullified", "card") == [card]


def test_it_lets_an_allys_trick_through(table_of):
    table = table_of(a=seat(hand="gold"), b=seat(side=0, hand="nullification jink"), c=seat())
    turn(table)
    assert "nullification" in table.b.hand


@pytest.mark.parametrize(
    ("card", "side", "nullified"),
    [("trap", 0, True), ("trap", 1, False), ("boon", 0, False), ("boon", 1, True)],
)
def test_it_nullifies_a_delayed_trick_by_whom_it_serves(table_of, card, side, nullified):
    table = table_of(a=seat(awaits=card), b=seat(side=side, hand="nullification jink"))
    begin_turn(table.game, table.a.character)
    assert table.events("nullified", "card") == [card] * nullified


@pytest.mark.parametrize(
    ("card", "side", "lifted"),
    [("trap", 0, True), ("trap", 1, False), ("boon", 0, False), ("boon", 1, True)],
)
def test_it_dismantles_a_delayed_trick_by_whom_it_serves(table_of, card, side, lifted):
    table = table_of(a=seat(hand="dismantlement"), b=seat(side=side, awaits=card), c=seat())
    turn(table)
    assert table.b.awaits == [card] * (not lifted)


def test_it_takes_a_strong_weapon_and_leaves_a_cursed_one(table_of):
    table = table_of(a=seat(hand="dismantlement"), b=seat(wears="cursed"), c=seat(wears="maul"))
    turn(table)
    assert (table.b.wears, table.c.wears) == (["cursed"], [])


def test_it_answers_a_slash_and_a_demand(table_of):
    table = table_of(a=seat(hand="volley slash"), b=seat(hand="parry jink", hp=2), c=seat(hp=9))
    turn(table)
    assert (table.b.hp, "jink" in table.b.hand) == (2, False)
    table = table_of(a=seat(hand="slash"), b=seat(hand="parry"))
    turn(table)
    assert (table.b.hp, table.b.hand) == (4, ["dilu"])


@pytest.mark.parametrize(("side", "saved"), [(1, True), (0, False)])
def test_it_saves_only_an_ally(table_of, side, saved):
    table = table_of(a=seat(hand="slash"), b=seat(hp=1), c=seat(side=side, hand="pill"))
    turn(table)
    assert table.b.alive == saved
