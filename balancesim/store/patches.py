"""A JSON document as a few changes to another. Internal."""

from collections.abc import Iterable, Iterator
from typing import Any

from balancesim.store.manifest import Change


def differences(base: Any, other: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    """The changes that turn `base` into `other`."""
    if isinstance(base, dict) and isinstance(other, dict) and list(base) == list(other):
        for key, value in other.items():
            if value != base[key]:
                yield from differences(base[key], value, (*path, key))
    elif isinstance(base, list) and isinstance(other, list) and len(base) == len(other):
        for position, value in enumerate(other):
            if value != base[position]:
                yield from differences(base[position], value, (*path, position))
    elif base != other:
        yield list(path), other


def patched(base: Any, changes: Iterable[Change]) -> Any:
    """A changed copy, which shares with `base` every part that is the same."""
    for path, value in changes:
        base = _replaced(base, path, value)
    return base


def _replaced(node: Any, path: list[str | int], value: Any) -> Any:
    if not path:
        return value
    copy = node.copy()
    copy[path[0]] = _replaced(node[path[0]], path[1:], value)
    return copy
