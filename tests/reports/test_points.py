import polars as pl
import pytest

import made_up
from reports.columns import export_frame
from reports.points import Point
from reports.precision import widest_half_width
from reports.report import Report


def table(**columns):
    size = len(next(iter(columns.values())))
    given = [pl.Series(name, values, pl.Int32) for name, values in columns.items()]
    return made_up.games(size, shares=(0.4, 0.3, 0.3)).with_columns(given)


def three_sided(**columns):
    return made_up.point(table=table(**columns), shares=(0.4, 0.3, 0.3))


def point_json(source):
    return Report(made_up.study([source])).json()["points"][0]


def test_shared_wins_are_split_and_the_rates_add_up_to_one():
    found = point_json(three_sided(winners=[1, 3, 7, 0]))
    rates = [found["win_rate"][f"seat{n}"]["value"] for n in (1, 2, 3)]
    assert rates == pytest.approx([11 / 24, 5 / 24, 2 / 24])
    assert found["draw_rate"]["value"] == 0.25
    assert found["fairness"]["share"]["seat1"]["value"] == pytest.approx(11 / 18)


def test_a_broken_game_is_counted_and_named_but_not_scored():
    report = Report(made_up.study([made_up.point(100, broken=[7])]))
    found = report.json()["points"][0]
    assert (found["games"], found["errors"], found["reasons"]) == (100, 1, {"city_destroyed": 99})
    assert found["draw_rate"]["value"] == 0
    assert found["examples"]["shortest"] != 7
    assert "game 7 (an illegal choice)" in report.findings()[0]


def test_lengths_follow_the_clock():
    turns = [40, 4, 20, 400, 8]
    found = point_json(three_sided(turns=turns, actions=[15] * 5, responses=[30] * 5))
    assert found["minutes"]["value"] == pytest.approx(sum(turns) / 5 / 4 + 4)
    assert [found["minutes"][key] for key in ("p10", "p50", "p90")] == [5, 9, 104]
    assert found["examples"] == {"typical": 2, "shortest": 1, "longest": 3}


def test_health_figures():
    point = Point(
        three_sided(
            winners=[1, 2, 3, 4, 0],
            reason=[0, 0, 0, 0, 1],
            first_mover=[0, 1, 1, 0, 0],
            first_blood=[0, -1, 2, 2, 1],
            halfway_leader=[1, 1, 0, -1, 0],
            turns=[30] * 5,
            turns_sat_out=[10] * 5,
        )
    )
    expected = {
        "first_mover_win_rate": 2.5 / 4,
        "first_blood_win_rate": 2 / 3,
        "comeback_rate": 1 / 3,
        "stall_rate": 1 / 5,
        "sat_out_share": 1 / 4,
    }
    assert {key: point[key].value for key in expected} == pytest.approx(expected)
    assert [each.id for each in point.never_used] == ["skill.yiji"]


def test_a_modes_own_columns_are_measured_by_their_kind():
    found = point_json(
        three_sided(
            winners=[1, 2, 2, 4],
            first_pick=[0, 0, 1, -1],
            kills=[1, 2, 3, 6],
            upset=[0, 0, 0, 1],
            fall_a=[0, 5, 9, 0],
            dragon=[0, 1, 2, 2],
        )
    )
    expected = {"kills": 3, "upset": 0.25, "fall_a": 0.5, "dragon": 2 / 3}
    assert {key: found["columns"][key]["value"] for key in expected} == pytest.approx(expected)
    assert found["first_pick_win_rate"]["value"] == pytest.approx(2 / 3)


def test_figures_do_not_depend_on_the_shards_or_the_integer_types(tmp_path):
    games = made_up.games(3000, rounds=20, shared=0.2, draws=0.1)
    narrow = games.cast(
        {"winners": pl.UInt8, "reason": pl.Int8, "rounds": pl.Int8, "turns": pl.Int16}
    )
    for start in range(0, 3000, 700):
        narrow.slice(start, 700).write_parquet(tmp_path / f"{start:05}.parquet")
    scanned = made_up.point(table=pl.scan_parquet(tmp_path / "*.parquet"))
    assert point_json(scanned) == point_json(made_up.point(table=games))


def test_an_export_names_things_and_leaves_a_broken_game_blank():
    source = three_sided(
        winners=[3, 0, 0], reason=[0, 1, -1], slot0=[2, -1, 0], first_pick=[2, 0, 0]
    )
    rows = export_frame(source).collect()
    assert rows["winner"].to_list() == ["seat1+seat2", "draw", None]
    assert rows["reason"].to_list() == ["city_destroyed", "max_rounds", "error"]
    assert rows["slot0"].to_list() == ["g2", None, None]
    assert rows["first_pick"].to_list() == ["seat3", "seat1", None]
    assert set(rows.drop("game", "reason").row(2)) == {None}


@pytest.mark.parametrize(("games", "half_width"), [(0, 0.5), (10_000, 0.0098)])
def test_precision_is_the_widest_win_rates(games, half_width):
    point = made_up.point(games, shares=(0.5, 0.45, 0.05))
    assert widest_half_width(point.games, point.description) == pytest.approx(half_width, abs=1e-4)
