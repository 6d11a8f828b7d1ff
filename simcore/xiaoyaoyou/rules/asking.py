"""Puts questions to a player's strategy, and refuses answers that were not on offer."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.errors import IllegalChoiceError
from simcore.xiaoyaoyou.content import Card, Monster, holds
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.strategy import TO_DRAW


def refusal(player: Player, answer: object, options: object) -> IllegalChoiceError:
    return IllegalChoiceError(f"{player!r} chose {answer!r}, but the options were {options!r}")


def confirms(game: Game, player: Player, ask: i64, about: Character, amount: i64) -> bool:
    agreed = player.strategy.confirm(game, player, ask, about, amount)
    if agreed:
        game.outcome.responses += 1
    return agreed


def pick_character(
    game: Game, player: Player, ask: i64, amount: i64, options: list[Character]
) -> Character:
    if len(options) == 1:
        return options[0]
    answer = player.strategy.choose_character(game, player, ask, amount, options, False)
    if answer is None or not holds(options, answer):
        raise refusal(player, answer, options)
    return answer


def maybe_character(
    game: Game, player: Player, ask: i64, amount: i64, options: list[Character]
) -> Character | None:
    if len(options) == 0:
        return None
    answer = player.strategy.choose_character(game, player, ask, amount, options, True)
    if answer is not None and not holds(options, answer):
        raise refusal(player, answer, options)
    return answer


def pick_receiver(game: Game, player: Player, cards: i64) -> Player:
    """Any living player, to gain so many cards."""
    return pick_character(game, player, TO_DRAW, cards, game.leads()).player


def pick_card(game: Game, player: Player, ask: i64, about: Character, options: list[Card]) -> Card:
    if len(options) == 1:
        return options[0]
    answer = player.strategy.choose_card(game, player, ask, about, 0, options, False)
    if answer is None or not holds(options, answer):
        raise refusal(player, answer, options)
    return answer


def maybe_card(
    game: Game, player: Player, ask: i64, about: Character, amount: i64, options: list[Card]
) -> Card | None:
    if len(options) == 0:
        return None
    answer = player.strategy.choose_card(game, player, ask, about, amount, options, True)
    if answer is not None and not holds(options, answer):
        raise refusal(player, answer, options)
    return answer


def pick_monster(
    game: Game, player: Player, ask: i64, about: Character, options: list[Monster]
) -> Monster:
    if len(options) == 1:
        return options[0]
    answer = player.strategy.choose_monster(game, player, ask, about, options)
    if not holds(options, answer):
        raise refusal(player, answer, options)
    return answer
