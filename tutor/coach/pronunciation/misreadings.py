"""Finds a word that was read as another: the wrong reading of a heteronym, or a different number."""

from typing import NamedTuple

from num2words import num2words

from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.lexicon.pronunciations import Phones, get_pronunciations

# In nats. Only the heads can tell two readings of one spelling apart.
_MIN_HETERONYM_GAIN = 0.0
_MIN_NUMBER_PHONE_GAIN, _MIN_NUMBER_GAIN = -8.0, 6.0
_NUMBERS = (*range(20), *range(20, 100, 10))
_CARDINALS = (*map(num2words, _NUMBERS), "hundred", "thousand", "million")
_ORDINALS = tuple(num2words(number, to="ordinal") for number in _NUMBERS[1:])


class Misreading(NamedTuple):
    """The phones that were spoken for a word, and their spelling if it is not the word's own."""

    phones: Phones
    text: str | None


def find_misreading(rescorer: Rescorer, word_index: int) -> Misreading | None:
    """Return the wrong reading that fits the word at `word_index` clearly better than its own, if there is one."""
    word = rescorer.words[word_index]
    start, end = rescorer.word_starts[word_index : word_index + 2]
    # Voicing alone, as in "used" and "close", varies with the next sound in fluent speech.
    accepted = set(map(_remove_voicing, word.pronunciations))
    if excluded := [phones for phones in word.excluded if _remove_voicing(phones) not in accepted]:
        gains = rescorer.compute_phone_gains(start, end, excluded)
        return Misreading(excluded[gains.argmax()], None) if gains.max() > _MIN_HETERONYM_GAIN else None
    numbers = next((numbers for numbers in (_CARDINALS, _ORDINALS) if word.is_figure and word.text in numbers), ())
    rivals = [(phones, text) for text in numbers if text != word.text for phones in get_pronunciations(text)]
    if not rivals:
        return None
    pronunciations, texts = zip(*rivals, strict=True)
    gains = rescorer.compute_phone_gains(start, end, pronunciations)
    if gains.max() < _MIN_NUMBER_PHONE_GAIN:
        return None
    gains += rescorer.compute_spelling_gains(word_index, word_index + 1, texts)
    return Misreading(*rivals[gains.argmax()]) if gains.max() > _MIN_NUMBER_GAIN else None


def _remove_voicing(phones: Phones) -> Phones:
    return tuple({"Z": "S", "D": "T"}.get(phone, phone) for phone in phones)
