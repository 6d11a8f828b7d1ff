"""Where a resumed run may write its answer. Internal.

A manifest may come from anywhere, so its word for a place outside the folder is not enough.
That this user asked for the place is noted apart from the run, in the cache folder.
"""

import copy
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from balancesim.errors import warn
from balancesim.store.cache import cache_folder, hash_of
from balancesim.store.damage import damaged
from balancesim.store.manifest import MANIFEST, Manifest
from scenarios.errors import quoted
from scenarios.language import tr


def note_destination(manifest: Manifest) -> None:
    to = _holder(manifest.kind, manifest.request).get("to")
    if to is not None and _is_full_path(to):
        with suppress(OSError):  # a resumed run then keeps its answer in its folder, and says so
            note = _note(manifest, to)
            note.parent.mkdir(parents=True, exist_ok=True)
            note.touch()


def confined_request(manifest: Manifest, folder: Path) -> dict[str, Any]:
    """The study's arguments, with no place outside `folder` but one that this user named."""
    request = copy.deepcopy(manifest.request)
    holder = _holder(manifest.kind, request)
    is_copy = manifest.kind == "train"  # `train` writes in its folder anyway
    if (to := holder.get("to")) is None:
        return request
    name = PureWindowsPath(str(to)).name  # it splits at both kinds of slash
    suffix = ".json" if is_copy else ".toml"
    is_plain = name.lower().endswith(suffix) and name.isprintable() and ":" not in name
    if not (is_plain and (_is_full_path(to) or (to == name and not is_copy))):
        key = "request.to" if is_copy else "request.file.to"
        raise damaged(
            folder / MANIFEST, tr("{}: {} is no place for a {} file", key, quoted(to), suffix)
        )
    if to != name and not _note(manifest, to).exists():
        holder["to"] = None if is_copy else name
        warn(
            tr(
                "{} asks for its answer to be written to {}. There is no record that you asked "
                "for that here, so the answer stays in the run folder.",
                folder,
                to,
            )
        )
    return request


def _holder(kind: str, request: dict[str, Any]) -> dict[str, Any]:
    file = request.get("file")
    return file if isinstance(file, dict) and kind != "train" else request


def _is_full_path(to: str) -> bool:
    """On this system or another."""
    return to.startswith("/") or PureWindowsPath(to).is_absolute()


def _note(manifest: Manifest, to: str) -> Path:
    return cache_folder() / "destinations" / hash_of([manifest.id, to])
