"""A seat whose every question goes to a `Settler`, with the bot that would have answered it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import Card, Play
from simcore.sanguosha.character import Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.strategy import Strategy
from simcore.sanguosha.topic import Topic
from strategies.sanguosha import questions
from strategies.sanguosha.move_question import WhichMove
from strategies.search.question import Settler

_GENERAL: Final = Topic("general")


@final
class Proxy(Strategy):
    def __init__(self, bot: Strategy, settler: Settler) -> None:
        self.bot = bot
        self.settler = settler

    def clone(self) -> Strategy:
        settler = self.settler.clone()
        return self.bot.clone() if settler is None else Proxy(self.bot.clone(), settler)

    def choose_general(self, game: Game, me: Character, options: list[General]) -> General:
        question = questions.WhichGeneral(self.bot, game, me, _GENERAL, me)
        question.options = options
        return options[self.settler.settle(question)[0]]

    def choose_move(self, game: Game, me: Character, plays: list[Play]) -> Move | None:
        question = WhichMove(self.bot, game, me, plays)
        return question.move(self.settler.settle(question))

    def respond(
        self, game: Game, me: Character, topic: Topic, about: Character, plays: list[Play]
    ) -> Play | None:
        question = questions.Response(self.bot, game, me, topic, about)
        question.plays = plays
        answer = self.settler.settle(question)
        return plays[answer[0]] if answer else None

    def confirm(self, game: Game, me: Character, topic: Topic, about: Character) -> bool:
        return len(self.settler.settle(questions.Consent(self.bot, game, me, topic, about))) > 0

    def choose_character(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        question = questions.Whom(self.bot, game, me, topic, about)
        question.options = options
        question.optional = optional
        answer = self.settler.settle(question)
        return options[answer[0]] if answer else None

    def choose_cards(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        about: Character,
        options: list[Card],
        least: i64,
        most: i64,
        optional: bool,
    ) -> list[Card]:
        question = questions.WhichCards(self.bot, game, me, topic, about)
        question.options = options
        question.least = least
        question.most = most
        question.optional = optional
        return question.cards(self.settler.settle(question))

    def choose_card_of(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        owner: Character,
        face_up: list[Card],
        hand_too: bool,
    ) -> Card | None:
        question = questions.WhichOfTheirs(self.bot, game, me, topic, owner)
        question.face_up = face_up
        question.hand_too = hand_too
        answer = self.settler.settle(question)
        return face_up[answer[0]] if answer else None

    def choose_option(
        self, game: Game, me: Character, topic: Topic, about: Character, options: list[str]
    ) -> i64:
        question = questions.WhichWord(self.bot, game, me, topic, about)
        question.options = options
        return self.settler.settle(question)[0]
