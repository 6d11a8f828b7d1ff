"""Binds one plain step: a verb with its operands."""

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.card_sets import cards, pile_name
from scenarios.wording.binding.characters import character, how_many
from scenarios.wording.binding.checks import check_event_card, check_own_name
from scenarios.wording.binding.nouns import bind
from scenarios.wording.binding.rules import made
from scenarios.wording.binding.scope import LOST, CardsSpokenOf, Scope, is_several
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

_ONE_WHOM = ("suffer", "give", "pindian", "transfer", "redirect", "equip", "use_own")
_NOTES = {"unnullifiable": {"unanswerable": True, "word": "nullification"}}
_DRAWS = ("draw", "draw_more", "draw_fewer")
_HANDLES_UNSEEN = (
    "use",
    "use_own",
    "pindian",
    "swap",
    "draw_to",
    "arrange",
    "retry",
    "retry_and_take",
)
_KEEPABLE = ("discard", "show", "give", "gain", "put_away", "recast", "stack")
_HAS_A_RESULT = ("judge", "name", "reveal", "look", "reveal_until", "pindian")
_ONLY_OWN_CARDS = ("use", "recast", "retry", "retry_and_take")


def plain_step(said: Node, scope: Scope, given_whom: Node | None = None) -> Node:
    """The step without its `who`. `given_whom` is bound already."""
    said = _reworded(said, scope)
    op = said["op"]
    _check_moment(said, scope)
    step = without(said, "about", "how", "whom", "cards", "drafts", "place", "now", "but", "fixes")
    scope.choosing = "choose"
    whom = None
    if given_whom is not None:
        step["whom"] = given_whom
    elif "whom" in said:
        # In 其对其使用 and the like, the second is someone else.
        itself = op in ("stack", "equip", "void", "pierce") or op in moments.IMPERSONAL
        whom, step["whom"] = character(said["whom"], scope, None if itself else scope.subject)
        if op in _ONE_WHOM and is_several(whom) and step["whom"] != ACTOR:
            raise SenseError(tr("this can be done to one character only"))
        if op == "stack" and is_several(whom) != ("each" in said and "how" in said["cards"]):
            raise SenseError(
                tr("for several characters, write 分别在…的武将牌上放置一张牌 (on each of …)")
            )
        if op == "swap" and _size_of(step["whom"], whom) != 2:
            raise SenseError(tr("exactly two characters can swap"))
    if "cards" in said:
        step["cards"] = cards(said["cards"], scope, op)
    if whom is not None:
        scope.mention(whom)
        scope.newly_named = False
    scope.choosing = ""
    if op == "name" and said["word"] == "card":
        step["kind"] = _nameable(said.get("kind"), scope)
    if op == "reveal_until":
        if "kind" not in said:
            raise SenseError(tr("say what kind of card is looked for"))
        step["kind"] = bind(said["kind"], scope)
    if "how" in said and op in _DRAWS:
        step["amount"], step["most"] = how_many(said["how"], scope)
    elif "amount" in said:
        step["amount"] = bind(said["amount"], scope)
    step = _finished(said, node(**step), scope)
    _remember(step, scope)
    scope.fixed = said.get("fixes", scope.fixed)
    return step


def _nameable(kind: Node | None, scope: Scope) -> Node:
    parts = parts_of(kind, "or")
    if not parts or any(p["op"] != "type" or "equipment" in scope.types_of(p) for p in parts):
        raise SenseError(tr("only 基本牌 (a basic card) or 锦囊牌 (a trick) can be named"))
    return bind(joined("or", parts), scope)


def _size_of(name: Node, referent: Node) -> int | None:
    if name["op"] == "both":
        return None if any(map(is_several, referent["parts"])) else len(name["parts"])
    return 2 if referent.get("pair") else None


def _reworded(said: Node, scope: Scope) -> Node:
    """Folds the wrappers of the phrase table into the step itself."""
    if said["op"] == "noted":
        inner = _reworded(said["body"], scope)
        return inner | _NOTES.get(said["word"], {said["word"]: True})
    if said.get("card", {}).get("op") == "noted":
        bare = said | {"card": said["card"]["body"]}
        return _reworded(node("noted", body=bare, word=said["card"]["word"]), scope)
    if "formula" in said:
        far = said["card"]["word"] == "slash" and not scope.under(("needs",))
        return node(**without(said, "formula"), anywhere=far)
    if "counters" in said:
        whom = node("subject") if scope.under(moments.TARGETED) else None
        return node(**without(said, "counters"), whom=whom)
    if said["op"] == "randomly":
        inner = said["body"]
        if "how" not in inner.get("cards", {}):
            raise SenseError(tr("only a number of cards can be picked at random"))
        how = node("marked", how=inner["cards"]["how"], word="random")
        return dict(inner, cards=inner["cards"] | {"how": how})
    if said["op"] == "discard_to":
        hand = node("held", who=node("own"), kind=node("hand"))
        size = node("count", cards=hand)
        excess = node("most_of", parts=[node("minus", parts=[size, said["amount"]]), number(0)])
        return node("discard", cards=hand | {"how": node("some", amount=excess)})
    return said


