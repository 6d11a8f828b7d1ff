"""Sentences about one point. None claims more than its interval allows."""

from reports.document import Cell, Tone
from reports.points import Point
from reports.sections.round_cap import round_cap_note
from reports.stats.fairness import Fairness
from reports.words import Words

# With fewer games, the 10th and 90th percentiles are just the extremes.
_GAMES_FOR_PERCENTILES = 20

_TONES: dict[str, Tone] = {
    "fair": "good",
    "favours": "bad",
    "leans": "warn",
    "too close to call": "muted",
}


def verdict_cell(w: Words, point: Point, fairness: Fairness) -> Cell:
    return Cell(verdict(w, point, fairness), tone=_TONES[fairness.verdict])


def verdict(w: Words, point: Point, fairness: Fairness) -> str:
    if not point.shares[0].known:
        return w("No winner", "无胜负")
    if fairness.verdict == "fair":
        return w("Fair", "公平")
    if fairness.side is None:
        return w("Too close to call", "尚难判断")
    side = w.of(point.description.sides[fairness.witness])
    favours = fairness.verdict == "favours"
    # Of three sides, one may be clearly behind while neither other is clearly ahead.
    if fairness.witness != fairness.side:
        if favours:
            return w(f"Unfair to {side}", f"对{side}不利")
        return w(f"Leans against {side}", f"{side}偏弱")
    return w(f"Favours {side}", f"{side}占优") if favours else w(f"Leans {side}", f"偏向{side}")


def fairness_finding(w: Words, point: Point, fairness: Fairness, margin: float) -> str:
    if not point.shares[0].known:
        return w(
            "No game had a winner, so fairness is unknown.", "没有一局分出胜负，无法判断公平性。"
        )
    sides = point.description.sides
    shown = [fairness.witness] if len(sides) == 2 else range(len(sides))
    rates = [(w.of(sides[side]), w.estimate(point.shares[side], "rate")) for side in shown]
    english = w.listed(f"{side} wins {rate}" for side, rate in rates)
    chinese = "，".join(f"{side}胜率为 {rate}" for side, rate in rates)
    head = verdict(w, point, fairness)
    shares = w(f"{head}: {english} of decided games.", f"{head}：分出胜负的对局中，{chinese}。")
    return w.sentences(shares, _fairness_reading(w, fairness, f"{margin * 100:g}"))


def _fairness_reading(w: Words, fairness: Fairness, points: str) -> str:
    margin = f"{points} point{'' if points == '1' else 's'}"
    if fairness.verdict == "fair":
        return w(f"That is within {margin} of even.", f"与均势相差不超过 {points} 个百分点。")
    if fairness.verdict == "favours":
        return w(f"That is more than {margin} from even.", f"与均势相差超过 {points} 个百分点。")
    if fairness.games_needed is None:
        return w(
            f"That is on the edge of the margin of {margin}, so more games may not settle it.",
            f"恰在 {points} 个百分点的容差边缘，增加局数也未必能下定论。",
        )
    games = w.games(fairness.games_needed)
    return w(
        f"At these rates, about {games} would settle whether the gap is over {margin}.",
        f"照此胜率，约需 {games}才能确定差距是否超过 {points} 个百分点。",
    )


def length_finding(w: Words, point: Point) -> str:
    minutes = w.estimate(point["minutes"], "minutes")
    rounds = w.estimate(point["rounds"], "rounds")
    if point.usable == 1:
        return w(
            f"The one game took {rounds}, an estimated {minutes}: too few games for an interval.",
            f"仅有的一局打了 {rounds}，估计用时 {minutes}；局数太少，无法给出区间。",
        )
    average = w(
        f"A game lasts {rounds} on average, an estimated {minutes}.",
        f"平均每局 {rounds}，估计用时 {minutes}。",
    )
    return w.sentences(average, _spread(w, point), round_cap_note(w, [point]))


def _spread(w: Words, point: Point) -> str:
    many = point.usable >= _GAMES_FOR_PERCENTILES
    low, high = minutes_at(w, point, 10 if many else 0), minutes_at(w, point, 90 if many else 100)
    if many:
        return w(
            f"Eight in ten took {low} to {high} minutes.", f"八成对局在 {low}～{high} 分钟之间。"
        )
    return w(f"These few took {low} to {high} minutes.", f"这几局用时 {low}～{high} 分钟不等。")


def minutes_at(w: Words, point: Point, percent: float) -> str:
    return w.number(point.distribution("minutes").percentile(percent), "minutes", digits=0)


def ending_finding(w: Words, point: Point) -> str:
    reasons = [reason for reason in point.description.reasons if reason.id in point.reasons]
    reasons.sort(key=lambda reason: -point.reasons[reason.id])
    endings = w("; ", "；").join(
        f"{w.of(reason)}{w(', ', ' ')}{w.estimate(point.reason_rate(reason.id), 'rate')}"
        for reason in reasons[:3]
    )
    if len(reasons) > 3:
        return w(f"The endings seen most: {endings}.", f"出现最多的结束方式：{endings}。")
    return w(f"How games end: {endings}.", f"结束方式：{endings}。")
