import csv

import numpy as np
import openpyxl
import pytest

from refusals import refusal
from scenarios.contract.suspense import SUSPENSE_COLUMNS
from scenarios.modes.playing import narrate, play_batch, replay
from scenarios.modes.xiaoyaoyou import words
from scenarios.modes.xiaoyaoyou.narration import PHRASES
from scenarios.settings.describing import describe
from scenarios.settings.loading import check, load
from scenarios.settings.starter import init
from simcore.xiaoyaoyou.effects import registry
from simcore.xiaoyaoyou.record import OWN_COLUMNS


def test_the_box_is_complete():
    content = load("xiaoyaoyou").content
    copies = [sum(row.get("count", 1) for row in content[table]) for table in content]
    assert dict(zip(content, copies, strict=True)) == {
        "characters": 26,
        "monsters": 20,
        "events": 20,
        "cards": 56,
    }
    in_text = set(words.shipped_cells("names.csv", "text"))
    assert set(words.skills().items) - in_text == set(registry.CHARACTER_SKILLS)
    assert {s for row in content["characters"] for s in row["skills"]} == set(words.skills().items)


def test_columns_are_described_in_the_engines_order_and_agree_with_the_log():
    scenario = load("xiaoyaoyou")
    description = describe(scenario)
    own = description.columns[: -len(SUSPENSE_COLUMNS)]
    assert [column.id for column in own if column.kind != "trial"] == OWN_COLUMNS
    game = replay(scenario, 0, 0)
    picks = [event["general"] for event in game.events if event["event"] == "pick"]
    assert [description.roster[game.row[slot.id]].id for slot in description.slots] == picks
    assert [game.row[f"seat{seat}_score"] for seat in (1, 2, 3)] == game.events[-1]["scores"]
    pets = {event["monster"] for event in game.events if event["event"] == "pet"}
    assert {game.row[f"monster_{pet}"] for pet in pets - {"tianguihuang"}} == {2}


def test_only_beginners_are_told_that_their_cards_are_assumed():
    assert describe(load("xiaoyaoyou")).notices == []
    assert "assumed" in describe(load("xiaoyaoyou-beginner")).notices[0].en


def test_the_level_gives_unset_parameters_their_values():
    def values(**changes):
        parameters = describe(load("xiaoyaoyou", changes)).parameters
        return [each.value for each in parameters if each.id in ("npc_count", "melee")]

    assert values() == [10, True]
    assert values(level="beginner") == [0, False]
    assert values(level="beginner", npc_count=4) == [4, False]


def test_random_lineups_do_not_depend_on_the_bots():
    def lineups(bot):
        scenario = load("xiaoyaoyou", {"bots.all": bot}).model_copy(update={"random_lineups": True})
        return play_batch(scenario, 0, 0, 10).columns["seat2_character1"]

    assert np.array_equal(lineups("scripted"), lineups("random"))


def test_users_can_add_a_character_and_a_monster(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        """extends = "xiaoyaoyou-beginner"
[characters."景天"]
sex = "男"
hp = 9
power = 9
hit = 3
skills = ["神圣", "lianji"]
admirers = ["唐雪见"]
beginner = true
[monsters."{火鬼王}"]
element = "火"
power = 1
dodge = 1
count = 9
beginner = true
victory = "hurt chosen_enemy 1; draw trigger 2"
""",
        encoding="utf-8",
    )
    scenario = load(path)
    log = "".join("".join(narrate(scenario, replay(scenario, 0, n).events, "zh")) for n in range(6))
    assert "选择景天" in log
    assert "收{火鬼王}为宠物" in log


