"""A thread-safe in-memory cache of per-conversation values, such as recordings and feedback."""

import threading
import time
from collections.abc import Callable, Hashable

from cachetools import TTLCache

TTL_SECONDS = 3600.0
EXPIRY_INTERVAL_SECONDS = 60.0


class ConversationCache[T]:
    """Holds values for `TTL_SECONDS`, up to `max_size` as measured by `get_size`, which defaults to 1 for each."""

    def __init__(
        self, max_size: int, get_size: Callable[[T], int] | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._cache: TTLCache[tuple[str, Hashable], T] = TTLCache(max_size, TTL_SECONDS, clock, get_size)
        self._lock = threading.Lock()
        self._has_expiry_thread = False

    def get_value(self, conversation_id: str, key: Hashable) -> T | None:
        """Return the value under `key` in one conversation, or None."""
        with self._lock:
            return self._cache.get((conversation_id, key))

    def set_value(self, conversation_id: str, key: Hashable, value: T) -> None:
        """Store `value` under `key` in one conversation."""
        with self._lock:
            self._cache[conversation_id, key] = value
            if not self._has_expiry_thread:
                self._has_expiry_thread = True
                threading.Thread(target=self._expire_periodically, daemon=True).start()

    def delete_conversation(self, conversation_id: str) -> None:
        """Delete every value of one conversation."""
        with self._lock:
            for key in [key for key in self._cache if key[0] == conversation_id]:
                self._cache.pop(key, None)

    def _expire_periodically(self) -> None:
        """TTLCache expires entries only on a write, which could keep a recording in memory past its TTL."""
        while True:
            time.sleep(EXPIRY_INTERVAL_SECONDS)
            with self._lock:
                self._cache.expire()
                if not self._cache:
                    self._has_expiry_thread = False
                    return
