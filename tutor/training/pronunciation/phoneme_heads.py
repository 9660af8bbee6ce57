"""Trains a phoneme head with the CTC loss."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from rapidfuzz.distance import Levenshtein
from torch import Tensor, nn
from torch.nn import functional as F

from tutor.coach.pronunciation.features import LABELS
from tutor.coach.pronunciation.networks import PhonemeHead
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.models.runtime.hardware import choose_hardware
from tutor.training.loop import fit_network
from tutor.training.pronunciation.dataset import EncodedClip

# The target for a phone with a low expert score, since the corpus does not record the phone that was spoken.
_WILDCARD_LABEL = len(LABELS) + 1
_CORRECT_SCORE_THRESHOLD = 1.5
# Most experts accept /s/ for /θ/, so TH is a target only if no expert lowered its score.
_CORRECT_SCORE_THRESHOLDS_BY_PHONE = {"TH": 1.9}
_MIN_LABELLED_SHARE = 0.6


def align_phone_scores(phones: Sequence[str], word: Mapping[str, Any]) -> list[float]:
    """Return an expert score, from 0 to 2, for each of `phones`, aligned with the corpus's phones of `word`."""
    scores, corpus_phones = word["phones-accuracy"], _strip_stress(word["phones"])
    if len(phones) == len(scores):
        return list(scores)
    aligned_scores = [float(np.mean(scores))] * len(phones)
    for opcode in Levenshtein.opcodes(phones, corpus_phones):
        if opcode.tag in ("equal", "replace"):
            aligned_scores[opcode.src_start : opcode.src_end] = scores[opcode.dest_start : opcode.dest_end]
    return aligned_scores


def train_phoneme_head(clips: Sequence[EncodedClip], epoch_count: int) -> PhonemeHead:
    """Return a `PhonemeHead` trained on `clips` for `epoch_count` epochs."""
    head, dtype = PhonemeHead(), choose_hardware("cpu").dtype
    sample = torch.cat([clip.hidden[::10].flatten(1) for clip in clips[::4]]).float()
    head.intake.mean, head.intake.spread = sample.mean(0), sample.std(0)
    examples = [(clip.hidden, _build_target_labels(clip)) for clip in clips]
    examples = [
        (hidden, targets)
        for hidden, targets in examples
        if (targets != _WILDCARD_LABEL).float().mean() > _MIN_LABELLED_SHARE
    ]

    def compute_loss(batch: list[tuple[Tensor, Tensor]]) -> Tensor:
        frames, targets = zip(*batch, strict=True)
        lengths = [len(hidden) for hidden in frames]
        # CPU kernels are compiled for each shape, so the row count is padded to a multiple of 128.
        rows = torch.cat([*frames, frames[0].new_zeros(-sum(lengths) % 128, *frames[0].shape[1:])]).to(dtype)
        with torch.autocast("cpu", enabled=dtype == torch.bfloat16):
            log_probs = head(rows)[: sum(lengths)]
        wildcard_log_probs = log_probs[:, 1:].logsumexp(1, keepdim=True)
        padded = nn.utils.rnn.pad_sequence(list(torch.cat([log_probs, wildcard_log_probs], 1).split(lengths)))
        target_lengths = [len(labels) for labels in targets]
        ctc = F.ctc_loss(padded, torch.cat(targets), lengths, target_lengths, reduction="sum", zero_infinity=True)  # type: ignore[arg-type]
        # torch's CTC gradient assumes that each frame sums to one, so subtract the wildcard column's probability.
        return (ctc - wildcard_log_probs.exp().sum()) / sum(target_lengths)

    fit_network(head, examples, compute_loss, epoch_count, batch_size=12, learning_rate=2e-3)
    return head


def _build_target_labels(clip: EncodedClip) -> Tensor:
    labels = []
    for word in clip.row["words"]:
        if "said" in word:
            labels += [LABELS[phone] for phone in word["said"]]
            continue
        # The corpus transcribes the British vowel of "not" as that of "nut", so it only selects a lexicon entry.
        corpus_phones = _strip_stress(word["phones"])
        phones = min(
            get_pronunciations(word["text"]),
            key=lambda candidate: Levenshtein.distance(candidate, corpus_phones, weights=(2, 2, 1)),
        )
        scores = align_phone_scores(phones, word)
        labels += [
            LABELS[phone]
            if score > _CORRECT_SCORE_THRESHOLDS_BY_PHONE.get(phone, _CORRECT_SCORE_THRESHOLD)
            else _WILDCARD_LABEL
            for phone, score in zip(phones, scores, strict=True)
        ]
    return torch.tensor(labels)


def _strip_stress(phones: Sequence[str]) -> list[str]:
    return [phone.rstrip("012") for phone in phones]
