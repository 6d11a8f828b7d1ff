from pathlib import Path

import pytest

import balancesim
from balancesim.studies.conditions import Conditions
from report_checks import check_report, check_words
from scenarios.modes.playing import play_batch
from scenarios.settings.describing import describe
from scenarios.settings.loading import load


def claims(summary):
    return {claim["id"]: claim for claim in summary["robust"]["claims"]}


def causes(claim):
    return [(each["key"], each["value"]) for each in claim["depends_on"]]


def test_without_it_a_summary_says_that_nothing_was_checked(duel):
    summary = duel("run", "--games", 10).json()
    assert summary["robust"] is None
    assert summary["notices"][-1].startswith("Not checked")


def test_each_finding_of_a_run_depends_on_just_what_moves_it(cli, duel):
    summary = duel("run", "--games", 2000, "--margin", 0.06, "--robust").json()
    found = claims(summary)
    [share] = [claim for key, claim in found.items() if key.startswith("share.")]
    assert causes(share) == [("gust", 0.2)]
    assert causes(found["rounds"]) == [("bots.all", "slow")]
    assert causes(found["minutes"]) == [("bots.all", "slow"), ("clock", 0.75), ("clock", 1.25)]
    assert summary["games_played"] == 6 * 2000, "three styles, two readings, no game for a clock"
    assert any("depends on the reading of “Gust”" in line for line in summary["findings"])
    assert not any("Not checked" in line for line in summary["notices"])
    assert cli("resume", summary["out"], "--json").json() == summary
    check_report(balancesim.load(summary["out"])._study)


def test_a_large_edge_holds(duel):
    summary = duel("run", "--set", "wind=0.2", "--games", 500, "--robust").json()
    assert claims(summary)["share.odd"]["verdict"] == "holds"


def test_a_few_games_settle_nothing_about_fairness(duel):
    summary = duel("run", "--games", 10, "--robust").json()
    assert summary["robust"]["claims"][0]["verdict"] == "unsettled"
    check_words(balancesim.load(summary["out"])._study)


def test_a_sweep_repeats_a_knobs_ends_and_leaves_its_own_knobs_alone(duel):
    grid = ("--vary", "wind=-0.1,0,0.1", "--vary", "flag=false,true")
    summary = duel("sweep", *grid, "--games", 400, "--robust").json()
    first = summary["robust"]["claims"][0]
    assert (first["claim"], first["verdict"]) == ("Wind -0.1 → 0.1 helps Odd", "holds")
    assert len(summary["robust"]["points"]) < len(summary["points"])
    assert {each["key"] for each in summary["robust"]["skipped"]} == {"flag"}
    assert "Variants repeated" in summary["notices"][-1]
    check_words(balancesim.load(summary["out"])._study)


def test_an_arena_keeps_its_bots(duel):
    summary = duel("arena", "--bot", "sharp", "--bot", "random", "--games", 200, "--robust").json()
    [claim] = summary["robust"]["claims"]
    assert claim["verdict"] == "holds"
    assert {check["kind"] for check in claim["checks"]} == {"reading"}


def test_an_outlier_is_what_a_strength_study_checks(duel):
    summary = duel("strength", "--games", 1500, "--mend", 0, "--robust").json()
    assert claims(summary)["guojia"]["verdict"] == "holds"


def test_a_difference_is_what_a_comparison_checks(duel):
    summary = duel("compare", "--variant", "wind=0.15", "--games", 400, "--robust").json()
    assert claims(summary)["difference.1.win_rate.odd"]["verdict"] == "holds"


def test_the_target_is_what_tuning_checks(duel):
    aims = ("--vary", "wind=0,0.1", "--target", "minutes=6..8")
    [claim] = duel("tune", *aims, "--games", 200, "--robust").json()["robust"]["claims"]
    assert causes(claim) == [("bots.all", "slow"), ("clock", 0.75), ("clock", 1.25)]


def trials(preset, *points, varied=()):
    scenarios = [load(preset, settings) for settings in points or [{}]]
    found = Conditions(scenarios, [describe(each) for each in scenarios], set(varied)).trials()
    return {(condition.key, condition.value): changed for condition, changed in found}


