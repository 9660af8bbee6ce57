"""Identifies the phone that was spoken instead of the expected one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tutor.coach.pronunciation.alignment import Alignment, Floats, Forms, Integers, force_align
from tutor.coach.pronunciation.alternatives import DELETION
from tutor.coach.pronunciation.confusions import DROPPED_FINAL_PHONES, TYPICAL_CONFUSIONS
from tutor.coach.pronunciation.features import LABELS
from tutor.lexicon.phonemes import VOWELS

type Mask = NDArray[np.bool_]

_SUBSTITUTION_PENALTY, _MIN_CANDIDATE_GAIN = 1.0, -1.0
_MIN_CONFIDENT_GAIN = 4.0
_MIN_CONFIDENT_PROBABILITY = 0.6


def _encode_phones(phones: str) -> list[int]:
    return [LABELS[phone] for phone in phones.split()]


_VOWELS = _encode_phones(" ".join(VOWELS))

IS_TYPICAL = np.zeros((len(LABELS) + 1,) * 2, bool)
"""A mask with shape (expected label, spoken label)."""
IS_TYPICAL[_encode_phones(" ".join(DROPPED_FINAL_PHONES)), DELETION] = True
for _expected, _actual in TYPICAL_CONFUSIONS:
    IS_TYPICAL[LABELS[_expected], LABELS[_actual]] = True


def align_with_substitutions(
    log_probs: Floats, words: Sequence[Forms], *, omission_penalty: float | None = None
) -> Alignment | None:
    """Run `force_align`, letting a typical substitute match its expected phone at a penalty.

    Otherwise "feel" for "fear" would align to the non-rhotic British form, with the l skipped as a filler.
    """
    relaxed_log_probs = log_probs.copy()
    for expected, actual in TYPICAL_CONFUSIONS:
        column = relaxed_log_probs[:, LABELS[expected]]
        np.maximum(column, log_probs[:, LABELS[actual]] - _SUBSTITUTION_PENALTY, out=column)
    return force_align(relaxed_log_probs, words, omission_penalty=omission_penalty)


def _mask_candidates(alignment: Alignment) -> Mask:
    """Return a (phone, label) mask of typical substitutions and final deletions, excluding native variants."""
    labels = alignment.labels
    is_word_end = np.diff(alignment.words, append=-1) != 0
    mask = IS_TYPICAL[labels]
    mask[:, DELETION] &= is_word_end & (np.bincount(alignment.words)[alignment.words] > 1)
    return mask & ~mask_native_variants(alignment)


def mask_native_variants(alignment: Alignment) -> Mask:
    """Return a (phone, label) mask of the substitutions and deletions that occur in fluent native speech."""
    labels = alignment.labels
    previous_labels, next_labels = np.append(0, labels[:-1]), np.append(labels[1:], 0)
    is_word_end = np.diff(alignment.words, append=-1) != 0
    mask = np.zeros((len(labels), len(LABELS) + 1), bool)

    def allow_variant(expected: str, actual: list[int], condition: Mask) -> None:
        mask[np.flatnonzero(np.isin(labels, _encode_phones(expected)) & condition)[:, None], actual] = True

    precedes_vowel = np.isin(next_labels, _VOWELS)
    # Flapping in "water" and "get it", and unaspirated stops in "stop".
    allow_variant(
        "T D", _encode_phones("T D"), np.isin(previous_labels, _VOWELS + _encode_phones("R N")) & precedes_vowel
    )
    allow_variant("P T K", _encode_phones("B D G"), previous_labels == LABELS["S"])
    # Stop elision in "next day" and "good morning", and merged sibilants in "bus stop" and "is she".
    allow_variant("T D", [DELETION], ~precedes_vowel & (next_labels > 0))
    allow_variant(
        "S Z", [DELETION, *_encode_phones("S SH")], is_word_end & np.isin(next_labels, _encode_phones("S Z SH Y"))
    )
    allow_variant("N", _encode_phones("M NG"), np.isin(next_labels, _encode_phones("P B M K G")))
    allow_variant("R", [DELETION], is_word_end)
    mask[labels == next_labels, DELETION] = True
    # A phone that continues from its neighbour is not evidence of a substitution.
    for neighbours in (previous_labels, next_labels):
        mask[np.flatnonzero(neighbours), neighbours[neighbours > 0]] = True
    return mask


def select_candidate_labels(gains: Floats, alignment: Alignment) -> Integers:
    """Return, per phone, the best typical substitute if its gain exceeds _MIN_CANDIDATE_GAIN, or else its own label."""
    candidate_gains = np.where(_mask_candidates(alignment), gains, -np.inf)
    return np.where(candidate_gains.max(1) > _MIN_CANDIDATE_GAIN, candidate_gains.argmax(1), alignment.labels)


def select_confident_labels(gains: Floats, alignment: Alignment) -> Integers:
    """Return, per phone, any label that clearly beats all others, or else its own. For words known to be wrong."""
    gains = np.where(mask_native_variants(alignment), -np.inf, gains)
    best_gains = gains.max(1)
    is_confident = (best_gains > _MIN_CONFIDENT_GAIN) & (
        best_gains - np.logaddexp.reduce(gains, axis=1) > np.log(_MIN_CONFIDENT_PROBABILITY)
    )
    return np.where(is_confident, gains.argmax(1), alignment.labels)


def mask_replaced_words(gains: Floats, alignment: Alignment) -> Mask:
    """Return a mask of words in which most phones, and at least three, were clearly replaced.

    Reductions in fluent speech never change that many.
    """
    replaced_counts = np.bincount(
        alignment.words, np.where(mask_native_variants(alignment), -np.inf, gains).max(1) > _MIN_CONFIDENT_GAIN
    )
    # A late recording start has the same effect, so the first word is excluded.
    replaced_counts[0] = 0
    return (replaced_counts >= 3) & (2 * replaced_counts > np.bincount(alignment.words))
