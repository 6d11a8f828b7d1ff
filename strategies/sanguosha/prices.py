"""The price that `scripted` puts on any one answer. It decides by the same sums, with shortcuts."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64

from simcore.sanguosha.cards import Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.steps.choosing import Choose
from simcore.sanguosha.effects.steps.flow import May, Options
from simcore.sanguosha.effects.written import Aimed, Usage
from simcore.sanguosha.game import Game
from simcore.sanguosha.kind_counts import count_in, one_less
from simcore.sanguosha.kinds import ACTIVATION
from simcore.sanguosha.topic import (
    BORROWING,
    DISMANTLING,
    EXTRA_TARGET,
    HAND_LIMIT,
    HARVEST,
    SNATCHING,
    Topic,
)
from strategies.sanguosha.advice.responses import Answering
from strategies.sanguosha.card_play import net_value, value_at
from strategies.sanguosha.estimates.advice import TextAdvice, asking_step
from strategies.sanguosha.estimates.arranging import price_of_top
from strategies.sanguosha.estimates.flow import NEVER_ENOUGH, best_choice, candidates
from strategies.sanguosha.estimates.moving import Moves
from strategies.sanguosha.estimates.walk import (
    NO_VALUE,
    Look,
    block_worth,
    estimate_of,
    reserve,
    worth_of_declining,
)
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.transfers import face_up_strip_value, gift_worth, hand_strip_value
from strategies.sanguosha.weights import Weights
from strategies.sanguosha.worth import hand_worth
from strategies.search.question import UNPRICED


def move_price(w: Weights, game: Game, me: Character, play: Play, target: Character | None) -> i64:
    """Against not making it in this phase."""
    ability = play.ability
    if play.kind != ACTIVATION or ability is None:
        return net_value(w, game, me, play, value_at(w, game, me, play, target))
    advice = advice_on(ability)
    if not isinstance(advice, TextAdvice):
        return UNPRICED
    active = cast(Aimed, ability)
    look = Look(w, game, me, active.new_frame(game, me))
    floor = reserve(look, advice.a_use)
    blindfold = advice.blindfold(game, me, look.frame)
    choice = active.choice
    if choice is None or target is None:
        worth = block_worth(look, active.plan.body)
    else:
        worth = _price_with(look, choice, target.bit)
    if blindfold is not None:
        blindfold.lift()
    return worth if worth == UNPRICED else worth - floor


def _price_with(look: Look, choice: Choose, picked: i64) -> i64:
    more = candidates(look, choice, look.me, picked, False)
    worth = best_choice(look, choice, look.me, picked, more, NEVER_ENOUGH)
    return i64(UNPRICED) if worth == NO_VALUE else worth


def response_price(
    w: Weights,
    game: Game,
    me: Character,
    topic: Topic,
    about: Character,
    play: Play | None,
    plays: i64,
) -> i64:
    advice = advice_on(topic)
    if not isinstance(advice, Answering):
        return UNPRICED
    return i64(0) if play is None else advice.price(w, game, me, about, play, plays)


def consent_price(look: Look, agrees: bool) -> i64:
    step = asking_step(look.game)
    if not isinstance(step, May):
        return UNPRICED
    return block_worth(look, step.body) if agrees else worth_of_declining(look, step)


def character_price(
    w: Weights, game: Game, me: Character, topic: Topic, about: Character, who: Character | None
) -> i64:
    """For one of the rules' own questions."""
    if topic is not BORROWING and topic is not EXTRA_TARGET:
        return UNPRICED
    return i64(0) if who is None else advice_on(topic).target_value(w, game, me, about, who)


def chosen_price(look: Look, who: Character | None) -> i64:
    """For a text's."""
    choice = asking_step(look.game)
    if not isinstance(choice, Choose) or isinstance(look.frame.ability, Usage):
        return UNPRICED
    picked = look.frame.choice(choice.number)
    if who is not None:
        return _price_with(look, choice, picked | who.bit)
    if picked == 0 and choice.least(look.frame) > 0:
        return worth_of_declining(look, choice)
    return block_worth(look, choice.next)


def cards_price(w: Weights, game: Game, me: Character, topic: Topic, cards: list[Card]) -> i64:
    if topic is HARVEST:
        return gift_worth(w, game, me, me, cards[0])
    if topic is not HAND_LIMIT:
        return UNPRICED
    counts = me.hand_counts
    price: i64 = 0
    for card in cards:
        price -= hand_worth(w, me, card, max(count_in(counts, card.kind) - 1, 0))
        counts = one_less(counts, card.kind)
    return price


def handled_price(look: Look, cards: list[Card], optional: bool, may_be_none: bool) -> i64:
    step = asking_step(look.game)
    if step.op == "arrange":
        return price_of_top(look, cards) if may_be_none else i64(UNPRICED)
    estimate = estimate_of(step) if step.op and step.op != "share" else None
    if not isinstance(estimate, Moves):
        return UNPRICED
    if optional and not cards:
        return worth_of_declining(look, step)
    return estimate.price_of_cards(look, step, cards)


def stripped_price(
    w: Weights, game: Game, me: Character, topic: Topic, owner: Character, card: Card | None
) -> i64:
    if topic is not DISMANTLING and topic is not SNATCHING:
        return UNPRICED
    if card is None:
        return hand_strip_value(w, me, owner)
    return face_up_strip_value(w, game, me, owner, card)


def taken_price(look: Look, owner: Character, card: Card | None) -> i64:
    step = asking_step(look.game)
    estimate = estimate_of(step)
    if not isinstance(estimate, Moves):
        return UNPRICED
    return estimate.price_of_card_of(look, step, owner, card)


def way_price(look: Look, word: str) -> i64:
    step = asking_step(look.game)
    if not isinstance(step, Options):
        return UNPRICED
    return block_worth(look, step.ways[step.words.index(word)])