def _check_moment(said: Node, scope: Scope) -> None:
    op = said["op"]
    if op in moments.ONLY_UNDER:
        allowed, in_words = moments.ONLY_UNDER[op]
        drawing = allowed != ("phase_start",) or all(
            t.get("word") == "draw" for t in scope.triggers
        )
        if not scope.under(allowed) or not drawing:
            raise SenseError(tr("this can only be done {}", in_words))
    if op in ("draw_more", "draw_fewer", "give_up_draw"):
        if scope.subject != scope.party("subject", len(scope.events) - 1):
            raise SenseError(tr("only the character whose draw phase it is can do this"))
    elif op in ("retry", "retry_and_take"):
        if said["about"]["op"] not in ("judged", "that_card") or "judge" in scope.happened:
            raise SenseError(tr("only the judgement card can be replaced"))
    elif "but" in said and any(each.get("word") in said["but"] for each in scope.triggers):
        raise SenseError(tr("this timing is for one of the phases that are left out"))
    elif op == "skip" and said["word"] == "this" and not scope.under(("before_phase",)):
        raise SenseError(tr("name the phase that is skipped"))
    elif op == "skip" and said["word"] != "this":
        whose, begun = scope.phase_under_way() or (None, 0)
        to_come = whose == scope.subject and begun <= moments.PHASES.index(said["word"])
        if not (to_come or "now" in said):
            raise SenseError(
                tr(
                    "which turn's phase? Write 跳过本回合的… (skip the … of this turn), or "
                    "跳过下个… (skip the next …)"
                )
            )
    else:
        check_event_card(said.get("about"), scope)
    if op in ("pass_on", "stay") and not scope.is_delayed_trick():
        raise SenseError(tr("only a delayed trick can say this"))
    if op == "play_own" and said["kind"]["word"] not in ("slash", "jink"):
        raise SenseError(
            tr(
                "only a Slash or a Jink can be asked for so; of any other card, write 弃置 "
                "(discard)"
            )
        )
    if op == "again":
        check_own_name(said, scope)
    ways = ("use", "play", "either") if scope.under(("needs",)) else ("use",)
    if op in ("use", "use_card") and said["how"] not in ways:
        raise SenseError(tr("a card can be played only when one is needed; write 使用 (use)"))
    if op == "extra_phase" and said["word"] not in ("draw", "play"):
        raise SenseError(tr("an extra phase is a draw phase or a play phase"))
    if op == "extra_phase" and not _is_turn_of_subject(scope):
        raise SenseError(
            tr("an extra phase is for the character whose turn it is, before that turn ends")
        )
    is_alone = scope.one_by_one is not None or mentions(scope.subject, "sole")
    if op in _HAS_A_RESULT and is_several(scope.subject) and not is_alone:
        raise SenseError(
            tr("each has a result of their own; use 各执行以下效果 (each do the following)")
        )
    if op == "set_element" and not all(
        scope.is_sure_to_be(t.get("kind"), node("card", word="slash")) for t in scope.triggers
    ):
        raise SenseError(tr("only a Slash can be of fire or thunder"))


def _is_turn_of_subject(scope: Scope) -> bool:
    if any(each["op"] == "turn_end" for each in scope.triggers):
        return False
    whose, _ = scope.phase_under_way() or (None, 0)
    if scope.subject in (whose, node("current")):
        return True
    tests = [parts_of(each.get("test"), "and") for each in scope.triggers]
    during = node("during", who=YOU)
    in_your_turn = all(any(without(t, "word") == during for t in each) for each in tests)
    return scope.subject == YOU and bool(tests) and in_your_turn


