"""The cards, monsters and events that `strength --of` can rate, and how chance deals each."""

from typing import Final

from scenarios.content.tables import row_name
from scenarios.description import Pile, Text
from scenarios.modes.xiaoyaoyou.rules import XiaoyaoyouSchema
from scenarios.modes.xiaoyaoyou.tables import CARDS, EVENTS, MONSTERS, in_play
from scenarios.modes.xiaoyaoyou.words import SIDES
from scenarios.scenario import Scenario

EARLY_ROUNDS: Final = 4  # nearly every game gets through these
_ON_TOP: Final = Text(
    en=f"on top of its deck as one's turn begins, in one of the first {EARLY_ROUNDS} rounds",
    zh=f"在前 {EARLY_ROUNDS} 轮中的某一轮，自己回合开始时位于牌堆顶",
)


def piles(scenario: Scenario) -> list[Pile]:
    seats = list(range(len(SIDES)))
    hands = [XiaoyaoyouSchema.of(scenario, side.id).starting_cards for side in SIDES]
    cards, monsters, events = (
        [row_name(row) for row in in_play(scenario, table)] for table in (CARDS, MONSTERS, EVENTS)
    )
    return [
        Pile.of_opening_hands(CARDS.noun, cards, list(zip(seats, hands, strict=True))),
        Pile(id=MONSTERS.id, label=MONSTERS.noun, items=monsters, sides=seats, dealt=_ON_TOP),
        Pile(id=EVENTS.id, label=EVENTS.noun, items=events, sides=seats, dealt=_ON_TOP),
    ]
