"""Xiaoyaoyou's texts as settings: reading, saying back, numbers, refusals and the examples."""

import random
from pathlib import Path

import pytest

from refusals import refusal
from scenarios.modes.playing import play_batch
from scenarios.modes.xiaoyaoyou import readings
from scenarios.modes.xiaoyaoyou.wording.dialect import XIAOYAOYOU
from scenarios.modes.xiaoyaoyou.wording.lexicon import lexicon
from scenarios.scenario import Scenario
from scenarios.settings.changes import apply_settings
from scenarios.settings.describing import describe
from scenarios.settings.listing import overview
from scenarios.settings.loading import check, load
from scenarios.settings.starter import init
from scenarios.settings.writing import write_scenario
from scenarios.wording import phrase_book, read, say
from scenarios.wording.book import composed
from scenarios.wording.tree import nodes
from simcore.xiaoyaoyou.texts.build import ALL_VERBS
from strategies.xiaoyaoyou.estimates import ESTIMATES
from strategies.xiaoyaoyou.gist import PERKS
from xiaoyaoyou_texts import random_text

ROOT = Path(__file__).parents[2]
EXPANSION = ROOT / "examples" / "xiaoyaoyou" / "expansion.toml"
HOUSE_RULES = EXPANSION.with_name("house-rules.toml")


def assert_said_back(kind, text):
    tree = readings.reading(kind, text).tree
    for lang in ("zh", "en"):
        assert read(say(tree, lang, lexicon(kind)), lexicon(kind)).tree == tree, text


def test_the_stored_readings_are_current():
    """If not, run scripts/read_texts.py."""
    fresh = {f"{k} {text}": read(text, lexicon(k)) for k, text in readings.shipped_texts()}
    assert fresh == readings.stored_readings()


def test_shipped_texts_are_said_back_with_the_same_meaning():
    for kind, text in dict.fromkeys(readings.shipped_texts()):
        assert_said_back(kind, text)


@pytest.mark.parametrize("kind", ["entrance", "outcome", "event", "skill", "house"])
def test_random_texts_are_said_back_with_the_same_meaning(kind):
    rng = random.Random(kind)
    for _ in range(8):
        assert_said_back(kind, random_text(rng, kind))


@pytest.mark.parametrize(("lang", "ending"), [("en", ".md"), ("zh", ".zh.md")])
def test_the_phrase_book_is_current(lang, ending):
    """If not, run `python scripts/phrase_books.py xiaoyaoyou`."""
    names = lexicon("any")
    book = composed(lang, names)
    assert book == phrase_book(lang, names)
    assert (ROOT / "docs" / f"phrases-xiaoyaoyou{ending}").read_text("utf-8") == book.markdown(
        names
    )


def test_the_verbs_and_nouns_of_english_examples_agree():
    book = phrase_book("en", lexicon("any"))
    examples = {each.example for section in book.sections for each in section.phrases}
    assert "When an enemy character triggers a battle, you draw a card." in examples
    assert "Once during your skill phase, you may gain 2 points." in examples


def test_every_verb_has_a_phrase_an_estimate_and_a_rating():
    names = lexicon("any")
    examples = [p.example for each in phrase_book("zh", names).sections[3:6] for p in each.phrases]
    shown = {each["op"] for text in examples for each in nodes(read(text, names).tree)}
    assert set(ALL_VERBS) == set(ESTIMATES) == set(PERKS) <= shown


def test_every_other_games_word_is_refused_with_its_cause():
    for words, why in XIAOYAOYOU.lacks.items():
        text = " ".join(words) if words[0].isascii() else "".join(words)
        assert why in refusal(read, text, lexicon("house"))


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("house_rules.x.text", "每轮结束时，每座塔回复1点体力。", "no towers"),
        ("house_rules.x.text", "刚复活的角色一轮内不会受到伤害。", "no respawning"),
        ("house_rules.x.text", "当一名角色杀死一名角色后，其补一张牌。", "no killers"),
        ("house_rules.x.text", "3号位的角色体力上限+1。", "bonus_hp"),
        ("house_rules.x.text", "4号位多补一张牌。", "the seats are 1 to 3"),
        ("house_rules.x.text", "回合开始时，你补一张牌。", "nobody's"),
        ("house_rules.x.text", "回合结束时，落后的玩家补一张牌。", "say whose"),
        ("house_rules.x.text", "每轮结束时，落后的玩家回复1点体力。", "a player may have two"),
        ("house_rules.x.text", "当一名角色阵亡后，其补一张牌。", "dead by then"),
        ("skills.x.text", "当你阵亡后，你补一张牌。", "dead by then"),
        ("skills.x.text", "回合开始时，妨碍者补一张牌。", "no battle at this time"),
        ("skills.x.text", "你可以补一张牌。", "say when"),
        ("skills.x.text", "你可以将一张装备当【隐蛊】使用。", "cannot be played"),
        ("skills.x.text", "你每有一只宠物，不受伤害。", "one step that has a number"),
        ("events.x.text", "触发者补一张牌。", "no battle at this time"),
        ("monsters.yeling.victory", "战斗结束时，你补一张牌。", "give it no timing"),
        ("monsters.yeling.pet_skill", "extra_drw", "extra_draw"),
        ("monsters.yeling.entrance.n1", 2, "no text in its entrance"),
        ("monsters.yeling.victory.n2", 2, "no number n2"),
        ("monsters.yeling.n1", 2, "say which text's number"),
        ("events.x.count", 2, "a new one needs text"),
    ],
)
def test_a_text_that_cannot_be_played_is_refused_under_its_key(key, text, cause):
    message = refusal(load, "xiaoyaoyou", {key: text})
    assert f"{key}: " in message
    assert cause in message


