"""Proposes respellings for overregularized forms, typos, and compounds written as two words."""

import re
import string
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from tutor.coach.grammar.morphology import (
    correct_overregularization,
    get_lemmas,
    get_tags,
    is_common_word,
    is_known_word,
    load_word_lists,
)
from tutor.coach.grammar.patterns import MARGINS
from tutor.coach.grammar.proposal import Change, Proposal
from tutor.lexicon.levels import is_english_word, is_frequent_word

MIN_WORD_LENGTH, MAX_WORD_LENGTH = 3, 16
MAX_CANDIDATE_COUNT = 4
MAX_SHORT_ADJECTIVE_LENGTH = 5
TYPO_MARGIN = 3.0
NAME_MARGIN = 6.0
"""For a short or rare word, which may be a name typed in lower case."""
COMPOUND_MARGIN = 3.0
# Pairs of a British spelling pattern and its American replacement.
_VARIANTS = (
    ("our", "or"),
    ("is(?=e|ing|ation)", "iz"),
    ("re(?=s?$)", "er"),
    ("ll(?=ed|ing|er)", "l"),
    ("ence", "ense"),
)


def propose_respellings(texts: Sequence[str]) -> Iterator[Proposal]:
    """Yield spelling proposals for each word and each adjacent pair of words in `texts`."""
    for index, text in enumerate(texts):
        for words, error_type, margin in _list_respellings(text):
            yield Proposal(Change(index, index + 1, tuple(words.split())), error_type, margin)
    function_words, compounds = load_word_lists()["function"], load_word_lists()["compound"]
    for index, (left, right) in enumerate(pairwise(texts)):
        are_content_words = min(len(left), len(right)) > 2 and function_words.isdisjoint((left, right))
        if left + right in compounds or (are_content_words and is_known_word(left + right)):
            yield Proposal(Change(index, index + 2, (left + right,)), "spelling", COMPOUND_MARGIN)


def is_spelling_variant(word: str, other: str) -> bool:
    """Return whether `word` and `other` are the British and American spellings of one word."""
    return any(re.sub(*variant, word) == other or re.sub(*variant, other) == word for variant in _VARIANTS)


@lru_cache(maxsize=2000)
def _list_respellings(text: str) -> list[tuple[str, str, float]]:
    if not re.fullmatch(f"[a-z]{{{MIN_WORD_LENGTH},{MAX_WORD_LENGTH}}}", text) or is_common_word(text):
        return []
    if forms := correct_overregularization(text):
        margin = MARGINS["likely" if is_known_word(text) else "sure"]
        return [(form, "spelling" if form[-2:] == text[-2:] else "irregular", margin) for form in forms]
    for ending, word, error_type in (("er", "more", "comparative"), ("est", "most", "superlative")):
        stems = [
            stem for stem in (text.removesuffix(ending), f"{text.removesuffix(ending)}e") if "JJ" in get_tags(stem)
        ]
        if text.endswith(ending) and stems and len(stems[0]) > MAX_SHORT_ADJECTIVE_LENGTH and not is_known_word(text):
            return [(f"{word} {stems[0]}", error_type, MARGINS["likely"])]
    if is_frequent_word(text) or any(is_common_word(re.sub(*variant, text)) for variant in _VARIANTS):
        return []
    margin = NAME_MARGIN if len(text) < 5 or is_known_word(text) or is_english_word(text) else TYPO_MARGIN
    return [
        (words, "spelling", MARGINS["likely"] if words.startswith("a ") else margin)
        for words in _list_typo_candidates(text)[:MAX_CANDIDATE_COUNT]
    ]


def _list_typo_candidates(text: str) -> list[str]:
    """Return splits of `text` into two words, then frequent words one typo away, most likely typos first."""
    splits = [(text[:index], text[index:]) for index in range(1, len(text) + 1)]
    # A misplaced double letter, as in "tommorow", counts as one typo.
    collapsed = re.sub(r"(.)\1+", r"\1", text)
    candidates = [collapsed, *(collapsed[: index + 1] + collapsed[index:] for index in range(len(collapsed)))]
    candidates += [left + right[1::-1] + right[2:] for left, right in splits]
    candidates += [left + letter + right for left, right in splits for letter in string.ascii_lowercase]
    candidates += [left + right[1:] for left, right in splits]
    candidates += [left + letter + right[1:] for left, right in splits for letter in string.ascii_lowercase]
    pairs = [
        f"{left} {right}"
        for left, right in splits
        if left in load_word_lists()["function"] and _is_frequent_form(right)
    ]
    return [*pairs, *(word for word in dict.fromkeys(candidates) if _is_frequent_form(word))]


def _is_frequent_form(word: str) -> bool:
    return len(word) > 1 and is_common_word(word) and any(map(is_frequent_word, get_lemmas(word)))
