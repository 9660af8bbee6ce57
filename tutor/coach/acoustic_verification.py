"""Filters grammar edits by acoustic evidence, so that a recognition error is not reported as a learner's error."""

from collections.abc import Callable, Sequence

from tutor.coach.grammar.result import Correction, Edit
from tutor.coach.pronunciation.result import Pronunciation
from tutor.text.tokenizer import find_words

MIN_EDITED_WORD_CONFIDENCE = 0.6
MIN_NEIGHBOUR_CONFIDENCE = 0.4
NEIGHBOUR_COUNT = 3
MIN_PRONUNCIATION_SCORE = 60
"""Below this total, the recogniser is often confident and wrong."""
MIN_LOG_LIKELIHOOD_GAIN = 2.0
"""Nats by which the audio must fit the transcript better than the corrected text."""


def verify_edits_acoustically(
    correction: Correction,
    confidence: Sequence[float],
    pronunciation: Pronunciation,
    log_likelihood: Callable[[str], float],
) -> Correction:
    """Return `correction` with only the edits that the recording supports.

    `confidence` and `pronunciation.words` have one entry per word. `log_likelihood` scores a text against the audio.
    """
    text = correction.text
    words = find_words(text)
    if (
        not correction.edits
        or len(pronunciation.words) != len(words)
        or (pronunciation.total or 0) < MIN_PRONUNCIATION_SCORE
    ):
        return Correction(text)

    def is_supported(edit: Edit) -> bool:
        if edit.type == "spelling":
            return False
        edited_indices = [
            index for index, word in enumerate(words) if word.start <= edit.end and edit.start <= word.end
        ]
        edited_indices = edited_indices or [sum(word.end < edit.start for word in words[1:])]
        nearby_indices = range(
            max(0, edited_indices[0] - NEIGHBOUR_COUNT), min(len(words), edited_indices[-1] + NEIGHBOUR_COUNT + 1)
        )
        if any(
            confidence[index] < (MIN_EDITED_WORD_CONFIDENCE if index in edited_indices else MIN_NEIGHBOUR_CONFIDENCE)
            for index in nearby_indices
        ):
            return False
        # A mispronounced word may differ from the intended word.
        if any(pronunciation.words[index].flagged for index in nearby_indices):
            return False
        return log_likelihood(text) - log_likelihood(edit.apply_to(text)) >= MIN_LOG_LIKELIHOOD_GAIN

    return Correction(text, tuple(filter(is_supported, correction.edits)))
