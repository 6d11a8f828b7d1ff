"""Makes the built-in bots."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.strategy import Strategy
from strategies.search.searcher import SEARCHING_KINDS, Searcher
from strategies.xiaoyaoyou.advice_index import advice_by_number
from strategies.xiaoyaoyou.handbook import Handbook
from strategies.xiaoyaoyou.mind import Mind
from strategies.xiaoyaoyou.naive import NaiveBot
from strategies.xiaoyaoyou.proxy import Proxy
from strategies.xiaoyaoyou.random_bot import RandomBot
from strategies.xiaoyaoyou.scripted import ScriptedBot
from strategies.xiaoyaoyou.weights import Weights

KINDS: Final = ["random", "naive", "scripted", "search", "expert"]


@final
class BotMaker:
    """Reads the cards once, then makes one seat's bot for each game."""

    def __init__(
        self,
        catalogue: Catalogue,
        advanced: bool,
        kind: str,
        numbers: dict[str, float],
        mistake_rate: float,
        playouts: i64,
        playout_turns: i64,
    ) -> None:
        if kind not in KINDS:
            raise ValueError(f"unknown bot {kind!r}; choose from {', '.join(KINDS)}")
        if not advanced:
            # Beginners never use hit, though an item that gives it still counts as equipment.
            numbers = numbers | {"hit": 0.05, "pick_hit": 0.0}
        self.kind = kind
        self.mind = Mind(
            Handbook(catalogue, Weights(numbers)), advice_by_number(catalogue), numbers
        )
        self.mistake_rate = mistake_rate
        self.playouts = playouts
        self.playout_turns = playout_turns

    def make(self, rng: Rng) -> Strategy:
        if self.kind == "scripted":
            return ScriptedBot(self.mind, self.mistake_rate, rng)
        if self.kind in SEARCHING_KINDS:
            scripted = ScriptedBot(self.mind, self.mistake_rate, rng.fork())
            is_choosy = self.kind == "expert"
            return Proxy(
                scripted, Searcher(self.mind, self.playouts, self.playout_turns, is_choosy, rng)
            )
        return NaiveBot(rng) if self.kind == "naive" else RandomBot(rng)
