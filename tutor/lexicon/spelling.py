"""Correction of misspelled and misrecognized words against a scene's vocabulary."""

from collections.abc import Collection

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.lexicon.levels import get_levels_by_tag, is_english_word, is_frequent_word

MIN_PHONETIC_LETTERS = 6
MIN_SPELLING_SIMILARITY = 0.6


def correct_spelling(word: str, vocabulary: Collection[str]) -> str:
    """Return the entry of `vocabulary` that `word` is a misspelling of, or `word` if it is known or has no match."""
    is_known = word in vocabulary or word.removesuffix("s") in vocabulary
    if len(word) < 4 or is_known or is_english_word(word) or get_levels_by_tag(word).get("NNP", 6) < 6:
        return word
    max_distance = 1 if len(word) < 7 else 2 if len(word) < 9 else 3
    candidates = [entry for entry in vocabulary if entry[0] == word[0] or len(word) >= 7]
    best_match = process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=max_distance)
    # A short word shares its Metaphone key with too many others, such as the name Qing with "king".
    return (
        best_match[0]
        if best_match
        else (len(word) >= MIN_PHONETIC_LETTERS and _find_phonetic_match(word, vocabulary)) or word
    )


def join_split_words(pairs: list[tuple[str, str]], vocabulary: Collection[str]) -> list[tuple[str, str]]:
    """Return `pairs` with two adjacent words merged wherever they match one entry of `vocabulary` phonetically.

    `pairs` are (normalized, original) words, as `list_normalized_words` returns them.
    """
    joined: list[tuple[str, str]] = []
    for word, original in pairs:
        previous = joined[-1][0] if joined else ""
        is_candidate = vocabulary and previous.isalpha() and word.isalpha() and not {previous, word} & {*vocabulary}
        if (
            is_candidate
            and not (is_frequent_word(previous) and is_frequent_word(word))
            and (
                previous + word in vocabulary
                or not (_is_frequent_word_or_name(previous) and _is_frequent_word_or_name(word))
            )
            and (match := _find_phonetic_match(previous + word, vocabulary))
        ):
            joined[-1] = match, match
        else:
            joined.append((word, original))
    return joined


def _is_frequent_word_or_name(word: str) -> bool:
    return is_frequent_word(word) or get_levels_by_tag(word).get("NNP", 6) < 4.5


def _find_phonetic_match(word: str, vocabulary: Collection[str]) -> str | None:
    """Return the entry of `vocabulary` that has the same Metaphone key as `word` and a similar spelling."""
    best_match = process.extractOne(
        word, vocabulary, scorer=OSA.normalized_similarity, score_cutoff=MIN_SPELLING_SIMILARITY
    )
    return (
        best_match[0] if best_match and (best_match[1] >= 0.85 or metaphone(best_match[0]) == metaphone(word)) else None
    )
