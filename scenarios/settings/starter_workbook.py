"""`init --xlsx`: one workbook that plays as a scenario does, ready to edit."""

import io
import math
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Final

from rich.cells import cell_len
from xlsxwriter import Workbook

from scenarios.content.tables import Table
from scenarios.content.texts import TextTable
from scenarios.contract.registry import get_mode
from scenarios.description import Text
from scenarios.files.fields import Field
from scenarios.files.text import write_new
from scenarios.files.workbooks import column_letters
from scenarios.language import Lang, speaking, tr
from scenarios.scenario import Scenario
from scenarios.settings import workbook as layout
from scenarios.settings.describing import all_texts
from scenarios.settings.loading import base_preset, load
from scenarios.settings.starter_rows import (
    Cell,
    cell_for,
    setting_rows,
    shown_fields,
    yes_and_no,
)
from scenarios.wording import phrase_book

_LINE_HEIGHT: Final = 16
_SPARE_ROWS: Final = 200  # below a table, which get its drop-down lists too
_GUIDE: Final = (
    Text(en="This workbook is a scenario", zh="这个工作簿就是一套规则"),
    Text(
        en="Change a value on the sheet Settings. An empty one stays as in the base game.",
        zh="在“设置”表的“值”一列修改规则。留空则沿用基础玩法的数值。",
    ),
    Text(
        en="Each further sheet is a table. Change, add or delete rows. Headings have notes.",
        zh="其后的每张表都可以修改、增加或删除行。把鼠标停在列名上可以看到说明。",
    ),
    Text(
        en="Type a skill of your own in its owner's cell, as on a card: NAME: TEXT. Built-in "
        "skills need only their names. The last two sheets show what can be said.",
        zh="自创技能直接写在所属角色的“技能”格里，照卡牌的写法：“技能名：描述”。内置技能只写名字即可。"
        "能用的写法见最后两张表。",
    ),
    Text(
        en="A sheet or column whose name starts with # is yours for notes. Save as .xlsx, then:",
        zh="名称以 # 开头的工作表或列不会被读取，可以用来写备注。改完后保存为 .xlsx，再运行：",
    ),
)


class _Book:
    def __init__(self, stream: io.BytesIO, lang: Lang) -> None:
        self.lang = lang
        self.book = Workbook(stream, {"in_memory": True})
        self.book.set_properties({"created": datetime(2000, 1, 1)})
        self.lists: list[tuple[str, ...]] = []
        self.widths: dict[tuple[str, int], int] = {}  # by sheet and column
        self.lines: dict[tuple[str, int], int] = {}  # by sheet and row
        top = {"valign": "top", "text_wrap": True}
        self.heading = self.book.add_format(
            top | {"bold": True, "font_color": "#ffffff", "bg_color": "#22395c"}
        )
        self.number = self.book.add_format(top | {"align": "left"})
        # As text, or a spreadsheet takes 1-2-2 for a date and +1马 for a formula.
        self.text = self.book.add_format(top | {"num_format": "@"})
        self.note = self.book.add_format(top | {"font_color": "#66707c"})
        self.strong = self.book.add_format(top | {"bold": True})

    def sheet(self, title: Text, headings: Sequence[str], widths: Sequence[int]) -> Any:
        sheet = self.book.add_worksheet(title(self.lang))
        for column, width in enumerate(widths):
            sheet.set_column(column, column, width, self.text)
            self.widths[sheet.name, column] = width
        for column, heading in enumerate(headings):
            sheet.write_string(0, column, heading, self.heading)
        if headings:
            sheet.freeze_panes(1, 1)
        return sheet

    def put(self, sheet: Any, row: int, column: int, cell: Cell, style: Any = None) -> None:
        """Never `sheet.write`, which would turn text into formulas and links."""
        if isinstance(cell, int | float):
            sheet.write_number(row, column, cell, self.number)
        elif cell:
            sheet.write_string(row, column, cell, style or self.text)
            # Not every spreadsheet program makes a row as tall as its text.
            lines = math.ceil(cell_len(cell) / (self.widths.get((sheet.name, column), 999) - 2))
            if lines > self.lines.get((sheet.name, row), 1):
                self.lines[sheet.name, row] = lines
                sheet.set_row(row, _LINE_HEIGHT * lines + 3)

    def offer(self, sheet: Any, rows: range, column: int, choices: Sequence[str]) -> None:
        """It only offers: a word that is not listed may still be right, and `check` will say."""
        if choices:
            self.lists += [tuple(choices)] * (tuple(choices) not in self.lists)
            letters = column_letters(self.lists.index(tuple(choices)))
            source = f"='{layout.LISTS(self.lang)}'!${letters}$1:${letters}${len(choices)}"
            options = {"validate": "list", "source": source, "show_error": False}
            sheet.data_validation(rows[0], column, rows[-1], column, options)

    def close(self) -> None:
        sheet = self.book.add_worksheet(layout.LISTS(self.lang))
        for column, choices in enumerate(self.lists):
            for row, choice in enumerate(choices):
                self.put(sheet, row, column, choice)
        sheet.hide()
        self.book.close()


