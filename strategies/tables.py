"""The numbers that `balancesim fit` learns, in named cells. Each game has a layout of its own."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

BLOCK: Final = 32  # cells, for tracing; 62 blocks fit in a number
_LIMIT: Final = 100.0  # so that no product of a few numbers overflows in compiled code


def hundredths(number: float) -> i64:
    """Whole numbers are fast, and the same on every machine."""
    return round(max(-_LIMIT, min(_LIMIT, number)) * 100.0)


@final
class Layout:
    """A cell is called "table.column" or "table.row.column". Each method gives the first's place.

    A column is its name, or "name=0.5" if it is not 0 before anything is learned.
    """

    def __init__(self) -> None:
        self.starts: dict[str, float] = {}

    def row(self, table: str, columns: str) -> i64:
        first: i64 = len(self.starts)
        for column in columns.split():
            name, _, start = column.partition("=")
            self.starts[f"{table}.{name}"] = float(start or "0")
        return first

    def grid(self, table: str, rows: str, columns: str) -> i64:
        first: i64 = len(self.starts)
        for row in rows.split():
            self.row(f"{table}.{row}", columns)
        return first


class Tables:
    """A layout's cells, in hundredths. A game's subclass adds all else that its bot judges by."""

    def __init__(self, layout: Layout, numbers: dict[str, float]) -> None:
        self.cells: Final = vec[i64](
            [hundredths(numbers.get(name, start)) for name, start in layout.starts.items()]
        )
        self.is_learning = False  # then its cells change, and only wins count, not a game's length
        self.is_traced = False
        self.blocks_read: i64 = 0  # a bit for each `BLOCK` of cells, while it is traced

    def at(self, cell: i64) -> i64:
        if self.is_traced:
            self.blocks_read |= 1 << cell // BLOCK
        return self.cells[cell]

    def when(self, holds: bool, cell: i64) -> i64:
        return self.at(cell) if holds else i64(0)

    def times(self, cell: i64, amount: i64) -> i64:
        """The cell as a share of the amount."""
        return self.at(cell) * amount // 100 if amount else i64(0)

    def signed_times(self, cell: i64, amount: i64) -> i64:
        """This cell's share of a gain, or the next one's of a loss."""
        return self.times(cell if amount > 0 else cell + 1, amount)
