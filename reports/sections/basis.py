"""What an answer depends on: the rules, the assumptions, the bots and the clock."""

from collections.abc import Callable, Iterable, Sequence

from reports.document import Block, Bullets, Cell, Table
from reports.points import Point
from reports.words import Words
from scenarios.description import Clock, Description, Value

_MOST_VALUES = 8
_MOST_SEATINGS = 4


def notices(w: Words, points: Sequence[Point]) -> list[str]:
    return _distinct(w.sentence(notice) for point in points for notice in point.description.notices)


def caveats(w: Words, points: Sequence[Point]) -> list[str]:
    """What every summary says, however short."""
    descriptions = [point.description for point in points]
    bots = w.listed(_distinct(bot for each in descriptions for bot in _bot_names(w, each).values()))
    assumed = len({rule.id for each in descriptions for rule in each.assumptions}) + len(
        {rule.id for each in descriptions for rule in each.parameters if rule.source == "assumed"}
    )
    played = w(f"Played by bots ({bots}).", f"对局由机器人（{bots}）进行。")
    rules = w(
        f"Assumed rules, where the text is silent: {assumed}.",
        f"原文未写明、由我们假定的规则有 {assumed} 条。",
    )
    clock = (
        w("Minutes are estimated by a calibrated clock.", "用时由校准过的计时模型估计。")
        if all(each.clock.calibrated_on for each in descriptions)
        else w("Minutes are estimated by an uncalibrated clock.", "用时由未经校准的计时模型估计。")
    )
    return [*notices(w, points), w.sentences(played, rules if assumed else "", clock)]


def not_checked(w: Words) -> str:
    return w(
        "Not checked: whether this holds with other bots, other readings of the rules or another "
        "clock (--robust).",
        "尚未检验：换用其他机器人、规则解读或计时后，结论是否依然成立（--robust）。",
    )


def basis_blocks(w: Words, points: Sequence[Point]) -> list[Block]:
    descriptions = [point.description for point in points]

    def gathered(lines: Callable[[Description], list[str]]) -> list[str]:
        """Each line once. One that holds for only some variants says which."""
        holders: dict[str, list[str]] = {}
        for point in points:
            for line in _distinct(lines(point.description)):
                holders.setdefault(line, []).append(str(point.number))
        return [
            line if len(numbers) == len(points) else line + _only_in(w, numbers, len(points))
            for line, numbers in holders.items()
        ]

    bots = gathered(lambda each: [_bots(w, each)])
    tabled = all(
        not point.source.name and f"bots.{place}" in point.settings
        for point in points
        for place in point.description.bots
    )
    if tabled and len(bots) > _MOST_SEATINGS:
        bots = [w("The table of variants gives each seat's bot.", "各座位的机器人见各方案一览表。")]
    return [
        Bullets(
            bots + gathered(lambda each: [_clock(w, each.clock)]),
            w("Bots and clock", "机器人与计时"),
        ),
        _rules_table(w, descriptions),
        Bullets(
            gathered(lambda each: [w.sentence(edit) for edit in each.edits]),
            w("Changes to the cards", "对卡牌的改动"),
        ),
        Bullets(
            gathered(lambda each: [w.sentence(rule) for rule in each.assumptions]),
            w("Other assumptions", "其他假定"),
        ),
    ]


def _only_in(w: Words, numbers: list[str], among: int) -> str:
    if len(numbers) > _MOST_VALUES:
        return w(
            f" ({len(numbers)} of {among} variants)", f"（{among} 个方案中的 {len(numbers)} 个）"
        )
    noun = "variant" if len(numbers) == 1 else "variants"
    return w(f" ({noun} {w.listed(numbers)})", f"（方案 {w.listed(numbers)}）")


def _distinct(items: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(items))


def _bot_names(w: Words, description: Description) -> dict[str, str]:
    return {place: w.choice(description, "bots.", bot) for place, bot in description.bots.items()}


def _bots(w: Words, description: Description) -> str:
    bots = _bot_names(w, description)
    if len(set(bots.values())) == 1:
        bot = next(iter(bots.values()))
        return w(f"The “{bot}” bot plays every seat.", f"所有座位都由“{bot}”机器人操作。")
    places = {each.id: w.of(each) for each in [*description.sides, *description.slots]}
    pairs = w.listed(
        w(f"“{bot}” for {places.get(place, place)}", f"{places.get(place, place)}用“{bot}”")
        for place, bot in bots.items()
    )
    return w(f"The bots are {pairs}.", f"机器人：{pairs}。")


def _clock(w: Words, clock: Clock) -> str:
    turn, action, response = (
        f"{seconds:.3g}"
        for seconds in (clock.turn_seconds, clock.action_seconds, clock.response_seconds)
    )
    real = w.games(clock.calibrated_on)
    return w.sentences(
        w(
            f"The clock allows {turn} seconds a turn, {action} for each card or skill used and "
            f"{response} for each response.",
            f"计时模型：每回合 {turn} 秒，每次用牌或技能 {action} 秒，每次响应 {response} 秒。",
        ),
        w(f"It was calibrated on {real} at a real table.", f"已按 {real}真实对局校准。")
        if clock.calibrated_on
        else w(
            "These are assumed; “balancesim calibrate” fits them to your own games.",
            "这些数值是假定的，可用 balancesim calibrate 按你们的真实对局校准。",
        ),
    )


def _rules_table(w: Words, descriptions: Sequence[Description]) -> Table:
    parameters = {each.id: each for d in descriptions for each in d.parameters}
    values: dict[str, dict[str, Value]] = {key: {} for key in parameters}
    for description in descriptions:
        for each in description.parameters:
            values[each.id][w.choice(description, each.id, each.value)] = each.value
    sources = {
        "text": Cell(w("rule text", "规则原文"), tone="muted"),
        "assumed": Cell(w("assumed", "假定"), tone="warn"),
        "house rule": Cell(w("house rule", "村规"), tone="muted"),
    }
    rows: list[list[Cell]] = []
    changed = set()
    for key, parameter in parameters.items():
        shown = list(values[key])
        if len(shown) > _MOST_VALUES:
            shown = [*shown[:3], "…", shown[-1]]
        value = Cell(" / ".join(shown))
        if any(each != parameter.default for each in values[key].values()):
            changed.add(len(rows))
            default = w.choice(descriptions[0], key, parameter.default)
            value = Cell(value.text, w("default ", "默认 ") + default, "strong")
        label, meaning = Cell(w.title(parameter)), Cell(w.sentence(parameter.meaning))
        rows.append([label, value, sources[parameter.source], meaning])
    header = [
        w("Rule", "规则"),
        w("Value", "取值"),
        w("Default from", "默认值来源"),
        w("Meaning", "含义"),
    ]
    note = (
        w("Highlighted rules differ from the default.", "高亮的规则与默认值不同。")
        if changed
        else ""
    )
    return Table(w("Rules used", "所用规则"), header, rows, "llll", note, frozenset(changed))
