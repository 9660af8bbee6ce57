from dataclasses import replace

import pytest

from tutor.evaluation.placement_evaluation import (
    MeasuredSpeaker,
    compute_agreement,
    fit_coefficients,
    load_speakers,
    measure_speakers,
)
from tutor.learning.placement import COEFFICIENTS, PLACEMENT_LEVELS, list_placement_prompts
from tutor.learning.placement_measures import PlacementMeasures

A2_MEASURES = PlacementMeasures(100, 0.0, (), 20.0, (), (), None)


def test_splits_are_disjoint_and_answer_every_question():
    answers_by_split = []
    for split in ("tuning", "held_out", "blind"):
        speakers_by_level = load_speakers(split)
        assert tuple(speakers_by_level) == PLACEMENT_LEVELS
        speakers = [speaker for speakers in speakers_by_level.values() for speaker in speakers]
        assert all(len(speaker.answers) == len(list_placement_prompts(speaker.purpose)) for speaker in speakers)
        answers_by_split.append({answer for speaker in speakers for answer in speaker.answers})
    assert len(set.union(*answers_by_split)) == sum(map(len, answers_by_split))


def test_agreement_counts_a_refusal_as_a_miss():
    speakers = [MeasuredSpeaker(level, "typical", A2_MEASURES) for level in PLACEMENT_LEVELS]
    metrics = compute_agreement(speakers)
    assert (metrics["Exact"], metrics["Within one level"]) == (0.25, 0.5)
    assert (metrics["Exact, constant guess"], metrics["Within one level, constant guess"]) == (0.25, 0.75)
    metrics = compute_agreement([replace(speakers[0], measures=None), *speakers[1:]])
    assert (metrics["Refused"], metrics["Exact"], metrics["Within one level"]) == (0.25, 0, 0.25)


@pytest.mark.models
@pytest.mark.slow
@pytest.mark.parametrize("split", ["held_out", "blind"])
def test_held_out_speakers_are_placed_within_one_level(tutor, split):
    metrics = compute_agreement(measure_speakers(tutor.models, split))
    assert metrics["Within one level"] >= 0.9
    assert metrics["Exact"] >= 2 * metrics["Exact, constant guess"]


@pytest.mark.models
@pytest.mark.slow
def test_coefficients_fit_the_tuning_split(tutor):
    assert fit_coefficients(measure_speakers(tutor.models, "tuning")) == pytest.approx(COEFFICIENTS, abs=0.1)
