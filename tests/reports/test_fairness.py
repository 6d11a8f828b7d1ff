import numpy as np
import pytest

from reports.stats.estimates import wilson
from reports.stats.fairness import judge


def verdicts(*points, margin=0.02):
    shares = [[wilson(wins, sum(point)) for wins in point] for point in points]
    return judge(shares, [sum(point) for point in points], margin)


@pytest.mark.parametrize(
    ("wins", "verdict", "side"),
    [
        ((5000, 5000), "fair", None),
        ((50_500, 49_500), "fair", None),
        ((5400, 4600), "favours", 0),
        ((4600, 5400), "favours", 1),
        ((5150, 4850), "leans", 0),
        ((5250, 4750), "leans", 0),
        ((52, 48), "too close to call", None),
        ((0, 0), "too close to call", None),
        ((3350, 3330, 3320), "fair", None),
        ((3100, 3100, 3800), "favours", 2),
        ((3520, 3240, 3240), "leans", 0),
        ((35, 33, 32), "too close to call", None),
    ],
)
def test_verdicts(wins, verdict, side):
    (found,) = verdicts(wins)
    assert (found.verdict, found.side) == (verdict, side)


def test_one_weak_seat_of_three_is_the_witness():
    (found,) = verdicts((34_900, 34_800, 30_300))
    assert (found.verdict, found.side, found.witness) == ("favours", 0, 2)


def test_the_margin_moves_the_verdict():
    assert verdicts((5400, 4600), margin=0.05)[0].verdict == "fair"


@pytest.mark.parametrize("share", [0.5, 0.513, 0.526, 0.56])
def test_the_games_said_to_be_needed_settle_it(share):
    (first,) = verdicts((share * 200, (1 - share) * 200))
    games = first.games_needed
    (second,) = verdicts((share * games, (1 - share) * games))
    assert second.verdict == ("fair" if share < 0.52 else "favours")
    assert second.games_needed is None


@pytest.mark.parametrize(("sides", "points"), [(2, 1), (2, 20), (3, 1), (3, 20)])
def test_even_games_raise_a_false_alarm_in_about_one_study_in_twenty(sides, points):
    studies = np.random.default_rng(4).multinomial(1000, [1 / sides] * sides, (800, points))
    alarms = [any(each.side is not None for each in verdicts(*study.tolist())) for study in studies]
    assert 0.02 < np.mean(alarms) < 0.07
