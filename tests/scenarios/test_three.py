"""The 3v3 mode's settings, columns and learned values."""

import math
from itertools import pairwise

import numpy as np
import pytest

from balancesim.studies.game_numbers import LEARNING
from refusals import refusal
from scenarios.modes.pick_orders import (
    accepted_forms,
    complexity,
    even_orders,
    letters,
    read_order,
    written,
)
from scenarios.modes.playing import play_batch, replay
from scenarios.modes.three.fitting import fit_effects
from scenarios.modes.three.layout import REASONS, SLOTS
from scenarios.modes.three.learner import LEARNER, OPENING_GAMES, opening_hash
from scenarios.modes.three.values import shipped_values
from scenarios.settings.describing import describe
from scenarios.settings.loading import load
from simcore.sanguosha.modes.three_rules import REASON_IDS

LINEUPS = {"warm.lineup": "郭嘉+caocao+lvbu", "cool.lineup": "huatuo+zhouyu+machao"}


@pytest.mark.parametrize(
    "text",
    ["official", "Official", "1-2-2-2-2-2-2-2-1", "1 2 2 2 2 2 2 2 1", "abba abba ABBA-ABBA"],
)
def test_the_forms_of_an_order_mean_the_same(text):
    assert letters(read_order(text)) == "ABBAABBAABBAABBA"
    assert written(read_order(text)) == "official"


def test_thue_morse_follows_the_parity_of_the_position():
    assert letters("thue-morse") == "".join("AB"[n.bit_count() % 2] for n in range(16))


@pytest.mark.parametrize(
    ("order", "why"),
    [
        ("14-2", "gives side B 2 of 16"),
        ("16", "gives side B 0 of 16"),
        ("1-14-1", "gives side A 2 of 16"),
        ("8-0-8", "is no pick order"),
        ("ABCABC", "is no pick order"),
        ("snake", "is no pick order"),
        ("1--2", "is no pick order"),
        ("BABABA", "does not start with A"),
        ("20-20", "40 picks, and the pool has 32"),
        ("999-999", "the limit is 100"),
    ],
)
def test_a_malformed_order_is_shown_the_accepted_forms(order, why):
    message = refusal(load, "3v3", {"pick_order": order})
    assert why in message
    assert accepted_forms() in message


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"generals_shown": 15}, "16 picks, and generals_shown is 15"),
        ({"generals_shown": 17, "bans": 1}, "take 18 generals"),
        ({"generals_shown": 33}, "give 16 to 32"),
        ({"bans": 9}, "the pool has 32"),
        ({"warm.lineup": "guojia+caocao+lvbu"}, "set both or neither"),
        (LINEUPS | {"cool.lineup": "huatuo+zhouyu"}, "give three"),
        (LINEUPS | {"cool.lineup": "huatuo+zhouyu+lvbu"}, "lvbu is fielded twice"),
        ({"drafter": "greedie"}, "greedy"),
        ({"starting_cards": 18}, "need 110 cards"),
    ],
)
def test_an_unplayable_scenario_is_refused(settings, why):
    assert why in refusal(load, "3v3", settings)


def test_even_orders_are_all_there_and_the_regular_ones_are_the_simplest():
    orders = list(even_orders(8))
    assert len(set(orders)) == len(orders) == math.comb(15, 7)
    assert all(order[0] == "A" and order.count("A") == 8 == order.count("B") for order in orders)
    ranked = ["8-8", "pairs", "alternate", "official", "thue-morse"]
    assert all(complexity(a) < complexity(b) for a, b in pairwise(ranked))


def test_the_columns_agree_with_the_log():
    scenario = load("3v3", {"bans": 1, "first_pick": "random", "first_move": "random"})
    roster = [member.id for member in describe(scenario).roster]
    assert [reason.id for reason in REASONS] + ["by_text"] == REASON_IDS
    for number in range(6):
        game = replay(scenario, 0, number)
        taken = [e["general"] for e in game.events if e["event"] in ("ban", "pick")]
        columns = ["ban1", "ban2", *(f"pick{n}" for n in range(1, 17))]
        assert [roster[game.row[column]] for column in columns] == taken
        for event in game.events:
            if event["event"] == "general":
                assert roster[game.row[event["actor"]]] == event["general"]
            elif event["event"] in ("first_pick", "first_move"):
                assert ["warm", "cool"][game.row[event["event"]]] == event["side"]


def test_random_lineups_skip_the_draft_and_toss_for_the_first_move():
    scenario = load("3v3", {"max_rounds": 1}).model_copy(update={"random_lineups": True})
    games = play_batch(scenario, 0, 0, 200).columns
    assert "pick1" not in games
    assert set(games["first_pick"]) == {-1}
    assert 70 < games["first_move"].sum() < 130
    assert len(set(games["warm_leader"])) > 28


