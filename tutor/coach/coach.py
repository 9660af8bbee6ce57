"""Per-turn feedback. It is computed after the reply and derived from the turn log, so Undo cannot corrupt it."""

import threading
from dataclasses import dataclass, replace

from tutor.cache import ConversationCache
from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.assessment import Assessment, AssessmentModels, assess_turn
from tutor.coach.feedback_policy import Advice, select_advice
from tutor.coach.grammar.result import Edit
from tutor.coach.incremental_assessment import IncrementalAssessor
from tutor.coach.pronunciation.result import Pronunciation
from tutor.coach.pronunciation.tips import Tip, select_unprompted_tips
from tutor.coach.register import Register
from tutor.coach.repetition import Repetition, is_correct_repetition
from tutor.coach.rephrasing import RephrasingResult
from tutor.coach.scoring import Scores
from tutor.dialogue.state import Intent, Progress, State, TurnRecord
from tutor.models.protocols import Samples
from tutor.models.scheduler import Scheduler
from tutor.notebook import NotebookDisplayMixin
from tutor.scene.common import load_common_content
from tutor.scene.schema import Scene
from tutor.scene.wording import Text

MAX_RECORDING_BYTES = 512 * 2**20
MAX_ASSESSMENT_COUNT = 20_000
UNSCORED_INTENTS = (Intent.UNHEARD, Intent.NOT_ENGLISH, Intent.TRANSLATE, Intent.SENSITIVE, Intent.OFF_TOPIC)


@dataclass(frozen=True)
class Feedback(NotebookDisplayMixin):
    """A line's measurements, and the advice selected for display."""

    scores: Scores = Scores()  # noqa: RUF009
    pronunciation: Pronunciation | None = None
    """None for a typed line."""
    edits: tuple[Edit, ...] = ()
    """All detected errors, except those that the learner dismissed."""
    advice: tuple[Advice, ...] = ()
    tip: Tip | None = None
    tone: Text | None = None


class Coach:
    """Assesses turns on demand, and caches recordings and assessments per conversation."""

    def __init__(self, models: AssessmentModels, scheduler: Scheduler) -> None:
        self._models, self._scheduler = models, scheduler
        self.recordings: ConversationCache[Samples] = ConversationCache(
            MAX_RECORDING_BYTES, lambda samples: samples.nbytes
        )
        self._assessments: ConversationCache[Assessment] = ConversationCache(MAX_ASSESSMENT_COUNT)
        self.rephrasings: ConversationCache[RephrasingResult] = ConversationCache(MAX_ASSESSMENT_COUNT)
        self.incremental_assessor = IncrementalAssessor(models)
        # Striped locks: concurrent requests for a line assess it once, and a slow line blocks few other conversations.
        self._locks = [threading.Lock() for _ in range(64)]

    def compute_feedback(self, scene: Scene, state: State, index: int) -> Feedback:
        """Return the feedback for the turn at `index`, first assessing any uncached turn up to it."""
        if not _is_scored(state.turns[index]):
            return Feedback()
        lines = self.assess_lines(scene, state, index + 1)
        last_line = lines[-1]
        measurements = Feedback(
            last_line.scores, last_line.assessment.pronunciation, last_line.assessment.correction.edits
        )
        # A learner who is frustrated or quitting gets no advice.
        if (
            state.feedback == "end"
            or not scene.interruption_error_count
            or last_line.turn.intent in (Intent.FRUSTRATED, Intent.QUIT)
        ):
            return measurements
        advice = select_advice([line.assessment for line in lines], state.feedback, scene.interruption_error_count)
        is_rude = last_line.register is Register.RUDE and (state.feedback == "all" or not advice)
        tip = select_unprompted_tips([line.assessment.pronunciation for line in lines])[-1]
        return replace(
            measurements, advice=advice, tip=tip, tone=load_common_content().notes["rude"] if is_rude else None
        )

    def assess_lines(self, scene: Scene, state: State, end: int | None = None) -> list[AssessedLine]:
        """Return the scored lines among `state.turns[:end]`, without dismissed edits."""
        lines = []
        for index, turn in enumerate(state.turns[:end]):
            if _is_scored(turn):
                previous_progress = _get_previous_progress(state, index)
                assessment = self._get_or_assess(state.id, turn, previous_progress.line)
                edits = [
                    edit for edit in assessment.correction.edits if (turn.revision, edit.start) not in state.dismissed
                ]
                if len(edits) < len(assessment.correction.edits):
                    correction = replace(assessment.correction, edits=tuple(edits))
                    assessment = replace(assessment, correction=correction, is_acceptable=None)
                lines.append(AssessedLine(scene, index, turn, previous_progress, assessment))
        return lines

    def grade_repetition(self, heard: str, before: str, after: str, is_spoken: bool) -> Repetition:
        """Return whether `heard` is a correct attempt at `after`, the correction of the sentence `before`."""
        return Repetition(heard, is_correct_repetition(self._models, heard, before, after, is_spoken=is_spoken))

    def is_ready(self, state: State, index: int) -> bool:
        """Return whether the feedback for the turn at `index` can be computed without running a model."""
        keys = _build_cache_keys(state, index + 1).values()
        return not _is_scored(state.turns[index]) or all(self._assessments.get_value(state.id, key) for key in keys)

    def get_cached_assessments(self, state: State) -> dict[int, Assessment]:
        """Return the cached assessments of the turns in `state`, keyed by revision."""
        return {
            revision: assessment
            for revision, key in _build_cache_keys(state).items()
            if (assessment := self._assessments.get_value(state.id, key))
        }

    def restore_assessments(self, state: State, assessments: dict[int, Assessment]) -> None:
        """Put stored `assessments`, keyed by revision, into the cache."""
        for revision, key in _build_cache_keys(state).items():
            if revision in assessments:
                self._assessments.set_value(state.id, key, assessments[revision])

    def delete_conversation(self, state: State) -> None:
        """Delete the cached recordings, assessments and rephrasings of the conversation `state.id`."""
        self.recordings.delete_conversation(state.id)
        self._assessments.delete_conversation(state.id)
        self.rephrasings.delete_conversation(state.id)
        self.incremental_assessor.delete_conversation(state.id)

    def _get_or_assess(self, conversation_id: str, turn: TurnRecord, question: str) -> Assessment:
        key = _build_cache_key(turn, question)
        if cached_assessment := self._assessments.get_value(conversation_id, key):
            return cached_assessment
        with self._scheduler.track_coaching(), self._locks[hash(conversation_id) % len(self._locks)]:
            samples = self.recordings.get_value(conversation_id, turn.recording)
            assessment = self._assessments.get_value(conversation_id, key) or assess_turn(
                self.incremental_assessor.take_models(conversation_id, samples), turn, question, samples
            )
            self._assessments.set_value(conversation_id, key, assessment)
        return assessment


def _is_scored(turn: TurnRecord) -> bool:
    return bool(turn.heard) and turn.intent not in UNSCORED_INTENTS


def _get_previous_progress(state: State, index: int) -> Progress:
    return state.turns[index - 1].progress if index else state.opening


def _build_cache_keys(state: State, end: int | None = None) -> dict[int, tuple[str, str, bool, str]]:
    scored_turns = ((index, turn) for index, turn in enumerate(state.turns[:end]) if _is_scored(turn))
    return {
        turn.revision: _build_cache_key(turn, _get_previous_progress(state, index).line) for index, turn in scored_turns
    }


def _build_cache_key(turn: TurnRecord, question: str) -> tuple[str, str, bool, str]:
    return turn.recording, turn.heard, turn.spoken, question
