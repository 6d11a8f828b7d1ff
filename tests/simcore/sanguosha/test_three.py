"""The 3v3 mode in play. Each test names its rule in docs/3v3.md, or its ruling."""

import re
from pathlib import Path

import pytest

from sanguosha_table import seat
from three_table import ThreeTable

WARM_VANGUARDS, COOL_VANGUARDS = ["warm_right", "warm_left"], ["cool_left", "cool_right"]
SEATS = ["warm_leader", "warm_right", "cool_left", "cool_leader", "cool_right", "warm_left"]
# With everyone passing, a round of six turns takes 48 seconds.
ONE_ROUND = {"time_limit_minutes": 0.1}


def test_every_rule_has_a_test():
    page = (Path(__file__).parents[3] / "docs" / "3v3.md").read_text("utf-8")
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_three*"))
    documented = set(re.findall(r"^\| C(\d+) ", page, re.MULTILINE))
    assert documented == {str(number) for number in range(1, 13)}
    assert documented == set(re.findall(r"^def test_c(\d+)_", sources, re.MULTILINE))


def test_c5_the_first_unit_is_a_leaders_and_then_each_side_chooses():
    table = ThreeTable()
    table.cool_leader.will(unit=table.cool_right)
    table.warm_leader.will(unit=table.warm_left)
    turns = table.play_rounds(1)
    assert turns == [
        "warm_leader",
        "cool_right",
        "cool_left",
        "warm_left",
        "warm_right",
        "cool_leader",
    ]
    assert table.asked("unit") == ["cool_leader", "warm_leader"]
    assert table.cool_leader.offered["unit"] == ["cool_left", "cool_leader", "cool_right"]


def test_c5_a_later_round_may_open_with_vanguards():
    table = ThreeTable()
    table.play_rounds(1)
    table.warm_leader.will(unit=table.warm_left)
    assert table.play_rounds(1)[:2] == ["warm_left", "warm_right"]


def test_c5_a_vanguard_killed_before_its_turn_ends_the_unit():
    table = ThreeTable()
    table.play_until(lambda: table.cool_left.is_playing)
    table.cool_right.falls()
    assert table.play_rounds(1) == [*WARM_VANGUARDS, "cool_leader"]


def test_c5_bots_can_ask_who_is_next_and_who_has_a_turn_left():
    table = ThreeTable()
    game, mode = table.game, table.game.mode
    table.play_until(lambda: table.cool_left.is_playing)
    assert mode.next_player(game).name == "cool_right"
    waiting = [each.name for each in game.characters if mode.has_turn_left(game, each)]
    assert waiting == ["warm_right", "cool_leader", "cool_right", "warm_left"]
    table.play_until(lambda: table.warm_left.is_playing)
    assert mode.next_player(game).name == "cool_leader"


def test_c6_a_side_with_no_unit_left_is_skipped():
    table = ThreeTable({"first_move": "cool"})
    table.cool_left.falls()
    table.cool_right.falls()
    table.warm_leader.will(unit=table.warm_leader)
    assert table.play_rounds(1) == ["cool_leader", "warm_leader", *WARM_VANGUARDS]
    assert table.game.outcome.turns_sat_out == 2


def test_c7_the_side_that_did_not_take_the_last_turn_opens_the_round():
    table = ThreeTable({"first_move": "cool"})
    assert table.play_rounds(1)[-1].startswith("warm")
    table.warm_left.falls()
    table.warm_right.falls()
    assert table.play_rounds(1) == [*COOL_VANGUARDS, "warm_leader", "cool_leader"]
    assert table.play_rounds(1)[0] == "warm_leader"


def test_c8_a_turn_draws_two_allows_one_slash_and_keeps_as_many_cards_as_hp():
    table = ThreeTable(warm_leader=seat(hand="slash slash jink jink", hp=2, max_hp=5))
    leader = table.warm_leader
    table.play_until(lambda: leader.is_playing)
    assert len(leader.hand) == 6
    leader.uses("slash", on=table.warm_left)
    assert not leader.can_use("slash")
    leader.ends_turn()
    assert len(leader.hand) == 2


@pytest.mark.parametrize(
    "card", ["savage_assault", "archery_attack", "god_salvation", "amazing_grace"]
)
@pytest.mark.parametrize(("direction", "step"), [("counter-clockwise", 1), ("clockwise", -1)])
def test_c9_the_user_of_a_mass_trick_chooses_its_direction(card, direction, step):
    wounded = {name: seat(hp=3) for name in SEATS[1:]}
    table = ThreeTable(warm_leader=seat(hand=card, max_hp=5), **wounded)
    table.warm_leader.will(direction=direction).uses(card)
    (targets,) = table.events("use", "targets")
    assert [name for name in targets if name != "warm_leader"] == SEATS[1:][::step]


