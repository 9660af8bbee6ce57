"""Adds an export to a learner, in short transactions so that other learners' writes are not blocked."""

import logging
from collections import defaultdict
from itertools import batched

from tutor.errors import SceneError
from tutor.scene.snapshot import Snapshot, hash_source, parse_snapshot
from tutor.scene.uploads import read_upload
from tutor.storage import course_repository, deletion, merging, snapshots, uploaded_scenes
from tutor.storage.database import Database
from tutor.storage.records import Export
from tutor.storage.scope import Scope, open_bulk_scope, open_scope
from tutor.storage.tables import learners
from tutor.storage.tombstones import TombstoneKind, find_active, hash_key, write_tombstones

log = logging.getLogger(__name__)

CARD_EVENTS_PER_TRANSACTION = 20
COURSE_EVENTS_PER_TRANSACTION = 500


def import_export(database: Database, key: str, data: Export, now: float, *, restore_deleted: bool) -> int:
    """Merge `data` into the learner with the identity `key`. Return the number of conversations added or advanced.

    Invalid `data` is rejected before any write. `restore_deleted` also imports rows that have a tombstone.
    """
    for scene in data.scenes:
        read_upload(scene.source.encode(), scene.id)
    snapshots_by_digest = _parse_snapshots(data)
    with open_scope(database, key, create=True) as scope:
        if restore_deleted:
            _deactivate_tombstones(scope, data, now)
        uploaded_scenes.merge_scenes(scope, *data.scenes)
        write_tombstones(scope, TombstoneKind.MEMORY, data.forgotten_turn_ids, now)
        deletion.delete_forgotten_memories(scope)
        if restore_deleted or not find_active(scope, TombstoneKind.LEVEL, [deletion.LEVEL_ID]):
            scope.update_rows(learners, {"level": data.level}, learners.c.level.is_(None))
        learner_id = scope.learner_id

    written_by_root: dict[str, list[str]] = defaultdict(list)
    for saved in data.conversations:
        state, sibling_ids = saved.state, written_by_root[saved.state.root_id]
        forgotten_ids = [state.get_turn_id(turn) for turn in state.turns if turn.revision in saved.forgotten]
        with open_bulk_scope(database, learner_id) as scope:
            if restore_deleted:
                write_tombstones(scope, TombstoneKind.TURN, map(state.get_turn_id, state.turns), now, active=False)
                write_tombstones(scope, TombstoneKind.CONVERSATION, [hash_key(state.root_id)], now, active=False)
            if set(forgotten_ids) - find_active(scope, TombstoneKind.MEMORY, forgotten_ids):
                write_tombstones(scope, TombstoneKind.MEMORY, forgotten_ids, now)
                deletion.delete_forgotten_memories(scope)
            if written_id := merging.merge_conversation(scope, saved, sibling_ids):
                sibling_ids.append(written_id)
                if snapshot := snapshots_by_digest.get(state.scene_digest or ""):
                    snapshots.insert_snapshot(scope, snapshot)
    for events in batched(data.card_events, CARD_EVENTS_PER_TRANSACTION):
        with open_bulk_scope(database, learner_id) as scope:
            merging.merge_card_events(scope, events)
    for course_events in batched(data.course_events, COURSE_EVENTS_PER_TRANSACTION):
        with open_bulk_scope(database, learner_id) as scope:
            course_repository.insert_events(scope, course_events)
    return sum(map(len, written_by_root.values()))


def _deactivate_tombstones(scope: Scope, data: Export, now: float) -> None:
    event_ids = (hash_key(event.card.id, event.at, event.rating) for event in data.card_events)
    write_tombstones(scope, TombstoneKind.CARD_EVENT, event_ids, now, active=False)
    write_tombstones(scope, TombstoneKind.COURSE_EVENT, (event.id for event in data.course_events), now, active=False)
    write_tombstones(scope, TombstoneKind.SCENE, (hash_key(scene.id) for scene in data.scenes), now, active=False)


def _parse_snapshots(data: Export) -> dict[str, Snapshot]:
    """Return the valid snapshots that a conversation uses, by digest. An invalid one is logged and omitted."""
    used_digests, snapshots_by_digest = {saved.state.scene_digest for saved in data.conversations}, {}
    for source in data.scene_snapshots:
        if (digest := hash_source(source)) in used_digests:
            try:
                snapshots_by_digest[digest] = parse_snapshot(source)
            except SceneError as error:
                log.warning("%s", error)
    return snapshots_by_digest
