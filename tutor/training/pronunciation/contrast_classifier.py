"""`tutor train contrasts`: a linear discriminant of phones, from well-scored learner speech and nonsense syllables."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional as F

from tutor.audio.voice_activity import normalize_amplitude
from tutor.coach.pronunciation.alignment import force_align
from tutor.coach.pronunciation.contrasts import CONTRAST_WEIGHTS_PATH, ContrastClassifier
from tutor.coach.pronunciation.features import LABELS, Acoustics, compute_phone_bounds
from tutor.coach.pronunciation.judge import Judge
from tutor.coach.pronunciation.recording import find_speech_span
from tutor.evaluation.data.augmentation import augment_speech
from tutor.evaluation.data.speechocean import Row, load_samples
from tutor.lexicon.phonemes import PHONES
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.models.encoders.speech_encoders import HIDDEN_SIZE
from tutor.models.protocols import Samples
from tutor.models.scheduler import Priority
from tutor.training.pronunciation.contrast_speech import ContrastSpeaker
from tutor.training.pronunciation.dataset import load_or_compute
from tutor.training.pronunciation.phoneme_heads import align_phone_scores

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_US-kristin-medium")
_CLIPS_PER_FILE = 250
_MIN_EXPERT_SCORE = 1.75
_AUGMENTED_SHARE = 0.3
_ISOLATED_LINE_STRIDE = 5
_COVARIANCE_SHRINKAGE = 0.3
# Each encoder layer's discriminant is overconfident, and they are correlated.
_LOGIT_SCALE = 1 / 15


class LabelledPhones(NamedTuple):
    """The pooled encoder features of correctly spoken phones, and their labels."""

    features: Tensor
    labels: Tensor


def train_contrast_classifier(
    judge: Judge, rows: Sequence[Row], line_count: int, cache_directory: Path, output_directory: Path
) -> None:
    """Fit the classifier to the corpus's `rows` and `line_count` lines in each voice, and save it."""
    sources: dict[str, Iterable[tuple[Row, Samples]]] = {}
    for start in range(0, len(rows), _CLIPS_PER_FILE):
        shard_rows = rows[start : start + _CLIPS_PER_FILE]
        sources[f"learner-{start}-{len(rows)}"] = ((row, load_samples(row)) for row in shard_rows)
    for voice in VOICES:
        sources[f"{voice}-{line_count}"] = _generate_synthetic_clips(voice, line_count)
    examples = [
        example
        for name, recordings in sources.items()
        for example in load_or_compute(cache_directory / f"{name}.pt", partial(_encode_recordings, judge, recordings))
    ]
    save_classifier(fit_discriminant(examples), output_directory)


def extract_labelled_phones(row: Row, acoustics: Acoustics) -> LabelledPhones | None:
    """Return the phones of `row` that scored at least `_MIN_EXPERT_SCORE`, or None if `row` cannot be aligned."""
    forms = [get_pronunciations(word["text"].lower()) or [word["phones"]] for word in row["words"]]
    alignment = force_align(
        acoustics.log_probs, [[[LABELS[phone] for phone in phones] for phones in word_forms] for word_forms in forms]
    )
    if alignment is None:
        return None
    scores = [
        align_phone_scores([PHONES[label - 1] for label in alignment.labels[alignment.words == index]], word)
        for index, word in enumerate(row["words"])
    ]
    is_correct = torch.from_numpy(np.concatenate(scores) >= _MIN_EXPERT_SCORE)
    bounds = zip(*compute_phone_bounds(alignment, len(acoustics.hidden)), strict=True)
    pooled = torch.stack([acoustics.hidden[start:end].mean(0) for start, end in bounds]).flatten(1)
    return LabelledPhones(pooled[is_correct], torch.from_numpy(alignment.labels)[is_correct])


def fit_discriminant(examples: Sequence[LabelledPhones]) -> ContrastClassifier:
    """Return the sum of one linear discriminant for each encoder layer, with equal priors and a shrunk covariance."""
    features, labels = map(torch.cat, zip(*examples, strict=True))
    features, membership = features.float(), F.one_hot(labels, len(LABELS) + 1).float()
    counts = membership.sum(0)[:, None]
    means = torch.where(counts > 0, membership.T @ features / counts, features.mean(0))
    weights = []
    for residuals, layer_means in zip(
        (features - means[labels]).split(HIDDEN_SIZE, 1), means.split(HIDDEN_SIZE, 1), strict=True
    ):
        covariance = residuals.T @ residuals / len(residuals)
        shrunk = covariance.lerp(covariance.diag().diag(), _COVARIANCE_SHRINKAGE)
        weights.append(torch.linalg.solve(shrunk, (layer_means - layer_means.mean(0)).T).T)
    weight = torch.cat(weights, 1) * _LOGIT_SCALE
    classifier = ContrastClassifier()
    classifier.load_state_dict({"weight": weight, "bias": -(weight * (means + means.mean(0))).sum(1) / 2})
    return classifier


def save_classifier(classifier: ContrastClassifier, output_directory: Path) -> None:
    """Write `classifier` to `output_directory` in half precision."""
    output_directory.mkdir(parents=True, exist_ok=True)
    tensors = {name: tensor.half().contiguous() for name, tensor in classifier.state_dict().items()}
    save_file(tensors, output_directory / CONTRAST_WEIGHTS_PATH.name)


def _encode_recordings(judge: Judge, recordings: Iterable[tuple[Row, Samples]]) -> list[LabelledPhones]:
    examples = []
    for row, samples in recordings:
        normalized = normalize_amplitude(samples)
        acoustics = judge.listen(normalized[find_speech_span(normalized) or slice(None)], Priority.BACKGROUND)
        if example := extract_labelled_phones(row, acoustics):
            examples.append(example)
    return examples


def _generate_synthetic_clips(voice: str, line_count: int) -> Iterator[tuple[Row, Samples]]:
    speaker, rng = ContrastSpeaker(voice), np.random.default_rng(zlib.crc32(voice.encode()))
    for index in range(line_count):
        for row, samples in speaker.generate_recordings(rng, isolated=index % _ISOLATED_LINE_STRIDE == 0):
            yield row, augment_speech(samples, rng, samples) if rng.random() < _AUGMENTED_SHARE else samples
