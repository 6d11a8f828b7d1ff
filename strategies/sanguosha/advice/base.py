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
from simcore.sanguosha.topic import Topic, topic_number
from strategies.sanguosha.attacks import Best
from strategies.sanguosha.card_play import SETTLING
from strategies.sanguosha.stakes import GAME_WON, hp_harm
from strategies.sanguosha.traits import Traits, set_traits
from strategies.sanguosha.transfers import face_up_strip_value, hand_strip_value
from strategies.sanguosha.weights import CARD, Weights
from strategies.sanguosha.worth import cheapest, cheapest_play, total_cost

NOTHING: Final[list[Card]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Advice(Traits):
    """Like the skills, it keeps nothing between questions."""

    def __init__(self) -> None:
        self.stage: i64 = SETTLING  # when in the play phase an active skill is weighed
        super().__init__()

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
        return 0 if target.side == me.side or target.is_objective else max(CARD - target.hp, 2)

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
        best = Best(self.activation_cost(w, game, me) if optional else -100 * GAME_WON)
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
        most: i64 = hand_strip_value(w, me, owner) if hand_too else -GAME_WON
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


_PLAIN: Final = Advice()
_BY_TOPIC: Final[list[Advice]] = []


def set_advice(topic_id: str, advice: Advice) -> None:
    set_traits(topic_id, advice)
    number = topic_number(topic_id)
    while len(_BY_TOPIC) <= number:
        _BY_TOPIC.append(_PLAIN)
    _BY_TOPIC[number] = advice


def advice_on(topic: Topic) -> Advice:
    return _BY_TOPIC[topic.number] if topic.number < len(_BY_TOPIC) else _PLAIN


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
        self, suits: i64, bonus: i64, strength: i64, threat: i64 = 0, play_phase: i64 = 0
    ) -> None:
        super().__init__(strength, threat, play_phase)
        self.suits = suits
        self.bonus = bonus

    def card_bonus(self, owner: Character, card: Card) -> i64:
        return self.bonus if owner.suit_of(card) & self.suits else 0
