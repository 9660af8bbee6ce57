"""Merges conversations from an import or a linked device into a learner's own."""

import secrets
from collections.abc import Collection, Iterable

import numpy as np

from tutor.storage import card_repository, conversation_repository
from tutor.storage.ancestry import TurnHistory
from tutor.storage.records import CardEvent, SavedConversation
from tutor.storage.scope import Scope
from tutor.storage.tables import conversations
from tutor.storage.tombstones import TombstoneKind, find_active, hash_key


def merge_conversation(scope: Scope, saved: SavedConversation, sibling_ids: Collection[str] = ()) -> str | None:
    """Skip `saved` if a stored version contains it, fast-forward one that it contains, or else insert a fork.

    Return the id that was written, or None. `sibling_ids` were already written from the same source, and stay distinct.
    """
    remainder = remove_deleted_turns(scope, saved)
    if remainder is None:
        return None
    state, history = remainder.state, TurnHistory.from_state(remainder.state)
    versions = [
        version for version in conversation_repository.load_versions(scope, state) if version.id not in sibling_ids
    ]
    for version in versions:
        has_newer_settings = version.id == state.id and version.changes < state.changes
        if version.history.contains_history(history) and not (
            has_newer_settings and history.contains_history(version.history)
        ):
            return None
    ancestor = next((version for version in versions if history.contains_history(version.history)), None)
    if ancestor:
        state = conversation_repository.copy_with_id(state, ancestor.id)
        state = state.model_copy(update={"changes": max(state.changes, ancestor.changes + 1)})
    elif scope.select_first(conversations, id=state.id):
        state = conversation_repository.copy_with_id(state, secrets.token_urlsafe(16))
    conversation_repository.write_state(scope, state, remainder.updated, ancestor, remainder.times)
    scope.update_rows(conversations, {"started": remainder.started}, id=state.id)
    conversation_repository.write_assessments(scope, state, remainder.assessments)
    if lesson := remainder.lesson:
        # An empty `embedder_name` marks the vectors as stale, so they are computed when next loaded.
        conversation_repository.write_lesson(
            scope, state, lesson, [np.zeros(0)] * len(lesson.memories), embedder_name=""
        )
    return state.id


def remove_deleted_turns(scope: Scope, saved: SavedConversation) -> SavedConversation | None:
    """Return `saved` if no turn has a tombstone, None if all do, and otherwise the rest as a new conversation."""
    state = saved.state
    turn_ids = TurnHistory.from_state(state).turn_ids
    deleted_ids = find_active(scope, TombstoneKind.TURN, turn_ids.values())
    if not deleted_ids:
        return (
            None
            if not turn_ids and find_active(scope, TombstoneKind.CONVERSATION, [hash_key(state.root_id)])
            else saved
        )
    remaining = {revision: turn_id for revision, turn_id in turn_ids.items() if turn_id not in deleted_ids}
    if not remaining:
        return None
    changes = {
        "id": hash_key("remainder", state.id),
        "origin": hash_key("remainder", state.root_id),
        "turns": tuple(
            turn.model_copy(update={"id": remaining[turn.revision]})
            for turn in state.turns
            if turn.revision in remaining
        ),
    }
    return saved.model_copy(
        update={
            "state": state.model_copy(update=changes),
            "times": {revision: saved.times[revision] for revision in remaining},
            "lesson": None,
        }
    )


def merge_card_events(scope: Scope, events: Iterable[CardEvent]) -> None:
    """Insert the standalone `events`, except those that have a tombstone."""
    events_by_id = {hash_key(event.card.id, event.at, event.rating): event for event in events}
    deleted_ids = find_active(scope, TombstoneKind.CARD_EVENT, events_by_id)
    card_repository.add_events(
        scope, card_repository.NO_CONVERSATION, [event for key, event in events_by_id.items() if key not in deleted_ids]
    )
