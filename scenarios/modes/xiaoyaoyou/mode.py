"""Xiaoyaoyou for three players, as the rest of the program sees it."""

from collections.abc import Sequence
from typing import Final

from scenarios.contract.mode import Event, Mode, Player
from scenarios.contract.readings import TableReading
from scenarios.contract.suspense import LEAD, SUSPENSE_COLUMNS
from scenarios.description import Description, Parameter, Pile, Text
from scenarios.errors import Problem
from scenarios.language import Lang
from scenarios.modes.xiaoyaoyou import layout, words
from scenarios.modes.xiaoyaoyou.assumptions import assumptions
from scenarios.modes.xiaoyaoyou.beginner import BEGINNER_NOTICE, other_subsets
from scenarios.modes.xiaoyaoyou.checks import problems_in
from scenarios.modes.xiaoyaoyou.content import dealable
from scenarios.modes.xiaoyaoyou.narration import Narrator
from scenarios.modes.xiaoyaoyou.piles import piles
from scenarios.modes.xiaoyaoyou.rules import XiaoyaoyouSchema
from scenarios.modes.xiaoyaoyou.tables import CARDS, CHARACTERS, EVENTS, MONSTERS
from scenarios.modes.xiaoyaoyou.texts import (
    EVENT_TEXTS,
    HOUSE_RULES,
    MONSTER_COLUMNS,
    PET_TEXTS,
    SKILLS,
)
from scenarios.names import named
from scenarios.scenario import Scenario
from scenarios.settings.describing import members, shared_fields

_ADVANCED_ONLY = {"pet_limit", "hinderer_cards", "death_discards_hand", "admirers"}


def _at_level(parameter: Parameter, rules: XiaoyaoyouSchema) -> Parameter:
    """With the level's value where it is unset, and no other reading where it cannot matter."""
    if (default := rules.by_level().get(parameter.id)) is not None:
        value = default if parameter.value is None else parameter.value
        return parameter.model_copy(update={"value": value, "default": default})
    if parameter.id in _ADVANCED_ONLY and not rules.advanced:
        return parameter.model_copy(update={"other_readings": []})
    return parameter


class XiaoyaoyouMode(Mode):
    name = named("xiaoyaoyou", "Xiaoyaoyou for three", "仙剑逍遥游三人局")
    game = words.GAME
    version = 3
    playout_turns = 3
    lesson_turns = 3
    unit_cells = "position.score"
    decisions = words.DECISIONS
    sides = words.SIDES
    rules = XiaoyaoyouSchema
    tables = (CHARACTERS, MONSTERS, EVENTS, CARDS)
    text_tables = (SKILLS, HOUSE_RULES)
    text_columns = (*MONSTER_COLUMNS, PET_TEXTS, EVENT_TEXTS)

    def default_weights(self) -> dict[str, float]:
        """Taste in characters keeps its untrained share, or the weakest would never play."""
        untrained, weights = self.untrained_weights(), super().default_weights()
        scale = weights["pick_skill"] / untrained["pick_skill"]
        return weights | {"pick_whim": round(untrained["pick_whim"] * scale, 2)}

    def check(self, scenario: Scenario) -> list[Problem]:
        return problems_in(scenario)

    def describe(self, scenario: Scenario) -> Description:
        rules = XiaoyaoyouSchema.of(scenario)
        shared = shared_fields(self, scenario)
        shared["parameters"] = [_at_level(each, rules) for each in shared["parameters"]]
        usable = layout.usable(scenario, rules)
        return Description(
            **shared,
            reasons=layout.reasons(scenario),
            slots=layout.slots(rules),
            roster=members(CHARACTERS, dealable(scenario), scenario),
            roster_noun=CHARACTERS.noun,
            columns=layout.columns(scenario, rules) + SUSPENSE_COLUMNS,
            usable=usable,
            assumptions=assumptions(scenario, usable),
            notices=[] if rules.advanced else [BEGINNER_NOTICE],
            first_blood=Text(en="beating the first monster", zh="率先击败怪物"),
            lead=LEAD,
        )

    def table_readings(self, scenario: Scenario) -> list[TableReading]:
        return [] if XiaoyaoyouSchema.of(scenario).advanced else other_subsets(scenario)

    def piles(self, scenario: Scenario) -> Sequence[Pile]:
        return piles(scenario)

    def player(self, scenario: Scenario) -> Player:
        from scenarios.modes.xiaoyaoyou.player import XiaoyaoyouPlayer

        return XiaoyaoyouPlayer(scenario)

    def narrate(self, scenario: Scenario, events: list[Event], lang: Lang) -> list[str]:
        return self.commentator(scenario, lang).tell(events)

    def commentator(self, scenario: Scenario, lang: Lang) -> Narrator:
        return Narrator(scenario, lang)


MODE: Final = XiaoyaoyouMode()
