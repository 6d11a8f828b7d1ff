"""Why a 3v3 scenario cannot be played."""

from collections.abc import Iterator

from scenarios.errors import Problem
from scenarios.modes.pick_orders import ACCEPTED_FORMS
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
            yield Problem("only one side has a fixed line-up; set both or neither", key)
        elif len(lineup) != 3:
            yield Problem(f"it names {len(lineup)} generals; give three: left, leader, right", key)
        for general in lineup:
            if general not in known:
                yield Problem(f"the table of generals has no {general}; add or replace it", key)
            elif general in (rules.banned or []):
                yield Problem(f"{general} is banned; field another, or lift the ban", key)
            elif general in seen:
                yield Problem(f"{general} is fielded twice; name six different generals", key)
            seen.add(general)


def _draft_problems(rules: ThreeSchema, pool: int) -> Iterator[Problem]:
    needed = rules.picks() + rules.all_bans()
    takes = f"the order has {rules.picks()} picks"
    if rules.all_bans():
        takes += f", which with {rules.all_bans()} bans take {needed} generals"
    if rules.shown() < needed:
        yield Problem(
            f"{takes}, and generals_shown is {rules.shown()}; show more, or take fewer. "
            f"For an order, {ACCEPTED_FORMS}",
            "pick_order",
        )
    elif needed > pool:
        yield Problem(
            f"{takes}, and the pool has {pool} generals; add some, or take fewer. "
            f"For an order, {ACCEPTED_FORMS}",
            "bans" if rules.picks() <= pool else "pick_order",
        )
    elif rules.shown() > pool:
        yield Problem(f"the pool has {pool} generals; give {needed} to {pool}", "generals_shown")


def problems_in(scenario: Scenario) -> Iterator[Problem]:
    warm, cool = ThreeSchema.of(scenario, "warm"), ThreeSchema.of(scenario, "cool")
    if warm.lineup or cool.lineup:
        yield from _lineup_problems(scenario, {"warm": warm, "cool": cool})
    else:
        pool, banned = {row["id"] for row in scenario.content["generals"]}, warm.banned or []
        yield from _draft_problems(warm, len(pool - set(banned)))
        for general in (each for each in banned if each not in pool):
            yield Problem(f"the table of generals has no {general}; leave it out", "banned")
    if warm.best_of % 2 == 0:
        yield Problem("a series of an even length may be tied; give 1, 3, 5 and so on", "best_of")
    dealt = cards_dealt(scenario, SEAT_SIDES) + warm.second_move_bonus_cards
    if (cards := len(whole_deck(scenario.content))) < dealt + 2:
        yield Problem(
            f"the opening hands and the first draw need {dealt + 2} cards and the deck has "
            f"{cards}; add cards, or lower starting_cards",
            "deck",
        )
