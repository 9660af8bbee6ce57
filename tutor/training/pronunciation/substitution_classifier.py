"""Trains a classifier that distinguishes a substituted phone from an accented but correct one.

The corpus does not record substituted phones. Well-pronounced clips are therefore paired with a text in which words
differ by one phone: against "think", a correct "sink" is a real recording of a known substitution.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from tutor.coach.pronunciation.confusions import DROPPED_FINAL_PHONES, TYPICAL_CONFUSIONS
from tutor.coach.pronunciation.features import LABELS
from tutor.coach.pronunciation.networks import SubstitutionClassifier
from tutor.coach.pronunciation.substitutions import select_candidate_labels
from tutor.evaluation.data.speechocean import Row, has_pronunciation_error
from tutor.lexicon.pronunciations import Phones, get_pronunciations, load_cmudict
from tutor.training.loop import fit_network
from tutor.training.pronunciation.dataset import EncodedClip
from tutor.training.pronunciation.score_regressor import ScoredExample

_MAX_CHANGED_WORDS = 2
_UNANIMOUS_SCORE_THRESHOLD = 0.95


def substitute_minimal_pairs(clip: EncodedClip, rng: np.random.Generator) -> EncodedClip | None:
    """Return `clip` with up to `_MAX_CHANGED_WORDS` words replaced by a minimal pair, or None if no word has one."""
    words = list(clip.row["words"])
    options = [
        (word_index, *pair)
        for word_index, word in enumerate(words)
        if not has_pronunciation_error(word)
        for pair in _list_minimal_pairs(word["text"].lower())
    ]
    if not options:
        return None
    weights = np.array([weight for *_, weight in options])
    for choice in rng.choice(len(options), _MAX_CHANGED_WORDS, p=weights / weights.sum()):
        words[options[choice][0]] = options[choice][1]
    return replace(clip, kind="changed", row={**clip.row, "words": words})


def find_injected_substitutions(example: ScoredExample) -> np.ndarray:
    """Return a mask of the phones of `example` that are injected errors and whose top candidate is the spoken phone."""
    alignment = example.evidence.alignment
    candidate_labels = select_candidate_labels(example.evidence.gains, alignment)
    is_injected = np.zeros(len(candidate_labels), bool)
    for phone_index in np.flatnonzero((example.targets.phones.numpy() == 0) & (candidate_labels != alignment.labels)):
        word = example.row["words"][alignment.words[phone_index]]
        for index, score in enumerate(word["phones-accuracy"] if "said" in word else ()):
            if score == 0:
                is_injected[phone_index] = candidate_labels[phone_index] == (
                    LABELS[word["said"][index]] if index < len(word["said"]) else 0
                )
    return is_injected


def train_substitution_classifier(
    examples: Sequence[tuple[ScoredExample, Tensor]], epoch_count: int
) -> SubstitutionClassifier:
    """Return a classifier trained on `examples` for `epoch_count` epochs.

    Each example is paired with phone log probabilities from a score regressor that was not trained on its speaker.
    """
    rows, labels, pair_ids = [], [], []
    for example, phone_log_probs in examples:
        evidence, alignment = example.evidence, example.evidence.alignment
        candidate_labels, is_positive = (
            select_candidate_labels(evidence.gains, alignment),
            find_injected_substitutions(example),
        )
        is_correct = (example.targets.error_logits[:, 1].numpy() == 0)[alignment.words] & (example.kind != "changed")
        # Most experts accept /s/ for /θ/, so a phone is a negative example only if no expert lowered its score.
        is_correct &= example.targets.phones.numpy() > _UNANIMOUS_SCORE_THRESHOLD
        is_selected = is_positive | (is_correct & (candidate_labels != alignment.labels))
        rows.append(SubstitutionClassifier.build_inputs(evidence, phone_log_probs, candidate_labels)[is_selected])
        labels += is_positive[is_selected].tolist()
        pair_ids += np.where(candidate_labels > 0, alignment.labels * (len(LABELS) + 1) + candidate_labels, 0)[
            is_selected
        ].tolist()
    inputs, targets, pair_indices = torch.cat(rows), torch.tensor(labels).float(), torch.tensor(pair_ids)
    # Balance the substitution types, however many minimal pairs each has. Final deletions count as one type.
    positive_counts = pair_indices.bincount(targets).float()
    example_weights = torch.where(
        targets > 0, (positive_counts[positive_counts > 0].mean() / positive_counts[pair_indices]).clamp(0.5, 4), 1
    )
    classifier = SubstitutionClassifier()

    def compute_loss(batch: list[int]) -> Tensor:
        return F.binary_cross_entropy_with_logits(classifier(inputs[batch]), targets[batch], example_weights[batch])

    fit_network(classifier, range(len(inputs)), compute_loss, epoch_count, batch_size=256, learning_rate=4e-3)
    return classifier


@cache
def _build_spelling_index() -> dict[Phones, str]:
    entries = sorted(load_cmudict().items(), key=lambda entry: -len(entry[0]))
    return {
        tuple(phone.rstrip("012") for phone in pronunciations[0]): word
        for word, pronunciations in entries
        if word.isalpha()
    }


@cache
def _list_minimal_pairs(word: str) -> list[tuple[Row, float]]:
    """Return the words for which `word` is a typical mispronunciation, each with its sampling weight."""
    spoken_phones = get_pronunciations(word)[0]
    changes = [(len(spoken_phones), ending, 0.15) for ending in DROPPED_FINAL_PHONES]
    for phone_index, phone in enumerate(spoken_phones):
        changes += [
            (phone_index, expected, 1) for expected, substitute in sorted(TYPICAL_CONFUSIONS) if substitute == phone
        ]
    pairs: list[tuple[Row, float]] = []
    for phone_index, expected, weight in changes:
        phones = (*spoken_phones[:phone_index], expected, *spoken_phones[phone_index + 1 :])
        if (text := _build_spelling_index().get(phones)) and spoken_phones not in get_pronunciations(text):
            scores = [0.0 if index == phone_index else 2.0 for index in range(len(phones))]
            changed_word = {
                "text": text,
                "phones": phones,
                "said": spoken_phones,
                "phones-accuracy": scores,
                "accuracy": 4,
            }
            pairs.append((changed_word, weight * min(len(spoken_phones), 3) ** 2))
    return pairs
