"""Cards typed in a scenario or a table: their copies, their settings and their mistakes."""

import json
import re
from pathlib import Path

import pytest

from refusals import refusal
from scenarios.errors import InputWarning
from scenarios.modes.playing import fingerprint, narrate, play_batch, replay
from scenarios.modes.sanguosha.typed_cards import MAX_TYPED_KINDS, whole_deck
from scenarios.modes.three.learner import LEARNER
from scenarios.scenario import Scenario
from scenarios.settings.changes import apply_settings
from scenarios.settings.describing import describe
from scenarios.settings.grid import build_grid
from scenarios.settings.loading import check, load
from scenarios.settings.starter import init
from spreadsheets import workbook

HOOK = "当你使用【杀】对目标角色造成伤害后，你可以弃置其一张牌。"
RAKE = {"name_zh": "铁耙", "type": "weapon", "range": 3, "text": HOOK}
RAKE |= {"copies": ["spade 5", "club 9"]}
GOLD = {"name_zh": "宝箱", "type": "trick", "text": "摸三张牌", "count": 12}
SIX = {"warm.lineup": "liubei+guojia+caocao", "cool.lineup": "ganning+machao+zhangfei"}


def card(card_id="tiepa", given=RAKE, **changes):
    fields = {key: value for key, value in (given | changes).items() if value is not None}
    return {f"cards.{card_id}.{key}": value for key, value in fields.items()}


def copies(scenario, card_id="tiepa"):
    rows = whole_deck(scenario.content)
    return [f"{row['suit']} {row['rank']}" for row in rows if row["card"] == card_id]


@pytest.mark.parametrize(("mode", "settings"), [("dota", {"max_rounds": 6}), ("3v3", SIX)])
def test_they_are_played_counted_and_told(mode, settings):
    scenario = load(mode, settings | card(count=12) | card("gold", GOLD))
    batch = play_batch(scenario, 0, 0, 2)
    assert batch.errors == {}
    usable = {each.id for each in describe(scenario).usable}
    for counter in ("card.tiepa", "skill.tiepa", "card.gold"):
        assert counter in usable
        assert batch.usage[counter] > 0
    log = "\n".join(narrate(scenario, replay(scenario, 0, 0).events, "zh"))
    assert "装备【铁耙" in log
    assert "使用【宝箱" in log
    assert Scenario.model_validate(json.loads(scenario.model_dump_json())) == scenario


def test_a_card_that_is_off_changes_no_game():
    plain = load("dota", {"max_rounds": 3})
    off = apply_settings(plain, card(on=False) | card("gold", GOLD, on=False))
    assert replay(off, 0, 0).events == replay(plain, 0, 0).events


@pytest.mark.parametrize(
    "written",
    ["黑桃5、梅花9", "♠5 ♣9", "♠️5♣️9", "梅花９，黑桃５", "5S 9C", "5 of spades, 9 of clubs"],
)
def test_copies_as_people_write_them(written):
    assert copies(load("dota", card(copies=written))) == ["spade 5", "club 9"]


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ({"cards.tiepa.count": 0}, []),
        ({"cards.铁耙.count": 1}, ["spade 5"]),
        ({"cards.tiepa.copies": 4}, ["spade 5"] * 2 + ["club 9"] * 2),
        ({"deck.铁耙": 3}, ["spade 5"] * 2 + ["club 9"]),
        ({"cards.tiepa.copies": "♥K×2"}, ["heart 13"] * 2),
        ({"cards.tiepa.on": "否"}, []),
    ],
)
def test_how_many_is_a_setting(setting, expected):
    assert copies(apply_settings(load("dota", card()), setting)) == expected


def test_copies_with_no_faces_take_the_suits_in_turn():
    suits = [copy.split()[0] for copy in copies(load("dota", card(copies=None, count=4)))]
    assert suits == ["spade", "heart", "club", "diamond"]


def test_its_numbers_are_settings():
    scenario = load("dota", card())
    points = build_grid(scenario, {"cards.tiepa.n1": [1, 2], "cards.tiepa.range": [2, 3]})
    assert len({fingerprint(point.scenario) for point in points}) == 4
    (typed,) = describe(points[2].scenario).texts
    assert (typed.text, typed.card.kind.en) == (HOOK.replace("一", "两"), "weapon of range 2")


