"""Binds any amount, kind, quality or test."""

from typing import Any

from scenarios.language import tr
from scenarios.wording.binding.card_sets import cards
from scenarios.wording.binding.characters import character, one_character, quality
from scenarios.wording.binding.checks import check_allowed
from scenarios.wording.binding.measures import BINDERS, in_order
from scenarios.wording.binding.scope import Scope
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import UNORDERED, Node, joined, negation, node, without

_SLASH = node("card", word="slash")

_CHARACTERS = frozenset({
    "one_of_pair", "other_of_pair",
    "you", "them", "role", "own", "actor", "it", "current", "chosen", "earlier", "targets",
    "subject", "party", "former_subject", "former_party", "all", "both", "choose",
    "anchor", "the_objective",
})  # fmt: skip
_OF_ONE_CHARACTER = (
    "hp",
    "max_hp",
    "lost_hp",
    "reach",
    "keeps",
    "marks",
    "tally",
    "distance",
    "deaths",
    "kills",
)
_NEEDED = {"cards_are": "kind", "exists": "quality", "sole": "quality", "holds": "quality"}


def bind(said: Node, scope: Scope) -> Node:
    op = said["op"]
    if (op in _NEEDED and _NEEDED[op] not in said) or op == "any":
        raise SenseError(tr("this says nothing that could be tested"))
    if op in _CHARACTERS:
        return character(said, scope.but(choosing=""))[1]
    if op in UNORDERED:
        ops = {part["op"] for part in said["parts"]}
        if (
            op == "and"
            and "element" in ops
            and ops & {"card", "type"}
            and _SLASH not in said["parts"]
        ):
            raise SenseError(tr("only a Slash has an element"))
        return joined(op, [bind(part, scope) for part in said["parts"]])
    if op in ("all_of", "any_of"):
        return in_order("and" if op == "all_of" else "or", [bind(p, scope) for p in said["parts"]])
    if op == "not":
        return negation(bind(said["parts"][0], scope))
    if op in BINDERS:
        return BINDERS[op](said, scope)
    check_allowed(said, scope)
    bound: Node = {"op": op}
    checked = ("name",) if op in ("first_reaches", "converted_here") else ()
    for key, value in without(said, "op", "about", "place", "overall", "among", *checked).items():
        bound[key] = _operand(op, key, value, scope)
    return bound


def _operand(op: str, key: str, value: Any, scope: Scope) -> Any:
    if key == "cards":
        return cards(value, scope.but(choosing=""))
    if key == "quality":
        return quality(value, scope)
    if key in ("who", "whom") and op in _OF_ONE_CHARACTER:
        return one_character(value, scope.but(choosing=""))
    if key == "parts":
        return [bind(part, scope) for part in value]
    return bind(value, scope) if isinstance(value, dict) else value
