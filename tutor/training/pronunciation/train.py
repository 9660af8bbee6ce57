"""`tutor train pronunciation`: phoneme heads, score regressors, substitution classifiers and flag thresholds.

Each stage is trained on the previous stage's out-of-fold predictions, since speakers are also unseen at inference.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from tutor.coach.pronunciation.features import Acoustics
from tutor.coach.pronunciation.networks import PhoneBatch, PhonemeHead
from tutor.coach.pronunciation.trained_judge import (
    ENSEMBLE_SIZE,
    HEAD_COUNT,
    EnsemblePrediction,
    ScoringEnsemble,
    predict_substitution_logits,
    save_weights,
)
from tutor.evaluation.data.speechocean import load_split
from tutor.models.runtime.hardware import Hardware
from tutor.training.pronunciation.dataset import EncodedClip, load_or_compute, load_training_clips
from tutor.training.pronunciation.flag_thresholds import calibrate_thresholds, compute_held_out_metrics
from tutor.training.pronunciation.phoneme_heads import train_phoneme_head
from tutor.training.pronunciation.score_regressor import ScoredExample, build_example, train_score_regressor
from tutor.training.pronunciation.substitution_classifier import substitute_minimal_pairs, train_substitution_classifier

_MIN_MINIMAL_PAIR_SENTENCE_SCORE = 8


@dataclass(frozen=True)
class EpochCounts:
    """The number of training epochs for each network."""

    phoneme_head: int = 4
    score_regressor: int = 10
    substitution_classifier: int = 15


def train_pronunciation_scorer(
    source: str, cache_directory: Path, output_directory: Path, hardware: Hardware, epoch_counts: EpochCounts
) -> dict[str, float]:
    """Train on the corpus `source`, save the weights in `output_directory`, and return held-out metrics.

    Completed stages are loaded from `cache_directory`.
    """
    clips = load_training_clips(load_split(source, "train"), cache_directory, hardware)

    folds = assign_speaker_folds(clips, HEAD_COUNT)
    heads, examples = [], []
    for fold_index in range(HEAD_COUNT):
        training_clips = [clip for clip, fold in zip(clips, folds, strict=True) if fold != fold_index]
        heads.append(
            load_or_compute(
                cache_directory / f"head-{fold_index}.pt",
                partial(_train_with_seed, fold_index, train_phoneme_head, training_clips, epoch_counts.phoneme_head),
            )
        )
        held_out_clips = [clip for clip, fold in zip(clips, folds, strict=True) if fold == fold_index]
        examples += load_or_compute(
            cache_directory / f"examples-{fold_index}.pt", partial(_build_examples, held_out_clips, heads[fold_index])
        )

    folds = assign_speaker_folds(examples, ENSEMBLE_SIZE)
    regressors = []
    for fold_index in range(ENSEMBLE_SIZE):
        training_examples = [
            example
            for example, fold in zip(examples, folds, strict=True)
            if fold != fold_index and example.kind != "changed"
        ]
        regressors.append(
            load_or_compute(
                cache_directory / f"regressor-{fold_index}.pt",
                partial(
                    _train_with_seed, fold_index, train_score_regressor, training_examples, epoch_counts.score_regressor
                ),
            )
        )
    with torch.no_grad():
        regressor_outputs: list[tuple[Any, ...]] = [
            (example, fold_index, *regressors[fold_index](PhoneBatch.from_evidence([example.evidence])))
            for example, fold_index in zip(examples, folds, strict=True)
        ]
    classifiers = [
        _train_with_seed(
            fold_index,
            train_substitution_classifier,
            [
                (example, phone_log_probs)
                for example, fold, _, phone_log_probs in regressor_outputs
                if fold != fold_index
            ],
            epoch_counts.substitution_classifier,
        )
        for fold_index in range(ENSEMBLE_SIZE)
    ]

    ensemble = ScoringEnsemble(regressors, classifiers)
    with torch.no_grad():
        predictions = [
            EnsemblePrediction(
                ratings, predict_substitution_logits(classifiers[fold_index], example.evidence, phone_log_probs)
            )
            for example, fold_index, ratings, phone_log_probs in regressor_outputs
        ]
    calibrate_thresholds(ensemble, examples, predictions)
    save_weights(heads, ensemble, output_directory)
    return compute_held_out_metrics(ensemble, examples, predictions)


def assign_speaker_folds(items: Sequence[EncodedClip | ScoredExample], fold_count: int) -> list[int]:
    """Return a fold index below `fold_count` for each of `items`, the same for all items of one speaker."""
    return (np.unique([item.row["speaker"] for item in items], return_inverse=True)[1] % fold_count).tolist()


def _train_with_seed[T, Network](
    seed: int, train_network: Callable[[Sequence[T], int], Network], examples: Sequence[T], epoch_count: int
) -> Network:
    torch.manual_seed(seed)
    return train_network(examples, epoch_count)


@torch.no_grad()
def _build_examples(clips: Sequence[EncodedClip], head: PhonemeHead) -> list[ScoredExample]:
    rng, examples = np.random.default_rng(0), []
    for clip in clips:
        log_probs = head(clip.hidden.float())[None].numpy()
        acoustics = Acoustics(log_probs, clip.hidden, clip.letters.numpy(), clip.loudness.numpy())
        examples.append(build_example(clip, acoustics))
        if (
            clip.kind != "synthetic"
            and clip.row["total"] >= _MIN_MINIMAL_PAIR_SENTENCE_SCORE
            and (changed_clip := substitute_minimal_pairs(clip, rng))
        ):
            examples.append(build_example(changed_clip, acoustics))
    return [example for example in examples if example]
