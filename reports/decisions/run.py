"""One scenario: play it as it is, or what to mend."""

from reports.charts import Chart, Intervals, Plot, Row
from reports.decisions import parts
from reports.document import Decision, Tile, Tone
from reports.points import Point
from reports.sections import plots
from reports.stats.fairness import Fairness
from reports.words import Words


def _mend(w: Words, fault: str) -> str:
    return {
        "played_after_share": w("let a won game end sooner", "让胜负已定的对局早点结束"),
        "comeback_rate": w("give the side behind a way back", "给落后方翻盘的机会"),
        "sat_out_share": w("keep players waiting less", "减少玩家空等"),
    }[fault]


def _advice(w: Words, point: Point, fairness: Fairness, faults: list[str]) -> tuple[str, Tone]:
    mends = w.listed(_mend(w, fault) for fault in faults)
    if fairness.verdict == "favours":
        side = w.of(point.description.sides[fairness.witness])
        uneven = (
            w(f"{side} wins too often: take an edge away from it.", f"{side}赢得太多，应当削弱。")
            if fairness.side == fairness.witness
            else w(f"{side} wins too seldom: give it some help.", f"{side}赢得太少，应当补偿。")
        )
        return w.sentences(
            w.title(uneven), w(f"Also {mends}.", f"另外应{mends}。") * bool(mends)
        ), "bad"
    if faults:
        sides = (
            w("It is fair, but dull", "胜负公平，但过程乏味")
            if fairness.verdict == "fair"
            else w("It is dull", "对局乏味")
        )
        return w(f"{sides}: {mends}.", f"{sides}：应{mends}。"), "warn"
    if fairness.verdict == "fair":
        return w("Play it as it is: it is fair.", "照现在的规则玩即可：它是公平的。"), "good"
    if fairness.side is None:
        return w(
            "Change nothing yet: no side is shown to be ahead.", "先不必改：没有发现哪一方占优。"
        ), "plain"
    side = w.of(point.description.sides[fairness.side])
    return w(
        f"Change nothing yet: {side} is ahead, but perhaps by too little to matter.",
        f"先不必改：{side}略占上风，但差距可能小到无关紧要。",
    ), "plain"


def decide(w: Words, point: Point, fairness: Fairness) -> Decision:
    faults = point.fun.faults if point.fun else []
    advice, tone = _advice(w, point, fairness, faults)
    share = f"share.{point.description.sides[fairness.witness].id}"
    is_settled = fairness.verdict in ("fair", "favours")

    def tile(key: str, detail: str, is_fault: bool) -> Tile:
        label = parts.rate_label(w, point, key)
        return parts.shift(
            w, label, None, point[key], "rate", detail, "bad" if is_fault else "plain"
        )

    tiles = [tile(share, parts.even_note(w, point), fairness.verdict == "favours")] * point[
        share
    ].known
    tiles += [
        parts.length_tile(w, None, point),
        *(tile(key, parts.rate_note(w, point, key), True) for key in faults),
    ]
    more = w.sentences(
        w(
            "That is for the dullness. Whether it is fair is still open.",
            "有把握的是“乏味”；是否公平尚无定论。",
        )
        * bool(faults and not is_settled),
        "" if is_settled else parts.more_games(w, fairness.games_needed),
        parts.untried(w) * (tone in ("bad", "warn")),
    )
    figures = [(point[key], point.metrics[key].unit) for key in (share, "minutes", *faults)]
    sure = parts.sureness(w, is_settled or bool(faults), point.usable, figures, more)
    return Decision(advice, tone, tiles, sure, parts.bots_risk(w))


def faults_chart(w: Words, point: Point) -> Chart:
    assert point.fun
    rows = [
        Row(
            parts.rate_label(w, point, key)
            + w(" ({})", "（{}）").format(parts.rate_note(w, point, key)),
            point[key],
        )
        for key in point.fun.faults
    ]
    drawn: list[Plot] = [Intervals("", "", rows, "rate", reach=(0, 1)), plots.length_plot(w, point)]
    caption = w(
        "The darker columns hold the middle eight games in ten.", "深色柱是居中的八成对局。"
    )
    return Chart(
        "dullness",
        w("What is dull, and how long it takes", "乏味在哪里，一局要多久"),
        drawn,
        caption,
        1,
    )
