"""Putting a monster or an event on top of its deck by chance, to measure what meeting it does."""

from collections.abc import Sequence
from typing import Any

from scenarios.modes.xiaoyaoyou.piles import EARLY_ROUNDS
from scenarios.modes.xiaoyaoyou.tables import EVENTS
from simcore.errors import GameOver
from simcore.rng import FOCUS_STREAM, Rng
from simcore.xiaoyaoyou.game import START_STEP, Game
from simcore.xiaoyaoyou.rules.turn import advance


def deal_on_top(game: Game, table: str, seed: int, number: int) -> Sequence[str]:
    """Plays the early rounds. For each seat, the id that it was dealt, or nothing."""
    rng = Rng(seed, number, FOCUS_STREAM)
    chosen_round = 1 + rng.below(EARLY_ROUNDS)
    dealt = [""] * len(game.players)
    try:
        while not game.outcome.over:
            if game.step == START_STEP:
                player = game.current
                this_round = game.outcome.rounds + (player.seat == 0)
                if this_round > chosen_round:
                    break
                if this_round == chosen_round and player.alive and not player.tapped:
                    dealt[player.seat] = _any_on_top(game, table, rng)
            advance(game)
    except GameOver:
        pass
    return dealt


def _any_on_top(game: Game, table: str, rng: Rng) -> str:
    """A card that someone has looked at stays where it is."""
    deck: list[Any] = game.event_deck if table == EVENTS.id else game.monster_deck
    if not deck or (table != EVENTS.id and any(each.foresight for each in game.players)):
        return ""
    place = rng.below(len(deck))
    deck[place], deck[-1] = deck[-1], deck[place]
    return str(deck[-1].id)
