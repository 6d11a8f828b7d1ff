"""No command replaces a file of the user's, and one that cannot write says what to do."""

import errno
import io
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import polars as pl
import pytest
from matplotlib.figure import Figure
from pypdf import PdfReader, PdfWriter

import balancesim
from reports.render import fonts
from study_commands import STUDY_COMMANDS

SMALL = ["dice.toml", "--games", 20, "--jobs", 1]


@pytest.fixture
def result():
    return balancesim.run("dice.toml", games=20, jobs=1, out="run")


def edit_as_a_user(path):
    """Open it in another program, and save it again."""
    if path.suffix == ".csv":
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    elif path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        book.create_sheet("notes")
        book.save(path)
    elif path.suffix == ".parquet":
        pl.read_parquet(path.read_bytes()).with_columns(note=1).write_parquet(path)
    elif path.suffix == ".pdf":
        writer = PdfWriter(io.BytesIO(path.read_bytes()), incremental=True)
        writer.add_blank_page()
        writer.write(path)
    else:
        path.write_text("<!doctype html>\n<p>Our notes on balancesim")


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx", "a.parquet", "a.pdf", "a.html"])
def test_only_our_own_file_is_replaced_unasked(cli, result, name):
    path = Path(name)
    command = ["report" if path.suffix in (".pdf", ".html") else "export", "run", "--to", name]
    path.touch()
    assert cli(*command).code == cli(*command).code == 0
    edit_as_a_user(path)
    for content in (path.read_bytes(), "姓名,体力\n郭嘉,3\n".encode("gbk")):
        path.write_bytes(content)
        refused = cli(*command)
        assert (refused.code, path.read_bytes()) == (2, content)
        assert "--overwrite" in refused.err
    assert cli(*command, "--overwrite").code == 0
    assert path.read_bytes() != content


def test_a_study_refuses_its_report_before_any_game(cli, result):
    Path("rules.html").write_text("ours")
    for command in (["run", *SMALL], ["resume", "run", "--games", 30]):
        assert cli(*command, "--report", "rules.html").code == 2
    assert not Path("runs").exists()
    assert balancesim.load("run").digest == result.digest
    assert cli("run", *SMALL, "--report", "rules.html", "--overwrite").code == 0
    assert cli("resume", "run", "--report", "rules.html").code == 0


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_no_chart_is_written_if_one_would_replace_the_users(result, kind):
    result.save_charts("charts", formats=[kind])
    *others, last = result.save_charts("charts", formats=[kind])
    for path in others:
        path.unlink()
    Figure((6.9, 3)).savefig(last, dpi=200)
    with pytest.raises(balancesim.InputError, match="--overwrite"):
        result.save_charts("charts", formats=[kind])
    assert list(Path("charts").iterdir()) == [last]
    assert result.save_charts("charts", formats=[kind], overwrite=True) == [*others, last]


@pytest.mark.parametrize(("study", "name"), [("tune", "a.toml"), ("train", "a.json")])
def test_a_scenario_or_weights_file_is_never_replaced(cli, study, name):
    Path(name).write_text("ours")
    assert cli(*STUDY_COMMANDS[study], "--to", name, "--overwrite").code == 2
    assert Path(name).read_text() == "ours"


def test_the_font_and_its_cuts_may_lie_under_a_chinese_users_name(result):
    home = Path("张三 [家] & co").absolute()
    shutil.copytree(fonts.FILE.parent, home / fonts.FILE.parent.name)
    variables = os.environ | {"PYTHONPATH": str(home), "TMPDIR": str(home)}
    command = [sys.executable, "-m", "balancesim", "report", "run", "--to", "a.pdf", "--lang", "zh"]
    done = subprocess.run(command, env=variables, capture_output=True)
    assert done.returncode == 0
    assert b"Traceback" not in done.stderr
    assert "建议" in PdfReader("a.pdf").pages[0].extract_text()


def test_a_file_that_windows_holds_open_is_waited_for_and_then_named(cli, result, monkeypatch):
    rename, refusals = os.replace, [2]

    def refuse_at_first(*paths):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise PermissionError(errno.EACCES, "Access is denied")
        rename(*paths)

    monkeypatch.setattr("os.replace", refuse_at_first)
    monkeypatch.setattr("balancesim.store.files._PAUSES", [0, 0, 0])
    assert cli("resume", "run", "--games", 30, "--jobs", 1).code == 0
    refusals[0] = 99
    failed = cli("export", "run", "--to", "games.xlsx")
    assert failed.code == 1
    assert "open in Excel" in failed.err
    assert not list(Path().glob(".*"))


@pytest.mark.parametrize(
    ("study", "no_room_for"),
    [("run", ".unfinished"), ("tune", ".toml"), ("train", "weights.json"), ("run", ".ttf")],
)
def test_a_full_disk_gives_the_command_that_goes_on(cli, monkeypatch, study, no_room_for):
    open_file = Path.open

    def open_on_a_full_disk(path, mode="r", *arguments, **options):
        if path.name.endswith(no_room_for) and mode in ("wb", "xb"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return open_file(path, mode, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", open_on_a_full_disk)
        if no_room_for == ".ttf":
            patch.setattr("reports.render.fonts.cut_name", lambda _: "never written")
        failed = cli(*STUDY_COMMANDS[study], "--jobs", 1, "--report", "a.html")
    assert failed.code == 1
    assert "the disk is full" in failed.err
    assert cli(*shlex.split(failed.err.splitlines()[-1])[1:]).code == 0
    assert Path("a.html").exists()
