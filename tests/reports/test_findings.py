import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.console import Console

import made_up
from report_checks import check_words, terminal_text
from reports.document import Command, Table
from reports.report import Report, ReportError
from reports.stats.estimates import Estimate
from reports.words import Words


def said(points, lang="en", **fields):
    return " ".join(Report(made_up.study(points, **fields)).findings(lang))


def blocks(report, kind):
    sections = report.document().sections
    return [block for each in sections for block in each.blocks if isinstance(block, kind)]


def test_a_lead_is_claimed_only_with_the_games_to_show_it():
    few, many = (made_up.point(games, shares=(0.55, 0.45)) for games in (40, 20_000))
    assert said([few]).startswith("Too close to call")
    assert "would settle" in said([few])
    assert said([many]).startswith("Favours Red")
    assert said([many], "zh").startswith("红方占优")


def test_a_weak_third_seat_is_not_blamed_on_the_first():
    point = made_up.point(100_000, shares=(0.348, 0.348, 0.304))
    assert said([point]).startswith("Unfair to Seat 3")


def test_capped_games_make_the_mean_a_lower_bound():
    assert "lower bound" in said([made_up.point(200, draws=0.1)])
    assert "lower bound" not in said([made_up.point(200)])


def test_a_partial_run_says_so():
    assert "Partial run: 50 of 200" in said([made_up.point(50)], games_planned=200)
    assert "Partial" not in said([made_up.point(50)])


def test_a_sweep_says_what_each_knob_is_worth():
    grid = made_up.grid(2000, tower_hp=[2, 4, 6], respawn_rounds=[3, 6], seating=["ring", "rows"])
    findings = Report(made_up.study(grid)).findings()
    # A round of the made-up games takes 178 seconds.
    assert findings[0].startswith("Raising “Tower HP” by 1 adds 5.9 minutes")
    assert findings[1].startswith("Changing “Seating” from “ring” to “rows” saves ")
    assert not any(finding.startswith("Raising “Rounds to regroup”") for finding in findings)


def curve(lengths, games=500):
    return [made_up.point(games, {"city_hp": n}, rounds=x, noise=n) for n, x in lengths.items()]


def test_a_knob_that_rises_and_falls_is_not_said_to_do_nothing():
    text = said(curve({0: 20, 1: 30, 2: 20}))
    assert re.search(r"it rises from 0 to 1, \+.*it falls from 1 to 2, −", text)


def test_a_curve_gets_no_slope_but_its_steep_and_flat_stretches():
    points = curve(dict(enumerate([50, 31.4, 24, 20.6, 18.6, 17.5, 16.5], 2)), 3000)
    report = Report(made_up.study(points))
    finding = report.findings()[0]
    assert re.search(r"steep from 2 to 3, −5\d\.\d minutes.*flatter from [56] to 8, −", finding)
    assert "by 1" not in finding
    assert "变化急的是由 2 加到 3" in report.findings("zh")[0]
    effect = report.json()["effects"][0]
    assert effect["bent"]
    assert sum(each["value"] for each in effect["stretches"]) == pytest.approx(-99, abs=1.5)
    table = next(each for each in blocks(report, Table) if each.title == "What each knob is worth")
    assert [row[1].text[:2] for row in table.rows[:2]] == ["cu", "−5"]


@pytest.mark.parametrize(
    ("lengths", "bent"),
    [
        ({n: 20 + 3 * n for n in (0, 1, 2, 7)}, False),
        (dict.fromkeys(range(5), 20), False),
        ({n: 20 + 4 * n + n * n / 3 for n in range(9)}, True),
        ({n: 20 + 2 * n + 3 * (n > 6) for n in range(14)}, True),
        ({n: 20 + n for n in range(42)}, False),
        ({n: 20 + min(n, 20) for n in range(45)}, True),
    ],
)
def test_a_slope_is_given_only_where_a_line_fits(lengths, bent):
    finding = Report(made_up.study(curve(lengths))).findings()[0]
    assert ("along a curve" in finding, "by 1 " in finding) == (bent, not bent)


def test_two_levels_give_their_difference_and_no_slope():
    assert "Raising “City HP” from 3 to 6 saves 3" in said(curve({3: 32, 6: 20}))


def test_a_shortest_variant_that_luck_may_have_chosen_is_not_alone():
    assert "Others about as short: 1; as long: 0." in said(curve({1: 20, 2: 20, 3: 40}))
    assert "about as" not in said(curve({1: 20, 2: 30, 3: 40}))


def test_a_small_knob_is_not_stretched_beyond_its_range():
    points = [made_up.point(9000, {"slips": x}, rounds=20 + 50 * x) for x in (0, 0.1, 0.2)]
    assert "Raising “slips” by 0.1 adds 14." in said(points)


