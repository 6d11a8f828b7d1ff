"""The first picker's edge under each pick order."""

from collections.abc import Mapping, Sequence

from reports.charts import Chart, Intervals, Row
from reports.document import Cell, Table, Tone
from reports.points import Point
from reports.stats.contrasts import Difference
from reports.stats.drafts import FIRST_PICKER, order_of
from reports.stats.estimates import Estimate, holm
from reports.stats.fairness import Fairness
from reports.words import Words
from scenarios.modes.pick_orders import ban_steps, turns

# For each order: the first picker's win rate, and the verdict on it.
Judged = Sequence[tuple[Estimate, Fairness]]

_TONES: dict[str, Tone] = {
    "fair": "good",
    "favours": "bad",
    "leans": "warn",
    "too close to call": "muted",
}
_MOST_NAMED = 6
_MOST_STACKED = 5


def order_name(w: Words, point: Point) -> str:
    """With whatever else was varied."""
    others = [w.assignment(point, key) for key in point.settings if key != "pick_order"]
    return w(" + ", "＋").join(
        [w.choice(point.description, "pick_order", order_of(point)), *others]
    )


def verdict(w: Words, fairness: Fairness, parties: Sequence[str] = ()) -> Cell:
    """The parties are the first and the second picker, unless others are named."""
    if fairness.side is None:
        fair = fairness.verdict == "fair"
        text = w("Fair", "公平") if fair else w("Too close to call", "尚难判断")
    else:
        parties = parties or (w("first pick", "先选方"), w("second pick", "后选方"))
        party = parties[fairness.side]
        favours = w(f"Favours {party}", f"{party}占优")
        text = favours if fairness.verdict == "favours" else w(f"Leans {party}", f"偏向{party}")
    return Cell(text, tone=_TONES[fairness.verdict])


def orders_table(w: Words, points: Sequence[Point], balanced: Judged) -> Table:
    side = points[0].description.sides[0]
    rows = [
        [
            Cell(str(point.number), tone="muted"),
            Cell(order_name(w, point), tone="strong"),
            w.cell(point[FIRST_PICKER], "rate"),
            w.cell(point.shares[0], "rate"),
            w.cell(rate, "rate"),
            verdict(w, fairness),
        ]
        for point, (rate, fairness) in zip(points, balanced, strict=True)
    ]
    header = [
        "#",
        w("Order", "顺序"),
        w("As played", "实际赛制"),
        w(f"{w.of(side)}, as played", f"{w.of(side)}（实际赛制）"),
        w("Balanced", "先手均衡"),
        w("Verdict, balanced", "结论（先手均衡）"),
    ]
    note = w(
        "As played: the sides choose as the rules let them. Balanced: coins give the first pick "
        "and the first move.",
        "实际赛制：双方按规则自行选择。先手均衡：先选方和先手方都由掷硬币决定。",
    )
    title = w("How often the first picker wins", "先选方的胜率")
    return Table(title, header, rows, "rlrrrl", note, spare=frozenset([3]))


def letters_table(w: Words, points: Sequence[Point]) -> Table:
    rows = [[Cell(order_name(w, p), tone="strong"), Cell(turns(order_of(p)))] for p in points]
    header = [w("Order", "顺序"), w("Picks; A is the first picker", "各次选将（A 为先选方）")]
    has_bans = any(ban_steps(order_of(point)) for point in points)
    note = w("X is a ban of A's, and Y one of B's.", "X 为 A 方禁将，Y 为 B 方禁将。") * has_bans
    return Table(w("The orders in full", "各顺序的完整写法"), header, rows, "ll", note)


def differences_table(
    w: Words, points: Sequence[Point], played: Sequence[Difference], balanced: Sequence[Difference]
) -> Table:
    def cell(difference: Difference) -> Cell:
        unclear = difference.verdict == "no clear difference"
        return w.cell(difference.estimate, "points", True, "muted" if unclear else "strong")

    def reading(difference: Difference) -> Cell:
        chinese = {"higher": "更高", "lower": "更低"}.get(difference.verdict, "无明显差别")
        return Cell(w(w.title(difference.verdict), chinese))

    rows = [
        [Cell(order_name(w, points[one.point])), cell(one), reading(one), cell(two), reading(two)]
        for one, two in zip(played, balanced, strict=True)
    ]
    base = order_name(w, points[0])
    header = [
        w("Order", "顺序"),
        w("As played", "实际赛制"),
        w("Verdict", "结论"),
        w("Balanced", "先手均衡"),
        w("Verdict", "结论"),
    ]
    note = w(
        "In points of the first picker's win rate, on the same generals and decks.",
        "先选方胜率之差（百分点），在相同的武将和牌堆上配对比较。",
    )
    title = w(f"Differences from {base}", f"与“{base}”的差别")
    return Table(title, header, rows, "lrlrl", note, spare=frozenset([2, 4]))


def _drafter_name(w: Words, point: Point, kind: str) -> str:
    return w.choice(point.description, "drafter", kind)


