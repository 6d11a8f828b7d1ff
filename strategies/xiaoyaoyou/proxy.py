"""A seat whose every question goes to a `Settler`, with the bot that would have answered it."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import Move
from simcore.xiaoyaoyou.content import Card, Hero, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.strategy import Strategy
from strategies.search.question import Settler
from strategies.xiaoyaoyou import questions


@final
class Proxy(Strategy):
    def __init__(self, bot: Strategy, settler: Settler) -> None:
        self.bot = bot
        self.settler = settler

    def clone(self) -> Strategy:
        settler = self.settler.clone()
        return self.bot.clone() if settler is None else Proxy(self.bot.clone(), settler)

    def choose_hero(self, game: Game, me: Player, options: list[Hero]) -> Hero:
        return self.bot.choose_hero(game, me, options)  # there is no game yet to play out

    def choose_move(self, game: Game, me: Player) -> Move | None:
        question = questions.WhichMove(self.bot, game, me)
        return question.move(self.settler.settle(question))

    def confirm(self, game: Game, me: Player, ask: i64, about: Character, amount: i64) -> bool:
        question = questions.Consent(self.bot, game, me, ask, about, amount)
        return len(self.settler.settle(question)) > 0

    def choose_character(
        self,
        game: Game,
        me: Player,
        ask: i64,
        amount: i64,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        question = questions.Whom(self.bot, game, me, ask, me.lead(), amount)
        question.options = options
        question.optional = optional
        answer = self.settler.settle(question)
        return options[answer[0]] if answer else None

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
        question = questions.WhichCard(self.bot, game, me, ask, about, amount)
        question.options = options
        question.optional = optional
        answer = self.settler.settle(question)
        return options[answer[0]] if answer else None

    def choose_monster(
        self, game: Game, me: Player, ask: i64, about: Character, options: list[Monster]
    ) -> Monster:
        question = questions.WhichMonster(self.bot, game, me, ask, about, 0)
        question.options = options
        return options[self.settler.settle(question)[0]]
