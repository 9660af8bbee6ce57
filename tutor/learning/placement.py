"""The three-minute placement: its questions, and a CEFR estimate from the answers. docs/placement.md has the method."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from tutor.coach.scoring import list_scored_words
from tutor.errors import InputError
from tutor.i18n import Message, gettext
from tutor.learning.placement_measures import PlacementMeasures, PlacementModels, list_english_lemmas, measure_samples
from tutor.learning.placement_sample import PlacementAnswer, extract_samples
from tutor.lexicon.lemmas import lemmatize_word
from tutor.lexicon.levels import get_cefr_level
from tutor.paths import ASSETS_DIRECTORY
from tutor.scene.wording import Level, Text
from tutor.scene.yaml_file import YamlFile
from tutor.storage.course_records import PURPOSES, Purpose
from tutor.text.validation import MAX_LINE_LENGTH

__all__ = [
    "PURPOSES",
    "InsufficientEnglishError",
    "Placement",
    "PlacementAnswer",
    "PlacementPrompt",
    "Purpose",
    "estimate_placement",
    "list_placement_prompts",
]

CefrLevel = Literal["A2", "B1", "B2", "C1"]
SCENE_LEVELS: dict[CefrLevel, Level] = {"A2": "A2", "B1": "B1", "B2": "B2+", "C1": "B2+"}
PLACEMENT_LEVELS = tuple(SCENE_LEVELS)

MAX_ANSWER_COUNT = 12
MIN_WORD_COUNT, MIN_LEMMA_COUNT = 25, 15
"""With fewer original English words, or fewer distinct lemmas, there is no estimate."""
MIN_BASIC_WORD_RATIO = 0.25
"""A text with a smaller fraction of A1 words is a word list, not connected speech."""
WORD_COUNTS_BY_LEVEL = (MIN_WORD_COUNT, MIN_WORD_COUNT, 35, 45)
"""The smallest sample that can show each of PLACEMENT_LEVELS."""
COEFFICIENTS = {"intercept": 0.755, "sophistication": 4.508, "log_error_rate": -0.366, "range": 0.034}
"""They predict an index in PLACEMENT_LEVELS. `tutor eval placement --tuning` fits them."""
SLOW_WORDS_PER_MINUTE, ADEQUATE_WORDS_PER_MINUTE = 40, 80
MAX_RATE_PENALTY = 0.5
"""In levels. It applies in full at SLOW_WORDS_PER_MINUTE, and not at all from ADEQUATE_WORDS_PER_MINUTE."""
MAX_EXAMPLE_COUNT = 5
SHORT_SAMPLE_WORD_COUNT = 60
OCCASIONAL_ERROR_RATE, FREQUENT_ERROR_RATE = 4, 9
"""Per 100 words. The evidence gives a band and not a count, since the tagger expects some errors in correct text."""


class InsufficientEnglishError(InputError):
    """The answers contain too little of the learner's own English for an estimate."""


class PlacementPrompt(Text):
    """A question in English and Chinese, with the suggested duration of its answer."""

    seconds: int


@dataclass(frozen=True)
class Placement:
    """The result of a placement."""

    cefr: CefrLevel
    """The estimate. "A2" includes lower levels, and "C1" includes C2."""
    level: Level
    """The nearest level that scenes offer."""
    evidence: tuple[Text, ...]
    """One sentence for the learner about each measure."""


def list_placement_prompts(purpose: str) -> list[PlacementPrompt]:
    """Return the questions for `purpose`, easiest first. Raises InputError unless it is in PURPOSES, in any case."""
    if (prompts := _load_prompts().get(purpose.strip().lower())) is None:
        raise InputError(
            gettext("There is no placement for {name!r}. Choose from {choices}.", name=purpose, choices=list(PURPOSES))
        )
    return list(prompts)


def estimate_placement(answers: Sequence[PlacementAnswer], models: PlacementModels) -> Placement:
    """Return the level that `answers` show. `models` is `Tutor.models`.

    Raises InsufficientEnglishError if they have too little original English, and InputError if they are invalid.
    """
    measures = measure_answers(answers, models)
    cefr = select_level(measures)
    return Placement(cefr, SCENE_LEVELS[cefr], tuple(map(Text.from_message, _describe_measures(measures))))


