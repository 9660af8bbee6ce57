"""The change in CTC log-likelihood when phones of the text are substituted, deleted or inserted."""

from collections.abc import Sequence

import numpy as np
from numba import njit

from tutor.coach.pronunciation.alignment import BLANK, Alignment, Floats, Integers

DELETION = BLANK
_NEIGHBOUR_COUNT = 2
# Frames added on each side of the neighbouring phones. A wider margin would include fillers.
_MARGIN_FRAME_COUNT = 6


def compute_substitution_gains(log_probs: Floats, alignment: Alignment) -> Floats:
    """Return a (phone, label) array: the CTC log-likelihood with the phone replaced by the label, minus the text's."""
    return _compute_gains(np.exp(log_probs.clip(-30)), alignment.labels, alignment.first, alignment.last)


def compute_replacement_gains(
    log_probs: Floats, alignment: Alignment, start: int, end: int, replacements: Sequence[Sequence[int]]
) -> Floats:
    """Return the change in log-likelihood when each of `replacements` takes the place of `labels[start:end]`."""
    labels = alignment.labels
    left, right = max(0, start - _NEIGHBOUR_COUNT), min(len(labels), end + _NEIGHBOUR_COUNT)
    first_frame, end_frame = _find_window(alignment.first, alignment.last, left, right - 1, len(log_probs))
    probs = np.exp(log_probs[first_frame:end_frame].clip(-30))
    baseline, *others = (
        _compute_log_likelihood(probs, np.array([*labels[left:start], *middle, *labels[end:right]], np.int64))
        for middle in (labels[start:end].tolist(), *replacements)
    )
    return np.array(others, np.float32) - baseline


@njit(cache=True, nogil=True)
def _find_window(first: Integers, last: Integers, left: int, right: int, frame_count: int) -> tuple[int, int]:
    """Return the start and end frames of the phones from `left` to `right` inclusive."""
    start = max(first[left] - _MARGIN_FRAME_COUNT, last[left - 1] + 1 if left else 0)
    return start, min(
        last[right] + 1 + _MARGIN_FRAME_COUNT, first[right + 1] if right + 1 < len(first) else frame_count
    )


@njit(cache=True, nogil=True)
def _compute_gains(probs: Floats, labels: Integers, first: Integers, last: Integers) -> Floats:
    phone_count = len(labels)
    gains = np.zeros((phone_count, probs.shape[1]), np.float32)
    for index in range(phone_count):
        left, right = max(0, index - _NEIGHBOUR_COUNT), min(phone_count - 1, index + _NEIGHBOUR_COUNT)
        start, end = _find_window(first, last, left, right, len(probs))
        window_labels = labels[left : right + 1].copy()
        for label in range(1, probs.shape[1]):
            window_labels[index - left] = label
            gains[index, label] = _compute_log_likelihood(probs[start:end], window_labels)
        deleted_labels = np.concatenate((labels[left:index], labels[index + 1 : right + 1]))
        gains[index, DELETION] = _compute_log_likelihood(probs[start:end], deleted_labels)
        gains[index] -= gains[index, labels[index]]
    return gains


@njit(cache=True, nogil=True)
def _compute_log_likelihood(probs: Floats, labels: Integers) -> float:
    """Run the CTC forward pass, allowing repeated labels without a blank between them, as in "bus stop"."""
    forward = np.zeros(2 * len(labels) + 1)
    forward[0], log_scale = 1.0, 0.0
    for frame in range(len(probs)):
        for state in range(len(forward) - 1, 0, -1):
            incoming = forward[state] + forward[state - 1]
            if state % 2:
                forward[state] = (incoming + (forward[state - 2] if state > 1 else 0)) * probs[
                    frame, labels[state // 2]
                ]
            else:
                forward[state] = incoming * probs[frame, BLANK]
        forward[0] *= probs[frame, BLANK]
        total = forward.sum()
        forward /= total
        log_scale += np.log(total)
    return log_scale + np.log(forward[-2:].sum() + 1e-300)
