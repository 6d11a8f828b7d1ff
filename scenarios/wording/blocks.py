"""The clauses of one ability into blocks, by the scope rules that the phrase book states."""

from dataclasses import dataclass, field, replace
from typing import Any

from scenarios.language import tr
from scenarios.limits import MAX_TEXT_DEPTH
from scenarios.wording.drafts import (
    HEADINGS,
    TIMES,
    Draft,
    Item,
    acts_of,
    asks_outcome,
    demand_of,
    only_rules,
)
from scenarios.wording.refusals import SenseError
from scenarios.wording.rivals import are_parallel, exclude_each_other
from scenarios.wording.tree import ANY, YOU, Node, Numeral, joined, mentions, node, nodes, without


@dataclass
class _Frame:
    kind: str  # root, bracket, if, else, may, so, way, delayed or block
    steps: list[Node]
    owner: Node = field(default_factory=lambda: node("ability"))
    leading: bool = False  # it began its ability, and so outlasts a full stop
    rivals: list[Node] = field(default_factory=list)  # tests of the branches before this one
    span: Node | None = None  # from a clause such as 本回合，
    listed: bool = False


class Builder:
    def __init__(self, items: list[Item]) -> None:
        self.draft = Draft(items[0].place)
        self.frames = [_Frame("root", self.draft.body, leading=True)]
        self.previous = Item(node("start"))
        self.last_test: Node | None = None
        self.following: Item | None = None
        self.limit: Node | None = None  # for the timing that follows
        for at, item in enumerate(items):
            self.following = items[at + 1] if at + 1 < len(items) else None
            try:
                self._take(item)
            except SenseError as error:
                raise SenseError(error.reason, item.place) from None
            if item.op != "define":
                self.previous = item
        if self.top.span is not None and self.previous.op == "span":
            raise SenseError(
                tr("nothing follows that could last for this time"), self.previous.place
            )

    @property
    def top(self) -> _Frame:
        return self.frames[-1]

    def _push(self, kind: str, steps: list[Node], owner: Node) -> _Frame:
        first = self.top.leading and (kind == "so" or self.top.steps == [owner])
        self.frames.append(_Frame(kind, steps, owner, first and kind in ("if", "may", "so")))
        if sum(frame.kind != "so" for frame in self.frames) > MAX_TEXT_DEPTH + 1:
            raise SenseError(tr("conditions and choices may be up to {} deep", MAX_TEXT_DEPTH))
        return self.top

    def _innermost(self, *kinds: str, within: tuple[str, ...] = ("bracket", "way")) -> int | None:
        for at in reversed(range(len(self.frames))):
            if self.frames[at].kind in kinds:
                return at
            if self.frames[at].kind in within:
                break
        return None

    def _take(self, item: Item) -> None:
        said = item.said
        said["place"] = item.place
        if item.op == "define":
            if self.draft.letters.setdefault(said["letter"]["word"], said) is not said:
                raise SenseError(tr("this letter is defined twice; call one of them Y"))
        elif item.op == "limit" and self._limits_what_follows():
            self.limit = said
        elif item.op in HEADINGS:
            if self.draft.body and item.op != "limit":
                raise SenseError(tr("this belongs at the head of an ability"))
            self.draft.headings.append(said)
        elif item.op == "close":
            del self.frames[self._innermost("bracket", within=()) :]
        elif item.op == "also":
            self._extend_test(item)
        elif item.op == "once_a_phase":
            self._limit_to_first()
        elif item.op == "called":
            self._name_pile(said["name"])
        elif item.op == self.previous.op == "on" and (item.lead == "or" or not item.stop):
            triggers = self.top.owner["triggers"] if self.draft.body else self.draft.triggers
            triggers.append(said)
        elif item.op in TIMES:
            if self.draft.body:
                raise SenseError(tr("this belongs at the head of an ability"))
            if said.get("word") == "play" and said.get("who", YOU) == YOU:
                raise SenseError(tr("this begins an ability that is used in the play phase"))
            if "word" in said and not self._goes_on_for_the_phase():
                raise SenseError(tr("this is a timing: the start of that phase"))
            self.draft.times.append(said)
        elif item.op == "on" and self._only_a_condition() and not mentions(said, "span", "next"):
            # 若你已受伤，你造成的伤害+1
            self.draft.triggers.append(said)
            self.top.owner.pop("whilst", None)
        elif item.op == "card_note":
            self._note_on_use(said)
        elif item.op == "on" and not self._under_way():
            self.draft.triggers.append(said)
        elif item.op == "span" and self._span_trails(item):
            return
        else:
            if item.op == "so" and "word" in said and self._skips_any_phase():
                test = node("phase_is", word=said["word"])
                item = replace(item, said=node("if", test=test, place=item.place))
            elif item.op == "case":
                item = Item(self._case(said), item.stop, item.lead, item.place)
            if not self._close_for(item):
                self._add(item)

    def _limits_what_follows(self) -> bool:
        """…，本回合，每阶段限一次，当…时 limits the later timing."""
        if not self._under_way() or self.following is None or self.following.op != "on":
            return False
        if self.previous.op != "span" and self.draft.body:
            raise SenseError(tr("first say how long this lasts, as with 本回合， (this turn,)"))
        return self.previous.op == "span"

    def _goes_on_for_the_phase(self) -> bool:
        """弃牌阶段，当…时 or 弃牌阶段，你的手牌上限+1."""
        following = self.following.said if self.following else None
        return mentions(following, "on", "during", "hand_limit")

    def _under_way(self) -> bool:
        """Whether a trigger here is a later one, set up by this ability."""
        return bool(self.draft.triggers or self.draft.body or self.draft.heading("usage"))

    def _only_a_condition(self) -> bool:
        has_begun = (
            self.draft.triggers or self.draft.heading("active") or self.draft.heading("usage")
        )
        return (
            not has_begun
            and self.top.kind == "if"
            and self.draft.body == [self.top.owner]
            and not self.top.steps
        )

    def _note_on_use(self, said: Node) -> None:
        """视为使用一张【杀】，此【杀】不计入次数."""
        acts = self.previous.said.get("acts") or [ANY]
        while acts[-1]["op"] == "does" and acts[-1]["acts"]:
            acts = acts[-1]["acts"]
        made = [each["word"] for each in nodes(acts[-1]) if each["op"] == "made"]
        named = said["about"].get("kind")
        if (
            acts[-1]["op"] not in ("use", "noted")
            or not made
            or named not in (None, node("card", word=made[0]))
        ):
            raise SenseError(tr("no such card has just been used"))
        acts[-1] = node("noted", body=acts[-1], word=said["word"])

    def _extend_test(self, item: Item) -> None:
        if self.top.kind != "if" or self.top.steps:
            raise SenseError(tr("this goes on with a condition, but none comes just before it"))
        op = "all_of" if item.lead == "and" else "any_of"
        self.top.owner["test"] = joined(op, [self.top.owner["test"], item.said["test"]])

    def _skips_any_phase(self) -> bool:
        return any(n["op"] == "skip" and n["word"] == "this" for n in nodes(self.draft.body))

    def _limit_to_first(self) -> None:
        """若…不小于2，你回复1点体力（每阶段限一次） happens when the count first gets there."""
        test = self.top.owner.get("test", {})
        if test.get("op") != "reaches_in_phase" or len(self.top.steps) != 1:
            raise SenseError(tr("put the limit at the head of the ability, as 每阶段限一次，"))
        test["op"] = "first_reaches"

    def _name_pile(self, name: str) -> None:
        stacks = [each for each in nodes(self.previous.said) if each["op"] == "stack"]
        if not stacks or "name" in stacks[-1]:
            raise SenseError(tr("only cards just put on a general can be named"))
        stacks[-1]["name"] = name

    def _span_trails(self, item: Item) -> bool:
        """Gives 直到回合结束 to the rule before it, if that has no time yet."""
        before = self.previous.said
        if item.stop != "," or item.lead or self.top.span or mentions(before, "span"):
            return False
        if before["op"] != "does" or not mentions(before, "standing", "gain_skill", "use"):
            return False
        for step in reversed(self.top.steps or [before]):
            if step is not before and (not mentions(step, "standing") or mentions(step, "span")):
                break
            step["lasts"] = item.said
        return True

    def _case(self, said: Node) -> Node:
        if self.last_test is None or not mentions(self.last_test, "cards_are"):
            raise SenseError(tr("this names cards, but does not say what is done with them"))
        return node("if", test=node("cards_are", kind=said.get("kind")), place=said["place"])

    def _close_for(self, item: Item) -> bool:
        """Closes the blocks that end before this clause. True if that used the clause up."""
        way = self._innermost("way", within=("bracket",))
        stop = item.stop if self.draft.body else ""
        if way is not None and "ways" in (frame := self.frames[way]).owner:
            if not frame.steps and len(frame.owner["ways"]) == 1:
                frame.listed |= item.lead == "listed"
                return False
            plain = stop == ";" and not (frame.listed or item.lead)
            if item.lead in ("listed", "or") or (plain and item.op == "does"):
                del self.frames[way:]
                frame.owner["ways"].append([])
                self._push("way", frame.owner["ways"][-1], frame.owner).listed = frame.listed
                return False
        if item.lead == "listed":
            raise SenseError(tr("a list needs 选择一项 (choose one) before it"))
        if item.lead == "or":
            self._alternative(item)
            return True
        if item.op in ("so", "not_so", "otherwise"):
            if stop == "." and way is not None:
                del self.frames[way:]
        elif item.op == "if" and stop:
            self._close_for_condition(item)
        elif stop in (".", ";"):
            if item.op == "does" and item.said.get("mood") == "may" and not item.lead:
                raise SenseError(tr("say when this may be done, or begin it with 然后 (then)"))
            self._end_sentence(stop)
        return False

    def _end_sentence(self, stop: str) -> None:
        while not self.top.leading and self.top.kind != "bracket":
            if stop == ";" and self.top.kind == "way" and self.top.listed:
                raise SenseError(tr("number this choice, or end the list with a full stop"))
            self.frames.pop()
        self.top.span = None

    def _close_for_condition(self, item: Item) -> None:
        test = item.said["test"]
        at = self._innermost("if", "else", "so", "delayed")
        outer = self._innermost("if", within=("bracket",))
        if at is None and outer is not None and item.stop != "," and not item.lead:
            before = self.frames[outer].owner["test"]
            if are_parallel(before, test) and exclude_each_other(before, test):
                at = outer  # the other case, after a list of choices
        if at is None or not self.frames[at].steps:
            if item.stop == "." or (item.stop == ";" and at is not None and self.top.kind != "so"):
                self._end_sentence(item.stop)
            return
        frame = self.frames[at]
        if frame.kind == "if" and item.lead != "then" and are_parallel(frame.owner["test"], test):
            self._begin_rival(at, test)
            return
        looks_back = asks_outcome(test) or (
            mentions(test, "them", "chosen") and mentions(frame.steps, "choose")
        )
        if item.stop == ";" and not (frame.leading and frame.kind == "if" and looks_back):
            del self.frames[at:]
            self._leave_rivals()
        elif item.stop == ".":
            self._end_sentence(".")
            if self._innermost("if") is not None and not (looks_back or item.lead):
                raise SenseError(
                    tr(
                        "is this within the first condition? If so, begin it with 然后 (then); "
                        "if not, put a semicolon before it"
                    )
                )
        elif frame.kind in ("if", "else") and not (looks_back or item.lead or frame.leading):
            raise SenseError(
                tr(
                    "is this within the condition before it? If so, begin it with 然后 (then); "
                    "if not, put a semicolon before it"
                )
            )

    def _leave_rivals(self) -> None:
        while self.top.rivals:
            self.frames.pop()

    def _begin_rival(self, at: int, test: Node) -> None:
        """Of tests that exclude each other, a later one must not see what an earlier branch did."""
        branch = self.frames[at].owner
        del self.frames[at:]
        rivals = [*self.top.rivals, branch["test"]]
        if all(exclude_each_other(rival, test) for rival in rivals):
            self._push("else", branch["otherwise"], branch).rivals = rivals
        else:
            self._leave_rivals()

    def _alternative(self, item: Item) -> None:
        """A，或B, with no 选择一项 before it."""
        before = self.previous.said
        if (
            item.op != "does"
            or before["op"] != "does"
            or without(item.said, "acts", "place", "several") != node("does")
        ):
            raise SenseError(tr("write the alternatives after 选择一项 (choose one)"))
        if self.top.steps and (self.top.steps != [before] or self.top.kind == "may"):
            raise SenseError(
                tr("where does the first alternative begin? Use 选择一项 (choose one)")
            )
        if (
            mentions([before["acts"], item.said["acts"]], "options")
            and before["acts"][0]["op"] != "options"
        ):
            raise SenseError(tr("write the alternatives after 选择一项 (choose one)"))
        last = before["acts"][0]
        ways = last["ways"] if last["op"] == "options" and "ways" in last else [before["acts"]]
        before["acts"] = [node("options", ways=[*ways, acts_of(item.said)])]
        item.said = before

    def _add(self, item: Item) -> None:
        said = item.said
        if (
            item.lead == "settled"
            and not mentions(self.previous.said, "transfer")
            and not mentions(self.frames[-2:][0].steps, "transfer")
        ):
            raise SenseError(tr("this may only follow the transfer of damage"))
        if (
            item.lead == "resolved"
            and not mentions([f.owner for f in self.frames], "use_card")
            and not mentions(self.previous.said, "use_card")
        ):
            raise SenseError(tr("this may only follow the use of that card"))
        match item.op:
            case "lead":
                if self.following is None or (
                    self.following.op != "open" and item.lead not in ("settled", "resolved")
                ):
                    raise SenseError(tr("nothing follows this"))
            case "per":
                self._multiply_next(said["amount"])
            case "open":
                awaited = self.previous.op == "does" and not self.previous.said["acts"]
                self._push(
                    "bracket", self.previous.said["acts"] if awaited else self.top.steps, said
                )
            case "if":
                self._open_condition(said)
            case "so":
                self._open_so(said)
            case "otherwise" | "not_so":
                self._open_otherwise(item)
            case "span":
                self.top.span = said
            case "on":
                delayed = node("delayed", triggers=[said], lasts=self.top.span, place=item.place)
                if self.limit is not None:
                    delayed["limit"], self.limit = self.limit, None
                self._open("delayed", delayed)
            case _ if item.lead == "and" and self._joins_cost(said):
                self.top.owner["acts"] += acts_of(said)
                item.said = self.top.owner
            case _:
                if self.top.span is not None:
                    said["lasts"] = self.top.span
                said["lead"] = item.lead
                self.top.steps.append(said)
                self._open_deed(said)

    def _joins_cost(self, said: Node) -> bool:
        """你可以A，并选择一名角色."""
        chooses = [act["op"] for act in acts_of(said)] == ["select"]
        bare = said.keys() == {"op", "acts", "place"}
        bare &= not mentions(self.previous.said, "options")
        return chooses and bare and self.top.kind == "may" and self.top.owner is self.previous.said

    def _multiply_next(self, count: Node) -> None:
        """每有一张“权”，你的手牌上限+1."""
        said = self.following.said if self.following and self.following.op == "does" else None
        numbers = [each for each in nodes(said) if isinstance(each.get("value"), Numeral)]
        held = count.get("amount", {}).get("cards", {})
        if (
            mentions(self.previous.said, "reveal")
            and held.keys() == {"op", "who", "kind"}
            and not mentions(held, "pile", "hand")
        ):
            count = node("count", cards=node("those", cards=node("revealed"), kind=held["kind"]))
        if (
            not mentions(count, "pile", "marks", "heads", "revealed")
            or len(numbers) != 1
            or mentions(said, "choose")
        ):
            raise SenseError(tr("write the number as X, and say what X is"))
        size = dict(numbers[0])
        numbers[0].clear()
        numbers[0] |= node("times", parts=[size, count])

    def _open(self, kind: str, step: Node) -> None:
        step |= {"body": [], "otherwise": []}
        self.top.steps.append(step)
        self._push(kind, step["body"], step)

    def _open_condition(self, said: Node) -> None:
        test = said["test"]
        asked = next((n for n in nodes(self.last_test) if n["op"] == "cards_are"), None)
        for each in nodes(test):
            if each["op"] == "cards_are" and "cards" not in each and asked and "cards" in asked:
                each["cards"] = asked["cards"]
        self.last_test = test
        self._open("if", said)

    def _open_so(self, said: Node) -> None:
        while self.top.kind == "so" and not self.top.steps:
            self.frames.pop()
        judged = any(
            each["events"]["op"] == "judged" for each in self.top.owner.get("triggers", [])
        )
        if self.top.kind == "delayed" and judged and self.frames[-2].kind == "may":
            # 判定，当判定牌生效后，你获得之，若如此做 is about the judging.
            self.frames.pop()
            self._push("so", self.top.steps, self.top.owner)
            return
        frame = self.top
        skips = [each["word"] for each in nodes(frame.owner) if each["op"] == "skip"]
        if "word" in said and skips != [said["word"]]:
            raise SenseError(tr("this phase was not just skipped; write 若如此做 (if you do)"))
        # Nothing may be left of revealed cards, and then the deed still counts as done.
        tidies_up = mentions(frame.steps[-1:], "seen") and any(f.kind == "may" for f in self.frames)
        # A way is offered only if its first step can be done.
        only_step = frame.kind == "way" and [len(each.get("acts", [])) for each in frame.steps] == [
            1
        ]
        sure = only_step and not mentions(frame.steps[0]["acts"], "does", "options")
        if (frame.kind == "may" and not frame.steps) or tidies_up or sure:
            self._push("so", frame.steps, frame.owner)
        else:
            self._open("if", node("if", test=node("done"), place=said["place"]))

    def _open_otherwise(self, item: Item) -> None:
        at = self._innermost(*(("may",) if item.op == "not_so" else ("if", "may")))
        demand = demand_of(self.previous.said)
        frame = self.frames[at] if at is not None else None
        if demand is not None and (
            demand.get("mood") == "must"
            or (item.op == "not_so" and "word" in item.said and "who" in demand)
            or (item.stop == "," and "who" in demand and (frame is None or frame.kind == "may"))
        ):
            demand["mood"] = "whether"
            self._push("else", demand["otherwise"], demand)
            return
        if at is None or frame is None:
            raise SenseError(tr("no 若 (if) or 可以 (may) is open for this to answer"))
        if "word" in item.said and frame.owner.get("who", YOU)["op"] == "you":
            raise SenseError(tr("no other character has been given a choice"))
        outer = self._innermost("if")
        if item.op == "otherwise" and frame.owner.get("mood") == "may" and outer is not None:
            if item.stop == "," and frame.owner.get("who", YOU) != YOU:
                raise SenseError(
                    tr(
                        "does this answer the condition, or the choice? For the condition put "
                        "a semicolon before it; for the choice write 若未如此做 (if you do not)"
                    )
                )
            at, frame = outer, self.frames[outer]
        if frame.owner["otherwise"]:
            raise SenseError(tr("there is already an 否则 (otherwise) for this"))
        del self.frames[at:]
        self._push("else", frame.owner["otherwise"], frame.owner)

    def _opens_a_move(self, does: Node) -> bool:
        """After 出牌阶段限一次, 你可以 goes without saying."""
        is_limited = "amount" in (self.draft.heading("active") or {})
        is_first = self.draft.body == [does] and not (
            self.draft.triggers or self.draft.heading("usage")
        )
        is_yours = does.get("who", YOU) == YOU and "mood" not in does
        return is_limited and is_first and is_yours and not mentions(does, "standing")

    def _open_deed(self, does: Node) -> None:
        does["acts"] = acts_of(does)
        if self._opens_a_move(does):
            does["mood"] = "may"
        does |= {"body": [], "otherwise": []}
        if does.get("mood") in ("may", "whether") and not only_rules(does):
            self._push("may", does["body"], does)
        if not does["acts"]:
            if self.following is None or self.following.op != "open":
                raise SenseError(tr("say what may be done"))
            return
        last: Any = does["acts"][-1]
        if last["op"] == "does":
            self._open_deed(last)
        elif last["op"] == "options" and "ways" not in last:
            last["ways"] = [[]]
            self._push("way", last["ways"][0], last)
        elif last["op"] in ("each", "repeat"):
            last["body"] = []
            self._push("block", last["body"], last)
