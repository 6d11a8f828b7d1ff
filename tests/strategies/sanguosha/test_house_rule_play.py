"""`scripted` reads house rules from their trees."""

from contextlib import suppress

import pytest

from house_rules import dota
from sanguosha_table import seat
from scenarios.contract.registry import get_mode
from simcore.errors import GameOver
from simcore.sanguosha.rules.turn import step
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.stakes import damage_value
from strategies.sanguosha.weights import Weights

WEIGHTS = Weights(get_mode("dota").numbers())
PAIRS = {"team_size": 2, "respawn_rounds": 1}


def targets_of(table, player):
    """In one play phase, with bots in every seat."""
    for each in table.game.living:
        each.strategy = Scripted(WEIGHTS)
    table.game.events.clear()
    with suppress(GameOver):
        player.enter_play_phase()
        while player.is_playing:
            step(table.game)
    return [target for targets in table.events("use", "targets") for target in targets]


@pytest.mark.parametrize(
    ("texts", "target"),
    [
        ((), "blue2"),
        (("当一名角色摧毁一座塔后，其摸六张牌。",), "blue_tower1"),
        (("当一座塔被摧毁后，摧毁者所在阵营的角色各摸六张牌。",), "blue_tower1"),
        (("当一座塔被摧毁后，该方角色各摸六张牌。",), "blue2"),
    ],
)
def test_a_large_reward_draws_it_to_the_tower(texts, target):
    t = dota(*texts, settings=PAIRS, red1=seat(hand="slash"), blue2=seat(hp=2))
    t.blue1.falls()
    t.blue_tower1.suffers(5)
    assert targets_of(t, t.red1)[0] == target


@pytest.mark.parametrize("card", ["slash", "duel", "archery_attack"])
@pytest.mark.parametrize(
    "text", ["刚复活的角色一轮内不会受到伤害。", "防止刚复活的角色受到的伤害。", "手牌上限+1。"]
)
def test_it_wastes_no_attack_on_one_who_is_safe(text, card):
    t = dota(text, settings=PAIRS | {"team_size": 1})
    t.blue1.falls()
    t.play_until(lambda: t.blue1.alive)
    t.game.discard_pile += t.blue1.character.hand
    t.blue1.character.set_hand([])
    t.red1.character.set_hand(t.make(card))
    assert targets_of(t, t.red1) == ([] if "伤害" in text else ["blue1"])


def kill_value(*texts, deaths=0):
    t = dota(*texts, blue1=seat(hp=1))
    t.blue1.character.deaths = deaths
    t.red1.enter_play_phase()
    red1, blue1 = t.red1.character, t.blue1.character
    return damage_value(WEIGHTS, t.game, red1, red1, blue1, 1)


@pytest.mark.parametrize(
    ("less", "more"),
    [
        ("击杀奖励-2。", "击杀奖励+2。"),
        ("当一名角色死亡时，凶手弃置一张牌，然后失去1点体力。", "当一名角色死亡时，凶手摸三张牌。"),
        ("重整时间-3。", "阵亡角色不再复活。"),
        ("当一座塔被摧毁后，该方角色各摸两张牌。", "当一名角色摧毁一座塔后，其摸六张牌。"),
        ("当蓝方的角色死亡时，其重整时间-3。", "当蓝方的角色死亡时，其重整时间+3。"),
    ],
)
def test_a_kill_is_worth_its_reward_and_its_wait(less, more):
    assert kill_value(less) < kill_value() < kill_value(more)


def test_a_kill_is_worth_more_as_the_wait_grows():
    growing = "角色每死亡一次，其重整时间+1。"
    assert kill_value(deaths=3) < kill_value(growing) < kill_value(growing, deaths=3)
