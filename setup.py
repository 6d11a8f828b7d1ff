"""Compiles `simcore` and `strategies` with mypyc. All else is in pyproject.toml."""

import os
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext


class AllOrNothing(build_ext):
    """With no C compiler the install still succeeds, and every run warns that it is slow."""

    def run(self) -> None:
        self.parallel = self.parallel or os.cpu_count()
        super().run()
        # Each module's extension is a stub for one shared library, and useless without it.
        built = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in built):
            for path in built:
                path.unlink(missing_ok=True)


sources = sorted(
    path.as_posix()
    for package in ("simcore", "strategies")
    for path in Path(package).rglob("*.py")
    if path.name != "__init__.py"
)
extensions = mypycify(
    ["--config-file=", *sources], opt_level="3", debug_level="0", group_name="balancesim_core"
)
for extension in extensions:
    # A published wheel must be compiled.
    extension.optional = not os.environ.get("CIBUILDWHEEL")

setup(ext_modules=extensions, cmdclass={"build_ext": AllOrNothing})
