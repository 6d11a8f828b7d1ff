"""Which pick order is fairest?"""

from dataclasses import replace
from functools import cached_property
from typing import Any

from reports.charts import Chart
from reports.claims import Claim, Points, region
from reports.decisions import variants
from reports.decisions.drafts import decide
from reports.document import Block, Decision, Table
from reports.inputs import PointGames
from reports.points import Point
from reports.sections import choices, formats, orders, picks
from reports.sections.order_search import Search
from reports.sections.orders import Judged, order_name
from reports.sections.plots import roles_of
from reports.stats import drafts, ties
from reports.stats.contrasts import Difference, differences
from reports.stats.drafts import BALANCED, FIRST_MOVER, FIRST_PICKER, RACE, SECOND_SEED
from reports.stats.estimates import Estimate
from reports.studies.base import BaseStory
from reports.words import Words
from scenarios.modes.pick_orders import letters


class Story(BaseStory):
    def _group(self, purpose: str) -> list[Point]:
        if purpose == BALANCED:
            return self.balanced
        return [Point(source, n) for n, source in enumerate(self._sources(purpose))]

    def _sources(self, purpose: str) -> list[PointGames]:
        """Named as the formats that they stand for, not by the coins and drafters put in."""
        keys = self.points[0].settings
        found = []
        for place, source in enumerate(self.study.supporting[purpose]):
            like = source if purpose == RACE else self.study.points[place]
            found.append(replace(source, settings={key: like.settings[key] for key in keys}))
        return found

    @cached_property
    def better_scores(self) -> list[Estimate]:
        return formats.better_players_scores(self.study)

    @cached_property
    def ban_lists(self) -> list[formats.BanList]:
        told, played = self.study.details.get("bans", []), self.study.supporting.get("bans", [])
        return list(map(formats.BanList.of, told, played))

    def _judged(self, points: list[Point]) -> Judged:
        rates = [point[FIRST_PICKER] for point in points]
        return list(zip(rates, drafts.judge_rates(rates, self.study.margin), strict=True))

    @cached_property
    def balanced(self) -> list[Point]:
        sources = self._sources(BALANCED)
        return [drafts.balanced_point(source, n) for n, source in enumerate(sources)]

    @cached_property
    def by_drafter(self) -> dict[str, Judged]:
        groups = self.study.details["drafters"]
        return {kind: self._judged(self._group(purpose)) for kind, purpose in groups.items()}

    @cached_property
    def choices(self) -> list[drafts.Choices]:
        return drafts.best_choices(self.balanced, self.study.margin)

    @cached_property
    def differences(self) -> tuple[list[Difference], list[Difference]]:
        """As played, and balanced."""
        return differences(self.points, [FIRST_PICKER]), differences(self.balanced, [FIRST_PICKER])

    @cached_property
    def picks(self) -> list[drafts.PickRecord]:
        return drafts.pick_records(self.focus)

    @cached_property
    def search(self) -> Search | None:
        if "search" not in self.study.details:
            return None
        race, again = self._group(RACE), self._group(SECOND_SEED)
        judged = self._judged(self.balanced)
        return Search(self.study.details["search"], race, self.balanced, judged, again)

    @cached_property
    def pick(self) -> variants.Pick | None:
        """By the sides' shares as played, which is what a group would feel."""
        played = [point for point in self.points if point.usable]
        return variants.pick(played, self.today, self.study.margin, with_fun=False)

    def json(self) -> dict[str, Any]:
        played, balanced = self.differences
        return {
            "orders": [self._order_json(index) for index in range(len(self.points))],
            "nearest_even": self._nearest_json(),
            "differences": [each.json() for each in played],
            "balanced_differences": [each.json() for each in balanced],
            "picks": [
                {
                    "id": record.member.id,
                    "drafts": record.position.games,
                    "position": record.position.json() | {"p10": record.early, "p90": record.late},
                    "fielded": record.fielded.json(),
                    "as_leader": record.led.json(),
                }
                for record in self.picks
            ],
            "bans": [each.json() for each in self.ban_lists],
            **({"search": self.search.json()} if self.search else {}),
        }

    def _nearest_json(self) -> dict[str, Any] | None:
        best = ties.nearest_even(self.balanced, FIRST_PICKER)
        if best is None:
            return None
        return {"point": best, "near_ties": ties.as_near_even(self.balanced, FIRST_PICKER, best)}

    def _order_json(self, index: int) -> dict[str, Any]:
        point, chosen = self.balanced[index], self.choices[index]
        sides = [side.id for side in point.description.sides]
        fairness = self._judged(self.balanced)[index][1]

        def start(picker: int, mover: int) -> dict[str, Any]:
            share = drafts.cell(point, picker, mover)
            shares = dict(zip(sides, (share.json(), drafts.other_side(share).json()), strict=True))
            return {"first_pick": sides[picker], "first_move": sides[mover], "share": shares}

        return {
            "point": index,
            "pick_order": drafts.order_of(point),
            "settings": dict(point.settings),
            "better_player": self.better_scores[index].json() if self.better_scores else None,
            "letters": letters(drafts.order_of(point)),
            "as_played": self.points[index][FIRST_PICKER].json(),
            "balanced": point[FIRST_PICKER].json(),
            "verdict": fairness.verdict,
            "side": None if fairness.side is None else ("first_pick", "second_pick")[fairness.side],
            FIRST_MOVER: point[FIRST_MOVER].json(),
            "first_pick_by_first_move": [start(*each) for each in drafts.CELLS],
            "best_choices": {
                "take_first_pick": chosen.takes_pick,
                "take_first_move": chosen.takes_move,
                **start(chosen.picker, chosen.mover),
                "verdict": chosen.fairness.verdict,
                "side": None if chosen.fairness.side is None else sides[chosen.fairness.side],
            },
            "drafters": {kind: each[index][0].json() for kind, each in self.by_drafter.items()},
        }

    def claims(self) -> list[Claim]:
        judged = self._judged(self.points)
        return [
            _edge_claim(
                point, 0 if fairness.side is None else 1 - 2 * fairness.side, self.study.margin
            )
            for point, (_, fairness) in zip(self.points, judged, strict=True)
            if fairness.verdict != "too close to call"
        ]

    def question(self, w: Words) -> str:
        if self.ban_lists:
            return w("Would banning a few generals help?", "禁用几名武将会更好吗？")
        if len(self.points[0].settings) > 1:
            return w("Which format is fairest?", "哪种赛制最公平？")
        if len(self.points) == 1 and not self.search:
            return w("Is this pick order fair?", "这个选将顺序公平吗？")
        return w("Which pick order is fairest?", "哪种选将顺序最公平？")

    def decision(self, w: Words) -> Decision:
        return decide(w, self)

    def findings(self, w: Words) -> list[str]:
        best = ties.nearest_even(self.balanced, FIRST_PICKER)
        if best is None:
            return [
                w(
                    "No game with the first move balanced has been decided yet.",
                    "先手均衡的对局尚未有分出胜负的。",
                )
            ]
        skill = formats.skill_finding(w, self.points, self.better_scores)
        bans = formats.bans_finding(w, self.ban_lists)
        if len(self.points[0].settings) > 1 and len(self.points) > 1:
            tied = ties.as_near_even(self.balanced, FIRST_PICKER, best)
            nearest = orders.nearest_finding(w, self.balanced, best, tied)
            return [choices.sides_finding(w, self.points), nearest, skill, bans]
        if self.search:
            lead = self.search.findings(w)
        elif len(self.points) > 1:
            tied = ties.as_near_even(self.balanced, FIRST_PICKER, best)
            lead = [orders.nearest_finding(w, self.balanced, best, tied)]
        else:
            lead = []
        return [
            *lead,
            orders.balanced_finding(w, self.points, self._judged(self.balanced)),
            choices.choices_finding(w, self.points[0], self.balanced[0], self.choices[0]),
            choices.sides_finding(w, self.points),
            orders.drafters_finding(w, self.points, self.by_drafter),
            skill,
            bans,
        ]

    def headline(self, w: Words) -> Chart:
        if self.ban_lists:
            return formats.bans_chart(w, self.ban_lists)
        if self.search:
            return self._orders_chart(w)
        roles = roles_of(self.today, self.pick.advised if self.pick else None)
        return formats.formats_chart(w, self.points, self.better_scores, self.study.margin, roles)

    def _orders_chart(self, w: Words) -> Chart:
        played, balanced = self._judged(self.points), self._judged(self.balanced)
        return orders.orders_chart(w, self.points, played, balanced, self.study.margin)

    def _order_tables(self, w: Words) -> list[Table]:
        search = self.search
        return [
            *([search.race_table(w), search.confirmation_table(w)] if search else []),
            orders.orders_table(w, self.points, self._judged(self.balanced)),
            formats.formats_table(w, self.points, self.better_scores),
            formats.bans_table(w, self.ban_lists),
            orders.differences_table(w, self.points, *self.differences),
            choices.cells_table(w, self.balanced, self.choices),
            choices.choices_table(w, self.balanced, self.choices),
            orders.drafters_table(w, self.points, self.by_drafter),
        ]

    def tables(self, w: Words) -> list[Table]:
        order = order_name(w, self.focus)
        return [*self._order_tables(w), picks.picks_table(w, self.picks, order, brief=True)]

    def evidence(self, w: Words) -> list[Block]:
        order = order_name(w, self.focus)
        return [
            *self._order_tables(w),
            *([] if self.search and not self.ban_lists else [self._orders_chart(w)]),
            orders.drafters_chart(w, self.points, self.by_drafter, self.study.margin),
            orders.letters_table(w, self.points),
            picks.picks_chart(w, self.picks, order),
            picks.picks_table(w, self.picks, order),
        ]

    def reading_notes(self, w: Words) -> list[str]:
        notes = [
            w(
                "As played, the first picker often moves second, so its win rate mixes two edges. "
                "The balanced figure is the order's own.",
                "实际赛制下先选方往往后手，其胜率混合了两种优势；先手均衡的数字才是顺序本身的影响。",
            ),
            w(
                "Drafters value generals by what wins between these bots, learned from other games "
                "than those measured here. People may value them otherwise.",
                "选将策略的估值来自机器人之间的另一批对局，与这里统计的对局不重叠；真人的判断可能不同。",
            ),
        ]
        simple = w(
            "An order is simpler if the number of picks in a step changes less often, or else if "
            "it has fewer steps.",
            "每步所选人数变化越少的顺序越简单；变化次数相同时，步数少的更简单。",
        )
        return [*notes, simple] if self.search else notes


def _edge_claim(point: Point, direction: int, margin: float) -> Claim:
    def says(w: Words) -> str:
        name = order_name(w, point)
        english = ("about even", "ahead", "behind")[direction]
        chinese = ("大致均势", "占优", "处于劣势")[direction]
        return w(
            f"As played under {name}, the first picker is {english}",
            f"按“{name}”的实际赛制，先选方{chinese}",
        )

    def figure(w: Words) -> str:
        return w("The first picker's win rate", "先选方胜率")

    def measure(points: Points) -> Estimate:
        return points[point.number][FIRST_PICKER]

    low, high = region(direction, 0.5, margin)
    return Claim(
        f"first_pick.{point.number}", says, figure, [point.number], measure, "rate", low, high
    )
