import io
import itertools
import re
from dataclasses import replace
from xml.etree import ElementTree

import matplotlib
import pytest
from pypdf import PdfReader

import made_up
from report_checks import Page, check_report, pdf_pages, squeezed, terminal_text
from reports.charts import Chart, HeatMap, Histogram, Intervals, Row
from reports.document import Cell, Table
from reports.render.figures import draw, image
from reports.render.pdf import to_pdf
from reports.render.terminal import _fitted
from reports.report import Report
from reports.stats.estimates import wilson

NAMES = ["#let x", "$a$ $", "<script>", "=1+1", "[bold]", "\"q\" 'q' \\", "*a* _b_ -- @c"]
TITLE = " ".join(NAMES)


@pytest.fixture(scope="module")
def hostile():
    points = [made_up.point(30, {"seating": name}, title=TITLE) for name in NAMES]
    return Report(made_up.study(points))


def test_users_text_stays_text_in_the_pdf(hostile):
    pdf = hostile.pdf()
    first, *rest = map(squeezed, pdf_pages(pdf))
    assert PdfReader(io.BytesIO(pdf)).metadata.title == TITLE
    assert first.startswith(squeezed(TITLE))
    later = "".join(page.replace(squeezed(TITLE), "") for page in rest)
    assert all(squeezed(name) in later for name in NAMES)


@pytest.mark.parametrize("form", ["html", "html_snippet"])
def test_users_text_stays_text_in_html_and_nothing_is_fetched(hostile, form):
    page = Page(getattr(hostile, form)())
    assert {TITLE, *NAMES} <= {text.strip() for text in page.texts}
    assert not {"script", "link"} & {tag for tag, _ in page.elements}
    links = [
        v for _, found in page.elements for k, v in found.items() if k.endswith(("src", "href"))
    ]
    assert links
    assert all(link.startswith(("#", "data:")) for link in links)


def test_only_long_chinese_cells_may_break_between_any_two_characters():
    page = Report(made_up.study([made_up.point(30)])).html("zh")
    cells = re.findall(r'<td class="([^"]*)"[^>]*>([^<]*) ', page)
    wrapping = [len(text) for classes, text in cells if "prose" in classes]
    whole = [len(text) for classes, text in cells if "prose" not in classes]
    assert min(wrapping) > 10
    assert max(whole) <= 20


def test_users_text_stays_text_in_the_terminal(hostile):
    assert TITLE in terminal_text(hostile)


def test_users_text_stays_text_in_chart_files(hostile):
    figure = next(iter(hostile.figures().values()))
    assert image(figure, "png").startswith(b"\x89PNG")
    svg = ElementTree.fromstring(image(figure, "svg"))
    assert set(NAMES) <= {each.text for each in svg.iterfind(".//{*}text")}


def test_characters_that_cannot_be_drawn_do_not_lose_the_report():
    odd = "a😀\x1b[31m\ufeff\u0627\ue000"
    points = [made_up.point(30, {"seating": name}, title=odd) for name in (odd, "b")]
    report = Report(made_up.study(points))
    assert squeezed(pdf_pages(report.pdf())[0]).startswith("a[U+1F600][U+001B][31m")
    assert "😀" in report.html()
    assert "\x1b" not in terminal_text(report)


def test_pages_are_small_and_the_same_each_time():
    first, second = (Report(made_up.study([made_up.point(300)])) for _ in range(2))
    pdf, html = first.pdf("zh"), first.html("zh")
    assert (pdf, html) == (second.pdf("zh"), second.html("zh"))
    assert b"pdfaid:part>2<" in pdf
    assert max(len(pdf), len(html)) < 400_000


STUDIES = {
    "ten games": (lambda: [made_up.point(10, shares=(0.4, 0.3, 0.3))], "zh"),
    "no games": (lambda: [made_up.point(0)], "en"),
    "two knobs": (lambda: made_up.grid(40, tower_hp=[2, 4, 6], city_hp=[3, 6]), "en"),
    "three knobs with holes": (
        lambda: made_up.grid(
            40,
            where=lambda settings: settings["city_hp"] >= settings["tower_hp"],
            tower_hp=[2, 4],
            city_hp=[3, 6],
            seating=["rows", "ring"],
        ),
        "zh",
    ),
}


