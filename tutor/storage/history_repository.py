"""Read-only queries on a learner's turns by time.

A fork stores copies of its ancestor's turns with a later time. Each query therefore also returns the other
conversations with the same root, so that the caller can keep the earliest copy of a turn.
"""

from collections.abc import Sequence

import sqlalchemy as sa

from tutor.storage.scope import Scope
from tutor.storage.tables import conversations, turns


def list_turn_times(scope: Scope, since: float) -> Sequence[sa.Row]:
    """Return (conversation, started, revision, turn_id, at) for the conversations updated at or after `since`."""
    recent = conversations.alias()
    root_ids = sa.select(recent.c.root_id).where(recent.c.learner == scope.learner_id, recent.c.updated >= since)
    columns = [turns.c.conversation, conversations.c.started, turns.c.revision, turns.c.turn_id, turns.c.at]
    same_root = conversations.alias()
    conversation_ids = sa.select(same_root.c.id).where(
        same_root.c.learner == scope.learner_id, same_root.c.root_id.in_(root_ids)
    )
    return scope.select_rows(
        turns,
        turns.c.conversation.in_(conversation_ids),
        conversations.c.learner == turns.c.learner,
        conversations.c.id == turns.c.conversation,
        columns=columns,
    )


def list_conversations_around(scope: Scope, boundary: float, limit: int) -> Sequence[sa.Row]:
    """Return the last `limit` non-empty conversations updated since `boundary`, and the last `limit` started before."""
    root_ids = {
        row.root_id
        for condition in (conversations.c.updated >= boundary, conversations.c.started < boundary)
        for row in scope.select_rows(
            conversations,
            condition,
            conversations.c.lines > 0,
            columns=[conversations.c.root_id],
            order=conversations.c.updated.desc(),
            limit=limit,
        )
    }
    columns = [conversations.c[name] for name in ("id", "root_id", "header", "done", "lines", "scores")]
    return scope.select_rows(conversations, conversations.c.root_id.in_(root_ids), columns=columns)


def list_turn_assessments(scope: Scope, conversation_ids: Sequence[str]) -> Sequence[sa.Row]:
    """Return (conversation, revision, turn_id, at, assessment) for each turn of `conversation_ids`."""
    columns = [turns.c[name] for name in ("conversation", "revision", "turn_id", "at", "assessment")]
    return scope.select_rows(turns, turns.c.conversation.in_(conversation_ids), columns=columns)
