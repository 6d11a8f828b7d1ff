"""Who or what is out of line, and the changes that bring it back."""

from typing import TYPE_CHECKING, Final

from reports.decisions import parts
from reports.document import CardFace, Decision, Setting, Tile, Tone
from reports.points import Point
from reports.sections.mends import mend_name
from reports.sections.patches import (
    TONES,
    all_changed,
    changed,
    owners,
    part_name,
    placing_word,
    reworded,
)
from reports.stats.estimates import Estimate
from reports.stats.metrics import Unit
from reports.stats.patches import Change
from reports.stats.ratings import Placing, outliers
from reports.words import Words
from scenarios.description import Description, Member

if TYPE_CHECKING:
    from reports.studies import balance, focus, piles, strength

_MOST_NAMED: Final = 3
_MOST_TILES: Final = 4
_MOST_FACES: Final = 2


def card_face(w: Words, member: Member, placing: Placing, effect: Estimate) -> CardFace:
    assert member.card
    figure = f"{abs(effect.value) * 100:.0f}"
    way = w("more", "多") if effect.value > 0 else w("fewer", "少")
    measured = w(
        f"Its side wins about {figure} {way} games in 100 than with an average pick in its place.",
        f"与平均水平相比，所在一方每百局约{way}赢 {figure} 局。",
    )
    skills = [
        (w.of(skill), w.of(text))
        for skill, text in zip(member.skills, member.card.texts, strict=True)
    ]
    verdict = w.title(placing_word(w, placing))
    return CardFace(
        w.of(member),
        w.of(member.card.facts),
        skills,
        verdict,
        measured * effect.known,
        TONES[placing],
    )


def _setting(w: Words, description: Description, change: Change) -> Setting:
    label = owners(w, description, change) + w(": ", "：") + part_name(w, change)
    before, after = reworded(w, change)
    return Setting(label, after, before)


def _risk(w: Words, story: "strength.Story", misplayed: list[int]) -> str:
    if not misplayed:
        return parts.skills_risk(w)
    names = w.listed((w.of(story.roster[at]) for at in misplayed), _MOST_NAMED)
    most = w.number(story.misplay.losses[misplayed[0]].value, "points", digits=0)
    return w(
        f"That your group plays {names} no better than the bots, who play badly here. Good hands "
        f"may win up to {most} more games in 100 than shown.",
        f"假定你们对{names}的运用不比机器人好，而机器人用得并不好。在高手手里，每百局可能再多赢约 "
        f"{most} 局。",
    )


def roster(w: Words, story: "strength.Story") -> Decision:
    effects, names = story.effects, [w.of(member) for member in story.roster]
    # One whom the bots play badly is not shown to be weak.
    far = [at for at in story.outliers if effects[at].value > 0 or at not in story.misplay.members]
    mends = {story.roster.index(case.member): case for case in story.cases if case.clear_gain}

    def who(at: int) -> str:
        case = mends.get(at)
        how = mend_name(w, case, case.nearest) if case and case.nearest else ""
        return names[at] + w(f" ({how})", f"（{how}）") * bool(how)

    def tile(at: int) -> Tile:
        case = mends.get(at)
        if case and case.nearest:
            label = names[at] + w(": ", "：") + mend_name(w, case, case.nearest)
            return parts.shift(
                w,
                label,
                case.unmended,
                case.nearest.effect,
                "points",
                w("a second test, so not quite as charted", "另行复测，与下图略有出入"),
            )
        return parts.shift(
            w,
            names[at],
            None,
            effects[at],
            "points",
            w("no fix was tested", "未测改法") * (at in far),
        )

    strong, weak = (
        [at for at in far if (effects[at].value > 0) == is_strong] for is_strong in (True, False)
    )
    advice = w.sentences(
        *(
            verb + w.listed(map(who, group[:_MOST_NAMED])) + w(".", "。")
            for verb, group in ((w("Weaken ", "削弱"), strong), (w("Strengthen ", "加强"), weak))
            if group
        )
    )
    if rest := w.listed([names[at] for at in strong[_MOST_NAMED:] + weak[_MOST_NAMED:]], 1):
        advice = w.sentences(advice, w(f"Also out of line: {rest}.", f"失衡的还有{rest}。"))
    is_even = set(story.placings) == {"in line"}
    tone: Tone = "bad" if far else "good" if is_even else "plain"
    advice = advice or (
        w("Change nobody: all are in line.", "谁都不用改：全部在正常范围内。")
        if is_even
        else w(
            "Change nobody yet: none is shown to be out of line.",
            "先不必改：还没有确认谁过强或过弱。",
        )
    )
    shown = far[:_MOST_TILES] or [*dict.fromkeys(story.rated[:1] + story.rated[-1:])]
    open_count = story.placings.count("unsettled")
    more = w(
        f"Of the others, {open_count} cannot be judged yet.",
        f"其余的当中，有 {open_count} 名尚难判断。",
    )
    figures: list[tuple[Estimate, Unit]] = [(effects[at], "points") for at in shown]
    sure = parts.sureness(
        w, bool(far) or is_even, story.points[0].usable, figures, more * (open_count > 0)
    )
    typed = [at for at in story.rated if (card := story.roster[at].card) and card.is_typed]
    typed.sort(key=lambda at: -abs(effects[at].value))
    return Decision(
        advice,
        tone,
        [*map(tile, shown)],
        sure,
        _risk(w, story, story.misplay.members),
        w.title(parts.more_wins(w))
        + w(": today → with that change alone", "：现在 → 单独作该项改动后")
        * bool(mends.keys() & {*shown}),
        [
            Setting(names[at], mend_name(w, case, case.nearest))
            for at, case in mends.items()
            if at in far and case.nearest
        ],
        [
            card_face(w, story.roster[at], story.placings[at], effects[at])
            for at in typed[:_MOST_FACES]
        ],
    )


