"""Connects the conversation store, the background worker, lesson extraction and personalization."""

from collections.abc import Callable
from contextlib import suppress

from tutor.coach.coach import Coach
from tutor.coach.scoring import Scores
from tutor.dialogue.scene_resolver import SceneResolver
from tutor.dialogue.state import State
from tutor.errors import StoreError
from tutor.learning.lesson_extraction import LessonExtractor
from tutor.learning.model_provider import ModelProvider
from tutor.learning.personalization import Personalizer
from tutor.learning.worker import BackgroundWorker
from tutor.settings import Settings
from tutor.storage.ancestry import TurnHistory
from tutor.storage.records import SavedConversation
from tutor.storage.store import ConversationStore


class LearningService:
    """Owns the four components, and has only the operations that involve more than one of them or the coach."""

    def __init__(
        self, settings: Settings, coach: Coach, models: ModelProvider, scenes: SceneResolver, clock: Callable[[], float]
    ) -> None:
        self._coach, self._models = coach, models
        self.store = ConversationStore(settings, scenes, clock)
        self.extractor = LessonExtractor(self.store, coach, models)
        self.worker = BackgroundWorker(self.extractor.process_conversation)
        self.personalizer = Personalizer(self.store, models, self._process_pending_if_idle)

    def start_snapshot_backfill(self) -> None:
        """Backfill every learner in the background. After a failure, `process_pending` retries for one learner."""
        self.worker.submit_task(self.store.backfiller.backfill_all)

    def save_state(self, state: State) -> State:
        """Save `state` and queue the extraction of its lesson. Return it, with a new id if it was forked."""
        state = self.store.save_state(state)
        self.worker.enqueue_conversation(state.learner or "", state.id)
        return state

    def load_conversation(self, key: str, conversation_id: str) -> SavedConversation | None:
        """Return a conversation of the learner with the identity `key`, or None.

        Its assessments are put in the coach's cache, because recordings are not stored and cannot be scored again.
        """
        if saved := self.store.load_conversation(key, conversation_id):
            self._coach.restore_assessments(saved.state, saved.assessments)
        return saved

    def update_scores(self, state: State, scores: Scores) -> None:
        """Store a report's `scores` for `state`, whose lesson may have been scored by an earlier release."""
        with suppress(StoreError):
            self.store.update_scores(state, scores)

    def find_latest_state(self, state: State) -> State:
        """Return the stored copy of `state` if that descends from it, and otherwise `state`."""
        with suppress(StoreError):
            saved = self.load_conversation(state.learner or "", state.id)
            if saved is None:
                return state
            is_descendant = TurnHistory.from_state(saved.state).contains_history(TurnHistory.from_state(state))
            if is_descendant and saved.state.changes > state.changes:
                return saved.state
            return state.model_copy(update={"scene_digest": state.scene_digest or saved.state.scene_digest})
        return state

    def shut_down(self) -> None:
        """Finish the background work and close the database connections."""
        self.worker.shut_down()
        self.store.database.close_connections()

    def _process_pending_if_idle(self, key: str) -> None:
        # Under load, extraction would wait behind other learners' work and delay the start of a scene.
        if not (self.worker.has_backlog or self._models.is_replying()):
            self.extractor.process_pending(key)
