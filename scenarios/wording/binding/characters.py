"""Binds characters: pronouns, groups and choices."""

from scenarios.language import tr
from scenarios.wording.binding import moments, objectives, ownerless
from scenarios.wording.binding.checks import check_event_card
from scenarios.wording.binding.scope import Scope, is_several
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    ACTOR,
    ANY,
    IT,
    ONE,
    UNLIMITED,
    ZERO,
    Node,
    joined,
    mentions,
    negation,
    node,
    number,
    parts_of,
    without,
)


def character(said: Node, scope: Scope, other_than: Node | None = None) -> tuple[Node, Node]:
    """Its referent, and how the tree says it here."""
    if said["op"] == "choose" and scope.choosing == "choose":
        return _choice(said, scope)
    if said["op"] == "both":
        pairs = [character(part, scope) for part in said["parts"]]
        referents, names = [pair[0] for pair in pairs], [pair[1] for pair in pairs]
        if any(names.count(name) > 1 for name in names):
            raise SenseError(tr("the same character is named twice"))
        if mentions(names, "choose") and mentions(names, "chosen", "earlier"):
            raise SenseError(tr("choose the character first, in a clause of its own"))
        return node("both", parts=referents), node("both", parts=names)
    referent = _referent(said, scope, other_than)
    if said["op"] in ("them", "role") and referent["op"] == "party":
        scope.parties_used.append(referent)
    return without(referent, "fresh"), scope.name_of(referent)


def _referent(said: Node, scope: Scope, other_than: Node | None) -> Node:
    op, level = said["op"], len(scope.events) - 1
    match op:
        case "them" if not scope.people and scope.it == IT:
            return IT
        case "them":
            found = scope.them(other_than)
            if said.get("plural") and not is_several(found):
                raise SenseError(tr("only one character has been named"))
            return found
        case "role":
            check_event_card(said.get("about"), scope, anywhere=True)
            return scope.role(said["word"], "outer" in said)
        case "own":
            return scope.subject
        case "anchor":
            return ownerless.anchor(scope)
        case "the_objective":
            return objectives.the_objective(said, scope)
        case "actor":
            return scope.block
        case "it" if scope.it is None:
            raise SenseError(tr("this may only be said in describing a character"))
        case "it":
            return scope.it or IT
        case "one_of_pair" | "other_of_pair":
            if len(scope.choices) < 2 or not scope.setting.tells_pairs_apart:
                raise SenseError(tr("two characters have not been chosen"))
            return scope.choices[-1 if op == "one_of_pair" else -2]
        case "chosen" | "earlier":
            if len(scope.choices) < (back := 1 if op == "chosen" else 2):
                raise SenseError(tr("no such character has been chosen"))
            return scope.choices[-back]
        case "subject" | "party":
            return scope.party(op, level)
        case "former_subject" | "former_party":
            return scope.party(op.removeprefix("former_"), level - 1)
        case "targets" if not scope.under((*moments.CARD_UNDER_WAY, "used", "usage")):
            raise SenseError(tr("no card is being used here, so there are no targets"))
        case "all" | "choose":
            return _group(said, scope)
    return said


def _group(said: Node, scope: Scope) -> Node:
    if said["op"] == "choose":
        if scope.choosing != "any":
            raise SenseError(
                tr(
                    "a character cannot be chosen here; choose first, or write 有…的角色 "
                    "(there is a character who…)"
                )
            )
        if said["how"] != node("some", amount=ONE) or said.keys() & {"who", "test", "of_pair"}:
            raise SenseError(tr("this is about any one character, so it takes no other number"))
    elif said.get("bare") and (
        scope.choosing == "choose" or said.get("quality") == node("is", who=node("targets"))
    ):
        if said.get("quality") == node("is", who=node("targets")):
            scope.role("target")  # its complaint, if it has one, is the more useful
        raise SenseError(tr("say how many: 一名 (a) or 所有 (all)"))
    wanted = quality(_among_the_rest(said.get("quality")), scope)
    if wanted == node("is", who=node("targets")):
        return scope.party("party", 0) if scope.under(("usage",)) else node("targets")
    return node("all", quality=wanted, fresh=True)


def _choice(said: Node, scope: Scope) -> tuple[Node, Node]:
    if scope.setting.tells_pairs_apart and len(scope.choices) > 1:
        raise SenseError(tr("no third character can be chosen beside the pair"))
    amount, most = how_many(said["how"], scope)
    if ZERO in (amount, most) and most != UNLIMITED:
        raise SenseError(tr("at least one character must be chosen"))
    amount = ONE if amount == ZERO else amount
    of_pair = _one_of_the_pair(said, scope)
    wanted = of_pair or quality(_among_the_rest(said.get("quality")), scope)
    if negation(node("alive")) in parts_of(wanted, "and"):
        raise SenseError(tr("only one who is in play can be chosen"))
    chooser = one_character(said.get("who", node("own")), scope.but(choosing=""))
    test = scope.but(choosing="").bind(said["test"]) if "test" in said else None
    pair = amount == number(2) and most is None
    if mentions(test, "spread") and not pair:
        raise SenseError(tr("a difference is between exactly two characters"))
    made = node("choose", amount=amount, most=most, quality=wanted, who=chooser, test=test)
    choice = scope.new_choice(amount != ONE or most not in (None, ONE), pair)
    return choice, made


def _one_of_the_pair(said: Node, scope: Scope) -> Node | None:
    """手牌较少的角色, and after it 另一名角色, are among the two who were chosen."""
    pairs = [each for each in scope.choices[-2:] if each.get("pair")]
    is_second = bool(pairs) and pairs[-1] != scope.choices[-1]
    is_other = said == node("choose", how=node("some", amount=ONE), quality=node("another"))
    if "of_pair" not in said and not (is_second and is_other):
        return None
    if not pairs:
        raise SenseError(
            tr("two characters have not been chosen; or write 最 (the most, the least)")
        )
    among = node("is", who=scope.name_of(pairs[-1]))
    if is_second:
        return joined("and", [among, negation(node("is", who=node("chosen")))])
    return joined("and", [among, (quality(said["of_pair"], scope) or ANY) | {"quality": among}])


def _among_the_rest(said: Node | None) -> Node | None:
    """手牌最少的其他角色 has the fewest among the others, not among all."""
    parts = parts_of(said, "and")
    tops = [
        p
        for p in parts
        if p["op"] in ("extreme", "nearest") and not p.keys() & {"overall", "quality"}
    ]
    rest = [part for part in parts if part not in tops]
    if sum(part["op"] in ("extreme", "nearest") for part in parts) > 1:
        raise SenseError(tr("a description can have only one 最 (most, least or nearest)"))
    if tops and rest:
        return joined("and", [*rest, *(top | {"quality": joined("and", rest)} for top in tops)])
    among = [part["quality"] for part in parts if "among" in part]
    return joined("and", parts + among) if among else said


def one_character(said: Node, scope: Scope) -> Node:
    referent, name = character(said, scope)
    if is_several(referent) and name != ACTOR:
        raise SenseError(tr("this needs one character, not several"))
    return name


def how_many(said: Node, scope: Scope) -> tuple[Node, Node | None]:
    amount = scope.bind(said["amount"])
    most = scope.bind(said["most"]) if "most" in said else None
    if most and amount["op"] == most["op"] == "number" and amount["value"] > most["value"]:
        raise SenseError(tr("the least number is above the greatest"))
    return amount, most


def quality(said: Node | None, scope: Scope, it: Node = IT) -> Node | None:
    return scope.but(it=it, choosing="").bind(said) if said else None
