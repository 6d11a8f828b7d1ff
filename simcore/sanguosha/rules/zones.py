"""Moving cards between the piles, the table and characters' zones."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.outcome import NO_SIDE
from simcore.sanguosha.cards import Card, Play, holds, labels, pull
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.rules.asking import ask_card_of, ask_cards
from simcore.sanguosha.skill import AFTER_DISCARDING, AFTER_LOSING
from simcore.sanguosha.topic import Topic


def stock_draw_pile(game: Game, needed: i64) -> None:
    """Put the shuffled discards beneath a pile that is too short. Too few in all is a draw."""
    if len(game.draw_pile) >= needed:
        return
    if len(game.draw_pile) + len(game.discard_pile) < needed:
        game.end(NO_SIDE, "out_of_cards")
    pile = game.discard_pile
    game.deck_rng.shuffle(pile)
    pile.extend(game.draw_pile)
    game.draw_pile = pile
    game.discard_pile = []
    if game.logging:
        game.log("reshuffle")


def draw(game: Game, who: Character, count: i64) -> None:
    if count <= 0 or not who.alive:
        return
    stock_draw_pile(game, count)
    for _card in range(count):
        who.add_to_hand(game.draw_pile.pop())
    who.lacks = 0
    if game.logging:
        game.log("draw", actor=who.name, cards=labels(who.hand[-count:]))


def turn_up(game: Game) -> Card:
    """Move the top card to the table."""
    stock_draw_pile(game, 1)
    card = game.draw_pile.pop()
    game.table.append(card)
    return card


def turn_up_many(game: Game, count: i64) -> list[Card]:
    stock_draw_pile(game, count)
    return [turn_up(game) for _card in range(count)]


def clear_card(game: Game, card: Card) -> None:
    """Discard it from the table, unless someone has taken it."""
    if pull(game.table, card):
        game.discard_pile.append(card)


def clear_cards(game: Game, cards: list[Card]) -> None:
    for card in cards:
        clear_card(game, card)


def take_from_table(game: Game, who: Character, cards: list[Card], openly: bool = True) -> None:
    for card in cards:
        pull(game.table, card)
        who.add_to_hand(card)
        if openly:
            who.shown.append(card)
    who.lacks = 0
    if game.logging:
        game.log("gain", actor=who.name, source=None, cards=labels(cards))


def lift(owner: Character, cards: list[Card], destination: list[Card]) -> i64:
    """Move cards of the owner's, and count the equipped ones. `announce_loss` must follow."""
    equipped = _take_away(owner, cards)
    for card in cards:
        destination.append(card)
    return equipped


def _take_away(owner: Character, cards: list[Card]) -> i64:
    equipped: i64 = 0
    for card in cards:
        if owner.pull_from_hand(card):
            pull(owner.shown, card)
        elif pull(owner.equipment, card):
            equipped += 1
        else:
            raise ValueError(f"{owner.name} does not have {card!r}")
    owner.left_empty_handed = len(owner.hand) == 0
    if equipped:
        owner.refresh()
    return equipped


def announce_loss(game: Game, owner: Character, count: i64, equipped: i64) -> None:
    if owner.hooks & AFTER_LOSING and owner.alive:
        for skill in owner.skills:
            skill.after_losing(game, owner, count - equipped, equipped)


def discard(game: Game, owner: Character, cards: list[Card]) -> None:
    """Discard cards from the owner's hand and equipment, all at one moment."""
    if not cards:
        return
    equipped = lift(owner, cards, game.discard_pile)
    if game.logging:
        game.log("discard", actor=owner.name, cards=labels(cards))
    if owner.hooks & AFTER_DISCARDING and owner.alive:
        for skill in owner.skills:
            skill.after_discarding(game, owner, cards)
    announce_loss(game, owner, len(cards), equipped)


def give(
    game: Game, giver: Character, receiver: Character, cards: list[Card], openly: bool = False
) -> None:
    """Move cards from the giver's hand or equipment to the receiver's hand."""
    for card in cards:
        if openly or holds(giver.equipment, card):
            receiver.shown.append(card)
        else:
            giver.shown.clear()  # onlookers cannot tell which card went
    equipped = _take_away(giver, cards)
    for card in cards:
        receiver.add_to_hand(card)
    receiver.lacks = 0
    if game.logging:
        game.log("gain", actor=receiver.name, source=giver.name, cards=labels(cards))
    announce_loss(game, giver, len(cards), equipped)


def lift_delayed(game: Game, holder: Character, card: Card) -> bool:
    """Move it from the judgement zone to the table, if it is there."""
    remaining: list[Play] = [play for play in holder.delayed if play.cards[0] is not card]
    if len(remaining) == len(holder.delayed):
        return False
    holder.delayed = remaining
    game.table.append(card)
    return True


def equip(game: Game, who: Character, card: Card) -> None:
    """Move it from the table into its slot, discarding the card that was there."""
    old = who.equipped(card.kind)
    pull(game.table, card)
    who.equipment.append(card)
    if old is None:
        who.refresh()
    else:
        discard(game, who, [old])


def discard_own(game: Game, who: Character, topic: Topic, about: Character, count: i64) -> None:
    """Order so many discards from hand or equipment, of the owner's choosing."""
    discard(game, who, ask_cards(game, who, topic, about, who.cards(), count, count))


def discard_card_of(game: Game, chooser: Character, topic: Topic, owner: Character) -> None:
    card = ask_card_of(game, chooser, topic, owner, owner.equipment, True)
    if card is not None:
        discard(game, owner, [card])


def take_card_of(game: Game, taker: Character, topic: Topic, owner: Character) -> None:
    card = ask_card_of(game, taker, topic, owner, owner.equipment, owner is not taker)
    if card is not None:
        give(game, owner, taker, [card])


def clear_pile(game: Game, owner: Character) -> None:
    """Discard the cards put on a general."""
    if game.logging and owner.pile:
        game.log("discard", actor=owner.name, cards=labels(owner.pile))
    game.discard_pile.extend(owner.pile)
    owner.pile.clear()


def strip_dead(game: Game, victim: Character) -> None:
    victim.pile.extend([play.cards[0] for play in victim.delayed])
    victim.delayed = []
    lift(victim, victim.cards(), victim.pile)
    clear_pile(game, victim)
