"""House rules from the command line."""

import json
import re
from pathlib import Path

import pytest

from house_rules import EXAMPLES
from scenarios.settings.loading import load

PAGE = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text("utf-8")
QUICK = ["--games", "2", "--set", "team_size=1", "--set", "max_rounds=3"]
LIMIT, LATE = "每轮开始时，每名角色摸一张牌。", "从第50轮起，每轮结束时，每名角色失去1点体力。"
SWEEP = [
    *("sweep", "dota", *QUICK, "--vary", "house_rules.rations.on=false,true"),
    *("--set", f"house_rules.rations.text={LIMIT}", "--set", f"house_rules.late.text={LATE}"),
]


def test_a_sweep_of_the_switch_asks_about_the_sentence_and_warns_of_an_idle_rule(cli):
    said = "".join(cli(*SWEEP).out.split())
    assert f"Whatdoesthehouserule“rations”({LIMIT[:-1]})dotothegame?" in said
    assert f"neverfired:late({LATE})" in said


def test_the_json_counts_each_rule_where_it_is_on(cli):
    points = json.loads(cli(*SWEEP, "--json").out)["points"]
    rations = [point["texts"]["house_rules.rations"] for point in points]
    assert [(each["status"], each["uses"]) for each in rations] == [("off", 0), ("used", 6)]
    assert points[0]["texts"]["house_rules.late"]["status"] == "never used"


@pytest.mark.parametrize(
    ("file", "zh", "en"), re.findall(r"^\| `([\w-]+)` \| (.*) \| (.*) \|$", PAGE, re.MULTILINE)
)
def test_the_page_gives_each_example_in_both_languages(file, zh, en):
    scenario = load(EXAMPLES / f"{file}.toml")
    rule = next(row["id"] for row in scenario.content["house_rules"] if row["text"] == zh)
    english = load(EXAMPLES / f"{file}.toml", {f"house_rules.{rule}.text": en})
    assert english.texts == scenario.texts
