"""Series, bans, `draft --vary`, and one setting for several tables."""

import numpy as np
import pytest

import balancesim
from balancesim.errors import InputError
from report_checks import check_report
from scenarios.modes.pick_orders import read_order, turns
from scenarios.modes.playing import narrate, play_batch, replay
from scenarios.settings.loading import load
from simcore.build import COMPILED

compiled = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
LOPSIDED = {"cool.bonus_hp": 20, "drafter": "random", "time_limit_minutes": 0}


def logged(settings, *kinds, game=0):
    played = replay(load("3v3", settings), 0, game)
    assert played.error is None
    return [event for event in played.events if event["event"] in kinds]


@pytest.mark.parametrize(
    "order",
    ["ban1-ban1-1-2-ban1-ban1-2-1", "禁1 禁1 1 2 禁1 禁1 2 1", "XYABBXYAAB", "xy-abb-xy-aab"],
)
def test_the_ways_to_write_ban_steps(order):
    assert turns(read_order(order)) == "XYABBXYAAB"


@pytest.mark.parametrize("drafter", ["planner", "greedy", "random"])
def test_bans_are_held_where_the_order_puts_them(drafter):
    settings = {"pick_order": "YABBXXAABYAB", "drafter": drafter, "first_pick": "warm", "bans": 1}
    steps = logged(settings, "ban", "pick")
    letter = {"pick": "AB", "ban": "XY"}
    assert "".join(letter[e["event"]][e["side"] == "cool"] for e in steps) == "XYYABBXXAABYAB"
    assert len({step["general"] for step in steps}) == len(steps)


def test_a_standing_ban_is_never_shown():
    banned = {"banned": "郭嘉、张辽、huatuo", "generals_shown": 29}
    [shown] = logged(banned, "shown")
    assert not {"guojia", "zhangliao", "huatuo"} & set(shown["generals"])


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"best_of": 2}, "1, 3, 5"),
        ({"pick_order": "ABBAABX"}, "ends in a ban"),
        ({"banned": "guojia", "generals_shown": 32}, "the pool has 31"),
        ({"banned": "guojiaa"}, "guojia"),
    ],
)
def test_a_format_that_cannot_be_played_is_refused(settings, said):
    with pytest.raises(InputError, match=said):
        load("3v3", settings)


@compiled
@pytest.mark.parametrize(
    ("choice", "sides", "winner"),
    [
        ("stay", "warm warm warm", "cool"),
        ("winner", "warm warm warm", "cool"),
        ("loser", "warm cool warm cool warm", "cool"),
        ("alternate", "warm cool warm cool warm", "cool"),
    ],
)
def test_who_takes_the_side_that_always_wins(choice, sides, winner):
    scenario = load("3v3", LOPSIDED | {"best_of": 5, "side_choice": choice})
    played = replay(scenario, 0, 0)
    starts = [event for event in played.events if event["event"] == "series_game"]
    assert [start["side"] for start in starts] == sides.split()
    assert (played.row["winners"], played.row["series_games"]) == (2, len(starts))
    assert "系列赛第3局" in "\n".join(narrate(scenario, played.events, "zh"))


@compiled
def test_a_team_keeps_its_bot_and_a_series_rewards_it_as_the_binomial_says():
    settings = {"bots.cool": "casual", "first_move": "random", "drafter": "random"}
    single = play_batch(load("3v3", settings), 0, 0, 2500).columns
    series = load("3v3", settings | {"best_of": 3, "side_choice": "alternate"})
    columns, p = play_batch(series, 0, 0, 1500).columns, np.mean(single["winners"] == 1)
    assert p > 0.55
    assert np.mean(columns["winners"] == 1) == pytest.approx(p * p * (3 - 2 * p), abs=0.045)
    assert columns["series_games"].mean() == pytest.approx(2 + 2 * p * (1 - p), abs=0.05)
    assert (columns["turns"] > single["turns"][:1500]).all()


@compiled
def test_formats_are_compared_for_fairness_and_for_skill_apart(cli):
    summary = cli("draft", "3v3", "--vary", "best_of=1,5", "--games", 300, "--json").json()
    single, series = summary["orders"]
    assert series["settings"] == {"pick_order": "official", "best_of": 5}
    assert 0.5 < single["better_player"]["low"] < single["better_player"]["value"]
    assert single["better_player"]["high"] < series["better_player"]["value"]
    check_report(balancesim.load(summary["out"])._study)


@compiled
def test_the_planted_giant_is_the_first_ban_advised(cli):
    giant = ("--set", "generals.lvbu.hp=14", "--learn-games", 6000, "--order", "official")
    summary = cli("draft", "3v3", *giant, "--suggest-bans", 1, "--games", 200, "--json").json()
    none, one = summary["bans"]
    assert one["banned"] == ["lvbu"]
    assert one["edge"]["high"] < none["edge"]["low"]


def tuned_for(cli, *tables):
    command = ["tune", "dice.toml", "--vary", "goal=10..60:5", "--target", "rounds=7..9"]
    summary = cli(*command, *(x for t in tables for x in ("--for", t)), "--games", 400, "--json")
    return summary.json()


def test_one_setting_serves_tables_that_are_alike(cli):
    summary = tuned_for(cli, "head_start=0", "head_start=3")
    assert (summary["met"], summary["best"]["settings"]) == (True, {"goal": 30})
    assert (summary["best_for_each"], load(summary["scenario_file"]).rules["goal"]) == ([], 30)


def test_tables_that_no_setting_serves_get_one_each(cli):
    summary = tuned_for(cli, "head_start=25")
    assert summary["outcome"] == "missed"
    own = {each["table"]: each for each in summary["best_for_each"]}
    assert own["dice.toml"]["settings"] == {"goal": 30}
    assert own["head_start=25"]["settings"]["goal"] >= 50
    assert {each["outcome"] for each in own.values()} == {"met"}
    check_report(balancesim.load(summary["out"])._study)
