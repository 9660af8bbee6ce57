"""Runs a call's model work on one thread, so that audio is still processed meanwhile."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from tutor.models.scheduler import Scheduler


class Worker:
    """Runs one task at a time. A new task supersedes the previous one."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler, self._executor = scheduler, ThreadPoolExecutor(1, "call")
        self._future: Future[object] | None = None
        self._cancelled = threading.Event()

    @property
    def is_idle(self) -> bool:
        """Whether the last task has returned or raised."""
        return self._future is None or self._future.done()

    def submit_task(self, task: Callable[[], object]) -> Future[object]:
        """Cancel the current task, and run `task` once that has stopped."""
        self.cancel_task()
        self._cancelled = threading.Event()
        self._future = self._executor.submit(self._run_task, task, self._cancelled)
        return self._future

    def cancel_task(self) -> None:
        """Make the current task raise SpeculationCancelledError before its next unit of model work."""
        self._cancelled.set()

    def _run_task(self, task: Callable[[], object], cancelled: threading.Event) -> object:
        with self._scheduler.cancel_on(cancelled):
            return task()
