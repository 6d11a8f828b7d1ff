"""Says characters, cards, amounts and tests."""

from scenarios.language import Lang
from scenarios.wording.lexicon import Names
from scenarios.wording.tree import (
    ACTOR,
    IT,
    YOU,
    Node,
    joined,
    negation,
    node,
    nodes,
    number,
    without,
)

_STATS = (
    "hp",
    "max_hp",
    "lost_hp",
    "reach",
    "keeps",
    "marks",
    "tally",
    "distance",
    "deaths",
    "kills",
)
_WITH_WHO = (
    *_STATS,
    "is",
    "like",
    "unlike",
    "in_range",
    "reaches",
    "adjacent",
    "heads",
    "spread",
    "discarded",
    "during",
    "nth_turn",
    "opposite",
)


class NounSpeaker:
    def __init__(self, lang: Lang, names: Names) -> None:
        self.lang, self.names = lang, names
        self.letters: list[tuple[Node, Node]] = []  # each X, and its definition as said
        self.actor = YOU  # what a zone without an owner belongs to
        self.need = "use"

    def anyone(self, who: Node, one: bool = False) -> Node:
        said = self.noun(who)
        if who["op"] != "all":
            return said
        if one:
            return node("choose", how=node("some", amount=number(1)), quality=said.get("quality"))
        return said | ({"bare": True} if "quality" in said else {})

    def test(self, test: Node) -> Node:
        op = test["op"]
        if op in ("and", "or", "all_of"):
            return node(
                "any_of" if op == "or" else "all_of", parts=[self.test(p) for p in test["parts"]]
            )
        if (
            op == "not"
            and test["parts"][0]["op"] == "compare"
            and (did := self._did(test["parts"][0], YOU))
        ):
            return node("holds", who=YOU, quality=negation(did))
        if op == "not":
            return node("not", parts=[self.test(test["parts"][0])])
        if op == "is":
            return node(
                "holds", who=self.noun(test.get("who", YOU)), quality=self.noun(test["quality"])
            )
        if op == "won":
            return node("won", who=YOU)
        if op == "compare":
            left = self.noun(test["amount"])
            if left["op"] == "of" and left["who"] == YOU:
                asked = node(
                    "compare",
                    amount=left["amount"],
                    word=test["word"],
                    most=self.noun(test["most"]),
                )
                return node("holds", who=YOU, quality=self._did(test, YOU) or asked)
        return self.noun(test, as_test=True)

    def _did(self, test: Node, who: Node) -> Node | None:
        tally = test["amount"]
        asks_any = (test["word"], test["most"]) == (">=", number(1))
        if (
            tally["op"] != "tally"
            or tally.get("who", YOU) != who
            or not asks_any
            or tally["word"] == "hits"
        ):
            return None
        kind = self.noun(tally["kind"]) if "kind" in tally else None
        return node("did", word=tally["word"], span=tally["span"], kind=kind)

    def noun(self, value: Node, as_test: bool = False) -> Node:
        op = value["op"]
        if op == "in_hand":
            return node("hand")
        if op == "actor":
            return self.actor
        if op == "x":
            return self._letter(value)
        if op == "choose":
            how = node(
                "some",
                amount=self.noun(value["amount"]),
                most=self.noun(value["most"]) if "most" in value else None,
            )
            wanted = self.noun(value["quality"]) if "quality" in value else None
            test = self.noun(value["test"], as_test=True) if "test" in value else None
            who = self.noun(value.get("who", YOU))
            return node(op, how=how, quality=wanted, who=who, test=test)
        if op == "kept":
            return node("handled", word=value["word"], who=YOU)
        if op == "has_hurt":
            return node(op, about=node("that_card"))
        if op == "compare" and not as_test:
            return self._did(value, IT) or node(
                op,
                amount=self._stat(value["amount"]),
                word=value["word"],
                most=self.noun(value["most"]),
            )
        if op == "and" and any(part["op"] == "extreme" for part in value["parts"]):
            rest = joined("and", [part for part in value["parts"] if part["op"] != "extreme"])
            return joined("and", [self._extreme(part, rest) for part in value["parts"]])
        if op == "extreme" and value["amount"]["op"] == "distance" and "quality" in value:
            return node("nearest", who=self.noun(value["amount"].get("who", YOU)))
        said: Node = {"op": op, "who": YOU} if op in _WITH_WHO else {"op": op}
        for key, operand in without(value, "op").items():
            if key == "cards":
                said[key] = self.cards(operand, whole=True)
            elif key == "amount" and op in ("extreme", "spread", "summed"):
                said[key] = self._stat(operand)
            elif key == "parts":
                said[key] = [self.noun(part) for part in operand]
            else:
                said[key] = self.noun(operand) if isinstance(operand, dict) else operand
        return _as_someones(said)

    def _extreme(self, part: Node, rest: Node) -> Node:
        """Beside other qualities, "the most" is among those who have them, unless it says not."""
        said = self.noun(part)
        if said["op"] != "extreme":
            return said
        if "quality" not in part:
            return said | {"overall": True}
        return without(said, "quality") if part["quality"] == rest else said

    def _stat(self, amount: Node) -> Node:
        """An amount of the character under test."""
        said = self.noun(amount)
        if (
            said["op"] == "of"
            and said["amount"]["op"] == "distance"
            and said["amount"]["whom"] == IT
        ):
            return node("distance", who=said["who"], whom=IT)
        stat: Node = said["amount"] if said["op"] == "of" else said
        return stat

    def _letter(self, x: Node) -> Node:
        known = [value for value, _ in self.letters]
        if x not in known:
            definition = self.noun(x["amount"])
            self.letters.append((x, definition))
            known = [value for value, _ in self.letters]
        return node("letter", word="XYZ"[known.index(x)])

    def cards(self, value: Node, whole: bool = False) -> Node:
        op = value["op"]
        if op == "pick":
            source = self.cards(value["cards"])
            if source["op"] not in ("held", "portion"):
                source = node("portion", cards=source)
            pooled = source.get("who") == node("all") and not value.get("each")
            if self.lang == "en" and value.get("each") and "zones" not in source:
                source["each"] = True
            return source | {"how": self._quantity(value)} | ({"pooled": True} if pooled else {})
        if op == "those":
            return node(
                "those" if whole else "portion",
                cards=self.cards(value["cards"]),
                kind=self.noun(value["kind"]),
            )
        if op != "zone":
            return self.noun(value)
        zones = value["zones"]
        kinds = [self.noun(value["kind"])] if "kind" in value else []
        if zones in (["hand"], ["pile"]) and not any(
            n["op"] in ("card", "type") for n in nodes(kinds)
        ):
            kinds.append(node(zones[0], name=value.get("name")))
            zones = None
        return node(
            "held",
            who=self.noun(value.get("who", ACTOR)),
            zones=None if zones == ["hand", "equipment"] else zones,
            kind=joined("and", kinds) if kinds else None,
            how=node("every"),
        )

    def _quantity(self, pick: Node) -> Node:
        amount = pick["amount"]
        if amount["op"] == "half" and amount["amount"] == node("count", cards=pick["cards"]):
            how = node("halved", word=amount.get("word"))
        else:
            how = node(
                "some",
                amount=self.noun(amount),
                most=self.noun(pick["most"]) if "most" in pick else None,
            )
        if "test" in pick:
            limit = pick["test"]
            how = node("totalling", how=how, word=limit["word"], amount=self.noun(limit["most"]))
        if "word" in pick:
            how = node("alike_in", how=how, word=pick["word"])
        for word in ("random", *(("each",) if self.lang == "zh" else ())):
            how = node("marked", how=how, word=word) if pick.get(word) else how
        return how


def _as_someones(said: Node) -> Node:
    """An amount that belongs to a character, as 某人的 and the bare amount."""
    if said["op"] in _STATS:
        return node("of", who=said["who"], amount=said | {"who": IT})
    held = said.get("cards", {})
    if said["op"] == "count" and held["op"] == "held":
        mine = without(held, "how")
        if held["who"] == node("all") and held.get("zones") == ["equipment", "judgement"]:
            return said | {"cards": mine}
        if held["who"]["op"] not in ("all", "both", "targets"):
            return node("of", who=held["who"], amount=said | {"cards": mine | {"who": IT}})
    return said