def drafters_table(w: Words, points: Sequence[Point], by_drafter: Mapping[str, Judged]) -> Table:
    rows = [
        [Cell(order_name(w, point))]
        + [
            w.cell(rate, "rate", tone="plain" if fairness.side is None else "strong")
            for rate, fairness in (judged[index] for judged in by_drafter.values())
        ]
        for index, point in enumerate(points)
    ]
    header = [w("Order", "顺序"), *(w.title(_drafter_name(w, points[0], k)) for k in by_drafter)]
    note = w(
        "The first picker's win rate, balanced, when both sides draft so. Bold leans to one side.",
        "双方都用该策略选将时先选方的胜率（先手均衡）。粗体表示偏向某一方。",
    )
    return Table(w("With other drafters", "不同选将水平下的结果"), header, rows, note=note)


def _plot(
    w: Words, title: str, points: Sequence[Point], judged: Judged, margin: float
) -> Intervals:
    rows = [
        Row(order_name(w, point), rate, strong=fairness.side is not None)
        for point, (rate, fairness) in zip(points, judged, strict=True)
        if rate.known
    ]
    return Intervals(title, "", rows, "rate", 0.5, (0.5 - margin, 0.5 + margin))


def _caption(w: Words) -> str:
    return w(
        "An order is fair if its whole bar lies in the grey band. A hollow dot cannot be "
        "told from even, or is within the band.",
        "横线完全落在灰色带内即为公平。空心点表示与均势无法区分，或在灰色带内。",
    )


def orders_chart(
    w: Words, points: Sequence[Point], played: Judged, balanced: Judged, margin: float
) -> Chart:
    plots = [
        _plot(w, w("With a coin for the first move", "掷硬币决定先手时"), points, balanced, margin),
        _plot(
            w,
            w("With the first move chosen as the rules say", "按规则自选先手时"),
            points,
            played,
            margin,
        ),
    ]
    title = w("How often the first picker wins", "先选方的胜率")
    columns = 1 if len(points) <= _MOST_STACKED else 2
    return Chart("orders", title, [plot for plot in plots if plot.rows], _caption(w), columns)


def drafters_chart(
    w: Words, points: Sequence[Point], by_drafter: Mapping[str, Judged], margin: float
) -> Chart:
    rows = [
        Row(
            f"{order_name(w, point)} · {_drafter_name(w, point, kind)}",
            judged[index][0],
            strong=judged[index][1].side is not None,
        )
        for index, point in enumerate(points)
        for kind, judged in by_drafter.items()
        if judged[index][0].known
    ]
    label = w("The first picker's win rate, balanced", "先选方胜率（先手均衡）")
    plot = Intervals(label, "", rows, "rate", 0.5, (0.5 - margin, 0.5 + margin))
    title = w("Skill at drafting and the first pick", "选将水平与先选优势")
    return Chart("drafters", title, [plot] if rows else [], _caption(w), columns=1)


def order_names(w: Words, points: Sequence[Point]) -> str:
    names = (order_name(w, point) for point in points)
    return w.listed((w(name, f"“{name}”") for name in names), _MOST_NAMED)


def balanced_finding(w: Words, points: Sequence[Point], balanced: Judged) -> str:
    parts = [
        w(
            f"{w.estimate(rate, 'rate')} under {order_name(w, point)} ({words.lower()})",
            f"“{order_name(w, point)}”为 {w.estimate(rate, 'rate')}，{words}",
        )
        for point, (rate, fairness) in zip(points, balanced, strict=True)
        if rate.known and (words := verdict(w, fairness).text)
    ]
    if not parts or len(parts) > _MOST_NAMED:
        return ""
    return w(
        f"With the first move balanced, the first picker wins {w.listed(parts)}.",
        f"先手均衡时，先选方的胜率：{'；'.join(parts)}。",
    )


def nearest_finding(w: Words, points: Sequence[Point], best: int, ties: Sequence[int]) -> str:
    name, rate = order_name(w, points[best]), w.estimate(points[best][FIRST_PICKER], "rate")
    head = w(
        f"Of these orders, {name} is nearest even: with the first move balanced, the first picker "
        f"wins {rate}.",
        f"这些顺序中最接近均势的是“{name}”：先手均衡时先选方胜率为 {rate}。",
    )
    return w.sentences(head, ties_sentence(w, [points[each] for each in ties]))


def ties_sentence(w: Words, tied: Sequence[Point]) -> str:
    others = order_names(w, tied)
    said = w(f"These games cannot tell it from {others}.", f"现有对局无法将它与{others}区分。")
    return said if tied else ""


def _drafters_reading(w: Words, points: Sequence[Point], judged: Judged) -> str:
    leaning = [
        p for p, (_, fairness) in zip(points, judged, strict=True) if fairness.side is not None
    ]
    if leaning:
        names = order_names(w, leaning)
        return w(f"one picker is ahead under {names}", f"{names}偏向某一方")
    if any(holm([rate.p_value(0.5) for rate, _ in judged])):
        return w("any clear edge is within the margin", "能看出的偏差都在容差之内")
    return w("no order can be told from even", "各顺序都与均势无法区分")


def drafters_finding(w: Words, points: Sequence[Point], by_drafter: Mapping[str, Judged]) -> str:
    sharing: dict[str, list[str]] = {}
    for kind, judged in by_drafter.items():
        if all(rate.known for rate, _ in judged):
            reading = _drafters_reading(w, points, judged)
            sharing.setdefault(reading, []).append(_drafter_name(w, points[0], kind))
    return w.sentences(
        *(
            w(
                f"With {w.listed(names)} drafters, {reading}.",
                f"用{w.listed(names)}策略选将时，{reading}。",
            )
            for reading, names in sharing.items()
        )
    )
