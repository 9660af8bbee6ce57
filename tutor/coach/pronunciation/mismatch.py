"""Distinguishes speech of a different text from poor pronunciation of the reference text."""

from collections.abc import Sequence

import numpy as np

from tutor.coach.pronunciation.alignment import BLANK, Floats, Forms, force_align

# With fewer phones, a wrong word is indistinguishable from a mispronounced one and is scored as such.
_MIN_PHONE_COUNT = 8
_MIN_ORDER_ADVANTAGE = 0.17
_MAX_PHONE_COUNT_RATIO, _EXTRA_PHONE_COUNT = 2.5, 6


def is_other_text(log_probs: Floats, words: Sequence[Forms]) -> bool:
    """Return whether `log_probs` has far more phones than `words`, or fits them little better than reordered."""
    expected_count = sum(len(forms[0]) for forms in words)
    best_labels = log_probs.argmax(1)
    emitted_count = np.count_nonzero((best_labels != BLANK) & (np.diff(best_labels, prepend=BLANK) != 0))
    if emitted_count > _MAX_PHONE_COUNT_RATIO * expected_count + _EXTRA_PHONE_COUNT:
        return True
    return expected_count >= _MIN_PHONE_COUNT and compute_order_advantage(log_probs, words) < _MIN_ORDER_ADVANTAGE


def compute_order_advantage(log_probs: Floats, words: Sequence[Forms]) -> float:
    """Return how much better `words` fit than permutations of their phones, from about 0 to 1.

    A strong accent lowers every likelihood, but the correct order still has the highest.
    """
    reversed_words = [[form[::-1] for form in forms] for forms in words[::-1]]
    half = len(words) // 2
    texts = [words, reversed_words, reversed_words[::-1], [*reversed_words[half:], *reversed_words[:half]]]
    alignments = [force_align(log_probs, text) for text in texts]
    misfit, *permuted_misfits = (
        log_probs.max(1).sum() - alignment.log_likelihood if alignment else np.inf for alignment in alignments
    )
    return float(1 - misfit / (np.array(permuted_misfits).mean() + 1e-3)) if np.isfinite(misfit) else 0.0
