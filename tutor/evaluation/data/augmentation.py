"""Audio augmentation with synthetic noise and reverberation, reproducible from a seeded generator."""

import numpy as np
from scipy.signal import fftconvolve, resample_poly

from tutor.audio.decoding import RATE
from tutor.models.protocols import Samples


def add_noise(
    samples: Samples, snr_db: float, rng: np.random.Generator, babble_source: Samples | None = None
) -> Samples:
    """Return `samples` with noise added at a signal-to-noise ratio of `snr_db`.

    The noise is six shifted copies of `babble_source` if given, otherwise random noise between white and brown.
    """
    if babble_source is None:
        spectrum = np.fft.rfft(rng.normal(size=len(samples)))
        slope = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 100) ** -rng.uniform(0, 1)
        noise = np.fft.irfft(spectrum * slope, len(samples))
    else:
        shifts = rng.integers(len(babble_source), size=6)
        noise = np.sum([np.resize(np.roll(babble_source, shift), len(samples)) for shift in shifts], 0)
    return (samples + noise * samples.std() / noise.std() * 10 ** (-snr_db / 20)).astype(np.float32)


def add_reverberation(samples: Samples, rng: np.random.Generator) -> Samples:
    """Return `samples` convolved with a synthetic room impulse response whose RT60 is 0.15 to 0.6 s."""
    length = int(rng.uniform(0.15, 0.6) * RATE)
    impulse_response = rng.normal(size=length) * 10 ** np.linspace(0, -3, length)
    impulse_response *= rng.uniform(0.2, 0.8) / np.linalg.norm(impulse_response)
    impulse_response[0] = 1
    return fftconvolve(samples, impulse_response)[: len(samples)].astype(np.float32)


def augment_speech(samples: Samples, rng: np.random.Generator, babble_source: Samples) -> Samples:
    """Return `samples` at a random speed and with noise, and at random with reverberation or half the bandwidth."""
    samples = resample_poly(samples, int(rng.integers(19, 23)), 20)
    if rng.random() < 0.35:
        samples = add_reverberation(samples, rng)
    samples = add_noise(samples, rng.uniform(8, 28), rng, babble_source if rng.random() < 0.3 else None)
    if rng.random() < 0.15:
        samples = resample_poly(resample_poly(samples, 1, 2), 2, 1)
    return samples.astype(np.float32)
