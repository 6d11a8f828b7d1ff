"""Dealing the generals whom a study is about more often than chance would."""

from __future__ import annotations

from typing import TypeVar

from mypy_extensions import i64

from simcore.rng import FOCUS_STREAM, Rng

T = TypeVar("T")


def in_focus(focus: list[T], number: i64) -> T:
    return focus[number % len(focus)]


def deal_focus(lineup: list[T], wanted: T, places: list[int], seed: i64, number: i64) -> None:
    """Put it in one of these places by chance, unless it has been dealt already."""
    if places and wanted not in lineup:
        lineup[Rng(seed, number, FOCUS_STREAM).pick(places)] = wanted