@pytest.mark.parametrize(
    ("key", "value", "hint"),
    [
        ("npc_count", 27, "0 to 26"),
        ("characters_dealt", 9, "up to 8"),
        ("seat2.characters_dealt", 1, "keeps 2"),
        ("starting_cards", 19, "need 58 cards and the deck has 56;"),
        ("monsters.yeling.victory", "zzz trigger 2", "defect"),
        ("monsters.yeling.victory", "hrut trigger 2", "hurt"),
        ("monsters.yeling.victory", "hurt triger 2", "trigger"),
        ("monsters.yeling.victory", "hurt trigger", "one amount"),
        ("monsters.yeling.defeat", "tap trigger 2", "no amount"),
        ("characters.anu.admirers", "lixiaoyoa", "lixiaoyao"),
        ("characters.anu.skills", "mengshe", "second form"),
        ("characters.anu.form_of", "konglin", "no other form"),
        ("cards.caihuan.effect", "toudao", "healing_staff"),
    ],
)
def test_mistakes_are_refused_with_a_hint(key, value, hint):
    assert hint in refusal(load, "xiaoyaoyou", {key: value})


def test_a_beginners_deck_counts_only_marked_cards():
    load("xiaoyaoyou", {"starting_cards": 17})
    assert "has 49 with the beginner mark" in refusal(
        load, "xiaoyaoyou-beginner", {"starting_cards": 17}
    )


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def places(folder):
    return [(problem.source, problem.line) for problem in check(folder)]


def test_a_monsters_text_is_checked_with_the_other_cells(tmp_path):
    init("xiaoyaoyou", tmp_path)
    monsters = tmp_path / "monsters.csv"
    edit(monsters, ",water,", ",watr,")
    edit(monsters, "妨碍者受到4点", "妨碍者吃到4点")
    assert places(tmp_path) == [(str(monsters), 2), (str(monsters), 4)]


def test_a_mistake_between_rows_is_given_its_file_and_line(tmp_path):
    init("xiaoyaoyou", tmp_path)
    characters, events = tmp_path / "characters.csv", tmp_path / "events.csv"
    edit(characters, "linyueru anu", "linyuru anu")
    edit(events, "chuangdang", "xchuangdang")
    assert places(tmp_path) == [(str(characters), 2), (str(events), 5)]


def test_rows_added_in_csv_and_in_xlsx_read_alike(tmp_path):
    added = {
        "characters": ",,景天,男,9,4,3,神圣,唐雪见、火鬼王,是,,助战",
        "monsters": ",,火鬼王,火,8,3,1,是,,hurt enemies 2；draw trigger 1,,1,,,",
    }
    scenario = init("xiaoyaoyou", tmp_path, "zh")[0]
    workbooks = {}
    for table, line in added.items():
        lines = [*(tmp_path / f"{table}.csv").read_text("utf-8-sig").splitlines(), line]
        (tmp_path / f"{table}.csv").write_text("\n".join(lines), "gb18030")
        book = openpyxl.Workbook()
        for cells in csv.reader(lines):
            book.active.append([int(cell) if cell.isdigit() else cell or None for cell in cells])
        workbooks[f"content.{table}"] = str(tmp_path / f"{table}.xlsx")
        book.save(workbooks[f"content.{table}"])
    from_csv = load(scenario)
    assert load(scenario, workbooks).content == from_csv.content
    description = describe(from_csv)
    assert description.roster[-1].id == "景天"
    assert "entrance none; victory hurt enemies 2" in description.edits[-1].en


def test_every_kind_of_event_can_be_told():
    rule = {"house_rules.prize.text": "游戏开始时，先手玩家获得1分。"}
    scenario = load("xiaoyaoyou", {"bots.all": "naive", "monsters.shuimoshou.count": 4} | rule)
    kinds = {"keep", "audit"}
    for number in range(120):
        events = replay(scenario, 0, number).events
        kinds |= {event["event"] for event in events}
        lines = narrate(scenario, events, "en") + narrate(scenario, events, "zh")
        assert not any("_" in line or "None" in line for line in lines)
        if kinds == set(PHRASES):
            break
    assert kinds == set(PHRASES)


def test_an_npc_and_a_single_lost_card_read_naturally():
    events = [
        {"event": "monster_discarded", "monster": "npc_zixuan"},
        {"event": "remains", "cards": ["toudao"]},
    ]
    scenario = load("xiaoyaoyou")
    assert narrate(scenario, events, "zh")[-2] == "  紫萱的 NPC 牌被弃置。"
    assert narrate(scenario, events, "en")[-1] == "  To the discard pile: Theft."
