"""Clauses about a mode's own things, reworded into those that `assembling` knows."""

from collections.abc import Iterator
from dataclasses import replace

from scenarios.language import tr
from scenarios.wording.drafts import Item, acts_of
from scenarios.wording.house_clauses import without_owner
from scenarios.wording.lexicon import Names
from scenarios.wording.refusals import SenseError
from scenarios.wording.tree import IT, ONE, YOU, Node, mentions, node, nodes, nouns_of, parts_of

_OWN, _THEM = node("own"), node("them")
_ANYONE = node("all")
_STRUCTURES = [node("all", quality=node("objective", word=word)) for word in ("tower", "city")]
_THIS_ROUND = node("span", word="round")


def reworded(items: list[Item], names: Names) -> list[Item]:
    for item in items:
        _check_nouns(item, names)
    _join_structures(items)
    items = _without_asides(items)
    sentences = _sentences(_spelt_out(items, names.ownerless))
    for sentence in sentences:
        _join_trailing_span(sentence)
        _time_a_return(sentence)
        _grow_a_wait(sentence)
        _repeat(sentence, names.ownerless)
        _change_this_wait(sentence)
    if names.ownerless:
        without_owner(sentences)
    return [item for sentence in sentences for item in sentence]


def _check_nouns(item: Item, names: Names) -> None:
    absent = dict(names.absent)
    for each in nodes(item.said):
        for noun in nouns_of(each):
            if noun in absent:
                raise SenseError(tr(absent[noun]), item.place)
        if why := _misreading(each):
            raise SenseError(why, item.place)


def _misreading(said: Node) -> str:
    """Of words that another phrase reads as they are meant."""
    op, who = said["op"], said.get("who", {})
    if (op, said.get("name")) == ("rounds", "every") and said["amount"] == ONE:
        return tr("write 每轮 (each round)")
    if op == "both" and said["parts"][0] == _OWN and mentions(said, "objective"):
        return tr("name both, as in 塔和城 (towers and cities)")
    if op == "holds" and who.get("whole"):
        return tr("is this about the side as a whole? Else write …的所有角色 (all characters on …)")
    if op == "and" and node("alive") in said["parts"]:
        counted = [part.get("name") for part in said["parts"] if part["op"] == "side"]
        return tr("write 存活角色较少的一方 (the side with fewer living characters)") * (
            "living" in counted
        )
    time = said.get("time", {})
    is_anothers = time.get("op") == "nth_turn" and time.get("who", {}).get("bare")
    if who and (is_anothers or time.get("who") == node("all", bare=True)):
        return tr("whose turn is this? Write 其 (their), or 每名角色的 (each character's)")
    return ""


def _join_structures(items: list[Item]) -> None:
    for each in list(nodes([item.said for item in items])):
        if each["op"] == "both" and all(part in each["parts"] for part in _STRUCTURES):
            each.clear()
            each |= node("all", quality=node("objective", word="structure"))


def _without_asides(items: list[Item]) -> list[Item]:
    """Those that only name a rule, or say what always holds."""
    kept: list[Item] = []
    is_captioned = False
    for at, item in enumerate(items):
        if item.op == "up_to_max":
            if not kept or not mentions([each.said for each in kept[-2:]], "recover"):
                raise SenseError(tr("this may only follow the recovery of HP"), item.place)
        elif item.op == "caption":
            if at == len(items) - 1:
                raise SenseError(
                    tr(
                        "say what happens in sudden death, as in 从第10轮起，所有伤害+1 (from "
                        "round 10, all damage is increased by 1)"
                    ),
                    item.place,
                )
        elif item.op == "close" and kept and kept[-1].op == "open":
            kept.pop()
        else:
            kept.append(replace(item, stop=",") if is_captioned else item)
        is_captioned = item.op == "caption"
    return kept


def _spelt_out(items: list[Item], ownerless: bool) -> Iterator[Item]:
    stop = ""
    for item in items:
        if item.op == "comma":
            stop = ","
        elif item.op != "house_only" and (ownerless or "theirs" not in item.said):
            yield replace(item, stop=stop or item.stop)
            stop = ""
        elif ownerless:
            first, *rest = parts_of(item.said["body"], "list")
            yield replace(item, said=first)
            yield from (Item(part, place=item.place) for part in rest)
        else:
            raise SenseError(
                tr("only a house rule is worded so; begin with the timing"), item.place
            )


def _sentences(items: Iterator[Item]) -> list[list[Item]]:
    sentences: list[list[Item]] = []
    depth = 0
    for item in items:
        goes_on = item.lead or item.op in ("so", "not_so", "otherwise", "define")
        if not sentences or (item.stop in (".", ";") and not depth and not goes_on):
            sentences.append([])
        sentences[-1].append(item)
        depth += (item.op in ("open", "define_skill")) - (item.op == "close")
    return sentences


def _join_trailing_span(sentence: list[Item]) -> None:
    """其不会受到伤害，直到其下个回合开始."""
    if [item.op for item in sentence[-3:]] == ["on", "does", "span"]:
        timing, deed, span = sentence[-3:]
        is_rule = timing.said.get("word") == "would" and timing.place == deed.place
        if is_rule and "time" not in timing.said:
            timing.said["time"] = span.said
            sentence.pop()


