"""What runs on a cluster's workers. Internal."""

import hashlib
from functools import cache
from pathlib import Path

import scenarios
import simcore
import strategies
from balancesim import __version__, adapters, plugin
from balancesim.runner.worker import Chunk, Played, play_chunk


class RulesDifferError(Exception):
    """This worker would not play the games as the machine that asked for them does."""


@cache
def rules_identity() -> str:
    """The release, and a hash of the source that plays games, which compiled builds ship too."""
    digest = hashlib.sha256()
    for package in (simcore, strategies, scenarios, plugin, adapters):
        root = Path(package.__path__[0])
        sources = {path.relative_to(root).as_posix(): path for path in root.rglob("*.py")}
        for name in sorted(sources):
            digest.update(name.encode() + sources[name].read_bytes().replace(b"\r\n", b"\n"))
    return f"{__version__} with rules {digest.hexdigest()[:12]}"


def play_checked(chunk: Chunk, identity: str) -> Played:
    """Every chunk is checked, as a worker may join at any time."""
    if rules_identity() != identity:
        raise RulesDifferError(rules_identity())
    return play_chunk(chunk)
