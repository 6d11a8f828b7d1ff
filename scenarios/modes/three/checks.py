"""Why a 3v3 scenario cannot be played."""

from collections.abc import Iterator

from scenarios.errors import Problem
from scenarios.language import tr
from scenarios.modes.pick_orders import accepted_forms
from scenarios.modes.sanguosha.starts import cards_dealt
from scenarios.modes.sanguosha.typed_cards import whole_deck
from scenarios.modes.three.layout import SEAT_SIDES
from scenarios.modes.three.rules import ThreeSchema
from scenarios.scenario import Scenario


def _lineup_problems(scenario: Scenario, sides: dict[str, ThreeSchema]) -> Iterator[Problem]:
    known = {row["id"] for row in scenario.content["generals"]}
    seen: set[str] = set()
    for side, rules in sides.items():
        key, lineup = f"{side}.lineup", rules.lineup or []
        if not lineup:
            yield Problem(tr("only one side has a fixed line-up; set both or neither"), key)
        elif len(lineup) != 3:
            yield Problem(
                tr("it names {} generals; give three: left, leader, right", len(lineup)), key
            )
        for general in lineup:
            if general not in known:
                yield Problem(
                    tr("the table of generals has no {}; add or replace it", general), key
                )
            elif general in (rules.banned or []):
                yield Problem(tr("{} is banned; field another, or lift the ban", general), key)
            elif general in seen:
                yield Problem(tr("{} is fielded twice; name six different generals", general), key)
            seen.add(general)


def _draft_problems(rules: ThreeSchema, pool: int) -> Iterator[Problem]:
    needed = rules.picks() + rules.all_bans()
    takes = tr("the order has {} picks", rules.picks())
    if rules.all_bans():
        takes += tr(", which with {} bans take {} generals", rules.all_bans(), needed)
    if rules.shown() < needed:
        yield Problem(
            tr(
                "{}, and generals_shown is {}; show more, or take fewer. For an order, {}",
                takes,
                rules.shown(),
                accepted_forms(),
            ),
            "pick_order",
        )
    elif needed > pool:
        yield Problem(
            tr(
                "{}, and the pool has {}; add generals, or take fewer. For an order, {}",
                takes,
                pool,
                accepted_forms(),
            ),
            "bans" if rules.picks() <= pool else "pick_order",
        )
    elif rules.shown() > pool:
        yield Problem(tr("the pool has {}; give {} to {}", pool, needed, pool), "generals_shown")


def problems_in(scenario: Scenario) -> Iterator[Problem]:
    warm, cool = ThreeSchema.of(scenario, "warm"), ThreeSchema.of(scenario, "cool")
    if warm.lineup or cool.lineup:
        yield from _lineup_problems(scenario, {"warm": warm, "cool": cool})
    else:
        pool, banned = {row["id"] for row in scenario.content["generals"]}, warm.banned or []
        yield from _draft_problems(warm, len(pool - set(banned)))
        for general in (each for each in banned if each not in pool):
            yield Problem(tr("the table of generals has no {}; leave it out", general), "banned")
    if warm.best_of % 2 == 0:
        yield Problem(
            tr("a series of an even length may be tied; give 1, 3, 5 and so on"), "best_of"
        )
    dealt = cards_dealt(scenario, SEAT_SIDES) + warm.second_move_bonus_cards
    if (cards := len(whole_deck(scenario.content))) < dealt + 2:
        yield Problem(
            tr(
                "the opening hands and the first draw need {} cards and the deck has {}; add "
                "cards, or lower starting_cards",
                dealt + 2,
                cards,
            ),
            "deck",
        )
