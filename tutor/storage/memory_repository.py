"""Queries on memories: a learner's statements about themselves, with their embeddings."""

from collections.abc import Sequence

import numpy as np
import sqlalchemy as sa

from tutor.storage.records import Memory
from tutor.storage.scope import Scope
from tutor.storage.tables import memories, memory_turn_join, turns

VECTOR_DTYPE = "<f2"


def list_memories(scope: Scope, limit: int) -> list[Memory]:
    """Return up to `limit` memories, newest first. A turn that several forks share is listed once."""
    columns = [memories, turns.c.turn_id]
    rows = scope.select_rows(memories, memory_turn_join, columns=columns, order=memories.c.at.desc(), limit=limit)
    return list(map(_build_memory, {row.turn_id: row for row in rows}.values()))


def list_conversation_memories(scope: Scope, conversation_id: str) -> tuple[Memory, ...]:
    """Return the memories of one conversation, in turn order."""
    return tuple(
        map(_build_memory, scope.select_rows(memories, order=memories.c.revision, conversation=conversation_id))
    )


def list_embedded_rows(scope: Scope, excluded_conversation_id: str, limit: int) -> Sequence[sa.Row]:
    """Return up to `limit` rows from other conversations, newest first, with their `vector` and `embedder`."""
    condition = memories.c.conversation != excluded_conversation_id
    return scope.select_rows(memories, condition, order=memories.c.at.desc(), limit=limit)


def update_vector(scope: Scope, row: sa.Row, vector: np.ndarray, embedder_name: str) -> None:
    """Replace the embedding of the memory `row` with `vector`, which the model `embedder_name` computed."""
    values = {"embedder": embedder_name, "vector": vector.astype(VECTOR_DTYPE).tobytes()}
    scope.update_rows(memories, values, conversation=row.conversation, revision=row.revision)


def _build_memory(row: sa.Row) -> Memory:
    return Memory(conversation=row.conversation, revision=row.revision, at=row.at, text=row.text)
