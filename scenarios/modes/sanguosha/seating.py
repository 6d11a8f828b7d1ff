"""Puts a bot in each seat for each game."""

from collections.abc import Callable

from scenarios.contract.mode import Mode
from scenarios.contract.registry import ADDITIONS, get_mode
from scenarios.modes.sanguosha import words
from scenarios.scenario import Bot, Scenario
from simcore.rng import BOT_STREAM, Rng
from simcore.sanguosha.strategy import Strategy
from strategies.sanguosha.bots import BotMaker
from strategies.search.searcher import SEARCHING_KINDS


def _maker(mode: Mode, bot: Bot) -> Callable[[int, int, int], Strategy]:
    added = ADDITIONS[words.GAME].bots.get(bot.kind)
    kind = bot.kind if added is None else "scripted"  # whose answers a plugin's bot is shown
    make = BotMaker(kind, mode.numbers(bot), bot.mistake_rate, bot.playouts, bot.playout_turns).make
    if added is None:
        return make
    return lambda seed, game, slot: added.make(
        make(seed, game, slot), Rng(seed, game, BOT_STREAM + slot).fork()
    )


class Seating:
    def __init__(self, scenario: Scenario, bots: list[Bot]) -> None:
        """`bots` has one for each slot of the line-up."""
        self.makers = [_maker(get_mode(scenario.mode), bot) for bot in bots]
        self.searches = any(bot.kind in SEARCHING_KINDS for bot in bots)

    def strategies(self, seed: int, game: int) -> list[Strategy]:
        return [make(seed, game, slot) for slot, make in enumerate(self.makers)]
