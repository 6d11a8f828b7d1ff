"""Running a plugin's file, and finding and checking the classes that it defines. Internal."""

import ast
import difflib
import inspect
import re
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Final

from balancesim import plugin
from balancesim.adapters.calls import MAX_AMOUNT, Origin, line_in
from balancesim.adapters.plugin_file import PluginFile
from balancesim.plugin.parts import Part
from scenarios.errors import InputError, Problem, refuse
from scenarios.language import tr

BASES: Final[tuple[type[Part], ...]] = (
    plugin.SanguoshaBot,
    plugin.XiaoyaoyouBot,
    plugin.Drafter,
    plugin.SanguoshaSkill,
    plugin.XiaoyaoyouSkill,
)
_LIKENESS_OF_A_MISSPELLING: Final = 0.88


def origins_in(file: PluginFile) -> list[Origin]:
    module, tree = _run(file)
    lines = {node.name: node.lineno for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
    defined = [
        Origin(part, base, file.path, lines.get(part.__name__, 1))
        for part in dict.fromkeys(v for v in vars(module).values() if isinstance(v, type))
        for base in BASES
        if issubclass(part, base) and part is not base
    ]
    # A class with no id is only a base for others.
    found = [each for each in defined if "id" in vars(each.part) or not each.part.__subclasses__()]
    if not found:
        bases = ", ".join(base.__name__ for base in BASES)
        why = tr("this plugin registers nothing; define a subclass of one of {}, with an id", bases)
        raise InputError(Problem(why, source=file.path, line=1))
    refuse([problem for origin in found for problem in _mistakes(origin)])
    return found


def _run(file: PluginFile) -> tuple[ModuleType, ast.Module]:
    module = ModuleType(f"balancesim_plugin_{file.digest[:16]}")
    sys.modules[module.__name__] = module  # dataclasses look for it there
    try:
        tree = ast.parse(file.source, file.path)
        exec(compile(tree, file.path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        line, why = line_in(file.path, error), str(error)
        if isinstance(error, SyntaxError) and not line:
            line, why = error.lineno or 0, error.msg
        why = tr("this plugin cannot be loaded: {}: {}", type(error).__name__, why)
        raise InputError(Problem(why, source=file.path, line=line or 1)) from error
    finally:
        sys.modules.pop(module.__name__, None)
    return module, tree


def _mistakes(origin: Origin) -> Iterator[Problem]:
    part, base = origin.part, origin.base

    def mistake(name: str, why: str) -> Problem:
        return Problem(why, f"{part.__name__}.{name}", origin.path, origin.line_of(name))

    own_id = vars(part).get("id")
    if not isinstance(own_id, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", own_id):
        yield mistake(
            "id", tr('give an id of small letters, digits and underscores: id = "my_own"')
        )
    known = [name for name in dir(base) if not name.startswith("_")]
    for name in dir(part):
        if name in known:
            if why := _misfit(name, getattr(part, name), getattr(base, name)):
                yield mistake(name, why)
        elif not name.startswith("_"):
            for meant in difflib.get_close_matches(name, known, 1, _LIKENESS_OF_A_MISSPELLING):
                yield mistake(name, tr("did you mean {}? If not, begin its name with _", meant))


def _misfit(name: str, given: object, default: object) -> str:
    if callable(default):
        parameters = list(inspect.signature(default).parameters)
        try:
            inspect.signature(given).bind(*parameters)  # type: ignore[arg-type]
        except TypeError:
            return tr("write it as def {}({})", name, ", ".join(parameters))
        return ""
    if name == "prefers":
        return "" if given in ("enemy", "ally") else 'give "enemy" or "ally"'
    if isinstance(default, bool):
        return "" if isinstance(given, bool) else tr("give True or False")
    if isinstance(default, str):
        return "" if isinstance(given, str) and given.isprintable() else tr("give one line of text")
    is_of_its_type = isinstance(given, (int, type(default)))
    if is_of_its_type and isinstance(given, int | float) and abs(given) <= MAX_AMOUNT:
        return ""
    number = tr("whole number") if isinstance(default, int) else "number"
    return tr("give a {} from -{:,} to {:,}", number, MAX_AMOUNT, MAX_AMOUNT)
