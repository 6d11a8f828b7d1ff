"""A column or a cell that holds data is read, asked about, or named in a warning."""

import json
import warnings

import pytest

from refusals import refusal
from scenarios.errors import InputWarning
from scenarios.modes.dota.content import NPCS
from scenarios.modes.sanguosha.decks import STANDARD_DECK
from scenarios.modes.sanguosha.generals import STANDARD_GENERALS
from scenarios.modes.xiaoyaoyou.tables import CHARACTERS, EVENTS, MONSTERS
from scenarios.settings.loading import load
from scenarios.settings.starter import init
from spreadsheets import rewritten, workbook
from user_tables import user_rows

pytestmark = pytest.mark.filterwarnings("error::scenarios.errors.InputWarning")

HEAD = "名称,势力,性别,体力,"
GUOJIA = "郭嘉,魏,男,3,"
DECK = "牌名,花色,点数"

TWO_SKILLS = {
    **{
        heads: f"{HEAD}{heads}\n{GUOJIA}天妒,遗计"
        for heads in (
            *("技能,技能2", "技能一,技能二", "技能,技能", "主技能,副技能", "技能,第二技能"),
            *("Skill 1,Skill 2", "skills,second skill", "技能（1）,技能（续）", "技能,", "技能"),
        )
    },
    **{
        cell: f"{HEAD}技能\n{GUOJIA}{cell}"
        for cell in ("【天妒】【遗计】", "「天妒」、「遗计」", "[tiandu] [yiji]", "《天妒》遺計")
    },
    "a full stop": f"{HEAD}技能\n{GUOJIA}【天妒】、【遗计】。",
    "from a chat": f"```csv\n{HEAD}技能\n{GUOJIA}天妒 遗计\n```",
    "an empty third": f"{HEAD}技能1,技能2,技能3\n{GUOJIA}天妒 遗计,无,—",
    "traditional": "武將,勢力,性別,體力,技能\n郭嘉,魏國,男,3,天妒、遺計",
    "set aside": f"{HEAD}技能,#旧技能\n{GUOJIA}天妒 遗计,马术",
    "merged header": workbook(["E1:F1"], a=f"{HEAD}技能,\n{GUOJIA}天妒,遗计"),
    "two tiers": workbook(
        ["A1:A2", "B1:B2", "C1:C2", "D1:D2", "E1:F1"],
        a=f"{HEAD}技能,\n,,,,锁定,普通\n{GUOJIA}天妒,遗计",
    ),
    "groups above the header": workbook(
        ["A1:D1", "E1:F1"], a=f"基本,,,,技能,\n{HEAD}一,二\n{GUOJIA}天妒,遗计"
    ),
    "parentheses": f"{HEAD}技能\n{GUOJIA}（天妒）（遗计）",
    "a row a skill": workbook(["A2:A3", "D2:D3"], a=f"{HEAD}技能\n{GUOJIA}天妒\n,,,,遗计"),
    "a tall row": workbook([f"{c}2:{c}3" for c in "ABCDE"], a=f"{HEAD}技能\n{GUOJIA}天妒 遗计"),
}


@pytest.mark.parametrize("form", TWO_SKILLS)
def test_every_skill_is_read(save, form):
    [row] = user_rows(STANDARD_GENERALS, save("t.csv", TWO_SKILLS[form]))
    assert (row["id"], row["hp"], row["skills"]) == ("guojia", 3, ["tiandu", "yiji"])


def test_other_tables_run_on_too(save):
    [npc] = user_rows(NPCS, save("t.csv", "野将,体力,技能,技能2\n李逵,4,李逵,商鞅"))
    assert npc["skills"] == ["likui", "shangyang"]
    text = "角色,性别,体力,战力,命中,倾慕者1,倾慕者2,技能\n景天,男,9,4,3,唐雪见,龙葵,Twin Swords"
    [hero] = user_rows(CHARACTERS, save("t.csv", text))
    assert (hero["admirers"], hero["skills"]) == (["唐雪见", "龙葵"], ["shuangjian"])
    text = "怪物,属性,战力,闪避,胜利效果,胜利效果2\n鬼,火,8,3,hurt enemies 2,draw trigger 1"
    assert (
        user_rows(MONSTERS, save("t.csv", text))[0]["victory"] == "hurt enemies 2; draw trigger 1"
    )


@pytest.mark.parametrize("heading", ["数目", "份數", "Qty", "张数（每种）", "number of"])
def test_a_count_under_another_name(save, heading):
    assert len(user_rows(STANDARD_DECK, save("t.csv", f"{DECK},{heading}\n杀,♠,7,5张"))) == 5
    assert user_rows(EVENTS, save("t.csv", f"id,{heading}\nx,5"))[0]["count"] == 5


def test_a_merged_word_holds_for_each_row(save):
    sheet = f"{HEAD}技能\n曹操,魏,男,4,奸雄\n许褚,,,,裸衣"
    rows = user_rows(
        STANDARD_GENERALS, save("t.xlsx", workbook(["B2:B3", "C2:C3", "D2:D3"], a=sheet))
    )
    assert [(row["kingdom"], row["hp"], row["skills"]) for row in rows] == [
        ("wei", 4, ["jianxiong"]),
        ("wei", 4, ["luoyi"]),
    ]
    deck = workbook(["A2:A3"], a=f"{DECK},数量\n杀,♠,7,2\n,♣,8,3")
    assert [row["card"] for row in user_rows(STANDARD_DECK, save("t.xlsx", deck))] == ["slash"] * 5


