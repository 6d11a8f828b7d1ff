"""Binds whole abilities, and puts the tree into its one form."""

from dataclasses import replace
from typing import Any

from scenarios.language import tr
from scenarios.wording.binding import ownerless, triggers
from scenarios.wording.binding.card_sets import pile_name
from scenarios.wording.binding.card_uses import card_abilities, check_uses, is_of_a_card
from scenarios.wording.binding.characters import character
from scenarios.wording.binding.equipment import with_itself_named
from scenarios.wording.binding.nouns import bind
from scenarios.wording.binding.objectives import check_doer
from scenarios.wording.binding.rules import conversion, rule, with_tests
from scenarios.wording.binding.scope import ROLES_DIFFER, Scope, Setting
from scenarios.wording.binding.steps import Steps
from scenarios.wording.drafts import Draft, acts_of, stands_alone
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    ACTOR,
    ONE,
    UNORDERED,
    YOU,
    ZERO,
    Node,
    Tree,
    joined,
    mentions,
    negation,
    node,
    nodes,
    parts_of,
    without,
)

_TAG_LIMITS = {"limited": "game", "awakening": "game", "phase": "phase"}
_EVERYONE = node("all")
_IN_PLAY_PHASE = node("during", who=YOU, word="play")


def bind_text(drafts: list[Draft], setting: Setting) -> Tree:
    said = list(nodes([draft.body for draft in drafts]))
    setting = replace(setting, tells_pairs_apart=mentions(said, "one_of_pair"))
    marks = frozenset(each["name"] for each in said if each["op"] in ("mark", "unmark"))
    stacks = (each.get("name", setting.own_name) for each in said if each["op"] == "stack")
    piles = frozenset(pile_name(name) or "" for name in stacks)
    lent = frozenset(
        pile_name(each.get("name", setting.own_name)) or ""
        for each in said
        if each["op"] == "stack" and each.get("whom", YOU)["op"] not in ("you", "own")
    )
    setting = replace(setting, marks=marks, piles=piles, lent_piles=lent)
    tree: Tree = _canonical(_abilities(drafts, setting))
    if mentions(tree, "converted_here") and not mentions(tree, "convert", "use"):
        raise SenseError(
            tr(
                "以此法使用的牌 (a card made by this skill) needs a 当…使用 (use as) or a "
                "视为使用 (count as using) in the same text"
            )
        )
    return tree


def _canonical(value: Any, ordered: bool = True) -> Any:
    """Without default operands. The parts of a quality or a kind are sorted; a test's are not."""
    if isinstance(value, list):
        return [_canonical(each, ordered) for each in value]
    if not isinstance(value, dict):
        return value
    default = ACTOR if value["op"] == "zone" else YOU
    found = {
        key: _canonical(each, key == "test" or (ordered and key == "parts"))
        for key, each in value.items()
        if key != "who" or each != default
    }
    return (
        joined(found["op"], found["parts"]) if found["op"] in UNORDERED and not ordered else found
    )


def _granted(drafts: list[Draft], scope: Scope) -> list[Node]:
    names = scope.setting.names
    names = replace(names, ownerless=False) if names.ownerless else names
    return _abilities(
        drafts, replace(scope.setting, names=names, own_name="", as_card=False, card_type="")
    )


_STEPS = Steps(_granted)


def _abilities(drafts: list[Draft], setting: Setting) -> list[Node]:
    found: list[Node] = []
    locked = False
    for draft in (with_itself_named(each, setting) for each in drafts):
        tags = [each["word"] for each in draft.headings if each["op"] == "tag"]
        try:
            abilities = _ability(draft, tags, Scope(setting, bind, draft.letters))
            limit = _limit(draft, tags, Scope(setting, bind, draft.letters))
            if setting.names.ownerless:
                ownerless.check_nobodys([abilities, limit])
        except SenseError as error:
            raise SenseError(
                error.reason, draft.place if error.place is None else error.place
            ) from None
        locked = "locked" in tags or (locked and not tags)
        for ability in abilities:
            if "locked" in tags or "awakening" in tags or (locked and not _is_optional(ability)):
                ability["locked"] = True
            if limit is not None:
                if ability["op"] not in ("when", "active", "usage", "answer") or len(abilities) > 1:
                    raise SenseError(
                        tr(
                            "only an ability with a timing, or one used 出牌阶段 (during your "
                            "play phase), can be limited"
                        ),
                        draft.place,
                    )
                if limit["span"] == "target" and not mentions(
                    ability.get("cost") or ability.get("body"), "choose"
                ):
                    raise SenseError(
                        tr("a limit for each character needs a character to be chosen"), draft.place
                    )
                ability["limit"] = limit
            if "awakening" in tags:
                if ability["op"] != "when":
                    raise SenseError(tr("an awakening skill needs a timing"), draft.place)
                ability["word"] = "awakening"
        found += abilities
    check_uses(found, drafts, setting)
    return found


