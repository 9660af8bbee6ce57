"""Splits text into clauses for synthesis, at natural pauses."""

import re
from itertools import chain

from tutor.speech.normalization import speakable
from tutor.text.sentences import split_sentences

# Synthesis time grows with length, and only the first clause adds to the reply's latency.
_FIRST_CLAUSE_WORDS, _LATER_CLAUSE_WORDS = 6, 18
_MIN_CLAUSE_WORDS = 2
_MAX_UNPUNCTUATED_WORDS = 12
_MAX_CLAUSE_WORDS = 40
# "and" is left out: it also joins "a hundred and five" and "Marks and Spencer".
_CONJUNCTIONS = {"but", "because", "so", "or", "if", "when", "while", "which", "unless", "until", "before", "after"}
CLAUSE_BOUNDARY = re.compile(r"(?<=,) (?=(?:but|so) )")
"""Always ends a clause, so the text before it can be synthesized before the rest of its sentence is written."""


def split_clauses(text: str) -> list[str]:
    """Return the normalized clauses of `text`. The first is short, but not a single word such as "Oh,"."""
    clauses: list[str] = []
    words: list[str] = []
    for segment in chain.from_iterable(map(CLAUSE_BOUNDARY.split, split_sentences(speakable(text)))):
        words += segment.split()
        while split_index := _find_split_index(words, _LATER_CLAUSE_WORDS if clauses else _FIRST_CLAUSE_WORDS):
            clauses.append(" ".join(words[:split_index]))
            words = words[split_index:]
        if clauses or len(words) >= _MIN_CLAUSE_WORDS:
            clauses.append(" ".join(words))
            words = []
    return [*clauses, " ".join(words)] if words else clauses


def _find_split_index(words: list[str], target_length: int) -> int | None:
    if len(words) <= target_length:
        return None
    indices = range(_MIN_CLAUSE_WORDS, min(_MAX_CLAUSE_WORDS, len(words) - _MIN_CLAUSE_WORDS + 1))
    pause_indices = [index for index in indices if re.search(r"[,;:]$", words[index - 1])]
    if len(words) > max(target_length, _MAX_UNPUNCTUATED_WORDS) and not any(
        index <= _LATER_CLAUSE_WORDS for index in pause_indices
    ):
        pause_indices += [index for index in indices[2:] if words[index] in _CONJUNCTIONS]
    early_indices = [index for index in pause_indices if index <= target_length]
    return (
        max(early_indices)
        if early_indices
        else min(
            pause_indices, default=_MAX_CLAUSE_WORDS if len(words) > _MAX_CLAUSE_WORDS + _MIN_CLAUSE_WORDS else None
        )
    )
