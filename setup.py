"""Compiles `simcore` and `strategies` with mypyc. All else is in pyproject.toml."""

from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

sources = sorted(
    path.as_posix()
    for package in ("simcore", "strategies")
    for path in Path(package).rglob("*.py")
    if path.name != "__init__.py"
)
extensions = mypycify(
    ["--config-file=", *sources], opt_level="3", debug_level="0", group_name="balancesim_core"
)
# With no C compiler the install still succeeds, and every run warns that it is slow.
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
