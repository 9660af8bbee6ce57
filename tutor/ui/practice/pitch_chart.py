"""The pitch curves of the learner and the model voice as SVG paths, aligned by word."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tutor import Tutor
from tutor.audio.pitch import PitchCurve, compute_pitch_curve
from tutor.coach.pronunciation.result import Pronunciation, WordScore
from tutor.models.protocols import Sound
from tutor.ui.shared.words import strip_punctuation

MAX_SEMITONES = 10
"""The range on each side of the median. Values beyond it are mostly vocal fry, hum or octave errors."""
# In character widths: the padding of a word's label, and the part of it that represents a pause.
_PADDING, _PAUSE = 2, 0.3


@dataclass(frozen=True)
class PitchChart:
    """In the paths, x is in character widths and y is in semitones below the median."""

    labels: list[str]
    widths: list[int]
    learner_path: str
    model_path: str
    max_semitones: int = MAX_SEMITONES


def build_pitch_chart(tutor: Tutor, text: str, sound: Sound, result: Pronunciation) -> PitchChart | None:
    """Return the chart for `sound`, a reading of `text` with the scores `result`.

    Return None if no word is aligned in both voices, or if `sound` is unvoiced.
    """
    model_curve, model_result = _analyze_model_voice(tutor, text)
    pairs = [
        pair
        for pair in zip(result.words, model_result.words, strict=False)
        if all(word.phones and word.error != "omitted" for word in pair)
    ]
    if not pairs:
        return None
    learner_words, model_words = zip(*pairs, strict=True)
    labels = [strip_punctuation(word) for word in learner_words]
    widths = [len(label) + _PADDING for label in labels]
    learner_path = _build_path(compute_pitch_curve(sound), learner_words, widths)
    return (
        PitchChart(labels, widths, learner_path, _build_path(model_curve, model_words, widths))
        if learner_path
        else None
    )


@lru_cache(maxsize=32)
def _analyze_model_voice(tutor: Tutor, text: str) -> tuple[PitchCurve, Pronunciation]:
    sound = tutor.speak(text)
    return compute_pitch_curve(sound), tutor.pronounce(sound, text)


def _build_path(curve: PitchCurve, words: tuple[WordScore, ...], widths: list[int]) -> str:
    right_edges = np.cumsum(widths)
    edges = np.column_stack([right_edges - widths + _PAUSE, right_edges - _PAUSE]).ravel()
    times = [time for word in words for time in (word.start, word.end)]
    xs = np.interp(curve.seconds, times, edges, left=np.nan, right=np.nan)
    ys = np.where(np.abs(curve.semitones) <= MAX_SEMITONES, -curve.semitones, np.nan)
    voiced = np.flatnonzero(np.isfinite(xs + ys))
    segments = np.split(voiced, np.flatnonzero(np.diff(voiced) > 1) + 1)
    return " ".join(
        "M" + " ".join(f"{xs[index]:.2f},{ys[index]:.2f}" for index in segment)
        for segment in segments
        if len(segment) > 1
    )
