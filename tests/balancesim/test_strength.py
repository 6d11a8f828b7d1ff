import pytest

import balancesim
from duel_mode import HP_WORTH, YIJI_WORTH
from report_checks import check_report, check_words
from simcore.build import COMPILED


def rating(summary, member):
    return next(row for row in summary["ratings"] if row["id"] == member)


def test_the_outlier_is_found_and_the_right_mend_named(duel):
    summary = duel("strength", "--games", 4000, "--mend", 1).json()
    guojia = rating(summary, "guojia")
    assert guojia["verdict"] == "too strong"
    assert guojia["effect"]["value"] == pytest.approx(YIJI_WORTH - HP_WORTH, abs=0.035)
    [case] = summary["mends"]
    assert [mend["settings"] for mend in case["tried"]] == [
        {"generals.guojia.hp": 2},
        {"generals.guojia.mute": "tiandu"},
        {"generals.guojia.mute": "yiji"},
    ]
    assert case["nearest"] == {"generals.guojia.mute": "yiji"}
    assert case["unmended"] != guojia["effect"], "the mends are judged on fresh games"
    assert summary["games_played"] == 5 * 4000
    check_report(balancesim.load(summary["out"])._study)


def test_a_mend_that_cannot_be_played_is_left_out(duel):
    frail = ("--set", "generals.guojia.hp=1")
    others = [f"--set=generals.{name}.hp=1" for name in ("caocao", "zhaoyun", "lvbu", "machao")]
    summary = duel("strength", *frail, *others, "--games", 2000, "--mend", 1).json()
    assert [list(mend["settings"]) for mend in summary["mends"][0]["tried"]] == [
        ["generals.guojia.mute"]
    ] * 2


@pytest.mark.parametrize("preset", ["dota", "3v3", "xiaoyaoyou"])
def test_a_few_games_rate_nobody(preset):
    result = balancesim.strength(preset, games=3, jobs=1, robust=True)
    assert all(row["effect"]["value"] is None for row in result.json()["ratings"])
    assert result.json()["robust"]["claims"] == []
    check_words(result._study)


@pytest.mark.skipif(not COMPILED, reason="plays 6,000 real games")
def test_three_more_hp_makes_a_real_general_clearly_stronger():
    def effect(settings):
        result = balancesim.strength("3v3", set=settings, games=3000, mend=0, jobs=1)
        return rating(result.json(), "zhaoyun")["effect"]

    assert effect({"generals.zhaoyun.hp": 7})["low"] > effect({})["high"]
