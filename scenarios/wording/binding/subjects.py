"""Who does a clause."""

from dataclasses import dataclass

from scenarios.language import tr
from scenarios.wording.binding import moments
from scenarios.wording.binding.characters import character
from scenarios.wording.binding.scope import Scope, is_several
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import ACTOR, YOU, Node, node, without

# It makes no difference who clears revealed cards away.
_TIDYING = ([("put_away", "revealed")], [("put_away", "seen")])


@dataclass
class Subject:
    """A clause's subject. A choice is made by the first step that names it."""

    referent: Node
    first_name: Node | None = None

    def name(self, scope: Scope) -> Node:
        first, self.first_name = self.first_name, None
        if first is not None and first != ACTOR and self.referent != scope.block:
            return first
        if self.referent == scope.block and self.referent != YOU:
            return ACTOR
        return scope.but(actor=None).name_of(self.referent)


def subject_of(said: Node, acts: list[Node], scope: Scope) -> Subject:
    if "who" not in said:
        if (
            len(acts) == 1
            and acts[0].get("of", YOU)["op"] not in ("you", "own")
            and "mood" not in said
        ):
            return Subject(scope.subject)
        if acts and (acts[0]["op"] == "does" or acts[0]["op"] in moments.IMPERSONAL):
            return Subject(scope.speaker if acts[0]["op"] == "does" else YOU)
        if [
            (act["op"], act.get("cards", {}).get("op")) for act in acts
        ] in _TIDYING and "mood" not in said:
            return Subject(YOU)
        if scope.doubt:
            raise SenseError(tr("say who does this: 你 (you), or 其 (that character)"))
        return Subject(scope.subject)
    who = said["who"]
    first = acts[0]["ways"][0][0] if acts and acts[0].get("ways", [[]])[0] else next(iter(acts), {})
    if (
        "joint" in first
        and who["op"] not in ("choose", "all")
        and not said.keys() & {"mood", "time"}
    ):
        raise SenseError(tr("name both before 各 (each)"))  # it is also read so, with one subject
    if not said.get("caused"):
        scope.subject = YOU if who["op"] == "choose" else scope.subject
    # As a subject, 其他角色 with no number means all of them.
    who = without(who, "bare") if who.get("quality") != node("is", who=node("targets")) else who
    scope.choosing, scope.actor = "choose", scope.block if is_several(scope.block) else None
    causer = scope.subject if said.get("caused") else None
    referent, name = character(who, scope, causer)
    scope.choosing = ""
    if (
        referent["op"] == "choice"
        and causer is not None
        and is_several(causer)
        and causer != scope.block
    ):
        raise SenseError(tr("several characters cannot choose one together"))
    scope.mention(referent)
    scope.newly_named = who["op"] in ("choose", "all") and not is_several(referent)
    return Subject(referent, name)


def within(subject: Subject, scope: Scope) -> Scope:
    referent = subject.referent
    group = referent if is_several(referent) else scope.one_by_one
    return scope.but(
        block=referent,
        actor=referent,
        subject=referent,
        speaker=referent,
        one_by_one=group,
        doubt=False,
    )
