"""Files that the user asks for. Internal."""

import os
from collections.abc import Iterable
from pathlib import Path

from balancesim.errors import InputError
from scenarios.errors import located
from scenarios.language import tr


def check_target(
    target: str | os.PathLike[str], suffixes: Iterable[str], new_folder: Path | None = None
) -> Path:
    """Refuse a file that could not be written. It may lie in `new_folder`, soon to be made."""
    path = Path(os.fspath(target).strip("“”‘’")).expanduser()
    if path.suffix.lower() not in suffixes:
        raise InputError(tr("{} must end in {}", path, tr(" or ").join(suffixes)))
    folder = path.parent
    try:
        if path.is_dir():
            raise InputError(tr("{} is a folder; name a file", path))
        if new_folder is not None and new_folder.resolve().is_relative_to(folder.resolve()):
            if not folder.exists():
                return path
        elif not folder.is_dir():
            raise InputError(tr("{} cannot be written: there is no folder {}", path, folder))
    except OSError as error:
        raise InputError(tr("{} cannot be written: {}", path, error)) from error
    if not os.access(folder, os.W_OK):
        raise InputError(tr("{} cannot be written: {} is not writable", path, folder))
    return path


def new_weights_file(to: str | os.PathLike[str], out: str | os.PathLike[str] | None) -> Path:
    with located(source="--to"):
        path = check_target(to, [".json"], None if out is None else Path(out).expanduser())
        if os.path.lexists(path):
            raise InputError(
                tr("{} already exists, and is left as it is; choose another name", path)
            )
    return path.absolute()
