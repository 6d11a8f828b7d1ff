"""Clauses as they are parsed, and abilities as they are assembled from them."""

from dataclasses import dataclass, field

from scenarios.wording.tree import YOU, Node, mentions, parts_of

_OUTCOMES = ("that_card", "judged", "handled", "won", "seen", "revealed", "among", "same", "die")
CARD_HEADINGS = ("usage", "placed", "counter", "convertible", "recastable")
TIMES = ("during", "not", "rounds", "nth_turn")
_NEVER_REFUSED = ("gain", "draw", "draw_to", "recover", "recover_to")
HEADINGS = ("tag", "limit", "active", *CARD_HEADINGS)


@dataclass
class Item:
    """One clause, or one bracket of a block (`open`, `define_skill` or `close`)."""

    said: Node
    stop: str = ""  # the punctuation before it
    lead: str = ""  # then, and, or, settled; or listed, after "1."
    place: int = 0

    @property
    def op(self) -> str:
        op: str = self.said["op"]
        return op


@dataclass
class Draft:
    """An ability whose pronouns are still to be resolved."""

    place: int
    headings: list[Node] = field(default_factory=list)
    triggers: list[Node] = field(default_factory=list)
    times: list[Node] = field(default_factory=list)  # 你的回合外 and the like
    body: list[Node] = field(default_factory=list)
    letters: dict[str, Node] = field(default_factory=dict)

    def heading(self, op: str) -> Node | None:
        return next((each for each in self.headings if each["op"] == op), None)


def acts_of(does: Node) -> list[Node]:
    acts = does.get("acts")
    return acts if isinstance(acts, list) else parts_of(acts, "list")


def stands_alone(said: Node) -> bool:
    """Whether it needs no trigger: a rule, a conversion, or the skipping of a phase."""
    acts = acts_of(said)
    if not acts or mentions(said.get("time"), "span"):
        return False
    first = acts[0]
    while first["op"] == "noted" or (first["op"] == "options" and "ways" in first):
        first = first["body"] if first["op"] == "noted" else first["ways"][0][0]
    if first["op"] == "standing":
        return not mentions(acts, "span")
    converts = first["op"] in ("use", "recast") and "cards" in first
    return said.get("mood") == "may" and (converts or first["op"] == "skip")


def asks_outcome(test: Node) -> bool:
    """Whether it asks how an earlier step came out."""
    return mentions(
        test, *_OUTCOMES, "cards_are", "alike", "distinct", "done", "first_reaches", "has_hurt"
    )


def only_rules(does: Node) -> bool:
    """可以 in 你本回合可以将… grants a right, and asks nothing now."""
    acts = does["acts"]
    lasts = mentions([does.get("time"), does.get("lasts")], "span")
    return bool(acts) and (acts[0]["op"] == "standing" or (lasts and mentions(acts[0], "use")))


def demand_of(deed: Node) -> Node | None:
    """What a clause asks of someone, who might refuse it."""
    if deed["op"] != "does":
        return None
    while deed["acts"] and deed["acts"][-1]["op"] == "does":
        deed = deed["acts"][-1]
    if deed.get("mood") == "must":
        return deed
    if all(act["op"] in _NEVER_REFUSED for act in deed["acts"]):
        return None
    by_another = deed.get("who", YOU)["op"] != "you"
    return deed if by_another and "mood" not in deed else None
