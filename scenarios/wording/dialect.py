"""What one game's card text has for itself. The rest of this package serves every game."""

# ruff: noqa: N802 (the properties are a module's constants)

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from scenarios.description import Text
from scenarios.language import Lang
from scenarios.wording.binding import Setting
from scenarios.wording.drafts import Item
from scenarios.wording.guide import SlotWords
from scenarios.wording.lexicon import Names
from scenarios.wording.patterns import Row
from scenarios.wording.tree import Tree


class Guide(Protocol):
    """A module of the phrase book's own words, as `guide` is Sanguosha's."""

    @property
    def PREFACE(self) -> Text: ...
    @property
    def SCOPE_RULES(self) -> tuple[Text, ...]: ...
    @property
    def SECTIONS(self) -> tuple[tuple[Text, tuple[str, ...]], ...]: ...
    @property
    def SLOTS(self) -> Mapping[str, SlotWords]: ...
    @property
    def CONTEXTS(self) -> tuple[Text, ...]: ...
    @property
    def CARRIERS(self) -> Mapping[str, tuple[Text, ...]]: ...


@dataclass(frozen=True, eq=False)
class Dialect:
    book: str  # what its stored phrase books' names begin with
    table: Mapping[str, list[Row]]
    guide: Guide
    meaning: Callable[[list[Item], Setting], Tree]  # of parsed clauses; may raise SenseError
    clauses: Callable[[Tree, Lang, Names], list[Item]]  # that have this meaning
    # Other games' words, each with why a clause that has it is refused.
    lacks: Mapping[tuple[str, ...], str] = field(default_factory=dict)
