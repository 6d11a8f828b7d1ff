"""`tune`, on the dice race: a round adds 3.5 to a score, and takes half a minute."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import balancesim
from balancesim.studies.target_options import parse_targets, target_texts
from report_checks import check_report, check_words
from reports.charts import HeatMap
from reports.report import Report
from scenarios.settings.describing import describe
from scenarios.settings.loading import load

GOALS = ("--vary", "goal=10..70:10")


def tuned(vary="goal=10..70:10", target="rounds=11", **options):
    return balancesim.tune("dice.toml", vary, target, **{"games": 400, "jobs": 1} | options)


def test_it_agrees_with_a_sweep_and_its_file_plays_the_reported_games(cli):
    sweep = cli("sweep", "dice.toml", *GOALS, "--games", 400, "--jobs", 1, "--json").json()
    aim = round(sweep["points"][3]["rounds"]["value"], 1)
    result = cli(
        *("tune", "dice.toml", *GOALS, "--set", "motto=加油", "--target", f"rounds={aim}"),
        *("--games", 400, "--jobs", 1, "--json"),
    ).json()
    assert (result["met"], result["best"]["settings"]) == (True, {"goal": 40})
    assert result["points"] == [result["best"]]
    assert result["games_played"] < sweep["games_played"] / 2
    assert result["findings"][0].startswith("Set Goal to 40: games then last about")
    rules = load(result["scenario_file"]).rules
    assert (rules["goal"], rules["motto"]) == (40, "加油")
    again = cli("run", result["scenario_file"], "--games", 400, "--jobs", 1, "--json").json()
    assert again["points"][0]["rounds"] == result["best"]["rounds"]


def test_the_winner_is_measured_on_games_that_no_candidate_raced():
    study = tuned()._study
    fresh = set(study.points[0].games.collect()["game"])
    assert len(fresh) == 400
    assert all(fresh.isdisjoint(each.games.collect()["game"]) for each in study.supporting["race"])


def test_an_impossible_target_gives_the_nearest():
    result = tuned(target="minutes=500").json()
    assert (result["met"], result["outcome"]) == (False, "missed")
    assert result["best"]["settings"] == {"goal": 70}
    assert "The nearest is Goal = 70" in result["findings"][0]
    assert any("end of the range tried for Goal" in line for line in result["findings"])


def test_an_interval_across_the_edge_is_not_met():
    result = tuned(target=["rounds=11", "win_rate.odd=0.48..0.52"]).json()
    assert [each["outcome"] for each in result["targets"]] == ["met", "undecided"]
    assert (result["met"], result["outcome"]) == (False, "undecided")


def test_luck_in_the_race_makes_no_false_success():
    """Every candidate is even, so none meets the target; the luckiest of them seems to."""
    runs = [tuned("goal=3..12", "win_rate.odd>=0.51", games=40, seed=s).json() for s in range(20)]
    assert sum(run["met"] for run in runs) <= 1


def test_where_percentiles_and_a_modes_own_column():
    vary = {"goal": range(10, 71, 10), "head_start": [0, 30]}
    targets = {"rounds.p90": "<=14", "score": ">=39", "win_rate.odd": (0.4, 0.6)}
    result = tuned(vary, targets, where="goal>=head_start")
    summary = result.json()
    assert (summary["met"], summary["best"]["settings"]) == (True, {"goal": 40, "head_start": 0})
    assert len(summary["candidates"]) == 12
    charts = check_report(result._study).document().charts
    heat_map = next(plot for chart in charts for plot in chart.plots if isinstance(plot, HeatMap))
    (mark,) = [mark for mark in heat_map.marks if mark.role == "advised"]
    assert (heat_map.columns[mark.x], heat_map.rows[mark.y], heat_map.contours) == ("40", "0", [14])


def test_todays_values_are_kept_if_all_that_were_tried_are_further_from_the_aim():
    decision = tuned(["goal=10,20"], ["rounds=30"]).json()["decision"]
    assert "Today's are as near as any" in decision["advice"]
    assert decision["settings"] == []


def test_page_one_gives_todays_figure_beside_the_tuned_one():
    decision = tuned(["goal=10,20"], ["rounds=5.5"]).json()["decision"]
    assert [(each["was"], each["value"]) for each in decision["settings"]] == [("30", "20")]
    before, after = map(float, decision["figures"][0]["figure"].split(" → "))
    assert (before, after) == (pytest.approx(8.3, abs=0.4), pytest.approx(5.6, abs=0.4))


def test_candidates_that_play_alike_are_near_ties():
    tuning = tuned(["goal=20,40", "motto=a,b"])
    result = tuning.json()
    assert result["best"]["settings"] == {"goal": 40, "motto": "a"}
    assert [each["settings"] for each in result["near_ties"]] == [{"goal": 40, "motto": "b"}]
    for lang in ("en", "zh"):
        assert re.search("= a.*= b", Report(tuning._study).findings(lang)[2])


def test_an_older_runs_unbeaten_candidates_are_named_too():
    study = tuned()._study
    older = replace(study, details=study.details | {"crowded_out": [0]})
    assert [each["settings"] for each in Report(older).json()["near_ties"]] == [{"goal": 10}]


def test_a_rival_that_the_fresh_games_put_ahead_is_a_near_tie():
    study = tuned()._study
    lucky = replace(study, points=[study.supporting["race"][0]])
    assert {"goal": 30} in [each["settings"] for each in Report(lucky).json()["near_ties"]]


@pytest.mark.filterwarnings("ignore:.*games broke")
@pytest.mark.parametrize(
    ("vary", "options"),
    [
        ("goal=40", {"games": 1}),
        ("motto=a,<b>", {"target": ["minutes.p99<=9", "stall_rate<=1%", "comeback_rate=0.2"]}),
        (["goal=20,40", "mascots=0,1", "head_start=0,2"], {"games": 10}),
        ("goal=20,40", {"set": {"breaks_every": 1}, "games": 5}),
        ("goal=20,40", {"games": None, "precision": 0.1}),
    ],
)
def test_odd_races_are_reported(vary, options):
    check_words(tuned(vary, **options)._study)


def test_resume_keeps_an_edited_file_and_survives_a_changed_source():
    result = tuned(out="run")
    balancesim.resume("run", jobs=1)
    assert [path.name for path in Path("run").glob("*.toml")] == ["tuned.toml"]
    Path("run/tuned.toml").write_text("# mine")
    shutil.move("run", "moved")
    assert balancesim.resume("moved", jobs=1).json()["scenario_file"] == str(
        Path("moved/tuned-2.toml")
    )
    assert Path("moved/tuned.toml").read_text() == "# mine"
    Path("dice.toml").write_text('mode = "dice"\nrules.head_start = 9\n')
    with pytest.warns(balancesim.RunWarning, match="has changed"):
        resumed = balancesim.resume("moved", jobs=1)
    assert (resumed.digest, resumed.json()["scenario_file"]) == (result.digest, None)


def test_to_names_the_file():
    tuned(to="ours.toml")
    assert load("ours.toml").rules["goal"] == 40


@pytest.mark.parametrize(
    ("text", "key", "low", "high"),
    [
        ("minutes=60", "minutes", 57, 63),
        ("时长＝６０±１０", "minutes", 50, 70),
        ("minutes.mean = 60+-10%", "minutes", 54, 66),
        ("rounds=15～20", "rounds", 15, 20),
        ("minutes.p90≤100", "minutes.p90", None, 100),
        ("turns.median>8", "turns.p50", 8, None),
        ("win_rate.odd=48..52%", "win_rate.odd", 0.48, 0.52),
        ("share.even=0.5", "share.even", 0.475, 0.525),
        ("draw_rate=0..0.01", "draw_rate", None, 0.01),
    ],
)
def test_targets_are_read(text, key, low, high):
    [target] = parse_targets(target_texts(text), [describe(load("dice.toml"))])
    assert (target.key, target.low, target.high) == (key, low, high)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Say what to aim for"),
        (["--target", "minutes"], "cannot read"),
        (["--target", "minutes!=60"], "cannot read"),
        (["--target", "minuts=60"], "did you mean minutes?"),
        (["--target", "win_rate.red=0.5"], "win_rate.odd, win_rate.even"),
        (["--target", "win_rate.odd=48..52"], "is no rate"),
        (["--target", "minutes=nan"], "not a plain number"),
        (["--target", "minutes=-5"], "from 0"),
        (["--target", "minutes=1e999"], "from 0"),
        (["--target", "rounds=20..15"], "write 15..20"),
        (["--target", "draw_rate=0"], "leave some room"),
        (["--target", "draw_rate<=1"], "every game meets that"),
        (["--target", "draw_rate.p90<=0.1"], "have percentiles"),
        (["--target", "minutes.p100<=90"], "between 0 and 100"),
        (["--target", "minutes<=50", "--target", "minutes=60"], "could meet both"),
        (["--target", "minutes=6", "--to", "dice.toml"], "already exists"),
        (["--target", "minutes=6", "--to", "best.txt"], "must end in .toml"),
        (["--target", "minutes=6", "--where", "goal>99"], "no point of the grid"),
        (["--target", "minutes=6", "--games", "1e10"], "the limit"),
    ],
)
def test_bad_input_is_refused_before_any_game(cli, arguments, message):
    outcome = cli("tune", "dice.toml", *GOALS, *arguments)
    assert outcome.code == 2
    assert message in outcome.err
    assert not Path("runs").exists()
