"""In the text of a piece of equipment, 此牌 may be that card itself."""

from dataclasses import replace
from typing import Final

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.scope import Setting
from scenarios.wording.drafts import Draft, acts_of
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import ONE, YOU, Node, mentions, node, nodes, replaced

EQUIPMENT: Final = "equipment"

_ITSELF: Final = node("this_equipment")
_KINDS: Final = (None, *(node("type", word=w) for w in (EQUIPMENT, "weapon", "armour", "horse")))
_OF_OTHER_CARDS: Final = (*moments.JUDGEMENTS, "loses", "discards", "gains")


def with_itself_named(draft: Draft, setting: Setting) -> Draft:
    """As what is put on or lost, or as the cost that an ability opens with."""
    if setting.card_type != EQUIPMENT:
        if mentions([draft.triggers, draft.body], _ITSELF["op"]):
            raise SenseError(tr("only the text of a piece of equipment can say this"), draft.place)
        return draft
    cards = setting.names.cards
    own = next(card.id for card in reversed(cards) if card.label(setting.lang) == setting.own_name)
    kind = node("card", word=own)
    body = draft.body
    if (spent := _spent_first(body)) is not None:
        if any(each["op"] in _OF_OTHER_CARDS for each in nodes(draft.triggers)):
            raise SenseError(
                tr(
                    "which card is this? Write 装备区里的【{}】 ({} in your equipment zone), "
                    "or 触发此技能的牌 (the triggering card)",
                    setting.own_name,
                    setting.own_name,
                ),
                draft.place,
            )
        worn = node("held", who=YOU, zones=[EQUIPMENT], kind=kind, how=node("some", amount=ONE))
        body = replaced(body, spent, worn, by_identity=True)
    triggers = replaced(draft.triggers, _ITSELF, kind)
    put_on = node("use", kind=kind)  # it is not worn until that use is over
    triggers = [each | {"word": "after"} if each["events"] == put_on else each for each in triggers]
    return replace(draft, triggers=triggers, body=replaced(body, _ITSELF, kind))


def _spent_first(body: list[Node]) -> Node | None:
    while body and body[0]["op"] == "if":
        body = body[0]["body"]
    acts = acts_of(body[0]) if body else []
    if not acts or acts[0]["op"] not in ("discard", "recast"):
        return None
    cards: Node = acts[0]["cards"]
    is_this = cards["op"] == "that_card" and cards.keys() <= {"op", "kind"}
    return cards if is_this and cards.get("kind") in _KINDS else None
