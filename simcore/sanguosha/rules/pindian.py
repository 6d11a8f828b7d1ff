"""拼点: two characters compare the ranks of a hand card each."""

from __future__ import annotations

from simcore.sanguosha.cards import Card
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Event
from simcore.sanguosha.moments import PINDIAN
from simcore.sanguosha.rules.asking import ask_cards
from simcore.sanguosha.rules.events import announce
from simcore.sanguosha.rules.zones import announce_loss, lift
from simcore.sanguosha.topic import Topic


def compare_cards(game: Game, starter: Character, other: Character, topic: Topic) -> list[Card]:
    """The starter's card and the other's. The caller clears them from the table."""
    game.conceal(starter)
    own = ask_cards(game, starter, topic, other, starter.hand, 1, 1)
    theirs = ask_cards(game, other, topic, starter, other.hand, 1, 1)
    game.disclose()
    first_loss = lift(game, starter, own, game.table)
    second_loss = lift(game, other, theirs, game.table)
    if game.logging:
        cards = [own[0].label(), theirs[0].label()]
        game.log("pindian", actor=starter.name, target=other.name, cards=cards)
    announce_loss(game, first_loss)
    announce_loss(game, second_loss)
    _announce_result(game, starter, other, own, theirs)
    _announce_result(game, other, starter, theirs, own)
    return own + theirs


def _announce_result(
    game: Game, who: Character, other: Character, own: list[Card], theirs: list[Card]
) -> None:
    if game.hears(who, PINDIAN):
        event = Event(PINDIAN, who, other)
        event.cards = own
        event.others = theirs
        event.flag = own[0].rank > theirs[0].rank
        announce(game, event)
