"""Speaker-normalized pitch tracking."""

from dataclasses import dataclass

import librosa
import numpy as np

from tutor.audio.decoding import RATE, decode
from tutor.audio.types import Sound

FRAME_SECONDS = 0.02
# Covers low adult voices to children's voices.
_MIN_PITCH_HZ, _MAX_PITCH_HZ = 60, 500
# Viterbi decoding time is quadratic in the bin count, and a finer resolution is not visible in a chart.
_STEP_SEMITONES = 0.25


@dataclass(frozen=True)
class PitchCurve:
    """The time and pitch of each frame."""

    seconds: np.ndarray
    semitones: np.ndarray
    """Relative to the speaker's median pitch, so that voices are comparable. NaN in unvoiced frames."""


def compute_pitch_curve(sound: Sound) -> PitchCurve:
    """Return the pitch of `sound` at intervals of `FRAME_SECONDS`, estimated with pYIN."""
    hertz, voiced, _ = librosa.pyin(
        decode(sound),
        sr=RATE,
        fmin=_MIN_PITCH_HZ,
        fmax=_MAX_PITCH_HZ,
        frame_length=1024,
        hop_length=round(FRAME_SECONDS * RATE),
        resolution=_STEP_SEMITONES,
    )
    semitones = 12 * np.log2(hertz / np.median(hertz[voiced])) if voiced.any() else hertz
    return PitchCurve(np.arange(len(hertz)) * FRAME_SECONDS, semitones)


def warm_up_pitch_tracker() -> None:
    """Trigger librosa's lazy imports and JIT compilation, which take seconds on the first call."""
    compute_pitch_curve((RATE, np.sin(np.arange(RATE // 4) / 10).astype(np.float32)))