@pytest.mark.parametrize(
    "sheet",
    [
        f"牌名,类型,攻击范围,花色点数,效果\n铁耙,武器,3,黑桃5 梅花9,{HOOK}\n白龙,+1马,-,♥K,",
        f"名称,类别,花色,点数,范围,描述\n铁耙,装备-武器,♠,5,3,{HOOK}\n白龙,防御马,红桃,K,/,\n"
        "铁耙,装备牌（武器）,♣,9,3,",
        f"name,type,range,copies,text\n白龙,+1 horse,,HK,\n铁耙,Weapon,3,S5 C9,{HOOK}",
    ],
)
@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_a_table_as_designers_keep_it(save, sheet, name):
    path = save(name, sheet if name.endswith("csv") else workbook(cards=sheet))
    horse = card("白龙", {"type": "plus_horse", "copies": "heart 13"})
    from_table, typed = (
        load("dota", {"content.cards": str(path)}),
        load("dota", card("铁耙") | horse),
    )
    assert from_table.content == typed.content


def test_a_minus_horse_is_not_taken_for_a_plus_horse():
    for written, kind in (("-1马", "-1 horse"), ("−1", "-1 horse"), ("＋1马", "+1 horse")):
        (typed,) = describe(load("dota", card("nag", {"type": written}))).texts
        assert typed.card.kind.en == kind


def test_a_deck_table_may_name_them(save):
    deck = "card,suit,rank,count\nslash,spade,7,60\n铁耙,heart,2,1\n"
    settings = {"content.deck": str(save("deck.csv", deck))}
    scenario = load("dota", settings | card(copies=None))
    assert copies(scenario) == ["heart 2"]
    assert copies(apply_settings(scenario, {"deck.tiepa": 2})) == ["heart 2"] * 2
    assert len(whole_deck(apply_settings(scenario, {"cards.tiepa.on": False}).content)) == 60
    with pytest.warns(InputWarning, match="the copies of both are played"):
        assert len(copies(load("dota", settings | card()))) == 3


def test_skills_and_cards_name_each_other(save):
    roster = "武将,势力,性别,体力,技能\n" + "".join(
        f"兵{n},群,男,4,寻宝：结束阶段，你可以视为使用一张【宝箱】。\n" for n in range(16)
    )
    scroll = card("scroll", GOLD, name_zh="秘籍", text="你获得技能“马术”。")
    settings = {"content.generals": str(save("g.csv", roster)), "generals_dealt": 2}
    scenario = load("dota", settings | card("gold", GOLD, count=0) | scroll | {"max_rounds": 1})
    assert play_batch(scenario, 0, 0, 1).usage["skill.寻宝"] == 8
    assert "宝箱" in refusal(apply_settings, scenario, {"cards.gold.name_zh": "金库"})


def test_init_writes_them_back(save):
    horse = card("nag", {"type": "-1马", "copies": "♥K ♥K", "on": False})
    scenario = load("dota", card() | card("gold", GOLD) | horse)
    lines = [
        f"{key} = {json.dumps(value)}"
        for key, value in (card() | card("gold", GOLD) | horse).items()
    ]
    source = save("s.toml", "\n".join(['extends = "dota"', *lines]))
    for lang in ("en", "zh"):
        assert load(init(source, Path(lang), lang)[0]).content == scenario.content


def test_values_are_learned_again_only_for_a_card_in_play():
    plain = LEARNER.lesson(load("3v3"))
    assert LEARNER.lesson(load("3v3", card(on=False))) == plain
    assert copies(LEARNER.lesson(load("3v3", card()))) == ["spade 5", "club 9"]


