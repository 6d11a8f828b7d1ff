"""Towers, cities and NPCs: what can happen to them, and which pronoun means one."""

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.scope import Scope
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import Node, negation, node, nodes, parts_of

_OF_OBJECTIVES = {"death": "destroyed", "kill": "destroys"}
_OF_THE_FALLEN = ("wait", "respawn_wait", "no_return", "win", "lose")
_PARTIES = ("subject", "party")
_EVENTS = ("taking", "taken", "destroyed", "recovers", "loses_hp", *moments.TARGETED)
_STEPS = (
    *("recover", "recover_to", "lose_hp", "raise_max_hp", "lower_max_hp", "die", "suffer"),
    *("damage", "mark", "unmark", "each", "win", "lose", "no_target", "immune"),
)


def names_objectives(who: Node | None) -> bool:
    """A unit may well be a character."""
    if who is not None and who["op"] == "both":
        return any(map(names_objectives, who["parts"]))
    wanted = parts_of(who.get("quality"), "and") if who else []
    return any(each["op"] == "objective" and each["word"] != "unit" for each in wanted)


def _names_the_fallen(who: Node | None) -> bool:
    return who is not None and negation(node("alive")) in parts_of(who.get("quality"), "and")


def settle_trigger(trigger: Node) -> None:
    op = trigger["op"]
    fallen = trigger.get("whom" if op in ("kill", "destroys") else "who")
    if op in _OF_OBJECTIVES and names_objectives(fallen):
        trigger["op"] = op = _OF_OBJECTIVES[op]
    if op in _OF_OBJECTIVES.values() and not names_objectives(fallen):
        raise SenseError(tr("only a tower, a city or an NPC is destroyed; a character dies (死亡)"))
    if _names_the_fallen(trigger.get("who")) and op not in ("death", "destroyed", "returns"):
        raise SenseError(tr("this never happens to one who is out of play"))
    if names_objectives(trigger.get("who")) and op not in _EVENTS:
        raise SenseError(
            tr(
                "a tower, a city or an NPC is only targeted, damaged, healed or destroyed; its "
                "own damage has no source, and a strike's is set by tower_damage and "
                "city_damage"
            )
        )


def the_objective(said: Node, scope: Scope) -> Node:
    """该塔 and the like."""
    for level in reversed(range(len(scope.events))):
        for op, key in (("subject", "who"), ("party", "whom")):
            if any(said["quality"] in nodes(each.get(key)) for each in scope.events[level]):
                return scope.party(op, level)
    if not scope.choices:
        raise SenseError(tr("no such thing has been named for this to refer to"))
    return scope.choices[-1]


def check_wait(step: Node, scope: Scope) -> None:
    check_doer("wait", step["who"], scope)
    who = step["who"]["op"]
    is_dead = scope.under(("death",)) and scope.triggers[0]["who"] == step["who"]
    is_dead |= scope.under(("death",) if who == "subject" else ("kill",)) and who in _PARTIES
    if not is_dead and who != "all":
        raise SenseError(
            tr(
                "only one who is out of play has a wait under way; write 死亡角色 (the dead "
                "character), or add 本局游戏内 (for the rest of the game) for all later waits"
            )
        )


def check_doer(op: str, who: Node | None, scope: Scope) -> None:
    """Of a step or a standing rule."""
    key = {"subject": "who", "party": "whom"}.get(who["op"] if who else "")
    described = [each.get(key) for each in scope.triggers] if key else [who]
    if _names_the_fallen(who) and op not in _OF_THE_FALLEN:
        raise SenseError(tr("one who is out of play can do nothing, and nothing happens to them"))
    if any(map(names_objectives, described)) and op not in _STEPS:
        raise SenseError(
            tr(
                "a tower, a city or an NPC has no cards and no turns; it can take damage, lose "
                "or recover HP, and have its maximum HP changed"
            )
        )
