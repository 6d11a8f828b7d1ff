"""A Monte Carlo balance simulator for card games and house rules.

The names in `__all__` are the public API. They are imported at first use, so that the command
line starts at once.
"""

from balancesim.local_code import LocalCodeHidden, refuse_hidden_packages

with LocalCodeHidden():
    from importlib import import_module
    from typing import TYPE_CHECKING, Any

    from balancesim.studies import STUDIES

__version__ = "1.0.0"

__all__ = [
    "InputError",
    "Replay",
    "Result",
    "RunError",
    "RunInterrupted",
    "RunWarning",
    "SkillTrial",
    "arena",
    "audit",
    "balance",
    "calibrate",
    "compare",
    "draft",
    "load",
    "replay",
    "resume",
    "run",
    "skill",
    "strength",
    "sweep",
    "train",
    "tune",
]

_HOMES = {
    "InputError": "errors",
    "RunError": "errors",
    "RunInterrupted": "errors",
    "RunWarning": "errors",
    "Replay": "replays",
    "replay": "replay_source",
    "Result": "result",
    "load": "result",
    "resume": "studies.launch",
    "SkillTrial": "skill_trial",
    "skill": "skill_trial",
} | {study: f"studies.{study}" for study in STUDIES}

if TYPE_CHECKING:
    from balancesim.errors import InputError, RunError, RunInterrupted, RunWarning
    from balancesim.replay_source import replay
    from balancesim.replays import Replay
    from balancesim.result import Result, load
    from balancesim.skill_trial import SkillTrial, skill
    from balancesim.studies.arena import arena
    from balancesim.studies.audit import audit
    from balancesim.studies.balance import balance
    from balancesim.studies.calibrate import calibrate
    from balancesim.studies.compare import compare
    from balancesim.studies.draft import draft
    from balancesim.studies.launch import resume
    from balancesim.studies.run import run
    from balancesim.studies.strength import strength
    from balancesim.studies.sweep import sweep
    from balancesim.studies.train import train
    from balancesim.studies.tune import tune
else:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'balancesim' has no attribute {name!r}")
        refuse_hidden_packages()
        with LocalCodeHidden():
            found = getattr(import_module(f"balancesim.{_HOMES[name]}"), name)
            if name in (*STUDIES, "resume", "replay", "skill"):
                return import_module("balancesim.adapters.active").with_plugins(found)
        return found

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
