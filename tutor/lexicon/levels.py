"""CEFR levels of words, and the word classes derived from them."""

from functools import cache, lru_cache
from typing import Any

from tutor.lexicon.lemmas import lemmatize_word
from tutor.text.tokenizer import normalize_text

CEFR_LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")


@lru_cache(maxsize=20_000)
def get_cefr_level(word: str) -> str | None:
    """Return the lowest level of `word`, from "A1" to "C2", or None for a name, a number or an unknown word."""
    levels = [
        level
        for form in (lemmatize_word(word), normalize_text(word).partition(" ")[0])
        if (level := _get_lowest_level(form))
    ]
    return CEFR_LEVELS[round(min(levels)) - 1] if levels else None


@lru_cache(maxsize=20_000)
def get_levels_by_tag(word: str) -> dict[str, float]:
    """Return the level of the lower-case `word`, from 1 to 6, for each Penn part-of-speech tag."""
    # cefrpy reads past the end of its table for a word of its greatest length.
    if not (word.isascii() and word.isalpha() and len(word) < _load_analyzer().get_max_word_len()):
        return {}
    return _load_analyzer().get_pos_level_dict_for_word(word, True, True)


def is_english_word(word: str) -> bool:
    """Return whether the lower-case `word` is listed, and not mainly as a proper noun."""
    return _get_common_word_level(word) is not None


def is_frequent_word(word: str) -> bool:
    """Return whether the lower-case `word` is an English word of level B2 or lower."""
    return (_get_common_word_level(word) or 6) < 4.5


def _get_common_word_level(word: str) -> float | None:
    """Return the lowest level of `word`, or None if it is unlisted or has a lower level as a proper noun."""
    levels = get_levels_by_tag(word)
    proper_noun_level = min((level for tag, level in levels.items() if tag.startswith("NNP")), default=7)
    return min(
        (level for tag, level in levels.items() if not tag.startswith("NNP") and level <= proper_noun_level),
        default=None,
    )


def _get_lowest_level(word: str) -> float | None:
    levels = get_levels_by_tag(word)
    lowest_level = min((level for tag, level in levels.items() if not tag.startswith("NNP")), default=None)
    # cefrpy lists "London" as a low-level proper noun and also as a C2 adjective.
    return None if lowest_level == len(CEFR_LEVELS) and "NNP" in levels else lowest_level


@cache
def _load_analyzer() -> Any:
    # The import validates the whole table.
    from cefrpy import CEFRAnalyzer

    return CEFRAnalyzer()
