"""The claims of one point's summary, a sweep's, a missed target's and a fitted clock's."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from reports.claims import Claim, Points, region
from reports.points import Point
from reports.sections.grid import level_names, telling_shares
from reports.stats.calibration import rounds_gap
from reports.stats.contrasts import differences
from reports.stats.estimates import Estimate
from reports.stats.fairness import Fairness
from reports.stats.knobs import Effect
from reports.words import Words

# A length within this share of the one reported is the same answer to a designer.
_SAME_LENGTH: Final = 0.1
_DIRECTIONS: Final = {"higher": 1, "lower": -1, "no clear difference": 0}


def point_claims(point: Point, fairness: Fairness, margin: float) -> list[Claim]:
    every_side = fairness.side is None and len(point.shares) > 2
    sides = range(len(point.shares)) if every_side else [fairness.witness]
    shares = [_share_claim(point, fairness, s, margin) for s in sides if point.shares[s].known]
    return [*shares, length_claim(point, "rounds"), length_claim(point, "minutes")]


def _share_claim(point: Point, fairness: Fairness, position: int, margin: float) -> Claim:
    side, even = point.description.sides[position], 1 / len(point.shares)
    direction = 0 if fairness.side is None else 1 if point.shares[position].value > even else -1
    beyond = margin if fairness.verdict == "favours" else 0

    def says(w: Words) -> str:
        name, size = w.of(side), f"{margin * 100:g}"
        if not direction:
            return w(
                f"{name} is within {size} points of even", f"{name}与均势相差不超过 {size} 个百分点"
            )
        way = w("ahead", "占优") if direction > 0 else w("behind", "居劣")
        by = w(f" by over {size} points", f"超过 {size} 个百分点") if beyond else ""
        return w(f"{name} is {way}{by}", f"{name}{way}{by}")

    return Claim(
        f"share.{side.id}",
        says,
        lambda w: w(f"{w.of(side)}'s share of decided games", f"{w.of(side)}胜率（不计平局）"),
        [point.number],
        lambda played: played[point.number].shares[position],
        "rate",
        *region(direction, even + direction * beyond, margin),
    )


def length_claim(point: Point, metric: str) -> Claim:
    mean, found = point[metric].value, point.metrics[metric]
    low, high = (round(mean * (1 + sign * _SAME_LENGTH), 1) for sign in (-1, 1))

    def says(w: Words) -> str:
        unit = w(metric, "轮" if metric == "rounds" else "分钟")
        return w(f"Games average {low:g} to {high:g} {unit}", f"平均每局 {low:g}～{high:g} {unit}")

    return Claim(
        metric,
        says,
        lambda w: w.of(found.label),
        [point.number],
        lambda played: played[point.number][metric],
        found.unit,
        low,
        high,
    )


def missed_claim(met: Claim, estimate: Estimate, aim: Callable[[Words], str]) -> Claim:
    """From the claim that a target is met: that the figure stays on the side where it missed."""
    direction, edge = (-1, met.low) if estimate.value < met.low else (1, met.high)
    low, high = region(direction, edge, 0)

    def says(w: Words) -> str:
        way = w("too high", "偏高") if direction > 0 else w("too low", "偏低")
        return w(
            f"The target is missed, {way} ({met.figure(w)}, {aim(w)})",
            f"未达成目标，{way}（{met.figure(w)}：{aim(w)}）",
        )

    return replace(met, says=says, low=low, high=high)


def calibration_claims(point: Point, real_rounds: Sequence[int], gap: Estimate) -> list[Claim]:
    """`point` has the fitted clock, which is right for as long as the minutes stay put."""
    clock = replace(
        length_claim(point, "minutes"),
        id="clock",
        says=lambda w: w(
            "The fitted clock is right to within a tenth", "校准后的计时误差不超过一成"
        ),
        sets_clock=True,
    )
    if not gap.excludes(0):
        return [clock]
    direction = 1 if gap.value > 0 else -1

    def says(w: Words) -> str:
        way = w("more", "多") if direction > 0 else w("fewer", "少")
        return w(f"Your games take {way} rounds than simulated ones", f"实战的轮数比模拟的{way}")

    disagreement = Claim(
        "rounds_difference",
        says,
        lambda w: w("Real less simulated rounds", "实战与模拟的轮数之差"),
        [point.number],
        lambda played: rounds_gap(real_rounds, played[point.number]),
        "rounds",
        *region(direction, 0, 0),
        signed=True,
        sets_clock=True,
    )
    return [clock, disagreement]


def effect_claims(
    points: Sequence[Point], like: Point, effects: Sequence[Effect], margin: float
) -> list[Claim]:
    """Each knob's effect between two variants that differ in it alone; clear effects first."""
    claims = [
        _effect_claim(pair, effect, metric, margin)
        for effect in effects
        if (pair := _ends(points, like, effect))
        for metric in ("minutes", *telling_shares(like))
        if effect.estimates[metric].known
        and (_DIRECTIONS[effect.verdicts[metric]] or metric not in effect.bent)
    ]
    return sorted(claims, key=lambda claim: math.isfinite(claim.high - claim.low))


