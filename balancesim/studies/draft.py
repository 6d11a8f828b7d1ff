"""Which pick order is fairest? Internal."""

import os
from collections.abc import Sequence
from typing import Any, Final, Unpack

from pydantic import Field

from balancesim.commandline import repeated
from balancesim.errors import InputError
from balancesim.options import DEFAULT_GAMES, Options, PathLike, listed
from balancesim.result import Result
from balancesim.store.manifest import Outline, Sample
from balancesim.studies.ban_advice import BANNED, advise
from balancesim.studies.game_numbers import CONFIRMING, MEASURING, RACING
from balancesim.studies.grids import Vary, grid_points, todays_values
from balancesim.studies.launch import Launch
from balancesim.studies.order_search import finalists, race, shortlist
from balancesim.studies.seating import seated
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from reports.points import Point
from reports.stats.drafts import BALANCED, FIRST_PICKER, RACE, SECOND_SEED, UNEQUAL
from reports.stats.estimates import Estimate
from scenarios.contract.registry import get_mode
from scenarios.description import Text, Value
from scenarios.errors import located
from scenarios.language import tr
from scenarios.modes.pick_orders import (
    NAMED_ORDERS,
    ban_steps,
    letters,
    order_error,
    read_order,
    written,
)
from scenarios.scenario import Scenario
from scenarios.settings.bots import CASUAL, DEFAULT_BOT
from scenarios.settings.changes import apply_settings
from scenarios.settings.options import parse_count

MAX_ORDERS: Final = 40
MAX_SEARCHED_PICKS: Final = 18
_ORDER: Final = "pick_order"
_TOSSED: Final[dict[str, Value]] = {"first_pick": "random", "first_move": "random"}
_SECOND_LESSON_SEED: Final = 1
_BETTER: Final = (DEFAULT_BOT, "planner")  # a bot and a drafter
_WEAKER: Final = (CASUAL, "greedy")
MAX_BANS: Final = 8


def _varied(session: Session, point: int, changes: dict[str, Value], lesson_seed: int = 0) -> int:
    scenario = apply_settings(session.scenario(point), changes)
    return session.add(scenario, session.settings(point) | changes, lesson_seed=lesson_seed)


def _drafters(session: Session, point: int, *kinds: str) -> dict[str, Value]:
    sides = session.description(point).sides
    return {f"{side.id}.drafter": kind for side, kind in zip(sides, kinds, strict=True)}


def _unequal_matches(session: Session, played: list[int]) -> dict[str, list[int]]:
    """Each format with a better and a weaker player, each way round. Both know the same values."""
    groups: dict[str, list[int]] = {}
    for purpose, players in zip(UNEQUAL, ((_BETTER, _WEAKER), (_WEAKER, _BETTER)), strict=True):
        bots, drafters = zip(*players, strict=True)
        for point in played:
            drafted = _varied(session, point, _drafters(session, point, *drafters))
            match = seated(session.scenario(drafted), bots)
            settings = session.settings(drafted) | match.settings
            groups.setdefault(purpose, []).append(session.add_trial(match.scenario, settings))
    return groups


