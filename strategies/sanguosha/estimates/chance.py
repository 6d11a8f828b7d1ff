"""Estimates of judgements, retrials, pindian, and naming a suit."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.sanguosha.cards import Card, suit_id
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import Step
from simcore.sanguosha.effects.steps.chance import Name
from simcore.sanguosha.happenings import Judgement
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.card_play import STRIPPING
from strategies.sanguosha.estimates.cards import in_hand_of
from strategies.sanguosha.estimates.moving import Moves
from strategies.sanguosha.estimates.shapes import shape_of
from strategies.sanguosha.estimates.typical import UNKNOWN_CARDS
from strategies.sanguosha.estimates.walk import NO_VALUE, Estimate, Look, block_worth
from strategies.sanguosha.odds import visible_hand
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.transfers import hand_strip_value
from strategies.sanguosha.weights import share
from strategies.sanguosha.worth import spending_cost

_SUITS: Final = 4


@final
class Judges(Estimate):
    def onward(self, look: Look, step: Step) -> i64:
        return self.alone(look, step)

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        verdict = shape_of(step).verdict
        total: i64 = 0
        if_held = if_not = i64(NO_VALUE)
        for place in range(i64(_SUITS)):
            look.frame.judged = who.reads(UNKNOWN_CARDS[place])
            if verdict is None:
                total += block_worth(look, step.next)
            elif verdict.holds(look.frame):
                if_held = block_worth(look, step.next) if if_held == NO_VALUE else if_held
                total += if_held
            else:
                if_not = block_worth(look, step.next) if if_not == NO_VALUE else if_not
                total += if_not
        return total // _SUITS


def _result_value(look: Look, judgement: Judgement, card: Card) -> i64:
    waiting = judgement.frame
    if not isinstance(waiting, Frame):
        if not judgement.would_match(card):
            return 0
        worth = advice_on(judgement.topic).match_worth(look.w, look.game, look.me, judgement)
        return look.signed(judgement.affected, worth)
    frame = waiting.copy()
    frame.judged = judgement.subject.reads(card)
    branch = look.branch(frame)
    frame.imagined = card.as_printed.cards
    return block_worth(branch, None if waiting.asking is None else waiting.asking.next)


@final
class Retries(Moves):
    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        judgement = look.game.judgement
        old = None if judgement is None else judgement.card
        if judgement is None or old is None or card is None:
            return look.signed(who, 170)
        if look.paid_step is not step:
            look.paid = _result_value(look, judgement, old)
            look.paid_step = step
        value = _result_value(look, judgement, card) - look.paid
        if step.op == "retry_and_take":
            return value + in_hand_of(look, who, old)
        return value - look.signed(who, 5)


def _beats_unknown(rank: i64, hand_size: i64) -> i64:
    """The chance that it is higher than the best of so many cards."""
    chance: i64 = 100
    for _card in range(min(max(hand_size, 1), 3)):
        chance = chance * (rank - 1) // 13
    return chance


@final
class Pindians(Estimate):
    def stage(self, step: Step) -> i64:
        return STRIPPING

    def onward(self, look: Look, step: Step) -> i64:
        starter = step.who.one(look.frame)
        other = step.whom.one(look.frame)
        me = look.me
        if starter is None or other is None or not starter.hand or not other.hand:
            return 0
        if me is starter or me is other:
            rival = other if me is starter else starter
            return self._best(look, step, me.hand) + hand_strip_value(look.w, me, rival)
        look.win_chance = 46
        lost = hand_strip_value(look.w, me, starter) + hand_strip_value(look.w, me, other)
        return lost + block_worth(look, step.next)

    def _best(self, look: Look, step: Step, options: list[Card]) -> i64:
        me = look.me
        is_starter = step.who.one(look.frame) is me
        rival = (step.whom if is_starter else step.who).one(look.frame) or me
        look.frame.stakes = []
        look.win_chance = 100
        won = block_worth(look, step.next)
        look.win_chance = 0
        lost = block_worth(look, step.next)
        best: i64 = NO_VALUE
        for card in options:
            size = i64(1) if is_friend(me, rival) else rival.hand_size()
            if is_starter:
                chance = _beats_unknown(card.rank, size)
            else:
                chance = 100 - _beats_unknown(card.rank + 1, size)
            value = share(won, chance) + share(lost, 100 - chance)
            value += self.believed(look, -spending_cost(look.w, look.game, me, card))
            if value > best:
                best = value
                look.best_cards = [card]
        return best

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
        self._best(look, step, options)
        return look.best_cards


@final
class Names(Estimate):
    def onward(self, look: Look, step: Step) -> i64:
        naming = cast(Name, step)
        naming.settle(look.frame, naming.words[0])
        return block_worth(look, step.next)

    def pick_option(self, look: Look, step: Step, about: Character, words: list[str]) -> i64:
        """A guess at another's card goes by what was seen, or else by ♦, as most Jinks are."""
        me = look.me
        if about is not me and "diamond" in words:
            seen = visible_hand(me, about)
            return words.index(suit_id(me.suit_of(seen[0])) if seen else "diamond")
        values: list[int] = []
        for word in words:
            cast(Name, step).settle(look.frame, word)
            values.append(block_worth(look, step.next))
        return values.index(max(values))
