"""The columns of a mode whose games are followed by `strategies/suspense.py`."""

from typing import Final

from scenarios.description import Column, Text

LEAD: Final = Text(
    en="a chance of winning that is 20 points above any other side's",
    zh="获胜概率比其他各方都高出 20 个百分点",
)
SUSPENSE_COLUMNS: Final = [
    Column(
        id="decided_round",
        label=Text(en="The round in which it was decided", zh="胜负已定的轮次"),
        kind="count",
        reported=False,
    ),
    Column(
        id="played_after",
        label=Text(en="Thousandths of the turns after that", zh="此后的回合占比（千分之一）"),
        kind="count",
        reported=False,
    ),
    Column(
        id="favourite",
        label=Text(en="The first side with a 90% chance", zh="获胜概率率先达到 90% 的一方"),
        kind="side",
        reported=False,
    ),
    Column(
        id="favourite_chance",
        label=Text(en="Its chance then, in thousandths", zh="其当时的获胜概率（千分之一）"),
        kind="count",
        reported=False,
    ),
]
