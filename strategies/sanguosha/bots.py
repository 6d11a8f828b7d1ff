"""Makes each seat's bot for each game."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.rng import BOT_STREAM, Rng
from simcore.sanguosha.strategy import Strategy
from strategies.sanguosha.proxy import Proxy
from strategies.sanguosha.relay import Fallible
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.simple import NaiveBot, RandomBot
from strategies.sanguosha.weights import Weights
from strategies.search.searcher import SEARCHING_KINDS, Searcher

KINDS: Final = ["random", "naive", "scripted", "search", "expert"]


@final
class BotMaker:
    """One seat's settings, read once for a batch."""

    def __init__(
        self,
        kind: str,
        numbers: dict[str, float],
        mistake_rate: float = 0.0,
        playouts: i64 = 100,
        playout_turns: i64 = 0,
    ) -> None:
        if kind not in KINDS:
            raise ValueError(f"no bot is called {kind!r}")
        self.kind = kind
        self.weights = Weights(numbers)
        self.mistake_rate = mistake_rate
        self.playouts = playouts
        self.playout_turns = playout_turns

    def make(self, seed: i64, game: i64, slot: i64) -> Strategy:
        rng = Rng(seed, game, BOT_STREAM + slot)
        if self.kind == "random":
            return RandomBot(rng)
        if self.kind == "naive":
            return NaiveBot(rng)
        scripted = Scripted(self.weights, rng.word())
        bot: Strategy = scripted
        if self.kind in SEARCHING_KINDS:
            bot = Proxy(
                scripted,
                Searcher(
                    self.weights,
                    self.playouts,
                    self.playout_turns,
                    self.kind == "expert",
                    rng.fork(),
                ),
            )
        return Fallible(bot, self.mistake_rate, rng) if self.mistake_rate > 0.0 else bot
