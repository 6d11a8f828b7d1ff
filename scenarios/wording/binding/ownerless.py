"""Binds a house rule, which has no "you"."""

from typing import Any

from scenarios.language import later, tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.objectives import names_objectives
from scenarios.wording.binding.scope import Scope, is_several
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import IT, YOU, Node, node

_NOBODY_MEANT = later(
    "a house rule has no owner, so say who is meant, as with 每名角色 (each character), "
    "落后方 (the trailing side), or 其 (that character) after a timing that names one"
)
_FOR_THE_DEAD = ("wait", "win", "lose")


def anchor(scope: Scope) -> Node:
    """Whom 己方, 敌方 and 其他 go by: the clause's subject, or else the timing's."""
    subject = scope.subject
    if subject != YOU and (subject == scope.actor or not is_several(subject)):
        return subject
    for level in reversed(range(len(scope.events))):
        if scope.events[level] and scope.events[level][0]["op"] not in moments.WITHOUT_WHO:
            return scope.party("subject", level)
    raise SenseError(
        tr(
            "a house rule has no owner, and nobody has been named for 己方, 敌方 or 其他 "
            "(allied, enemy, other) to go by; name a side, or leave the word out"
        )
    )


def follow_the_timing(scope: Scope) -> None:
    """A step with no subject is done by the character of the timing."""
    if any(each["op"] in moments.WITHOUT_WHO for each in scope.triggers):
        return
    level = len(scope.events) - 1
    scope.subject, scope.doubt = scope.party("subject", level), False
    if scope.under(("kill",)) or all(names_objectives(t.get("whom")) for t in scope.triggers):
        scope.people = (node("party", level=level), scope.subject)


def check_steps(steps: list[Node], scope: Scope) -> None:
    check_nobodys(steps)
    dead = node("subject" if scope.under(("death",)) else "party")
    for step in steps if scope.under(("death",)) or scope.under(("kill",)) else []:
        if step.get("who") == dead and step["op"] not in _FOR_THE_DEAD:
            raise SenseError(tr("that character is dead by then, and can do nothing"))


def _is_about_itself(value: Any) -> bool:
    """其所在阵营, where nobody has been named."""
    is_relation = isinstance(value, dict) and value["op"] in ("like", "unlike", "opposite")
    return is_relation and value.get("who") == IT


def check_nobodys(value: Any) -> None:
    if isinstance(value, list):
        for each in value:
            check_nobodys(each)
    elif value == YOU or _is_about_itself(value):
        raise SenseError(tr(_NOBODY_MEANT))
    elif isinstance(value, dict):
        op = value["op"]
        timeless = op == "lasting" and not value["span"].startswith("next_turn")
        for key, operand in value.items():
            is_spared = (key == "who" and (timeless or op in moments.IMPERSONAL)) or (
                key == "abilities" and op == "gain_skill"
            )
            if not is_spared:
                check_nobodys(operand)
