from pathlib import Path

import pytest

import balancesim
import made_up
from report_checks import check_report, check_words
from reports.report import Report


def verdicts(summary, point=1):
    rows = summary["differences"]
    return {row["metric"]: row["verdict"] for row in rows if row["point"] == point}


def test_a_head_start_is_found_and_a_new_motto_is_not():
    variants = ["head_start=8", {"motto": "=1+1 <b>"}]
    result = balancesim.compare("dice.toml", variant=variants, games=300, jobs=1)
    summary = result.json()
    found = verdicts(summary)
    assert [found[key] for key in ("win_rate.odd", "win_rate.even", "rounds", "draw_rate")] == [
        *("higher", "lower", "lower", "no clear difference")
    ]
    assert set(verdicts(summary, 2).values()) == {"no clear difference"}
    assert "Games are shorter" in summary["findings"][0]
    assert "made no difference" in summary["findings"][1]
    check_report(result._study)


def test_files_are_compared_game_by_game(cli):
    Path("ours.toml").write_text(
        'extends = "dice.toml"\ntitle = "周五局"\nrules.goal = 31\n', "utf-8"
    )
    summary = cli("compare", "dice.toml", "ours.toml", "--games", 100, "--json").json()
    base, ours = summary["points"]
    assert (base["name"], ours["name"]) == ("dice.toml", "周五局")
    [rounds] = [row for row in summary["differences"] if row["metric"] == "rounds"]
    assert rounds["value"] == pytest.approx(ours["rounds"]["value"] - base["rounds"]["value"])
    assert ours["rounds"]["low"] < base["rounds"]["high"]  # only the pairing can tell them apart
    assert rounds["verdict"] == "higher"


def test_one_scenario_on_two_seeds_is_seldom_called_different():
    def differs(seed):
        points = [made_up.point(150, seed=2 * seed + n, draws=0.1) for n in range(2)]
        found = Report(made_up.study(points, "compare")).story.json()
        return set(verdicts(found).values()) != {"no clear difference"}

    assert sum(map(differs, range(100))) <= 5


def test_a_difference_of_clocks_is_pointed_out():
    result = balancesim.compare("dice.toml", variant="clock.turn_seconds=30", games=20, jobs=1)
    assert verdicts(result.json())["minutes"] == "higher"
    assert "The clocks differ" in result.findings()[-1]


@pytest.mark.filterwarnings("ignore:.*games broke")
@pytest.mark.parametrize(
    ("variant", "games"),
    [("goal=9", 1), ("breaks_every=1", 5), ([f"goal={n}" for n in range(5, 20)], 10)],
)
def test_odd_comparisons_are_reported(variant, games):
    check_words(balancesim.compare("dice.toml", variant=variant, games=games, jobs=1)._study)


def test_three_sides_are_reported():
    shares = [(0.34, 0.33, 0.33), (0.5, 0.25, 0.25)]
    points = [made_up.point(900, name=f"v{n}", shares=s, noise=n) for n, s in enumerate(shares)]
    report = check_words(made_up.study(points, "compare"))
    assert "Win rates change: Seat 1 wins, +" in report.findings()[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "a second scenario"),
        (["dota"], "Different games cannot be compared"),
        (["missing.toml"], "no file missing.toml"),
        (["--variant", "gaol=4"], "did you mean goal?"),
        (["--variant", "goal"], "cannot read"),
        (["--variant", ""], "cannot read"),
        (["--variant", "goal=0"], "from 1"),
    ],
)
def test_bad_input_is_refused_before_any_game(cli, arguments, message):
    outcome = cli("compare", "dice.toml", *arguments)
    assert outcome.code == 2
    assert message in outcome.err
    assert not Path("runs").exists()