ASKED = {
    "cell D3: count: '9' is merged down from line 2: does it hold for each row": (
        STANDARD_DECK,
        workbook(["D2:D3"], a=f"{DECK},数量\n杀,♠,7,9\n杀,♣,8,"),
    ),
    "does the column '放入几张' hold count?": (STANDARD_DECK, f"{DECK},放入几张\n杀,♠,7,9"),
    "does the column '觉醒' hold skills?": (
        STANDARD_GENERALS,
        f"{HEAD}技能,觉醒\n{GUOJIA}天妒,遗计",
    ),
    "are both hp": (STANDARD_GENERALS, f"{HEAD}体力2,技能\n{GUOJIA}4,天妒"),
    "hp: it is both '3' and '4'": (
        STANDARD_GENERALS,
        workbook(["A2:A3"], a=f"{HEAD}技能\n{GUOJIA}天妒\n,,,4,遗计"),
    ),
    "count: its formula gives the error #REF!": (
        STANDARD_DECK,
        workbook(a=f"{DECK},数量\n杀,♠,7,#REF!"),
    ),
    "count: '#N/A' will not do": (STANDARD_DECK, workbook(a=f"{DECK},数量\n杀,♠,7,#N/A")),
    "reaches XFD99999": (STANDARD_DECK, rewritten(workbook(a=DECK), 'r="C1"', 'r="XFD99999"')),
}


@pytest.mark.parametrize("message", ASKED)
def test_what_could_be_read_two_ways_is_asked_about(save, message):
    table, content = ASKED[message]
    assert message in refusal(user_rows, table, save("t.csv", content))


WARNED = {
    "line 1: the column '备注' is not read": f"{DECK},数量,备注\n杀,♠,7,2,太强",
    "the columns '编号', '攻击范围' are not read": f"编号,{DECK},数量,攻击范围\n1,杀,♠,7,2,1",
    r"the column A \(with no heading\) is not read": f",{DECK},数量\n基本牌,杀,♠,7,2",
    "line 3: '合计 2' sums up other rows": f"{DECK},数量\n杀,♠,7,2\n合计,,,2",
    "line 3: '2' sums up other rows": f"{DECK},数量\n杀,♠,7,2\n,,,2",
    "line 3: count is empty here, and is read as 1": f"{DECK},数量\n杀,♠,7,1\n杀,♣,8,",
    "line 1: this row is above the header": f"闪,♦,2,3\n{DECK},数量\n杀,♠,7,2",
    "line 2: '基本牌' is taken for a subheading": workbook(
        ["A2:D2"], a=f"{DECK},数量\n基本牌\n杀,♠,7,2"
    ),
    "it is read as GBK, which gives '杀 黑桃'": "card,suit,rank,count\n杀,黑桃,7,2".encode("gbk"),
}


@pytest.mark.parametrize("message", WARNED)
def test_what_is_left_out_is_named(save, message):
    with pytest.warns(InputWarning, match=message):
        assert len(user_rows(STANDARD_DECK, save("t.csv", WARNED[message]))) == 2


def test_a_description_of_skills_is_a_note(save):
    text = f"{HEAD}技能,技能（描述）\n{GUOJIA}天妒,配合改判很好用"
    with pytest.warns(InputWarning, match="the description of 天妒 is not played"):
        assert user_rows(STANDARD_GENERALS, save("t.csv", text))[0]["skills"] == ["tiandu"]


def test_a_weight_out_of_place_is_named(save):
    name = next(iter(load("dota").bots["all"].weights))
    save("w.json", json.dumps({"weights": {}, name: 2}))
    with pytest.warns(InputWarning, match=f"'{name}' is not read"):
        load("dota", {"bots.all": "w.json"})
    save("w.json", f'{{"weights": {{"{name}": 1, "{name}": 2}}}}')
    with pytest.warns(InputWarning, match="given 2 times"):
        assert load("dota", {"bots.all": "w.json"}).bots["all"].weights[name] == 2


@pytest.mark.parametrize("preset", ["dota", "xiaoyaoyou"])
@pytest.mark.parametrize("encoding", ["gbk", "cp950"])
def test_whole_tables_in_traditional_characters(tmp_path, preset, encoding):
    from opencc import OpenCC

    scenario, *tables = init(preset, tmp_path, "zh")
    for path in tables:
        text = OpenCC("s2tw").convert(path.read_text("utf-8-sig"))
        path.write_bytes(text.encode(encoding, "replace"))
    with warnings.catch_warnings(action="ignore"):
        content = load(scenario).content
    unnamed = {"name_en": "", "name_zh": ""}  # names keep the spelling that they are given
    for table, rows in load(preset).content.items():
        assert [row | unnamed for row in content[table]] == [row | unnamed for row in rows]
