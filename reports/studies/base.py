"""The parts of a report that differ from one study to another."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

from reports.charts import Chart
from reports.claims import Claim
from reports.document import Block, Decision, Table
from reports.inputs import StudyGames
from reports.points import Point, judge_points
from reports.sections.tables import points_table
from reports.stats.fairness import Fairness
from reports.stats.robustness import Robustness, robustness
from reports.words import Words
from scenarios.description import Parameter, Value

_ENOUGH_POINTS = 50  # beyond these, points differ only in their settings


class BaseStory(ABC):
    """A study's question, answer and evidence.

    The report adds the alerts, game health, the mode's own figures, the rules and the commands.
    It asks for words and charts only if some game is usable, and drops empty blocks.
    """

    # False where unequal bots meet: their skill would pass for a first-mover edge, and so on.
    shows_health = True
    judges_fun = False  # True: page one says so if the focus is dull

    def __init__(self, study: StudyGames) -> None:
        self.study = study
        self.points = [Point(source, number) for number, source in enumerate(study.points)]

    @cached_property
    def fairness(self) -> list[Fairness]:
        """For each point, judged together."""
        return judge_points(self.points, self.study.margin)

    @property
    def focus(self) -> Point:
        """The point whose health, rules and example games the report shows."""
        return next((point for point in self.points if point.usable), self.points[0])

    @cached_property
    def today_values(self) -> dict[str, Value]:
        """The scenario's own, of the settings that are varied. Format 1 kept only the defaults."""
        if "today" in self.study.details:
            return dict(self.study.details["today"])
        rules = self.points[0].description.parameters
        return {rule.id: rule.default for rule in rules if rule.id in self.points[0].settings}

    @cached_property
    def today(self) -> Point | None:
        """The point that is the scenario as it stands, if it has games."""
        return next((p for p in self.points if p.usable and p.settings == self.today_values), None)

    @cached_property
    def fixed_rules(self) -> dict[str, Parameter]:
        """Those that are the same at all its points."""
        varied = {key for point in self.points for key in point.settings}
        first, *others = (point.description.parameters for point in self.points[:_ENOUGH_POINTS])
        return {p.id: p for p in first if p.id not in varied and all(p in each for each in others)}

    def json(self) -> dict[str, Any]:
        """The study's own keys."""
        return {}

    def claims(self) -> list[Claim]:
        """The headline as `--robust` tests it, the most important first."""
        return []

    @cached_property
    def robustness(self) -> Robustness | None:
        """None without `--robust`."""
        if "robust" not in self.study.details:
            return None
        return robustness(self.study, self.points, self.usable_claims())

    def usable_claims(self) -> list[Claim]:
        return self.claims() if any(point.usable for point in self.points) else []

    @abstractmethod
    def question(self, w: Words) -> str: ...

    @abstractmethod
    def decision(self, w: Words) -> Decision: ...

    @abstractmethod
    def findings(self, w: Words) -> list[str]:
        """The answer, in a few sentences: what matters most first, and nothing idle."""

    @abstractmethod
    def headline(self, w: Words) -> Chart | None:
        """The one chart of page one."""

    def tables(self, w: Words) -> list[Table]:
        """What the terminal prints above the findings."""
        return [points_table(w, self.points, self.fairness)]

    def evidence(self, w: Words) -> list[Block]:
        return [*self.tables(w)]

    def reading_notes(self, w: Words) -> list[str]:
        """The study's own lines for "How to read this"."""
        return []
