"""Values that are learned from games: when, from what, and where they are kept."""

import json
import shutil
from pathlib import Path

import pytest

from balancesim.fingerprints import playable_scenario
from balancesim.runner.runner import Runner
from balancesim.store.run import StoredRun
from balancesim.studies.game_numbers import LEARNING
from balancesim.studies.launch import Launch
from reports.stats.drafts import UNEQUAL
from scenarios.modes.three.values import shipped_values

SMALL = ("--games", 6, "--jobs", 1, "--json")
CHANGED = ("3v3", "--set", "max_rounds=2")
TRAINING = ("--generations", "1", "--population", "4", "--trial-games", "2")


@pytest.fixture(autouse=True)
def lessons(monkeypatch, tmp_path):
    """The stages of learning that are played, with a small default size and an empty cache."""
    monkeypatch.setenv("BALANCESIM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("balancesim.studies.lessons.DEFAULT_LEARN_GAMES", 30)
    played, play = [], Runner.play

    def watched(self, samples, games_expected):
        played.extend(each for each in samples if each.start == LEARNING)
        play(self, samples, games_expected)

    monkeypatch.setattr(Runner, "play", watched)
    return played


def learned_in(folder):
    run = StoredRun.open(Path(folder))
    return [run.points.document(s.point)["scenario"]["learned"] for s in run.outline().points]


def test_the_preset_learns_nothing_and_its_run_keeps_the_shipped_values(cli, lessons):
    summary = cli("run", "3v3", "--set", "pick_order=8-8", "--out", "run", *SMALL).json()
    assert lessons == []
    assert learned_in("run")[0]["leader"] == shipped_values().leader
    assert "learned" not in " ".join(summary["notices"])


def test_a_changed_scenario_learns_once_says_so_and_the_cache_changes_nothing(cli, lessons):
    first = cli("run", *CHANGED, "--out", "a", *SMALL)
    again = cli("run", *CHANGED, "--out", "b", *SMALL)
    assert [lesson.games for lesson in lessons] == [30]
    assert "Learning the drafters' values anew from 30 games" in first.err
    assert "(cached)" in again.err
    assert "learned anew, from 30 games" in first.json()["notices"][0]
    assert first.json() | {"out": "b"} == again.json()
    assert first.json()["games_played"] == 6
    assert learned_in("a")[0]["leader"] != shipped_values().leader


def test_a_run_folder_needs_no_cache(cli, lessons):
    cli("run", *CHANGED, "--out", "run", *SMALL)
    shutil.rmtree("cache")
    assert cli("resume", "run", "--games", 9, "--jobs", 1, "--json").json()["games_played"] == 9
    assert cli("replay", "run", "--game", 8).code == 0
    assert len(lessons) == 1


def test_a_damaged_cache_is_learned_again(cli, lessons):
    digest = cli("run", *CHANGED, *SMALL).json()["digest"]
    (path,) = Path("cache").iterdir()
    entry = json.loads(path.read_text())
    entry["values"]["leader"].pop()
    path.write_text(json.dumps(entry))
    assert cli("run", *CHANGED, *SMALL).json()["digest"] == digest
    assert len(lessons) == 2


def test_a_cache_that_cannot_be_written_stops_nothing(cli):
    Path("cache").write_text("in the way")
    ended = cli("run", *CHANGED, *SMALL)
    assert ended.code == 0
    assert "cannot be cached" in ended.err


def test_a_scenarios_replay_is_the_game_that_a_run_plays(cli, lessons):
    alone = cli("replay", *CHANGED, "--game", 3, "--learn-games", 40, "--json")
    assert [lesson.games for lesson in lessons] == [40]
    assert not Path("runs").exists()
    shutil.rmtree("cache")
    cli("run", *CHANGED, "--learn-games", 40, "--out", "run", *SMALL)
    assert alone.out == cli("replay", "run", "--game", 3, "--json").out != ""


@pytest.mark.parametrize(
    ("command", "stages"),
    [
        (["sweep", *CHANGED, "--vary", "kill_reward_cards=1,3"], 2),
        (["sweep", *CHANGED, "--vary", "kill_reward_cards=1,3", "--learn-each"], 2),
        (["sweep", *CHANGED, "--vary", "bans=0,1"], 1),
        (["sweep", "3v3", "--vary", "bans=0,1"], 0),
        (["arena", *CHANGED, "--bot", "naive", "--bot", "random"], 1),
        (["run", *CHANGED, "--set", "drafter=random"], 0),
    ],
)
def test_how_often_each_study_learns(cli, lessons, command, stages):
    ended = cli(*command, *SMALL)
    assert ended.code == 0
    assert len(lessons) == stages
    assert ("2 variants play differently" in ended.err) == (stages == 2)
    assert ("That is 2 of 2." in ended.err) == (stages == 2)


@pytest.mark.parametrize(
    "command",
    [
        ["sweep", *CHANGED, "--vary", "second_move_bonus_cards=0,4", "--vary", "bans=0,2"],
        ["sweep", *CHANGED, "--vary", "generals.guojia.hp=1,9"],
        ["sweep", *CHANGED, "--vary", "drafter=random,greedy"],
        ["compare", *CHANGED, "--variant", "starting_cards=2"],
        ["tune", *CHANGED, "--vary", "starting_cards=2,3", "--target", "rounds=2"],
        ["arena", *CHANGED, "--bot", "naive", "--bot", "random", "--bot", "scripted"],
        ["train", *CHANGED, *TRAINING],
        ["draft", *CHANGED, "--order", "8-8"],
        ["calibrate", *CHANGED, "games.csv"],
        ["run", *CHANGED, "--robust"],
    ],
    ids=" ".join,
)
def test_every_point_of_a_study_has_the_values_of_a_run_of_it(cli, command):
    Path("games.csv").write_text("minutes\n40\n50\n60\n")
    cli(*command, "--out", "run", *SMALL).json()
    run = StoredRun.open(Path("run"))
    points = {sample.point for sample in run.outline().samples()}
    for purpose in UNEQUAL:  # both players draft by the values of the format itself
        points -= {sample.point for sample in run.outline().supporting.get(purpose, [])}
    assert len(points) > 1
    for point in points:
        played = playable_scenario(run, point)
        assert Launch({}).taught(played.model_copy(update={"learned": {}})) == played


def test_a_point_of_a_sweep_plays_the_games_of_a_run(cli):
    cli("sweep", *CHANGED, "--vary", "second_move_bonus_cards=0,4", "--out", "sweep", *SMALL)
    cli("run", *CHANGED, "--set", "second_move_bonus_cards=4", "--out", "run", *SMALL)
    swept, alone = (StoredRun.open(Path(name)) for name in ("sweep", "run"))
    games = [each.frame(each.outline().points[-1]).collect() for each in (swept, alone)]
    assert games[0].height == 6
    assert games[0].equals(games[1])


@pytest.mark.parametrize(
    ("setting", "stages"), [("clock.turn_seconds=9", 0), ("time_limit_minutes=1", 1)]
)
def test_an_ending_rule_needs_a_lesson_only_if_it_changes_who_wins(
    cli, lessons, monkeypatch, setting, stages
):
    monkeypatch.setattr("balancesim.studies.lessons.DEFAULT_LEARN_GAMES", 200)
    monkeypatch.setattr("balancesim.studies.lessons._TRIAL_GAMES", 20)
    monkeypatch.setattr("balancesim.studies.lessons._MOST_UPSETS", 0)
    cli("run", "3v3", "--set", setting, "--out", "run", *SMALL).json()
    assert len(lessons) == stages
    assert (learned_in("run")[0]["leader"] == shipped_values().leader) == (stages == 0)


@pytest.mark.parametrize(("option", "stages"), [([], 2), (["--learn-each"], 6)])
def test_training_learns_for_its_start_and_its_check_but_not_its_trials(
    cli, lessons, option, stages
):
    cli("train", *CHANGED, *TRAINING, *option, *SMALL).json()
    assert [each.games for each in lessons].count(30) == stages  # a trial has 2