def test_a_mistake_in_a_file_has_its_line(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(
        'extends = "xiaoyaoyou"\n[house_rules.x]\ntext = "每座塔回复1点体力。"', "utf-8"
    )
    assert [(each.key, each.line) for each in check(path)] == [("house_rules.x.text", 3)]


NUMBERS = {
    "monsters.wudushou.victory.n3": 5,
    "monsters.huoguiwang.pet_skill.n1": 1,
    "events.sanshilunhui.n1": 4,
    "events.dufang.n2": 3,
    "skills.zhenfa.n1": 1,
}


def test_numbers_are_settings_and_are_written_back(tmp_path):
    scenario = load(EXPANSION, NUMBERS)
    texts = {each.id: each.text for each in describe(scenario).texts}
    assert (
        texts["monsters.wudushou.victory"] == "敌方全体各受到1点伤害，然后一名敌方角色受到5点伤害。"
    )
    assert texts["monsters.huoguiwang.pet_skill"] == "你受到的火属性伤害-1。"
    assert texts["events.sanshilunhui"] == "每名玩家将手牌调整为四张。"
    assert "你补三张牌" in texts["events.dufang"]
    assert texts["skills.zhenfa"].endswith("你的战力+1。")
    write_scenario(tmp_path / "tuned.toml", EXPANSION, NUMBERS)
    assert load(tmp_path / "tuned.toml") == scenario


def test_show_lists_the_numbers_of_shipped_and_typed_texts():
    texts = {each.id: each for each in overview(load(EXPANSION)).texts}
    assert [each.value for each in texts["monsters.yeling.defeat"].numbers] == [2]
    assert texts["monsters.huoguiwang.entrance"].said.en == "All participants take 1 damage."
    assert texts["monsters.huoguiwang.entrance"].label.zh == "火鬼王的出场效果"


def test_a_table_in_shorthand_or_with_no_event_texts_is_no_edit(tmp_path):
    path = init("xiaoyaoyou", tmp_path)[0]
    monsters, events = tmp_path / "monsters.csv", tmp_path / "events.csv"
    printed = "敌方全体各受到1点伤害，然后一名敌方角色受到2点伤害。"
    table = monsters.read_text("utf-8")
    assert printed in table
    monsters.write_text(table.replace(printed, "hurt enemies 1; hurt chosen_enemy 2"), "utf-8")
    lines = [line.rpartition(",")[0] for line in events.read_text("utf-8").splitlines()]
    events.write_text("\n".join(lines), "utf-8")
    assert load(path) == load("xiaoyaoyou")


def test_the_bots_play_every_text_of_the_example():
    others = {"monsters.huoguiwang.count": 8, "events.dufang.count": 20, "characters_dealt": 8}
    scenario = load(EXPANSION, others | {"characters.jingtian.power": 6})
    batch = play_batch(Scenario.model_validate(scenario.model_dump(mode="json")), 0, 0, 20)
    unused = [each.id for each in describe(scenario).texts if not batch.usage[each.counter]]
    assert (batch.errors, unused) == ({}, [])
    assert batch.usage["chance.feipeng"] == batch.usage["skill.feipeng"]


def test_each_example_rule_changes_the_games_only_when_it_is_on():
    def played(scenario):
        batch = play_batch(scenario, 0, 0, 5)
        assert not batch.errors
        return {name: column.tolist() for name, column in batch.columns.items()}, batch.usage

    off = load(HOUSE_RULES, {"bots.all": "naive"})
    usual, _ = played(off)
    assert usual == played(load("xiaoyaoyou", {"bots.all": "naive"}))[0]
    for rule in describe(off).texts:
        columns, usage = played(apply_settings(off, {f"{rule.id}.on": True}))
        assert (columns != usual, usage[rule.counter] > 0) == (True, True), rule.id
