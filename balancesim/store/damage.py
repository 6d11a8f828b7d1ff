"""A run folder that is not as it was written. Internal."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from balancesim.errors import InputError, RunError
from scenarios.errors import quoted
from scenarios.language import tr


def damaged(path: Path, what: str) -> InputError:
    return InputError(tr("{} is damaged: {}. Get a new copy, or play the run again.", path, what))


def first_fault(error: ValidationError, *within: str) -> str:
    first = error.errors()[0]
    place = ".".join(map(str, (*within, *first["loc"])))
    return ": ".join(filter(None, (place, first["msg"].removeprefix("Value error, "))))


@contextmanager
def blaming_misfits_on(folder: Path) -> Iterator[None]:
    """For the reading of what has no schema: a study's details, and the games' values."""
    try:
        yield
    except (InputError, RunError, OSError, ImportError, MemoryError, Warning):
        raise
    except ValidationError as error:
        raise damaged(folder, first_fault(error, error.title.lower())) from error
    except Exception as error:
        why = f"{type(error).__name__}: {quoted(str(error))}"
        raise InputError(
            tr(
                "{} is damaged: its parts do not fit together ({}). If it is just as "
                "balancesim wrote it, the fault is balancesim's.",
                folder,
                why,
            )
        ) from error