def test_the_shipped_values_are_not_stale():
    lesson, shipped = LEARNER.lesson(load("3v3")), shipped_values()
    games = play_batch(lesson, shipped.seed, LEARNING, LEARNING + OPENING_GAMES).columns
    advice = "3v3 plays differently: run scripts/learn_values.py on a compiled build"
    assert shipped.generals == [row["id"] for row in lesson.content["generals"]], advice
    assert shipped.opening_games == opening_hash(games), advice


@pytest.mark.parametrize(
    ("settings", "plays_alike"),
    [
        ({"pick_order": "8-8", "bans": 2, "first_move": "warm", "cool.drafter": "greedy"}, True),
        ({"title": "x", "generals.guojia.name_en": "Fengxiao", "warm.starting_cards": 4}, True),
        ({"bots.warm": "search"} | LINEUPS, True),
        ({"higher_seed": "warm", "timeout_rate": 0.5, "clock.calibrated_on": 9}, True),
        ({"kill_reward_cards": 3}, False),
        ({"second_move_bonus_cards": 4}, False),
        ({"cool.starting_cards": 5}, False),
        ({"generals.guojia.hp": 4}, False),
        ({"deck.peach": 12}, False),
        ({"bots.cool_left": "casual"}, False),
        ({"clock.turn_seconds": 60}, False),
    ],
)
def test_the_shipped_values_serve_only_scenarios_that_play_alike(settings, plays_alike):
    assert (LEARNER.shipped(LEARNER.lesson(load("3v3", settings))) is not None) == plays_alike


def test_any_table_of_content_bears_on_a_lesson():
    preset = load("3v3")
    extended = preset.model_copy(update={"content": preset.content | {"omens": [{"id": "x"}]}})
    assert LEARNER.lesson(extended) != LEARNER.lesson(preset)


@pytest.mark.parametrize(
    ("common", "one", "other", "shared"),
    [
        ({}, {"bots.warm": "naive"}, {"bots.cool": "naive"}, True),
        ({"warm.starting_cards": 6}, {"bots.warm": "naive"}, {"bots.cool": "naive"}, False),
        ({}, {"bots.warm_left": "naive"}, {"bots.cool_right": "naive"}, False),
        ({"time_limit_minutes": 0}, {}, {"clock.turn_seconds": 60}, True),
    ],
)
def test_which_scenarios_share_a_lesson(common, one, other, shared):
    lessons = [LEARNER.lesson(load("3v3", common | each)) for each in (one, other)]
    assert (lessons[0] == lessons[1]) == shared


def made_up_games(count, pair_effect):
    """General 0 adds 15 points as leader and 1 loses 8 as vanguard; 2 and 3 may be a pair."""
    rng = np.random.default_rng(0)
    lineups = rng.random((count, 12)).argsort(axis=1)[:, :6]
    first_move = rng.integers(0, 2, count)
    chance = 0.53 + 0.06 * (1 - 2 * first_move)
    for sign, trio in ((1, lineups[:, :3]), (-1, lineups[:, 3:])):
        paired = (trio == 2).any(axis=1) & (trio == 3).any(axis=1)
        own = 0.15 * (trio[:, 1] == 0) - 0.08 * (trio[:, ::2] == 1).any(axis=1)
        chance += sign * (own + pair_effect * paired)
    games = {slot.id: lineups[:, place] for place, slot in enumerate(SLOTS)}
    games |= {"first_move": first_move, "winners": np.where(rng.random(count) < chance, 1, 2)}
    return lambda: [{k: v[half::2] for k, v in games.items()} for half in (0, 1)]


def test_the_fit_finds_planted_effects():
    found = fit_effects(made_up_games(150_000, 0.12), 12)
    assert found.games == 150_000
    assert found.first_move == pytest.approx(0.06, abs=0.005)
    assert found.leader[0] - found.leader[4:].mean() == pytest.approx(0.15, abs=0.015)
    assert found.vanguard[1] - found.vanguard[4:].mean() == pytest.approx(-0.08, abs=0.015)
    assert found.pairs.argmax() == 3 * 12 + 2
    assert 0.06 < found.pairs[3, 2] < 0.12


def test_pairs_that_are_only_noise_are_shrunk_away():
    # Each pair is seen in about 450 games, so unshrunk its noise would be over 2 points.
    assert np.abs(fit_effects(made_up_games(5_000, 0.0), 12).pairs).max() < 0.01


def test_an_order_is_read_by_the_name_that_chinese_reports_give_it():
    assert [read_order(name) for name in ("官方顺序", "兩兩交替")] == ["official", "pairs"]
