"""Gives conversations of formats 1 and 2 a snapshot of the current scene, where it is compatible."""

import logging
from collections.abc import Collection

import sqlalchemy as sa

from tutor.dialogue.scene_resolver import SceneResolver
from tutor.errors import SceneError
from tutor.storage import conversation_repository, snapshots
from tutor.storage.database import Database
from tutor.storage.scope import Scope
from tutor.storage.tables import conversations, learners

log = logging.getLogger(__name__)


class SnapshotBackfiller:
    """A conversation that is incompatible with its scene is tried only once by each instance."""

    def __init__(self, database: Database, scenes: SceneResolver) -> None:
        self._database, self._scenes = database, scenes
        self._incompatible: set[tuple[str, str]] = set()

    def backfill_all(self) -> None:
        """Backfill the conversations of every learner."""
        self._backfill_matching()

    def backfill_learner(self, learner_id: str) -> None:
        """Backfill the conversations of the learner `learner_id`."""
        self._backfill_matching(conversations.c.learner == learner_id)

    def backfill_conversation(self, learner_id: str, conversation_id: str) -> None:
        """Backfill one conversation of the learner `learner_id`."""
        self._backfill_matching(conversations.c.learner == learner_id, conversations.c.id == conversation_id)

    def backfill_scenes(self, scene_ids: Collection[str]) -> None:
        """Backfill every learner's conversations in the scenes `scene_ids`."""
        if scene_ids:
            self._backfill_matching(conversations.c.scene.in_(scene_ids))

    def _backfill_matching(self, *where: sa.ColumnElement[bool]) -> None:
        """Use one transaction for each conversation that matches `where` and has no snapshot."""
        query = sa.select(conversations.c.learner, conversations.c.id)
        with self._database.begin_transaction() as connection:
            rows = connection.execute(query.where(conversations.c.scene_digest.is_(None), *where)).all()
        for learner_id, conversation_id in rows:
            if (learner_id, conversation_id) not in self._incompatible and not self._attach_snapshot(
                learner_id, conversation_id
            ):
                self._incompatible.add((learner_id, conversation_id))

    def _attach_snapshot(self, learner_id: str, conversation_id: str) -> bool:
        with self._database.begin_transaction() as connection:
            saved = conversation_repository.load_if_readable(Scope(connection, learner_id), conversation_id)
        try:
            snapshot = saved and self._scenes.find_snapshot(self._scenes.bind_snapshot(saved.state))
        except SceneError:
            log.warning("The uploaded scene of conversation %s is invalid.", conversation_id)
            return False
        if not snapshot:
            return False
        with self._database.begin_transaction(write=True, bulk=True) as connection:
            scope = Scope(connection, learner_id)
            connection.execute(sa.select(learners.c.id).where(learners.c.id == learner_id).with_for_update())
            if scope.update_rows(
                conversations, {"scene_digest": snapshot.digest}, id=conversation_id, scene_digest=None
            ):
                snapshots.insert_snapshot(scope, snapshot)
        return True
