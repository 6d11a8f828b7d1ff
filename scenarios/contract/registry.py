"""The modes, each imported when it is first asked for; and what plugins add to them."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Final

from scenarios.contract.mode import Mode
from scenarios.description import Named
from scenarios.errors import InputError, quoted, suggestion
from scenarios.language import tr

MODES: Final = {
    "dota": "scenarios.modes.dota.mode",
    "3v3": "scenarios.modes.three.mode",
    "xiaoyaoyou": "scenarios.modes.xiaoyaoyou.mode",
}


def get_mode(mode_id: str) -> Mode:
    if mode_id not in MODES:
        raise InputError(tr("unknown mode {}; {}", quoted(mode_id), suggestion(mode_id, MODES)))
    mode: Mode = import_module(MODES[mode_id]).MODE
    return mode


@dataclass(frozen=True)
class Addition:
    name: Named
    make: Callable[..., Any]


@dataclass(frozen=True)
class Additions:
    """What plugins have registered for one game in this process, by id."""

    bots: dict[str, Addition] = field(default_factory=dict)
    drafters: dict[str, Addition] = field(default_factory=dict)
    skills: dict[str, Addition] = field(default_factory=dict)


ADDITIONS: Final[defaultdict[str, Additions]] = defaultdict(Additions)  # by `Mode.game`


def all_additions() -> list[tuple[str, str, Named]]:
    """Each one's game, kind and name."""
    return [
        (game, kind, addition.name)
        for game, added in sorted(ADDITIONS.items())
        for kind, of_kind in (
            ("bot", added.bots),
            ("drafter", added.drafters),
            ("skill", added.skills),
        )
        for addition in of_kind.values()
    ]
