"""Answering a card: Jinks, Slashes played, and chains of Nullification."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.sanguosha.cards import NULLIFICATION, Card, Play, bit
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Use
from simcore.sanguosha.rules.asking import ask_play
from simcore.sanguosha.rules.plays import (
    hand_in,
    log_play,
    may_produce,
    plays_of,
    with_cards_chosen,
)
from simcore.sanguosha.rules.zones import clear_cards
from simcore.sanguosha.skill import SUPPLY
from simcore.sanguosha.topic import DODGING, NULLIFYING, Topic


def ask_response(
    game: Game, who: Character, kind: i64, topic: Topic, about: Character, used: bool
) -> Play | None:
    """Ask for a card of this kind. One that is given stays on the table for the caller."""
    play = ask_play(game, who, topic, about, plays_of(game, who, kind))
    if play is None:
        return None
    play = with_cards_chosen(game, who, play, about)
    game.outcome.responses += 1
    if game.logging:
        log_play(game, "respond", who, play, [about])
    hand_in(game, who, play, used)
    return play


def answers(
    game: Game, who: Character, kind: i64, topic: Topic, about: Character, with_armour: bool = True
) -> bool:
    """Whether `who` meets a demand for a Jink or a Slash, by a skill or else with a card."""
    if who.is_objective or not who.alive:
        return False
    if who.hooks & SUPPLY:
        for skill in who.skills:
            if (with_armour or not skill.is_armour) and skill.supply(game, who, kind):
                return True
    play = ask_response(game, who, kind, topic, about, topic is DODGING)
    if play is None:
        who.lacks |= bit(kind)
        return False
    clear_cards(game, play.cards)
    return True


def _first_nullification(game: Game, target: Character) -> Play | None:
    for character in game.living:
        if may_produce(character, NULLIFICATION):
            play = ask_response(game, character, NULLIFICATION, NULLIFYING, target, True)
            if play is not None:
                return play
    return None


def is_nullified(game: Game, use: Use, target: Character) -> bool:
    """Open the window for one target, and a new one against each Nullification used."""
    use.cancelled = False
    play = _first_nullification(game, target) if use.nullifiable else None
    if play is None:
        return False
    spent: list[Card] = []
    while play is not None:
        use.cancelled = not use.cancelled
        spent.extend(play.cards)
        play = _first_nullification(game, target)
    clear_cards(game, spent)
    if use.cancelled and game.logging:
        game.log("nullified", card=use.play.card_id(), target=target.name)
    return use.cancelled