def _guide(book: _Book, commands: Sequence[str]) -> None:
    sheet = book.sheet(layout.GUIDE, [], [110])
    lines = [*(line(book.lang) for line in _GUIDE), *commands]
    for row, line in enumerate(lines):
        book.put(sheet, row, 0, line, None if row else book.heading)


def _settings(book: _Book, scenario: Scenario, preset: str) -> None:
    headings = [field.label(book.lang) for field in (layout.KEY, layout.VALUE, *layout.NOTES)]
    sheet = book.sheet(layout.SETTINGS, headings, [28, 20, 64, 36, 14])
    for row, setting in enumerate(setting_rows(scenario, preset, book.lang), 1):
        book.put(sheet, row, 0, setting.name, book.strong)
        sheet.write_blank(row, 1, None, book.number if setting.is_number else book.text)
        book.put(sheet, row, 1, setting.value)
        book.offer(sheet, range(row, row + 1), 1, setting.choices)
        for column, note in enumerate(setting.notes, 2):
            book.put(sheet, row, column, note, book.note)


def _column_note(table: Table, field: Field, lang: Lang) -> str:
    if field.names_row:
        return tr("A new row needs a name of its own.")
    if field.texts:
        return tr("Built-in skills by name, and your own as NAME: TEXT, each on a line of its own.")
    note = tr("May be: {}.", field.accepts()) + tr(" It may be left empty.") * field.optional
    if field.id == "copies":
        return tr("write each copy's suit and rank, as in 黑桃5、梅花9 or spade 5, club 9")
    if isinstance(table, TextTable) and table.examples:
        example = table.examples[0][1].get(field.id)
        names = field.vocabulary() if field.vocabulary else None
        if example is not None:
            note += tr(" For example: {}", cell_for(example, names, lang))
    return note


def _table(book: _Book, scenario: Scenario, table: Table) -> None:
    lang, rows = book.lang, scenario.content.get(table.id, [])
    fields = shown_fields(table, scenario, lang)
    is_prose = [field.runs_on or (field.kind == "text" and not field.names_row) for field in fields]
    widths = [(72 if sum(is_prose) == 1 else 36) if prose else 14 for prose in is_prose]
    sheet = book.sheet(layout.sheet_title(table), [field.label(lang) for field in fields], widths)
    for column, field in enumerate(fields):
        sheet.write_comment(0, column, _column_note(table, field, lang), {"x_scale": 2.2})
        names = table.names_in(field, rows)
        if field.kind in ("int", "float"):
            sheet.set_column(column, column, 12, book.number)
        for row, values in enumerate(rows, 1):
            book.put(sheet, row, column, cell_for(values[field.id], names, lang))
        choices = yes_and_no(lang) * (field.kind == "bool")
        if names and field.kind == "word":
            choices = [names.in_language(word, lang) for word in names.items]
        book.offer(sheet, range(1, len(rows) + _SPARE_ROWS), column, choices)


def _references(book: _Book, scenario: Scenario) -> None:
    lang = book.lang
    sheet = book.sheet(layout.BUILT_IN, [tr("Name"), tr("Text (for reading only)")], [18, 110])
    texts = all_texts(scenario)[0]
    written = [each for each in texts.names.items if texts.built_in_row(each) and texts.text(each)]
    for row, skill in enumerate(written, 1):
        english = texts.in_english(skill)
        book.put(sheet, row, 0, texts.names.label(skill)(lang), book.strong)
        book.put(sheet, row, 1, texts.text(skill) if lang == "zh" else english)
    sheet = book.sheet(layout.PHRASES, [tr("Phrase"), tr("Example")], [52, 90])
    phrases = phrase_book(lang, texts.table.lexicon({}))
    lines = [("", rule, book.note) for rule in phrases.rules]
    for section in phrases.sections:
        lines.append((section.title, " ", book.heading))
        lines += [(each.pattern, each.example, book.text) for each in section.phrases]
    for row, (*cells, style) in enumerate(lines, 1):
        for column, cell in enumerate(cells):
            book.put(sheet, row, column, cell, style)


def init_workbook(source: str | Path, path: Path, lang: Lang, commands: Sequence[str]) -> None:
    """`commands` are what to run next, for the first sheet."""
    scenario, stream = load(source), io.BytesIO()
    mode = get_mode(scenario.mode)
    with speaking(lang):
        book = _Book(stream, lang)
        _guide(book, commands)
        _settings(book, scenario, base_preset(source))
        for table in (*mode.tables[:1], *mode.text_tables, *mode.tables[1:]):
            _table(book, scenario, table)
        if mode.text_tables:
            _references(book, scenario)
        book.close()
    write_new({path: stream.getvalue()})
