"""Page one, on made-up games whose right answer is known."""

import pytest

import made_up
from report_checks import check_words
from reports.points import Point
from reports.stats.gains import best_gain, gauges


def decision(points, lang="en", **fields):
    return check_words(made_up.study(points, **fields)).json(lang)["decision"]


def sweep(shares, games=4000, today=6):
    points = [
        made_up.point(games, {"tower_hp": hp}, shares=(red, 1 - red), noise=hp)
        for hp, red in shares.items()
    ]
    return decision(points, details={"today": {"tower_hp": today}})


def test_the_fairest_value_is_advised_with_its_before_and_after():
    found = sweep({2: 0.40, 4: 0.50, 6: 0.62})
    assert found["advice"].startswith("Change Tower HP from 6 to 4: it is fairer.")
    assert found["settings"] == [{"label": "Tower HP", "value": "4", "was": "6"}]
    before, after = (int(each[:2]) for each in found["figures"][0]["figure"].split(" → "))
    assert (before, after) == (pytest.approx(62, abs=2), pytest.approx(50, abs=2))
    assert found["sure"].startswith("Sure.")


def test_todays_value_is_kept_when_it_is_the_best():
    found = sweep({2: 0.40, 4: 0.50, 6: 0.62}, today=4)
    assert found["advice"].startswith("Keep the rules as they are")
    assert found["settings"] == []


def test_a_few_games_advise_nothing_and_say_so():
    found = sweep({4: 0.50, 6: 0.56}, games=60)
    assert found["settings"] == []
    assert found["sure"].startswith("Not sure yet.")


def test_luck_alone_is_seldom_advised():
    def is_advised(seed):
        points = [
            Point(made_up.point(400, shares=(0.58, 0.42), noise=10 * seed + n), n) for n in range(6)
        ]
        by = gauges(points, 0.02, with_fun=False)
        return best_gain(points[0], points[1:], by, among=5) is not None

    assert sum(map(is_advised, range(40))) <= 3


@pytest.mark.parametrize(("red", "words"), [(0.5, "Play it as it is"), (0.62, "Red")])
def test_one_run_says_whether_anything_is_amiss(red, words):
    found = decision([made_up.point(20_000, shares=(red, 1 - red))])
    assert words in found["advice"]
    assert found["sure"].startswith("Sure.")