def test_an_assumed_number_is_tried_either_side_of_its_value_alone_and_with_the_rest():
    found = trials("dota", {"tower_hp": 9, "city_hp": 8}, varied=["city_hp"])
    assert [value for key, value in found if key == "tower_hp"] == [7, 11]
    assert [value for key, value in found if key == "tower_damage"] == [2]
    assert found["city_hp", 5] is None
    high = found["numbers", "high"][0].rules
    assert [high[k] for k in ("tower_hp", "city_hp", "tower_damage", "city_damage")] == [
        11,
        8,
        2,
        3,
    ]


def test_a_handicap_keeps_its_size():
    even, handicapped = trials("dota", {}, {"red.tower_hp": 7})["tower_hp", 4]
    assert [each.rule("tower_hp", "red") for each in (even, handicapped)] == [4, 5]
    assert handicapped.rule("tower_hp", "blue") == 4


def test_a_column_that_the_study_varies_is_left_alone():
    found = trials("dota", {"npcs.likui.hp": 2}, {"npcs.likui.hp": 6})
    assert found["npcs.hp", "higher"] is None
    assert [each.content["npcs"][0]["hp"] for each in found["npcs.skills", "none"]] == [2, 6]


@pytest.mark.parametrize(
    ("preset", "keys"),
    [
        ("dota", {"npcs.hp", "npcs.skills", "numbers"}),
        ("3v3", {"clock"}),
        ("xiaoyaoyou-beginner", {"cards.beginner", "monsters.beginner", "characters.beginner"}),
    ],
)
def test_every_condition_of_a_preset_changes_it_and_plays(preset, keys):
    found = trials(preset)
    assert keys <= {key for key, _ in found}
    for condition, [changed] in found.items():
        assert changed != load(preset), condition
        assert play_batch(changed, 0, 0, 2).errors == {}, condition


def test_a_report_names_the_other_beginner_decks(cli):
    summary = cli("run", "xiaoyaoyou-beginner", "--games", 100, "--jobs", 1, "--robust", "--json")
    assert ("monsters.beginner", "fewer") in causes(claims(summary.json())["rounds"])
    assert "the assumed “Beginners' monsters”" in " ".join(summary.json()["findings"])
    check_words(balancesim.load(summary.json()["out"])._study)


def test_a_clock_that_can_end_a_game_is_played_and_tried_on_every_claim(cli):
    settings = ("--set", "drafter=random", "--set", "time_limit_minutes=2", "--learn-games", 5)
    summary = cli("run", "3v3", *settings, "--games", 40, "--jobs", 1, "--robust", "--json").json()
    checks = [each for each in claims(summary)["rounds"]["checks"] if each["kind"] == "clock"]
    faster, slower = (each["measured"]["value"] for each in checks)
    assert faster > slower


def test_a_character_is_not_judged_in_a_pool_without_it(cli):
    giant = ("--set", "characters.lixiaoyao.power=30", "--mend", 0, "--games", 400, "--jobs", 1)
    summary = cli("strength", "xiaoyaoyou-beginner", *giant, "--robust", "--json").json()
    checks = claims(summary)["lixiaoyao"]["checks"]
    assert [each["value"] for each in checks if each["key"] == "characters.beginner"] == ["all"]


def test_a_missed_target_is_checked_too(duel):
    aims = ("--vary", "wind=0,0.1", "--target", "rounds=15..25")
    summary = duel("tune", *aims, "--games", 100, "--robust").json()
    [claim] = summary["robust"]["claims"]
    assert "missed, too low" in claim["claim"]
    assert causes(claim) == [("bots.all", "slow")]
    check_words(balancesim.load(summary["out"])._study)


def test_a_fitted_clock_is_checked_against_all_but_other_clocks(duel):
    Path("games.csv").write_text("minutes,rounds\n30,15\n32,16\n31,15\n")
    summary = duel("calibrate", "games.csv", "--games", 100, "--robust").json()
    found = claims(summary)
    assert causes(found["clock"]) == causes(found["rounds_difference"]) == [("bots.all", "slow")]
    check_words(balancesim.load(summary["out"])._study)
