"""Synthetic non-speech microphone input for calls: room tone, coughs, backchannels and echo."""

import numpy as np
from scipy.signal import butter, sosfilt

from tutor.audio.decoding import RATE
from tutor.evaluation.data.augmentation import add_reverberation
from tutor.models.protocols import Samples


def generate_room_tone(seconds: float, rng: np.random.Generator) -> Samples:
    """Return `seconds` of low-level white noise."""
    return rng.normal(0, 0.001, int(seconds * RATE)).astype(np.float32)


def generate_cough(rng: np.random.Generator) -> Samples:
    """Return two bursts of band-limited noise, each with a sharp attack and an exponential decay."""
    length = int(rng.uniform(0.18, 0.3) * RATE)
    bandpass_filter = butter(2, (rng.uniform(200, 400), rng.uniform(2000, 4000)), "bandpass", fs=RATE, output="sos")
    burst = sosfilt(bandpass_filter, rng.normal(size=2 * length)) * np.tile(np.exp(np.linspace(0, -4, length)), 2)
    return _scale_to_peak(burst, 0.7)


def generate_backchannel(rng: np.random.Generator) -> Samples:
    """Return "mm-hm": two nasal tones, the second at a higher pitch."""
    base_frequency, length = rng.uniform(100, 210), int(0.25 * RATE)
    pitch = np.concatenate(
        [
            np.linspace(base_frequency, 0.95 * base_frequency, length),
            np.linspace(1.1 * base_frequency, 1.35 * base_frequency, length),
        ]
    )
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    hum = sum(
        np.sin(harmonic * phase) / (harmonic * np.hypot(1, (harmonic * pitch / 300) ** 2)) for harmonic in range(1, 20)
    )
    return _scale_to_peak(hum * np.tile(np.hanning(length) ** 0.4, 2), 0.4)


def simulate_echo(playback_samples: Samples, rng: np.random.Generator) -> Samples:
    """Return `playback_samples` delayed, reverberated and attenuated, as recorded without echo cancellation."""
    delay = int(rng.uniform(0.03, 0.3) * RATE)
    return np.pad(add_reverberation(playback_samples, rng), (delay, 0))[: len(playback_samples)] * np.float32(
        rng.uniform(0.05, 0.5)
    )


def _scale_to_peak(samples: np.ndarray, peak: float) -> Samples:
    return (samples * peak / np.abs(samples).max()).astype(np.float32)
