"""`tutor eval hearing` and `tutor eval voice`: the accuracy and latency of speech recognition and synthesis."""

import time
from collections.abc import Sequence
from itertools import cycle

import numpy as np

from tutor.api import Tutor
from tutor.audio.decoding import RATE, decode
from tutor.evaluation.data.speechocean import Row, load_samples
from tutor.evaluation.data.spoken_cases import GRAMMAR_ERRORS, VOICES
from tutor.lab.speech_evaluation import normalize_transcript, word_error_rate
from tutor.speech.normalization import speakable

type Metrics = dict[str, float]


def evaluate_learner_transcription(tutor: Tutor, rows: Sequence[Row]) -> Metrics:
    """Return transcription metrics, by name, for the speechocean762 recordings in `rows`."""
    transcripts, seconds = [], []
    for samples in map(load_samples, rows):
        start = time.perf_counter()
        transcripts.append(tutor.transcribe((RATE, samples)))
        seconds.append(time.perf_counter() - start)
    return {
        "clips": len(rows),
        "word error rate": word_error_rate(
            [row["text"] for row in rows], [transcript.text for transcript in transcripts]
        ),
        "empty": float(np.mean([not transcript.text for transcript in transcripts])),
        "unsure": float(np.mean([transcript.unsure for transcript in transcripts])),
        "taken for another language": float(np.mean([transcript.language != "en" for transcript in transcripts])),
        "seconds, median": float(np.median(seconds)),
    }


def evaluate_synthetic_transcription(tutor: Tutor, scenes: Sequence[str]) -> Metrics:
    """Return the exact-match rates for synthesized ungrammatical lines and for the vocabulary of `scenes`."""
    synthesize = tutor.models.voice.synthesise
    grammar_matches = [
        normalize_transcript(tutor.transcribe(synthesize(line, voice)).text) == normalize_transcript(line)
        for line in GRAMMAR_ERRORS
        for voice in VOICES
    ]
    conversations = [tutor.start(scene) for scene in scenes]
    lines = [
        (conversation, f"What about the {word}?")
        for conversation in conversations
        for word in conversation.scene.vocabulary[:3]
    ]
    vocabulary_matches = [
        normalize_transcript(conversation.hear(synthesize(speakable(line), voice)).text) == normalize_transcript(line)
        for (conversation, line), voice in zip(lines, cycle(VOICES))
    ]
    return {
        "ungrammatical lines": len(grammar_matches),
        "written as said": float(np.mean(grammar_matches)),
        "lines with a scene's word": len(vocabulary_matches),
        "heard exactly": float(np.mean(vocabulary_matches)),
    }


def evaluate_synthesis(tutor: Tutor, scenes: Sequence[str]) -> Metrics:
    """Return the word error rate, latency and real-time factor of the synthesized greetings of `scenes`."""
    references, hypotheses, latencies, real_time_factors = [], [], [], []
    for conversation in (tutor.start(scene) for scene in scenes if not tutor.scenes[scene].others):
        start, speech = time.perf_counter(), conversation.greeting_speech()
        clauses = [next(speech)]
        latencies.append(time.perf_counter() - start)
        clauses += speech
        elapsed, samples = time.perf_counter() - start, np.concatenate([decode(clause) for clause in clauses])
        real_time_factors.append(elapsed / (len(samples) / RATE))
        references.append(conversation.greeting)
        hypotheses.append(tutor.transcribe((RATE, samples)).text)
    return {
        "word error rate": word_error_rate(references, hypotheses),
        "first clause, median seconds": float(np.median(latencies)),
        "seconds for a second of speech": float(np.median(real_time_factors)),
    }
