import numpy as np
import pytest

from tutor.audio.decoding import RATE
from tutor.audio.voice_activity import normalize_amplitude

# The amplitude envelope gives the peaks the long-tailed distribution that they have in speech.
SIGNAL = (0.05 * np.random.default_rng(0).normal(size=3 * RATE) * np.sin(np.arange(3 * RATE) / 1500) ** 2).astype(
    np.float32
)


@pytest.mark.parametrize("noise_level", [0, 0.002])
def test_gain_is_independent_of_surrounding_silence(noise_level):
    padded = np.pad(SIGNAL, 80 * RATE)
    padded += np.random.default_rng(1).normal(0, noise_level, len(padded)).astype(np.float32)
    actual = normalize_amplitude(padded)[80 * RATE : -80 * RATE]
    assert actual.std() == pytest.approx(normalize_amplitude(SIGNAL).std(), rel=0.1)


@pytest.mark.parametrize("offset", [0.03, np.linspace(-0.1, 0.1, len(SIGNAL))], ids=["constant", "drifting"])
def test_dc_offset_is_removed(offset):
    assert np.abs(normalize_amplitude(SIGNAL + offset) - normalize_amplitude(SIGNAL)).max() < 0.03


def test_single_sample_is_normalized():
    assert normalize_amplitude(np.ones(1, np.float32)).tolist() == [0]
