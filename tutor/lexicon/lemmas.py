"""Lemmatization."""

from functools import lru_cache

from lemminflect import getAllLemmas

from tutor.text.tokenizer import normalize_text

_TAG_PRIORITY = ("AUX", "VERB", "NOUN", "ADJ", "ADV")
_PARTS_BY_TAG = {"VERB": "v", "NOUN": "n", "ADJ": "a", "ADV": "r"}
_MODALS = {"could", "would", "should", "might"}
# Each is also a lemma, but a rare one.
_USUALLY_INFLECTED = {
    "saw", "found", "felt", "fell", "won", "spoke", "stole", "drove", "being", "going", "doing", "coming", "making",
    "taking", "saying", "given", "known", "better", "best", "worse", "worst",
}  # fmt: skip


def list_base_forms(word: str) -> list[str]:
    """Return the other words that the lower-case `word` may be an inflection of: "leaves" gives "leave", "leaf"."""
    lemmas_by_tag = {} if word in _MODALS else getAllLemmas(word)
    return list(dict.fromkeys(base for tag in _TAG_PRIORITY for base in lemmas_by_tag.get(tag, ()) if base != word))


def list_inflected_parts(word: str) -> dict[str, str]:
    """Return each base form of `word` with its parts of speech as letters: "leaves" gives leave: "vn", leaf: "n"."""
    lemmas_by_tag = getAllLemmas(word)
    return {
        base: "".join(part for tag, part in _PARTS_BY_TAG.items() if base in lemmas_by_tag.get(tag, ()))
        for base in list_base_forms(word)
    }


@lru_cache(maxsize=20_000)
def lemmatize_word(word: str) -> str:
    """Return the lower-case lemma of `word`: "Went" gives "go", "isn't" gives "be", and "evening" is unchanged."""
    word = normalize_text(word).partition(" ")[0]
    is_lemma = word not in _USUALLY_INFLECTED and any(word in bases for bases in getAllLemmas(word).values())
    return word if is_lemma else next(iter(list_base_forms(word)), word)