def test_c10_a_dead_vanguard_loses_its_cards_and_its_killer_draws_two():
    table = ThreeTable(cool_left=seat(hand="jink", wears="axe", awaits="indulgence"))
    table.cool_left.falls(by=table.warm_right)
    assert sorted(table.discards) == ["axe", "indulgence", "jink"]
    assert (len(table.warm_right.hand), table.ending) == (2, None)
    assert table.events("death", "actor") == ["cool_left"]


def test_c10_no_killer_no_reward_and_a_side_can_have_its_own():
    table = ThreeTable({"cool.kill_reward_cards": 5})
    table.warm_left.falls()
    table.warm_right.falls(by=table.cool_left)
    assert [len(each.hand) for each in table.seats] == [0, 0, 5, 0, 0, 0]


def test_c10_a_leaders_death_ends_the_game_at_once():
    table = ThreeTable(warm_right=seat(hand="savage_assault"), cool_leader=seat(hp=1))
    table.warm_right.uses("savage_assault")
    assert table.ending == ("warm", "leader_killed")
    assert (table.cool_right.hp, table.warm_right.hand) == (4, [])


def test_c11_the_round_is_played_out_and_more_survivors_win():
    table = ThreeTable(ONE_ROUND, cool_left=seat(hp=1), cool_leader=seat(hp=1))
    table.warm_left.falls()
    assert len(table.play_rounds(5)) == 5
    assert table.ending == ("cool", "time_survivors")


def test_c11_then_less_hp_lost_by_the_living():
    table = ThreeTable(ONE_ROUND, warm_right=seat(hp=1, max_hp=2), cool_right=seat(hp=6, max_hp=8))
    table.warm_left.falls()
    table.cool_left.falls()
    table.play_rounds(5)
    assert table.ending == ("warm", "time_hp")


@pytest.mark.parametrize("side", ["warm", "cool"])
def test_c11_then_the_higher_seed(side):
    table = ThreeTable(ONE_ROUND | {"higher_seed": side})
    table.play_rounds(5)
    assert table.ending == (side, "time_seed")


@pytest.mark.parametrize(
    ("settings", "rounds"),
    [
        ({"time_limit_minutes": 1.6}, 2),
        ({"time_limit_minutes": 1.7}, 3),
        ({"time_limit_minutes": 1.7, "clock.turn_seconds": 17}, 1),
    ],
)
def test_c11_time_is_the_clock_models(settings, rounds):
    table = ThreeTable(settings)
    table.play_rounds(5)
    assert table.game.outcome.rounds == rounds


def test_c11_cards_and_responses_take_time_too():
    table = ThreeTable(
        {"time_limit_minutes": 55 / 60}, warm_leader=seat(hand="slash"), warm_left=seat(hand="jink")
    )
    table.play_until(lambda: table.warm_leader.is_playing)
    table.warm_left.will(dodging="jink")
    table.warm_leader.uses("slash", on=table.warm_left)
    table.play_rounds(5)
    assert table.game.outcome.rounds == 1


def test_c11_the_round_cap_is_decided_the_same_way():
    table = ThreeTable({"time_limit_minutes": 0, "max_rounds": 3}, warm_left=seat(hp=3))
    table.play_rounds(5)
    assert (table.ending, table.game.outcome.rounds) == (("cool", "max_rounds"), 3)


def test_c11_running_out_of_cards_is_a_draw():
    table = ThreeTable(filler=3)
    table.play_rounds(1)
    assert table.ending == (None, "out_of_cards")


def test_c12_a_side_may_concede_in_its_own_turn():
    table = ThreeTable({"concede": True})
    table.cool_leader.will(playing_on=[True, False])
    assert table.play_rounds(1) == ["warm_leader", *COOL_VANGUARDS]
    assert table.ending == ("warm", "conceded")


def test_c12_bots_are_not_asked_unless_conceding_is_on():
    table = ThreeTable()
    table.play_rounds(1)
    assert table.asked("playing_on") == []


@pytest.mark.parametrize(
    ("dead", "drawn"),
    [(["warm_left"], 3), (WARM_VANGUARDS, 3), (["warm_left", "cool_left"], 2), (["cool_left"], 2)],
)
def test_ruling_13_ex_nihilo_draws_three_for_the_outnumbered(dead, drawn):
    table = ThreeTable(warm_leader=seat(hand="ex_nihilo"))
    for name in dead:
        getattr(table, name).falls()
    table.warm_leader.uses("ex_nihilo")
    assert len(table.warm_leader.hand) == drawn


