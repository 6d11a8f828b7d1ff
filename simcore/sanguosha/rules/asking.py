"""Questions to a character's strategy. An answer that was not on offer breaks the game."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.errors import IllegalChoiceError
from simcore.sanguosha.cards import NO_CARDS, Card, Play, holds
from simcore.sanguosha.character import Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.topic import Topic


def illegal(who: Character, question: str, answer: object) -> IllegalChoiceError:
    return IllegalChoiceError(f"{who.name} answered {question} with {answer!r}, which is illegal")


def ask_general(game: Game, who: Character, options: list[General]) -> General:
    if len(options) == 1:
        return options[0]
    answer = who.strategy.choose_general(game, who, options)
    if answer not in options:
        raise illegal(who, "the choice of a general", answer)
    return answer


def offers(plays: list[Play], wanted: Play) -> bool:
    for play in plays:
        if play is wanted:
            return True
    return False


def ask_play(
    game: Game, who: Character, topic: Topic, about: Character, plays: list[Play]
) -> Play | None:
    if not plays:
        return None
    answer = who.strategy.respond(game, who, topic, about, plays)
    if answer is not None and not offers(plays, answer):
        raise illegal(who, topic.id, answer)
    return answer


def _ask_character(
    game: Game,
    who: Character,
    topic: Topic,
    about: Character,
    options: list[Character],
    optional: bool,
) -> Character | None:
    answer = who.strategy.choose_character(game, who, topic, about, options, optional)
    if answer is None and optional:
        return None
    for option in options:
        if option is answer:
            return option
    raise illegal(who, topic.id, answer)


def ask_character(
    game: Game, who: Character, topic: Topic, about: Character, options: list[Character]
) -> Character:
    answer = None if len(options) == 1 else _ask_character(game, who, topic, about, options, False)
    return options[0] if answer is None else answer


def offer_character(
    game: Game, who: Character, topic: Topic, about: Character, options: list[Character]
) -> Character | None:
    """Like `ask_character`, but it may be declined."""
    return _ask_character(game, who, topic, about, options, True) if options else None


def _ask_cards(
    game: Game,
    who: Character,
    topic: Topic,
    about: Character,
    options: list[Card],
    least: i64,
    most: i64,
    optional: bool,
) -> list[Card]:
    answer = who.strategy.choose_cards(game, who, topic, about, options, least, most, optional)
    if optional and not answer:
        return NO_CARDS
    chosen: list[Card] = []
    for card in answer:
        if not holds(options, card) or holds(chosen, card):
            raise illegal(who, topic.id, answer)
        chosen.append(card)
    if not least <= len(chosen) <= most:
        raise illegal(who, topic.id, answer)
    return chosen


def ask_cards(
    game: Game,
    who: Character,
    topic: Topic,
    about: Character,
    options: list[Card],
    least: i64,
    most: i64,
) -> list[Card]:
    """From `least` to `most` of the options; all of them if there are too few."""
    count: i64 = len(options)
    if count <= least:
        return options.copy()
    return _ask_cards(game, who, topic, about, options, least, min(most, count), False)


def offer_cards(
    game: Game,
    who: Character,
    topic: Topic,
    about: Character,
    options: list[Card],
    least: i64,
    most: i64,
) -> list[Card]:
    """Like `ask_cards`, but none if it is declined or there are too few."""
    count: i64 = len(options)
    if count < least:
        return NO_CARDS
    return _ask_cards(game, who, topic, about, options, least, min(most, count), True)


def ask_order(game: Game, who: Character, topic: Topic, cards: list[Card]) -> list[Card]:
    if len(cards) < 2:
        return cards
    return _ask_cards(game, who, topic, who, cards, len(cards), len(cards), False)


def ask_card_of(
    game: Game, who: Character, topic: Topic, owner: Character, face_up: list[Card], hand_too: bool
) -> Card | None:
    """One of `face_up` or a random hand card; None if the owner has no such card."""
    unseen = owner.hand if hand_too else NO_CARDS
    return ask_card_among(game, who, topic, owner, face_up, unseen) if face_up or unseen else None


def ask_card_among(
    game: Game,
    who: Character,
    topic: Topic,
    owner: Character,
    face_up: list[Card],
    unseen: list[Card],
) -> Card:
    answer: Card | None = None
    hand = owner.hand
    if face_up:
        answer = who.strategy.choose_card_of(game, who, topic, owner, face_up, len(unseen) > 0)
        if not (len(unseen) > 0 if answer is None else holds(face_up, answer)):
            raise illegal(who, topic.id, answer)
    if answer is not None:
        return answer
    card = game.chance.pick(unseen)
    # A play-out deals the hand anew while the question is open.
    return card if owner.hand is hand else owner.hand[hand.index(card)]


def ask_option(
    game: Game, who: Character, topic: Topic, about: Character, options: list[str]
) -> i64:
    answer = who.strategy.choose_option(game, who, topic, about, options)
    if not 0 <= answer < len(options):
        raise illegal(who, topic.id, answer)
    return answer
