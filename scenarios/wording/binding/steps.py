"""Binds the body of an ability: its clauses, and the blocks that they form."""

from collections.abc import Callable

from scenarios.language import tr
from scenarios.wording.binding import moments, objectives, ownerless, triggers
from scenarios.wording.binding.acts import plain_step
from scenarios.wording.binding.characters import character
from scenarios.wording.binding.lasting import (
    empty_lasting,
    inside_lasting,
    is_next_of_theirs,
    lasting_rule,
    lasts,
    later_this_turn,
    phase_to_come,
    skip_next,
    span_in,
    when_it_hits,
    with_this_phase,
)
from scenarios.wording.binding.nouns import bind
from scenarios.wording.binding.scope import Scope, is_several
from scenarios.wording.binding.subjects import Subject, subject_of, within
from scenarios.wording.binding.tidying import cost_and_rest, tidied
from scenarios.wording.drafts import Draft, acts_of
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    ACTOR,
    ANY,
    ONE,
    YOU,
    Node,
    joined,
    mentions,
    node,
    number,
    parts_of,
    without,
)

_TWO = node("some", amount=number(2))


class Steps:
    def __init__(self, bind_skill: Callable[[list[Draft], Scope], list[Node]]) -> None:
        self.bind_skill = bind_skill

    def body(self, said: list[Node], scope: Scope) -> list[Node]:
        return tidied(self._steps(said, scope))

    def _steps(self, said: list[Node], scope: Scope) -> list[Node]:
        steps: list[Node] = []
        span = None
        for each in said:
            try:
                if each["op"] == "if":
                    steps.append(self._condition(each, steps, scope))
                elif each["op"] == "delayed":
                    steps += self._delayed(each, scope)
                else:
                    carried = span if each.get("lead") != "then" else None
                    steps += _checked(self.clause(each, scope, carried), scope)
                span = span_in(each) if each["op"] == "does" else None
            except SenseError as error:
                raise SenseError(
                    error.reason, each.get("place") if error.place is None else error.place
                ) from None
        return steps

    def _condition(self, said: Node, before: list[Node], scope: Scope) -> Node:
        if said["test"] == node("done") and (not before or before[-1]["op"] in ("if", "may")):
            raise SenseError(tr("it is not clear which step this refers to"))
        if "whilst" in said:
            raise SenseError(
                tr("a state is not a timing; name a timing, and then write 若… (if …)")
            )
        if not said["body"]:
            raise SenseError(tr("nothing follows this condition"))
        asked = scope.but(actor=scope.block)
        test = bind(said["test"], asked)
        branches = [asked.but(), asked.but()]
        body, otherwise = (
            self.body(said["body"], branches[0]),
            self.body(said["otherwise"], branches[1]),
        )
        scope.people = asked.people
        scope.after_block(*branches)
        return node("if", test=test, body=body, otherwise=otherwise)

    def clause(self, said: Node, scope: Scope, span: Node | None = None) -> list[Node]:
        acts = [part for act in acts_of(said) for part in _spelt_out(act)]
        subject = subject_of(said, acts, scope)
        if not said.get("caused"):
            scope.speaker = subject.referent
        scope.subject, scope.doubt = subject.referent, False
        own_span = span_in(said)
        tests = [
            t for t in (said.get("time"), *(a.get("time") for a in acts)) if t and t["op"] != "span"
        ]
        if tests and not own_span and mentions(acts, "standing") and phase_to_come(tests, scope):
            own_span = node("span", word="turn")
        if tests and not own_span:
            raise SenseError(tr("such a time belongs with the timing, or with a rule that lasts"))
        if own_span and not any(
            lasts(act, said)
            or act["op"] == "does"
            or (act["op"], own_span["word"]) == ("skip", "turn")
            for act in acts
        ):
            raise SenseError(tr("this happens at once, and does not last for a time"))
        if said.get("caused") and acts[0]["op"] == "standing" and acts[-1]["op"] != "standing":
            raise SenseError(tr("say who does the second part, after a comma"))
        span = own_span or span
        if said.get("mood") in ("may", "whether") and not (acts and lasts(acts[0], said)):
            steps = [self._offer(said, acts, subject, span, scope)]
        elif is_several(subject.referent) and subject.referent != scope.block and _take_turns(acts):
            whole = node("does", acts=acts, who=node("actor"), lasts=span)
            steps = self._acts([node("each", body=[whole])], said, subject, span, scope)
        else:
            steps = self._acts(acts, said, subject, span, scope)
        scope.newly_named = False
        if said.get("caused"):
            scope.doubt = True
        return steps

    def _offer(
        self, said: Node, acts: list[Node], subject: Subject, span: Node | None, scope: Scope
    ) -> Node:
        who = subject.name(scope)
        inner, declined = within(subject, scope), within(subject, scope)
        offered = self._acts(acts, without(said, "mood"), Subject(subject.referent), span, inner)
        inner.newly_named = declined.newly_named = False
        if said.get("caused"):
            inner.doubt = declined.doubt = True
            inner.speaker = declined.speaker = scope.speaker
        cost, rest = cost_and_rest(offered)
        body = tidied([*rest, *self._steps(said.get("body", []), inner)])
        otherwise = self.body(said.get("otherwise", []), declined)
        scope.after_block(inner, declined)
        scope.happened |= {"may"}
        return node("may", who=who, cost=tidied(cost), body=body, otherwise=otherwise)

    def _acts(
        self, acts: list[Node], said: Node, subject: Subject, span: Node | None, scope: Scope
    ) -> list[Node]:
        steps: list[Node] = []
        for act in acts:
            scope.subject = scope.actor = subject.referent
            if act["op"] == "afterwards":
                steps.append(act)
            elif act["op"] == "resume":
                if not steps or steps[-1]["op"] != "lasting":
                    raise SenseError(tr("what follows 令 (have) is done by the same character"))
            elif act["op"] in ("does", "if", "delayed"):
                if subject.first_name and mentions(subject.first_name, "choose"):
                    steps.append(node("select", whom=subject.name(scope)))
                scope.doubt = False
                if act.get("caused") and span and mentions(act, "standing"):
                    act = {"lasts": span} | act
                steps += self._steps([act], scope)
            elif lasts(act, said):
                steps += lasting_rule(act, said, subject, span, scope)
            elif act["op"] in ("options", "each", "repeat"):
                steps.append(self._block(act, subject, scope))
            else:
                now = (
                    {"now": True}
                    if act["op"] == "skip" and span == node("span", word="turn")
                    else {}
                )
                steps += self._plain(act | now, subject, scope)
        return steps

    def _plain(self, act: Node, subject: Subject, scope: Scope) -> list[Node]:
        if "of" in act:
            # 将其武将牌翻面: the owner of the general is the one who turns over.
            if is_several(subject.referent) and act["of"]["op"] not in ("own", "them"):
                raise SenseError(tr("several characters cannot do this to one"))
            if subject.first_name and mentions(subject.first_name, "choose"):
                scope.newly_named = False
                selected = [node("select", whom=subject.name(scope))]
                return selected + self._plain(act, subject, scope)
            scope.choosing = "choose"
            referent, name = character(act["of"], scope)
            scope.mention(referent)
            scope.subject = scope.actor = referent
            steps = self._plain(without(act, "of"), Subject(referent, name), scope)
            scope.subject = subject.referent
            return steps
        if (
            act["op"] == "select"
            and scope.setting.tells_pairs_apart
            and act["whom"].get("how") == _TWO
        ):
            first = act["whom"] | {"how": node("some", amount=ONE)}
            second = first | {
                "quality": joined("and", [node("another"), first.get("quality", ANY)])
            }
            return [
                step
                for whom in (first, second)
                for step in self._plain(node("select", whom=whom), subject, scope)
            ]
        if act["op"] == "add_damage" and scope.under((*moments.AIMS, *moments.TARGETED)):
            return self._delayed(when_it_hits(act), scope)
        if act["op"] == "retry_and_take" and _is_shown_on_top(act["about"], scope):
            swap = [node("put_top", cards=act["cards"]), node("gain", cards=node("seen"))]
            return [step for each in swap for step in self._plain(each, subject, scope)]
        if "next" in act:
            return skip_next(act["word"], subject, scope)
        if act["op"] == "passive" or (act["op"] == "swap" and "whom" not in act):
            if act["op"] == "swap" and not (
                subject.referent.get("pair")
                or (
                    subject.referent["op"] == "both"
                    and len(subject.referent["parts"]) == 2
                    and not any(map(is_several, subject.referent["parts"]))
                )
            ):
                raise SenseError(tr("exactly two characters can swap"))
            if act.get("body", {}).get("op") == "damage" and subject.referent == scope.one_by_one:
                suffered = act["body"] | {"op": "suffer", "whom": act.get("who", YOU)}
                return self._plain(suffered, subject, scope)
            whom = subject.name(scope)
            if whom == ACTOR:
                whom = scope.but(actor=None).name_of(subject.referent)
            doer, who = character(act.get("who", YOU), scope.but(actor=None), subject.referent)
            scope.actor = doer
            if is_several(subject.referent) and mentions(act, "them", "own", "letter", "of"):
                raise SenseError(
                    tr("write this with 你对…造成 (you deal … to …), and a plain number")
                )
            return [plain_step(act.get("body", act), scope, whom) | {"who": who}]
        if act["op"] in moments.IMPERSONAL:
            if subject.first_name and mentions(subject.first_name, "choose"):
                raise SenseError(tr("the chosen character does nothing here"))
            scope.subject = scope.actor = YOU
            step = plain_step(act, scope)
            scope.subject = subject.referent
            return [step]
        who = subject.name(scope)
        step = plain_step(act, scope) | {"who": who}
        if "drafts" in act:
            step["abilities"] = self.bind_skill(act["drafts"], scope)
        return [step]

    def _block(self, act: Node, subject: Subject, scope: Scope) -> Node:
        if act["op"] == "repeat":
            if subject.first_name and mentions(subject.first_name, "choose"):
                raise SenseError(tr("choose the character first, in a clause of its own"))
            amount = bind(act["amount"], scope)
            inner = scope.but(newly_named=False)
            step = node("repeat", amount=amount, body=self.body(act.get("body", []), inner))
            inners = [inner]
        else:
            who = subject.name(scope)
            said = act.get("ways", []) if act["op"] == "options" else [act.get("body", [])]
            inners = [within(subject, scope).but(newly_named=False) for _ in said]
            ways = [self._way(way, inner) for way, inner in zip(said, inners, strict=True)]
            if act["op"] == "options" and (len(ways) < 2 or not all(ways)):
                raise SenseError(tr("list at least two things to choose from"))
            step = (
                node("options", who=who, ways=ways)
                if act["op"] == "options"
                else node("each", who=who, body=ways[0])
            )
        if [[each["op"] for each in way] for way in step.get("ways", [])] == [
            ["chain"],
            ["unchain"],
        ] and all(way[0]["who"] in (ACTOR, step["who"]) for way in step["ways"]):
            raise SenseError(tr("write 横置或重置 (become chained or unchained)"))
        if not step.keys() & {"ways", "body"}:
            raise SenseError(tr("nothing follows this"))
        scope.after_block(*inners)
        scope.happened |= {act["op"]}
        return step

    def _way(self, said: list[Node], scope: Scope) -> list[Node]:
        if said and (said[0]["op"] not in ("does", "if", "delayed") or said[0].get("caused")):
            said = [node("does", acts=said)]
        first = acts_of(said[0]) if said and said[0]["op"] == "does" else []
        if (
            len(said) > 1
            and first
            and first[0].get("caused")
            and "who" not in said[0]
            and "who" not in said[1]
            and said[1]["op"] == "does"
            and acts_of(said[1])[0]["op"] not in ("does", *moments.IMPERSONAL)
        ):
            # 1.令其摸两张牌，然后弃置一张牌: a choice that begins with 令 is all about them.
            said = [said[0], said[1] | {"who": node("own")}, *said[2:]]
        return self.body(said, scope)

    def _delayed(self, said: Node, scope: Scope) -> list[Node]:
        said = said | {"triggers": [with_this_phase(each, scope) for each in said["triggers"]]}
        first = said["triggers"][0]
        if not said["body"]:
            raise SenseError(tr("nothing follows this timing"))
        spans = [
            each["time"] for each in said["triggers"] if each.get("time", {}).get("op") == "span"
        ]
        span = spans[0] if spans else said.get("lasts")
        if (
            first["events"]["op"] == "judged"
            and not span
            and "who" not in first
            and "judge" in scope.happened
        ):
            return self._after_judgement(first["events"].get("kind"), said["body"], scope)
        if any(other["word"] != spans[0]["word"] for other in spans):
            raise SenseError(tr("these timings last for different times; write them apart"))
        once = mentions(said["triggers"], "next")
        if span is None and (once or mentions(said["triggers"], "card_event")):
            span = node("span", word="once" if once else "card")
        if span is None and later_this_turn(said["triggers"], scope):
            span = node("span", word="turn")
        if span is None and is_next_of_theirs(said["triggers"]):
            span = node("span", word="once")
        lasting = empty_lasting(span, scope)
        inner = inside_lasting(scope).but(subject=YOU, speaker=YOU, parties_used=[])
        found = triggers.enter(said["triggers"], [], said["body"], inner)
        if lasting["span"] in ("turn", "phase") and all(_is_of_the_turn(t) for t in found):
            # 本回合结束时 names nobody, so 其 is whoever it was before.
            inner.people, inner.doubt = scope.people, False
        ability = node("when", triggers=found, body=self.body(said["body"], inner))
        triggers.settle_aims(found, inner)
        scope.parties_used += inner.parties_used
        if once and lasting["span"] != "once":
            ability |= {"limit": node("limit", amount=ONE, span="game"), "next": True}
        if "limit" in said:
            if once or lasting["span"] == "once" or said["limit"]["amount"]["op"] != "number":
                raise SenseError(tr("this limit must be a number, for a timing that comes again"))
            ability["limit"] = without(said["limit"], "place")
        scope.happened |= {"lasting"}
        return [lasting | {"abilities": [ability]}]

    def _after_judgement(self, kind: Node | None, body: list[Node], scope: Scope) -> list[Node]:
        """判定，当判定牌生效后，… is only what comes next."""
        if kind is None:
            return self._steps(body, scope)
        test = node("cards_are", cards=node("judged"), kind=kind)
        return [self._condition({"test": test, "body": body, "otherwise": []}, [], scope)]


