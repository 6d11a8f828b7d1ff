"""Clauses into abilities: where each begins, and what they share."""

from scenarios.language import tr
from scenarios.wording.blocks import Builder
from scenarios.wording.drafts import HEADINGS, TIMES, Draft, Item, asks_outcome, stands_alone
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import ANY, joined, mentions, node, nodes

LOOSE_PLAY = "loose_play"


def assemble(items: list[Item]) -> list[Draft]:
    for item in items:
        if any(LOOSE_PLAY in each.values() for each in nodes(item.said)):
            raise SenseError(
                tr(
                    'a card is "used" for its effect, as a Jink is against a Slash, and '
                    '"played" only when asked for, as in a Duel; write "use", "use or play" or '
                    '"respond with"'
                ),
                item.place,
            )
    groups: list[list[Item]] = []
    for sentence in _sentences(_with_tables_spelt_out(_with_skills_attached(items))):
        if not groups or (_begins_ability(sentence) and not _only_headings(groups[-1])):
            groups.append([])
        groups[-1] += sentence
    drafts = [Builder(group).draft for group in groups]
    for group in groups:
        for at, item in enumerate(group):
            trails = at > 0 and item.op == "limit" and any(i.op == "does" for i in group[:at])
            if trails and group[at - 1].op == "span" and group[at + 1 :]:
                continue  # it is for a later timing
            if trails and sum(bool(d.triggers or d.heading("active")) for d in drafts) > 1:
                raise SenseError(
                    tr("put the limit at the head of the ability that it is for"), item.place
                )
    _share_letters(drafts)
    return drafts


def _share_letters(drafts: list[Draft]) -> None:
    """A definition of X also serves the abilities before it that have none."""
    for at, draft in enumerate(drafts):
        for letter, definition in draft.letters.items():
            users = [draft]
            for other in reversed(drafts[:at]):
                if letter in other.letters:
                    break
                users.append(other)
            wanted = node("letter", word=letter)
            users = [
                d
                for d in users
                if wanted
                in nodes(
                    [
                        d.headings,
                        d.triggers,
                        d.body,
                        *(each["amount"] for each in d.letters.values()),
                    ]
                )
            ]
            if not users:
                raise SenseError(tr("{} is defined but never used", letter), definition["place"])
            for user in users:
                user.letters.setdefault(letter, definition)


def _with_skills_attached(items: list[Item]) -> list[Item]:
    """Moves the bracketed text of a granted skill into the step that grants it."""
    kept: list[Item] = []
    rest = iter(items)
    for item in rest:
        if item.op != "define_skill":
            kept.append(item)
            continue
        inner, depth = [], 1
        for each in rest:
            depth += (each.op in ("open", "define_skill")) - (each.op == "close")
            if not depth:
                break
            inner.append(each)
        grants = [each for each in nodes(kept[-1].said) if each["op"] == "gain_skill"]
        if not grants:
            raise SenseError(
                tr("only a skill that is gained may be defined in brackets"), item.place
            )
        grants[-1]["drafts"] = assemble(inner)
    return kept


def _with_tables_spelt_out(items: list[Item]) -> list[Item]:
    """按以下规则使用：红桃当【桃】；… is one conversion for each line."""
    kept: list[Item] = []
    head: Item | None = None
    for at, item in enumerate(items):
        if item.op == "as_card":
            if head is None:
                raise SenseError(
                    tr("begin with 你可以将…按以下规则使用 (you may use … as follows)"), item.place
                )
            table = head.said["acts"]
            kind = joined("and", [table["cards"].get("kind", ANY), item.said.get("kind", ANY)])
            use = table | {"op": "use", "cards": table["cards"] | {"kind": kind}}
            said = head.said | {"acts": use | {"card": item.said["card"]}}
            kept.append(Item(said, head.stop if items[at - 1] is head else ".", place=item.place))
        elif mentions(item.said, "by_table"):
            opens = not kept or kept[-1].op == "tag" or item.stop == "."
            listed = [each.op for each in items[at + 1 : at + 2]] == ["as_card"]
            if not (opens and listed and item.said.get("acts", ANY)["op"] == "by_table"):
                raise SenseError(
                    tr("this begins a sentence, and goes on as in ：红桃当【桃】"), item.place
                )
            head = item
        else:
            head = None
            kept.append(item)
    return kept


def _sentences(items: list[Item]) -> list[list[Item]]:
    sentences: list[list[Item]] = []
    depth = 0
    for item in items:
        if not sentences or (not depth and item.stop in (".", ";")):
            sentences.append([])
        sentences[-1].append(item)
        depth += (item.op == "open") - (item.op == "close")
    return sentences


def _only_headings(group: list[Item]) -> bool:
    """A card's 对…使用 is a heading too: its effect is still to come."""
    aims = group[-1].op in ("usage", "placed")
    return aims or all(item.op in ("tag", "limit", "active") for item in group)


def _begins_ability(sentence: list[Item]) -> bool:
    if sentence[0].lead:
        return False
    for at, item in enumerate(sentence):
        if item.op == "limit":
            return any(later.op != "define" for later in sentence[at + 1 :])
        if item.op in HEADINGS:
            return True
        if item.op == "on":
            return not mentions(item.said, "span", "card_event", "next")
        if item.op == "does":
            return stands_alone(item.said) and not any(each.op == "span" for each in sentence)
        if item.op not in ("if", "also", *TIMES, "open", "per") or asks_outcome(item.said):
            return False
    return False
