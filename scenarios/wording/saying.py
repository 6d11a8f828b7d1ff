"""A tree in words, as it could be printed on a card."""

from collections.abc import Iterator
from dataclasses import replace

from scenarios.language import Lang
from scenarios.wording.assembling import assemble
from scenarios.wording.binding import Setting, bind_text
from scenarios.wording.drafts import Item
from scenarios.wording.lexicon import Names
from scenarios.wording.refusals import SenseError
from scenarios.wording.rendering import Renderer
from scenarios.wording.table_clauses import reworded
from scenarios.wording.tree import (
    YOU,
    Node,
    Tree,
    joined,
    mentions,
    node,
    nodes,
    number,
    parts_of,
    with_numerals,
)
from scenarios.wording.unbinding import clauses_of

_STOPS = {
    "zh": {",": "，", ":": "：", ";": "；", ".": "。", "": ""},
    "en": {",": ", ", ":": ": ", ";": "; ", ".": ". ", "": " "},
}
_ROLES = [
    node("role", word=w) for w in ("source", "victim", "user", "target", "your_killer", "killer")
]
_OBJECTIVES = [
    node("the_objective", quality=node("objective", word=word))
    for word in ("tower", "city", "structure", "npc")
]
_THEM = node("them")
_OTHER = node("not", parts=[node("is", who=YOU)])
_ONE = node("some", amount=number(1))
_PEOPLE = (
    "subject",
    "party",
    "former_subject",
    "former_party",
    "chosen",
    "earlier",
    "actor",
    "own",
)
_HANDLINGS = ("discard", "show", "gain", "give", "draw", "draw_fewer")
_PLAINER = {
    "this": [node("this", word="damage"), node("judged"), node("that_card")],
    "handled": [node("that_card"), *(node("handled", word=word) for word in _HANDLINGS)],
    "same": [node("same", word=word) for word in _HANDLINGS],
    "size": [node("size", word="damage"), node("size", word="lost")],
    "seen": [node("that_card", plural=True)],
    "revealed": [node("that_card", plural=True)],
}


def say(tree: Tree, lang: Lang, names: Names) -> str:
    """Reading the result gives the same tree."""
    return written(names.dialect.clauses(tree, lang, names), lang, names)


def plain_clauses(tree: Tree, lang: Lang, names: Names) -> list[Item]:
    items = clauses_of(tree, lang, names)
    for item in items:
        item.said = with_numerals(item.said, int)
    setting = Setting(names, lang, as_card=True)
    return _plainer(items, setting)


def meaning(items: list[Item], setting: Setting) -> Tree:
    copies = [replace(item, said=with_numerals(item.said, lambda n: n)) for item in items]
    return bind_text(assemble(reworded(copies, setting.names)), setting)


def _plainer(items: list[Item], setting: Setting) -> list[Item]:
    """Uses a pronoun, or leaves a word out, wherever the clauses then still mean the same."""

    def meant() -> Tree | None:
        try:
            return meaning(items, setting)
        except SenseError:
            return None

    wanted = meant()
    if wanted is None:
        return items
    said = list(nodes([item.said for item in items]))
    # A pronoun is left out where it could be read correctly, but would puzzle a reader.
    puzzling = [_THEM] * mentions(said, "earlier")
    puzzling += [node("that_card")] * (
        mentions(said, "handled") and any("about" in each for each in said)
    )
    for item in items:
        if item.op == "if" and item.lead == "then" and mentions(item.said, "cards_are", "won"):
            item.lead = ""
            item.lead = "" if meant() == wanted else "then"
        for owner, key, choices in list(_shortenings(item, setting, mentions(said, "objective"))):
            full = owner[key]
            for choice in (each for each in choices if each not in puzzling):
                owner.pop(key) if choice is None else owner.update({key: choice})
                if meant() == wanted:
                    break
                owner[key] = full
    return items


def _shortenings(
    item: Item, setting: Setting, names_objectives: bool
) -> Iterator[tuple[Node, str, list[Node | None]]]:
    lang = setting.lang
    for owner in nodes(item.said):
        for key, value in owner.items():
            if key == "now":
                yield owner, key, [None]
            if not isinstance(value, dict):
                continue
            choices: list[Node | None] = []
            follows = owner is item.said and item.lead in ("then", "listed") and "mood" not in owner
            follows &= not owner.keys() & {"several", "time"} and (
                lang == "zh" or value == YOU or item.lead == "listed"
            )
            own_cards = owner["op"] == "held" and not mentions(owner, "it") and item.op == "does"
            implied = owner["op"] == "choose" or own_cards or (owner["op"] == "does" and follows)
            if key == "who" and implied and value["op"] in ("you", *_PEOPLE):
                choices.append(None)
            if value["op"] in ("subject", "party") and names_objectives:
                choices += _OBJECTIVES
            if value["op"] in _PEOPLE and setting.names.ownerless and _is_relation(owner, item):
                choices.append(YOU)  # which is printed as 己方, 敌方 or 其他
            if value["op"] in ("subject", "party"):
                choices += [node("role", word="destroyer")] * names_objectives
            if value["op"] in _PEOPLE:
                choices += _ROLES if "subject" in value["op"] or "party" in value["op"] else []
                choices += [_THEM | {"plural": True}] * (value["op"] in ("chosen", "earlier"))
                choices.append(_THEM)
                choices += [node("chosen"), *_ROLES] if value["op"] == "actor" else []
            choices += (
                _PLAINER.get(value["op"], [])
                if item.op == "define" or value["op"] != "same"
                else []
            )
            if (
                lang == "en"
                and owner["op"] == "choose"
                and key == "quality"
                and owner["how"] == _ONE
            ):
                parts = [
                    node("not_you") if part == _OTHER else part for part in parts_of(value, "and")
                ]
                choices += [joined("and", parts)] if owner.get("who", YOU) == YOU else []
            if choices and (value != YOU or choices[0] is None):
                yield owner, key, choices


def _is_relation(quality: Node, item: Item) -> bool:
    is_of_sides = quality["op"] in ("like", "unlike") and quality["word"] == "side"
    return is_of_sides and not mentions(item.said, "side_is")


def written(items: list[Item], lang: Lang, names: Names) -> str:
    renderer, stops = Renderer(lang, names), _STOPS[lang]
    left, right = ("（", "）") if lang == "zh" else ("(", ")")
    text, opened = "", True
    counts = [0]  # of the choices listed so far, within each pair of brackets
    for at, item in enumerate(items):
        if item.op == "close":
            text += right
            counts.pop()
            continue
        words = ""
        if item.op == "define":
            words = left + renderer.clause("link", item.said) + right
        elif item.op not in ("open", "define_skill"):
            words = renderer.clause("clause", item.said)
        if item.lead == "listed":
            counts[-1] = 1 if item.stop == ":" else counts[-1] + 1
            words = f"{counts[-1]}.{stops['']}{words}"
        elif item.lead:
            words = renderer.clause("lead", item.lead) + stops[""] + words
        after_tag = lang == "en" and at > 0 and items[at - 1].op == "tag"
        stop = "." if after_tag else item.stop
        if lang == "zh" and at > 0 and items[at - 1].op == "otherwise" and item.op != "open":
            stop = ""
        if lang == "en" and (not text or stop == "."):
            words = words[:1].upper() + words[1:]
        text += ("" if opened else stops[stop]) + words
        opened = item.op in ("open", "define_skill")
        if opened:
            text += left
            counts.append(0)
    return text + stops["."].strip()
