"""Outliers' mends, in words, a table and a chart."""

from collections.abc import Sequence

from reports.charts import Chart, Intervals, Row
from reports.document import Cell, Table
from reports.stats.mends import Case, Mend
from reports.words import Words


def mend_name(w: Words, case: Case, mend: Mend) -> str:
    if mend.muted:
        return w(f"without {w.of(mend.muted)}", f"去掉【{w.of(mend.muted)}】")
    return w(f"HP {case.member.hp} → {mend.hp}", f"体力 {case.member.hp} → {mend.hp}")


def mend_finding(w: Words, case: Case, margin: float) -> str:
    name, best = w.of(case.member), case.nearest
    if not case.unmended.known or not all(mend.effect.known for mend in case.mends):
        return w(
            f"{name}: too few games to judge the mends.",
            f"{name}：对局太少，无法判断哪种调整更好。",
        )
    before = w.estimate(case.unmended, "points", signed=True)
    if best is None:
        return w(
            f"{name}: no simple mend came nearer to even than the {before} of fresh games.",
            f"{name}：在新对局中为 {before}，几种简单调整都没有使其更接近均势。",
        )
    after, change = w.estimate(best.effect, "points", signed=True), mend_name(w, case, best)
    ties = w.listed(f"“{mend_name(w, case, mend)}”" for mend in case.near_ties)
    left = abs(best.effect.value) - best.effect.half_width > margin
    start = w.figure(case.unmended, "points", signed=True)
    return w.sentences(
        w(
            f"{name}: “{change}” comes nearest to even, from {start} to {after}.",
            f"{name}：“{change}”最接近均势，由 {start} 变为 {after}。",
        ),
        w("That is still out of line.", "但仍然失衡。") if left else "",
        "" if case.clear_gain else w("The gain may be luck.", "这点改善可能只是偶然。"),
        w(f"Near-tie: {ties}.", f"与之难分高下的有{ties}。") if ties else "",
    )


def _rows(w: Words, case: Case) -> list[Row]:
    return [
        Row(w("unchanged", "不作调整"), case.unmended, strong=False),
        *(Row(mend_name(w, case, m), m.effect, strong=m is case.nearest) for m in case.mends),
    ]


def mends_table(w: Words, cases: Sequence[Case]) -> Table:
    rows: list[list[Cell]] = []
    nearest = set()
    for case in cases:
        settings = ["", *(f"{k}={v}" for mend in case.mends for k, v in mend.settings.items())]
        tied = [case.nearest and not case.clear_gain, *(m in case.near_ties for m in case.mends)]
        for row, setting, is_tie in zip(_rows(w, case), settings, tied, strict=True):
            if row.strong:
                nearest.add(len(rows))
            rows.append(
                [
                    Cell("" if setting else w.of(case.member), tone="strong"),
                    Cell(row.label + (w(" (near-tie)", "（难分高下）") if is_tie else "")),
                    w.cell(row.estimate, "points", signed=True),
                    Cell(setting, tone="muted"),
                ]
            )
    header = [w("Who", "对象"), w("Mend", "调整"), w("Effect, points", "影响（百分点）"), "--set"]
    note = w(
        "Each mend alone, on fresh games. The nearest to even is highlighted.",
        "每项调整单独进行，均在新对局上测量。高亮的一行最接近均势。",
    )
    return Table(w("Simple mends", "简单调整"), header, rows, "llrl", note, frozenset(nearest))


def mends_chart(w: Words, cases: Sequence[Case], margin: float) -> Chart:
    label = w("More wins in 100 games", "每百局多赢的局数")
    plots = [
        Intervals(w.of(case.member), label, _rows(w, case), "points", 0, (-margin, margin))
        for case in cases
        if case.unmended.known
    ]
    caption = w(
        "A filled marker is the mend nearest to even. The grey band counts as in line.",
        "实心标记为最接近均势的调整。灰色带内视为正常。",
    )
    return Chart("mends", w("What each mend does", "各项调整的效果"), plots[:8], caption)
