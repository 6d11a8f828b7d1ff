"""Real `balancesim` processes, for tests of workers, signals and streams."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

SUPPORT = Path(__file__).parent
PATIENCE = 120  # seconds; reached only by a test that fails


def rigged_environment(seconds_a_game=0.0, first_on_path=(), **variables):
    inherited = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    path = [*first_on_path, SUPPORT / "rig", SUPPORT, *filter(None, inherited)]
    return os.environ | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, path)),
        "RIG_SECONDS_A_GAME": str(seconds_a_game),
        **variables,
    }


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.02)
    return result


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A Python module run in a process group of its own, as a terminal's foreground job is."""

    def __init__(self, module, *arguments, environment=None, stdout=subprocess.PIPE):
        self.popen = subprocess.Popen(
            [sys.executable, "-m", module, *map(str, arguments)],
            env=environment or rigged_environment(),
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            start_new_session=True,
            # A test run in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.process = psutil.Process(self.popen.pid)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.popen.returncode is None:
            self.signal_group(signal.SIGKILL)
            self.popen.communicate()

    def signal_group(self, number):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.popen.pid, number)

    def workers(self):
        found = []
        for child in self.process.children():
            with contextlib.suppress(psutil.Error):
                if "LokyProcess" in " ".join(child.cmdline()):
                    found.append(child)
        return found

    def wait_for_a_shard(self, folder, beyond=0):
        def written():
            assert self.popen.poll() is None, self.finish().stderr
            return len(list(Path(folder).glob("shards/*.parquet"))) > beyond

        wait_until(written, "a shard is written")

    def finish(self, encoding="utf-8"):
        """Wait for it, and for every child that shares its pipes."""
        out, err = self.popen.communicate(timeout=PATIENCE)
        out, err = (out or b"").decode(encoding), err.decode(encoding)
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(self.popen.args, self.popen.returncode, out, err)


def balancesim_process(*arguments, seconds_a_game=0.0, stdout=subprocess.PIPE, **variables):
    environment = rigged_environment(seconds_a_game, **variables)
    return Process("balancesim", *arguments, environment=environment, stdout=stdout)
