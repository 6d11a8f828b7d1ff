"""Which pick order, format or bans to play with."""

from dataclasses import replace
from typing import TYPE_CHECKING

from reports.decisions import parts, run, variants
from reports.document import Decision, Setting, Tile
from reports.sections import formats
from reports.sections.orders import order_name
from reports.stats.drafts import FIRST_PICKER, order_of
from reports.stats.patches import gap
from reports.stats.ties import as_near_even
from reports.words import Words
from scenarios.modes.pick_orders import steps

if TYPE_CHECKING:
    from reports.studies.draft import Story


def _risk(w: Words) -> str:
    return w(
        "That both teams pick about as well as the bots do. Between casual players the draft "
        "matters less, and between experts it may matter more.",
        "假定双方的选将水平都与机器人相当。休闲玩家之间，选将的影响更小；高手之间则可能更大。",
    )


def _bans(w: Words, story: "Story") -> Decision:
    now, best = story.ban_lists[0], formats.best_bans(story.ban_lists)
    names = w.choice(best.point.description, "banned", best.banned[len(now.banned) :])
    label = w("A draft's usual edge for one side", "选将通常带给一方的优势")
    figures = " → ".join(
        w.figure(each.edge, "points") for each in ([now] if best is now else [now, best])
    )
    tile = Tile(label, figures, w("more wins in 100 games", "每百局多赢的局数"))
    was, then = (each.point[formats.BETTER_DRAFT] for each in (now, best))
    label = w("The better line-up wins", "阵容较好一方的胜率")
    played = parts.shift(
        w, label, None if best is now else was, then, "rate", parts.even_note(w, now.point)
    )
    is_confirmed = gap(was, then).low > 0
    forecast = w(
        "The edge is the bots' forecast. The win rate is from simulated games, and "
        + ("bears it out." if is_confirmed else "is too rough to confirm it."),
        "优势是机器人的预测；胜率来自模拟对局，"
        + ("与预测相符。" if is_confirmed else "误差较大，还不能证实预测。"),
    )
    sure = parts.sureness(w, is_confirmed, best.point.usable, [(then, "rate")], forecast)
    if best is now:
        advice = w(
            "Ban nobody more: no ban clearly leaves less to the draft.",
            "不必再禁将：再禁谁都不能明显减少选将的影响。",
        )
        return Decision(advice, "plain", [tile, played], sure, _risk(w))
    advice = w(
        f"Ban {names}: less of the game is then decided in the draft.",
        f"禁用{names}：这样胜负会更少取决于选将。",
    )
    advice = (
        advice
        if is_confirmed
        else w(
            f"Worth a playtest: ban {names}. Less of the game may then be decided in the draft.",
            f"值得实测一下：禁用{names}，胜负或许会更少取决于选将。",
        )
    )
    setting = Setting(w.setting(best.point.description, "banned"), names)
    return Decision(
        advice,
        "good" if is_confirmed else "warn",
        [tile, played],
        sure,
        _risk(w),
        w("Today → with the bans", "现在 → 禁将之后"),
        [setting],
    )


def _searched(w: Words, story: "Story") -> Decision:
    assert story.search
    best = story.search.simplest
    was, now = story.balanced[0], story.balanced[best]
    is_better = best != 0 and 0 not in as_near_even(story.balanced, FIRST_PICKER, best)
    is_better = is_better and abs(now[FIRST_PICKER].value - 0.5) < abs(
        was[FIRST_PICKER].value - 0.5
    )
    picks, old = "-".join(map(str, steps(order_of(now)))), order_name(w, was)
    advice = (
        w(
            f"Pick in turns of {picks}, and toss a coin for the first move: picking first is then "
            "worth less.",
            f"双方轮流按 {picks} 的人数选将，并掷硬币决定先手：这样先选的优势更小。",
        )
        if is_better
        else w(
            f"Keep the order “{old}”: none was found that is clearly fairer.",
            f"维持“{old}”：没有找到明显更公平的。",
        )
    )
    label = w("The side that picks first wins", "先选方胜率")
    note = w("with a coin for the first move; even is 50%", "掷硬币定先手时；均势是 50%")
    now = now if is_better else was
    tile = parts.shift(
        w, label, was[FIRST_PICKER] if is_better else None, now[FIRST_PICKER], "rate", note
    )
    sure = parts.sureness(
        w,
        is_better,
        now.usable,
        [(now[FIRST_PICKER], "rate")],
        "" if is_better else parts.more_games(w),
    )
    settings = [Setting(w.setting(now.description, "pick_order"), picks, old)] * is_better
    arrow = f"{old} → {order_name(w, now)}" * is_better
    return Decision(
        advice, "good" if is_better else "plain", [tile], sure, _risk(w), arrow, settings
    )


def decide(w: Words, story: "Story") -> Decision:
    if story.ban_lists:
        return _bans(w, story)
    if story.search and story.balanced[story.search.fairest][FIRST_PICKER].known:
        return _searched(w, story)
    if story.pick is None:
        return replace(
            run.decide(w, story.focus, story.fairness[story.focus.number]), risk=_risk(w)
        )
    found = variants.decide(w, story.pick, story.today_values)
    scores, pair = story.better_scores, (story.pick.found.before, story.pick.found.after)
    if scores and "→" in found.legend:
        was, now = (scores[point.number] for point in pair)
        skill = parts.shift(w, w("The better team wins", "较强一方的胜率"), was, now, "rate")
        rewards = w("The second also lets the better team win more often.", "后者也更看实力。")
        rewards *= (
            gap(now, was).low > 0 and story.pick.found.changes_length and not story.pick.is_advised
        )
        found = replace(
            found, advice=w.sentences(found.advice, rewards), tiles=[*found.tiles, skill]
        )
    is_by_length = story.pick.found.changes_length and not story.pick.is_advised
    return found if is_by_length else replace(found, risk=_risk(w))
