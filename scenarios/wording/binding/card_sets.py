"""Binds cards: whose they are, where they lie and how many are picked."""

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.characters import character, how_many
from scenarios.wording.binding.checks import check_pindian, handled_cards
from scenarios.wording.binding.scope import Scope, is_several
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    ACTOR,
    ANY,
    ONE,
    UNLIMITED,
    YOU,
    ZERO,
    Node,
    joined,
    mentions,
    node,
    parts_of,
    without,
)

_OWN_ZONES = ["hand", "equipment"]


def cards(said: Node, scope: Scope, verb: str = "") -> Node:
    """`verb` is the step that is done to them, if any."""
    op = said["op"]
    match op:
        case "held":
            return _held(said, scope, verb)
        case "portion" if said["cards"]["op"] == "among" and scope.handling == "peek":
            hand = said | {"op": "held", "who": node("them"), "zones": ["hand"]}
            return _held(without(hand, "cards"), scope.but(newly_named=False), verb)
        case "portion" | "those":
            whole = cards(said["cards"], scope, verb or "count")
            if verb == "use_card" and scope.under(("needs",)) and "name" not in scope.happened:
                # 该类别的: only the card that is needed can be used in any case.
                parts = [p for p in parts_of(said.get("kind"), "and") if p != node("as_named")]
                said = without(said, "kind") | ({"kind": joined("and", parts)} if parts else {})
            if "kind" in said:
                whole = node("those", cards=whole, kind=scope.bind(said["kind"]))
            return _picked(whole, said.get("how"), scope)
        case "top":
            if verb in ("show", "peek"):
                raise SenseError(tr("the top cards are revealed (亮出) or looked at (观看)"))
            return node("top", amount=scope.bind(said["amount"]))
        case "that_card" | "among":
            if verb == "gain" and (scope.handling, scope.handler) == ("give", scope.subject):
                scope = scope.but(cards=scope.cards[:-1])  # nobody takes what they have just given
            found = scope.that_card(said if op == "that_card" else {"word": "it"})
            kinds = [each.get("kind") for each in scope.triggers]
            if found["op"] == "this" and scope.under(("loses", "discards")) and any(kinds):
                # Of the cards that were lost together, only those that the timing spoke of.
                if any(kind != kinds[0] for kind in kinds):
                    raise SenseError(
                        tr("these are different cards under each timing; write them apart")
                    )
                if not all(each.get("each") for each in scope.triggers):
                    return node("those", cards=found, kind=kinds[0])
            lying = (
                found["op"] == "revealed" and verb and scope.cards[-1].verb in ("reveal", "look")
            )
            return node("seen") if lying else found
        case "judged" if "judge" not in scope.happened:
            if not scope.under(moments.JUDGEMENTS):
                raise SenseError(tr("there has been no judgement"))
            return node("this")
        case "seen" | "revealed" | "rest":
            if not {"reveal", "look"} & scope.happened:
                raise SenseError(tr("no cards have been revealed or looked at"))
            return node(
                "revealed" if op == "revealed" and not (verb and "word" in said) else "seen"
            )
        case "handled":
            found = handled_by(said, scope)
            if found["op"] == "handled" and scope.handling in ("draw_more", "draw_fewer"):
                raise SenseError(tr("the cards of the draw phase cannot be referred to"))
            return found
        case "this":
            named = {"damage": moments.DAMAGE, "used": ("uses", "plays", "used", "played")}
            allowed = named.get(said.get("word", ""), (*moments.DAMAGE, *moments.WITH_CARDS))
            if not scope.under(allowed):
                raise SenseError(tr("the timing of this ability has no such card"))
        case "staked":
            check_pindian(scope)
        case "discarded":
            return node(
                op, who=character(said["who"], scope.but(choosing=""))[1], word=said.get("word")
            )
    return without(said, "word") if op == "this" else said


def handled_by(said: Node, scope: Scope) -> Node:
    who = character(said["who"], scope.but(choosing=""))[0] if "who" in said else None
    return handled_cards(said.get("word"), who, scope)