@pytest.mark.parametrize("case", STUDIES)
def test_page_one_has_the_question_and_the_answer(case):
    points, lang = STUDIES[case]
    assert check_report(made_up.study(points()), [lang]).findings(lang)


@pytest.mark.parametrize("rows", [8, 40])
def test_a_tall_chart_stays_on_page_one_and_the_findings_go_overleaf(rows):
    document = Report(made_up.study([made_up.point(30)])).document()
    answer = [f"Finding {n}. " + "It takes more than one line to say. " * 4 for n in range(8)]
    plot = Intervals("", "Wins", [Row(f"General {n}", wilson(n, 50)) for n in range(rows)], "rate")
    crowded = replace(
        document,
        summary=replace(document.summary, answer=answer),
        headline=Chart("tall", "A tall chart", [plot]),
    )
    first, second, *_ = pdf_pages(to_pdf(crowded))
    assert all(words in first for words in ("What to do", "A tall chart", f"General {rows - 1}"))
    assert re.findall(r"Finding (\d)", second) == list("01234567")


LONG = "A very long name for a general of the kingdom of Wei 魏国的一位名字很长的武将"
CROWDED = {
    "rows": Intervals(LONG, LONG, [Row(f"{n} {LONG}", wilson(n, 50)) for n in range(32)], "rate"),
    "matrix": HeatMap(LONG, LONG, LONG, [LONG] * 5, [LONG] * 5, [[0.5] * 5] * 5, "rate", 0.5),
    "grid": HeatMap(
        "",
        "x",
        "y",
        [*map(str, range(40))],
        [*map(str, range(40))],
        [range(40)] * 40,
        "minutes",
        contours=[20],
    ),
    "lengths": Histogram(LONG, "x", "y", [0, 1, 2], [0.4, 0.6], [(1.9, "median")], observed=[3]),
}


@pytest.mark.parametrize("case", CROWDED)
def test_labels_stay_inside_a_crowded_chart_and_apart(case):
    figure = draw(Chart("chart", LONG, [CROWDED[case]] * 2, LONG), titled=True)
    for axes in figure.axes:
        box = axes.get_tightbbox()
        assert figure.bbox.padded(1).contains(box.x0, box.y0)
        assert figure.bbox.padded(1).contains(box.x1, box.y1)
        for labels in (axes.get_xticklabels(), axes.get_yticklabels()):
            boxes = [each.get_window_extent() for each in labels if not each.get_rotation()]
            assert not any(a.overlaps(b) for a, b in itertools.pairwise(boxes))


def test_drawing_leaves_matplotlibs_settings_alone():
    matplotlib.rcParams["font.size"] = 10
    Report(made_up.study([made_up.point(30)])).figures()
    assert matplotlib.rcParams["font.size"] == 10


@pytest.mark.parametrize("marks", [(17, 21), (3, 4), (26, 28)])
def test_no_marks_line_runs_through_another_marks_label(marks):
    labelled = list(zip(marks, ["average 17", "1 in 10 over 21"], strict=True))
    plot = Histogram("", "x", "y", [*range(30)], [1 / 29] * 29, labelled)
    axes = draw(Chart("chart", "", [plot] * 2)).axes[0]
    for label, line in itertools.product(axes.texts, axes.lines):
        box, ends = label.get_window_extent().padded(-1), line.get_window_extent()
        assert not (box.x0 < ends.x0 < box.x1 and ends.y1 > box.y0)


@pytest.mark.filterwarnings("error")
def test_a_chart_has_the_glyphs_of_its_bands_key():
    plot = Intervals("胜率", "", [Row("红", wilson(5, 9))], "rate", band=(0, 1), band_label="公平")
    assert draw(Chart("chart", "", [plot])).axes[0].get_title("left") == "胜率（公平）"


def test_two_columns_of_prose_share_the_terminals_width():
    prose = Cell("some words " * 20)
    table = Table("", ["Before", "After"], [[prose, prose]], "ll")
    (fitted,) = _fitted(table, 100)
    before, after = (column.width for column in fitted.columns)
    assert abs(before - after) <= 1
