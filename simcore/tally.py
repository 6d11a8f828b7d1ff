"""How often a card or skill was used."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64


@final
class Tally:
    """A list of plain numbers would box each new count."""

    def __init__(self) -> None:
        self.uses: i64 = 0

    def __int__(self) -> int:
        return self.uses
