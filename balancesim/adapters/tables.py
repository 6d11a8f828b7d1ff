"""What both games' tables share: live characters, guarded verbs and calling a hook. Internal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar

from balancesim.adapters.calls import Origin, as_amount, as_is
from simcore.errors import GameOver

T = TypeVar("T")

# A skill that loops for ever over a verb breaks its game, not the run.
MAX_VERBS: Final = 10_000

# For each field of a public character: how to read it, given whether its hand is in sight.
Readers = Mapping[str, Callable[[Any, bool], Any]]


def read_all(readers: Readers, character: object, in_sight: bool) -> dict[str, Any]:
    return {name: read(character, in_sight) for name, read in readers.items()}


class Live:
    """Mixed into a public character, it reads each field from the game when it is asked for."""

    _readers: Readers

    def __init__(self, character: object, in_sight: bool) -> None:
        vars(self)["_subject"] = character, in_sight

    def __getattr__(self, name: str) -> Any:
        if name not in self._readers:
            raise AttributeError(f"a character has no {name}; it has {', '.join(self._readers)}")
        return self._readers[name](*vars(self)["_subject"])

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a character's {name} changes only through the table's verbs")


class Verbs:
    """Counts a skill as used once a hook, at the first verb that does something."""

    def __init__(self, may_act: bool, fire: Callable[[], None]) -> None:
        self.may_act = may_act
        self.fired = False
        self._fire = fire
        self._used = 0

    def allow(self) -> None:
        if not self.may_act:
            raise RuntimeError("this method may only look at the table, not use a verb")
        self._used += 1
        if self._used > MAX_VERBS:
            raise RuntimeError(f"one hook used more than {MAX_VERBS:,} verbs")

    def act(self) -> None:
        self.allow()
        if not self.fired:
            self.fired = True
            self._fire()


class BaseTable(ABC):
    """Plugins hold a table, so all that is not a verb has a private name."""

    _verbs: Verbs

    @abstractmethod
    def _show(self, given: object) -> object:
        """A hook's argument, as the plugin sees it."""


class HookCaller:
    """Calls one skill's methods. `game` and `owner` are either engine's."""

    def __init__(
        self, origin: Origin, skill: object, lay_table: Callable[[Any, Any, bool], BaseTable]
    ) -> None:
        self._origin = origin
        self._skill = skill
        self._lay_table = lay_table

    def _call(self, table: BaseTable, method: str, read: Callable[[Any], T], *given: object) -> T:
        return self._origin.call(self._skill, method, read, table, *map(table._show, given))

    def answer(
        self, game: Any, owner: object, method: str, read: Callable[[Any], T], *more: object
    ) -> T:
        return self._call(self._lay_table(game, owner, False), method, read, owner, *more)

    def act(
        self, game: Any, owner: object, method: str, *more: object, amount: int | None = None
    ) -> int:
        """With `amount`, the hook gives a new one, and a change counts as a use."""
        if not self._origin.overrides(method):
            return amount or 0
        table = self._lay_table(game, owner, True)
        table._verbs.fired = method == "activate"  # the engine counts moves
        with self._origin.blamed(method):
            game.descend()
        answer = self._call(table, method, as_is if amount is None else as_amount, owner, *more)
        game.depth -= 1
        if game.outcome.over:  # the plugin's own `except` may have caught the ending
            raise GameOver
        if amount is None:
            return 0
        if answer != amount:
            table._verbs.act()
        return int(answer)