@given(st.floats(-50, 50), st.floats(1e-3, 9))
def test_a_printed_interval_holds_the_exact_one(value, half):
    printed = Words("en").interval(Estimate(value, value - half, value + half), "minutes", True)
    low, high = (float(end.replace("−", "-")) for end in printed.split(" to "))
    assert low - 1e-6 <= value - half < value + half <= high + 1e-6


def test_rounding_never_turns_seldom_into_never():
    percent = Words("en").percent
    assert [percent(p) for p in (0, 1e-5, 1 - 1e-5, 1)] == ["0.0%", "<0.1%", ">99.9%", "100.0%"]


def test_changed_rules_are_highlighted_and_assumed_ones_marked():
    report = Report(made_up.study([made_up.point(20, {"city_hp": 7})]))
    (rules,) = [table for table in blocks(report, Table) if table.title == "Rules used"]
    assert [rules.rows[index][0].text for index in rules.highlight] == ["City HP"]
    assert [row[2].text for row in rules.rows] == ["assumed", "assumed", "rule text", "assumed"]


def test_commands_can_be_pasted():
    command = ["sweep", "toy", "--where", "a>=b"]
    report = Report(
        made_up.study(made_up.grid(20, tower_hp=[2, 6]), command=command, folder="my runs")
    )
    repeat, typical, *_ = (each.line for each in blocks(report, Command))
    assert repeat == 'balancesim sweep toy --where "a>=b"'
    assert typical.startswith('balancesim replay "my runs" --point 1 --game ')


def test_a_narrow_terminal_keeps_a_command_on_one_line():
    study = made_up.study([made_up.point(50)], games_planned=200, folder="runs/" + "long " * 12)
    console = Console(width=40, file=io.StringIO())
    console.print(Report(study).summary(), crop=False)
    assert f'  balancesim resume "{study.folder}"' in console.file.getvalue().splitlines()


@pytest.mark.parametrize("width", [50, 80, 200])
def test_the_terminal_never_cuts_a_figure(width):
    options = {"shares": (0.4, 0.3, 0.3), "draws": 0.05}
    grid = made_up.grid(200, options=options, tower_hp=[2, 6], seating=["rows", "ring"])
    report = Report(made_up.study(grid))
    text = terminal_text(report, width=width)
    for point in report.story.points:
        assert Words("en").interval(point["win_rate.seat3"], "rate") in text
    assert len(text.splitlines()) < 120


AWKWARD = {
    "no games": lambda: [made_up.point(0)],
    "one game": lambda: [made_up.point(1)],
    "all broken": lambda: [made_up.point(2, broken=[0, 1])],
    "all drawn": lambda: [made_up.point(30, draws=1)],
    "a sweep of no games": lambda: made_up.grid(0, tower_hp=[2, 4]),
    "a sweep of single games": lambda: made_up.grid(1, tower_hp=[2, 4], city_hp=[1, 2]),
    "a sweep of draws": lambda: made_up.grid(9, options={"draws": 1}, tower_hp=[2, 4]),
    "a sweep just begun": lambda: made_up.grid(9, tower_hp=[2]) + made_up.grid(0, tower_hp=[4, 6]),
    "a sweep half done": lambda: made_up.grid(9, tower_hp=[2, 3]) + made_up.grid(0, tower_hp=[4]),
    "mixed values": lambda: [made_up.point(9, {"x": x}) for x in (None, True, "a", ["b"], 2)],
}


@pytest.mark.parametrize("case", AWKWARD)
def test_awkward_studies_still_have_words_and_charts(case):
    report = check_words(made_up.study(AWKWARD[case]()))
    assert bool(report.figures()) == any(point.usable for point in report.story.points)


def test_an_unknown_study_or_language_is_refused():
    with pytest.raises(ReportError, match="upgrade"):
        Report(made_up.study([made_up.point(5)], kind="../future"))
    with pytest.raises(ReportError, match="'en' or 'zh'"):
        Report(made_up.study([made_up.point(5)])).findings("fr")


def test_json_and_the_terminal_import_no_heavy_library():
    script = (
        "import sys, made_up, rich; from reports.report import Report;"
        "report = Report(made_up.study(made_up.grid(100, tower_hp=[2, 4])));"
        "report.json(); rich.print(report.summary());"
        "sys.exit(sorted({'matplotlib', 'typst', 'scipy', 'fontTools'} & set(sys.modules)) or 0)"
    )
    folder = Path(made_up.__file__).parent
    done = subprocess.run([sys.executable, "-c", script], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr
