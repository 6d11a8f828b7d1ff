"""A mode's parameters. One schema gives validation, `show`, the docs and a report's list."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Self, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field

from scenarios.contract.readings import Plausible
from scenarios.description import Named, Text, Value
from scenarios.errors import InputError, quoted
from scenarios.files.values import (
    as_bool,
    as_float,
    as_int,
    as_text,
    as_words,
    is_nothing,
    kind_in_words,
)
from scenarios.language import tr
from scenarios.names import Vocabulary, named, plain
from scenarios.scenario import Scenario

Source = Literal["text", "assumed", "house rule"]


@dataclass(frozen=True)
class About:
    label: Text
    meaning: Text
    source: Source
    low: float | None
    high: float | None
    per_side: bool | Literal["only"]
    per_seat: bool
    other_readings: tuple[Value, ...]
    plausible: Plausible | None
    choices: tuple[Named, ...]
    names: str
    parse: Callable[[str], str] | None
    sets: Mapping[str, Sequence[str]] | None
    only_with: str


def rule(
    default: Value,
    label: tuple[str, str],
    meaning: tuple[str, str],
    source: Source,
    *,
    low: float | None = None,
    high: float | None = None,
    per_side: bool | Literal["only"] = False,
    per_seat: bool = False,
    other_readings: tuple[Value, ...] = (),
    plausible: Plausible | None = None,
    choices: dict[str, tuple[str, str]] | None = None,
    names: str = "",
    parse: Callable[[str], str] | None = None,
    sets: Mapping[str, Sequence[str]] | None = None,
    only_with: str = "",
) -> Any:
    """Declare a field of a `Rules` class. Pairs are (English, Chinese).

    The field's type is int, float, bool, str, a Literal of words or list[str], with or without
    `| None`; or a Literal `| list[str]`.
    An assumed rule needs `other_readings` or, if it is a whole number, a `plausible` range: they
    are what --robust tries. `choices` labels a Literal's words. `names` is the content table whose
    rows a list names. `parse` checks a str, raising InputError. With `sets`, a list holds any of
    the `choices`, and these further words each stand for several. A report leaves out a rule at
    its default if the rule that it is `only_with` is unset.
    """
    field: Any = Field(default=default, ge=low, le=high)
    field.metadata.append(
        About(
            Text(en=label[0], zh=label[1]),
            Text(en=meaning[0], zh=meaning[1]),
            source,
            low,
            high,
            per_side,
            per_seat,
            other_readings,
            plausible,
            tuple(named(word, *pair) for word, pair in (choices or {}).items()),
            names,
            parse,
            sets,
            only_with,
        )
    )
    return field


class Rules(BaseModel):
    """The base class of schemas. Declare each field with `rule`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def of(cls, scenario: Scenario, side: str = "") -> Self:
        """The scenario's rules, typed, as they hold for one side if it is given."""
        return cls.model_validate(scenario.rules | scenario.side_rules.get(side, {}))


@dataclass(frozen=True)
class Rule:
    """One field of a schema."""

    id: str
    default: Value
    about: About
    types: frozenset[object]  # among int, float, bool, str, list and NoneType
    words: Vocabulary

    def accepts(self) -> Text:
        types = [t for t in (int, float, bool, str, list, NoneType) if t in self.types]
        ranges = {int: (self.about.low, self.about.high), float: (self.about.low, self.about.high)}
        kinds = [kind_in_words(t.__name__, *ranges.get(t, ())) for t in types]
        return Text(
            en=", ".join([*self.words.items, *(kind.en for kind in kinds)]),
            zh="、".join(
                [
                    *(self.words.in_language(w, "zh") for w in self.words.items),
                    *(kind.zh for kind in kinds),
                ]
            ),
        )

    def other_readings(self, value: Value) -> list[Value]:
        about, readings = self.about, list[Value]()
        if about.plausible and isinstance(value, int):
            ends = about.plausible(value)
            readings += [int(min(max(end, about.low or 0), about.high or end)) for end in ends]
        elif about.other_readings:
            readings += [self.default, *about.other_readings]
        return [reading for reading in readings if reading != value]

    def _read_set(self, raw: object, sets: Mapping[str, Sequence[str]]) -> list[str]:
        names = Vocabulary("value", [*self.words.items.values(), *(named(s, s, s) for s in sets)])
        given: set[str] = set()
        for word in (word for item in as_words(raw) for word in as_words(item)):
            if (found := names.find(word)) is None:
                raise InputError(tr("{} will not do; {}", quoted(word), self.words.hint(word)))
            given.update(sets.get(found, [found]))
        return [choice for choice in self.words.items if choice in given]

    def read(self, raw: object) -> Value:
        if self.about.sets is not None:
            return self._read_set(raw, self.about.sets)
        if isinstance(raw, str) and (word := self.words.find(raw)):
            return word
        if NoneType in self.types and is_nothing(raw):
            return None
        if bool in self.types:
            return as_bool(raw)
        if float in self.types:
            return as_float(raw, self.about.low, self.about.high)
        if int in self.types:
            return as_int(raw, self.about.low, self.about.high)
        if list in self.types:
            return as_words(raw)
        if str in self.types:
            text = plain(as_text(raw))
            return self.about.parse(text) if self.about.parse else text
        raise InputError(tr("{} will not do; {}", quoted(raw), self.words.hint(str(raw))))


def _alternatives(annotation: object) -> Iterator[object]:
    origin = get_origin(annotation)
    if origin in (Union, UnionType):
        for part in get_args(annotation):
            yield from _alternatives(part)
    elif origin is Literal:
        yield from get_args(annotation)
    else:
        yield origin or annotation


@cache
def rules_in(schema: type[Rules]) -> dict[str, Rule]:
    found = {}
    for key, field in schema.model_fields.items():
        about = next(item for item in field.metadata if isinstance(item, About))
        parts = list(_alternatives(field.annotation))
        labelled = {choice.id: choice for choice in about.choices}
        words = [labelled.get(p, named(p, p, p)) for p in parts if isinstance(p, str)]
        words += about.choices if about.sets is not None else []
        types = frozenset(part for part in parts if not isinstance(part, str))
        found[key] = Rule(key, field.default, about, types, Vocabulary("value", words))
    return found
