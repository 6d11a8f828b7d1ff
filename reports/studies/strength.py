"""Random line-ups: who is too strong or too weak?"""

from collections import Counter
from functools import cache, cached_property
from typing import Any

from reports.charts import Chart, Intervals, Row
from reports.claims import Claim, Points
from reports.decisions.ratings import card_face, roster
from reports.document import Block, Cell, Decision, Table
from reports.inputs import StudyGames
from reports.sections import findings
from reports.sections.eagerness import tuning_json
from reports.sections.mends import mend_finding, mends_chart, mends_table
from reports.sections.misplay import Misplay
from reports.sections.patches import placing_cell, placing_word
from reports.sections.plots import in_line_label
from reports.stats.estimates import Estimate
from reports.stats.mends import Case, cases
from reports.stats.pairs import Pair, extreme_pairs
from reports.stats.ratings import Placing, outliers, placings, ratings, ratings_by_role, roles
from reports.stats.ties import alike
from reports.studies.base import BaseStory
from reports.words import Words

_MOST_NAMED = 3
_MOST_MEND_SENTENCES = 4
_MOST_PAIRS = 5


class Story(BaseStory):
    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        self.description = self.points[0].description
        self.roster = self.description.roster
        self._ratings = cache(ratings)

    @property
    def effects(self) -> list[Estimate]:
        return self._ratings(self.points[0])

    @cached_property
    def by_role(self) -> dict[str, list[Estimate]]:
        return ratings_by_role(self.points[0])

    @cached_property
    def placings(self) -> list[Placing]:
        return placings(self.effects, self.study.margin)

    @cached_property
    def outliers(self) -> list[int]:
        return outliers(self.effects, self.study.margin)

    @cached_property
    def rated(self) -> list[int]:
        """Strongest first."""
        known = [member for member, effect in enumerate(self.effects) if effect.known]
        return sorted(known, key=lambda member: -round(self.effects[member].value, 12))

    @cached_property
    def unrated(self) -> list[int]:
        return [member for member, effect in enumerate(self.effects) if not effect.known]

    @cached_property
    def pairs(self) -> tuple[list[Pair], list[Pair]]:
        return extreme_pairs(self.points[0], _MOST_PAIRS)

    @cached_property
    def cases(self) -> list[Case]:
        return cases(self.study)

    @cached_property
    def misplay(self) -> Misplay:
        return Misplay(self.study)

    def json(self) -> dict[str, Any]:
        def pairs(found: list[Pair]) -> list[dict[str, Any]]:
            return [
                {"ids": [self.roster[member].id for member in pair.members]}
                | {"effect": pair.effect.json(), "games": pair.effect.games}
                for pair in found
            ]

        rated = [
            {
                "id": self.roster[member].id,
                "effect": self.effects[member].json(),
                "verdict": self.placings[member],
                "games": self.effects[member].games,
                **self.misplay.json(member),
                "by_role": {role: found[member].json() for role, found in self.by_role.items()},
            }
            for member in self.rated + self.unrated
        ]
        return {
            "ratings": rated,
            "pairs": {"strongest": pairs(self.pairs[0]), "weakest": pairs(self.pairs[1])},
            "tuning": tuning_json(self.study.details.get("tuning", {})),
            "mends": [case.json() for case in self.cases],
        }

    def claims(self) -> list[Claim]:
        """The outliers or, with none, that the two extremes are in line."""
        members = self.outliers or self.rated[:1] + self.rated[1:][-1:]
        return [self._claim(m, self.placings[m] if self.outliers else "in line") for m in members]

    def _claim(self, position: int, placing: Placing) -> Claim:
        member, margin = self.roster[position], self.study.margin
        regions = {"too strong": (margin, float("inf")), "too weak": (-float("inf"), -margin)}

        def measure(played: Points) -> Estimate:
            # Another reading of the pool may move it in the roster, or leave it out.
            ids = (each.id for each in played[0].description.roster)
            return dict(zip(ids, self._ratings(played[0]), strict=True)).get(member.id, Estimate())

        return Claim(
            member.id,
            lambda w: w.of(member) + w(" is ", "") + placing_word(w, placing),
            lambda w: w("More wins in 100 games", "每百局多赢的局数"),
            [0],
            measure,
            "points",
            *regions.get(placing, (-margin, margin)),
            signed=True,
        )

    def _noun(self, w: Words) -> str:
        return w.of(self.description.roster_noun)

    def _name(self, w: Words, member: int) -> str:
        return w.of(self.roster[member])

    def _marked(self, w: Words, member: int) -> str:
        return self._name(w, member) + self.misplay.mark(member)

    def question(self, w: Words) -> str:
        noun = self._noun(w)
        return w(f"Which {noun}s are too strong or too weak?", f"哪些{noun}过强或过弱？")

    def decision(self, w: Words) -> Decision:
        return roster(w, self)

    def findings(self, w: Words) -> list[str]:
        if not self.rated:
            noun = self._noun(w)
            return [
                w(
                    f"No {noun} can be rated: each needs more games, with changing team-mates.",
                    f"还无法给任何{noun}评分：需要更多对局，且阵容要有变化。",
                )
            ]
        mended = self.cases[:_MOST_MEND_SENTENCES]
        return [
            self._count_finding(w),
            *self._extremes_findings(w),
            self.misplay.finding(w),
            *(mend_finding(w, case, self.study.margin) for case in mended),
            self._pairs_finding(w),
        ]

    def _count_finding(self, w: Words) -> str:
        noun, size, tally = self._noun(w), f"{self.study.margin * 100:g}", Counter(self.placings)
        total, out, tried = len(self.roster), len(self.outliers), len(self.cases)
        within, unsettled = tally["in line"], tally["unsettled"]
        bounded = w(
            f"Mends were tried for the furthest {tried} (--mend).",
            f"已为偏差最大的 {tried} 名试验调整（--mend）。",
        )
        return w.sentences(
            w(
                f"Of {total} {noun}s, {out} clearly shift{'s' if out == 1 else ''} a side's win "
                f"rate by more than {size} points against an average replacement; shown to be "
                f"within that: {within}; unsettled: {unsettled}.",
                f"与换上一名平均水平的{noun}相比，{total} 名中有 {out} 名对本方胜率的影响"
                f"确实超过 {size} 个百分点；{within} 名确在此范围内，{unsettled} 名尚难判断。",
            ),
            bounded if 0 < tried < out else "",
        )

    def _with_effect(self, w: Words, member: int) -> str:
        return f"{self._marked(w, member)} {w.estimate(self.effects[member], 'points', True)}"

    def _extreme(self, w: Words, member: int) -> str:
        tied = alike(self.effects, member)
        tied.sort(key=lambda each: abs(self.effects[each].value - self.effects[member].value))
        names = w.listed((self._name(w, each) for each in tied), _MOST_NAMED)
        but = w(f", too near to tell from {names}", f"，与{names}难分高下") if tied else ""
        return self._with_effect(w, member) + but

    def _extremes_findings(self, w: Words) -> list[str]:
        if not self.outliers:
            top, bottom = (self._extreme(w, self.rated[end]) for end in (0, -1))
            return [
                w(
                    f"Measured highest: {top}; lowest: {bottom}. Extremes are partly luck.",
                    f"测得最高的是{top}；最低的是{bottom}。两端的数值含有运气成分。",
                )
            ]
        lines = []
        kinds: tuple[Placing, ...] = ("too strong", "too weak")
        for kind in kinds:
            found = [self._with_effect(w, m) for m in self.outliers if self.placings[m] == kind]
            head, names = w.title(placing_word(w, kind)), w.listed(found, _MOST_NAMED)
            lines.append(w(f"{head}: {names}.", f"{head}：{names}。") if found else "")
        return lines

    def _pair_name(self, w: Words, pair: Pair) -> str:
        return " + ".join(self._name(w, member) for member in pair.members)

    def _pairs_finding(self, w: Words) -> str:
        labels = (
            w("Among the strongest pairs: ", "最强的搭档之一："),
            w("Among the weakest pairs: ", "最弱的搭档之一："),
        )
        return w.sentences(
            *(
                f"{label}{self._pair_name(w, pair)} {w.estimate(pair.effect, 'points', True)}"
                + w(".", "。")
                for label, found in zip(labels, self.pairs, strict=True)
                for pair in found[:1]
            )
        )

    def _intervals(self, w: Words, title: str, effects: list[Estimate]) -> Intervals:
        margin = self.study.margin
        far = set(outliers(effects, margin))
        typed = {m for m in self.rated if (card := self.roster[m].card) and card.is_typed}
        typed = typed if len(typed) <= _MOST_NAMED else set()  # many are no longer singled out
        rows = [
            Row(self._marked(w, m), effects[m], strong=m in far, role="today" if m in typed else "")
            for m in self.rated
        ]
        label = w("More wins in 100 games", "每百局多赢的局数")
        return Intervals(
            title, label, rows, "points", 0, (-margin, margin), band_label=in_line_label(w)
        )

    def _caption(self, w: Words) -> str:
        return w.sentences(
            w(
                "Bars show how far luck could move a figure. "
                "A hollow marker is not shown to be out of line.",
                "横线表示运气可能造成的误差。空心点还不能确认失衡。",
            ),
            self.misplay.note(w),
        )

    def headline(self, w: Words) -> Chart:
        plots = [self._intervals(w, "", self.effects)] if self.rated else []
        title = w("Against an average replacement", "相对于平均水平的胜率影响")
        return Chart("ratings", title, plots, self._caption(w))

    def _ratings_table(self, w: Words) -> Table:
        rows = [
            [
                Cell(self._marked(w, member), tone="strong"),
                w.cell(self.effects[member], "points", signed=True),
                *(w.cell(found[member], "points", signed=True) for found in self.by_role.values()),
                Cell(f"{self.effects[member].games:,}"),
                placing_cell(w, self.placings[member]),
            ]
            for member in self.rated + self.unrated
        ]
        header = [
            w.title(self._noun(w)),
            w("Effect, points", "影响（百分点）"),
            *(w("As ", "作为") + w.of(role) for role in roles(self.description)),
            w("Games", "出场"),
            w("Verdict", "结论"),
        ]
        note = w(
            "The change in a side's win rate, against an average replacement in the same place. "
            "Draws are split evenly.",
            "与同一位置换上平均水平者相比，本方胜率的变化。平局由各方均分。",
        )
        align = "l" + "r" * (len(header) - 2) + "l"
        spare = frozenset([len(header) - 2])
        note = w.sentences(note, self.misplay.note(w))
        return Table(w("Ratings", "强度一览"), header, rows, align, note, spare=spare)

    def _pairs_table(self, w: Words) -> Table:
        kinds = (w("Strongest", "最强"), w("Weakest", "最弱"))
        rows = [
            [
                Cell("" if rank else kind, tone="strong"),
                Cell(self._pair_name(w, pair)),
                w.cell(pair.effect, "points", signed=True),
                Cell(f"{pair.effect.games:,}"),
            ]
            for kind, found in zip(kinds, self.pairs, strict=True)
            for rank, pair in enumerate(found)
        ]
        header = [
            w("Kind", "类别"),
            w("Team-mates", "搭档"),
            w("Effect, points", "影响（百分点）"),
            w("Games", "局数"),
        ]
        note = w(
            "Their side's win rate, less its usual one. Half of the games chose these pairs, and "
            "the other half measured them; only those clear of zero are listed. Where intervals "
            "overlap, the order may be luck.",
            "两人同队时本方胜率比平常高出多少。用一半对局挑选，再用另一半测量，只列出确有影响的搭档。"
            "区间重叠时，先后顺序可能只是偶然。",
        )
        return Table(w("Pairs", "搭档"), header, rows, "ll", note)

    def _cards_table(self, w: Words) -> Table:
        faces = [
            card_face(w, self.roster[at], self.placings[at], self.effects[at])
            for at in self.rated
            if (card := self.roster[at].card) and card.is_typed
        ]
        rows = [
            [
                Cell(face.name, face.facts, "strong"),
                Cell(" ".join(name + w(": ", "：") + text for name, text in face.skills)),
                Cell(face.verdict, tone=face.tone),
            ]
            for face in faces
        ]
        header = [w.title(self._noun(w)), w("Its card", "牌面"), w("Verdict", "结论")]
        return Table(w("Those that you typed", "自创的设计"), header, rows, "lll")

    def tables(self, w: Words) -> list[Table]:
        return [self._ratings_table(w), self._pairs_table(w), mends_table(w, self.cases)]

    def evidence(self, w: Words) -> list[Block]:
        plots = [
            self._intervals(w, w.title(role), self.by_role[role.id])
            for role in roles(self.description)
            if any(effect.known for effect in self.by_role[role.id]) and self.rated
        ]
        table, pairs, mends = self.tables(w)
        return [
            table,
            self._cards_table(w),
            Chart("roles", w("By role", "分位置的强度"), plots, self._caption(w)),
            mends,
            mends_chart(w, self.cases, self.study.margin),
            pairs,
        ]

    def reading_notes(self, w: Words) -> list[str]:
        noun = self._noun(w)
        sides = findings.fairness_finding(w, self.focus, self.fairness[0], self.study.margin)
        return [
            w(
                f"Chance dealt every line-up here, so an effect is the {noun}'s own, not that of "
                f"whoever picks it. It is still measured in the bots' hands: a {noun} whose "
                "skills they waste looks weak.",
                f"本报告的阵容全部随机分配，测得的是{noun}本身的作用，与选将无关。"
                f"但操作者是机器人：技能用得不好，{noun}就会显得偏弱。",
            ),
            w("The sides, with these line-ups. ", "随机阵容下的各方胜率。") + sides,
        ]
