"""Measures vocabulary, accuracy, range and speech rate in a placement's samples."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from tutor.coach.language_range import find_link_types, find_structure_types
from tutor.coach.scoring import MIN_SAMPLE_LEMMA_COUNT, SOPHISTICATION_WEIGHTS
from tutor.i18n import Message
from tutor.learning.placement_sample import AnswerSample
from tutor.lexicon.lemmas import lemmatize_word
from tutor.lexicon.levels import get_cefr_level, is_english_word

if TYPE_CHECKING:
    from tutor.coach.grammar.corrector import Corrector

MIN_GRADED_LEMMA_LENGTH = 3
"""The lexicon gives high levels to shorter interjections and pinyin syllables, such as "oh" and "na"."""


class PlacementModels(Protocol):
    """The models that a placement needs. `Tutor.models` implements it."""

    @property
    def corrector(self) -> "Corrector":
        """The grammar corrector."""


@dataclass(frozen=True)
class PlacementMeasures:
    """The measurements from which a level is estimated."""

    word_count: int
    sophistication: float
    """The mean of SOPHISTICATION_WEIGHTS over the distinct lemmas."""
    advanced_lemmas: tuple[str, ...]
    """The lemmas of level B1 or higher, in order of first use."""
    errors_per_100_words: float
    link_types: tuple[Message, ...]
    structure_types: tuple[Message, ...]
    words_per_minute: float | None
    """None if no sample was spoken."""


def list_english_lemmas(samples: Sequence[AnswerSample]) -> list[str]:
    """Return the distinct lemmas of the dictionary words in `samples`, in order of first use."""
    words = (word for sample in samples for word in sample.words)
    return list(dict.fromkeys(lemmatize_word(word) for word in words if is_english_word(word)))


def measure_samples(
    samples: Sequence[AnswerSample], question_lemmas: Set[str], models: PlacementModels
) -> PlacementMeasures:
    """Return the measures of the non-empty `samples`. A lemma in `question_lemmas` earns no sophistication."""
    words = [word for sample in samples for word in sample.words]
    weights = {
        lemma: 0
        if lemma in question_lemmas or len(lemma) < MIN_GRADED_LEMMA_LENGTH
        else SOPHISTICATION_WEIGHTS.get(get_cefr_level(lemma) or "", 0)
        for lemma in list_english_lemmas(samples)
    }
    error_count = sum(
        models.corrector.estimate_error_count(sample.text) + sample.code_switch_count for sample in samples
    )
    spoken_word_count = sum(len(sample.words) for sample in samples if sample.duration_seconds)
    spoken_seconds = sum(sample.duration_seconds or 0 for sample in samples)
    return PlacementMeasures(
        word_count=len(words),
        sophistication=sum(weights.values()) / max(MIN_SAMPLE_LEMMA_COUNT, len(weights)),
        advanced_lemmas=tuple(lemma for lemma, weight in weights.items() if weight >= SOPHISTICATION_WEIGHTS["B1"]),
        errors_per_100_words=100 * error_count / len(words),
        link_types=tuple(find_link_types(" ".join(words))),
        structure_types=tuple(find_structure_types(" ".join(words))),
        words_per_minute=60 * spoken_word_count / spoken_seconds if spoken_seconds else None,
    )
