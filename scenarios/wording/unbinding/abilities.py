"""Says whole abilities."""

from scenarios.language import Lang
from scenarios.wording.drafts import Item
from scenarios.wording.lexicon import Names
from scenarios.wording.tree import YOU, Node, Tree, joined, negation, node, number, parts_of
from scenarios.wording.unbinding.items import after_stop, item
from scenarios.wording.unbinding.steps import StepSpeaker


def clauses_of(tree: Tree, lang: Lang, names: Names) -> list[Item]:
    items: list[Item] = []
    locked = False
    for ability in tree:
        said = _Speaker(lang, names, clauses_of).ability(ability, after_locked=locked)
        locked = bool(ability.get("locked")) and "word" not in ability
        said[0].stop = "." if items else ""
        items += said
    return items


class _Speaker(StepSpeaker):
    """Says one ability."""

    def ability(self, ability: Node, after_locked: bool) -> list[Item]:
        op, limit = ability["op"], ability.get("limit")
        items: list[Item] = []
        if ability.get("word") == "awakening":
            items.append(item("tag", word="awakening"))
            limit = None
        elif ability.get("locked"):
            items.append(item("tag", word="locked"))
        once = limit == node("limit", amount=number(1), span="game")
        if once:
            items.append(item("tag", word="limited"))
        if after_locked and not items and op not in ("active", "convert", "recastable"):
            items.append(item("tag", word="unlocked"))
        times = self.noun(limit["amount"]) if limit and not once else None
        in_phase = op in ("active", "usage") and limit is not None and limit["span"] == "phase"
        if times and limit and not in_phase:
            items.append(item("limit", amount=times, span=limit["span"]))
        if op in ("active", "usage"):
            theirs = "who" in ability
            items.append(item("active", amount=times if in_phase else None, theirs=theirs))
        items += self._substance(ability)
        for (_, definition), letter in zip(self.letters, "XYZ", strict=False):
            items.append(item("define", "", letter=node("letter", word=letter), amount=definition))
        return items

    def _substance(self, ability: Node) -> list[Item]:
        op = ability["op"]
        if op == "when":
            return self.triggers(ability, None) + self.steps(ability["body"])
        if op == "rescue_usage":
            rescue = item("on", word="when", who=YOU, events=node("rescue"))
            return [rescue, item("usage", who=YOU), *after_stop(".", self.steps(ability["body"]))]
        if op == "usage":
            usage = item("usage", who=self.noun(ability["whom"]))
            placed = [item("placed", ".", who=node("party"))] if "word" in ability else []
            return [usage, *placed, *after_stop(".", self.steps(ability["body"]))]
        if op == "answer":
            usage = item("usage", who=self.noun(ability["whom"]))
            timing = self.triggers(ability, None)
            return [*timing, usage, *after_stop(".", self.steps(ability["body"]))]
        if op == "convertible":
            return [item(op, card=ability["card"], how=ability["word"])]
        if ability == node("recastable"):
            return [item("recastable")]
        tests = parts_of(ability.get("test"), "and")
        rounds = []
        while tests and tests[0]["op"] in ("rounds", "nth_turn"):
            rounds.append(Item(self.noun(tests.pop(0)), ","))
        time = self.noun(tests.pop(0)) if tests and _is_time(tests[0]) and op != "active" else None
        items = [item("if", test=self.test(joined("all_of", tests)))] if tests else []
        if op == "active":
            user = node("subject") if "who" in ability else None
            offer = self.steps(
                [node("may", who=user, cost=ability["cost"], body=ability.get("body"))]
            )
            if user:
                offer[0].said["who"] = self.noun(ability["who"])
            return rounds + items + offer
        return [*rounds, *items, Item(self.rule(ability, time, standing=True), ",")]


def _is_time(test: Node) -> bool:
    return bool((negation(test) if test["op"] == "not" else test)["op"] == "during")
