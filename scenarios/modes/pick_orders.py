"""The ways to write a draft's pick order.

In letters, A is the side that picks first, X is a ban of A's and Y one of B's. In run lengths, the
sides take the ban steps in turn, from A, as they do the steps of picks.
"""

import re
from collections.abc import Iterator
from itertools import combinations, cycle, groupby
from typing import Final

from scenarios.description import Text
from scenarios.errors import InputError, quoted
from scenarios.language import tr
from scenarios.names import plain, simplified

NAMED_ORDERS: Final = {
    "official": "ABBAABBAABBAABBA",
    "alternate": "ABABABABABABABAB",
    "pairs": "AABBAABBAABBAABB",
    "thue-morse": "ABBABAABBAABABBA",
}
_IN_CHINESE: Final = ("官方顺序", "交替", "两两交替", "图厄-摩尔斯")
ORDER_NAMES: Final = {en: (en, zh) for en, zh in zip(NAMED_ORDERS, _IN_CHINESE, strict=True)}
LEAST_PICKS: Final = 3
MOST_PICKS: Final = 100  # of both sides together
_STEP: Final = r"(?:ban)?[1-9][0-9]{0,2}"


def accepted_forms() -> str:
    return tr(
        "write run lengths (1-2-2-2-2-2-2-2-1), letters (ABBAABBAABBAABBA, where A picks "
        "first) or a name ({}), with at least {} picks for each side. Bans go anywhere: "
        "ban1-ban1-1-2-2-ban1-ban1-2-1, or X for A's and Y for B's",
        tr(", ").join(tr("{}", Text(en=en, zh=zh)) for en, zh in ORDER_NAMES.values()),
        LEAST_PICKS,
    )


def order_error(text: str, why: str) -> InputError:
    return InputError(tr("{} {}; {}", quoted(text), why, accepted_forms()))


def read_order(text: str) -> str:
    """The order in the form that the user chose, tidied and checked."""
    order = plain(text).lower().replace("_", "-")
    order = next((name for name, zh in ORDER_NAMES.values() if zh == simplified(order)), order)
    if order not in NAMED_ORDERS:
        order = re.sub(r"(?:ban|禁用?)\s*(?=[0-9])", "ban", order)
        order = re.sub(r"\s*[-,、]\s*|\s+", "-", order)
        if re.fullmatch(r"[abxy][abxy-]*", order):
            order = order.replace("-", "").upper()
        elif not re.fullmatch(f"{_STEP}(-{_STEP})*", order):
            raise order_error(text, tr("is no pick order"))
    if turns(order)[-1] in "XY":
        raise order_error(text, tr("ends in a ban, which could change nothing"))
    picks = letters(order)
    if len(picks) > MOST_PICKS:
        raise order_error(text, tr("has {:,} picks, and the limit is {}", len(picks), MOST_PICKS))
    if picks[0] != "A":
        raise order_error(text, tr("does not start with A"))
    for side in "AB":
        if picks.count(side) < LEAST_PICKS:
            raise order_error(
                text, tr("gives side {} {} of {} picks", side, picks.count(side), len(picks))
            )
    return order


def turns(order: str) -> str:
    """In letters, bans and all, of an order that `read_order` has passed."""
    if not order[-1].isdigit():
        return NAMED_ORDERS.get(order, order)
    picks, bans = cycle("AB"), cycle("XY")
    return "".join(
        next(bans if step.startswith("ban") else picks) * int(step.removeprefix("ban"))
        for step in order.split("-")
    )


def letters(order: str) -> str:
    """Of the picks alone."""
    return re.sub("[XY]", "", turns(order))


def ban_steps(order: str) -> list[tuple[int, int]]:
    """For each ban, the picks before it; and 0 if it is the first picker's, or else 1."""
    whole = turns(order)
    bans = [(at, "XY".index(letter)) for at, letter in enumerate(whole) if letter in "XY"]
    return [(at - earlier, side) for earlier, (at, side) in enumerate(bans)]


def steps(order: str) -> list[int]:
    """The run lengths."""
    return [len(list(run)) for _, run in groupby(letters(order))]


def written(order: str) -> str:
    """Its name if it has one, or else its run lengths. One with bans stays as it is."""
    if ban_steps(order):
        return order
    names = {picks: name for name, picks in NAMED_ORDERS.items()}
    return names.get(letters(order)) or "-".join(map(str, steps(order)))


def complexity(order: str) -> tuple[int, int]:
    """How hard it is to remember: how often its run length changes, then its number of steps."""
    runs = steps(order)
    return len(list(groupby(runs))), len(runs)


def even_orders(picks_a_side: int) -> Iterator[str]:
    """Every order that gives each side so many picks, in letters."""
    total = 2 * picks_a_side
    for seconds in combinations(range(1, total), picks_a_side):
        yield "".join("B" if position in seconds else "A" for position in range(total))
