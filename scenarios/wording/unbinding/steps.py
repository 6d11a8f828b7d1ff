"""Says steps, and the blocks that they form."""

from collections.abc import Callable
from dataclasses import replace

from scenarios.language import Lang
from scenarios.wording.binding import moments
from scenarios.wording.drafts import Item
from scenarios.wording.lexicon import Names
from scenarios.wording.tree import ACTOR, YOU, Node, Tree, joined, mentions, node, replaced, without
from scenarios.wording.unbinding.items import OWN, THAT_CARD, after_stop, bracketed, item
from scenarios.wording.unbinding.rules import RuleSpeaker

_PASSIVE = ("undodgeable", "answers", "add_target")
_ABOUT_THE_CARD = (
    "void",
    "undodgeable",
    "pierce",
    "become_source",
    "become_user",
    "uncount",
    "redirect",
    "add_target",
    "force_hit",
    "set_element",
)
_BLOCKS = ("if", "may", "options", "each", "repeat")


class StepSpeaker(RuleSpeaker):
    def __init__(
        self, lang: Lang, names: Names, say_skill: Callable[[Tree, Lang, Names], list[Item]]
    ) -> None:
        super().__init__(lang, names)
        self.say_skill = say_skill

    def steps(self, steps: list[Node], open_end: bool = True) -> list[Item]:
        """With `open_end`, nothing follows, so the last block needs no brackets."""
        parts = [part for step in steps for part in _one_ability_each(step)]
        items: list[Item] = []
        for at, step in enumerate(parts):
            last = open_end and at == len(parts) - 1
            said = self._step(step, last or _is_block(step))
            if _is_block(step) and not last:
                said = bracketed(said)
            items += after_stop(",", said, "then" if at else "")
        return items

    def _step(self, step: Node, open_end: bool) -> list[Item]:
        op = step["op"]
        if op == "if":
            test = item("if", test=self.test(step["test"]))
            if "otherwise" not in step:
                return [test, *self.steps(step["body"], open_end)]
            body = self.steps(step["body"], open_end=False)
            return [test, *body, item("otherwise", ";"), *self.steps(step["otherwise"], open_end)]
        if op == "may":
            return self._offer(step, open_end)
        if op == "lasting" and step["abilities"][0]["op"] == "when":
            outer, self.actor = self.actor, YOU
            ability = step["abilities"][0]
            items = self.triggers(ability, self._span(step)) + self.steps(ability["body"], open_end)
            self.actor = outer
            return items
        does, rest = self._deed(step, open_end)
        if op in ("pass_on", "stay") or (self.names.ownerless and does["who"] == YOU):
            del does["who"]
        elif (
            does["who"]["op"] == "choose" and "who" not in step["who" if "who" in step else "whom"]
        ):
            does = node("does", who=YOU, acts=does | {"caused": True})
        elif op != "lasting" and does["who"]["op"] in ("all", "both"):
            does["several"] = True
        return [Item(does, ","), *rest]

    def _span(self, step: Node) -> Node:
        whose = step["span"].startswith("next_turn")
        return node(
            "span", word=step["span"], who=self.noun(step.get("who", YOU)) if whose else None
        )

    def _deed(self, step: Node, open_end: bool) -> tuple[Node, list[Item]]:
        """A step as one clause, and the clauses of its block if it has one."""
        op, outer = step["op"], self.actor
        if op == "lasting":
            span, self.actor = self._span(step), YOU
            ability = step["abilities"][0]
            does = self.rule(ability, span, standing=False)
            # The clause's subject is named before the rule begins.
            for party in ("subject", "party"):
                does["who"] = replaced(does["who"], node(f"former_{party}"), node(party))
            if "test" in ability:
                does["acts"]["time"] = self.noun(ability["test"])
            self.actor = outer
            return does, []
        subject = step["whom"] if op in _PASSIVE else step.get("who", YOU)
        who = self.noun(subject)
        rest: list[Item] = []
        if op == "repeat":
            act = node(op, amount=self.noun(step["amount"]))
            rest = after_stop(":", self.steps(step["body"], open_end))
        elif op in ("options", "each"):
            act, self.actor = node(op), YOU if subject == YOU else ACTOR
            for at, way in enumerate(step.get("ways", [])):
                rest += after_stop(";" if at else ":", self.steps(way, open_end=False), "listed")
            if op == "each":
                rest = after_stop(":", self.steps(step["body"], open_end))
        else:
            self.actor = YOU if subject == YOU or op in _PASSIVE else OWN
            act = self._act(step)
            if "abilities" in step:
                owned = replace(self.names, ownerless=False)
                rest = [
                    Item(node("define_skill")),
                    *self.say_skill(step["abilities"], self.lang, owned),
                    Item(node("close")),
                ]
        self.actor = outer
        return node("does", who=who, acts=act), rest

    def _offer(self, step: Node, open_end: bool) -> list[Item]:
        subject, outer = step.get("who", YOU), self.actor
        who = self.noun(subject)
        self.actor = YOU if subject == YOU else ACTOR
        cost = [part for each in step["cost"] for part in _one_ability_each(each)]
        ends = "body" not in step and "otherwise" not in step
        if (
            subject != YOU
            and "otherwise" in step
            and "body" not in step
            and len(cost) == 1
            and _is_plain(cost[0], ACTOR)
        ):
            must = item("does", who=who, mood="must", acts=self._deed(cost[0], False)[0]["acts"])
            items = [must, item("otherwise"), *self.steps(step["otherwise"], open_end)]
            self.actor = outer
            return items
        if ends and len(cost) == 1 and cost[0]["op"] == "may" and "who" in cost[0]:
            first, *rest = self._offer(cost[0], open_end)
            if "acts" in first.said:
                mood = "whether" if first.said["mood"] == "may" else "must"
                asked = first.said | {"caused": True, "mood": mood}
                self.actor = outer
                return [item("does", who=who, mood="may", acts=asked), *rest]
        in_one_clause = not any(
            _is_block(each) or ("abilities" in each and each["op"] != "lasting")
            for each in cost[:-1]
        )
        if (
            in_one_clause
            and not mentions(cost, "convert", "recastable")
            and (
                not _is_block(cost[-1]) or (cost[-1]["op"] == "options" and "otherwise" not in step)
            )
        ):
            acts: list[Node] = []
            rest = []
            for each in cost:
                does, rest = self._deed(each, open_end and ends)
                own = (
                    each["op"] != "lasting"
                    and does["who"] == self.actor
                    and not any(a["op"] == "does" for a in acts)
                )
                impersonal = (
                    each["op"] in moments.IMPERSONAL and each["op"] not in _PASSIVE and not acts
                )
                acts.append(does["acts"] if own or impersonal else does | {"caused": True})
            items = [item("does", who=who, mood="may", acts=joined("list", acts)), *rest]
        else:
            items = [
                item("does", who=who, mood="may"),
                *bracketed(after_stop("", self.steps(cost))),
            ]
        if "body" in step:
            body = self.steps(step["body"], open_end and "otherwise" not in step)
            if (cost[-1]["op"] == "options" and items[-1].op != "close") or (
                items[1:2] and items[1].lead == "listed"
            ):
                items += [item("so", "."), *body]
            else:
                items += after_stop(",", body, "" if body[0].op == "if" else "then")
        if "otherwise" in step:
            items += [item("not_so", ";"), *self.steps(step["otherwise"], open_end)]
        self.actor = outer
        return items

    def _act(self, step: Node) -> Node:
        op = step["op"]
        notes = [word for word in ("anywhere", "uncounted", "unanswerable") if step.get(word)]
        act = without(step, "who", "abilities", *notes)
        for key in ("whom", "cards", "amount", "most"):
            if key in step and (key != "whom" or op not in _PASSIVE):
                act[key] = self.cards(step[key]) if key == "cards" else self.noun(step[key])
        if op == "reveal_until" or (op == "name" and "kind" in step):
            act["kind"] = self.noun(step["kind"])
        if op in _ABOUT_THE_CARD:
            act["about"] = THAT_CARD
        match op:
            case "use" | "use_card":
                act["how"] = self.need
                if act.pop("word", None):
                    notes[-1] = "unnullifiable"
            case "retry" | "retry_and_take":
                act["about"] = node("judged")
            case "arrange":
                act["cards"] = node("seen")
            case "draw_fewer" | "draw" if op != "draw" or "most" in step:
                act = node(op, how=node("some", amount=act["amount"], most=act.get("most")))
            case "gain_skill" | "lose_skill" if "abilities" not in step:
                act["name"] = self.names.skill_name(step["name"], self.lang)
            case "skip" if step["word"] != "this":
                act["now"] = True
        if (
            step.get("cards", {}).get("random")
            and act["cards"]["op"] == "held"
            and op in ("discard", "gain", "give", "show")
        ):
            act = node(
                "randomly", body=act | {"cards": self.cards(without(step["cards"], "random"))}
            )
        for note in notes:
            act = node("noted", body=act, word=note)
        return node("passive", body=without(act, "whom")) if op in _PASSIVE else act


def _is_plain(step: Node, who: Node) -> bool:
    return step.get("who") == who and not _is_block(step) and "abilities" not in step


def _is_block(step: Node) -> bool:
    return step["op"] in _BLOCKS or (
        step["op"] == "lasting" and step["abilities"][0]["op"] == "when"
    )


def _one_ability_each(step: Node) -> list[Node]:
    if step["op"] != "lasting":
        return [step]
    return [step | {"abilities": [ability]} for ability in step["abilities"]]
