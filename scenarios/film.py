"""One game, action by action, as plain data in one language. It imports no engine."""

from dataclasses import dataclass, field
from typing import Literal

from scenarios.language import Lang


@dataclass(frozen=True)
class Piece:
    """A character, a structure or a monster, as it stands."""

    name: str
    tag: str = ""  # its seat or role
    hp: int | None = None
    max_hp: int = 0
    state: Literal["", "acting", "out"] = ""
    note: str = ""
    rows: tuple[tuple[str, tuple[str, ...]], ...] = ()  # a label, and the cards under it


@dataclass(frozen=True)
class Area:
    """A part of the table: one side's, or the middle."""

    title: str
    side: int | None
    pieces: tuple[Piece, ...]
    note: str = ""


Scene = tuple[Area, ...]


@dataclass(frozen=True)
class Option:
    label: str
    worth: float | None  # to the bot; None where it goes by rote
    chosen: bool


@dataclass(frozen=True)
class Choice:
    question: str
    options: list[Option]
    why: str


@dataclass(frozen=True)
class Frame:
    line: str
    round: int
    starts_turn: bool
    scene: Scene
    chances: list[float]  # each side's, of winning
    choices: list[Choice]  # those made since the frame before


@dataclass(frozen=True)
class Film:
    lang: Lang
    title: str
    subtitle: str
    sides: list[str]
    frames: list[Frame]
    start: int = 0  # the frame to open at
    notes: list[str] = field(default_factory=list)


def rows_of(*rows: tuple[str, list[str]]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    """Without the empty ones."""
    return tuple((label, tuple(cards)) for label, cards in rows if cards)
