"""Binds the amounts, qualities and tests that need more than their operands bound."""

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.card_sets import cards, handled_by
from scenarios.wording.binding.characters import character, one_character, quality
from scenarios.wording.binding.checks import (
    check_event_card,
    check_own_name,
    check_pindian,
)
from scenarios.wording.binding.scope import Scope, is_several
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    ANY,
    IT,
    ONE,
    UNLIMITED,
    UNORDERED,
    YOU,
    Node,
    joined,
    mentions,
    negation,
    node,
    parts_of,
    without,
)


def in_order(op: str, parts: list[Node]) -> Node:
    return node(op, parts=[part for whole in parts for part in parts_of(whole, op)])


def _letter(said: Node, scope: Scope) -> Node:
    letter = said["word"]
    if letter not in scope.letters:
        raise SenseError(
            tr("say what {} is, as in （{}为你的体力值） ({} is your HP)", letter, letter, letter)
        )
    first = scope.letter_values.get(letter)
    if first is not None and not mentions(first, "chosen", "earlier", "actor", "subject", "party"):
        return first
    definition = scope.letters[letter]
    several = scope.actor is not None and is_several(scope.actor)
    inner = scope.but(
        letters=without(scope.letters, letter),
        it=None,
        choosing="",
        actor=scope.actor if several or scope.standing else None,
        doubt=scope.subject != YOU,
    )
    try:
        value = inner.bind(definition["amount"])
    except SenseError as error:
        raise SenseError(error.reason, definition["place"]) from None
    if not scope.standing:
        value = node("x", amount=value)
    if scope.letter_values.setdefault(letter, value) != value:
        raise SenseError(tr("{} would mean two things; call one of them by another letter", letter))
    return value


def _of(said: Node, scope: Scope) -> Node:
    if "who" in said:
        owner = character(said["who"], scope.but(choosing=""))[0]
    elif mentions(said["amount"], "pile", "marks"):
        owner = YOU
    elif scope.it is None and scope.doubt:
        raise SenseError(tr("say whose number this is"))
    else:
        owner = scope.it or scope.subject
    return scope.but(it=owner).bind(said["amount"])


def _count(said: Node, scope: Scope) -> Node:
    held = said["cards"]
    kind = held.get("kind", {})
    if held["op"] == "held" and kind.get("op") == "pile" and kind["name"] in scope.setting.marks:
        return scope.bind(node("marks", who=held.get("who", YOU), name=kind["name"]))
    if held["op"] == "handled":
        return _number_handled(held, scope)
    counted = cards(held, scope.but(choosing=""))
    return node("same") if counted == node("handled") else node("count", cards=counted)


def _compare(said: Node, scope: Scope) -> Node:
    left, right = said["amount"], said["most"]
    if right["op"] == "theirs":
        if left["op"] == "distance":
            raise SenseError(tr("compare a distance with a number"))
        right = node("of", who=right["who"], amount=left)
    if left["op"] == "distance" and left["whom"]["op"] == "all":
        far = node(
            "compare",
            amount=node("distance", who=scope.name_of(scope.it or IT), whom=IT),
            word=said["word"],
            most=scope.bind(right),
        )
        if scope.it != YOU:
            raise SenseError(tr("only your own distance to several characters can be tested"))
        return node("is", who=scope.bind(left["whom"]), quality=far)
    return node(
        "compare", amount=scope.bind(left), word=said.get("word", "="), most=scope.bind(right)
    )


def _holds_of_some(said: Node, scope: Scope) -> Node:
    """若其他角色的装备区里有…, 若至少一名角色…: of any of them."""
    who, asked = said["who"], said["quality"]
    if who["op"] == "choose":
        any_one = [node("some", amount=ONE), node("some", amount=ONE, most=UNLIMITED)]
        if who["how"] not in any_one or who.keys() - {"op", "how", "quality"}:
            raise SenseError(tr("compare the number of such characters, as in …的角色数不小于2"))
    elif asked.get("word") != ">=" or asked["most"] != ONE:
        raise SenseError(tr("all of them, or any? Write 所有 (all), or 有…的角色 (there is a …)"))
    group = node("all", quality=quality(who.get("quality"), scope))
    _speak_of_held(asked, group, scope)
    return node(
        "exists", quality=joined("and", [group.get("quality", ANY), quality(asked, scope) or ANY])
    )


