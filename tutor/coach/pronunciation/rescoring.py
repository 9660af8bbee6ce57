"""Compares local edits of a text by their likelihood under the phoneme heads and under the letter model.

The heads are trained on learners and tolerate an accent. The letter model knows only native speech and does not, so
their errors are largely independent, and the sum of both gains separates edits better than either.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from tutor.coach.pronunciation.alignment import Alignment, Floats, force_align
from tutor.coach.pronunciation.alternatives import compute_replacement_gains
from tutor.coach.pronunciation.expected_words import ExpectedWord, encode_pronunciations
from tutor.coach.pronunciation.features import Acoustics, encode_letter_forms, encode_spelling
from tutor.lexicon.phonemes import PHONES
from tutor.lexicon.pronunciations import Phones


class Rescorer:
    """Scores edits of `words`, which `alignment` aligns to `acoustics`. A gain is a log-likelihood ratio in nats."""

    def __init__(self, acoustics: Acoustics, words: Sequence[ExpectedWord], alignment: Alignment) -> None:
        self.acoustics, self.words, self.alignment = acoustics, words, alignment
        self.phones: Phones = tuple(PHONES[label - 1] for label in alignment.labels)
        self.word_starts: list[int] = np.searchsorted(alignment.words, range(len(words) + 1)).tolist()
        """The index in `phones` of each word's first phone, followed by the phone count."""

    def get_word_phones(self, word_index: int) -> Phones:
        """Return the aligned pronunciation of the word at `word_index`."""
        return self.phones[self.word_starts[word_index] : self.word_starts[word_index + 1]]

    def compute_phone_gains(self, start: int, end: int, replacements: Sequence[Phones]) -> Floats:
        """Return the gain of each of `replacements` over `phones[start:end]`, averaged over the heads."""
        forms = encode_pronunciations(replacements)
        return np.mean(
            [compute_replacement_gains(head, self.alignment, start, end, forms) for head in self.acoustics.heads], 0
        )

    def compute_spelling_gains(self, start: int, end: int, replacements: Sequence[str]) -> Floats:
        """Return the gain of each lower-case text in `replacements` over `words[start:end]`.

        The gains are 0 if the judge has no letter model.
        """
        if (alignment := self._letter_alignment) is None:
            return np.zeros(len(replacements), np.float32)
        first_letter, end_letter = np.searchsorted(alignment.words, [start, end])
        spellings = [encode_spelling(text.split()) for text in replacements]
        return compute_replacement_gains(self.acoustics.letters, alignment, first_letter, end_letter, spellings)

    @cached_property
    def _letter_alignment(self) -> Alignment | None:
        letters = self.acoustics.letters
        return force_align(letters, encode_letter_forms([word.text for word in self.words])) if len(letters) else None
