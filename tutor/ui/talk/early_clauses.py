"""Passes the clauses that are ready before their reply from the command's request to the browser's long poll."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cachetools import TTLCache

from tutor.models.protocols import Sound
from tutor.pipeline.turn_pipeline import SoundCallback

MAX_STREAMS, STREAM_TTL_SECONDS = 1024, 60
MAX_CLAUSES_PER_STREAM = 16
MAX_WAITING_REQUESTS = 8
"""Each occupies one of the worker threads that commands need too."""
POLL_TIMEOUT_SECONDS = 15.0


@dataclass
class _Stream:
    sounds: list[Sound] = field(default_factory=list)
    is_closed: bool = False


class EarlyClauses:
    """Audio is held only while its command runs. The browser fetches any clause that it misses from the reply."""

    def __init__(self, timeout: float = POLL_TIMEOUT_SECONDS) -> None:
        self._timeout, self._changed, self._waiting_count = timeout, threading.Condition(), 0
        self._streams: TTLCache[tuple[str, str], _Stream] = TTLCache(MAX_STREAMS, STREAM_TTL_SECONDS)

    @contextmanager
    def open_stream(self, learner_key: str, stream_id: str) -> Iterator[SoundCallback | None]:
        """Yield the `on_early_sound` callback for one command, or None if `stream_id` is empty."""
        if not stream_id:
            yield None
            return
        stream = _Stream()

        def publish_sound(sound: Sound) -> None:
            with self._changed:
                if len(stream.sounds) < MAX_CLAUSES_PER_STREAM:
                    stream.sounds.append(sound)
                    self._changed.notify_all()

        with self._changed:
            self._streams[learner_key, stream_id] = stream
        try:
            yield publish_sound
        finally:
            # The empty entry stays until it expires, so that a late poll returns without waiting.
            with self._changed:
                stream.sounds, stream.is_closed = [], True
                self._changed.notify_all()

    def wait_for_clause(self, learner_key: str, stream_id: str, index: int) -> Sound | None:
        """Return clause `index`, or None on close, on timeout, or if `MAX_WAITING_REQUESTS` are waiting."""

        def get_stream() -> _Stream:
            # The poll can arrive before its command, whose recording takes longer to upload.
            return self._streams.get((learner_key, stream_id)) or _Stream()

        with self._changed:
            if self._waiting_count < MAX_WAITING_REQUESTS:
                self._waiting_count += 1
                try:
                    self._changed.wait_for(
                        lambda: (stream := get_stream()).is_closed or index < len(stream.sounds), self._timeout
                    )
                finally:
                    self._waiting_count -= 1
            sounds = get_stream().sounds
            return sounds[index] if index < len(sounds) else None
