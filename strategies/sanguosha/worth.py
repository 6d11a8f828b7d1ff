"""What cards are worth to their holder."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.ability import Ability
from simcore.sanguosha.cards import PLAIN, Card, Play, holds
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.card_tests import trait_of
from simcore.sanguosha.effects.standing import Conversion
from simcore.sanguosha.game import Game
from simcore.sanguosha.kind_counts import count_in, one_less
from simcore.sanguosha.kinds import (
    ACTIVATION,
    AMAZING_GRACE,
    ARMOUR,
    COLLATERAL,
    EX_NIHILO,
    FIRST_WRITTEN_KIND,
    GOD_SALVATION,
    INDULGENCE,
    JINK,
    LIGHTNING,
    MINUS_HORSE,
    NULLIFICATION,
    PEACH,
    PLUS_HORSE,
    SLASH,
    SNATCH,
    WEAPON,
    Kind,
    bit,
)
from simcore.sanguosha.moments import PLAY_PHASE
from simcore.sanguosha.rules.standing import hand_limit
from simcore.sanguosha.rules.targets import ANY_SLASH, distance, in_range, may_slash
from strategies.sanguosha.attacks import slash_value
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.tables import COPIES, IN_HAND, KEEPING, WORN, WORN_TEXT
from strategies.sanguosha.traits import (
    HALF_DODGES,
    KEEPS_WHOLE_HAND,
    LIKES_LOSING_EQUIPMENT,
    advice_on,
    own_flags,
    profile_of,
    profile_of_skill,
)
from strategies.sanguosha.weights import CARD, Weights, share

STACKED_CARD: Final = 50  # one in a general's pile
_ELEMENT: Final = 12  # of a Slash
_MOST_IN_HAND: Final = 3 * CARD


def _strength(card: Card | None) -> i64:
    skill = None if card is None else card.skill
    return i64(0) if skill is None else profile_of_skill(skill).strength


def equipped_worth(w: Weights, game: Game, owner: Character, card: Card) -> i64:
    """What the card does for this character in its slot."""
    kind = card.kind
    worth = w.times(WORN_TEXT + (0 if kind == WEAPON else 1), _strength(card))
    if kind == WEAPON:
        worth += _reach_worth(w, game, owner, card.reach)
        if extra_slashes(card) > 0 and profile_of(owner).extra_slashes <= 2:
            worth += w.at(WORN_TEXT + 2) * min(owner.hand_size(), 10)
    elif kind == ARMOUR:
        worth += 30 if owner.hp <= 2 else 0
        worth -= 150 if own_flags(owner) & HALF_DODGES else 0  # what it has without one
    else:
        worth += 125 if kind == PLUS_HORSE else 90
    if worth <= 0:
        return share(worth, w.equipment)
    row = WORN + 3 * (kind - WEAPON)
    learned = w.at(row) + w.when(owner.hp <= 2, row + 1) + w.when(owner.is_vital, row + 2)
    return max(share(worth, w.equipment) + learned, 1)


def extra_slashes(card: Card | None) -> i64:
    skill = None if card is None else card.skill
    return i64(0) if skill is None else profile_of_skill(skill).extra_slashes


def _reach_worth(w: Weights, game: Game, owner: Character, reach: i64) -> i64:
    """The first enemy in range matters most."""
    worth: i64 = 0
    gain = w.reach
    for other in game.living:
        if not is_friend(owner, other) and distance(game, owner, other, None) <= reach:
            worth += gain
            gain = gain * 2 // 5
    return worth


def _copy_worth(w: Weights, kind: i64, first: i64, copies_ahead: i64) -> i64:
    if copies_ahead <= 0:
        return first
    return w.times(COPIES + 3 * kind + min(copies_ahead, 3) - 1, first)


def kind_worth(w: Weights, owner: Character, kind: i64, copies_ahead: i64) -> i64:
    """A hand card, given how many of its kind the owner has besides."""
    learned = w.when(kind < ACTIVATION, IN_HAND + kind)
    if kind == SLASH:
        worth = w.slash + learned + w.when(owner.weapon is not None, KEEPING + 4)
        return worth if owner.slash_limit > 2 else _copy_worth(w, kind, worth, copies_ahead)
    if kind == JINK:
        urgency = w.when(owner.hp <= 2, KEEPING + max(owner.hp - 1, 0))
        urgency += w.when(owner.is_vital, KEEPING + 2)
        return _copy_worth(w, kind, share(w.jink + learned, 100 + urgency), copies_ahead)
    if kind == PEACH:
        return w.peach + learned + w.when(owner.hp <= 2, KEEPING + 3)
    if kind == NULLIFICATION:
        return share(w.nullification + learned, 100 if copies_ahead == 0 else 80)
    if WEAPON <= kind <= MINUS_HORSE:
        if copies_ahead or owner.equipped(kind) is not None:
            return w.at(KEEPING + 5)
        return learned + (140 if kind == ARMOUR else 115 if kind == PLUS_HORSE else 95)
    return share(_trick_worth(kind), w.tricks) + learned


def _trick_worth(kind: i64) -> i64:
    if kind == EX_NIHILO:
        return 185
    if kind == SNATCH or kind == INDULGENCE:
        return 135
    if kind == COLLATERAL or kind == GOD_SALVATION:
        return 60
    if kind == AMAZING_GRACE:
        return 45
    return 10 if kind == LIGHTNING else CARD


def written_worth(row: Kind) -> i64:
    """Of a basic card or trick that is written as text: that of its best use."""
    if row.worth < 0:
        uses = [each for each in [row.usage, row.rescue, *row.in_hand] if each is not None]
        worth: i64 = 10 if row.recast is None else 70
        for use in uses:
            worth = max(worth, advice_on(use).worth_in_hand(row))
        row.worth = min(worth, _MOST_IN_HAND)
    return row.worth


def card_worth(w: Weights, owner: Character, card: Card, copies_ahead: i64) -> i64:
    """`kind_worth`, or what follows from the card's text."""
    if card.kind >= FIRST_WRITTEN_KIND:
        worth = w.times(KEEPING + 7, share(written_worth(card.row), w.tricks))
        saves_life = card.row.rescue is not None and owner.hp <= 1
        return max(worth, share(w.peach, 90), 2 * CARD) if saves_life else worth
    worth = kind_worth(w, owner, card.kind, copies_ahead)
    if card.as_printed.element != PLAIN:
        return worth + _ELEMENT
    skill = card.skill
    if skill is None or not skill.is_watched:
        return worth
    # A slot's usual worth is that of the printed cards, and a typed one may be far from them.
    worn = owner.equipped(card.kind)
    gain = _strength(card) - _strength(worn)
    if worn is not None:
        return max(worth + gain // 2, 10) if gain < 0 else worth + gain
    return max(gain + (i64(20) if card.kind == ARMOUR else worth - 30), 10)


def _other_copies(me: Character, card: Card) -> i64:
    """Of a card in its hand. They are counted only for the kinds whose worth they lower."""
    if card.kind == PEACH or (card.row.is_trick and card.kind != NULLIFICATION):
        return 0
    return me.in_hand(card.kind) - 1


def hand_worth(w: Weights, owner: Character, card: Card, copies_ahead: i64) -> i64:
    """`card_worth`, with what the owner's skills make of the card."""
    worth = card_worth(w, owner, card, copies_ahead)
    for page in profile_of(owner).favouring_pages:
        advice = page.advice
        if advice.favoured_kinds & bit(card.kind) and advice.favoured_suits & owner.suit_of(card):
            worth += w.times(KEEPING + 6, advice.favour)
    return worth


def overflow(game: Game, me: Character) -> i64:
    """Cards that its discard phase would cost as things stand."""
    excess = me.hand_size() - hand_limit(game, me)
    return i64(0) if excess <= 0 or own_flags(me) & KEEPS_WHOLE_HAND else excess


def _discounted(w: Weights, game: Game, me: Character, worth: i64) -> i64:
    if game.current is me and overflow(game, me):
        return max(worth - w.spare, worth // 16)
    return worth


def loss_of_equipped(w: Weights, game: Game, owner: Character, card: Card) -> i64:
    worth = equipped_worth(w, game, owner, card)
    skill = card.skill
    if skill is not None and profile_of_skill(skill).flags & LIKES_LOSING_EQUIPMENT:
        worth -= w.hp + w.low_hp if owner.is_wounded() else i64(0)  # it heals as it goes
    return worth - 2 * CARD if own_flags(owner) & LIKES_LOSING_EQUIPMENT else worth


def kill_at_stake(w: Weights, game: Game, me: Character, card: Card) -> i64:
    """Of a Slash that could kill in this phase, and needs this card: as itself, or to reach."""
    kind = card.kind
    if kind != SLASH and kind != WEAPON and kind != MINUS_HORSE:
        return 0
    if game.current is not me or game.phase != PLAY_PHASE or game.slashes_counted >= me.slash_limit:
        return 0
    slashes = me.in_hand(SLASH)
    if slashes == 0 or not (slashes == 1 if kind == SLASH else holds(me.equipment, card)):
        return 0
    best: i64 = 0
    for target in game.characters:
        if target.hp == 1 and target.alive and not is_friend(me, target):
            if may_slash(game, me, target, ANY_SLASH):
                if kind == SLASH or not in_range(game, me, target, card):
                    best = max(best, slash_value(w, game, me, me, ANY_SLASH, target))
    return best


def spending_cost(w: Weights, game: Game, me: Character, card: Card) -> i64:
    """What giving up one of its own cards costs now."""
    if holds(me.equipment, card):
        return loss_of_equipped(w, game, me, card)
    worth = hand_worth(w, me, card, _other_copies(me, card))
    return _discounted(w, game, me, worth)


def _cheapest_one(
    w: Weights, game: Game, me: Character, options: list[Card], gone: list[Card], counts: i64
) -> Card | None:
    least: i64 = 0
    pick: Card | None = None
    only_hand = options is me.hand
    for card in options:
        if holds(gone, card):
            continue
        if not only_hand and holds(me.equipment, card):
            worth = loss_of_equipped(w, game, me, card)
        else:
            worth = hand_worth(w, me, card, max(count_in(counts, card.kind) - 1, 0))
        if pick is None or worth < least:
            least = worth
            pick = card
    return pick


def cheapest(w: Weights, game: Game, me: Character, options: list[Card], count: i64) -> list[Card]:
    """The `count` cards that it would miss least. Copies lose value, so a mixed hand is kept."""
    chosen: list[Card] = []
    counts = me.hand_counts
    for _card in range(count):
        pick = _cheapest_one(w, game, me, options, chosen, counts)
        if pick is not None:
            chosen.append(pick)
            counts = one_less(counts, pick.kind)
    return chosen


def total_cost(w: Weights, game: Game, me: Character, cards: list[Card]) -> i64:
    total: i64 = 0
    for card in cards:
        total += spending_cost(w, game, me, card)
    return total


def least_cost(w: Weights, game: Game, me: Character, options: list[Card], count: i64) -> i64:
    return total_cost(w, game, me, cheapest(w, game, me, options, count))


def cheapest_to_convert(
    w: Weights, game: Game, me: Character, ability: Ability, options: list[Card]
) -> list[Card]:
    """As many as the conversion takes, and alike if they must be."""
    count = ability.converts_cards
    best = cheapest(w, game, me, options, count)
    if isinstance(ability, Conversion) and ability.pick.trait >= 0:
        least: i64 = -1
        traits = [trait_of(me.reads(card), ability.pick.trait) for card in options]
        for trait in sorted(set(traits)):
            alike = [card for place, card in enumerate(options) if traits[place] == trait]
            cards = cheapest(w, game, me, alike, count)
            cost = total_cost(w, game, me, cards)
            if len(cards) == count and (least < 0 or cost < least):
                least = cost
                best = cards
    return best


def play_cost(w: Weights, game: Game, me: Character, play: Play) -> i64:
    """What the cards of a play are worth for other uses than this."""
    ability = play.ability
    cost = _cost_of_cards(w, game, me, play)
    return cost if ability is None else cost - ability.skill.eagerness


def _cost_of_cards(w: Weights, game: Game, me: Character, play: Play) -> i64:
    ability = play.ability
    if ability is not None and not play.cards:
        if ability.is_bluff:
            return advice_on(ability).bluff_cost(w, game, me)
        options = ability.convertible(game, me, me.hand)
        return total_cost(w, game, me, cheapest_to_convert(w, game, me, ability, options))
    card = play.cards[0]
    if play.worn is not None:
        return (
            loss_of_equipped(w, game, me, card) if holds(me.equipment, card) else i64(STACKED_CARD)
        )
    worth = card_worth(w, me, card, _other_copies(me, card))
    return _discounted(w, game, me, worth)


def cheapest_play(w: Weights, game: Game, me: Character, plays: list[Play]) -> Play:
    best = plays[0]
    if len(plays) > 1:
        least = play_cost(w, game, me, best)
        for play in plays:
            cost = play_cost(w, game, me, play)
            if cost < least:
                least = cost
                best = play
    return best
