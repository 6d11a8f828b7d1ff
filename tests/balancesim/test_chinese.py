import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import balancesim
import messages
from balancesim.cli.app import command_line
from refusals import refusal
from scenarios.language import catalogue

HAN = re.compile("[一-鿿]")
ENGLISH = re.compile(r"\b(the|is|are|must|not|of|to|and|or|with|did you)\b [a-z]", re.I)


def fields(template):
    """The form of each value, in the order in which the values are given."""
    found = [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]
    return sorted({(int(name or at), spec) for at, (name, spec) in enumerate(found)})


def test_the_catalogue_has_every_message_and_no_other():
    wanted = messages.wanted()
    assert {text: wanted[text] for text in wanted.keys() - catalogue().keys()} == {}
    assert catalogue().keys() - wanted.keys() == set()


def test_a_translation_keeps_its_messages_values_and_flags():
    for english, chinese in catalogue().items():
        assert set(fields(chinese)) <= set(fields(english)), english
        # English gives some names twice, or a library's own words, in brackets.
        assert fields(chinese) == fields(english) or re.search(r"\(|column", english), english
        assert set(re.findall("--[a-z]+", english)) <= set(re.findall("--[a-z]+", chinese)), english
        assert HAN.search(chinese) or not ENGLISH.search(english), english


def test_no_error_or_warning_goes_round_the_catalogue():
    place = {"InputError": 0, "RunError": 0, "Problem": 0, "notice": 0, "warn": 0, "file_error": 1}
    bare = []
    for path, name, node in messages.calls():
        if name == "tr" and isinstance(node.args[0], ast.JoinedStr | ast.BinOp):
            bare.append(f"{path}:{node.lineno}")
        if name in place and len(node.args) > place[name]:
            message = node.args[place[name]]
            parts = message.values if isinstance(message, ast.JoinedStr) else [message]
            texts = [part.value for part in parts if isinstance(part, ast.Constant)]
            bare += [f"{path}:{node.lineno}" for text in texts if re.search("[a-z] [a-z]", text)]
    assert bare == []


MISTAKES = [
    ["run", "dota", "--set", "city_hp=-1"],
    ["run", "dota", "--set", "塔的体里=3"],
    ["run", "dotta"],
    ["run", "dota", "--gaems", "3"],
    ["run", "dota", "--games", "many"],
    ["run"],
    ["rnu"],
    ["sweep", "dota", "--vary", "tower_hp=9..2"],
    ["tune", "dota", "--vary", "tower_hp=1,2", "--target", "时长"],
    ["report", "nowhere"],
    ["replay", "dota", "--find", "番盘"],
    ["skill", "当你受到伤害后，你可以模两张牌。"],
    ["check", "nowhere.xlsx"],
]


@pytest.mark.parametrize("arguments", MISTAKES, ids=" ".join)
def test_a_mistake_is_told_in_chinese_with_the_same_status(cli, arguments):
    english, chinese = cli(*arguments), cli(*arguments, "--lang", "zh")
    assert english.code == chinese.code == 2
    assert HAN.search(chinese.out + chinese.err)
    assert not ENGLISH.search(chinese.out + chinese.err)


def test_a_chinese_locale_is_enough_and_the_flag_overrides_it(cli, monkeypatch):
    monkeypatch.setenv("LANG", "zh_CN.UTF-8")
    assert HAN.search(cli(*MISTAKES[0]).err)
    assert not HAN.search(cli(*MISTAKES[0], "--lang", "en").err)


@pytest.mark.parametrize("command", ["", *command_line().commands])
def test_help_is_chinese(cli, command):
    shown = cli(*command.split(), "--lang", "zh", "--help")
    assert shown.out.startswith("用法")
    assert not ENGLISH.search(shown.out)
    assert cli(*command.split(), "--help").out.startswith("Usage")


def test_json_has_the_same_keys_in_both_languages(cli):
    def keys(value):
        if isinstance(value, dict):
            return {key: keys(each) for key, each in value.items()}
        return [keys(each) for each in value] if isinstance(value, list) else None

    cli("run", "dice.toml", "--games", 50, "--jobs", 1, "--out", "run")
    english, chinese = (cli("report", "run", "--json", "--lang", x).json() for x in ("en", "zh"))
    assert keys(english) == keys(chinese)
    assert HAN.search(chinese["decision"]["advice"])


def test_python_speaks_the_language_of_each_call():
    Path("bad.toml").write_text('extends = "dota"\n[rules]\ncity_hp = -1\n')
    assert HAN.search(refusal(balancesim.run, "bad.toml", lang="zh"))
    assert not HAN.search(refusal(balancesim.run, "bad.toml"))
