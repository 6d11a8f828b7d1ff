"""Verbs that move cards, or look at them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import NO_CARDS, Card, holds, labels, pull
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import ON_FACES, ON_HANDLED, Step
from simcore.sanguosha.effects.picking import Pick
from simcore.sanguosha.effects.written import tidy_revealed
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Event
from simcore.sanguosha.moments import CANNOT_DISCARD, GUARDED
from simcore.sanguosha.rules import zones
from simcore.sanguosha.rules.asking import ask_cards, ask_character, ask_option, ask_order

_MOST_COUNTS: Final = 20  # that are offered for "up to"


class Drawing(Step):
    def wanted(self, frame: Frame, who: Character) -> i64:
        raise NotImplementedError

    def settled(self, frame: Frame, who: Character) -> i64:
        return self.wanted(frame, who)

    def can(self, frame: Frame, who: Character) -> bool:
        waits = (self.amount.depends | self.most.depends) & ON_HANDLED != 0
        return waits or self.wanted(frame, who) > 0

    def apply(self, frame: Frame, who: Character) -> bool:
        count = self.settled(frame, who)
        drawn = NO_CARDS
        if frame.goes_back:
            tidy_revealed(frame)
        if count > 0 and self.later_depends & ON_FACES:
            zones.stock_draw_pile(frame.game, count)
            drawn = frame.game.draw_pile[: -count - 1 : -1]
        zones.draw(frame.game, who, count)
        if frame.actor.bit == self.who.seats(frame):  # several subjects all read the same 等量
            frame.handle(drawn, who)
            frame.handled_count = count
        return True


@final
class Draw(Drawing):
    def wanted(self, frame: Frame, who: Character) -> i64:
        """Of "up to", the most."""
        least = self.amount.count(frame)
        return min(self.most.count(frame), least + _MOST_COUNTS) if self.most.op else least

    def settled(self, frame: Frame, who: Character) -> i64:
        most = self.wanted(frame, who)
        if not self.most.op or most <= self.amount.count(frame):
            return most
        words = [str(count) for count in range(most, self.amount.count(frame) - 1, -1)]
        frame.ask(self)
        return most - ask_option(frame.game, who, frame.ability, frame.owner, words)


@final
class DrawTo(Drawing):
    def wanted(self, frame: Frame, who: Character) -> i64:
        return max(self.amount.value(frame) - who.hand_size(), 0)


class Handling(Step):
    """A verb on `cards`, which become the frame's `handled`."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.is_picky = True
        self.suits_objectives = True

    def can(self, frame: Frame, who: Character) -> bool:
        if isinstance(self.cards, Pick):
            return self.cards.suffice(frame, self)
        if self.cards.op == "handled" and not frame.handled:
            return self.is_cost and not frame.is_acting  # an earlier part of the cost gives them
        if self.cards.op in ("seen", "revealed", "judged") and self.is_cost and not frame.is_acting:
            if not self.cards.all(frame) and not frame.revealed and frame.judged is None:
                return True
        return self.cards.suffice(frame, self)

    def apply(self, frame: Frame, who: Character) -> bool:
        if frame.goes_back and self.cards.op == "top":
            tidy_revealed(frame)
        may_be_none = self.is_cost and self.cards.suffice(frame, self)
        cards = self.cards.take(frame, self)
        if frame.is_offering:
            return False
        holder = zones.holder_of(frame.game, cards[0], who) if cards else None
        frame.handle(cards, holder or who)
        if self.is_kept:
            frame.kept = cards
        if not cards:
            return may_be_none
        frame.handled_in_phase += len(cards)
        self.move(frame, who, cards)
        return True

    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None: ...


def _held_by(holder: Character, cards: list[Card]) -> list[Card]:
    return [card for card in cards if holds(holder.hand, card) or holds(holder.equipment, card)]


def _holders(game: Game, who: Character, cards: list[Card]) -> list[Character]:
    holders: list[Character] = []
    for card in cards:
        holder = zones.holder_of(game, card, who)
        if holder is not None and holder not in holders:
            holders.append(holder)
    return holders


def _fetch_loose(game: Game, who: Character, cards: list[Card]) -> list[Card]:
    """Bring those that are nobody's to the table."""
    loose = [card for card in cards if zones.holder_of(game, card, who) is None]
    for card in loose:
        zones.fetch(game, card)
    return loose


def bring_to_table(game: Game, who: Character, cards: list[Card]) -> list[Event]:
    """From anywhere. Returns the losses, to be announced once the cards have been placed."""
    losses: list[Event] = []
    _fetch_loose(game, who, cards)
    for holder in _holders(game, who, cards):
        loss = zones.lift(game, holder, _held_by(holder, cards), game.table)
        if loss is not None:
            losses.append(loss)
    return losses


