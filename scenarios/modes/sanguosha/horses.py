"""A typed horse: its text says whether it is a +1 or a -1, and its slot then gives that step."""

import re
from typing import Final

from scenarios.errors import InputError
from scenarios.language import tr
from scenarios.names import wording
from scenarios.wording.tree import YOU, Node, Tree, negation, node, number, without

PLUS: Final = "plus_horse"
MINUS: Final = "minus_horse"
_OTHERS: Final = node("all", quality=negation(node("is")))
_SIGN_ALONE: Final = re.compile(r"([+\-−－])\s*1\s*(马|坐骑|horse)?[.。]?")


def _rule(slot: str, steps: int) -> Node:
    if slot == PLUS:
        return node("distance", who=_OTHERS, whom=YOU, amount=number(steps))
    return node("distance", amount=node("minus", parts=[number(0), number(steps)]))


def tree_of_sign(text: str) -> Tree | None:
    """Of a text that is only +1 or -1."""
    sign = _SIGN_ALONE.fullmatch(wording(text))
    return None if sign is None else [_rule(PLUS if sign[1] == "+" else MINUS, 1)]


def _steps(ability: Node, slot: str) -> int | None:
    """If it is that slot's own rule, whatever its number."""
    amount = ability.get("amount", {})
    steps: int | None = amount.get("parts", [amount])[-1].get("value")
    bare = without(ability, "locked")
    if slot == MINUS and bare.get("whom") == _OTHERS:
        del bare["whom"]
    return steps if steps is not None and bare == _rule(slot, steps) else None


def slot_of(tree: Tree) -> str:
    slots = [s for s in (PLUS, MINUS) if any(_steps(each, s) is not None for each in tree)]
    if len(slots) != 1:
        raise InputError(
            tr(
                "a horse is a +1 or a -1: begin its text with 其他角色与你的距离+1 (other "
                "characters' distance to you is +1) or with 你与其他角色的距离-1 (your "
                "distance to other characters is -1), or give the type {} (+1马) or {} (-1马)",
                PLUS,
                MINUS,
            )
        )
    return slots[0]


def beyond_slot(tree: Tree, slot: str) -> Tree:
    """The tree without the one step of distance that the slot gives."""
    for at, ability in enumerate(tree):
        if (steps := _steps(ability, slot)) is not None:
            return [*tree[:at], *([_rule(slot, steps - 1)] if steps != 1 else []), *tree[at + 1 :]]
    return tree
