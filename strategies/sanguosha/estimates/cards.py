"""Estimates of the verbs that move cards: what a card is worth where each puts it."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from simcore.sanguosha.cards import Card
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.node import Step
from simcore.sanguosha.effects.steps.placing import Move, Stack, Swap
from simcore.sanguosha.moments import PLAY_PHASE
from simcore.sanguosha.rules.zones import holder_of
from strategies.sanguosha.card_play import DRAWING, SHEDDING, STRIPPING
from strategies.sanguosha.estimates.drawing import draw_value
from strategies.sanguosha.estimates.moving import UNSEEN_CARD, Moves
from strategies.sanguosha.estimates.typical import is_ordinary
from strategies.sanguosha.estimates.walk import (
    NO_VALUE,
    Estimate,
    Look,
)
from strategies.sanguosha.stakes import MOST_POINTS
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.transfers import (
    delayed_strip_value,
    gift_worth,
)
from strategies.sanguosha.weights import CARD
from strategies.sanguosha.worth import (
    STACKED_CARD,
    equipped_worth,
    hand_worth,
)


def in_hand_of(look: Look, receiver: Character | None, card: Card | None) -> i64:
    if receiver is None or receiver.is_objective or not receiver.alive:
        return 0
    if card is None:
        return look.signed(receiver, UNSEEN_CARD)
    if not look.prefers(receiver, 1, 0):
        return -hand_worth(look.w, receiver, card, 0) * 3 // 4
    return gift_worth(look.w, look.game, look.me, receiver, card)


@final
class Discards(Moves):
    """And the other verbs that only put cards out of play."""

    def stage(self, step: Step) -> i64:
        is_made_for_it = step.op == "recast" and step.cards.cards.kind.op == "card"
        return i64(DRAWING) if is_made_for_it else super().stage(step)

    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        return draw_value(look, who, 1) if step.op == "recast" else i64(0)


@final
class Gains(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        return in_hand_of(look, who, card)


def _grudged(worth: i64) -> i64:
    """An enemy has a use even for a card that `me` would not miss."""
    return min(worth, (worth - 3 * CARD // 2) // 2) if worth < 0 else worth


@final
class Gives(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        """A little less than it is worth, so that nothing is passed back and forth."""
        worth = in_hand_of(look, step.whom.one(look.frame), card)
        return (worth if card is None else _grudged(worth)) - look.signed(who, 10)


@final
class Shares(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        return look.signed(who, CARD + 15)

    def pick_character(
        self, look: Look, step: Step, options: list[Character], optional: bool
    ) -> Character | None:
        """For the last of the cards, which `pick_cards` then hands over."""
        card = look.frame.handled[-1]
        values = [in_hand_of(look, each, card) - 4 * each.hand_size() for each in options]
        return options[values.index(max(values))]

    def pick_cards(
        self,
        look: Look,
        step: Step,
        about: Character,
        options: list[Card],
        least: i64,
        most: i64,
        optional: bool,
    ) -> list[Card]:
        if options is look.frame.handled:
            return [options[-1]]
        return super().pick_cards(look, step, about, options, least, most, optional)


@final
class Shows(Moves):
    """And the other verbs that leave cards where they are. Knowledge is worth a little."""

    def takes_away(self) -> bool:
        return False

    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        return look.signed(who, 2) if step.op == "peek" else i64(0)


@final
class PutsOnTop(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        """It takes the place of an unseen card in the next draw."""
        game = look.game
        drawer = game.current if game.phase < PLAY_PHASE else game.mode.next_player(game)
        return in_hand_of(look, drawer, card) - in_hand_of(look, drawer, None)


def token_worth(look: Look, keeper: Character, name: str) -> i64:
    """Of a card in a pile, or of a mark: what it adds to the abilities that speak of it."""
    owner = look.frame.owner
    if keeper is not owner or is_ordinary(look.game):
        return look.signed(owner, STACKED_CARD)
    worth: i64 = 0
    for ability in owner.own_abilities:
        advice = advice_on(ability)
        if name in advice.tokens:
            worth += advice.token_worth
    held = len(keeper.pile(name)) + min(keeper.marks.get(name, 0), MOST_POINTS)
    return look.signed(owner, max(worth, STACKED_CARD) * 2 // (2 + held))


@final
class Stacks(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        return token_worth(look, cast(Stack, step).keeper(look.frame) or who, step.name)

    def stage(self, step: Step) -> i64:
        return SHEDDING if "most" in step.cards.given else STRIPPING


def _placed_value(look: Look, receiver: Character, card: Card) -> i64:
    if card.row.is_equipment and holder_of(look.game, card, receiver) is not None:
        return look.signed(receiver, equipped_worth(look.w, look.game, receiver, card))
    for holder in look.game.living:
        for play in holder.delayed:
            if play.cards[0] is card:
                return -delayed_strip_value(look.w, look.game, look.me, receiver, play)
    return 0


@final
class Equips(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        wearer = step.whom.one(look.frame) or who
        if card is None:
            return look.signed(wearer, CARD)
        return _grudged(look.signed(wearer, equipped_worth(look.w, look.game, wearer, card)))


@final
class Shifts(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        best: i64 = NO_VALUE
        if card is not None:
            for place in cast(Move, step).places_for(look.game, card):
                value = _placed_value(look, place, card)
                if look.prefers(who, value, best):
                    best = value
        return i64(0) if best == NO_VALUE else best

    def pick_character(
        self, look: Look, step: Step, options: list[Character], optional: bool
    ) -> Character | None:
        handled = look.frame.handled
        if len(handled) != 1 or options != cast(Move, step).places_for(look.game, handled[0]):
            return super().pick_character(look, step, options, optional)
        values = [_placed_value(look, place, handled[0]) for place in options]
        return options[values.index(max(values))]


@final
class Swaps(Estimate):
    def stage(self, step: Step) -> i64:
        return STRIPPING

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        pair = look.frame.each_of(step.whom.seats(look.frame))
        if len(pair) != 2:
            return 0
        swap = cast(Swap, step)
        difference: i64 = len(swap.zone_of(pair[1])) - len(swap.zone_of(pair[0]))
        return look.signed(pair[0], CARD * difference) - look.signed(pair[1], CARD * difference)
