import inspect
import re
import shutil
from pathlib import Path

import pytest

import balancesim
from balancesim import plugin
from balancesim.studies import STUDIES
from plugin_files import EXAMPLES, write_plugin

PAGE = (EXAMPLES.parent / "docs" / "plugins.md").read_text(encoding="utf-8")
SMALL = {"games": 4, "jobs": 1, "progress": False}
SEATED = {"bots.seat1": "mine"}
PASSING = "def choose(self, view, question): return (*question.find('pass'), question.scripted)[0]"


@pytest.mark.parametrize("command", re.findall(r"^balancesim (.*examples/.*)$", PAGE, re.MULTILINE))
def test_the_documented_commands_work(cli, command):
    shutil.copytree(EXAMPLES, "examples")
    is_study = command.split()[0] in STUDIES
    outcome = cli(*command.split(), *(["--games", 2, "--jobs", 1] if is_study else []))
    assert outcome.code == 0, outcome.err


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_the_page_shows_each_example_as_it_is(example):
    assert example.read_text(encoding="utf-8") in PAGE


def test_the_page_names_all_that_is_public():
    for name in plugin.__all__:
        offered = getattr(plugin, name)
        members = {*dir(offered), *inspect.get_annotations(offered)}
        for word in (name, *(member for member in members if not member.startswith("_"))):
            assert re.search(rf"\b{word}\b", PAGE), f"{name}.{word}"


@pytest.mark.parametrize("command", [*STUDIES, "replay", "resume", "check", "show", "list", "init"])
def test_every_command_takes_plugins(cli, command):
    assert "--plugin" in cli(command, "--help").out


@pytest.mark.parametrize(
    ("base", "own_id", "body", "complaint"),
    [
        ("SanguoshaBot", "mine", "def choose(", "line 4: this plugin cannot be loaded: Syntax"),
        ("SanguoshaBot", "mine", "import no_such_thing", "line 4: this plugin cannot be loaded"),
        ("SanguoshaBot", "mine", "raise SystemExit(0)", "line 4: this plugin cannot be loaded"),
        ("object", "mine", "", "line 1: this plugin registers nothing"),
        ("SanguoshaBot", "My Bot", "", "line 2: Mine.id: give an id"),
        ("SanguoshaBot", "pusher", "", "clashes with the built-in pusher"),
        ("XiaoyaoyouBot", "search", "", "clashes with the built-in search"),
        ("Drafter", "planner", "", "clashes with the built-in planner"),
        ("SanguoshaSkill", "axe", "", "clashes with the built-in axe"),
        ("SanguoshaSkill", "mine", "name_zh = '武圣'", "clashes with the built-in wusheng"),
        ("XiaoyaoyouSkill", "toudao", "", "clashes with the built-in toudao"),
        ("SanguoshaSkill", "mine", "def after_damge(self): ...", "did you mean after_damage?"),
        ("SanguoshaSkill", "mine", "def activate(self): ...", "line 4: Mine.activate: write it"),
        ("SanguoshaSkill", "mine", "extra_slashes = 1.5", "give a whole number"),
        ("SanguoshaSkill", "mine", "converts_to = 'slsh'", "converts_to cannot be"),
    ],
)
def test_a_bad_plugin_is_bad_input(cli, base, own_id, body, complaint):
    outcome = cli("run", "dice.toml", "--plugin", write_plugin(base, body, own_id))
    assert outcome.code == 2
    assert "my.py, line " in outcome.err
    assert complaint in " ".join(outcome.err.split())
    assert not Path("runs").exists()


def test_a_missing_file_and_a_clash_between_plugins_are_bad_input(cli):
    assert cli("list", "--plugin", "absent.py").code == 2
    write_plugin("Drafter")
    write_plugin("Drafter", "# another", name="other.py")
    outcome = cli("list", "--plugin", "my.py", "--plugin", "other.py")
    assert outcome.code == 2
    assert "other.py, line 2" in outcome.err
    listed = cli("list", "--plugin", "my.py", "--plugin", "my.py", "--json").json()["plugins"]
    assert listed == [{"game": "sanguosha", "kind": "drafter", "id": "mine", "name": "mine"}]


def test_a_broken_game_is_reported_with_its_number_and_line(cli):
    path = write_plugin("XiaoyaoyouBot", "def choose(self, view, question):\n    return {}['key']")
    given = ["--plugin", path, "--set", "bots.seat1=mine", "--games", 2, "--out", "run"]
    outcome = cli("run", "xiaoyaoyou", *given)
    assert outcome.code == 1
    said = " ".join(outcome.err.split())
    assert "game 0: PluginError: my.py, line 5: KeyError" in said
    assert "--game 0 --plugin my.py" in said
    assert cli("replay", "run", "--plugin", path).code == 1


def test_calls_share_nothing_and_an_edit_is_seen_by_workers_too():
    def digest(**options):
        return balancesim.run("xiaoyaoyou", set=SEATED, **SMALL | options).digest

    path = write_plugin("XiaoyaoyouBot")
    before = digest(plugins=[path])
    assert digest(plugins=[path], jobs=2) == before
    with pytest.raises(balancesim.InputError, match="unknown bot"):
        digest()
    write_plugin("XiaoyaoyouBot", PASSING)
    assert digest(plugins=path, jobs=2) == digest(plugins=Path(path)) != before


def test_a_run_asks_for_the_same_plugins_and_never_loads_them_itself(cli):
    path = write_plugin("XiaoyaoyouBot", f"{PASSING}\nopen('loaded', 'w').close()")
    result = balancesim.run("xiaoyaoyou", set=SEATED, plugins=[path], out="run", **SMALL)
    whole = balancesim.run("xiaoyaoyou", set=SEATED, plugins=[path], **SMALL | {"games": 6})
    assert result.replay(1).error is None
    shutil.copy(path, "moved.py")
    Path("loaded").unlink()
    write_plugin("XiaoyaoyouBot", "open('loaded', 'w').close()")
    for command in ("replay", "resume"):
        outcome = cli(command, "run")
        assert outcome.code == 2
        assert "--plugin my.py" in outcome.err
    assert cli("report", "run").code == cli("export", "run", "--to", "games.csv").code == 0
    assert not Path("loaded").exists()
    assert "has been edited" in cli("replay", "run", "--plugin", path).err
    assert cli("replay", "run", "--plugin", "moved.py").code == 0
    assert balancesim.resume("run", games=6, plugins=["moved.py"]).digest == whole.digest


def test_a_general_with_a_plugins_skills_is_known_by_name(cli):
    given = [EXAMPLES / "warlord.toml", "--plugin", EXAMPLES / "warlord.py"]
    assert cli("check", *given[:1]).code == 2
    assert cli("check", *given).code == 0
    assert "坚忍" in cli("show", *given, "--lang", "zh").out
    assert "--plugin" in cli("init", *given, "own").out
    assert cli("check", next(Path("own").glob("*.toml")), *given[1:]).code == 0
