"""Queries on conversations: their states, assessments and lessons."""

import json
import logging
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import sqlalchemy as sa
from pydantic import TypeAdapter

from tutor.coach.assessment import Assessment
from tutor.coach.scoring import Scores
from tutor.dialogue.state import State
from tutor.errors import DamagedConversationError, DeletedConversationError
from tutor.i18n import gettext
from tutor.storage import card_repository
from tutor.storage.ancestry import TurnHistory
from tutor.storage.memory_repository import VECTOR_DTYPE
from tutor.storage.records import Lesson, SavedConversation
from tutor.storage.scope import Scope
from tutor.storage.tables import conversations, memories, scene_snapshots, turns
from tutor.storage.tombstones import TombstoneKind, find_active

log = logging.getLogger(__name__)

_ASSESSMENT_ADAPTER = TypeAdapter(Assessment)
_EMPTY_LESSON_COLUMNS = {"lines": 0, "seconds": 0, "scores": {}, "observations": []}


@dataclass(frozen=True)
class StoredVersion:
    """The id, change count and turn history of one stored fork of a conversation."""

    id: str
    changes: int
    history: TurnHistory


def save_state(scope: Scope, state: State, now: float) -> State:
    """Update the stored version that `state` descends from, or insert a fork. Return `state` with the id used.

    Raise DeletedConversationError if a turn to be inserted has a tombstone.
    """
    history, versions = TurnHistory.from_state(state), load_versions(scope, state)
    ancestor = next(
        (
            version
            for version in versions
            if version.changes < state.changes and history.contains_history(version.history)
        ),
        None,
    )
    stored_ids = ancestor.history.turn_ids.values() if ancestor else ()
    if find_active(scope, TombstoneKind.TURN, {*history.turn_ids.values()}.difference(stored_ids)):
        raise DeletedConversationError(
            gettext("This conversation was deleted, so it is no longer saved. Start a new one to keep your progress."),
        )
    if ancestor:
        state = copy_with_id(state, ancestor.id)
    elif scope.select_first(conversations, id=state.id):
        state = copy_with_id(state, secrets.token_urlsafe(16))
    write_state(scope, state, now, ancestor)
    return state


def copy_with_id(state: State, conversation_id: str) -> State:
    """Return `state` with the id `conversation_id` and the same root id."""
    if conversation_id == state.id:
        return state
    origin = None if conversation_id == state.root_id else state.root_id
    return state.model_copy(update={"id": conversation_id, "origin": origin})


def load_versions(scope: Scope, state: State) -> list[StoredVersion]:
    """Return every stored conversation with the same root as `state`, starting with the one that has its id."""
    columns = [conversations.c.id, conversations.c.version, conversations.c.header]
    versions = []
    for row in scope.select_rows(conversations, columns=columns, root_id=state.root_id):
        turn_rows = scope.select_rows(turns, columns=[turns.c.revision, turns.c.turn_id], conversation=row.id)
        history = TurnHistory({turn.revision: turn.turn_id for turn in turn_rows}, *parse_undo_history(row.header))
        versions.append(StoredVersion(row.id, row.version, history))
    return sorted(versions, key=lambda version: (version.id != state.id, -version.changes, version.id))


def parse_undo_history(header: str) -> tuple[frozenset[str], int]:
    """Return `State.undone` and `State.revisions` from the JSON `header`, or their defaults if it is invalid."""
    try:
        fields = json.loads(header)
        return frozenset(fields.get("undone", ())), int(fields["revisions"])
    except (ValueError, KeyError, TypeError, AttributeError):
        return frozenset(), 0


