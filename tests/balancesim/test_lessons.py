"""Values that are learned from games: when, from what, and where they are kept."""

import json
import shutil
from pathlib import Path

import pytest

from balancesim.runner.runner import Runner
from balancesim.store.run import StoredRun
from balancesim.studies.study import LEARNING
from scenarios.modes.three.values import shipped_values

SMALL = ("--games", 6, "--jobs", 1, "--json")
CHANGED = ("3v3", "--set", "max_rounds=2")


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
        (["sweep", *CHANGED, "--vary", "kill_reward_cards=1,3"], 1),
        (["sweep", *CHANGED, "--vary", "kill_reward_cards=1,3", "--learn-each"], 2),
        (["sweep", *CHANGED, "--vary", "bans=0,1", "--learn-each"], 1),
        (["compare", *CHANGED, "--variant", "starting_cards=2"], 2),
        (["tune", *CHANGED, "--vary", "starting_cards=2,3", "--target", "rounds=2"], 1),
        (["arena", *CHANGED, "--bot", "naive", "--bot", "random"], 1),
        (["run", *CHANGED, "--set", "drafter=random"], 0),
    ],
)
def test_how_often_each_study_learns(cli, lessons, command, stages):
    cli(*command, "--out", "run", *SMALL).json()
    assert len(lessons) == stages
    assert len({values["lesson"] for values in learned_in("run") if values}) == stages


def test_a_sweep_says_that_it_learned_once(cli):
    summary = cli("sweep", "3v3", "--vary", "max_rounds=1,2", *SMALL).json()
    assert "--learn-each" in summary["notices"][0]
