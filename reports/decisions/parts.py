"""The phrases and figures that decisions share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from reports.document import Setting, Tile, Tone
from reports.points import Point
from reports.sections.plots import LONG_GAME
from reports.stats.estimates import Estimate
from reports.stats.fun import FEWEST_COMEBACKS, MOST_PLAYED_AFTER, MOST_SAT_OUT
from reports.stats.metrics import Unit
from reports.words import PLACE, Words
from scenarios.description import TypedText, Value

_MOST_SETTINGS_SAID: Final = 4


def rounded(w: Words, estimate: Estimate, unit: Unit) -> str:
    if (unit == "minutes" and estimate.value >= 10) or (unit == "rate" and estimate.value >= 0.1):
        return w.number(estimate.value, unit, digits=0)
    return w.figure(estimate, unit, signed=unit == "points")


def shift(
    w: Words,
    label: str,
    before: Estimate | None,
    after: Estimate,
    unit: Unit,
    detail: str = "",
    tone: Tone = "plain",
) -> Tile:
    figures = [rounded(w, each, unit) for each in (before, after) if each and each.known]
    return Tile(label, " → ".join(figures), detail, tone)


def long_games(before: Point | None, after: Point) -> str:
    lengths = [point.distribution("minutes") for point in (before, after) if point and point.usable]
    return " → ".join(f"{each.percentile(LONG_GAME):,.0f}" for each in lengths)


def length_tile(w: Words, before: Point | None, after: Point) -> Tile:
    long = long_games(before, after)
    detail = w(f"1 game in 10 runs past {long}", f"十局里有一局超过 {long}")
    label = w("A game, in minutes", "每局用时（分钟）")
    return shift(
        w, label, before["minutes"] if before else None, after["minutes"], "minutes", detail
    )


def rate_label(w: Words, point: Point, key: str) -> str:
    for side in point.description.sides:
        if key == f"share.{side.id}":
            return w(f"{w.title(side)} wins", f"{w.of(side)}胜率")
    return {
        "comeback_rate": w("The side behind at halfway wins", "半程落后却翻盘"),
        "played_after_share": w("Garbage time, once the winner is clear", "胜负已定后的垃圾时间"),
        "sat_out_share": w("Turns that players sit out", "玩家离场空等的回合"),
    }.get(key) or w.title(point.metrics[key].label)


def even_note(w: Words, point: Point) -> str:
    even = f"{1 / len(point.description.sides):.0%}"
    return w(f"even is {even}", f"均势是 {even}")


def rate_note(w: Words, point: Point, key: str) -> str:
    after, back, out = (f"{x:.0%}" for x in (MOST_PLAYED_AFTER, FEWEST_COMEBACKS, MOST_SAT_OUT))
    return {
        "played_after_share": w(f"dull if over {after}", f"超过 {after} 算乏味"),
        "comeback_rate": w(f"dull if under {back}", f"低于 {back} 算乏味"),
        "sat_out_share": w(f"dull if over {out}", f"超过 {out} 算乏味"),
    }.get(key) or even_note(w, point)


def more_wins(w: Words) -> str:
    return w("extra wins in 100 games, against the average", "每百局比平均水平多赢")


def _luck(w: Words, estimate: Estimate, unit: Unit) -> str:
    size = estimate.half_width * (100 if unit in ("rate", "points") else 1)
    figure = f"{size:,.0f}" if size >= 3 else f"{size:.1f}" if size >= 0.1 else f"{size:.2f}"
    noun = {"minutes": w(" minutes", " 分钟"), "rounds": w(" rounds", " 轮"), "count": ""}
    return f"±{figure}" + noun.get(unit, w(" percentage points", " 个百分点"))


def sureness(
    w: Words,
    is_sure: bool,
    games: int,
    figures: Iterable[tuple[Estimate, Unit]],
    more: str = "",
    moved: tuple[str, str] = ("it", "运气造成的"),
) -> str:
    """The widest luck of each unit among the figures is given. `moved` says what they are."""
    widest: dict[Unit, Estimate] = {}
    for estimate, unit in sorted(
        (pair for pair in figures if pair[0].bounded), key=lambda pair: pair[0].half_width
    ):
        widest["rate" if unit == "points" else unit] = estimate
    luck = w(" or ", "、").join(_luck(w, estimate, unit) for unit, estimate in widest.items())
    count = w.games(games)
    return w.sentences(
        w("Sure.", "有把握。") if is_sure else w("Not sure yet.", "还没有把握。"),
        w(
            f"Each figure rests on {count}, and luck could move {moved[0]} by {luck}.",
            f"每个数字来自 {count}模拟，{moved[1]}误差约为 {luck}。",
        )
        if luck
        else w(f"It rests on only {count}.", f"只模拟了 {count}。"),
        more,
    )


def untried(w: Words) -> str:
    return w("No change was tried, so none is measured.", "本次没有试验改法，改后的效果有待另测。")


def more_games(w: Words, needed: int | None = None) -> str:
    if needed is None:
        return w("More games may settle it.", "多模拟一些局或许能确定。")
    return w(
        f"It would take about {w.games(needed)} to settle.", f"增加到约 {w.games(needed)}才能确定。"
    )


def bots_risk(w: Words) -> str:
    return w(
        "That your group plays much as the bots do. If people are bolder, more careful or better "
        "at working together, the figures will move.",
        "假定你们的打法与机器人相近。如果真人更激进、更保守或更会配合，这些数字会有变化。",
    )


def clock_risk(w: Words, point: Point) -> str:
    if point.description.clock.calibrated_on:
        return bots_risk(w)
    minutes = point["minutes"].value
    usual, slower = f"{minutes:,.0f}", f"{1.25 * minutes:,.0f}"
    return w(
        f"That your table plays at the pace that we guessed. A quarter slower, and {usual} minutes "
        f"become {slower}. Time a few real games to be safe.",
        f"假定你们的出牌速度与我们估计的相同。若慢四分之一，{usual} 分钟就会变成 {slower} 分钟。"
        "最好先给几局实战计时。",
    )


def skills_risk(w: Words) -> str:
    return w(
        "That the bots use each skill about as well as your group does. One that takes skill to "
        "play is stronger in good hands than it looks here.",
        "假定机器人对每个技能的运用与你们相当。吃操作的角色在高手手里，会比这里测得的更强。",
    )


def rule_text(w: Words, rule: TypedText) -> str:
    """As it was typed, if that was in the reader's language."""
    return rule.text if rule.text.isascii() == (w.lang == "en") else w.of(rule.said)