def one(w: Words, story: "focus.Story") -> Decision:
    name, placing, effect = w.of(story.member), story.placings[story.place], story.effect
    word, offer = placing_word(w, placing), story.best_offer
    is_out = placing in ("too strong", "too weak")
    after, more, settings = None, "", []
    if is_out and offer:
        how = all_changed(w, offer.changes)
        rest = {
            "in line": w("That brings it into line.", "这样即可平衡。"),
            "unsettled": w("That should about even it out.", "这样已接近平衡。"),
        }.get(offer.placing, w("That helps, but is not enough.", "这样有帮助，但还不够。"))
        if offer.effect.value * effect.value < 0 and abs(offer.effect.value) > story.study.margin:
            side = w("strong", "强") if offer.effect.value > 0 else w("weak", "弱")
            rest = w(f"That may leave it a little {side}.", f"改后可能略偏{side}。")
        advice = w.sentences(
            w(f"{name} is {word}. The change: {how}.", f"{name}{word}。改法：{how}。"), rest
        )
        after, settings = offer.effect, [_setting(w, story.description, c) for c in offer.changes]
        rivals = [
            e for e in story.offers if e is not offer and e.placing in ("in line", offer.placing)
        ]
        for other in (all_changed(w, rival.changes) for rival in rivals[:1]):
            more = w(f"Another way: {other}.", f"另一种改法：{other}。")
    elif is_out and story.study.details.get("mends_sought"):
        advice = w(
            f"{name} is {word}, and no small change mends it: rewrite a skill.",
            f"{name}{word}，小改数值无济于事，需要改写技能。",
        )
    elif is_out:
        advice = w(f"{name} is {word}, and needs a change.", f"{name}{word}，需要修改。")
    elif placing == "in line":
        advice = w(f"{name} is in line: print it as it is.", f"{name}强度正常，照现在这样即可。")
    else:
        advice = w(
            f"Leave {name} as it is for now: it is not shown to be out of line.",
            f"{name}先不必改：还不能确认过强或过弱。",
        )
        more = parts.more_games(w)
    before, now = (story.fresh, after) if after else (None, effect)
    tiles = [
        parts.shift(
            w, w.title(parts.more_wins(w)), before, now, "points", w("even is 0", "均势是 0")
        )
    ]
    if effect.known:
        rank, best, worst = story.rank
        tiles.append(
            Tile(
                w("Rank today", "现在的强度排名"),
                f"{rank} / {len(story.rated)}",
                w("1 is the strongest", "第 1 名最强")
                + w(f"; it could be {best} to {worst}", f"；可能在 {best}～{worst} 之间")
                * (best < worst),
            )
        )
    risk = _risk(w, story, [at for at in story.misplay.members if at == story.place])
    measured = Point(story.study.supporting["fresh"][0]) if after else story.points[0]
    sure = parts.sureness(w, placing != "unsettled", measured.usable, [(now, "points")], more)
    faces = [card_face(w, story.member, placing, before or effect)] if story.member.card else []
    arrow = w("Today → with the change", "现在 → 改后") * (after is not None)
    return Decision(
        advice,
        TONES[placing] if placing != "unsettled" else "plain",
        [t for t in tiles if t.figure],
        sure,
        risk,
        arrow,
        settings,
        faces,
    )


