"""The acoustics of the start of a long line, computed segment by segment while the rest is being spoken."""

from typing import NamedTuple

import numpy as np
import torch

from tutor.audio.decoding import hash_samples
from tutor.audio.voice_activity import normalize_amplitude
from tutor.coach.pronunciation.features import Acoustics
from tutor.coach.pronunciation.judge import Judge
from tutor.coach.pronunciation.recording import compute_loudness, find_speech_span
from tutor.coach.pronunciation.trained_judge import TrainedJudge
from tutor.models.encoders.speech_encoders import HOP_SAMPLES
from tutor.models.protocols import Samples
from tutor.models.scheduler import Priority


class _Segment(NamedTuple):
    span: slice
    digest: str
    acoustics: Acoustics


class EncodedPrefix:
    """Consecutive segments from the line's first sample, each a whole number of frames."""

    def __init__(self) -> None:
        self._segments: list[_Segment] = []

    def add_segment(self, judge: Judge, samples: Samples, start: int, end: int) -> None:
        """Encode the line from sample `start` to `end`, both rounded up to frames. `samples` begins at `start`.

        A segment is skipped if it is silent or does not follow the last one, or if `judge` has other frames.
        """
        span = slice(start + -start % HOP_SAMPLES, end + -end % HOP_SAMPLES)
        segment = samples[span.start - start : span.stop - start]
        is_consecutive = span.start == (self._segments[-1].span.stop if self._segments else 0)
        if isinstance(judge, TrainedJudge) and is_consecutive and len(segment) == span.stop - span.start:
            normalized = normalize_amplitude(segment)
            if find_speech_span(normalized):
                acoustics = judge.listen(normalized, Priority.BACKGROUND)
                self._segments.append(_Segment(span, hash_samples(segment), acoustics))

    def matches_recording(self, samples: Samples) -> bool:
        """Return whether there are segments, and `samples` starts with them."""
        return bool(self._segments) and all(hash_samples(samples[span]) == digest for span, digest, _ in self._segments)

    def complete_acoustics(self, judge: Judge, normalized: Samples, speech: slice, priority: Priority) -> Acoustics:
        """Return the acoustics of `normalized[speech]`, which starts on a frame, encoding only what follows these."""
        parts = [segment.acoustics for segment in self._segments]
        if len(tail := normalized[self._segments[-1].span.stop : speech.stop]) >= HOP_SAMPLES:
            parts.append(judge.listen(tail, priority))
        loudness = compute_loudness(normalized[speech])
        frames = slice(speech.start // HOP_SAMPLES, speech.start // HOP_SAMPLES + len(loudness))
        return Acoustics(
            np.concatenate([part.heads for part in parts], 1)[:, frames].copy(),
            torch.cat([part.hidden for part in parts])[frames],
            np.concatenate([part.letters for part in parts])[frames],
            loudness,
        )
