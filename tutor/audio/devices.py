"""Local audio playback and capture, for the terminal client."""

import time
from collections.abc import Callable, Generator, Iterable
from typing import Any

import miniaudio
import numpy as np

from tutor.audio.decoding import RATE
from tutor.audio.types import Sound
from tutor.errors import TutorError

BUFFER_MS = 60
_SAMPLE_FORMAT = miniaudio.SampleFormat.FLOAT32


def play_sounds(clauses: Iterable[Sound]) -> None:
    """Play each of `clauses` as soon as it is available, and block until playback ends."""
    queued = bytearray()

    def feed_frames() -> Generator[bytes, int, None]:
        frame_count = yield b""
        while True:
            chunk = bytes(queued[: 4 * frame_count])
            del queued[: len(chunk)]
            frame_count = yield chunk

    device = None
    try:
        for rate, samples in clauses:
            queued.extend(samples.tobytes())
            device = device or _start_device(miniaudio.PlaybackDevice, rate, feed_frames(), "loudspeaker")
        while device and device.running and queued:
            time.sleep(0.02)
        time.sleep(3 * BUFFER_MS / 1000)
    finally:
        if device:
            device.close()


def record_sound(wait_for_stop: Callable[[], object]) -> Sound:
    """Return the microphone audio captured until `wait_for_stop` returns."""
    captured = bytearray()

    def collect_frames() -> Generator[None, bytes, None]:
        while True:
            captured.extend(bytes((yield)))

    with _start_device(miniaudio.CaptureDevice, RATE, collect_frames(), "microphone"):
        wait_for_stop()
    return RATE, np.frombuffer(captured, np.float32)


def _start_device(device_class: Any, rate: int, stream: Generator[Any, Any, None], device_name: str) -> Any:
    try:
        device = device_class(_SAMPLE_FORMAT, nchannels=1, sample_rate=rate, buffersize_msec=BUFFER_MS)
        next(stream)
        device.start(stream)
    except miniaudio.MiniaudioError:
        raise TutorError(f"No {device_name} could be opened on this machine.") from None
    return device