class PickOrders(Study):
    kind = "draft"
    search: bool
    bans: int = 0  # the most further standing bans to advise
    today: dict[str, Value] = Field(default_factory=dict)  # of the settings that are varied

    def conduct(self, session: Session) -> Outline:
        played = list(session.points)
        details: dict[str, Any] = {"today": self.today}
        supporting: dict[str, list[Sample]] = {}
        if self.search:
            details["search"], supporting[RACE] = self._search(session, played)
        balanced = [_varied(session, point, _TOSSED) for point in played]
        groups = {BALANCED: balanced}
        details["drafters"] = self._add_drafters(session, groups)
        groups |= _unequal_matches(session, played)
        if self.bans:
            details["bans"], groups["bans"] = self._advise_bans(session, balanced[0])
        if self.search:
            groups[SECOND_SEED] = [_varied(session, p, {}, _SECOND_LESSON_SEED) for p in balanced]

        def outline(samples: list[Sample]) -> Outline:
            beside = {
                purpose: session.samples(points, samples[0].games, samples[0].start)
                for purpose, points in groups.items()
            }
            return Outline(points=samples, supporting=beside | supporting, details=details)

        raced = sum(sample.games for sample in supporting.get(RACE, []))
        session.expect(raced + len(played) * (1 + len(groups)) * (session.terms.games or 0))
        result = session.measure(played, CONFIRMING if self.search else MEASURING, outline)
        session.play([sample for purpose in groups for sample in result.supporting[purpose]])
        return result

    def _advise_bans(self, session: Session, point: int) -> tuple[list[dict[str, Any]], list[int]]:
        session.tell(Text(en="Trying a ban on each general.", zh="正在逐一试验禁用各武将。"))
        skilled = _varied(session, point, _drafters(session, point, _BETTER[1], _BETTER[1]))
        scenario, description = session.scenario(skilled), session.description(skilled)
        lists = advise(scenario, description, self.bans, session.terms.seed)
        longer = [_varied(session, skilled, {BANNED: each[BANNED]}) for each in lists[1:]]
        return lists, [skilled, *longer]

    def _add_drafters(self, session: Session, groups: dict[str, list[int]]) -> dict[str, str]:
        """Adds the balanced points under each drafter. Returns each one's group, weakest first."""
        balanced = groups[BALANCED]
        scenario, description = session.scenario(balanced[0]), session.description(balanced[0])
        sides = [side.id for side in description.sides]
        kinds = next(rule.choices for rule in description.parameters if rule.id == "drafter")
        found = {}
        for kind in reversed([each.id for each in kinds]):
            is_own = all(scenario.rule("drafter", side) == kind for side in sides)
            found[kind] = BALANCED if is_own else f"drafter.{kind}"
            if not is_own:
                changes: dict[str, Value] = {f"{side}.drafter": kind for side in sides}
                groups[found[kind]] = [_varied(session, point, changes) for point in balanced]
        return found

    def _search(self, session: Session, played: list[int]) -> tuple[dict[str, Any], list[Sample]]:
        """Adds the finalists to `played`. Returns the search's details and its race."""
        base = played[0]
        scenario = session.scenario(base)
        forecaster = get_mode(scenario.mode).forecaster(scenario)
        assert forecaster is not None
        picks = len(letters(str(scenario.rules[_ORDER]))) // 2
        session.tell(
            Text(
                en=f"Scoring every order that gives each side {picks} picks.",
                zh=f"正在为双方各选 {picks} 人的所有顺序打分。",
            )
        )
        scored = shortlist(forecaster, picks, session.terms.seed)
        orders = list(scored.forecasts)
        points = [_varied(session, base, {_ORDER: written(order)} | _TOSSED) for order in orders]
        samples: dict[int, Sample] = {}

        def measure(field: list[int], games: int) -> list[Estimate]:
            stage = session.samples([points[each] for each in field], games, RACING)
            samples.update(zip(field, stage, strict=True))
            return [Point(games)[FIRST_PICKER] for games in session.play(stage)]

        survivors = race(len(orders), session.terms.games or DEFAULT_GAMES, measure)
        places = []
        for order in finalists([orders[each] for each in survivors]):
            given = [letters(str(session.settings(point)[_ORDER])) for point in played]
            if order not in given:
                played.append(_varied(session, base, {_ORDER: written(order)}))
            places.append(given.index(order) if order in given else len(given))
        details = {
            "picks": picks,
            "orders_scored": scored.orders,
            "forecasts": list(scored.forecasts.values()),
            "survivors": survivors,
            "fairest": places[0],
        }
        return details, [samples[each] for each in range(len(orders))]


