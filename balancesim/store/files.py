"""Writing a file so that it is whole or absent, whenever the process dies. Internal."""

import errno
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from balancesim.errors import RunError
from scenarios.language import tr

UNFINISHED: Final = ".unfinished"

_PAUSES: Final = (0.02, 0.05, 0.1, 0.2, 0.5, 1.0, 1.0)
_NO_ROOM: Final = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_NO_ROOM_WORDS: Final = (*map(os.strerror, _NO_ROOM), "(os error 112)")  # the last is Windows'


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a path to write to, which takes the place of `path` once it is safely on disk."""
    # Short, since Windows limits a path's length; random, so that no link lies in wait.
    draft = path.with_name(f".{secrets.token_hex(4)}{UNFINISHED}")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        _rename(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


def _rename(draft: Path, path: Path) -> None:
    """Windows refuses while either is open, as it may be to a virus scanner or to `report`."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            os.replace(draft, path)
            return
        time.sleep(pause)
    os.replace(draft, path)


def as_unicode(name: str) -> str:
    """A file's name as real text: Python keeps bytes that the locale cannot read as surrogates."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def write_whole(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def is_for_lack_of_room(error: BaseException | None) -> bool:
    """Whether a full disk caused this, however it was passed on. Polars gives only the words."""
    if error is None:
        return False
    return (
        getattr(error, "errno", None) in _NO_ROOM
        or any(words in str(error) for words in _NO_ROOM_WORDS)
        or is_for_lack_of_room(error.__context__)
    )


def why_not_written(error: Exception) -> str:
    if is_for_lack_of_room(error):
        return tr("the disk is full. Free some space")
    if isinstance(error, PermissionError):
        return tr("{}. If it is open in Excel or another program, close it", error)
    return tr("{}", error)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not (isinstance(error, OSError) or is_for_lack_of_room(error)):
            raise
        raise RunError(tr("{} could not be written: {}.", path, why_not_written(error))) from error
