"""A house rule has no owner, so what a skill would leave to "you" falls to another.

A timing that names nobody is that of the sentence's subject. Words such as 己方 and 其他 go by the
`anchor`, whom `binding.ownerless` finds.
"""

from collections.abc import Iterator

from scenarios.language import tr
from scenarios.wording.binding.moments import WITHOUT_WHO
from scenarios.wording.drafts import Item, acts_of
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import ONE, YOU, Node, mentions, negation, node, nodes, without

_OWN, _THEM, _ANCHOR, _ANYONE = node("own"), node("them"), node("anchor"), node("all")
_OF_THE_DRAW = ("draw_more", "draw_fewer", "give_up_draw")
_A_CHARACTER = node("choose", how=node("some", amount=ONE))
_THE_DEAD = (
    node("role", word="dead"),
    *(who | {"quality": negation(node("alive"))} for who in (_ANYONE, _A_CHARACTER)),
)
_OF_THE_DEAD = (["no_return"], ["respawn_wait"])
_CURRENT = node("current")
_DRAW_PHASE = node("phase_start", word="draw")
_OF_A_TURN = ("turn_start", "turn_end", "phase_start", "phase_end", "before_phase")


def without_owner(sentences: list[list[Item]]) -> None:
    timings: list[Node] = []  # of the ability under way
    for sentence in sentences:
        _time_a_draw(sentence)
        _time_a_skip(sentence)
        _time_the_play_phase(sentence)
        items = list(outside_skills(sentence))
        timings = _settle_timings(items) or timings
        for item in items:
            _anchor(item.said)
            if item.op == "does":
                _settle_deed(item.said, timings)


def outside_skills(items: list[Item]) -> Iterator[Item]:
    """A skill that a house rule gives has an owner again."""
    brackets: list[str] = []
    for item in items:
        if item.op in ("open", "define_skill"):
            brackets.append(item.op)
        elif item.op == "close" and brackets:
            brackets.pop()
        elif "define_skill" not in brackets:
            yield item


def _is_group(who: Node | None) -> bool:
    return who is not None and who["op"] in ("all", "choose")


def _time_a_draw(sentence: list[Item]) -> None:
    """落后方多摸一张牌 is in the draw phase, whether or not it says so."""
    for at, item in enumerate(sentence):
        if item.op == "on" and not item.said.get("loosely"):
            return
        acts = acts_of(item.said) if item.op == "does" else []
        if not acts or acts[0]["op"] not in _OF_THE_DRAW:
            continue
        if item.said.get("who") == _CURRENT:
            item.said["who"] = node("all")
        if "who" not in item.said and _is_group(item.said.get("time", {}).get("who")):
            item.said["who"] = item.said["time"].pop("who")
        if _is_group(item.said.get("who")):
            if any("word" in each.said and each.op == "during" for each in sentence[:at]):
                raise SenseError(tr("this is a timing: the start of that phase"), item.place)
            if at > 0 and sentence[at - 1].op == "on":
                sentence[at - 1].said = node("on", events=_DRAW_PHASE)
                return
            time = item.said.pop("time", None)
            if time and time["op"] == "during" and time.get("word", "draw") == "draw":
                time = None if time.get("who", _OWN) in (_OWN, _THEM) else time
            _put_first(sentence, node("on", events=_DRAW_PHASE, time=time), at)
            return


def _time_a_skip(sentence: list[Item]) -> None:
    for at, item in enumerate(sentence):
        if item.op == "on":
            return
        acts = acts_of(item.said) if item.op == "does" else []
        if acts and acts[0]["op"] == "skip" and _is_group(item.said.get("who")):
            if acts[0]["word"] != "this" and "next" not in acts[0]:
                moment = node("before_phase", word=acts[0]["word"])
                _put_first(
                    sentence, node("on", events=moment, time=item.said.pop("time", None)), at
                )
            return


def _put_first(sentence: list[Item], timing: Node, deed: int) -> None:
    first = next(at for at, each in enumerate(sentence) if each.op in ("if", "does"))
    sentence.insert(first, Item(timing, sentence[first].stop, place=sentence[deed].place))
    sentence[first + 1].stop = ","


def _time_the_play_phase(items: list[Item]) -> None:
    """出牌阶段 before a standing rule is the play phase of whoever the rule is about."""
    if len(items) > 1 and items[0].said == node("active") and items[1].op == "does":
        acts = acts_of(items[1].said)
        if acts and acts[0]["op"] == "standing" and "time" not in items[1].said:
            items[1].said["time"] = node("during", who=_OWN, word="play")
            items[1].stop = items[0].stop
            del items[0]