def _time_a_return(sentence: list[Item]) -> None:
    """刚复活的角色一轮内… begins as they return, and without a time it holds until they move."""
    is_timed = any(item.op == "on" and mentions(item.said, "returns") for item in sentence)
    lasts = mentions([item.said for item in sentence], "span")
    for at, item in enumerate(sentence):
        who = item.said.get("who", {})
        if (
            who.get("op") == "the_returned"
            and item.said.get("time") == _THIS_ROUND
            and not is_timed
        ):
            item.said["who"] = node("all", quality=node("returned", word="round"))
            del item.said["time"]
            break
        is_back = who.get("op") == "the_returned" or who.get("quality") == node("returned")
        if is_back and lasts and not is_timed and all(e.op != "on" for e in sentence[:at]):
            item.said["who"] = _THEM
            first = 1 if sentence[0].op == "rounds" else 0
            timing = node("on", word="after", who=_ANYONE, events=node("returns"))
            sentence.insert(first, Item(timing, sentence[first].stop, place=item.place))
            sentence[first + 1].stop = ","
            is_timed = True
            break
    for each in list(nodes([item.said for item in sentence])):
        if each["op"] == "the_returned":
            each |= node("them") if is_timed else node("all", quality=node("returned"))


def _waits_in(item: Item) -> list[Node]:
    acts = acts_of(item.said) if item.op == "does" else []
    return [act for act in acts if act.get("body", {}).get("op") == "respawn_wait"]


def _grow_a_wait(sentence: list[Item]) -> None:
    """当一名角色死亡后，其重整时间+1 adds up, since it would else only restate the usual wait."""
    if [item.op for item in sentence] != ["on", "does"] or not _waits_in(sentence[1]):
        return
    timing, deed = (item.said for item in sentence)
    who = timing.get("who", _ANYONE)
    whose = deed.get("who", _THEM)
    if who == _THEM:  # "a character's wait grows each time they die"
        who, whose = whose, who
    is_anyones = who["op"] in ("all", "choose") and "quality" not in who
    if is_anyones and timing["events"] == node("death") and "time" not in timing:
        change = _waits_in(sentence[1])[0]["body"]["amount"]
        is_theirs = whose in (_THEM, node("role", word="dead"))
        if is_theirs and "word" not in change and change["amount"]["op"] == "number":
            sentence[0].said = node("each_death", who=_ANYONE)
            deed.pop("who", None)


def _repeat(sentence: list[Item], ownerless: bool) -> None:
    """每死亡一次 and 每过五轮 multiply the number of a rule, and are the timing of a step."""
    for at, item in enumerate(sentence):
        if item.op not in ("each_death", "each_rounds"):
            continue
        following = sentence[at + 1] if at + 1 < len(sentence) else None
        acts = acts_of(following.said) if following and following.op == "does" else []
        if following is None or not acts or acts[0]["op"] != "standing":
            item.said = _timing_of(item.said)
            continue
        change = acts[0]["body"].get("amount", {})
        if len(acts) > 1 or change.get("op") != "change" or "word" in change:
            raise SenseError(tr("write the number as X, and say what X is"), following.place)
        if item.op == "each_rounds":
            count = node("quotient", parts=[node("round"), item.said["amount"]])
        else:
            count = node("of", who=_OWN, amount=node("deaths", who=IT))
            is_timed = any(each.op == "on" for each in sentence[:at])
            _give_subject(item, following, _THEM if is_timed else _ANYONE if ownerless else YOU)
        owner, key = (
            (change["amount"]["parts"], 1)
            if change["amount"]["op"] == "minus"
            else (change, "amount")
        )
        owner[key] = node("times", parts=[owner[key], count])
        following.stop, following.lead = item.stop, item.lead
        del sentence[at]
        return


def _timing_of(said: Node) -> Node:
    if said["op"] == "each_death":
        return node("on", word="when", who=said.get("who"), events=node("death"))
    every = None if said["amount"] == ONE else node("rounds", name="every", amount=said["amount"])
    return node("on", events=node("round_end"), time=every)


def _give_subject(counter: Item, deed: Item, default: Node) -> None:
    who = deed.said.get("who", _THEM)
    if who in (_THEM, _OWN):
        deed.said["who"] = counter.said.get("who", default)
    elif counter.said.get("who", who) != who:
        raise SenseError(tr("write the number as X, and say whose deaths X is"), deed.place)


def _change_this_wait(sentence: list[Item]) -> None:
    """After a timing, and with no time of its own, it is about the wait that is under way."""
    if mentions([item.said for item in sentence], "span"):
        return
    is_timed = False
    for item in sentence:
        is_timed |= item.op in ("on", "active")
        for each in nodes(item.said) if is_timed else ():
            if each.get("body", {}).get("op") == "respawn_wait" and "time" not in each:
                change = each.pop("body")["amount"]
                each |= change | {"op": "wait"}
