"""One scenario: is it fair, how long does it take, how does it end?"""

from reports.charts import Chart
from reports.claims import Claim
from reports.decisions.run import decide, faults_chart
from reports.document import Block, Decision, Table
from reports.sections import findings, plots, tables
from reports.sections.claims import point_claims
from reports.sections.fun import fun_finding, is_dull
from reports.studies.base import BaseStory
from reports.words import Words


class Story(BaseStory):
    def claims(self) -> list[Claim]:
        return point_claims(self.focus, self.fairness[0], self.study.margin)

    def question(self, w: Words) -> str:
        return w(
            "Is it fair, how long does it take, and how does it end?",
            "这套规则公平吗？一局要多久？如何结束？",
        )

    def decision(self, w: Words) -> Decision:
        return decide(w, self.focus, self.fairness[0])

    def findings(self, w: Words) -> list[str]:
        point, fairness = self.focus, self.fairness[0]
        ranked = [
            findings.fairness_finding(w, point, fairness, self.study.margin),
            fun_finding(w, point),
        ]
        if self._is_only_dull:
            ranked.reverse()
        ending = findings.ending_finding(w, point) * (len(point.reasons) > 1)
        return [*ranked, findings.length_finding(w, point), ending]

    def headline(self, w: Words) -> Chart:
        overview = plots.overview_chart(w, self.focus, self.study.margin)
        return faults_chart(w, self.focus) if self._is_only_dull else overview

    @property
    def _is_only_dull(self) -> bool:
        return is_dull(self.focus) and self.fairness[0].verdict != "favours"

    def tables(self, w: Words) -> list[Table]:
        return [tables.results_table(w, self.focus), tables.lengths_table(w, self.focus)]

    def evidence(self, w: Words) -> list[Block]:
        overview = [plots.overview_chart(w, self.focus, self.study.margin)] * self._is_only_dull
        return [*overview, *self.tables(w), tables.endings_table(w, self.focus)]
