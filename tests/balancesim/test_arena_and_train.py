import json
from pathlib import Path

import numpy as np
import pytest

import balancesim
from balancesim.studies.evolution import Evolution
from duel_mode import BEST_AIM
from report_checks import check_report, check_words

SMALL = ("--generations", 2, "--population", 4, "--trial-games", 5)


def stored(summary):
    return balancesim.load(summary["out"])._study


def test_the_arena_finds_known_odds_whatever_the_seats_are_worth(duel):
    bots = ("--bot", "random", "--bot", "sharp", "--bot", "scripted")
    summary = duel("arena", *bots, "--set", "wind=0.1", "--games", 2000).json()
    rates = {(m["bot"], m["against"]): m["win_rate"]["value"] for m in summary["matches"]}
    assert len(rates) == len(summary["points"]) == 6
    assert rates["scripted", "random"] == pytest.approx(0.58, abs=0.025)
    assert all(rates[a, b] + rates[b, a] == pytest.approx(1) for a, b in rates)
    assert [row["bot"] for row in summary["ranking"]] == ["sharp", "scripted", "random"]
    report = check_report(stored(summary), ["zh"])
    assert "Game health" not in [section.title for section in report.document().sections]


def test_of_three_sides_a_bot_takes_each_seat_against_two_of_the_other(cli):
    bots = ("--bot", "naive", "--bot", "random")
    summary = cli("arena", "xiaoyaoyou", *bots, "--games", 3, "--jobs", 1, "--json").json()
    seatings = [list(point["settings"].values()) for point in summary["points"]]
    alone = [(n, s.index("naive")) for n, s in enumerate(seatings) if s.count("naive") == 1]
    assert [seat for _, seat in alone] == [0, 1, 2]
    assert len(seatings) == 6
    wins = [summary["points"][n]["win_rate"][f"seat{seat + 1}"]["value"] for n, seat in alone]
    assert summary["matches"][0]["win_rate"]["value"] == pytest.approx(np.mean(wins))
    check_words(stored(summary))


def test_training_finds_the_best_weight_and_its_file_is_a_bot(duel):
    budget = ("--generations", 8, "--population", 6, "--trial-games", 100, "--games", 500)
    summary = duel("train", *budget, "--to", "mine.json").json()
    assert summary["better"]
    assert BEST_AIM / 1.5 < summary["weights"]["aim"] < BEST_AIM * 1.5
    assert summary["weights"]["idle"] < 0 == summary["weights"]["unused"]
    assert json.loads(Path("mine.json").read_text())["weights"] == summary["weights"]
    assert not list(Path().glob("outcmaes*"))
    again = duel("arena", "--bot", "mine.json", "--bot", "scripted", "--games", 500).json()
    assert again["matches"][0]["verdict"] == "better"
    check_report(stored(summary), ["en"])


def test_training_a_weight_that_does_nothing_claims_no_gain(duel):
    summary = duel("train", *SMALL, "--weight", "idle", "--games", 300).json()
    assert not summary["better"]
    assert summary["weights"]["aim"] == 1
    assert "not shown to be better" in summary["findings"][0]


def test_an_enlarged_check_keeps_the_weights_and_the_users_file(cli, duel):
    first = duel("train", *SMALL, "--games", 10, "--to", "mine.json", "--out", "run").json()
    Path("mine.json").write_text("my own")
    resumed = cli("resume", "run", "--games", 20, "--jobs", 1, "--json")
    assert resumed.json()["weights"] == first["weights"]
    assert resumed.json()["check"]["deals"] == 20
    assert Path("mine.json").read_text() == "my own"
    assert "weights.json" in resumed.err


def test_the_search_is_seeded_and_leaves_the_global_generator_alone():
    def search(seed):
        evolution = Evolution({"a": 1.0, "b": 2.0, "c": 3.0}, 4, 0.3, seed)
        for _ in range(5):
            evolution.tell([each["a"] for each in evolution.candidates()])
        return evolution.mean

    before = repr(np.random.get_state()[1].tolist()), np.random.get_state()[2:]
    assert search(0) == search(0) != search(1)
    assert (repr(np.random.get_state()[1].tolist()), np.random.get_state()[2:]) == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["arena", "--bot", "scripted"], "2 to 12 bots"),
        (["arena", "--bot", "scripted", "--bot", "熟手"], "given twice"),
        (["arena", "--bot", "scripted", "--bot", "randon"], "random"),
        (["arena", "--bot", "scripted", "--bot", "gone.json"], "no file"),
        (["arena", "--games", "1e10"], "limit"),
        (["train", "--bot", "random"], "cannot be trained"),
        (["train", "--bot", "casual"], "cannot be trained"),
        (["train", "--weight", "aimm"], "aim"),
        (["train", "--weight", "unused"], "is 0"),
        (["train", "--population", "3"], "--population"),
        (["train", "--step", "0"], "--step"),
        (["train", "--generations", "1000"], "candidates"),
        (["train", "--to", "mine.txt"], ".json"),
        (["train", "--to", "taken.json"], "already exists"),
        (["strength", "--mend", "-1"], "--mend"),
    ],
)
def test_bad_input_is_refused_before_any_game(duel, arguments, message):
    Path("taken.json").touch()
    refused = duel(*arguments)
    assert refused.code == 2
    assert message in refused.err
    assert not Path("runs").exists()
