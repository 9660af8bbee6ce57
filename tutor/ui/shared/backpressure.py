"""Defers coaching requests under load, so that they never delay a reply."""

import threading
from functools import wraps
from typing import Any

from tutor import metrics
from tutor.models.scheduler import Scheduler
from tutor.ui.shared.error_responses import ServerFunction

MAX_CONCURRENT_REPLIES = 3
_coaching_slots = threading.BoundedSemaphore(6)


def defer_under_load(scheduler: Scheduler, function: ServerFunction) -> ServerFunction:
    """Return `function` wrapped to respond `{"deferred": True}` when `scheduler` is busy, and so occupy no thread."""

    @wraps(function)
    def call_or_defer(*arguments: Any) -> dict[str, Any]:
        if scheduler.reply_count >= MAX_CONCURRENT_REPLIES or not _coaching_slots.acquire(blocking=False):
            metrics.FALLBACK_COUNT.labels("coaching_deferred").inc()
            return {"deferred": True}
        try:
            return function(*arguments)
        finally:
            _coaching_slots.release()

    return call_or_defer
