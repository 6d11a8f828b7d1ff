"""The points of a study: every combination of the varied settings, each checked up front."""

import math
import operator
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import Any

from scenarios.content.texts import TEXT
from scenarios.contract.registry import get_mode
from scenarios.description import Value
from scenarios.errors import MAX_PROBLEMS_SHOWN, InputError, Problem, located, quoted, refuse
from scenarios.files.entry import Entry
from scenarios.files.spans import with_sign
from scenarios.language import tr
from scenarios.limits import MAX_POINTS
from scenarios.scenario import Scenario
from scenarios.settings.changes import entries, find_key, value_at
from scenarios.settings.content_editor import TablesRead
from scenarios.settings.editor import Editor
from scenarios.settings.keys import Key, keys_of, split_key
from scenarios.settings.options import figures_in, parse_value

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<=": operator.le,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "=": operator.eq,
}
_COMPARISON = re.compile(r"([^<>=!]+)(<=|>=|==|!=|<|>|=)([^<>=!]+)")


@dataclass(frozen=True)
class Point:
    settings: dict[str, Value]  # by canonical key, in the order given
    scenario: Scenario


@dataclass(frozen=True)
class Condition:
    text: str
    left: Key | Value
    sign: str
    right: Key | Value

    def holds(self, scenario: Scenario) -> bool:
        left, right = (
            value_at(scenario, side) if isinstance(side, Key) else side
            for side in (self.left, self.right)
        )
        numbers = all(isinstance(value, int | float) for value in (left, right))
        if not numbers and self.sign not in ("=", "==", "!="):
            message = tr(
                "{} and {} have no order; compare with == or !=", quoted(left), quoted(right)
            )
            raise InputError(Problem(message, self.text, "--where"))
        return _OPERATORS[self.sign](left, right)


def _operand(scenario: Scenario, text: str, other: Key | Value) -> Key | Value:
    """A key; or a value, which if it is a word must be one that the key opposite can have."""
    value = parse_value(text)
    if not isinstance(value, str):
        return value
    try:
        return find_key(scenario, value)
    except InputError:
        if not isinstance(other, Key):
            raise
        if isinstance(value_at(scenario, other), int | float) and not value[0].isdigit():
            raise
    editor = Editor(scenario)
    canonical = editor.apply(entries({str(other): value}, "--where"))
    refuse(editor.problems)
    return canonical[str(other)]


def parse_where(scenario: Scenario, text: str) -> Condition:
    """One comparison of a key with a key or a value. Nothing in it is evaluated as code."""
    with located(source="--where"):
        found = _COMPARISON.fullmatch(with_sign(text))
        if found is None:
            raise InputError(
                tr(
                    "cannot read {}; write one comparison, such as KEY>=KEY or KEY!=4, and "
                    "give --where again for another",
                    quoted(text),
                )
            )
        left = _operand(scenario, found[1].strip(), None)
        right = _operand(scenario, found[3].strip(), left)
        if not isinstance(left, Key) and not isinstance(right, Key):
            raise InputError(tr("{} names no key; write something like KEY>=4", quoted(text)))
    return Condition(text, left, found[2], right)


def make_point(
    scenario: Scenario, settings: Mapping[str, object], source: str = "--variant"
) -> Point:
    editor = Editor(scenario)
    canonical = editor.apply(entries(settings, source))
    return Point(canonical, editor.finish(source))


def _spelt_out(scenario: Scenario, key: str, values: Sequence[object]) -> Sequence[object]:
    keys = keys_of(get_mode(scenario.mode))
    with suppress(InputError):  # the editor reports a wrong key
        meant = keys.parse(split_key(key))
        is_text_rule = meant.section == "rules" and str in keys.rules[meant.field].types
        if is_text_rule or meant.field == TEXT.id or meant.section in ("title", "content", "bots"):
            return values
    with located(key, "--vary"):
        found = (each for value in values for each in figures_in(value))
        return list(islice(found, max(len(values), MAX_POINTS + 1)))


def build_grid(
    scenario: Scenario, vary: Mapping[str, Sequence[object]], where: Sequence[str] = ()
) -> list[Point]:
    """The last key changes fastest. Points that `where` drops need not be playable."""
    vary = {key: _spelt_out(scenario, key, values) for key, values in vary.items()}
    size = math.prod(len(values) for values in vary.values())
    if not 0 < size <= MAX_POINTS:
        message = tr("the grid has {:,} points; it needs from 1 to {:,}", size, MAX_POINTS)
        raise InputError(Problem(message, source="--vary"))
    conditions = [parse_where(scenario, text) for text in where]
    paths = [split_key(key) for key in vary]
    tables_read: TablesRead = {}
    points: dict[str, Point] = {}
    problems: dict[Problem, Problem] = {}  # each with the first point that shows it
    for values in product(*vary.values()):
        editor = Editor(scenario, tables_read)
        settings = editor.apply(Entry(p, v, "--vary") for p, v in zip(paths, values, strict=True))
        if editor.problems:
            problems |= {problem: problem for problem in editor.problems}
        elif not conditions or all(each.holds(editor.scenario()) for each in conditions):
            paths = [split_key(key) for key in settings]  # ids are found faster than names
            name = " ".join(f"{key}={value}" for key, value in settings.items())
            try:
                if name in points:
                    raise InputError(
                        Problem(tr("a value is listed twice; keep one"), source="--vary")
                    )
                points[name] = Point(settings, editor.finish("--vary"))
            except InputError as error:
                for problem in error.problems:
                    problems.setdefault(problem, replace(problem, source=tr("--vary, at {}", name)))
        if len(problems) >= MAX_PROBLEMS_SHOWN:
            break
    refuse(list(problems.values()))
    if not points:
        raise InputError(Problem(tr("no point of the grid meets it; loosen it"), source="--where"))
    return list(points.values())