def settings_of(
    w: Words, after: Point, before: Point | None, today: Mapping[str, Value]
) -> list[Setting]:
    """What sets a point apart: the settings that were varied, or else the rules that differ."""
    description = after.description
    was = {rule.id: rule.value for rule in before.description.parameters} if before else {}
    was |= {**today, **(before.settings if before else {})}
    now = after.settings or {
        rule.id: rule.value
        for rule in description.parameters
        if rule.value != was.get(rule.id, rule.default if before else rule.value)
    }
    switches = {f"{text.id}.on": w.of(text) for text in description.texts}

    def setting(key: str) -> Setting:
        label = switches.get(key) or w.setting(description, key)
        values = [now[key], *([was[key]] if key in was else [])]
        if PLACE in label:  # a number in a text is shown in its clause
            label, _, clause = label.partition(w(": ", "："))
            return Setting(label, *(f"“{clause.replace(PLACE, str(value))}”" for value in values))
        return Setting(label, *(w.choice(description, key, value) for value in values))

    others = _other_differences(w, after, before) if before and not after.settings else []
    return [*(setting(key) for key in now if key != "title"), *others]


def _other_differences(w: Words, after: Point, before: Point) -> list[Setting]:
    """Between two scenarios: house rules, cards and rosters, and a side's rules that are gone."""

    def departures(point: Point) -> dict[str, str]:
        description = point.description
        rules = [text for text in description.texts if text.is_house_rule]
        edits = [w.of(edit) for edit in description.edits]
        pairs = [
            edit.partition(w(": ", "："))
            for edit in edits
            if not any(r.text in edit for r in rules)
        ]
        found = {name: what or w.value(True) for name, _, what in pairs}
        return found | {w.of(rule): rule_text(w, rule) for rule in rules if rule.in_play}

    now, was = departures(after), departures(before)
    kept = {rule.id for rule in after.description.parameters}
    was |= {w.title(rule): "" for rule in before.description.parameters if rule.id not in kept}
    dropped = w("Leave this out", "不采用")
    return [
        Setting(name, now.get(name, dropped))
        for name in now | was
        if now.get(name) != was.get(name)
    ]


def instruction(w: Words, settings: Sequence[Setting], name: str) -> str:
    """ "Change Tower HP from 6 to 4", with no full stop. `name` serves where they are too many."""
    changed = [each for each in settings if each.value != each.was]
    if not 0 < len(changed) <= _MOST_SETTINGS_SAID:
        return w(f"Play “{name}”", f"采用“{name}”")
    switches = {w.value(True): w("adopt", "启用"), w.value(False): w("drop", "停用")}
    actions = [
        f"{switches[e.value]}{w(' ', '')}“{e.label}”" for e in changed if e.value in switches
    ]
    clauses = [
        w(f"{e.label} from {e.was} to {e.value}", f"{e.label}由 {e.was} 改为 {e.value}")
        if e.was
        else w(f"{e.label} to {e.value}", f"{e.label}改为 {e.value}")
        for e in changed
        if e.value not in switches
    ]
    actions += [w(f"change {w.listed(clauses)}", "把" + "，".join(clauses))] * bool(clauses)
    return w.title(w(w.listed(actions), "，".join(actions)))
