import json
import os
from pathlib import Path

import pytest

import balancesim
from processes import balancesim_process
from scenarios.settings.loading import preset_names

RUN = ["run", "dice.toml"]
SWEEP = ["sweep", "dice.toml"]
ODD_TITLE = "[bold]周五局[/] :smile: [/x] <b> =1+1"


@pytest.fixture
def titled():
    Path("odd.toml").write_text(f'extends = "dice.toml"\ntitle = "{ODD_TITLE}"\n', encoding="utf-8")
    return "odd.toml"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "dotta"], "dota"),
        ([*RUN, "--set", "gool=3"], "did you mean goal"),
        ([*RUN, "--set", "goal"], "KEY=VALUE"),
        ([*RUN, "--games", "0"], "--games"),
        ([*RUN, "--games", "1e11"], "10,000,000,000"),
        ([*RUN, "--seed", "-1"], "--seed"),
        ([*RUN, "--seed", 2**63], "--seed"),
        ([*RUN, "--jobs", "0"], "--jobs"),
        ([*RUN, "--precision", "nan"], "--precision"),
        ([*RUN, "--precision", "0"], "--precision"),
        ([*RUN, "--margin", "2"], "--margin"),
        ([*RUN, "--lang", "fr"], "en or zh"),
        ([*RUN, "--report", "r.docx"], ".pdf or .html"),
        ([*RUN, "--report", "nowhere/r.pdf"], "no folder nowhere"),
        ([*RUN, "--report", "dice.toml/r.pdf"], "no folder"),
        ([*RUN, "--out", "dice.toml"], "is a file"),
        ([*RUN, "--out", "dice.toml/run"], "is a file"),
        ([*RUN, "--out", "x" * 300], "too long"),
        ([*RUN, "--cluster", ""], "tcp://HOST:8786"),
        ([*RUN, "--cluster", "127.0.0.1"], "tcp://HOST:8786"),
        ([*RUN, "--gaems", "3"], "--games"),
        (SWEEP, "Say what to vary"),
        ([*SWEEP, "--vary", "goal=9..2"], "backward"),
        ([*SWEEP, "--vary", "goal=1..101", "--vary", "head_start=1..100"], "10,000"),
        ([*SWEEP, "--vary", "goal=1,2", "--games", "1e10"], "limit"),
        ([*SWEEP, "--vary", "goal=1..200", "--precision", "0.0001"], "limit"),
        ([*SWEEP, "--vary", "goal=1,2", "--where", "goal>5"], "--where"),
        (["resume", "."], "no manifest.json"),
        (["report", "nowhere"], "does not exist"),
        (["export", "x" * 300, "--to", "a.csv"], "too long"),
        (["replay", "dice.toml", "--game", "-1"], "--game"),
        (["replay", "dice.toml", "--point", "1"], "no run folder"),
    ],
)
def test_bad_input_is_refused_before_anything_is_played_or_made(cli, arguments, message):
    refused = cli(*arguments)
    assert (refused.code, refused.out) == (2, "")
    assert message in refused.err
    assert os.listdir() == ["dice.toml"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["export", "run", "--to", "a.json"], ".csv or .parquet or .xlsx"),
        (["report", "run", "--to", "a.txt"], ".pdf or .html"),
        (["report", "run", "--charts", "dice.toml"], "cannot be a folder"),
        (["replay", "run", "--game", "10"], "has games 0 to 9"),
        (["replay", "run", "--point", "1"], "points 0 to 0"),
        (["replay", "run", "--seed", "1"], "its own seed"),
    ],
)
def test_bad_input_about_a_run_is_refused(cli, arguments, message):
    balancesim.run("dice.toml", games=10, out="run")
    refused = cli(*arguments)
    assert refused.code == 2
    assert message in refused.err


def test_options_may_be_typed_in_full_width(cli):
    wide = cli(*RUN, "--games＝１００", "--seed", "３", "--set", "goal＝９", "--json").json()
    assert wide["digest"] == balancesim.run("dice.toml", games=100, seed=3, set=["goal=9"]).digest


def test_reports_and_charts_are_written(cli):
    ended = cli(*RUN, "--games", 30, "--out", "new/run", "--report", "new/run/r.html", "--json")
    assert ended.json()["out"] == str(Path("new/run"))
    assert "<html" in Path("new/run/r.html").read_text(encoding="utf-8")
    assert cli("report", "new/run", "--to", "r.pdf", "--charts", "charts").code == 0
    assert Path("r.pdf").read_bytes().startswith(b"%PDF")
    assert {path.suffix for path in Path("charts").iterdir()} == {".png", ".svg"}


def test_a_scenario_replays_as_its_run_does(cli):
    result = balancesim.run("dice.toml", games=9, seed=4, set={"goal": 50}, out="run")
    stored = cli("replay", "run", "--game", 8, "--json")
    direct = cli("replay", "dice.toml", "--seed", 4, "--set", "goal=50", "--game", 8, "--json")
    events = [json.loads(line) for line in stored.out.splitlines()]
    assert stored.out == direct.out
    assert events[-1]["winner"] == result.to_polars()["winner"][8]


