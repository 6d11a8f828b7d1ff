"""Tuning toward targets, for one table or for several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from reports.charts import Chart, Intervals, Plot, Role, Row
from reports.decisions import parts
from reports.document import Decision, Tile, Tone
from reports.points import Point
from reports.sections import plots
from reports.sections.targets import TONES, aim, shaded, unit_of
from reports.stats.estimates import Estimate
from reports.stats.targets import Outcome, Target, measure_targets, miss, overall, target_metrics
from reports.words import Words
from scenarios.description import Value


@dataclass(frozen=True)
class Tried:
    """One set of values at one table."""

    point: Point
    estimates: list[Estimate]
    outcome: Outcome
    table: str = ""

    @classmethod
    def of(cls, point: Point, targets: Sequence[Target]) -> "Tried":
        estimates = measure_targets(point.source, targets)
        outcome = overall([t.outcome(e) for t, e in zip(targets, estimates, strict=True)])
        unnamed = Point(replace(point.source, name=""), point.number)
        return cls(unnamed, estimates, outcome, point.source.name)


def _label(w: Words, like: Point, target: Target) -> str:
    metric = target_metrics(like.description)[target.metric]
    label = (
        w("A game, in minutes", "每局用时（分钟）")
        if metric.id == "minutes"
        else w.title(metric.label)
    )
    if target.percentile is None:
        return label
    share = f"{target.percentile:g}"
    return label + w(f": {share} games in 100 stay within", f"：{share}% 的对局不超过")


def _tile(w: Words, target: Target, at: int, before: Tried | None, after: Tried) -> Tile:
    like, now = after.point, after.estimates[at]
    label, wanted = _label(w, like, target), aim(w, like, target)
    if after.table:
        label = w.name(like.description, after.table) + w(": ", "：") + label
    tone = TONES[target.outcome(now)]
    was = before.estimates[at] if before else None
    return parts.shift(
        w, label, was, now, unit_of(like, target), w(f"aim: {wanted}", f"目标：{wanted}"), tone
    )


def _before(chosen: Sequence[Tried], today: Sequence[Tried]) -> Sequence[Tried | None]:
    return today or [None] * len(chosen)


def _shortfall(w: Words, targets: Sequence[Target], tried: Sequence[Tried]) -> str:
    """The first figure that misses."""
    for each in tried:
        for at, (target, found) in enumerate(zip(targets, each.estimates, strict=True)):
            if target.outcome(found) == "missed":
                tile = _tile(w, target, at, None, each)
                wanted = aim(w, each.point, target)
                return w(
                    f"{tile.label}: {tile.figure}, where you want {wanted}.",
                    f"{tile.label}为 {tile.figure}，而目标是 {wanted}。",
                )
    return ""


def _keeps_today(
    targets: Sequence[Target], chosen: Sequence[Tried], today: Sequence[Tried]
) -> bool:
    """Whether the scenario as it stands meets the targets, or is as near as any that did not."""

    def distance(tried: Sequence[Tried]) -> float:
        return sum(miss(targets, each.estimates).measured for each in tried)

    if not today:
        return False
    is_met = overall([each.outcome for each in today]) == "met"
    has_missed = overall([each.outcome for each in chosen]) != "met"
    return is_met or (has_missed and distance(today) <= distance(chosen))


def _advice(w: Words, action: str, outcome: Outcome, short: str, tables: int) -> str:
    """`action` is empty to keep today's values."""
    where = w(" at every table", "在每种情况下都") if tables > 1 else ""
    if outcome == "missed":
        nearest = (
            w(f"The nearest: {action[:1].lower()}{action[1:]}.", f"最接近的是{action}。")
            if action
            else w(
                "Today's are as near as any: keep them, or try a wider range.",
                "现有数值已是最接近的：请维持不变，或扩大范围再试。",
            )
        )
        none = w(
            f"No values that were tried meet your aim{where}.",
            f"试过的数值中，没有一组{where}能达到目标。",
        )
        return w.sentences(none, nearest, short)
    action = action or w("Keep the values as they are", "维持现有数值")
    if outcome == "met":
        return w(f"{action}: that meets your aim{where}.", f"{action}：这样{where}能达到目标。")
    return w(
        f"{action}: that comes nearest to your aim{where}, and may meet it.",
        f"{action}：这样最接近目标，但是否{where}达标还不确定。",
    )


def _side_effects(
    w: Words, targets: Sequence[Target], was: Point | None, now: Point, is_uneven: bool
) -> list[Tile]:
    """The long games and the fairness, which matter whatever was aimed at."""
    tiles = [parts.length_tile(w, was, now)]
    if any(target.key == "minutes" for target in targets):
        label = w("1 game in 10 runs past (minutes)", "十局里有一局超过（分钟）")
        tiles = [Tile(label, parts.long_games(was, now))]
    if not any(target.metric.startswith(("share.", "win_rate.")) for target in targets):
        key = f"share.{now.description.sides[0].id}"
        label, note = parts.rate_label(w, now, key), parts.even_note(w, now)
        note += w("; the sides are uneven", "；各方并不均衡") * is_uneven
        tone: Tone = "warn" if is_uneven else "plain"
        tiles.append(parts.shift(w, label, was[key] if was else None, now[key], "rate", note, tone))
    return tiles


