"""Binds the steps of a text: each gets its subject, and what cannot be played is refused."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Final

from scenarios.language import tr
from scenarios.modes.xiaoyaoyou.wording.scope import Party, Scope, needs_character
from scenarios.wording.drafts import acts_of
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import Node, mentions, node, number, without
from simcore.xiaoyaoyou.action import AT_NOBODY
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.effects.registry import CARD_EFFECTS

SIDES: Final = ("our_side", "their_side", "trigger_side", "monster_side")
_OF_CHARACTERS: Final = ("hurt", "drop", "heal", "transform", "release", "adopt", "equip")
_OF_PLAYERS: Final = ("draws", "hand_limit", "pet_score", "weapon_slots")
_HANDLINGS: Final = ("discard", "take", "destroy", "give", "equip")
_A_CHARACTER: Final = node("choose", how=node("some", amount=number(1)), quality=node("characters"))
_SEEN: Final = ("hand", "card", "worn", "weapon", "armour")


@contextmanager
def at(said: Node) -> Iterator[None]:
    """Places a refusal at this clause, unless it has a place."""
    try:
        yield
    except SenseError as error:
        raise SenseError(
            error.reason, said.get("place") if error.place is None else error.place
        ) from None


class Steps:
    """With `is_rule`, the steps are standing rules."""

    def __init__(self, scope: Scope, is_rule: bool, is_pet: bool, is_monster: bool) -> None:
        self.scope, self.is_rule, self.is_pet, self.is_monster = scope, is_rule, is_pet, is_monster
        self.is_for_each = False  # within a choice that several make in turn

    def block(self, drafts: list[Node]) -> list[Node]:
        steps: list[Node] = []
        for said in drafts:
            with at(said):
                if said["op"] == "delayed":
                    raise SenseError(tr("a timing belongs at the head of a skill or a house rule"))
                if said["op"] == "if":
                    steps.append(self._if(said))
                elif said["op"] == "does":
                    steps += self._does(said, None)
                else:
                    steps += self._act(said, self._subject(said, None), None)
        return steps

    def _branch(self, drafts: list[Node], before: Scope) -> list[Node]:
        """What it names or rolls may not have happened, as far as later steps know."""
        after, self.scope = self.scope, replace(before)
        steps = self.block(drafts)
        inner, self.scope = self.scope, after
        if inner.those is not before.those:
            after.those = after.last = None
            after.subject = (
                None if after.subject and mentions(after.subject.node, "those") else after.subject
            )
        after.has_same = after.has_same and inner.has_same
        return steps

    def _if(self, said: Node) -> Node:
        scope = self.scope
        scope.topic = scope.subject or scope.you
        test = scope.test(said["test"])
        if not said["body"]:
            raise SenseError(tr("say what happens then"))
        before = replace(scope)
        if scope.topic != (scope.subject or scope.you):
            before.subject = None  # the one tested, or the one before?
        body = self._branch(said["body"], before)
        return node("if", test=test, body=body, otherwise=self._branch(said["otherwise"], before))

    def _subject(self, said: Node, chooser: Party | None) -> Party:
        scope = self.scope
        if "who" in said:
            scope.topic = scope.you
            return scope.party(said["who"], chooser or scope.you or scope.concerned)
        if scope.subject is None:
            raise SenseError(tr("say who does this"))
        return scope.subject

    def _does(self, said: Node, chooser: Party | None) -> list[Node]:
        acts, span = acts_of(said), said.get("time") or said.get("lasts")
        if "who" not in said and "mood" not in said and all(map(_needs_no_subject, acts)):
            return [step for act in acts for step in self._act(act, None, span)]
        subject = self._subject(said, chooser)
        if said.get("mood") in ("may", "whether") or acts[0].get("offered"):
            return [self._may(said, subject, acts, span)]
        if acts[0]["op"] in ("does", "deal", "select") and subject.node["op"] in ("all", "choose"):
            raise SenseError(tr("name the one who does this first, as in 选择一名角色，然后其…"))
        steps = self._acts(acts, subject, span)
        is_absent = subject.node["op"] in ("supporter", "hinderer")
        if is_absent and any(step.get("who") != subject.node for step in steps):
            return [node("if", test=node("exists", who=subject.node), body=steps)]
        return steps

    def _acts(self, acts: list[Node], subject: Party, span: Node | None) -> list[Node]:
        steps: list[Node] = []
        doer: Party | None = subject
        for act in acts:
            if act["op"] == "afterwards":
                continue
            if doer is None:
                raise SenseError(tr("say who does the second of these, in a clause of its own"))
            self.scope.subject = doer.again()
            if act["op"] == "does":
                steps += self._does(act | ({"time": span} if span else {}), doer)
                self.scope.subject = None  # whoever caused it, or whoever did it?
            else:
                steps += self._act(act, doer, span)
            doer = self.scope.subject
        return steps

    def _may(self, said: Node, decider: Party, acts: list[Node], span: Node | None) -> Node:
        if self.is_rule:
            raise SenseError(
                tr("say when this may be done, as in 技牌阶段 (during your skill phase)")
            )
        with self._in_turn(decider) as actor:
            before = replace(self.scope, subject=actor)
            outer, self.scope = self.scope, replace(before)
            steps = self._acts(acts, actor, span)
            cut = next((at for at, act in enumerate(acts) if act["op"] == "afterwards"), len(acts))
            size = _cost_size(steps[:cut], actor.node)
            steps += self.block(said.get("body", []))
            inner, self.scope = self.scope, outer
            otherwise = self._branch(said.get("otherwise", []), before)
        if inner.those is not before.those or decider.is_several:
            outer.those = outer.last = None
        is_lost = outer.those is None and mentions(actor.node, "those")
        outer.subject = None if is_lost else actor
        return node(
            "may", who=decider.node, cost=steps[:size], body=steps[size:], otherwise=otherwise
        )

    @contextmanager
    def _in_turn(self, decider: Party) -> Iterator[Party]:
        """Several decide one after another, each of them as 其."""
        if decider.node["op"] == "both":
            raise SenseError(tr("give each of them a clause of their own"))
        if decider.is_several and self.is_for_each:
            raise SenseError(tr("several may not choose within a choice that several make"))
        outer, self.is_for_each = self.is_for_each, self.is_for_each or decider.is_several
        actor = replace(decider.again(), is_several=False)
        if actor.node["op"] == "those":
            self.scope.those = self.scope.last = actor
        yield actor
        self.is_for_each = outer

    def _options(self, said: Node, decider: Party) -> Node:
        if len(said.get("ways", [])) < 2 or not all(said["ways"]):
            raise SenseError(tr("list two choices or more, as in 选择一项：1.…；2.…"))
        self.scope.needs_life(decider)
        with self._in_turn(decider) as actor:
            before = replace(self.scope, subject=actor)
            ways = [self._branch(way, before) for way in said["ways"]]
        if decider.is_several:
            self.scope.those = self.scope.last = self.scope.subject = None
        return node("options", who=decider.node, ways=ways)

    def _act(self, said: Node, subject: Party | None, span: Node | None) -> list[Node]:
        said = without(said.get("rule", said), "place", "offered")
        op, scope = said["op"], self.scope
        if op == "modify":
            return [self._modify(said, subject, said.get("span", span))]
        if self.is_rule:
            raise SenseError(tr("say when this happens, as in 回合开始时 or 技牌阶段"))
        if span:
            raise SenseError(tr("only a change of power or hit can last for a time"))
        if op == "end":
            return [said]
        assert subject
        if op == "options":
            return [self._options(said, subject)]
        if op in ("deal", "select"):
            if subject.is_several:
                raise SenseError(tr("several cannot do this together; name one"))
            target = scope.party(said["whom"], subject)
            said, subject = without(said, "whom") | {"op": "hurt" if op == "deal" else op}, target
        if op == "use" and said.keys() == {"op", "name"} and _has_target(said["name"]):
            said["whom"] = _A_CHARACTER
        scope.needs_life(subject)
        bound = said | {"who": subject.node}
        scope.topic = scope.it = subject.each()
        if "whom" in said:
            whom = scope.party(said["whom"], subject.each())
            scope.needs_life(whom)
            bound["whom"] = whom.node
            if op == "equip" or (op == "use" and whom.is_player and said["name"] == "tianleipo"):
                needs_character(whom, tr("this"))
            if whom.node["op"] == "choose" and not whom.is_several:
                scope.topic = whom.again()
        if "amount" in said:
            bound["amount"] = scope.amount(said["amount"])
        scope.it = None
        self._check(bound, subject)
        scope.has_die |= op == "roll"
        if op in _HANDLINGS:
            scope.has_same = not mentions(bound.get("amount"), "same")
        if "cards" in said:
            return [without(bound, "cards") | {"op": "convert", "kind": said["cards"]}]
        return [bound]

    def _check(self, bound: Node, subject: Party) -> None:
        op = bound["op"]
        if op in _OF_CHARACTERS:
            needs_character(subject, tr("HP") if op in ("hurt", "drop", "heal") else tr("this"))
        if op in ("discard", "give") and bound["kind"] in ("worn", "weapon", "armour"):
            needs_character(subject, tr("equipment"))
        if op in ("take", "destroy") and bound["kind"] not in _SEEN:
            raise SenseError(
                tr("another's hand cards are picked unseen, so their type cannot be named")
            )
        if op == "adopt" and not self.is_monster:
            raise SenseError(tr("only a monster's own text can offer it for a pet"))
        if op == "release" and "word" in bound and self.scope.moment != "pet_gained":
            self.scope.needs_battle(tr("element to match"))
        if op == "burst" and not (self.is_pet and subject == self.scope.you):
            raise SenseError(tr("only a pet's text can have its owner discard this pet"))
        if op == "roll" and subject.is_several:
            raise SenseError(tr("one die is read at a time; name one who rolls"))

    def _modify(self, said: Node, subject: Party | None, span: Node | None) -> Node:
        scope, word = self.scope, said["word"]
        if word in SIDES:
            scope.needs_battle(tr("side's power"))
            if not scope.has_sides and word in SIDES[:2]:
                raise SenseError(tr("say 触发方 (the trigger's side) or 怪物 (the monster)"))
            subject = None
        assert subject or word in SIDES
        if subject and word not in _OF_PLAYERS:
            scope.needs_life(subject)
            needs_character(subject, tr("this figure"))
        scope.topic = scope.it = subject.each() if subject else scope.you
        bound = without(said, "span") | {"amount": scope.amount(said["amount"])}
        scope.it = None
        bound |= {"who": subject.node} if subject else {}
        if not self.is_rule:
            return bound | self._lasting(said, span["word"] if span else "")
        if span:
            raise SenseError(tr("say when this begins, as in 战斗开始时"))
        if subject and mentions(subject.node, "choose", "those"):
            raise SenseError(tr("a standing rule chooses no one; say 每名… (each …)"))
        return bound

    def _lasting(self, said: Node, span: str) -> Node:
        """How long a step's change lasts."""
        word, battle = said["word"], self.scope.battle
        if word == "draws" and self.scope.moment == "draw_phase" and not span:
            return {}
        if word not in ("power", "hit", *SIDES):
            raise SenseError(tr("this can only be a standing rule, in a sentence with no timing"))
        if not span and (battle in ("never", "after") or word == "hit"):
            raise SenseError(tr("say how long it lasts: 本回合 (this turn) or 永久 (permanently)"))
        if span in ("", "battle"):
            self.scope.needs_battle(tr("power for it"))
            if word == "hit":
                raise SenseError(tr("hit has been checked by then; make this a standing rule"))
        elif word in SIDES:
            raise SenseError(tr("a side's power can be changed only for 本场战斗 (this battle)"))
        return {"span": span or "battle"}


def _has_target(card: str) -> bool:
    return Catalogue(CARD_EFFECTS).action(card, "card").aims != AT_NOBODY


def _needs_no_subject(act: Node) -> bool:
    return act["op"] == "end" or act.get("rule", act).get("word") in SIDES


def _cost_size(steps: list[Node], actor: Node) -> int:
    """The first step, and those after it that are the actor's own and stand by themselves."""

    def is_plain(step: Node) -> bool:
        rest = without(step, "who")
        stands = not mentions(rest, "those", "same", "die", "choose", "modify", "options", "roll")
        return stands and step.get("who") == actor and step["op"] not in ("may", "select")

    return max(next((at for at, step in enumerate(steps) if not is_plain(step)), len(steps)), 1)
