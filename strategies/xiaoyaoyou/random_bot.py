"""The bot that picks evenly among its legal answers."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.xiaoyaoyou.action import Move
from simcore.xiaoyaoyou.content import Card, Hero, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import legal_moves
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.strategy import Strategy


class RandomBot(Strategy):
    def __init__(self, rng: Rng) -> None:
        self.rng = rng

    def clone(self) -> Strategy:
        return RandomBot(self.rng.clone())

    def declines(self, options: i64, optional: bool) -> bool:
        return optional and self.rng.below(options + 1) == 0

    def choose_hero(self, game: Game, me: Player, options: list[Hero]) -> Hero:
        return self.rng.pick(options)

    def choose_move(self, game: Game, me: Player) -> Move | None:
        moves = legal_moves(game, me)
        return None if self.declines(len(moves), True) else self.rng.pick(moves)

    def confirm(self, game: Game, me: Player, ask: i64, about: Character, amount: i64) -> bool:
        return self.rng.below(2) == 0

    def choose_character(
        self,
        game: Game,
        me: Player,
        ask: i64,
        amount: i64,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        return None if self.declines(len(options), optional) else self.rng.pick(options)

    def choose_card(
        self,
        game: Game,
        me: Player,
        ask: i64,
        about: Character,
        amount: i64,
        options: list[Card],
        optional: bool,
    ) -> Card | None:
        return None if self.declines(len(options), optional) else self.rng.pick(options)

    def choose_monster(
        self, game: Game, me: Player, ask: i64, about: Character, options: list[Monster]
    ) -> Monster:
        return self.rng.pick(options)
