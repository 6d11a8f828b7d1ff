"""Choosing among variants with no target given: the fairer or livelier, or else by length."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final, Literal

from reports.charts import Chart, Intervals, Plot, Row
from reports.decisions import parts
from reports.document import Decision, Tile, Tone
from reports.points import Point
from reports.sections import plots
from reports.stats.gains import Gain, Gauge, best_gain, gain, gauges, total_excess
from reports.words import Words
from scenarios.description import Value

_MOST_DRAWN: Final = 6


@dataclass(frozen=True)
class Pick:
    """`found` is from the base, if there is one; or else from the worst or the longest."""

    found: Gain
    by: list[Gauge]
    base: Literal["today", "without", ""]  # "without": the game with no new rule or card in it
    among: int

    @property
    def from_today(self) -> bool:
        return self.base == "today"

    @property
    def is_advised(self) -> bool:
        return bool(self.found.better)

    @property
    def advised(self) -> Point | None:
        return self.found.after if self.is_advised else None

    @property
    def shown(self) -> list[str]:
        """The rates that tell the story: those that move, and the share furthest from even."""
        found = self.found
        shares = [gauge for gauge in self.by if gauge.is_share]
        share = max(shares, key=lambda each: max(map(each.badness, (found.before, found.after))))
        keys = dict.fromkeys([*found.better[:3], *found.worse[:1], share.key])
        return [key for key in keys if found.after[key].known]


def pick(
    played: Sequence[Point], today: Point | None, margin: float, with_fun: bool = True
) -> Pick | None:
    if len(played) < 2:
        return None
    by = gauges(played, margin, with_fun)
    # A house rule or a card that is switched on and off is on trial, whichever it is today.
    switches = all(key.endswith(".on") for point in played for key in point.settings)
    without = next((p for p in played if p.settings and not any(p.settings.values())), None)
    kind: Literal["today", "without", ""] = "today" if today else ""
    if switches and without and all(point.settings for point in played):
        today, kind = without, "without"
    base = today or max(played, key=lambda point: total_excess(point, by))
    others = [point for point in played if point is not base]
    among = len(others) * (1 if today else len(played))
    if found := best_gain(base, others, by, among):
        return Pick(found, by, kind, len(others))
    base = today or max(played, key=lambda point: point["minutes"].value)
    others = [point for point in played if point is not base]
    furthest = max(others, key=lambda point: abs(point["minutes"].value - base["minutes"].value))
    found = replace(gain(base, furthest, by, among), better=[])
    return Pick(found, by, kind, len(others))


def chart(w: Words, chosen: Pick, points: Sequence[Point], name: str) -> Chart:
    """The rate that matters most, and the spread of the length, for a few of the points."""
    found = chosen.found
    roles = plots.roles_of(found.before if chosen.from_today else None, chosen.advised)
    ranked = sorted(
        (p for p in points if p.usable), key=lambda p: p not in (found.before, found.after)
    )
    shown = [
        (plots.role_label(w, role, w.point(point)), point, role)
        for point in sorted(ranked[:_MOST_DRAWN], key=lambda p: (p is not found.before, p.number))
        for role in [roles.get(point.number, "")]
    ]
    drawn: list[Plot] = []
    for gauge in (each for key in chosen.shown[:1] for each in chosen.by if each.key == key):
        rows = [Row(label, point[gauge.key], role=role) for label, point, role in shown]
        even = (gauge.low + gauge.high) / 2 if gauge.is_share else None
        band = (gauge.low, gauge.high) if gauge.high < 1 else None
        label = (
            plots.fair_label(w) if gauge.is_share else w("grey is acceptable", "灰色带内不算乏味")
        )
        label = label if band else w("left of the dashes is dull", "虚线左侧算乏味")
        title = parts.rate_label(w, found.after, gauge.key)
        drawn.append(
            Intervals(title, "", rows, "rate", even if band else gauge.low, band, band_label=label)
        )
    some = w(
        f"{len(shown)} of {len(ranked):,} variants are drawn.",
        f"共 {len(ranked):,} 个方案，只画出 {len(shown)} 个。",
    )
    caption = w.sentences(
        plots.luck_caption(w), plots.spread_caption(w), some * (len(ranked) > len(shown))
    )
    return Chart(
        name, w("Side by side", "并排比较"), [*drawn, plots.spread_plot(w, shown)], caption, 1
    )


def _effect(w: Words, key: str, is_better: bool) -> str:
    better, worse = {
        "comeback_rate": (
            w("comebacks are more common", "翻盘变多"),
            w("comebacks are rarer", "翻盘变少"),
        ),
        "played_after_share": (
            w("there is less garbage time", "垃圾时间变少"),
            w("there is more garbage time", "垃圾时间变多"),
        ),
        "sat_out_share": (
            w("players sit out less", "空等变少"),
            w("players sit out more", "空等变多"),
        ),
    }.get(key, (w("it is fairer", "胜负更公平"), w("it is less fair", "胜负更不公平")))
    return better if is_better else worse


def _effects(w: Words, keys: Sequence[str], is_better: bool) -> str:
    return w.listed(dict.fromkeys(_effect(w, key, is_better) for key in keys))


def _advice(w: Words, chosen: Pick, action: str) -> tuple[str, Tone]:
    found, name = chosen.found, w.point(chosen.found.after)
    gains, harms = _effects(w, found.better, True), _effects(w, found.worse, False)
    before, after = (parts.rounded(w, p["minutes"], "minutes") for p in (found.before, found.after))
    if gains:
        is_left = any(gauge.excess(found.after) for gauge in chosen.by if gauge.key in found.better)
        advice = w.sentences(
            w(f"{action}: {gains}.", f"{action}：{gains}。"),
            w("That helps, but is no cure.", "有所改善，但还没有根治。") * is_left,
            w(f"The price: {harms}.", f"代价是{harms}。") * bool(harms),
        )
        length = w(
            f"A game takes {after} minutes, not {before}.",
            f"每局由 {before} 分钟变为 {after} 分钟。",
        )
        advice = w.sentences(advice, length * found.changes_length)
        return advice, "warn" if harms or is_left or found.costs_time else "good"
    keep = w("Keep the rules as they are", "维持现有规则")
    keep = w("Leave it out", "不必加入它") if chosen.base == "without" else keep
    if harms and chosen.base and chosen.among == 1:
        return w(f"{keep}. With “{name}”, {harms}.", f"{keep}：“{name}”会使{harms}。"), "plain"
    if not found.changes_length:
        none = w("nothing that was tried is clearly better", "试过的方案中没有明显更好的")
        keep = keep if chosen.base else w("Take your pick", "任选其一即可")
        return w(f"{keep} for now: {none}.", f"目前{keep}：{none}。"), "plain"
    other = w.point(found.before)
    base = w("today", "现在") if chosen.from_today else w(f"with “{other}”", f"“{other}”")
    but = w(f", and {harms}", f"，而且{harms}") if harms else ""
    return w(
        f"Choose by how long you want to play, since none is clearly a better game: {base} it "
        f"takes {before} minutes; with “{name}” it takes {after}{but}.",
        f"没有哪个方案明显更好，按想玩多久来选：{base}每局 {before} 分钟，“{name}”为 {after} "
        f"分钟{but}。",
    ), "plain"


def _passed_over(w: Words, chosen: Pick) -> str:
    if not (rival := chosen.found.passed_over):
        return ""
    name, minutes = w.point(rival.after), parts.rounded(w, rival.after["minutes"], "minutes")
    price = _effects(w, rival.worse, False) or w(
        f"a game takes {minutes} minutes", f"每局要 {minutes} 分钟"
    )
    return w(f"“{name}” helps more, but {price}.", f"“{name}”改善更多，但{price}。")


def decide(w: Words, chosen: Pick, today: Mapping[str, Value]) -> Decision:
    found = chosen.found
    before, after = found.before, found.after
    is_settled = bool(found.better or found.worse or found.changes_length)
    settings = parts.settings_of(w, after, before if chosen.base else None, today)
    named = w(f"Play “{w.point(after)}”", f"采用“{w.point(after)}”")
    action = named if after.source.name else parts.instruction(w, settings, w.point(after))
    advice, tone = _advice(w, chosen, action)

    def tile(key: str) -> Tile:
        is_left = any(
            not g.low <= after[key].low <= after[key].high <= g.high
            for g in chosen.by
            if g.key == key
        )
        mood: Tone = "bad" if key in found.worse else "plain"
        mood = ("warn" if is_left else "good") if key in found.better else mood
        note = parts.rate_note(w, after, key)
        label = parts.rate_label(w, after, key)
        return parts.shift(w, label, before[key], after[key], "rate", note, mood)

    tiles = [*map(tile, chosen.shown), parts.length_tile(w, before, after)]
    legend = f"{w('Today', '现在') if chosen.from_today else w.point(before)} → {w.point(after)}"
    if not is_settled and chosen.among > 1:  # no one variant stands for the rest
        key, legend = chosen.shown[-1] if chosen.shown else "", legend.partition(" → ")[0]
        note = parts.even_note(w, before)
        tiles = (
            [parts.shift(w, parts.rate_label(w, before, key), None, before[key], "rate", note)]
            if key
            else []
        )
        tiles.append(parts.length_tile(w, None, before))
    figures = [(found.changes[key], after.metrics[key].unit) for key in (*chosen.shown, "minutes")]
    share = next(key for key in found.changes if key.startswith("share."))
    margin = (chosen.by[0].high - chosen.by[0].low) / 2
    is_sure = is_settled or found.changes[share].half_width <= margin
    more = w.sentences(
        w(
            f"It was picked from {chosen.among:,} that were tried, so its gain may be a little "
            "less.",
            f"这个方案是从试过的 {chosen.among:,} 个方案中挑出的，实际收益可能略小。",
        )
        * (chosen.is_advised and chosen.among > 1),
        _passed_over(w, chosen),
        w("A small unevenness could still be missed.", "小幅的不公平仍可能没测出来。")
        * (is_sure and after[share].half_width > margin),
        "" if is_sure else w("More games may show a difference.", "多模拟一些局或许能看出差别。"),
    )
    return Decision(
        advice,
        tone,
        tiles,
        parts.sureness(w, is_sure, after.usable, figures, more, ("a difference", "前后之差的")),
        parts.clock_risk(w, after)
        if found.changes_length and not found.better
        else parts.bots_risk(w),
        legend,
        settings * chosen.is_advised,
    )


def decide_by_measure(
    w: Words,
    played: Sequence[Point],
    key: str,
    today: Point | None,
    values: Mapping[str, Value],
    margin: float,
) -> tuple[Decision, Point | None]:
    """With the point that is advised. That is the one nearest even for a rating, and for another
    figure the one that moves it furthest.
    """
    metric = played[0].metrics[key]
    is_rating, label = metric.unit == "points", parts.rate_label(w, played[0], key)
    before = today or max(played, key=lambda point: abs(point[key].value))
    others = [point for point in played if point is not before]
    if is_rating:
        after = min(others, key=lambda point: abs(point[key].value))
    else:
        after = max(others, key=lambda point: abs(point[key].value - before[key].value))
    was, now = before[key], after[key]
    reach = was.half_width + now.half_width
    is_clear = (
        abs(was.value) - abs(now.value) if is_rating else abs(was.value - now.value)
    ) > reach
    settings = parts.settings_of(w, after, today, values)
    action = parts.instruction(w, settings, w.point(after))
    way = w("up", "提高") if now.value > was.value else w("down", "降低")
    if not is_clear:
        advice = w(
            "Change nothing yet: nothing that was tried clearly "
            f"{'evens' if is_rating else 'moves'} “{label}”.",
            f"先不必改：试过的方案都没有使“{label}”明显{'更接近均势' if is_rating else '改变'}。",
        )
    elif is_rating:
        advice = w(
            f"{action}: that brings “{label}” nearest to even.",
            f"{action}：这样“{label}”最接近均势。",
        )
        side = w("strong", "强") if now.value > 0 else w("weak", "弱")
        left = w(f"It may be left a little {side}.", f"改后可能略偏{side}。")
        advice = w.sentences(advice, left * (abs(now.value) > margin))
    else:
        advice = w(
            f"To bring “{label}” {way} the most: {action[0].lower()}{action[1:]}.",
            f"要最大限度地{way}“{label}”：{action}。",
        )
    tiles = [
        parts.shift(w, label, was, now, metric.unit, parts.more_wins(w) * is_rating),
        parts.length_tile(w, before, after),
    ]
    more = "" if is_clear else parts.more_games(w)
    sure = parts.sureness(w, is_clear, after.usable, [(was, metric.unit), (now, metric.unit)], more)
    risk = parts.skills_risk(w) if is_rating else parts.bots_risk(w)
    arrow = f"{w('Today', '现在') if today else w.point(before)} → {w.point(after)}"
    tone: Tone = "good" if is_clear and is_rating and abs(now.value) <= margin else "plain"
    decision = Decision(advice, tone, tiles, sure, risk, arrow, settings * is_clear)
    return decision, after if is_clear else None
