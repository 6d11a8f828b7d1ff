import json
import os
import re
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from programs import program
from scenarios.settings.loading import load, preset_names

ZHOU_CHU = ["周处", "吴", "男", 4, "坚忍：当你受到伤害后，你可以摸两张牌，然后弃置一张牌。"]


@pytest.fixture
def book(cli):
    """A new Chinese workbook, to edit and save as `mine.xlsx`."""

    def make(preset="dota"):
        assert cli("init", preset, "mine", "--xlsx", "--lang", "zh").code == 0
        return openpyxl.load_workbook("mine.xlsx")

    return make


def setting(workbook, name):
    return next(row[1] for row in workbook["设置"].iter_rows() if row[0].value == name)


def problems(cli, workbook):
    workbook.save("mine.xlsx")
    checked = cli("check", "mine.xlsx", "--json")
    assert checked.code == 2
    return json.loads(checked.out)["problems"]


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("preset", preset_names())
def test_a_new_workbook_is_its_preset(cli, preset, lang):
    assert cli("init", preset, "mine", "--xlsx", "--lang", lang).code == 0
    assert load("mine.xlsx") == load(preset)


def test_a_workbook_plays_the_games_of_the_same_toml_file(cli, book):
    workbook = book("3v3")
    workbook["武将"].append(ZHOU_CHU)
    setting(workbook, "标题").value = "=1+1"
    setting(workbook, "标题").data_type = "s"
    workbook.save("mine.xlsx")
    assert cli("init", "mine.xlsx", "plain").code == 0
    assert cli("init", "mine.xlsx", "again", "--xlsx").code == 0
    files = ["mine.xlsx", "again.xlsx", "plain"]
    play = ["--set", "drafter=random", "--games", 20, "--jobs", 1, "--json"]
    assert len({cli("run", file, *play).json()["digest"] for file in files}) == 1
    again = openpyxl.load_workbook("again.xlsx")
    assert not [cell for sheet in again for row in sheet for cell in row if cell.data_type == "f"]
    assert load("again.xlsx").title == "=1+1"
    assert "周处" in [row["name_zh"] for row in load("again.xlsx").content["generals"]]


def test_it_survives_libreoffice(cli):
    presets = ["dota", "3v3", "xiaoyaoyou"]
    for preset, lang in zip(presets, ["zh", "en", "zh"], strict=True):
        cli("init", preset, f"my-{preset}", "--xlsx", "--lang", lang)
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    convert = ["--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    books = [f"my-{preset}.xlsx" for preset in presets]
    subprocess.run([program("soffice"), profile, *convert, *books], check=True, timeout=300)
    for preset, name in zip(presets, books, strict=True):
        assert Path("saved", name).read_bytes() != Path(name).read_bytes()
        assert load(f"saved/{name}") == load(preset)


@pytest.mark.parametrize("preset", ["dota", "3v3", "xiaoyaoyou"])
def test_a_chinese_workbooks_tables_need_no_english(book, preset):
    workbook = book(preset)
    for sheet in workbook.worksheets[2:-3]:
        words = {
            cell.value
            for heading, *cells in sheet.iter_cols()
            if heading.value not in ("标识", "英文名")
            for cell in cells
            if re.search("[a-z]{3}", str(cell.value or ""))
        }
        assert words == set(), sheet.title
    assert workbook.worksheets[2].data_validations.count
    assert workbook.worksheets[2]["A1"].comment


def test_every_problem_is_told_at_once_by_sheet_and_cell(cli, book):
    workbook = book()
    tower = setting(workbook, "塔的体力")
    tower.value = "很多"
    generals = workbook["武将"]
    generals["D2"] = -1
    generals.append([*ZHOU_CHU[:4], "坚忍：当你受到伤害后，你可以模两张牌。"])
    places = {(Path(each["source"]).name, each["cell"]) for each in problems(cli, workbook)}
    assert places == {("设置", tower.coordinate), ("武将", "D2"), ("武将", f"E{generals.max_row}")}


def test_a_renamed_sheet_is_not_lost_in_silence(cli, book):
    workbook = book()
    workbook["武将"].title = "我的将"
    assert "我的将" in problems(cli, workbook)[0]["message"]


@pytest.mark.parametrize("column", ["E", "H"])
def test_a_stray_note_below_a_table_is_no_skill(cli, book, column):
    workbook = book()
    generals = workbook["武将"]
    generals[f"{column}{generals.max_row + 3}"] = "备用：锁定技，你的手牌上限+2。"
    assert Path(problems(cli, workbook)[0]["source"]).name == "武将"


def test_notes_marked_as_such_and_an_emptied_value_change_nothing(book):
    workbook = book()
    workbook.create_sheet("#想法")["A1"] = "塔太硬"
    generals = workbook["武将"]
    column = generals.max_column + 1
    generals.cell(1, column, "#备注")
    generals.cell(2, column, "再看看")
    setting(workbook, "塔的体力").value = None
    workbook.save("mine.xlsx")
    assert load("mine.xlsx") == load("dota")


def test_init_keeps_a_workbook_that_is_there(cli):
    Path("mine.xlsx").write_bytes(b"my work")
    assert cli("init", "dota", "mine", "--xlsx").code == 2
    assert Path("mine.xlsx").read_bytes() == b"my work"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode names")
def test_a_workbooks_name_may_be_in_another_encoding(book):
    book()
    name = os.fsdecode("周五局.xlsx".encode("gbk"))
    os.rename("mine.xlsx", name)
    assert load(name) == load("dota")
