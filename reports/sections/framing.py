"""What stands around every study's answer: alerts, how to read it, and how to repeat it."""

from collections.abc import Sequence

from reports.commands import typed
from reports.document import Block, Command, Paragraph
from reports.inputs import StudyGames
from reports.points import Point
from reports.studies.base import BaseStory
from reports.words import Words

_MOST_BROKEN_NAMED = 3
_MOST_RULES_NAMED = 2
_MOST_TEXTS_WATCHED = 3


def subtitle(w: Words, story: BaseStory, title: str) -> str:
    study, description = story.study, story.points[0].description
    mode, count = w.of(description.mode), len(study.points)
    own = [rule for rule in story.fixed_rules.values() if rule.value != rule.default]
    parts = [
        "" if mode == title else mode,
        w.listed((w.rule(description, rule.id, rule.value) for rule in own), _MOST_RULES_NAMED),
        w(f"{count:,} variants", f"{count:,} 个方案")
        if count > 1 and study.kind in ("sweep", "draft")
        else "",
        w(f"{w.games(study.games_played)} in all", f"共模拟 {w.games(study.games_played)}"),
    ]
    return " · ".join(part for part in parts if part)


def alerts(w: Words, study: StudyGames, points: Sequence[Point]) -> list[str]:
    lines = []
    if study.games_played < study.games_planned:
        played, planned = study.games_played, study.games_planned
        resume = study.playing_command("resume", study.folder)
        lines.append(
            w(
                f"Partial run: {played:,} of {planned:,} games were played. Finish it: {resume}",
                f"运行未完成：计划 {planned:,} 局，已完成 {played:,} 局。继续运行：{resume}",
            )
        )
    if errors := sum(point.errors for point in points):
        broken = [(p, *error) for p in points for error in sorted(p.source.errors.items())]
        named = w("; ", "；").join(
            (w(f"variant {p.number}, ", f"方案 {p.number} ") if len(points) > 1 else "")
            + w(f"game {game} ({why})", f"第 {game} 局（{why}）")
            for p, game, why in broken[:_MOST_BROKEN_NAMED]
        )
        lines.append(
            w.sentences(
                w(
                    f"{w.games(errors)} broke; no figure counts a broken game.",
                    f"有 {w.games(errors)}出错，未计入任何统计。",
                ),
                w(f"See {named}.", f"见{named}。") if named else "",
            )
        )
    return lines


def reading_notes(w: Words, margin: float, points: int) -> list[str]:
    size = f"{margin * 100:g}"
    notes = [
        w(
            "The range beside a figure is its 95% interval: ranges made this way hold the true "
            "value 19 times in 20. Four times the games make it half as wide.",
            "数值旁的范围是 95% 置信区间：这样算出的区间，二十次里约有十九次包含真值。"
            "局数增至四倍，区间宽度减半。",
        ),
        w(
            "An interval covers only the luck of the deal. It does not cover people playing "
            "otherwise than the bots, or reading a rule another way.",
            "区间只反映随机误差，不包括真人与机器人打法的差别，也不包括对规则的不同理解。",
        ),
        w(
            f"Fair: every side's interval is within {size} points of an even share of decided "
            "games. Favours: an interval is wholly outside that margin. Leans: the shares are "
            "uneven, but perhaps within the margin. Too close to call: more games are needed. "
            "A shared win is split evenly.",
            f"公平：各方胜率（不计平局）的区间都在均势上下 {size} 个百分点以内。"
            "占优：区间完全在此范围之外。偏向：确有差距，但可能仍在范围之内。"
            "尚难判断：需要更多对局。并列获胜时胜场均分。",
        ),
    ]
    if points > 1:
        notes.append(
            w(
                "Among many figures, some stand out by luck alone. Verdicts allow for that "
                "(Holm's correction), so one may be more cautious than its interval suggests.",
                "同时看很多数字，总有一些只是碰巧突出。结论已对此作了校正（Holm 法），"
                "因此可能比单看区间更保守。",
            )
        )
    return notes


def _to_watch(w: Words, study: StudyGames, focus: Point, which: list[str]) -> list[Command]:
    if not (focus.usable and focus.fun):
        return []
    wanted = {
        w("typical", "典型"): w(
            "Watch a typical game in your browser", "在浏览器里观看一局典型的对局"
        )
    }
    if focus["comeback_rate"].value > 0:
        wanted[w("comeback", "翻盘")] = w("Watch a comeback", "观看一局翻盘")
    used = [text for text in focus.description.texts if focus.source.usage.get(text.counter)]
    for text in used[:_MOST_TEXTS_WATCHED]:
        wanted[w(text.counter, w.of(text))] = w(
            f"Watch {w.of(text)} decide a game", f"观看{w.of(text)}如何决定一局的胜负"
        )
    page = ("--to", "game.html", "--lang", w.lang)
    return [
        Command(
            purpose, study.playing_command("replay", study.folder, *which, "--find", what, *page)
        )
        for what, purpose in wanted.items()
    ]


def commands(w: Words, study: StudyGames, focus: Point) -> list[Block]:
    purposes = {
        "typical": w("Replay a game of typical length", "回放一局时长典型的对局"),
        "shortest": w("Replay the shortest game", "回放最短的一局"),
        "longest": w("Replay the longest game", "回放最长的一局"),
    }
    which = ["--point", str(focus.number)] if len(study.points) > 1 else []
    return [
        Command(w("Repeat the run", "重新运行"), typed(*study.command)),
        *(
            Command(
                purposes[name],
                study.playing_command("replay", study.folder, *which, "--game", game),
            )
            for name, game in focus.examples.items()
        ),
        *_to_watch(w, study, focus, which),
        Paragraph(
            w(
                f"The same games give the same digest: {study.digest}",
                f"对局结果相同，则摘要相同：{study.digest}",
            ),
            "muted",
        ),
    ]
