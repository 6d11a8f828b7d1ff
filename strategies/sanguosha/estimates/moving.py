"""Pricing cards that move: what their holder loses, what their taker gains, and which to pick."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.cards import NO_CARDS, Card, holds
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.node import ON_CHANCE, ON_FACES, ON_HANDLED, Step
from simcore.sanguosha.effects.picking import Pick
from simcore.sanguosha.kind_counts import count_in, one_less
from simcore.sanguosha.rules.zones import holder_of
from strategies.sanguosha.card_play import SETTLING, SHEDDING, STRIPPING
from strategies.sanguosha.estimates.drawing import overflow_after, with_unknown_cards
from strategies.sanguosha.estimates.shapes import shape_of
from strategies.sanguosha.estimates.typical import IN_THE_PILE
from strategies.sanguosha.estimates.walk import (
    NO_VALUE,
    Estimate,
    Look,
    block_worth,
    worth_of_declining,
)
from strategies.sanguosha.stakes import MOST_POINTS
from strategies.sanguosha.traits import LIKES_EMPTY_HAND, own_flags
from strategies.sanguosha.transfers import (
    delayed_strip_value,
    equipment_strip_value,
    hand_strip_value,
)
from strategies.sanguosha.weights import share
from strategies.sanguosha.worth import (
    STACKED_CARD,
    hand_worth,
    kill_at_stake,
    loss_of_equipped,
)

UNSEEN_CARD: Final = 90  # in a new holder's hand


class Moves(Estimate):
    """A subclass says what a card is worth where it arrives."""

    def arrival(self, look: Look, step: Step, who: Character, card: Card | None) -> i64:
        """`card` is None if it is unseen."""
        raise NotImplementedError

    def takes_away(self) -> bool:
        return True

    def by_itself(self, look: Look, step: Step) -> i64:
        return self.alone(look, step)  # each card's loss and arrival is believed apart

    def _moved(self, look: Look, step: Step, who: Character, card: Card | None, loss: i64) -> i64:
        return self.believed(look, loss) + self.believed(look, self.arrival(look, step, who, card))

    def stage(self, step: Step) -> i64:
        pick = step.cards
        is_own = pick.op != "pick" or pick.cards.who.op in ("actor", "you")
        if is_own and step.who.is_owner:
            return SHEDDING if "most" in pick.given or step.op == "give" else SETTLING
        return SHEDDING if pick.cards.who.is_owner else STRIPPING

    def _loss(
        self, look: Look, holder: Character | None, card: Card, counts: i64, taken: i64
    ) -> i64:
        """Of a card that can be seen. `counts` and `taken` are of the hand of `me`."""
        if not self.takes_away():
            return 0
        w = look.w
        game = look.game
        me = look.me
        if holder is None:
            return _loss_of_loose(look, card)
        if not holder.alive:
            return 0
        if not holds(holder.hand, card):
            if holder is me:
                return -loss_of_equipped(w, game, me, card) - _kill_lost(look, card)
            return equipment_strip_value(w, game, me, holder, card)
        if holder is not me:
            return look.signed(holder, -hand_worth(w, holder, card, holder.in_hand(card.kind) - 1))
        return _own_loss(look, card, counts, taken, _spare_cards(look))

    def _unseen_value(self, look: Look, step: Step, who: Character, holder: Character) -> i64:
        loss: i64 = 0
        if self.takes_away() and holder is look.me:
            for card in holder.hand:
                loss += self._loss(look, holder, card, holder.hand_counts, 0)
            loss //= max(holder.hand_size(), 1)
        elif self.takes_away() and holder.alive:
            loss = hand_strip_value(look.w, look.me, holder) if holder.hand else i64(0)
            if holder is who:  # it gives up its worst
                loss = share(loss, 80)
            elif loss < 0 and not own_flags(holder) & LIKES_EMPTY_HAND:
                loss = min(loss, -UNSEEN_CARD - 5)  # nothing is won by moving it between friends
        return self._moved(look, step, who, None, loss)

    def _value(self, look: Look, step: Step, who: Character, card: Card) -> i64:
        holder = _holder(look, card, who)
        if holder is not None and _is_unseen(look, holder, card):
            return self._unseen_value(look, step, who, holder)
        counts = look.me.hand_counts
        return self._moved(look, step, who, card, self._loss(look, holder, card, counts, 0))

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        return self._priced(look, step, who, False)

    def onward(self, look: Look, step: Step) -> i64:
        frame = look.frame
        seats = step.who.seats(frame)
        who = frame.first_of(seats)
        if who is None or seats != who.bit or not step.is_able(frame, who):
            return super().onward(look, step)
        outer = frame.actor
        frame.actor = who
        is_apart = shape_of(step).is_apart and not look.spent
        if not is_apart:
            worth = self._priced(look, step, who, True)
        elif look.paid_step is step:
            worth = look.paid
        else:
            worth = look.paid = self._priced(look, step, who, False)
            look.paid_step = step
        frame.actor = outer
        return worth + block_worth(look, step.next) if is_apart else worth

    def _priced(self, look: Look, step: Step, who: Character, with_rest: bool) -> i64:
        frame = look.frame
        pick = step.cards
        if not isinstance(pick, Pick):
            cards = step.admitted(frame, pick.movable(frame))
            if pick.op == "discarded":  # an earlier step may have taken some
                cards = [card for card in cards if not holds(look.spent, card)]
            total: i64 = 0
            for card in cards[:MOST_POINTS] if len(cards) > MOST_POINTS else cards:
                total += self._value(look, step, who, card)
            return total + (_rest(look, step, cards) if with_rest else i64(0))
        owners = pick.owners(frame)
        if not owners and not (pick.is_random or _is_hand_of_stranger(look, pick, who)):
            options = pick.options(frame, step)
            if look.spent:
                options = [card for card in options if not holds(look.spent, card)]
            least = min(pick.least(frame), MOST_POINTS)
            value = self._best(look, step, who, options, least, pick.greatest(frame), with_rest)
            if len(options) < least and look.drawer == who.bit and self.takes_away():
                value += look.signed(who, -70) * min(least - len(options), look.drawn)
            return value
        total = count = 0
        each_owner = pick.from_each or owners & (owners - 1) == 0
        best: i64 = NO_VALUE
        left = owners or who.bit
        while left:
            owner = frame.first_of(left) or who
            left -= owner.bit
            value = self._blind(look, step, who, owner, pick)
            total += value
            count += look.best_seats
            if look.best_seats and look.prefers(who, value, best):
                best = value
        if not each_owner:
            total = i64(0) if best == NO_VALUE else best
            count = min(count, pick.greatest(frame))
        if not with_rest:
            return total
        frame.handled_in_phase += count
        total += with_unknown_cards(look, step, count, False)
        frame.handled_in_phase -= count
        return total

    def _blind(self, look: Look, step: Step, who: Character, owner: Character, pick: Pick) -> i64:
        """Cards picked by one who cannot see them all. Leaves their number in `best_seats`."""
        frame = look.frame
        count = pick.least(frame) if owner is who else pick.greatest(frame)
        if count == 1 and owner.hand and look.drawer != owner.bit and not pick.is_random:
            if pick.takes_any(frame, step, owner):
                look.best_seats = 1
                return self._best_one(look, step, who, owner, pick)
        values: list[int] = []
        unseen: i64 = NO_VALUE
        options = pick.options_of(frame, step, owner) if pick.cards.op == "zone" else NO_CARDS
        for card in options:
            if not holds(owner.hand, card):
                values.append(self._value(look, step, who, card))
            else:
                if unseen == NO_VALUE:
                    unseen = self._unseen_value(look, step, who, owner)
                values.append(unseen)
        if look.drawer == owner.bit and "hand" in pick.cards.zones:
            fresh = look.signed(owner, -80 if self.takes_away() else 0)
            values.extend([self._moved(look, step, who, None, fresh)] * look.drawn)
        count = min(count, len(values))
        look.best_seats = count
        if pick.is_random:
            return sum(values) * count // max(len(values), 1)
        values.sort()
        first = len(values) - count if look.prefers(who, 1, 0) else i64(0)
        total: i64 = 0
        for place in range(first, first + count):
            total += values[place]
        return total

    def _best_one(
        self, look: Look, step: Step, who: Character, owner: Character, pick: Pick
    ) -> i64:
        best = self._unseen_value(look, step, who, owner)
        if pick.zone is not None and pick.zone.in_equipment:
            for card in owner.equipment:
                value = self._loss(look, owner, card, look.me.hand_counts, 0)
                value = self._moved(look, step, who, card, value)
                if look.prefers(who, value, best):
                    best = value
        return best

    def _best(
        self,
        look: Look,
        step: Step,
        who: Character,
        options: list[Card],
        least: i64,
        most: i64,
        with_rest: bool,
    ) -> i64:
        """Take the best card again and again, for as long as that pays. Sets `best_cards`."""
        looks_ahead = with_rest and most == 1 and step.later_depends & ON_FACES != 0
        counts = look.me.hand_counts
        is_own = who is look.me and self.takes_away() and shape_of(step).picks_own
        spare = _spare_cards(look) if is_own else i64(0)
        # More cards than are needed can pay only by themselves, unless the rest counts them.
        patience: i64 = 2 if with_rest and step.later_depends & ON_HANDLED else 1
        taken: list[Card] = []
        total: i64 = 0
        best: i64 = NO_VALUE
        best_count: i64 = 0
        if least == 0 or not options:
            best = _rest(look, step, NO_CARDS) if with_rest else i64(0)
        while len(taken) < min(most, len(options)) and len(taken) < max(
            best_count + patience, least
        ):
            pick = options[0]
            top: i64 = NO_VALUE
            for card in options:
                if not holds(taken, card):
                    if is_own and not holds(who.equipment, card):
                        value = _own_loss(look, card, counts, len(taken), spare)
                    else:
                        value = self._loss(look, _holder(look, card, who), card, counts, len(taken))
                    value = self._moved(look, step, who, card, value)
                    if looks_ahead:
                        value += _rest(look, step, [card])
                    if look.prefers(who, value, top):
                        top = value
                        pick = card
            taken.append(pick)
            total += top
            counts = one_less(counts, pick.kind)
            if len(taken) >= min(least, len(options)):
                rest = _rest(look, step, taken) if with_rest and not looks_ahead else i64(0)
                if look.prefers(who, total + rest, best):
                    best = total + rest
                    best_count = len(taken)
                if look.is_rough and best > 0:
                    break
        while len(taken) > best_count:
            taken.pop()
        look.best_cards = taken
        return i64(0) if best == NO_VALUE else best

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
        if least > MOST_POINTS:
            return NO_CARDS if optional else options[:least]
        with_rest = optional or most > least or step.later_depends & ON_FACES != 0
        value = self._best(look, step, look.me, options, least, most, with_rest)
        cards = look.best_cards
        return NO_CARDS if optional and value <= worth_of_declining(look, step) else cards

    def price_of_cards(self, look: Look, step: Step, cards: list[Card]) -> i64:
        return self._best(look, step, look.me, cards, len(cards), len(cards), True)

    def price_of_card_of(self, look: Look, step: Step, owner: Character, card: Card | None) -> i64:
        if card is None:
            return self._unseen_value(look, step, look.me, owner)
        return self._value(look, step, look.me, card)

    def pick_card_of(
        self, look: Look, step: Step, owner: Character, face_up: list[Card], hand_too: bool
    ) -> Card | None:
        pick: Card | None = None
        most = self.price_of_card_of(look, step, owner, None) if hand_too else i64(NO_VALUE)
        for card in face_up:
            value = self.price_of_card_of(look, step, owner, card)
            if value > most:
                most = value
                pick = card
        return pick

    def pick_character(
        self, look: Look, step: Step, options: list[Character], optional: bool
    ) -> Character | None:
        """Whose card to take."""
        pick = step.cards
        if not isinstance(pick, Pick):
            return options[0]
        values = [self._blind(look, step, look.me, owner, pick) for owner in options]
        return options[values.index(max(values))]


def _holder(look: Look, card: Card, likely: Character) -> Character | None:
    return None if card.number == IN_THE_PILE else holder_of(look.game, card, likely)


def _spare_cards(look: Look) -> i64:
    return overflow_after(look, look.me) if look.game.current is look.me else i64(0)


def _own_loss(look: Look, card: Card, counts: i64, taken: i64, spare: i64) -> i64:
    me = look.me
    worth = hand_worth(look.w, me, card, max(count_in(counts, card.kind) - 1, 0))
    if spare > taken:
        worth = max(worth - look.w.spare, worth // 16)
    if me.hand_size() == taken + 1 and own_flags(me) & LIKES_EMPTY_HAND:
        worth -= 90
    return -worth - _kill_lost(look, card)


def _kill_lost(look: Look, card: Card) -> i64:
    return kill_at_stake(look.w, look.game, look.me, card) if look.game.use is None else i64(0)


def _is_unseen(look: Look, holder: Character, card: Card) -> bool:
    if look.me.sees(holder) or look.frame.peeked & holder.bit:
        return False
    return holds(holder.hand, card) and not holds(holder.shown, card)


def _is_hand_of_stranger(look: Look, pick: Pick, who: Character) -> bool:
    if look.me.sees(who) or look.frame.peeked:
        return False
    return pick.zone is not None and pick.zone.in_hand


def _loss_of_loose(look: Look, card: Card) -> i64:
    if card.number == IN_THE_PILE or holds(look.game.table, card):
        return 0
    for each in look.game.living:
        for play in each.delayed:
            if play.cards[0] is card:
                return delayed_strip_value(look.w, look.game, look.me, each, play)
        for stacked in each.stacked:
            if stacked.card is card:
                return look.signed(each, -STACKED_CARD)
    return 0


def _rest(look: Look, step: Step, cards: list[Card]) -> i64:
    """What follows, once these cards have been handled."""
    if step.next is None:
        return 0
    frame = look.frame
    revealed = frame.revealed
    spent = look.spent
    change = look.hand_change
    frame.handled = cards
    if step.is_kept:
        frame.kept = cards
    frame.handled_count = len(cards)
    frame.handled_in_phase += len(cards)
    if shape_of(step).spends:
        look.spent = spent + cards if spent else cards
        if step.cards.depends & ON_CHANCE:
            frame.revealed = [card for card in revealed if not holds(cards, card)]
        for card in cards:
            look.hand_change -= 1 if holds(look.me.hand, card) else 0
    worth = block_worth(look, step.next)
    frame.handled_in_phase -= len(cards)
    frame.revealed = revealed
    look.spent = spent
    look.hand_change = change
    return worth
