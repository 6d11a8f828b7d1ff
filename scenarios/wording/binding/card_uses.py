"""Binds the text of a basic card or a trick: each of its uses, with its targets and effect."""

from dataclasses import replace
from typing import Any, Final

from scenarios.language import later, tr
from scenarios.wording.binding import triggers
from scenarios.wording.binding.characters import character
from scenarios.wording.binding.rules import made
from scenarios.wording.binding.scope import Scope, Setting
from scenarios.wording.binding.steps import Steps
from scenarios.wording.drafts import CARD_HEADINGS, Draft, acts_of, stands_alone
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    ANY,
    ONE,
    YOU,
    Node,
    joined,
    mentions,
    node,
    nodes,
    parts_of,
    replaced,
    without,
)

DELAYED: Final = "delayed_trick"

_TARGET: Final = node("role", word="target")
_ANY_TARGET: Final = node("all", quality=node("is", who=node("targets")), bare=True)
_OWN_DYING: Final = node("on", word="when", events=node("rescue"))
_DYING: Final = node("dying")
_ONE_OF_THEM: Final = node("some", amount=ONE)
_MOVES: Final = ("pass_on", "stay")
_NAME_TARGETS: Final = later(
    "begin with whom it is used on, as in 对你使用 (use on you) or 对一名其他角色使用 (use "
    "on another character)"
)


def is_of_a_card(draft: Draft, setting: Setting) -> bool:
    return (setting.as_card and bool(setting.card_type)) or any(map(draft.heading, CARD_HEADINGS))


def check_uses(abilities: list[Node], drafts: list[Draft], setting: Setting) -> None:
    if not (setting.as_card and setting.card_type):
        return
    ops = [ability["op"] for ability in abilities]
    if ops.count("usage") > 1 or ops.count("rescue_usage") > 1:
        raise SenseError(
            tr("a card has one such use; offer 选择一项 (choose one)"), drafts[-1].place
        )
    if setting.card_type == DELAYED and "usage" not in ops:
        raise SenseError(tr(_NAME_TARGETS), drafts[0].place)
    for draft in drafts if "usage" in ops and len(drafts) > 1 else []:
        if draft.triggers and not draft.heading("usage"):
            raise SenseError(
                tr(
                    "if this is part of the card's effect, say for how long, as with 本回合 "
                    "(this turn); if the card is used then, add 对你使用 (use on you)"
                ),
                draft.place,
            )


def card_abilities(draft: Draft, scope: Scope, steps: Steps) -> list[Node]:
    if not scope.setting.as_card:
        raise SenseError(tr("only the text of a basic card or a trick can say this"))
    if alone := draft.heading("recastable") or draft.heading("convertible"):
        if draft.body or draft.triggers or draft.times or len(draft.headings) > 1:
            raise SenseError(tr("this is a sentence by itself"))
        return _other_ways(alone, scope)
    if counter := draft.heading("counter"):
        draft = _countering(draft, counter)
    if mentions(draft.heading("usage"), "dying") and not draft.triggers:
        draft = _rescuing(draft)
    if not draft.body:
        raise SenseError(tr("say what the card does"))
    if draft.triggers:
        return [_out_of_phase(draft, scope, steps)]
    if draft.times:
        raise SenseError(tr("a card is used 出牌阶段 (during your play phase), or at a timing"))
    return [_in_play_phase(draft, scope, steps)]


def _other_ways(said: Node, scope: Scope) -> list[Node]:
    if said["op"] == "recastable":
        return [node("recastable")]
    if said["how"] == "recast":
        raise SenseError(tr("write 此牌可以重铸 (this card can be recast) as a sentence by itself"))
    cards = [made(said[key], scope) for key in ("card", "other") if key in said]
    return [node("convertible", card=card, word=said["how"]) for card in cards]


