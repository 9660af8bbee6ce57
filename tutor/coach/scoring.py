"""The five measures, each from 0 to 100. docs/coach.md states the methods."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from tutor.coach.grammar.result import Edit, Severity
from tutor.coach.pronunciation.intended_words import UNSCORED_WORDS, find_disfluent_indices
from tutor.coach.pronunciation.result import Pronunciation
from tutor.lexicon.lemmas import lemmatize_word
from tutor.lexicon.levels import get_cefr_level, is_english_word
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.notebook import NotebookDisplayMixin
from tutor.scene.wording import Level
from tutor.text.tokenizer import normalize_text

MIN_WORD_COUNT = 3
"""A shorter line gets no grammar or fluency score."""
ERROR_WEIGHTS = {Severity.BLOCKS: 1.5, Severity.NOTICEABLE: 1.0, Severity.POLISH: 0.5}
LINE_LEMMA_COUNTS = {"A2": 6, "B1": 8, "B2+": 11}
CEFR_WEIGHTS = {"A1": 0.4, "A2": 0.7, "B1": 0.9, "B2": 1.0, "C1": 1.0, "C2": 1.0}
DIVERSITY_RANGE = (2.0, 7.5)
"""Guiraud's index (distinct lemmas over the square root of the word count) that earns no points, and all of them."""
SOPHISTICATION_WEIGHTS = {"A2": 0.5, "B1": 1.0, "B2": 1.5, "C1": 2.0, "C2": 2.0}
FULL_SOPHISTICATION = 0.5
"""The mean weight of the distinct lemmas that earns all the points."""
MIN_SAMPLE_LEMMA_COUNT = 25
"""The mean is taken over at least this many lemmas, so that a few rare words alone cannot score well."""
MIN_PAUSE_SECONDS = 0.4
SLOW_SYLLABLE_RATE, FLUENT_SYLLABLE_RATE = 1.0, 3.5
"""Syllables per second."""


@dataclass(frozen=True)
class Scores(NotebookDisplayMixin):
    """The five measures. A measure without evidence is None."""

    grammar: int | None = None
    vocabulary: int | None = None
    fluency: int | None = None
    pronunciation: int | None = None
    task: int | None = None

    @property
    def overall(self) -> int | None:
        """The mean, with two caps so that neither minimal answers nor fluent ones off the task can score well.

        It is at most 20 above the mean of vocabulary and task, and at most halfway between task and 100.
        """
        measured_scores = [score for score in vars(self).values() if score is not None]
        if not measured_scores:
            return None
        content_scores = [score for score in (self.vocabulary, self.task) if score is not None]
        task_cap = 100 if self.task is None else (100 + self.task) / 2
        return round(min(fmean(measured_scores), fmean(content_scores or [100]) + 20, task_cap))


@dataclass(frozen=True)
class SpeechTiming:
    """Speech rate, pause and disfluency statistics of one recording."""

    syllables_per_second: float
    pause_count: int
    paused_seconds: float
    disfluency_count: int
    seconds: float
    word_count: int


def list_scored_words(text: str) -> list[str]:
    """Return the normalized words of `text`, without fillers."""
    return [word for word in normalize_text(text).split() if word not in UNSCORED_WORDS]


def compute_grammar_score(word_count: int, edits: Iterable[Edit]) -> int | None:
    """Return a score that decays with the severity-weighted `edits` per word, or None below MIN_WORD_COUNT.

    The constants keep a short error-free line below a long one.
    """
    weighted_error_count = sum(ERROR_WEIGHTS[edit.severity] for edit in edits)
    return (
        round(100 * math.exp(-(4 * weighted_error_count + 0.4) / (word_count + 1)))
        if word_count >= MIN_WORD_COUNT
        else None
    )


