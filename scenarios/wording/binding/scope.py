"""What has been spoken of so far, and so what 其, 此牌 and the like stand for."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from scenarios.language import Lang, later, tr
from scenarios.wording.binding import moments
from scenarios.wording.lexicon import Names
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import ACTOR, YOU, Node, node, nodes, parts_of

MAX_CHOICES = 4  # that the engine remembers at once
ROLES_DIFFER = later("this is a different party under each timing; write them apart")
UNCLEAR, LOST = node("unclear"), node("lost")
_STEADY = {"all", "both", "you", "is", "not", "and", "or", "gender", "kingdom", "like", "unlike"}
_STEADY |= {"subject", "party", "objective", "post", "seat", "number", "first_mover", "opposite"}
_NAMED_SIDES = ("red", "blue", "warm", "cool", "first", "second")
_BASIC = ("slash", "jink", "peach", "analeptic")
_DELAYED = ("indulgence", "supply_shortage", "lightning")


@dataclass(frozen=True)
class Setting:
    """What holds for a whole text."""

    names: Names
    lang: Lang
    own_name: str = ""
    as_card: bool = False
    card_type: str = ""  # "basic", "trick", "delayed_trick" or "equipment", if it is known
    marks: frozenset[str] = frozenset()  # the names that the text uses for marks
    piles: frozenset[str] = frozenset()  # and those of the piles that it fills
    lent_piles: frozenset[str] = frozenset()  # of those, the ones that lie on other characters
    tells_pairs_apart: bool = False  # it says 其中一名…另一名, so 两名 are chosen one by one
    serials: Iterator[int] = field(default_factory=count)


@dataclass(frozen=True)
class CardsSpokenOf:
    cards: Node  # LOST, once the tree has no way to refer to them
    kind: Node | None = None
    verb: str = ""
    kept_by: str = ""  # the verb by which they can still be had once they are LOST


@dataclass
class Scope:
    """A character is held as a referent: a Who, but for a choice or a party to an event, whose
    name in the tree depends on where it is used."""

    setting: Setting
    binder: Callable[[Node, "Scope"], Node]  # nouns hold each other, so each kind calls back
    letters: dict[str, Node] = field(default_factory=dict)
    letter_values: dict[str, Node] = field(default_factory=dict)
    events: tuple[list[Node], ...] = ([],)  # the triggers; one list more within each `lasting`
    parties_used: list[Node] = field(default_factory=list)
    people: tuple[Node, ...] = ()  # referents other than you, the latest last
    choices: tuple[Node, ...] = ()
    cards: tuple[CardsSpokenOf, ...] = ()
    handling: str = ""  # the latest step that handled cards
    handler: Node = field(default_factory=lambda: YOU)  # and its subject
    handlings: list[tuple[str, Node]] = field(default_factory=list)  # all, in blocks or not
    keepable: frozenset[str] = frozenset()  # verbs whose first step was yours, and surely ran
    kept: set[str] = field(default_factory=set)  # the one of those that is asked for
    fixed: str = ""  # the suit, colour or type that a shown card has settled
    happened: frozenset[str] = frozenset()  # the steps so far
    subject: Node = field(default_factory=lambda: YOU)
    speaker: Node = field(default_factory=lambda: YOU)  # the subject before any 令
    doubt: bool = False  # a clause without a subject could have either of two
    block: Node = field(default_factory=lambda: YOU)  # the subject of the enclosing choice
    actor: Node | None = field(default_factory=lambda: YOU)
    one_by_one: Node | None = None  # a group, each of whom is doing the enclosing block
    it: Node | None = None
    choosing: str = ""  # "choose": 一名角色 is chosen here; "any": it is anyone; "": neither
    newly_named: bool = False  # the clause has just brought in its subject
    standing: bool = False
    active: bool = False  # within an ability that is used in the play phase

    def but(self, **changes: object) -> "Scope":
        return replace(self, **changes)  # type: ignore[arg-type]

    def bind(self, said: Node) -> Node:
        return self.binder(said, self)

    @property
    def triggers(self) -> list[Node]:
        return self.events[-1]

    def under(self, allowed: tuple[str, ...]) -> bool:
        return bool(self.triggers) and all(each["op"] in allowed for each in self.triggers)

    def is_delayed_trick(self) -> bool:
        return self.under(("usage",)) and self.triggers[0].get("word") == "delayed"

    def phase_under_way(self) -> tuple[Node, int] | None:
        """Whose turn it surely is, and how many of its phases have surely begun."""
        if self.active and len(self.events) == 1:
            return YOU, moments.PHASES.index("play") + 1
        if self.is_delayed_trick():
            return self.party("party", 0), moments.PHASES.index("judge") + 1
        if not self.under(("turn_start", "before_phase", "phase_start", "phase_end")):
            return None
        begun = max(
            moments.PHASES.index(each["word"]) + (each["op"] != "before_phase")
            if "word" in each
            else 0
            for each in self.triggers
        )
        return self.party("subject", len(self.events) - 1), begun

    def mention(self, referent: Node) -> None:
        if referent != YOU and referent["op"] not in ("both", "it"):
            self.people = (*(each for each in self.people if each != referent), referent)

    def new_choice(self, several: bool, pair: bool) -> Node:
        choice = node("choice", serial=next(self.setting.serials), several=several, pair=pair)
        self.choices += (choice,)
        if len(self.choices) > MAX_CHOICES:
            raise SenseError(tr("an ability may choose characters up to {} times", MAX_CHOICES))
        return choice

    def them(self, other_than: Node | None = None) -> Node:
        people = [each for each in self.people if each != other_than]
        if not people:
            raise SenseError(tr("no other character has been named for this to refer to"))
        if people[-1] == UNCLEAR or (self.newly_named and other_than is None and len(people) > 1):
            raise SenseError(
                tr(
                    "this could be either of two characters; name the one that you mean, as "
                    "with 伤害来源 (the source), 目标角色 (the target) or 所选角色 (the chosen "
                    "character)"
                )
            )
        return people[-1]

    def party(self, op: str, level: int) -> Node:
        """The trigger's `who` (subject) or `whom` (party)."""
        triggers = self.events[level] if level >= 0 else []
        key = "who" if op == "subject" else "whom"
        if not triggers or any(each["op"] in moments.WITHOUT_WHO for each in triggers):
            raise SenseError(tr("the timing of this ability has no such character"))
        if op == "party" and any(
            "party" not in moments.ROLES.get(t["op"], {}).values() and t["op"] != "gains"
            for t in triggers
        ):
            raise SenseError(tr("the timing of this ability has no second character"))
        if all(each.get(key, YOU if key == "who" else None) == YOU for each in triggers):
            return YOU
        return node(op, level=level)

    def role(self, word: str, outer: bool = False) -> Node:
        for level in reversed(range(len(self.events) - outer)):
            found = {_role_in(each, word) for each in self.events[level]}
            if len(found) == 1 and (op := found.pop()):
                if op == "targets" and level < len(self.events) - 1:
                    break
                return node(op) if op == "targets" else self.party(op, level)
            if len(found) > 1:
                raise SenseError(tr(ROLES_DIFFER))
        if word == "opponent" and "pindian" in self.happened:
            return self.them(YOU)
        raise SenseError(tr("the timing of this ability has no such character"))

    def name_of(self, referent: Node) -> Node:
        """The referent as the tree says it here."""
        if is_several(referent) and referent == self.actor:
            return ACTOR
        if referent == self.one_by_one:
            raise SenseError(
                tr("within what each of several does, no other step can refer to them")
            )
        op = referent["op"]
        if op == "choice":
            if referent not in self.choices[-2:]:
                raise SenseError(tr("only the last two choices of characters can be referred to"))
            return node("chosen" if referent == self.choices[-1] else "earlier")
        if op in ("subject", "party"):
            back = len(self.events) - 1 - referent["level"]
            if back > 1:
                raise SenseError(tr("an effect within a lasting effect cannot look back so far"))
            return node(f"former_{op}" if back else op)
        if op == "both":
            return node("both", parts=[self.name_of(part) for part in referent["parts"]])
        if op == "all" and not referent.get("fresh") and not all(map(_is_steady, nodes(referent))):
            raise SenseError(
                tr("who these are may have changed; use 执行以下效果 (do the following)")
            )
        return {key: value for key, value in referent.items() if key != "fresh"}

    def speak_of(self, cards: Node, kind: Node | None, verb: str, kept_by: str = "") -> None:
        kept = [replace(c, cards=LOST) if c.cards == cards else c for c in self.cards]
        self.cards = (*kept, CardsSpokenOf(cards, kind, verb, kept_by))

    def keep(self, verb: str) -> Node:
        """The cards of your first step with this verb. The engine keeps those of one step."""
        self.kept.add(verb)
        if len(self.kept) > 1:
            raise SenseError(tr("only one earlier step's cards can be referred to after others"))
        return node("kept", word=verb)

    def forget_handled(self) -> None:
        self.cards = tuple(
            replace(c, cards=LOST) if c.cards["op"] == "handled" else c for c in self.cards
        )

    def after_block(self, *inners: "Scope") -> None:
        """A block may not have run, so what it spoke of cannot be relied on after it."""
        for inner in inners:
            self.doubt |= inner.subject != self.subject or inner.doubt
            if inner.handling != self.handling or inner.cards != self.cards:
                redone = {c.cards["op"] for c in inner.cards if c not in self.cards}
                self.cards = tuple(
                    replace(c, cards=LOST) if c.cards["op"] in redone else c for c in self.cards
                )
                if inner.handling != self.handling or "handled" in redone:
                    self.forget_handled()
                    self.handling = "unclear"
                if redone - {"lost"}:
                    self.cards += (CardsSpokenOf(LOST, verb="draw"),)
            if inner.people[-1:] != self.people[-1:]:
                self.people += (UNCLEAR,)

    def that_card(self, said: Node) -> Node:
        """此牌, 此【杀】, 这些牌 or 之."""
        spoken = list(self.cards)
        if "kind" in said:
            spoken = [each for each in spoken if self.is_sure_to_be(each.kind, said["kind"])]
            if said["kind"]["op"] == "pile" and spoken and spoken[-1].cards == LOST:
                spoken = [each for each in spoken if each.kept_by == "stack"] or spoken
        elif said.get("word") != "it" and len(spoken) > 1 and not self._later_card_is_last():
            # A trigger's card with a name would be called by it.
            spoken = [c for c in spoken if c.cards["op"] != "this" or not _has_name(c.kind)]
            if spoken and spoken[-1].verb in ("reveal", "reveal_until", "show", "judge"):
                spoken = spoken[-1:]
            has_this = any(each.cards["op"] == "this" for each in spoken)
            if len(spoken) > 1 and (spoken[-1].verb == "draw" or has_this):
                spoken = [CardsSpokenOf(LOST)]
        if not spoken:
            raise SenseError(tr("no such card has been named for this to refer to"))
        if spoken[-1].cards == LOST and spoken[-1].kept_by:
            return self.keep(spoken[-1].kept_by)
        if spoken[-1].cards == LOST:
            raise SenseError(
                tr(
                    "it is not clear which card this is; try 判定牌 (the judgement card), "
                    "触发此技能的牌 (the triggering card), or 以此法弃置的牌 (the cards "
                    "discarded this way) just after that step"
                )
            )
        return spoken[-1].cards

    def _later_card_is_last(self) -> bool:
        return len(self.events) > 1 and self.cards[-1].cards["op"] == "this"

    def is_sure_to_be(self, kind: Node | None, noun: Node) -> bool:
        if kind is None:
            return False
        if kind["op"] in ("and", "or"):
            fits = [self.is_sure_to_be(part, noun) for part in kind["parts"]]
            return any(fits) if kind["op"] == "and" else all(fits)
        return kind == noun or (noun["op"] == "type" and noun["word"] in self.types_of(kind))

    def types_of(self, kind: Node) -> tuple[str, ...]:
        word = kind.get("word", "")
        if kind["op"] == "card":
            if word in self.setting.names.equipment or word in _BASIC:
                return ("basic",) if word in _BASIC else ("equipment",)
            return "trick", "delayed_trick" if word in _DELAYED else "instant_trick"
        if kind["op"] != "type":
            return ()
        return (
            (word, "trick")
            if "trick" in word
            else (word, "basic" if word == "basic" else "equipment")
        )


def _is_steady(part: Node) -> bool:
    return part["op"] in _STEADY or (part["op"] == "side" and part["word"] in _NAMED_SIDES)


def _has_name(kind: Node | None) -> bool:
    return any(part["op"] == "card" for part in parts_of(kind, "and"))


def _role_in(trigger: Node, word: str) -> str:
    if word == "your_killer":
        return "party" if trigger["op"] == "death" and trigger.get("who", YOU) == YOU else ""
    if word == "rival" and (
        trigger.get("kind") != node("card", word="duel") or trigger["who"] != YOU
    ):
        return ""
    if word == "target" and trigger["op"] in ("dealing", "dealt"):
        return "party"
    if word == "user" and trigger["op"] in moments.DAMAGE and "kind" in trigger:
        word = "source"
    return moments.ROLES.get(trigger["op"], {}).get(word, "")


def is_several(referent: Node) -> bool:
    return referent["op"] in ("all", "both", "targets", "picked") or bool(referent.get("several"))
