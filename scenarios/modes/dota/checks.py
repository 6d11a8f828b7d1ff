"""Why a DOTA scenario cannot be played."""

from collections.abc import Iterator

from scenarios.errors import Problem
from scenarios.language import tr
from scenarios.modes.dota.content import NPCS, pool_rows
from scenarios.modes.dota.layout import seat_sides
from scenarios.modes.dota.rules import DotaSchema
from scenarios.modes.sanguosha.starts import cards_dealt
from scenarios.modes.sanguosha.typed_cards import whole_deck
from scenarios.scenario import Scenario


def _key(scenario: Scenario, side: str, rule: str) -> str:
    return f"{side}.{rule}" if rule in scenario.side_rules.get(side, {}) else rule


def _pool_problems(scenario: Scenario, red: DotaSchema, blue: DotaSchema) -> Iterator[Problem]:
    pool = pool_rows(scenario)
    if isinstance(red.pool, list):
        found = {row["id"] for row in pool}
        if gone := [general for general in red.pool if general not in found]:
            yield Problem(
                tr("the table of generals has no {}; add or drop it", ", ".join(gone)), "pool"
            )
        elif len(found) < len(red.pool):
            twice = next(general for general in red.pool if red.pool.count(general) > 1)
            yield Problem(tr("{} is listed twice; list it once", twice), "pool")
    kingdoms = {"red_kingdom": red.red_kingdom, "blue_kingdom": red.blue_kingdom}
    if not any(kingdoms.values()):
        needed = red.team_size * (red.generals_dealt + blue.generals_dealt)
        if len(pool) < needed:
            yield Problem(
                tr(
                    "the deal needs {} generals and the pool has {}; add generals, or lower "
                    "generals_dealt or team_size",
                    needed,
                    len(pool),
                ),
                "pool",
            )
        return
    if red.red_kingdom == red.blue_kingdom:
        yield Problem(tr("both sides have {}; give each its own", red.red_kingdom), "blue_kingdom")
    for key, kingdom in kingdoms.items():
        size = sum(row["kingdom"] == kingdom for row in pool)
        if kingdom is None:
            yield Problem(
                tr("in a kingdom war both sides have a kingdom; set both or neither"), key
            )
        elif size < red.team_size:
            yield Problem(
                tr(
                    "the pool has {} of {} and the team needs {} generals; add some, try "
                    "pool=all, or lower team_size",
                    size,
                    kingdom,
                    red.team_size,
                ),
                key,
            )


def problems_in(scenario: Scenario) -> Iterator[Problem]:
    red, blue = DotaSchema.of(scenario, "red"), DotaSchema.of(scenario, "blue")
    yield from _pool_problems(scenario, red, blue)
    for side, rules in (("red", red), ("blue", blue)):
        if rules.team_size % rules.seats_per_player:
            divisors = [str(n) for n in range(1, rules.team_size + 1) if rules.team_size % n == 0]
            yield Problem(
                tr(
                    "it must divide the team of {}; give {}",
                    rules.team_size,
                    tr(" or ").join(divisors),
                ),
                _key(scenario, side, "seats_per_player"),
            )
    keys = [(seat, f"bots.{seat}") for seat in scenario.bots]
    keys += [(seat, f"{seat}.{rule}") for seat, own in scenario.side_rules.items() for rule in own]
    for seat, key in keys:
        if seat[-1].isdigit() and int(seat[-1]) > red.team_size:
            yield Problem(tr("a team of {} has no such seat; drop it", red.team_size), key)
    if red.npc_count > (npcs := len(scenario.content[NPCS.id])):
        yield Problem(
            tr("the table has only {} NPCs; add some, or give 0 to {}", npcs, npcs), "npc_count"
        )
    dealt = cards_dealt(scenario, seat_sides(red.team_size))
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
