"""Dynamic batching of the requests that queue while a model is busy. No request waits for a batch to fill."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from tutor.models.scheduler import Priority, Scheduler


class Batcher[Item, Result]:
    """Passes up to `max_batch_size` pending items to `run_batch`, which returns one result per item."""

    def __init__(
        self, run_batch: Callable[[Sequence[Item]], Sequence[Result]], max_batch_size: int, scheduler: Scheduler
    ) -> None:
        self._run_batch, self._max_batch_size, self._scheduler = run_batch, max_batch_size, scheduler
        self._pending: deque[tuple[Item, Future[Result]]] = deque()
        self._lock = threading.Lock()

    def submit_item(self, item: Item) -> Result:
        """Block until the result for `item` is ready. The first thread to acquire the slot runs the whole batch."""
        future: Future[Result] = Future()
        with self._lock:
            self._pending.append((item, future))
        try:
            while not future.done():
                with self._scheduler.acquire_slot(Priority.REPLY):
                    if not future.done():
                        self._run_next_batch()
        finally:
            # The item of a cancelled request would otherwise delay the next batch.
            with self._lock:
                self._pending = deque(entry for entry in self._pending if entry[1] is not future)
        return future.result()

    def _run_next_batch(self) -> None:
        with self._lock:
            batch = [self._pending.popleft() for _ in range(min(self._max_batch_size, len(self._pending)))]
        try:
            for (_, future), value in zip(batch, self._run_batch([item for item, _ in batch]), strict=True):
                future.set_result(value)
        except BaseException as error:
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
