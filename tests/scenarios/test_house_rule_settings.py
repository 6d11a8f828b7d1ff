"""House rules, and what a seat starts with, as settings."""

import pytest

from house_rules import EXAMPLES, SIX, rules
from refusals import refusal
from scenarios.modes.playing import narrate, play_batch, replay
from scenarios.modes.three.learner import LEARNER
from scenarios.settings.changes import apply_settings, find_key, value_at
from scenarios.settings.describing import describe
from scenarios.settings.grid import build_grid
from scenarios.settings.loading import check, load
from scenarios.settings.starter import init

MENDING = "每轮结束时，每座塔回复1点体力。"
SMALL = {"team_size": 2, "respawn_rounds": 2, "tower_hp": 3, "npc_count": 0, "max_rounds": 14}


def value(scenario, key):
    return value_at(scenario, find_key(scenario, key))


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_each_example_fires_and_is_told(path):
    scenario = load(path)
    scenario = apply_settings(
        scenario, SMALL | {"max_rounds": 40} if scenario.mode == "dota" else SIX
    )
    batch = play_batch(scenario, 0, 0, 8)
    assert not batch.errors
    for rule in describe(scenario).texts:
        assert batch.usage[rule.counter] > 0
        logs = (narrate(scenario, replay(scenario, 0, n).events, "zh") for n in range(8))
        assert any(f"村规【{rule.label.zh}】" in line for log in logs for line in log)


def test_a_rule_that_is_off_changes_no_game():
    off = load("dota", SMALL | rules("手牌上限-1。") | {"house_rules.r1.on": "关"})
    assert replay(off, 0, 0).events == replay(load("dota", SMALL), 0, 0).events


def test_its_switch_and_its_numbers_can_be_varied():
    vary = {"house_rules.mending.on": [False, True], "村规.修缮.n1": [1, 2]}
    points = build_grid(load(EXAMPLES / "mending.toml"), vary)
    texts = [describe(point.scenario).texts[0] for point in points]
    assert [(each.in_play, each.text) for each in texts] == [
        (on, MENDING.replace("1", n)) for on in (False, True) for n in "12"
    ]


@pytest.mark.parametrize(
    ("table", "on"),
    [
        ("名称,描述\n修缮,{0}\n加固,{0}\n", [True, True]),
        ("村规,内容,启用\n修缮,{0},是\n加固,{0},否\n", [True, False]),
        ("name,text,on\n修缮,{0},\n加固,{0},×\n", [True, False]),
    ],
)
def test_a_table_of_rules(save, table, on):
    save("rules.csv", table.format(MENDING))
    scenario = load(save("s.toml", 'extends = "dota"\ncontent.house_rules = "rules.csv"'))
    assert [value(scenario, f"house_rules.{name}.on") for name in ("修缮", "加固")] == on


def test_an_empty_cell_beside_a_tick_is_refused(save):
    path = save("rules.csv", f"名称,描述,启用\n修缮,{MENDING},√\n加固,{MENDING},\n")
    assert "nothing for 加固" in refusal(load, "dota", {"content.house_rules": str(path)})


def test_init_keeps_the_rules_and_their_switches(save, tmp_path):
    source = save("s.toml", f'extends = "dota"\n[house_rules.a]\ntext = "{MENDING}"\non = false')
    assert load(init(source, tmp_path / "new", "zh")[0]).content == load(source).content


def test_check_places_what_the_mode_lacks_in_a_rule_or_a_skill(save):
    text = f'extends = "3v3"\n[house_rules.a]\ntext = "{MENDING}"\non = false\n'
    problems = check(save("s.toml", f'{text}[skills.b]\ntext = "你对塔造成的伤害+1。"\n'))
    assert [(each.key, each.line) for each in problems] == [
        ("house_rules.a.text", 3),
        ("skills.b.text", 6),
    ]
    assert all("3v3 has no towers" in each.message for each in problems)


def test_a_rule_can_name_a_typed_skill():
    skill = {"skills.坚忍.text": "当你受到伤害后，你摸一张牌。"}
    scenario = load("dota", SMALL | skill | rules("游戏开始时，每名角色获得技能“坚忍”。"))
    assert all(each.in_play for each in describe(scenario).texts)
    assert play_batch(scenario, 0, 0, 1).usage["skill.坚忍"] > 0


def test_only_the_assumptions_that_a_rule_rests_on_are_listed():
    def assumed(settings):
        return {each.id for each in describe(load("dota", settings)).assumptions}

    catching_up = assumed(rules("落后方多摸一张牌。"))
    assert catching_up - assumed({}) == {"house_order", "whole_side", "behind"}


def test_drafters_learn_anew_for_a_rule_that_is_on_or_a_seat_that_differs():
    def lesson(settings):
        return LEARNER.lesson(load("3v3", settings))

    rule = rules("主帅的手牌上限+1。")
    assert lesson(rule | {"house_rules.r1.on": False}) == lesson({})
    assert lesson(rule) != lesson({}) != lesson({"warm_left.bonus_hp": 1})


def test_a_seats_value_falls_back_on_its_sides():
    scenario = load("dota", {"blue.bonus_hp": 1, "blue2.bonus_hp": 2})
    assert [value(scenario, f"{seat}.bonus_hp") for seat in ("red1", "blue1", "blue2")] == [0, 1, 2]
    assert "blue2.bonus_hp" in [each.id for each in describe(scenario).parameters]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"red1.tower_hp": 3}, "write red.tower_hp"),
        ({"team_size": 2, "red3.bonus_hp": 1}, "no such seat"),
        ({"red1.starting_cards": 50, "red2.starting_cards": 50}, "need 126 cards"),
    ],
)
def test_a_seats_setting_is_checked(settings, message):
    assert message in refusal(load, "dota", settings)
