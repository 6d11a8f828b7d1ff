"""Studies of the bots and of the clock."""

import math
from pathlib import PurePath
from typing import TYPE_CHECKING, Final

from reports.decisions import parts
from reports.document import Decision, Setting, Tile, Tone
from reports.words import Words

if TYPE_CHECKING:
    from reports.studies import arena, audit, calibrate, train

_MOST_NAMED: Final = 3
_EXACT_ENOUGH: Final = 0.15


def _other_opponents(w: Words) -> str:
    return w(
        "That the bot plays these rules against these opponents. With others it may do better or "
        "worse.",
        "假定用于这套规则、对阵这些对手。换了规则或对手，结果可能不同。",
    )


def best_bot(w: Words, story: "arena.Story") -> Decision:
    top, *rest = story.ranking
    name, second = (story.name(w, bot) for bot in (top, rest[0]))
    is_clear = all(story.verdicts[top, other] == "better" for other in rest)
    advice = (
        w(
            f"Use “{name}” for your simulations: it beats every other bot here.",
            f"做研究时用“{name}”机器人：它胜过这里的其他所有机器人。",
        )
        if is_clear
        else w(
            f"Use “{name}” or “{second}”: neither is shown to be the best.",
            f"“{name}”和“{second}”都可以用：还分不出谁最强。",
        )
    )
    scores = [story.records[top, other].score for other in rest[:3]]
    tiles = [
        parts.shift(
            w,
            w(f"It wins against “{against}”", f"对“{against}”的胜率"),
            None,
            score,
            "rate",
            parts.even_note(w, story.focus),
        )
        for other, score in zip(rest, scores, strict=False)
        if score.known and (against := story.name(w, other))
    ]
    sure = parts.sureness(
        w,
        is_clear,
        story.study.games_played // math.comb(len(story.ranking), 2),
        [(each, "rate") for each in scores],
        "" if is_clear else parts.more_games(w),
    )
    return Decision(advice, "good" if is_clear else "plain", tiles, sure, _other_opponents(w))


def trained(w: Words, story: "train.Story") -> Decision:
    start, check = story.names(w)[1], story.check
    if check is None:
        advice = w(
            f"Keep {start} for now: the training is not finished.",
            f"先沿用{start}：训练还没有完成。",
        )
        return Decision(
            advice,
            "plain",
            [],
            parts.sureness(w, False, story.study.games_played, []),
            _other_opponents(w),
        )
    advice = {
        "better": w(
            f"Use the trained bot: it beats {start}.", f"改用训练后的机器人：它强于{start}。"
        ),
        "worse": w(
            f"Keep {start}: the trained bot plays worse.", f"沿用{start}：训练后的机器人反而更弱。"
        ),
        "no clear difference": w(
            f"Keep {start}: the trained bot is not shown to be better.",
            f"沿用{start}：未能证明训练后的机器人更强。",
        ),
    }[story.verdict]
    tones: dict[str, Tone] = {"better": "good", "worse": "bad"}
    tone = tones.get(story.verdict, "plain")
    figure = f"{check.even:.0%} → {w.figure(check.score, 'rate')}"
    tile = Tile(
        w(f"Wins against {start}", f"对{start}的胜率"),
        figure,
        parts.even_note(w, story.focus),
        tone,
    )
    is_sure = story.verdict != "no clear difference"
    games = sum(point.usable for point in story.points)
    sure = parts.sureness(
        w, is_sure, games, [(check.score, "rate")], "" if is_sure else parts.more_games(w)
    )
    return Decision(
        advice,
        tone,
        [tile],
        sure,
        _other_opponents(w),
        w("Before training → after", "训练前 → 训练后"),
    )


