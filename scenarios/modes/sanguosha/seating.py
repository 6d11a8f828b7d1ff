"""Puts a fresh bot in each seat for each game."""

from strategies.sanguosha.bots import make_bot

from scenarios.modes.sanguosha import words
from scenarios.registry import ADDITIONS
from scenarios.scenario import Bot
from simcore.rng import BOT_STREAM, Rng
from simcore.sanguosha.strategy import Strategy


def _strategy(bot: Bot, rng: Rng) -> Strategy:
    if added := ADDITIONS[words.GAME].bots.get(bot.kind):
        strategy: Strategy = added.make(bot, rng)
        return strategy
    return make_bot(bot.kind, bot.weights, bot.mistake_rate, bot.playouts, bot.playout_turns, rng)


class Seating:
    def __init__(self, bots: list[Bot]) -> None:
        self.bots = bots  # one for each slot of the line-up

    def strategies(self, seed: int, game: int) -> list[Strategy]:
        return [
            _strategy(bot, Rng(seed, game, BOT_STREAM + slot)) for slot, bot in enumerate(self.bots)
        ]
