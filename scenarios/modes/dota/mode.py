"""The DOTA mode, as the rest of the program sees it."""

from collections.abc import Sequence
from typing import Final

from scenarios.contract.mode import Event, Mode, Player
from scenarios.contract.readings import TableReading
from scenarios.contract.suspense import LEAD, SUSPENSE_COLUMNS
from scenarios.description import Description, Pile, Text
from scenarios.errors import Problem
from scenarios.language import Lang
from scenarios.modes.dota import layout
from scenarios.modes.dota.assumptions import assumptions, other_npcs
from scenarios.modes.dota.checks import problems_in
from scenarios.modes.dota.content import CARDS, HOUSE, NPCS, SKILLS, roster_rows
from scenarios.modes.dota.narration import DotaNarrator
from scenarios.modes.dota.rules import MAX_TEAM_SIZE, DotaSchema
from scenarios.modes.sanguosha import words
from scenarios.modes.sanguosha.decks import STANDARD_DECK
from scenarios.modes.sanguosha.generals import STANDARD_GENERALS
from scenarios.modes.sanguosha.nouns import with_typed_ending
from scenarios.modes.sanguosha.piles import piles
from scenarios.names import named
from scenarios.scenario import Scenario
from scenarios.settings.describing import members, shared_fields


class DotaMode(Mode):
    name = named("dota", "Sanguosha DOTA", "三国杀 DOTA 模式")
    game = words.GAME
    version = 3
    playout_turns = 3
    lesson_turns = 4
    unit_cells = words.UNIT_CELLS
    decisions = words.DECISIONS
    idle_weights = ("leader_hp", "initiative")
    sides = layout.SIDES
    seats = layout.seat_sides(MAX_TEAM_SIZE)
    seat_names = layout.slots(MAX_TEAM_SIZE)
    rules = DotaSchema
    tables = (STANDARD_GENERALS, NPCS, STANDARD_DECK)
    text_tables = (
        SKILLS,
        CARDS,
        HOUSE,
    )

    def check(self, scenario: Scenario) -> list[Problem]:
        return [*problems_in(scenario), *CARDS.problems(scenario)]

    def describe(self, scenario: Scenario) -> Description:
        rules = DotaSchema.of(scenario)
        return Description(
            **shared_fields(self, scenario),
            reasons=with_typed_ending(layout.REASONS, scenario),
            slots=layout.slots(rules.team_size),
            roster=members(STANDARD_GENERALS, roster_rows(scenario), scenario),
            roster_noun=STANDARD_GENERALS.noun,
            columns=layout.columns(scenario) + SUSPENSE_COLUMNS,
            usable=SKILLS.usable(scenario) + HOUSE.usable(scenario),
            assumptions=assumptions(scenario, SKILLS.printed_owners(scenario)),
            notices=[],
            first_blood=Text(en="forcing the first retreat", zh="率先迫使对方撤退"),
            lead=LEAD,
        )

    def table_readings(self, scenario: Scenario) -> list[TableReading]:
        return other_npcs(scenario.content[NPCS.id]) if scenario.rules["npc_count"] else []

    def piles(self, scenario: Scenario) -> Sequence[Pile]:
        return piles(scenario, self.describe(scenario))

    def deals_to_any_side(self, scenario: Scenario) -> bool:
        return not (scenario.rules["red_kingdom"] or scenario.rules["blue_kingdom"])

    def player(self, scenario: Scenario) -> Player:
        from scenarios.modes.dota.player import DotaPlayer

        return DotaPlayer(scenario)

    def narrate(self, scenario: Scenario, events: list[Event], lang: Lang) -> list[str]:
        return self.commentator(scenario, lang).tell(events)

    def commentator(self, scenario: Scenario, lang: Lang) -> DotaNarrator:
        return DotaNarrator(scenario, self.describe(scenario), lang)


MODE: Final = DotaMode()
