"""The shorthand of monsters' tables, `verb target amount`, as in "hurt enemies 1"."""

from scenarios.errors import quoted, suggestion
from scenarios.language import tr
from scenarios.names import plain
from scenarios.wording.patterns import Row, also

_ONE = "how=some(amount=1)"
_FEW = {
    "trigger": "trigger",
    "supporter": "supporter",
    "hinderer": "hinderer",
    "party": "both(trigger, supporter)",
    "chosen": f"choose({_ONE}, quality=characters)",
    "chosen_enemy": f"choose({_ONE}, quality=and_(enemy, characters))",
    "enemy_they_choose": f"choose({_ONE}, quality=and_(enemy, characters), who=foes)",
}
_MANY = {
    "allies": "and_(ally, characters)",
    "enemies": "and_(enemy, characters)",
    "everyone": "characters",
    "bystanders": "and_(not_(participant), characters)",
}
_UNEQUIP = "discard(kind='worn', amount=count)"
_MOST_WORN = "extreme(amount=stat(word='equipment', who=it), word='most')"
_DEFECT = "adopt(offered=True)"
_TAKE = "take(kind='card', amount=1, whom="
_RISE = "how='more', amount=count, span=span(word='battle')"
# Each pattern's subject, and what it does.
_VERBS = {
    "hurt {target} {count}": ("target", "hurt(amount=count)"),
    "hurt_two {few} {count}": ("few", "hurt(amount=count)"),
    "hurt_two {many} {count}": (
        "choose(how=some(amount=2), quality=many, who=foes)",
        "hurt(amount=count)",
    ),
    "hurt_by_power {target} {count}": (
        "target",
        "hurt(amount=minus(stat(word='power', who=trigger), count))",
    ),
    "hurt_by_hand {target}": ("target", "hurt(amount=stat(word='hand'))"),
    "heal {target} {count}": ("target", "heal(amount=count)"),
    "draw {target} {count}": ("target", "draw(amount=count)"),
    "draw_per_equipment {target} {count}": (
        "target",
        "draw(amount=times(stat(word='equipment'), count))",
    ),
    "redraw {target}": ("target", "redraw"),
    "tap {target}": ("target", "tap"),
    "swap_hands {target}": ("trigger", "swap(whom=target)"),
    "plunder {target}": ("trigger", f"{_TAKE}target)"),
    "plundered_by {target}": ("target", f"{_TAKE}trigger)"),
    "unequip {target} {count}": ("target", _UNEQUIP),
    "unequip_richest {single} {count}": ("single", _UNEQUIP),
    "unequip_richest {many} {count}": (f"all(quality=and_({_MOST_WORN}, many))", _UNEQUIP),
    "unequip_richest party {count}": (
        f"all(quality=and_({_MOST_WORN}, and_(ally, participants)))",
        _UNEQUIP,
    ),
    "trade_equipment {target}": (
        "target",
        "list(discard(kind='worn', word='all'), draw(amount=same))",
    ),
    "feast {target} {count}": (
        "target",
        "list(discard(kind='card', word='any'), heal(amount=times(same, count)))",
    ),
    "empower {target} {count}": ("target", f"standing(rule=modify(word='power', {_RISE}))"),
    "enrage {target} {count}": ("trigger", f"standing(rule=modify(word='monster_side', {_RISE}))"),
    "defect {single}": ("single", _DEFECT),
    "defect {many}": ("all(quality=many)", _DEFECT),
    "defect party": ("all(quality=and_(ally, participants))", _DEFECT),
}


def _either(template: str, pattern: str) -> Row:
    """An amount in Chinese makes the whole text Chinese."""
    return also(template, pattern, pattern)


PHRASES = {
    "shorthand": [
        _either(f"does(who={who}, acts={acts})", pattern) for pattern, (who, acts) in _VERBS.items()
    ],
    "target": [_either("few", "{few}"), _either("all(quality=many)", "{many}")],
    "few": [_either("single", "{single}"), _either(_FEW["party"], "party")],
    "single": [_either(node, word) for word, node in _FEW.items() if word != "party"],
    "many": [_either(node, word) for word, node in _MANY.items()],
    "count": [_either("number(value=numeral)", "[+|×]{numeral}[点|张|个|次|血]")],
}


def mistake_in(clause: str) -> str:
    """What is wrong with a clause that was meant as shorthand; nothing for any other clause."""
    counted = {pattern.split()[0]: "{count}" in pattern for pattern in _VERBS}
    targets = [*_FEW, *_MANY]
    verb, target, *rest = [*plain(clause).lower().split(), "", ""]
    rest = [word for word in rest if word]
    if not clause.isascii() or len(rest) > 1 or not all(map(str.isdigit, rest)):
        return ""
    if verb not in counted:
        hint = suggestion(verb, counted, most=len(counted))
        return tr("unknown verb {}; {}", quoted(verb), hint) if target in targets else ""
    if target not in targets:
        hint = suggestion(target, targets, most=len(targets))
        is_meant = rest or not target or "_" in verb or hint.endswith(("?", "？"))
        return tr("unknown target {} after {}; {}", quoted(target), verb, hint) if is_meant else ""
    takes, amount = (tr("one amount"), " 2") if counted[verb] else (tr("no amount"), "")
    return tr('{} takes {}; write "{} {}{}"', verb, takes, verb, target, amount)
