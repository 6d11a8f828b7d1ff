"""The default bot: it weighs each choice in points of score, and looks no further ahead."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.xiaoyaoyou.action import Action, Move
from simcore.xiaoyaoyou.content import Card, Hero, Monster, holds
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.strategy import TO_CONCEDE, Strategy
from strategies.xiaoyaoyou.answers import agrees, best_card, best_character, best_monster
from strategies.xiaoyaoyou.mind import NEVER, Mind
from strategies.xiaoyaoyou.planning import plan_move
from strategies.xiaoyaoyou.random_bot import RandomBot
from strategies.xiaoyaoyou.tables import PICKING


def _occasion(game: Game, me: Player) -> i64:
    return (game.outcome.turns * 1024 + game.window) * 4 + me.seat


@final
class ScriptedBot(Strategy):
    """With the chance `mistake_rate`, any choice is made at random."""

    def __init__(self, mind: Mind, mistake_rate: float, rng: Rng) -> None:
        self.mind = mind
        self.mistake_rate = mistake_rate
        self.rng = rng
        # In a play-out: what it leaves unused, in one window of one turn.
        self.spurned: Action | None = None
        self.spurned_in: i64 = 0

    def clone(self) -> Strategy:
        return ScriptedBot(self.mind, self.mistake_rate, self.rng.clone())

    def spurn(self, game: Game, me: Player, action: Action) -> None:
        self.spurned = action
        self.spurned_in = _occasion(game, me)

    def _slips(self) -> bool:
        return self.mistake_rate > 0.0 and self.rng.chance(self.mistake_rate)

    def choose_hero(self, game: Game, me: Player, options: list[Hero]) -> Hero:
        if self._slips():
            return self.rng.pick(options)
        choice = options[0]
        best: i64 = NEVER
        for hero in options:
            lore = self.mind.book.heroes[hero.number]
            worth = lore.worth
            for sort, rating in enumerate(lore.by_sort):
                worth += self.mind.times(PICKING + sort, rating)
            worth += self.rng.below(100) * self.mind.weights.pick_whim // 100
            for mate in me.characters:
                if holds(hero.admirers, mate.hero) or holds(mate.hero.admirers, hero):
                    worth += self.mind.weights.pick_hp
            if worth > best:
                choice = hero
                best = worth
        return choice

    def choose_move(self, game: Game, me: Player) -> Move | None:
        if self._slips():
            return RandomBot(self.rng).choose_move(game, me)
        self.mind.look(game, me)
        if self.spurned is not None and self.spurned_in == _occasion(game, me):
            self.mind.spurned = self.spurned
        return plan_move(game, self.mind)

    def confirm(self, game: Game, me: Player, ask: i64, about: Character, amount: i64) -> bool:
        if ask != TO_CONCEDE and self._slips():
            return RandomBot(self.rng).confirm(game, me, ask, about, amount)
        self.mind.look(game, me)
        return agrees(game, self.mind, ask, about, amount)

    def choose_character(
        self,
        game: Game,
        me: Player,
        ask: i64,
        amount: i64,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        if self._slips():
            return RandomBot(self.rng).choose_character(game, me, ask, amount, options, optional)
        self.mind.look(game, me)
        return best_character(game, self.mind, ask, amount, options, optional)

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
        if self._slips():
            return RandomBot(self.rng).choose_card(game, me, ask, about, amount, options, optional)
        self.mind.look(game, me)
        return best_card(game, self.mind, ask, about, amount, options)

    def choose_monster(
        self, game: Game, me: Player, ask: i64, about: Character, options: list[Monster]
    ) -> Monster:
        if self._slips():
            return self.rng.pick(options)
        self.mind.look(game, me)
        return best_monster(game, self.mind, ask, about, options)