def patch(w: Words, story: "balance.Story") -> Decision:
    count, (before, after) = len(story.changes), story.spreads
    first = w("; ", "；").join(
        owners(w, story.description, change) + w(": ", "：") + changed(w, change)
        for change in story.changes[:2]
    )
    tone: Tone = "good" if story.is_narrower else "plain"
    if not count:
        advice = w(
            "Change nothing: no small change was found that would even out the roster.",
            "不必改：没有找到能缩小强弱差距的小改动。",
        )
    elif story.is_narrower:
        advice = w(
            f"Make the {count} change{'s' * (count > 1)} below: they bring the strong and the weak "
            "closer.",
            f"做下面这 {count} 处改动，强弱差距会明显缩小。",
        )
    else:
        advice = w(
            f"Change nothing yet. The best patch found is not shown to help. It begins: {first}.",
            f"先不必改：找到的最佳改法还不能确认有效。其中最主要的是{first}。",
        )
    was, now = (len(outliers(each, story.study.margin)) for each in (story.before, story.after))
    known = story.rated
    tiles = []
    if known:
        gaps = " → ".join(w.figure(each, "points") for each in (before, after))
        tiles.append(
            Tile(
                w("Typical distance from average", "与平均水平的典型差距"),
                gaps,
                w("wins in 100 games", "每百局的胜场"),
                tone,
            )
        )
        tiles.append(
            Tile(
                w("Clearly out of line", "明显失衡的数量"),
                f"{was} → {now}",
                w(f"of {len(known)}", f"共 {len(known)} 名"),
            )
        )
        for at in dict.fromkeys([known[0], known[-1]]):
            name = w.of(story.description.roster[at])
            tiles.append(
                parts.shift(
                    w, name, story.before[at], story.after[at], "points", parts.more_wins(w)
                )
            )
    flipped = w.listed(
        w.of(story.description.roster[at])
        for at in known
        if story.before[at].value * story.after[at].value < 0
        and story.before[at].excludes(0)
        and story.after[at].excludes(0)
    )
    more = w.sentences(
        w("The narrowing itself is beyond luck.", "差距的缩小本身不是运气。") * story.is_narrower,
        w(f"It overshoots for {flipped}.", f"{flipped}有些改过了头。") * bool(flipped),
        parts.more_games(w) * bool(count and not story.is_narrower),
    )
    sure = parts.sureness(
        w,
        story.is_narrower,
        story.points[1].usable,
        [(story.after[at], "points") for at in known],
        more,
        ("any one's figure", "单个角色数字的"),
    )
    settings = [
        _setting(w, story.description, change) for change in story.changes
    ] * story.is_narrower
    arrow = w("Today → with all the changes", "现在 → 全部改动之后")
    return Decision(
        advice, tone, tiles, sure, parts.skills_risk(w), arrow, settings, lists_settings=True
    )


def pile(w: Words, story: "piles.Story") -> Decision:
    noun, effects = w.of(story.pile), story.effects
    clear = [at for at in story.rated if story.verdicts[at] != "no clear difference"]
    far = [at for at in clear if abs(effects[at].value) > story.study.margin]
    far.sort(key=lambda at: -abs(effects[at].value))
    names = [w.of(item) for item in story.pile.items]
    best, worst = (
        w.listed([names[at] for at in far if (effects[at].value > 0) == way][:_MOST_NAMED])
        for way in (True, False)
    )
    advice = w.sentences(
        w(
            f"Tone down {best}: whoever gets it gains too much.",
            f"削弱{best}：得到它的一方太占便宜。",
        )
        * bool(best),
        w(
            f"Make {worst} kinder: whoever gets it loses too much.",
            f"让{worst}温和一些：得到它的一方太吃亏。",
        )
        * bool(worst),
    ) or w(
        f"Change nothing yet: no {noun} is shown to swing a game by much.",
        f"先不必改：没有发现哪种{noun}会明显左右胜负。",
    )
    shown = far[:_MOST_TILES] or [*dict.fromkeys(story.rated[:1] + story.rated[-1:])]
    tiles = [parts.shift(w, names[at], None, effects[at], "points") for at in shown]
    sure = parts.sureness(
        w,
        bool(far),
        story.points[0].usable,
        [(effects[at], "points") for at in shown],
        parts.untried(w) if far else parts.more_games(w),
    )
    where = w.of(story.pile.dealt)
    risk = w(
        f"That it matters as much later in a game. “Getting it” means only this here: {where}.",
        f"假定它在对局后期同样重要。这里的“得到”只指这种情形：{where}。",
    )
    return Decision(
        advice, "warn" if far else "plain", tiles, sure, risk, w.title(parts.more_wins(w))
    )
