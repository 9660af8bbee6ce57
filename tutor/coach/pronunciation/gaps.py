"""Decodes the speech between two aligned phones."""

from itertools import groupby
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from tutor.coach.pronunciation.alignment import BLANK, Alignment, Floats
from tutor.lexicon.phonemes import PHONES
from tutor.lexicon.pronunciations import Phones

_JITTER_FRAME_COUNT = 4


class Gap(NamedTuple):
    """The frames between two aligned phones."""

    start: int
    end: int
    misfit: float
    """The log-likelihood gain of the best labels over blanks, which is 0 if the heads emit nothing."""
    phones: Phones


def decode_gap(heads: Floats, alignment: Alignment, phone_index: int) -> Gap:
    """Return the gap before the phone at `phone_index`, or after the last phone if that is the phone count.

    `heads` are decoded separately: they emit a vowel in different frames, so in their mean the blank wins.
    """
    start = int(alignment.last[phone_index - 1]) + 1 if phone_index else 0
    end = int(alignment.first[phone_index]) if phone_index < len(alignment.labels) else heads.shape[1]
    previous_label = alignment.labels[phone_index - 1] if phone_index else BLANK
    next_label = alignment.labels[phone_index] if phone_index < len(alignment.labels) else BLANK
    misfits, sequences = [], []
    for head in heads[:, start:end]:
        best_labels = head.argmax(1)
        # A head may emit a neighbouring phone a little outside the frames of the alignment.
        best_labels[:_JITTER_FRAME_COUNT][best_labels[:_JITTER_FRAME_COUNT] == previous_label] = BLANK
        best_labels[-_JITTER_FRAME_COUNT:][best_labels[-_JITTER_FRAME_COUNT:] == next_label] = BLANK
        misfits.append((head[range(len(head)), best_labels] - head[:, BLANK]).sum())
        sequences.append(tuple(PHONES[label - 1] for label in collapse_labels(best_labels.tolist())))
    medoid = min(sequences, key=lambda phones: sum(Levenshtein.distance(phones, other) for other in sequences))
    return Gap(start, end, float(sum(misfits) / len(misfits)), medoid)


def collapse_labels(frame_labels: list[int]) -> list[int]:
    """Return `frame_labels` without repeats and blanks."""
    return [label for label, _ in groupby(frame_labels) if label != BLANK]
