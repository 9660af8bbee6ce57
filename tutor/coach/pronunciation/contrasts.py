"""Tells a word that is said alone, as in a drill, from the other word of a minimal pair: "ship" from "sheep".

The experts accept most substitutions of a close vowel, so the regressors that are fitted to their scores ignore them.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.special import expit
from torch import Tensor, nn

from tutor.coach.pronunciation.alignment import Alignment, Floats
from tutor.coach.pronunciation.confusions import CONFUSIONS
from tutor.coach.pronunciation.features import LABELS, Evidence
from tutor.coach.pronunciation.intended_words import find_frequent_words
from tutor.coach.pronunciation.judge import Verdict
from tutor.coach.pronunciation.networks import FEATURE_COUNT
from tutor.coach.pronunciation.substitutions import mask_native_variants
from tutor.lexicon.phonemes import PHONES
from tutor.lexicon.pronunciations import get_pronunciations
from tutor.paths import ASSETS_DIRECTORY

CONTRAST_WEIGHTS_PATH = ASSETS_DIRECTORY / "contrasts.safetensors"
# In nats. Accents shift the boundary between close vowels, so a small margin lowers the score without a flag.
_MIN_FLAGGED_MARGIN = 16.0
# The penalty is a logistic function of the margin. It has no flat range, so it ranks two takes by one speaker even if
# both are on the same side of the boundary.
_MAX_PENALTY, _PENALTY_MIDPOINT, _PENALTY_SCALE = 0.4, 6.0, 6.0
_SUBSTITUTES = {
    phone: [other for other in PHONES if other in CONFUSIONS.get(phone, ()) or phone in CONFUSIONS.get(other, ())]
    for phone in PHONES
}


class ContrastClassifier(nn.Linear):
    """Maps the pooled encoder features of a phone to a log-likelihood for each label, up to a constant."""

    def __init__(self) -> None:
        super().__init__(FEATURE_COUNT, len(LABELS) + 1)

    def compute_margins(self, evidence: Evidence, label_log_probs: Tensor) -> Floats:
        """Return a (phone, label) array of the evidence in nats that the label was spoken and not the expected phone.

        It sums this classifier, the CTC gains and `label_log_probs`, which the regressors predict without the text.
        """
        scores = evidence.gains + (label_log_probs + self(evidence.pooled.float())).numpy()
        return scores - np.take_along_axis(scores, evidence.alignment.labels[:, None], 1)


def apply_contrasts(verdict: Verdict, margins: Floats, alignment: Alignment, word: str) -> Verdict:
    """Return the `verdict` of the isolated `word`, lowered as far as `margins` favour another word, or flagged."""
    best = max(_iter_minimal_pairs(margins, alignment, word), default=None)
    if best is None:
        return verdict
    margin, index, label = best
    factor = 1 - _MAX_PENALTY * float(expit((margin - _PENALTY_MIDPOINT) / _PENALTY_SCALE))
    phones, heard, flagged = verdict.phones.copy(), verdict.heard.copy(), verdict.flagged.copy()
    phones[index] *= factor
    if margin >= _MIN_FLAGGED_MARGIN and heard[index] == alignment.labels[index]:
        heard[index], flagged[index] = label, True
    return replace(
        verdict,
        phones=phones,
        heard=heard,
        flagged=flagged,
        words=verdict.words * factor,
        total=verdict.total * factor,
        accuracy=verdict.accuracy * factor,
    )


def _iter_minimal_pairs(margins: Floats, alignment: Alignment, word: str) -> Iterator[tuple[float, int, int]]:
    """Yield the margin, phone index and label of each substitution that gives another frequent word."""
    is_candidate = ~mask_native_variants(alignment)
    expected_phones = [PHONES[label - 1] for label in alignment.labels]
    for index, expected in enumerate(expected_phones):
        for actual in _SUBSTITUTES[expected]:
            phones, label = (*expected_phones[:index], actual, *expected_phones[index + 1 :]), LABELS[actual]
            if is_candidate[index, label] and phones not in get_pronunciations(word) and find_frequent_words(phones):
                yield float(margins[index, label]), index, label