def decide(
    w: Words,
    targets: Sequence[Target],
    chosen: Sequence[Tried],
    today: Sequence[Tried],
    values: Mapping[str, Value],
    ties: Sequence[str],
    is_uneven: bool = False,
) -> Decision:
    """`chosen` and `today` have one for each table; `today` is empty if it was not played."""
    is_kept = _keeps_today(targets, chosen, today)
    chosen, today = (today, []) if is_kept else (chosen, today)
    winner, outcome = chosen[0].point, overall([each.outcome for each in chosen])
    settings = [] if is_kept else parts.settings_of(w, winner, None, values)
    is_changed = any(each.value != each.was for each in settings)
    action = parts.instruction(w, settings, w.point(winner)) * is_changed
    advice = _advice(w, action, outcome, _shortfall(w, targets, chosen), len(chosen))
    if is_uneven and not is_kept and len(chosen) == 1:
        advice = w.sentences(advice, w("The sides are then uneven.", "不过各方胜率并不均衡。"))
    others = w.listed([f"“{name}”" for name in ties], 2)
    before = _before(chosen, today)
    tiles = [
        _tile(w, target, at, was, now)
        for at, target in enumerate(targets)
        for was, now in zip(before, chosen, strict=True)
    ]
    figures = [
        (found, unit_of(winner, target))
        for each in chosen
        for target, found in zip(targets, each.estimates, strict=True)
    ]
    if len(chosen) == 1:
        tiles += _side_effects(
            w, targets, today[0].point if today else None, winner, is_uneven and not is_kept
        )
        figures.append((winner.shares[0], "rate"))
    more = w.sentences(
        parts.more_games(w) * (outcome == "undecided"),
        w(f"These may work equally well: {others}.", f"不相上下的还有：{others}。")
        * bool(ties and not is_kept),
    )
    is_timed = any(target.metric == "minutes" for target in targets)
    tone: Tone = TONES[outcome]
    return Decision(
        advice,
        tone,
        [tile for tile in tiles if tile.figure],
        parts.sureness(w, outcome != "undecided", winner.usable, figures, more),
        parts.clock_risk(w, winner) if is_timed else parts.bots_risk(w),
        w("Today → with the new values", "现在 → 改后") * bool(today),
        settings,
    )


def decide_for_each(
    w: Words, shared: Decision, own: Sequence[Tried], values: Mapping[str, Value]
) -> Decision:
    """Where no values serve all the tables, but each has its own that do."""
    clauses = w("; ", "；").join(
        w(f"with {table}, {name}", f"{table} 时用 {name}")
        for each in own
        if (table := w.name(each.point.description, each.table), name := w.point(each.point))
    )
    advice = w(
        f"No one set of values serves every table, so use different ones: {clauses}.",
        f"没有一套数值能适用于所有情况，请分别设置：{clauses}。",
    )
    settings = [
        replace(setting, label=f"{setting.label} ({w.name(each.point.description, each.table)})")
        for each in own
        for setting in parts.settings_of(w, each.point, None, values)
    ]
    return replace(shared, advice=advice, settings=settings)


def _row_label(w: Words, role: Role, tried: Tried) -> str:
    if not tried.table:
        return plots.role_label(w, role, w.point(tried.point))
    when = w("today", "现在") if role == "today" else w("changed", "改后")
    return w.name(tried.point.description, tried.table) + w(", ", "，") + when


def chart(
    w: Words, targets: Sequence[Target], chosen: Sequence[Tried], today: Sequence[Tried]
) -> Chart:
    """Each target's figure today and as advised, and how the length is spread."""
    like = chosen[0].point
    pairs = zip(_before(chosen, today), chosen, strict=True)
    roles: tuple[Role, Role] = ("today", "" if _keeps_today(targets, chosen, today) else "advised")
    shown = [
        (
            each,
            _row_label(w, role, each),
            role,
        )
        for pair in pairs
        for each, role in zip(pair, roles, strict=True)
        if each and each.point.usable
    ]
    drawn: list[Plot] = []
    for at, target in enumerate(targets[:3]):
        rows = [Row(label, each.estimates[at], role=role) for each, label, role in shown]
        if rows := [row for row in rows if row.estimate.known]:
            band = shaded(target, [row.estimate for row in rows])
            title, unit = _label(w, like, target), unit_of(like, target)
            drawn.append(
                Intervals(
                    title,
                    "",
                    rows,
                    unit,
                    None,
                    band,
                    band_label=w("grey is the aim", "灰色带为目标"),
                )
            )
    drawn += [
        plots.spread_plot(w, [(label, each.point, role) for each, label, role in shown])
    ] * bool(shown)
    caption = w.sentences(plots.luck_caption(w), plots.spread_caption(w))
    return Chart("decision", w("Against your aim", "与目标的距离"), drawn, caption, columns=1)
