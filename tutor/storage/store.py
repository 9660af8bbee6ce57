"""Persists conversations together with the scene versions that they use."""

from collections.abc import Callable

import sqlalchemy as sa

from tutor.coach.scoring import Scores
from tutor.dialogue.scene_resolver import SceneResolver
from tutor.dialogue.state import State
from tutor.settings import Settings
from tutor.storage import class_repository, conversation_repository, snapshots, uploaded_scenes
from tutor.storage.database import Database
from tutor.storage.offers import repository as offer_repository
from tutor.storage.records import SavedConversation
from tutor.storage.scope import open_scope
from tutor.storage.snapshot_backfill import SnapshotBackfiller


class ConversationStore:
    """Uses `settings.database`, or else a SQLite file in `settings.data_dir`. `clock` supplies the timestamps."""

    def __init__(self, settings: Settings, scenes: SceneResolver, clock: Callable[[], float]) -> None:
        default_url = sa.URL.create("sqlite", database=str(settings.data_dir / "learners.db"))
        self.database, self.scenes, self.clock = Database(settings.database or default_url), scenes, clock
        self.backfiller = SnapshotBackfiller(self.database, scenes)

    def save_state(self, state: State) -> State:
        """Write `state` and its scene snapshot in one transaction. Return it, with a new id if it was forked."""
        snapshot = self.scenes.find_snapshot(state)
        with open_scope(self.database, state.learner or "", create=True) as scope:
            original_id, state = state.id, conversation_repository.save_state(scope, state, self.clock())
            if state.id != original_id:
                class_repository.copy_attempt(scope, original_id, state.id)
            if snapshot:
                snapshots.insert_snapshot(scope, snapshot)
        return state

    def load_conversation(self, key: str, conversation_id: str) -> SavedConversation | None:
        """Return a conversation of the learner with the identity `key`, or None."""
        with open_scope(self.database, key) as scope:
            return conversation_repository.load_conversation(scope, conversation_id, key)

    def find_assignment_id(self, state: State) -> str | None:
        """Return the id of the assignment under which `state` is shared with a teacher, or None."""
        with open_scope(self.database, state.learner or "") as scope:
            attempt = class_repository.find_attempt(scope, state.id)
        return attempt.assignment if attempt else None

    def update_scores(self, state: State, scores: Scores) -> None:
        """Replace the scores in the stored lesson of `state`. Nothing is written if they are equal."""
        with open_scope(self.database, state.learner or "") as scope:
            is_stale = conversation_repository.has_other_scores(scope, state, scores)
        if is_stale:
            with open_scope(self.database, state.learner or "", write=True) as scope:
                conversation_repository.write_scores(scope, state, scores)

    def load_uploaded_scene(self, scene_id: str) -> bytes | None:
        """Return the source of the uploaded scene `scene_id`, or None."""
        with self.database.begin_transaction() as connection:
            return uploaded_scenes.load_scene_source(connection, scene_id)

    def load_offer_source(self, offer_id: str) -> str | None:
        """Return the snapshot source of the shared scene `offer_id`, or None if it is unknown or removed."""
        with self.database.begin_transaction() as connection:
            return offer_repository.load_source(connection, offer_id)

    def load_snapshot_source(self, digest: str) -> str | None:
        """Return the source of the scene snapshot with the content hash `digest`, or None."""
        with self.database.begin_transaction() as connection:
            return snapshots.load_source(connection, digest)
