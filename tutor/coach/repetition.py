"""Grades a learner's attempt at a model sentence: a repeated correction, or the answer to a card."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from typing import TYPE_CHECKING, Protocol

from tutor.coach.grammar.morphology import get_lemmas, load_word_lists, tag_words
from tutor.coach.scoring import list_scored_words
from tutor.models.protocols import Embedder, StatementScorer
from tutor.speech.number_normalization import verbalize_numbers

if TYPE_CHECKING:
    from tutor.coach.grammar.corrector import Corrector

WORDS_PER_MISRECOGNITION = 5
MAX_EXPECTED_ERRORS = 0.3
"""Higher than for a model sentence, where refusing a correct sentence costs nothing."""
MIN_SIMILARITY = 0.75
MIN_ENTAILMENT = 0.75
MIN_LENGTH_RATIO = 0.6
"""The entailment model overlooks a missing clause, so a much shorter answer is refused."""

_NEGATIONS = frozenset({"not", "no", "never", "cannot", "without", "nothing", "nobody"})
_COURTESIES = frozenset({"please", "thanks"})


class GradingModels(Protocol):
    """The models that grade an answer in other words. Each may be loaded when it is first accessed."""

    @property
    def corrector(self) -> "Corrector":
        """The grammar corrector."""

    @property
    def embedder(self) -> Embedder:
        """The sentence embedding model."""

    @property
    def parser(self) -> StatementScorer:
        """The entailment model."""


@dataclass(frozen=True)
class Repetition:
    """The transcript of a repetition, and whether it is correct."""

    heard: str
    right: bool


def is_correct_repetition(models: GradingModels, heard: str, before: str, after: str, *, is_spoken: bool) -> bool:
    """Return whether `heard` is `after`, or correct English with its meaning and without the errors of `before`.

    If `is_spoken`, one word in five may be misrecognized.
    """
    heard_words, original_words, corrected_words = map(_list_words, (heard, before, after))
    if heard_words == corrected_words:
        return True
    if before and _repeats_error(heard_words, original_words, corrected_words):
        return False
    if is_spoken and _is_misrecognition(heard_words, original_words or corrected_words, corrected_words):
        # The recognizer often drops an unstressed article.
        return all(edit.type == "article_missing" for edit in models.corrector.correct_text(heard).edits)
    return bool(heard_words) and _has_same_meaning(models, heard, after) and is_correct_english(models, heard, after)


def is_correct_english(models: GradingModels, line: str, reference: str = "") -> bool:
    """Return whether `line` is acceptable and has no edit. `reference` is a correct sentence that it paraphrases."""
    return (
        models.corrector.is_acceptable(line, reference=reference, max_expected_errors=MAX_EXPECTED_ERRORS)
        and not models.corrector.correct_text(line).edits
    )


def _list_words(text: str) -> list[str]:
    return [word for word in list_scored_words(verbalize_numbers(text)) if word not in _COURTESIES]


def _repeats_error(heard: list[str], original: list[str], corrected: list[str]) -> bool:
    """Return whether `heard` has a corrected part of `original` unchanged, with the word on each side of it."""
    heard_pairs = set(pairwise(["", *heard, ""]))
    padded = ["", *original, ""]
    return any(
        opcode != "equal" and set(pairwise(padded[start : end + 2])) <= heard_pairs
        for opcode, start, end, _, _ in SequenceMatcher(None, original, corrected, autojunk=False).get_opcodes()
    )


def _is_misrecognition(heard: list[str], original: list[str], corrected: list[str]) -> bool:
    """Return whether `heard` differs from `corrected` in few words, none of them corrected, negated or inflected."""
    unchanged_indices = {
        index
        for block in SequenceMatcher(None, original, corrected, autojunk=False).get_matching_blocks()
        for index in range(block.b, block.b + block.size)
    }
    difference_count = 0
    for opcode, start, end, heard_start, heard_end in SequenceMatcher(None, corrected, heard, False).get_opcodes():
        if opcode == "equal":
            continue
        expected_words, actual_words = corrected[start:end], heard[heard_start:heard_end]
        is_inflection = any(get_lemmas(one) & get_lemmas(other) for one in expected_words for other in actual_words)
        if (
            is_inflection
            or not unchanged_indices >= {*range(start, end)}
            or _NEGATIONS & {*expected_words, *actual_words}
        ):
            return False
        difference_count += max(len(expected_words), len(actual_words))
    return difference_count <= len(corrected) // WORDS_PER_MISRECOGNITION


def _has_same_meaning(models: GradingModels, first: str, second: str) -> bool:
    """Return whether the sentences agree in negation, tense and numbers, are similar, and entail each other."""
    first_words, second_words = _list_words(first), _list_words(second)
    if len(first_words) < MIN_LENGTH_RATIO * len(second_words) or _extract_facts(first_words) != _extract_facts(
        second_words
    ):
        return False
    first_vector, second_vector = models.embedder.embed([first, second])
    return float(first_vector @ second_vector) >= MIN_SIMILARITY and all(
        models.parser.score_statements("", premise, [hypothesis])[0] >= MIN_ENTAILMENT
        for premise, hypothesis in ((first, second), (second, first))
    )


def _extract_facts(words: list[str]) -> tuple[bool, bool, set[str]]:
    """Return whether `words` have a negation, whether they have a past tense, and their numbers."""
    tags = tag_words([*("I" if word == "i" else word for word in words), "."])
    has_past_tense = any(tag[0] == "V" and tag[-1] == "D" for tag in tags)
    return not _NEGATIONS.isdisjoint(words), has_past_tense, {*words} & load_word_lists()["number"]
