"""Measures the placement on model-written speakers, and fits its coefficients."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Literal

import numpy as np

from tutor.learning.placement import (
    COEFFICIENTS,
    PLACEMENT_LEVELS,
    CefrLevel,
    InsufficientEnglishError,
    PlacementAnswer,
    Purpose,
    compute_features,
    measure_answers,
    select_level,
)
from tutor.learning.placement_measures import PlacementMeasures, PlacementModels
from tutor.scene.yaml_file import YamlFile

type Split = Literal["tuning", "held_out", "blind"]

DATA_DIRECTORY = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Speaker:
    """The transcripts of one model-written placement."""

    purpose: Purpose
    style: Literal["terse", "typical", "talkative"]
    answers: tuple[str, ...]


@dataclass(frozen=True)
class MeasuredSpeaker:
    """A speaker's labelled level and measures. `measures` is None if the placement refused the answers."""

    level: CefrLevel
    style: str
    measures: PlacementMeasures | None


def load_speakers(split: Split) -> dict[CefrLevel, list[Speaker]]:
    """Return the speakers of `split` by labelled level."""
    file = YamlFile(DATA_DIRECTORY / f"placement_{split}.yaml")
    return file.validate_data(dict[CefrLevel, list[Speaker]], file.data)


def measure_speakers(models: PlacementModels, split: Split) -> list[MeasuredSpeaker]:
    """Return the measures of each speaker of `split`."""
    return [
        _measure_speaker(models, level, speaker.style, speaker.answers)
        for level, speakers in load_speakers(split).items()
        for speaker in speakers
    ]


def measure_role_play_speakers(models: PlacementModels) -> list[MeasuredSpeaker]:
    """Return the measures of each of the report's graded conversations, whose lines were not written for placement."""
    return [
        _measure_speaker(models, level, "role-play", ["\n".join(lines.values())])
        for scenes in YamlFile(DATA_DIRECTORY / "graded_conversations.yaml").data.values()
        for scripts in scenes.values()
        for level, lines in scripts.items()
    ]


def compute_agreement(speakers: Sequence[MeasuredSpeaker]) -> dict[str, float]:
    """Return the placement's agreement with the labels, and that of the best constant guess. A refusal is a miss."""
    labels = [PLACEMENT_LEVELS.index(speaker.level) for speaker in speakers]
    distances = [
        abs(PLACEMENT_LEVELS.index(select_level(speaker.measures)) - label) if speaker.measures else np.inf
        for speaker, label in zip(speakers, labels, strict=True)
    ]
    metrics = {"Speakers": float(len(speakers)), "Refused": fmean(not speaker.measures for speaker in speakers)}
    for name, tolerance in {"Within one level": 1, "Exact": 0}.items():
        metrics[name] = fmean(distance <= tolerance for distance in distances)
        metrics[f"{name}, constant guess"] = max(
            fmean(abs(guess - label) <= tolerance for label in labels) for guess in range(len(PLACEMENT_LEVELS))
        )
    for style in sorted({speaker.style for speaker in speakers}):
        metrics[f"Exact, {style} speakers"] = fmean(
            distance == 0 for speaker, distance in zip(speakers, distances, strict=True) if speaker.style == style
        )
    return metrics


def fit_coefficients(speakers: Sequence[MeasuredSpeaker]) -> dict[str, float]:
    """Return the least-squares COEFFICIENTS for the `speakers` that were not refused."""
    features = [compute_features(speaker.measures) for speaker in speakers if speaker.measures]
    labels = [PLACEMENT_LEVELS.index(speaker.level) for speaker in speakers if speaker.measures]
    inputs = np.array([[row[name] for name in COEFFICIENTS] for row in features])
    return dict(zip(COEFFICIENTS, np.linalg.lstsq(inputs, np.array(labels))[0].tolist(), strict=True))


def _measure_speaker(models: PlacementModels, level: CefrLevel, style: str, texts: Sequence[str]) -> MeasuredSpeaker:
    try:
        return MeasuredSpeaker(level, style, measure_answers([PlacementAnswer(text) for text in texts], models))
    except InsufficientEnglishError:
        return MeasuredSpeaker(level, style, None)
