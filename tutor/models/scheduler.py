"""Priority scheduling of model work, so that a reply never waits behind lower-priority work."""

import heapq
import itertools
import math
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum

from tutor import metrics

OVERLOAD_SECONDS = 20.0
"""After two replies have overlapped, optional model work is skipped for this long."""


class Priority(IntEnum):
    """The priority of model work. Lower values run first."""

    REPLY = 0
    """Work on the critical path to the first audio of a reply."""
    FOLLOW_UP = 1
    """Later clauses of a reply, and the segments of a long recording."""
    PARTIAL = 2
    """Transcription of a line that is still being spoken."""
    BACKGROUND = 3
    """Coaching. It is deferred while any reply is in progress."""
    IDLE = 4
    """Warm-up and prefilling for later turns. It is also deferred while any line is being assessed."""


class SpeculationCancelledError(BaseException):
    """Speculative work was abandoned, because a reply has started or its result is no longer needed.

    As with asyncio's CancelledError, a fallback that catches Exception does not run for it.
    """


class Scheduler:
    """A non-reentrant lock granted by priority, then in arrival order. Hold it for one short unit of model work.

    All work of a reply shares the sequence number of the reply's start, so learners are answered in order.
    """

    def __init__(self) -> None:
        self.reset_state()

    def reset_state(self) -> None:
        """Clear the holder and the wait queue. Required after a fork, because their threads do not exist."""
        self._thread_local = threading.local()
        self._condition = threading.Condition()
        self._wait_queue: list[tuple[Priority, int]] = []
        self._sequence_numbers = itertools.count()
        self._holder: tuple[int, Priority] | None = None
        self._reply_count = self.started_reply_count = 0
        self._coaching_count = 0
        self._last_overlap_time = -math.inf

    @contextmanager
    def acquire_slot(self, priority: Priority) -> Iterator[None]:
        """Block until the slot is granted at `priority`, and hold it for the duration of the context."""
        if self._is_cancel_requested:
            raise SpeculationCancelledError
        self._acquire_lock(priority)
        try:
            yield
        finally:
            self._release_lock()

    @contextmanager
    def track_reply(self) -> Iterator[None]:
        """Mark this thread's reply as in progress, which defers background work until the context exits."""
        if self._reply_sequence_number is not None:
            yield
            return
        with self._condition:
            self._reply_count += 1
            self.started_reply_count += 1
            self._condition.notify_all()
            if self._reply_count > 1:
                self._last_overlap_time = time.monotonic()
            self._thread_local.sequence_number = next(self._sequence_numbers)
        try:
            yield
        finally:
            with self._condition:
                self._reply_count -= 1
                self._thread_local.sequence_number = None
                self._condition.notify_all()

    @contextmanager
    def suspend_reply(self) -> Iterator[None]:
        """Let background work run while this thread's reply waits for something other than the CPU."""
        reply_count = int(self._reply_sequence_number is not None)
        with self._condition:
            self._reply_count -= reply_count
            self._condition.notify_all()
        try:
            yield
        finally:
            with self._condition:
                self._reply_count += reply_count

    @contextmanager
    def run_speculatively(self, started_reply_count: int, priority: Priority = Priority.BACKGROUND) -> Iterator[None]:
        """Run this thread's work at `priority`, and cancel it once a reply is in progress or has started.

        `started_reply_count` is that attribute's value when the work was requested. After a cancellation,
        `acquire_slot` and `yield_slot` raise SpeculationCancelledError.
        """
        self._thread_local.started_reply_count, self._thread_local.priority = started_reply_count, priority
        try:
            self._check_cancellation()
            yield
        finally:
            self._thread_local.started_reply_count = None

    @contextmanager
    def cancel_on(self, event: threading.Event) -> Iterator[None]:
        """Once `event` is set, make this thread's `acquire_slot` raise SpeculationCancelledError.

        `yield_slot` raises it only inside `run_speculatively`, because other work may be batched with another thread's.
        """
        self._thread_local.cancel_event = event
        try:
            yield
        finally:
            self._thread_local.cancel_event = None

    @property
    def is_speculating(self) -> bool:
        """Whether this thread is inside `run_speculatively`."""
        return getattr(self._thread_local, "started_reply_count", None) is not None

    @contextmanager
    def track_coaching(self) -> Iterator[None]:
        """Mark an assessment as in progress, which defers idle work, even between the assessment's slots."""
        with self._condition:
            self._coaching_count += 1
        try:
            yield
        finally:
            with self._condition:
                self._coaching_count -= 1
                self._condition.notify_all()

    @contextmanager
    def run_when_idle(self) -> Iterator[None]:
        """Give idle priority to every slot that this thread acquires in the context, outside a reply."""
        self._thread_local.is_idle_work = self._reply_sequence_number is None
        try:
            yield
        finally:
            self._thread_local.is_idle_work = False

    def wait_until_idle(self) -> None:
        """Block until no reply or assessment is in progress. This is for idle work that cannot hold the slot."""
        with self._condition:
            self._condition.wait_for(lambda: not self._is_deferred(Priority.IDLE))

    @property
    def reply_count(self) -> int:
        """The number of replies that are running or queued."""
        return self._reply_count

    @property
    def seconds_since_overlap(self) -> float:
        """The time since a reply last started while another was in progress."""
        return time.monotonic() - self._last_overlap_time

    @property
    def is_overloaded(self) -> bool:
        """Whether two replies have overlapped within the last `OVERLOAD_SECONDS`."""
        return self.seconds_since_overlap < OVERLOAD_SECONDS

    @property
    def queue_length(self) -> int:
        """The number of threads waiting for the slot."""
        return len(self._wait_queue)

    @property
    def _is_cancel_requested(self) -> bool:
        event = getattr(self._thread_local, "cancel_event", None)
        return event is not None and event.is_set()

    @property
    def _reply_sequence_number(self) -> int | None:
        return getattr(self._thread_local, "sequence_number", None)

    def yield_slot(self) -> None:
        """If this thread holds the slot and higher-priority work is pending, release the slot and reacquire it."""
        with self._condition:
            self._check_cancellation()
            if self._holder is None or self._holder[0] != threading.get_ident():
                return
            priority = self._holder[1]
            if not self._is_deferred(priority) and not (self._wait_queue and self._wait_queue[0][0] < priority):
                return
        self._release_lock()
        self._acquire_lock(priority)

    def _is_deferred(self, priority: Priority) -> bool:
        if priority is Priority.IDLE and self._coaching_count:
            return True
        return priority >= Priority.BACKGROUND and self._reply_count > 0

    def _check_cancellation(self) -> None:
        if self.is_speculating and (
            self._is_cancel_requested
            or self._reply_count
            or self._thread_local.started_reply_count != self.started_reply_count
        ):
            raise SpeculationCancelledError

    def _can_acquire(self, ticket: tuple[Priority, int]) -> bool:
        self._check_cancellation()
        return not self._holder and self._wait_queue[0] == ticket and not self._is_deferred(ticket[0])

    def _acquire_lock(self, priority: Priority) -> None:
        priority = self._thread_local.priority if self.is_speculating else priority
        if getattr(self._thread_local, "is_idle_work", False):
            priority = Priority.IDLE
        with self._condition:
            ticket = (
                priority,
                next(self._sequence_numbers) if self._reply_sequence_number is None else self._reply_sequence_number,
            )
            heapq.heappush(self._wait_queue, ticket)
            try:
                self._condition.wait_for(lambda: self._can_acquire(ticket))
                self._holder = (threading.get_ident(), priority)
            finally:
                self._wait_queue.remove(ticket)
                heapq.heapify(self._wait_queue)
                self._condition.notify_all()

    def _release_lock(self) -> None:
        with self._condition:
            if self._holder and self._holder[0] == threading.get_ident():
                self._holder = None
                self._condition.notify_all()


def get_process_scheduler() -> Scheduler:
    """Return the scheduler that every tutor in this process shares by default, as they share the cores."""
    return _PROCESS_SCHEDULER


_PROCESS_SCHEDULER = Scheduler()
metrics.QUEUE_LENGTH.set_function(lambda: _PROCESS_SCHEDULER.queue_length)
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_PROCESS_SCHEDULER.reset_state)
