import re
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from installing import CHECKOUT, PACKAGES, Environment, execute, find_python, package_files

pytestmark = pytest.mark.install

UNCOMPILED = "not compiled|没有编译"
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
# A build takes minutes, so of the other Pythons only the newest compiles.
*OLDER_PYTHONS, NEWEST_PYTHON = (each for each in ("3.11", "3.12", "3.13") if each != THIS_PYTHON)
TOP_FILES = ("MANIFEST.in", "Makefile", "constraints.txt", "pyproject.toml", "setup.py")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy of the working tree, in which no earlier build can hide a missing file."""
    folder = tmp_path_factory.mktemp("source")
    for name in (*PACKAGES, "scripts", "tests"):
        shutil.copytree(
            CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    for path in (*(CHECKOUT / name for name in TOP_FILES), *CHECKOUT.glob("README*")):
        shutil.copy(path, folder)
    return folder


@pytest.fixture(scope="module")
def sdist(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    execute(sys.executable, "-m", "build", "--sdist", "--outdir", folder, source, cwd=folder)
    return next(folder.glob("*.tar.gz"))


@pytest.fixture(scope="module")
def wheel(sdist, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    execute(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", sdist, cwd=folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    environment = Environment(tmp_path_factory.mktemp("user"))
    environment.install(wheel)
    yield environment.play()
    shutil.rmtree(environment.folder)


@pytest.fixture
def folder(tmp_path):
    """Removed at once, since an environment takes most of a gigabyte."""
    yield tmp_path
    shutil.rmtree(tmp_path)


def environment_on(version, folder):
    python = sys.executable if version == THIS_PYTHON else find_python(version)
    if python is None:
        pytest.skip(f"no Python {version} with venv and headers, on the PATH or in pyenv")
    return Environment(folder, python)


def digests(results):
    return {name: result["digest"] for name, result in results.items()}


def test_the_sdist_holds_every_file_and_no_generated_code(sdist):
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert package_files(CHECKOUT) - names == set()
    assert {*TOP_FILES, "scripts/requirements.py", "tests/scenarios/golden/dota.txt"} <= names
    assert not [name for name in names if name.endswith((".c", ".so", ".pyc"))]


def test_the_wheel_holds_every_file_and_a_library_for_each_engine_module(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    libraries = {name for name in names if name.endswith((".so", ".pyd"))}
    assert names - libraries == package_files(CHECKOUT)
    engine = {
        name.removesuffix(".py")
        for name in names
        if name.startswith(("simcore/", "strategies/"))
        and name.endswith(".py")
        and Path(name).name != "__init__.py"
    }
    assert {name.partition(".")[0] for name in libraries} == {*engine, "balancesim_core__mypyc"}


def test_the_wheel_runs_compiled(from_wheel):
    for result in from_wheel.values():
        assert result["compiled"]
        assert not re.search(UNCOMPILED, result["warnings"])
        assert [point["errors"] for point in result["points"]] in ([0], [0, 0])


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
@pytest.mark.skipif(sys.platform == "win32", reason="CC does not choose the compiler on Windows")
@pytest.mark.parametrize("version", [THIS_PYTHON, *OLDER_PYTHONS])
def test_a_git_url_with_no_compiler_warns_and_plays_alike(version, source, folder, from_wheel):
    environment = environment_on(version, folder)
    repository = shutil.copytree(
        source, folder / "repository", ignore=shutil.ignore_patterns("*.egg-info")
    )
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Test")):
        execute("git", *author, *command, cwd=repository)
    environment.install(f"git+{repository.as_uri()}", CC=str(folder / "no-such-compiler"))

    results = environment.play()

    assert digests(results) == digests(from_wheel)
    for result in results.values():
        assert not result["compiled"]
        assert re.search(UNCOMPILED, result["warnings"])


def test_the_sdist_compiles_on_another_python_and_plays_alike(sdist, folder, from_wheel):
    environment = environment_on(NEWEST_PYTHON, folder)
    environment.install(sdist)

    results = environment.play()

    assert digests(results) == digests(from_wheel)
    assert all(result["compiled"] for result in results.values())
