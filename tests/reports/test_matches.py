import numpy as np
import polars as pl
import pytest

import made_up
from reports.points import Point
from reports.stats import matches
from reports.stats.matches import record, standings


def point(winners, broken=()):
    table = pl.DataFrame({"winners": winners}).with_row_index("game")
    reason = -pl.col("game").is_in(list(broken)).cast(pl.Int32)
    return Point(made_up.point(table=table.with_columns(reason=reason, first_mover=0)))


def match(deals, edge, seed):
    """The deal mostly decides who wins, so a pair's two games are far from independent."""
    rng = np.random.default_rng(seed)
    luck = np.where(rng.random((2, deals)) < 0.8, rng.random(deals), rng.random((2, deals)))
    winners = np.where(luck < [[0.55 + edge], [0.55 - edge]], 1, 2)
    return record([(point(winners[0]), 0), (point(winners[1]), 1)])


def test_intervals_cover_and_gain_from_the_pairing():
    scores = [match(300, 0.03, seed).score for seed in range(150)]
    assert 0.92 <= np.mean([each.low <= 0.53 <= each.high for each in scores]) <= 0.99
    unpaired = 1.96 * 0.5 / 600**0.5
    assert np.mean([each.half_width for each in scores]) < 0.75 * unpaired


def test_draws_are_shown_and_do_not_make_equal_bots_unequal():
    winners = [0, 1, 2, 0] * 100
    found = record([(point(winners), 0), (point(winners), 1)])
    assert (found.wins.value, found.draws.value, found.score.value) == (0.25, 0.5, 0.5)
    assert standings([found]) == ["no clear difference"]


@pytest.mark.parametrize("block", [2, 100])
def test_a_deal_counts_only_if_it_is_whole(monkeypatch, block):
    monkeypatch.setattr(matches, "BLOCK_GAMES", block)
    found = record([(point([1, 1, 2, 1, 1]), 0), (point([2, 0, 2, 2], broken=[1]), 1)])
    assert (found.wins.games, found.wins.value) == (3, 5 / 6)
