"""Whether a game is dull: over early, never turned round, or much spent waiting."""

from dataclasses import dataclass
from typing import Any, Final, Literal

from reports.stats.estimates import Estimate
from reports.stats.metrics import FAVOURITE_MISS

MOST_PLAYED_AFTER: Final = 1 / 3
FEWEST_COMEBACKS: Final = 0.1
MOST_SAT_OUT: Final = 0.25
_MOST_MISS: Final = 0.05  # by which the chance of winning may be off, and still be gone by

# The range in which each is no fault, and whether it rests on the chance of winning.
_ROOM: Final = {
    "played_after_share": (0.0, MOST_PLAYED_AFTER, True),
    "comeback_rate": (FEWEST_COMEBACKS, 1.0, True),
    "sat_out_share": (0.0, MOST_SAT_OUT, False),
}


@dataclass(frozen=True)
class Fun:
    verdict: Literal["dull", "lively", "unsettled"]
    faults: list[str]  # metrics whose whole interval is beyond the threshold
    miss: Estimate  # how much more often the first side with a 90% chance won than was foretold
    is_calibrated: bool

    def json(self) -> dict[str, Any]:
        check = {"calibrated": self.is_calibrated, "favourite_miss": self.miss.json()}
        return {"verdict": self.verdict, "faults": self.faults, **check}


def faultless_ranges(is_calibrated: bool) -> dict[str, tuple[float, float]]:
    return {
        key: (low, high)
        for key, (low, high, needs_chance) in _ROOM.items()
        if is_calibrated or not needs_chance
    }


def judge_fun(figures: dict[str, Estimate]) -> Fun | None:
    """None for games that were not followed, such as an older release's."""
    if FAVOURITE_MISS not in figures:
        return None
    miss = figures[FAVOURITE_MISS]
    is_calibrated = not (miss.low > _MOST_MISS or miss.high < -_MOST_MISS)
    room = faultless_ranges(is_calibrated)
    faults = [
        k for k, (low, high) in room.items() if figures[k].high < low or figures[k].low > high
    ]
    is_lively = is_calibrated and all(figures[key].inside(*span) for key, span in room.items())
    verdict: Literal["dull", "lively", "unsettled"] = "lively" if is_lively else "unsettled"
    return Fun("dull" if faults else verdict, faults, miss, is_calibrated)
