"""Binds standing rules and conversions, which are abilities and not steps."""

from scenarios.language import tr
from scenarios.wording.binding.card_sets import cards
from scenarios.wording.binding.characters import character, quality
from scenarios.wording.binding.nouns import bind
from scenarios.wording.binding.objectives import check_doer
from scenarios.wording.binding.scope import Scope
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import ACTOR, ONE, YOU, Node, joined, node, nodes, parts_of, without

_SUITS = ("spade", "heart", "club", "diamond")
_NEAR = [node("card", word=card) for card in ("slash", "snatch", "supply_shortage")]


def rule(said: Node, who: Node, tests: list[Node], scope: Scope) -> Node:
    """`who` is bound already, and so are the tests."""
    op = said["op"].removesuffix("_rule")
    bound = node(op, who=who) | without(said, "op", "about", "amount", "kind", "whom")
    if "amount" in said:
        amount = said["amount"]
        if amount["op"] == "change":
            if "word" in amount and op == "slash_limit" and amount["amount"]["op"] != "unlimited":
                raise SenseError(tr("the Slash limit can be raised or lowered, but not set"))
            if "word" in amount and op != "slash_limit":
                bound["word"] = amount["word"]
            amount = amount["amount"]
        bound["amount"] = bind(amount, scope)
    if "kind" in said:
        parts = parts_of(said["kind"], "and")
        if op in ("cannot", "cannot_discard"):
            parts = [node("in_hand") if part == node("hand") else part for part in parts]
        bound["kind"] = bind(joined("and", parts), scope)
    if "whom" in said:
        bound |= _whom(op, said["whom"], who, scope)
    if op in ("equipped", "has_skill"):
        bound |= {"op": "has_skill", "name": _granted(said, scope)}
    _check(said, bound, tests, scope)
    check_doer(op, who, scope)
    return with_tests(bound, tests)


def with_tests(ability: Node, tests: list[Node]) -> Node:
    flat = [part for test in tests for part in parts_of(test, "and")]
    return ability | (
        {"test": flat[0] if len(flat) == 1 else node("and", parts=flat)} if flat else {}
    )


def _whom(op: str, said: Node, who: Node, scope: Scope) -> Node:
    if op == "extra_targets":
        return {"whom": node("all", quality=quality(said, scope))}
    whom = character(said, scope.but(choosing="any"))[1]
    others = node("all", quality=node("not", parts=[node("is", who=YOU)]))
    everyone = whom == node("all") or (whom == others and who == YOU)
    return {} if (everyone and op != "no_target") or whom == node("all") else {"whom": whom}


def _granted(said: Node, scope: Scope) -> str:
    if said["op"] == "has_skill":
        return scope.setting.names.skill_id(said["name"], scope.setting.own_name)
    name: str = said["name"]
    if name not in scope.setting.names.equipment:
        raise SenseError(tr("only equipment can be equipped"))
    return name


def _check(said: Node, bound: Node, tests: list[Node], scope: Scope) -> None:
    op, kind = bound["op"], bound.get("kind")
    slash = node("card", word="slash")
    if op in ("suit_as", "skills_off") and tests:
        raise SenseError(tr("this rule cannot have a condition"))
    if op == "suit_as" and (bound["who"] != YOU or not {said["word"], said["name"]} <= set(_SUITS)):
        raise SenseError(tr("only your own cards of one suit can count as another suit"))
    if op == "skills_off" and len(scope.events) == 1:
        raise SenseError(tr("skills can be disabled only for a time, such as 本回合 (this turn)"))
    if op == "cannot" and bound["word"] == "recast":
        raise SenseError(tr("recasting cannot be forbidden"))
    if op == "cannot_discard" and kind is None:
        raise SenseError(tr("say which cards, as with 手牌 (hand cards)"))
    if "about" in said and not scope.is_sure_to_be(kind, slash):
        raise SenseError(tr("only a Slash is dodged"))
    is_a_skills = not scope.setting.names.ownerless
    if op == "has_skill" and bound["who"] != YOU and len(scope.events) == 1 and is_a_skills:
        raise SenseError(tr("others can have a skill only for a time, such as 本回合 (this turn)"))
    if op == "card_range" and bound["amount"]["op"] != "unlimited" and not _has_range(kind):
        raise SenseError(tr("only a card that has a distance limit can be given another"))
    if op == "distance" and bound["amount"]["op"] == "unlimited":
        raise SenseError(tr("a distance is a number"))


def _has_range(kind: Node | None) -> bool:
    """Whether it is about a card that keeps to a distance, or about a whole type."""
    named = [each for each in nodes(kind) if each["op"] == "card"]
    return all(each in _NEAR for each in named)


def conversion(said: Node, tests: list[Node], scope: Scope) -> list[Node]:
    anywhere = False
    while said["op"] == "noted" or said.get("card", {}).get("op") == "noted":
        noted = said if said["op"] == "noted" else said["card"]
        if noted["word"] != "anywhere":
            raise SenseError(
                tr(
                    "a conversion can only be freed of distance; for more, begin with 出牌阶段 "
                    "(during your play phase)"
                )
            )
        anywhere = True
        said = noted["body"] if noted is said else said | {"card": noted["body"]}
    if said["op"] not in ("use", "recast") or "cards" not in said or "whom" in said:
        raise SenseError(
            tr(
                "say when this happens, as with 结束阶段 (at the start of your end phase) or "
                "出牌阶段 (during your play phase)"
            )
        )
    picked = cards(said["cards"], scope.but(choosing=""), "use")
    zone = picked.get("cards", {})
    if (
        picked["op"] != "pick"
        or zone["op"] != "zone"
        or zone["who"] != ACTOR
        or "judgement" in zone["zones"]
    ):
        raise SenseError(tr("a conversion takes a number of your own cards"))
    if "most" in picked or "random" in picked or picked["amount"].get("value", 0) < 1:
        raise SenseError(tr("a conversion takes a fixed number of cards, at least one"))
    found = []
    if said["op"] == "use":
        word = "use" if said["how"] == "recast" else said["how"]
        found.append(
            node(
                "convert",
                cards=picked,
                card=made(said["card"], scope),
                word=word,
                anywhere=anywhere,
            )
        )
    if said.get("how", "recast") == "recast":
        if tests or picked["amount"] != ONE:
            raise SenseError(tr("recasting takes one card, and no condition"))
        found.append(node("recastable", cards=picked))
    return [with_tests(each, tests) for each in found]


def made(said: Node, scope: Scope) -> Node:
    if said["word"] in scope.setting.names.equipment:
        raise SenseError(tr("only a basic card or a trick can be made"))
    if "name" in said and (said["word"] != "slash" or said["name"] == "any"):
        raise SenseError(tr("only a Slash can be of fire or thunder"))
    return without(said, "name") if said.get("name") == "plain" else said
