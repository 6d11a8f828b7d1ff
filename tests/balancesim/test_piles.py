"""`strength --of`: cards, monsters and events, as chance deals them."""

import numpy as np
import polars as pl
import pytest

import balancesim
import made_up
from report_checks import check_report
from reports.inputs import PointGames
from reports.points import Point
from reports.studies.piles import pile_ratings
from scenarios.description import Pile
from simcore.build import COMPILED

compiled = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")


def test_intervals_hold_planted_effects():
    worth, deck = np.array([0, 0.06, -0.03, 0.02, 0]), np.repeat(range(5), [12, 2, 3, 1, 6])
    cards = [made_up.named(f"c{n}", f"C{n}", f"C{n}") for n in range(5)]
    pile = Pile.of_opening_hands(made_up.text("card", "牌"), cards, [(0, 3), (1, 3)])
    description = made_up.description().model_copy(update={"pile": pile})
    truth = [worth[card] - worth[deck[deck != card]].mean() for card in range(5)]
    held = []
    for seed in range(30):
        rng = np.random.default_rng(seed)
        dealt = rng.permuted(np.tile(deck, (3000, 1)), axis=1)[:, :6]
        wins = rng.random(3000) < 0.55 + worth[dealt] @ [1, 1, 1, -1, -1, -1]
        columns = {"winners": 2 - wins, **dict(zip(pile.columns, dealt.T, strict=True))}
        games = made_up.games(3000).with_columns(pl.DataFrame(columns))
        found = pile_ratings(Point(PointGames({}, description, games.lazy(), {}, {})))
        held += [not each.excludes(true) for each, true in zip(found, truth, strict=True)]
        assert found[1].low > 0
    assert 0.9 < np.mean(held) < 1


@compiled
def test_a_planted_card_is_the_best_to_start_with(cli):
    card = {"type": "trick", "text": "出牌阶段，对你使用。目标角色摸八张牌。", "copies": 2}
    settings = {f"cards.hoard.{key}": value for key, value in card.items()}
    result = balancesim.strength("3v3", of="牌", set=settings, games=4000, progress=False)
    best = result.json()["ratings"][0]
    assert (best["id"], best["verdict"]) == ("hoard", "higher")
    check_report(result._study)


@compiled
def test_a_planted_monster_is_the_best_to_meet(cli):
    prize = {"monsters.yeling.score": 40, "monsters.yeling.power": 0}
    found = balancesim.strength(
        "xiaoyaoyou", of="monsters", set=prize, games=10_000, progress=False
    )
    best = found.json()["ratings"][0]
    assert (best["id"], best["effect"]["low"] > 0.05) == (
        "yeling",
        True,
    )


@compiled
@pytest.mark.parametrize("kind", ["events", "cards"])
def test_the_other_piles_of_xiaoyaoyou_are_rated_and_replay(cli, kind):
    summary = cli("strength", "xiaoyaoyou", "--of", kind, "--games", 600, "--json").json()
    assert all(row["games"] > 20 for row in summary["ratings"])
    assert cli("replay", summary["out"], "--game", 3).code == 0
