"""Calling a plugin's code, so that whatever goes wrong names its file and line. Internal."""

import math
import operator
import reprlib
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Final, TypeVar

from balancesim.plugin.parts import Part
from simcore.errors import BrokenGameError, GameOver

T = TypeVar("T")

MAX_AMOUNT: Final = 1_000


class PluginError(BrokenGameError):
    """A plugin raised an exception, or gave an answer that the rules do not allow."""


def line_in(path: str, error: BaseException) -> int:
    """The innermost line of this file that the error came through, or 0."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == path]
    return lines[-1] if lines else 0


def as_amount(given: Any) -> int:
    try:
        if 0 <= (amount := operator.index(given)) <= MAX_AMOUNT:
            return int(amount)
    except TypeError:
        pass
    raise ValueError(f"{reprlib.repr(given)} is not a whole number from 0 to {MAX_AMOUNT:,}")


def as_worth(given: Any) -> float:
    if not isinstance(given, int | float) or math.isnan(given):
        raise ValueError(f"{reprlib.repr(given)} is not a number")
    return max(-MAX_AMOUNT, min(given, MAX_AMOUNT))


def as_bool(given: object) -> bool:
    """None is refused, as it usually comes of a forgotten `return`."""
    if given is None:
        raise ValueError("None is neither True nor False")
    return bool(given)


def as_is(given: Any) -> Any:
    return given


@dataclass(frozen=True)
class Origin:
    """A plugin's class, and where it is written."""

    part: type[Part]
    base: type[Part]
    path: str
    line: int

    def overrides(self, method: str) -> bool:
        return getattr(self.part, method) is not getattr(self.base, method)

    def line_of(self, method: str) -> int:
        code = getattr(getattr(self.part, method, None), "__code__", None)
        return code.co_firstlineno if code and code.co_filename == self.path else self.line

    def make(self) -> Any:
        with self.blamed("__init__"):
            return self.part()

    def call(self, instance: object, method: str, read: Callable[[Any], T], *arguments: Any) -> T:
        """`read` turns the answer into the engine's terms, or raises ValueError."""
        with self.blamed(method):
            answer = getattr(instance, method)(*arguments)
        try:
            return read(answer)
        except (ValueError, TypeError) as error:
            what = f"{self.part.__name__}.{method} gave an illegal answer: {error}"
            raise self._error(self.line_of(method), what) from error

    @contextmanager
    def blamed(self, method: str) -> Iterator[None]:
        try:
            yield
        except (GameOver, PluginError):
            raise
        except (Exception, SystemExit) as error:
            line = line_in(self.path, error) or self.line_of(method)
            raise self._error(line, f"{type(error).__name__}: {error}") from error

    def _error(self, line: int, what: str) -> PluginError:
        return PluginError(f"{self.path}, line {line}: {what}")
