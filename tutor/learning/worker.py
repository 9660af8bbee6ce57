"""The background thread that processes conversations after they are saved."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from tutor.errors import TutorError

log = logging.getLogger(__name__)

START_DELAY_SECONDS = 0.3
"""Lets the reply's first audio be synthesized before processing starts."""
MAX_NORMAL_QUEUE_LENGTH = 2


class BackgroundWorker:
    """Calls `process_conversation(key, conversation_id)` on one thread, in order of arrival."""

    def __init__(self, process_conversation: Callable[[str, str], None]) -> None:
        self._process_conversation = process_conversation
        self._executor = ThreadPoolExecutor(1, "learning")
        self._queued: set[tuple[str, str]] = set()
        self._queue_lock = threading.Lock()

    @property
    def has_backlog(self) -> bool:
        return len(self._queued) > MAX_NORMAL_QUEUE_LENGTH

    def enqueue_conversation(self, key: str, conversation_id: str) -> None:
        """Queue a conversation of the learner with the identity `key`, unless it is already queued."""
        with self._queue_lock:
            if (key, conversation_id) not in self._queued:
                self._queued.add((key, conversation_id))
                self._executor.submit(self._run_job, key, conversation_id, time.monotonic() + START_DELAY_SECONDS)

    def submit_task(self, task: Callable[[], object]) -> Future[object]:
        """Run `task` after the queued work, and return its future."""
        return self._executor.submit(task)

    def shut_down(self) -> None:
        """Finish the queued work and stop the thread."""
        self._executor.shutdown()

    def _run_job(self, key: str, conversation_id: str, start_time: float) -> None:
        time.sleep(max(0.0, start_time - time.monotonic()))
        with self._queue_lock:
            self._queued.discard((key, conversation_id))
        try:
            self._process_conversation(key, conversation_id)
        except Exception as error:
            # Only a TutorError's message is logged: others may quote the learner.
            cause = error if isinstance(error, TutorError) else type(error)
            log.warning("Lesson extraction failed and will be retried: %s", cause)
