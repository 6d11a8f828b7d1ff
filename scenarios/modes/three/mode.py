"""The 3v3 commander mode, as the rest of the program sees it."""

from collections.abc import Sequence
from typing import Final

from scenarios.contract.learning import Forecaster, Learner
from scenarios.contract.mode import Event, Mode, Player
from scenarios.contract.suspense import LEAD, SUSPENSE_COLUMNS
from scenarios.description import Clock, Description, Pile, Text
from scenarios.errors import Problem
from scenarios.language import Lang
from scenarios.modes.sanguosha import words
from scenarios.modes.sanguosha.decks import DECK_3V3
from scenarios.modes.sanguosha.generals import GENERALS_3V3
from scenarios.modes.sanguosha.nouns import with_typed_ending
from scenarios.modes.sanguosha.piles import piles
from scenarios.modes.three import layout
from scenarios.modes.three.assumptions import assumptions
from scenarios.modes.three.checks import problems_in
from scenarios.modes.three.content import CARDS, HOUSE, SKILLS
from scenarios.modes.three.learner import LEARNER
from scenarios.modes.three.narration import ThreeNarrator
from scenarios.modes.three.rules import ThreeSchema
from scenarios.names import named
from scenarios.scenario import Scenario
from scenarios.settings.describing import members, shared_fields

_PICKING: Final = ("pick_hp", "pick_skill", "pick_threat")  # its drafters choose the generals


class ThreeMode(Mode):
    name = named("3v3", "Sanguosha 3v3", "三国杀·统率三军")
    game = words.GAME
    version = 3
    playout_turns = 2
    lesson_turns = 3
    unit_cells = words.UNIT_CELLS
    decisions = words.DECISIONS
    idle_weights = ("tower", "strike", "opening", "besieger", "npc", *_PICKING)
    idle_styles = ("pusher", "hunter", "farmer")
    sides = layout.SIDES
    seats = layout.SEAT_SIDES
    seat_names = layout.SLOTS
    rules = ThreeSchema
    tables = (GENERALS_3V3, DECK_3V3)
    text_tables = (
        SKILLS,
        CARDS,
        HOUSE,
    )
    clock = Clock(turn_seconds=8, action_seconds=5, response_seconds=3)

    def check(self, scenario: Scenario) -> list[Problem]:
        return [*problems_in(scenario), *CARDS.problems(scenario)]

    def describe(self, scenario: Scenario) -> Description:
        return Description(
            **shared_fields(self, scenario),
            reasons=with_typed_ending(layout.REASONS, scenario),
            slots=layout.SLOTS,
            roster=members(GENERALS_3V3, scenario.content[GENERALS_3V3.id], scenario),
            roster_noun=GENERALS_3V3.noun,
            columns=layout.columns(scenario) + SUSPENSE_COLUMNS + layout.series_columns(scenario),
            usable=SKILLS.usable(scenario) + HOUSE.usable(scenario),
            assumptions=assumptions(scenario, SKILLS.printed_owners(scenario)),
            notices=layout.series_notices(scenario) + LEARNER.notices(scenario),
            first_blood=Text(
                en="the other side's losing a character first", zh="对方率先有角色阵亡"
            ),
            lead=LEAD,
        )

    def piles(self, scenario: Scenario) -> Sequence[Pile]:
        return piles(scenario, self.describe(scenario))

    def player(self, scenario: Scenario) -> Player:
        from scenarios.modes.three.player import ThreePlayer
        from scenarios.modes.three.series import SeriesPlayer

        return SeriesPlayer(scenario) if layout.is_series(scenario) else ThreePlayer(scenario)

    def clock_decides_games(self, scenario: Scenario) -> bool:
        return bool(scenario.rules["time_limit_minutes"])

    def learner(self) -> Learner:
        return LEARNER

    def forecaster(self, scenario: Scenario) -> Forecaster | None:
        from scenarios.modes.three.player import ThreeForecaster

        return ThreeForecaster(scenario) if layout.is_drafted(scenario) else None

    def narrate(self, scenario: Scenario, events: list[Event], lang: Lang) -> list[str]:
        return self.commentator(scenario, lang).tell(events)

    def commentator(self, scenario: Scenario, lang: Lang) -> ThreeNarrator:
        return ThreeNarrator(scenario, self.describe(scenario), lang)


MODE: Final = ThreeMode()
