"""Bad input, and how it is explained."""

import difflib
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from scenarios.language import language_in_force, tr

MAX_PROBLEMS_SHOWN = 50
MAX_CHOICES_SHOWN = 12


@dataclass(frozen=True)
class Problem:
    message: str  # what is wrong, and what would be right
    key: str = ""  # a setting, or a table's column
    source: str = ""  # a file, or an option such as "--set"
    line: int = 0
    cell: str = ""  # in a workbook: "C5"
    heading: str = ""  # of that cell's column

    def json(self) -> dict[str, object]:
        found = {key: getattr(self, key) for key in ("message", "key", "source", "line")}
        return found | ({"cell": self.cell} if self.cell else {})

    def __str__(self) -> str:
        place = tr("{}, {}", self.source, self.spot) if self.line else self.source
        return tr(": ").join(part for part in (place, self.subject, self.message) if part)

    @property
    def spot(self) -> str:
        """Where it is in its source."""
        return tr("cell {}", self.cell) if self.cell else tr("line {}", self.line) * bool(self.line)

    @property
    def subject(self) -> str:
        return self.heading if self.heading and language_in_force() == "zh" else self.key


class InputError(ValueError):
    """Every mistake found in the user's input."""

    def __init__(self, problems: str | Problem | Iterable[Problem]) -> None:
        if isinstance(problems, str):
            problems = Problem(problems)
        self.problems = [problems] if isinstance(problems, Problem) else list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MAX_PROBLEMS_SHOWN]]
        if len(self.problems) > MAX_PROBLEMS_SHOWN:
            lines.append(tr("and {} more", len(self.problems) - MAX_PROBLEMS_SHOWN))
        return "\n".join(lines)


class RunWarning(UserWarning):
    """Something that the user should know, though the work goes on."""


class InputWarning(RunWarning):
    """A part of the input that was left out, or whose reading is in doubt."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def notice(message: str, source: object, line: int = 0, key: str = "") -> None:
    warnings.warn(InputWarning(Problem(message, key, str(source), line)), stacklevel=2)


def placed(
    problem: Problem, key: str = "", source: str = "", line: int = 0, cell: str = ""
) -> Problem:
    """Fill in whatever the problem does not yet say of where it is."""
    if problem.source:
        return problem
    return replace(
        problem,
        key=problem.key or key,
        source=source,
        line=problem.line or line,
        cell=problem.cell or cell,
    )


@contextmanager
def collecting(
    problems: list[Problem], key: str = "", source: str = "", line: int = 0
) -> Iterator[None]:
    """Note the block's mistakes and go on, so that all are reported at once."""
    try:
        yield
    except InputError as error:
        problems.extend(placed(problem, key, source, line) for problem in error.problems)


@contextmanager
def located(key: str = "", source: str = "", line: int = 0) -> Iterator[None]:
    """Say where the block's mistakes are."""
    problems: list[Problem] = []
    with collecting(problems, key, source, line):
        yield
    refuse(problems)


def refuse(problems: list[Problem]) -> None:
    if problems:
        raise InputError(dict.fromkeys(problems))


def quoted(value: object) -> str:
    """The user's value, short and on one line."""
    text = repr(value) if isinstance(value, str) else str(value)
    if isinstance(value, str) and language_in_force() == "zh":
        text = f"“{text[1:-1]}”"
    return text if len(text) <= 60 else f"{text[:57]}..."


def suggestion(
    given: str, choices: Iterable[str], also: Iterable[str] = (), most: int = MAX_CHOICES_SHOWN
) -> str:
    """The nearest of `choices` and `also`, or else a list of `choices`."""
    listed = list(dict.fromkeys(choices))
    # One wrong character is half of most Chinese names.
    cutoff = 0.5 if len(given) == 2 and not given.isascii() else 0.65
    near = difflib.get_close_matches(given[:100].lower(), [*listed, *also], n=1, cutoff=cutoff)
    if near:
        return tr("did you mean {}?", near[0])
    if not listed:
        return tr("there are none here")
    more = tr(", ... (`balancesim show` lists them)") if len(listed) > most else ""
    return tr("choose from {}{}", tr(", ").join(listed[:most]), more)
