"""The base class of advice, whose answers suit most skills."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.cards import Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Judgement
from simcore.sanguosha.rules.targets import can_target
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.topic import Topic
from strategies.sanguosha.attacks import Best
from strategies.sanguosha.card_play import SETTLING
from strategies.sanguosha.stakes import GAME_WON, hp_harm
from strategies.sanguosha.traits import set_plain_advice
from strategies.sanguosha.transfers import face_up_strip_value, hand_strip_value
from strategies.sanguosha.weights import CARD, Weights
from strategies.sanguosha.worth import cheapest, cheapest_play, total_cost

NOTHING: Final[list[Card]] = []
_LOWEST: Final = -(10**9)


@mypyc_attr(allow_interpreted_subclasses=True)
class Advice:
    """Like the skills, it keeps nothing between questions."""

    def __init__(self) -> None:
        self.stage: i64 = SETTLING  # when in the play phase an active skill is weighed
        self.flags: i64 = 0  # from `traits`
        self.strength: i64 = 100  # in choosing a general, or for equipment, what it adds
        self.threat: i64 = 0  # percent by which its owner is a better target
        self.play_phase: i64 = 0  # what its owner loses with a play phase
        # Hand cards of these suits or kinds are worth `favour` more to the owner.
        self.favoured_suits: i64 = 0
        self.favoured_kinds: i64 = 0
        self.favour: i64 = 0
        self.has_use_bonus: bool = type(self).use_bonus is not Advice.use_bonus
        self.set_up()

    def set_up(self) -> None:
        """Set what differs from the defaults."""

    # What anyone knows about the skill.

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        """What the owner's side gets back when the owner survives damage."""
        return 0

    def extra_damage(self, owner: Character, topic: Topic, user: Character, kind: i64) -> i64:
        """What the owner adds to a card of this kind used by `user`."""
        return 0

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        """What the owner gains, or loses, merely by using this card."""
        return 0

    # How to answer its questions.

    def activation(self, w: Weights, game: Game, me: Character, skill: Skill) -> Best:
        """An active skill's best target (`me`, if it takes none), or no target to leave it."""
        best = Best(self.activation_cost(w, game, me))
        if not skill.needs_target:
            best.consider(me, self.target_value(w, game, me, me, me))
            return best
        for target in game.characters:
            if can_target(game, me, skill.activation, target):
                best.consider(target, self.target_value(w, game, me, me, target))
        return best

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        """What a target's value must beat, for an active skill or an optional choice."""
        return 0

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        """With nothing known of the skill: use it, and on the weakest enemy."""
        if target is me:
            return 1 if game.moves_made < 20 else 0
        if target.side == me.side or target.is_objective:
            return 0
        return max(CARD - target.hp, 2)

    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        return about is me or about.side != me.side

    def choose_character(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        best = Best(self.activation_cost(w, game, me) if optional else i64(_LOWEST))
        for target in options:
            best.consider(target, self.target_value(w, game, me, about, target))
        return best.target if optional else best.target or options[0]

    def choose_cards(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Card],
        least: i64,
        optional: bool,
    ) -> list[Card]:
        cards = cheapest(w, game, me, options, least)
        if optional and total_cost(w, game, me, cards) >= self.payment_value(w, game, me, about):
            return NOTHING
        return cards

    def payment_value(self, w: Weights, game: Game, me: Character, about: Character) -> i64:
        """What paying optional cards buys. Most often it spares a point of HP."""
        return hp_harm(w, game, me, me, 1)

    def choose_card_of(
        self,
        w: Weights,
        game: Game,
        me: Character,
        owner: Character,
        face_up: list[Card],
        hand_too: bool,
    ) -> Card | None:
        pick: Card | None = None if hand_too else face_up[0]
        most = hand_strip_value(w, me, owner) if hand_too else i64(-GAME_WON)
        for card in face_up:
            value = face_up_strip_value(w, game, me, owner, card)
            if value > most:
                most = value
                pick = card
        return pick

    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        return cheapest_play(w, game, me, plays)

    def choose_option(
        self, w: Weights, game: Game, me: Character, about: Character, options: list[str]
    ) -> i64:
        return 0

    def match_worth(self, w: Weights, game: Game, me: Character, judgement: Judgement) -> i64:
        """What a match in this topic's judgement is worth to the side of whom it affects."""
        return -w.hp


set_plain_advice(Advice())


class Rated(Advice):
    """For a skill that needs only to be rated."""

    def __init__(self, strength: i64, threat: i64 = 0, play_phase: i64 = 0, flags: i64 = 0) -> None:
        super().__init__()
        self.strength = strength
        self.threat = threat
        self.play_phase = play_phase
        self.flags = flags


class Favours(Rated):
    """For a skill that makes cards of some suits more useful."""

    def __init__(
        self, suits: i64, favour: i64, strength: i64, threat: i64 = 0, play_phase: i64 = 0
    ) -> None:
        super().__init__(strength, threat, play_phase)
        self.favoured_suits = suits
        self.favour = favour
