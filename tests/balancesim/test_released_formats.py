"""Files as a release saved them. They are never made again: every later release must open them."""

import shutil
from pathlib import Path

import polars as pl
import pytest
from pypdf import PdfReader

RELEASED = Path(__file__).parent / "released" / "format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED / "sweep", tmp_path / "moved")


def test_a_run_of_format_1_gives_the_figures_that_it_gave(cli, folder):
    summary = cli("report", folder, "--json").json()
    assert summary["digest"] == "88e3e20ba68e0f1d4c9130bb8de2ac6a5057a3d45975aa34879152c05bb3cce7"
    assert not summary["partial"]
    points = summary["points"]
    assert [point["settings"] for point in points] == [{"tower_hp": 2}, {"tower_hp": 4}]
    assert [point["win_rate"]["red"]["value"] for point in points] == pytest.approx(
        [6 / 30, 8 / 30]
    )
    assert [point["minutes"]["value"] for point in points] == pytest.approx([35.92444, 47.89111])


def test_a_run_of_format_1_is_reported_and_exported(cli, folder, tmp_path):
    assert cli("report", folder, "--to", "old.pdf").code == 0
    assert "周五局" in PdfReader(tmp_path / "old.pdf").pages[0].extract_text()
    assert cli("export", folder, "--to", "old.parquet").code == 0
    games = pl.read_parquet(tmp_path / "old.parquet")
    assert games.group_by("tower_hp").agg(pl.sum("rounds")).sort("tower_hp").rows() == [
        (2, 518),
        (4, 717),
    ]


def test_a_scenario_file_of_format_1_means_what_it_meant(cli):
    shown = cli("show", RELEASED / "scenario.toml", "--json").json()
    settings = {key: setting["value"] for key, setting in shown["settings"].items()}
    assert (settings["team_size"], settings["blue.starting_cards"]) == (2, 5)
    assert settings["clock.turn_seconds"] == 20
    assert [row["hp"] for row in shown["tables"]["generals"] if row["id"] == "guojia"] == [4]
    assert (shown["deck"]["peach"], shown["bots"]["red"]) == (10, "reckless")
