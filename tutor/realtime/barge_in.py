"""Distinguishes the learner's speech from echo, humming and coughing during playback."""

from collections import deque

import numpy as np
from scipy.ndimage import maximum_filter1d
from scipy.optimize import nnls

from tutor.audio.decoding import RATE
from tutor.audio.voice_activity import FRAME_SAMPLES
from tutor.models.protocols import Samples

MAX_ECHO_DELAY_FRAMES = 20
"""Covers the latency of a wireless loudspeaker plus room reflections."""
_FIT_WINDOW_FRAMES = 24
_AUDIBLE_AMPLITUDE = 1e-3
_MIN_ECHO_RATIO, _MIN_NEAR_END_RATIO, _REVERBERATION_RATIO = 2.0, 0.3, 0.25
_MIN_HIGH_BAND_RATIO, _MIN_AUTOCORRELATION = 0.03, 0.45
_FREQUENCIES_HZ = np.fft.rfftfreq(FRAME_SAMPLES, 1 / RATE)
_VOICE_BAND = (_FREQUENCIES_HZ > 90) & (_FREQUENCIES_HZ < 3500)
_HIGH_BAND = _FREQUENCIES_HZ > 500
_WINDOW = np.hanning(FRAME_SAMPLES)
_PITCH_LAGS = slice(RATE // 420, RATE // 70)
# Windowing attenuates the autocorrelation at longer lags.
_WINDOW_AUTOCORRELATION = np.correlate(_WINDOW, _WINDOW, "full")[FRAME_SAMPLES - 1 :][_PITCH_LAGS] / (_WINDOW @ _WINDOW)


class EchoSuppressor:
    """Suppresses the residual echo after the browser's cancellation, or the full echo if it has none."""

    def __init__(self) -> None:
        silent_spectra = [np.zeros(len(_FREQUENCIES_HZ))] * (_FIT_WINDOW_FRAMES + MAX_ECHO_DELAY_FRAMES - 1)
        self._captured, self._played = (
            deque(silent_spectra, _FIT_WINDOW_FRAMES),
            deque(silent_spectra, len(silent_spectra)),
        )
        self._frames_since_playback = MAX_ECHO_DELAY_FRAMES

    def add_frame(self, captured: Samples, played: Samples) -> None:
        """Add one `captured` microphone frame, and the frame `played` at the same time."""
        self._frames_since_playback = (
            0 if np.abs(played).max() > _AUDIBLE_AMPLITUDE else self._frames_since_playback + 1
        )
        self._captured.append(_compute_spectrum(captured))
        self._played.append(_compute_spectrum(played))

    @property
    def is_playback_active(self) -> bool:
        """Whether audio was played within the last `MAX_ECHO_DELAY_FRAMES`."""
        return self._frames_since_playback < MAX_ECHO_DELAY_FRAMES

    def estimate_near_end_power(self) -> np.ndarray | None:
        """Return the last frame's power spectrum in the bins that exceed the echo, or None if echo dominates."""
        captured = self._captured[-1]
        near_end = (
            np.where(captured > _MIN_ECHO_RATIO * maximum_filter1d(self._estimate_echo(), 3), captured, 0)
            if self.is_playback_active
            else captured
        )
        return near_end**2 if near_end @ near_end > _MIN_NEAR_END_RATIO * (captured @ captured) else None

    def _estimate_echo(self) -> np.ndarray:
        """Return the echo spectrum, from a non-negative least-squares fit of delayed playback to recent frames."""
        delayed = np.lib.stride_tricks.sliding_window_view(np.array(self._played), MAX_ECHO_DELAY_FRAMES, axis=0)
        weights, _ = nnls(
            delayed[:, _VOICE_BAND].reshape(-1, MAX_ECHO_DELAY_FRAMES), np.array(self._captured)[:, _VOICE_BAND].ravel()
        )
        echo = delayed @ weights
        # Reverberation outlasts the longest modelled delay.
        return np.maximum(echo[-1], _REVERBERATION_RATIO * echo.max(0))


def is_vowel(power: np.ndarray) -> bool:
    """Whether the spectrum `power` is periodic, unlike a cough, and has energy above 500 Hz, unlike a hum."""
    autocorrelation = np.fft.irfft(power)
    is_periodic = (
        autocorrelation[_PITCH_LAGS] / _WINDOW_AUTOCORRELATION**0.5
    ).max() > _MIN_AUTOCORRELATION * autocorrelation[0]
    return bool(is_periodic and power[_HIGH_BAND].sum() > _MIN_HIGH_BAND_RATIO * power.sum())


def _compute_spectrum(frame: Samples) -> np.ndarray:
    return np.abs(np.fft.rfft(frame * _WINDOW)) * _VOICE_BAND
