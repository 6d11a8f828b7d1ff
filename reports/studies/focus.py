"""`strength --focus`: is this one fair, and what would make it so?"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Final

from reports.charts import Chart, Intervals, Role, Row
from reports.claims import Claim
from reports.decisions.ratings import one
from reports.document import Block, Cell, Decision, Table
from reports.inputs import PointGames, StudyGames
from reports.points import Point
from reports.sections.patches import all_changed, changed, placing_cell, placing_word, reworded
from reports.sections.plots import role_label
from reports.stats.company import Company, best_and_worst
from reports.stats.estimates import Estimate, around
from reports.stats.patches import Change, gap
from reports.stats.ratings import Placing, placings, ratings
from reports.studies import strength
from reports.words import Words

_MOST_COMPANY: Final = 3
_KINDS: Final = ("best_partners", "worst_partners", "easiest_opponents", "hardest_opponents")


@dataclass(frozen=True)
class Offer:
    changes: list[Change]
    effect: Estimate  # on fresh games
    placing: Placing


class Story(strength.Story):
    shows_health = False

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        self.place = [each.id for each in self.roster].index(study.details["focus"])
        self.member = self.roster[self.place]

    @cached_property
    def effects(self) -> list[Estimate]:
        """The others' are put against an even field, of which this member is no larger a part."""
        found = self._ratings(self.points[0])
        own, total = found[self.place], sum(each.games for each in found)
        if not own.known or not self.description.focus:
            return found

        def evened(other: Estimate) -> Estimate:
            excess = own.games / (total - other.games) - 1 / (len(found) - 1)
            return around(other.value + excess * own.value, other.error, other.games)

        return [evened(each) if each is not own and each.known else each for each in found]

    @property
    def effect(self) -> Estimate:
        return self.effects[self.place]

    @cached_property
    def placings(self) -> list[Placing]:
        """This member was named beforehand, so it is judged alone."""
        found = placings(self.effects, self.study.margin)
        found[self.place] = placings([self.effect], self.study.margin)[0]
        return found

    def _rating(self, games: PointGames) -> Estimate:
        return ratings(Point(games))[self.place]

    def _supporting(self, purpose: str) -> list[tuple[Any, PointGames]]:
        told, played = self.study.details.get(purpose, []), self.study.supporting.get(purpose, [])
        return list(zip(told, played, strict=True))

    @cached_property
    def rank(self) -> tuple[int, int, int]:
        """As measured, and the best and worst that the games allow."""
        gaps = [gap(self.effects[at], self.effect) for at in self.rated if at != self.place]
        above, surely = sum(each.value > 0 for each in gaps), sum(each.low > 0 for each in gaps)
        return above + 1, surely + 1, sum(each.high > 0 for each in gaps) + 1

    @cached_property
    def parts(self) -> dict[str, Estimate]:
        """By skill; "" is its last HP."""
        return {
            part: gap(self.effect, self._rating(games)) for part, games in self._supporting("parts")
        }

    @cached_property
    def offers(self) -> list[Offer]:
        """Those shown to be in line first, then the nearest."""
        planned = self._supporting("offers")
        effects = [self._rating(games) for _, games in planned]
        found = [
            Offer([Change(**each) for each in changes], effect, placing)
            for (changes, _), effect, placing in zip(
                planned, effects, placings(effects, self.study.margin), strict=True
            )
            if effect.known
        ]
        return sorted(found, key=lambda e: 0 if e.placing == "in line" else abs(e.effect.value))

    @cached_property
    def fresh(self) -> Estimate:
        return next(map(self._rating, self.study.supporting.get("fresh", [])), Estimate())

    @property
    def best_offer(self) -> Offer | None:
        return next((e for e in self.offers if abs(e.effect.value) < abs(self.fresh.value)), None)

    @cached_property
    def company(self) -> dict[str, list[Company]]:
        found: list[list[Company]] = []
        for games in self.study.supporting.get("fresh", []):
            for as_partner in (True, False):
                points = self.points[0], Point(games)
                found += best_and_worst(*points, self.place, as_partner, _MOST_COMPANY)
        return dict(zip(_KINDS, found or [[]] * len(_KINDS), strict=True))

    def json(self) -> dict[str, Any]:
        offers = [
            {
                "settings": {change.key: change.new for change in offer.changes},
                "changes": [change.as_json(self.description) for change in offer.changes],
                "effect": offer.effect.json(),
                "verdict": offer.placing,
            }
            for offer in self.offers
        ]
        rank = dict(zip(("value", "best", "worst"), self.rank, strict=True))
        focus = {
            "id": self.member.id,
            "effect": self.effect.json(),
            "games": self.points[0].usable,
            "verdict": self.placings[self.place],
            **self.misplay.json(self.place),
            "rank": rank | {"of": len(self.rated)} if self.effect.known else None,
            "skills": {part: worth.json() for part, worth in self.parts.items() if part},
            "hp": self.parts.get("", Estimate()).json(),
            **{
                kind: [{"id": self.roster[e.member].id, "effect": e.effect.json()} for e in found]
                for kind, found in self.company.items()
            },
            "unchanged": self.fresh.json(),
            "offers": offers,
        }
        return super().json() | {"pairs": {"strongest": [], "weakest": []}, "focus": focus}

    def claims(self) -> list[Claim]:
        is_settled = self.placings[self.place] != "unsettled"
        return [self._claim(self.place, self.placings[self.place])] * is_settled

    def question(self, w: Words) -> str:
        name = w.of(self.member)
        return w(f"Is {name} fair, and what would make it so?", f"{name}平衡吗？怎样改才平衡？")

    def decision(self, w: Words) -> Decision:
        return one(w, self)

    def findings(self, w: Words) -> list[str]:
        if not self.effect.known:
            name = w.of(self.member)
            return [
                w(
                    f"{name} cannot be rated yet: it needs more games.",
                    f"对局太少，还无法给{name}评分。",
                )
            ]
        return [
            self._verdict_finding(w),
            self._offer_finding(w),
            self._parts_finding(w),
            self._company_finding(w),
            self.misplay.finding(w),
        ]

    def _verdict_finding(self, w: Words) -> str:
        name, word = w.of(self.member), placing_word(w, self.placings[self.place])
        effect, count = w.estimate(self.effect, "points", True), len(self.rated)
        rank, best, worst = self.rank
        return w(
            f"{name} is {word}: {effect} of win rate against an average replacement. That is "
            f"number {rank} of {count}, and could be from {best} to {worst}.",
            f"{name}{word}：与换上平均水平者相比，本方胜率变化 {effect}。"
            f"在 {count} 名中排第 {rank}（可能在第 {best}～{worst} 之间）。",
        )

    def _offer_name(self, w: Words, offer: Offer) -> str:
        return all_changed(w, offer.changes)

    def _offer_finding(self, w: Words) -> str:
        if not self.study.details.get("mends_sought"):
            return ""
        if abs(self.effect.value) <= self.study.margin:
            return w(
                "It measures within the margin, so no change is offered.",
                "测得的数值在容差之内，无需改动。",
            )
        best = self.best_offer
        if best is None:
            return w(
                "No small change to its figures or its texts' numbers brought it nearer even. It "
                "may need a skill rewritten.",
                "小幅调整其数值或技能中的数字都未能使其更接近均势，可能需要改写技能。",
            )
        head = {
            "in line": w("To bring it into line", "这样改即可平衡"),
            "unsettled": w(
                "Near the line, though not shown to be inside it", "这样改已接近平衡（尚未确认）"
            ),
        }.get(
            best.placing, w("No small change is enough. The nearest", "小幅调整都不够，最接近的是")
        )
        name, after = self._offer_name(w, best), w.estimate(best.effect, "points", True)
        return w(
            f"{head}: {name}. On fresh games it rates {after}.",
            f"{head}：{name}。新对局中评分为 {after}。",
        )

    def _part_name(self, w: Words, part: str) -> str:
        skills = {
            skill.id: w(skill.label.en, f"【{skill.label.zh}】") for skill in self.member.skills
        }
        return skills.get(part) or w("1 HP", "1 点体力")

    def _parts_finding(self, w: Words) -> str:
        parts = w("; ", "；").join(
            self._part_name(w, part) + w(", ", " ") + w.estimate(worth, "points", True)
            for part, worth in self.parts.items()
            if worth.known
        )
        return w(f"What each part adds: {parts}.", f"各部分的贡献：{parts}。") if parts else ""

    def _company_names(self, w: Words) -> dict[str, str]:
        names = (
            w("Best partners", "最佳搭档"),
            w("Worst partners", "最差搭档"),
            w("Easiest opponents", "最好打的对手"),
            w("Hardest opponents", "最难打的对手"),
        )
        return dict(zip(_KINDS, names, strict=True))

    def _company_finding(self, w: Words) -> str:
        return w.sentences(
            *(
                name
                + w(": ", "：")
                + w.listed(self._name(w, e.member) for e in found)
                + w(".", "。")
                for kind, name in self._company_names(w).items()
                if (found := self.company[kind])
            )
        )

    def headline(self, w: Words) -> Chart:
        margin, label = self.study.margin, w("More wins in 100 games", "每百局多赢的局数")
        rows = [
            Row(role_label(w, "today"), self.fresh if self.offers else self.effect, role="today")
        ]
        for offer in self.offers:
            steps = dict.fromkeys(
                reworded(w, c)[1] if c.is_text else changed(w, c) for c in offer.changes
            )
            role: Role = "advised" if offer is self.best_offer else ""
            rows.append(
                Row(role_label(w, role, w(", ", "，").join(steps)), offer.effect, role=role)
            )
        parts = [Row(w.title(self._part_name(w, p)), e) for p, e in self.parts.items() if e.known]
        plots = [
            Intervals(
                w("Against an average one", "与平均水平相比"),
                label,
                rows,
                "points",
                0,
                (-margin, margin),
            ),
            Intervals(
                w("What losing each part would cost", "去掉每一部分会少赢多少"),
                w("Wins in 100 games", "每百局的胜场"),
                parts,
                "points",
                0,
            ),
        ]
        caption = w(
            "Bars show how far luck could move a figure. The grey band counts as in line.",
            "横线表示运气可能造成的误差。灰色带内视为正常。",
        )
        shown = [plot for plot in plots if plot.rows and self.effect.known]
        return Chart("focus", w.of(self.member), shown, caption, columns=1)

    def tables(self, w: Words) -> list[Table]:
        effect = w("Effect, points", "影响（百分点）")
        offers = [
            [
                Cell(self._offer_name(w, offer)),
                w.cell(offer.effect, "points", True),
                placing_cell(w, offer.placing),
                Cell(
                    " ".join(f"{change.key}={change.new}" for change in offer.changes), tone="muted"
                ),
            ]
            for offer in self.offers
        ]
        company = [
            [
                Cell("" if at else name, tone="strong"),
                Cell(self._name(w, each.member)),
                w.cell(each.effect, "points", True),
            ]
            for kind, name in self._company_names(w).items()
            for at, each in enumerate(self.company[kind])
        ]
        unchanged = w.estimate(self.fresh, "points", True)
        return [
            Table(
                w("Changes on offer", "可选的改法"),
                [w("Change", "改动"), effect, w("Verdict", "结论"), "--set"],
                offers,
                "lrll",
                w(
                    f"On fresh games, where it rates {unchanged} unchanged.",
                    f"均在新对局上测量；不作改动时为 {unchanged}。",
                ),
            ),
            Table(
                w("Partners and opponents", "搭档与对手"),
                [w("Kind", "类别"), w("Who", "对象"), effect],
                company,
                "ll",
                w(
                    "Against its usual win rate, so the other's own strength is included. Some "
                    "games chose them and others measured them; only those borne out are listed.",
                    "与其平常胜率相比，因此包含对方本身的强弱。用一批对局挑选、另一批测量，只列出得到证实的。",
                ),
            ),
        ]

    def evidence(self, w: Words) -> list[Block]:
        return [*self.tables(w), super().headline(w)]
