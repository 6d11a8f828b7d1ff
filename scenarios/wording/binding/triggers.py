"""Binds the timings of an ability, and brings their characters and cards into its scope."""

from scenarios.language import tr
from scenarios.wording.binding import moments, objectives, ownerless
from scenarios.wording.binding.characters import character
from scenarios.wording.binding.checks import check_event_card
from scenarios.wording.binding.nouns import bind
from scenarios.wording.binding.scope import UNCLEAR, CardsSpokenOf, Scope
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    ANY,
    YOU,
    Node,
    joined,
    mentions,
    negation,
    node,
    nodes,
    parts_of,
    without,
)

_ANYONE = node("all")
_TARGET = node("is", who=node("targets"))
_CHANGES = ("add_damage", "cut_damage", "set_damage", "prevent", "transfer", "as_hp_loss")


def enter(said: list[Node], times: list[Node], body: list[Node], scope: Scope) -> list[Node]:
    """The triggers, which also become those of the scope."""
    triggers: list[Node] = []
    who = YOU
    for each in said:
        try:
            who = each.get("who", YOU if each.get("bare") or "word" not in each else who)
            tests = [t for t in (*times, each.get("time")) if t and t["op"] != "span"]
            for event in _events_in(each["events"]):
                triggers.append(_trigger(event, each | {"who": who}, tests, body, scope))
        except SenseError as error:
            raise SenseError(error.reason, each.get("place")) from None
    scope.events = (*scope.events[:-1], triggers)
    _bring_in(triggers, scope)
    if scope.setting.names.ownerless:
        ownerless.follow_the_timing(scope)
    for trigger in triggers:
        if trigger.get("whom") == _ANYONE and trigger["op"] in moments.WITH_PARTY:
            del trigger["whom"]
    return triggers


def _events_in(said: Node) -> list[Node]:
    if "but" in said:
        return [
            node("before_phase", word=word) for word in moments.PHASES if word not in said["but"]
        ]
    if said == node("phase_end", word="this"):
        raise SenseError(tr("name the phase"))
    return parts_of(said, "list")


def yours(time: Node) -> Node:
    """你的回合外 at the head of an ability is about you, whoever sets it off."""
    if time["op"] == "rounds":
        return time
    return negation(yours(negation(time))) if time["op"] == "not" else {"who": YOU} | time


def _trigger(event: Node, said: Node, tests: list[Node], body: list[Node], scope: Scope) -> Node:
    ending = said.get("word", "")
    while event["op"] in ("next", "resolved", "card_event"):
        if event["op"] == "card_event":
            outer = scope.but(events=scope.events[:-1] or ([],))
            if not outer.under(moments.CARD_UNDER_WAY):
                raise SenseError(tr("no card is being used for this to refer to"))
            check_event_card(event["about"], outer)
            event = event["body"] | {"kind": node("this_card")}
        else:
            ending = "after" if event["op"] == "resolved" else ending
            event = event["body"]
    op = event["op"]
    if op in moments.FAMILIES:
        # In English, "when you take damage" is after it, unless the ability changes the damage.
        loosely = ending == "whenever" or (scope.setting.lang, ending) == ("en", "when")
        loosely &= op in ("deal", "take")
        op = moments.FAMILIES[op][ending == "after" or (loosely and not mentions(body, *_CHANGES))]
    elif op == "taking_effect" and ending == "after":
        raise SenseError(
            tr("write 生效时 (when it takes effect), or 结算结束后 (after it resolves)")
        )
    elif op == "judges" and ending == "after":
        op = "judged"
    elif ending == "would" and op not in ("taking_effect", "needs"):
        raise SenseError(tr("nothing can be done before this happens; leave out 即将 (would)"))
    if said.get("bare") and event["word"] == "play":
        raise SenseError(tr("write 出牌阶段开始时 (at the start of the play phase)"))
    if op == "pindian" and said["who"]["op"] == "both":
        raise SenseError(tr("a pindian is one character's with another"))  # it is also read so
    if op == "piled" and any(n["op"] == "during" and "who" not in n for n in nodes(tests)):
        raise SenseError(tr("say whose turn or phase, as with 你的 (your)"))
    watching = scope.but(choosing="any", actor=None)
    trigger = without(event, "harm", "zones", "whom", "kind") | {"op": op}
    if op not in moments.WITHOUT_WHO:
        trigger["who"] = character(said["who"], watching)[1]
    within = watching.but(events=(*scope.events[:-1], [trigger]))
    if trigger.get("who", YOU) != YOU:
        within.subject = within.party("subject", len(scope.events) - 1)
        if trigger["who"]["op"] == "all" and event.get("kind") != node("this_card"):
            within.mention(within.subject)
    if "whom" in event:
        described = parts_of(event["whom"].get("quality"), "and")
        if event["op"] == "deal" and "kind" in event and _TARGET in described:
            # 对距离为1的目标角色造成伤害
            rest = joined("and", [part for part in described if part != _TARGET])
            event = event | {"whom": node("all", quality=None if rest == ANY else rest)}
            trigger["word"] = "own_target"
        whom = character(event["whom"], within)[1]
        if whom == node("party") and op == "dodged":
            whom = _ANYONE  # 被目标角色的【闪】抵消: it always is
        if mentions(whom, "party"):
            raise SenseError(tr("describe this character, as with 一名角色 (a character)"))
        trigger["whom"] = whom
    trigger |= _cards_of(event, within)
    objectives.settle_trigger(trigger)
    tests = sorted(tests, key=lambda test: test["op"] != "rounds")
    bound = [bind(without(test, "place"), within) for test in tests]
    harm = event.get("harm", {})
    if "word" in harm:
        bound.append(node("damage_is", word=harm["word"]))
    if harm.get("each"):
        if op in ("dealing", "taking"):
            raise SenseError(tr("once for each point is only possible 后 (after) the damage"))
        trigger["each"] = True
    if bound:
        trigger["test"] = bound[0] if len(bound) == 1 else node("and", parts=bound)
    if op == "needs":
        _check_need(trigger, scope)
    return trigger


