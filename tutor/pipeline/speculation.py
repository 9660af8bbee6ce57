"""Prepares replies on a background thread while their lines are still being spoken."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from tutor.models.scheduler import Scheduler, SpeculationCancelledError

log = logging.getLogger(__name__)


class Speculator:
    """Runs only the latest submitted task. A reply that starts on `scheduler` cancels it."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler, self._lock = scheduler, threading.Lock()
        self._executor = ThreadPoolExecutor(1, "speculation")
        self._latest: Future[None] | None = None

    def submit_task(self, task: Callable[[], None]) -> Future[None] | None:
        """Queue `task` in place of any that has not started, and return its future. None if the server is busy."""
        if self._scheduler.is_overloaded:
            return None
        with self._lock:
            if self._latest:
                self._latest.cancel()
            self._latest = self._executor.submit(self._run_task, task, self._scheduler.started_reply_count)
            return self._latest

    def _run_task(self, task: Callable[[], None], started_reply_count: int) -> None:
        try:
            with self._scheduler.run_speculatively(started_reply_count):
                task()
        except SpeculationCancelledError:
            pass
        except Exception as error:
            # Only the type is logged, because the message may quote the learner.
            log.warning("Preparing a reply ahead failed with a %s.", type(error).__name__)
