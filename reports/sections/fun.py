"""Whether a game is dull, in words."""

from reports.points import Point
from reports.stats.fun import FEWEST_COMEBACKS, MOST_PLAYED_AFTER, MOST_SAT_OUT
from reports.words import Words


def is_dull(point: Point) -> bool:
    return point.fun is not None and point.fun.verdict == "dull"


def _clauses(w: Words, point: Point) -> dict[str, tuple[str, str]]:
    """For each measure, what it is and what would be a fault."""
    after, comebacks, out = (
        w.estimate(point[key], "rate")
        for key in ("played_after_share", "comeback_rate", "sat_out_share")
    )
    early, rounds = (w.figure(point[key], "rounds") for key in ("decided_round", "rounds"))
    when = w(f" (in round {early} of {rounds})", f"（{rounds} 轮中的第 {early} 轮）")
    when = "" if "series_games" in point.columns else when
    most_after, fewest, most_out = (
        f"{each:.0%}" for each in (MOST_PLAYED_AFTER, FEWEST_COMEBACKS, MOST_SAT_OUT)
    )
    return {
        "played_after_share": (
            w(
                f"{after} of a game is played after it is decided{when}",
                f"胜负已定{when}之后还要再打全局的 {after}",
            ),
            w(f", and over {most_after} is dull", f"，超过 {most_after} 即算乏味"),
        ),
        "comeback_rate": (
            w(
                f"the side ahead at halfway loses {comebacks} of the time",
                f"半程领先的一方有 {comebacks}被翻盘",
            ),
            w(f", and under {fewest} is dull", f"，低于 {fewest} 即算乏味"),
        ),
        "sat_out_share": (
            w(f"players sit out {out} of their turns", f"玩家有 {out}的回合只能空等"),
            w(f", and over {most_out} is dull", f"，超过 {most_out} 即算乏味"),
        ),
    }


def fun_finding(w: Words, point: Point, which: str = "") -> str:
    """`which` names the point, if there are several."""
    fun = point.fun
    if fun is None:
        return ""
    clauses = _clauses(w, point)
    shown = fun.faults or (list(clauses) if fun.is_calibrated else ["sat_out_share"])
    parts = [
        clauses[key][0] + clauses[key][1] * bool(fun.faults) for key in shown if point[key].known
    ]
    head = {
        "dull": w("Dull", "乏味"),
        "lively": w("Lively", "有悬念"),
        "unsettled": w("Not shown to be dull", "未见明显乏味"),
    }[fun.verdict] + (w(f", at {which}", f"（{which}）") if which else "")
    return head + w(": ", "：") + w("; ", "；").join(parts) + w(".", "。")


def calibration_finding(w: Words, point: Point) -> str:
    fun = point.fun
    if fun is None or not fun.miss.bounded:
        return ""
    miss = w.estimate(fun.miss, "points", signed=True)
    return w.sentences(
        w(
            "A game is decided once its winner's chance reaches 90% for good. That chance was "
            "fitted on other games. In these, the first side to reach 90% differed from its "
            f"forecast by {miss}.",
            "胜方的获胜概率达到 90% 且不再回落，即算胜负已定。该概率由另一批对局拟合；"
            f"在本次对局中，率先达到 90% 的一方，实际胜率与预测相差 {miss}。",
        ),
        ""
        if fun.is_calibrated
        else w(
            "It does not suit these rules or bots, so the verdict leaves out what rests on it.",
            "可见它不适合这套规则或这些机器人，因此结论未采用依赖它的指标。",
        ),
    )
