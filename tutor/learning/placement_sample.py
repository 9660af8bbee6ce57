"""Extracts the learner's own English from placement answers: no other language, repetition or copied question."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.coach.scoring import list_scored_words
from tutor.nlu.dictionary import HAN
from tutor.nlu.foreign_language import is_mostly_foreign, is_probably_foreign
from tutor.text.sentences import split_sentences

MAX_WORD_COUNT = 800
"""Sentences after this many original words are ignored, which bounds the running time."""
NGRAM_LENGTH = 4
"""A run of this many words that occurred in a question or earlier in the answers is a copy."""
MAX_COPIED_RATIO = 0.7
"""A sentence with a larger fraction of copied words is dropped."""
MAX_OVERLAP_RATIO = 0.8
"""A sentence is dropped if one earlier sentence has a larger fraction of its words, in any order."""


@dataclass(frozen=True)
class PlacementAnswer:
    """The transcript or typed `text` of one answer. `duration_seconds` is None if it was typed."""

    text: str
    duration_seconds: float | None = None


@dataclass(frozen=True)
class AnswerSample:
    """The part of one answer that counts as evidence."""

    text: str
    """The retained sentences, without Chinese characters."""
    words: tuple[str, ...]
    """The normalized words of `text`, without fillers and copied runs."""
    code_switch_count: int
    """The number of runs of Chinese characters that were removed from `text`."""
    duration_seconds: float | None


class _CopyDetector:
    """Finds the words of a sentence that repeat the sentences added before it."""

    def __init__(self) -> None:
        self._ngrams: set[tuple[str, ...]] = set()
        self._word_sets: list[set[str]] = []

    def add_sentence(self, words: Sequence[str]) -> list[str]:
        """Record `words`, and return those that are not copied, or none if the sentence is mostly a copy."""
        copied_indices: set[int] = set()
        for start in range(len(words) - NGRAM_LENGTH + 1):
            ngram = tuple(words[start : start + NGRAM_LENGTH])
            if ngram in self._ngrams:
                copied_indices.update(range(start, start + NGRAM_LENGTH))
            self._ngrams.add(ngram)
        word_set = set(words)
        overlap_count = max((len(word_set & other) for other in self._word_sets), default=0)
        if len(copied_indices) > MAX_COPIED_RATIO * len(words) or overlap_count > MAX_OVERLAP_RATIO * len(word_set):
            return []
        self._word_sets.append(word_set)
        return [word for index, word in enumerate(words) if index not in copied_indices]


def extract_samples(answers: Iterable[PlacementAnswer], questions: Iterable[str]) -> list[AnswerSample]:
    """Return a sample for each of `answers` that has English which is not copied from `questions` or itself."""
    detector = _CopyDetector()
    for question in questions:
        detector.add_sentence(list_scored_words(question))
    samples, word_count = [], 0
    for answer in answers:
        sentences: list[str] = []
        words: list[str] = []
        code_switch_count = 0
        for sentence in split_sentences(answer.text):
            if word_count >= MAX_WORD_COUNT:
                break
            english, run_count = HAN.subn(" ", sentence)
            english_words = list_scored_words(english)
            if is_mostly_foreign(sentence) or is_probably_foreign(" ".join(english_words)):
                continue
            if original_words := detector.add_sentence(english_words):
                sentences.append(" ".join(english.split()))
                words += original_words
                word_count += len(original_words)
                code_switch_count += run_count
        if words:
            samples.append(AnswerSample("\n".join(sentences), tuple(words), code_switch_count, answer.duration_seconds))
    return samples
