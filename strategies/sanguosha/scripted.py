"""The default bot: a sensible club player."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.rng import Rng
from simcore.sanguosha.cards import NOTHING, PLAIN, Card, Play
from simcore.sanguosha.character import Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.kinds import ACTIVATION, JINK, SLASH, WEAPON, bit
from simcore.sanguosha.rules.targets import is_legal, needs_target
from simcore.sanguosha.strategy import Strategy
from simcore.sanguosha.topic import Topic
from strategies.sanguosha.advice.book import open_book
from strategies.sanguosha.attacks import Best
from strategies.sanguosha.card_play import SHEDDING, best_target, net_value, stage_of_kind
from strategies.sanguosha.tables import PICKING, PICKING_PAYBACK
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.weights import Weights, share

open_book()

# How far liking can outweigh strength, so that every general is played now and then.
_FONDNESS: Final = 200
_ONE_FAVOURITE_IN: Final = 25  # who is picked however weak, so that everyone is seen in play
_DEVOTION: Final = 10_000
_HIGHEST_RATING: Final = 300  # an ordinary table overrates what is rated higher
_NO_TARGET: Final = Best()
_STAGES: Final = (2 << SHEDDING) - 1


def stage_of(play: Play) -> i64:
    ability = play.ability if play.kind == ACTIVATION else play.row.usage
    return stage_of_kind(play.kind) if ability is None else advice_on(ability).stage


def _does_the_same(game: Game, me: Character, play: Play, other: Play, best: Best) -> bool:
    """Whether it differs only in its cost from another play, whose best target is known."""
    if play.ability is None or play.ability is not other.ability or play.row is not other.row:
        return False
    if play.worn is not None or other.worn is not None or play.is_red() != other.is_red():
        return False
    target = best.target
    return target is None or is_legal(game, me, Move(play, target if needs_target(play) else None))


def _bookmark(game: Game, plays: list[Play], stage_bit: i64) -> i64:
    """A stage, with a digest of what made the earlier ones fruitless."""
    digest: i64 = 0
    for character in game.characters:
        digest += character.hp if character.alive else i64(-1)
    for play in plays:
        if play.memo < stage_bit:
            digest += _STAGES
    return digest * (_STAGES + 1) + stage_bit


def _general_worth(w: Weights, general: General) -> i64:
    worth = w.pick_hp * general.hp
    for skill in general.skills:
        for ability in skill.abilities:
            advice = advice_on(ability)
            rating = min(advice.strength, _HIGHEST_RATING)
            row = PICKING + 2 * advice.family
            worth += share(rating, w.pick_skill) + share(advice.threat, w.pick_threat)
            worth += w.at(row) + w.times(row + 1, rating)
            worth += w.when(advice.has_payback, PICKING_PAYBACK)
    return worth


@final
class Scripted(Strategy):
    """It has no memory of its own: what the table has seen is part of the game's state."""

    def __init__(self, weights: Weights, taste: i64 = 0) -> None:
        self.w = weights
        self.taste = taste  # any number: it settles which generals this player happens to like

    def clone(self) -> Strategy:
        return self

    def choose_general(self, game: Game, me: Character, options: list[General]) -> General:
        pick = options[0]
        most = self._appeal(pick)
        for general in options[1:]:
            appeal = self._appeal(general)
            if appeal > most:
                most = appeal
                pick = general
        return pick

    def _appeal(self, general: General) -> i64:
        rng = Rng(self.taste, general.number, 0)
        fondness = rng.below(_FONDNESS) + (_DEVOTION if rng.below(_ONE_FAVOURITE_IN) == 0 else 0)
        return _general_worth(self.w, general) + fondness

    def choose_move(self, game: Game, me: Character, plays: list[Play]) -> Move | None:
        """The best play of the earliest stage that has one worth making.

        It goes back to a stage that it has left only for a new play, or a change in anyone's HP.
        """
        stages: i64 = 0
        for play in plays:
            if play.memo == 0:
                play.memo = bit(stage_of(play))
            stages |= play.memo
        latest = game.bookmark & _STAGES
        first = stages & -stages
        if first < latest and game.bookmark == _bookmark(game, plays, latest):
            stages &= -latest
        while stages:
            earliest = stages & -stages
            move = self._best_of_stage(game, me, plays, earliest)
            if move is not None:
                if earliest != first and move.play.kind != ACTIVATION:
                    move.bookmark = _bookmark(game, plays, earliest)
                return move
            stages -= earliest
        return None

    def _best_of_stage(
        self, game: Game, me: Character, plays: list[Play], stage_bit: i64
    ) -> Move | None:
        move: Move | None = None
        most: i64 = 0
        weighed: i64 = 0  # kinds of printed card; only a Slash's colour makes a copy differ
        aimed = NOTHING  # the play that `best` was worked out for
        best = _NO_TARGET
        for play in plays:
            if play.memo != stage_bit:
                continue
            ability = play.ability
            if ability is None and play.kind < WEAPON and play.element == PLAIN:
                kind = i64(JINK) if play.kind == SLASH and play.is_red() else play.kind
                if weighed & bit(kind):
                    continue
                weighed |= bit(kind)
            if play.kind == ACTIVATION and ability is not None:
                best = advice_on(ability).activation(self.w, game, me, ability)
                aimed = NOTHING
            elif not _does_the_same(game, me, play, aimed, best):
                best = best_target(self.w, game, me, play)
                aimed = play
            if best.target is not None:
                is_card = aimed is not NOTHING
                value = net_value(self.w, game, me, play, best.value) if is_card else best.value
                if (value > 0 or not is_card) and (move is None or value > most):
                    most = value
                    move = Move(play, best.target if needs_target(play) else None)
        return move

    def respond(
        self, game: Game, me: Character, topic: Topic, about: Character, plays: list[Play]
    ) -> Play | None:
        return advice_on(topic).respond(self.w, game, me, about, plays)

    def confirm(self, game: Game, me: Character, topic: Topic, about: Character) -> bool:
        return advice_on(topic).confirm(self.w, game, me, about)

    def choose_character(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        return advice_on(topic).choose_character(self.w, game, me, about, options, optional)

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
        return advice_on(topic).choose_cards(
            self.w, game, me, about, options, least, most, optional
        )

    def choose_card_of(
        self,
        game: Game,
        me: Character,
        topic: Topic,
        owner: Character,
        face_up: list[Card],
        hand_too: bool,
    ) -> Card | None:
        return advice_on(topic).choose_card_of(self.w, game, me, owner, face_up, hand_too)

    def choose_option(
        self, game: Game, me: Character, topic: Topic, about: Character, options: list[str]
    ) -> i64:
        return advice_on(topic).choose_option(self.w, game, me, about, options)
