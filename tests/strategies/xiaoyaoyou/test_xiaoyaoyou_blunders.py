"""Set-up tables on which a player would see the right move at once. The shipped bot sits first."""

import pytest

from scenarios.contract.registry import get_mode
from simcore.rng import Rng
from strategies.xiaoyaoyou.bots import BotMaker
from xiaoyaoyou_table import Table, ids

# No event, whose luck would upset the table.
NUMBERS = get_mode("xiaoyaoyou").numbers() | {"event": -99.0}


def played(t):
    maker = BotMaker(t.box, True, "scripted", NUMBERS, 0.0, 0, 0)
    t.game.players[0].strategy = maker.make(Rng(0, 0, 0))
    return t.turn()


def test_it_starts_a_close_melee_that_wins_the_game():
    t = Table(monsters="dummy wisp", spare=0)
    played(t.keeping(t.b1, "xuangui"))
    assert t.logged("end", "winners") == [["seat1"]]


def test_it_does_not_stake_a_winning_pet_on_a_melee():
    t = Table(monsters="dummy xiejianxian", spare=0)
    played(t.keeping(t.b1, "yeling"))
    assert (t.logged("melee"), t.scores) == ([], [5, 2, 0])


def test_it_divines_the_deck_away_when_ahead():
    t = Table(a="nangonghuang", hands="longhunzhankai", monsters="yeling anxiang feifei", spare=0)
    played(t.keeping(t.a2, "xuangui").keeping(t.b1, "yanyue").keeping(t.c1, "qianbeibuzui"))
    assert t.logged("end", "winners") == [["seat1"]]


@pytest.mark.parametrize("top", ["npc_chonglou goumang", "goumang npc_chonglou"])
def test_it_puts_an_npc_under_a_monster_that_it_could_not_beat_alone(top):
    t = played(Table(a="chonglou woman", hands="kuicetianji", monsters=top, spare=14))
    assert ids(t.a1.pets + t.a2.pets) == ["goumang"]


def test_it_counts_what_a_joining_character_adds_to_its_pets():
    t = Table(hands="yingu", monsters="npc_zixuan", spare=0)
    played(t.keeping(t.a1, "xuangui yanyue").keeping(t.b1, "tianguihuang"))
    assert t.logged("end", "winners") == [["seat1"]]
