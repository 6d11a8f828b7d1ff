"""A 3v3 drafter that takes generals with much HP, and fields its best three."""

from itertools import permutations

from balancesim.plugin import Drafter


class Sturdy(Drafter):
    id = "sturdy"
    name_zh = "重血"

    def pick(self, draft, planned):
        return max(draft.available, key=lambda general: (general.hp, general.as_vanguard))

    def line_up(self, draft, planned):
        return max(permutations(draft.mine, 3), key=draft.value)