def _checked(steps: list[Node], scope: Scope) -> list[Node]:
    for step in steps:
        if step["op"] == "wait":
            objectives.check_wait(step, scope)
        elif step["op"] not in (*moments.IMPERSONAL, "lasting"):
            objectives.check_doer(step["op"], step.get("who"), scope)
    if scope.setting.names.ownerless:
        ownerless.check_steps(steps, scope)
    return steps


def _is_shown_on_top(said: Node, scope: Scope) -> bool:
    return said["op"] == "that_card" and [each.verb for each in scope.cards[-1:]] in (
        ["reveal"],
        ["look"],
    )


def _spelt_out(act: Node) -> list[Node]:
    if act["op"] == "in_turn":
        deed = act["body"]
        held = deed.get("cards", {})
        how = held.get("how", {})
        if (
            deed["op"] not in ("discard", "gain")
            or how.keys() != {"op", "amount"}
            or mentions(held, "choose")
        ):
            return [part for each in parts_of(deed, "list") for part in _spelt_out(each)]
        single = deed | {"cards": held | {"how": node("some", amount=ONE)}}
        return [node("repeat", amount=how["amount"], body=[node("does", acts=single)])]
    if "instead" in act:
        return [without(act, "instead"), *_spelt_out(act["instead"])]
    return [act]


def _is_of_the_turn(trigger: Node) -> bool:
    return trigger["op"] in ("turn_end", "phase_start", "phase_end") and trigger["who"] == node(
        "all"
    )


def _take_turns(acts: list[Node]) -> bool:
    """Whether each of several subjects does all of these before the next begins."""
    several_steps = len(acts) > 1 or acts[0]["op"] in ("does", "repeat")
    return several_steps and not any(act["op"] == "standing" for act in acts)
