"""Finds words that were spoken between those of a text. Fillers and restarts are not errors, and are ignored."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from tutor.coach.pronunciation.alignment import BLANK, Floats
from tutor.coach.pronunciation.gaps import Gap, collapse_labels, decode_gap
from tutor.coach.pronunciation.intended_words import UNSCORED_WORDS, find_frequent_words
from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.lexicon.levels import get_cefr_level
from tutor.lexicon.phonemes import VOWELS
from tutor.lexicon.pronunciations import Phones, get_pronunciations, load_cmudict
from tutor.models.encoders.speech_encoders import LETTERS

# In nats: when the letter model spells the same words as the phoneme heads, and when it does not.
_MIN_CONFIRMED_MISFIT, _MIN_UNCONFIRMED_MISFIT = 4.0, 10.0
# Normalized edit distances between phone sequences.
_MAX_SPELLING_DISTANCE, _MAX_RESTART_DISTANCE, _MAX_RECOGNIZED_RESTART_DISTANCE = 0.5, 0.4, 0.25
_MAX_RESTART_WORD_COUNT, _MAX_REPEAT_COUNT = 6, 3
_FILLER = r"(?:HH )?(?:(?:AH|AA|AE|AO|EH|ER|EY|OW) )*(?:R )?(?:(?:M|N|NG) )*"
_MAX_ARTICLE_FRAME_COUNT = 12


class Insertion(NamedTuple):
    """Speech before the word at `word_index`, from frame `first` to frame `last`."""

    word_index: int
    text: str | None
    phones: Phones
    first: int
    last: int


def find_insertions(rescorer: Rescorer, is_word_flagged: Sequence[bool]) -> Iterator[Insertion]:
    """Yield the added speech in each gap between the words of `rescorer`.

    Speech beside a word that `is_word_flagged` may be part of that word, so it counts only if it is recognized.
    """
    heads = rescorer.acoustics.heads
    for word_index, phone_index in enumerate(rescorer.word_starts):
        gap = decode_gap(heads, rescorer.alignment, phone_index)
        if gap.misfit < _MIN_CONFIRMED_MISFIT:
            continue
        phones = gap.phones
        text = _spell_gap(rescorer.acoustics.letters, gap, phones)
        if (
            VOWELS.isdisjoint(phones)
            or _is_filler(phones, text, gap)
            or _is_restart(rescorer, word_index, phones, text)
        ):
            continue
        if text is None:
            if gap.misfit < _MIN_UNCONFIRMED_MISFIT or any(is_word_flagged[max(0, word_index - 1) : word_index + 1]):
                continue
            text = min(find_frequent_words(phones), key=_rank_by_level, default=None)
        frames = gap.start + (heads[:, gap.start : gap.end].argmax(2) != BLANK).any(0).nonzero()[0]
        yield Insertion(word_index, text, phones, int(frames[0]), int(frames[-1]))


def _spell_gap(letters: Floats, gap: Gap, phones: Phones) -> str | None:
    """Return the run of dictionary words in the letter model's output for `gap` that sounds like `phones`, if any."""
    if not len(letters):
        return None
    # The two models emit at slightly different frames, so the output may include letters of the neighbouring words.
    labels = collapse_labels(letters[max(0, gap.start - 1) : gap.end + 1].argmax(1).tolist())
    words = "".join(LETTERS[label - 1] for label in labels).replace("|", " ").split()
    runs = [words[start:end] for start in (0, 1) for end in (len(words), len(words) - 1)]
    distances = {
        " ".join(run): _measure_distance(run, phones) for run in runs if run and all(map(_is_spoken_word, run))
    }
    text = min(distances, key=distances.__getitem__, default=None)
    return text if text and distances[text] <= _MAX_SPELLING_DISTANCE else None


def _is_spoken_word(word: str) -> bool:
    """Return whether `word` is a common word. CMUdict alone also lists letters and surnames."""
    return word in ("a", "i") or (len(word) > 1 and word in load_cmudict() and get_cefr_level(word) is not None)


def _measure_distance(words: Sequence[str], phones: Phones) -> float:
    leading_phones = tuple(phone for word in words[:-1] for phone in get_pronunciations(word)[0])
    return min(
        Levenshtein.normalized_distance(leading_phones + last_phones, phones)
        for last_phones in get_pronunciations(words[-1])
    )


def _rank_by_level(word: str) -> tuple[str, int]:
    return get_cefr_level(word) or "C2", len(word)


def _is_filler(phones: Phones, text: str | None, gap: Gap) -> bool:
    """Return whether `phones` are a hesitation. "A", "I" and "am" sound like one, but are short and have no pause."""
    if len(phones) > 1 and not re.fullmatch(f"{_FILLER}{_FILLER}", "".join(f"{phone} " for phone in phones)):
        return False
    return text is None or text in UNSCORED_WORDS or gap.end - gap.start > _MAX_ARTICLE_FRAME_COUNT + len(phones) * 2


def _is_restart(rescorer: Rescorer, word_index: int, phones: Phones, text: str | None) -> bool:
    """Return whether `phones`, less any filler, repeat the text from a word at or before `word_index`.

    Speech that was recognized as `text` must match more closely, so that "what" before "was" is an added word.
    """
    boundary, spoken = rescorer.word_starts[word_index], "".join(f"{phone} " for phone in phones)
    stripped = (tuple(re.sub(pattern, "", spoken).split()) for pattern in (f"^{_FILLER}", f"(?<= ){_FILLER}$"))
    attempts = {phones, *(attempt for attempt in stripped if len(attempt) > 1)}
    if text:
        attempts.add(tuple(phone for word in text.split() for phone in get_pronunciations(word)[0]))
    repetitions = (
        rescorer.phones[start:end] * repeat_count
        for start in rescorer.word_starts[max(0, word_index - _MAX_RESTART_WORD_COUNT) : word_index + 1]
        for end in range(max(boundary, start + 1), boundary + len(phones) + 2)
        for repeat_count in range(1, _MAX_REPEAT_COUNT + 1)
    )
    return any(
        Levenshtein.normalized_distance(repetition, attempt) <= _MAX_RECOGNIZED_RESTART_DISTANCE
        if text
        else _measure_restart_distance(repetition, attempt) <= _MAX_RESTART_DISTANCE
        for repetition in repetitions
        for attempt in attempts
    )


def _measure_restart_distance(repetition: Phones, attempt: Phones) -> float:
    """Return the normalized edit distance, with one vowel for another at half cost, as a broken-off word is unclear."""
    skeletons = (["" if phone in VOWELS else phone for phone in phones] for phones in (repetition, attempt))
    return (Levenshtein.normalized_distance(repetition, attempt) + Levenshtein.normalized_distance(*skeletons)) / 2
