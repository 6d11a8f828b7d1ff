"""`balancesim skill`. Internal."""

from typing import Annotated

import typer

import balancesim
from balancesim.cli import output
from balancesim.cli.shared import (
    FAILED,
    JobsOption,
    JsonOption,
    LangOption,
    PluginOption,
    SeedOption,
    SetOption,
    option,
)


def command(
    text: Annotated[
        str, typer.Argument(metavar="TEXT", help="A skill as it would be printed, in quotes.")
    ],
    scenario: Annotated[
        str, option("--scenario", "SCENARIO", "A preset or a scenario file. [default: dota]")
    ] = "dota",
    games: Annotated[
        str | None, option("--games", "N", "Deals, each played twice. [default: 2,000]")
    ] = None,
    settings: SetOption = None,
    seed: SeedOption = None,
    plugins: PluginOption = None,
    lang: LangOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """What would this skill do, and what is it worth?

    Says how the text was read, shows it in a game, and plays the same deals with and without it.
    """
    trial = balancesim.skill(
        text, scenario, games=games, seed=seed, set=settings, jobs=jobs, lang=lang, plugins=plugins
    )
    if as_json:
        output.write_json(trial.json() | {"warnings": output.warnings_told})
    else:
        output.show(trial)
    if trial.errors:
        raise typer.Exit(FAILED)
