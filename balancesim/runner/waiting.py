"""Saying which of a cluster's workers a run is waiting for, and why. Internal."""

import time
from collections.abc import Collection
from typing import Any, Final

from balancesim.errors import warn
from scenarios.language import later, tr

FIRST_WORD_SECONDS: Final = 5.0

_UNHEARD_SECONDS: Final = 3.0  # several heartbeats
_SLOW_GAME_SECONDS: Final = 60.0
_MOST_NAMED: Final = 5
_MEND: Final = later("If it is stuck, restart that worker, and the run goes on.")


class Wait:
    """The time since a cluster last did anything for us. It is spoken of at growing intervals."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._began = time.monotonic()
        self._due = FIRST_WORD_SECONDS

    def explain(self, our_tasks: Collection[str] = ()) -> None:
        seconds = time.monotonic() - self._began
        if seconds < self._due:
            return
        self._due = 2 * seconds
        if causes := self._causes(our_tasks, seconds):
            named = "; ".join(causes[:_MOST_NAMED])
            warn(tr("Waiting for {} ({:.0f} seconds so far). {}", named, seconds, _MEND))

    def _causes(self, our_tasks: Collection[str], seconds: float) -> list[str]:
        """Only the scheduler is asked, since a stuck worker may answer nothing."""
        workers = (self._client.scheduler_info(n_workers=-1) or {}).get("workers", {})
        assigned = {worker: set(tasks) for worker, tasks in self._client.processing().items()}
        now = self._client.run_on_scheduler(time.time)
        # Tasks that no worker has room for stay with the scheduler, and wait for any of them.
        holders = [worker for worker, tasks in assigned.items() if not tasks.isdisjoint(our_tasks)]
        causes = []
        for address in sorted(workers.keys() & (holders or workers)):
            others = assigned.get(address, set()).difference(our_tasks)
            # A task that was given up runs on, though the scheduler has forgotten it.
            given_up = workers[address]["metrics"].get("task_counts", {}).get("cancelled")
            if now - workers[address]["last_seen"] > _UNHEARD_SECONDS:
                causes.append(tr("the worker {}, which does not answer", address))
            elif our_tasks and (given_up or others):
                causes.append(
                    tr("the worker {}, which is still busy with an earlier task", address)
                )
            elif seconds >= _SLOW_GAME_SECONDS:
                causes.append(tr("the worker {}, which has finished none of its games", address))
        return causes
