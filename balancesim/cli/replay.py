"""`balancesim replay`. Internal."""

from typing import Annotated

import typer

import balancesim
from balancesim.cli import output
from balancesim.cli.shared import (
    JsonOption,
    LangOption,
    LearnGamesOption,
    OverwriteOption,
    PluginOption,
    SeedOption,
    SetOption,
    option,
)
from balancesim.errors import RunError
from scenarios.language import tr

_FIND = "Pick a game: typical, longest, shortest, comeback, or one that this skill decided."
_TO = "Write a page on which to watch the game."


def command(
    source: Annotated[
        str,
        typer.Argument(metavar="RUN|SCENARIO", help="A run folder, a preset or a scenario file."),
    ],
    game: Annotated[str | None, option("--game", "N", "Which game, from 0. [default: 0]")] = None,
    find: Annotated[str | None, option("--find", "WHAT", _FIND)] = None,
    to: Annotated[str | None, option("--to", "FILE.html", _TO)] = None,
    overwrite: OverwriteOption = None,
    point: Annotated[
        str | None, option("--point", "N", "Which point of a run, from 0. [default: 0]")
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
        find=find,
        point=point,
        seed=seed,
        set=settings,
        learn_games=learn_games,
        lang=lang,
        plugins=plugins,
    )
    if replay.found:
        output.tell(tr("Game {}. {}", replay.game, replay.found))
    if to is not None:
        output.tell(tr("Wrote {}", replay.write(to, overwrite=bool(overwrite))))
    if as_json:
        output.write_json(*replay.events)
    elif to is None:
        output.show(game_log(replay, choose_language(lang)), wrap=False)
    if replay.error is not None:
        raise RunError(tr("Game {} broke here: {}", replay.game, replay.error))
