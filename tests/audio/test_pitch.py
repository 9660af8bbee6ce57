"""Pitch curves, on tones whose pitch is known."""

import numpy as np
import pytest

from tutor.audio.pitch import compute_pitch_curve


def generate_sweep(hertz, semitones, rate=16000):
    """Return one second of a harmonic tone that starts at `hertz` and changes linearly by `semitones`."""
    phase = 2 * np.pi * np.cumsum(hertz * 2 ** np.linspace(0, semitones / 12, rate)) / rate
    return rate, sum(0.3 * np.sin(n * phase) / n for n in range(1, 6)).astype(np.float32)


def interpolate_pitch(curve, *seconds):
    return np.interp(seconds, curve.seconds, curve.semitones)


@pytest.mark.parametrize(("hertz", "rate"), [(85, 16000), (220, 22050), (300, 48000)])
def test_pitch_curve_is_independent_of_base_frequency(hertz, rate):
    assert interpolate_pitch(compute_pitch_curve(generate_sweep(hertz, 6, rate)), 0.25, 0.5, 0.75) == pytest.approx(
        [-1.5, 0, 1.5], abs=0.4
    )


def test_pitch_curve_follows_falling_sweep():
    assert interpolate_pitch(compute_pitch_curve(generate_sweep(200, -8)), 0.25, 0.75) == pytest.approx(
        [2, -2], abs=0.4
    )


def test_pitch_curve_is_nan_during_pause():
    rate, tone = generate_sweep(150, 0)
    before, pause, after = interpolate_pitch(
        compute_pitch_curve((rate, np.concatenate([tone, np.zeros(rate), tone]))), 0.5, 1.5, 2.5
    )
    assert np.isnan(pause)
    assert (before, after) == pytest.approx((0, 0), abs=0.3)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("length", [10, 16000])
def test_silence_has_no_pitch(length):
    assert np.isnan(compute_pitch_curve((16000, np.zeros(length, np.float32))).semitones).all()
