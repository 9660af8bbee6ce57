"""Records what a learner has deleted or forgotten, by opaque id, so that no other copy restores it.

Each id is a last-writer-wins register: a deletion activates it, and an explicit import deactivates it.
"""

import hashlib
from collections.abc import Iterable
from enum import StrEnum
from itertools import batched

from tutor.storage.scope import Scope
from tutor.storage.tables import tombstones

_IDS_PER_QUERY = 500


class TombstoneKind(StrEnum):
    MEMORY = "memory"
    """Keyed by the id of its turn. It is never deactivated."""
    TURN = "turn"
    CONVERSATION = "conversation"
    """Keyed by its hashed root id. It applies only to a copy without turns."""
    SCENE = "scene"
    SCENE_AUTHORSHIP = "scene_authorship"
    """Reserves the id of a deleted scene for its author. It is never deactivated."""
    CARD_EVENT = "card_event"
    LEVEL = "level"
    COURSE_EVENT = "course_event"


def hash_key(*parts: object) -> str:
    """Return the tombstone id for a row whose key, `parts`, holds content or grants access."""
    return hashlib.sha256("/".join(map(str, parts)).encode(errors="replace")).hexdigest()[:32]


def write_tombstones(scope: Scope, kind: TombstoneKind, ids: Iterable[str], now: float, *, active: bool = True) -> None:
    """Set the tombstones `ids` of `kind` to `active`, with the timestamp `now`."""
    scope.upsert_rows(
        tombstones,
        *({"kind": kind.value, "id": tombstone_id, "at": now, "active": active} for tombstone_id in set(ids)),
    )


def find_active(scope: Scope, kind: TombstoneKind, ids: Iterable[str]) -> set[str]:
    """Return the subset of `ids` that have an active tombstone of `kind`."""
    return {
        row.id
        for batch in batched(ids, _IDS_PER_QUERY)
        for row in scope.select_rows(tombstones, tombstones.c.id.in_(batch), kind=kind.value, active=True)
    }


def exists_for_any_learner(scope: Scope, kind: TombstoneKind, tombstone_id: str) -> bool:
    """Return whether any learner in the database has the tombstone `tombstone_id` of `kind`."""
    query = tombstones.select().where(tombstones.c.id == tombstone_id, tombstones.c.kind == kind.value)
    return scope.connection.execute(query.limit(1)).first() is not None


def list_active(scope: Scope, kind: TombstoneKind) -> set[str]:
    """Return the ids of all active tombstones of `kind`."""
    return {row.id for row in scope.select_rows(tombstones, kind=kind.value, active=True)}


def copy_tombstones(source: Scope, target: Scope) -> None:
    """Copy the tombstones of `source` to `target`. Where both have an id, the later write wins."""
    times = {(row.kind, row.id): row.at for row in target.select_rows(tombstones)}
    newer_rows = (row for row in source.select_rows(tombstones) if row.at > times.get((row.kind, row.id), -1))
    target.upsert_rows(tombstones, *(row._asdict() for row in newer_rows))