def _point(scenario: Scenario, text: str) -> GivenPoint:
    """Orders are compared on the same generals, so each must fit what the scenario shows."""
    with located(source="--order"):
        order = read_order(text)
        picks, usual = len(letters(order)), len(letters(str(scenario.rules[_ORDER])))
        if picks != usual and scenario.rules.get("generals_shown") is None:
            raise order_error(
                text,
                tr(
                    "has {} picks, and the scenario's draft has {} (--set pick_order or "
                    "generals_shown changes that)",
                    picks,
                    usual,
                ),
            )
    return GivenPoint(apply_settings(scenario, {_ORDER: order}, "--order"), {_ORDER: order})


def _crossed(
    orders: list[GivenPoint], vary: Vary, where: Sequence[str], are_given: bool
) -> tuple[list[GivenPoint], list[str]]:
    points = []
    for order in orders:
        grid, arguments = grid_points(order.scenario, vary, where)
        points += [GivenPoint(each.scenario, order.settings | each.settings) for each in grid]
    if are_given and _ORDER in grid[0].settings:
        raise InputError(tr("Give the orders with --order or with --vary pick_order, and not both"))
    if len(points) > MAX_ORDERS:
        raise InputError(
            tr("--vary: that makes {} formats; give at most {}", len(points), MAX_ORDERS)
        )
    if not all(get_mode(each.scenario.mode).forecaster(each.scenario) for each in points):
        raise InputError(tr("--vary: fixed line-ups leave no draft to study; try sweep"))
    return points, arguments


def _usual_orders(scenario: Scenario, alone: bool) -> list[str]:
    if ban_steps(str(scenario.rules[_ORDER])):
        return [str(scenario.rules[_ORDER])]
    own = letters(str(scenario.rules[_ORDER]))
    named = [] if alone else [order for order in NAMED_ORDERS.values() if len(order) == len(own)]
    return [written(order) for order in dict.fromkeys([own, *named])]


def draft(
    scenario: PathLike,
    orders: Sequence[str] = (),
    *,
    search: bool = False,
    vary: Vary = (),
    where: Sequence[str] = (),
    suggest_bans: int | str | None = None,
    **options: Unpack[Options],
) -> Result:
    """Measure the first picker's edge under each order; with `search`, look for the fairest.

    With `vary`, each order is played at every point of that grid.
    """
    launch = Launch(options)
    loaded = launch.load(scenario)
    if get_mode(loaded.mode).forecaster(loaded) is None:
        raise InputError(
            tr(
                "{} has no draft to study; give 3v3, or a scenario that extends it and has no "
                "fixed line-ups",
                scenario,
            )
        )
    given = [str(order) for order in listed(orders)]
    if len(given) > MAX_ORDERS:
        raise InputError(tr("--order: give at most {} orders, or try --search", MAX_ORDERS))
    points = [
        _point(loaded, order) for order in given or _usual_orders(loaded, search or bool(vary))
    ]
    if search and (vary or any(ban_steps(str(each.settings[_ORDER])) for each in points)):
        raise InputError(tr("--search takes neither --vary nor bans inside an order; give --order"))
    picks = len(letters(str(points[0].settings[_ORDER])))
    if search and (picks % 2 or picks > MAX_SEARCHED_PICKS):
        raise InputError(
            tr(
                "--search: it needs an even number of picks, up to {}, and this draft has {}; "
                "change pick_order",
                MAX_SEARCHED_PICKS,
                picks,
            )
        )
    arguments = [os.fspath(scenario), *repeated("--order", given), *["--search"] * search]
    if vary or where:
        points, varied = _crossed(points, vary, where, bool(given))
        arguments += varied
    bans = 0 if suggest_bans is None else parse_count(suggest_bans, "--suggest-bans", 0, MAX_BANS)
    arguments += ["--suggest-bans", str(bans)] * bool(bans)
    refuse_too_many((6 * len(points) + bans) * (launch.terms.games or 0))
    today = todays_values(loaded, points) | {_ORDER: written(str(loaded.rules[_ORDER]))}
    return launch.start(PickOrders(search=search, bans=bans, today=today), points, arguments)
