"""A patch's changes, and how wide a roster is."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from reports.stats.estimates import Estimate, around
from scenarios.description import Data, Description, Text


class Change(Data):
    key: str
    old: int
    new: int
    owners: list[int]  # positions in the roster
    part: Text  # a skill's name, or "HP"
    is_text: bool
    before: Text  # the sentence, or the figure
    after: Text

    def as_json(self, description: Description) -> dict[str, Any]:
        ids = [description.roster[owner].id for owner in self.owners]
        wording = {"before": self.before.model_dump(), "after": self.after.model_dump()}
        return {"key": self.key, "old": self.old, "new": self.new, "ids": ids, **wording}


def spread(effects: Sequence[Estimate]) -> Estimate:
    """The standard deviation of the true ratings: their errors' part is taken out."""
    known = [each for each in effects if each.bounded]
    if len(known) < 2:
        return Estimate()
    gaps = np.array([each.value for each in known])
    gaps -= gaps.mean()
    noise = np.array([each.error**2 for each in known])
    scatter = 4 * (gaps**2 - noise / 2).clip(noise / 2) @ noise
    games = min(each.games for each in known)
    variance = around(float(np.mean(gaps**2 - noise)), math.sqrt(scatter) / len(known), games)
    value, low, high = (math.sqrt(max(x, 0)) for x in (variance.value, variance.low, variance.high))
    return Estimate(value, low, high, games, (high - low) / 4)


def gap(one: Estimate, other: Estimate) -> Estimate:
    """Errors are added as if independent. Shared deals make that cautious."""
    if not (one.known and other.known):
        return Estimate()
    games = min(one.games, other.games)
    return around(one.value - other.value, math.hypot(one.error, other.error), games)
