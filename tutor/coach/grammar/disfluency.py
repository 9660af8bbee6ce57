"""Removes fillers, repetitions and self-repairs, which are normal in speech and must not be corrected."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.coach.grammar.morphology import get_lemmas, load_word_lists
from tutor.coach.grammar.sentence import Word
from tutor.text.fillers import FILLERS

MAX_RESTART_WORD_COUNT = 4
"""The maximum number of words that a speaker repeats when restarting a phrase."""
# "Ah" is parsed as an interjection.
_SKIPPED_WORDS = (FILLERS - {"ah"}) | {"eh", "em", "err"}
_DASHES = ("-", "--", "–", "—", "…")
_REPAIRS = (("I", "mean"), ("no", "wait"), ("or", "rather"), ("sorry",), ("no",), ("wait",))
_DISCOURSE_MARKERS = (("you", "know"), ("like",), ("well",))
_INTERCHANGEABLE_WORD_LISTS = ("article", "preposition", "be", "do", "modal", "subject")


def remove_disfluencies(words: Sequence[Word]) -> list[Word]:
    """Return `words` without disfluencies. Words that may have been retracted are kept, but frozen."""
    fluent_words: list[Word] = []
    index = 0
    while index < len(words):
        resume_index, has_hesitation, has_retraction = _scan_pause(words, index)
        restarted_count = _count_restarted_words(
            fluent_words, words[resume_index:], resume_index > index, has_hesitation or has_retraction
        )
        if restarted_count:
            del fluent_words[-restarted_count:]
        elif has_retraction and fluent_words:
            fluent_words[-3:] = [replace(word, is_frozen=True) for word in fluent_words[-3:]]
            fluent_words += words[index:resume_index]
            words = [
                *words[:resume_index],
                *(replace(word, is_frozen=True) for word in words[resume_index : resume_index + 2]),
                *words[resume_index + 2 :],
            ]
        elif not has_hesitation:
            fluent_words += words[index:resume_index]
        fluent_words.append(words[resume_index])
        index = resume_index + 1
    return fluent_words


def _scan_pause(words: Sequence[Word], start: int) -> tuple[int, bool, bool]:
    """Return the index where speech resumes, and whether a hesitation or a retraction occurs between `start` and it."""
    index, has_hesitation, has_retraction = start, False, False
    while index < len(words) - 1:
        text = words[index].text
        phrase = next(
            (
                marker
                for marker in (*_REPAIRS, *_DISCOURSE_MARKERS)
                if marker == tuple(word.text for word in words[index : index + len(marker)])
            ),
            (),
        )
        is_parenthetical = (
            index > start and phrase and (words[index + len(phrase)].is_punctuation or phrase == ("I", "mean"))
        )
        if is_parenthetical:
            has_hesitation, has_retraction = (
                has_hesitation or phrase in _DISCOURSE_MARKERS,
                has_retraction or phrase in _REPAIRS,
            )
        elif text.lower() in _SKIPPED_WORDS or text.startswith(".."):
            has_hesitation = True
        elif text in _DASHES:
            has_retraction = True
        elif text != ",":
            break
        index += len(phrase) if is_parenthetical else 1
    return index, has_hesitation, has_retraction


def _count_restarted_words(
    previous_words: Sequence[Word], next_words: Sequence[Word], has_pause: bool, has_disfluency: bool
) -> int:
    """Return how many of the last `previous_words` are repeated by `next_words`, possibly in another form."""
    for length in range(min(MAX_RESTART_WORD_COUNT, len(previous_words)), 0, -1):
        pairs = [
            (old.text.lower(), new.text.lower()) for old, new in zip(previous_words[-length:], next_words, strict=False)
        ]
        if len(pairs) < length or any(word.is_punctuation for word in previous_words[-length:]):
            continue
        if not has_pause:
            is_repeated = all(old == new for old, new in pairs) and pairs[0][0] not in (
                "had",
                "that",
                "do",
                "is",
                "you",
                "it",
            )
        elif has_disfluency:
            is_repeated = _is_similar_word(*pairs[0])
        else:
            is_repeated = all(_is_similar_word(old, new) for old, new in pairs) and pairs[0][0] not in ("you", "it")
        if is_repeated:
            return length
    return 0


def _is_similar_word(old: str, new: str) -> bool:
    return not get_lemmas(old).isdisjoint(get_lemmas(new)) or any(
        {old, new} <= load_word_lists()[list_name] for list_name in _INTERCHANGEABLE_WORD_LISTS
    )
