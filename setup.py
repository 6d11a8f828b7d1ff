"""Compiles `simcore` and `strategies` with mypyc. All else is in pyproject.toml."""

import copy
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, PlatformError
from setuptools.modified import newer_group

# An editable install is among these, since a library beside an edited source wins the import.
UNCOMPILED_COMMANDS = {"dist_info", "editable_wheel", "egg_info", "sdist"}
LEVEL = os.environ.get("MYPYC_OPT_LEVEL") or "3"
SHORTCUTS = "simcore/shortcuts.h"
# The engine is one C file, which a compiler can share among the cores only at link time.
ON_ALL_CORES = "-flto=auto"

# Functions that run at import, or when uncompiled code calls in. They are half of the C.
SELDOM_RUN = re.compile(
    r"^(?=(?:static )?\w+ \**\n?(?:CPyPy_|CPy\w+__top_level__|CPyExec_|CPyInit_)\w*\(.*\)\s*\{$)",
    re.M,
)
TRACEBACK_ENTRY = re.compile(r"^ *CPy_AddTraceback\(.*\);$", re.M)
# `//` by a number. mypyc's takes a branch on the sign, which no processor can foresee.
FLOOR_DIVISION = re.compile(
    r"(?P<cut>\w+) = (?P<top>\w+) / (?P<by>[1-9]\d*);\n +(?P<floor>\w+) = (?P=cut);\n"
    r" +\w+ = (?P=top) < 0;\n(?:.*\n){7} +(?P=floor) = \w+;$",
    re.M,
)
# What the compiler watches, to learn which paths are the usual ones.
REHEARSAL = "scripts/rehearse.py"
# The build that counts is thrown away, so it skips the slow passes that come after its counters.
COUNTING = (
    "-fprofile-generate -fno-inline-functions -fno-inline-functions-called-once -fno-ipa-cp "
    "-fno-tree-pre -fno-tree-dominator-opts -fno-tree-vectorize -fno-tree-loop-optimize -fno-gcse "
    "-fno-expensive-optimizations -fno-schedule-insns2 -fno-crossjumping -fno-cse-follow-jumps "
    "-fno-rerun-cse-after-loop"
)


class GuidedBuild(build_ext):
    """Builds the engine twice: to count where some games spend their time, and then for that."""

    def build_extensions(self) -> None:
        engine, *stubs = self.extensions
        self.extensions = stubs
        super().build_extensions()
        self.extensions = [engine, *stubs]
        sources, library = [*engine.sources, *engine.depends], self.get_ext_fullpath(engine.name)
        if newer_group(sources, library) and can_be_guided() and self._rehearse(engine):
            engine = with_flags(engine, "-fprofile-use", "-Wno-error=coverage-mismatch")
        self.build_extension(engine)

    def _rehearse(self, engine: Extension) -> bool:
        for counts in Path(self.build_temp).rglob("*.gcda"):
            counts.unlink()
        finished = self.build_lib
        with tempfile.TemporaryDirectory() as self.build_lib:
            self.build_extension(with_flags(engine, *COUNTING.split()))
            path = [self.build_lib, finished, *sys.path[1:]]
            games = subprocess.run(
                [sys.executable, "-B", REHEARSAL],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(path)},
            )
        self.build_lib = finished
        return games.returncode == 0


def with_flags(extension: Extension, *flags: str) -> Extension:
    changed = copy.copy(extension)
    changed.extra_compile_args = [*extension.extra_compile_args, *flags]
    changed.extra_link_args = [*extension.extra_link_args, *flags]
    return changed


class FreshBuild(build):
    """Keeps the libraries of an earlier build, but no file whose source may be gone."""

    def run(self) -> None:
        compiler = self.get_finalized_command("build_ext")
        libraries = {Path(path) for path in compiler.get_outputs()} if extensions else set()
        for path in Path(self.build_lib).rglob("*"):
            if path.is_file() and path not in libraries:
                path.unlink()
        super().run()


