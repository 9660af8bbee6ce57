"""Checks that an English translation has a sense of each uncommon noun of its Chinese source."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Protocol

from lemminflect import getAllLemmas

from tutor.models.protocols import Embedder
from tutor.nlu.chinese_nouns import Noun
from tutor.scene.glossary import Glossary, list_headword_candidates
from tutor.text.tokenizer import fold_text

MIN_SYNONYM_SIMILARITY = 0.75
"""Cosine similarity. "Bookshop" and "bookstore" have 0.86, and "oranges" and "oriental grapefruit" about 0.7."""
_FUNCTION_WORDS = frozenset(["a", "an", "the", "of", "for", "to", "in", "on", "at", "with", "and", "or", "one", "s"])


class EmbedderProvider(Protocol):
    """A sentence embedding model, which may be loaded when it is first accessed."""

    @property
    def embedder(self) -> Embedder: ...


def find_missing_nouns(nouns: Sequence[Noun], english: str, models: EmbedderProvider) -> list[Noun]:
    """Return the `nouns` that `english` lacks. The embedder runs only for a noun that has no dictionary match."""
    words = _list_content_words(english)
    if not words:
        return list(nouns)
    unmatched = [noun for noun in nouns if not _has_dictionary_match(noun, words)]
    return [noun for noun in unmatched if _compute_similarity(noun, words, models.embedder) < MIN_SYNONYM_SIMILARITY]


def _has_dictionary_match(noun: Noun, words: list[str]) -> bool:
    """Return whether one of `words` is a key word of a sense of `noun`, or has `noun` in its own Chinese gloss."""
    # Pairs are joined so that "shower head" matches "showerhead".
    forms = {form for word in [*words, *map("".join, pairwise(words))] for form in list_headword_candidates(word)}
    key_words = [word for sense in noun.senses for word in _list_key_words(sense)]
    if any(forms.intersection(list_headword_candidates(word)) for word in key_words):
        return True
    glossary = Glossary()
    return any(noun.word in glossary.look_up_term(word).zh for word in words)


def _list_key_words(sense: str) -> list[str]:
    """Return `sense` as one word, its last word, and its other words except adjectives such as "small"."""
    words = _list_content_words(sense)
    modifiers = [word for word in words[:-1] if "ADJ" not in getAllLemmas(word)]
    return ["".join(words), words[-1], *modifiers] if words else []


def _compute_similarity(noun: Noun, words: list[str], embedder: Embedder) -> float:
    """Return the highest cosine similarity between a sense of `noun` and one or two consecutive `words`."""
    vectors = embedder.embed([*noun.senses, *words, *map(" ".join, pairwise(words))])
    return float((vectors[: len(noun.senses)] @ vectors[len(noun.senses) :].T).max())


def _list_content_words(text: str) -> list[str]:
    return [word for word in re.findall("[a-z]+", fold_text(text)) if word not in _FUNCTION_WORDS]
