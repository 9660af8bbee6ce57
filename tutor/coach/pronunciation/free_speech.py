"""Scores speech that has no reference text against the words that the learner intended."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tutor.coach.pronunciation.intended_words import INTENDED_PHONES, find_disfluent_indices, restore_intended_words
from tutor.coach.pronunciation.result import Pronunciation, WordScore
from tutor.coach.pronunciation.sentence_score import limit_sentence_scores
from tutor.models.protocols import LanguageModel
from tutor.models.scheduler import Priority
from tutor.text.tokenizer import split_words

if TYPE_CHECKING:
    from tutor.coach.pronunciation.scorer import EncodedRecording

MIN_WORD_CONFIDENCE = 0.5
MIN_MISPRONOUNCED_WORD_CONFIDENCE = 0.25


def score_free_speech(
    language_model: LanguageModel,
    recording: "EncodedRecording",
    transcript: str,
    confidence: Sequence[float],
    priority: Priority,
) -> Pronunciation:
    """Score `recording` against `transcript`, with sound-alikes restored and uncertain words left unscored.

    `confidence` has the recogniser's confidence for each word of `transcript`.
    """
    tokens = split_words(transcript)
    disfluent_indices = find_disfluent_indices(tokens)
    intended, ambiguous_indices = restore_intended_words(
        tokens, disfluent_indices, lambda lines: language_model.likelihood(lines, priority)
    )
    result = recording.score(" ".join(intended), heard=True)
    if result.problem:
        return result
    words = []
    for index, word in enumerate(result.words):
        if intended[index] != tokens[index]:
            # A restored word is scored only if the audio also shows the substitution.
            is_scored = _has_one_typical_error(word)
        else:
            # A typical error itself lowers the recogniser's confidence, so the threshold is lower.
            min_confidence = MIN_MISPRONOUNCED_WORD_CONFIDENCE if _has_one_typical_error(word) else MIN_WORD_CONFIDENCE
            is_scored = (
                index not in disfluent_indices
                and index not in ambiguous_indices
                and confidence[index] >= min_confidence
            )
        words.append(word if is_scored else WordScore(tokens[index], None, start=word.start, end=word.end))
    return limit_sentence_scores(replace(result, words=tuple(words)))


def _has_one_typical_error(word: WordScore) -> bool:
    errors = [phone for phone in word.phones if phone.flagged]
    if len(errors) != 1:
        return False
    return (
        errors[0].symbol in INTENDED_PHONES.get(errors[0].heard, ())
        if errors[0].heard
        else errors[0] is word.phones[-1]
    )
