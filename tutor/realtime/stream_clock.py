"""Distinguishes a live audio stream from a recording that is replayed faster than real time."""

import time
from collections.abc import Callable

_MIN_IDLE_RATIO, _MIN_IDLE_SECONDS = 0.25, 0.3


class StreamClock:
    """Compares the time spent waiting for audio with the duration of that audio."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._idle_start = clock, float("inf")
        self._audio_seconds = self._idle_seconds = 0.0

    def start_chunk(self, audio_seconds: float) -> None:
        """Record the arrival of `audio_seconds` of audio."""
        self._audio_seconds += audio_seconds
        self._idle_seconds += min(audio_seconds, max(0.0, self._clock() - self._idle_start))

    def finish_chunk(self) -> None:
        """Record that the last chunk is processed."""
        self._idle_start = self._clock()

    @property
    def is_live(self) -> bool:
        """Whether audio arrives no faster than it is spoken."""
        return self._idle_seconds >= max(_MIN_IDLE_SECONDS, _MIN_IDLE_RATIO * self._audio_seconds)