def measure_answers(answers: Sequence[PlacementAnswer], models: PlacementModels) -> PlacementMeasures:
    """Return the measures of the original English in `answers`. Raises the errors of `estimate_placement`."""
    _validate_answers(answers)
    questions = [prompt.en for prompts in _load_prompts().values() for prompt in prompts]
    samples = extract_samples(answers, questions)
    words = [word for sample in samples for word in sample.words]
    if (
        len(words) < MIN_WORD_COUNT
        or len(list_english_lemmas(samples)) < MIN_LEMMA_COUNT
        or sum(get_cefr_level(word) == "A1" for word in words) < MIN_BASIC_WORD_RATIO * len(words)
    ):
        raise InsufficientEnglishError(
            gettext(
                "That is too little English to judge your level. Chinese, repeated sentences and the questions "
                "themselves do not count. Answer each question in two or three sentences of your own, or skip the "
                "placement."
            )
        )
    question_lemmas = {lemmatize_word(word) for question in questions for word in list_scored_words(question)}
    return measure_samples(samples, question_lemmas, models)


def compute_features(measures: PlacementMeasures) -> dict[str, float]:
    """Return the regression's inputs, with the keys of COEFFICIENTS."""
    return {
        "intercept": 1.0,
        "sophistication": measures.sophistication,
        "log_error_rate": math.log1p(measures.errors_per_100_words),
        "range": len(measures.link_types) + len(measures.structure_types),
    }


def select_level(measures: PlacementMeasures) -> CefrLevel:
    """Return the level nearest to the regression's output, less the rate penalty and capped by the sample size."""
    score = sum(COEFFICIENTS[name] * value for name, value in compute_features(measures).items())
    if measures.words_per_minute is not None:
        rate_range = ADEQUATE_WORDS_PER_MINUTE - SLOW_WORDS_PER_MINUTE
        score -= MAX_RATE_PENALTY * min(1, max(0, (ADEQUATE_WORDS_PER_MINUTE - measures.words_per_minute) / rate_range))
    max_index = sum(measures.word_count >= count for count in WORD_COUNTS_BY_LEVEL) - 1
    return PLACEMENT_LEVELS[max(0, min(max_index, round(score)))]


@cache
def _load_prompts() -> dict[str, tuple[PlacementPrompt, ...]]:
    file = YamlFile(ASSETS_DIRECTORY / "placement.yaml")
    return file.validate_data(dict[str, tuple[PlacementPrompt, ...]], file.data)


def _validate_answers(answers: Sequence[PlacementAnswer]) -> None:
    if len(answers) > MAX_ANSWER_COUNT or any(len(answer.text) > MAX_LINE_LENGTH for answer in answers):
        raise InputError(
            gettext(
                "A placement takes at most {count} answers of {length} characters each.",
                count=MAX_ANSWER_COUNT,
                length=MAX_LINE_LENGTH,
            )
        )
    for answer in answers:
        if answer.duration_seconds is not None and not 0 <= answer.duration_seconds < math.inf:
            raise InputError(f"duration_seconds must be finite and non-negative, not {answer.duration_seconds!r}.")


def _describe_measures(measures: PlacementMeasures) -> list[Message]:
    messages = [gettext("This is based on {count} words of your own English.", count=measures.word_count)]
    if measures.word_count < SHORT_SAMPLE_WORD_COUNT:
        messages.append(gettext("That is a short sample, so the estimate is rough."))
    if lemmas := measures.advanced_lemmas:
        examples = sorted(lemmas, key=len, reverse=True)[:MAX_EXAMPLE_COUNT]
        messages.append(
            gettext("Words above the basic level: {count}, such as {words}.", count=len(lemmas), words=examples)
        )
    else:
        messages.append(gettext("You used basic, everyday words."))
    if measures.errors_per_100_words >= FREQUENT_ERROR_RATE:
        messages.append(gettext("Grammar errors were frequent."))
    elif measures.errors_per_100_words >= OCCASIONAL_ERROR_RATE:
        messages.append(gettext("There were some grammar errors."))
    else:
        messages.append(gettext("Your grammar was mostly accurate."))
    structures = list(measures.structure_types) or gettext("simple ones only")
    messages.append(gettext("Structures used: {structures}.", structures=structures))
    if measures.link_types:
        messages.append(gettext("You linked ideas with: {links}.", links=list(measures.link_types)))
    if measures.words_per_minute is not None:
        messages.append(gettext("You spoke about {count} words a minute.", count=round(measures.words_per_minute)))
    return messages
