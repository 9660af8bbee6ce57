"""The word error rate of speech recognition."""

from collections.abc import Sequence

import jiwer

from tutor.speech.normalization import speakable
from tutor.text.tokenizer import normalize_text


def word_error_rate(references: Sequence[str], hypotheses: Sequence[str]) -> float:
    """Return the word error rate of `hypotheses` against `references`, pooled over all lines.

    Case, punctuation, contractions and number formatting are ignored.
    """
    counts = jiwer.process_words(
        list(map(normalize_transcript, references)), list(map(normalize_transcript, hypotheses))
    )
    reference_word_count = counts.hits + counts.substitutions + counts.deletions
    return (counts.substitutions + counts.deletions + counts.insertions) / reference_word_count


def normalize_transcript(line: str) -> str:
    """Return `line` without case or punctuation, and with contractions and numbers in one form."""
    return normalize_text(speakable(line.lower()))
