"""Tuning toward targets, for one table or for several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from reports.charts import Chart, Intervals, Plot, Row
from reports.decisions import parts
from reports.document import Decision, Tile, Tone
from reports.points import Point
from reports.sections import plots
from reports.sections.targets import TONES, aim, shaded, unit_of
from reports.stats.estimates import Estimate
from reports.stats.targets import Outcome, Target, measure_targets, overall, target_metrics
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
    return w.listed(
        (
            w(f"“{label}” is still too {way}", f"“{label}”仍然偏{way}")
            for each in tried
            for target, found in zip(targets, each.estimates, strict=True)
            if target.outcome(found) == "missed"
            and (label := _tile(w, target, targets.index(target), None, each).label)
            and (way := w("low", "低") if found.value < target.span[0] else w("high", "高"))
        ),
        2,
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
    ties: int,
    is_uneven: bool = False,
) -> Decision:
    """`chosen` and `today` have one for each table; `today` is empty if it was not played."""
    winner, outcome = chosen[0].point, overall([each.outcome for each in chosen])
    settings = parts.settings_of(w, winner, None, values)
    is_unchanged = all(each.value == each.was for each in settings)
    action = parts.instruction(w, settings, w.point(winner))
    action = w("Keep the values as they are", "维持现有数值") if is_unchanged else action
    where = w(" at every table", "在各种局面下都") if len(chosen) > 1 else ""
    short = _shortfall(w, targets, chosen)
    advice = {
        "met": w(f"{action}: that meets your aim{where}.", f"{action}：这样{where}能达到目标。"),
        "undecided": w(
            f"{action}: that comes nearest to your aim{where}, and may meet it.",
            f"{action}：这样最接近目标，但是否{where}达标还不确定。",
        ),
        "missed": w(
            f"None of the values tried meets your aim{where}. The nearest: "
            f"{action[0].lower()}{action[1:]}. Even then, {short}.",
            f"试过的数值都不能{where}达到目标。最接近的是{action}，但{short}。",
        ),
    }[outcome]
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
        tiles += _side_effects(w, targets, today[0].point if today else None, winner, is_uneven)
        figures.append((winner.shares[0], "rate"))
    more = w.sentences(
        parts.more_games(w) * (outcome == "undecided"),
        w(f"Other values that may do as well: {ties}.", f"另有 {ties} 组数值与它不相上下。")
        * (ties > 0),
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
        f"没有一套数值能适用于所有局面，请分别设置：{clauses}。",
    )
    settings = [
        replace(setting, label=f"{setting.label} ({w.name(each.point.description, each.table)})")
        for each in own
        for setting in parts.settings_of(w, each.point, None, values)
    ]
    return replace(shared, advice=advice, settings=settings)


def chart(
    w: Words, targets: Sequence[Target], chosen: Sequence[Tried], today: Sequence[Tried]
) -> Chart:
    """Each target's figure today and as advised, and how the length is spread."""
    like = chosen[0].point
    pairs = zip(_before(chosen, today), chosen, strict=True)
    shown = [
        (
            each,
            plots.role_label(w, role, w.name(like.description, each.table) or w.point(each.point)),
            role,
        )
        for pair in pairs
        for each, role in zip(pair, plots.ROLES, strict=True)
        if each and each.point.usable
    ]
    drawn: list[Plot] = []
    for at, target in enumerate(targets[:3]):
        rows = [Row(label, each.estimates[at], role=role) for each, label, role in shown]
        if rows := [row for row in rows if row.estimate.known]:
            band = shaded(target, [row.estimate for row in rows])
            title, unit = _label(w, like, target), unit_of(like, target)
            drawn.append(Intervals(title, "", rows, unit, None, band, band_label=w("Aim", "目标")))
    drawn += [
        plots.spread_plot(w, [(label, each.point, role) for each, label, role in shown])
    ] * bool(shown)
    caption = w.sentences(plots.luck_caption(w), plots.spread_caption(w))
    return Chart("decision", w("Against your aim", "与目标的距离"), drawn, caption, columns=1)