def _settle_timings(items: list[Item]) -> list[Node]:
    """The timings that the sentence opens with, if it does."""
    opening: list[Node] = []
    is_open = True
    for item in items:
        if item.op == "on" and is_open and (not opening or item.lead == "or" or not item.stop):
            is_open = not mentions(item.said, "span", "next", "card_event")
            opening += [item.said] * is_open
        elif opening or item.op == "does":
            is_open = False
        if item.op == "on" and not is_open and item.said["events"]["op"] not in WITHOUT_WHO:
            item.said.setdefault("who", _ANCHOR)
    unnamed = [
        each
        for each in opening
        if each["events"]["op"] not in WITHOUT_WHO and each.get("who", _OWN) in (_OWN, _THEM)
    ]
    following = (e for e in items if e.op == "does" or (e.op == "on" and not _is_among(e, opening)))
    first = next(following, None)
    deed = first.said if first else {}
    who = deed.get("who")
    if first and unnamed and who and _is_group(who) and _owns_the_timing(first, unnamed):
        deed["who"] = node("subject") if first.op == "does" else _ANCHOR
        deed.pop("several", None)
    elif any("word" in each and each.get("who") == _THEM for each in unnamed):
        raise SenseError(tr("nobody has been named for this to refer to"), items[0].place)
    else:
        who = _ANYONE
    for each in unnamed:
        each["who"] = who
    if opening and all(each["events"]["op"] in _OF_A_TURN for each in opening):
        for each in nodes([item.said for item in items if item.op != "on"]):
            each |= node("subject") if each == _CURRENT else {}
    is_timed = deed.get("time", {}).get("op") in ("rounds", "nth_turn")
    is_alone = deed.get("op") == "does" and sum(item.op == "does" for item in items) == 1
    if is_timed and is_alone and len(opening) == 1 and "time" not in opening[0]:
        opening[0]["time"] = deed.pop("time")
    if len(opening) == 1 and opening[0].get("who", {}).get("whole"):
        for each in nodes([item.said for item in items]):
            if each["op"] == "nth_turn":
                each["name"] = "side"
    return opening


def _is_among(item: Item, timings: list[Node]) -> bool:
    return any(item.said is each for each in timings)


def _owns_the_timing(deed: Item, timings: list[Node]) -> bool:
    """Whether timings that name nobody are those of the group who does the deed."""
    who = deed.said["who"]
    if YOU in nodes(who) or mentions(who, "them", "role", "subject"):  # 己方角色, 其队友
        return False
    if all(each["events"]["op"] in _OF_A_TURN for each in timings):
        return not mentions(who, "objective")
    is_anyone = who["op"] == "choose" or who == node("all", bare=True)
    if deed.stop and not is_anyone and any("word" in each for each in timings):
        raise SenseError(
            tr(
                "does this happen to them, or to anyone? Name a character in the timing, as in "
                "当一名角色…后 (after a character …)"
            ),
            deed.place,
        )
    return True


def _anchor(said: Node) -> None:
    """The reader has refused a written 你, so any that is left was implied."""
    for each in list(nodes(said)):
        if each["op"] == "not_you":
            each |= negation(node("is", who=_ANCHOR))
        elif each.get("who") == YOU:
            each["who"] = _ANCHOR
        elif each["op"] == "during" or each.get("word") in ("next_turn", "next_turn_end"):
            each.setdefault("who", _OWN)


def _settle_deed(deed: Node, timings: list[Node]) -> None:
    in_draw = any(each["events"] == _DRAW_PHASE for each in timings)
    acts = acts_of(deed)
    for each in list(nodes(deed)):
        if each["op"] == "draw_more" and timings and not in_draw:
            each["op"] = "draw"
        elif each["op"] == "passive" and each["body"]["op"] == "damage" and "who" not in each:
            each |= each.pop("body") | {"op": "suffer"}
    is_of_the_dead = [act.get("body", {}).get("op") for act in acts] in _OF_THE_DEAD
    if is_of_the_dead and not timings and without(deed.get("who", YOU), "bare") in _THE_DEAD:
        deed["who"] = _ANYONE
    if "who" in deed or not acts:
        return
    is_nobodys = bool(timings) and all(each["events"]["op"] in WITHOUT_WHO for each in timings)
    if is_nobodys and [act["op"] for act in acts] == ["damage"] and "mood" not in deed:
        deed |= {"who": acts[0]["whom"], "acts": without(acts[0], "whom") | {"op": "suffer"}}
    elif timings and "mood" in deed:
        deed["who"] = _OWN
