"""Limits the number of active learners, and queues the others in order of arrival."""

import threading
import time
from collections.abc import Callable

from cachetools import TTLCache

from tutor import InputError, metrics
from tutor.i18n import gettext

IDLE_TIMEOUT_SECONDS = 90
QUEUE_TIMEOUT_SECONDS = 15
MAX_QUEUE_LENGTH = 500


class AdmissionController:
    """Admits up to `capacity` learners. A slot is freed by `release_slot`, or after `IDLE_TIMEOUT_SECONDS`."""

    def __init__(self, capacity: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._capacity, self._lock = capacity, threading.Lock()
        self._active: TTLCache[str, bool] = TTLCache(capacity + MAX_QUEUE_LENGTH, IDLE_TIMEOUT_SECONDS, clock)
        self._queue: TTLCache[str, int] = TTLCache(MAX_QUEUE_LENGTH, QUEUE_TIMEOUT_SECONDS, clock)
        self._request_count = 0

    def request_slot(self, learner_key: str) -> int:
        """Return 0 if `learner_key` is admitted, or else its 1-based queue position.

        The position is lost unless the request is repeated within `QUEUE_TIMEOUT_SECONDS`.
        """
        with self._lock:
            if learner_key not in self._queue and len(self._queue) >= MAX_QUEUE_LENGTH:
                raise InputError(gettext("The tutor is full. Try again in a few minutes."))
            self._request_count += 1
            sequence_number = self._queue[learner_key] = self._queue.get(learner_key, self._request_count)
            free_slot_count = max(0, self._capacity - len(self._active))
            position = sum(other <= sequence_number for other in self._queue.values()) - free_slot_count
            if learner_key in self._active or position <= 0:
                del self._queue[learner_key]
                self._active[learner_key], position = True, 0
            self._update_metrics()
        return position

    def renew_slot(self, learner_key: str) -> None:
        """Restart the idle timeout of `learner_key`. An expired slot is granted again, even above the capacity."""
        with self._lock:
            self._active[learner_key] = True
            self._update_metrics()

    def release_slot(self, learner_key: str) -> None:
        """Free the slot of `learner_key`, if it has one."""
        with self._lock:
            self._active.pop(learner_key, None)
            self._update_metrics()

    def _update_metrics(self) -> None:
        metrics.LEARNER_COUNT.labels("seated").set(len(self._active))
        metrics.LEARNER_COUNT.labels("waiting").set(len(self._queue))
