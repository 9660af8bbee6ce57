"""The audio of the learner's current line in a call."""

from dataclasses import dataclass

import numpy as np

from tutor.audio.decoding import MAX_RECORDING_SECONDS, RATE
from tutor.audio.voice_activity import FRAME_SAMPLES
from tutor.models.protocols import Samples, Sound


def count_frames(seconds: float) -> int:
    """Return the number of frames nearest to `seconds`."""
    return round(seconds * RATE / FRAME_SAMPLES)


MAX_UTTERANCE_FRAMES = count_frames(MAX_RECORDING_SECONDS - 2)


@dataclass
class Utterance:
    """The learner's audio since the last turn."""

    frames: list[Samples]
    overlaps_playback: bool
    previous_frames: list[Samples]
    """The audio of the last turn, if this utterance started early enough to continue it."""
    is_continuation: bool = False
    """It has proved to be speech, so `previous_frames` are prepended and its turn replaces the last one."""
    has_interrupted: bool = False
    vowel_frames: float = 0
    silent_frames: int = 0
    transcribed_frames: int = 0
    """The length of `frames` when the last transcription started."""

    def list_frames(self, frame_count: int | None = None) -> list[Samples]:
        """Return the whole line, up to `frame_count` of `frames`."""
        return [*(self.previous_frames if self.is_continuation else ()), *self.frames[:frame_count]]

    def build_sound(self, frame_count: int | None = None) -> Sound:
        """Return `list_frames` as one recording."""
        return RATE, np.concatenate(self.list_frames(frame_count))

    @property
    def is_full(self) -> bool:
        """Whether the line has reached `MAX_UTTERANCE_FRAMES`."""
        return len(self.frames) + self.is_continuation * len(self.previous_frames) >= MAX_UTTERANCE_FRAMES