def announce_losses(game: Game, losses: list[Event]) -> None:
    for loss in losses:
        zones.announce_loss(game, loss)


def _throw_away(game: Game, who: Character, cards: list[Card]) -> None:
    if cards and game.logging:
        game.log("discard", actor=who.name, cards=labels(cards))
    zones.clear_cards(game, cards)


@final
class Discard(Handling):
    def admits_all(self, frame: Frame, owner: Character) -> bool:
        return not frame.game.rules(owner, CANNOT_DISCARD | GUARDED)

    def admitted(self, frame: Frame, cards: list[Card]) -> list[Card]:
        game = frame.game
        source = self.cards.cards if self.cards.op == "pick" else self.cards
        for owner in frame.each_of(source.who.seats(frame)):
            if game.rules(owner, GUARDED | CANNOT_DISCARD):
                held = _held_by(owner, cards)
                free = zones.discardable(game, frame.actor, owner, held)
                cards = [card for card in cards if holds(free, card) or not holds(held, card)]
        return cards

    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        if self.later_depends & ON_FACES:
            holders = [zones.holder_of(frame.game, card, who) for card in cards]
            frame.losers = [i64(-1) if holder is None else holder.seat for holder in holders]
        discard_any(frame.game, who, cards)


def discard_any(game: Game, who: Character, cards: list[Card]) -> None:
    if zones.holder_of(game, cards[0], who) is who and len(_held_by(who, cards)) == len(cards):
        zones.discard(game, who, cards)
        return
    _throw_away(game, who, _fetch_loose(game, who, cards))
    for holder in _holders(game, who, cards):
        zones.discard(game, holder, _held_by(holder, cards), who)


def hand_over(frame: Frame, receiver: Character, cards: list[Card], openly: bool) -> None:
    """What an objective, or the dead, would gain is discarded."""
    game = frame.game
    frame.reader = receiver.seat
    if receiver.is_objective or not receiver.alive:
        discard_any(game, frame.actor, cards)
        return
    cards = [card for card in cards if not holds(receiver.hand, card)]
    is_secret = len(cards) > 0 and (frame.goes_back or holds(game.draw_pile, cards[0]))
    holders = _holders(game, frame.actor, cards)
    loose = _fetch_loose(game, frame.actor, cards)
    if loose:
        zones.take_from_table(game, receiver, loose, openly or not is_secret)
    for holder in holders:
        held = _held_by(holder, cards)
        if held and receiver.alive:
            zones.give(game, holder, receiver, held, openly, receiver is frame.actor)


@final
class Gain(Handling):
    def admits_all(self, frame: Frame, owner: Character) -> bool:
        return owner is not frame.actor

    def admitted(self, frame: Frame, cards: list[Card]) -> list[Card]:
        for card in cards:
            if holds(frame.actor.hand, card):
                return [each for each in cards if not holds(frame.actor.hand, each)]
        return cards

    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        hand_over(frame, who, cards, "openly" in self.given or _is_shown_next(self))


def _is_shown_next(step: Step) -> bool:
    following = step.next
    return following is not None and following.op == "show" and following.cards.op == "handled"


@final
class Give(Handling):
    def admits_all(self, frame: Frame, owner: Character) -> bool:
        return True

    def _receivers(self, frame: Frame) -> list[Character]:
        return [each for each in frame.each_of(self.whom.seats(frame)) if each.alive]

    def can(self, frame: Frame, who: Character) -> bool:
        receiver = self.whom.one(frame)
        if receiver is None or not receiver.alive:
            return False
        if receiver is who and _held_by(who, self.cards.all(frame)):
            return False
        return super().can(frame, who)

    def apply(self, frame: Frame, who: Character) -> bool:
        """To several, so many to each."""
        receivers = self._receivers(frame)
        if len(receivers) == 1:
            return super().apply(frame, who)
        is_done = False
        for receiver in receivers:
            cards = self.cards.take(frame, self)
            if cards:
                frame.handle(cards, receiver)
                frame.handled_in_phase += len(cards)
                hand_over(frame, receiver, cards, "openly" in self.given)
                is_done = True
        return is_done

    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        openly = "openly" in self.given or _is_shown_next(self)
        hand_over(frame, self._receivers(frame)[0], cards, openly)


