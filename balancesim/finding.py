"""`replay --find`: picking a game by what happened in it. Internal."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Final

import polars as pl

from balancesim.errors import InputError
from reports.columns import USABLE
from reports.inputs import PointGames
from reports.points import Point
from scenarios.contract.mode import Event
from scenarios.description import Description, Named
from scenarios.language import tr
from scenarios.modes import playing
from scenarios.names import Vocabulary, named
from scenarios.scenario import Scenario

if TYPE_CHECKING:
    from scenarios.modes.watching import Course

GAMES_LOOKED_AT: Final = 1_000
_MOST_WATCHED: Final = 40
_KINDS: Final = (
    named("typical", "typical", "典型"),
    named("longest", "longest", "最长"),
    named("shortest", "shortest", "最短"),
    named("comeback", "comeback", "翻盘"),
)


@dataclass(frozen=True)
class Found:
    game: int
    why: str = ""
    event: int = 0  # the moment to look at


def wanted(name: str, description: Description) -> Named:
    """A kind of game; or a skill, card or house rule, by its counter."""
    bare = {each.id.partition(".")[2]: each.id for each in description.usable}
    skills = {each.label.zh: each.id for each in description.usable if each.id.startswith("skill.")}
    kinds = {word: kind.id for kind in _KINDS for word in (kind.id, kind.label.zh)}
    names = Vocabulary(
        "kind of game, or skill", [*_KINDS, *description.usable], bare | skills | kinds
    )
    return names.items[names.resolve(name.removeprefix("skill:").replace("skills.", "skill."))]


def find(what: Named, games: PointGames, scenario: Scenario, seed: int) -> Found:
    point = Point(games)
    if not point.usable:
        raise InputError(tr("There is no finished game to choose from."))
    if what.id in point.examples:
        lengths = point.distribution("minutes")
        minutes = lengths.percentile({"typical": 50, "longest": 100, "shortest": 0}[what.id])
        why = {
            "typical": tr(
                "A game of middling length among {:,}: about {:.0f} minutes.", point.usable, minutes
            ),
            "longest": tr(
                "The longest of {:,} games: about {:.0f} minutes.", point.usable, minutes
            ),
            "shortest": tr(
                "The shortest of {:,} games: about {:.0f} minutes.", point.usable, minutes
            ),
        }
        return Found(point.examples[what.id], why[what.id])
    if what.id == "comeback":
        return _comeback(games, scenario, seed)
    return _decided_by(what, games, scenario, seed)


def _won(games: PointGames, test: pl.Expr) -> list[tuple[int, int]]:
    """The first games that one side won alone, each with that side."""
    sides = {1 << side: side for side in range(len(games.description.sides))}
    winner = pl.col("winners").replace_strict(sides, default=None).alias("winner")
    found = games.games.with_columns(winner).filter(USABLE, pl.col("winner").is_not_null(), test)
    return found.select("game", "winner").head(GAMES_LOOKED_AT).collect().rows()


def _watched(
    scenario: Scenario, seed: int, won: Iterator[tuple[int, int]]
) -> Iterator[tuple[int, int, "Course"]]:
    from scenarios.modes.watching import Course, watchable  # it imports the engine

    player = watchable(scenario)
    for game, winner in islice(won, _MOST_WATCHED):
        course = Course(scenario, player)
        course.play(seed, game)
        yield game, winner, course


def _comeback(games: PointGames, scenario: Scenario, seed: int) -> Found:
    leader = pl.col("halfway_leader")
    turned = _won(games, (leader >= 0) & (leader != pl.col("winner")))
    depths = [
        (chances[winner], game, winner, place)
        for game, winner, course in _watched(scenario, seed, iter(turned))
        for chances, place in zip(course.chances, course.places, strict=True)
    ]
    if not depths:
        raise InputError(tr("In none of these games did the side ahead at halfway lose."))
    chance, game, winner, place = min(depths)
    side = games.description.sides[winner].label
    why = tr("A comeback: {} won, after its chance had sunk to {:.1%}.", side, max(chance, 0.001))
    return Found(game, why, max(place - 1, 0))


def _decided_by(what: Named, games: PointGames, scenario: Scenario, seed: int) -> Found:
    """The use that did most for the winner's chance, in the first games in which it had one."""
    description = games.description
    sides = {side.id: at for at, side in enumerate(description.sides)}
    sides |= {slot.id: slot.side for slot in description.slots}
    names = (what.id, what.id.partition(".")[2])

    def uses(events: list[Event], winner: int) -> list[int]:
        return [
            at
            for at, event in enumerate(events)
            if any(event.get(key) in names for key in ("skill", "action", "card", "rule"))
            and sides.get(event.get("actor") or "", winner) == winner
        ]

    won = (
        (game, winner)
        for game, winner in _won(games, pl.lit(True))
        if uses(playing.replay(scenario, seed, game).events, winner)
    )
    swings = [
        (after[winner] - before[winner], -game, winner, -at, before[winner])
        for game, winner, course in _watched(scenario, seed, won)
        for at in uses(course.events, winner)
        if (before := course.at_event.get(at)) and (after := course.around(at)[1])
    ]
    if not swings or max(swings)[0] <= 0:
        raise InputError(tr("In the games looked at, {} never helped the winner.", what.label))
    gain, game, winner, at, start = max(swings)
    why = tr(
        "{} won. From {} taking effect to the end of that move, its chance went from {:.0%} to "
        "{:.0%}.",
        description.sides[winner].label,
        what.label,
        start,
        start + gain,
    )
    return Found(-game, why, -at)
