"""The rules that every report keeps, whatever its study."""

import io
import json
import re
from html.parser import HTMLParser

from pypdf import PdfReader
from rich.console import Console

from reports.document import is_empty
from reports.render.text import strings_in
from reports.report import Report

JARGON = re.compile(
    r"confidence|interval|significan|standard (error|deviation)|percentile|median|\bseed\b|--\w"
    r"|tower_hp|city_hp|置信|区间|显著|标准[差误]|分位|中位|种子"
)


def terminal_text(report, lang="en", width=100):
    console = Console(width=width, file=io.StringIO())
    console.print(report.summary(lang))
    return console.file.getvalue()


def pdf_pages(pdf):
    return [page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages]


class Page(HTMLParser):
    """An HTML page's elements and the text that a reader sees."""

    def __init__(self, source):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self.texts.append(data)


def squeezed(text):
    return re.sub(r"\s", "", text)


def check_words(study):
    """Everything but the pages, which are slow. Returns the report."""
    report = Report(study)
    assert len(report.points_table()) == len(study.points)
    for lang in ("en", "zh"):
        assert json.loads(json.dumps(report.json(lang), allow_nan=False))["findings"]
        document = report.document(lang)
        assert all(section.blocks for section in document.sections)
        assert not any(is_empty(block) for each in document.sections for block in each.blocks)
        names = [chart.name for chart in document.charts]
        assert len(set(names)) == len(names)
        for text in [*strings_in(document), terminal_text(report, lang)]:
            assert not re.search(r"\b(nan|inf|None)\b", text), text
        decision = document.summary.decision
        assert decision.advice
        for text in strings_in([decision, document.headline and document.headline.caption]):
            assert not JARGON.search(text), text
    return report


def check_report(study, langs=("en", "zh")):
    """Also sets the PDF and the HTML, and finds the decision and its chart on page one."""
    report = check_words(study)
    for lang in langs:
        document = report.document(lang)
        summary, headline = document.summary, document.headline
        first_page, second_page, *_ = map(squeezed, pdf_pages(report.pdf(lang)))
        decision = summary.decision
        page = Page(report.html(lang))
        assert squeezed(summary.question) in first_page
        assert all(squeezed(text) in first_page for text in (decision.advice, decision.risk))
        assert squeezed(summary.answer[0]) in second_page
        assert headline is None or squeezed(headline.title) in first_page
        assert {summary.question, *summary.answer} <= set(page.texts)
    return report
