"""How a report owns up to games that the round cap stopped."""

from collections.abc import Sequence

from reports.points import Point
from reports.words import Words

_OFTEN = 200  # one game in this many


def often_capped(point: Point) -> bool:
    """Whether its mean lengths carry a mark. Rarer stops are only told of in words."""
    return point.capped > 0 and point.capped * _OFTEN >= point.usable


def round_cap_note(w: Words, points: Sequence[Point]) -> str:
    capped = sum(point.capped for point in points)
    if not capped:
        return ""
    games, share = w.games(capped), w.percent(capped / sum(point.usable for point in points))
    if any(map(often_capped, points)):
        upshot = w("so mean lengths are lower bounds", "因此平均时长只是下限")
    else:
        upshot = w("counted at the length reached", "按中止时的时长计入")
    return w(
        f"The round cap stopped {games} ({share}), {upshot}.",
        f"有 {games}（{share}）打到轮数上限而中止，{upshot}。",
    )
