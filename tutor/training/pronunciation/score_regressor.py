"""Trains a score regressor on the experts' scores."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from tutor.coach.pronunciation.features import Acoustics, Evidence, encode_phone_forms, extract_evidence
from tutor.coach.pronunciation.networks import SENTENCE_SCORES, PhoneBatch, Ratings, ScoreRegressor
from tutor.coach.pronunciation.substitutions import align_with_substitutions
from tutor.evaluation.data.speechocean import Row, has_pronunciation_error, is_mispronounced
from tutor.lexicon.phonemes import PHONES
from tutor.training.loop import fit_network
from tutor.training.pronunciation.dataset import EncodedClip
from tutor.training.pronunciation.phoneme_heads import align_phone_scores

_MIN_CORRECT_PHONE_SCORE = 0.89


@dataclass(frozen=True)
class ScoredExample:
    """The features of one aligned clip, with the experts' scores scaled to the range 0 to 1."""

    row: Row
    kind: str
    evidence: Evidence
    targets: Ratings


def build_example(clip: EncodedClip, acoustics: Acoustics) -> ScoredExample | None:
    """Return the features and targets of `clip`, or None if its text cannot be aligned with `acoustics`."""
    words = clip.row["words"]
    texts = [word["text"].lower() for word in words]
    alignment = align_with_substitutions(acoustics.log_probs, encode_phone_forms(texts))
    if alignment is None:
        return None
    phones = [
        [PHONES[label - 1] for label in alignment.labels[alignment.words == word_index]]
        for word_index in range(len(words))
    ]
    targets = Ratings(
        torch.tensor(np.concatenate(list(map(align_phone_scores, phones, words)))).float() / 2,
        torch.tensor([word["accuracy"] for word in words]) / 10,
        torch.tensor([[is_mispronounced(word), has_pronunciation_error(word)] for word in words]).float(),
        torch.tensor([[clip.row[name] for name in SENTENCE_SCORES]]) / 10,
    )
    return ScoredExample(clip.row, clip.kind, extract_evidence(acoustics, texts, alignment), targets)


def concatenate_ratings(ratings: Sequence[Ratings]) -> Ratings:
    """Return `ratings` concatenated field by field."""
    return Ratings(*(torch.cat(parts) for parts in zip(*ratings, strict=True)))


def train_score_regressor(examples: Sequence[ScoredExample], epoch_count: int) -> ScoreRegressor:
    """Return a score regressor trained on `examples` for `epoch_count` epochs."""
    regressor = ScoreRegressor()
    sample = torch.cat([example.evidence.pooled for example in examples[::8]]).float()
    regressor.intake.mean, regressor.intake.spread = sample.mean(0), sample.std(0)

    def compute_loss(batch: list[ScoredExample]) -> Tensor:
        phone_batch, expected = (
            PhoneBatch.from_evidence([example.evidence for example in batch]),
            concatenate_ratings([example.targets for example in batch]),
        )
        actual, phone_log_probs = regressor(phone_batch)
        has_score, is_correct = ~expected.sentences.isnan(), expected.phones >= _MIN_CORRECT_PHONE_SCORE
        return (
            0.3 * F.binary_cross_entropy(actual.phones, expected.phones)
            + 0.2 * F.binary_cross_entropy(actual.words, expected.words)
            # Auxiliary phone classification has far more examples than scoring, and trains the same features.
            + 0.15 * F.nll_loss(phone_log_probs[is_correct], phone_batch.labels[is_correct])
            + 0.1 * F.binary_cross_entropy_with_logits(actual.error_logits, expected.error_logits)
            + 2 * (actual.sentences[has_score] - expected.sentences[has_score]).square().sum() / has_score.numel()
        )

    fit_network(regressor, examples, compute_loss, epoch_count, batch_size=32, learning_rate=2e-3)
    return regressor
