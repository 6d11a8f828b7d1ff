"""The cards that `strength --of` can rate."""

from collections.abc import Sequence

from scenarios.description import Description, Named, Pile, Text
from scenarios.files.values import as_int
from scenarios.scenario import Scenario


def opening_hands(scenario: Scenario, description: Description) -> dict[str, int]:
    """The size of each seat's."""
    return {
        slot.id: as_int(scenario.rule("starting_cards", description.sides[slot.side].id, slot.id))
        for slot in description.slots
    }


def piles(scenario: Scenario, description: Description) -> Sequence[Pile]:
    cards = [
        Named(id=each.id.removeprefix("card."), label=each.label)
        for each in description.usable
        if each.id.startswith("card.")
    ]
    sizes = opening_hands(scenario, description)
    hands = [(slot.side, sizes[slot.id]) for slot in description.slots]
    return [Pile.of_opening_hands(Text(en="card", zh="牌"), cards, hands)]
