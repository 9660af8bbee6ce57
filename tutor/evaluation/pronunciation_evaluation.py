"""`tutor eval pronunciation`: agreement with the experts on speechocean762's test speakers."""

import time
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from tutor.api import Tutor
from tutor.audio.decoding import RATE
from tutor.evaluation.data.augmentation import add_noise
from tutor.evaluation.data.speechocean import Row, has_pronunciation_error, is_mispronounced, load_samples


def evaluate_pronunciation(tutor: Tutor, rows: Sequence[Row], *, snr_db: float | None = None) -> dict[str, float]:
    """Return metrics of agreement with the experts' scores on `rows`, with noise at `snr_db` if given.

    Phones are compared only in words where the scorer and the corpus have the same phone count.
    """
    rng = np.random.default_rng(0)
    pairs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    flags, processing_seconds, audio_seconds = [], 0.0, 0.0
    tutor.pronounce((RATE, load_samples(rows[0])), rows[0]["text"])
    for row in rows:
        samples = load_samples(row) if snr_db is None else add_noise(load_samples(row), snr_db, rng)
        start_time = time.perf_counter()
        result = tutor.pronounce((RATE, samples), row["text"].lower())
        processing_seconds, audio_seconds = (
            processing_seconds + time.perf_counter() - start_time,
            audio_seconds + len(samples) / RATE,
        )
        if result.total is None:
            continue
        pairs["sentence"].append((result.total, 10 * row["total"]))
        for name, field in {"accuracy": "accuracy", "fluency": "fluency", "prosody": "prosodic"}.items():
            if getattr(result, name) is not None:
                pairs[name].append((getattr(result, name), row[field]))
        for actual, expected in zip(result.words, row["words"], strict=True):
            flags.append((actual.flagged, is_mispronounced(expected), has_pronunciation_error(expected)))
            if actual.score is not None:
                pairs["word"].append((actual.score, expected["accuracy"]))
            if len(actual.phones) == len(expected["phones-accuracy"]):
                pairs["phone"] += zip(
                    (phone.score for phone in actual.phones), expected["phones-accuracy"], strict=True
                )
    flagged, is_word_mispronounced, has_error = np.array(flags, bool).reshape(-1, 3).T
    return {f"{name} r": np.corrcoef(np.transpose(score_pairs))[0, 1] for name, score_pairs in pairs.items()} | {
        "phones compared": len(pairs["phone"]) / sum(len(word["phones"]) for row in rows for word in row["words"]),
        "sentence error in points": float(np.mean([abs(actual - expected) for actual, expected in pairs["sentence"]])),
        "refused": 1 - len(pairs["sentence"]) / len(rows),
        "flags fair": has_error[flagged].mean(),
        "bad words flagged": flagged[is_word_mispronounced].mean(),
        "seconds per second of audio": processing_seconds / audio_seconds,
    }
