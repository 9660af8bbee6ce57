"""The small trained networks on top of the frozen encoders."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from tutor.coach.pronunciation.alignment import Integers
from tutor.coach.pronunciation.features import LABELS, MEASURE_COUNT, Evidence
from tutor.models.encoders.speech_encoders import HIDDEN_SIZE, LAYER_COUNT

FEATURE_COUNT = LAYER_COUNT * HIDDEN_SIZE
SENTENCE_SCORES = ("total", "accuracy", "fluency", "prosodic")


class _InputProjection(nn.Module):
    """Standardizes the encoders' features and projects them to `width` dimensions."""

    mean: Tensor
    spread: Tensor

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.register_buffer("mean", torch.zeros(FEATURE_COUNT))
        self.register_buffer("spread", torch.ones(FEATURE_COUNT))
        self.narrow, self.dropout = nn.Linear(FEATURE_COUNT, width), dropout

    def forward(self, rows: Tensor) -> Tensor:
        # Share one dropout mask across rows: sampling one per row would take longer than the layer itself.
        scale = F.dropout(1 / self.spread, self.dropout, self.training)
        return self.narrow(torch.addcmul((-self.mean * scale).to(rows.dtype), rows, scale.to(rows.dtype))).float()


def _concatenate_neighbours(rows: Tensor, linked: Tensor | float = 1.0) -> Tensor:
    """Concatenate each row with the previous and next rows. Neighbours are zeroed where `linked` is false."""
    return torch.cat([F.pad(rows[:-1] * linked, (0, 0, 1, 0)), rows, F.pad(rows[1:] * linked, (0, 0, 0, 1))], 1)


def _build_mlp(inputs: int, width: int, outputs: int, dropout: float = 0.1) -> nn.Module:
    return nn.Sequential(nn.Linear(inputs, width), nn.GELU(), nn.Dropout(dropout), nn.Linear(width, outputs))


class PhonemeHead(nn.Module):
    """A CTC head. Its receptive field is only 100 ms, so that it cannot learn a vocabulary."""

    def __init__(self, width: int = 192) -> None:
        super().__init__()
        self.intake = _InputProjection(width, 0.2)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.layers = nn.ModuleList(nn.Linear(3 * width, width) for _ in range(2))
        self.out = nn.Linear(width, len(LABELS) + 1)

    def forward(self, frames: Tensor) -> Tensor:
        """Return (frame, label) log-probabilities for the encoder features `frames`."""
        x = self.intake(frames.flatten(1))
        for norm, layer in zip(self.norms, self.layers, strict=True):
            x = x + F.gelu(layer(_concatenate_neighbours(norm(x))))
        return self.out(x).float().log_softmax(1)


class PhoneBatch(NamedTuple):
    """The phones of one or more sentences, concatenated."""

    labels: Tensor
    measures: Tensor
    pooled: Tensor
    words: Tensor
    """The word index of each phone."""
    sentences: Tensor
    """The sentence index of each word."""

    @classmethod
    def from_evidence(cls, sentences: Sequence[Evidence]) -> "PhoneBatch":
        """Return the batch of `sentences`, with word indices numbered across all of them."""
        counts = np.array([evidence.alignment.words[-1] + 1 for evidence in sentences])
        words = [
            evidence_item.alignment.words + offset
            for evidence_item, offset in zip(sentences, counts.cumsum() - counts, strict=True)
        ]
        return cls(
            torch.from_numpy(np.concatenate([evidence.alignment.labels for evidence in sentences])),
            torch.cat([evidence.measures for evidence in sentences]),
            torch.cat([evidence.pooled for evidence in sentences]).float(),
            torch.from_numpy(np.concatenate(words)),
            torch.from_numpy(np.repeat(np.arange(len(counts)), counts)),
        )


class Ratings(NamedTuple):
    """A regressor's phone, word and sentence scores, from 0 to 1."""

    phones: Tensor
    words: Tensor
    error_logits: Tensor
    """Per word, the log-odds that experts rate it bad, and that they mark down any part of it."""
    sentences: Tensor


def _average_by_group(rows: Tensor, groups: Tensor) -> Tensor:
    return rows.new_zeros(int(groups[-1]) + 1, rows.shape[1]).index_add(0, groups, rows) / groups.bincount()[:, None]