def compute_vocabulary_score(
    words: Sequence[str], expected_lemma_count: int, expression_ratio: float, glossary_words: Iterable[str] = ()
) -> int:
    """Return a line's score: 70 for distinct lemmas, 30 for the CEFR level of the top three, 15 for key expressions.

    `glossary_words` count as English even if the dictionary lacks them. The total is capped at 100.
    """
    glossary = set(glossary_words)
    lemmas = {lemmatize_word(word) for word in words if word in glossary or is_english_word(word)}
    levels = sorted((CEFR_WEIGHTS.get(get_cefr_level(word) or "", 0.7) for word in lemmas), reverse=True)
    return min(
        100, round(70 * min(1, len(lemmas) / expected_lemma_count) + 10 * sum(levels[:3]) + 15 * expression_ratio)
    )


def compute_lexical_score(words: Sequence[str], expression_ratio: float, glossary_words: Iterable[str] = ()) -> int:
    """Return a conversation's vocabulary score: 50 for diversity, 50 for sophistication, and 5 for key expressions.

    `glossary_words` count as English even if the dictionary lacks them. The total is capped at 100.
    """
    glossary = set(glossary_words)
    lemmas = {lemmatize_word(word) for word in words if word in glossary or is_english_word(word)}
    low, high = DIVERSITY_RANGE
    diversity = min(1, max(0, (len(lemmas) / math.sqrt(len(words) or 1) - low) / (high - low)))
    total_weight = sum(SOPHISTICATION_WEIGHTS.get(get_cefr_level(lemma) or "", 0) for lemma in lemmas)
    sophistication = min(1, total_weight / max(MIN_SAMPLE_LEMMA_COUNT, len(lemmas)) / FULL_SOPHISTICATION)
    return min(100, round(50 * diversity + 50 * sophistication + 5 * expression_ratio))


def measure_timing(result: Pronunciation) -> SpeechTiming | None:
    """Return the timing statistics of `result`, or None if it has fewer than MIN_WORD_COUNT words."""
    if len(result.words) < MIN_WORD_COUNT:
        return None
    gaps = [after.start - before.end for before, after in pairwise(result.words)]
    pauses = [gap for gap in gaps if gap >= MIN_PAUSE_SECONDS]
    disfluent_indices = find_disfluent_indices([word.text for word in result.words])
    seconds = max(0.1, result.words[-1].end - result.words[0].start)
    syllable_count = sum(
        _count_syllables(word.text) for index, word in enumerate(result.words) if index not in disfluent_indices
    )
    return SpeechTiming(
        syllable_count / seconds, len(pauses), sum(pauses), len(disfluent_indices), seconds, len(result.words)
    )


def compute_fluency_score(result: Pronunciation) -> int | None:
    """Return a score from rate, pauses and disfluencies, averaged with `result.fluency` if that is present."""
    timing = measure_timing(result)
    if timing is None:
        return None
    rate = min(
        1, max(0, (timing.syllables_per_second - SLOW_SYLLABLE_RATE) / (FLUENT_SYLLABLE_RATE - SLOW_SYLLABLE_RATE))
    )
    flow = max(0, 1 - 2 * timing.paused_seconds / timing.seconds)
    smoothness = max(0, 1 - 3 * timing.disfluency_count / timing.word_count)
    timing_score = 40 * rate + 35 * flow + 25 * smoothness
    return round(timing_score if result.fluency is None else (timing_score + result.fluency) / 2)


def compute_task_score(achievement: float, length_ratio: float, register: float, hint_count: float) -> int:
    """Return up to 45 points for `achievement`, 35 for `length_ratio` and 20 for `register`, less 8 per hint."""
    return max(0, round(45 * achievement + 35 * length_ratio + 20 * register - 8 * hint_count))


def compute_length_ratio(word_count: int, level: Level) -> float:
    """Return `word_count` relative to the length expected at `level`, from 0 to 1."""
    return min(1, (word_count - 1) / (LINE_LEMMA_COUNTS[level] - 3)) if word_count else 0


def _count_syllables(word: str) -> int:
    return sum(phone[0] in "AEIOU" for phones in get_pronunciations(word)[:1] for phone in phones)
