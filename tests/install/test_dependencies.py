import ast
import sys
import tomllib
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installing import CHECKOUT, CONSTRAINTS, PACKAGES

pytestmark = pytest.mark.install

SETTINGS = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
PROJECT = SETTINGS["project"]
EXTRAS = PROJECT["optional-dependencies"]
# Each is imported only by the feature whose extra brings it.
OPTIONAL = {"dask", "distributed", "pandas"}


def names(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements}


def modules_used(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Import():
                yield from (alias.name for alias in node.names)
            case ast.ImportFrom(level=0):
                yield node.module
            case ast.Call(func=ast.Name(id="files"), args=[ast.Constant(value=str(package))]):
                yield package


def test_the_dependencies_are_the_libraries_that_the_source_uses():
    modules = {
        module.partition(".")[0]
        for package in PACKAGES
        for path in (CHECKOUT / package).rglob("*.py")
        for module in modules_used(path)
    }
    owners = metadata.packages_distributions()
    used = {
        canonicalize_name(owners.get(module, [module])[0])
        for module in modules - sys.stdlib_module_names - set(PACKAGES)
    }
    assert used - OPTIONAL == names(PROJECT["dependencies"])


def test_everything_that_the_tests_install_is_pinned():
    lines = CONSTRAINTS.read_text(encoding="utf-8").splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert all("==" in pin for pin in pins)
    waiting = [Requirement(line) for line in (*PROJECT["dependencies"], *EXTRAS["dev"])]
    seen = set()
    while waiting:
        requirement = waiting.pop()
        if requirement in seen:
            continue
        seen.add(requirement)
        for need in map(Requirement, metadata.requires(requirement.name) or ()):
            extras = {"", *requirement.extras}
            if not need.marker or any(need.marker.evaluate({"extra": name}) for name in extras):
                waiting.append(need)
    listed = [*SETTINGS["build-system"]["requires"], *(r for e in EXTRAS.values() for r in e)]
    assert names([*map(str, seen), *listed]) - names(pins) == set()
