"""`strength --of`: what is each card, monster or event worth to whoever gets it?"""

from dataclasses import replace
from functools import cached_property
from typing import Any

from reports.charts import Chart, Intervals, Row
from reports.decisions.ratings import pile
from reports.document import Cell, Decision, Table
from reports.inputs import StudyGames
from reports.points import Point
from reports.stats.contrasts import Direction, directions
from reports.stats.estimates import Estimate
from reports.stats.ratings import ratings
from reports.studies.base import BaseStory
from reports.words import Words
from scenarios.description import Member, Slot

_MOST_NAMED = 3


def pile_ratings(point: Point) -> list[Estimate]:
    """The places that chance dealt to are rated as a line-up's are."""
    pile = point.description.pile
    assert pile is not None
    places = zip(pile.columns, pile.sides, strict=True)
    as_lineup = {
        "slots": [Slot(id=column, label=pile.label, side=side) for column, side in places],
        "roster": [Member(id=e.id, label=e.label, key="", hp=0, skills=[]) for e in pile.items],
    }
    description = point.description.model_copy(update=as_lineup)
    return ratings(Point(replace(point.source, description=description)))


class Story(BaseStory):
    shows_health = False

    def __init__(self, study: StudyGames) -> None:
        super().__init__(study)
        pile = self.points[0].description.pile
        assert pile is not None
        self.pile = pile

    @cached_property
    def effects(self) -> list[Estimate]:
        return pile_ratings(self.points[0])

    @cached_property
    def verdicts(self) -> list[Direction]:
        return directions(self.effects)

    @cached_property
    def rated(self) -> list[int]:
        """Best first."""
        known = [place for place, effect in enumerate(self.effects) if effect.known]
        return sorted(known, key=lambda place: -round(self.effects[place].value, 12))

    def json(self) -> dict[str, Any]:
        unrated = [place for place in range(len(self.effects)) if place not in self.rated]
        rated = [
            {"id": self.pile.items[place].id, "effect": self.effects[place].json()}
            | {"verdict": self.verdicts[place], "games": self.effects[place].games}
            for place in self.rated + unrated
        ]
        return {"of": self.pile.id, "ratings": rated}

    def question(self, w: Words) -> str:
        noun = w.of(self.pile)
        return w(
            f"What is each {noun} worth to whoever gets it?",
            f"每种{noun}对得到它的一方有多大影响？",
        )

    def _named(self, w: Words, verdict: Direction, head: str) -> str:
        places = self.rated if verdict == "higher" else self.rated[::-1]
        names = [
            f"{w.of(self.pile.items[place])} {w.estimate(self.effects[place], 'points', True)}"
            for place in places
            if self.verdicts[place] == verdict
        ]
        return head + w.listed(names, _MOST_NAMED) + w(".", "。") if names else ""

    def decision(self, w: Words) -> Decision:
        return pile(w, self)

    def findings(self, w: Words) -> list[str]:
        noun, where, count = w.of(self.pile), w.of(self.pile.dealt), len(self.effects)
        clear = count - self.verdicts.count("no clear difference")
        return [
            w(
                f"Each {noun} was dealt by chance: {where}. Of {count}, {clear} clearly change "
                f"that side's win rate, against an average {noun} there.",
                f"每种{noun}都是随机发到的：{where}。与该位置换成一般的{noun}相比，"
                f"{count} 种中有 {clear} 种确实影响本方胜率。",
            ),
            self._named(w, "higher", w("Best to get: ", "最有利的：")),
            self._named(w, "lower", w("Worst to get: ", "最不利的：")),
            ""
            if clear
            else w("More --games may tell them apart.", "增加 --games 或许能分出高下。"),
        ]

    def headline(self, w: Words) -> Chart:
        rows = [
            Row(
                w.of(self.pile.items[place]),
                self.effects[place],
                strong=self.verdicts[place] != "no clear difference",
            )
            for place in self.rated
        ]
        plot = Intervals("", w("More wins in 100 games", "每百局多赢的局数"), rows, "points", 0)
        caption = w(
            "Bars show how far luck could move a figure. A hollow marker may be luck.",
            "横线表示运气可能造成的误差。空心点可能只是运气。",
        )
        return Chart(
            "ratings",
            w("What each is worth: ", "各自的影响：") + w.of(self.pile.dealt),
            [plot] if rows else [],
            caption,
        )

    def tables(self, w: Words) -> list[Table]:
        rows = [
            [
                Cell(w.of(self.pile.items[place]), tone="strong"),
                w.cell(self.effects[place], "points", signed=True),
                Cell(f"{self.effects[place].games:,}"),
            ]
            for place in self.rated
        ]
        header = [
            w.title(self.pile),
            w("Effect, points", "影响（百分点）"),
            w("Times dealt", "发到次数"),
        ]
        return [Table(w("Ratings", "强度一览"), header, rows)]

    def reading_notes(self, w: Words) -> list[str]:
        return [
            w(
                "Only what chance dealt is counted, never who later won, drew or kept it, so an "
                "effect is a cause. Late in a game it may be worth more or less. For what it does "
                "to the game as a whole, `compare` a scenario without it.",
                "只统计随机发到的结果，不看此后是谁赢得、摸到或留着它，因此测得的是因果影响。"
                "它在对局后期的价值可能不同。"
                "要看它对整局游戏的影响，可用 compare 比较去掉它的方案。",
            )
        ]
