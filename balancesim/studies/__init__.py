"""The studies, and the framework that runs them. Internal; docs/python.md has the public API."""

from typing import Final

# Each has a module of its name here, with a function of its name, and one in `balancesim.cli`.
STUDIES: Final = (
    "run",
    "sweep",
    "compare",
    "tune",
    "calibrate",
    "arena",
    "train",
    "audit",
    "strength",
    "balance",
    "draft",
)
