"""Finds the words and the inflectional endings of a text that were not spoken."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from tutor.coach.pronunciation.alignment import force_align
from tutor.coach.pronunciation.alternatives import DELETION
from tutor.coach.pronunciation.expected_words import ExpectedWord
from tutor.coach.pronunciation.features import Acoustics
from tutor.coach.pronunciation.gaps import Gap, decode_gap
from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.coach.pronunciation.substitutions import align_with_substitutions, mask_native_variants
from tutor.lexicon.lemmas import list_base_forms
from tutor.lexicon.pronunciations import get_pronunciations

# All in nats.
_OMISSION_PENALTY = 2.0
_MIN_OMISSION_PHONE_GAIN, _MIN_OMISSION_GAIN = 6.0, 14.0
# More speech than this in its place means that a word was mispronounced, not omitted.
_MAX_GAP_MISFIT = 6.0
# A final S or Z is audible wherever it is spoken, whereas a stop may be unreleased.
_MIN_ENDING_GAIN, _MIN_SIBILANT_ENDING_GAIN = 5.0, 3.0
# The letter model tends to complete a word that the grammar expects.
_ENDING_SPELLING_WEIGHT = 0.25
# Native speakers elide the endings of "walked past" and "dogs sleep", so there the letter model must clearly agree.
_MIN_ELIDED_ENDING_SPELLING_GAIN = 10.0
# How long the phones on each side of a gap may still be loud, and how many loud frames may remain between them.
_PREVIOUS_PHONE_FRAME_COUNT, _NEXT_PHONE_FRAME_COUNT, _MAX_LOUD_FRAME_COUNT = 15, 5, 2
_MAX_ENDING_PHONE_COUNT = 3


def find_omitted_words(acoustics: Acoustics, words: Sequence[ExpectedWord]) -> set[int]:
    """Return the indices of the `words` that were not spoken. At least one word always remains."""
    log_probs, forms = acoustics.log_probs, [word.forms for word in words]
    partial = align_with_substitutions(log_probs, forms, omission_penalty=_OMISSION_PENALTY)
    if partial is None or (spoken_indices := set(partial.words.tolist())) in (set(), set(range(len(words)))):
        return set()
    if (complete := force_align(log_probs, forms)) is None:
        return set()
    rescorer = Rescorer(acoustics, words, complete)
    omitted_indices: set[int] = set()
    for is_spoken, group in groupby(range(len(words)), spoken_indices.__contains__):
        indices = list(group)
        start, end = indices[0], indices[-1] + 1
        if is_spoken or _has_speech(
            acoustics, decode_gap(acoustics.heads, partial, int(np.searchsorted(partial.words, start)))
        ):
            continue
        [phone_gain] = rescorer.compute_phone_gains(rescorer.word_starts[start], rescorer.word_starts[end], [()])
        [spelling_gain] = rescorer.compute_spelling_gains(start, end, [""])
        if (
            phone_gain > _MIN_OMISSION_PHONE_GAIN
            and spelling_gain >= 0
            and phone_gain + spelling_gain > _MIN_OMISSION_GAIN
        ):
            omitted_indices.update(indices)
    return omitted_indices


def _has_speech(acoustics: Acoustics, gap: Gap) -> bool:
    """Return whether the heads emit phones in `gap`, or it has a mumble that they do not decode."""
    start = gap.start + _PREVIOUS_PHONE_FRAME_COUNT if gap.start else 0
    loud_count = acoustics.is_loud[start : max(0, gap.end - _NEXT_PHONE_FRAME_COUNT)].sum()
    return gap.misfit > _MAX_GAP_MISFIT or loud_count > _MAX_LOUD_FRAME_COUNT


def count_dropped_phones(rescorer: Rescorer, word_index: int) -> int:
    """Return the number of final phones that are missing if the word was spoken without its inflection, or else 0."""
    end = rescorer.word_starts[word_index + 1]
    min_gain = _MIN_SIBILANT_ENDING_GAIN if rescorer.phones[end - 1] in ("S", "Z") else _MIN_ENDING_GAIN
    best_gain, best_count = min_gain, 0
    for stem, phone_count in _iter_stems(rescorer, word_index):
        [phone_gain] = rescorer.compute_phone_gains(end - phone_count, end, [()])
        if phone_gain < min_gain:
            continue
        [spelling_gain] = rescorer.compute_spelling_gains(word_index, word_index + 1, [stem])
        may_be_elided = phone_count == 1 and mask_native_variants(rescorer.alignment)[end - 1, DELETION]
        if may_be_elided and spelling_gain < _MIN_ELIDED_ENDING_SPELLING_GAIN:
            continue
        if (gain := phone_gain + _ENDING_SPELLING_WEIGHT * spelling_gain) > best_gain:
            best_gain, best_count = gain, phone_count
    return best_count


def _iter_stems(rescorer: Rescorer, word_index: int) -> Iterator[tuple[str, int]]:
    """Yield each word that the word is an inflection of, in spelling and in sound, with the ending's phone count."""
    text, phones = rescorer.words[word_index].text, rescorer.get_word_phones(word_index)
    if text.endswith(("'s", "n't")):
        stems = [text.removesuffix("'s").removesuffix("n't")]
    else:
        stems = list_base_forms(text) if text.endswith(("s", "ed", "ing")) else []
    for stem in stems:
        if phones not in (stem_pronunciations := get_pronunciations(stem)):
            counts = range(1, _MAX_ENDING_PHONE_COUNT + 1)
            yield from ((stem, count) for count in counts if phones[:-count] in stem_pronunciations)
