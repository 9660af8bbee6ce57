"""The word features that grammar patterns can test."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tutor.coach.grammar.morphology import (
    can_be_mass,
    get_indefinite_articles,
    get_lemmas,
    get_tags,
    inflect_word,
    load_word_lists,
    tag_words,
)
from tutor.text.tokenizer import is_word

_PAST_QUESTION = re.compile(r"\b(?:what|where|how|who|when) did (?:you|we)\b[^.!?]*\?\s*$", re.IGNORECASE)
_SHAPES = {
    "NUMBER": r"[$£€¥]?\d[\d.,]*|one",
    "MANY": r"[2-9]|[1-9]\d\d?",
    "YEAR": r"(?:19|20)\d\d",
    "PAST_YEAR": r"19\d\d|20[01]\d|202[0-5]",
    "CLOCK": r"\d\d?(?::\d\d(?:[ap]m)?|[ap]m)",
    "ORDINAL": r"\d+(?:st|nd|rd|th)",
    "ASK": r"\?",
}


def extract_features(texts: Sequence[str], question: str = "") -> list[frozenset[str]]:
    """Return a feature set for the sentence start, then one per word of `texts`. `question` is the preceding line."""
    start_features = {"START", "ASKED_PAST"} if _PAST_QUESTION.search(question[-200:]) else {"START"}
    feature_sets = [frozenset(start_features)]
    for text, pos_tag in zip(texts, tag_words(texts), strict=True):
        word_features = _extract_word_features(text) | {f"={pos_tag[:1]}", f"={pos_tag[:2]}", f"={pos_tag}"}
        if pos_tag == "POS" or (text == "'s" and "let" in feature_sets[-1]):
            word_features -= {"$be"}
        feature_sets.append(word_features if pos_tag[0] == "N" else word_features - {"COUNT"})
    return feature_sets


@lru_cache(maxsize=20_000)
def _extract_word_features(text: str) -> frozenset[str]:
    lowercase = text.lower()
    is_name = text not in (lowercase, "I")
    features = {lowercase, "WORD" if is_word(text) else "PUNCT"}
    features |= (
        {"NAME"}
        if is_name
        else {*get_tags(lowercase), *(f"@{lemma}" for lemma in get_lemmas(lowercase)), *_iter_word_classes(lowercase)}
    )
    features |= {shape for shape, pattern in _SHAPES.items() if re.fullmatch(pattern, lowercase)}
    for name, members in load_word_lists().items():
        features |= {f"${name}"} if lowercase in members else set()
        features |= {f"@${name}"} if not is_name and not members.isdisjoint(get_lemmas(lowercase)) else set()
    if lowercase.split("-")[0] in load_word_lists()["number"] and set(lowercase.split("-")) <= load_word_lists()[
        "number"
    ] | {"one"}:
        features |= {"NUMBER", "MANY"}
    if len(articles := get_indefinite_articles(text)) == 1:
        features.add(f"WANTS_{articles[0].upper()}")
    return frozenset(features)


def _iter_word_classes(word: str) -> Iterator[str]:
    if "NN" in get_tags(word) and not can_be_mass(word):
        yield "COUNT"
    if "JJ" in get_tags(word):
        syllable_count = len(re.findall("[aeiouy]+", word.removesuffix("e")))
        is_short = syllable_count == 1 or (syllable_count == 2 and word.endswith("y"))
        if is_short and inflect_word(word, "JJR") and word not in load_word_lists()["takes_more"]:
            yield "SHORT_ADJECTIVE"
        elif not is_short and not inflect_word(word, "JJR"):
            yield "LONG_ADJECTIVE"
