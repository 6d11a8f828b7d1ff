"""Arranging the top of the draw pile, for the judgements and draws that come next."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from simcore.sanguosha.cards import CLUB, HEART, SPADE, Card, Play, pull
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.node import Step
from simcore.sanguosha.effects.written import Usage
from simcore.sanguosha.game import CARDS_A_TURN
from simcore.sanguosha.kinds import INDULGENCE, LIGHTNING
from simcore.sanguosha.moments import DRAW_PHASE, JUDGE_PHASE
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.estimates.walk import NO_VALUE, Estimate, Look, block_worth
from strategies.sanguosha.stakes import draw_phase_worth, hp_harm, play_phase_worth
from strategies.sanguosha.tables import FORESEEING
from strategies.sanguosha.transfers import gift_worth
from strategies.sanguosha.weights import share
from strategies.sanguosha.worth import hand_worth


@final
class Place:
    """Who gets the card that lies there: for this delayed trick's judgement, or else in hand."""

    def __init__(self, who: Character, trick: Play | None) -> None:
        self.who = who
        self.trick = trick


def _places(look: Look) -> list[Place]:
    game = look.game
    places: list[Place] = []
    player = game.current
    for who in [player if game.phase <= DRAW_PHASE else None, game.mode.next_player(game)]:
        if who is not None and not (who.face_down and who is not player):
            if who is not player or game.phase < JUDGE_PHASE or game.next_phase <= JUDGE_PHASE:
                places.extend([Place(who, trick) for trick in who.delayed[::-1]])
            places.extend([Place(who, None) for _card in range(CARDS_A_TURN)])
    return places


def _judged_gain(look: Look, who: Character, trick: Play, card: Card) -> i64:
    """Against an unseen card."""
    w = look.w
    game = look.game
    if trick.row.usage is not None:
        usage = cast(Usage, trick.row.usage)
        first = usage.effect()
        if first is None or first.op != "judge":
            return 0
        frame = usage.frame_on(game, who, trick, who)
        frame.judged = who.reads(card)
        unseen = block_worth(look.branch(usage.frame_on(game, who, trick, who)), first)
        return block_worth(look.branch(frame), first.next) - unseen
    suit = who.suit_of(card)
    if trick.kind == LIGHTNING:
        bites = suit == SPADE and 2 <= card.rank <= 9
        return look.signed(who, share(hp_harm(w, game, look.me, who, 3), -85 if bites else 15))
    if trick.kind == INDULGENCE:
        harm = play_phase_worth(w, game, who)
        return look.signed(who, share(harm, 75 if suit == HEART else -25))
    return look.signed(who, share(draw_phase_worth(w, who), 75 if suit == CLUB else -25))


def _gain(look: Look, place: Place, card: Card) -> i64:
    w = look.w
    who = place.who
    trick = place.trick
    if trick is not None:
        gain = _judged_gain(look, who, trick, card)
    elif is_friend(look.me, who):
        gain = gift_worth(w, look.game, look.me, who, card) - w.at(FORESEEING)
    else:
        gain = w.at(FORESEEING) - hand_worth(w, who, card, 0)
    return gain if who is look.game.current else w.times(FORESEEING + 1, gain)


def price_of_top(look: Look, cards: list[Card]) -> i64:
    places = _places(look)
    total: i64 = 0
    for at in range(i64(min(len(places), len(cards)))):
        total += _gain(look, places[at], cards[at])
    return total


@final
class Arranges(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        return look.signed(who, 22 * min(len(look.frame.revealed), 8))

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
        """The best card for each place in turn, as far down as that pays. The rest go under."""
        if least:
            return options  # the order at the bottom
        left = options.copy()
        top: list[Card] = []
        total: i64 = 0
        best_total: i64 = 0
        best_count: i64 = 0
        for place in _places(look)[: len(options)]:
            pick = left[0]
            best: i64 = NO_VALUE
            for card in left:
                gain = _gain(look, place, card)
                if place.trick is not None:  # a judgement's card is lost to the draw
                    gain -= hand_worth(look.w, look.me, card, 0) // 8
                if gain > best:
                    best = gain
                    pick = card
            pull(left, pick)
            top.append(pick)
            total += _gain(look, place, pick)
            if total > best_total:
                best_total = total
                best_count = len(top)
        return top[:best_count]