def write_state(
    scope: Scope, state: State, now: float, ancestor: StoredVersion | None, times: Mapping[int, float] = {}
) -> None:
    """Update the rows of `ancestor` to equal `state`, or insert new rows. `times` overrides `now` by revision."""
    values = {
        "level": state.level,
        "updated": now,
        "version": state.changes,
        "header": state.model_dump_json(exclude={"turns", "learner", "scene_digest"}),
        "done": state.progress.done or state.stopped,
        "taught": False,
    } | ({"scene_digest": state.scene_digest} if state.scene_digest else {})
    if ancestor:
        scope.update_rows(conversations, values, id=state.id)
    else:
        initial_values = {"id": state.id, "root_id": state.root_id, "scene": state.scene, "started": now}
        scope.insert_rows(conversations, initial_values | values | _EMPTY_LESSON_COLUMNS)
    stored_ids, current_ids = ancestor.history.turn_ids if ancestor else {}, TurnHistory.from_state(state).turn_ids
    if undone_revisions := [revision for revision, _ in stored_ids.items() - current_ids.items()]:
        scope.delete_rows(turns, turns.c.revision.in_(undone_revisions), conversation=state.id)
        scope.delete_rows(memories, memories.c.revision.in_(undone_revisions), conversation=state.id)
    scope.insert_rows(
        turns,
        *(
            {
                "conversation": state.id,
                "revision": turn.revision,
                "turn_id": current_ids[turn.revision],
                "at": times.get(turn.revision, now),
                "record": turn.model_dump_json(),
            }
            for turn in state.turns
            if stored_ids.get(turn.revision) != current_ids[turn.revision]
        ),
    )


def delete_conversation(scope: Scope, conversation_id: str) -> None:
    """Delete a conversation with its turns, memories and card events. No tombstone is written."""
    scope.delete_rows(conversations, id=conversation_id)
    scope.delete_rows(turns, conversation=conversation_id)
    scope.delete_rows(memories, conversation=conversation_id)
    card_repository.replace_events(scope, conversation_id, [])


def load_conversation(scope: Scope, conversation_id: str, key: str | None) -> SavedConversation | None:
    """Return a conversation with `key` as its `State.learner`, or None if it does not exist.

    Raise DamagedConversationError if it cannot be parsed.
    """
    row = scope.select_first(conversations, id=conversation_id)
    if row is None:
        return None
    turn_rows = scope.select_rows(turns, order=turns.c.revision, conversation=conversation_id)
    try:
        records = [json.loads(turn.record) for turn in turn_rows]
        state = json.loads(row.header) | {"learner": key, "scene_digest": row.scene_digest, "turns": records}
        return SavedConversation(
            state=state,
            started=row.started,
            updated=row.updated,
            times={turn.revision: turn.at for turn in turn_rows},
            assessments={
                turn.revision: _ASSESSMENT_ADAPTER.validate_json(turn.assessment)
                for turn in turn_rows
                if turn.assessment
            },
        )
    except (ValueError, TypeError) as error:
        raise DamagedConversationError(
            gettext(
                "The stored conversation {conversation} is damaged and cannot be read.", conversation=conversation_id
            )
        ) from error


def load_if_readable(scope: Scope, conversation_id: str) -> SavedConversation | None:
    """Return a conversation, or None if it is missing or damaged."""
    try:
        return load_conversation(scope, conversation_id, None)
    except DamagedConversationError as error:
        log.warning("%s It is skipped.", error)
        return None


def write_assessments(scope: Scope, state: State, assessments: dict[int, Assessment]) -> None:
    """Store `assessments`, keyed by revision, in the rows of the turns of `state`."""
    for turn in state.turns:
        if assessment := assessments.get(turn.revision):
            values = {"assessment": _ASSESSMENT_ADAPTER.dump_json(assessment).decode()}
            scope.update_rows(
                turns, values, conversation=state.id, revision=turn.revision, turn_id=state.get_turn_id(turn)
            )


