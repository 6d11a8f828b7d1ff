"""A finished game as one row of integers."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.xiaoyaoyou.game import Game

# After the standard columns and the line-up. One trial for each row of the monster table follows.
OWN_COLUMNS: Final = [
    "seat1_score",
    "seat2_score",
    "seat3_score",
    "margin",
    "shared_win",
    "early_elimination",
    "seat1_out_round",
    "seat2_out_round",
    "seat3_out_round",
    "deaths",
    "battles",
    "battles_won",
    "declines",
    "melees",
    "npcs_used",
]


def row(game: Game) -> list[i64]:
    values = game.outcome.row()
    for hero in game.lineup:
        values.append(hero.number)
    best: i64 = 0
    second: i64 = 0
    early: i64 = 0
    for player in game.players:
        values.append(player.score)
        second = max(second, min(best, player.score))
        best = max(best, player.score)
        if 0 < player.out_in_round < game.outcome.rounds:
            early = 1
    winners = game.outcome.winners
    values.append(best - second)
    values.append(1 if winners & (winners - 1) else 0)
    values.append(early)
    for player in game.players:
        values.append(player.out_in_round)
    values.append(game.deaths)
    values.append(game.battles)
    values.append(game.battles_won)
    values.append(game.declines)
    values.append(game.melees)
    values.append(game.npcs_used)
    values.extend(game.trials)
    return values