def _holds(said: Node, scope: Scope) -> Node:
    who = said.get("who", YOU)
    is_bare = who.get("bare") and who.get("quality") != node("is", who=node("targets"))
    if "every" not in said and (is_bare or who["op"] == "choose"):
        return _holds_of_some(said, scope)
    surely_you = mentions(said["quality"], "pile", "marks") or not scope.people
    if "who" not in said and (scope.subject != YOU or not surely_you):
        raise SenseError(tr("say whom this is about"))
    referent, name = character(said.get("who", YOU), scope.but(choosing=""))
    if referent["op"] not in ("all", "targets"):
        scope.mention(referent)
    scope.doubt |= referent not in (YOU, scope.subject)
    asked = said["quality"]
    if referent == YOU:
        _speak_of_held(asked, YOU, scope)
    if node("is", who=node("role", word="target")) in (asked, negation(asked)):
        raise SenseError(tr("write 是一个目标 (is a target)"))
    if referent == YOU and asked["op"] in UNORDERED and mentions(asked, "compare", "did"):
        return in_order(
            asked["op"], [_holds(node("holds", who=YOU, quality=p), scope) for p in asked["parts"]]
        )
    counted = negation(asked) if asked["op"] == "not" else asked
    if referent == YOU and counted["op"] in ("compare", "did"):
        return scope.but(it=YOU, choosing="").bind(asked)
    wanted = quality(asked, scope)
    if wanted == node("is", who=name):
        raise SenseError(tr("this is always so"))
    return node("is", who=name, quality=wanted)


def _did(said: Node, scope: Scope) -> Node:
    tally = without(said, "amount") | {"op": "tally", "who": IT}
    return scope.bind(node("compare", amount=tally, word=">=", most=said.get("amount", ONE)))


def _first_time(said: Node, scope: Scope) -> Node:
    tally = without(said, "amount") | {"op": "tally"}
    return scope.bind(node("compare", amount=tally, word="=", most=said["amount"]))


def _sole_target(said: Node, scope: Scope) -> Node:
    check_event_card(said.get("about"), scope)
    targets = node("targets")
    among = node("holds", who=said["who"], quality=node("is", who=targets))
    alone = node("compare", amount=node("heads", who=targets), word="=", most=ONE)
    return scope.bind(node("all_of", parts=[among, alone]))


def _same(said: Node, scope: Scope) -> Node:
    if not scope.happened and "word" not in said and scope.under(moments.WITH_SIZE):
        return node("size")
    return _number_handled(said, scope)


def _number_handled(said: Node, scope: Scope) -> Node:
    found = handled_by(said, scope)
    return node("same") if found["op"] == "handled" else node("count", cards=found)


def _same_aspect(said: Node, scope: Scope) -> Node:
    """为此花色."""
    if scope.fixed != said["word"] and "name" in scope.happened:
        return node("as_named")
    fixed = node("handled", word="show", who=YOU)
    found = fixed if scope.fixed == said["word"] else node("that_card")
    return scope.bind(node("matches", word=said["word"], cards=found))


def _has_hurt(said: Node, scope: Scope) -> Node:
    noun = said["about"].get("kind")
    used = [each for each in scope.cards if each.verb == "use"]
    if (
        used
        and used[-1] == scope.cards[-1]
        and (not noun or scope.is_sure_to_be(used[-1].kind, noun))
    ):
        return node("has_hurt")
    if not scope.under(("used",)):
        raise SenseError(tr("this can be asked only once the card has been used and resolved"))
    if any(each["kind"] != node("this_card") for each in scope.triggers if "kind" in each):
        check_event_card(said["about"], scope)
    return node("has_hurt", word="this")


def _exists(said: Node, scope: Scope) -> Node:
    wanted = quality(said["quality"], scope)
    if any(part["op"] == "sole" for part in parts_of(wanted, "and")):
        scope.mention(node("all", quality=wanted, fresh=True))
    return node("exists", quality=wanted)


