"""Per-phone acoustic features of a recording aligned to a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from tutor.coach.pronunciation.alignment import BLANK, Alignment, Floats, Forms, Integers, force_align
from tutor.coach.pronunciation.alternatives import DELETION, compute_substitution_gains
from tutor.lexicon.phonemes import PHONES
from tutor.lexicon.pronunciations import get_pronunciations, list_spoken_forms
from tutor.models.encoders.speech_encoders import LETTERS

LABELS = {phone: label for label, phone in enumerate(PHONES, 1)}
MEASURE_COUNT = len(LABELS) + 1 + 18
_WORD_MISFIT_COLUMN = MEASURE_COUNT - 2
# How far a phone may extend before and after the frames in which the model emits it.
_MAX_FRAMES_BEFORE, _MAX_FRAMES_AFTER = 4, 7
_LOUD_MARGIN_DB = 15


@dataclass(frozen=True)
class Acoustics:
    """The per-frame model outputs and loudness of a recording."""

    heads: Floats
    """Log-probabilities with shape (phoneme head, frame, label)."""
    hidden: Tensor
    letters: Floats
    loudness: Floats

    @cached_property
    def log_probs(self) -> Floats:
        """The log of the heads' mean probabilities, with shape (frame, label)."""
        return np.logaddexp.reduce(self.heads) - np.log(len(self.heads), dtype=np.float32)

    @cached_property
    def is_loud(self) -> np.ndarray:
        """A mask of the frames that are about as loud as a vowel."""
        return self.loudness > np.quantile(self.loudness, 0.95) - _LOUD_MARGIN_DB


@dataclass(frozen=True)
class Evidence:
    """The regressors' input features, with one row per phone."""

    alignment: Alignment
    gains: Floats
    """See `compute_substitution_gains`."""
    measures: Tensor
    pooled: Tensor

    @property
    def recognized_word_ratio(self) -> float:
        """The fraction of words spelled correctly by the letter model, which was trained only on native speech."""
        is_word_start = torch.from_numpy(np.diff(self.alignment.words, prepend=-1) > 0)
        return float((self.measures[is_word_start, _WORD_MISFIT_COLUMN] < 0.1).float().mean())


def encode_phone_forms(words: Sequence[str]) -> list[Forms]:
    """Return the phone labels of each accepted pronunciation of each of `words`."""
    return [[[LABELS[phone] for phone in form] for form in get_pronunciations(word)] for word in words]


def encode_letter_forms(words: Sequence[str]) -> list[Forms]:
    """Return the letter labels of each spoken form of each of `words`."""
    return [list(map(encode_spelling, dict.fromkeys(map(tuple, list_spoken_forms(word))))) for word in words]


def encode_spelling(words: Sequence[str]) -> list[int]:
    """Return the letter labels of the lower-case `words`, each followed by the word separator."""
    return [LETTERS.index(letter) + 1 for word in words for letter in f"{word}|" if letter in LETTERS]


def compute_phone_bounds(
    alignment: Alignment, frame_count: int, upsampling_factor: int = 1
) -> tuple[Integers, Integers]:
    """Return each phone's start frame and exclusive end frame. `upsampling_factor` is the frame count per 20 ms."""
    midpoints = (alignment.last[:-1] + alignment.first[1:] + 1) // 2
    starts = np.maximum(np.append(0, midpoints), alignment.first - _MAX_FRAMES_BEFORE * upsampling_factor)
    return starts, np.minimum(
        np.append(midpoints, frame_count), alignment.last + 1 + _MAX_FRAMES_AFTER * upsampling_factor
    )


def extract_evidence(acoustics: Acoustics, words: Sequence[str], alignment: Alignment) -> Evidence:
    """Return the features of each phone in `alignment`, which aligns `words` to `acoustics`."""
    log_probs, first, last = acoustics.log_probs, alignment.first, alignment.last
    gains = np.mean([compute_substitution_gains(head, alignment) for head in acoustics.heads], axis=0)
    log_posteriors = gains - np.logaddexp.reduce(gains, axis=1, keepdims=True)
    phone_indices = np.arange(len(gains))
    competing_gains = gains.copy()
    competing_gains[phone_indices, alignment.labels] = -np.inf
    starts, ends = compute_phone_bounds(alignment, len(log_probs))
    misfit = _compute_frame_misfit(log_probs, alignment)
    level = (acoustics.loudness - np.quantile(acoustics.loudness, 0.95)) / 20
    next_starts = np.append(first[1:], ends[-1])
    is_word_start = np.diff(alignment.words, prepend=-1) > 0
    lengths = np.bincount(alignment.words)[alignment.words]
    columns = [
        _compress_range(log_posteriors[phone_indices, alignment.labels]),
        np.exp(log_posteriors[phone_indices, alignment.labels]),
        _compress_range(competing_gains.max(1)),
        _compress_range(gains[:, DELETION]),
        _compress_range(_sum_ranges(misfit, starts, ends)),
        _compress_range(_sum_ranges(misfit, last + 1, next_starts)),
        _compress_range(log_probs[first, alignment.labels]),
        np.log(last - first + 1),
        np.log(np.append(_MAX_FRAMES_BEFORE, first[1:] - last[:-1]).clip(max=100)) - 1,
        np.log((next_starts - last).clip(max=100)) - 1,
        _sum_ranges(level, starts, ends) / (ends - starts),
        _sum_ranges(level, last, next_starts) / (next_starts - last),
        np.log1p(_sum_ranges(level < -1.2, last, next_starts).clip(max=100)),
        is_word_start,
        np.append(is_word_start[1:], True),
        np.log(lengths) - 1,
        *_compute_spelling_misfit(acoustics.letters, words)[:, alignment.words],
    ]
    measures = torch.from_numpy(np.column_stack([1 + log_posteriors.clip(-12) / 12, *columns])).float()
    pooled = torch.stack([acoustics.hidden[start:end].mean(0) for start, end in zip(starts, ends, strict=True)])
    return Evidence(alignment, gains, measures, pooled.flatten(1))


def _compute_frame_misfit(log_probs: Floats, alignment: Alignment) -> Floats:
    """Return, per frame, the best label's log-probability minus the aligned label's."""
    path = np.full(len(log_probs), BLANK)
    for label, first, last in zip(alignment.labels, alignment.first, alignment.last, strict=True):
        path[first : last + 1] = label
    return log_probs.max(1) - log_probs[np.arange(len(path)), path]


def _compute_spelling_misfit(letters: Floats, words: Sequence[str]) -> Floats:
    """Return each word's total and per-letter misfit under the letter model, which knows only native speech."""
    alignment = force_align(letters, encode_letter_forms(words))
    if alignment is None:
        return np.ones((2, len(words)), np.float32)
    by_letter = _sum_ranges(_compute_frame_misfit(letters, alignment), *compute_phone_bounds(alignment, len(letters)))
    totals = np.bincount(alignment.words, by_letter)
    return _compress_range(np.stack([totals, totals / np.bincount(alignment.words)]))


def _sum_ranges(values: np.ndarray, starts: Integers, ends: Integers) -> np.ndarray:
    cumulative = np.append(0, np.cumsum(values, dtype=np.float64))
    return cumulative[ends] - cumulative[starts]


def _compress_range(nats: np.ndarray) -> Floats:
    return (np.arcsinh(nats.clip(-40, 40)) / 2).astype(np.float32)