@final
class Share(Handling):
    def receivers(self, frame: Frame) -> list[Character]:
        living = frame.game.living
        return [each for each in living if self.whom.has(frame, each)] if self.whom.op else living

    def admitted(self, frame: Frame, cards: list[Card]) -> list[Card]:
        return cards if self.receivers(frame) else NO_CARDS

    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        """The frame's `handled` are those that are still to be dealt."""
        game = frame.game
        left = cards
        receivers = self.receivers(frame)
        while left and receivers:
            frame.handled = left
            frame.ask(self)
            if who.is_objective:
                receiver = game.chance.pick(receivers)
                gift = left
            else:
                receiver = ask_character(game, who, frame.ability, who, receivers)
                gift = ask_cards(game, who, frame.ability, receiver, left, 1, len(left))
            left = [card for card in left if not holds(gift, card)]
            hand_over(frame, receiver, gift, False)
            receivers = [each for each in receivers if each.alive]
        frame.handled = cards


@final
class Show(Handling):
    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        game = frame.game
        is_news = False
        for holder in _holders(game, who, cards):
            for card in cards:
                if holds(holder.hand, card) and not holds(holder.shown, card):
                    holder.shown.append(card)
                    is_news = True
        if game.logging and (is_news or self.cards.op != "handled"):
            game.log("show", actor=game.characters[frame.reader].name, cards=labels(cards))


@final
class Peek(Handling):
    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        for holder in _holders(frame.game, who, cards):
            frame.peeked |= holder.bit
        if frame.game.logging:
            frame.game.log("look", actor=who.name, cards=labels(cards))


@final
class SelectCards(Handling): ...


@final
class Reveal(Step):
    """`reveal` and `look`."""

    def prepare(self, catalogue: Catalogue) -> None:
        self.suits_objectives = True

    def can(self, frame: Frame, who: Character) -> bool:
        return self.amount.depends & ON_HANDLED != 0 or self.amount.count(frame) > 0

    def apply(self, frame: Frame, who: Character) -> bool:
        game = frame.game
        count = self.amount.count(frame)
        tidy_revealed(frame)
        if self.op == "look":
            game.conceal(who)
        frame.revealed = zones.turn_up_many(game, count)
        frame.goes_back = self.op == "look" or "stays" in self.given
        frame.handle(frame.revealed, who)
        if game.logging and count:
            game.log(self.op, actor=who.name, cards=labels(frame.revealed))
        return count > 0


@final
class RevealUntil(Step):
    """The card that is found, if any is, becomes `handled`."""

    def apply(self, frame: Frame, who: Character) -> bool:
        game = frame.game
        tidy_revealed(frame)
        turned: list[Card] = []
        found = NO_CARDS
        while not found and (game.draw_pile or game.discard_pile):
            card = zones.turn_up(game)
            turned.append(card)
            if self.kind.passes(frame, card.as_printed):
                found = [card]
        frame.revealed = turned
        frame.goes_back = False
        frame.handle(found, who)
        if game.logging and turned:
            game.log("reveal", actor=who.name, cards=labels(turned))
        return len(found) > 0


@final
class Arrange(Step):
    def apply(self, frame: Frame, who: Character) -> bool:
        game = frame.game
        seen = [card for card in frame.revealed if holds(game.table, card)]
        frame.ask(self)
        top = ask_cards(game, who, frame.ability, who, seen, 0, len(seen))
        bottom = ask_order(game, who, frame.ability, [c for c in seen if not holds(top, c)])
        for card in seen:
            pull(game.table, card)
        game.draw_pile = bottom[::-1] + game.draw_pile + top[::-1]
        if game.logging:
            game.log("arrange", actor=who.name, top=labels(top), bottom=labels(bottom))
        return True


@final
class PutBack(Handling):
    """`put_top` and `put_bottom`. The first card is the first to be drawn."""

    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        game = frame.game
        losses = bring_to_table(game, who, cards)
        for card in cards:
            pull(game.table, card)
        on_top = self.op == "put_top"
        game.draw_pile = game.draw_pile + cards[::-1] if on_top else cards[::-1] + game.draw_pile
        if game.logging:
            put = labels(cards)
            game.log("arrange", actor=who.name, top=put * on_top, bottom=put * (not on_top))
        announce_losses(game, losses)


@final
class PutAway(Handling):
    """`put_away` and `recast`. The cards are lost, but not discarded."""

    def move(self, frame: Frame, who: Character, cards: list[Card]) -> None:
        game = frame.game
        losses = bring_to_table(game, who, cards)
        if game.logging:
            game.log(self.op, actor=who.name, cards=labels(cards))
        zones.clear_cards(game, cards)
        announce_losses(game, losses)
        if self.op == "recast" and not who.is_objective:
            zones.draw(game, who, len(cards))
