"""Detects repetition that Whisper may have miscounted: a sentence said again, or a run of one digit."""

import re
from collections.abc import Iterable

from rapidfuzz.distance import LCSseq

_MIN_SENTENCE_WORDS = 2
# Above one half, so that the two parts of a sentence that was said once cannot both match it.
_MIN_MATCHED_WORD_RATIO = 0.65
_REPEATED_DIGIT = re.compile(r"(\d)(?:(?:,? |-)?\1){2}")
_ROUND_AMOUNT = re.compile(r"\b\d{1,3}(?:,000)+\b")
_REPEATED_DIGIT_NAME = re.compile(r"\b(zero|oh|one|two|three|four|five|six|seven|eight|nine)\W+\1\b", re.IGNORECASE)


def _split_words(text: str) -> list[str]:
    return re.findall(r"[\w']+", text.lower())


def find_duplicated_phrase(text: str) -> list[str]:
    """Return the words of the phrase if `text` is one phrase written twice, or else an empty list."""
    words = _split_words(text)
    phrase = words[: len(words) // 2]
    return phrase if len(phrase) >= _MIN_SENTENCE_WORDS and words == phrase * 2 else []


def find_restarted_sentence(text: str, continuations: Iterable[str]) -> list[str]:
    """Return the words of the last sentence of `text` if a token in `continuations` starts it, or an empty list."""
    words = _split_words(re.split(r"(?<=[.?!]) ", text)[-1])
    prefixes = tuple(prefix for token in continuations for prefix in _split_words(token))
    return words if len(words) >= _MIN_SENTENCE_WORDS and words[0].startswith(prefixes) else []


def contains_phrase(text: str, phrase: list[str]) -> bool:
    """Whether `text` contains most of the words of `phrase`, in order."""
    return LCSseq.similarity(_split_words(text), phrase) >= _MIN_MATCHED_WORD_RATIO * len(phrase)


def has_repeated_digit(text: str) -> bool:
    """Whether `text` has one digit three times in a row, other than in an amount such as "45,000"."""
    return bool(_REPEATED_DIGIT.search(_ROUND_AMOUNT.sub("", text)))


def has_repeated_digit_name(text: str) -> bool:
    """Whether `text` has the name of one digit twice in a row."""
    return bool(_REPEATED_DIGIT_NAME.search(text))
