"""Forced alignment of a text to CTC log-probabilities, choosing among each word's accepted forms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit
from numpy.typing import NDArray

type Floats = NDArray[np.float32]
type Integers = NDArray[np.int64]
type Forms = Sequence[Sequence[int]]

BLANK = 0
# Only words within this distance of the estimated position are searched, so cost is linear in length.
_BAND_RADIUS_WORD_COUNT = 60
# The cost in nats of a frame of other speech between words, so that a filler is skipped and not forced into a word.
_FILLER_FRAME_PENALTY = 3.0


@dataclass(frozen=True)
class Alignment:
    """A forced alignment. Each array has one entry per phone of the chosen forms."""

    labels: Integers
    words: Integers
    first: Integers
    last: Integers
    """The first and last frames in which the model emits the phone. They span less than its duration."""
    log_likelihood: float


def force_align(
    log_probs: Floats, words: Sequence[Forms], *, omission_penalty: float | None = None
) -> Alignment | None:
    """Return the Viterbi alignment of `words` to `log_probs` (frame, label), or None if there are too few frames.

    With `omission_penalty`, any word may be skipped at that cost in nats, and then has no phones in the result.
    """
    gap_label, omission_label = log_probs.shape[1], log_probs.shape[1] + 1
    labels, word_indices, sources, gap_states = [gap_label], [-1], [[0]], [0]
    end_states: list[int] = []
    for index, forms in enumerate(words):
        entry_states, end_states = [gap_states[-1], *end_states], []
        for form in forms:
            for position, label in enumerate(form):
                state = len(labels)
                if position:
                    labels += [BLANK, label]
                    word_indices += [-1, index]
                    sources += [[state, state - 1], [state + 1, state, state - 1]]
                else:
                    labels.append(label)
                    word_indices.append(index)
                    sources.append([state, *entry_states])
            end_states.append(len(labels) - 1)
        if omission_penalty is not None:
            end_states.append(len(labels))
            labels.append(omission_label)
            word_indices.append(-1)
            sources.append(entry_states)
        gap_states.append(len(labels))
        sources.append([len(labels), *end_states])
        labels.append(gap_label)
        word_indices.append(-1)

    gap_log_probs = np.maximum(log_probs[:, BLANK], log_probs.max(1) - _FILLER_FRAME_PENALTY)
    low, high = _compute_search_band(log_probs, words, np.array(gap_states))
    path, score = _find_best_path(
        np.column_stack([log_probs, gap_log_probs, gap_log_probs - (omission_penalty or 0)]),
        np.array(labels),
        np.cumsum([0, *map(len, sources)]),
        np.concatenate(sources),
        low,
        high,
        np.array([gap_states[-1], *end_states]),
    )
    if not np.isfinite(score):
        return None
    frames = np.flatnonzero(np.array(word_indices)[path] >= 0)
    states, starts, counts = np.unique(path[frames], return_index=True, return_counts=True)
    first = frames[starts]
    return Alignment(np.array(labels)[states], np.array(word_indices)[states], first, first + counts - 1, score)


def _compute_search_band(log_probs: Floats, words: Sequence[Forms], gap_states: Integers) -> tuple[Integers, Integers]:
    """Return each frame's range of states, centred on the word estimated from the fraction of phones emitted so far."""
    emitted_counts = np.cumsum(1.001 - np.exp(log_probs[:, BLANK]))
    expected_counts = np.cumsum([len(forms[0]) for forms in words])
    word_indices = np.searchsorted(expected_counts / expected_counts[-1], emitted_counts / emitted_counts[-1])
    return gap_states[np.maximum(word_indices - _BAND_RADIUS_WORD_COUNT, 0)], gap_states[
        np.minimum(word_indices + _BAND_RADIUS_WORD_COUNT, len(words))
    ] + 1


@njit(cache=True, nogil=True)
def _find_best_path(
    log_probs: Floats,
    labels: Integers,
    offsets: Integers,
    sources: Integers,
    low: Integers,
    high: Integers,
    end_states: Integers,
) -> tuple[Integers, float]:
    frame_count = len(log_probs)
    backpointers = np.zeros((frame_count, (high - low).max()), np.uint16)
    previous, current = np.full(len(labels), -np.inf), np.full(len(labels), -np.inf)
    previous[0] = 0.0
    for frame in range(frame_count):
        current[low[max(frame - 2, 0)] : low[frame]] = -np.inf
        for state in range(low[frame], high[frame]):
            best = -np.inf
            for edge in range(offsets[state], offsets[state + 1]):
                if previous[sources[edge]] > best:
                    best = previous[sources[edge]]
                    backpointers[frame, state - low[frame]] = edge - offsets[state]
            current[state] = best + log_probs[frame, labels[state]]
        previous, current = current, previous
    state = end_states[previous[end_states].argmax()]
    score, path = previous[state], np.zeros(frame_count, np.int64)
    if np.isfinite(score):
        for frame in range(frame_count - 1, -1, -1):
            path[frame] = state
            state = sources[offsets[state] + backpointers[frame, state - low[frame]]]
    return path, score
