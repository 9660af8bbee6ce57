"""The interface between the scorer and a phoneme model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from tutor.coach.pronunciation.alignment import Alignment, Floats, Integers
from tutor.coach.pronunciation.features import Acoustics
from tutor.models.protocols import Samples
from tutor.models.scheduler import Priority

# Experts often score a clear substitution highly, so cap the scores of flagged words and phones.
MAX_FLAGGED_WORD_SCORE, MAX_FLAGGED_PHONE_SCORE = 0.75, 0.7


@dataclass(frozen=True)
class Verdict:
    """Scores from 0 to 1, and flags, for the phones and words of an alignment."""

    phones: np.ndarray
    heard: Integers
    flagged: np.ndarray
    """One entry per phone. A word is flagged if any of its phones is."""
    words: np.ndarray
    total: float
    accuracy: float
    fluency: float | None = None
    prosody: float | None = None
    suspected: np.ndarray | None = None
    """A mask of phones to flag as well if the text is certain, which a transcript is not."""


@runtime_checkable
class Judge(Protocol):
    """A phoneme model that encodes a recording and scores an alignment to it."""

    calibrated: bool
    stretch: int
    """The number of the model's frames per 20 ms."""

    def listen(self, samples: Samples, priority: Priority) -> Acoustics:
        """Return the per-frame outputs for `samples`."""

    def judge(self, acoustics: Acoustics, words: Sequence[str], alignment: Alignment, priority: Priority) -> Verdict:
        """Return the scores and flags for `alignment`, which aligns `words` to `acoustics`."""


def mask_weakest_phones(scores: Floats, alignment: Alignment) -> np.ndarray:
    """Return a mask of the phones that have the lowest of `scores` in their word."""
    starts = np.flatnonzero(np.diff(alignment.words, prepend=-1))
    return scores == np.minimum.reduceat(scores, starts)[alignment.words]
