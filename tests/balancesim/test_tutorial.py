"""The tutorials, followed to the letter but on fewer games."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from report_checks import pdf_pages
from simcore.build import COMPILED

DOCS = Path(__file__).parents[2] / "docs"
QUICK = ["--games", 800, "--mend", 0, "--audit", 0, "--json"]


def type_row(headings, cells):
    (path,) = Path().glob("*.xlsx")
    workbook = openpyxl.load_workbook(path)
    sheet = workbook.worksheets[2]
    assert [cell.value for cell in sheet[1]] == headings
    row = sheet.max_row + (sheet.cell(sheet.max_row, 1).value != cells[0])
    for column, cell in enumerate(cells, 1):
        sheet.cell(row, column, int(cell) if cell.isdigit() else cell)
    workbook.save(path)


@pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
@pytest.mark.parametrize("page", ["tutorial.md", "tutorial.zh.md"])
def test_its_commands_run_and_its_mend_helps(cli, page):
    text = (DOCS / page).read_text("utf-8")
    steps = re.findall(r"^balancesim (.*)|^\| (.*) \|\n\|-.*\n\| (.*) \|", text, re.MULTILINE)
    ratings = []
    for command, headings, cells in steps:
        if not command:
            type_row(headings.split(" | "), cells.split(" | "))
        elif command.startswith("strength"):
            ratings.append(cli(*shlex.split(command), *QUICK).json()["focus"])
        else:
            done = cli(*shlex.split(command))
            assert done.code == 0, done.err
    first, second = ratings
    assert first["verdict"] == "too strong" != second["verdict"]
    assert first["effect"]["low"] < 0.09 < first["effect"]["high"]
    assert all(Path(name).exists() for name in re.findall(r"`(\w+\.(?:png|html|xlsx))`", text))
    assert min(len(pdf_pages(pdf.read_bytes())) for pdf in Path().glob("*.pdf")) == 1
