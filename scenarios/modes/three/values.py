"""The drafters' values, as a scenario, the cache and the shipped file hold them."""

from functools import cache
from pathlib import Path
from typing import Final

from scenarios.description import Data
from scenarios.scenario import Scenario

SHIPPED_FILE: Final = Path(__file__).parent / "values.json"
CERTAIN_WIN: Final = 10_000


class LearnedValues(Data):
    """In hundredths of a point of win rate. A general who is not listed counts as average."""

    games: int
    seed: int
    opening_games: str  # a hash of the first games that they were learned from
    lesson: str = ""  # a hash of those games' scenario
    first_move: int
    generals: list[str]
    leader: list[int]
    vanguard: list[int]
    pairs: list[list[int]]  # row N: general N with each general before it


@cache
def shipped_values() -> LearnedValues:
    return LearnedValues.model_validate_json(SHIPPED_FILE.read_bytes())


def values_for(scenario: Scenario) -> LearnedValues:
    """The scenario's own, which every study gives it; outside a study, the preset's."""
    return LearnedValues.model_validate(scenario.learned) if scenario.learned else shipped_values()
