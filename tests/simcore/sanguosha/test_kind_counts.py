"""A character's running count of its hand."""

from hypothesis import given
from hypothesis import strategies as st

from sanguosha_table import Table, seat

IDS = ["slash", "jink", "lightning", "chitu"]


@given(st.lists(st.integers(0, 12), min_size=4, max_size=4), st.randoms())
def test_counts_stay_true_through_hands_of_any_size(copies, random):
    table = Table(a=seat(), b=seat())
    who = table.a.character
    kinds = {card.kind for card in table.make(" ".join(IDS))}
    cards = table.make(" ".join(f"{card} " * n for card, n in zip(IDS, copies, strict=True)))
    for change in (who.add_to_hand, who.pull_from_hand):
        random.shuffle(cards)
        for card in cards:
            change(card)
            for kind in kinds:
                assert who.in_hand(kind) == sum(held.kind == kind for held in who.hand)
    assert (who.hand, who.hand_counts) == ([], 0)
