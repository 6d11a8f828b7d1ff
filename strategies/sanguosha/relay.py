"""Bots that hand each question to another bot."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.sanguosha.cards import Card, Play
from simcore.sanguosha.character import Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.strategy import Strategy
from simcore.sanguosha.topic import Topic
from strategies.sanguosha.simple import NaiveBot


class Relay(Strategy):
    def answerer(self) -> Strategy:
        """The bot that answers the next question."""
        raise NotImplementedError

    def choose_general(self, game: Game, me: Character, options: list[General]) -> General:
        return self.answerer().choose_general(game, me, options)

    def choose_move(self, game: Game, me: Character, plays: list[Play]) -> Move | None:
        return self.answerer().choose_move(game, me, plays)

    def respond(
        self, game: Game, me: Character, topic: Topic, about: Character, plays: list[Play]
    ) -> Play | None:
        return self.answerer().respond(game, me, topic, about, plays)

    def confirm(self, game: Game, me: Character, topic: Topic, about: Character) -> bool:
        return self.answerer().confirm(game, me, topic, about)

    def choose_character(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        return self.answerer().choose_character(game, me, topic, about, options, optional)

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
        return self.answerer().choose_cards(game, me, topic, about, options, least, most, optional)

    def choose_card_of(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        owner: Character,
        face_up: list[Card],
        hand_too: bool,
    ) -> Card | None:
        return self.answerer().choose_card_of(game, me, topic, owner, face_up, hand_too)

    def choose_option(
        self, game: Game, me: Character, topic: Topic, about: Character, options: list[str]
    ) -> i64:
        return self.answerer().choose_option(game, me, topic, about, options)


@final
class Fallible(Relay):
    """A casual player: now and then it answers as `naive` would."""

    def __init__(self, careful: Strategy, mistake_rate: float, rng: Rng) -> None:
        self.careful = careful
        self.mistake_rate = mistake_rate
        self.rng = rng
        self.careless = NaiveBot(rng)

    def clone(self) -> Strategy:
        return Fallible(self.careful.clone(), self.mistake_rate, self.rng.clone())

    def answerer(self) -> Strategy:
        return self.careless if self.rng.chance(self.mistake_rate) else self.careful
