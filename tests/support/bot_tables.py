"""The shipped bots, at set-up Sanguosha tables."""

from contextlib import suppress

from scenarios.contract.registry import get_mode
from simcore.errors import GameOver
from simcore.sanguosha.rules.turn import begin_turn, step
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.weights import Weights

MODES = ["dota", "3v3"]


def weights_of(mode):
    return Weights(get_mode(mode).numbers())


def bot_for(mode):
    return Scripted(weights_of(mode))


def play(table, player, bot, whole_turn=False):
    """Bots take every seat for one play phase. Returns the cards and skills that `player` used."""
    for each in table.seats:
        each.character.strategy = bot
    with suppress(GameOver):
        if whole_turn:
            begin_turn(table.game, player.character)
        else:
            player.enter_play_phase()
        while player.is_playing:
            step(table.game)
    return [
        event.get("card") or event["skill"]
        for event in table.game.events
        if event["event"] in ("use", "skill") and event["actor"] == player.name
    ]
