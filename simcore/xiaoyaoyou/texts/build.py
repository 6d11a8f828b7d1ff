"""From trees of plain data to what the rules run. A tree that cannot be played is a ValueError."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import Monster
from simcore.xiaoyaoyou.skill import Skill
from simcore.xiaoyaoyou.texts import card_verbs, verbs
from simcore.xiaoyaoyou.texts.abilities import Activated, Conversion, Effect, Modifier, Triggered
from simcore.xiaoyaoyou.texts.nodes import BOTH, THOSE, Selector, Tree, ops_in
from simcore.xiaoyaoyou.texts.step import If, May, Options, Step

VERBS: Final[dict[str, Callable[[Tree], Step]]] = {
    "hurt": verbs.Hurt,
    "drop": verbs.Hurt,
    "heal": verbs.Heal,
    "modify": verbs.Modify,
    "tap": verbs.OfPlayers,
    "redraw": verbs.OfPlayers,
    "look": verbs.OfPlayers,
    "points": verbs.OfPlayers,
    "release": verbs.Release,
    "adopt": verbs.Release,
    "transform": verbs.Transform,
    "roll": verbs.Roll,
    "end": verbs.End,
    "select": Step,
    "draw": card_verbs.Draw,
    "adjust": card_verbs.Draw,
    "discard": card_verbs.Discard,
    "take": card_verbs.Seize,
    "destroy": card_verbs.Seize,
    "give": card_verbs.Give,
    "equip": card_verbs.Give,
    "swap": card_verbs.Swap,
}
ALL_VERBS: Final = [*VERBS, "use", "burst"]


@final
class _Builder:
    def __init__(self, catalogue: Catalogue, head: Skill, tree: list[Tree]) -> None:
        self.catalogue = catalogue
        self.head = head
        self.converts_to: list[str] = []
        self.counts_cards = "same" in ops_in(tree)

    def steps(self, trees: list[Tree]) -> list[Step]:
        steps = [self._step(tree) for tree in trees]
        for place, step in enumerate(steps):
            step.rest = steps[place + 1 :]
            if step.amount.varies or "those" in ops_in(trees[place + 1 :]):
                step.is_plain = False
            if isinstance(step, card_verbs.Handling):
                # One that moves "as many" must not change its own amount.
                step.is_counted = self.counts_cards and "same" not in step.amount.ops
            step.text = self.head
            if step.rest and step.verb == "select":
                step.ask = step.rest[0].ask
                step.harms = step.rest[0].harms
            if isinstance(step, card_verbs.Discard) and _feeds(step):
                step.feeds = step.rest[0]
        return steps

    def _step(self, tree: Tree) -> Step:
        op = tree["op"]
        if op == "if":
            return If(tree, self.steps(tree["body"]), self.steps(tree.get("otherwise", [])))
        if op == "may" and tree["cost"][0]["op"] == "convert":
            return self._step(tree["cost"][0])
        if op == "may":
            steps = self.steps(tree["cost"] + tree.get("body", []))
            steps[0].is_plain = steps[0].is_plain and len(steps) == 1
            return May(tree, steps, self.steps(tree.get("otherwise", [])))
        if op == "options":
            return Options(tree, [self.steps(way) for way in tree["ways"]])
        if op == "use":
            return card_verbs.Use(tree, self.catalogue.action(tree["name"], "card"))
        if op == "convert":
            self.converts_to = [tree[key] for key in ("name", "other") if key in tree]
            return card_verbs.Discard(tree | {"op": "discard"})
        return verbs.Burst(tree, self.head) if op == "burst" else VERBS[op](tree)

    def abilities(self, tree: Tree, is_house: bool) -> list[Skill]:
        skill_id = self.head.id
        if tree["op"] == "rule":
            return self._modifiers(tree["body"], [], is_house)
        self.converts_to = []
        steps = self.steps(tree["body"])
        if self.converts_to:
            cards = [self.catalogue.action(name, "card") for name in self.converts_to]
            return [Conversion(skill_id, tree, steps, cards)]
        if tree["op"] == "on":
            return [Triggered(skill_id, tree, steps)]
        return [Activated(skill_id, tree, steps)]

    def _modifiers(self, trees: list[Tree], guards: list[Tree], is_house: bool) -> list[Skill]:
        found: list[Skill] = []
        for tree in trees:
            if tree["op"] == "if":
                test = tree["test"]
                tests = test["parts"] if test["op"] == "all_of" else [test]
                unless: Tree = {"op": "not", "parts": [test]}
                found += self._modifiers(tree["body"], guards + tests, is_house)
                found += self._modifiers(tree.get("otherwise", []), [*guards, unless], is_house)
            else:
                found.append(Modifier(self.head.id, tree, guards, is_house))
        return found


def _again(who: Selector) -> list[int]:
    """Its references, as a later step names the same ones."""
    return [each.code if each.code < BOTH else THOSE for each in who.parts or [who]]


def _feeds(discard: Step) -> bool:
    """Whether its cards pay for the healing of those who discard them, and for nothing else."""
    paid = [step for step in discard.rest if "same" in step.ops]
    if paid != discard.rest[:1] or len(paid) == 0:
        return False
    who = paid[0].who
    is_same = [each.code for each in who.parts or [who]] == _again(discard.who)
    return paid[0].verb == "heal" and is_same


def build_effect(
    catalogue: Catalogue, effect_id: str, tree: list[Tree], monster: Monster | None
) -> Effect:
    return Effect(
        effect_id, _Builder(catalogue, Skill(effect_id), tree).steps(tree[0]["body"]), monster
    )


def build_skill(catalogue: Catalogue, skill_id: str, tree: list[Tree], is_house: bool) -> Skill:
    """A skill that does nothing itself, with one part for each of the text's abilities."""
    head = Skill(skill_id)
    builder = _Builder(catalogue, head, tree)
    head.parts = [part for ability in tree for part in builder.abilities(ability, is_house)]
    return head