def _cards_of(event: Node, scope: Scope) -> Node:
    parts = parts_of(event.get("kind"), "and")
    found: Node = {}
    if event["op"] == "loses":
        zones = event.get("zones", ["hand"] if node("hand") in parts else None)
        if zones not in (None, ["hand"], ["equipment"]):
            raise SenseError(tr("only the loss of hand cards or of equipment can be a timing"))
        if zones:
            found["word"] = zones[0]
            parts = [p for p in parts if p not in (node("hand"), node("type", word=zones[0]))]
    elif event["op"] in ("use", "play"):
        parts = [node("in_hand") if part == node("hand") else part for part in parts]
    kind = joined("and", parts)
    return found if kind == ANY else found | {"kind": bind(kind, scope.but(choosing=""))}


def _check_need(trigger: Node, scope: Scope) -> None:
    """The engine asks only for answers, never for a card to use freely in the play phase."""
    if trigger["word"] == "recast":
        raise SenseError(tr("nobody needs to recast a card"))
    answers = [node("card", word="jink"), node("card", word="nullification")]
    only_answers = "kind" in trigger and all(k in answers for k in parts_of(trigger["kind"], "or"))
    own = trigger["who"] if trigger["who"] == YOU else node("subject")
    out_of_turn = negation(node("during", who=own)) in nodes(trigger.get("test"))
    if not (only_answers or out_of_turn or trigger["word"] == "play"):
        raise SenseError(
            tr(
                "a card that is used freely in the play phase is never needed; add 于回合外 "
                "(outside your turn), or write 将…当…使用 (use … as …)"
            )
        )


def _bring_in(triggers: list[Node], scope: Scope) -> None:
    level = len(scope.events) - 1
    others = {tuple(_others_in(trigger)) for trigger in triggers}
    if len(others) > 1 or len(only := next(iter(others))) > 1:
        scope.people += (UNCLEAR,)
    elif only:
        scope.mention(node(only[0], level=level))
    # An English clause with no subject is an order to you.
    scope.doubt = scope.setting.lang == "zh" and any(t.get("who", YOU) != YOU for t in triggers)
    kinds = [each.get("kind") for each in triggers]
    if scope.under(moments.WITH_CARDS) or (scope.under(moments.DAMAGE) and all(kinds)):
        kind = joined("or", [each or ANY for each in kinds])
        if kind != node("this_card"):
            own = CardsSpokenOf(node("this"), None if kind == ANY else kind)
            # A later timing names its card after those that are remembered.
            scope.cards = (*scope.cards, own) if level else (own, *scope.cards)


def _others_in(trigger: Node) -> list[str]:
    whom = trigger.get("whom", _ANYONE if trigger["op"] in moments.WITH_PARTY else YOU)
    who = trigger.get("who", YOU)
    if trigger.get("kind") == node("this_card"):
        return ["party"] if "whom" in trigger or trigger["op"] != "used" else []
    # A party that the text does not name cannot be 其 while one that it names can.
    if who != YOU and "whom" not in trigger and trigger.get("word") != "own_target":
        return ["subject"]
    return ["subject"] * (who != YOU) + ["party"] * (whom != YOU)


def settle_aims(triggers: list[Node], scope: Scope) -> None:
    """An ability that speaks of "the target" fires once for each."""
    if node("party", level=len(scope.events) - 1) in scope.parties_used:
        for trigger in triggers:
            if trigger["op"] in moments.AIMS:
                trigger["each"] = True
