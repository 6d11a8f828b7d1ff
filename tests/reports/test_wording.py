"""Sentences and labels that must read well, and claim no more than the games show."""

import itertools
import re
from dataclasses import replace

import polars as pl
import pytest

import made_up
from report_checks import pdf_pages
from reports.charts import Chart, Intervals, Lines, Row, Series
from reports.document import Bullets, Table
from reports.points import Point
from reports.render.figures import draw
from reports.render.text import strings_in
from reports.render.wrapping import CELLS_AN_INCH, wrapped
from reports.report import Report
from reports.stats.estimates import Estimate, around, wilson
from reports.words import Words


def blocks(points, kind):
    sections = Report(made_up.study(points)).document("en").sections
    return {b.title: b for each in sections for b in each.blocks if isinstance(b, kind)}


@pytest.mark.parametrize(("capped", "marked"), [(1, False), (9, False), (10, True)])
def test_rare_capped_games_are_told_of_but_put_no_mark_on_the_means(capped, marked):
    table = made_up.games(2000).with_columns(reason=(pl.col("game") < capped).cast(pl.Int32))
    points = [made_up.point(table=table, settings={"tower_hp": hp}) for hp in (4, 6)]
    for shown in (points[:1], points):
        text = " ".join(strings_in(Report(made_up.study(shown)).document("en")))
        assert f"The round cap stopped {capped * len(shown)} game" in text
        assert ("≥" in text) == ("lower bound" in text) == marked


def test_a_count_that_was_never_seen_is_not_said_to_be_impossible():
    point = Point(made_up.point(table=made_up.games(20).with_columns(lead_changes=0)))
    assert Words("en").estimate(point["lead_changes"], "count") == "0.0 (0.0–0.5)"


@pytest.mark.parametrize(
    ("estimate", "unit", "printed"),
    [
        (wilson(13, 24), "rate", "54% (35–73%)"),
        (wilson(5012, 10_000), "rate", "50.1% (49.1–51.1%)"),
        (wilson(1, 100), "rate", "1.0% (0.0–5.5%)"),
        (Estimate(61.234, 52.1, 70.4), "minutes", "61 minutes (52–71)"),
        (Estimate(61.234, 60.81, 61.66), "minutes", "61.2 minutes (60.8–61.7)"),
        (Estimate(1.2345, 0.71, 1.76), "count", "1.2 (0.7–1.8)"),
        (Estimate(0.0037, -0.095, 0.103), "points", "0 points (−10 to 11)"),
        (Estimate(0.0037, 0.0031, 0.0043), "points", "0.37 points (0.31–0.43)"),
        (Estimate(0.05, 0.0003, 0.0997), "points", "5 points (0.03–10)"),
    ],
)
def test_a_figure_has_only_the_digits_that_its_interval_supports(estimate, unit, printed):
    assert Words("en").estimate(estimate, unit) == printed


def test_charts_print_no_more_digits_than_tables():
    rows = [Row("", wilson(11, 21))]
    (axes,) = draw(Chart("c", "", [Intervals("", "", rows, "rate")])).axes
    assert [text.get_text() for text in axes.texts] == ["52%"]
    for games, digits in ((20, 0), (5000, 1)):
        report = Report(made_up.study(made_up.grid(games, tower_hp=[2, 4], city_hp=[1, 2])))
        assert [plot.digits for plot in report.document().headline.plots] == [digits] * 2


def test_a_long_label_has_room_to_spare_at_the_edge():
    rows = [Row("Tower HP = 2, City HP = 3", around(30, 1, 100))]
    figure = draw(Chart("c", "", [Intervals("", "", rows, "minutes")]))
    (label,) = figure.axes[0].get_yticklabels()
    assert label.get_window_extent().x0 / figure.dpi > 0.06


def test_a_rates_band_stays_between_none_and_all():
    series = Series("", [around(0.9, 0.2, 50), around(0.1, 0.2, 50)])
    (axes,) = draw(Chart("c", "", [Lines("", "", [1.0, 2.0], [series], "rate")])).axes
    assert tuple(axes.dataLim.intervaly) == (0, 1)


@pytest.mark.parametrize(
    ("text", "cells", "lines"),
    [
        ("Tower HP = 3, City HP = 5", 23, ["Tower HP = 3,", "City HP = 5"]),
        ("塔的体力 = 3，城的体力 = 5", 23, ["塔的体力 = 3，", "城的体力 = 5"]),
        ("平均用时（分钟，估计）", 20, ["平均用时（分钟，", "估计）"]),
        ("先手均衡时先选方。", 16, ["先手均衡时先选", "方。"]),
        ("Rounds to regroup = 12", 20, ["Rounds to", "regroup = 12"]),
        ("x" * 30, 10, ["x" * 10, "x" * 10 + "…"]),
        ("Short, and whole", 23, ["Short, and whole"]),
        ("", 10, [""]),
    ],
)
def test_labels_break_between_phrases(text, cells, lines):
    assert wrapped(text, cells / CELLS_AN_INCH, 2).split("\n") == lines


def test_a_pdf_keeps_an_interval_on_one_line():
    title = " ".join(f"{'胜' * count}（16.8～68.8%）" for count in range(1, 16))
    page = pdf_pages(Report(made_up.study([made_up.point(30, title=title)])).pdf("zh"))[0]
    assert page.count("16.8～68.8%") >= 15


def test_a_sides_number_does_not_run_into_its_rate():
    report = Report(made_up.study([made_up.point(50, shares=(0.2, 0.4, 0.4))]))
    assert re.fullmatch(r"Seat \d wins", report.json()["decision"]["figures"][0]["label"])


def test_the_clock_follows_every_line_about_bots():
    first, second = made_up.grid(20, tower_hp=[4, 6])
    other = second.description.model_copy(update={"bots": {"red": "naive", "blue": "naive"}})
    lines = blocks([first, replace(second, description=other)], Bullets)["Bots and clock"].items
    assert ["clock" in line for line in lines] == [False, False, True]


def test_many_seatings_of_bots_are_left_to_the_table():
    points = []
    for red, blue in itertools.permutations(["scripted", "naive", "random"], 2):
        point = made_up.point(20, {"bots.red": red, "bots.blue": blue})
        seated = point.description.model_copy(update={"bots": {"red": red, "blue": blue}})
        points.append(replace(point, description=seated))
    assert len(blocks(points[:4], Bullets)["Bots and clock"].items) == 5
    assert blocks(points, Bullets)["Bots and clock"].items[0].startswith("The table of variants")


def test_a_rules_meaning_is_a_sentence():
    point = made_up.point(20)
    bare = {"meaning": made_up.text("cards in hand", "手牌数")}
    rules = [each.model_copy(update=bare) for each in point.description.parameters]
    point = replace(point, description=point.description.model_copy(update={"parameters": rules}))
    assert {row[-1].text for row in blocks([point], Table)["Rules used"].rows} == {"Cards in hand."}