@pytest.mark.parametrize(
    ("fields", "key", "cause"),
    [
        ({"text": "摸一张牌，然后请大家喝奶茶。", "type": "trick", "range": None}, ".text", "奶茶"),
        ({"text": "摸三张牌"}, ".text", "say when this happens"),
        ({"text": "出牌阶段，对你使用。摸三张牌。"}, ".text", "a basic card or a trick"),
        ({"type": "armour", "text": None, "range": None}, ".text", "has no text"),
        ({"type": "horse", "range": None}, ".text", "a +1 or a -1"),
        ({"type": "+1马", "text": "-1", "range": None}, ".text", "make them agree"),
        ({"type": "装备"}, ".type", "weapon, armour or horse"),
        ({"type": "wepon"}, ".type", "weapon"),
        ({"range": None}, ".range", "needs its attack range"),
        ({"type": "armour"}, ".range", "only a weapon"),
        ({"copies": "黑桃14"}, ".copies", "1 to 13"),
        ({"copies": "黑桃5、9"}, ".copies", "each copy's suit and rank"),
        ({"suit": "spade"}, ".rank", "both its suit and its rank"),
        ({"name_zh": "青龙偃月刀"}, "", "blade is built in"),
    ],
)
def test_a_mistake_has_its_place_and_cause(save, fields, key, cause):
    lines = [f"{name} = {json.dumps(value)}" for name, value in card(**fields).items()]
    (problem,) = check(save("s.toml", "\n".join(['extends = "dota"', *lines])))
    assert (problem.key, problem.source) == (f"cards.tiepa{key}", "s.toml")
    assert problem.line > 1
    assert cause in problem.message


def test_a_mistake_in_a_table_has_its_line(save):
    save("cards.csv", "牌名,类型,效果\n宝箱,锦囊,摸三张牌\n奶茶,锦囊,请大家喝奶茶\n")
    (problem,) = check(save("s.toml", 'extends = "dota"\ncontent.cards = "cards.csv"'))
    assert (problem.key, Path(problem.source).name, problem.line) == (
        "cards.奶茶.text",
        "cards.csv",
        3,
    )


def test_an_effect_under_an_unknown_heading_is_not_dropped_silently(save):
    path = save("cards.csv", f"牌名,类型,攻击范围,张数,有什么用\n铁耙,武器,3,1,{HOOK}\n")
    with pytest.warns(InputWarning, match="'有什么用' is not read"):
        load("dota", {"content.cards": str(path)})


def test_ids_and_their_number_are_checked():
    assert "deck.slash" in refusal(load, "dota", {"cards.slash.count": 3})
    assert "is built in" in refusal(load, "dota", card("slash"))
    assert "a skill's id too" in refusal(load, "dota", card("yiji"))
    many = [card(f"c{n}", GOLD, name_zh=None, count=1) for n in range(MAX_TYPED_KINDS + 1)]
    most = {key: value for each in many[1:] for key, value in each.items()}
    assert play_batch(load("dota", most | {"max_rounds": 1}), 0, 0, 1).errors == {}
    assert f"the limit is {MAX_TYPED_KINDS}" in refusal(load, "dota", most | many[0])


def test_a_card_and_a_skill_cannot_lend_each_other():
    mail = card("mail", {"type": "armour", "text": "你视为拥有技能“loan”。"})
    lent = {"skills.loan.text": "你视为装备着【mail】。"}
    assert "lends itself" in refusal(load, "dota", mail | lent)


def test_every_example_in_the_docs_is_read(save):
    page = (Path(__file__).parents[2] / "docs" / "new-cards.md").read_text("utf-8")
    assert copies(
        load(save("docs.toml", re.search("```toml\n(.*?)```", page, re.DOTALL)[1])), "rake"
    )
    examples = re.findall(r"(?m)^\| (?:`\w+`, )?`(\w+)` \| (\S+。) \| ([^|]+) \|", page)
    assert len(examples) > 10
    settings, english = {}, {}
    for number, (kind, text, translation) in enumerate(examples):
        settings |= card(f"c{number}", {"type": kind, "text": text, "count": 2})
        english |= card(f"c{number}", {"type": kind, "text": translation, "count": 2})
    assert load("dota", english).texts == load("dota", settings).texts
    assert play_batch(load("dota", settings | {"max_rounds": 5}), 0, 0, 2).errors == {}
