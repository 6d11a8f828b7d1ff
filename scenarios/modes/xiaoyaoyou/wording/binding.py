"""From parsed clauses to the tree of a monster's or event's effect, a skill or a house rule."""

from dataclasses import replace
from typing import Final

from scenarios.language import tr
from scenarios.modes.xiaoyaoyou.wording.scope import Party, Scope
from scenarios.modes.xiaoyaoyou.wording.steps import SIDES, Steps, at
from scenarios.wording.assembling import assemble
from scenarios.wording.drafts import HEADINGS, Draft, Item, acts_of
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import (
    YOU,
    Node,
    Tree,
    mentions,
    node,
    nodes,
    number,
    with_numerals,
)

# Whether there is a battle when each kind of effect happens.
EFFECTS: Final = {"entrance": "during", "outcome": "after", "event": "never"}
_OF_THE_TABLE: Final = ("game_start", "round_start", "round_end", "pets_change")
_OF_TURNS: Final = ("turn_start", "draw_phase", "turn_end")
OF_PLAYERS: Final = (*_OF_TURNS, "declines", "uses")
_BATTLES: Final = {
    **dict.fromkeys(("battle_start", "cards"), "during"),
    **dict.fromkeys(
        ("uses", "damaged", "pet_gained", "pets_change", "doom", "death", "any"), "maybe"
    ),
    "battle_end": "after",
}
_IN_BATTLES: Final = ("power", "hit", "lands", *SIDES)


def bound(items: list[Item], kind: str) -> Tree:
    """`kind` is one of EFFECTS, "skill" or "house"."""
    items = [replace(item, said=with_numerals(item.said, lambda n: n)) for item in items]
    items = _with_tallies_as_letters(items)
    if kind in EFFECTS:
        return [_effect(items, kind)]
    for deed in nodes([item.said for item in items]):
        if deed["op"] == "does" and "mood" in deed:
            _make_steps(deed)
    tree = []
    for draft in assemble(items):
        with at({"place": draft.place}):
            tree.append(_ability(draft, kind))
    return tree


def _with_tallies_as_letters(items: list[Item]) -> list[Item]:
    """你每有一只宠物，战力+2 is 你的战力+X（X为你的宠物数×2）."""
    used = {each["word"] for each in nodes([i.said for i in items]) if each["op"] == "letter"}
    free = [node("letter", word=word) for word in "ZYX" if word not in used]
    kept: list[Item] = []
    rest = iter(items)
    for item in rest:
        if item.op != "for_each":
            kept.append(item)
            continue
        deed, tally = next(rest, item), item.said["amount"]
        acts = acts_of(deed.said) if deed.op == "does" and deed.stop in ("", ",") else []
        act = acts[0].get("rule", acts[0]) if len(acts) == 1 else {}
        if not free or act.get("amount", {}).get("op") != "number" or act.get("how") == "set":
            raise SenseError(tr("follow it with one step that has a number"), item.place)
        if "who" not in deed.said and act.get("word") not in SIDES:
            deed.said["who"] = tally["who"]
        product, act["amount"] = node("times", parts=[tally, act["amount"]]), free.pop()
        definition = Item(node("define", letter=act["amount"], amount=product), place=item.place)
        kept += [replace(deed, stop=item.stop, lead=item.lead), definition]
    return kept


def _make_steps(said: Node) -> None:
    """Here 战力+1 is something done, which must not be assembled as a standing rule."""
    for each in nodes(said):
        if each["op"] == "standing":
            each["op"] = "step"


def _effect(items: list[Item], kind: str) -> Node:
    """Its sentences simply follow one another: none opens an ability, or reaches to the end."""
    for item in items:
        if item.op == "on" or item.op in HEADINGS:
            raise SenseError(
                tr("this happens when its card comes up, so give it no timing"), item.place
            )
        if item.op == "does" and item.stop in (".", ";") and not item.lead:
            is_rule = mentions(acts_of(item.said)[:1], "standing")
            item.lead = "then" if is_rule or "mood" in item.said else ""
        _make_steps(item.said)
    draft, *others = assemble([Item(node("does", acts=node("tap"))), *items])
    if others:
        raise SenseError(tr("only a skill can use one card as another"), others[0].place)
    you = Party(YOU if kind == "event" else node("trigger"))
    scope = Scope(you, EFFECTS[kind], draft.letters, subject=you)
    body = Steps(scope, False, False, kind != "event").block(draft.body[1:])
    _check_conversions(body, None)
    return node("effect", body=_some(body))


def _some(body: list[Node]) -> list[Node]:
    if not body:
        raise SenseError(tr("say what happens"))
    return body