def _finished(said: Node, step: Node, scope: Scope) -> Node:
    op, setting = step["op"], scope.setting
    source = step.get("cards", {})
    source = source["cards"] if source.get("op") == "pick" else source
    if op in _ONLY_OWN_CARDS and source.get("op") == "zone" and source["who"] != ACTOR:
        raise SenseError(tr("only one's own cards can be used for this"))
    match op:
        case "damage" | "suffer" | "set_element" if step.get("word") == "any":
            raise SenseError(tr("say which element: 火焰 (fire) or 雷电 (thunder)"))
        case "damage" | "suffer" if step.get("word") == "plain":
            return without(step, "word")
        case "use":
            step["card"] = made(step["card"], scope)
            if step["card"]["word"] in ("jink", "nullification") and not scope.under(("needs",)):
                raise SenseError(tr("this card can be used only when it is needed"))
            types = scope.types_of(node("card", word=step["card"]["word"]))
            if "delayed_trick" in types and "cards" not in step:
                raise SenseError(
                    tr("a delayed trick needs a real card; write 将…当…使用 (use … as …)")
                )
        case "use_own":
            if step["kind"]["word"] != "slash" or step.keys() & {"uncounted", "unanswerable"}:
                raise SenseError(
                    tr(
                        "only a plain use of a Slash can be asked for; try 视为使用 (use a "
                        "virtual …)"
                    )
                )
        case "play_own" if step.keys() & {"anywhere", "uncounted", "unanswerable"}:
            raise SenseError(tr("this card is played as it is"))
        case "use_card":
            if step.keys() & {"anywhere", "uncounted", "unanswerable"}:
                raise SenseError(tr("this card is used as it is"))
            if source.get("op") == "zone":
                return step | {"cards": _usable_from_hand(step["cards"], scope)}
        case "share" if step.get("whom") == node("all"):
            return without(step, "whom")
        case "arrange":
            if step.pop("cards") != node("seen"):
                raise SenseError(tr("only cards that were revealed or looked at can be arranged"))
        case "move" if source.get("op") == "zone" and not set(source["zones"]) <= {
            "equipment",
            "judgement",
        }:
            raise SenseError(
                tr("only cards in play can be moved; write 场上的一张牌 (a card in play)")
            )
        case "peek" if step["cards"]["op"] == "pick" or source.get("zones", ["hand"]) not in (
            ["hand"],
            ["pile"],
        ):
            raise SenseError(tr("only a whole hand or pile can be looked at"))
        case "stack":
            step["name"] = pile_name(step.get("name", setting.own_name))
            if not step["name"]:
                raise SenseError(tr('name these cards, as with ，称为“田” (as "Field")'))
            if "whom" in step and step["whom"] == scope.name_of(scope.subject):
                del step["whom"]
        case "again":
            return without(step, "name")
        case "gain_skill" | "lose_skill" if "drafts" not in said:
            if not (name := step.get("name", setting.own_name)):
                raise SenseError(tr("name the skill"))
            step["name"] = setting.names.skill_id(name, setting.own_name)
        case "retry" | "retry_and_take" if (
            step["cards"].get("amount", ONE) != ONE or "most" in step["cards"]
        ):
            raise SenseError(tr("one card replaces the judgement card"))
    return step


def _usable_from_hand(pick: Node, scope: Scope) -> Node:
    zone = pick.get("cards", {})
    if (
        pick.get("amount") != ONE
        or len(pick) > 3
        or zone["who"] != ACTOR
        or "hand" not in zone["zones"]
    ):
        raise SenseError(tr("one card of one's own hand can be used here"))
    types = (node("type", word="trick"), node("type", word="equipment"))
    kinds = parts_of(zone.get("kind"), "or") or [ANY]
    if scope.under(("needs",)) or not all(
        any(scope.is_sure_to_be(k, t) for t in types) for k in kinds
    ):
        raise SenseError(tr("only a trick, equipment or a Slash can be used here"))
    return pick | {"cards": zone | {"zones": ["hand"]}}


def _remember(step: Node, scope: Scope) -> None:
    op = step["op"]
    scope.happened |= {op}
    moved = step.get("cards")
    on_several = "each" in step
    is_first = all(verb != op for verb, _ in scope.handlings)
    kept_by = op if is_first and op in _KEEPABLE and scope.subject == YOU and not on_several else ""
    scope.keepable |= {kept_by}
    if moved or op in _DRAWS:
        scope.handlings.append((op, scope.subject))
        scope.handler = scope.subject
    if op == "pindian" and scope.subject != YOU:
        scope.happened |= {"pindian_by_another"}
    if op == "reveal_until":
        scope.happened |= {"reveal"}
        scope.handling = op
        scope.speak_of(node("handled"), step["kind"], op)
    elif op in ("reveal", "look", "judge"):
        scope.speak_of(node("judged" if op == "judge" else "revealed"), None, op)
    elif (
        op in _HANDLES_UNSEEN
        or on_several
        or (is_several(scope.subject) and scope.one_by_one is None and (moved or op in _DRAWS))
    ):
        scope.forget_handled()
        scope.handling = "unclear"
        if op in ("use", "use_own"):
            kind = step.get("kind") or node("card", word=step["card"]["word"])
            scope.cards += (CardsSpokenOf(LOST, kind, "use"),)
    elif op == "peek" and step["cards"].get("zones") == ["hand"]:
        scope.handling = op
        scope.cards += (CardsSpokenOf(LOST, verb=op),)
    elif op in _DRAWS or moved:
        scope.handling = "peek_at_pile" if op == "peek" else op
        known = [each for each in scope.cards if each.cards == moved]
        if known and moved and moved["op"] != "handled":
            scope.forget_handled()
        if known:
            scope.cards = (*(each for each in scope.cards if each != known[-1]), known[-1])
        elif moved == node("seen") and "seen_in_part" not in scope.happened:
            scope.forget_handled()
            scope.cards = (
                *(c for c in scope.cards if c.cards["op"] != "revealed"),
                CardsSpokenOf(node("revealed"), None, op),
            )
        elif op == "draw" or moved:
            if mentions(moved, "seen"):
                scope.happened |= {"seen_in_part"}
            kind = node("pile", name=step["name"]) if op == "stack" else _kind_of(moved)
            scope.speak_of(node("handled"), kind, op, kept_by)


def _kind_of(moved: Node | None) -> Node | None:
    while moved is not None and "kind" not in moved:
        if moved.get("zones") == ["pile"]:
            return node("pile", name=moved["name"])
        moved = moved.get("cards")
    return moved["kind"] if moved else None
