"""What holds for every Sanguosha bot, in whole games."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blindfold import blindfolded
from scenarios.contract.registry import get_mode
from scenarios.modes.playing import play_batch
from scenarios.settings.loading import load

SCENARIOS = {"dota": {"pool": "all"}, "3v3": {"drafter": "random"}}


def answers_in(preset, bot, number, steps, wrap=lambda bot: bot):
    scenario = load(preset, SCENARIOS[preset] | {"bots.all": bot})
    game = get_mode(scenario.mode).player(scenario).new_game(0, number, False)
    return blindfolded(game, steps, wrap)


@pytest.mark.parametrize("bot", ["random", "naive", "scripted", "casual"])
@pytest.mark.parametrize("preset", SCENARIOS)
@settings(max_examples=12)
@given(number=st.integers(0, 10**6))
def test_no_bot_peeks(preset, bot, number):
    asked = answers_in(preset, bot, number, 300)
    assert len(asked) > 5
    assert [entry for entry in asked if entry[1] != entry[2]] == []


def test_the_blindfold_catches_a_bot_that_peeks():
    class Peeker:
        def __init__(self, bot):
            self.bot = bot

        def __getattr__(self, name):
            return getattr(self.bot, name)

        def clone(self):
            return self

        def choose_move(self, game, me, plays):
            lucky = game.draw_pile and game.draw_pile[-1].rank % 2
            return self.bot.choose_move(game, me, plays) if lucky else None

    assert any(
        first != second for _, first, second in answers_in("dota", "scripted", 0, 200, Peeker)
    )


def score(preset, bot, against, games, more=None):
    """The bot's share of wins, with sides swapped on the same games."""
    sides = [side.id for side in get_mode(load(preset).mode).sides]
    wins = []
    for place, side in enumerate(sides):
        bots = {f"bots.{side}": bot, f"bots.{sides[1 - place]}": against}
        batch = play_batch(load(preset, SCENARIOS[preset] | bots | (more or {})), 1, 0, games)
        assert batch.errors == {}
        wins.append(batch.columns["winners"] == 1 << place)
    return np.mean(wins)


@pytest.mark.parametrize("preset", SCENARIOS)
@pytest.mark.parametrize(
    ("bot", "against", "least"),
    [("scripted", "random", 0.9), ("scripted", "naive", 0.7), ("naive", "random", 0.6)],
)
def test_the_ladder(preset, bot, against, least):
    assert score(preset, bot, against, 100) >= least


def test_mistakes_cost_games():
    sloppy = {"styles.sloppy.base": "scripted", "styles.sloppy.mistake_rate": 0.5}
    assert score("3v3", "scripted", "sloppy", 150, sloppy) > 0.6


def test_search_improves_on_a_bot_that_judges_badly():
    timid = {"weights.patience": 50, "weights.thrift": 50}
    styles = {f"styles.{name}.{key}": timid[key] for name in ("search", "timid") for key in timid}
    styles["styles.timid.base"] = "scripted"
    budget = {"styles.search.playouts": 60, "styles.search.playout_turns": 1}
    assert score("3v3", "search", "timid", 20, styles | budget) > 0.65


@pytest.mark.parametrize("preset", SCENARIOS)
def test_every_card_and_skill_is_used_in_a_long_run(preset):
    batch = play_batch(load(preset, SCENARIOS[preset]), 0, 0, 1500)
    assert batch.errors == {}
    assert [name for name, uses in batch.usage.items() if uses == 0] == []
