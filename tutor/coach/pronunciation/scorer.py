"""Scores each phone of a text against a recording."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from tutor.audio.decoding import RATE
from tutor.audio.voice_activity import normalize_amplitude
from tutor.coach.pronunciation import rejections
from tutor.coach.pronunciation.alignment import Integers, force_align
from tutor.coach.pronunciation.encoded_prefix import EncodedPrefix
from tutor.coach.pronunciation.expected_words import ExpectedWord, select_expected_words
from tutor.coach.pronunciation.features import compute_phone_bounds, encode_phone_forms
from tutor.coach.pronunciation.insertions import find_insertions
from tutor.coach.pronunciation.judge import Judge
from tutor.coach.pronunciation.mismatch import is_other_text
from tutor.coach.pronunciation.omissions import find_omitted_words
from tutor.coach.pronunciation.recording import find_speech_span
from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.coach.pronunciation.result import AddedWord, Pronunciation, WordScore
from tutor.coach.pronunciation.sentence_score import limit_sentence_scores
from tutor.coach.pronunciation.stress import mark_stressed_syllables
from tutor.coach.pronunciation.substitutions import align_with_substitutions
from tutor.coach.pronunciation.word_scores import (
    build_omitted_score,
    build_word_scores,
    convert_to_percent,
    mark_reading_errors,
    merge_by_token,
)
from tutor.lexicon.phonemes import ARPABET_TO_IPA
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.models.encoders.speech_encoders import FRAME_SECONDS, HOP_SAMPLES
from tutor.models.protocols import Recogniser, Samples
from tutor.models.scheduler import Priority, Scheduler
from tutor.text.tokenizer import split_words

_MIN_FIRST_WORD_END_SECONDS = 0.3
_LANGUAGE_DETECTION_SAMPLE_COUNT = 8 * RATE


class Scorer:
    """Scores pronunciation with `judge`. `recogniser` is loaded lazily, only to detect the language of mismatched
    speech.
    """

    def __init__(
        self,
        judge: Judge,
        recogniser: Callable[[], Recogniser],
        scheduler: Scheduler,
        prefix: EncodedPrefix | None = None,
    ) -> None:
        self.judge, self._recogniser, self._scheduler, self._prefix = judge, recogniser, scheduler, prefix

    def bind_prefix(self, prefix: EncodedPrefix) -> "Scorer":
        """Return a scorer for recordings that match `prefix`, which it does not encode again."""
        return Scorer(self.judge, self._recogniser, self._scheduler, prefix)

    def listen(self, samples: Samples, priority: Priority = Priority.FOLLOW_UP) -> "EncodedRecording":
        """Encode `samples` once, so that any number of texts can be scored against them."""
        return EncodedRecording(self.judge, self._recogniser, self._scheduler, samples, priority, self._prefix)

    def score_recording(
        self, samples: Samples, text: str, *, heard: bool = False, priority: Priority = Priority.FOLLOW_UP
    ) -> Pronunciation:
        """Encode `samples` and score `text` against them. See `EncodedRecording.score` for `heard`."""
        return self.listen(samples, priority).score(text, heard=heard)


class EncodedRecording:
    """A recording that is encoded once and can be scored against any number of texts."""

    def __init__(
        self,
        judge: Judge,
        recogniser: Callable[[], Recogniser],
        scheduler: Scheduler,
        samples: Samples,
        priority: Priority,
        prefix: EncodedPrefix | None = None,
    ) -> None:
        self._judge, self._recogniser, self._priority = judge, recogniser, priority
        self._scheduler = scheduler
        normalized = normalize_amplitude(samples)
        speech = find_speech_span(normalized)
        self._rejection = rejections.find_rejection_reason(samples, speech)
        if speech and not self._rejection:
            if prefix:
                speech = slice(speech.start - speech.start % HOP_SAMPLES, speech.stop)
            self._speech, self._offset_seconds = normalized[speech], speech.start / RATE
            self._has_abrupt_start = rejections.has_abrupt_start(normalized, speech)
            self._acoustics = (
                prefix.complete_acoustics(judge, normalized, speech, priority)
                if prefix
                else judge.listen(self._speech, priority)
            )
            self._log_probs = self._acoustics.log_probs

    def fit(self, text: str) -> float:
        """Return the CTC log-likelihood of the best alignment of `text`, or minus infinity if there is none."""
        words = list(filter(get_pronunciations, split_words(text)))
        alignment = words and not self._rejection and force_align(self._log_probs, encode_phone_forms(words))
        return alignment.log_likelihood if alignment else -np.inf

    def score(self, text: str, *, heard: bool = False) -> Pronunciation:
        """Score `text`.

        If `heard`, it is the recogniser's transcript, so only its phones are judged: it is never rejected as a
        different text, no word is added, omitted or misread, and the caller applies `limit_sentence_scores`.
        """
        if self._rejection:
            return Pronunciation.from_rejection(self._rejection)
        words = select_expected_words(self._log_probs, text)
        if not words:
            return Pronunciation.from_rejection(rejections.NO_SPEECH if heard else rejections.NO_WORDS)
        if heard:
            words = [replace(word, pronunciations=word.pronunciations + word.excluded) for word in words]
        elif is_other_text(self._log_probs, [word.forms for word in words]):
            return Pronunciation.from_rejection(rejections.OTHER_TEXT if self._is_english() else rejections.NOT_ENGLISH)
        tokens = split_words(text)
        result = self._score_words(tokens, words, heard=heard)
        if result is None:
            return Pronunciation.from_rejection(rejections.NO_SPEECH if heard else rejections.OTHER_TEXT)
        first_index = words[0].token_index
        first_word = result.words[first_index]
        if first_word.flagged and (self._has_abrupt_start or first_word.end < _MIN_FIRST_WORD_END_SECONDS):
            result = self._score_words(tokens, [word for word in words if word.token_index > first_index], heard=heard)
            if result is None:
                return Pronunciation.from_rejection(rejections.CUT_OFF)
            result = _restore_truncated_word(result, first_index)
        result = replace(result, words=mark_stressed_syllables(result.words, text))
        return result if heard else limit_sentence_scores(result)

    def _score_words(
        self, tokens: Sequence[str], words: Sequence[ExpectedWord], *, heard: bool
    ) -> Pronunciation | None:
        if not words:
            return None
        omitted_indices = set() if heard else find_omitted_words(self._acoustics, words)
        spoken_words = [word for index, word in enumerate(words) if index not in omitted_indices]
        alignment = align_with_substitutions(self._log_probs, [word.forms for word in spoken_words])
        if alignment is None:
            return None
        verdict = self._judge.judge(self._acoustics, [word.text for word in spoken_words], alignment, self._priority)
        rescorer = Rescorer(self._acoustics, spoken_words, alignment)
        bounds = compute_phone_bounds(alignment, len(self._log_probs), self._judge.stretch)
        scores = build_word_scores(rescorer, verdict, *map(self._convert_to_seconds, bounds))
        added_words = []
        if not heard:
            scores = mark_reading_errors(rescorer, verdict, scores)
            token_indices = [*(word.token_index for word in spoken_words), len(tokens)]
            for insertion in find_insertions(rescorer, [score.flagged for score in scores]):
                ipa = "".join(ARPABET_TO_IPA[phone] for phone in insertion.phones)
                start, end = self._convert_to_seconds(np.array([insertion.first, insertion.last + 1]))
                added_words.append(AddedWord(insertion.text, ipa, token_indices[insertion.word_index], start, end))
        if omitted_indices and (complete := align_with_substitutions(self._log_probs, [word.forms for word in words])):
            # The sentence scores were fitted on whole texts, and would rise if a poor reading lost its worst word.
            verdict = self._judge.judge(self._acoustics, [word.text for word in words], complete, self._priority)
        for index in sorted(omitted_indices):
            seconds = scores[index - 1].end if index else scores[0].start
            scores.insert(index, build_omitted_score(words[index], seconds))
        return Pronunciation(
            total=convert_to_percent(verdict.total),
            accuracy=convert_to_percent(verdict.accuracy),
            fluency=None if verdict.fluency is None else convert_to_percent(verdict.fluency),
            prosody=None if verdict.prosody is None else convert_to_percent(verdict.prosody),
            words=merge_by_token(tokens, words, scores),
            calibrated=self._judge.calibrated,
            added_words=tuple(added_words),
        )

    def _convert_to_seconds(self, frames: Integers) -> list[float]:
        return (self._offset_seconds + frames * FRAME_SECONDS / self._judge.stretch).round(3).tolist()

    def _is_english(self) -> bool:
        recogniser = self._recogniser()
        with self._scheduler.acquire_slot(self._priority):
            return recogniser.transcribe(self._speech[:_LANGUAGE_DETECTION_SAMPLE_COUNT]).language == "en"


def _restore_truncated_word(result: Pronunciation, index: int) -> Pronunciation:
    """Give the word at `index` the mean score of the others, and drop any fragment of it that counted as added."""
    scored_words = [word for word in result.words if word.score is not None]
    mean_score = round(float(np.mean([word.score or 0 for word in scored_words])), 1)
    words = list(result.words)
    words[index] = WordScore(words[index].text, mean_score, start=0.0, end=scored_words[0].start)
    added_words = tuple(added for added in result.added_words if added.start > scored_words[0].start)
    return replace(result, words=tuple(words), added_words=added_words)
