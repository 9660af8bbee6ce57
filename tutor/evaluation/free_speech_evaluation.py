"""`tutor eval free-speech`: evaluates the coach on speech without a reference text, as in a conversation."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import cycle

import numpy as np

from tutor.api import Tutor
from tutor.audio.decoding import RATE, decode
from tutor.coach.assessment import assess_speech
from tutor.coach.pronunciation.intended_words import normalize_token
from tutor.coach.pronunciation.result import Pronunciation
from tutor.evaluation.data.augmentation import add_noise
from tutor.evaluation.data.speechocean import Row, has_pronunciation_error, load_samples, select_adults
from tutor.evaluation.data.spoken_cases import GRAMMAR_ERRORS, PHONE_SUBSTITUTIONS, VOICES
from tutor.models.protocols import Samples
from tutor.text.tokenizer import normalize_text

type Metrics = dict[str, float]
NOISE_SNR_DB = 15
_SUBSTITUTION_PATTERN = re.compile(r"\[(.*?)/(.*?)\]")


def evaluate_free_speech(tutor: Tutor, rows: Sequence[Row], stride: int = 1) -> Iterator[tuple[str, Metrics]]:
    """Yield a heading and metrics for every `stride`th adult in `rows`, clean and noisy, and for synthesized lines."""
    adults = select_adults(rows)[::stride]
    yield "Adult learners", evaluate_learner_recordings(tutor, adults, noisy=False)
    yield f"With noise at {NOISE_SNR_DB} dB", evaluate_learner_recordings(tutor, adults, noisy=True)
    yield "Synthesised lines", evaluate_phone_substitutions(tutor) | evaluate_grammar_errors(tutor)


def evaluate_learner_recordings(tutor: Tutor, rows: Sequence[Row], *, noisy: bool) -> Metrics:
    """Return score correlation, flag precision and the false correction rate on `rows`, with noise if `noisy`."""
    rng = np.random.default_rng(0)
    score_pairs, false_corrections = [], []
    flag_outcomes: list[bool] = []
    for row in rows:
        samples = add_noise(load_samples(row), NOISE_SNR_DB, rng) if noisy else load_samples(row)
        result, edits = _assess_recording(tutor, samples)
        if result.total is not None:
            score_pairs.append((result.total, row["total"]))
            flag_outcomes += _check_flags(result, row)
        reference_text = row["text"].capitalize()
        false_corrections.append(bool(edits and edits - _collect_edits(tutor, reference_text)))
    return {
        "clips": len(rows),
        "scored": len(score_pairs) / len(rows),
        "sentence r": float(np.corrcoef(np.array(score_pairs).T)[0, 1]),
        "flags": len(flag_outcomes),
        "flags fair": float(np.mean(flag_outcomes)),
        "lines with a correction that the true text would not draw": float(np.mean(false_corrections)),
    }


def evaluate_phone_substitutions(tutor: Tutor) -> Metrics:
    """Return the share of the synthesized `PHONE_SUBSTITUTIONS` that the scorer identifies."""
    detections = []
    for (line, expected, actual), voice in zip(PHONE_SUBSTITUTIONS, cycle(VOICES)):
        result = tutor.pronounce(tutor.models.voice.synthesise(_SUBSTITUTION_PATTERN.sub(r"\1", line), voice))
        intended_word = _SUBSTITUTION_PATTERN.findall(line)[0][1].lower()
        phones = [
            phone
            for word in result.words
            if word.flagged and normalize_token(word.text) == intended_word
            for phone in word.phones
        ]
        detections.append((expected, actual) in [(phone.symbol, phone.heard) for phone in phones])
    return {"swaps": len(detections), "swaps named": float(np.mean(detections))}


def evaluate_grammar_errors(tutor: Tutor) -> Metrics:
    """Return how many `GRAMMAR_ERRORS` are detected in text, and the share of those also detected in speech."""
    typed_detections = [(line, edits) for line in GRAMMAR_ERRORS if (edits := _collect_edits(tutor, line))]
    spoken_detections = [
        bool(edits & _assess_recording(tutor, decode(tutor.models.voice.synthesise(line, voice)))[1])
        for (line, edits), voice in zip(typed_detections, cycle(VOICES))
    ]
    return {
        "errors": len(GRAMMAR_ERRORS),
        "caught typed": len(typed_detections),
        "of those, caught spoken": float(np.mean(spoken_detections)),
    }


def _assess_recording(tutor: Tutor, samples: Samples) -> tuple[Pronunciation, set[tuple[str, str]]]:
    transcript = tutor.transcribe((RATE, samples))
    if not transcript.text or transcript.language != "en":
        return Pronunciation(), set()
    assessment = assess_speech(tutor.models, samples, transcript.text, transcript.confidence)
    edits = () if transcript.unsure else assessment.correction.edits
    return assessment.pronunciation or Pronunciation(), {
        (normalize_text(edit.original), normalize_text(edit.replacement)) for edit in edits
    }


def _collect_edits(tutor: Tutor, text: str) -> set[tuple[str, str]]:
    return {(normalize_text(edit.original), normalize_text(edit.replacement)) for edit in tutor.correct(text).edits}


def _check_flags(result: Pronunciation, row: Row) -> Iterator[bool]:
    """Yield, for each flagged word, whether the experts marked an error in an aligned reference word."""
    recognized_words, reference_words = (
        [normalize_token(word.text) for word in result.words],
        [word["text"].lower() for word in row["words"]],
    )
    for operation, start, end, reference_start, reference_end in SequenceMatcher(
        None, recognized_words, reference_words, autojunk=False
    ).get_opcodes():
        for index in (index for index in range(start, end) if result.words[index].flagged):
            is_one_to_one = operation == "equal" or end - start == reference_end - reference_start
            aligned_words = (
                row["words"][reference_start + index - start : reference_start + index - start + 1]
                if is_one_to_one
                else row["words"][reference_start:reference_end]
            )
            yield any(map(has_pronunciation_error, aligned_words))