def _is_optional(ability: Node) -> bool:
    body = ability.get("body", [])
    while body and body[0]["op"] == "if":
        body = body[0]["body"]
    asks = bool(body) and body[0]["op"] == "may" and body[0]["who"] == YOU
    return asks or ability["op"] in ("active", "convert", "recastable")


def _limit(draft: Draft, tags: list[str], scope: Scope) -> Node | None:
    limits = [node("limit", amount=ONE, span=_TAG_LIMITS[t]) for t in tags if t in _TAG_LIMITS]
    for heading in draft.headings:
        if "amount" in heading:
            amount = bind(heading["amount"], scope)
            if amount == ZERO:
                raise SenseError(tr("a limit is at least one use"), heading["place"])
            limits.append(node("limit", amount=amount, span=heading.get("span", "phase")))
    if len(limits) > 1:
        raise SenseError(tr("an ability can have one limit only"))
    return limits[0] if limits else None


def _ability(draft: Draft, tags: list[str], scope: Scope) -> list[Node]:
    if is_of_a_card(draft, scope.setting):
        return card_abilities(draft, scope, _STEPS)
    if not draft.body:
        raise SenseError(tr("nothing follows this"))
    active = draft.heading("active")
    times = [without(time, "place") for time in draft.times]
    if draft.triggers:
        if mentions(draft.triggers, "span", "next"):
            raise SenseError(tr("a timing that lasts for a while must follow what sets it up"))
        return _for_each_timing(draft, times + [_IN_PLAY_PHASE] * bool(active), scope)
    first = _first_clause(draft.body)
    if first.get("who") == node("role", word="your_killer") and not active:
        return [_triggered([node("on", word="when", events=node("death"))], times, draft, scope)]
    is_rule = bool(acts_of(first)) and acts_of(first)[0]["op"] == "standing"
    if (active or "phase" in tags) and not (is_rule and stands_alone(first)):
        return [_active(draft, times, scope)]
    for skip in nodes(draft.body):
        if "but" in skip:
            moment = node("before_phase", but=skip["but"])
            return [_triggered([node("on", events=moment)], times, draft, scope)]
    if acts_of(first) and acts_of(first)[0]["op"] == "skip":
        moment = node("before_phase", word=acts_of(first)[0]["word"])
        if moment["word"] != "this" and first.get("who", YOU) == YOU:
            return [_triggered([node("on", events=moment)], times, draft, scope)]
    scope.standing = True
    return _standing(draft.body, times + [_IN_PLAY_PHASE] * bool(active), [], scope)


def _first_clause(body: list[Node]) -> Node:
    while body[0]["op"] == "if" and body[0]["body"]:
        body = body[0]["body"]
    return body[0]


def _for_each_timing(draft: Draft, times: list[Node], scope: Scope) -> list[Node]:
    """One ability; or one for each timing, if 目标角色 is a different party under each."""
    try:
        return [_triggered(draft.triggers, times, draft, scope.but(parties_used=[], handlings=[]))]
    except SenseError as error:
        if error.reason != tr(ROLES_DIFFER):
            raise
    apart = (scope.but(parties_used=[], letter_values={}, handlings=[]) for _ in draft.triggers)
    return [
        _triggered([said], times, draft, each)
        for said, each in zip(draft.triggers, apart, strict=True)
    ]


def _triggered(said: list[Node], times: list[Node], draft: Draft, scope: Scope) -> Node:
    times = [triggers.yours(time) for time in times]
    found = triggers.enter(said, times, draft.body, scope)
    body = _STEPS.body(draft.body, scope)
    triggers.settle_aims(found, scope)
    return node("when", triggers=found, body=body)


