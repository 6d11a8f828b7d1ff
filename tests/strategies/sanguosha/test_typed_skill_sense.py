"""The bots show sense with skills that they know only from their text."""

import pytest

import balancesim
from sanguosha_table import seat
from scenarios.contract.registry import get_mode
from scenarios.settings.loading import load
from simcore.sanguosha.rules.turn import play_out, step
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.weights import Weights
from text_table import trying

DRAW = "结束阶段开始时，你可以摸一张牌。"
HEAL = "出牌阶段限一次，你可以令一名其他角色回复1点体力。"
HARM = "结束阶段开始时，你可以失去1点体力。"


@pytest.fixture(params=["dota", "3v3"])
def after_a_turn(request):
    def play(text, a=None, **seats):
        t = trying(text, a, **seats)
        t.a.character.strategy = Scripted(Weights(get_mode(request.param).numbers()))
        t.a.enter_play_phase()
        while t.a.is_playing:
            step(t.game)
        return t

    return play


def test_a_free_card_is_drawn(after_a_turn):
    assert len(after_a_turn(DRAW).a.hand) == 1


def test_one_card_is_clearly_weaker_than_three():
    texts = {"skills.one.text": DRAW, "skills.three.text": DRAW, "skills.three.n1": 3}
    player = get_mode("dota").player(load("dota", texts | {"team_size": 1, "npc_count": 0}))
    wins = 0
    for number in range(40):
        game, side = player.new_game(1, number, False), number % 2
        for each in game.living:
            each.gain_skill(player.catalogue.skills["three" if each.side == side else "one"])
        game.reseat()
        play_out(game)
        wins += game.outcome.winners == 1 << side
    assert wins >= 28  # even chances give so many less than once in a hundred


@pytest.mark.parametrize(("friend", "hps"), [(2, [4, 1, 3, 4]), (4, [4, 1, 4, 4])])
def test_healing_goes_to_a_wounded_friend_and_never_to_an_enemy(after_a_turn, friend, hps):
    t = after_a_turn(HEAL, b=seat(hp=1), c=seat(hp=friend, side=0), d=seat(side=0))
    assert t.hps == hps


def test_healing_is_clearly_better_than_no_skill():
    assert balancesim.skill(HEAL, "3v3", games=200, jobs=1, progress=False).worth["low"] > 0


@pytest.mark.parametrize("hp", [1, 4])
def test_a_bare_loss_is_declined(after_a_turn, hp):
    assert after_a_turn(HARM, seat(hp=hp)).a.hp == hp
