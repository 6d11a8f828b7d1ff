"""Game health: is the game decided early, does it stall, does everything get used?"""

from collections.abc import Sequence

from reports.document import Block, Bullets, Cell, Table
from reports.points import Point
from reports.sections.fun import calibration_finding
from reports.stats.estimates import holm
from reports.stats.metrics import health
from reports.words import Words


def health_table(w: Words, focus: Point, points: Sequence[Point]) -> Table:
    """The focus's figures, and their range if there are more points."""
    several = len(points) > 1
    rows = []
    for metric in health(focus.description):
        estimates = (point[metric.id] for point in points)
        known = sorted((each for each in estimates if each.known), key=lambda each: each.value)
        if known:
            ends = [Cell(w.figure(each, metric.unit)) for each in (known[0], known[-1])]
            figure = w.cell(focus[metric.id], metric.unit)
            rows.append([Cell(w.of(metric.label)), figure, *(ends if several else [])])
    header = [w("Figure", "指标"), w("Measured", "测得")]
    if several:
        header[1:] = [
            w(f"Variant {focus.number}", f"方案 {focus.number}"),
            w("Lowest variant", "各方案最低"),
            w("Highest variant", "各方案最高"),
        ]
    blood, lead = (w.sentence(t) for t in (focus.description.first_blood, focus.description.lead))
    note = w(
        f"Wins and losses are shares of decided games. First blood: {blood} The lead: {lead}",
        f"胜负比例均不计平局。先得手：{blood}领先：{lead}",
    )
    return Table("", header, rows, note=note)


def health_blocks(w: Words, focus: Point, points: Sequence[Point]) -> list[Block]:
    sentences = [
        *_edge_findings(w, focus),
        calibration_finding(w, focus),
        never_used_finding(w, points),
    ]
    return [Bullets([each for each in sentences if each]), health_table(w, focus, points)]


def _edge_findings(w: Words, point: Point) -> list[str]:
    even = 1 / len(point.description.sides)
    mover, blood = point["first_mover_win_rate"], point["first_blood_win_rate"]
    mover_clear, blood_clear = holm([mover.p_value(even), blood.p_value(even)])
    sentences = []
    if mover.known:
        rate = w.estimate(mover, "rate")
        if not mover_clear:
            head = w(
                "These games show no clear effect of moving first", "未见先手有明显的优势或劣势"
            )
        elif mover.value > even:
            head = w("The first mover has an edge", "先手有优势")
        else:
            head = w("The first mover is at a disadvantage", "先手处于劣势")
        sentence = w(f"{head}: that side wins {rate}.", f"{head}：先手胜率为 {rate}。")
        if len(point.first_movers) == 1:
            side = w.title(point.description.sides[min(point.first_movers)])
            sentence += w(
                f" {side} moved first in every game, so the side and the move cannot be "
                "told apart.",
                f"每局都是{side}先手，因此无法区分是先手还是该方本身的影响。",
            )
        sentences.append(sentence)
    if blood.known:
        rate, level = w.estimate(blood, "rate"), w.percent(even)
        if not blood_clear:
            reading = w(f"not clearly different from {level}", f"与均势的 {level} 未见明显差别")
        elif blood.value > even:
            reading = w(f"clearly above an even {level}", f"明显高于均势的 {level}")
        else:
            reading = w(f"clearly below an even {level}", f"明显低于均势的 {level}")
        sentences.append(
            w(
                f"Snowballing: the side with first blood wins {rate}, {reading}.",
                f"滚雪球：先得手一方的胜率为 {rate}，{reading}。",
            )
        )
    if point["comeback_rate"].known:
        rate = w.estimate(point["comeback_rate"], "rate")
        sentences.append(
            w(
                f"Comebacks: the side ahead at halfway goes on to lose {rate} of the time.",
                f"翻盘：半程领先的一方有 {rate}最终落败。",
            )
        )
    return sentences


def never_used_finding(w: Words, points: Sequence[Point], most: int | None = None) -> str:
    usable = {each.id: each for point in points for each in point.description.usable}
    used = {key for point in points for key, count in point.source.usage.items() if count}
    unused = [w.of(each) for key, each in usable.items() if key not in used]
    games = w.games(sum(point.usable for point in points))
    if not usable:
        return ""
    if not unused:
        return w(
            f"All {len(usable)} cards and skills were used at least once.",
            f"全部 {len(usable)} 种牌和技能都至少用到过一次。",
        )
    names = w.listed(unused, most)
    return w(f"Never used in {games}: {names}.", f"{games}中从未用到的牌和技能：{names}。")
