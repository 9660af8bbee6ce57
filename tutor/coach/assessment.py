"""Grammar and pronunciation assessment of a single line, independent of the conversation history."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Protocol

from tutor.coach.acoustic_verification import verify_edits_acoustically
from tutor.coach.examples import Example, correct_range, extract_phrase_pair, extract_sentence_pair, locate_sentence
from tutor.coach.grammar.result import Correction, Edit
from tutor.coach.pronunciation.free_speech import score_free_speech
from tutor.coach.pronunciation.result import Pronunciation
from tutor.coach.repetition import GradingModels
from tutor.dialogue.state import TurnRecord
from tutor.models.protocols import LanguageModel, Samples
from tutor.models.scheduler import Priority

if TYPE_CHECKING:
    from tutor.coach.pronunciation.scorer import Scorer


class AssessmentModels(LanguageModel, GradingModels, Protocol):
    """The models that assess a line. Each may be loaded when it is first accessed."""

    @property
    def scorer(self) -> "Scorer":
        """The pronunciation scorer."""


@dataclass(frozen=True)
class Assessment:
    """A line's grammar correction and, if it has a recording, its pronunciation scores."""

    correction: Correction
    pronunciation: Pronunciation | None = None
    is_acceptable: bool | None = None
    """Whether `correction.corrected` passes `Corrector.is_acceptable`, or None if it was not checked.

    The line as the learner said it is acceptable only if this is True and there are no edits.
    """
    acceptable_sentences: tuple[str, ...] | None = None
    """The corrected sentences that pass the same check. None in an assessment stored before the check existed."""

    def extract_example(self, edit: Edit) -> Example:
        """Return the sentence that contains `edit` if it is acceptable after correction, and otherwise the phrase."""
        before, after = extract_sentence_pair(self.correction, edit)
        if self.acceptable_sentences is None or after in self.acceptable_sentences:
            return Example(before, after, True)
        return Example(*extract_phrase_pair(self.correction, edit), False)


def assess_turn(models: AssessmentModels, turn: TurnRecord, question: str, samples: Samples | None) -> Assessment:
    """Assess `turn`. `question` is the character's preceding line, and `samples` is the recording, if available."""
    if turn.spoken:
        # Without the recording, a learner's error cannot be distinguished from a recognition error.
        if samples is None:
            return Assessment(Correction(turn.heard))
        return assess_speech(models, samples, turn.heard, turn.confidence, question)
    correction = models.corrector.correct_text(turn.heard, question=question, priority=Priority.BACKGROUND)
    if samples is None:
        return _build_assessment(models, correction, None)
    # The learner edited the transcript, so it is the reference text.
    pronunciation = models.scorer.score_recording(samples, turn.heard, priority=Priority.BACKGROUND)
    return _build_assessment(models, correction, pronunciation)


def assess_speech(
    models: AssessmentModels, samples: Samples, transcript: str, confidence: Sequence[float], question: str = ""
) -> Assessment:
    """Score `samples` against `transcript`, and keep only the grammar edits that the audio supports."""
    priority = Priority.BACKGROUND
    recording = models.scorer.listen(samples, priority)
    pronunciation = score_free_speech(models, recording, transcript, confidence, priority)
    correction = models.corrector.correct_text(transcript, question=question, priority=priority)
    correction = verify_edits_acoustically(correction, confidence, pronunciation, recording.fit)
    return _build_assessment(models, correction, pronunciation)


def _build_assessment(
    models: AssessmentModels, correction: Correction, pronunciation: Pronunciation | None
) -> Assessment:
    check = partial(models.corrector.is_acceptable, priority=Priority.BACKGROUND)
    is_acceptable, sentences = check(correction.corrected), []
    for start, end in dict.fromkeys(locate_sentence(correction, edit) for edit in correction.edits):
        sentence = correct_range(correction, start, end)
        is_whole_line = sentence == correction.corrected.strip()
        if is_acceptable or (not is_whole_line and check(sentence, context=correct_range(correction, 0, start))):
            sentences.append(sentence)
    return Assessment(correction, pronunciation, is_acceptable, tuple(sentences))