def write_lesson(scope: Scope, state: State, lesson: Lesson, vectors: Sequence[np.ndarray], embedder_name: str) -> None:
    """Replace the stored lesson of `state`, unless the conversation has changed since.

    `vectors` has one embedding for each of `lesson.memories`, computed by the model `embedder_name`.
    """
    row = scope.select_first(conversations, id=state.id, version=state.changes)
    if row is None:
        return
    turn_ids = TurnHistory.from_state(state).turn_ids
    forgotten_ids = find_active(scope, TombstoneKind.MEMORY, turn_ids.values())
    summary = {
        "taught": True,
        "lines": lesson.lines,
        "seconds": lesson.seconds,
        "scores": asdict(lesson.scores),
        "observations": [observation.model_dump() for observation in lesson.observations],
    }
    scope.update_rows(conversations, summary, id=state.id)
    scope.delete_rows(memories, conversation=state.id)
    memory_rows = (
        memory.model_dump()
        | {"conversation": state.id, "embedder": embedder_name, "vector": vector.astype(VECTOR_DTYPE).tobytes()}
        for memory, vector in zip(lesson.memories, vectors, strict=True)
        if memory.revision in turn_ids and turn_ids[memory.revision] not in forgotten_ids
    )
    scope.insert_rows(memories, *memory_rows)
    card_repository.replace_events(scope, state.id, lesson.card_events)


def has_other_scores(scope: Scope, state: State, scores: Scores) -> bool:
    """Return whether this version of `state` has a stored lesson whose scores differ from `scores`."""
    row = scope.select_first(conversations, id=state.id, version=state.changes)
    return row is not None and row.taught and row.scores != asdict(scores)


def write_scores(scope: Scope, state: State, scores: Scores) -> None:
    """Replace the stored scores of `state`, unless the conversation has changed since."""
    scope.update_rows(conversations, {"scores": asdict(scores)}, id=state.id, version=state.changes)


def find_latest_id(scope: Scope, **column_values: Any) -> str | None:
    """Return the id of the most recently updated conversation that has `column_values`, or None."""
    rows = scope.select_rows(
        conversations, columns=[conversations.c.id], order=conversations.c.updated.desc(), limit=1, **column_values
    )
    return rows[0].id if rows else None


def list_pending_ids(scope: Scope) -> list[str]:
    """Return the ids of the conversations whose lesson is out of date, oldest first."""
    rows = scope.select_rows(conversations, columns=[conversations.c.id], order=conversations.c.updated, taught=False)
    return [row.id for row in rows]


def is_lesson_pending(scope: Scope, conversation_id: str) -> bool:
    """Return whether the conversation exists and its lesson is out of date."""
    return scope.select_first(conversations, id=conversation_id, taught=False) is not None


def list_recent_rows(scope: Scope, limit: int, before: float | None = None) -> Sequence[sa.Row]:
    """Return up to `limit` non-empty conversations updated before `before`, newest first.

    Each row also has the `heading` of its scene snapshot.
    """
    heading = sa.select(scene_snapshots.c.heading).where(
        scene_snapshots.c.learner == conversations.c.learner, scene_snapshots.c.digest == conversations.c.scene_digest
    )
    where = [conversations.c.lines > 0, *([] if before is None else [conversations.c.updated < before])]
    columns = [conversations, heading.scalar_subquery().label("heading")]
    return scope.select_rows(conversations, *where, columns=columns, order=conversations.c.updated.desc(), limit=limit)


def list_rows_updated_since(scope: Scope, since: float) -> Sequence[sa.Row]:
    """Return the `id`, `root_id`, `scene` and `started` of each conversation updated from `since` on, newest first."""
    columns = [conversations.c.id, conversations.c.root_id, conversations.c.scene, conversations.c.started]
    return scope.select_rows(
        conversations, conversations.c.updated >= since, columns=columns, order=conversations.c.updated.desc()
    )


def list_activity_rows(scope: Scope) -> Sequence[sa.Row]:
    """Return the `updated` and `seconds` columns of every non-empty conversation."""
    columns = [conversations.c.updated, conversations.c.seconds]
    return scope.select_rows(conversations, conversations.c.lines > 0, columns=columns)