def audited(w: Words, story: "audit.Story") -> Decision:
    total = story.losses.total.lost
    skills = w.listed((w.of(each.name) for each in story.misplayed), _MOST_NAMED)
    kinds = [each for each in story.losses.by_kind if each.lost.low > 0][:2]
    if skills:
        advice = w(
            f"Do not strengthen those who have {skills} on these bots' word: the bots play those "
            "skills badly.",
            f"不要仅凭模拟结果加强拥有{skills}的角色：机器人用不好这些技能。",
        )
    else:
        advice = w(
            "Change nothing on this evidence: these games do not single out any skill as badly "
            "played.",
            "先不必据此改动：这些对局还指不出机器人哪个技能用得不好。",
        )
    unit = w(
        "Games in 100 that a side loses by these. Its opponents slip as much",
        "一方每百局因此少赢的局数；对手的失误也一样多",
    )
    shown = [(w("All mistakes together", "全部失误合计"), total)] + [
        (w.of(e.name), e.lost) for e in (story.misplayed[:2] or kinds)
    ]
    tiles = [Tile(label, w.figure(lost, "points")) for label, lost in shown if lost.known]
    more = w("More games may bring a skill to light.", "多模拟一些局或许能发现个别技能的问题。") * (
        not skills
    )
    sure = parts.sureness(w, bool(skills), story.points[0].usable, [(total, "points")], more)
    risk = w(
        "That a slower bot, which looks ahead, sees the mistakes. What it misses too is not "
        "counted.",
        "假定负责评判的、会推演的机器人能看出失误。连它也看不出的，不在统计之内。",
    )
    return Decision(advice, "warn" if skills else "plain", tiles, sure, risk, unit)


def clock(w: Words, story: "calibrate.Story") -> Decision:
    factor, minutes = story.factor, story.focus["minutes"]
    is_clear, times = factor.bounded and factor.excludes(1), w.figure(factor, "count")
    saved = story.json()["scenario_file"]
    file = f" {PurePath(saved).name}{w('', ' ')}" if saved else ""
    advice = (
        w(
            f"Expect games to take {times} times as long as we guessed, and plan with the saved "
            f"file{file}.",
            f"你们的用时是原先估计的 {times} 倍。今后请用保存下来的文件{file}来估算时长。",
        )
        if is_clear
        else w(
            "Go on with the estimates of length as they are: your games fit them.",
            "时长的估算可以照旧：你们的实战与它相符。",
        )
    )
    before = minutes.times(1 / factor.value)
    tiles = [
        parts.shift(w, w("A game, in minutes", "每局用时（分钟）"), before, minutes, "minutes")
    ]
    count, (low, high) = (
        len(story.minutes),
        (f"{before.value * x:,.0f}" for x in (factor.low, factor.high)),
    )
    is_exact = factor.half_width <= _EXACT_ENOUGH * factor.value
    sure = w.sentences(
        w("Sure.", "有把握。") if is_exact else w("Only roughly.", "只是粗略的估计。"),
        w(f"It rests on your {count:,} real games.", f"依据是你们的 {count:,} 局实战。"),
        w(
            f"Your true average may be {low} to {high} minutes.",
            f"你们真正的平均用时可能在 {low}～{high} 分钟之间。",
        )
        * factor.bounded,
        w("Time more games.", "最好再多记几局。") * (not is_exact),
    )
    risk = (
        w(
            "That your games run as the simulated ones do, and they do not: the numbers of rounds "
            "disagree. Check the rules.",
            "假定你们的对局进程与模拟的相同，但两者的轮数并不一致。请核对规则。",
        )
        if story.rounds_disagree
        else w(
            "That the games which you timed are like your usual ones, and by these rules.",
            "假定你们计时的这几局与平时相仿，用的也是这套规则。",
        )
    )
    settings = [
        Setting(row[0].text, row[2].text + w(" s", " 秒"), row[1].text + w(" s", " 秒"))
        for row in story.tables(w)[0].rows
    ]
    arrow = w("Our guess → at your pace", "原先的估计 → 按你们的速度")
    return Decision(advice, "good" if is_exact else "plain", tiles, sure, risk, arrow, settings)
