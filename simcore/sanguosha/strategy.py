"""The base class of bots: every kind of question that the rules ask."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from simcore.sanguosha.cards import Card, Play
    from simcore.sanguosha.character import Character, General
    from simcore.sanguosha.game import Game
    from simcore.sanguosha.happenings import Move
    from simcore.sanguosha.topic import Topic


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """Makes one seat's choices. `rules.asking` refuses an answer that was not on offer.

    `topic` is the skill or rule that asks, and `about` the other character concerned, or the
    asked one. `game.use`, `game.damage` and `game.judgement` are what is being resolved.
    A strategy may read neither the draw pile nor a hand for which `me.sees(other)` is false.
    """

    def clone(self) -> Strategy:
        """A copy with the same memory and random state, for a cloned game."""
        raise NotImplementedError

    def choose_general(self, game: Game, me: Character, options: list[General]) -> General:
        raise NotImplementedError

    def choose_move(self, game: Game, me: Character, plays: list[Play]) -> Move | None:
        """One of `plays` with a legal target, or None to end the play phase.

        `rules.targets.legal_moves` lists every answer.
        """
        raise NotImplementedError

    def respond(
        self, game: Game, me: Character, topic: Topic, about: Character, plays: list[Play]
    ) -> Play | None:
        """One of `plays`, which are all of the kind asked for, or None to decline."""
        raise NotImplementedError

    def confirm(self, game: Game, me: Character, topic: Topic, about: Character) -> bool:
        """Whether to use an optional skill."""
        raise NotImplementedError

    def choose_character(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        raise NotImplementedError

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
        """From `least` to `most` of `options`, in order; or none, if `optional`."""
        raise NotImplementedError

    def choose_card_of(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        owner: Character,
        face_up: list[Card],
        hand_too: bool,
    ) -> Card | None:
        """One of `face_up`; or None for a random hand card, if `hand_too`."""
        raise NotImplementedError

    def choose_option(
        self, game: Game, me: Character, topic: Topic, about: Character, options: list[str]
    ) -> i64:
        """A position in `options`."""
        raise NotImplementedError
