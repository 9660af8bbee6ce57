"""Grades a learner's answer to a review card."""

from dataclasses import dataclass
from typing import Protocol

from fsrs import Rating

from tutor.audio.decoding import RATE, Recording, decode
from tutor.coach.assessed_lines import contains_expression
from tutor.coach.pronunciation.result import Pronunciation
from tutor.coach.repetition import GradingModels, is_correct_english, is_correct_repetition
from tutor.errors import InputError
from tutor.i18n import gettext
from tutor.lexicon.lemmas import lemmatize_word
from tutor.models.protocols import Transcript
from tutor.storage.records import Card
from tutor.text.tokenizer import normalize_text
from tutor.text.validation import validate_line

MIN_GOOD_PRONUNCIATION = 60
MIN_WORD_MATCH_ACCURACY = 85


class SpeechAssessor(Protocol):
    """The methods of `Tutor` that grade a spoken answer."""

    def transcribe(self, recording: Recording, /) -> Transcript:
        """Return the transcript of `recording`."""

    def pronounce(self, recording: Recording, text: str, /) -> Pronunciation:
        """Return the pronunciation scores of `recording`, read from `text`."""


@dataclass(frozen=True)
class Review:
    """The result of one answer to a card."""

    heard: str
    right: bool
    pronunciation: float | None
    """None unless the answer was spoken and correct."""


def grade_answer(card: Card, answer: str | Recording | None, assessor: SpeechAssessor, models: GradingModels) -> Review:
    """Return the review of a typed or recorded `answer` to `card`. None counts as incorrect."""
    if answer is None:
        return Review("", False, None)
    if isinstance(answer, str):
        return Review(answer, _is_correct(card, validate_line(answer), models, is_spoken=False), None)
    recording = (RATE, decode(answer))
    transcript = assessor.transcribe(recording)
    if not transcript.text:
        raise InputError(gettext("No speech was heard. Try again."))
    is_correct = _is_correct(card, transcript.text, models, is_spoken=True)
    is_reworded = "…" in card.answer or (is_correct and card.kind != "word")
    scores = assessor.pronounce(recording, transcript.text if is_reworded else card.answer)
    # An isolated word is often transcribed wrongly, so a high phoneme accuracy also counts as correct.
    if card.kind == "word" and scores.words and not any(word.flagged for word in scores.words):
        is_correct = is_correct or (scores.accuracy or 0) >= MIN_WORD_MATCH_ACCURACY
    return Review(transcript.text, is_correct, scores.total if is_correct else None)


def rate_review(review: Review) -> Rating:
    """Return the FSRS rating of `review`: Again if incorrect, Hard if poorly pronounced, and otherwise Good."""
    if not review.right:
        return Rating.Again
    return (
        Rating.Good if review.pronunciation is None or review.pronunciation >= MIN_GOOD_PRONUNCIATION else Rating.Hard
    )


def contains_answer(card: Card, line: str) -> bool:
    """Return whether `line` contains the answer of `card`. A word also matches in an inflected form."""
    words = normalize_text(line)
    if card.kind == "word":
        forms = (words, " ".join(map(lemmatize_word, words.split())))
        return any(f" {normalize_text(card.answer)} " in f" {form} " for form in forms)
    return (
        contains_expression(words, card.answer) if card.kind == "expression" else normalize_text(card.answer) in words
    )


def _is_correct(card: Card, line: str, models: GradingModels, *, is_spoken: bool) -> bool:
    if card.kind == "word":
        return contains_answer(card, line)
    before = card.prompt if card.kind == "correction" else ""
    if is_correct_repetition(models, line, before, card.answer, is_spoken=is_spoken):
        return True
    # An expression may be completed or extended: "Could I have …?" by "Could I have a tea?".
    return card.kind == "expression" and contains_answer(card, line) and is_correct_english(models, line)
