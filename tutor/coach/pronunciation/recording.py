"""Measures of a recording that need no phoneme model."""

import numpy as np

from tutor.audio.decoding import RATE
from tutor.audio.voice_activity import detect_speech_spans
from tutor.models.encoders.speech_encoders import HOP_SAMPLES
from tutor.models.protocols import Samples

# Added to the voice detector's own margin, because a truncated first or last phone would count as an error.
_MARGIN_SAMPLE_COUNT = RATE // 10


def find_speech_span(samples: Samples) -> slice | None:
    """Return the slice of `samples` from the first to the last speech, or None if there is no speech."""
    spans = detect_speech_spans(samples)
    return slice(max(0, spans[0][0] - _MARGIN_SAMPLE_COUNT), spans[-1][1] + _MARGIN_SAMPLE_COUNT) if spans else None


def compute_loudness(samples: Samples) -> Samples:
    """Return the level of each frame of `samples` in decibels."""
    frame_count = max(1, len(samples) // HOP_SAMPLES)
    frames = np.pad(samples, (0, HOP_SAMPLES))[: frame_count * HOP_SAMPLES].reshape(frame_count, HOP_SAMPLES)
    return 10 * np.log10(np.square(frames).mean(1) + 1e-8)
