"""`balancesim train`. Internal."""

from typing import Annotated, Any

import balancesim
from balancesim.cli.shared import ScenarioArgument, option, study_command


@study_command
def command(
    scenario: ScenarioArgument,
    bot: Annotated[
        str | None,
        option("--bot", "BOT", "The bot to start from, and to beat. [default: the scenario's]"),
    ] = None,
    weights: Annotated[
        list[str] | None, option("--weight", "NAME", "Fit only this weight. Repeatable.")
    ] = None,
    generations: Annotated[
        str | None, option("--generations", "N", "Rounds of the search. [default: 25]")
    ] = None,
    population: Annotated[
        str | None, option("--population", "N", "Candidates a generation. [default: 16]")
    ] = None,
    trial_games: Annotated[
        str | None,
        option("--trial-games", "N", "Deals a candidate, played on every side. [default: 400]"),
    ] = None,
    step: Annotated[
        str | None, option("--step", "SPREAD", "The first spread: 0.3 is about 30%. [default: 0.3]")
    ] = None,
    to: Annotated[
        str | None, option("--to", "FILE.json", "Write the weights here, besides the run folder.")
    ] = None,
    **options: Any,
) -> "balancesim.Result":
    """Fit the scripted bot's weights to a scenario.

    Searches by self-play, then checks the result against the starting bot on --games fresh deals.
    """
    return balancesim.train(
        scenario,
        bot=bot,
        weights=weights or (),
        generations=generations,
        population=population,
        trial_games=trial_games,
        step=step,
        to=to,
        **options,
    )
