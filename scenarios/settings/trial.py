"""The scenario in which one sentence is tried out."""

from collections.abc import Mapping
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Final

from scenarios.content.skill_cells import Cutter
from scenarios.content.texts import TEXT, Texts
from scenarios.errors import InputError, located
from scenarios.files.values import as_text
from scenarios.language import tr
from scenarios.scenario import Row, Scenario
from scenarios.settings.changes import entries
from scenarios.settings.loading import read_editor

_SOURCE: Final = "TEXT"
_ID: Final = "tried"


def _row(texts: Texts, typed: str) -> Row:
    """The text may open with a name, or be no more than a known skill's name."""
    if known := texts.names.find(typed):
        return {field: value for field, value in texts.row(known).items() if field != "id"}
    pieces = Cutter(texts.names, texts.lexicon).pieces(typed)
    if len(pieces) > 1:
        raise InputError(tr("it holds {} skills; try one at a time", len(pieces)))
    if pieces and pieces[0].name and pieces[0].text:
        return {"name_en": pieces[0].name, "name_zh": pieces[0].name, TEXT.id: pieces[0].text}
    return {"name_en": "New skill", "name_zh": "新技能", TEXT.id: typed}


def trial_scenario(
    text: str, source: str | PathLike[str], settings: Mapping[str, object]
) -> Scenario:
    """On random line-ups, with the skill as its `lent_skill`."""
    editor = read_editor(source if isinstance(source, str) else Path(source))
    with located(source=str(source)):
        texts = editor.tables.texts(editor.keys.parse(("skills", _ID, TEXT.id)).table)
    free = (_ID if number == 1 else f"{_ID}{number}" for number in count(1))
    skill = next(each for each in free if not texts.names.find(each))
    with located(source=_SOURCE):
        row = _row(texts, as_text(text))
    editor.apply(entries({texts.key(skill, field): row[field] for field in row}, _SOURCE))
    editor.apply(entries(settings, "--set"))
    scenario = editor.finish(str(source))
    return scenario.model_copy(update={"random_lineups": True, "lent_skill": skill})
