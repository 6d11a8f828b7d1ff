"""Targets in words, and a winner's figures against them."""

import math
from collections.abc import Sequence
from typing import Final

from reports.document import Cell, Table, Tone
from reports.points import Point
from reports.sections.grid import metric_title
from reports.stats.estimates import Estimate
from reports.stats.metrics import Unit
from reports.stats.targets import Outcome, Target, target_metrics
from reports.words import Words

TONES: Final[dict[Outcome, Tone]] = {"met": "good", "undecided": "warn", "missed": "bad"}


def outcome_word(w: Words, outcome: Outcome) -> str:
    return {
        "met": w("Met", "达成"),
        "undecided": w("Undecided", "尚难判断"),
        "missed": w("Missed", "未达成"),
    }[outcome]


def unit_of(like: Point, target: Target) -> Unit:
    return target_metrics(like.description)[target.metric].unit


def subject(w: Words, like: Point, target: Target) -> str:
    metric = target_metrics(like.description)[target.metric]
    if target.percentile is not None:
        label, rank = w.title(metric.label), f"{target.percentile:g}"
        chinese = "用时（分钟）" if target.metric == "minutes" else label
        if target.percentile == 50:
            return w(f"Median {label.lower()}", f"{chinese}的中位数")
        return w(f"{label} that {rank}% of games stay within", f"{chinese}的 {rank}% 分位")
    if target.metric == "minutes":
        return w("Mean minutes", "平均用时（分钟）")
    if target.metric == "turns":
        return w("Mean player-turns", "平均回合数")
    return metric_title(w, like, metric.id) if metric.id in like.metrics else w.title(metric.label)


def aim(w: Words, like: Point, target: Target) -> str:
    scale, sign = {"rate": (100, "%"), "points": (100, "")}.get(unit_of(like, target), (1, ""))
    low, high = (f"{edge * scale:,.6g}{sign}" for edge in target.span)
    if target.low is None:
        return w(f"at most {high}", f"不超过 {high}")
    if target.high is None:
        return w(f"at least {low}", f"不低于 {low}")
    return w(f"{low} to {high}", f"{low}～{high}")


def target_finding(w: Words, winner: Point, target: Target, estimate: Estimate) -> str:
    name, wanted = subject(w, winner, target), aim(w, winner, target)
    head = w(f"{name}, {wanted}: ", f"{name}，目标{'' if wanted[0] == '不' else ' '}{wanted}：")
    if not estimate.known:
        return head + w("no game measured it.", "没有对局能测出此项。")
    unit = unit_of(winner, target)
    found = w.estimate(estimate, unit if unit in ("rate", "points") else "count")
    outcome = target.outcome(estimate)
    if outcome == "met":
        return head + w(f"met, at {found}.", f"实测 {found}，达成。")
    if outcome == "missed":
        if estimate.value < target.span[0]:
            return head + w(f"missed, as {found} is too low.", f"实测 {found}，偏低，未达成。")
        return head + w(f"missed, as {found} is too high.", f"实测 {found}，偏高，未达成。")
    if not estimate.bounded:
        return head + w(
            f"undecided, as {found} rests on too few games for an interval.",
            f"实测 {found}，局数太少，无法给出区间，尚难判断。",
        )
    needed = target.games_needed(estimate)
    # A rate of decided games rests on fewer games than were played.
    games = w.games(-(-needed * winner.games // estimate.games)) if needed else ""
    return head + w.sentences(
        w(
            f"undecided, as {found} straddles the edge.",
            f"实测 {found}，区间跨过目标边界，尚难判断。",
        ),
        w(f"About {games} would settle it.", f"约需 {games}才能确定。")
        if games
        else w("It is so near that more games may not settle it.", "增加局数也未必能确定。"),
    )


def targets_table(
    w: Words, winner: Point, targets: Sequence[Target], estimates: Sequence[Estimate]
) -> Table:
    rows = [
        [
            Cell(subject(w, winner, target)),
            Cell(aim(w, winner, target)),
            w.cell(estimate, unit_of(winner, target)),
            Cell(outcome_word(w, target.outcome(estimate)), tone=TONES[target.outcome(estimate)]),
        ]
        for target, estimate in zip(targets, estimates, strict=True)
    ]
    header = [
        w("Measure", "指标"),
        w("Target", "目标"),
        w("Measured", "实测"),
        w("Verdict", "结论"),
    ]
    name, games = w.point(winner), f"{winner.usable:,}"
    title = w(f"{name}, on {games} fresh games", f"{name}：另打 {games} 局复测")
    return Table(title, header, rows, "lrrl")


def shaded(target: Target, estimates: Sequence[Estimate]) -> tuple[float, float]:
    """A bound is shaded as far as the figures reach."""
    low, high = target.span
    ends = [x for each in estimates for x in (each.low, each.value, each.high) if math.isfinite(x)]
    return (
        low if target.low is not None else min([*ends, high - target.leeway]),
        high if target.high is not None else max([*ends, low + target.leeway]),
    )
