"""A study's results in every form. Pages and charts import their libraries when first asked for."""

import importlib
import importlib.util
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import polars as pl

from reports import compose
from reports.document import Document
from reports.handout import handout
from reports.inputs import StudyGames
from reports.studies.base import BaseStory
from reports.words import Words
from scenarios.language import Lang, tr

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from rich.console import RenderableType

JSON_FORMAT = 1
REPORT_SUFFIXES = (".pdf", ".html", ".png")
CHART_FORMATS = ("png", "svg")


class ReportError(ValueError):
    """The report cannot be made as asked. The message says what would do."""


class Report:
    """Each figure is computed once, when it is first needed."""

    def __init__(self, study: StudyGames) -> None:
        self.study = study
        self.story = _story(study)
        self._documents: dict[Lang, Document] = {}

    def json(self, lang: Lang = "en") -> dict[str, Any]:
        study, story = self.study, self.story
        summary = compose.summary(story, _words(lang))
        robust = compose.robust_section(story, _words(lang))
        return {
            "format": JSON_FORMAT,
            "study": study.kind,
            "mode": study.points[0].description.mode.id,
            "seed": study.seed,
            "compiled": study.compiled,
            "out": study.folder,
            "digest": study.digest,
            "margin": study.margin,
            "partial": study.games_played < study.games_planned,
            "games_played": study.games_played,
            "points": [p.json(f) for p, f in zip(story.points, story.fairness, strict=True)],
            **story.json(),
            "robust": robust and robust.json(),
            "decision": summary.decision.json(),
            "findings": summary.alerts + summary.answer,
            "notices": summary.caveats,
        }

    def findings(self, lang: Lang = "en") -> list[str]:
        summary = compose.summary(self.story, _words(lang))
        return summary.alerts + summary.answer

    def summary(self, lang: Lang = "en") -> "RenderableType":
        from reports.render.terminal import TerminalSummary

        w = _words(lang)
        return TerminalSummary(
            compose.summary(self.story, w), compose.summary_tables(self.story, w)
        )

    def points_table(self) -> pl.DataFrame:
        from reports.frames import points_frame

        return points_frame(self.story.points, self.story.fairness)

    def document(self, lang: Lang = "en") -> Document:
        if lang not in self._documents:
            self._documents[lang] = compose.document(self.story, _words(lang))
        return self._documents[lang]

    def pdf(self, lang: Lang = "en") -> bytes:
        from reports.render.pdf import to_pdf

        return to_pdf(self.document(lang))

    def html(self, lang: Lang = "en") -> str:
        from reports.render.html import to_html

        return to_html(self.document(lang))

    def html_snippet(self, lang: Lang = "en") -> str:
        """Page one and the main tables, to show in a notebook."""
        from reports.render.html import to_snippet

        return to_snippet(self.document(lang), compose.summary_tables(self.story, _words(lang)))

    def figures(self, lang: Lang = "en") -> "dict[str, Figure]":
        """The charts by name, the headline first."""
        from reports.render.figures import draw

        return {chart.name: draw(chart, titled=True) for chart in self.document(lang).charts}


def handout_file(reports: Sequence[Report], lang: Lang, suffix: str) -> bytes:
    """One page of these studies' decisions; or, for ".png", a picture to post."""
    made = handout([report.story for report in reports], _words(lang), suffix == ".png")
    if suffix == ".html":
        from reports.render.html import handout_html

        return handout_html(made).encode()
    from reports.render.pdf import handout_pdf, handout_png

    return handout_png(made) if suffix == ".png" else handout_pdf(made)


def _words(lang: Lang) -> Words:
    if lang not in ("en", "zh"):
        raise ReportError(f"the language must be 'en' or 'zh', not {lang!r}")
    return Words(lang)


def _story(study: StudyGames) -> BaseStory:
    if not study.points:
        raise ReportError(tr("{} has no results to report yet: resume the run first", study.folder))
    kind = str(study.details.get("story", study.kind))
    name = f"reports.studies.{kind}"
    found = kind.isidentifier() and importlib.util.find_spec(name)
    story: type[BaseStory] | None = None
    if found:
        story = getattr(importlib.import_module(name), "Story", None)
    if story is None:
        raise ReportError(
            tr("this release cannot report a {!r} study: upgrade balancesim", study.kind)
        )
    return story(study)
