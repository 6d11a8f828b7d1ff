"""Putting bots in a scenario's seats, for the studies that match them. Internal."""

from collections.abc import Callable, Sequence

from balancesim.errors import InputError
from balancesim.studies.study import GivenPoint
from reports.stats.matches import seatings
from scenarios.contract.registry import get_mode
from scenarios.description import Value
from scenarios.errors import quoted
from scenarios.language import tr
from scenarios.scenario import Bot, Scenario, Style
from scenarios.settings.bots import DEFAULT_BOT, resolve_bot
from scenarios.settings.changes import with_bots
from scenarios.settings.keys import ALL


def bot_named(scenario: Scenario, name: str) -> tuple[Scenario, Bot]:
    """The bot, and the scenario with any weights file read into it."""
    played = with_bots(scenario, {ALL.id: name})
    return scenario.model_copy(update={"styles": played.styles}), played.bots[ALL.id]


def seated(scenario: Scenario, bots: Sequence[str]) -> GivenPoint:
    """A bot for each side, in order."""
    sides = [side.id for side in get_mode(scenario.mode).sides]
    players = dict(zip(sides, bots, strict=True))
    return GivenPoint(
        with_bots(scenario, players), {f"bots.{side}": bot for side, bot in players.items()}
    )


def match(
    add: Callable[[Scenario, dict[str, Value]], int], scenario: Scenario, style: Style, against: str
) -> list[int]:
    """The points at which a new style takes each side in turn."""
    name = "trained"
    while name in scenario.styles:
        name += "_again"
    entered = scenario.model_copy(update={"styles": scenario.styles | {name: style}})
    points = (
        seated(entered, [(name, against)[bot] for bot in seating])
        for seating in seatings(0, 1, len(get_mode(scenario.mode).sides))
    )
    return [add(point.scenario, point.settings) for point in points]


def refuse_untrainable(scenario: Scenario, bot: Bot) -> None:
    """A weights file holds weights alone, so any other difference would be taken for a gain."""
    plain = resolve_bot(get_mode(scenario.mode), scenario.styles, DEFAULT_BOT)
    if bot.kind != DEFAULT_BOT or bot.mistake_rate != plain.mistake_rate:
        raise InputError(
            tr(
                "--bot: {} differs from {} by more than weights, so it cannot be trained; give "
                "{}, a style of weights, or a weights file",
                quoted(bot.name),
                DEFAULT_BOT,
                DEFAULT_BOT,
            )
        )
