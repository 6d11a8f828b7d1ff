"""A workbook as a scenario: a sheet of settings, and a sheet for each table."""

import re
from pathlib import Path
from typing import Final

from scenarios.content.tables import Table
from scenarios.description import Text
from scenarios.errors import Problem, notice, quoted
from scenarios.files.entry import Entry
from scenarios.files.fields import Field
from scenarios.files.reader import scan_table
from scenarios.files.sheets import read_sheets
from scenarios.files.text import file_error
from scenarios.files.workbooks import column_letters
from scenarios.language import tr
from scenarios.names import Vocabulary, folded, named, simplified
from scenarios.settings.keys import Keys, split_key

SUFFIXES: Final = (".xlsx", ".xlsm", ".xls", ".et", ".ods")  # the last three are told what to do
GUIDE: Final = Text(en="Guide", zh="说明")
SETTINGS: Final = Text(en="Settings", zh="设置")
BUILT_IN: Final = Text(en="Built-in texts", zh="内置技能")
PHRASES: Final = Text(en="Phrase book", zh="措辞手册")
LISTS: Final = Text(en="Lists", zh="选项")
EXTENDS: Final = Text(en="extends", zh="基础玩法")
_DECK: Final = Text(en="Deck", zh="牌堆")
_FOR_READING: Final = (GUIDE, BUILT_IN, PHRASES, LISTS)
_MOST_SETTINGS: Final = 5_000

KEY: Final = Field("setting", Text(en="Setting", zh="设置项"), "text", headers=("key", "项目"))
VALUE: Final = Field("value", Text(en="Value", zh="值"), "text", optional=True, headers=("取值",))
NOTES: Final = (
    Field("meaning", Text(en="Meaning", zh="含义"), "text", optional=True, rare=True),
    Field("accepts", Text(en="May be", zh="可以填"), "text", optional=True, rare=True),
    Field("source", Text(en="Source", zh="来源"), "text", optional=True, rare=True),
)


def sheet_title(table: Table) -> Text:
    if table.id == "deck":
        return _DECK
    return Text(en=table.id.replace("_", " ").capitalize().replace("Npc", "NPC"), zh=table.noun.zh)


def _is_named(name: str, title: Text) -> bool:
    return simplified(folded(name)) in (folded(title.en), title.zh)


def read_settings(path: Path, problems: list[Problem]) -> tuple[list[Entry], list[str]]:
    """The settings that have a value, and the names of the other sheets that hold anything."""
    names = [sheet.name for sheet in read_sheets(path, 1) if sheet.lines]
    own = next((name for name in names if _is_named(name, SETTINGS)), None)
    if own is None:
        raise file_error(
            path,
            tr("it has no sheet {}; `balancesim init --xlsx` writes a workbook that has", SETTINGS),
        )
    scan = scan_table(path / own, (KEY, VALUE, *NOTES), _MOST_SETTINGS)
    if not scan.header.columns_of(VALUE):
        raise file_error(
            path / own, tr("there is no column {} ({}); add it", VALUE.id, VALUE.label.zh)
        )
    problems += scan.problems
    entries = []
    for record in scan.records:
        key, value = (str(record.values[field.id]) for field in (KEY, VALUE))
        if value:
            cell = f"{column_letters(scan.header.columns_of(VALUE)[0])}{record.line}"
            parts = (EXTENDS.en,) if _is_named(key, EXTENDS) else split_key(key)
            entries.append(Entry(parts, value, str(path / own), record.line, path.parent, cell))
    return entries, [name for name in names if name != own]


def table_entries(
    path: Path, sheets: list[str], keys: Keys, problems: list[Problem]
) -> list[Entry]:
    """Each sheet stands for the table of its name."""
    titles = {table.id: sheet_title(table) for table in keys.tables.values()}
    known = Vocabulary("table", [named(key, title.en, title.zh) for key, title in titles.items()])
    entries, unknown = [], []
    for name in sheets:
        if re.match("[#＃]", name) or any(_is_named(name, title) for title in _FOR_READING):
            continue
        if table := known.find(name) or known.find(name.removesuffix("表")):
            entries.append(Entry(("content", table), name, str(path / name), 0, path))
            titles.pop(table, None)
        else:
            unknown.append(quoted(name))
    advice = tr("A sheet whose name starts with # is passed over.")
    if unknown and titles:  # it may be a table under another name, and must not be lost in silence
        missing = tr(" or ").join(tr("{}", title) for title in titles.values())
        message = tr(
            "is the sheet {} meant as {}? If so, give it that name. {}", unknown[0], missing, advice
        )
        problems.append(Problem(message, source=str(path)))
    elif unknown:
        notice(tr("the sheet {} is not read. {}", tr(", ").join(unknown), advice), path)
    return entries
