"""Infers the intended words from a transcript: "I sink so" has a mispronounced "think"."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from tutor.lexicon.levels import is_frequent_word
from tutor.lexicon.pronunciations import get_pronunciations, load_cmudict
from tutor.text.fillers import FILLERS

type Likelihood = Callable[[Sequence[str]], list[float]]

# For each spoken phone, the phones that it typically replaces.
INTENDED_PHONES = {
    "S": ["TH"], "F": ["TH", "V"], "T": ["TH"], "D": ["DH"], "Z": ["DH"], "W": ["V", "R"], "V": ["W"], "B": ["V"],
    "L": ["R", "N"], "R": ["L"], "N": ["L"], "IY": ["IH"], "IH": ["IY"],
}  # fmt: skip
DROPPED_ENDINGS = ("T", "D", "K", "P", "L", "S", "Z", "V")
MIN_RESTORE_GAIN = 7.0
"""The log-likelihood gain, in nats, needed to restore a word. It is high so that an unusual but intended word is kept.
"""
MIN_AMBIGUOUS_GAIN = 4.0
CONTEXT_WORD_COUNT = 5
UNSCORED_WORDS = FILLERS | {"eh"}
_NEVER_RESTORED_WORDS = re.compile(
    r"an?|the|i|you|s?he|[wbm]e|i[tsn]|are|am|[tdns]o|o[fnr]|at|and|for|my|have|has|with"
)
_LETTERS = re.compile(r"[A-Za-z]+(?:['’][A-Za-z]+)?")


def normalize_token(token: str) -> str:
    """Return `token` in lower case, without surrounding punctuation and with ASCII apostrophes."""
    return re.sub(r"^\W+|\W+$", "", token).lower().replace("’", "'")


def find_disfluent_indices(tokens: Sequence[str]) -> set[int]:
    """Return the indices in `tokens` of fillers, word fragments, and the first occurrence of repeated words."""
    words = [normalize_token(token) for token in tokens]
    disfluent_indices = {
        index for index, word in enumerate(words) if word in UNSCORED_WORDS or tokens[index].endswith("-")
    }
    fluent_indices = [index for index in range(len(words)) if index not in disfluent_indices]
    for length in (1, 2, 3):
        for start in range(len(fluent_indices) - 2 * length + 1):
            first, second = fluent_indices[start : start + length], fluent_indices[start + length : start + 2 * length]
            if [words[i] for i in first] == [words[i] for i in second] and not tokens[first[-1]].endswith((".", "?")):
                disfluent_indices.update(first)
    return disfluent_indices


def restore_intended_words(
    tokens: Sequence[str], disfluent_indices: set[int], likelihood: Likelihood
) -> tuple[list[str], set[int]]:
    """Return `tokens` with sound-alikes restored where `likelihood` clearly prefers them, and the ambiguous indices."""
    fluent_indices = [index for index in range(len(tokens)) if index not in disfluent_indices]
    candidates: list[tuple[int, str, str, str]] = []
    for position, index in enumerate(fluent_indices):
        before = [tokens[i] for i in fluent_indices[max(0, position - CONTEXT_WORD_COUNT) : position]]
        after = [tokens[i] for i in fluent_indices[position + 1 : position + CONTEXT_WORD_COUNT]]
        token = tokens[index]
        is_name = before and token[0].isupper() and not before[-1].endswith((".", "?", "!"))
        for word in (
            ()
            if is_name or not _LETTERS.fullmatch(normalize_token(token))
            else find_sound_alikes(normalize_token(token))
        ):
            replacement = _LETTERS.sub(word.capitalize() if token[0].isupper() else word, token, count=1)
            candidates.append(
                (index, replacement, " ".join([*before, token, *after]), " ".join([*before, replacement, *after]))
            )
    lines = list(dict.fromkeys(line for candidate in candidates for line in candidate[2:]))
    scores = dict(zip(lines, likelihood(lines), strict=True)) if lines else {}
    intended, ambiguous_indices = list(tokens), set()
    for index, replacement, heard_line, restored_line in sorted(
        candidates, key=lambda candidate: scores[candidate[3]] - scores[candidate[2]]
    ):
        gain = scores[restored_line] - scores[heard_line]
        if gain >= MIN_RESTORE_GAIN:
            intended[index] = replacement
            ambiguous_indices.discard(index)
        elif gain >= MIN_AMBIGUOUS_GAIN:
            ambiguous_indices.add(index)
    return intended, ambiguous_indices


@lru_cache(maxsize=20_000)
def find_sound_alikes(word: str) -> tuple[str, ...]:
    """Return the frequent words that sound like `word` after one typical substitution or deletion."""
    if _NEVER_RESTORED_WORDS.fullmatch(word):
        return ()
    candidates = (
        other
        for spoken_phones in get_pronunciations(word)[:1]
        for intended_phones in _iter_intended_phones(spoken_phones)
        for other in find_frequent_words(intended_phones)
    )
    # A missing -s or -ed may be a grammar error and not a pronunciation error, so inflections are excluded.
    return tuple(dict.fromkeys(other for other in candidates if other != word and not _is_inflection(other, word)))


def _iter_intended_phones(spoken_phones: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    for index, phone in enumerate(spoken_phones):
        for intended_phone in INTENDED_PHONES.get(phone, ()):
            yield (*spoken_phones[:index], intended_phone, *spoken_phones[index + 1 :])
    for ending in DROPPED_ENDINGS:
        yield (*spoken_phones, ending)


def _is_inflection(longer: str, word: str) -> bool:
    stems = (word, word + word[-1], word[:-1] + "i", word.removesuffix("e"))
    return any(longer == stem + ending for stem in stems for ending in ("s", "es", "ed"))


def find_frequent_words(phones: tuple[str, ...]) -> list[str]:
    """Return the frequent words whose first pronunciation is `phones`."""
    return [word for word in load_cmudict().find_words(phones) if len(word) > 1 and is_frequent_word(word)]
