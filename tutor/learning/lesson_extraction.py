"""Assesses stored conversations and writes their lessons to the database."""

import logging

from tutor.coach.assessed_lines import AssessedLine
from tutor.coach.coach import Coach
from tutor.errors import DamagedConversationError, ModelError, StoreError
from tutor.learning.lesson import build_lesson
from tutor.learning.model_provider import ModelProvider
from tutor.scene.schema import Scene
from tutor.storage import card_repository, conversation_repository
from tutor.storage.records import Card, SavedConversation
from tutor.storage.scope import Scope, open_scope
from tutor.storage.store import ConversationStore

log = logging.getLogger(__name__)

MAX_REVIEWABLE_CARDS = 200


class LessonExtractor:
    """Keeps each conversation's scores, observations, memories and cards consistent with its turns."""

    def __init__(self, store: ConversationStore, coach: Coach, models: ModelProvider) -> None:
        self._store, self._coach, self._models = store, coach, models

    def process_pending(self, key: str) -> None:
        """Update every out-of-date lesson of the learner with the identity `key`.

        A conversation that fails is skipped. A database or model failure raises StoreError or ModelError.
        """
        with open_scope(self._store.database, key) as scope:
            pending_ids = conversation_repository.list_pending_ids(scope)
        self._store.backfiller.backfill_learner(scope.learner_id)
        for conversation_id in pending_ids:
            try:
                self.process_conversation(key, conversation_id)
            except Exception as error:
                if isinstance(error, StoreError | ModelError) and not isinstance(error, DamagedConversationError):
                    raise
                # The error's message may quote the learner.
                log.warning("Skipping conversation %s, which raised %s.", conversation_id, type(error).__name__)

    def process_conversation(self, key: str, conversation_id: str) -> None:
        """Update the lesson of one conversation of the learner with the identity `key`, if it is out of date."""
        with open_scope(self._store.database, key) as scope:
            if not conversation_repository.is_lesson_pending(scope, conversation_id):
                return
            saved = conversation_repository.load_conversation(scope, conversation_id, key)
            if saved is None:
                return
            due_cards = _list_reviewable_cards(scope, saved)
        scene, lines = self.assess_conversation(saved)
        lesson = build_lesson(scene, saved, lines, due_cards)
        new_assessments = {
            revision: assessment
            for revision, assessment in self._coach.get_cached_assessments(saved.state).items()
            if revision not in saved.assessments
        }
        vectors = list(self._models.get_embedder().embed([memory.text for memory in lesson.memories]))
        with open_scope(self._store.database, key, write=True) as scope:
            conversation_repository.write_assessments(scope, saved.state, new_assessments)
            conversation_repository.write_lesson(scope, saved.state, lesson, vectors, self._models.get_embedder_name())

    def assess_conversation(self, saved: SavedConversation) -> tuple[Scene, list[AssessedLine]]:
        """Return the scene of `saved` and its assessed lines. A model runs only for a line with no stored result."""
        scene = self._store.scenes.get_scene(self._store.scenes.bind_snapshot(saved.state))
        self._coach.restore_assessments(saved.state, saved.assessments)
        return scene, self._coach.assess_lines(scene, saved.state)


def _list_reviewable_cards(scope: Scope, saved: SavedConversation) -> list[Card]:
    """Return the cards that were due when `saved` started, including those that it has since reviewed."""
    reviewed_cards = card_repository.list_reviewed_cards(scope, saved.state.id)
    due_cards = card_repository.list_due_cards(scope, saved.started, MAX_REVIEWABLE_CARDS)
    return list({card.id: card for card in [*reviewed_cards, *due_cards]}.values())
