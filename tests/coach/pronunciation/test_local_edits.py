"""Minimal pairs and dropped endings, on constructed CTC outputs."""

import numpy as np
import pytest
import torch

from tutor.coach.pronunciation.expected_words import select_expected_words
from tutor.coach.pronunciation.features import LABELS, Acoustics
from tutor.coach.pronunciation.minimal_pairs import find_minimal_pair_substitutions
from tutor.coach.pronunciation.omissions import count_dropped_phones
from tutor.coach.pronunciation.rescoring import Rescorer
from tutor.coach.pronunciation.substitutions import align_with_substitutions


def build_rescorer(spoken_phones, text, last_frame_log_probs=()):
    """Return a rescorer of `text` for one frame of each of `spoken_phones`, each followed by a blank frame."""
    labels = [label for phone in spoken_phones.split() for label in (LABELS[phone], 0)]
    log_probs = np.full((len(labels), len(LABELS) + 1), -12, np.float32)
    log_probs[range(len(labels)), labels] = 0
    for phone, log_prob in last_frame_log_probs:
        log_probs[-1, LABELS[phone]] = log_prob
    acoustics = Acoustics(log_probs[None], torch.zeros(0), np.zeros(0, np.float32), np.zeros(len(labels), np.float32))
    words = select_expected_words(log_probs, text)
    return Rescorer(acoustics, words, align_with_substitutions(log_probs, [word.forms for word in words]))


@pytest.mark.parametrize(
    ("spoken_phones", "text", "expected_substitutions"),
    [
        ("G R IY N L AY T", "green light", []),
        ("G R IY N N AY T", "green light", [("L", "N")]),
        ("AE N D D EH N", "and then", []),
        ("B IH G F IY SH", "big fish", []),
    ],
)
def test_substitution_that_gives_another_word_is_found(spoken_phones, text, expected_substitutions):
    rescorer = build_rescorer(spoken_phones, text)
    substitutions = find_minimal_pair_substitutions(rescorer)
    assert [(rescorer.phones[index], spoken) for index, spoken in substitutions.items()] == expected_substitutions


@pytest.mark.parametrize(
    ("spoken_phones", "text", "ending", "log_prob", "expected_count"),
    [
        ("HH AE T", "hats", "S", -1, 0),
        ("HH AE T", "hats", "S", -4, 1),
        ("W AO K", "walked", "T", -4, 0),
        ("W AO K", "walked", "T", -8, 1),
    ],
)
def test_dropped_sibilant_needs_less_evidence_than_a_dropped_stop(
    spoken_phones, text, ending, log_prob, expected_count
):
    assert count_dropped_phones(build_rescorer(spoken_phones, text, [(ending, log_prob)]), 0) == expected_count
