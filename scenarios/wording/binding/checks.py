"""Refuses what refers to something that the timing, or the steps so far, do not have."""

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.scope import Scope
from scenarios.wording.cutting import BULLET
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import YOU, Node, node


def check_event_card(said: Node | None, scope: Scope, anywhere: bool = False) -> None:
    """此牌 or 此【杀】, where only the card of the event can be meant."""
    if said is None:
        return
    noun = said.get("kind")
    for spoken in scope.cards:
        if spoken.verb == "use" and (noun is None or scope.is_sure_to_be(spoken.kind, noun)):
            raise SenseError(tr("the card that this ability uses cannot be changed afterwards"))
    for triggers in scope.events if anywhere else scope.events[-1:]:
        kinds = [each.get("kind") for each in triggers]
        if kinds and all(not noun or scope.is_sure_to_be(kind, noun) for kind in kinds):
            return
    raise SenseError(
        tr("the timing of this ability is not about such a card; try 此牌 (that card)")
    )


def handled_cards(verb: str | None, who: Node | None, scope: Scope) -> Node:
    """以此法弃置的牌: those of the latest step that handled any, or else of your only such step."""
    latest = {"draw_more": "draw", "share": "give"}.get(scope.handling, scope.handling)
    if (
        latest not in ("", "unclear", "peek")
        and verb in (None, latest)
        and who in (None, scope.handler)
    ):
        return node("handled")
    steps = [each for each in scope.handlings if each[0] == verb and who in (None, each[1])]
    if verb in scope.keepable and steps == [(verb, YOU)]:
        return scope.keep(verb)
    raise SenseError(
        tr(
            "this can only refer to the cards of the latest step that handled any, or of your "
            "only step of that kind"
        )
    )


def check_pindian(scope: Scope) -> None:
    if "pindian" not in scope.happened and not scope.under(("pindian",)):
        raise SenseError(tr("there has been no 拼点 (pindian)"))


def check_allowed(said: Node, scope: Scope) -> None:
    op = said["op"]
    if op in ("hand", "pile"):
        raise SenseError(tr("where a card lies cannot be tested here; say what kind of card it is"))
    if op == "damage_is" and not scope.under(moments.DAMAGE):
        raise SenseError(tr("the timing of this ability is not about damage"))
    if op == "legal" and not scope.under(moments.CARD_UNDER_WAY):
        raise SenseError(tr("no card is being used here"))
    if op == "as_named" and "name" not in scope.happened:
        raise SenseError(tr("nothing has been named"))
    if op == "first_reaches":
        handled_cards(None, None, scope)
    if op == "reaches_in_phase":
        raise SenseError(tr("write 首次达到 (first reach), or end with （每阶段限一次）"))
    if op in ("first_reaches", "converted_here"):
        check_own_name(said, scope)
    if op == "as_named" and "word" in said:
        raise SenseError(tr("name it first, with 选择一种… (name a …)"))
    if op == "stripped" and (scope.handling, scope.handler) != ("discard", YOU):
        raise SenseError(tr("this may only come just after you discard characters' cards"))
    if op == "phase_is" and not scope.under(("before_phase",)):
        raise SenseError(tr("no phase is about to begin here"))
    if op == "done" and not scope.happened:
        raise SenseError(tr("no step comes before this"))
    if op == "tally" and said["span"] in ("play", "discard") and scope.under(("turn_start",)):
        raise SenseError(tr("that phase has not come yet"))
    check_event_card(said.get("about"), scope)


def check_own_name(said: Node, scope: Scope) -> None:
    if said.get("name", scope.setting.own_name).rstrip(BULLET) != scope.setting.own_name:
        raise SenseError(tr("only this skill itself can be meant here; write 此技能 (this skill)"))
