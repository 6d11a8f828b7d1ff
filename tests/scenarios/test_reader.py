import io
import zipfile

import pytest

from refusals import refusal
from scenarios.modes.sanguosha.decks import STANDARD_DECK
from scenarios.modes.sanguosha.generals import STANDARD_GENERALS
from spreadsheets import rewritten, workbook
from user_tables import user_rows

pytestmark = pytest.mark.filterwarnings("ignore::scenarios.errors.InputWarning")

HEADER = "id,name_zh,kingdom,gender,hp,skills\n"
GUOJIA = "guojia,郭嘉,wei,male,4,tiandu yiji\n"
HUAXIONG = "huaxiong,华雄,qun,male,6,mashu\n"
CLEAN = HEADER + GUOJIA + HUAXIONG
CELLS = [line.split(",") for line in CLEAN.splitlines()]
EXPECTED = [
    ["guojia", "Guo Jia", "郭嘉", "wei", "male", 4, ["tiandu", "yiji"]],
    ["huaxiong", "华雄", "华雄", "qun", "male", 6, ["mashu"]],
]


def zipped(size):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * size)
    return data.getvalue()


SAVED = {
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "gb18030")},
    "crlf": CLEAN.replace("\n", "\r\n"),
    "semicolons": "sep=;\n" + CLEAN.replace(",", ";").replace("tiandu ", "tiandu,"),
    "tabs": CLEAN.replace(",", "\t"),
    "full-width": CLEAN.replace(",", "，").replace("4", "４").replace("wei", "ｗｅｉ"),
    "one full-width row": HEADER + GUOJIA.replace(",", "，") + HUAXIONG,
    "title": "Our generals, 2nd try\nskills\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,,,,,\n\n"),
    "extra columns": "".join(f"{n},{line},note\n" for n, line in enumerate(CLEAN.splitlines())),
    "case and spaces": CLEAN.upper().replace(",", " ,\xa0"),
    "quoted": CLEAN.replace("tiandu yiji", ' "tiandu,\nyiji" ').replace("4", "4.0"),
    "sorted otherwise": HEADER + HUAXIONG + "# a note\n" + HEADER + GUOJIA,
    "chinese": "标识,名称,势力,性别,体力（上限）,技能\n,郭嘉,魏,男,4,天妒、遗计\n" + HUAXIONG,
    "xlsx": workbook(notes=[["hello"]], ours=[["title"], [], *CELLS]),
    "strict xlsx": rewritten(
        workbook(a=CELLS),
        "schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/",
        r"purl.oclc.org/ooxml/\1/",
    ),
    "xlsx with an empty fill": rewritten(workbook(a=CELLS), "<fill>.*?</fill>", "<fill/>"),
    "a list that runs past the header": CLEAN.replace("tiandu ", "tiandu,"),
    "xlsx sheet by name": workbook(old=CELLS[:2], 武将=CELLS),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_as_people_save_it_has_the_same_rows(save, form):
    rows = user_rows(STANDARD_GENERALS, save("t.csv", SAVED[form]))
    assert [list(row.values()) for row in rows] == EXPECTED


BAD = {
    "it has no header": GUOJIA,
    "line 1: there is no column hp": "id,kingdom,gender,skills\n",
    "did you mean name_zh?": CLEAN.replace("name_zh", "name_zj"),
    "are both hp": CLEAN.replace("name_zh", "体力"),
    "line 2: 'strong' is under no header": CLEAN.replace("yiji", "yiji,strong"),
    "line 2: a cell cannot be read": CLEAN.replace("tiandu", '"tiandu'),
    "line 3: hp: it is empty": CLEAN.replace("6", ""),
    "line 3: hp: '6.5' will not do": CLEAN.replace("6", "6.5"),
    "line 4: guojia is also on line 2": CLEAN + ",郭嘉,wei,male,3,\n",
    "line 4: it has no id or name": CLEAN + ",,wei,male,3,\n",
    "line 4: '合计' looks like a summary": CLEAN + "合计,,wei,male,10,\n",
    "give one line": CLEAN.replace("华雄", "\x1b[2J"),
    "the list has 101 items": CLEAN.replace("mashu", "x " * 101),
    "its encoding is not": (HEADER + "x,José,wei,male,3,\n").encode("cp1252"),
    "more than 1,000 rows": HEADER + GUOJIA * 1001,
    "'a' and 'b' could each be the table": workbook(a=CELLS, b=CELLS),
    "cell F2: skills: its formula has no saved value": workbook(
        a=[CELLS[0], [*CELLS[1][:-1], "=A1"]]
    ),
    "5,000,001 bytes once unpacked": zipped(5_000_001),
    "it is damaged": workbook(a=CELLS)[:900],
    "or no xlsx": zipped(1),
    "old or locked Excel": b"\xd0\xcf\x11\xe0" + bytes(99),
}


@pytest.mark.parametrize("message", BAD)
def test_a_table_that_cannot_be_trusted_is_explained(save, message):
    assert message in refusal(user_rows, STANDARD_GENERALS, save("t.csv", BAD[message]))


def test_suits_ranks_and_counts(save):
    text = (
        "牌名,花色,点数,数量\n闪,♦️,k,\n杀,♠,A,2\nslash,黑桃,1,\nSlash,Spades,1.0,1\n桃,红心,3,0\n"
    )
    assert user_rows(STANDARD_DECK, save("d.csv", text)) == [
        *[{"card": "slash", "suit": "spade", "rank": 1}] * 4,
        {"card": "jink", "suit": "diamond", "rank": 13},
    ]
    assert "1 to 13" in refusal(user_rows, STANDARD_DECK, save("d.csv", text + "杀,♠,14,\n"))
    many = save("d.csv", text + "杀,♠,2,1996\n")
    assert "2,001 cards" in refusal(user_rows, STANDARD_DECK, many)


def test_a_figure_that_reads_two_ways_is_asked_about(save):
    for cell in ("1.200", "1,200", "1\xa0200"):
        deck = save("d.csv", f"card;suit;rank;count\nslash;s;2;{cell}\n")
        assert "write 1200 or 1.2" in refusal(user_rows, STANDARD_DECK, deck)


def test_a_name_has_one_spelling_in_a_workbook_too(save):
    path = save("t.xlsx", workbook(a=[CELLS[0], ["", "Rene\u0301\xa0B", *CELLS[1][2:]]]))
    assert user_rows(STANDARD_GENERALS, path)[0]["name_zh"] == "Ren\xe9 B"


def test_a_failed_formula_is_one_problem(save):
    file = save("t.xlsx", workbook(a=[CELLS[0], [*CELLS[1][:-1], "=A1"]]))
    assert len(refusal(user_rows, STANDARD_GENERALS, file).splitlines()) == 1
