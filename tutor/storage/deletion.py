"""Deletes a learner's data and writes tombstones, and applies tombstones from an import or a linked device."""

import sqlalchemy as sa

from tutor.storage import card_repository, conversation_repository, course_repository, merging, snapshots
from tutor.storage.scope import RECOVERY_PREFIX, Scope, anonymize_key, create_learner
from tutor.storage.tables import (
    card_events,
    conversations,
    identities,
    learners,
    memories,
    memory_turn_join,
    own_scenes,
    turns,
)
from tutor.storage.tombstones import TombstoneKind, copy_tombstones, hash_key, list_active, write_tombstones

LEVEL_ID = "level"


def forget_memory(scope: Scope, conversation_id: str, revision: int, now: float) -> None:
    """Delete the memory of turn `revision` in every fork, and write its tombstone with the timestamp `now`."""
    if turn := scope.select_first(turns, conversation=conversation_id, revision=revision):
        write_tombstones(scope, TombstoneKind.MEMORY, [turn.turn_id], now)
        delete_forgotten_memories(scope)


def delete_forgotten_memories(scope: Scope) -> None:
    """Delete every memory whose turn id has a memory tombstone, in all forks."""
    forgotten_ids = list_active(scope, TombstoneKind.MEMORY)
    for row in scope.select_rows(
        memories, memory_turn_join, columns=[turns.c.conversation, turns.c.revision, turns.c.turn_id]
    ):
        if row.turn_id in forgotten_ids:
            scope.delete_rows(memories, conversation=row.conversation, revision=row.revision)


def delete_scene(scope: Scope, scene_id: str, now: float) -> None:
    """Delete the uploaded scene `scene_id`, and write its tombstone with the timestamp `now`."""
    _reserve_scene_ids(scope, now, own_scenes.c.id == scene_id)
    if scope.delete_rows(own_scenes, id=scene_id):
        write_tombstones(scope, TombstoneKind.SCENE, [hash_key(scene_id)], now)


def _reserve_scene_ids(scope: Scope, now: float, *where: sa.ColumnElement[bool]) -> None:
    """Record the authorship of the matching scenes, so that no other learner's import can claim their ids."""
    rows = scope.select_rows(own_scenes, own_scenes.c.is_author, *where, columns=[own_scenes.c.id])
    write_tombstones(scope, TombstoneKind.SCENE_AUTHORSHIP, [hash_key(row.id) for row in rows], now)


def delete_learner(scope: Scope, now: float) -> None:
    """Delete every row. Each device is unlinked, and keeps only the tombstones. Recovery keys are revoked."""
    if not scope.learner_id:
        return
    headers = scope.select_rows(conversations, columns=[conversations.c.root_id, conversations.c.header])
    turn_ids = [row.turn_id for row in scope.select_rows(turns, columns=[turns.c.turn_id])]
    undone_ids = [turn_id for row in headers for turn_id in conversation_repository.parse_undo_history(row.header)[0]]
    for kind, ids in {
        TombstoneKind.TURN: turn_ids + undone_ids,
        TombstoneKind.CONVERSATION: [hash_key(row.root_id) for row in headers],
        TombstoneKind.SCENE: [hash_key(row.id) for row in scope.select_rows(own_scenes, columns=[own_scenes.c.id])],
        TombstoneKind.CARD_EVENT: [*_load_card_events(scope)],
        TombstoneKind.LEVEL: [LEVEL_ID],
        TombstoneKind.COURSE_EVENT: course_repository.list_event_ids(scope),
    }.items():
        write_tombstones(scope, kind, ids, now)
    _reserve_scene_ids(scope, now)
    for identity in scope.select_rows(identities, ~identities.c.key.startswith(RECOVERY_PREFIX)):
        successor = create_learner(scope.connection)
        scope.update_rows(
            identities, {"key": anonymize_key(identity.key), "learner": successor.learner_id}, key=identity.key
        )
        copy_tombstones(scope, successor)
    scope.delete_rows(learners)


def apply_tombstones(scope: Scope) -> None:
    """Delete every row of the learner that has an active tombstone."""
    deleted_turns, deleted_roots = (
        list_active(scope, TombstoneKind.TURN),
        list_active(scope, TombstoneKind.CONVERSATION),
    )
    turn_rows = scope.select_rows(turns, columns=[turns.c.conversation, turns.c.turn_id])
    affected_ids = {row.conversation for row in turn_rows if row.turn_id in deleted_turns}
    non_empty_ids = {row.conversation for row in turn_rows}
    for row in scope.select_rows(conversations, columns=[conversations.c.id, conversations.c.root_id]):
        if row.id in affected_ids or (row.id not in non_empty_ids and hash_key(row.root_id) in deleted_roots):
            saved = conversation_repository.load_if_readable(scope, row.id)
            conversation_repository.delete_conversation(scope, row.id)
            if saved:
                merging.merge_conversation(scope, saved)
    deleted_scenes = list_active(scope, TombstoneKind.SCENE)
    for row in scope.select_rows(own_scenes, columns=[own_scenes.c.id]):
        if hash_key(row.id) in deleted_scenes:
            scope.delete_rows(own_scenes, id=row.id)
    events = _load_card_events(scope)
    deleted_events = [events[key] for key in events.keys() & list_active(scope, TombstoneKind.CARD_EVENT)]
    for event in deleted_events:
        scope.delete_rows(
            card_events, conversation=card_repository.NO_CONVERSATION, card=event.card, at=event.at, rating=event.rating
        )
    card_repository.add_events(
        scope, card_repository.NO_CONVERSATION, [], affected_card_ids=[event.card for event in deleted_events]
    )
    delete_forgotten_memories(scope)
    course_repository.delete_tombstoned_events(scope)
    snapshots.delete_unused_snapshots(scope)


def _load_card_events(scope: Scope) -> dict[str, sa.Row]:
    """Return the standalone card events by tombstone id."""
    return {
        hash_key(row.card, row.at, row.rating): row
        for row in scope.select_rows(card_events, conversation=card_repository.NO_CONVERSATION)
    }
