"""Plugin files, and which of them are in force. Workers import it, so it stays light. Internal."""

import functools
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from balancesim.adapters.plugin_file import PluginFile
from balancesim.language import choose_language
from balancesim.local_code import LocalCodeHidden
from reports.commands import plugin_options
from scenarios.contract.registry import ADDITIONS, Additions
from scenarios.errors import InputError, Problem
from scenarios.language import speaking, tr

T = TypeVar("T")
PluginPaths = str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | None


_files: tuple[PluginFile, ...] = ()


def active_files() -> tuple[PluginFile, ...]:
    return _files


def plugin_arguments() -> list[str]:
    """The options that name the plugins in force."""
    return plugin_options(file.path for file in _files)


def read_plugins(paths: PluginPaths) -> tuple[PluginFile, ...]:
    """A file that is given twice counts once."""
    files: dict[bytes, PluginFile] = {}
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths or ():
        name = os.fspath(path).encode(errors="replace").decode()
        try:
            # Git may change line ends, which must not make it another plugin.
            source = Path(path).expanduser().read_bytes().replace(b"\r\n", b"\n")
        except OSError as error:
            why = tr("this plugin cannot be read: {}", error)
            raise InputError(Problem(why, source=name)) from None
        files.setdefault(source, PluginFile(name, source))
    return tuple(files.values())


@contextmanager
def using(files: tuple[PluginFile, ...]) -> Iterator[None]:
    """Put exactly these plugins in force for the block."""
    global _files
    if files == _files:
        yield
        return
    outer_files, outer = _files, dict(ADDITIONS)
    try:
        ADDITIONS.clear()
        ADDITIONS.update(_additions(files))
        _files = files
        yield
    finally:
        _files = outer_files
        ADDITIONS.clear()
        ADDITIONS.update(outer)


@functools.lru_cache(maxsize=8)
def _additions(files: tuple[PluginFile, ...]) -> dict[str, Additions]:
    if not files:
        return {}
    from balancesim.adapters.registering import additions_of  # it imports the engines

    return additions_of(files)


@functools.cache
def with_plugins(study: Callable[..., T]) -> Callable[..., T]:
    """Make a function's `plugins` and `lang` hold for the whole of each call, and no longer."""

    @functools.wraps(study)
    def call(*arguments: Any, **options: Any) -> T:
        with speaking(choose_language(options.get("lang"))):
            files = read_plugins(options.get("plugins"))
            with LocalCodeHidden(for_plugins=bool(files)), using(files):
                return study(*arguments, **options)

    return call
