import math

import pytest

from tutor.models.protocols import Transcript
from tutor.realtime.endpointing import Completeness, classify_transcript, select_timeout


@pytest.mark.parametrize(
    ("finality", "end_probability", "expected"),
    [
        (0.82, 0.5, Completeness.COMPLETE),
        (0.82, 0.1, Completeness.UNCERTAIN),
        (0.6, 0.5, Completeness.UNCERTAIN),
        (0.6, 0.01, Completeness.INCOMPLETE),
        (0.0, 0.9, Completeness.INCOMPLETE),
        (0.95, 0.01, Completeness.COMPLETE),
        (Transcript().finality, 0.01, Completeness.INCOMPLETE),
    ],
)
def test_completeness_combines_finality_and_end_probability(finality, end_probability, expected):
    def compute_likelihoods(lines, priority):
        return [0.0] + [math.log(end_probability / (len(lines) - 1))] * (len(lines) - 1)

    assert classify_transcript(Transcript("It is the blue one.", finality=finality), compute_likelihoods) is expected


def test_uncertain_line_gets_the_long_timeout_only_if_it_ends_the_scene():
    assert select_timeout(Completeness.UNCERTAIN, is_answer=True, ends_scene=False) == 1.2
    assert select_timeout(Completeness.UNCERTAIN, is_answer=False, ends_scene=True) == 2.5
    assert select_timeout(Completeness.COMPLETE, is_answer=False, ends_scene=True) == 1.2