class ScoreRegressor(nn.Module):
    """Predicts the experts' scores by comparing each phone with a learned prototype, in word and sentence context."""

    def __init__(self, width: int = 96, sound_width: int = 128) -> None:
        super().__init__()
        self.intake = _InputProjection(sound_width, 0.5)
        # Compensates for the speaker and the microphone, from the sentence mean.
        self.voice = nn.Linear(sound_width, sound_width)
        nn.init.zeros_(self.voice.weight)
        self.expected = nn.Embedding(len(LABELS) + 1, 24)
        # Per phone: the prototype of a good pronunciation, and the weight of each deviation from it.
        self.ideal = nn.Parameter(0.1 * torch.randn(len(LABELS) + 1, sound_width))
        self.matters = nn.Parameter(0.5 * torch.randn(len(LABELS) + 1, sound_width))
        self.identify = _build_mlp(sound_width, 192, len(LABELS) + 1, 0.2)
        self.start = _build_mlp(2 * sound_width + MEASURE_COUNT + 24 + 2, 2 * width, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(2))
        self.layers = nn.ModuleList(_build_mlp(5 * width, width, width, 0.2) for _ in range(2))
        self.phone, self.word = _build_mlp(width, width, 1), _build_mlp(width, width, 3)
        self.sentence = _build_mlp(2 * width, width, len(SENTENCE_SCORES))

    def forward(self, batch: PhoneBatch) -> tuple[Ratings, Tensor]:
        """Return the ratings of `batch`, and each phone's log-probabilities over labels, predicted without the text."""
        sentences = batch.sentences[batch.words]
        linked = (sentences[1:] == sentences[:-1])[:, None]
        embeddings = self.intake(batch.pooled)
        embeddings = embeddings + self.voice(_average_by_group(embeddings, sentences))[sentences]
        label_log_probs = self.identify(embeddings).log_softmax(1)
        expected_log_probs = label_log_probs.gather(1, batch.labels[:, None]).detach()
        embeddings = F.dropout(embeddings, 0.3, self.training)
        deviation = (embeddings - self.ideal[batch.labels]) * self.matters[batch.labels]
        features = [
            embeddings,
            deviation,
            batch.measures,
            self.expected(batch.labels),
            expected_log_probs.exp(),
            expected_log_probs.clamp(-8) / 4,
        ]
        x = self.start(torch.cat(features, 1))
        for norm, layer in zip(self.norms, self.layers, strict=True):
            y = norm(x)
            context_means = _average_by_group(y, batch.words)[batch.words], _average_by_group(y, sentences)[sentences]
            x = x + layer(torch.cat([_concatenate_neighbours(y, linked), *context_means], 1))
        words = _average_by_group(x, batch.words)
        word = self.word(words)
        sentence = self.sentence(
            torch.cat([_average_by_group(x, sentences), _average_by_group(words, batch.sentences)], 1)
        )
        return Ratings(
            self.phone(x)[:, 0].sigmoid(), word[:, 0].sigmoid(), word[:, 1:], sentence.sigmoid()
        ), label_log_probs


class SubstitutionClassifier(nn.Module):
    """Predicts whether a candidate phone was spoken. It detects a clear "sink" for "think", which regressors accept."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = _build_mlp(4 * (len(LABELS) + 1) + MEASURE_COUNT + 9, 64, 1, 0.2)

    @staticmethod
    def build_inputs(evidence: Evidence, label_log_probs: Tensor, candidates: Integers) -> Tensor:
        """Return one feature row per phone, for its candidate label in `candidates`."""
        labels, gains, candidate_labels = (
            torch.from_numpy(a) for a in (evidence.alignment.labels, evidence.gains, candidates)
        )
        gain, log_posterior, candidate_log_prob = (
            values.gather(1, candidate_labels[:, None]) for values in (gains, gains.log_softmax(1), label_log_probs)
        )
        expected_log_prob, is_substitution = label_log_probs.gather(1, labels[:, None]), candidate_labels[:, None] > 0
        context_labels = torch.stack(
            [labels, candidate_labels, F.pad(labels[:-1], (1, 0)), F.pad(labels[1:], (0, 1))], 1
        )
        log_probs = torch.cat([log_posterior, expected_log_prob, candidate_log_prob * is_substitution], 1)
        margins = [
            gain.clamp(-8, 16) / 4,
            gain.arcsinh(),
            (candidate_log_prob - expected_log_prob).clamp(-8, 8) / 2 * is_substitution,
        ]
        one_hot = F.one_hot(context_labels, len(LABELS) + 1).flatten(1) * 0.5
        return torch.cat([one_hot, evidence.measures, *margins, log_probs.exp(), log_probs.clamp(-8) / 2], 1)

    def forward(self, inputs: Tensor) -> Tensor:
        """Return the log-odds that the candidate was spoken, for each row of `inputs`."""
        return self.layers(inputs)[:, 0].float()
