from pathlib import Path

import pytest

from balancesim.store.run import StoredRun
from balancesim.studies.game_numbers import CONFIRMING, RACING
from balancesim.studies.order_search import finalists, race, shortlist
from report_checks import check_report, check_words
from reports.stats.estimates import wilson
from scenarios.modes.pick_orders import accepted_forms, letters

QUICK = ("--jobs", 1, "--out", "run", "--json")


def test_orders_are_played_on_the_same_generals_and_reported_in_every_form(cli):
    orders = ["--order", "8-8", "--order", "official"]
    summary = cli("draft", "3v3", *orders, "--games", 120, *QUICK).json()
    assert [point["settings"] for point in summary["points"]] == [
        {"pick_order": "8-8"},
        {"pick_order": "official"},
    ]
    lopsided = summary["orders"][0]
    assert lopsided["balanced"]["low"] > 0.55
    assert lopsided["as_played"] == summary["points"][0]["first_pick_win_rate"]
    assert lopsided["drafters"]["random"]["value"] < lopsided["balanced"]["low"]
    assert sum(pick["drafts"] for pick in summary["picks"]) == 120 * 16
    study = StoredRun.open(Path("run")).study_games()
    shown = {
        frozenset(each.games.select("^pick.*$").collect().row(5))
        for group in (study.points, *study.supporting.values())
        for each in group
    }
    assert len(shown) == 1
    check_report(study, ["zh"])


def test_a_search_confirms_its_winner_on_fresh_games_and_a_second_seed(cli):
    small = ["--set", "pick_order=3-3", "--learn-games", 60, "--games", 24]
    summary = cli("draft", "3v3", "--search", *small, *QUICK).json()
    search = summary["search"]
    assert search["orders_scored"] == 10
    assert search["fairest"]["pick_order"] in [each["pick_order"] for each in search["race"]]
    assert (
        search["fairest"]["balanced"] == summary["orders"][search["fairest"]["point"]]["balanced"]
    )
    run = StoredRun.open(Path("run"))
    outline = run.outline()
    assert {sample.start for sample in outline.supporting["race"]} == {RACING}
    for purpose, seed in (("balanced", 0), ("second_seed", 1)):
        for sample in outline.supporting[purpose]:
            assert sample.start == CONFIRMING
            assert run.points.document(sample.point)["scenario"]["learned"]["seed"] == seed
    check_words(run.study_games())
    assert cli("resume", "run", "--jobs", 1, "--json").json() == summary


def test_one_game_is_reported_without_a_verdict(cli):
    summary = cli("draft", "3v3", "--games", 1, *QUICK).json()
    assert [each["verdict"] for each in summary["orders"]] == ["too close to call"] * 4
    check_words(StoredRun.open(Path("run")).study_games())


@pytest.mark.parametrize(
    ("arguments", "messages"),
    [
        (["3v3", "--order", "1-2-2-2-2-2-2-2-2"], ["17 picks", "has 16", accepted_forms()]),
        (["3v3", "--order", "4-4"], ["8 picks", "has 16", accepted_forms()]),
        (["3v3", "--order", "2-14"], ["side A 2 of 16", accepted_forms()]),
        (["3v3", "--order", "9-9", "--set", "generals_shown=16"], ["18 picks", accepted_forms()]),
        (["3v3", "--search", "--set", "pick_order=3-4"], ["even number"]),
        (["3v3", "--learn-games", "0"], ["--learn-games"]),
        (["dota"], ["has no draft"]),
    ],
)
def test_bad_input_is_refused_before_any_game(cli, arguments, messages):
    ended = cli("draft", *arguments)
    assert ended.code == 2
    assert all(message in " ".join(ended.err.split()) for message in messages), ended.err
    assert not Path("runs").exists()


def test_the_shortlist_has_the_fairest_order_and_a_simple_one_that_is_nearly_as_fair():
    planted = {"ABAABBBA": 0.5, "ABABABAB": 0.52, "AAAABBBB": 0.8}

    def forecast(order, seed, numbers):
        return [planted.get(order, 0.485)] * len(numbers)

    found = shortlist(forecast, 4, 0)
    assert (found.orders, next(iter(found.forecasts))) == (35, "ABAABBBA")
    assert "AABBAABB" in found.forecasts
    assert "AAAABBBB" not in found.forecasts


def test_the_race_is_not_spent_on_orders_that_differ_only_in_late_picks():
    def forecast(order, seed, numbers):
        return [0.5 if order.startswith("ABBABA") else 0.51] * len(numbers)

    raced = shortlist(forecast, 6, 0).forecasts
    assert len(raced) >= 6
    assert sum(order.startswith("ABBABA") for order in raced) == 1


def test_the_race_drops_clear_losers_early_and_keeps_near_ties():
    rates, games_played = [0.7, 0.495, 0.502, 0.45], {}

    def measure(field, games):
        games_played.update(dict.fromkeys(field, games))
        return [wilson(rates[each] * games, games) for each in field]

    assert race(4, 8000, measure) == [2, 1]
    assert (games_played[0], games_played[1]) == (2000, 8000)


def test_only_simpler_survivors_join_the_winner():
    survivors = [letters(order) for order in ("official", "thue-morse", "alternate", "pairs")]
    assert finalists(survivors) == [letters(o) for o in ("official", "pairs", "alternate")]
