"""Learned values that outlive their run, to spare the next one the games. Internal."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, Final

from platformdirs import user_cache_path

from balancesim.errors import warn
from balancesim.store.files import write_whole
from scenarios.language import tr

CACHE_VARIABLE: Final = "BALANCESIM_CACHE"


def hash_of(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:32]


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("balancesim")).expanduser()


def read_cached(key: str) -> dict[str, Any] | None:
    """None if it is missing or damaged: it can always be made again."""
    try:
        entry = json.loads((cache_folder() / f"{key}.json").read_bytes())
        values: dict[str, Any] = entry["values"]
        return values if entry["hash"] == hash_of([key, values]) else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def write_cached(key: str, values: dict[str, Any]) -> bool:
    folder = cache_folder()
    entry = {"hash": hash_of([key, values]), "values": values}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(folder / f"{key}.json", json.dumps(entry).encode())
    except OSError as error:
        warn(
            tr(
                "The learned values cannot be cached in {}: {}. Set {} to a folder that can be "
                "written.",
                folder,
                error,
                CACHE_VARIABLE,
            )
        )
        return False
    return True
