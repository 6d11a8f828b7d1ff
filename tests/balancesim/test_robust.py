import balancesim
from report_checks import check_report, check_words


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