def _ends(points: Sequence[Point], like: Point, effect: Effect) -> tuple[Point, Point] | None:
    """As far apart in the knob as can be, and otherwise as near to `like`."""
    knob = effect.knob
    others = [key for key in like.settings if key != knob.key]
    lines: dict[str, list[Point]] = {}
    for point in points:
        if effect.level is None or knob.level_of(point) in (0, effect.level):
            lines.setdefault(repr([point.settings.get(key) for key in others]), []).append(point)
    pairs = [
        (min(line, key=knob.level_of), max(line, key=knob.level_of))
        for line in lines.values()
        if len(line) > 1
    ]
    return max(
        pairs,
        key=lambda pair: (
            knob.level_of(pair[1]) - knob.level_of(pair[0]),
            sum(pair[0].settings.get(key) == like.settings[key] for key in others),
        ),
        default=None,
    )


def _effect_claim(pair: tuple[Point, Point], effect: Effect, metric: str, margin: float) -> Claim:
    (first, last), knob = pair, effect.knob
    direction, timed = _DIRECTIONS[effect.verdicts[metric]], metric == "minutes"
    tolerance = round(_SAME_LENGTH * first["minutes"].value, 1) if timed else margin

    def says(w: Words) -> str:
        label, names = w.setting(first.description, knob.key), level_names(w, first, knob)
        old, new = (names[knob.level_of(point)] for point in pair)
        if timed:
            outcomes = (
                w(
                    f"moves the length by under {tolerance:g} minutes",
                    f"用时变化不足 {tolerance:g} 分钟",
                ),
                w("makes games longer", "对局变长"),
                w("makes games shorter", "对局变短"),
            )
        else:
            side = w.of(first.description.sides[first.metrics[metric].side or 0])
            size = f"{margin * 100:g}"
            outcomes = (
                w(
                    f"moves {side}'s wins by under {size} points",
                    f"{side}胜率变化不足 {size} 个百分点",
                ),
                w(f"helps {side}", f"对{side}有利"),
                w(f"hurts {side}", f"对{side}不利"),
            )
        change = w(f"{label} {old} → {new} ", f"{label}由 {old} 改为 {new}，")
        return change + outcomes[direction]

    def measure(played: Points) -> Estimate:
        return differences([played[first.number], played[last.number]], [metric])[0].estimate

    return Claim(
        f"effect.{first.number}.{last.number}.{metric}",
        says,
        lambda w: (
            w("Change in minutes", "用时变化（分钟）")
            if timed
            else w("More wins in 100 games", "每百局多赢的局数")
        ),
        [first.number, last.number],
        measure,
        "minutes" if timed else "points",
        *region(direction, 0, tolerance),
        signed=True,
    )
