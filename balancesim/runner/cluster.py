"""The workers of an existing Dask scheduler. Internal."""

import logging
import queue
import re
import threading
import time
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import suppress
from typing import Any, Final

from balancesim.errors import InputError, RunError
from balancesim.runner.interrupts import uninterrupted
from balancesim.runner.pool import WorkerLostError
from balancesim.runner.remote import RulesDifferError, play_checked, rules_identity
from balancesim.runner.waiting import Wait
from balancesim.runner.worker import Chunk, Played
from scenarios.errors import quoted
from scenarios.language import later, tr
from scenarios.names import plain

CONNECT_SECONDS: Final = 5
WORKERLESS_SECONDS: Final = 30

_ADDRESS: Final = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>\d{1,5})")
_CHUNKS_A_THREAD: Final = 3
_MEND: Final = later("Install the same release on every machine.")


class ClusterPool:
    def __init__(self, address: str) -> None:
        self._address = plain(address)
        form = _ADDRESS.fullmatch(self._address)
        if form is None or not 0 < int(form["port"]) < 2**16:
            raise InputError(tr("--cluster: {} will not do; give tcp://HOST:8786", quoted(address)))
        self._client = _connect(self._address)
        try:
            self.workers = self._count_threads()
            self._refuse_other_rules()
        except BaseException:
            self.close()
            raise

    def play(self, chunks: Iterator[Chunk]) -> Generator[Played]:
        finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        under_way: set[Any] = set()
        counted, silence = time.monotonic(), Wait(self._client)
        try:
            while True:
                # Spent futures are freed here, and Python ignores a Ctrl-C inside a `__del__`.
                with uninterrupted():
                    while len(under_way) < _CHUNKS_A_THREAD * self.workers and (
                        chunk := next(chunks, None)
                    ):
                        future = self._client.submit(
                            play_checked, chunk, rules_identity(), pure=False
                        )
                        future.add_done_callback(finished.put)
                        under_way.add(future)
                    if not under_way:
                        return
                    ready = _take_all(finished)
                yield from self._gather(ready)
                under_way.difference_update(ready)
                if ready:
                    silence = Wait(self._client)
                elif self._client.status == "running":
                    silence.explain({future.key for future in under_way})
                if time.monotonic() - counted > 2:
                    self.workers, counted = self._count_threads(), time.monotonic()
        except (OSError, CancelledError) as error:
            raise self._scheduler_lost() from error
        finally:
            for future in under_way:
                future.release()

    def close(self) -> None:
        # Closing a lost connection logs a traceback, which adds nothing to our own message.
        log = logging.getLogger("distributed.client")
        was_disabled, log.disabled = log.disabled, True
        try:
            with suppress(TimeoutError):
                self._client.close(timeout=1)
        finally:
            log.disabled = was_disabled

    def _gather(self, futures: list[Any]) -> list[Played]:
        from distributed import KilledWorker

        try:
            return list(self._client.gather(futures)) if futures else []
        except KilledWorker as error:
            raise WorkerLostError from error
        except RulesDifferError as error:
            raise RunError(
                tr(
                    "A worker that joined {} has balancesim {}, and this machine has {}. None "
                    "of its games were kept. {}",
                    self._address,
                    error,
                    rules_identity(),
                    _MEND,
                )
            ) from error
        except (ImportError, RuntimeError) as error:
            raise RunError(
                tr(
                    "The scheduler or a worker at {} could not take up the games ({}). {}",
                    self._address,
                    error,
                    _MEND,
                )
            ) from error

    def _count_threads(self) -> int:
        """Wait a while for a first worker, or for one to take the place of the last."""
        deadline = time.monotonic() + WORKERLESS_SECONDS
        while True:
            if self._client.status != "running":
                raise self._scheduler_lost()
            if threads := sum(self._client.nthreads().values()):
                return int(threads)
            if time.monotonic() > deadline:
                raise RunError(
                    tr(
                        "The scheduler at {} has had no worker for {} seconds. Start one with "
                        "`dask worker {}`.",
                        self._address,
                        WORKERLESS_SECONDS,
                        self._address,
                    )
                )
            time.sleep(0.2)

    def _refuse_other_rules(self) -> None:
        faults = [
            tr("{} cannot load balancesim ({})", worker, theirs)
            if isinstance(theirs, BaseException)
            else tr("{} has balancesim {}", worker, theirs)
            for worker, theirs in self._workers_rules().items()
            if theirs != rules_identity()
        ]
        if faults:
            raise InputError(
                tr(
                    "--cluster: the workers' rules differ from this machine's ({}): {}. {}",
                    rules_identity(),
                    "; ".join(faults),
                    _MEND,
                )
            )

    def _workers_rules(self) -> dict[str, object]:
        """Asked in a thread, since Dask would wait for a frozen worker without a word."""
        answers: Future[dict[str, object]] = Future()

        def ask() -> None:
            try:
                answers.set_result(self._client.run(rules_identity, on_error="return"))
            except BaseException as error:
                answers.set_exception(error)

        threading.Thread(target=ask, daemon=True).start()
        silence = Wait(self._client)
        try:
            while not wait([answers], timeout=0.2).done:
                silence.explain()
            # A worker that has left meanwhile has no rules to differ.
            there = self._client.nthreads()
            return {worker: rules for worker, rules in answers.result().items() if worker in there}
        except (OSError, CancelledError) as error:
            raise self._scheduler_lost() from error

    def _scheduler_lost(self) -> RunError:
        return RunError(tr("The connection to the scheduler at {} was lost.", self._address))


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            tr('--cluster needs Dask. In the source folder, run: pip install ".[cluster]"')
        ) from None
    try:
        return Client(  # type: ignore[no-untyped-call]
            address, timeout=CONNECT_SECONDS, set_as_default=False
        )
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            tr("--cluster: no Dask scheduler answers at {} ({})", address, error)
        ) from error


def _take_all(finished: queue.SimpleQueue[Any]) -> list[Any]:
    try:
        ready = [finished.get(timeout=0.2)]
    except queue.Empty:
        return []
    while not finished.empty():
        ready.append(finished.get())
    return ready
