"""The contents of assets/coach_questions.yaml."""

import re
from enum import StrEnum
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator

from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.wording import FrozenModel, Patterns
from tutor.scene.yaml_file import YamlFile

Regex = Annotated[re.Pattern[str], BeforeValidator(lambda pattern: re.compile(pattern, re.IGNORECASE))]


class QuestionKind(StrEnum):
    """What a question to the coach asks for."""

    CORRECTNESS = "correctness"
    REASON = "reason"
    MEANING = "meaning"
    POLITENESS = "politeness"
    IMPROVEMENT = "improvement"
    NEXT_STEP = "next_step"
    GOALS = "goals"
    TRANSLATION = "translation"
    PRONUNCIATION = "pronunciation"
    SPELLING = "spelling"
    GRAMMAR = "grammar"
    OTHER = "other"


class QuestionData(FrozenModel):
    """The classifier's training examples, and the patterns that locate the words asked about."""

    examples: dict[QuestionKind, tuple[str, ...]]
    frames: tuple[Regex, ...]
    chinese_frames: tuple[Regex, ...]
    references: tuple[Regex, ...]
    question_terms: Regex
    general_rules: dict[str, Regex]
    form_names: dict[str, Regex]
    blunt_phrases: Patterns
    hostile_phrases: Patterns


@cache
def load_question_data() -> QuestionData:
    """Return the validated contents of the asset."""
    file = YamlFile(ASSETS_DIRECTORY / "coach_questions.yaml")
    return file.validate_data(QuestionData, file.data)
