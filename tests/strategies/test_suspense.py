"""How early a game is decided, who was ahead, and the verdict on that."""

import pytest

import balancesim
from reports.stats.estimates import around
from reports.stats.fun import judge_fun
from simcore.build import COMPILED
from strategies.suspense import Suspense


def followed(*percents):
    """The first side's chance after turns 10, 20 and so on, in rounds of 5 turns."""
    suspense = Suspense()
    for glance, percent in enumerate(percents, 1):
        suspense.note([10_000 * percent, 10_000 * (100 - percent)], 10 * glance, 2 * glance)
    return suspense


@pytest.mark.parametrize(
    ("percents", "winner", "row"),
    [
        ((50, 92, 95, 99), 0, [4, 600, 0, 920]),
        ((50, 92, 80, 99), 0, [8, 200, 0, 920]),
        ((5, 50, 91, 99), 0, [6, 400, 1, 950]),
        ((50, 92, 95, 99), 1, [10, 0, 0, 920]),
        ((50, 60, 70, 80), 0, [10, 0, -1, 0]),
    ],
)
def test_a_game_is_decided_once_its_winner_is_sure_for_good(percents, winner, row):
    assert followed(*percents).row(winner, 50, 10) == row


def test_the_lead():
    suspense = followed(70, 55, 65, 30, 50)
    assert [suspense.halfway_leader(turns) for turns in (10, 20, 40, 60, 80)] == [-1, 0, -1, 0, 1]
    assert (suspense.lead_changes(1), suspense.lead_changes(0)) == (1, 2)


def test_of_three_sides_one_must_be_clear_of_both_others():
    suspense = Suspense()
    for turn, chances in enumerate([(5, 50, 45), (45, 5, 50), (25, 25, 50)], 1):
        suspense.note([10_000 * each for each in chances], turn, 1)
    assert [suspense.halfway_leader(2 * turn) for turn in (1, 2, 3)] == [-1, -1, 2]


@pytest.mark.parametrize(
    ("changes", "verdict", "faults"),
    [
        ({}, "lively", []),
        ({"comeback_rate": 0.095}, "unsettled", []),
        ({"comeback_rate": 0.05, "sat_out_share": 0.3}, "dull", ["comeback_rate", "sat_out_share"]),
        ({"played_after_share": 0.6}, "dull", ["played_after_share"]),
        ({"played_after_share": 0.6, "favourite_miss": -0.2}, "unsettled", []),
    ],
)
def test_the_verdict_needs_a_clear_fault_and_a_chance_that_holds(changes, verdict, faults):
    figures = {"played_after_share": 0.2, "comeback_rate": 0.2, "sat_out_share": 0.1}
    figures |= {"favourite_miss": 0} | changes
    fun = judge_fun({key: around(value, 0.01, 1000) for key, value in figures.items()})
    assert (fun.verdict, fun.faults) == (verdict, faults)


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
@pytest.mark.parametrize(
    ("preset", "is_dull"), [("dota", True), ("3v3", False), ("xiaoyaoyou", False)]
)
def test_the_chance_holds_in_each_preset_and_page_one_has_the_verdict(tmp_path, preset, is_dull):
    result = balancesim.run(preset, games=1500, seed=5, out=tmp_path / "run", progress=False)
    fun = result.json()["points"][0]["fun"]
    assert abs(fun["favourite_miss"]["value"]) < 0.05
    assert (fun["verdict"] == "dull") == is_dull == ("dull" in result.json()["decision"]["advice"])
