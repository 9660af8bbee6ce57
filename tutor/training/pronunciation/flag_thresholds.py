"""Calibrates the thresholds for flagging a word, on held-out training speakers."""

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional as F

from tutor.coach.pronunciation.trained_judge import EnsemblePrediction, ScoringEnsemble, build_error_features
from tutor.training.loop import fit_network
from tutor.training.pronunciation.score_regressor import ScoredExample, concatenate_ratings
from tutor.training.pronunciation.substitution_classifier import find_injected_substitutions

_MIN_FLAG_PRECISION = 0.885
# The share of correctly pronounced words in which a substitution may be reported.
_SUBSTITUTION_FALSE_POSITIVE_RATE = 0.008
_MIN_CANDIDATE_LOGIT = -1.0


def calibrate_thresholds(
    ensemble: ScoringEnsemble, examples: Sequence[ScoredExample], predictions: Sequence[EnsemblePrediction]
) -> None:
    """Fit the error classifier and both flag thresholds of `ensemble` in place.

    `predictions` are the out-of-fold predictions for `examples`.
    """
    learner_pairs = [
        (example, prediction)
        for example, prediction in zip(examples, predictions, strict=True)
        if example.kind == "learner"
    ]
    error_targets = concatenate_ratings([example.targets for example, _ in learner_pairs]).error_logits
    has_error = error_targets[:, 1] > 0
    substitution_logits = torch.cat([_compute_word_substitution_logits(*pair) for pair in learner_pairs])
    error_features = torch.cat(
        [build_error_features(example.evidence, prediction.ratings) for example, prediction in learner_pairs]
    )
    # Fit only to likely errors: they determine the decision, and the many correct words would outweigh them.
    candidate_indices = (error_features[:, :2].mean(1) > _MIN_CANDIDATE_LOGIT).nonzero()[:, 0].tolist() or [0]

    def compute_loss(batch: list[int]) -> torch.Tensor:
        return F.binary_cross_entropy_with_logits(
            ensemble.weigh(error_features[batch])[:, 0], error_targets[batch].mean(1)
        )

    fit_network(ensemble.weigh, candidate_indices, compute_loss, epoch_count=60, batch_size=256, learning_rate=0.03)
    error_probabilities = ensemble.requires_grad_(False).weigh(error_features)[:, 0].sigmoid()
    ensemble.least_odds = substitution_logits[~has_error].quantile(1 - _SUBSTITUTION_FALSE_POSITIVE_RATE)
    for threshold in torch.arange(0.2, 0.9, 0.005):
        ensemble.least_doubt = threshold
        if (
            has_error[(error_probabilities > threshold) | (substitution_logits > ensemble.least_odds)].float().mean()
            >= _MIN_FLAG_PRECISION
        ):
            return


def compute_held_out_metrics(
    ensemble: ScoringEnsemble, examples: Sequence[ScoredExample], predictions: Sequence[EnsemblePrediction]
) -> dict[str, float]:
    """Return score correlations and flag rates by clip kind, from the out-of-fold `predictions` for `examples`."""
    metrics = {}
    for kind in ("learner", "rough", "synthetic", "changed"):
        pairs = [
            (example, ensemble.compute_verdict(example.evidence, prediction))
            for example, prediction in zip(examples, predictions, strict=True)
            if example.kind == kind
        ]
        targets = concatenate_ratings([example.targets for example, _ in pairs])
        flagged = (
            np.concatenate(
                [np.bincount(example.evidence.alignment.words, verdict.flagged) for example, verdict in pairs]
            )
            > 0
        )
        is_mispronounced, has_error = targets.error_logits.numpy().T > 0
        if kind in ("learner", "rough"):
            for name, actual, expected in (
                ("phone", np.concatenate([verdict.phones for _, verdict in pairs]), targets.phones),
                ("word", np.concatenate([verdict.words for _, verdict in pairs]), targets.words),
                ("sentence", np.array([verdict.total for _, verdict in pairs]), targets.sentences[:, 0]),
                ("fluency", np.array([verdict.fluency for _, verdict in pairs]), targets.sentences[:, 2]),
            ):
                metrics[f"{kind}: {name} r"] = np.corrcoef(actual, expected.numpy())[0, 1]
            metrics[f"{kind}: flags fair"] = has_error[flagged].mean()
            metrics[f"{kind}: bad words flagged"] = flagged[is_mispronounced].mean()
        else:
            detected_count = sum(
                np.sum(find_injected_substitutions(example) & (verdict.heard != example.evidence.alignment.labels))
                for example, verdict in pairs
            )
            metrics[f"{kind}: swaps named"] = detected_count / sum(
                "said" in word and word["accuracy"] < 10 for example, _ in pairs for word in example.row["words"]
            )
        metrics[f"{kind}: good words flagged"] = flagged[~has_error].mean()
    return metrics


def _compute_word_substitution_logits(example: ScoredExample, prediction: EnsemblePrediction) -> torch.Tensor:
    alignment = example.evidence.alignment
    return torch.from_numpy(
        np.maximum.reduceat(
            prediction.substitution_logits.numpy(), np.flatnonzero(np.diff(alignment.words, prepend=-1))
        )
    )