def _speak_of_held(asked: Node, name: Node, scope: Scope) -> None:
    """After 若你有“权”, 之 is those cards."""
    held = asked.get("amount", {}).get("cards", {})
    kind = held.get("kind", ANY)
    named = kind["op"] == "pile" or kind.get("word") in scope.setting.names.equipment
    if asked.get("word") == ">=" and named and not scope.cards and name["op"] in ("you", "all"):
        zone = cards(held | {"who": YOU}, scope.but(actor=None))
        if zone.get("name") not in scope.setting.marks and "hand" not in zone["zones"]:
            scope.speak_of(zone | {"who": name}, kind, "")


def _size(said: Node, scope: Scope) -> Node:
    allowed = {"damage": moments.DAMAGE, "lost": ("loses", "discards")}
    if not scope.under(allowed.get(said.get("word", ""), moments.WITH_SIZE)):
        raise SenseError(tr("the timing of this ability has no such number"))
    return node("size")


def _won(said: Node, scope: Scope) -> Node:
    check_pindian(scope)
    if scope.bind(said.get("who", YOU)) != YOU or "pindian_by_another" in scope.happened:
        raise SenseError(tr("only whether you won your own 拼点 (pindian) can be asked"))
    return node("won")


def _uses(said: Node, scope: Scope) -> Node:
    check_own_name(said, scope)
    return node("uses", span=said["span"])


def _another(_said: Node, scope: Scope) -> Node:
    return negation(node("is", who=scope.name_of(scope.them()) if scope.people else YOU))


def _not_you(_said: Node, scope: Scope) -> Node:
    if scope.choices:
        raise SenseError(
            tr(
                'other than whom? Write "one other character" for one who is not you, or "a '
                'different character" for one who was not just named'
            )
        )
    return negation(node("is", who=YOU))


def _nearest(said: Node, scope: Scope) -> Node:
    who = one_character(said["who"], scope)
    distance = node("distance", who=who, whom=IT)
    among = joined(
        "and", [negation(node("is", who=who)), quality(said.get("quality"), scope) or ANY]
    )
    return node("extreme", amount=distance, word="least", quality=among)


def _spread(said: Node, scope: Scope) -> Node:
    referent, name = character(said["who"], scope.but(choosing="", actor=None))
    if not is_several(referent):
        raise SenseError(tr("a difference needs several characters"))
    return node("spread", amount=scope.but(it=IT).bind(said["amount"]), who=name)


def _with_cards(said: Node, scope: Scope) -> Node:
    """A test of cards, which are those last spoken of unless it names any."""
    found = cards(said.get("cards", node("that_card", word="it")), scope.but(choosing=""))
    if said["op"] != "cards_are":
        if said["word"] == "name" or (said["op"], said["word"]) == ("variety", "rank"):
            raise SenseError(tr("cards can be compared by suit, colour or type"))
        return node(said["op"], cards=found, word=said["word"])
    return node("cards_are", cards=found, kind=scope.bind(said["kind"]))


def _during(said: Node, scope: Scope) -> Node:
    who = character(said.get("who", node("own")), scope.but(choosing="any"))[1]
    return node("during", who=who, word=said.get("word"))


def _nth_turn(said: Node, scope: Scope) -> Node:
    who, amount = _during(said, scope)["who"], scope.bind(said["amount"])
    return node("nth_turn", who=who, amount=amount, name=said.get("name"))


def _summed(said: Node, scope: Scope) -> Node:
    group = character(said["who"], scope.but(choosing="", actor=None))[1]
    return node("summed", who=group, amount=scope.but(it=IT).bind(said["amount"]))


BINDERS = {
    "letter": _letter,
    "of": _of,
    "count": _count,
    "compare": _compare,
    "holds": _holds,
    "did": _did,
    "first_time": _first_time,
    "sole_target": _sole_target,
    "same": _same,
    "size": _size,
    "same_aspect": _same_aspect,
    "has_hurt": _has_hurt,
    "exists": _exists,
    "won": _won,
    "uses": _uses,
    "another": _another,
    "not_you": _not_you,
    "nearest": _nearest,
    "spread": _spread,
    "during": _during,
    "nth_turn": _nth_turn,
    "summed": _summed,
    **dict.fromkeys(("cards_are", "alike", "distinct", "variety"), _with_cards),
}
