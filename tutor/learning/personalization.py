"""Adapts a conversation to the learner's history."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from tutor.dialogue.difficulty import MIN_LINE_COUNT
from tutor.dialogue.memories import MemoryIndex
from tutor.dialogue.modes import create_mode
from tutor.dialogue.state import State
from tutor.errors import StoreError
from tutor.learning.model_provider import ModelProvider
from tutor.learning.progress import LearnerProfile, load_profile
from tutor.learning.recommendations import select_personal_point
from tutor.scene.schema import Scene
from tutor.storage import class_repository, conversation_repository, memory_repository
from tutor.storage.memory_repository import VECTOR_DTYPE
from tutor.storage.scope import Scope, open_scope
from tutor.storage.store import ConversationStore

MAX_RECALLED_MEMORIES = 300


class Personalizer:
    """`refresh_lessons(key)` is called before a learner's history is read."""

    def __init__(self, store: ConversationStore, models: ModelProvider, refresh_lessons: Callable[[str], None]) -> None:
        self._store, self._models, self._refresh_lessons = store, models, refresh_lessons

    def build_state_fields(self, key: str, scene: Scene) -> dict[str, Any]:
        """Return the `State` fields that adapt a new conversation in `scene` to the learner with the identity `key`.

        If the database fails, they have their default values.
        """
        profile, seen = LearnerProfile([], [], None, None), tuple[str, ...]()
        with suppress(StoreError):
            self._refresh_lessons(key)
            with open_scope(self._store.database, key) as scope:
                profile, seen = load_profile(scope, self._store.clock()), _load_seen_ids(scope, scene)
        # The last conversation's score is repeated to fill the minimum window of difficulty adaptation.
        last_scores = [summary.proficiency for summary in profile.recent[:1] if summary.lines >= MIN_LINE_COUNT]
        return {
            "level": profile.level,
            "seen": seen,
            "earlier_scores": tuple(score for score in last_scores if score is not None) * MIN_LINE_COUNT,
            "personal_point": select_personal_point(scene, profile.points, self._store.clock()),
        }

    def load_recollections(self, state: State) -> MemoryIndex:
        """Return the learner's memories from conversations other than `state`. Stale vectors are recomputed.

        An assigned conversation gets none, because a teacher reads it.
        """
        key, embedder_name = state.learner or "", self._models.get_embedder_name()
        with open_scope(self._store.database, key) as scope:
            if class_repository.find_attempt(scope, state.id):
                return MemoryIndex()
            rows = memory_repository.list_embedded_rows(scope, state.id, MAX_RECALLED_MEMORIES)
        vectors = [np.frombuffer(row.vector, VECTOR_DTYPE) for row in rows]
        if stale_indices := [index for index, row in enumerate(rows) if row.embedder != embedder_name]:
            texts = [rows[index].text for index in stale_indices]
            new_vectors = self._models.get_embedder().embed(texts).astype(VECTOR_DTYPE)
            with open_scope(self._store.database, key, write=True) as scope:
                for index, vector in zip(stale_indices, new_vectors, strict=True):
                    vectors[index] = vector
                    memory_repository.update_vector(scope, rows[index], vector, embedder_name)
        return MemoryIndex(tuple(row.text for row in rows), np.array(vectors, np.float32))


def _load_seen_ids(scope: Scope, scene: Scene) -> tuple[str, ...]:
    """Return the value of `State.seen` that follows the learner's last conversation in `scene`."""
    conversation_id = conversation_repository.find_latest_id(scope, scene=scene.id)
    last = None if conversation_id is None else conversation_repository.load_if_readable(scope, conversation_id)
    if last is None:
        return ()
    return create_mode(scene).list_seen_content(last.state)
