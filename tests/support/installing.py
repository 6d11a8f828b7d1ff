"""New virtual environments, and the project installed in them as a user would."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
PACKAGES = ("balancesim", "reports", "scenarios", "simcore", "strategies")
CONSTRAINTS = CHECKOUT / "constraints.txt"
# Between them: every game, worker processes, both languages and both kinds of report.
JOBS = {
    "dota": "sweep dota --vary tower_hp=2,4 --games 20 --jobs 2 --report dota.pdf --lang zh",
    "3v3": "run 3v3 --games 20 --jobs 1 --report 3v3.html --lang en",
    "xiaoyaoyou": "run xiaoyaoyou --games 20 --jobs 1",
}


def execute(*command, cwd, **variables):
    inherited = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env={**inherited, "MYPYC_OPT_LEVEL": "0", "PYTHONUTF8": "1", **variables},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done


def package_files(root):
    return {
        path.relative_to(root).as_posix()
        for package in PACKAGES
        for path in (root / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def find_python(version):
    """A Python of that version which can make an environment and compile for it, or None."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    candidates = [shutil.which(f"python{version}"), *pyenv.glob(f"versions/{version}.*/bin/python")]
    check = "import ensurepip, ssl, sysconfig; open(sysconfig.get_path('include') + '/Python.h')"
    for python in filter(None, candidates):
        if subprocess.run([python, "-c", check], capture_output=True).returncode == 0:
            return python
    return None


class Environment:
    def __init__(self, folder, python=sys.executable):
        self.folder = folder
        self.programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
        execute(python, "-m", "venv", "venv", cwd=folder)

    def run(self, program, *arguments, **variables):
        return execute(self.programs / program, *arguments, cwd=self.folder, **variables)

    def install(self, source, **variables):
        pinned = ("--constraint", CONSTRAINTS)
        self.run("python", "-m", "pip", "install", "--no-compile", *pinned, source, **variables)

    def play(self):
        """Each job's JSON, with what it wrote to standard error under `warnings`."""
        results = {}
        for name, job in JOBS.items():
            done = self.run("balancesim", *job.split(), "--json")
            results[name] = {**json.loads(done.stdout), "warnings": " ".join(done.stderr.split())}
        assert (self.folder / "dota.pdf").read_bytes().startswith(b"%PDF")
        assert "<svg" in (self.folder / "3v3.html").read_text(encoding="utf-8")
        return results
