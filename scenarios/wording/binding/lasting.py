"""Binds what lasts for a time."""

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.acts import plain_step
from scenarios.wording.binding.nouns import bind
from scenarios.wording.binding.objectives import check_doer
from scenarios.wording.binding.rules import conversion, rule
from scenarios.wording.binding.scope import LOST, Scope, is_several
from scenarios.wording.binding.subjects import Subject
from scenarios.wording.drafts import acts_of
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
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

_REMEMBERED = ("handled", "judged")


def skip_next(phase: str, subject: Subject, scope: Scope) -> list[Node]:
    if is_several(subject.referent):
        raise SenseError(tr("only one character's next phase can be skipped"))
    chooses = mentions(subject.first_name, "choose")
    steps = [node("select", whom=subject.name(scope))] if chooses else []
    who = inside_lasting(scope).name_of(subject.referent)
    skip = node("skip", who=YOU if who == YOU else node("subject"), word="this")
    ability = node("when", triggers=[node("before_phase", who=who, word=phase)], body=[skip])
    return [*steps, node("lasting", span="once", who=YOU, abilities=[ability])]


def inside_lasting(scope: Scope) -> Scope:
    kept = tuple(c for c in scope.cards if c.cards["op"] in _REMEMBERED or c.cards == LOST)
    return scope.but(
        events=(*scope.events, []),
        cards=kept,
        happened=scope.happened & {"judge", "name"},
        block=YOU,
        actor=YOU,
        one_by_one=scope.one_by_one,
        newly_named=False,
    )


def empty_lasting(said: Node | None, scope: Scope) -> Node:
    if said is None:
        raise SenseError(tr("say how long this lasts, as with 本回合 (this turn)"))
    if said["word"] == "card" and not scope.under(moments.CARD_UNDER_WAY):
        raise SenseError(tr("no card is being used here"))
    who = bind(said.get("who", YOU), scope.but(actor=None))
    check_doer("lasting", who, scope)  # whose next turn ends it
    return node("lasting", span=said["word"], who=who)


def lasting_rule(
    act: Node, said: Node, subject: Subject, span: Node | None, scope: Scope
) -> list[Node]:
    steps: list[Node] = []
    if subject.first_name and mentions(subject.first_name, "choose"):
        steps.append(node("select", whom=subject.name(scope)))
    bodies = parts_of(act["body"], "list") if act["op"] == "standing" else [act]
    if bodies[0].get("whom", {}).get("op") == "choose" and act["op"] == "standing":
        steps.append(plain_step(node("select", whom=bodies[0]["whom"]), scope))
        bodies = [bodies[0] | {"whom": node("chosen")}]
    for named in nodes(bodies):
        if named["op"] == "as_named" and "word" in named:
            naming = node("name", word=named["word"])
            if "name" not in scope.happened:
                steps.append(plain_step(naming, scope) | {"who": YOU})
            bodies = [_as_named_before(body) for body in bodies]
    lasting = empty_lasting(span, scope)
    if lasting["span"] == "once":
        raise SenseError(tr("only a timing can be for the next time"))
    inner = inside_lasting(scope).but(actor=None if subject.referent != YOU else YOU)
    fresh = subject.first_name is not None and subject.referent["op"] == "all"
    who = subject.first_name if fresh and subject.first_name else inner.name_of(subject.referent)
    if who["op"] == "all":  # it was described before the rule began
        for party in ("subject", "party"):
            who = replaced(who, node(party), node(f"former_{party}"))
    times = [t for t in (said.get("time"), act.get("time")) if t and t["op"] != "span"]
    tests = [bind(time, inner) for time in times]
    if act["op"] == "standing":
        abilities = [rule(body, who, tests, inner) for body in bodies]
    elif act["op"] == "gain_skill":
        abilities = [rule(node("has_skill", name=act["name"]), who, tests, inner)]
    elif who != YOU or lasting["who"] != YOU:
        raise SenseError(tr("only you can be given a conversion for a time"))
    else:
        abilities = conversion(act, tests, inner)
    scope.happened |= {"lasting"}
    return [*steps, lasting | {"abilities": abilities}]


def _as_named_before(rule: Node) -> Node:
    parts = [
        without(p, "word") if p["op"] == "as_named" else p for p in parts_of(rule["kind"], "and")
    ]
    return rule | {"kind": joined("and", parts)}


def is_next_of_theirs(said: list[Node]) -> bool:
    """若如此做，其回合开始时，… is about that character's next turn."""
    moments_of_turn = ("turn_start", "turn_end", "phase_start", "phase_end")
    who = said[0].get("who", YOU)["op"]
    return (
        len(said) == 1 and who in ("them", "chosen") and said[0]["events"]["op"] in moments_of_turn
    )


def phase_to_come(tests: list[Node], scope: Scope) -> bool:
    """于出牌阶段内, said earlier in your own turn."""
    whose, begun = scope.phase_under_way() or (None, 0)
    return whose == YOU and all(
        test["op"] == "during"
        and test.get("who", YOU) == YOU
        and test.get("word") in moments.PHASES[begun:]
        for test in tests
    )


def with_this_phase(said: Node, scope: Scope) -> Node:
    """此阶段结束时, with the phase named."""
    if said["events"] != node("phase_end", word="this"):
        return said
    _, begun = scope.phase_under_way() or (None, 0)
    phases = {each.get("word") for each in scope.triggers}
    if not begun or not (scope.active or (scope.under(("phase_start",)) and len(phases) == 1)):
        raise SenseError(
            tr("which phase? Write 本回合的出牌阶段结束时 (at the end of the play phase this turn)")
        )
    return said | {"events": node("phase_end", word=moments.PHASES[begun - 1])}


def when_it_hits(act: Node) -> Node:
    """此【杀】伤害+1, said before the card has dealt any."""
    if "about" not in act:
        raise SenseError(tr("there is no damage yet; write 此牌的伤害+1 (the damage of that card)"))
    hit = node("deal", whom=node("role", word="target", outer=True), harm=node("hurt"))
    event = node("card_event", about=act["about"], body=hit)
    trigger = node("on", word="would", who=node("all"), events=event)
    return node("delayed", triggers=[trigger], body=[node("does", acts=without(act, "about"))])


def later_this_turn(said: list[Node], scope: Scope) -> bool:
    """若如此做，结束阶段，…, in your own turn."""
    whose, begun = scope.phase_under_way() or (None, 0)
    moment = said[0]["events"]
    if whose != YOU or len(said) > 1 or said[0].get("who", YOU) != YOU:
        return False
    if moment["op"] in ("phase_start", "phase_end"):
        return moments.PHASES.index(moment["word"]) >= begun - int(moment["op"] == "phase_end")
    return bool(moment["op"] == "turn_end")


def span_in(said: Node) -> Node | None:
    times = [said.get("time"), said.get("lasts"), *(act.get("time") for act in acts_of(said))]
    spans = [without(t, "place") for t in times if t and t["op"] == "span"]
    if any(span != spans[0] for span in spans):
        raise SenseError(tr("this has two different times; write them apart"))
    return spans[0] if spans else None


def lasts(act: Node, said: Node) -> bool:
    if act["op"] == "standing":
        return True
    if not mentions([said.get("time"), said.get("lasts")], "span"):
        return False
    converts = said.get("mood") == "may" and any(
        n["op"] == "use" and "cards" in n for n in nodes(act)
    )
    return act["op"] != "does" and (converts or (act["op"] == "gain_skill" and "drafts" not in act))
