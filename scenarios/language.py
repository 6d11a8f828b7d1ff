"""The language in force, and the catalogue of messages in it.

A message is written in English, as `tr("{} is a folder", path)`, and `messages.toml` has its
Chinese. Text that is data, such as a label or a report's sentence, is a `Text` instead.
"""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Literal

Lang = Literal["en", "zh"]

_in_force: ContextVar[Lang | None] = ContextVar("language", default=None)


@contextmanager
def speaking(lang: Lang) -> Iterator[None]:
    token = _in_force.set(lang)
    try:
        yield
    finally:
        _in_force.reset(token)


def language_in_force() -> Lang | None:
    return _in_force.get()


@cache
def catalogue() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("messages.toml").read_text("utf-8"))


def translated(english: str) -> str:
    return catalogue().get(english, english) if _in_force.get() == "zh" else english


class _Later(str):
    pass


def later(english: str) -> str:
    """Marks a constant for the catalogue. It is translated where it is used."""
    return _Later(english)


def _in_words(value: object) -> object:
    if isinstance(value, OSError):
        return translated(value.strerror or str(value))
    if isinstance(value, _Later):
        return translated(value)
    return getattr(value, _in_force.get() or "en", value)


def tr(template: str, /, *values: object) -> str:
    """A `Text`, a marked constant or an `OSError` among the values is put in the same language."""
    return translated(template).format(*map(_in_words, values))