def _countering(draft: Draft, counter: Node) -> Draft:
    """抵消【杀】的效果 is a timing and a step in one."""
    if draft.triggers or draft.heading("active"):
        raise SenseError(tr("under a timing, write 抵消此牌 (cancel the effect of that card)"))
    at = {"place": counter["place"]}
    event = node("target", kind=counter.get("kind"))
    void = node("void", about=node("that_card"), whom=YOU)
    return replace(
        draft,
        triggers=[node("on", word="after", who=YOU, events=event) | at],
        body=[node("does", acts=[void]) | at, *draft.body],
    )


def _rescuing(draft: Draft) -> Draft:
    """Nobody is dying in a play phase, so 对濒死的角色使用 names a timing."""
    usage = draft.heading("usage") or {}
    named, parts = usage["who"], parts_of(usage["who"].get("quality"), "and")
    if _DYING not in parts:
        raise SenseError(tr("write 当一名角色处于濒死状态时 (when a character is dying)"))
    who = node("all", quality=joined("and", [part for part in parts if part != _DYING]))
    who = without(who, "quality") if who["quality"] == ANY else who
    if named["op"] != "choose" or named["how"] != _ONE_OF_THEM:
        raise SenseError(tr("the dying are saved one at a time; write 一名 (a)"))
    others = [each for each in draft.headings if each is not usage]
    return replace(
        draft,
        headings=[*others, usage | {"who": node("subject")}],
        triggers=[_OWN_DYING | {"who": who, "place": usage["place"]}],
    )


def _out_of_phase(draft: Draft, scope: Scope, steps: Steps) -> Node:
    if draft.heading("active") or draft.heading("placed") or scope.setting.card_type == DELAYED:
        raise SenseError(
            tr(
                "a card is used either 出牌阶段 (during your play phase) or at a timing, and a "
                "delayed trick only in the play phase; write each use as a sentence of its own"
            )
        )
    usage = draft.heading("usage") or {}
    named = usage.get("who", YOU)
    said = [without(each, "place", "who") for each in draft.triggers]
    yours = all(each.get("who", YOU) == YOU for each in (*draft.triggers, usage))
    if yours and said == [_OWN_DYING] and not draft.times:
        scope.events = ([node("rescue_usage")],)
        return node("rescue_usage", body=steps.body(draft.body, scope))
    if mentions(draft.triggers, "span", "next"):
        raise SenseError(tr("a timing that lasts for a while must follow what sets it up"))
    times = [triggers.yours(without(time, "place")) for time in draft.times]
    found = triggers.enter(draft.triggers, times, draft.body, scope)
    if named["op"] in ("choose", "all", "both"):
        raise SenseError(tr("at a timing, a card is used on you or on a character of that timing"))
    referent, whom = character(named, scope)
    if whom["op"] not in ("you", "subject", "party"):
        raise SenseError(tr("at a timing, a card is used on you or on a character of that timing"))
    scope.mention(referent)
    said_body = replaced(draft.body, _TARGET, whom) if "who" in usage else draft.body
    body = steps.body(said_body, scope)
    if not usage and any(n["op"] == "use_card" and mentions(n, "this") for n in nodes(body)):
        raise SenseError(tr("say what the card does"))
    triggers.settle_aims(found, scope)
    return node("answer", triggers=found, whom=whom, body=body)


def _in_play_phase(draft: Draft, scope: Scope, steps: Steps) -> Node:
    usage, placed = draft.heading("usage") or {}, draft.heading("placed")
    is_delayed = bool(placed) or scope.setting.card_type == DELAYED
    if placed and scope.setting.card_type not in ("", DELAYED):
        raise SenseError(tr("only a delayed trick goes into a judgement zone"), placed["place"])
    if not scope.setting.card_type and not draft.heading("active"):
        raise SenseError(tr("begin with 出牌阶段 (during your play phase)"))
    body = draft.body
    if "who" in usage:
        named = usage["who"]
    elif placed:
        named = placed["who"]
    elif is_delayed:
        raise SenseError(tr(_NAME_TARGETS))
    else:
        named, body = _with_implied_targets(body)
    whom = character(named, scope.but(choosing="choose"))[1]
    if whom["op"] not in ("choose", "you", "all"):
        raise SenseError(tr("a card is used on you, on chosen characters, or on all of some kind"))
    if is_delayed:
        if placed and placed["who"] not in (
            named,
            _TARGET,
            node("them"),
            node("party"),
            _ANY_TARGET,
        ):
            raise SenseError(tr("it goes into its target's judgement zone"), placed["place"])
        _check_own_names([placed, body], scope.setting)
        return node("usage", word="delayed", whom=whom, body=_due(whom, body, scope, steps))
    scope.events = ([node("usage", whom=whom)],)
    scope.mention(scope.party("party", 0))
    return node("usage", whom=whom, body=steps.body(body, scope))