def _ability(draft: Draft, kind: str) -> Node:
    headings: dict[str, Node] = {}
    for each in draft.headings:
        if (
            headings.setdefault(each["word"] if each["op"] == "tag" else each["op"], each)
            is not each
        ):
            raise SenseError(tr("an ability has only one of these"), each["place"])
    active, timing = headings.get("active"), next(iter(draft.triggers), None)
    if len(draft.triggers) + bool(active) > 1:
        raise SenseError(tr("give each timing a sentence of its own"), draft.triggers[-1]["place"])
    converts = any(each["op"] == "use" and "cards" in each for each in nodes(draft.body))
    if kind == "house" and (active or converts):
        raise SenseError(tr("a house rule is nobody's to use; give it a timing, as in 回合开始时"))
    is_rule = not (active or timing or converts)
    word = (active or timing or {}).get("word", "")
    you = None if kind == "house" else Party(YOU)
    scope = Scope(you, _BATTLES.get(word, "never"), draft.letters, bool(you), subject=you)
    if not (active or timing):
        figures = {each["word"] for each in nodes(draft.body) if each["op"] == "modify"}
        scope.battle = "during" if is_rule and figures <= {*_IN_BATTLES} else "maybe"
    head = node("rule" if is_rule else "conversion")
    if timing:
        with at(timing):
            head = _timing(timing, scope)
    elif active:
        head = node("active", word=word)
    body = _some(Steps(scope, is_rule, kind == "skill", False).block(draft.body))
    if kind == "house" and timing and word in _OF_TURNS and "who" not in timing:
        _check_whose_turn(body, timing)
    if "burst" in headings:
        if kind != "skill" or is_rule or converts:
            raise SenseError(tr("爆发 (burst) heads a pet's text, with a timing such as 战牌阶段"))
        body = _with_burst(body)
    if "since" in headings:
        first = scope.amount(headings["since"]["amount"])
        test = node("compare", amount=node("round"), word=">=", most=first)
        body = [node("if", test=test, body=body)]
    if "battle_card" in headings:
        if word != "cards":
            raise SenseError(tr("only a skill of 战牌阶段 (the card step) replaces a battle card"))
        head["as_battle_card"] = True
    _check_conversions(body, None if timing else head)
    return head | _limit(headings.get("limit"), head) | {"body": body}


def _timing(said: Node, scope: Scope) -> Node:
    moment = scope.moment = said["word"]
    is_player, who = moment in OF_PLAYERS, said.get("who")
    if moment in _OF_THE_TABLE:
        return node("on", word=moment)
    scope.has_sides = True
    if who is None and moment.startswith("battle") and "kind" not in said:
        scope.concerned = Party(node("subject"))
        return node("on", word=moment)
    noun = node("players" if is_player else "characters")
    who = who or (YOU if scope.you else node("all", quality=noun))
    if who["op"] == "choose":
        if who["how"] != node("some", amount=number(1)) or "who" in who:
            raise SenseError(tr("a timing is about one at a time; say 一名 (a)"))
        who = node("all", quality=who["quality"])
    scope.has_sides = bool(scope.you)
    about = scope.party(who)
    scope.has_sides, scope.those, scope.last = True, None, None
    if mentions(about.node, "choose"):
        raise SenseError(tr("a timing chooses no one"))
    if about.node != YOU:
        scope.last = scope.concerned = Party(node("subject"), is_player)
        scope.subject = scope.you or scope.concerned
    if moment == "death":
        scope.dead = scope.concerned or scope.you
    return node(
        "on",
        word=moment,
        who=about.node,
        kind=None if said.get("kind") == "card" else said.get("kind"),
    )


def _check_whose_turn(body: list[Node], timing: Node) -> None:
    """回合结束时，落后的玩家补一张牌 may be meant for its own turn, or for everyone's."""
    while body[0]["op"] == "if":
        body = body[0]["body"]
    first = body[0]
    if first.get("who", {}).get("op") == "all" and first.get("word") != "draws":
        raise SenseError(
            tr(
                "say whose: 每个回合结束时 (at the end of each turn) is for everyone's, and "
                "落后玩家的回合结束时，其… (at the end of a player's turn, that player …) for "
                "its own"
            ),
            timing["place"],
        )


def _limit(said: Node | None, head: Node) -> Node:
    if said is None:
        return {}
    with at(said):
        if head["op"] == "rule":
            raise SenseError(tr("a standing rule is always on, so it has no uses to limit"))
        if said["amount"]["op"] != "number":
            raise SenseError(tr("a limit is a plain number"))
        if said["span"] == "target" and head["op"] != "active":
            raise SenseError(tr("only a skill that is used at will has a limit for each character"))
    return {"span": said["span"], "limit": said["amount"]}


def _with_burst(body: list[Node]) -> list[Node]:
    """The owner may discard the pet, and then the rest happens."""
    first = body[0]
    if len(body) == 1 and first["op"] == "if" and "otherwise" not in first:
        return [first | {"body": _with_burst(first["body"])}]
    if len(body) == 1 and first["op"] == "may" and first["who"] == YOU and "otherwise" not in first:
        body = first["cost"] + first.get("body", [])
    return [node("may", who=YOU, cost=[node("burst", who=YOU)], body=body)]


def _check_conversions(body: list[Node], head: Node | None) -> None:
    if not mentions(body, "convert"):
        return
    while len(body) == 1 and body[0]["op"] == "if" and "otherwise" not in body[0]:
        body = body[0]["body"]
    may = body[0]
    is_alone = len(body) == 1 and may.keys() == {"op", "who", "cost"} and len(may["cost"]) == 1
    if not (head and is_alone and may["who"] == YOU and may["cost"][0]["op"] == "convert"):
        raise SenseError(
            tr("write 你可以将…当…使用 (you may use … as …) as a skill's whole effect")
        )
