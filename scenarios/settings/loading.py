"""From a preset's name or a file to a scenario."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from scenarios.contract.mode import Mode
from scenarios.contract.registry import get_mode
from scenarios.errors import InputError, Problem, located, quoted, refuse, suggestion
from scenarios.files.entry import Entry
from scenarios.files.text import file_error, user_path
from scenarios.files.toml_text import read_entries
from scenarios.files.values import as_text
from scenarios.language import tr
from scenarios.limits import MAX_EXTENDS
from scenarios.names import folded, plain
from scenarios.scenario import Scenario
from scenarios.settings import workbook
from scenarios.settings.changes import entries
from scenarios.settings.editor import Editor

PRESETS: Final = Path(__file__).parents[1] / "presets"
_CHINESE_NAMES: Final = {
    "逍遥游": "xiaoyaoyou",
    "仙剑逍遥游": "xiaoyaoyou",
    "统率三军": "3v3",
    "刀塔": "dota",
}


@dataclass(frozen=True)
class _Layer:
    path: Path
    extends: Entry | None
    mode: Entry | None
    settings: list[Entry]
    sheets: list[str]  # of a workbook, besides its settings


def preset_names() -> list[str]:
    return sorted(path.stem for path in PRESETS.glob("*.toml"))


def find_source(source: str | Path, folder: Path = Path()) -> Path:
    """A preset wins over a file of the same name, which `./` reaches."""
    if isinstance(source, Path) and os.path.isfile(folder / source):
        return folder / source
    name = str(source)
    if (preset := plain(name).lower()) in preset_names():
        return PRESETS / f"{preset}.toml"
    path = user_path(name, folder)
    if os.path.isfile(path / "scenario.toml") and name.strip():
        return path / "scenario.toml"  # a folder that `init` wrote
    if not os.path.exists(path) and os.path.isfile(f"{path}.xlsx"):
        return Path(f"{path}.xlsx")  # as `init --xlsx` was given it
    if os.path.exists(path) or path.suffix:
        return path
    if name in _CHINESE_NAMES:
        return PRESETS / f"{_CHINESE_NAMES[name]}.toml"
    files = [file.name for kind in ("*.toml", "*.xlsx") for file in folder.glob(kind)]
    hint = suggestion(name, preset_names(), files)
    raise InputError(tr("{} is neither a preset nor a file; {}", quoted(name), hint))


def _read_layer(path: Path, problems: list[Problem]) -> _Layer:
    heads: dict[str, Entry] = {}
    settings = []
    if path.suffix.lower() in workbook.SUFFIXES:
        written, sheets = workbook.read_settings(path, problems)
    else:
        written, sheets = read_entries(path, problems), []
    for entry in written:
        name = folded(entry.path[0])
        if name in ("extends", "mode") and len(entry.path) == 1:
            heads[name] = entry
        elif name != "summary":  # a preset's line in `list`
            settings.append(entry)
    return _Layer(path, heads.get("extends"), heads.get("mode"), settings, sheets)


def _read_layers(source: str | Path, problems: list[Problem]) -> list[_Layer]:
    """The file and all that it extends, the furthest first."""
    layers = [_read_layer(find_source(source), problems)]
    while extends := layers[-1].extends:
        with located("extends", extends.source, extends.line):
            path = find_source(as_text(extends.value), extends.folder)
            if os.path.isfile(path) and any(path.samefile(layer.path) for layer in layers):
                loop = " -> ".join([*(layer.path.name for layer in layers), path.name])
                raise InputError(tr("the files form a loop ({}); one must extend a preset", loop))
            if path.parent != PRESETS and len(layers) >= MAX_EXTENDS:
                raise InputError(
                    tr("more than {} files extend each other; merge some", MAX_EXTENDS)
                )
            layers.append(_read_layer(path, problems))
    return layers[::-1]


def _mode_of(layers: list[_Layer]) -> Mode:
    root = layers[0]
    if root.mode is None and root.path.suffix.lower() in workbook.SUFFIXES:
        presets = tr(", ").join(preset_names())
        message = tr(
            "its settings lack the row {}; add it, with one of {}", workbook.EXTENDS, presets
        )
        raise file_error(root.path, message)
    if root.mode is None:
        raise file_error(
            root.path,
            tr(
                'it does not say what it changes; put a line such as extends = "dota" at the '
                "top (the presets are {})",
                ", ".join(preset_names()),
            ),
        )
    with located("mode", root.mode.source, root.mode.line):
        mode = get_mode(plain(as_text(root.mode.value)).lower())
    for entry in (layer.mode for layer in layers[1:] if layer.mode):
        if entry.value != mode.name.id:
            message = tr("what it extends is played as {}; leave this line out", mode.name.id)
            raise InputError(entry.place(Problem(message)))
    return mode


def base_preset(source: str | Path) -> str:
    """The preset that the source is, or the nearest that it extends."""
    layers = _read_layers(source, [])
    presets = [layer.path.stem for layer in layers if layer.path.parent == PRESETS]
    return presets[-1] if presets else _mode_of(layers).name.id


def read_editor(source: str | Path) -> Editor:
    problems: list[Problem] = []
    try:
        layers = _read_layers(source, problems)
        editor = Editor.of_defaults(_mode_of(layers))
    except InputError as error:
        refuse(problems + error.problems)
        raise
    editor.problems += problems
    for layer in layers:
        tables = workbook.table_entries(layer.path, layer.sheets, editor.keys, editor.problems)
        editor.apply([*layer.settings, *tables])
    return editor


def load(source: str | Path, settings: Mapping[str, object] | None = None) -> Scenario:
    """A preset or a file, with `--set` applied, checked as a whole."""
    editor = read_editor(source)
    editor.apply(entries(settings or {}, "--set"))
    return editor.finish(str(source))


def check(source: str | Path, settings: Mapping[str, object] | None = None) -> list[Problem]:
    """Every mistake that `load` would refuse it for, by file and line."""
    try:
        load(source, settings)
    except InputError as error:
        sources = list(dict.fromkeys(problem.source for problem in error.problems))
        return sorted(error.problems, key=lambda p: (sources.index(p.source), p.line))
    return []