def _active(draft: Draft, times: list[Node], scope: Scope) -> Node:
    if any(time["op"] not in ("rounds", "nth_turn") for time in times):
        raise SenseError(tr("this is used in your play phase, and can have no other time"))
    group = _users(draft, scope)
    user = YOU if group == YOU else node("subject")
    tests = [bind(time, scope) for time in times]
    scope.active = True
    body = _STEPS.body(draft.body, scope)
    while len(body) == 1 and body[0]["op"] == "if" and "otherwise" not in body[0]:
        tests.append(body[0]["test"])
        body = body[0]["body"]
    if len(body) > 1 or body[0]["op"] != "may" or body[0]["who"] != user or "otherwise" in body[0]:
        raise SenseError(
            tr("after 出牌阶段 (during your play phase) comes one 你可以 (you may)"),
            draft.body[0]["place"],
        )
    active = node("active", who=group, cost=body[0]["cost"], body=body[0].get("body"))
    return with_tests(active, tests)


def _users(draft: Draft, scope: Scope) -> Node:
    """Of a move. Within a house rule's, whoever makes it is the subject."""
    heading, first = draft.heading("active") or {}, _first_clause(draft.body)
    if not scope.setting.names.ownerless:
        if "theirs" in heading:
            raise SenseError(tr("only a house rule gives a move to others"))
        return YOU
    said = heading.get("who") or first.pop("who", _EVERYONE)
    group = character(said, scope.but(choosing="any"))[1]
    if group["op"] != "all":
        raise SenseError(tr("say who may do this, as with 每名角色 (each character)"))
    check_doer("active", group, scope)
    first.pop("several", None)
    scope.events = ([node("rule", who=group)],)
    scope.subject = scope.speaker = scope.party("subject", 0)
    scope.mention(scope.subject)
    return group


def _standing(body: list[Node], times: list[Node], tests: list[Node], scope: Scope) -> list[Node]:
    """`tests` are still to be bound, since 其 in one is the character whom the rule is about."""
    found: list[Node] = []
    who = _EVERYONE if scope.setting.names.ownerless else YOU
    for said in body:
        try:
            if said["op"] == "if":
                if not said["body"]:
                    raise SenseError(tr("nothing follows this condition"))
                found += _standing(said["body"], times, [*tests, said["test"]], scope)
                found += _standing(
                    said["otherwise"], times, [*tests, negation(said["test"])], scope
                )
                continue
            if (
                said["op"] != "does"
                or "lasts" in said
                or mentions(said, "span")
                or not said["acts"]
            ):
                raise SenseError(
                    tr("say when this begins, as with 准备阶段 (at the start of your start phase)")
                )
            who = said.get("who", who)
            found += _rules(
                said | {"who": who}, [triggers.yours(time) for time in times], tests, scope
            )
            found += _standing(said["body"], times, tests, scope)
            if said["otherwise"]:
                raise SenseError(tr("a conversion has no 否则 (otherwise)"))
        except SenseError as error:
            raise SenseError(
                error.reason, said["place"] if error.place is None else error.place
            ) from None
    return found


def _rules(said: Node, times: list[Node], tests: list[Node], scope: Scope) -> list[Node]:
    inner = scope.but(choosing="any", letter_values={})
    who = character(said["who"], inner)[1]
    inner.choosing = ""
    if who != YOU:
        inner.events = ([node("rule", who=who)],)
        inner.subject = inner.party("subject", 0)
        inner.mention(inner.subject)
    found: list[Node] = []
    is_ownerless = scope.setting.names.ownerless
    acts = said["acts"]
    if acts[0]["op"] == "options" and said.get("mood") == "may":
        acts = [act for way in acts[0]["ways"] for act in way]
    elif len(acts) > 1 and any(act["op"] != "standing" for act in acts):
        raise SenseError(tr("say when this happens, as with 出牌阶段 (during your play phase)"))
    for act in acts:
        own_times = [time for time in (said.get("time"), act.get("time")) if time]
        bound = [bind(test, inner.but()) for test in (*times, *own_times, *tests)]
        if act["op"] == "standing":
            rules = [rule(each, who, bound, inner) for each in parts_of(act["body"], "list")]
            is_personal = any(mentions(without(each, "test", "whom"), "subject") for each in rules)
            if is_personal and not is_ownerless:
                raise SenseError(
                    tr("a rule about several characters has one number for all of them")
                )
            found += rules
        elif said.get("mood") == "may" and (who == YOU or is_ownerless) and not said["body"]:
            check_doer("convert", who, inner)
            inner.actor = inner.subject
            found += [each | {"who": who} for each in conversion(act, bound, inner)]
        else:
            raise SenseError(
                tr(
                    "say when this happens, as with 结束阶段 (at the start of your end phase) "
                    "or 出牌阶段 (during your play phase)"
                )
            )
    return found
