"""Choosing among variants with no target given: the fairer or livelier, or else by length."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Final

from reports.charts import Chart, Intervals, Plot, Role, Row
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
    """`found` is from today's rules, if they were played; or else from the worst or the longest."""

    found: Gain
    by: list[Gauge]
    from_today: bool
    among: int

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
        keys = dict.fromkeys([*found.better[:2], *found.worse[:1], share.key])
        return [key for key in keys if found.after[key].known]


def pick(
    played: Sequence[Point], today: Point | None, margin: float, with_fun: bool = True
) -> Pick | None:
    if len(played) < 2:
        return None
    by = gauges(played, margin, with_fun)
    base = today or max(played, key=lambda point: total_excess(point, by))
    others = [point for point in played if point is not base]
    among = len(others) * (1 if today else len(played))
    if found := best_gain(base, others, by, among):
        return Pick(found, by, today is not None, len(others))
    base = today or max(played, key=lambda point: point["minutes"].value)
    others = [point for point in played if point is not base]
    furthest = max(others, key=lambda point: abs(point["minutes"].value - base["minutes"].value))
    found = replace(gain(base, furthest, by, among), better=[])
    return Pick(found, by, today is not None, len(others))


def chart(w: Words, chosen: Pick, points: Sequence[Point], name: str) -> Chart:
    """The rate that matters most, and the spread of the length, for a few of the points."""
    found = chosen.found
    roles: dict[int, Role] = {found.before.number: "today"} if chosen.from_today else {}
    roles |= {found.after.number: "advised"} if chosen.is_advised else {}
    ranked = sorted(
        (p for p in points if p.usable), key=lambda p: p not in (found.before, found.after)
    )
    shown = [
        (plots.role_label(w, role, w.point(point)), point, role)
        for point in sorted(ranked[:_MOST_DRAWN], key=lambda point: point.number)
        for role in [roles.get(point.number, "")]
    ]
    drawn: list[Plot] = []
    for gauge in (each for key in chosen.shown[:1] for each in chosen.by if each.key == key):
        rows = [Row(label, point[gauge.key], role=role) for label, point, role in shown]
        even = (gauge.low + gauge.high) / 2 if gauge.is_share else None
        highest = max(row.estimate.value for row in rows if row.estimate.known)
        band = gauge.low, gauge.high if gauge.high < 1 else max(2 * gauge.low, highest + gauge.low)
        label = plots.fair_label(w) if gauge.is_share else w("Not dull", "不算乏味")
        title = parts.rate_label(w, found.after, gauge.key)
        drawn.append(Intervals(title, "", rows, "rate", even, band, band_label=label))
    caption = w.sentences(plots.luck_caption(w), plots.spread_caption(w))
    return Chart(
        name, w("Side by side", "并排比较"), [*drawn, plots.spread_plot(w, shown)], caption, 1
    )


def _effect(w: Words, key: str, is_better: bool) -> str:
    better, worse = {
        "comeback_rate": (
            w("comebacks are more common", "翻盘更多"),
            w("comebacks are rarer", "翻盘更少"),
        ),
        "played_after_share": (
            w("less is played after the game is decided", "垃圾时间更少"),
            w("more is played after the game is decided", "垃圾时间更多"),
        ),
        "sat_out_share": (
            w("players sit out less", "空等更少"),
            w("players sit out more", "空等更多"),
        ),
    }.get(key, (w("it is fairer", "更公平"), w("it is less fair", "更不公平")))
    return better if is_better else worse


def _effects(w: Words, keys: Sequence[str], is_better: bool) -> str:
    return w.listed(dict.fromkeys(_effect(w, key, is_better) for key in keys))


def _advice(w: Words, chosen: Pick, action: str) -> tuple[str, Tone]:
    found, name = chosen.found, w.point(chosen.found.after)
    gains, harms = _effects(w, found.better, True), _effects(w, found.worse, False)
    before, after = (parts.rounded(w, p["minutes"], "minutes") for p in (found.before, found.after))
    if gains:
        but = w(f" The price: {harms}.", f"代价是{harms}。") if harms else ""
        length = w(
            f" A game takes {after} minutes, not {before}.",
            f"每局由 {before} 分钟变为 {after} 分钟。",
        )
        but = length * found.changes_length + but
        return w(
            f"{action}: {gains}.", f"{action}：{gains}。"
        ) + but, "warn" if harms or found.costs_time else "good"
    if harms and chosen.from_today and chosen.among == 1:
        return w(
            f"Keep the rules as they are. With “{name}”, {harms}.",
            f"维持现有规则。改成“{name}”会{harms}。",
        ), "plain"
    if not found.changes_length:
        return w(
            "There is no reason to change: nothing that was tried is clearly better.",
            "没有理由改：试过的方案中，没有明显更好的。",
        ), "plain"
    other = w.point(found.before)
    base = w("today", "现在") if chosen.from_today else w(f"with “{other}”", f"“{other}”")
    but = w(f", and {harms}", f"，而且{harms}") if harms else ""
    return w(
        f"Choose by how long you want to play, since none is clearly a better game: {base} it "
        f"takes {before} minutes; with “{name}” it takes {after}{but}.",
        f"没有哪个方案明显更好，按想玩多久来选：{base}每局 {before} 分钟，“{name}”为 {after} "
        f"分钟{but}。",
    ), "plain"


def decide(w: Words, chosen: Pick, today: Mapping[str, Value]) -> Decision:
    found = chosen.found
    before, after = found.before, found.after
    is_settled = bool(found.better or found.worse or found.changes_length)
    settings = parts.settings_of(w, after, before if chosen.from_today else None, today)
    named = w(f"Play “{w.point(after)}”", f"采用“{w.point(after)}”")
    action = named if after.source.name else parts.instruction(w, settings, w.point(after))
    advice, tone = _advice(w, chosen, action)

    def tile(key: str) -> Tile:
        mood: Tone = "good" if key in found.better else "bad" if key in found.worse else "plain"
        note = parts.rate_note(w, after, key)
        label = parts.rate_label(w, after, key)
        return parts.shift(w, label, before[key], after[key], "rate", note, mood)

    tiles = [*map(tile, chosen.shown[:3]), parts.length_tile(w, before, after)]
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
    is_sure = (
        is_settled or found.changes[share].half_width <= (chosen.by[0].high - chosen.by[0].low) / 2
    )
    more = w.sentences(
        w(
            f"It was the best of {chosen.among:,}, so its gain may be a little less, and another "
            "may do as well.",
            f"它是从 {chosen.among:,} 个方案中挑出的，实际收益可能略小，别的方案也可能不相上下。",
        )
        * (chosen.is_advised and chosen.among > 1),
        "" if is_sure else w("More games may show a difference.", "多模拟一些局或许能看出差别。"),
    )
    return Decision(
        advice,
        tone,
        tiles,
        parts.sureness(w, is_sure, after.usable, figures, more),
        parts.clock_risk(w, after)
        if found.changes_length and not found.better
        else parts.bots_risk(w),
        legend,
        settings * chosen.is_advised,
    )


def decide_by_measure(
    w: Words, played: Sequence[Point], key: str, today: Point | None, values: Mapping[str, Value]
) -> Decision:
    """For a rating, the point nearest even. For another figure, the one that moves it furthest."""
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
    tone: Tone = "good" if is_clear and is_rating else "plain"
    return Decision(advice, tone, tiles, sure, risk, arrow, settings * is_clear)