def test_ruling_14_rescue_goes_counter_clockwise_inside_a_clockwise_attack():
    holders = {name: seat(hand="peach", hp=1 if name == "warm_left" else 4) for name in SEATS}
    table = ThreeTable(**holders | {"warm_leader": seat(hand="archery_attack peach")})
    table.warm_leader.will(direction="clockwise").uses("archery_attack")
    assert table.asked("rescuing") == SEATS
    blows = [
        (e["event"], e.get("target"))
        for e in table.game.events
        if e["event"] in ("damage", "death")
    ]
    assert blows == [
        ("damage", "warm_left"),
        ("death", None),
        *(("damage", s) for s in SEATS[4:0:-1]),
    ]


def test_ruling_16_a_leader_is_rewarded_for_killing_its_own_vanguard():
    table = ThreeTable(warm_leader=seat(hand="slash jink", wears="axe"), warm_left=seat(hp=1))
    table.warm_leader.uses("slash", on=table.warm_left)
    assert (table.warm_leader.hand, table.warm_leader.wears) == (["jink", "dilu", "dilu"], ["axe"])


def test_ruling_17_a_lone_leader_opens_the_next_round():
    table = ThreeTable()
    table.cool_left.falls()
    table.cool_right.falls()
    assert table.play_rounds(1) == ["warm_leader", "cool_leader", *WARM_VANGUARDS]
    assert table.play_rounds(1) == ["cool_leader", "warm_leader", *WARM_VANGUARDS]


def test_ruling_30_zhenwei_covers_the_other_allies_one_way():
    table = ThreeTable(
        warm_right=seat("wenpin"),
        cool_right=seat(hand="slash snatch"),
        warm_left=seat(hand="slash snatch"),
    )
    at = table.seats
    pairs = [(2, 1), (4, 5), (2, 0), (5, 4)]
    assert [at[start].distance_to(at[end]) for start, end in pairs] == [1, 2, 3, 1]
    for card in ("slash", "snatch"):
        assert "warm_left" not in table.cool_right.targets(card)
        assert "cool_right" in table.warm_left.targets(card)


def test_ruling_33_zhongyi_lasts_for_the_round_and_adds_only_to_slashes():
    table = ThreeTable(
        warm_leader=seat("guanyu", hand="peach:heart jink:heart"),
        warm_right=seat(hand="slash duel slash"),
        cool_left=seat(max_hp=9),
    )
    guanyu, ally = table.warm_leader, table.warm_right
    table.play_until(lambda: guanyu.is_playing)
    guanyu.will(zhongyi="peach").activates("zhongyi")
    table.play_until(lambda: ally.is_playing)
    ally.uses("slash", on=table.cool_left)
    ally.uses("duel", on=table.cool_left)
    table.play_rounds(1)
    table.play_until(lambda: guanyu.is_playing)
    assert "jink" in guanyu.hand
    assert not guanyu.can_use("by zhongyi")
    table.play_until(lambda: ally.is_playing)
    ally.uses("slash", on=table.cool_left)
    assert table.events("damage", "amount") == [2, 1, 1]


def lvbu_with_a_dead_ally(hp):
    table = ThreeTable(
        warm_right=seat("lvbu", hand="slash slash crossbow_3v3", wears="spear", hp=hp)
    )
    table.warm_left.falls()
    table.warm_right.starts_turn()
    return table, table.warm_right


def test_ruling_46_zhanshen_awakens_a_wounded_lvbu_and_a_weapon_stops_shenji():
    table, lvbu = lvbu_with_a_dead_ally(hp=3)
    assert (lvbu.hp, lvbu.max_hp, lvbu.wears, table.asked("zhanshen")) == (3, 3, [], [])
    lvbu.will(extra_target=[table.cool_leader, table.cool_right]).uses("slash", on=table.cool_left)
    assert table.events("damage", "target")[1:] == ["cool_left", "cool_leader", "cool_right"]
    lvbu.uses("crossbow_3v3")
    lvbu.uses("slash", on=table.cool_left)
    assert len(table.asked("extra_target")) == 2


def test_ruling_46_an_unwounded_lvbu_does_not_awaken():
    _, lvbu = lvbu_with_a_dead_ally(hp=4)
    assert (lvbu.max_hp, lvbu.wears, lvbu.skills) == (4, ["spear"], ["wushuang", "zhanshen"])
