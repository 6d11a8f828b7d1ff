"""`balancesim replay`. Internal."""

from typing import Annotated

import typer

import balancesim
from balancesim.cli import output
from balancesim.cli.shared import (
    JsonOption,
    LangOption,
    LearnGamesOption,
    PluginOption,
    SeedOption,
    SetOption,
    option,
)
from balancesim.errors import RunError


def command(
    source: Annotated[
        str, typer.Argument(metavar="RUN|SCENARIO", help="A run folder, a preset or a TOML file.")
    ],
    game: Annotated[str, option("--game", "N", "Which game, from 0. [default: 0]")] = "0",
    point: Annotated[
        str | None, option("--point", "P", "Which point of a run, from 0. [default: 0]")
    ] = None,
    seed: SeedOption = None,
    settings: SetOption = None,
    learn_games: LearnGamesOption = None,
    plugins: PluginOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """What happened in that game?"""
    from balancesim.language import choose_language
    from balancesim.views.replay import game_log

    replay = balancesim.replay(
        source,
        game,
        point=point,
        seed=seed,
        set=settings,
        learn_games=learn_games,
        lang=lang,
        plugins=plugins,
    )
    if as_json:
        output.write_json(*replay.events)
    else:
        output.show(game_log(replay, choose_language(lang)), wrap=False)
    if replay.error is not None:
        raise RunError(f"Game {replay.game} broke here: {replay.error}")
