"""The text that shows an edit: its whole sentence if all of that is acceptable, and otherwise only its phrase."""

import re
from typing import NamedTuple

from tutor.coach.grammar.result import Correction, Edit
from tutor.text.sentences import split_sentences


class Example(NamedTuple):
    """A sentence or phrase `before` and `after` correction."""

    before: str
    after: str
    is_model: bool
    """Whether `after` is a whole acceptable sentence, which may be spoken, drilled or put on a card."""


def locate_sentence(correction: Correction, edit: Edit) -> tuple[int, int]:
    """Return the character range of the sentence of `correction.text` that contains `edit`."""
    start = end = 0
    for sentence in split_sentences(correction.text):
        start = correction.text.index(sentence, end)
        end = start + len(sentence)
        if edit.end <= end:
            break
    return min(start, edit.start), end


def correct_range(correction: Correction, start: int, end: int) -> str:
    """Return `correction.text[start:end]` with the edits in that range applied."""
    edits = tuple(edit for edit in correction.edits if start <= edit.start and edit.end <= end)
    return Correction(correction.text[:end], edits).corrected[start:].strip()


def extract_sentence_pair(correction: Correction, edit: Edit) -> tuple[str, str]:
    """Return the sentence of `correction` that contains `edit`, before and after all of that sentence's edits."""
    start, end = locate_sentence(correction, edit)
    return correction.text[start:end], correct_range(correction, start, end)


def extract_phrase_pair(correction: Correction, edit: Edit) -> tuple[str, str]:
    """Return `edit` with one word on each side, before and after correction. "…" marks the rest of the sentence."""
    text, (sentence_start, sentence_end) = correction.text, locate_sentence(correction, edit)
    words = [match.span() for match in re.compile(r"\S+").finditer(text, sentence_start, sentence_end)]
    start = max((word_start for word_start, word_end in words if word_end <= edit.start), default=sentence_start)
    end = min((word_end for word_start, word_end in words if word_start >= edit.end), default=sentence_end)
    # A neighbouring edit is included whole, or its error would be shown as part of the correction.
    for other in correction.edits:
        if other.start < end and start < other.end:
            start, end = min(start, other.start), max(end, other.end)
    phrase_edits = tuple(other for other in correction.edits if other is edit or other.start < end)
    prefix, suffix = "… " * (start > sentence_start), " …" * (end < sentence_end)
    after = correct_range(Correction(text, phrase_edits), start, end)
    return prefix + text[start:end].strip() + suffix, prefix + after + suffix