def can_compile(*flags: str) -> bool:
    """Whether there is a C compiler that takes these flags, and Python's headers for it."""
    from distutils.ccompiler import new_compiler
    from distutils.sysconfig import customize_compiler

    compiler = new_compiler()
    customize_compiler(compiler)
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nint probe(void) { return 0; }\n")
        headers, extra = [sysconfig.get_path("include")], list(flags)
        try:
            objects = compiler.compile([str(source)], folder, None, headers, extra_postargs=extra)
            if flags:
                compiler.link_shared_object(objects, "probe.so", folder, extra_postargs=extra)
        except (CCompilerError, PlatformError, OSError):
            return False
    return True


def can_be_guided() -> bool:
    """Only gcc has this last flag, and only its counts need no further program to read them."""
    if LEVEL != "3" or sys.platform != "linux":
        return False
    return can_compile("-fprofile-generate", "-Werror", "-fprofile-reorder-functions")


def lightened(source: str) -> str:
    """A copy of mypyc's C that builds and runs faster. Errors in it carry no line numbers."""
    code = TRACEBACK_ENTRY.sub(";", Path(source).read_text(encoding="utf-8"))
    code = SELDOM_RUN.sub('__attribute__((optimize("O0"), no_profile_instrument_function)) ', code)
    code = FLOOR_DIVISION.sub(r"\g<floor> = shortcut_floor(\g<top>, \g<by>);", code)
    light = Path(source).with_name("engine.c")
    if not light.exists() or light.read_text(encoding="utf-8") != code:
        light.write_text(code, encoding="utf-8")
    return str(light)


def compiled_engine() -> list[Extension]:
    from mypyc.build import mypycify

    if LEVEL not in ("0", "1", "2", "3"):
        sys.exit(f"MYPYC_OPT_LEVEL must be 0, 1, 2 or 3, not {LEVEL!r}")
    sources = sorted(
        path.as_posix()
        for package in ("simcore", "strategies")
        for path in Path(package).rglob("*.py")
        if path.name != "__init__.py"
    )
    engine = mypycify(
        ["--config-file=", *sources], opt_level=LEVEL, debug_level="0", group_name="balancesim_core"
    )
    # A newer compiler's warning about generated code is no reason to refuse an install.
    flags = [flag for flag in engine[0].extra_compile_args if flag != "-Werror"]
    if sys.platform != "win32":
        engine[0].sources = [lightened(source) for source in engine[0].sources]
        flags += ["-include", SHORTCUTS]
        flags.append("-Wno-misleading-indentation")  # on so long a file, that check takes minutes
        # mypyc's error handling makes small functions look too large to inline.
        flags += ["--param=max-inline-insns-auto=90", "--param=inline-unit-growth=100"]
    if sys.platform == "linux":
        flags.append("-fno-plt")  # calls into CPython skip a jump
    # setuptools compiles again when a file changes, but not when a flag does.
    record = Path("build", "flags.txt")
    if not record.exists() or record.read_text() != str(flags):
        record.write_text(str(flags))
    for extension in engine:
        extension.extra_compile_args = flags
        extension.depends = [*extension.depends, str(record), SHORTCUTS]
    if sys.platform == "linux" and can_compile(ON_ALL_CORES):
        engine[0].extra_compile_args = engine[0].extra_link_args = [*flags, ON_ALL_CORES]
    return engine


if UNCOMPILED_COMMANDS.intersection(sys.argv):
    extensions = []
elif os.environ.get("CIBUILDWHEEL") or can_compile():  # A published wheel must be compiled.
    extensions = compiled_engine()
else:
    print("No C compiler, or no Python headers: the engine is left uncompiled.", file=sys.stderr)
    extensions = []

setup(
    ext_modules=extensions,
    cmdclass={"build": FreshBuild, "build_ext": GuidedBuild},
    options={"build_ext": {"parallel": os.cpu_count() or 1}},
)
