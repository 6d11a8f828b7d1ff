"""`balancesim fit`. Internal."""

from typing import Annotated

import typer

from balancesim.cli import output
from balancesim.cli.shared import (
    JobsOption,
    JsonOption,
    LangOption,
    PluginOption,
    SeedOption,
    SetOption,
    VaryOption,
    option,
)

_SCENARIOS = (
    "Presets or scenario files of one mode. The fit suits them all; the first is checked on."
)
_ROUNDS = "Rounds of judging decisions and fitting prices to them. [default: 6]"
_DECISIONS = "Decisions that play-outs judge in each round. [default: 100,000]"
_POSITION_GAMES = "Games on which the worth of a position is fitted. [default: 30,000]"


def command(
    scenarios: Annotated[list[str], typer.Argument(metavar="SCENARIO...", help=_SCENARIOS)],
    to: Annotated[str, option("--to", "FILE.json", "Where to write the bot.")],
    vary: VaryOption = None,
    bot: Annotated[
        str | None,
        option("--bot", "BOT", "The bot to start from, and to beat. [default: the scenario's]"),
    ] = None,
    rounds: Annotated[str | None, option("--rounds", "N", _ROUNDS)] = None,
    decisions: Annotated[str | None, option("--decisions", "N", _DECISIONS)] = None,
    position_games: Annotated[str | None, option("--position-games", "N", _POSITION_GAMES)] = None,
    games: Annotated[
        str | None, option("--games", "N", "Fresh deals for the check. [default: 10,000]")
    ] = None,
    settings: SetOption = None,
    seed: SeedOption = None,
    plugins: PluginOption = None,
    jobs: JobsOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Learn the scripted bot's weights and tables from its own games.

    Fits what a position is worth to who wins, and each answer's price to how its play-outs went.
    """
    from balancesim.adapters.active import with_plugins
    from balancesim.fitting.fit import fit
    from balancesim.language import choose_language
    from reports.words import Words

    fitted = with_plugins(fit)(
        scenarios,
        to,
        vary or (),
        bot,
        (rounds, decisions, position_games),
        games=games,
        set=settings,
        seed=seed,
        plugins=plugins,
        jobs=jobs,
        lang=lang,
    )
    if as_json:
        output.write_json({"format": 1, "file": fitted.file, **fitted.notes()})
        return
    w = Words(choose_language(lang))
    score, even = w.estimate(fitted.check.score, "rate"), w.percent(fitted.check.even)
    output.write(
        w(
            f"On fresh deals it scores {score} against {fitted.against}; even is {even}.\n"
            f"Wrote {fitted.file}. To play with it: --set bots.all={fitted.file}\n",
            f"在新对局中，它对 {fitted.against} 的得分率为 {score}（均势为 {even}）。\n"
            f"已写入 {fitted.file}。使用方法：--set bots.all={fitted.file}\n",
        )
    )
