"""What a mode offers so that its games can be read and watched."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from scenarios.film import Scene

if TYPE_CHECKING:
    from strategies.position import Position

# One line of a replay. It has "round" and "event"; its values are JSON.
Event = dict[str, Any]


class Commentator(ABC):
    """Tells one game, in one language. It follows who sits where, so it serves only once."""

    @abstractmethod
    def lines(self, events: list[Event]) -> Iterator[tuple[int, str]]:
        """Each with the place of the last event that it tells."""

    @abstractmethod
    def question(self, asked: Event) -> str:
        """Who is asked what, by the names that hold at the line last given."""

    @abstractmethod
    def answer(self, label: Event) -> str: ...

    @abstractmethod
    def scene(self, position: "Position") -> Scene:
        """The table of a game that is being played."""
