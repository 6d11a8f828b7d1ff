from pathlib import Path

import pytest
from matplotlib.image import imread

import balancesim
from report_checks import Page, pdf_pages, squeezed
from reports.decisions.parts import settings_of
from reports.points import Point
from reports.words import Words
from simcore.build import COMPILED

ODD = "#let $x$ <script>*a*"


@pytest.fixture
def runs(cli):
    """Sweeps of two tables, which differ in their goal."""
    for name, goal in (("small", 20), ("large", 40)):
        settings = ["--set", f"goal={goal}", "--set", f"title={ODD}"]
        sweep = ["--vary", "head_start=0,6", "--games", 400, "--jobs", 1, "--out", name]
        assert cli("sweep", "dice.toml", *settings, *sweep).code == 0
    return ["small", "large"]


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_brief_of_two_studies_is_one_page_with_both_decisions(cli, runs, lang):
    for to in ("both.pdf", "both.html"):
        assert cli("report", *runs, "--brief", "--to", to, "--lang", lang).code == 0
    (page,) = map(squeezed, pdf_pages(Path("both.pdf").read_bytes()))
    html = Page(Path("both.html").read_text("utf-8"))
    for run in runs:
        advice = cli("report", run, "--json", "--lang", lang).json()["decision"]["advice"]
        assert squeezed(advice) in page
        assert advice in html.texts
    assert all(words in page for words in ("=20", "=40", squeezed(ODD)))
    assert "script" not in {tag for tag, _ in html.elements}


def test_several_runs_need_a_brief(cli, runs):
    refused = cli("report", *runs, "--to", "both.pdf")
    assert (refused.code, "--brief" in refused.err) == (2, True)


def test_a_picture_is_as_wide_as_a_phone_and_replaces_only_its_own_kind(cli, runs):
    for run in runs:
        assert cli("report", run, "--to", "card.png").code == 0
    height, width, _ = imread("card.png").shape
    assert width == 1080 < height < 4 * width
    edited = Path("card.png").read_bytes() + b"\0"
    Path("card.png").write_bytes(edited)
    assert cli("report", "small", "--to", "card.png").code == 2
    assert Path("card.png").read_bytes() == edited


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
def test_a_typed_generals_card_stands_beside_its_verdict():
    text = "锁定技，摸牌阶段，你额外摸五张牌。"
    Path("mine.toml").write_text(
        f'extends = "3v3"\n[rules]\ndrafter = "random"\n[skills.tanlan]\nname_zh = "贪婪"\n'
        f'text = "{text}"\n[generals.zhouchu]\nname_zh = "周处"\nkingdom = "wu"\nsex = "male"\n'
        'hp = 5\nskills = ["tanlan"]\n',
        encoding="utf-8",
    )
    result = balancesim.strength("mine.toml", games=1500, mend=0, audit=0, jobs=1, lang="zh")
    (page,) = map(squeezed, pdf_pages(result.report("card.pdf", brief=True).read_bytes()))
    assert all(words in page for words in ("周处", "贪婪", text, "过强"))


def test_the_settings_to_play_with_leave_out_nothing_of_the_advised_scenario():
    short = {"max_rounds": 1, "generals.guojia.hp": 4}
    result = balancesim.compare("dota", "dota-evening", set=short, games=2, jobs=1)
    dota, evening = (Point(each) for each in result._study.points)
    adopted = {each.label: each.value for each in settings_of(Words("en"), evening, dota, {})}
    assert adopted == {
        "Tower HP": "1",
        "Respawn rounds": "1",
        "Blue 1: Starting cards": "6",
        "Rally": "After a character returns to play, that character draws two cards.",
        "Toll": "When a character dies, all allied cities each lose 1 HP.",
    }
    undone = {each.label: each.value for each in settings_of(Words("en"), dota, evening, {})}
    assert undone.keys() == adopted.keys()
    assert undone["Toll"] == undone["Blue 1: Starting cards"] == "Leave this out"


@pytest.mark.parametrize("to", ["card.png", "card.pdf", "card.html"])
def test_a_study_that_changes_no_setting_has_a_handout(cli, to):
    cli("run", "dice.toml", "--games", 50, "--jobs", 1, "--out", "plain")
    assert cli("report", "plain", "--brief", "--to", to).code == 0
    assert Path(to).stat().st_size > 5_000
