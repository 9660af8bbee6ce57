"""Finds a word that a typical substitution turned into another word: "light" for "right".

Such an error changes the meaning, and the letter model can confirm it, so it needs less evidence from the heads than
the substitution classifiers require.
"""

from collections.abc import Iterator

from tutor.coach.pronunciation.confusions import TYPICAL_CONFUSIONS
from tutor.coach.pronunciation.features import LABELS
from tutor.coach.pronunciation.intended_words import find_frequent_words
from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.coach.pronunciation.substitutions import mask_native_variants

# In nats.
_MIN_PHONE_GAIN, _MIN_GAIN, _MAX_SPELLING_GAIN = -1.0, 5.0, 25.0
_SPELLING_WEIGHT = 0.27
_CONFUSIONS = sorted(TYPICAL_CONFUSIONS | {("TH", "T")})


def find_minimal_pair_substitutions(rescorer: Rescorer) -> dict[int, str]:
    """Return the spoken phone by index in `rescorer.phones`, for at most one phone of each word."""
    is_native_variant = mask_native_variants(rescorer.alignment)
    # A word's first phone does not assimilate to the previous word, except for the DH of "and then".
    is_native_variant[[index for index in rescorer.word_starts[:-1] if rescorer.phones[index] != "DH"]] = False
    substitutions = {}
    for word_index in range(len(rescorer.words)):
        candidates = [
            (gain, index, spoken)
            for gain, index, spoken in _iter_candidates(rescorer, word_index)
            if gain > _MIN_GAIN and not is_native_variant[index, LABELS[spoken]]
        ]
        if candidates:
            _, index, spoken = max(candidates)
            substitutions[index] = spoken
    return substitutions


def _iter_candidates(rescorer: Rescorer, word_index: int) -> Iterator[tuple[float, int, str]]:
    """Yield the gain, the phone index and the spoken phone of each substitution that gives a frequent word."""
    start, end = rescorer.word_starts[word_index : word_index + 2]
    for index in range(start, end):
        for spoken in (actual for expected, actual in _CONFUSIONS if expected == rescorer.phones[index]):
            phones = (*rescorer.phones[start:index], spoken, *rescorer.phones[index + 1 : end])
            if phones in rescorer.words[word_index].pronunciations:
                continue
            [phone_gain] = rescorer.compute_phone_gains(index, index + 1, [(spoken,)])
            if phone_gain > _MIN_PHONE_GAIN and (spellings := find_frequent_words(phones)):
                spelling_gain = float(rescorer.compute_spelling_gains(word_index, word_index + 1, spellings).max())
                yield phone_gain + _SPELLING_WEIGHT * min(spelling_gain, _MAX_SPELLING_GAIN), index, spoken
