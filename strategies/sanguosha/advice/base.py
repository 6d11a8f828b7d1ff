"""The base class of advice, whose answers suit a topic of which nothing is known."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.ability import Ability
from simcore.sanguosha.cards import Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Damage, Event, Judgement, Use
from simcore.sanguosha.kinds import Kind
from simcore.sanguosha.rules.targets import can_target
from strategies.sanguosha.attacks import Best
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.card_play import SETTLING
from strategies.sanguosha.stakes import GAME_WON, hp_harm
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
        self.family: i64 = 0  # its row of `picking`
        self.threat: i64 = 0  # percent by which its owner is a better target
        self.play_phase: i64 = 0  # what its owner loses with a play phase
        self.revenge: i64 = 0  # what its owner's death costs the killer's side
        self.helps_target = False
        self.a_use: i64 = 0  # its worth at an ordinary table
        self.a_round: i64 = 0
        self.tokens: list[str] = []  # the piles and marks that it speaks of
        self.token_worth: i64 = 0  # what one of those adds to a round
        self.shapes_plays = False  # it changes what the owner's cards can do
        # Hand cards of these suits and kinds are worth `favour` more to the owner.
        self.favoured_suits: i64 = 0
        self.favoured_kinds: i64 = 0
        self.favour: i64 = 0
        self.has_use_bonus = False
        self.has_payback = False

    # What anyone knows about the skill.

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        """What the owner's side gets back when the owner survives damage."""
        return 0

    def changed_damage(self, game: Game, owner: Character, ability: Ability, damage: Damage) -> i64:
        """What a card's damage would come to, if `flags` says that it changes that."""
        return damage.amount

    def foreseen(
        self,
        w: Weights,
        game: Game,
        me: Character,
        owner: Character,
        ability: Ability,
        event: Event,
    ) -> i64:
        """What this event would set off, to the side of `me`."""
        return 0

    def kindled(self, game: Game, owner: Character, ability: Ability, play: Play) -> Play:
        """The Slash with the element that it could be given, if `flags` says so."""
        return play

    def jinks_demanded(self, game: Game, owner: Character, ability: Ability, use: Use) -> i64:
        """Of this Slash's one target, if `flags` says that it can be more than 1."""
        return 1

    def toll(self, w: Weights, game: Game, me: Character, user: Character, play: Play) -> i64:
        """What the user must give up for this Slash to take effect, or -1 if it cannot."""
        return 0

    def bluff_cost(self, w: Weights, game: Game, owner: Character) -> i64:
        """What it costs, on average, to get one answer through by this bluff."""
        return 0

    def bluff_value(self, w: Weights, game: Game, owner: Character, value: i64) -> i64:
        """Of this bluff as a move, with its cost, if the card that it names would have `value`."""
        return value

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        """What the owner gains, or loses, merely by using this card."""
        return 0

    # How to answer its questions.

    def activation(self, w: Weights, game: Game, me: Character, ability: Ability) -> Best:
        """An active skill's best target (`me`, if it takes none), or no target to leave it."""
        best = Best(self.activation_cost(w, game, me))
        if not ability.needs_target:
            best.consider(me, self.target_value(w, game, me, me, me))
            return best
        for target in game.characters:
            if can_target(game, me, ability.play, target):
                best.consider(target, self.target_value(w, game, me, me, target))
        return best

    def best_use(self, w: Weights, game: Game, me: Character, play: Play) -> Best:
        """As `activation`, of a card that is written as text; before the cost of the card."""
        return Best()

    def effect_value(
        self, w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
    ) -> i64:
        """Such a card taking effect on this target."""
        return 0

    def worth_in_hand(self, row: Kind) -> i64:
        """Of such a card, for the sake of this one of its uses."""
        return CARD

    def worth_to_holder(self, row: Kind) -> i64:
        """Of such a delayed trick in one's judgement zone, in general."""
        return 0

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        """What a target's value must beat, for an active skill or an optional choice."""
        return 0

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        """With nothing known of the skill: use it, and on the weakest enemy."""
        if target is me:
            return 1 if game.moves_made < 20 else 0
        if is_friend(me, target) or target.is_objective:
            return 0
        return max(CARD - target.hp, 2)

    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        return about is me or not is_friend(me, about)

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
        most: i64,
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
