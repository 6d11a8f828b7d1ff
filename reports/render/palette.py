"""Colours that stay apart for colour-blind readers and in grey print.

Sides differ in lightness and marker as well as in hue.
"""

from typing import NamedTuple

INK = "#1d2733"
MUTED = "#66707c"
GRID = "#e4e7eb"
BAND = "#e9ecef"


class Look(NamedTuple):
    colour: str
    marker: str
    line: str


NEUTRAL = Look("#3d5166", "o", "-")
_SIDES = (
    Look("#d55e00", "o", "-"),
    Look("#0b4f8a", "s", "--"),
    Look("#5cc2a4", "^", "-."),
    Look("#8e4a9e", "D", ":"),
)
ROLES = {"today": Look("#1d2733", "s", ":"), "advised": Look("#00875a", "D", "-")}
SEQUENTIAL = ("#f5f7e9", "#a9cfbd", "#4c8fa0", "#22395c")
DIVERGING = ("#542788", "#b9770e")  # below and above the centre, where no side is meant


def look(side: int | None) -> Look:
    return NEUTRAL if side is None else _SIDES[side % len(_SIDES)]
