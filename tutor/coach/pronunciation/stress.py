"""Marks the syllable of each scored word that carries its primary stress."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.coach.pronunciation.result import WordScore
from tutor.lexicon.pronunciations import list_spoken_forms, load_cmudict
from tutor.lexicon.readings import Reading, list_word_readings
from tutor.lexicon.syllables import find_stressed_phones, list_vowel_indices

# CMUdict gives "thirteen" and "Chinese" two primary stresses. Said alone, such a word is stressed on its suffix.
_STRESSED_SUFFIXES = ("teen", "teenth", "eer", "eers", "ese")


def mark_stressed_syllables(words: Sequence[WordScore], text: str) -> tuple[WordScore, ...]:
    """Return `words`, the scores of `split_words(text)`, with `stressed_syllable` set where it is unambiguous."""
    return tuple(
        replace(word, stressed_syllable=_find_stressed_syllable(word, reading))
        for word, reading in zip(words, list_word_readings(text), strict=True)
    )


def _find_stressed_syllable(word: WordScore, reading: Reading | None) -> int | None:
    phones = [phone.symbol for phone in word.phones]
    vowel_indices = list_vowel_indices(phones)
    if len(vowel_indices) < 2 or len(spoken_words := list_spoken_forms(word.text)[0]) != 1:
        return None
    indices = find_stressed_phones(phones, load_cmudict().get(spoken_words[0], []))
    # The noun and the verb "increase" have the same phones, so only the context selects one.
    if reading and (reading.excluded or len(indices) != 1):
        indices = find_stressed_phones(phones, [reading.phones])
    if spoken_words[0].endswith(_STRESSED_SUFFIXES):
        indices = indices[-1:]
    return vowel_indices.index(indices[0]) if len(indices) == 1 else None
