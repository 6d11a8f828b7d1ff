import numpy as np
import pytest

from scenarios.modes.playing import play_batch
from scenarios.settings.loading import load
from simcore.build import COMPILED
from simcore.rng import Rng
from simcore.xiaoyaoyou.texts.abilities import Ability
from strategies.xiaoyaoyou.advice_index import ADVICE
from strategies.xiaoyaoyou.bots import BotMaker
from strategies.xiaoyaoyou.playouts import Table as Watched
from strategies.xiaoyaoyou.weights import DEFAULT_WEIGHTS, STYLES
from xiaoyaoyou_table import Table

PRESETS = ["xiaoyaoyou", "xiaoyaoyou-beginner"]
needs_speed = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")


def share(preset, bot, others, games, **changes):
    """Of the wins, for one seat against two of the others, through all seats."""
    shares = []
    for seat in range(3):
        scenario = load(preset, {"bots.all": others, f"bots.seat{seat + 1}": bot} | changes)
        batch = play_batch(scenario, 5, seat * games, (seat + 1) * games)
        assert not batch.errors
        winners = batch.columns["winners"]
        shares.append((winners >> seat & 1) / np.bitwise_count(winners))
    return np.mean(shares)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(("others", "least"), [("random", 0.6), ("naive", 0.45)])
def test_scripted_beats_the_lower_rungs(preset, others, least):
    assert share(preset, "scripted", others, 25) >= least


@needs_speed
def test_naive_beats_random_and_mistakes_cost_games():
    assert share("xiaoyaoyou", "naive", "random", 300) > 0.4
    assert share("xiaoyaoyou", "casual", "scripted", 600) < 0.3


@needs_speed
@pytest.mark.parametrize("preset", PRESETS)
def test_scripted_uses_every_card_and_skill(preset):
    batch = play_batch(load(preset), 0, 0, 6000)
    assert (batch.errors, [key for key, uses in batch.usage.items() if not uses]) == ({}, [])


def test_every_move_has_advice_and_styles_name_real_weights():
    # Plugins that other tests loaded have added theirs.
    built_in = {name for name, make in ADVICE.items() if "balancesim" not in make.__module__}
    moves = [each for each in Table().box.actions if each.timing and not isinstance(each, Ability)]
    assert {action.id for action in moves} == built_in
    assert all(set(style) < set(DEFAULT_WEIGHTS) for style in STYLES.values())


def with_bot(t, seat, kind="scripted", **weights):
    maker = BotMaker(t.box, True, kind, DEFAULT_WEIGHTS | weights, 0.0, 120, 0)
    t.game.players[seat].strategy = maker.make(Rng(0, 0, 0))
    if kind == "search":
        Watched(t.game, maker.mind.book).taped()
    return t


@pytest.mark.parametrize(("pets", "declines"), [("xuangui", ["seat1"]), ("", [])])
def test_scripted_runs_the_deck_out_only_when_ahead(pets, declines):
    t = with_bot(Table(monsters="yeling", spare=0), 0, event=0.0)
    assert t.keeping(t.a1, pets).keeping(t.b1, "feifei").turn().logged("decline") == declines


@pytest.mark.parametrize(("trigger", "powers"), [("chonglou", (5, 7)), ("mozun", (8, 5))])
def test_scripted_spends_a_battle_card_only_if_it_changes_the_result(trigger, powers):
    t = with_bot(Table(a=trigger, hands=("", "tianxuanwuyin")), 1, meddling=-99.0, teamwork=0.0)
    assert t.fight() == powers


def test_scripted_attacks_the_leader():
    t = with_bot(Table(hands="tianleipo"), 0, event=0.0)
    assert t.keeping(t.c2, "xuangui sheyaonan").at(b1=4, c2=4).turn().c2.hp == 2


def test_search_finds_a_win_that_its_weights_would_miss():
    def winners(kind):
        t = Table(a="mozun", hands="tianleipo", monsters="yeling", spare=0)
        t.keeping(t.b1, "xiejianxian").at(b1=2)
        with_bot(t, 0, kind, event=0.0, keep_trick=99.0, rivalry=0.0, envy=0.0, fear=0.0)
        return t.turn().logged("end", "winners")[0]

    assert (winners("scripted"), winners("search")) == (["seat2"], ["seat1"])
