"""Pitch shifting by resampling, which also changes the duration."""

import av
import numpy as np

from tutor.audio.types import Samples


def shift_pitch(samples: Samples, rate: int, pitch: float) -> Samples:
    """Return `samples` with frequencies multiplied, and the duration divided, by `pitch`."""
    if pitch == 1:
        return samples
    frame = av.AudioFrame.from_ndarray(samples[None], format="flt", layout="mono")
    frame.sample_rate = round(rate * pitch)
    resampler = av.AudioResampler(format="flt", layout="mono", rate=rate)
    return np.concatenate([part.to_ndarray()[0] for part in resampler.resample(frame) + resampler.resample(None)])
