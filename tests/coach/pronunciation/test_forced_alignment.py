import tracemalloc

import numpy as np
import pytest
import torch
from torch.nn.functional import ctc_loss

from tutor.coach.pronunciation.alignment import force_align
from tutor.coach.pronunciation.alternatives import DELETION, compute_substitution_gains


def build_log_probs(*labels):
    """Return log-probabilities that peak at one of `labels` per frame. Label 0 is the blank."""
    return (12 * torch.eye(10)[list(labels)]).log_softmax(1).numpy()


def test_phones_align_to_their_frames():
    alignment = force_align(build_log_probs(0, 1, 1, 0, 2, 0, 0, 3, 0), [[[1, 2]], [[3]]])
    assert (alignment.first.tolist(), alignment.last.tolist(), alignment.words.tolist()) == (
        [1, 4, 7],
        [2, 4, 7],
        [0, 0, 1],
    )


def test_spoken_form_is_selected():
    assert force_align(build_log_probs(1, 0, 4, 0, 3), [[[1, 2, 5], [1, 4]], [[3]]]).labels.tolist() == [1, 4, 3]


def test_filler_between_words_is_skipped():
    assert force_align(build_log_probs(1, 2, 0, 7, 8, 0, 3, 4), [[[1, 2]], [[3, 4]]]).first.tolist() == [0, 1, 6, 7]


def test_text_longer_than_recording_has_no_alignment():
    assert force_align(build_log_probs(1, 2), [[[1, 2, 3]]]) is None


def test_substitution_and_deletion_have_highest_gains():
    log_probs = build_log_probs(0, 5, 0, 2, 0, 3, 0, 0, 0)
    gains = compute_substitution_gains(log_probs, force_align(log_probs, [[[1, 2, 3, 4]]]))
    assert gains.argmax(1).tolist() == [5, 2, 3, DELETION]


def test_gains_are_differences_of_ctc_likelihoods():
    log_probs = torch.randn(6, 10, generator=torch.Generator().manual_seed(0)).log_softmax(1)

    def compute_log_likelihood(*labels):
        return -float(ctc_loss(log_probs, torch.tensor(labels), (6,), (len(labels),), reduction="sum"))

    gains = compute_substitution_gains(log_probs.numpy(), force_align(log_probs.numpy(), [[[1, 2, 3]]]))
    assert gains[1, 7] == pytest.approx(compute_log_likelihood(1, 7, 3) - compute_log_likelihood(1, 2, 3), abs=1e-3)
    assert gains[1, DELETION] == pytest.approx(compute_log_likelihood(1, 3) - compute_log_likelihood(1, 2, 3), abs=1e-3)


def test_alignment_memory_is_linear_in_text_length():
    def measure_peak_bytes(word_count):
        words = np.random.default_rng(0).permuted(np.tile(np.arange(1, 10), (word_count, 1)), axis=1)[:, :3].tolist()
        log_probs = build_log_probs(*[frame for word in words for label in word for frame in (label, 0, 0, 0)])
        tracemalloc.start()
        alignment = force_align(log_probs, [[word] for word in words])
        peak_bytes = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert alignment.first.tolist() == list(range(0, 12 * word_count, 4))
        return peak_bytes

    measure_peak_bytes(1)
    assert measure_peak_bytes(1200) < 5 * measure_peak_bytes(300)
