"""Keeps users' text harmless in any medium."""

import dataclasses
import re
from collections.abc import Callable
from typing import Any, TypeVar, cast

T = TypeVar("T")

# Control codes would steer a terminal, and XML forbids most of them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\ufffe\uffff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else spelled(found[0]), text)


def spelled(character: str) -> str:
    """A character that cannot be shown, by its number."""
    return f"[U+{ord(character):04X}]"


def map_strings(item: T, change: Callable[[str], str]) -> T:
    """A copy of a document, or any part of one, with every string changed."""
    changed: Any = item
    if isinstance(item, str):
        changed = change(item)
    elif isinstance(item, list | tuple):
        changed = type(item)(map_strings(each, change) for each in item)
    elif dataclasses.is_dataclass(item) and not isinstance(item, type):
        changed = type(item)(**{key: map_strings(each, change) for key, each in vars(item).items()})
    return cast("T", changed)


def strings_in(item: object) -> list[str]:
    found: list[str] = []

    def keep(text: str) -> str:
        found.append(text)
        return text

    map_strings(item, keep)
    return found
