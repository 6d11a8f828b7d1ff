"""What each knob is worth, in sentences and as a table."""

from collections.abc import Sequence

from reports.document import Cell, Table
from reports.points import Point
from reports.sections.grid import level_names, telling_shares
from reports.stats.estimates import Estimate
from reports.stats.knobs import Effect
from reports.stats.metrics import Unit
from reports.words import Words


def effect_finding(w: Words, like: Point, effect: Effect) -> str:
    """`like` is any point of the grid: it gives the labels."""
    change = _change(w, like, effect)
    if not effect.estimates["minutes"].known:
        return w(
            f"{change} has an unknown effect: the games played cannot tell it from other changes.",
            f"{change}的影响未知：现有对局无法把它与其他改动分开。",
        )
    length, wins = _length(w, effect), _wins(w, like, effect)
    return w(f"{change} {length}; {wins}.", f"{change}，{length}；{wins}。")


def worth_table(w: Words, like: Point, effects: Sequence[Effect]) -> Table:
    metrics = [like.metrics[key] for key in effects[0].estimates] if effects else []
    units: list[Unit] = ["points" if each.unit == "rate" else each.unit for each in metrics]
    rows = [
        [Cell(_change(w, like, effect))]
        + [
            w.cell(
                _stepped(effect, metric.id),
                unit,
                signed=True,
                tone="muted" if effect.verdicts[metric.id] == "no clear difference" else "strong",
            )
            for metric, unit in zip(metrics, units, strict=True)
        ]
        for effect in effects
        if effect.estimates["minutes"].known
    ]
    header = [w("Change", "改动")] + [
        w.title(metric.label) + (w(", points", "（百分点）") if unit == "points" else "")
        for metric, unit in zip(metrics, units, strict=True)
    ]
    note = w(
        "Averages over the range swept, with the other knobs held equal. Bold figures are "
        "clear of zero. Wins are shares of decided games.",
        "在扫描范围内取平均，其他参数保持不变。粗体表示确有影响。胜率不计平局。",
    )
    return Table(w("What each knob is worth", "每个参数的作用"), header, rows, note=note)


def _change(w: Words, like: Point, effect: Effect) -> str:
    knob = effect.knob
    label = w.setting(like.description, knob.key)
    if effect.level is None:
        return w(f"Raising “{label}” by {knob.step:g}", f"“{label}”每加 {knob.step:g}")
    names = level_names(w, like, knob)
    first, level = names[0], names[effect.level]
    return w(
        f"Changing “{label}” from “{first}” to “{level}”", f"“{label}”由“{first}”改为“{level}”"
    )


def _stepped(effect: Effect, metric: str) -> Estimate:
    return effect.estimates[metric].times(effect.knob.step)


def _size(w: Words, effect: Effect, metric: str, unit: Unit) -> str:
    """Without its sign: the sentence gives the direction."""
    estimate = _stepped(effect, metric)
    return w.estimate(estimate.times(-1 if estimate.value < 0 else 1), unit)


def _length(w: Words, effect: Effect) -> str:
    verdict, bent = effect.verdicts["minutes"], "minutes" in effect.bent
    if verdict == "no clear difference":
        if bent:
            return w("changes the length, but not steadily one way", "时长有变化，但有升有降")
        gap = w.estimate(_stepped(effect, "minutes"), "minutes", signed=True)
        unclear = w(f"makes no clear change in length, at {gap}", f"时长未见明显变化，差值为 {gap}")
        luck = w(", which among several figures may be luck", "，同时比较多项时可能只是偶然")
        return unclear + (luck if effect.estimates["minutes"].excludes(0) else "")
    size = _size(w, effect, "minutes", "minutes")
    change = (
        w(f"adds {size} on average", f"平均每局延长 {size}")
        if verdict == "higher"
        else w(f"saves {size} on average", f"平均每局缩短 {size}")
    )
    return change + (w(", though unevenly", "，但各档并不均匀") if bent else "")


def _wins(w: Words, like: Point, effect: Effect) -> str:
    shares = telling_shares(like)
    if not any(effect.estimates[metric].known for metric in shares):
        return w("too few games were won to say more", "分出胜负的对局太少，无法判断胜率变化")
    shifts = []
    for side, metric in zip(like.description.sides, shares, strict=False):
        name, size = w.of(side), _size(w, effect, metric, "points")
        if effect.verdicts[metric] == "higher":
            shifts.append(w(f"{name} gains {size}", f"{name}胜率上升 {size}"))
        elif effect.verdicts[metric] == "lower":
            shifts.append(w(f"{name} loses {size}", f"{name}胜率下降 {size}"))
    bent = effect.bent.intersection(shares)
    if shifts:
        return w.listed(shifts) + (w(", though unevenly", "，但各档并不均匀") if bent else "")
    if bent:
        return w("win rates move, but not steadily one way", "胜率有变化，但有升有降")
    return w("win rates show no clear change", "胜率未见明显变化")
