"""One setting as it was written."""

from dataclasses import dataclass
from pathlib import Path

from scenarios.errors import Problem, placed


@dataclass(frozen=True)
class Entry:
    """One `key = value`, and where it was written."""

    path: tuple[str, ...]
    value: object
    source: str
    line: int = 0
    folder: Path = Path()  # what a file's name in it is relative to
    cell: str = ""  # of its value, in a workbook

    def place(self, problem: Problem) -> Problem:
        key = ".".join(self.path).removeprefix("rules.")[:100]
        return placed(problem, key, self.source, self.line, self.cell)