def _with_implied_targets(body: list[Node]) -> tuple[Node, list[Node]]:
    """Whom the first clause names is the target; with nobody named, it is the user."""
    first = body[0]
    if stands_alone(first):
        raise SenseError(
            tr(
                "a card that is used up has no standing rule; say for how long, as with 本回合 "
                "(this turn)"
            )
        )
    people = [each for each in nodes(body) if each["op"] in ("choose", "all")]
    if not people:
        return YOU, body
    named = people[0]
    acts = acts_of(first) if first["op"] == "does" else []
    places = [first, *acts]
    places += [act["cards"] for act in acts if "cards" in act]
    is_first = any(place.get(key) is named for place in places for key in ("who", "whom", "of"))
    only_selects = [act["op"] for act in acts] == ["select"] and first.get("who", YOU) == YOU
    only_selects &= "mood" not in first
    rest = body[1:] if only_selects else replaced(body, named, _TARGET, by_identity=True)
    # The effect is carried out once for each target, so with several it must be one clause.
    is_one = named.get("how") == _ONE_OF_THEM
    is_one_deed = len(rest) == 1 and len(acts) == 1 and not first.get("body") and not only_selects
    if not (is_first and rest and (is_one or is_one_deed)) or mentions(named, "chosen", "them"):
        raise SenseError(tr(_NAME_TARGETS))
    return without(named, "bare"), [without(rest[0], "several"), *rest[1:]]


def _check_own_names(said: list[Any], setting: Setting) -> None:
    for each in nodes(said):
        name = each.get("name") if each["op"] in ("placed", *_MOVES) else None
        if name and setting.names.card_name(name, setting.lang) != setting.own_name:
            raise SenseError(tr("only this card itself can be meant; write 此牌 (this card)"))


def _due(whom: Node, said: list[Node], scope: Scope, steps: Steps) -> list[Node]:
    """A delayed trick's effect, in its holder's judge phase. By then it has no user."""
    if whom["op"] == "all" or whom.get("amount", ONE) != ONE or "most" in whom:
        raise SenseError(tr("a delayed trick has one target"))
    timings = [each["events"] for each in said[0].get("triggers", [])]
    if timings == [node("phase_start", word="judge")]:  # as it always is
        said = [*said[0]["body"], *said[1:]]
    if whom == YOU:
        said = replaced(said, YOU, _TARGET)
    elif blamed := next((clause for clause in said if mentions(clause, "you")), None):
        raise SenseError(
            tr(
                "a delayed trick has no user by the time it takes effect; write 目标角色 (the "
                "target)"
            ),
            blamed["place"],
        )
    if mentions(said, "judged", "cards_are") and not mentions(said, "judge", "reveal", "show"):
        said = [node("does", who=_TARGET, acts=[node("judge")]), *said]
    scope.events = ([node("usage", word="delayed", whom=ANY)],)
    scope.subject = scope.speaker = scope.party("party", 0)
    scope.mention(scope.subject)
    body: list[Node] = _without_user(steps.body(said, scope))
    return body


def _without_user(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_user(each) for each in value]
    if not isinstance(value, dict):
        return value
    if value["op"] == "damage" and value["who"] == YOU:
        return without(value, "whom") | {"op": "suffer", "who": value["whom"]}
    kept = without(value, "name") if value["op"] in _MOVES else value
    return {key: _without_user(each) for key, each in kept.items()}