def _held(said: Node, scope: Scope, verb: str) -> Node:
    parts = parts_of(said.get("kind"), "and")
    places = [part for part in parts if part["op"] in ("hand", "pile")]
    zones, name = said.get("zones", _OWN_ZONES), None
    if places:
        zones, name = [places[0]["op"]], pile_name(places[0].get("name"))
        if zones == ["pile"] and not name:
            raise SenseError(tr("name these cards between the quotation marks"))
        if said.get("zones", zones) != zones:
            raise SenseError(tr("these cards cannot be in that zone"))
    if mentions(parts, "converted_here", "last_in_hand", "printed"):
        raise SenseError(tr("this describes a card as it is used, not where it lies"))
    how = said.get("how")
    if (
        "who" not in said
        and "zones" not in said
        and not places
        and verb
        and _are_seen(how, scope, verb)
    ):
        return cards(
            node("portion", cards=node("seen"), kind=said.get("kind"), how=how), scope, verb
        )
    if "who" not in said and (
        (name and (scope.subject != YOU) != (name in scope.setting.lent_piles))
        or (not name and verb in ("gain", "peek") and zones in (_OWN_ZONES, ["hand"]))
    ):
        raise SenseError(tr("say whose cards these are"))
    if "who" not in said and name and verb == "gain" and name not in scope.setting.piles:
        raise SenseError(tr("this text puts no such cards on a general; say whose they are"))
    if how is None and verb:
        if verb in ("retry", "retry_and_take", "use", "recastable"):
            how = node("some", amount=ONE)
        elif "who" not in said and "zones" not in said:
            raise SenseError(tr("say how many cards"))
    taken_from_another = verb in ("gain", "peek") and zones in (_OWN_ZONES, ["hand"])
    owner, owner_name = character(
        said.get("who", node("own")), scope, scope.subject if taken_from_another else None
    )
    if verb and owner_name["op"] != "all":
        scope.mention(owner)
    kind = joined("and", [part for part in parts if part not in places[:1]])
    zone = node(
        "zone",
        who=ACTOR if owner == scope.actor else owner_name,
        zones=zones,
        name=name,
        kind=scope.but(choosing="").bind(kind) if kind != ANY else None,
    )
    found = _picked(zone, how, scope)
    if found["op"] == "pick":
        if (
            "kind" in found["cards"]
            and "hand" in zones
            and owner != scope.subject
            and "peek" not in scope.happened
        ):
            raise SenseError(
                tr(
                    "another character's hand is hidden, so cards of a kind cannot be picked "
                    "from it; name a zone, or look at the hand first"
                )
            )
        several = is_several(owner) and zone["who"] != ACTOR
        found = without(found, "each") | (
            {"each": True} if several and not said.get("pooled") else {}
        )
    return found


def _are_seen(how: Node | None, scope: Scope, verb: str) -> bool:
    """After cards are revealed, 任意数量的牌 with no owner means those."""
    if not any(each.verb in ("reveal", "look") for each in scope.cards[-1:]):
        return False
    if verb.startswith("put_") and how in (
        node("every"),
        node("some", amount=ZERO, most=UNLIMITED),
    ):
        return True
    raise SenseError(
        tr("are these among the revealed cards? Write 其中的 (among them), or 你的 (your)")
    )


def pile_name(name: str | None) -> str | None:
    return name.removesuffix("牌") or name if name else None


def _picked(whole: Node, how: Node | None, scope: Scope) -> Node:
    if how is None or how["op"] == "every":
        return whole
    if how["op"] == "alike_in" and how["how"] == node("some", amount=ONE):
        # 一张同类型的牌: as the card before.
        same = scope.bind(node("matches", word=how["word"], cards=node("that_card")))
        if whole["op"] != "zone":
            return _picked(node("those", cards=whole, kind=same), how["how"], scope)
        kind = joined("and", [whole.get("kind", ANY), same])
        return _picked(whole | {"kind": kind}, how["how"], scope)
    if how["op"] in ("marked", "alike_in"):
        found = _picked(whole, how["how"], scope)
        if found["op"] != "pick":
            if how["word"] == "each":
                return found
            raise SenseError(tr("say how many cards"))
        if "test" in found:
            raise SenseError(tr("cards that are picked by their total can have no other such rule"))
        if how["word"] in ("rank", "name"):
            raise SenseError(tr("cards can be picked alike in suit, colour or type only"))
        return found | ({how["word"]: True} if how["op"] == "marked" else {"word": how["word"]})
    if how["op"] == "totalling":
        found = _picked(whole, how["how"], scope)
        if found["op"] != "pick" or found["amount"] not in (ZERO, ONE) or len(found) > 4:
            raise SenseError(
                tr("write 任意数量 (any number) or 至少一张 (at least one), and nothing more")
            )
        if whole["op"] == "zone" and whole["who"] != ACTOR:
            raise SenseError(
                tr("only one's own cards, or revealed ones, can be picked by their total")
            )
        total = node("rank", cards=node("handled"))
        return found | {
            "test": node("compare", amount=total, word=how["word"], most=scope.bind(how["amount"]))
        }
    if how["op"] == "halved":
        if mentions(whole, "choose"):
            raise SenseError(tr("choose the character first, in a clause of its own"))
        half = node("half", amount=node("count", cards=whole), word=how.get("word"))
        return node("pick", cards=whole, amount=half)
    amount, most = how_many(how, scope.but(choosing=""))
    return node("pick", cards=whole, amount=amount, most=most)