@pytest.mark.parametrize("command", [["show"], ["replay"], ["run", "--games", 5]])
def test_users_text_is_not_markup(cli, titled, command):
    assert ODD_TITLE in cli(command[0], titled, *command[1:]).out


@pytest.mark.parametrize(
    ("locale", "expected"), [("zh_CN.UTF-8", "骰子赛"), ("de_DE", "Dice race")]
)
def test_the_language_follows_the_locale_unless_it_is_given(cli, monkeypatch, locale, expected):
    monkeypatch.setenv("LANG", locale)
    assert expected in cli("show", "dice.toml").out
    assert "骰子赛" in cli("show", "dice.toml", "--lang", "zh").out


@pytest.mark.parametrize("encoding", ["ascii", "gbk"])
def test_a_narrow_encoding_does_not_crash_the_output_or_harm_the_json(titled, encoding):
    def output(*arguments):
        with balancesim_process(*arguments, PYTHONIOENCODING=encoding) as process:
            ended = process.finish(encoding)
        assert ended.returncode == 0
        return ended.stdout

    summary = output("run", titled, "--games", 20, "--lang", "zh")
    assert ("周五局" if encoding == "gbk" else "[bold]??????[/]") in summary
    assert json.loads(output("show", titled, "--json"))["title"] == ODD_TITLE


def test_a_closed_pipe_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    with balancesim_process("replay", "dice.toml", stdout=writer) as process:
        os.close(writer)
        ended = process.finish()
    assert (ended.returncode, ended.stderr) == (0, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full, balancesim_process("show", "dice.toml", stdout=full) as p:
        ended = p.finish()
    assert ended.returncode == 1
    assert "No space left" in ended.stderr


def test_version(cli):
    assert cli("--version").out.startswith(f"balancesim {balancesim.__version__} (")


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_list_names_every_preset(cli, lang):
    assert [preset["name"] for preset in cli("list", "--json").json()["presets"]] == preset_names()
    first_words = {line.split()[0] for line in cli("list", "--lang", lang).out.splitlines() if line}
    assert set(preset_names()) <= first_words


@pytest.mark.parametrize("preset", preset_names())
def test_show_prints_every_key_whole_on_a_narrow_terminal(cli, monkeypatch, preset):
    monkeypatch.setenv("COLUMNS", "80")
    shown = cli("show", preset, "--json").json()
    rules = shown["tables"].pop("house_rules", [])
    rows = [row["id"] for table in shown["tables"].values() for row in table]
    for lang, form in (("en", "house_rules.{id}"), ("zh", "村规.{name_zh}")):
        keys = {*shown["settings"], *rows, *(form.format(**rule) for rule in rules)}
        assert keys <= set(cli("show", preset, "--lang", lang).out.split())


def test_show_gives_an_english_reader_the_built_in_texts_in_english(cli):
    english = "you may play a hand card in place of the judgement card"
    assert english in " ".join(cli("show", "dota", "--lang", "en").out.split())
    assert english not in " ".join(cli("show", "dota", "--lang", "zh").out.split())


@pytest.mark.parametrize("preset", preset_names())
def test_what_init_writes_checks_and_plays_as_the_preset_does(cli, preset):
    scenario = cli("init", preset, "mine", "--json").json()["files"][0]
    assert cli("check", scenario, "--json").json()["ok"]
    runs = [cli("run", name, "--games", 2, "--json").json() for name in (preset, scenario)]
    assert runs[0]["digest"] == runs[1]["digest"]
    assert cli("replay", runs[1]["out"], "--game", 1, "--lang", "zh").code == 0
    assert cli("init", preset, "mine").code == 2


def test_check_lists_every_mistake_or_else_the_changes(cli):
    Path("bad.toml").write_text('extends = "dice.toml"\n[rules]\ngool = 3\nmascots = 9\n')
    refused = cli("check", "bad.toml")
    assert refused.code == 2
    assert "2 mistakes" in refused.err
    assert "line 3" in refused.err
    problems = json.loads(cli("check", "bad.toml", "--json").out)["problems"]
    assert [(problem["source"], problem["line"]) for problem in problems] == [
        ("bad.toml", 3),
        ("bad.toml", 4),
    ]
    assert "goal = 7 (default 30)" in cli("check", "dice.toml", "--set", "goal=7").out


def test_show_prints_the_words_that_a_table_accepts_whole(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    rows, accepted = cli("show", "xiaoyaoyou").out.split("Words that the tables accept")
    assert {"feilongtanyunshou", "zhaohuanshuimoshou", "npc_actions:"} <= set(rows.split())
    assert {"feilongtanyunshou,", "healing_staff,", "thunder,"} <= set(accepted.split())
    chinese = cli("show", "3v3", "--lang", "zh").out.split("表格中可用的词")[1]
    assert {"刚烈,", "ganglie,"} <= set(chinese.split())  # two skills are called 刚烈
